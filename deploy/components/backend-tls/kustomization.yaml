# The rights for caConfigMap, and for tls: Verify where that takes a BackendTLSPolicy.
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
