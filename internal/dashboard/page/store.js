// What the page knows of the cluster, and what each object's state is.

export const store = {
  /** @type {Session} */
  session: { user: "", group: "", version: "" },
  /** @type {Map<string, Entry>} */
  entries: new Map(),
  /** @type {Map<string, Verdict>} */
  verdicts: new Map(),
  loaded: false,
};

/** @type {Record<Resource, string>} */
export const kinds = { domains: "Domain", domainservices: "DomainService" };

/** @param {Ref} ref */
export const idOf = (ref) => `${ref.resource}/${ref.namespace}/${ref.name}`;

/** @param {string} domain As namespace/name. */
export const domainEntry = (domain) => store.entries.get(`domains/${domain}`);

/** @param {Resource} resource */
export const entriesOf = (resource) => [...store.entries.values()].filter((entry) => entry.resource === resource);

/**
 * The object's address, if it is one that is safe to link to.
 * @param {ApiObject} object
 */
export const urlOf = (object) => (/^https?:\/\//.test(object.status?.url ?? "") ? object.status?.url : undefined);

/**
 * @param {Resource} resource
 * @param {ApiObject} object
 * @returns {Entry}
 */
export function toEntry(resource, object) {
  const { namespace, name } = object.metadata;
  const { hostname, domain: named = name, subdomain, destination, redirect } = object.spec ?? {};
  const domain = named.includes("/") ? named : `${namespace}/${named}`;
  const title = urlOf(object)?.replace(/^https?:\/\/|\/$/g, "") ?? hostname ?? name;
  const target = redirect?.to ?? [destination?.host, destination?.port?.number ?? destination?.port?.name].filter(Boolean).join(":");
  const text = [title, urlOf(object), `${namespace}/${name}`, subdomain, target].join(" ").toLowerCase();
  return { resource, namespace, name, object, title, domain, target, text };
}

/** @type {Record<State, string>} */
export const labels = { ok: "Ready", pending: "Pending", broken: "Broken", unknown: "Unknown" };

/**
 * Ready speaks only of the route, and the diagnosis of all behind it too. But Ready arrives at once,
 * and the diagnosis a little later, so Ready goes first when it has bad news.
 * @param {Entry} entry
 * @returns {Health}
 */
export function healthOf(entry) {
  const { metadata, status } = entry.object;
  const ready = status?.conditions?.find((condition) => condition.type === "Ready");
  const verdict = store.verdicts.get(idOf(entry));
  /** @type {(state: State, cause?: string) => Health} */
  const health = (state, cause = "") => ({ state, label: labels[state], cause });

  if (verdict?.state === "broken") return health("broken", verdict.summary);
  if (!ready || (status?.observedGeneration ?? Infinity) < (metadata.generation ?? 0)) {
    return health("pending", "Waiting for the operator.");
  }
  if (ready.status !== "True") return health(ready.syncing ? "pending" : "broken", ready.message ?? ready.reason);
  if (verdict?.state === "pending") return health("pending", verdict.summary);
  return verdict?.state === "ok" ? health("ok") : { state: "unknown", label: verdict ? "Partly checked" : "Checking", cause: "" };
}

/**
 * Names the GitOps tool that would undo a change made here, or gives "".
 * @param {Metadata} metadata
 */
export function managerOf({ labels = {}, annotations = {}, managedFields = [] }) {
  const kustomization = labels["kustomize.toolkit.fluxcd.io/name"];
  const release = labels["helm.toolkit.fluxcd.io/name"];
  const application = annotations["argocd.argoproj.io/tracking-id"]?.split(":")[0] ?? labels["argocd.argoproj.io/instance"];
  if (kustomization) return `Flux (Kustomization ${kustomization})`;
  if (release) return `Flux (HelmRelease ${release})`;
  if (application) return `Argo CD (Application ${application})`;
  // Argo CD 2 marks its objects only with app.kubernetes.io/instance, which any chart sets too.
  return managedFields.some(({ manager }) => manager?.startsWith("argocd-")) ? "Argo CD" : "";
}
