# Flux reads the status of Domains and DomainServices as it is: with wait, the
# second Kustomization is Ready once they all are. Adjust the two paths.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: homelab-operator
  namespace: flux-system
spec:
  sourceRef:
    kind: GitRepository
    name: flux-system
  path: ./homelab-operator/deploy
  components:
    - components/gitops-crds
  interval: 1h
  prune: true
  wait: true
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: sites
  namespace: flux-system
spec:
  dependsOn:
    - name: homelab-operator
  sourceRef:
    kind: GitRepository
    name: flux-system
  path: ./sites
  interval: 1h
  retryInterval: 1m
  prune: true
  wait: true
  # A first certificate by DNS-01 can take minutes.
  timeout: 10m
