# Serves the Domains and DomainServices that the TypeScript operator stored.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: Deployment
      name: homelab-operator
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --api-group=homelab.mortenolsen.pro
  - target:
      kind: ClusterRole
      name: homelab-operator
    patch: |
      - {op: replace, path: /rules/0/apiGroups, value: [homelab.mortenolsen.pro]}
      - {op: replace, path: /rules/1/apiGroups, value: [homelab.mortenolsen.pro]}
      - {op: replace, path: /rules/2/apiGroups, value: [homelab.mortenolsen.pro]}
  - target:
      kind: ClusterRole
      name: homelab-operator-(view|edit|admin)
    patch: |
      - {op: replace, path: /rules/0/apiGroups, value: [homelab.mortenolsen.pro]}
  - target:
      kind: ClusterRole
      name: homelab-operator-crds
    patch: |
      - op: replace
        path: /rules/0/resourceNames
        value: [domains.homelab.mortenolsen.pro, domainservices.homelab.mortenolsen.pro]
