# One site on Istio: https://photos.home.example.com leads to the Service immich.
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  name: home
  namespace: homelab
spec:
  hostname: home.example.com
  issuer: letsencrypt # a cert-manager ClusterIssuer that can issue wildcards
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  name: photos
  namespace: homelab
spec:
  domain: home
  subdomain: photos
  destination:
    host: immich
    port:
      number: 2283
