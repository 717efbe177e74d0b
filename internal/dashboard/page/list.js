// The overview: every site, grouped by Domain.

import { count, find, h, icon, update } from "./dom.js";
import { domainEntry, healthOf, idOf, labels, store, urlOf } from "./store.js";

/** @typedef {{entry: Entry, health: Health}} Row */

/** The DOM holds about this many rows until more are asked for, however many sites there are. */
const pageSize = 200;
const groupsPerPage = 25;

const search = find("#search", HTMLInputElement);
const collator = new Intl.Collator("en", { numeric: true });

let filter = "";
let groupLimit = groupsPerPage;
/** @type {Map<string, number>} Rows asked for beyond the first page, by Domain. */
const extraRows = new Map();

/** @param {string} state A State, or "" for all. */
export function setFilter(state) {
  filter = state;
}

/** @param {string} domain The Domain to show more sites of, or "" for more Domains. */
export function showMore(domain) {
  if (domain) extraRows.set(domain, (extraRows.get(domain) ?? 0) + pageSize);
  else groupLimit += groupsPerPage;
}

/** @param {Health} health */
export const badge = ({ state, label }) => h("span", { class: `badge ${state}` }, icon(state), label);

/** @param {Entry} entry */
export function siteLink(entry) {
  const href = urlOf(entry.object);
  if (!href) return h("span", { class: "site" }, entry.title);
  return h("a", { class: "site", href, target: "_blank", rel: "noopener noreferrer" }, entry.title, icon("open"));
}

/** @param {string} selected The id of the object in the detail view. */
export function renderList(selected) {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const totals = { ok: 0, pending: 0, broken: 0 };
  /** @type {Map<string, Row[]>} */
  const groups = new Map();
  for (const entry of store.entries.values()) {
    const health = healthOf(entry);
    const isSite = entry.resource === "domainservices";
    // What could be checked of such a site is in order.
    const state = health.state === "unknown" ? "ok" : health.state;
    if (isSite) totals[state]++;
    if ((filter && state !== filter) || !words.every((word) => entry.text.includes(word))) continue;
    const rows = groups.get(entry.domain) ?? [];
    if (isSite) rows.push({ entry, health });
    groups.set(entry.domain, rows);
  }
  document.title = totals.broken ? `(${totals.broken} broken) Homelab` : "Homelab";

  update(find("#filters", HTMLElement), [
    chip("", "All sites", totals.ok + totals.pending + totals.broken),
    chip("ok", labels.ok, totals.ok),
    chip("pending", labels.pending, totals.pending),
    chip("broken", labels.broken, totals.broken),
  ]);

  const shown = [...groups].sort(([a], [b]) => collator.compare(groupTitle(a), groupTitle(b))).slice(0, groupLimit);
  const share = Math.ceil(pageSize / Math.min(shown.length, groupsPerPage));
  update(find("#list", HTMLElement), [
    ...shown.map(([domain, rows]) => group(domain, rows, share + (extraRows.get(domain) ?? 0), selected)),
    groups.size > shown.length && more("", count(groups.size - shown.length, "more Domain")),
    groups.size === 0 && empty(),
  ]);
}

/** @param {string} domain */
const groupTitle = (domain) => domainEntry(domain)?.title ?? domain;

/** @type {(state: string, label: string, n: number) => HTMLElement} */
const chip = (state, label, n) =>
  h("button", { class: `chip ${n ? state : ""}`, "data-action": "filter", "data-value": state, "aria-pressed": String(filter === state) },
    label, h("b", {}, n.toLocaleString("en")));

/** @type {(domain: string, rest: string) => HTMLElement} */
const more = (domain, rest) =>
  h("button", { class: "more quiet", "data-action": "more", "data-value": domain }, `Show more (${rest})`);

/** @type {(entry: Entry) => HTMLElement} */
const detailsLink = (entry) =>
  h("a", { class: "details", href: `#/${idOf(entry)}`, "aria-label": `Details of ${entry.title}` }, icon("next"));

/**
 * @param {string} domain
 * @param {Row[]} rows
 * @param {number} limit
 * @param {string} selected
 */
function group(domain, rows, limit, selected) {
  const entry = domainEntry(domain);
  const health = entry && healthOf(entry);
  const urgency = { broken: 0, pending: 1, unknown: 1, ok: 1 };
  rows.sort((a, b) => urgency[a.health.state] - urgency[b.health.state] || collator.compare(a.entry.title, b.entry.title));
  return h("section", { class: "card group", "data-key": domain },
    h("div", { class: "row head", "aria-current": entry && idOf(entry) === selected && "true" },
      h("div", { class: "what" },
        h("h2", {}, groupTitle(domain)),
        h("p", { class: "muted small" }, entry ? `Domain ${domain}` : "This Domain does not exist, or you may not read it."),
        health?.cause && h("p", { class: `cause ${health.state}` }, health.cause)),
      health && badge(health),
      entry && detailsLink(entry)),
    h("ul", {}, ...rows.slice(0, limit).map((row) => siteRow(row, selected))),
    rows.length > limit && more(domain, count(rows.length - limit, "more site")),
    rows.length === 0 && !filter && !search.value && h("p", { class: "none muted" }, "Nothing is published under this Domain yet."));
}

/**
 * @param {Row} row
 * @param {string} selected
 */
function siteRow({ entry, health }, selected) {
  const id = idOf(entry);
  return h("li", { class: "row", "data-key": id, "aria-current": id === selected && "true" },
    h("span", { class: `initial ${health.state}`, "aria-hidden": "true" }, entry.title.slice(0, 1)),
    h("div", { class: "what" },
      siteLink(entry),
      h("p", { class: "muted small" }, `${entry.namespace}/${entry.name} → ${entry.target}`),
      health.cause && h("p", { class: `cause ${health.state}` }, health.cause)),
    badge(health),
    detailsLink(entry));
}

function empty() {
  /** @type {(title: string, text: string, button?: HTMLElement) => HTMLElement} */
  const card = (title, text, button) => h("div", { class: "card empty" }, h("h2", {}, title), h("p", { class: "muted" }, text), button);
  if (!store.loaded) return card("Loading sites…", "Reading Domains and DomainServices from the cluster.");
  if (store.entries.size > 0) {
    return card("No site matches", "Search looks at hosts, names, namespaces and destinations.",
      h("button", { "data-action": "show-all" }, "Show all sites"));
  }
  return card("No sites yet",
    "Add a Domain for your hostname and its certificate, then publish Services under it. If you expected sites here, check that you may list and watch DomainServices.",
    h("button", { class: "primary", "data-action": "add-domain" }, "Add a Domain"));
}
