# Schemas that store whatever the TypeScript operator stored, and one of its other kinds.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: domains.homelab.mortenolsen.pro}
spec:
  group: homelab.mortenolsen.pro
  scope: Namespaced
  names: {kind: Domain, plural: domains, singular: domain}
  versions:
    - {name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: domainservices.homelab.mortenolsen.pro}
spec:
  group: homelab.mortenolsen.pro
  scope: Namespaced
  names: {kind: DomainService, plural: domainservices, singular: domainservice}
  versions:
    - {name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: postgresdatabases.homelab.mortenolsen.pro}
spec:
  group: homelab.mortenolsen.pro
  scope: Namespaced
  names: {kind: PostgresDatabase, plural: postgresdatabases, singular: postgresdatabase}
  versions:
    - {name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
