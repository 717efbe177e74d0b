apiVersion: v1
kind: Namespace
metadata:
  name: homelab-operator
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
    # Keeps an Istio sidecar out: the operator talks only to the API server.
    istio-injection: disabled
