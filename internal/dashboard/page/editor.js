// Writing an object as YAML, and deleting one.

import { getManifest, getObject, remove, save } from "./api.js";
import { formDialog, toast } from "./dialog.js";
import { count, find } from "./dom.js";
import { entriesOf, idOf, kinds, managerOf, store } from "./store.js";

const editor = formDialog("#editor");
const remover = formDialog("#remove");
const text = find("#editor-yaml", HTMLTextAreaElement);
const namespace = find("#editor-namespace", HTMLInputElement);
const name = find("#editor-name", HTMLInputElement);

/** @type {(selector: string, words: string) => void} */
const say = (selector, words) => void (find(selector, HTMLElement).textContent = words);

text.oninput = () => say("#editor-checked", "");

/** @param {Resource} resource */
export const typeLines = (resource) => `apiVersion: ${store.session.group}/${store.session.version}\nkind: ${kinds[resource]}\n`;

/**
 * @param {Ref} ref Where it goes. A new object's place can be changed in the dialog.
 * @param {string} yaml
 * @param {{etag: string, manager: string}} [existing]
 */
export function openEditor(ref, yaml, existing) {
  const kind = kinds[ref.resource];
  const place = () => ({ resource: ref.resource, namespace: namespace.value.trim(), name: name.value.trim() });
  say("#editor-title", existing ? `Edit ${kind} ${ref.namespace}/${ref.name}` : `New ${kind}`);
  say("#editor-warning", existing?.manager ? `${existing.manager} manages this ${kind} and may undo your change. Make it in Git to keep it.` : "");
  say("#editor-save", existing?.manager ? "Save anyway" : "Save");
  say("#editor-checked", "");
  find("#editor-place", HTMLElement).hidden = Boolean(existing);
  namespace.value = ref.namespace;
  name.value = ref.name;
  text.value = yaml;

  find("#editor-check", HTMLElement).onclick = () =>
    editor.attempt(async () => {
      say("#editor-checked", "");
      if (!editor.form.reportValidity()) return;
      await save(place(), text.value, { etag: existing?.etag, dryRun: true });
      say("#editor-checked", "The cluster would accept this. Nothing is saved yet.");
    });
  editor.open(async () => {
    say("#editor-checked", "");
    await save(place(), text.value, { etag: existing?.etag });
    toast(`Saved ${kind} ${place().namespace}/${place().name}.`);
    location.hash = `/${idOf(place())}`;
  });
}

export function addDomain() {
  openEditor({ resource: "domains", namespace: entriesOf("domains")[0]?.namespace ?? "default", name: "home" },
    `${typeLines("domains")}spec:
  hostname: home.example.com
  issuer: letsencrypt      # a cert-manager ClusterIssuer; or name your own tlsSecret
  # gatewayClass: traefik  # for Gateway API; leave it out for Istio
`);
}

/** @param {Entry} entry */
export async function edit(entry) {
  const [{ yaml, etag }, { metadata }] = await Promise.all([getManifest(entry), getObject(entry)]);
  openEditor(entry, yaml, { etag, manager: managerOf(metadata) });
}

/** @param {Entry} entry */
export async function confirmRemoval(entry) {
  const kind = kinds[entry.resource];
  const manager = managerOf((await getObject(entry)).metadata);
  const sites = entriesOf("domainservices").filter((site) => site.domain === entry.domain);
  say("#remove-title", `Delete ${kind} ${entry.namespace}/${entry.name}?`);
  say("#remove-effect", entry.resource === "domains"
    ? `The Gateway and Certificate made for ${entry.title} go with it. You can see ${count(sites.length, "site")} that it serves.`
    : `${entry.title} will stop answering. The Service behind it stays.`);
  say("#remove-warning", manager && `${manager} manages this ${kind} and may bring it back. Remove it from Git for good.`);
  remover.open(async () => {
    await remove(entry);
    toast(`Deleted ${kind} ${entry.namespace}/${entry.name}.`);
    location.hash = "/";
  });
}
