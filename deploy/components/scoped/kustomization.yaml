# For --selector and --watch-namespaces. Each scope has a Lease of its own, whose
# name ends in a hash, so the Role must allow any Lease in the operator's namespace.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: Role
      name: homelab-operator-lease
    patch: |
      - op: remove
        path: /rules/0/resourceNames
