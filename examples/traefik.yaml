# Two sites through Gateway API: a start page at the hostname itself, and a wiki from another namespace.
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  name: lab
  namespace: homelab
spec:
  hostname: lab.example.com
  issuer: letsencrypt
  gatewayClass: traefik
  ports: # what Traefik's Helm chart listens on inside its Pod
    http: 8000
    https: 8443
  allowedNamespaces: [notes]
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  name: start
  namespace: homelab
spec:
  domain: lab
  subdomain: "@"
  destination:
    host: homepage # has one port, so none is named
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  name: wiki
  namespace: notes
spec:
  domain: homelab/lab
  subdomain: wiki
  destination:
    host: wiki
    port:
      name: http
