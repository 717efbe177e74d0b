// The form that publishes a Service.

import { listServices, save } from "./api.js";
import { formDialog, toast } from "./dialog.js";
import { find } from "./dom.js";
import { openEditor, typeLines } from "./editor.js";
import { domainEntry, entriesOf, idOf } from "./store.js";

const dialog = formDialog("#publish");
const namespace = find("#publish-namespace", HTMLSelectElement);
const service = find("#publish-service", HTMLSelectElement);
const port = find("#publish-port", HTMLSelectElement);
const domain = find("#publish-domain", HTMLSelectElement);
const otherDomain = find("#publish-other", HTMLInputElement);
const subdomain = find("#publish-subdomain", HTMLInputElement);
const name = find("#publish-name", HTMLInputElement);
const path = find("#publish-path", HTMLInputElement);

/** @type {Service[] | undefined} */
let services;
/** @type {Set<EventTarget | null>} The fields that the user typed in, and that we no longer fill. */
const typed = new Set();

export function publish() {
  dialog.form.reset();
  typed.clear();
  services = undefined;
  // Someone who may not read a Domain can still publish under it, so those that their sites name count too.
  const known = new Set([...entriesOf("domains"), ...entriesOf("domainservices")].map((entry) => entry.domain));
  offer(domain, [...[...known].map((id) => new Option(domainEntry(id)?.title ?? id, id)), new Option("Another…", "")]);
  offerNamespaces();
  dialog.open(async () => {
    await save(ref(), manifest(true));
    toast(`Published ${address() || ref().name}.`);
    location.hash = `/${idOf(ref())}`;
  });
  dialog.attempt(async () => {
    services = (await listServices()).items.filter((each) => tcpPorts(each).length > 0);
    offerNamespaces();
  });
}

/** @type {(select: HTMLSelectElement, options: HTMLOptionElement[]) => void} */
const offer = (select, options) => select.replaceChildren(...options);

/** @param {Service | undefined} each */
const tcpPorts = (each) => (each?.spec?.ports ?? []).filter(({ protocol = "TCP" }) => protocol === "TCP");

const inNamespace = () => (services ?? []).filter(({ metadata }) => metadata.namespace === namespace.value);

function offerNamespaces() {
  const names = [...new Set(services?.map(({ metadata }) => metadata.namespace))];
  const prompt = names.length === 1 ? [] : [new Option(services ? "Choose…" : "Loading…", "")];
  offer(namespace, [...prompt, ...names.map((each) => new Option(each))]);
  offerServices();
}

function offerServices() {
  offer(service, inNamespace().map(({ metadata }) => new Option(metadata.name)));
  offerPorts();
}

function offerPorts() {
  const ports = tcpPorts(inNamespace().find(({ metadata }) => metadata.name === service.value));
  const web = ports.find((each) => each.name === "http" || each.name === "web" || each.port === 80);
  offer(port, ports.map((each) => new Option(each.name ? `${each.port} (${each.name})` : `${each.port}`, `${each.port}`, false, each === web)));
  if (!typed.has(subdomain)) subdomain.value = service.value;
  preview();
}

namespace.onchange = offerServices;
service.onchange = offerPorts;
dialog.form.addEventListener("input", ({ target }) => {
  typed.add(target);
  preview();
});
find("#publish-as-yaml", HTMLElement).onclick = () => {
  dialog.close();
  openEditor(ref(), manifest(false));
};

/** @returns {Ref} */
const ref = () => ({ resource: "domainservices", namespace: namespace.value, name: name.value.trim() });
const chosenDomain = () => domain.value || otherDomain.value.trim();
const chosenSubdomain = () => subdomain.value.trim().toLowerCase();
/** The path with one leading slash, or "" for the root. */
const chosenPath = () => `/${path.value.trim().replace(/^\/+/, "")}`.replace(/\/+$/, "");

function address() {
  const hostname = domainEntry(chosenDomain())?.title;
  if (!hostname || !chosenSubdomain()) return "";
  return (chosenSubdomain() === "@" ? hostname : `${chosenSubdomain()}.${hostname}`) + chosenPath();
}

/**
 * Quotes all that YAML could take for something other than this text.
 * @param {string} text
 */
const scalar = (text) => (/^[a-z/][\w./-]*$/.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/.test(text) ? text : JSON.stringify(text));

/** @param {boolean} withMetadata */
function manifest(withMetadata) {
  return typeLines("domainservices") + [
    withMetadata && `metadata:\n  name: ${scalar(ref().name)}\n  namespace: ${scalar(ref().namespace)}`,
    "spec:",
    `  domain: ${scalar(chosenDomain())}`,
    `  subdomain: ${scalar(chosenSubdomain())}`,
    chosenPath() && `  path: ${scalar(chosenPath())}`,
    "  destination:",
    `    host: ${scalar(service.value)}`,
    port.value && `    port:\n      number: ${port.value}`,
  ].filter(Boolean).join("\n") + "\n";
}

function warning() {
  if (services?.length === 0) return "There is no Service that you may list. Choose Edit as YAML to name a destination yourself.";
  const chosen = domainEntry(chosenDomain());
  const allowed = chosen?.object.spec?.allowedNamespaces;
  if (namespace.value && allowed && ![chosen.namespace, ...allowed].includes(namespace.value)) {
    return `${chosen.title} does not admit the namespace ${namespace.value}. Add it to the Domain's allowedNamespaces.`;
  }
  const wanted = address();
  const holder = entriesOf("domainservices").find((site) => site.title === wanted);
  return holder ? `${holder.namespace}/${holder.name} already serves ${wanted}, and would keep it.` : "";
}

function preview() {
  if (!typed.has(name)) {
    name.value = `${chosenSubdomain()}${chosenPath()}`.toLowerCase().match(/[a-z0-9]+/g)?.join("-") ?? service.value;
  }
  otherDomain.required = !domain.value;
  find("#publish-other-field", HTMLElement).hidden = Boolean(domain.value);
  find("#publish-url", HTMLElement).textContent = address() ? `https://${address()}` : "What will be applied";
  find("#publish-yaml", HTMLElement).textContent = manifest(true);
  find("#publish-warning", HTMLElement).textContent = warning();
}
