# For --install-crds. components/gitops-crds removes it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: homelab-operator-crds
rules:
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [domains.homelab.internal, domainservices.homelab.internal]
    verbs: [get, update]
  # RBAC cannot limit a create by name.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: homelab-operator-crds
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: homelab-operator-crds
subjects:
  - kind: ServiceAccount
    name: homelab-operator
    namespace: homelab-operator
