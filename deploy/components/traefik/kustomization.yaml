# The rights for Traefik's own kinds: for guards, and for back ends that speak HTTPS, or have only a DNS name.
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
          apiGroups: [traefik.io]
          resources: [middlewares, serverstransports, traefikservices]
          verbs: [get, list, watch, create, patch, delete]
