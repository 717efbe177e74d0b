# The rights for tls: Verify on Gateway API, and for caConfigMap on any gateway.
# Of a ConfigMap, the operator keeps only whether it has a CA.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: ClusterRole
      name: homelab-operator
    patch: |
      - op: add
        path: /rules/-
        value:
          apiGroups: [gateway.networking.k8s.io]
          resources: [backendtlspolicies]
          verbs: [get, list, watch, create, patch, delete]
      - op: add
        path: /rules/-
        value:
          apiGroups: [""]
          resources: [configmaps]
          verbs: [get, list, watch]
