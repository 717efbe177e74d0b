// The form of a Domain.

import { accessFields } from "./accessfields.js";
import { getChoices } from "./api.js";
import { portText, row, section, toPort, unlessEmpty } from "./fields.js";
import { gatewayFields, issuerFields } from "./gatewayfields.js";
import { mayCreateIn, nameField, namespaceField, proposeName } from "./place.js";
import { entriesOf, store } from "./store.js";

/** @typedef {import("./fields.js").Form} Form */

/** @param {Form} form */
export function domainForm(form) {
  const { spec, metadata } = form;
  /** @type {Choices} */
  const choices = { istio: false, gatewayClasses: [], gateways: [], clusterIssuers: [], issuers: [] };
  const loading = form.loading("gateways and issuers", async () => void Object.assign(choices, await getChoices()));
  if (form.isNew) {
    spec.hostname ??= "";
    const allowed = store.rights?.domains.namespaces ?? [];
    const usual = [...entriesOf("domains").map((entry) => entry.namespace), "default", ...allowed];
    metadata.namespace ||= usual.find((name) => mayCreateIn("domains", name)) ?? "";
  }
  proposeName(form, () => spec.hostname?.split(".")[0] ?? "");

  return [
    loading,
    form.text({
      id: "field-hostname",
      label: "Hostname",
      required: true,
      placeholder: "home.example.com",
      hint: "Its sites are at name.hostname",
      get: () => spec.hostname ?? "",
      set: (typed) => (spec.hostname = typed.toLowerCase().replace(/^(https?:\/\/)?(\*\.)?|\.?\/?$/g, "")),
    }),
    ...gatewayFields(form, choices),
    form.when(() => !spec.gatewayRef, ...issuerFields(form, choices)),
    ...(form.isNew ? [row(namespaceField(form), nameField(form))] : []),
    section("section-publishers", "Who may publish", spec.allowedNamespaces ?? spec.allowExternal, ...publisherFields(form)),
    section("section-access", "Who gets in", spec.signIn ?? spec.access ?? spec.visitorAddress,
      ...signInFields(form),
      ...accessFields(form, "field", spec),
      form.select({
        id: "field-visitor-address",
        label: "Where the visitor's address is",
        choices: () => [
          { value: "", label: "Work it out" },
          { value: "Connection", label: "My load balancer keeps it" },
          { value: "Forwarded", label: "My tunnel or proxy forwards it" },
        ],
        get: () => (spec.visitorAddress === "Auto" ? "" : spec.visitorAddress ?? ""),
        set: (value) => (spec.visitorAddress = value || undefined),
      }),
      form.when(() => spec.access, form.checkbox({
        id: "field-enforced",
        label: "No site may loosen these",
        get: () => spec.access?.enforced,
        set: (enforced) => (spec.access = unlessEmpty({ ...spec.access, enforced })),
      }))),
  ];
}

/** @param {Form} form */
function publisherFields(form) {
  const { spec } = form;
  return [
    form.checkbox({
      id: "field-restricted",
      label: "Only some namespaces",
      get: () => Boolean(spec.allowedNamespaces),
      set: (isRestricted) => (spec.allowedNamespaces = isRestricted ? [] : undefined),
    }),
    form.when(() => spec.allowedNamespaces, form.list({
      id: "field-namespaces",
      label: "These, beside the Domain's own",
      get: () => spec.allowedNamespaces,
      set: (names) => (spec.allowedNamespaces = names ?? []),
    })),
    form.checkbox({ id: "field-external", label: "Also machines outside the cluster", get: () => spec.allowExternal, set: (allow) => (spec.allowExternal = allow) }),
  ];
}

/** @param {Form} form */
function signInFields(form) {
  const { spec } = form;
  const signIn = spec.signIn ?? {};
  /** @param {Destination} change */
  const setDestination = (change) => (signIn.destination = { ...signIn.destination, ...change });
  return [
    form.select({
      id: "field-provider",
      label: "Sign-in service",
      choices: () => ["", "Authelia", "Authentik", "OAuth2Proxy", "Tinyauth", "Custom"].map((value) => ({ value, label: value || "None" })),
      get: () => spec.signIn?.provider ?? "",
      set: (provider) => (spec.signIn = provider ? Object.assign(signIn, { provider }) : undefined),
    }),
    form.when(() => spec.signIn,
      row(
        form.text({
          id: "field-provider-host",
          label: "Its Service",
          required: true,
          placeholder: "authelia.auth.svc",
          get: () => signIn.destination?.host ?? "",
          set: (host) => setDestination({ host }),
        }),
        form.text({
          id: "field-provider-port",
          label: "Port",
          placeholder: "Its only one",
          get: () => portText(signIn.destination?.port),
          set: (text) => setDestination({ port: toPort(text) }),
        })),
      row(
        form.text({ id: "field-provider-path", label: "Path to ask at", placeholder: "Its usual one", get: () => signIn.path ?? "", set: (path) => (signIn.path = path || undefined) }),
        form.text({
          id: "field-istio-provider",
          label: "Its name in Istio's mesh",
          placeholder: "Only on Istio",
          get: () => signIn.istioProvider ?? "",
          set: (name) => (signIn.istioProvider = name || undefined),
        }))),
  ];
}
