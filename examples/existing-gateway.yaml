# A site on a Gateway that you already run. Its listeners, certificate and redirect stay yours.
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  name: public
  namespace: homelab
spec:
  hostname: example.org
  gatewayRef: infra/public
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  name: blog
  namespace: homelab
spec:
  domain: public
  subdomain: blog
  destination:
    host: ghost
