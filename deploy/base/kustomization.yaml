apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: homelab-operator
labels:
  - pairs:
      app.kubernetes.io/name: homelab-operator
resources:
  - namespace.yaml
  - rbac.yaml
  - rbac-crds.yaml
  - rbac-lease.yaml
  - rbac-users.yaml
  - deployment.yaml
