# A NAS outside the cluster, on Istio. The operator needs the rights in deploy/components/external for this.
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  name: devices
  namespace: homelab
spec:
  hostname: devices.example.com
  issuer: letsencrypt
  allowExternal: true
  allowedNamespaces: [homelab] # whoever may publish here can reach into your LAN
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  name: nas
  namespace: homelab
spec:
  domain: devices
  subdomain: nas
  destination:
    external: true
    host: 192.0.2.20
    port:
      number: 5001
    tls: SkipVerify # it speaks HTTPS with a certificate of its own making
