apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: homelab-operator
  namespace: homelab-operator
spec:
  # Makes the label job "homelab-operator" in any namespace.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      app.kubernetes.io/name: homelab-operator
  podMetricsEndpoints:
    - port: metrics
      # Keeps a certificate's namespace label from becoming exported_namespace.
      honorLabels: true
