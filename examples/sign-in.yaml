# A site behind sign-in, with an open /api for its phone app. docs/sign-in.md goes through it.
apiVersion: homelab.internal/v1
kind: Domain
metadata: {name: home, namespace: family}
spec:
  hostname: family.example.com
  issuer: letsencrypt
  gatewayClass: traefik
  ports: {http: 8000, https: 8443}
  signIn:
    provider: OAuth2Proxy
    destination: {host: oauth2-proxy}
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata: {name: photos, namespace: family}
spec:
  domain: home
  subdomain: photos
  destination: {host: immich}
  access: {signIn: true}
  paths:
    - {path: /api, access: {signIn: false}}
