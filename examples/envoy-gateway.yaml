# One site on Envoy Gateway, at a fixed address: https://films.media.example.com leads to the Service jellyfin.
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  name: media
  namespace: homelab
spec:
  hostname: media.example.com
  issuer: letsencrypt
  gatewayClass: envoy-gateway # from `kubectl get gatewayclasses`
  infrastructureAnnotations:
    metallb.io/loadBalancerIPs: 192.0.2.30
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  name: films
  namespace: homelab
spec:
  domain: media
  subdomain: films
  destination:
    host: jellyfin
