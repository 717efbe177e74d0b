# The rights for destinations outside the cluster. Whoever may write an
# EndpointSlice or a ServiceEntry can send traffic anywhere, so they are opt-in.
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
          apiGroups: [networking.istio.io]
          resources: [serviceentries]
          verbs: [create, patch, delete]
      - op: add
        path: /rules/-
        value:
          apiGroups: [""]
          resources: [services]
          verbs: [create, patch, delete]
      - op: add
        path: /rules/-
        value:
          apiGroups: [discovery.k8s.io]
          resources: [endpointslices]
          verbs: [create, patch, delete]
