# Installs the CRDs with the other manifests, and takes the right to write CRDs
# from the operator. crds.yaml is the output of `homelab-operator crds`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - crds.yaml
patches:
  # Deleting a CRD deletes every object of its kind, and with them every site.
  - target:
      kind: CustomResourceDefinition
      name: (domains|domainservices)\..*
    patch: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: any
        annotations:
          argocd.argoproj.io/sync-options: Prune=false,Delete=false
          kustomize.toolkit.fluxcd.io/prune: disabled
  - target:
      kind: Deployment
      name: homelab-operator
    patch: |
      - {op: test, path: /spec/template/spec/containers/0/args/0, value: --install-crds}
      - {op: remove, path: /spec/template/spec/containers/0/args/0}
  - target:
      kind: ClusterRole(Binding)?
      name: homelab-operator-crds
    patch: |
      $patch: delete
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: any
