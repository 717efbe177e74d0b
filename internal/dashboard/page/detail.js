// One object's chain, from its Domain to its Pods.

import { getDiagnosis, getRelated, messageOf } from "./api.js";
import { count, find, h, icon, update } from "./dom.js";
import { badge, siteLink } from "./list.js";
import { healthOf, idOf, kinds, labels, managerOf, store } from "./store.js";

const panel = find("#detail", HTMLElement);

/** @type {{id: string, diagnosis?: Diagnosis, related?: Related, error?: string}} */
let last = { id: "" };

/** @param {string} id */
export const hasDetail = (id) => last.id === id;

/** @param {Entry} entry */
export async function loadDetail(entry) {
  const id = idOf(entry);
  try {
    const [diagnosis, related] = await Promise.all([getDiagnosis(entry), getRelated(entry).catch(() => undefined)]);
    last = { id, diagnosis, related };
    // The row beside the chain must not tell another story.
    store.verdicts.set(id, { ...entry, state: diagnosis.state, summary: diagnosis.summary });
  } catch (error) {
    last = { id, error: messageOf(error) };
  }
}

/** @param {string} id The object to show, or "" for none. */
export function renderDetail(id) {
  panel.hidden = !id || !store.loaded;
  if (panel.hidden) return;
  const close = h("a", { class: "close", href: "#/", "aria-label": "Close the details" }, icon("close"));
  const entry = store.entries.get(id);
  if (!entry) {
    update(panel, [close, h("div", { class: "empty" }, h("h2", {}, "Not found"),
      h("p", { class: "muted" }, `${id} does not exist, or you may not read it.`))]);
    return;
  }
  const { diagnosis, related, error } = last.id === id ? last : {};
  const manager = managerOf(entry.object.metadata);
  update(panel, [
    close,
    h("div", { class: "title" },
      h("p", { class: "muted small" }, `${kinds[entry.resource]} ${entry.namespace}/${entry.name}`),
      h("h2", {}, entry.resource === "domains" ? entry.title : siteLink(entry)),
      manager && h("p", { class: "muted small" }, `Managed by ${manager}`)),
    h("div", { class: "toolbar" },
      badge(healthOf(entry)),
      h("div", { class: "actions" },
        h("button", { "data-action": "edit" }, "Edit"),
        h("button", { "data-action": "remove" }, "Delete"))),
    h("p", { class: "notice broken", role: "alert" }, error),
    diagnosis ? chain(diagnosis.links ?? []) : !error && h("p", { class: "muted" }, "Checking…"),
    related && relatedList(related),
  ]);
}

/** @param {Link[]} links */
function chain(links) {
  const cause = links.find((link) => link.state === "broken");
  return h("ol", { class: "chain", "aria-label": "Diagnosis" }, ...links.map((link) =>
    h("li", { class: link === cause ? `${link.state} culprit` : link.state, "data-link": link.name },
      h("span", { class: "node", role: "img", "aria-label": labels[link.state] }, icon(link.state)),
      h("div", {},
        h("h3", {}, link.name, link.object && h("span", {}, link.object)),
        link.message && h("p", {}, link.message),
        link.fix && h("p", { class: "fix" }, h("b", {}, "What to do"), ...withCommands(link.fix)),
        ...(link.notes ?? []).map((note) => h("p", {}, `Note: ${note}`))))));
}

/**
 * Sets a command apart, so that one click selects it.
 * @param {string} text
 */
const withCommands = (text) =>
  text.split(/(`[^`]+`|(?<=: )kubectl [^`;]+$)/).map((part, i) => (i % 2 ? h("code", {}, part.replaceAll("`", "")) : part));

/** @param {Related} related */
function relatedList({ deployments, pods, services }) {
  /** @type {(kind: string, metadata: Metadata, fact: string) => HTMLElement} */
  const item = (kind, metadata, fact) =>
    h("li", {}, h("span", { class: "muted" }, kind), h("span", {}, metadata.name), h("span", { class: "muted" }, fact));
  const items = [
    ...(services ?? []).map(({ metadata, spec }) => item("Service", metadata, (spec?.ports ?? []).map(({ port }) => `:${port}`).join(" "))),
    ...(deployments ?? []).map(({ metadata, spec, status }) =>
      item("Deployment", metadata, `${status?.readyReplicas ?? 0} of ${spec?.replicas ?? 1} ready`)),
    ...(pods ?? []).map((pod) => item("Pod", pod.metadata, podFact(pod))),
  ];
  return items.length > 0 && h("div", { class: "related" }, h("h3", {}, "Related"), h("ul", {}, ...items));
}

/** @param {Pod} pod */
function podFact({ status }) {
  const containers = status?.containerStatuses ?? [];
  const waiting = containers.map(({ state }) => state?.waiting?.reason).find(Boolean);
  const restarts = containers.reduce((sum, { restartCount = 0 }) => sum + restartCount, 0);
  return [waiting ?? status?.phase, restarts > 0 && count(restarts, "restart")].filter(Boolean).join(", ");
}
