// What the API sends, as far as the page reads it. See ../openapi.yaml.

type Resource = "domains" | "domainservices";
type State = "ok" | "pending" | "broken" | "unknown";

/** Where an object is in the API. */
interface Ref {
  resource: Resource;
  namespace: string;
  name: string;
}

interface Session {
  user: string;
  group: string;
  version: string;
}

interface Metadata {
  namespace: string;
  name: string;
  generation?: number;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  managedFields?: { manager?: string }[];
}

interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  syncing?: boolean;
}

interface Status {
  url?: string;
  observedGeneration?: number;
  conditions?: Condition[];
}

/** A Domain or a DomainService. One stored under a laxer schema may lack any field. */
interface ApiObject {
  metadata: Metadata;
  spec?: {
    hostname?: string;
    allowedNamespaces?: string[];
    domain?: string;
    subdomain?: string;
    path?: string;
    destination?: { host?: string; port?: { number?: number; name?: string } };
    redirect?: { to?: string };
  };
  status?: Status;
}

interface Change extends Ref {
  object?: ApiObject;
  status?: Status;
}

interface Verdict extends Ref {
  state: State;
  summary: string;
}

interface Link {
  name: string;
  state: State;
  object?: string;
  message?: string;
  fix?: string;
  notes?: string[];
}

interface Diagnosis {
  state: State;
  summary: string;
  links?: Link[];
}

interface ServicePort {
  name?: string;
  port: number;
  protocol?: string;
}

interface Service {
  metadata: Metadata;
  spec?: { ports?: ServicePort[] };
}

interface Deployment {
  metadata: Metadata;
  spec?: { replicas?: number };
  status?: { readyReplicas?: number };
}

interface Pod {
  metadata: Metadata;
  status?: {
    phase?: string;
    containerStatuses?: { restartCount?: number; state?: { waiting?: { reason?: string } } }[];
  };
}

interface Related {
  deployments?: Deployment[];
  pods?: Pod[];
  services?: Service[];
}

/** An object as the page shows it. */
interface Entry extends Ref {
  object: ApiObject;
  /** The host and path, or the object's name until it has any. */
  title: string;
  /** The namespace/name of its Domain; a Domain's own. */
  domain: string;
  /** The destination as host:port. */
  target: string;
  /** All that a search looks in, in lower case. */
  text: string;
}

interface Health {
  state: State;
  label: string;
  /** What is wrong or awaited. */
  cause: string;
}
