# For --leader-elect.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: homelab-operator-lease
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [homelab-operator]
    verbs: [get, list, watch, update]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: homelab-operator-lease
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: homelab-operator-lease
subjects:
  - kind: ServiceAccount
    name: homelab-operator
    namespace: homelab-operator
