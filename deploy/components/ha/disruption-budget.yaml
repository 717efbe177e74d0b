apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: homelab-operator
  namespace: homelab-operator
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: homelab-operator
