# The rights for Envoy Gateway's own kinds: for guards, for tls: SkipVerify, and for a DNS
# name outside the cluster. Reading EnvoyProxies tells whether a class merges its Gateways.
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
          apiGroups: [gateway.envoyproxy.io]
          resources: [backends, securitypolicies]
          verbs: [get, list, watch, create, patch, delete]
      - op: add
        path: /rules/-
        value:
          apiGroups: [gateway.envoyproxy.io]
          resources: [envoyproxies]
          verbs: [get, list, watch]
