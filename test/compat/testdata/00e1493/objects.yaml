---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 2
  name: elder
  namespace: class
  uid: 293490ce-ede5-4b74-b48e-2f7d7f36d361
spec:
  gatewayClass: stand-in
  hostname: class.example.com
  issuer: letsencrypt
status:
  certificate: class/elder-tls-iq6drdzbbwcu
  conditions:
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain class/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, or give Domain class/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain class/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, or give Domain class/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain class/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, or give Domain class/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: home
  namespace: class
  uid: d46827c6-aac7-41f5-a209-c5e5e98699ae
spec:
  allowExternal: true
  allowedNamespaces:
  - guests
  gatewayAnnotations:
    example.com/team: home
  gatewayClass: stand-in
  hostname: class.example.com
  issuer: letsencrypt
status:
  certificate: class/home-tls-mnwill3ev6f4
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://class.example.com
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:24Z"
  generation: 2
  name: elder
  namespace: istio
  uid: 8dcad788-1deb-4d3a-90ff-810fc2581a0e
spec:
  hostname: istio.example.com
  issuer: letsencrypt
status:
  certificate: edge/elder-tls-h5pinzd34n45
  conditions:
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain istio/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, or give Domain istio/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain istio/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, or give Domain istio/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain istio/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, or give Domain istio/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:25Z"
  generation: 1
  name: home
  namespace: istio
  uid: d8c08aac-76b8-46a3-8ebf-f429241dc1d2
spec:
  allowExternal: true
  allowedNamespaces:
  - guests
  gatewayAnnotations:
    example.com/team: home
  hostname: istio.example.com
  issuer: letsencrypt
status:
  certificate: edge/home-tls-zpmx5u4ndy2b
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:42:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:42:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://istio.example.com
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  name: own-issuer
  namespace: istio
  uid: 14be54e3-ced0-4bfa-9aa5-c34f0ba98bab
spec:
  hostname: issuer.example.com
  issuer: ca
  issuerKind: Issuer
status:
  certificate: edge/own-issuer-tls-ec5vzhzw7gdj
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://issuer.example.com
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  name: own-secret
  namespace: istio
  uid: 0eb9df6b-c1b0-44d4-a33f-b70b03f29f85
spec:
  gatewaySelector:
    istio: ingressgateway
  hostname: own.example.com
  ports:
    http: 8080
    https: 8443
  tlsSecret: own
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://own.example.com
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  name: home
  namespace: on-envoy
  uid: 6a6fd103-565e-4c9c-9c74-c4f05668a73d
spec:
  access:
    signIn: true
  gatewayClass: envoy
  hostname: on-envoy.test
  issuer: letsencrypt
  responseHeaders:
    X-Frame-Options: DENY
  signIn:
    destination:
      host: oauth2-proxy
    istioProvider: on-envoy
    provider: OAuth2Proxy
status:
  certificate: on-envoy/home-tls-suco3bqplzef
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://on-envoy.test
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  name: rare
  namespace: on-envoy
  uid: 1e535b86-ada2-46a4-b687-e0d8babc15f6
spec:
  allowExternal: true
  gatewayClass: envoy
  hostname: rare.example.com
  infrastructureAnnotations:
    example.com/address: 192.0.2.20
  issuer: step
  issuerGroup: certmanager.step.sm
  issuerKind: StepIssuer
  signIn:
    destination:
      caConfigMap: ca
      external: true
      host: nas.example.com
      port:
        name: https
        number: 443
      serverName: nas.lan
      tls: Verify
    identityHeaders:
    - X-User
    path: /verify
    provider: Custom
status:
  certificate: on-envoy/rare-tls-23us7diekq7h
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://rare.example.com
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 1
  name: home
  namespace: on-istio-class
  uid: e42ac9d5-db47-4c5a-9966-aa575fb4b4b0
spec:
  access:
    signIn: true
  gatewayClass: istio
  hostname: on-istio-class.test
  issuer: letsencrypt
  responseHeaders:
    X-Frame-Options: DENY
  signIn:
    destination:
      host: oauth2-proxy
    istioProvider: on-istio-class
    provider: OAuth2Proxy
status:
  certificate: on-istio-class/home-tls-elv5b6tw372n
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:51Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:42:51Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:42:51Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://on-istio-class.test
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  name: home
  namespace: on-istio-hidden
  uid: 00218a3e-f236-43b9-bde8-f60bc3168545
spec:
  gatewayClass: istio
  hostname: on-istio-hidden.test
  issuer: letsencrypt
  signIn:
    destination:
      host: authelia
    istioProvider: on-istio-hidden
    provider: Authelia
status:
  certificate: on-istio-hidden/home-tls-u77jjk35vcg3
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://on-istio-hidden.test
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:43:06Z"
  generation: 1
  name: home
  namespace: on-istio-kinds
  uid: 28a29f4e-d1c5-40fb-a717-6730d7e2daf6
spec:
  access:
    signIn: true
  gatewayNamespace: edge
  hostname: on-istio-kinds.test
  issuer: letsencrypt
  responseHeaders:
    X-Frame-Options: DENY
  signIn:
    destination:
      host: oauth2-proxy
    istioProvider: on-istio-kinds
    provider: OAuth2Proxy
status:
  certificate: edge/home-tls-oc77k3gkg2n5
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:43:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:43:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://on-istio-kinds.test
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  name: home
  namespace: on-traefik
  uid: ba10f7fb-f708-442f-bfde-631aded378be
spec:
  access:
    signIn: true
  gatewayClass: traefik
  hostname: on-traefik.test
  issuer: letsencrypt
  responseHeaders:
    X-Frame-Options: DENY
  signIn:
    destination:
      host: oauth2-proxy
    istioProvider: on-traefik
    provider: OAuth2Proxy
status:
  certificate: on-traefik/home-tls-7r4bw426yz4u
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://on-traefik.test
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  name: office
  namespace: on-traefik
  uid: 93ee67ed-f671-4c30-9434-25d809500349
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    enforced: true
  gatewayClass: traefik
  hostname: office-on-traefik.test
  issuer: letsencrypt
  middlewares:
  - compress
status:
  certificate: on-traefik/office-tls-qudir4vfvqkv
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:21Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:43:21Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:43:21Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://office-on-traefik.test
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  name: open
  namespace: on-traefik
  uid: 8789166a-95ed-4478-bb69-3114240e75f4
spec:
  gatewayClass: traefik
  hostname: open-on-traefik.test
  issuer: letsencrypt
status:
  certificate: on-traefik/open-tls-suo4bnzmycbn
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://open-on-traefik.test
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:28Z"
  generation: 2
  name: elder
  namespace: ref
  uid: 5e749a80-d99a-40cf-a848-d1f307e97861
spec:
  gatewayRef: edge/shared
  hostname: ref.example.com
status:
  conditions:
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain ref/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:30Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, or give Domain ref/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain ref/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:30Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, or give Domain ref/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain ref/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:30Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, or give Domain ref/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: home
  namespace: ref
  uid: 87455487-5f7a-4c58-ab06-c779a97a4bbf
spec:
  allowExternal: true
  allowedNamespaces:
  - guests
  gatewayAnnotations:
    example.com/team: home
  gatewayRef: edge/shared
  hostname: ref.example.com
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://ref.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:28Z"
  generation: 1
  name: after-no-service
  namespace: class
  uid: 767a45c4-c989-464f-a5b7-b8f1e773d080
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'DomainService class/no-service holds https://no-service.class.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'DomainService class/no-service holds https://no-service.class.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:28Z"
  generation: 1
  name: after-orphan
  namespace: class
  uid: 22c25b03-ded8-4d63-ae2d-300f6dac6609
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: orphan
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'The route class/orphan, which its DomainService left behind, holds https://orphan.class.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'The route class/orphan, which its DomainService left behind, holds https://orphan.class.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: apex
  namespace: class
  uid: ebcbb9c9-aecf-4cf1-8a01-971e7f6b2671
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://class.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 2
  name: elder
  namespace: class
  uid: 4fbb347a-6e8f-4b34-ba59-91613e391028
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: photos
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'DomainService class/photos holds https://photos.class.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'DomainService class/photos holds https://photos.class.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: nas
  namespace: class
  uid: 8faf620e-b715-4eb3-9698-9041829e7e2d
spec:
  destination:
    external: true
    host: 192.0.2.10
    port:
      number: 5000
  domain: home
  subdomain: nas
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://nas.class.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:28Z"
  generation: 2
  name: no-domain
  namespace: class
  uid: 970b25c5-d30b-41f2-badf-273985c3b830
spec:
  destination:
    host: app
    port:
      number: 80
  domain: misspelt
  subdomain: no-domain
status:
  conditions:
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'Domain class/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'Domain class/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    status: "False"
    type: Ready
  observedGeneration: 2
  url: https://no-domain.class.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: no-service
  namespace: class
  uid: 605befca-cf1f-4d40-ab78-376194959df4
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:27Z"
    message: 'Service class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:27Z"
    message: 'Service class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    status: "False"
    type: Ready
  observedGeneration: 1
  url: https://no-service.class.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: photos
  namespace: class
  uid: 9644f1bb-6696-4e96-9a20-9c6c416e8413
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.class.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: photos-api
  namespace: class
  uid: 382bf564-2d7c-481c-ba85-0fa166ad5fcf
spec:
  destination:
    host: app
    port:
      name: http
  domain: home
  path: /api
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.class.example.com/api
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: photos-api-v2
  namespace: class
  uid: 28b8492c-3a35-4790-b64b-d84f86b7b9c9
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  path: /api/v2
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.class.example.com/api/v2
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:28Z"
  generation: 1
  name: under-elder
  namespace: class
  uid: dc092271-8130-4ae5-a91f-93c01b6e29c9
spec:
  destination:
    host: app
    port:
      number: 80
  domain: elder
  subdomain: free
status:
  conditions:
  - failed: true
    field: spec.domain
    fix: publish on that Domain, or give Domain class/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, or give Domain class/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.domain
    fix: publish on that Domain, or give Domain class/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:28Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, or give Domain class/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: class
  namespace: guests
  uid: 467c6f9b-4723-49e3-9e97-95b4bd5b08a6
spec:
  destination:
    host: app
    port:
      number: 80
  domain: class/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://guest.class.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  name: class-metrics
  namespace: guests
  uid: 32fa38c2-c6bb-42dd-bc46-c2b25f41a6fe
spec:
  destination:
    host: app
    port:
      number: 80
  domain: class/home
  path: /metrics
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.class.example.com/metrics
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: istio
  namespace: guests
  uid: 00dc6b7d-994a-4a2f-9e4e-be9c5738fe6e
spec:
  destination:
    host: app
    port:
      number: 80
  domain: istio/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://guest.istio.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: istio-metrics
  namespace: guests
  uid: f5cf099d-b2d0-4a00-9926-1ae9aa4e9a9e
spec:
  destination:
    host: app
    port:
      number: 80
  domain: istio/home
  path: /metrics
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.istio.example.com/metrics
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: ref
  namespace: guests
  uid: 723e1921-41b2-4d38-a668-53a8e9274632
spec:
  destination:
    host: app
    port:
      number: 80
  domain: ref/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://guest.ref.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: ref-metrics
  namespace: guests
  uid: e9b50a0b-1279-4d2e-86e6-7cd137cd2219
spec:
  destination:
    host: app
    port:
      number: 80
  domain: ref/home
  path: /metrics
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.ref.example.com/metrics
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: after-no-service
  namespace: istio
  uid: fbac30a1-d4b6-48ba-bc50-e17a249c3161
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'DomainService istio/no-service holds https://no-service.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'DomainService istio/no-service holds https://no-service.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'DomainService istio/no-service holds https://no-service.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: after-orphan
  namespace: istio
  uid: ed224f81-f726-4d8a-8102-23a0c978137f
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: orphan
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'The route istio/orphan, which its DomainService left behind, holds https://orphan.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'The route istio/orphan, which its DomainService left behind, holds https://orphan.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'The route istio/orphan, which its DomainService left behind, holds https://orphan.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: apex
  namespace: istio
  uid: 2f44bb8b-df74-40eb-aaaa-a2a0e1cf6461
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://istio.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:24Z"
  generation: 2
  name: elder
  namespace: istio
  uid: 319a20c5-6b53-4d08-9baa-400b13ad08f3
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: photos
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'DomainService istio/photos holds https://photos.istio.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'DomainService istio/photos holds https://photos.istio.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'DomainService istio/photos holds https://photos.istio.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  name: https
  namespace: istio
  uid: a8d08944-a926-4440-bb1b-a5b4f3a6b0f5
spec:
  destination:
    host: secure
    port:
      number: 443
    tls: SkipVerify
  domain: own-secret
  subdomain: www
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://www.own.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: nas
  namespace: istio
  uid: 9c7ff653-caaf-498a-b633-b9283e4144bc
spec:
  destination:
    external: true
    host: 192.0.2.10
    port:
      number: 5000
  domain: home
  subdomain: nas
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://nas.istio.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 2
  name: no-domain
  namespace: istio
  uid: 4f913473-9f50-4c4a-87ab-3b5c593f2d4a
spec:
  destination:
    host: app
    port:
      number: 80
  domain: misspelt
  subdomain: no-domain
status:
  conditions:
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    status: "False"
    type: Ready
  observedGeneration: 2
  url: https://no-domain.istio.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: no-service
  namespace: istio
  uid: 50a3561c-8bf2-4748-8404-567a27b21258
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    status: "False"
    type: Ready
  observedGeneration: 1
  url: https://no-service.istio.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:25Z"
  generation: 1
  name: photos
  namespace: istio
  uid: 3e1dfdf8-d1ca-46a7-8f91-11cf95d877da
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.istio.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: photos-api
  namespace: istio
  uid: 67d5687a-c8c3-455a-b4fa-236738766366
spec:
  destination:
    host: app
    port:
      name: http
  domain: home
  path: /api
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.istio.example.com/api
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: photos-api-v2
  namespace: istio
  uid: bedf3949-b60a-4fbe-8911-d03086490f10
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  path: /api/v2
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.istio.example.com/api/v2
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  name: under-elder
  namespace: istio
  uid: 5d125067-82a3-4a84-b548-d854a2cb9153
spec:
  destination:
    host: app
    port:
      number: 80
  domain: elder
  subdomain: free
status:
  conditions:
  - failed: true
    field: spec.domain
    fix: publish on that Domain, or give Domain istio/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, or give Domain istio/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.domain
    fix: publish on that Domain, or give Domain istio/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, or give Domain istio/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.domain
    fix: publish on that Domain, or give Domain istio/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:26Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, or give Domain istio/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  name: blog
  namespace: on-envoy
  uid: b3e2f555-0521-42d2-b0ef-568cd8a4e206
spec:
  access:
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access:
      allowFrom:
      - 127.0.0.2
      - 192.168.0.0/16
      signIn: true
    path: /admin
  subdomain: blog
status:
  access: SignIn(partly),AllowList(partly)
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://blog.on-envoy.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  name: closed
  namespace: on-envoy
  uid: 0fd59ff1-edbf-4d7d-ada4-68b64b1eb944
spec:
  destination:
    host: gone
  domain: home
  subdomain: closed
status:
  access: Closed
  conditions:
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:51Z"
    message: 'Service on-envoy/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: Access
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:51Z"
    message: 'Service on-envoy/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:51Z"
    message: 'Service on-envoy/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    status: "False"
    type: Ready
  observedGeneration: 1
  url: https://closed.on-envoy.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  name: empty-access
  namespace: on-envoy
  uid: 21421634-cd95-4184-b64a-2521b0cb95e1
spec:
  access: {}
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access: {}
    path: /api
  subdomain: empty
status:
  access: SignIn
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://empty.on-envoy.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  name: lan
  namespace: on-envoy
  uid: 0825cd38-aa64-467b-905c-f09c4a835567
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: lan
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://lan.on-envoy.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  name: nas
  namespace: on-envoy
  uid: ac36b474-12f7-4eb8-a7aa-4a6eb0e0933c
spec:
  access:
    signIn: true
  destination:
    caConfigMap: ca
    external: true
    host: nas.example.com
    port:
      name: https
      number: 443
    serverName: nas.lan
    tls: Verify
  domain: rare
  paths:
  - destination:
      caConfigMap: ca
      external: true
      host: nas.example.com
      port:
        name: https
        number: 443
      serverName: nas.lan
      tls: Verify
    path: /files
    stripPrefix: true
  subdomain: nas
  timeout: 10m
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://nas.rare.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  name: photos
  namespace: on-envoy
  uid: ac06ea04-f8e6-4bc7-a59b-e020e892429d
spec:
  aliases:
  - pics
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access:
      signIn: false
    path: /api
  subdomain: photos
status:
  access: SignIn(partly)
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.on-envoy.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  name: shop
  namespace: on-envoy
  uid: 8ab93881-195f-4e1a-bf58-2e9313710fa0
spec:
  access:
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  requestHeaders:
    X-Scheme: https
  responseHeaders:
    Server: shop
  subdomain: shop
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://shop.on-envoy.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  name: shop-admin
  namespace: on-envoy
  uid: e10dc3a7-c6c4-469e-8668-540c53fe3f84
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  path: /admin
  stripPrefix: true
  subdomain: shop
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://shop.on-envoy.test/admin
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  name: www
  namespace: on-envoy
  uid: 5c1fa326-0cda-4f35-8d3e-a53a9f25875f
spec:
  access:
    signIn: false
  domain: home
  redirect:
    permanent: true
    to: https://example.com
  subdomain: www
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://www.on-envoy.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:55Z"
  generation: 1
  name: blog
  namespace: on-istio-class
  uid: d99f5ad3-eed0-43f2-b89a-db01b3912e32
spec:
  access:
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access:
      allowFrom:
      - 127.0.0.2
      - 192.168.0.0/16
      signIn: true
    path: /admin
  subdomain: blog
status:
  access: SignIn(partly),AllowList(partly)
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://blog.on-istio-class.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:02Z"
  generation: 1
  name: closed
  namespace: on-istio-class
  uid: 66256c90-d259-428e-9fb4-5a1f61ff5234
spec:
  destination:
    host: gone
  domain: home
  subdomain: closed
status:
  access: Closed
  conditions:
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:43:04Z"
    message: 'Service on-istio-class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: Access
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:43:04Z"
    message: 'Service on-istio-class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:43:04Z"
    message: 'Service on-istio-class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    status: "False"
    type: Ready
  observedGeneration: 1
  url: https://closed.on-istio-class.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:59Z"
  generation: 1
  name: empty-access
  namespace: on-istio-class
  uid: 95ab9dc6-69d0-4174-88ef-c22c0a4f099b
spec:
  access: {}
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access: {}
    path: /api
  subdomain: empty
status:
  access: SignIn
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:43:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://empty.on-istio-class.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:53Z"
  generation: 1
  name: lan
  namespace: on-istio-class
  uid: 2eea4b7d-2227-4d41-8f23-9c907fe0715f
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: lan
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:55Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:55Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:55Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://lan.on-istio-class.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 1
  name: photos
  namespace: on-istio-class
  uid: f96ac7fe-2d05-4e3e-b7fb-2bba6b4a853c
spec:
  aliases:
  - pics
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access:
      signIn: false
    path: /api
  subdomain: photos
status:
  access: SignIn(partly)
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.on-istio-class.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:57Z"
  generation: 1
  name: shop
  namespace: on-istio-class
  uid: 81ca7435-8838-4bfc-b882-3b461518a44f
spec:
  access:
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  requestHeaders:
    X-Scheme: https
  responseHeaders:
    Server: shop
  subdomain: shop
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://shop.on-istio-class.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:57Z"
  generation: 1
  name: shop-admin
  namespace: on-istio-class
  uid: 9f88181b-2ad5-4073-b204-4381ceac9297
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  path: /admin
  stripPrefix: true
  subdomain: shop
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:59Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:59Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:59Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://shop.on-istio-class.test/admin
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:59Z"
  generation: 1
  name: www
  namespace: on-istio-class
  uid: d676e4e1-6afd-4d35-8a85-4cbf62d70b07
spec:
  access:
    signIn: false
  domain: home
  redirect:
    permanent: true
    to: https://example.com
  subdomain: www
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:59Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:59Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://www.on-istio-class.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:28Z"
  generation: 1
  name: leaks-by-address
  namespace: on-istio-hidden
  uid: 7a9cc37e-94b2-47a3-a3a3-eaa8d4d802ff
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: lan
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:43:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://lan.on-istio-hidden.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:30Z"
  generation: 1
  name: leaks-by-sign-in
  namespace: on-istio-hidden
  uid: e34aba63-002c-4f63-aa9f-9d2e379a8a09
spec:
  access:
    signIn: true
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: photos
status:
  access: SignIn
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:32Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:32Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:43:32Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.on-istio-hidden.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  name: open
  namespace: on-istio-hidden
  uid: 2cf594f3-c314-403a-9b2f-274c03d50294
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: open
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:28Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:43:28Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://open.on-istio-hidden.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:10Z"
  generation: 1
  name: blog
  namespace: on-istio-kinds
  uid: 536638ef-7c97-496f-8422-8290997c0f3f
spec:
  access:
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access:
      allowFrom:
      - 127.0.0.2
      - 192.168.0.0/16
      signIn: true
    path: /admin
  subdomain: blog
status:
  access: SignIn(partly),AllowList(partly)
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:43:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:43:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://blog.on-istio-kinds.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:17Z"
  generation: 1
  name: closed
  namespace: on-istio-kinds
  uid: 304fbe32-b173-447d-8f4c-76c205474c10
spec:
  destination:
    host: gone
  domain: home
  subdomain: closed
status:
  access: Closed
  conditions:
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:43:19Z"
    message: 'Service on-istio-kinds/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: Access
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:43:19Z"
    message: 'Service on-istio-kinds/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:43:19Z"
    message: 'Service on-istio-kinds/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:43:19Z"
    message: 'Service on-istio-kinds/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    status: "False"
    type: Ready
  observedGeneration: 1
  url: https://closed.on-istio-kinds.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:14Z"
  generation: 1
  name: empty-access
  namespace: on-istio-kinds
  uid: 1edcadfc-81f5-4a26-8e60-6ffdab765f36
spec:
  access: {}
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access: {}
    path: /api
  subdomain: empty
status:
  access: SignIn
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:43:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:43:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://empty.on-istio-kinds.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:08Z"
  generation: 1
  name: lan
  namespace: on-istio-kinds
  uid: bad943e6-04fb-47f9-856a-ff0055326972
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: lan
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:43:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:43:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://lan.on-istio-kinds.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:06Z"
  generation: 1
  name: photos
  namespace: on-istio-kinds
  uid: a299a816-db35-4cc9-b7b8-61946e05b807
spec:
  aliases:
  - pics
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access:
      signIn: false
    path: /api
  subdomain: photos
status:
  access: SignIn(partly)
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:08Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:08Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:43:08Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:43:08Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.on-istio-kinds.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:12Z"
  generation: 1
  name: shop
  namespace: on-istio-kinds
  uid: a53a3415-c976-4b8a-a593-8f34e282e09f
spec:
  access:
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  requestHeaders:
    X-Scheme: https
  responseHeaders:
    Server: shop
  subdomain: shop
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:43:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:43:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://shop.on-istio-kinds.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:12Z"
  generation: 1
  name: shop-admin
  namespace: on-istio-kinds
  uid: 8fe1a306-f60d-4d35-a45b-595d8dbdd851
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  path: /admin
  stripPrefix: true
  subdomain: shop
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:43:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:43:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://shop.on-istio-kinds.test/admin
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:14Z"
  generation: 1
  name: www
  namespace: on-istio-kinds
  uid: 947a70d3-c70e-49cc-b3c2-a4daf4fb214d
spec:
  access:
    signIn: false
  domain: home
  redirect:
    permanent: true
    to: https://example.com
  subdomain: www
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:43:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:43:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://www.on-istio-kinds.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:36Z"
  generation: 1
  name: blog
  namespace: on-traefik
  uid: 4159e4a0-041d-413c-831a-3eda9a8ca4c8
spec:
  access:
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access:
      allowFrom:
      - 127.0.0.2
      - 192.168.0.0/16
      signIn: true
    path: /admin
  subdomain: blog
status:
  access: SignIn(partly),AllowList(partly)
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:36Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://blog.on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:42Z"
  generation: 1
  name: closed
  namespace: on-traefik
  uid: 6d5bb41f-9efd-4888-8cee-0fce64b0f38d
spec:
  destination:
    host: gone
  domain: home
  subdomain: closed
status:
  access: Closed
  conditions:
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:46Z"
    message: 'Service on-traefik/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: Access
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:46Z"
    message: 'Service on-traefik/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:46Z"
    message: 'Service on-traefik/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    status: "False"
    type: Ready
  observedGeneration: 1
  url: https://closed.on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  name: empty-access
  namespace: on-traefik
  uid: 0ea9d3da-f144-4690-9781-eb4c40491a24
spec:
  access: {}
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access: {}
    path: /api
  subdomain: empty
status:
  access: SignIn
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:42Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:42Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://empty.on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  name: files
  namespace: on-traefik
  uid: 1e55eccd-fda9-4dde-960e-9a0b4b4b3142
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
  destination:
    host: app
    port:
      number: 80
  domain: open
  subdomain: files
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://files.open-on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  name: files-share
  namespace: on-traefik
  uid: 47231017-ea7c-46dd-9dd0-43c84f501467
spec:
  destination:
    host: app
    port:
      number: 80
  domain: open
  path: /share
  subdomain: files
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://files.open-on-traefik.test/share
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:33Z"
  generation: 1
  name: lan
  namespace: on-traefik
  uid: 07ae4f08-b71c-4c25-9ce8-1771a137a04f
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: lan
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:33Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:36Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:36Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://lan.on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  name: photos
  namespace: on-traefik
  uid: 0897067d-0379-48a4-b123-03582afe3635
spec:
  aliases:
  - pics
  destination:
    host: app
    port:
      number: 80
  domain: home
  paths:
  - access:
      signIn: false
    path: /api
  subdomain: photos
status:
  access: SignIn(partly)
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:33Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:33Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  name: shop
  namespace: on-traefik
  uid: f33cafef-c1e1-4d8f-a4d5-a95679ed8253
spec:
  access:
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  requestHeaders:
    X-Scheme: https
  responseHeaders:
    Server: shop
  subdomain: shop
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://shop.on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  name: shop-admin
  namespace: on-traefik
  uid: 759e02a5-1f70-497e-947d-32a7d0cd0f53
spec:
  access:
    allowFrom:
    - 127.0.0.2
    - 192.168.0.0/16
    signIn: false
  destination:
    host: app
    port:
      number: 80
  domain: home
  path: /admin
  stripPrefix: true
  subdomain: shop
status:
  access: AllowList
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://shop.on-traefik.test/admin
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  name: wiki
  namespace: on-traefik
  uid: 2db8aabd-5162-4ae2-809a-cc4361798e52
spec:
  destination:
    host: app
    port:
      number: 80
  domain: office
  middlewares:
  - office
  subdomain: wiki
status:
  access: AllowList,Middlewares
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:21Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://wiki.office-on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  name: www
  namespace: on-traefik
  uid: 9af6211e-eb32-4083-8e21-bf73db6b5e2c
spec:
  access:
    signIn: false
  domain: home
  redirect:
    permanent: true
    to: https://example.com
  subdomain: www
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://www.on-traefik.test
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: after-no-service
  namespace: ref
  uid: 0d5bc1da-49f1-4fe7-ad47-b0e3617d3c74
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'DomainService ref/no-service holds https://no-service.ref.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'DomainService ref/no-service holds https://no-service.ref.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: after-orphan
  namespace: ref
  uid: 25a8e76b-2c67-46d1-943b-e10949950861
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: orphan
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'The route ref/orphan, which its DomainService left behind, holds https://orphan.ref.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'The route ref/orphan, which its DomainService left behind, holds https://orphan.ref.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: apex
  namespace: ref
  uid: 215fd912-eea5-4968-8ba8-8e4f60f5eed0
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://ref.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:28Z"
  generation: 2
  name: elder
  namespace: ref
  uid: b740a1fc-1d9e-4b7d-b5d4-97a09b1957b3
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: photos
status:
  conditions:
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'DomainService ref/photos holds https://photos.ref.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.subdomain
    fix: delete it, or choose another subdomain or path
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'DomainService ref/photos holds https://photos.ref.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: nas
  namespace: ref
  uid: 51399937-5c27-47e6-9561-0b2fdae0c957
spec:
  destination:
    external: true
    host: 192.0.2.10
    port:
      number: 5000
  domain: home
  subdomain: nas
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://nas.ref.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 2
  name: no-domain
  namespace: ref
  uid: e2a5832b-54cc-40cc-9dca-1612cfb15335
spec:
  destination:
    host: app
    port:
      number: 80
  domain: misspelt
  subdomain: no-domain
status:
  conditions:
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'Domain ref/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'Domain ref/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    status: "False"
    type: Ready
  observedGeneration: 2
  url: https://no-domain.ref.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: no-service
  namespace: ref
  uid: bbcee1e8-b7de-4673-8f4a-93025cb87345
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'Service ref/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T12:42:29Z"
    message: 'Service ref/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    status: "False"
    type: Ready
  observedGeneration: 1
  url: https://no-service.ref.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: photos
  namespace: ref
  uid: 2d5aaa73-66fd-4927-89d9-05ed94d2465b
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.ref.example.com
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: photos-api
  namespace: ref
  uid: 5720be33-bcea-415f-8cba-81358c3e70b5
spec:
  destination:
    host: app
    port:
      name: http
  domain: home
  path: /api
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.ref.example.com/api
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  name: photos-api-v2
  namespace: ref
  uid: b97adb15-7492-4dba-bb32-70d276d95ba5
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  path: /api/v2
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:42:29Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  url: https://photos.ref.example.com/api/v2
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  name: under-elder
  namespace: ref
  uid: a897e3b0-5f83-4890-a229-8d0f21250a66
spec:
  destination:
    host: app
    port:
      number: 80
  domain: elder
  subdomain: free
status:
  conditions:
  - failed: true
    field: spec.domain
    fix: publish on that Domain, or give Domain ref/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:30Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, or give Domain ref/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.domain
    fix: publish on that Domain, or give Domain ref/elder another hostname
    lastTransitionTime: "2027-01-02T12:42:30Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, or give Domain ref/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T12:42:24Z"
  generation: 1
  labels:
    istio: ingressgateway
  name: gateway
  namespace: edge
  uid: 0df7898f-7961-43e8-b1d3-1df4abb8d13e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      istio: ingressgateway
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        istio: ingressgateway
    spec:
      containers:
      - image: proxy
        imagePullPolicy: Always
        name: proxy
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    gateway.networking.k8s.io/gateway-name: home
  name: home-istio
  namespace: on-istio-hidden
  uid: f4b0db08-b02e-44ca-934f-7bf66c9d0954
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      gateway.networking.k8s.io/gateway-name: home
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        gateway.networking.k8s.io/gateway-name: home
    spec:
      containers:
      - image: proxyv2
        imagePullPolicy: Always
        name: istio-proxy
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:26Z"
  name: app
  namespace: class
  uid: 9ce142a5-abff-4c7f-83e0-d6ba737db88f
spec:
  clusterIP: 10.96.249.130
  clusterIPs:
  - 10.96.249.130
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: app
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"ports":[{"name":"http","port":5000,"protocol":"TCP","targetPort":5000}]}}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  labels:
    homelab.internal/controlled: "true"
  name: nas-external-jltbppjpelxp
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 8faf620e-b715-4eb3-9698-9041829e7e2d
  uid: 64b7046f-b715-4963-904d-78e6782fae48
spec:
  clusterIP: 10.96.195.183
  clusterIPs:
  - 10.96.195.183
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 5000
    protocol: TCP
    targetPort: 5000
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:24Z"
  name: app
  namespace: istio
  uid: 4b9fbd2b-24e8-4cef-8077-69fb30d143a2
spec:
  clusterIP: 10.96.194.239
  clusterIPs:
  - 10.96.194.239
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: app
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:49Z"
  name: app
  namespace: on-envoy
  uid: c7e49d18-c73f-475d-9cba-4e5c23950be0
spec:
  clusterIP: 10.96.234.210
  clusterIPs:
  - 10.96.234.210
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: app
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:49Z"
  name: oauth2-proxy
  namespace: on-envoy
  uid: 3e1caf00-9fd9-49d7-89ce-d899d9f98522
spec:
  clusterIP: 10.96.134.155
  clusterIPs:
  - 10.96.134.155
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 4180
    protocol: TCP
    targetPort: 4180
  selector:
    app: oauth2-proxy
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:51Z"
  name: app
  namespace: on-istio-class
  uid: 3ba067d5-e11c-4580-9a93-c179e8ecc63a
spec:
  clusterIP: 10.96.169.33
  clusterIPs:
  - 10.96.169.33
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: app
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:51Z"
  name: oauth2-proxy
  namespace: on-istio-class
  uid: e97f5e63-1e7d-4995-9f76-6e09a5fe0fc8
spec:
  clusterIP: 10.96.90.39
  clusterIPs:
  - 10.96.90.39
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 4180
    protocol: TCP
    targetPort: 4180
  selector:
    app: oauth2-proxy
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  name: app
  namespace: on-istio-hidden
  uid: 8579ba55-acbb-4266-9bf9-467077456bc4
spec:
  clusterIP: 10.96.133.6
  clusterIPs:
  - 10.96.133.6
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: app
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  name: authelia
  namespace: on-istio-hidden
  uid: 93899dd6-74f1-408f-9e0d-ba776697e90d
spec:
  clusterIP: 10.96.39.105
  clusterIPs:
  - 10.96.39.105
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: authelia
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  labels:
    gateway.networking.k8s.io/gateway-name: home
  name: home-istio
  namespace: on-istio-hidden
  uid: 3657c770-2ee2-4f95-b68a-ff0e906b9a97
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.114.69
  clusterIPs:
  - 10.96.114.69
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: https
    nodePort: 32494
    port: 443
    protocol: TCP
    targetPort: 443
  selector:
    gateway.networking.k8s.io/gateway-name: home
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:43:06Z"
  name: app
  namespace: on-istio-kinds
  uid: 4d8b9dd6-8a20-4c10-938f-df06dfdb0f2b
spec:
  clusterIP: 10.96.132.58
  clusterIPs:
  - 10.96.132.58
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: app
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:43:06Z"
  name: oauth2-proxy
  namespace: on-istio-kinds
  uid: 2b27767d-026b-4cc1-aaf7-84058f0e9b36
spec:
  clusterIP: 10.96.9.138
  clusterIPs:
  - 10.96.9.138
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 4180
    protocol: TCP
    targetPort: 4180
  selector:
    app: oauth2-proxy
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  name: app
  namespace: on-traefik
  uid: 8b1be6d4-4e2b-441c-b111-821310d3b981
spec:
  clusterIP: 10.96.59.229
  clusterIPs:
  - 10.96.59.229
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: app
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  name: oauth2-proxy
  namespace: on-traefik
  uid: 28696b88-b7a5-4a6e-a7c3-d88d7ed067ed
spec:
  clusterIP: 10.96.251.231
  clusterIPs:
  - 10.96.251.231
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 4180
    protocol: TCP
    targetPort: 4180
  selector:
    app: oauth2-proxy
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T12:42:28Z"
  name: app
  namespace: ref
  uid: ebb984f4-c930-49f5-915b-5cf587950441
spec:
  clusterIP: 10.96.51.43
  clusterIPs:
  - 10.96.51.43
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: app
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"ports":[{"name":"http","port":5000,"protocol":"TCP","targetPort":5000}]}}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  labels:
    homelab.internal/controlled: "true"
  name: nas-external-plyz2kbxrhou
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 51399937-5c27-47e6-9561-0b2fdae0c957
  uid: 257604a3-7bb5-40b6-9040-7788f4b632d1
spec:
  clusterIP: 10.96.18.73
  clusterIPs:
  - 10.96.18.73
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 5000
    protocol: TCP
    targetPort: 5000
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 192.0.2.10
  conditions:
    ready: true
kind: EndpointSlice
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"labels":{"endpointslice.kubernetes.io/managed-by":"homelab-operator","kubernetes.io/service-name":"nas-external-jltbppjpelxp"}},"addressType":"IPv4","endpoints":[{"addresses":["192.0.2.10"],"conditions":{"ready":true}}],"ports":[{"name":"http","port":5000,"protocol":"TCP"}]}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    endpointslice.kubernetes.io/managed-by: homelab-operator
    homelab.internal/controlled: "true"
    kubernetes.io/service-name: nas-external-jltbppjpelxp
  name: nas-external-jltbppjpelxp-ipv4
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 8faf620e-b715-4eb3-9698-9041829e7e2d
  uid: 10fd810c-0c05-4a2d-b442-0874fd4c719f
ports:
- name: http
  port: 5000
  protocol: TCP
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 192.0.2.10
  conditions:
    ready: true
kind: EndpointSlice
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"labels":{"endpointslice.kubernetes.io/managed-by":"homelab-operator","kubernetes.io/service-name":"nas-external-plyz2kbxrhou"}},"addressType":"IPv4","endpoints":[{"addresses":["192.0.2.10"],"conditions":{"ready":true}}],"ports":[{"name":"http","port":5000,"protocol":"TCP"}]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    endpointslice.kubernetes.io/managed-by: homelab-operator
    homelab.internal/controlled: "true"
    kubernetes.io/service-name: nas-external-plyz2kbxrhou
  name: nas-external-plyz2kbxrhou-ipv4
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 51399937-5c27-47e6-9561-0b2fdae0c957
  uid: 544dfade-5bdf-4287-b468-8c14025c8a42
ports:
- name: http
  port: 5000
  protocol: TCP
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["class-elder.example.com","*.class-elder.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"elder-tls-iq6drdzbbwcu"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: elder-tls-iq6drdzbbwcu
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: elder
    uid: 293490ce-ede5-4b74-b48e-2f7d7f36d361
  uid: da1fd9c6-6810-41ec-97ed-f5e864cfffa5
spec:
  dnsNames:
  - class-elder.example.com
  - '*.class-elder.example.com'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: elder-tls-iq6drdzbbwcu
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:26Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:42:26Z"
  renewalTime: "2027-03-03T12:42:26Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["class.example.com","*.class.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-mnwill3ev6f4"}}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-mnwill3ev6f4
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: d46827c6-aac7-41f5-a209-c5e5e98699ae
  uid: fd9ca599-59b9-400d-ae66-6a5ce8609afd
spec:
  dnsNames:
  - class.example.com
  - '*.class.example.com'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: home-tls-mnwill3ev6f4
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:42:27Z"
  renewalTime: "2027-03-03T12:42:27Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["istio-elder.example.com","*.istio-elder.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"elder-tls-h5pinzd34n45"}}'
    homelab.internal/owner: Domain/istio/elder
  creationTimestamp: "2027-01-02T12:42:24Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: elder-tls-h5pinzd34n45
  namespace: edge
  uid: 44114c88-d5a6-4ad2-88e5-775d2ab9e05f
spec:
  dnsNames:
  - istio-elder.example.com
  - '*.istio-elder.example.com'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: elder-tls-h5pinzd34n45
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:24Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:42:24Z"
  renewalTime: "2027-03-03T12:42:24Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-istio-kinds.test","*.on-istio-kinds.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-oc77k3gkg2n5"}}'
    homelab.internal/owner: Domain/on-istio-kinds/home
  creationTimestamp: "2027-01-02T12:43:06Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-oc77k3gkg2n5
  namespace: edge
  uid: d12c76a8-3ee2-40c7-85ac-7d64b012be8d
spec:
  dnsNames:
  - on-istio-kinds.test
  - '*.on-istio-kinds.test'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: home-tls-oc77k3gkg2n5
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:06Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:43:06Z"
  renewalTime: "2027-03-03T12:43:06Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["istio.example.com","*.istio.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-zpmx5u4ndy2b"}}'
    homelab.internal/owner: Domain/istio/home
  creationTimestamp: "2027-01-02T12:42:25Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-zpmx5u4ndy2b
  namespace: edge
  uid: 779d1d0a-fd7a-4016-b9dc-5494e4aee93d
spec:
  dnsNames:
  - istio.example.com
  - '*.istio.example.com'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: home-tls-zpmx5u4ndy2b
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:25Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:42:25Z"
  renewalTime: "2027-03-03T12:42:25Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["issuer.example.com","*.issuer.example.com"],"issuerRef":{"kind":"Issuer","name":"ca"},"secretName":"own-issuer-tls-ec5vzhzw7gdj"}}'
    homelab.internal/owner: Domain/istio/own-issuer
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: own-issuer-tls-ec5vzhzw7gdj
  namespace: edge
  uid: 569609ec-c3b6-4b91-9815-8cb3d53924a2
spec:
  dnsNames:
  - issuer.example.com
  - '*.issuer.example.com'
  issuerRef:
    kind: Issuer
    name: ca
  secretName: own-issuer-tls-ec5vzhzw7gdj
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:42:30Z"
  renewalTime: "2027-03-03T12:42:30Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-envoy.test","*.on-envoy.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-suco3bqplzef"}}'
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-suco3bqplzef
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: 6a6fd103-565e-4c9c-9c74-c4f05668a73d
  uid: 6376029b-48fc-403a-b87f-3d7dd082285c
spec:
  dnsNames:
  - on-envoy.test
  - '*.on-envoy.test'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: home-tls-suco3bqplzef
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:42:49Z"
  renewalTime: "2027-03-03T12:42:49Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["rare.example.com","*.rare.example.com"],"issuerRef":{"group":"certmanager.step.sm","kind":"StepIssuer","name":"step"},"secretName":"rare-tls-23us7diekq7h"}}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: rare-tls-23us7diekq7h
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: rare
    uid: 1e535b86-ada2-46a4-b687-e0d8babc15f6
  uid: 362d5b4c-9b59-4cd7-bbc3-634819e8d46c
spec:
  dnsNames:
  - rare.example.com
  - '*.rare.example.com'
  issuerRef:
    group: certmanager.step.sm
    kind: StepIssuer
    name: step
  secretName: rare-tls-23us7diekq7h
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:43:27Z"
  renewalTime: "2027-03-03T12:43:27Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-istio-class.test","*.on-istio-class.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-elv5b6tw372n"}}'
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-elv5b6tw372n
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: e42ac9d5-db47-4c5a-9966-aa575fb4b4b0
  uid: 56cf666c-0052-4c7d-bbf5-cf312fc50142
spec:
  dnsNames:
  - on-istio-class.test
  - '*.on-istio-class.test'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: home-tls-elv5b6tw372n
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:51Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:42:51Z"
  renewalTime: "2027-03-03T12:42:51Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-istio-hidden.test","*.on-istio-hidden.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-u77jjk35vcg3"}}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-u77jjk35vcg3
  namespace: on-istio-hidden
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: 00218a3e-f236-43b9-bde8-f60bc3168545
  uid: e4a6d36f-b72f-4e0d-9715-1ebb51f241aa
spec:
  dnsNames:
  - on-istio-hidden.test
  - '*.on-istio-hidden.test'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: home-tls-u77jjk35vcg3
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:43:27Z"
  renewalTime: "2027-03-03T12:43:27Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-traefik.test","*.on-traefik.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-7r4bw426yz4u"}}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-7r4bw426yz4u
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: ba10f7fb-f708-442f-bfde-631aded378be
  uid: 4486fcfa-9e4b-4676-ab94-4000e93eb282
spec:
  dnsNames:
  - on-traefik.test
  - '*.on-traefik.test'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: home-tls-7r4bw426yz4u
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:42:30Z"
  renewalTime: "2027-03-03T12:42:30Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["office-on-traefik.test","*.office-on-traefik.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"office-tls-qudir4vfvqkv"}}'
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: office-tls-qudir4vfvqkv
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: office
    uid: 93ee67ed-f671-4c30-9434-25d809500349
  uid: 9127e140-9c62-449c-aee0-1e03ed3e43fc
spec:
  dnsNames:
  - office-on-traefik.test
  - '*.office-on-traefik.test'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: office-tls-qudir4vfvqkv
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:21Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:43:21Z"
  renewalTime: "2027-03-03T12:43:21Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["open-on-traefik.test","*.open-on-traefik.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"open-tls-suo4bnzmycbn"}}'
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: open-tls-suo4bnzmycbn
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: open
    uid: 8789166a-95ed-4478-bb69-3114240e75f4
  uid: 31e827fb-fbeb-47d8-848c-494054fc4d57
spec:
  dnsNames:
  - open-on-traefik.test
  - '*.open-on-traefik.test'
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
  secretName: open-tls-suo4bnzmycbn
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:43:24Z"
  renewalTime: "2027-03-03T12:43:24Z"
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  annotations:
    example.com/team: home
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/team":"home","homelab.internal/serves":"{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"secret\":\"home-tls-zpmx5u4ndy2b\",\"podLabels\":\"istio=ingressgateway\",\"secretNamespace\":\"edge\"}"}},"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["istio.example.com","*.istio.example.com"],"port":{"name":"http","number":80,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["guests/istio.example.com","guests/*.istio.example.com","istio/istio.example.com","istio/*.istio.example.com"],"port":{"name":"https","number":443,"protocol":"HTTPS"},"tls":{"credentialName":"home-tls-zpmx5u4ndy2b","mode":"SIMPLE"}}]}}'
    homelab.internal/serves: '{"domain":"istio/home","hostname":"istio.example.com","secret":"home-tls-zpmx5u4ndy2b","podLabels":"istio=ingressgateway","secretNamespace":"edge"}'
  creationTimestamp: "2027-01-02T12:42:25Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: d8c08aac-76b8-46a3-8ebf-f429241dc1d2
  uid: 2da0eed6-cd95-430d-944c-6b54a74c9bdd
spec:
  selector:
    istio: ingressgateway
  servers:
  - hosts:
    - istio.example.com
    - '*.istio.example.com'
    port:
      name: http
      number: 80
      protocol: HTTP
    tls:
      httpsRedirect: true
  - hosts:
    - guests/istio.example.com
    - guests/*.istio.example.com
    - istio/istio.example.com
    - istio/*.istio.example.com
    port:
      name: https
      number: 443
      protocol: HTTPS
    tls:
      credentialName: home-tls-zpmx5u4ndy2b
      mode: SIMPLE
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"istio/own-issuer\",\"hostname\":\"issuer.example.com\",\"secret\":\"own-issuer-tls-ec5vzhzw7gdj\",\"podLabels\":\"istio=ingressgateway\",\"secretNamespace\":\"edge\"}"}},"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["issuer.example.com","*.issuer.example.com"],"port":{"name":"http","number":80,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["issuer.example.com","*.issuer.example.com"],"port":{"name":"https","number":443,"protocol":"HTTPS"},"tls":{"credentialName":"own-issuer-tls-ec5vzhzw7gdj","mode":"SIMPLE"}}]}}'
    homelab.internal/serves: '{"domain":"istio/own-issuer","hostname":"issuer.example.com","secret":"own-issuer-tls-ec5vzhzw7gdj","podLabels":"istio=ingressgateway","secretNamespace":"edge"}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: own-issuer
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: own-issuer
    uid: 14be54e3-ced0-4bfa-9aa5-c34f0ba98bab
  uid: 9ffc6b7a-9e85-4c9d-8fc9-9ca485836428
spec:
  selector:
    istio: ingressgateway
  servers:
  - hosts:
    - issuer.example.com
    - '*.issuer.example.com'
    port:
      name: http
      number: 80
      protocol: HTTP
    tls:
      httpsRedirect: true
  - hosts:
    - issuer.example.com
    - '*.issuer.example.com'
    port:
      name: https
      number: 443
      protocol: HTTPS
    tls:
      credentialName: own-issuer-tls-ec5vzhzw7gdj
      mode: SIMPLE
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"istio/own-secret\",\"hostname\":\"own.example.com\",\"secret\":\"own\",\"choice\":{\"selector\":\"istio=ingressgateway\"},\"podLabels\":\"istio=ingressgateway\",\"secretNamespace\":\"edge\"}"}},"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["own.example.com","*.own.example.com"],"port":{"name":"http","number":8080,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["own.example.com","*.own.example.com"],"port":{"name":"https","number":8443,"protocol":"HTTPS"},"tls":{"credentialName":"own","mode":"SIMPLE"}}]}}'
    homelab.internal/serves: '{"domain":"istio/own-secret","hostname":"own.example.com","secret":"own","choice":{"selector":"istio=ingressgateway"},"podLabels":"istio=ingressgateway","secretNamespace":"edge"}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: own-secret
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: own-secret
    uid: 0eb9df6b-c1b0-44d4-a33f-b70b03f29f85
  uid: ad9c5c99-7061-4379-83be-7a3df72dc803
spec:
  selector:
    istio: ingressgateway
  servers:
  - hosts:
    - own.example.com
    - '*.own.example.com'
    port:
      name: http
      number: 8080
      protocol: HTTP
    tls:
      httpsRedirect: true
  - hosts:
    - own.example.com
    - '*.own.example.com'
    port:
      name: https
      number: 8443
      protocol: HTTPS
    tls:
      credentialName: own
      mode: SIMPLE
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"secret\":\"home-tls-oc77k3gkg2n5\",\"choice\":{\"namespace\":\"edge\"},\"podLabels\":\"istio=ingressgateway\",\"secretNamespace\":\"edge\"}"}},"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["on-istio-kinds.test","*.on-istio-kinds.test"],"port":{"name":"http","number":80,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["on-istio-kinds.test","*.on-istio-kinds.test"],"port":{"name":"https","number":443,"protocol":"HTTPS"},"tls":{"credentialName":"home-tls-oc77k3gkg2n5","mode":"SIMPLE"}}]}}'
    homelab.internal/serves: '{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","secret":"home-tls-oc77k3gkg2n5","choice":{"namespace":"edge"},"podLabels":"istio=ingressgateway","secretNamespace":"edge"}'
  creationTimestamp: "2027-01-02T12:43:06Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: 28a29f4e-d1c5-40fb-a717-6730d7e2daf6
  uid: 5b633eef-90b5-4c2e-9bcc-07ed2f2b2002
spec:
  selector:
    istio: ingressgateway
  servers:
  - hosts:
    - on-istio-kinds.test
    - '*.on-istio-kinds.test'
    port:
      name: http
      number: 80
      protocol: HTTP
    tls:
      httpsRedirect: true
  - hosts:
    - on-istio-kinds.test
    - '*.on-istio-kinds.test'
    port:
      name: https
      number: 443
      protocol: HTTPS
    tls:
      credentialName: home-tls-oc77k3gkg2n5
      mode: SIMPLE
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"guests/istio\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"guest.istio.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["guest.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.guests.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"guests/istio","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["guest.istio.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: istio
  namespace: guests
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: istio
    uid: 00dc6b7d-994a-4a2f-9e4e-be9c5738fe6e
  uid: 6ad6154e-c5b8-4749-b697-5c2bc492f8ce
spec:
  gateways:
  - istio/home
  hosts:
  - guest.istio.example.com
  http:
  - match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.guests.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"guests/istio-metrics\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"photos.istio.example.com\"],\"paths\":[\"/metrics\"],\"above\":[\"istio\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["photos.istio.example.com"],"http":[{"match":[{"uri":{"exact":"/metrics"}},{"uri":{"prefix":"/metrics/"}}],"route":[{"destination":{"host":"app.guests.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"guests/istio-metrics","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["photos.istio.example.com"],"paths":["/metrics"],"above":["istio"]}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: istio-metrics
  namespace: guests
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: istio-metrics
    uid: f5cf099d-b2d0-4a00-9926-1ae9aa4e9a9e
  uid: 855a4e47-c0a6-402d-949a-6eabd10d61c9
spec:
  gateways:
  - istio/home
  hosts:
  - photos.istio.example.com
  http:
  - match:
    - uri:
        exact: /metrics
    - uri:
        prefix: /metrics/
    route:
    - destination:
        host: app.guests.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/apex\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"istio.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/apex","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["istio.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: apex
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: apex
    uid: 2f44bb8b-df74-40eb-aaaa-a2a0e1cf6461
  uid: 227df0d1-1957-47e4-9ff3-32c3cc262b60
spec:
  gateways:
  - istio/home
  hosts:
  - istio.example.com
  http:
  - match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.istio.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/https\",\"domain\":\"istio/own-secret\",\"gateways\":[{\"domain\":\"istio/own-secret\",\"hostname\":\"own.example.com\",\"selector\":\"istio=ingressgateway\"}],\"hosts\":[\"www.own.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["istio/own-secret"],"hosts":["www.own.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"secure.istio.svc.cluster.local","port":{"number":443}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/https","domain":"istio/own-secret","gateways":[{"domain":"istio/own-secret","hostname":"own.example.com","selector":"istio=ingressgateway"}],"hosts":["www.own.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: https
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: https
    uid: a8d08944-a926-4440-bb1b-a5b4f3a6b0f5
  uid: 819007bc-6d97-40ed-8d82-b54e61b3faec
spec:
  gateways:
  - istio/own-secret
  hosts:
  - www.own.example.com
  http:
  - match:
    - uri:
        prefix: /
    route:
    - destination:
        host: secure.istio.svc.cluster.local
        port:
          number: 443
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/nas\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"nas.istio.example.com\"],\"paths\":[\"/\"],\"external\":true}"}},"spec":{"gateways":["istio/home"],"hosts":["nas.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"nas-external-y7eexyt6pipo.external.homelab.internal","port":{"number":5000}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/nas","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["nas.istio.example.com"],"paths":["/"],"external":true}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: nas
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 9c7ff653-caaf-498a-b633-b9283e4144bc
  uid: cccd056a-6547-4269-93be-c25dd0e33ea5
spec:
  gateways:
  - istio/home
  hosts:
  - nas.istio.example.com
  http:
  - match:
    - uri:
        prefix: /
    route:
    - destination:
        host: nas-external-y7eexyt6pipo.external.homelab.internal
        port:
          number: 5000
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/no-domain\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"no-domain.istio.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["no-domain.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/no-domain","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["no-domain.istio.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: no-domain
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: no-domain
    uid: 4f913473-9f50-4c4a-87ab-3b5c593f2d4a
  uid: d6eaf782-1b1b-449e-88d1-94ae072ec5b1
spec:
  gateways:
  - istio/home
  hosts:
  - no-domain.istio.example.com
  http:
  - match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.istio.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/no-service\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"no-service.istio.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["no-service.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"gone.istio.svc.cluster.local","port":{"number":81}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/no-service","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["no-service.istio.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: no-service
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: no-service
    uid: 50a3561c-8bf2-4748-8404-567a27b21258
  uid: 139bbf07-e2e2-4964-b3b0-154676c6a439
spec:
  gateways:
  - istio/home
  hosts:
  - no-service.istio.example.com
  http:
  - match:
    - uri:
        prefix: /
    route:
    - destination:
        host: gone.istio.svc.cluster.local
        port:
          number: 81
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/orphan\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"orphan.istio.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["orphan.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/orphan","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["orphan.istio.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: istio
  uid: 55b4ba6d-dad6-49d3-8d39-afc6c02c9b43
spec:
  gateways:
  - istio/home
  hosts:
  - orphan.istio.example.com
  http:
  - match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.istio.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    example.com/icon: camera
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/icon":"camera","homelab.internal/serves":"{\"site\":\"istio/photos\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"photos.istio.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["photos.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/photos","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["photos.istio.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: 3e1dfdf8-d1ca-46a7-8f91-11cf95d877da
  uid: 9d7ae04e-efb6-41b7-9c97-18c512418d45
spec:
  gateways:
  - istio/home
  hosts:
  - photos.istio.example.com
  http:
  - match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.istio.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/photos-api\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"photos.istio.example.com\"],\"paths\":[\"/api\"],\"nested\":{\"photos.istio.example.com\":[\"/api/v2\"]}}"}},"spec":{"gateways":["istio/home"],"hosts":["photos.istio.example.com"],"http":[{"match":[{"uri":{"exact":"/api"}},{"uri":{"regex":"/api/(?:[^v].*)?"}},{"uri":{"regex":"/api/v(?:[^2].*)?"}},{"uri":{"regex":"/api/v2[^\\x2f].*"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/photos-api","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["photos.istio.example.com"],"paths":["/api"],"nested":{"photos.istio.example.com":["/api/v2"]}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: photos-api
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos-api
    uid: 67d5687a-c8c3-455a-b4fa-236738766366
  uid: 4d6d0584-4f09-4da6-86ba-01da5e0a9792
spec:
  gateways:
  - istio/home
  hosts:
  - photos.istio.example.com
  http:
  - match:
    - uri:
        exact: /api
    - uri:
        regex: /api/(?:[^v].*)?
    - uri:
        regex: /api/v(?:[^2].*)?
    - uri:
        regex: /api/v2[^\x2f].*
    route:
    - destination:
        host: app.istio.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/photos-api-v2\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"photos.istio.example.com\"],\"paths\":[\"/api/v2\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["photos.istio.example.com"],"http":[{"match":[{"uri":{"exact":"/api/v2"}},{"uri":{"prefix":"/api/v2/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/photos-api-v2","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["photos.istio.example.com"],"paths":["/api/v2"]}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-api-v2
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos-api-v2
    uid: bedf3949-b60a-4fbe-8911-d03086490f10
  uid: 722d7d66-0451-4a2a-a900-7eb65d41f7af
spec:
  gateways:
  - istio/home
  hosts:
  - photos.istio.example.com
  http:
  - match:
    - uri:
        exact: /api/v2
    - uri:
        prefix: /api/v2/
    route:
    - destination:
        host: app.istio.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/blog\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"blog.on-istio-kinds.test\"],\"paths\":[\"/\",\"/admin\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"wlq7v4hhabmz\",\"enforcers\":[\"istio=ingressgateway
      in edge\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"edge/blog-guard-iuzgdggymx5c-zpbe3gqdt7tp\"},{\"kind\":\"AuthorizationPolicy\",\"name\":\"edge/blog-guard-iuzgdggymx5c-vlg2htkll43j\"}]}}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["blog.on-istio-kinds.test"],"http":[{"directResponse":{"status":503},"match":[{"uri":{"regex":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"uri":{"regex":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/admin(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}}]},{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"]},"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"exact":"/oauth2"}},{"uri":{"prefix":"/oauth2/"}}],"route":[{"destination":{"host":"oauth2-proxy.on-istio-kinds.svc.cluster.local","port":{"number":4180}}}]},{"directResponse":{"status":503},"match":[{"headers":{"x-auth-request-user":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request-user":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request-email":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request-email":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request-groups":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request-preferred-username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request_user":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request_user":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request_email":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request_email":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request_groups":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request_preferred_username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request_user":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request_user":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request-user":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request-user":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request_user":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request_user":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request-user":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request-user":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request_user":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request_user":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request-user":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request-user":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request_email":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request_email":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request-email":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request-email":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request_email":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request_email":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request-email":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request-email":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request_email":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request_email":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request-email":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request-email":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request_groups":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request-groups":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request_groups":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request-groups":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request_groups":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request-groups":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request-preferred_username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request_preferred-username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth-request_preferred_username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request-preferred-username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request-preferred_username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request_preferred-username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x-auth_request_preferred_username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x-auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request-preferred-username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request-preferred_username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request_preferred-username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth-request_preferred_username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request-preferred-username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request-preferred_username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/admin/"}},{"headers":{"x_auth_request_preferred-username":{"regex":".*"}},"uri":{"exact":"/admin"}},{"headers":{"x_auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/admin/"}}]},{"headers":{"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"exact":"/admin"}},{"uri":{"prefix":"/admin/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]},{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"]},"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/blog","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["blog.on-istio-kinds.test"],"paths":["/","/admin","/oauth2"],"guarded":true,"guard":{"digest":"wlq7v4hhabmz","enforcers":["istio=ingressgateway
      in edge"],"objects":[{"kind":"AuthorizationPolicy","name":"edge/blog-guard-iuzgdggymx5c-zpbe3gqdt7tp"},{"kind":"AuthorizationPolicy","name":"edge/blog-guard-iuzgdggymx5c-vlg2htkll43j"}]}}'
  creationTimestamp: "2027-01-02T12:43:10Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: blog
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: blog
    uid: 536638ef-7c97-496f-8422-8290997c0f3f
  uid: 746d7a78-b497-47cd-9d04-fd7898c4ebe2
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - blog.on-istio-kinds.test
  http:
  - directResponse:
      status: 503
    match:
    - uri:
        regex: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - uri:
        regex: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/admin(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        exact: /oauth2
    - uri:
        prefix: /oauth2/
    route:
    - destination:
        host: oauth2-proxy.on-istio-kinds.svc.cluster.local
        port:
          number: 4180
  - directResponse:
      status: 503
    match:
    - headers:
        x-auth-request-user:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request-user:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request-email:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request-email:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request-groups:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request-groups:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request-preferred-username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request_user:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request_user:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request_email:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request_email:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request_groups:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request_groups:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request_preferred_username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request_user:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request_user:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request-user:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request-user:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request_user:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request_user:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request-user:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request-user:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request_user:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request_user:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request-user:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request-user:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request_email:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request_email:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request-email:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request-email:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request_email:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request_email:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request-email:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request-email:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request_email:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request_email:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request-email:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request-email:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request_groups:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request_groups:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request-groups:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request-groups:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request_groups:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request_groups:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request-groups:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request-groups:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request_groups:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request_groups:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request-groups:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request-groups:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request-preferred_username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request_preferred-username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth-request_preferred_username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request-preferred-username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request-preferred_username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request_preferred-username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x-auth_request_preferred_username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x-auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request-preferred-username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request-preferred_username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request_preferred-username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth-request_preferred_username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request-preferred-username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request-preferred_username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /admin/
    - headers:
        x_auth_request_preferred-username:
          regex: .*
      uri:
        exact: /admin
    - headers:
        x_auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /admin/
  - headers:
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        exact: /admin
    - uri:
        prefix: /admin/
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/closed\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"closed.on-istio-kinds.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"closed\":true,\"enforcers\":[\"istio=ingressgateway
      in edge\"]}}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["closed.on-istio-kinds.test"],"http":[{"directResponse":{"status":503},"match":[{"uri":{"exact":"/oauth2"}},{"uri":{"prefix":"/oauth2/"}}]},{"directResponse":{"status":503},"match":[{"uri":{"prefix":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/closed","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["closed.on-istio-kinds.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"closed":true,"enforcers":["istio=ingressgateway
      in edge"]}}'
  creationTimestamp: "2027-01-02T12:43:17Z"
  generation: 3
  labels:
    homelab.internal/controlled: "true"
  name: closed
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: closed
    uid: 304fbe32-b173-447d-8f4c-76c205474c10
  uid: 223bbdf8-4faa-4622-8e23-b901e855f14b
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - closed.on-istio-kinds.test
  http:
  - directResponse:
      status: 503
    match:
    - uri:
        exact: /oauth2
    - uri:
        prefix: /oauth2/
  - directResponse:
      status: 503
    match:
    - uri:
        prefix: /
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/empty-access\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"empty.on-istio-kinds.test\"],\"paths\":[\"/\",\"/api\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"obrvifylstia\",\"enforcers\":[\"istio=ingressgateway
      in edge\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"edge/empty-access-guard-fgq7gvais3in-relm2rru5jde\"}]}}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["empty.on-istio-kinds.test"],"http":[{"directResponse":{"status":503},"match":[{"uri":{"regex":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"uri":{"regex":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*api($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/api(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}}]},{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"]},"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"exact":"/oauth2"}},{"uri":{"prefix":"/oauth2/"}}],"route":[{"destination":{"host":"oauth2-proxy.on-istio-kinds.svc.cluster.local","port":{"number":4180}}}]},{"directResponse":{"status":503},"match":[{"headers":{"x-auth-request-user":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request-user":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request-email":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request-email":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request-groups":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request-preferred-username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request_user":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request_user":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request_email":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request_email":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request_groups":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request_preferred_username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request_user":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request_user":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request-user":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request-user":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request_user":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request_user":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request-user":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request-user":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request_user":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request_user":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request-user":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request-user":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request_email":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request_email":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request-email":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request-email":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request_email":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request_email":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request-email":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request-email":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request_email":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request_email":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request-email":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request-email":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request_groups":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request-groups":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request_groups":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request-groups":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request_groups":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request-groups":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request-preferred_username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request_preferred-username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth-request_preferred_username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request-preferred-username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request-preferred_username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request_preferred-username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x-auth_request_preferred_username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x-auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request-preferred-username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request-preferred_username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request_preferred-username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth-request_preferred_username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request-preferred-username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request-preferred_username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/api/"}},{"headers":{"x_auth_request_preferred-username":{"regex":".*"}},"uri":{"exact":"/api"}},{"headers":{"x_auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/api/"}}]},{"headers":{"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"exact":"/api"}},{"uri":{"prefix":"/api/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]},{"directResponse":{"status":503},"match":[{"headers":{"x-auth-request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}}]},{"headers":{"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/empty-access","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["empty.on-istio-kinds.test"],"paths":["/","/api","/oauth2"],"guarded":true,"guard":{"digest":"obrvifylstia","enforcers":["istio=ingressgateway
      in edge"],"objects":[{"kind":"AuthorizationPolicy","name":"edge/empty-access-guard-fgq7gvais3in-relm2rru5jde"}]}}'
  creationTimestamp: "2027-01-02T12:43:14Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: empty-access
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: empty-access
    uid: 1edcadfc-81f5-4a26-8e60-6ffdab765f36
  uid: f7b007de-6c95-46c6-80bf-42780fe5dd64
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - empty.on-istio-kinds.test
  http:
  - directResponse:
      status: 503
    match:
    - uri:
        regex: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - uri:
        regex: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*api($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/api(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        exact: /oauth2
    - uri:
        prefix: /oauth2/
    route:
    - destination:
        host: oauth2-proxy.on-istio-kinds.svc.cluster.local
        port:
          number: 4180
  - directResponse:
      status: 503
    match:
    - headers:
        x-auth-request-user:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request-user:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request-email:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request-email:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request-groups:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request-groups:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request-preferred-username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request_user:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request_user:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request_email:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request_email:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request_groups:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request_groups:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request_preferred_username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request_user:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request_user:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request-user:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request-user:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request_user:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request_user:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request-user:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request-user:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request_user:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request_user:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request-user:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request-user:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request_email:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request_email:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request-email:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request-email:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request_email:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request_email:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request-email:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request-email:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request_email:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request_email:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request-email:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request-email:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request_groups:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request_groups:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request-groups:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request-groups:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request_groups:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request_groups:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request-groups:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request-groups:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request_groups:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request_groups:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request-groups:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request-groups:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request-preferred_username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request_preferred-username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth-request_preferred_username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request-preferred-username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request-preferred_username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request_preferred-username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x-auth_request_preferred_username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x-auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request-preferred-username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request-preferred_username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request_preferred-username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth-request_preferred_username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request-preferred-username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request-preferred_username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /api/
    - headers:
        x_auth_request_preferred-username:
          regex: .*
      uri:
        exact: /api
    - headers:
        x_auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /api/
  - headers:
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        exact: /api
    - uri:
        prefix: /api/
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
  - directResponse:
      status: 503
    match:
    - headers:
        x-auth-request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /
  - headers:
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/lan\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"lan.on-istio-kinds.test\"],\"paths\":[\"/\"],\"guarded\":true,\"guard\":{\"digest\":\"uew6bgu7thwf\",\"enforcers\":[\"istio=ingressgateway
      in edge\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"edge/lan-guard-fsoq5lhdsdlg-jom7reycsai4\"}]}}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["lan.on-istio-kinds.test"],"http":[{"directResponse":{"status":503},"match":[{"uri":{"regex":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}}]},{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"]},"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/lan","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["lan.on-istio-kinds.test"],"paths":["/"],"guarded":true,"guard":{"digest":"uew6bgu7thwf","enforcers":["istio=ingressgateway
      in edge"],"objects":[{"kind":"AuthorizationPolicy","name":"edge/lan-guard-fsoq5lhdsdlg-jom7reycsai4"}]}}'
  creationTimestamp: "2027-01-02T12:43:08Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: lan
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: lan
    uid: bad943e6-04fb-47f9-856a-ff0055326972
  uid: 8369a982-6054-41cf-84ad-f4d4d16e4cc5
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - lan.on-istio-kinds.test
  http:
  - directResponse:
      status: 503
    match:
    - uri:
        regex: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/orphan\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"orphan.on-istio-kinds.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"lcxlzciqeytp\",\"enforcers\":[\"istio=ingressgateway
      in edge\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"edge/orphan-guard-an7r5ckil56z-3l42xxicndwu\"}]}}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["orphan.on-istio-kinds.test"],"http":[{"directResponse":{"status":503},"match":[{"uri":{"regex":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}}]},{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"]},"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"exact":"/oauth2"}},{"uri":{"prefix":"/oauth2/"}}],"route":[{"destination":{"host":"oauth2-proxy.on-istio-kinds.svc.cluster.local","port":{"number":4180}}}]},{"directResponse":{"status":503},"match":[{"headers":{"x-auth-request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}}]},{"headers":{"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/orphan","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["orphan.on-istio-kinds.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"digest":"lcxlzciqeytp","enforcers":["istio=ingressgateway
      in edge"],"objects":[{"kind":"AuthorizationPolicy","name":"edge/orphan-guard-an7r5ckil56z-3l42xxicndwu"}]}}'
  creationTimestamp: "2027-01-02T12:43:19Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-istio-kinds
  uid: 528d9ca2-3517-49b0-a636-24d23a0d5d33
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - orphan.on-istio-kinds.test
  http:
  - directResponse:
      status: 503
    match:
    - uri:
        regex: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        exact: /oauth2
    - uri:
        prefix: /oauth2/
    route:
    - destination:
        host: oauth2-proxy.on-istio-kinds.svc.cluster.local
        port:
          number: 4180
  - directResponse:
      status: 503
    match:
    - headers:
        x-auth-request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /
  - headers:
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/photos\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"photos.on-istio-kinds.test\",\"pics.on-istio-kinds.test\"],\"paths\":[\"/\",\"/api\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"f2xiqtr5ptdz\",\"enforcers\":[\"istio=ingressgateway
      in edge\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"edge/photos-guard-tytendmjmuyc-me27romh7e2k\"}]}}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["photos.on-istio-kinds.test","pics.on-istio-kinds.test"],"http":[{"directResponse":{"status":503},"match":[{"uri":{"regex":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}}]},{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"]},"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"exact":"/oauth2"}},{"uri":{"prefix":"/oauth2/"}}],"route":[{"destination":{"host":"oauth2-proxy.on-istio-kinds.svc.cluster.local","port":{"number":4180}}}]},{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"]},"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"exact":"/api"}},{"uri":{"prefix":"/api/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]},{"directResponse":{"status":503},"match":[{"headers":{"x-auth-request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-user":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-email":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-groups":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x-auth_request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth-request_preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request-preferred_username":{"regex":".*"}},"uri":{"prefix":"/"}},{"headers":{"x_auth_request_preferred-username":{"regex":".*"}},"uri":{"prefix":"/"}}]},{"headers":{"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/photos","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["photos.on-istio-kinds.test","pics.on-istio-kinds.test"],"paths":["/","/api","/oauth2"],"guarded":true,"guard":{"digest":"f2xiqtr5ptdz","enforcers":["istio=ingressgateway
      in edge"],"objects":[{"kind":"AuthorizationPolicy","name":"edge/photos-guard-tytendmjmuyc-me27romh7e2k"}]}}'
  creationTimestamp: "2027-01-02T12:43:06Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: a299a816-db35-4cc9-b7b8-61946e05b807
  uid: ae6f3679-8484-4d66-817a-8ffbaee4c638
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - photos.on-istio-kinds.test
  - pics.on-istio-kinds.test
  http:
  - directResponse:
      status: 503
    match:
    - uri:
        regex: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        exact: /oauth2
    - uri:
        prefix: /oauth2/
    route:
    - destination:
        host: oauth2-proxy.on-istio-kinds.svc.cluster.local
        port:
          number: 4180
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        exact: /api
    - uri:
        prefix: /api/
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
  - directResponse:
      status: 503
    match:
    - headers:
        x-auth-request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-user:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-email:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-groups:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x-auth_request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth-request_preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-preferred-username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request-preferred_username:
          regex: .*
      uri:
        prefix: /
    - headers:
        x_auth_request_preferred-username:
          regex: .*
      uri:
        prefix: /
  - headers:
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/shop\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"shop.on-istio-kinds.test\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["shop.on-istio-kinds.test"],"http":[{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"],"set":{"X-Scheme":"https"}},"response":{"set":{"Server":"shop","X-Frame-Options":"DENY"}}},"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/shop","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["shop.on-istio-kinds.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:43:12Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop
    uid: a53a3415-c976-4b8a-a593-8f34e282e09f
  uid: f13bbae2-3736-4faf-b003-6da9fe0ae73a
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - shop.on-istio-kinds.test
  http:
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
        set:
          X-Scheme: https
      response:
        set:
          Server: shop
          X-Frame-Options: DENY
    match:
    - uri:
        prefix: /
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/shop-admin\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"shop.on-istio-kinds.test\"],\"paths\":[\"/admin\"],\"guarded\":true,\"guard\":{\"digest\":\"b5cabxwizlq7\",\"enforcers\":[\"istio=ingressgateway
      in edge\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"edge/shop-admin-guard-wrnuycizyucv-xtq6jqlge7c2\"}]}}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["shop.on-istio-kinds.test"],"http":[{"directResponse":{"status":503},"match":[{"uri":{"regex":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"uri":{"regex":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/admin(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}}]},{"headers":{"request":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email","X-Auth_request_email","X_auth-Request-Email","X_auth-Request_email","X_auth_request-Email","X-Auth-Request_groups","X-Auth_request-Groups","X-Auth_request_groups","X_auth-Request-Groups","X_auth-Request_groups","X_auth_request-Groups","X-Auth-Request-Preferred_username","X-Auth-Request_preferred-Username","X-Auth-Request_preferred_username","X-Auth_request-Preferred-Username","X-Auth_request-Preferred_username","X-Auth_request_preferred-Username","X-Auth_request_preferred_username","X_auth-Request-Preferred-Username","X_auth-Request-Preferred_username","X_auth-Request_preferred-Username","X_auth-Request_preferred_username","X_auth_request-Preferred-Username","X_auth_request-Preferred_username","X_auth_request_preferred-Username"]},"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"exact":"/admin"}},{"uri":{"prefix":"/admin/"}}],"rewrite":{"uriRegexRewrite":{"match":"^/admin/?(.*)$","rewrite":"/\\1"}},"route":[{"destination":{"host":"app.on-istio-kinds.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/shop-admin","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["shop.on-istio-kinds.test"],"paths":["/admin"],"guarded":true,"guard":{"digest":"b5cabxwizlq7","enforcers":["istio=ingressgateway
      in edge"],"objects":[{"kind":"AuthorizationPolicy","name":"edge/shop-admin-guard-wrnuycizyucv-xtq6jqlge7c2"}]}}'
  creationTimestamp: "2027-01-02T12:43:12Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop-admin
    uid: 8fe1a306-f60d-4d35-a45b-595d8dbdd851
  uid: e90c01d7-94d5-42bc-b970-6adc2868fa9d
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - shop.on-istio-kinds.test
  http:
  - directResponse:
      status: 503
    match:
    - uri:
        regex: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - uri:
        regex: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/admin(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
  - headers:
      request:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        - X-Auth_request_email
        - X_auth-Request-Email
        - X_auth-Request_email
        - X_auth_request-Email
        - X-Auth-Request_groups
        - X-Auth_request-Groups
        - X-Auth_request_groups
        - X_auth-Request-Groups
        - X_auth-Request_groups
        - X_auth_request-Groups
        - X-Auth-Request-Preferred_username
        - X-Auth-Request_preferred-Username
        - X-Auth-Request_preferred_username
        - X-Auth_request-Preferred-Username
        - X-Auth_request-Preferred_username
        - X-Auth_request_preferred-Username
        - X-Auth_request_preferred_username
        - X_auth-Request-Preferred-Username
        - X_auth-Request-Preferred_username
        - X_auth-Request_preferred-Username
        - X_auth-Request_preferred_username
        - X_auth_request-Preferred-Username
        - X_auth_request-Preferred_username
        - X_auth_request_preferred-Username
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        exact: /admin
    - uri:
        prefix: /admin/
    rewrite:
      uriRegexRewrite:
        match: ^/admin/?(.*)$
        rewrite: /\1
    route:
    - destination:
        host: app.on-istio-kinds.svc.cluster.local
        port:
          number: 80
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-kinds/www\",\"domain\":\"on-istio-kinds/home\",\"gateways\":[{\"domain\":\"on-istio-kinds/home\",\"hostname\":\"on-istio-kinds.test\",\"namespace\":\"edge\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"www.on-istio-kinds.test\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["on-istio-kinds/home"],"hosts":["www.on-istio-kinds.test"],"http":[{"headers":{"response":{"set":{"X-Frame-Options":"DENY"}}},"match":[{"uri":{"prefix":"/"}}],"redirect":{"authority":"example.com","redirectCode":301,"scheme":"https"}}]}}'
    homelab.internal/serves: '{"site":"on-istio-kinds/www","domain":"on-istio-kinds/home","gateways":[{"domain":"on-istio-kinds/home","hostname":"on-istio-kinds.test","namespace":"edge","found":"istio=ingressgateway"}],"hosts":["www.on-istio-kinds.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:43:14Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: www
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: www
    uid: 947a70d3-c70e-49cc-b3c2-a4daf4fb214d
  uid: 42e21de1-d70e-4875-b8d0-34daa109c331
spec:
  gateways:
  - on-istio-kinds/home
  hosts:
  - www.on-istio-kinds.test
  http:
  - headers:
      response:
        set:
          X-Frame-Options: DENY
    match:
    - uri:
        prefix: /
    redirect:
      authority: example.com
      redirectCode: 301
      scheme: https
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.guests.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: istio
  namespace: guests
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: istio
    uid: 00dc6b7d-994a-4a2f-9e4e-be9c5738fe6e
  uid: b7b5bb40-78eb-4a63-bf62-874b6633bdf5
spec:
  host: app.guests.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.guests.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: istio-metrics
  namespace: guests
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: istio-metrics
    uid: f5cf099d-b2d0-4a00-9926-1ae9aa4e9a9e
  uid: d236ccbe-f751-48c4-ad6d-c06e4b949b75
spec:
  host: app.guests.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: apex
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: apex
    uid: 2f44bb8b-df74-40eb-aaaa-a2a0e1cf6461
  uid: c9b28892-345f-4973-9aba-b145c40b0894
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"exportTo":["edge"],"host":"secure.istio.svc.cluster.local","trafficPolicy":{"portLevelSettings":[{"port":{"number":443},"tls":{"insecureSkipVerify":true,"mode":"SIMPLE","sni":"secure.istio.svc.cluster.local"}}]}}}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: https
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: https
    uid: a8d08944-a926-4440-bb1b-a5b4f3a6b0f5
  uid: 4cee09d9-96fd-4587-a65e-25e08e91939a
spec:
  exportTo:
  - edge
  host: secure.istio.svc.cluster.local
  trafficPolicy:
    portLevelSettings:
    - port:
        number: 443
      tls:
        insecureSkipVerify: true
        mode: SIMPLE
        sni: secure.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"nas-external-y7eexyt6pipo.external.homelab.internal"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: nas
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 9c7ff653-caaf-498a-b633-b9283e4144bc
  uid: 386e737d-9bd1-418d-ad55-f1d2f5624b87
spec:
  host: nas-external-y7eexyt6pipo.external.homelab.internal
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: no-domain
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: no-domain
    uid: 4f913473-9f50-4c4a-87ab-3b5c593f2d4a
  uid: a8f26fae-a8e7-45eb-a3a0-e4bc72f1977b
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"gone.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: no-service
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: no-service
    uid: 50a3561c-8bf2-4748-8404-567a27b21258
  uid: ab79636e-4050-4c10-b38c-075c924080f6
spec:
  host: gone.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: istio
  uid: cae745e6-4e6e-40c2-8b91-6e65169cc8bc
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: 3e1dfdf8-d1ca-46a7-8f91-11cf95d877da
  uid: 3f10d0c1-0e47-4855-825a-5de1a633255a
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-api
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos-api
    uid: 67d5687a-c8c3-455a-b4fa-236738766366
  uid: 1fef8317-d06a-4a69-8074-c6b8cb7213ff
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-api-v2
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos-api-v2
    uid: bedf3949-b60a-4fbe-8911-d03086490f10
  uid: 6540ca9b-17ea-4ace-87d9-14fa3ac8e66c
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:43:12Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: blog
    uid: 536638ef-7c97-496f-8422-8290997c0f3f
  uid: 48d3cfe2-1259-4a83-8a8c-de75f45f939f
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"gone.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:43:19Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: closed
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: closed
    uid: 304fbe32-b173-447d-8f4c-76c205474c10
  uid: e29a9ad4-9769-47a8-9cfe-44936661c855
spec:
  host: gone.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:43:16Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: empty-access
    uid: 1edcadfc-81f5-4a26-8e60-6ffdab765f36
  uid: 99311f65-47cb-4a69-b794-d4ed3ca93a86
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:43:10Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: lan
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: lan
    uid: bad943e6-04fb-47f9-856a-ff0055326972
  uid: c10db875-e16a-4a2c-b467-dd3648041db6
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-istio-kinds
  uid: bbcc6ac9-5d09-436e-bc35-de57885f2c9e
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:43:08Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: a299a816-db35-4cc9-b7b8-61946e05b807
  uid: cea466c3-4d12-4a4f-aa3c-2ce8ef161dca
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:43:12Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop
    uid: a53a3415-c976-4b8a-a593-8f34e282e09f
  uid: 4710af8c-a5d0-4c84-8ee0-c86ef914f03c
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:43:14Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin
  namespace: on-istio-kinds
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop-admin
    uid: 8fe1a306-f60d-4d35-a45b-595d8dbdd851
  uid: 239df157-5465-4a51-a2d3-eb093f77ccaa
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: ServiceEntry
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"endpoints":[{"address":"192.0.2.10"}],"hosts":["nas-external-y7eexyt6pipo.external.homelab.internal"],"location":"MESH_EXTERNAL","ports":[{"name":"http","number":5000,"protocol":"HTTP"}],"resolution":"STATIC"}}'
  creationTimestamp: "2027-01-02T12:42:26Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: nas
  namespace: istio
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 9c7ff653-caaf-498a-b633-b9283e4144bc
  uid: e469783b-f826-44b1-88d4-bcacb5d76e11
spec:
  endpoints:
  - address: 192.0.2.10
  hosts:
  - nas-external-y7eexyt6pipo.external.homelab.internal
  location: MESH_EXTERNAL
  ports:
  - name: http
    number: 5000
    protocol: HTTP
  resolution: STATIC
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  annotations:
    example.com/team: home
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/team":"home","homelab.internal/serves":"{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"secret\":\"home-tls-mnwill3ev6f4\",\"choice\":{\"class\":\"stand-in\"},\"secretNamespace\":\"class\"}"}},"spec":{"gatewayClassName":"stand-in","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.class.example.com","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"class.example.com","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Selector","selector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"In","values":["class","guests"]}]}}},"hostname":"*.class.example.com","name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-mnwill3ev6f4"}],"mode":"Terminate"}},{"allowedRoutes":{"namespaces":{"from":"Selector","selector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"In","values":["class","guests"]}]}}},"hostname":"class.example.com","name":"https-apex","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-mnwill3ev6f4"}],"mode":"Terminate"}}]}}'
    homelab.internal/serves: '{"domain":"class/home","hostname":"class.example.com","secret":"home-tls-mnwill3ev6f4","choice":{"class":"stand-in"},"secretNamespace":"class"}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: d46827c6-aac7-41f5-a209-c5e5e98699ae
  uid: a610bf56-5ad5-49f3-a64f-537292974bb4
spec:
  gatewayClassName: stand-in
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: '*.class.example.com'
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: class.example.com
    name: http-apex
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Selector
        selector:
          matchExpressions:
          - key: kubernetes.io/metadata.name
            operator: In
            values:
            - class
            - guests
    hostname: '*.class.example.com'
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: home-tls-mnwill3ev6f4
      mode: Terminate
  - allowedRoutes:
      namespaces:
        from: Selector
        selector:
          matchExpressions:
          - key: kubernetes.io/metadata.name
            operator: In
            values:
            - class
            - guests
    hostname: class.example.com
    name: https-apex
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: home-tls-mnwill3ev6f4
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:42:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  creationTimestamp: "2027-01-02T12:42:24Z"
  generation: 1
  name: shared
  namespace: edge
  uid: bb912c24-2421-4479-a038-77a606e403b8
spec:
  gatewayClassName: theirs
  listeners:
  - allowedRoutes:
      namespaces:
        from: All
    name: secure
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: tls
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:24Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:42:24Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"secret\":\"home-tls-suco3bqplzef\",\"choice\":{\"class\":\"envoy\"},\"secretNamespace\":\"on-envoy\"}"}},"spec":{"gatewayClassName":"envoy","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.on-envoy.test","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"on-envoy.test","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"All"}},"name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-suco3bqplzef"}],"mode":"Terminate"}}]}}'
    homelab.internal/serves: '{"domain":"on-envoy/home","hostname":"on-envoy.test","secret":"home-tls-suco3bqplzef","choice":{"class":"envoy"},"secretNamespace":"on-envoy"}'
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: 6a6fd103-565e-4c9c-9c74-c4f05668a73d
  uid: 84d51cc0-31d7-4e4e-bb82-3b5704381d4d
spec:
  gatewayClassName: envoy
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: '*.on-envoy.test'
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: on-envoy.test
    name: http-apex
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: All
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: home-tls-suco3bqplzef
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:42:49Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"on-envoy/rare\",\"hostname\":\"rare.example.com\",\"secret\":\"rare-tls-23us7diekq7h\",\"choice\":{\"class\":\"envoy\"},\"secretNamespace\":\"on-envoy\"}"}},"spec":{"gatewayClassName":"envoy","infrastructure":{"annotations":{"example.com/address":"192.0.2.20"}},"listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.rare.example.com","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"rare.example.com","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"All"}},"name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"rare-tls-23us7diekq7h"}],"mode":"Terminate"}}]}}'
    homelab.internal/serves: '{"domain":"on-envoy/rare","hostname":"rare.example.com","secret":"rare-tls-23us7diekq7h","choice":{"class":"envoy"},"secretNamespace":"on-envoy"}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: rare
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: rare
    uid: 1e535b86-ada2-46a4-b687-e0d8babc15f6
  uid: d3fefd32-3e41-445e-a77f-7a817c976141
spec:
  gatewayClassName: envoy
  infrastructure:
    annotations:
      example.com/address: 192.0.2.20
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: '*.rare.example.com'
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: rare.example.com
    name: http-apex
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: All
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: rare-tls-23us7diekq7h
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"secret\":\"home-tls-elv5b6tw372n\",\"choice\":{\"class\":\"istio\"},\"secretNamespace\":\"on-istio-class\"}"}},"spec":{"gatewayClassName":"istio","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.on-istio-class.test","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"on-istio-class.test","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"All"}},"name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-elv5b6tw372n"}],"mode":"Terminate"}}]}}'
    homelab.internal/serves: '{"domain":"on-istio-class/home","hostname":"on-istio-class.test","secret":"home-tls-elv5b6tw372n","choice":{"class":"istio"},"secretNamespace":"on-istio-class"}'
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: e42ac9d5-db47-4c5a-9966-aa575fb4b4b0
  uid: 20f30b56-cf82-4f55-9249-0625935fe90c
spec:
  gatewayClassName: istio
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: '*.on-istio-class.test'
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: on-istio-class.test
    name: http-apex
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: All
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: home-tls-elv5b6tw372n
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:51Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:42:51Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"on-istio-hidden/home\",\"hostname\":\"on-istio-hidden.test\",\"secret\":\"home-tls-u77jjk35vcg3\",\"choice\":{\"class\":\"istio\"},\"secretNamespace\":\"on-istio-hidden\"}"}},"spec":{"gatewayClassName":"istio","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.on-istio-hidden.test","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"on-istio-hidden.test","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"All"}},"name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-u77jjk35vcg3"}],"mode":"Terminate"}}]}}'
    homelab.internal/serves: '{"domain":"on-istio-hidden/home","hostname":"on-istio-hidden.test","secret":"home-tls-u77jjk35vcg3","choice":{"class":"istio"},"secretNamespace":"on-istio-hidden"}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home
  namespace: on-istio-hidden
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: 00218a3e-f236-43b9-bde8-f60bc3168545
  uid: 6fbc32fa-539f-41f7-ad58-c915b93da783
spec:
  gatewayClassName: istio
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: '*.on-istio-hidden.test'
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: on-istio-hidden.test
    name: http-apex
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: All
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: home-tls-u77jjk35vcg3
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"secret\":\"home-tls-7r4bw426yz4u\",\"choice\":{\"class\":\"traefik\"},\"secretNamespace\":\"on-traefik\"}"}},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.on-traefik.test","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"on-traefik.test","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"All"}},"hostname":"*.on-traefik.test","name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-7r4bw426yz4u"}],"mode":"Terminate"}},{"allowedRoutes":{"namespaces":{"from":"All"}},"hostname":"on-traefik.test","name":"https-apex","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-7r4bw426yz4u"}],"mode":"Terminate"}}]}}'
    homelab.internal/serves: '{"domain":"on-traefik/home","hostname":"on-traefik.test","secret":"home-tls-7r4bw426yz4u","choice":{"class":"traefik"},"secretNamespace":"on-traefik"}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: ba10f7fb-f708-442f-bfde-631aded378be
  uid: 42fa0e21-9380-4220-bc3d-8b83405483f0
spec:
  gatewayClassName: traefik
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: '*.on-traefik.test'
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: on-traefik.test
    name: http-apex
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: All
    hostname: '*.on-traefik.test'
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: home-tls-7r4bw426yz4u
      mode: Terminate
  - allowedRoutes:
      namespaces:
        from: All
    hostname: on-traefik.test
    name: https-apex
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: home-tls-7r4bw426yz4u
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:42:30Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"on-traefik/office\",\"hostname\":\"office-on-traefik.test\",\"secret\":\"office-tls-qudir4vfvqkv\",\"choice\":{\"class\":\"traefik\"},\"secretNamespace\":\"on-traefik\"}"}},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.office-on-traefik.test","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"office-on-traefik.test","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"All"}},"hostname":"*.office-on-traefik.test","name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"office-tls-qudir4vfvqkv"}],"mode":"Terminate"}},{"allowedRoutes":{"namespaces":{"from":"All"}},"hostname":"office-on-traefik.test","name":"https-apex","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"office-tls-qudir4vfvqkv"}],"mode":"Terminate"}}]}}'
    homelab.internal/serves: '{"domain":"on-traefik/office","hostname":"office-on-traefik.test","secret":"office-tls-qudir4vfvqkv","choice":{"class":"traefik"},"secretNamespace":"on-traefik"}'
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: office
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: office
    uid: 93ee67ed-f671-4c30-9434-25d809500349
  uid: 48ad24bf-6238-4c7e-9c5f-ed6df877920f
spec:
  gatewayClassName: traefik
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: '*.office-on-traefik.test'
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: office-on-traefik.test
    name: http-apex
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: All
    hostname: '*.office-on-traefik.test'
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: office-tls-qudir4vfvqkv
      mode: Terminate
  - allowedRoutes:
      namespaces:
        from: All
    hostname: office-on-traefik.test
    name: https-apex
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: office-tls-qudir4vfvqkv
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:21Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:43:21Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"domain\":\"on-traefik/open\",\"hostname\":\"open-on-traefik.test\",\"secret\":\"open-tls-suo4bnzmycbn\",\"choice\":{\"class\":\"traefik\"},\"secretNamespace\":\"on-traefik\"}"}},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.open-on-traefik.test","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"open-on-traefik.test","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"All"}},"hostname":"*.open-on-traefik.test","name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"open-tls-suo4bnzmycbn"}],"mode":"Terminate"}},{"allowedRoutes":{"namespaces":{"from":"All"}},"hostname":"open-on-traefik.test","name":"https-apex","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"open-tls-suo4bnzmycbn"}],"mode":"Terminate"}}]}}'
    homelab.internal/serves: '{"domain":"on-traefik/open","hostname":"open-on-traefik.test","secret":"open-tls-suo4bnzmycbn","choice":{"class":"traefik"},"secretNamespace":"on-traefik"}'
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: open
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: open
    uid: 8789166a-95ed-4478-bb69-3114240e75f4
  uid: 91f03678-13a5-421a-a17d-150ef4b20ce8
spec:
  gatewayClassName: traefik
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: '*.open-on-traefik.test'
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    hostname: open-on-traefik.test
    name: http-apex
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: All
    hostname: '*.open-on-traefik.test'
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: open-tls-suo4bnzmycbn
      mode: Terminate
  - allowedRoutes:
      namespaces:
        from: All
    hostname: open-on-traefik.test
    name: https-apex
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: open-tls-suo4bnzmycbn
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:43:24Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"class/apex\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https-apex\"]}],\"hosts\":[\"class.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https-apex"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"class/apex","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https-apex"]}],"hosts":["class.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: apex
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: apex
    uid: ebcbb9c9-aecf-4cf1-8a01-971e7f6b2671
  uid: 0e83d89e-0ff9-48ef-85af-48f711f5b46e
spec:
  hostnames:
  - class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https-apex
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-redirect-g4572v6nnzhe
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: d46827c6-aac7-41f5-a209-c5e5e98699ae
  uid: ca75d6b8-8165-4827-b521-18c540df8034
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: http
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: http-apex
  rules:
  - filters:
    - requestRedirect:
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: http
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: http-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"class/nas\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"nas.class.example.com\"],\"paths\":[\"/\"],\"external\":true}"}},"spec":{"hostnames":["nas.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"nas-external-jltbppjpelxp","port":5000,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"class/nas","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["nas.class.example.com"],"paths":["/"],"external":true}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: nas
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 8faf620e-b715-4eb3-9698-9041829e7e2d
  uid: 3209b4e8-8c39-4e9a-9743-85a4b3aa6e74
spec:
  hostnames:
  - nas.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: nas-external-jltbppjpelxp
      port: 5000
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"class/no-domain\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"no-domain.class.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["no-domain.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"class/no-domain","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["no-domain.class.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:28Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: no-domain
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: no-domain
    uid: 970b25c5-d30b-41f2-badf-273985c3b830
  uid: 72c5a89d-19ab-475b-94af-798b5ab5fa82
spec:
  hostnames:
  - no-domain.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:28Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:28Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"class/no-service\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"no-service.class.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["no-service.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"gone","port":81,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"class/no-service","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["no-service.class.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: no-service
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: no-service
    uid: 605befca-cf1f-4d40-ab78-376194959df4
  uid: 71711716-dbb0-4288-aa44-941c8095431e
spec:
  hostnames:
  - no-service.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: gone
      port: 81
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"class/orphan\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"orphan.class.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["orphan.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"class/orphan","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["orphan.class.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:28Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: class
  uid: 42975378-b208-4e94-a809-16baaf90bd36
spec:
  hostnames:
  - orphan.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:28Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:28Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    example.com/icon: camera
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/icon":"camera","homelab.internal/serves":"{\"site\":\"class/photos\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"photos.class.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["photos.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"class/photos","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["photos.class.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: 9644f1bb-6696-4e96-9a20-9c6c416e8413
  uid: 038b33a6-f30c-477c-b545-57e240f9cc06
spec:
  hostnames:
  - photos.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"class/photos-api\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"photos.class.example.com\"],\"paths\":[\"/api\"]}"}},"spec":{"hostnames":["photos.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}]}]}}'
    homelab.internal/serves: '{"site":"class/photos-api","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["photos.class.example.com"],"paths":["/api"]}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-api
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos-api
    uid: 382bf564-2d7c-481c-ba85-0fa166ad5fcf
  uid: 9483e6ad-a466-4a38-8ddd-7ceef2f70f83
spec:
  hostnames:
  - photos.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /api
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"class/photos-api-v2\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"photos.class.example.com\"],\"paths\":[\"/api/v2\"]}"}},"spec":{"hostnames":["photos.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/api/v2"}}]}]}}'
    homelab.internal/serves: '{"site":"class/photos-api-v2","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["photos.class.example.com"],"paths":["/api/v2"]}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-api-v2
  namespace: class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos-api-v2
    uid: 28b8492c-3a35-4790-b64b-d84f86b7b9c9
  uid: 61664be7-9fdf-4f64-a521-5f1b5500bf7a
spec:
  hostnames:
  - photos.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /api/v2
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"guests/class\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"guest.class.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["guest.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"guests/class","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["guest.class.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: class
  namespace: guests
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: class
    uid: 467c6f9b-4723-49e3-9e97-95b4bd5b08a6
  uid: cdeb0517-4e73-4561-bf6b-fb5234fb9315
spec:
  hostnames:
  - guest.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"guests/class-metrics\",\"domain\":\"class/home\",\"gateways\":[{\"domain\":\"class/home\",\"hostname\":\"class.example.com\",\"class\":\"stand-in\",\"listeners\":[\"https\"]}],\"hosts\":[\"photos.class.example.com\"],\"paths\":[\"/metrics\"],\"above\":[\"class\"]}"}},"spec":{"hostnames":["photos.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/metrics"}}]}]}}'
    homelab.internal/serves: '{"site":"guests/class-metrics","domain":"class/home","gateways":[{"domain":"class/home","hostname":"class.example.com","class":"stand-in","listeners":["https"]}],"hosts":["photos.class.example.com"],"paths":["/metrics"],"above":["class"]}'
  creationTimestamp: "2027-01-02T12:42:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: class-metrics
  namespace: guests
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: class-metrics
    uid: 32fa38c2-c6bb-42dd-bc46-c2b25f41a6fe
  uid: 3c066eaa-689f-4c44-aaef-38029b2ff2c0
spec:
  hostnames:
  - photos.class.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /metrics
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"guests/ref\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"guest.ref.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["guest.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"guests/ref","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["guest.ref.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: ref
  namespace: guests
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: ref
    uid: 723e1921-41b2-4d38-a668-53a8e9274632
  uid: 9413985d-4ff1-468b-ad70-598a6516e9e4
spec:
  hostnames:
  - guest.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"guests/ref-metrics\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"photos.ref.example.com\"],\"paths\":[\"/metrics\"],\"above\":[\"ref\"]}"}},"spec":{"hostnames":["photos.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/metrics"}}]}]}}'
    homelab.internal/serves: '{"site":"guests/ref-metrics","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["photos.ref.example.com"],"paths":["/metrics"],"above":["ref"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: ref-metrics
  namespace: guests
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: ref-metrics
    uid: e9b50a0b-1279-4d2e-86e6-7cd137cd2219
  uid: f5883748-566f-45cc-a9d0-8bd63f952ad6
spec:
  hostnames:
  - photos.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /metrics
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/blog\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"blog.on-envoy.test\"],\"paths\":[\"/\",\"/admin\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"yhiyproywa6w\",\"enforcers\":[\"gateway.envoyproxy.io/gatewayclass-controller\"],\"objects\":[{\"kind\":\"SecurityPolicy\",\"name\":\"on-envoy/blog-guard-olfokte7kxyf-pqsqeyjejmxjd\"},{\"kind\":\"SecurityPolicy\",\"name\":\"on-envoy/blog-guard-olfokte7kxyf-punp7h4eiusrz\"}]}}"}},"spec":{"hostnames":["blog.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"name":"prjpnvmucmmse","timeouts":{"request":"0s"}},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/admin"}}],"name":"pqsqeyjejmxjd","timeouts":{"request":"0s"}},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}],"name":"punp7h4eiusrz","timeouts":{"request":"0s"}},{"matches":[{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"RegularExpression","value":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/admin(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}}]}]}}'
    homelab.internal/serves: '{"site":"on-envoy/blog","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["blog.on-envoy.test"],"paths":["/","/admin","/oauth2"],"guarded":true,"guard":{"digest":"yhiyproywa6w","enforcers":["gateway.envoyproxy.io/gatewayclass-controller"],"objects":[{"kind":"SecurityPolicy","name":"on-envoy/blog-guard-olfokte7kxyf-pqsqeyjejmxjd"},{"kind":"SecurityPolicy","name":"on-envoy/blog-guard-olfokte7kxyf-punp7h4eiusrz"}]}}'
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: blog
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: blog
    uid: b3e2f555-0521-42d2-b0ef-568cd8a4e206
  uid: 4dffc2f6-e0ea-4ada-9b7b-d020523d6271
spec:
  hostnames:
  - blog.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
    name: prjpnvmucmmse
    timeouts:
      request: 0s
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /admin
    name: pqsqeyjejmxjd
    timeouts:
      request: 0s
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
    name: punp7h4eiusrz
    timeouts:
      request: 0s
  - matches:
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: RegularExpression
        value: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/admin(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/closed\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"closed.on-envoy.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"closed\":true,\"enforcers\":[\"gateway.envoyproxy.io/gatewayclass-controller\"]}}"}},"spec":{"hostnames":["closed.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"name":"prjpnvmucmmse"},{"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}],"name":"punp7h4eiusrz"}]}}'
    homelab.internal/serves: '{"site":"on-envoy/closed","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["closed.on-envoy.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"closed":true,"enforcers":["gateway.envoyproxy.io/gatewayclass-controller"]}}'
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 3
  labels:
    homelab.internal/controlled: "true"
  name: closed
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: closed
    uid: 0fd59ff1-edbf-4d7d-ada4-68b64b1eb944
  uid: b9e26bc8-1494-4294-aa03-20ccdc0c52f2
spec:
  hostnames:
  - closed.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - matches:
    - path:
        type: PathPrefix
        value: /
    name: prjpnvmucmmse
  - matches:
    - path:
        type: PathPrefix
        value: /oauth2
    name: punp7h4eiusrz
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 3
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 3
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/empty-access\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"empty.on-envoy.test\"],\"paths\":[\"/\",\"/api\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"33uczvdomsji\",\"enforcers\":[\"gateway.envoyproxy.io/gatewayclass-controller\"],\"objects\":[{\"kind\":\"SecurityPolicy\",\"name\":\"on-envoy/empty-access-guard-eu2r7tfk26ri-prjpnvmucmmse\"},{\"kind\":\"SecurityPolicy\",\"name\":\"on-envoy/empty-access-guard-eu2r7tfk26ri-poavm67ai2oyd\"}]}}"}},"spec":{"hostnames":["empty.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"name":"prjpnvmucmmse","timeouts":{"request":"0s"}},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}],"name":"poavm67ai2oyd","timeouts":{"request":"0s"}},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}],"name":"punp7h4eiusrz","timeouts":{"request":"0s"}},{"matches":[{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"RegularExpression","value":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*api($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/api(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}}]}]}}'
    homelab.internal/serves: '{"site":"on-envoy/empty-access","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["empty.on-envoy.test"],"paths":["/","/api","/oauth2"],"guarded":true,"guard":{"digest":"33uczvdomsji","enforcers":["gateway.envoyproxy.io/gatewayclass-controller"],"objects":[{"kind":"SecurityPolicy","name":"on-envoy/empty-access-guard-eu2r7tfk26ri-prjpnvmucmmse"},{"kind":"SecurityPolicy","name":"on-envoy/empty-access-guard-eu2r7tfk26ri-poavm67ai2oyd"}]}}'
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: empty-access
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: empty-access
    uid: 21421634-cd95-4184-b64a-2521b0cb95e1
  uid: a8106bb1-ac0f-40c4-878d-8c6438c5da2a
spec:
  hostnames:
  - empty.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
    name: prjpnvmucmmse
    timeouts:
      request: 0s
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /api
    name: poavm67ai2oyd
    timeouts:
      request: 0s
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
    name: punp7h4eiusrz
    timeouts:
      request: 0s
  - matches:
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: RegularExpression
        value: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*api($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/api(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-redirect-stpxdarsxlu7
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: 6a6fd103-565e-4c9c-9c74-c4f05668a73d
  uid: 0f0db8e9-35a3-4255-82c3-c5f840774a46
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: http
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: http-apex
  rules:
  - filters:
    - requestRedirect:
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: http
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: http-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/lan\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"lan.on-envoy.test\"],\"paths\":[\"/\"],\"guarded\":true,\"guard\":{\"digest\":\"uew6bgu7thwf\",\"enforcers\":[\"gateway.envoyproxy.io/gatewayclass-controller\"],\"objects\":[{\"kind\":\"SecurityPolicy\",\"name\":\"on-envoy/lan-guard-ckqaxftbxdvc-prjpnvmucmmse\"}]}}"}},"spec":{"hostnames":["lan.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"name":"prjpnvmucmmse","timeouts":{"request":"0s"}},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}}]}]}}'
    homelab.internal/serves: '{"site":"on-envoy/lan","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["lan.on-envoy.test"],"paths":["/"],"guarded":true,"guard":{"digest":"uew6bgu7thwf","enforcers":["gateway.envoyproxy.io/gatewayclass-controller"],"objects":[{"kind":"SecurityPolicy","name":"on-envoy/lan-guard-ckqaxftbxdvc-prjpnvmucmmse"}]}}'
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: lan
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: lan
    uid: 0825cd38-aa64-467b-905c-f09c4a835567
  uid: 65f2c2de-6b63-4d7f-9bb3-37ef9d3c261f
spec:
  hostnames:
  - lan.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
    name: prjpnvmucmmse
    timeouts:
      request: 0s
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/nas\",\"domain\":\"on-envoy/rare\",\"gateways\":[{\"domain\":\"on-envoy/rare\",\"hostname\":\"rare.example.com\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"nas.rare.example.com\"],\"paths\":[\"/\",\"/files\"],\"external\":true}"}},"spec":{"hostnames":["nas.rare.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"rare","namespace":"on-envoy","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"gateway.envoyproxy.io","kind":"Backend","name":"nas-backend-jyxvrxq3nn7l","weight":1}],"filters":[{"requestHeaderModifier":{"remove":["X-User","X_user"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"timeouts":{"request":"10m"}},{"backendRefs":[{"group":"gateway.envoyproxy.io","kind":"Backend","name":"nas-backend-jyxvrxq3nn7l-6svhtzbj","weight":1}],"filters":[{"requestHeaderModifier":{"remove":["X-User","X_user"]},"type":"RequestHeaderModifier"},{"type":"URLRewrite","urlRewrite":{"path":{"replacePrefixMatch":"/","type":"ReplacePrefixMatch"}}}],"matches":[{"path":{"type":"PathPrefix","value":"/files"}}],"timeouts":{"request":"10m"}}]}}'
    homelab.internal/serves: '{"site":"on-envoy/nas","domain":"on-envoy/rare","gateways":[{"domain":"on-envoy/rare","hostname":"rare.example.com","class":"envoy","listeners":["https"]}],"hosts":["nas.rare.example.com"],"paths":["/","/files"],"external":true}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: nas
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: ac36b474-12f7-4eb8-a7aa-4a6eb0e0933c
  uid: b83e108d-65ea-4069-9f81-813ce550a3c0
spec:
  hostnames:
  - nas.rare.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: rare
    namespace: on-envoy
    sectionName: https
  rules:
  - backendRefs:
    - group: gateway.envoyproxy.io
      kind: Backend
      name: nas-backend-jyxvrxq3nn7l
      weight: 1
    filters:
    - requestHeaderModifier:
        remove:
        - X-User
        - X_user
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
    timeouts:
      request: 10m
  - backendRefs:
    - group: gateway.envoyproxy.io
      kind: Backend
      name: nas-backend-jyxvrxq3nn7l-6svhtzbj
      weight: 1
    filters:
    - requestHeaderModifier:
        remove:
        - X-User
        - X_user
      type: RequestHeaderModifier
    - type: URLRewrite
      urlRewrite:
        path:
          replacePrefixMatch: /
          type: ReplacePrefixMatch
    matches:
    - path:
        type: PathPrefix
        value: /files
    timeouts:
      request: 10m
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: rare
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/orphan\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"orphan.on-envoy.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"lr3r3t4xfbgk\",\"enforcers\":[\"gateway.envoyproxy.io/gatewayclass-controller\"],\"objects\":[{\"kind\":\"SecurityPolicy\",\"name\":\"on-envoy/orphan-guard-w6vpigbakhyk-prjpnvmucmmse\"}]}}"}},"spec":{"hostnames":["orphan.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"name":"prjpnvmucmmse","timeouts":{"request":"0s"}},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}],"name":"punp7h4eiusrz","timeouts":{"request":"0s"}},{"matches":[{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}}]}]}}'
    homelab.internal/serves: '{"site":"on-envoy/orphan","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["orphan.on-envoy.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"digest":"lr3r3t4xfbgk","enforcers":["gateway.envoyproxy.io/gatewayclass-controller"],"objects":[{"kind":"SecurityPolicy","name":"on-envoy/orphan-guard-w6vpigbakhyk-prjpnvmucmmse"}]}}'
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-envoy
  uid: a3d76cc9-1b3d-4127-85ea-536449e336d1
spec:
  hostnames:
  - orphan.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
    name: prjpnvmucmmse
    timeouts:
      request: 0s
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
    name: punp7h4eiusrz
    timeouts:
      request: 0s
  - matches:
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/photos\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"photos.on-envoy.test\",\"pics.on-envoy.test\"],\"paths\":[\"/\",\"/api\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"iq23lolzytzv\",\"enforcers\":[\"gateway.envoyproxy.io/gatewayclass-controller\"],\"objects\":[{\"kind\":\"SecurityPolicy\",\"name\":\"on-envoy/photos-guard-pa55lsdblsel-prjpnvmucmmse\"}]}}"}},"spec":{"hostnames":["photos.on-envoy.test","pics.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"name":"prjpnvmucmmse","timeouts":{"request":"0s"}},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}],"name":"poavm67ai2oyd","timeouts":{"request":"0s"}},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}],"name":"punp7h4eiusrz","timeouts":{"request":"0s"}},{"matches":[{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}}]}]}}'
    homelab.internal/serves: '{"site":"on-envoy/photos","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["photos.on-envoy.test","pics.on-envoy.test"],"paths":["/","/api","/oauth2"],"guarded":true,"guard":{"digest":"iq23lolzytzv","enforcers":["gateway.envoyproxy.io/gatewayclass-controller"],"objects":[{"kind":"SecurityPolicy","name":"on-envoy/photos-guard-pa55lsdblsel-prjpnvmucmmse"}]}}'
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: ac06ea04-f8e6-4bc7-a59b-e020e892429d
  uid: 8558e4de-1799-48fa-9c10-b7f56c8b1877
spec:
  hostnames:
  - photos.on-envoy.test
  - pics.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
    name: prjpnvmucmmse
    timeouts:
      request: 0s
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /api
    name: poavm67ai2oyd
    timeouts:
      request: 0s
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
    name: punp7h4eiusrz
    timeouts:
      request: 0s
  - matches:
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"rare","namespace":"on-envoy","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"rare","namespace":"on-envoy","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: rare-redirect-ml7iadd5jnd6
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: rare
    uid: 1e535b86-ada2-46a4-b687-e0d8babc15f6
  uid: 7bf4d931-e698-4f98-89dc-e698e9bea52a
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: rare
    namespace: on-envoy
    sectionName: http
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: rare
    namespace: on-envoy
    sectionName: http-apex
  rules:
  - filters:
    - requestRedirect:
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: rare
      namespace: on-envoy
      sectionName: http
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: rare
      namespace: on-envoy
      sectionName: http-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/shop\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"shop.on-envoy.test\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["shop.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"Server","value":"shop"},{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"],"set":[{"name":"X-Scheme","value":"https"}]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"timeouts":{"request":"0s"}}]}}'
    homelab.internal/serves: '{"site":"on-envoy/shop","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["shop.on-envoy.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop
    uid: 8ab93881-195f-4e1a-bf58-2e9313710fa0
  uid: 7dc80543-dd9f-4cc7-b2c2-f93a36a69eb4
spec:
  hostnames:
  - shop.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: Server
          value: shop
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        set:
        - name: X-Scheme
          value: https
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
    timeouts:
      request: 0s
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/shop-admin\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"shop.on-envoy.test\"],\"paths\":[\"/admin\"],\"guarded\":true,\"guard\":{\"digest\":\"b5cabxwizlq7\",\"enforcers\":[\"gateway.envoyproxy.io/gatewayclass-controller\"],\"objects\":[{\"kind\":\"SecurityPolicy\",\"name\":\"on-envoy/shop-admin-guard-s24vggrmqdtu-pqsqeyjejmxjd\"}]}}"}},"spec":{"hostnames":["shop.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"},{"type":"URLRewrite","urlRewrite":{"path":{"replacePrefixMatch":"/","type":"ReplacePrefixMatch"}}}],"matches":[{"path":{"type":"PathPrefix","value":"/admin"}}],"name":"pqsqeyjejmxjd","timeouts":{"request":"0s"}},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"RegularExpression","value":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/admin(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}}]}]}}'
    homelab.internal/serves: '{"site":"on-envoy/shop-admin","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["shop.on-envoy.test"],"paths":["/admin"],"guarded":true,"guard":{"digest":"b5cabxwizlq7","enforcers":["gateway.envoyproxy.io/gatewayclass-controller"],"objects":[{"kind":"SecurityPolicy","name":"on-envoy/shop-admin-guard-s24vggrmqdtu-pqsqeyjejmxjd"}]}}'
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop-admin
    uid: e10dc3a7-c6c4-469e-8668-540c53fe3f84
  uid: eecc1381-be04-4eb6-b234-bffb2c51fe17
spec:
  hostnames:
  - shop.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    - type: URLRewrite
      urlRewrite:
        path:
          replacePrefixMatch: /
          type: ReplacePrefixMatch
    matches:
    - path:
        type: PathPrefix
        value: /admin
    name: pqsqeyjejmxjd
    timeouts:
      request: 0s
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: RegularExpression
        value: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/admin(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-envoy/www\",\"domain\":\"on-envoy/home\",\"gateways\":[{\"domain\":\"on-envoy/home\",\"hostname\":\"on-envoy.test\",\"class\":\"envoy\",\"listeners\":[\"https\"]}],\"hosts\":[\"www.on-envoy.test\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["www.on-envoy.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-envoy","sectionName":"https"}],"rules":[{"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestRedirect":{"hostname":"example.com","scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-envoy/www","domain":"on-envoy/home","gateways":[{"domain":"on-envoy/home","hostname":"on-envoy.test","class":"envoy","listeners":["https"]}],"hosts":["www.on-envoy.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: www
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: www
    uid: 5c1fa326-0cda-4f35-8d3e-a53a9f25875f
  uid: 9fafb786-7981-44f2-ae73-d4476e09ed91
spec:
  hostnames:
  - www.on-envoy.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-envoy
    sectionName: https
  rules:
  - filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestRedirect:
        hostname: example.com
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/blog\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"blog.on-istio-class.test\"],\"paths\":[\"/\",\"/admin\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"4p4zk36tkgcy\",\"enforcers\":[\"istio.io/gateway-controller
      on-istio-class/home\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-class/blog-guard-jj2qqmgvh3dz-zyiddeiq5fki\"},{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-class/blog-guard-jj2qqmgvh3dz-qjy3a6ni57ue\"}]}}"}},"spec":{"hostnames":["blog.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/admin"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth-Request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X-Auth_request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth-Request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}},{"headers":[{"name":"X_auth_request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/admin"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/blog","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["blog.on-istio-class.test"],"paths":["/","/admin","/oauth2"],"guarded":true,"guard":{"digest":"4p4zk36tkgcy","enforcers":["istio.io/gateway-controller
      on-istio-class/home"],"objects":[{"kind":"AuthorizationPolicy","name":"on-istio-class/blog-guard-jj2qqmgvh3dz-zyiddeiq5fki"},{"kind":"AuthorizationPolicy","name":"on-istio-class/blog-guard-jj2qqmgvh3dz-qjy3a6ni57ue"}]}}'
  creationTimestamp: "2027-01-02T12:42:55Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: blog
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: blog
    uid: d99f5ad3-eed0-43f2-b89a-db01b3912e32
  uid: 2a42169b-4582-41a3-b50b-fbe1dff8c6b3
spec:
  hostnames:
  - blog.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /admin
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
  - matches:
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth-Request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X-Auth_request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth-Request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
    - headers:
      - name: X_auth_request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /admin
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:57Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:57Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/closed\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"closed.on-istio-class.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"closed\":true,\"enforcers\":[\"istio.io/gateway-controller
      on-istio-class/home\"]}}"}},"spec":{"hostnames":["closed.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/closed","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["closed.on-istio-class.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"closed":true,"enforcers":["istio.io/gateway-controller
      on-istio-class/home"]}}'
  creationTimestamp: "2027-01-02T12:43:02Z"
  generation: 3
  labels:
    homelab.internal/controlled: "true"
  name: closed
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: closed
    uid: 66256c90-d259-428e-9fb4-5a1f61ff5234
  uid: f3fe2bea-1b2d-40d8-a67b-7a5b2f012791
spec:
  hostnames:
  - closed.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - matches:
    - path:
        type: PathPrefix
        value: /
  - matches:
    - path:
        type: PathPrefix
        value: /oauth2
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:04Z"
      message: Set by a stand-in
      observedGeneration: 3
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:04Z"
      message: Set by a stand-in
      observedGeneration: 3
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/empty-access\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"empty.on-istio-class.test\"],\"paths\":[\"/\",\"/api\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"svf4flclp4ja\",\"enforcers\":[\"istio.io/gateway-controller
      on-istio-class/home\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-class/empty-access-guard-g3s2g2vmhfsz-vmyne4gkkt3e\"}]}}"}},"spec":{"hostnames":["empty.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth_request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X_auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth-Request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}},{"headers":[{"name":"X-Auth_request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/api"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/empty-access","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["empty.on-istio-class.test"],"paths":["/","/api","/oauth2"],"guarded":true,"guard":{"digest":"svf4flclp4ja","enforcers":["istio.io/gateway-controller
      on-istio-class/home"],"objects":[{"kind":"AuthorizationPolicy","name":"on-istio-class/empty-access-guard-g3s2g2vmhfsz-vmyne4gkkt3e"}]}}'
  creationTimestamp: "2027-01-02T12:42:59Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: empty-access
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: empty-access
    uid: 95ab9dc6-69d0-4174-88ef-c22c0a4f099b
  uid: d5241603-3738-446e-835d-7869b170f0ec
spec:
  hostnames:
  - empty.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /api
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
  - matches:
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth_request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X_auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth-Request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
    - headers:
      - name: X-Auth_request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /api
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:01Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:01Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-redirect-iyrqqhihrysj
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: e42ac9d5-db47-4c5a-9966-aa575fb4b4b0
  uid: 8821e72b-8902-4aa5-ac10-ea61e0976000
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: http
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: http-apex
  rules:
  - filters:
    - requestRedirect:
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: http
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: http-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/lan\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"lan.on-istio-class.test\"],\"paths\":[\"/\"],\"guarded\":true,\"guard\":{\"digest\":\"uew6bgu7thwf\",\"enforcers\":[\"istio.io/gateway-controller
      on-istio-class/home\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-class/lan-guard-vvyxtzszhezx-skwlpclxhpjt\"}]}}"}},"spec":{"hostnames":["lan.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/lan","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["lan.on-istio-class.test"],"paths":["/"],"guarded":true,"guard":{"digest":"uew6bgu7thwf","enforcers":["istio.io/gateway-controller
      on-istio-class/home"],"objects":[{"kind":"AuthorizationPolicy","name":"on-istio-class/lan-guard-vvyxtzszhezx-skwlpclxhpjt"}]}}'
  creationTimestamp: "2027-01-02T12:42:53Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: lan
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: lan
    uid: 2eea4b7d-2227-4d41-8f23-9c907fe0715f
  uid: 9da05349-d949-4ac1-89d8-f1c875b7103c
spec:
  hostnames:
  - lan.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:55Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:55Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/orphan\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"orphan.on-istio-class.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"fmimp2lp5mvc\",\"enforcers\":[\"istio.io/gateway-controller
      on-istio-class/home\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-class/orphan-guard-sdwwl7wigfsh-i2v3yqzshnu7\"}]}}"}},"spec":{"hostnames":["orphan.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/orphan","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["orphan.on-istio-class.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"digest":"fmimp2lp5mvc","enforcers":["istio.io/gateway-controller
      on-istio-class/home"],"objects":[{"kind":"AuthorizationPolicy","name":"on-istio-class/orphan-guard-sdwwl7wigfsh-i2v3yqzshnu7"}]}}'
  creationTimestamp: "2027-01-02T12:43:04Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-istio-class
  uid: 71fa5025-7209-44fa-9c29-b59d0ce22661
spec:
  hostnames:
  - orphan.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
  - matches:
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:06Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:06Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/photos\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"photos.on-istio-class.test\",\"pics.on-istio-class.test\"],\"paths\":[\"/\",\"/api\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"2fsbalqba6ss\",\"enforcers\":[\"istio.io/gateway-controller
      on-istio-class/home\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-class/photos-guard-htpylh3ai4du-2rmip4pwh44h\"}]}}"}},"spec":{"hostnames":["photos.on-istio-class.test","pics.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"headers":[{"name":"X-Auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth-Request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X-Auth_request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth-Request_preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request-Preferred_username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"X_auth_request_preferred-Username","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/photos","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["photos.on-istio-class.test","pics.on-istio-class.test"],"paths":["/","/api","/oauth2"],"guarded":true,"guard":{"digest":"2fsbalqba6ss","enforcers":["istio.io/gateway-controller
      on-istio-class/home"],"objects":[{"kind":"AuthorizationPolicy","name":"on-istio-class/photos-guard-htpylh3ai4du-2rmip4pwh44h"}]}}'
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: f96ac7fe-2d05-4e3e-b7fb-2bba6b4a853c
  uid: 126c003e-63eb-4cf2-955d-22f953014627
spec:
  hostnames:
  - photos.on-istio-class.test
  - pics.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /api
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
  - matches:
    - headers:
      - name: X-Auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth-Request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X-Auth_request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth-Request_preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request-Preferred_username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: X_auth_request_preferred-Username
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:53Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:53Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/shop\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"shop.on-istio-class.test\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["shop.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"Server","value":"shop"},{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"],"set":[{"name":"X-Scheme","value":"https"}]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/shop","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["shop.on-istio-class.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:57Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop
    uid: 81ca7435-8838-4bfc-b882-3b461518a44f
  uid: c747fc59-75a1-479d-b51a-71326bf478de
spec:
  hostnames:
  - shop.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: Server
          value: shop
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        set:
        - name: X-Scheme
          value: https
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:57Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:57Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/shop-admin\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"shop.on-istio-class.test\"],\"paths\":[\"/admin\"],\"guarded\":true,\"guard\":{\"digest\":\"b5cabxwizlq7\",\"enforcers\":[\"istio.io/gateway-controller
      on-istio-class/home\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-class/shop-admin-guard-rc5tntinaleh-medil25qzvim\"}]}}"}},"spec":{"hostnames":["shop.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"]},"type":"RequestHeaderModifier"},{"type":"URLRewrite","urlRewrite":{"path":{"replacePrefixMatch":"/","type":"ReplacePrefixMatch"}}}],"matches":[{"path":{"type":"PathPrefix","value":"/admin"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/shop-admin","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["shop.on-istio-class.test"],"paths":["/admin"],"guarded":true,"guard":{"digest":"b5cabxwizlq7","enforcers":["istio.io/gateway-controller
      on-istio-class/home"],"objects":[{"kind":"AuthorizationPolicy","name":"on-istio-class/shop-admin-guard-rc5tntinaleh-medil25qzvim"}]}}'
  creationTimestamp: "2027-01-02T12:42:57Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop-admin
    uid: 9f88181b-2ad5-4073-b204-4381ceac9297
  uid: 64c2331c-c3eb-4fcb-b0bd-004d22616c44
spec:
  hostnames:
  - shop.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
      type: RequestHeaderModifier
    - type: URLRewrite
      urlRewrite:
        path:
          replacePrefixMatch: /
          type: ReplacePrefixMatch
    matches:
    - path:
        type: PathPrefix
        value: /admin
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:59Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:59Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-class/www\",\"domain\":\"on-istio-class/home\",\"gateways\":[{\"domain\":\"on-istio-class/home\",\"hostname\":\"on-istio-class.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"www.on-istio-class.test\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["www.on-istio-class.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-class","sectionName":"https"}],"rules":[{"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestRedirect":{"hostname":"example.com","scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-class/www","domain":"on-istio-class/home","gateways":[{"domain":"on-istio-class/home","hostname":"on-istio-class.test","class":"istio","listeners":["https"]}],"hosts":["www.on-istio-class.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:59Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: www
  namespace: on-istio-class
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: www
    uid: d676e4e1-6afd-4d35-8a85-4cbf62d70b07
  uid: fa2c4879-7ae1-4fe1-85e9-207c7332cadc
spec:
  hostnames:
  - www.on-istio-class.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-class
    sectionName: https
  rules:
  - filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestRedirect:
        hostname: example.com
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:59Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:59Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-class
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-hidden","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-hidden","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-redirect-nkbl4ky2bwxz
  namespace: on-istio-hidden
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: 00218a3e-f236-43b9-bde8-f60bc3168545
  uid: be478e78-79f7-4eea-9db6-46fdd416d046
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-hidden
    sectionName: http
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-hidden
    sectionName: http-apex
  rules:
  - filters:
    - requestRedirect:
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-hidden
      sectionName: http
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-hidden
      sectionName: http-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-hidden/leaks-by-address\",\"domain\":\"on-istio-hidden/home\",\"gateways\":[{\"domain\":\"on-istio-hidden/home\",\"hostname\":\"on-istio-hidden.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"lan.on-istio-hidden.test\"],\"paths\":[\"/\"],\"guarded\":true,\"guard\":{\"digest\":\"uew6bgu7thwf\",\"enforcers\":[\"istio.io/gateway-controller
      on-istio-hidden/home\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-hidden/leaks-by-address-guard-llwohuep6kus-vppqemkpzwip\"}]}}"}},"spec":{"hostnames":["lan.on-istio-hidden.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-hidden","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"requestHeaderModifier":{"remove":["Remote-User","Remote-Groups","Remote-Name","Remote-Email","Remote_user","Remote_groups","Remote_name","Remote_email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-hidden/leaks-by-address","domain":"on-istio-hidden/home","gateways":[{"domain":"on-istio-hidden/home","hostname":"on-istio-hidden.test","class":"istio","listeners":["https"]}],"hosts":["lan.on-istio-hidden.test"],"paths":["/"],"guarded":true,"guard":{"digest":"uew6bgu7thwf","enforcers":["istio.io/gateway-controller
      on-istio-hidden/home"],"objects":[{"kind":"AuthorizationPolicy","name":"on-istio-hidden/leaks-by-address-guard-llwohuep6kus-vppqemkpzwip"}]}}'
  creationTimestamp: "2027-01-02T12:43:28Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: leaks-by-address
  namespace: on-istio-hidden
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: leaks-by-address
    uid: 7a9cc37e-94b2-47a3-a3a3-eaa8d4d802ff
  uid: 9e995300-c7b9-4248-8729-9648d2097f1a
spec:
  hostnames:
  - lan.on-istio-hidden.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-hidden
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - requestHeaderModifier:
        remove:
        - Remote-User
        - Remote-Groups
        - Remote-Name
        - Remote-Email
        - Remote_user
        - Remote_groups
        - Remote_name
        - Remote_email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:30Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:30Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-hidden
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-hidden/leaks-by-sign-in\",\"domain\":\"on-istio-hidden/home\",\"gateways\":[{\"domain\":\"on-istio-hidden/home\",\"hostname\":\"on-istio-hidden.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"photos.on-istio-hidden.test\"],\"paths\":[\"/\"],\"guarded\":true,\"guard\":{\"digest\":\"wua6z5htdojj\",\"enforcers\":[\"istio.io/gateway-controller
      on-istio-hidden/home\"],\"objects\":[{\"kind\":\"AuthorizationPolicy\",\"name\":\"on-istio-hidden/leaks-by-sign-in-guard-6nf73ppq46vk-erwk4luqb5ta\"}]}}"}},"spec":{"hostnames":["photos.on-istio-hidden.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-hidden","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"matches":[{"headers":[{"name":"Remote-User","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"Remote-Groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"Remote-Name","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"Remote-Email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"Remote_user","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"Remote_groups","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"Remote_name","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}},{"headers":[{"name":"Remote_email","type":"RegularExpression","value":".*"}],"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-hidden/leaks-by-sign-in","domain":"on-istio-hidden/home","gateways":[{"domain":"on-istio-hidden/home","hostname":"on-istio-hidden.test","class":"istio","listeners":["https"]}],"hosts":["photos.on-istio-hidden.test"],"paths":["/"],"guarded":true,"guard":{"digest":"wua6z5htdojj","enforcers":["istio.io/gateway-controller
      on-istio-hidden/home"],"objects":[{"kind":"AuthorizationPolicy","name":"on-istio-hidden/leaks-by-sign-in-guard-6nf73ppq46vk-erwk4luqb5ta"}]}}'
  creationTimestamp: "2027-01-02T12:43:30Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: leaks-by-sign-in
  namespace: on-istio-hidden
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: leaks-by-sign-in
    uid: e34aba63-002c-4f63-aa9f-9d2e379a8a09
  uid: 3b220422-4728-4b2a-83f9-568d9c029b21
spec:
  hostnames:
  - photos.on-istio-hidden.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-hidden
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
  - matches:
    - headers:
      - name: Remote-User
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: Remote-Groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: Remote-Name
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: Remote-Email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: Remote_user
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: Remote_groups
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: Remote_name
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
    - headers:
      - name: Remote_email
        type: RegularExpression
        value: .*
      path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:32Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:32Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-hidden
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-istio-hidden/open\",\"domain\":\"on-istio-hidden/home\",\"gateways\":[{\"domain\":\"on-istio-hidden/home\",\"hostname\":\"on-istio-hidden.test\",\"class\":\"istio\",\"listeners\":[\"https\"]}],\"hosts\":[\"open.on-istio-hidden.test\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["open.on-istio-hidden.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-istio-hidden","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"requestHeaderModifier":{"remove":["Remote-User","Remote-Groups","Remote-Name","Remote-Email","Remote_user","Remote_groups","Remote_name","Remote_email"]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-istio-hidden/open","domain":"on-istio-hidden/home","gateways":[{"domain":"on-istio-hidden/home","hostname":"on-istio-hidden.test","class":"istio","listeners":["https"]}],"hosts":["open.on-istio-hidden.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: open
  namespace: on-istio-hidden
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: open
    uid: 2cf594f3-c314-403a-9b2f-274c03d50294
  uid: ef2b2840-2fdc-486a-9101-0a79eefa49e2
spec:
  hostnames:
  - open.on-istio-hidden.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-istio-hidden
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - requestHeaderModifier:
        remove:
        - Remote-User
        - Remote-Groups
        - Remote-Name
        - Remote-Email
        - Remote_user
        - Remote_groups
        - Remote_name
        - Remote_email
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-istio-hidden
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/blog\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"blog.on-traefik.test\"],\"paths\":[\"/\",\"/admin\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"jjrlxkiccwsj\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["blog.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"blogguardb4wzpupswvsest4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"blogguardb4wzpupswvsenjjornezpsib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"blogguardb4wzpupswvsest4ljcqklvib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"blogguardb4wzpupswvse5w7z3tk6qki4"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/admin"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"blogguardb4wzpupswvsenjjornezpsib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"blogguardb4wzpupswvsest4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"RegularExpression","value":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/admin(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}},{"path":{"type":"PathPrefix","value":"/"}},{"path":{"type":"PathPrefix","value":"/admin"}},{"path":{"type":"PathPrefix","value":"/oauth2"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/blog","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["blog.on-traefik.test"],"paths":["/","/admin","/oauth2"],"guarded":true,"guard":{"digest":"jjrlxkiccwsj","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: blog
    uid: 4159e4a0-041d-413c-831a-3eda9a8ca4c8
  uid: 96095886-4ffc-4783-a3fb-7ae10107c310
spec:
  hostnames:
  - blog.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: blogguardb4wzpupswvsest4ljcqklvib
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: blogguardb4wzpupswvsenjjornezpsib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: blogguardb4wzpupswvsest4ljcqklvib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: blogguardb4wzpupswvse5w7z3tk6qki4
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /admin
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: blogguardb4wzpupswvsenjjornezpsib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: blogguardb4wzpupswvsest4ljcqklvib
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: RegularExpression
        value: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/admin(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
    - path:
        type: PathPrefix
        value: /
    - path:
        type: PathPrefix
        value: /admin
    - path:
        type: PathPrefix
        value: /oauth2
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:39Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:39Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/closed\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"closed.on-traefik.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"closed\":true,\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["closed.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/closed","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["closed.on-traefik.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"closed":true,"enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:42:45Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: closed
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: closed
    uid: 6d5bb41f-9efd-4888-8cee-0fce64b0f38d
  uid: 9a8fd690-5988-467d-96ca-cadb896ae3a7
spec:
  hostnames:
  - closed.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - matches:
    - path:
        type: PathPrefix
        value: /
  - matches:
    - path:
        type: PathPrefix
        value: /oauth2
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:46Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:46Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/empty-access\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"empty.on-traefik.test\"],\"paths\":[\"/\",\"/api\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"h5wbenvry2t2\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["empty.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"emptyaccessguardqzeiidj5psiist4ljcqklvib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"emptyaccessguardqzeiidj5psii5w7z3tk6qki4"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"emptyaccessguardqzeiidj5psiist4ljcqklvib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"emptyaccessguardqzeiidj5psii5w7z3tk6qki4"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"emptyaccessguardqzeiidj5psiist4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"RegularExpression","value":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*api($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/api(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}},{"path":{"type":"PathPrefix","value":"/"}},{"path":{"type":"PathPrefix","value":"/api"}},{"path":{"type":"PathPrefix","value":"/oauth2"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/empty-access","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["empty.on-traefik.test"],"paths":["/","/api","/oauth2"],"guarded":true,"guard":{"digest":"h5wbenvry2t2","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:42:42Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: empty-access
    uid: 0ea9d3da-f144-4690-9781-eb4c40491a24
  uid: 63428ec3-0aaf-4d3a-b197-efbfc6a3043b
spec:
  hostnames:
  - empty.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: emptyaccessguardqzeiidj5psiist4ljcqklvib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: emptyaccessguardqzeiidj5psii5w7z3tk6qki4
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: emptyaccessguardqzeiidj5psiist4ljcqklvib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: emptyaccessguardqzeiidj5psii5w7z3tk6qki4
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /api
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: emptyaccessguardqzeiidj5psiist4ljcqklvib
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: RegularExpression
        value: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*api($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/api(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
    - path:
        type: PathPrefix
        value: /
    - path:
        type: PathPrefix
        value: /api
    - path:
        type: PathPrefix
        value: /oauth2
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:42Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:42Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/files\",\"domain\":\"on-traefik/open\",\"gateways\":[{\"domain\":\"on-traefik/open\",\"hostname\":\"open-on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"files.open-on-traefik.test\"],\"paths\":[\"/\"],\"guarded\":true,\"guard\":{\"digest\":\"uew6bgu7thwf\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["files.open-on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"open","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"filesguard76oqorapdy4snjjornezpsib"},"type":"ExtensionRef"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/files","domain":"on-traefik/open","gateways":[{"domain":"on-traefik/open","hostname":"open-on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["files.open-on-traefik.test"],"paths":["/"],"guarded":true,"guard":{"digest":"uew6bgu7thwf","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: files
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: files
    uid: 1e55eccd-fda9-4dde-960e-9a0b4b4b3142
  uid: caaedc20-6d1f-4010-beaf-6dfe1b4a6264
spec:
  hostnames:
  - files.open-on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: open
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: filesguard76oqorapdy4snjjornezpsib
      type: ExtensionRef
    matches:
    - path:
        type: PathPrefix
        value: /
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:27Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: open
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/files-share\",\"domain\":\"on-traefik/open\",\"gateways\":[{\"domain\":\"on-traefik/open\",\"hostname\":\"open-on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"files.open-on-traefik.test\"],\"paths\":[\"/share\"]}"}},"spec":{"hostnames":["files.open-on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"open","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/share"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/files-share","domain":"on-traefik/open","gateways":[{"domain":"on-traefik/open","hostname":"open-on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["files.open-on-traefik.test"],"paths":["/share"]}'
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: files-share
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: files-share
    uid: 47231017-ea7c-46dd-9dd0-43c84f501467
  uid: 508ae694-b059-4e5c-8037-67a8340e12f3
spec:
  hostnames:
  - files.open-on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: open
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /share
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: open
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-redirect-ncebls4atup6
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: home
    uid: ba10f7fb-f708-442f-bfde-631aded378be
  uid: 0e26d57f-bce0-49b4-8cad-d4b5eaf61375
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: http
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: http-apex
  rules:
  - filters:
    - requestRedirect:
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: http
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:30Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: http-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/lan\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"lan.on-traefik.test\"],\"paths\":[\"/\"],\"guarded\":true,\"guard\":{\"digest\":\"uew6bgu7thwf\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["lan.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"languardv4wv725knlignjjornezpsib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"languardv4wv725knligst4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/lan","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["lan.on-traefik.test"],"paths":["/"],"guarded":true,"guard":{"digest":"uew6bgu7thwf","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:42:36Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: lan
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: lan
    uid: 07ae4f08-b71c-4c25-9ce8-1771a137a04f
  uid: 0bc7683e-2064-44dc-a65b-96a808bbf6c4
spec:
  hostnames:
  - lan.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: languardv4wv725knlignjjornezpsib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: languardv4wv725knligst4ljcqklvib
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:36Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:36Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"office","namespace":"on-traefik","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"office","namespace":"on-traefik","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: office-redirect-bzqo72fcfljg
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: office
    uid: 93ee67ed-f671-4c30-9434-25d809500349
  uid: 73623a1b-93b5-4292-9ad7-f0396979577d
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: office
    namespace: on-traefik
    sectionName: http
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: office
    namespace: on-traefik
    sectionName: http-apex
  rules:
  - filters:
    - requestRedirect:
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: office
      namespace: on-traefik
      sectionName: http
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:21Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: office
      namespace: on-traefik
      sectionName: http-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"open","namespace":"on-traefik","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"open","namespace":"on-traefik","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: open-redirect-v2skhsiybzxg
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: Domain
    name: open
    uid: 8789166a-95ed-4478-bb69-3114240e75f4
  uid: e95266cd-85b1-4b07-a4d6-d8ec9684ffc4
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: open
    namespace: on-traefik
    sectionName: http
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: open
    namespace: on-traefik
    sectionName: http-apex
  rules:
  - filters:
    - requestRedirect:
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: open
      namespace: on-traefik
      sectionName: http
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: open
      namespace: on-traefik
      sectionName: http-apex
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/orphan\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"orphan.on-traefik.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"avvulbkirnym\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["orphan.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"orphanguarddx6kpmvmma64st4ljcqklvib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"orphanguarddx6kpmvmma645w7z3tk6qki4"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"orphanguarddx6kpmvmma64st4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"PathPrefix","value":"/"}},{"path":{"type":"PathPrefix","value":"/oauth2"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/orphan","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["orphan.on-traefik.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"digest":"avvulbkirnym","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-traefik
  uid: c7f6a8d3-cecd-400f-9832-109be0800d22
spec:
  hostnames:
  - orphan.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: orphanguarddx6kpmvmma64st4ljcqklvib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: orphanguarddx6kpmvmma645w7z3tk6qki4
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: orphanguarddx6kpmvmma64st4ljcqklvib
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: PathPrefix
        value: /
    - path:
        type: PathPrefix
        value: /oauth2
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/photos\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"photos.on-traefik.test\",\"pics.on-traefik.test\"],\"paths\":[\"/\",\"/api\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"qeaihuhopeeb\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["photos.on-traefik.test","pics.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"photosguardveridmzqbbx7st4ljcqklvib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"photosguardveridmzqbbx75w7z3tk6qki4"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"photosguardveridmzqbbx7st4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"photosguardveridmzqbbx7st4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"PathPrefix","value":"/"}},{"path":{"type":"PathPrefix","value":"/api"}},{"path":{"type":"PathPrefix","value":"/oauth2"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/photos","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["photos.on-traefik.test","pics.on-traefik.test"],"paths":["/","/api","/oauth2"],"guarded":true,"guard":{"digest":"qeaihuhopeeb","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:42:33Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: 0897067d-0379-48a4-b123-03582afe3635
  uid: be431abe-5cca-40b0-93d8-a9c28d14a9d9
spec:
  hostnames:
  - photos.on-traefik.test
  - pics.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: photosguardveridmzqbbx7st4ljcqklvib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: photosguardveridmzqbbx75w7z3tk6qki4
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: photosguardveridmzqbbx7st4ljcqklvib
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /api
  - backendRefs:
    - group: ""
      kind: Service
      name: oauth2-proxy
      port: 4180
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: photosguardveridmzqbbx7st4ljcqklvib
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /oauth2
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: PathPrefix
        value: /
    - path:
        type: PathPrefix
        value: /api
    - path:
        type: PathPrefix
        value: /oauth2
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:33Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:33Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/shop\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"shop.on-traefik.test\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["shop.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"responseHeaderModifier":{"set":[{"name":"Server","value":"shop"},{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestHeaderModifier":{"remove":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username","X_auth_request_user","X_auth_request_email","X_auth_request_groups","X_auth_request_preferred_username","X-Auth-Request_user","X-Auth_request-User","X-Auth_request_user","X_auth-Request-User","X_auth-Request_user","X_auth_request-User","X-Auth-Request_email","X-Auth_request-Email"],"set":[{"name":"X-Scheme","value":"https"}]},"type":"RequestHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/shop","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["shop.on-traefik.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop
    uid: f33cafef-c1e1-4d8f-a4d5-a95679ed8253
  uid: 0939a129-fb20-45fe-936c-207f794963f1
spec:
  hostnames:
  - shop.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - responseHeaderModifier:
        set:
        - name: Server
          value: shop
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestHeaderModifier:
        remove:
        - X-Auth-Request-User
        - X-Auth-Request-Email
        - X-Auth-Request-Groups
        - X-Auth-Request-Preferred-Username
        - X_auth_request_user
        - X_auth_request_email
        - X_auth_request_groups
        - X_auth_request_preferred_username
        - X-Auth-Request_user
        - X-Auth_request-User
        - X-Auth_request_user
        - X_auth-Request-User
        - X_auth-Request_user
        - X_auth_request-User
        - X-Auth-Request_email
        - X-Auth_request-Email
        set:
        - name: X-Scheme
          value: https
      type: RequestHeaderModifier
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:39Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:39Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/shop-admin\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"shop.on-traefik.test\"],\"paths\":[\"/admin\"],\"guarded\":true,\"guard\":{\"digest\":\"b5cabxwizlq7\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["shop.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"shopadminguarda46u7iekof27njjornezpsib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"shopadminguarda46u7iekof27st4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"type":"URLRewrite","urlRewrite":{"path":{"replacePrefixMatch":"/","type":"ReplacePrefixMatch"}}}],"matches":[{"path":{"type":"PathPrefix","value":"/admin"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"RegularExpression","value":"(?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\)|%2[fF]|%5[cC]|\\\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\\\))|/admin(%2[fF]|%5[cC]|\\\\|;|%3[bB])).*$"}},{"path":{"type":"PathPrefix","value":"/admin"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/shop-admin","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["shop.on-traefik.test"],"paths":["/admin"],"guarded":true,"guard":{"digest":"b5cabxwizlq7","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop-admin
    uid: 759e02a5-1f70-497e-947d-32a7d0cd0f53
  uid: 0bfd49bf-9ef3-41f3-b77c-4d167b376f0b
spec:
  hostnames:
  - shop.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: shopadminguarda46u7iekof27njjornezpsib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: shopadminguarda46u7iekof27st4ljcqklvib
      type: ExtensionRef
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - type: URLRewrite
      urlRewrite:
        path:
          replacePrefixMatch: /
          type: ReplacePrefixMatch
    matches:
    - path:
        type: PathPrefix
        value: /admin
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: RegularExpression
        value: (?s)^((/((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\)|%2[fF]|%5[cC]|\\|(;|%3[bB])[^/]*(/|%2[fF]|%5[cC]|\\))(((;|%3[bB])[^/]*)?(/|%2[fF]|%5[cC]|\\))*admin($|;|%3[bB]|(/|%2[fF]|%5[cC]|\\))|/admin(%2[fF]|%5[cC]|\\|;|%3[bB])).*$
    - path:
        type: PathPrefix
        value: /admin
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:39Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:39Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/wiki\",\"domain\":\"on-traefik/office\",\"gateways\":[{\"domain\":\"on-traefik/office\",\"hostname\":\"office-on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"wiki.office-on-traefik.test\"],\"paths\":[\"/\"],\"guarded\":true,\"guard\":{\"digest\":\"3ckag7cterfi\",\"enforced\":\"o7gefpoy5k4e\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["wiki.office-on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"office","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"wikiguardsjge37miidqqnjjornezpsib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"wikiguardsjge37miidqqhcgrv55cl6im"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"wikiguardsjge37miidqqurcublf3irzb"},"type":"ExtensionRef"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/wiki","domain":"on-traefik/office","gateways":[{"domain":"on-traefik/office","hostname":"office-on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["wiki.office-on-traefik.test"],"paths":["/"],"guarded":true,"guard":{"digest":"3ckag7cterfi","enforced":"o7gefpoy5k4e","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: wiki
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: wiki
    uid: 2db8aabd-5162-4ae2-809a-cc4361798e52
  uid: 114ad73b-5c26-4a4b-a7e1-a821c88b235e
spec:
  hostnames:
  - wiki.office-on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: office
    namespace: on-traefik
    sectionName: https
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    filters:
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: wikiguardsjge37miidqqnjjornezpsib
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: wikiguardsjge37miidqqhcgrv55cl6im
      type: ExtensionRef
    - extensionRef:
        group: traefik.io
        kind: Middleware
        name: wikiguardsjge37miidqqurcublf3irzb
      type: ExtensionRef
    matches:
    - path:
        type: PathPrefix
        value: /
  - matches:
    - path:
        type: RegularExpression
        value: (?s)^.*(/|%2[fF]|%5[cC]|\\)(\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\)|;|%3[bB]).*)?$
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:43:24Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: office
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/www\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"www.on-traefik.test\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["www.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"filters":[{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"},{"requestRedirect":{"hostname":"example.com","scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/www","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["www.on-traefik.test"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: www
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: www
    uid: 9af6211e-eb32-4083-8e21-bf73db6b5e2c
  uid: db04f6b2-48d1-457e-89b4-f94b26483b27
spec:
  hostnames:
  - www.on-traefik.test
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
    namespace: on-traefik
    sectionName: https
  rules:
  - filters:
    - responseHeaderModifier:
        set:
        - name: X-Frame-Options
          value: DENY
      type: ResponseHeaderModifier
    - requestRedirect:
        hostname: example.com
        scheme: https
        statusCode: 301
      type: RequestRedirect
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:39Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:39Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-traefik
      sectionName: https
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"ref/apex\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"ref.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"ref/apex","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["ref.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: apex
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: apex
    uid: 215fd912-eea5-4968-8ba8-8e4f60f5eed0
  uid: 6ed453f6-5bcf-4d11-93b3-3fd64c1b1492
spec:
  hostnames:
  - ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"ref/nas\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"nas.ref.example.com\"],\"paths\":[\"/\"],\"external\":true}"}},"spec":{"hostnames":["nas.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"nas-external-plyz2kbxrhou","port":5000,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"ref/nas","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["nas.ref.example.com"],"paths":["/"],"external":true}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: nas
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: 51399937-5c27-47e6-9561-0b2fdae0c957
  uid: a6e57d6f-53fd-418f-b435-969acf6ff883
spec:
  hostnames:
  - nas.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: nas-external-plyz2kbxrhou
      port: 5000
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"ref/no-domain\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"no-domain.ref.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["no-domain.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"ref/no-domain","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["no-domain.ref.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: no-domain
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: no-domain
    uid: e2a5832b-54cc-40cc-9dca-1612cfb15335
  uid: ab1db3f5-2a89-4620-b451-e2e2c19f0c2e
spec:
  hostnames:
  - no-domain.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"ref/no-service\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"no-service.ref.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["no-service.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"gone","port":81,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"ref/no-service","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["no-service.ref.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: no-service
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: no-service
    uid: bbcee1e8-b7de-4673-8f4a-93025cb87345
  uid: a5dc553e-e3db-4a2e-9132-4ecf38d77eec
spec:
  hostnames:
  - no-service.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: gone
      port: 81
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"ref/orphan\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"orphan.ref.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["orphan.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"ref/orphan","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["orphan.ref.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: ref
  uid: 82aa00ab-5efa-4b7c-b828-7f58be6a56a0
spec:
  hostnames:
  - orphan.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    example.com/icon: camera
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/icon":"camera","homelab.internal/serves":"{\"site\":\"ref/photos\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"photos.ref.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"hostnames":["photos.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/serves: '{"site":"ref/photos","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["photos.ref.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: 2d5aaa73-66fd-4927-89d9-05ed94d2465b
  uid: acdc68a4-2ff9-4962-a3e7-6dd5cd241a20
spec:
  hostnames:
  - photos.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"ref/photos-api\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"photos.ref.example.com\"],\"paths\":[\"/api\"]}"}},"spec":{"hostnames":["photos.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}]}]}}'
    homelab.internal/serves: '{"site":"ref/photos-api","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["photos.ref.example.com"],"paths":["/api"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-api
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos-api
    uid: 5720be33-bcea-415f-8cba-81358c3e70b5
  uid: 3e5c3c93-c785-4e38-b841-290e813362bd
spec:
  hostnames:
  - photos.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /api
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"ref/photos-api-v2\",\"domain\":\"ref/home\",\"gateways\":[{\"domain\":\"ref/home\",\"hostname\":\"ref.example.com\",\"ref\":\"edge/shared\",\"found\":\"theirs\",\"listeners\":[\"secure\"]}],\"hosts\":[\"photos.ref.example.com\"],\"paths\":[\"/api/v2\"]}"}},"spec":{"hostnames":["photos.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/api/v2"}}]}]}}'
    homelab.internal/serves: '{"site":"ref/photos-api-v2","domain":"ref/home","gateways":[{"domain":"ref/home","hostname":"ref.example.com","ref":"edge/shared","found":"theirs","listeners":["secure"]}],"hosts":["photos.ref.example.com"],"paths":["/api/v2"]}'
  creationTimestamp: "2027-01-02T12:42:29Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-api-v2
  namespace: ref
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos-api-v2
    uid: b97adb15-7492-4dba-bb32-70d276d95ba5
  uid: a22befd6-47f1-4e73-851b-9cd6a1a2f816
spec:
  hostnames:
  - photos.ref.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: edge
    sectionName: secure
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: app
      port: 80
      weight: 1
    matches:
    - path:
        type: PathPrefix
        value: /api/v2
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:42:29Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: example.com/stand-in
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: edge
      sectionName: secure
---
apiVersion: v1
data:
  mesh: |
    extensionProviders:
    - name: on-istio-class
      envoyExtAuthzHttp: {service: oauth2-proxy.on-istio-class.svc.cluster.local, port: 4180, includeRequestHeadersInCheck: [cookie, x-forwarded-for, x-forwarded-proto]}
    - name: on-istio-kinds
      envoyExtAuthzHttp: {service: oauth2-proxy.on-istio-kinds.svc.cluster.local, port: 4180, includeRequestHeadersInCheck: [cookie, x-forwarded-for, x-forwarded-proto]}
    - name: on-istio-hidden
      envoyExtAuthzHttp: {service: authelia.on-istio-hidden.svc.cluster.local, port: 80, includeRequestHeadersInCheck: [cookie, x-forwarded-for, x-forwarded-proto]}
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T12:42:30Z"
  name: istio
  namespace: istio-system
  uid: f132bcd5-6a5d-41bb-8606-0bf4107c3b90
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBbjCCARWgAwIBAgIURg8TyBlD0dace2lxtUdYNqtTvtEwCgYIKoZIzj0EAwIw
    DTELMAkGA1UEAxMCY2EwHhcNMjcwMTAyMTE0MzI3WhcNMjgwMTAyMTI0MzI3WjAN
    MQswCQYDVQQDEwJjYTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABBhxTiZpoG/r
    1euOSMXdtTKSc29/5fXY+09X//zahYOchuzS+CWNTVN2UEnYNyztJ53Mu1aXqp9e
    MbbGiONZlG6jUzBRMA4GA1UdDwEB/wQEAwIChDAPBgNVHRMBAf8EBTADAQH/MB0G
    A1UdDgQWBBTUFw0ZWOQo12dYI7dzUSFe1VwRszAPBgNVHREECDAGhwR/AAABMAoG
    CCqGSM49BAMCA0cAMEQCHxD0iLCJg0wbI4ED8+eNybwspb1Rm8DLWPgqJ3cV8MgC
    IQCm/ln/cn7it+l7L9+WKwBrBnBe+9fXViyeQ72GQN/UbA==
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T12:43:27Z"
  name: ca
  namespace: on-envoy
  uid: 2af5479c-96c2-4ed1-8dd0-ff16d98e42ac
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"forwardAuth":{"address":"http://oauth2-proxy.on-traefik.svc.cluster.local:4180/","authResponseHeaders":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"],"trustForwardHeader":false}}}'
  creationTimestamp: "2027-01-02T12:42:36Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blogguardb4wzpupswvse5w7z3tk6qki4
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: blog
    uid: 4159e4a0-041d-413c-831a-3eda9a8ca4c8
  uid: c07122ea-7a46-4ee5-a175-f7ca9cdfce56
spec:
  forwardAuth:
    address: http://oauth2-proxy.on-traefik.svc.cluster.local:4180/
    authResponseHeaders:
    - X-Auth-Request-User
    - X-Auth-Request-Email
    - X-Auth-Request-Groups
    - X-Auth-Request-Preferred-Username
    trustForwardHeader: false
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"ipAllowList":{"sourceRange":["127.0.0.2/32","192.168.0.0/16"]}}}'
  creationTimestamp: "2027-01-02T12:42:36Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blogguardb4wzpupswvsenjjornezpsib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: blog
    uid: 4159e4a0-041d-413c-831a-3eda9a8ca4c8
  uid: 91fa7a09-5ec3-47db-b404-01f86eeeca84
spec:
  ipAllowList:
    sourceRange:
    - 127.0.0.2/32
    - 192.168.0.0/16
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"headers":{"customRequestHeaders":{"X-Auth-Request-Email":"","X-Auth-Request-Groups":"","X-Auth-Request-Preferred-Username":"","X-Auth-Request-Preferred_username":"","X-Auth-Request-User":"","X-Auth-Request_email":"","X-Auth-Request_groups":"","X-Auth-Request_preferred-Username":"","X-Auth-Request_preferred_username":"","X-Auth-Request_user":"","X-Auth_request-Email":"","X-Auth_request-Groups":"","X-Auth_request-Preferred-Username":"","X-Auth_request-Preferred_username":"","X-Auth_request-User":"","X-Auth_request_email":"","X-Auth_request_groups":"","X-Auth_request_preferred-Username":"","X-Auth_request_preferred_username":"","X-Auth_request_user":"","X_auth-Request-Email":"","X_auth-Request-Groups":"","X_auth-Request-Preferred-Username":"","X_auth-Request-Preferred_username":"","X_auth-Request-User":"","X_auth-Request_email":"","X_auth-Request_groups":"","X_auth-Request_preferred-Username":"","X_auth-Request_preferred_username":"","X_auth-Request_user":"","X_auth_request-Email":"","X_auth_request-Groups":"","X_auth_request-Preferred-Username":"","X_auth_request-Preferred_username":"","X_auth_request-User":"","X_auth_request_email":"","X_auth_request_groups":"","X_auth_request_preferred-Username":"","X_auth_request_preferred_username":"","X_auth_request_user":""}}}}'
  creationTimestamp: "2027-01-02T12:42:36Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blogguardb4wzpupswvsest4ljcqklvib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: blog
    uid: 4159e4a0-041d-413c-831a-3eda9a8ca4c8
  uid: 66cf2fd9-5050-4f8b-a8fc-fdb7e044e1e1
spec:
  headers:
    customRequestHeaders:
      X-Auth-Request-Email: ""
      X-Auth-Request-Groups: ""
      X-Auth-Request-Preferred-Username: ""
      X-Auth-Request-Preferred_username: ""
      X-Auth-Request-User: ""
      X-Auth-Request_email: ""
      X-Auth-Request_groups: ""
      X-Auth-Request_preferred-Username: ""
      X-Auth-Request_preferred_username: ""
      X-Auth-Request_user: ""
      X-Auth_request-Email: ""
      X-Auth_request-Groups: ""
      X-Auth_request-Preferred-Username: ""
      X-Auth_request-Preferred_username: ""
      X-Auth_request-User: ""
      X-Auth_request_email: ""
      X-Auth_request_groups: ""
      X-Auth_request_preferred-Username: ""
      X-Auth_request_preferred_username: ""
      X-Auth_request_user: ""
      X_auth-Request-Email: ""
      X_auth-Request-Groups: ""
      X_auth-Request-Preferred-Username: ""
      X_auth-Request-Preferred_username: ""
      X_auth-Request-User: ""
      X_auth-Request_email: ""
      X_auth-Request_groups: ""
      X_auth-Request_preferred-Username: ""
      X_auth-Request_preferred_username: ""
      X_auth-Request_user: ""
      X_auth_request-Email: ""
      X_auth_request-Groups: ""
      X_auth_request-Preferred-Username: ""
      X_auth_request-Preferred_username: ""
      X_auth_request-User: ""
      X_auth_request_email: ""
      X_auth_request_groups: ""
      X_auth_request_preferred-Username: ""
      X_auth_request_preferred_username: ""
      X_auth_request_user: ""
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"forwardAuth":{"address":"http://oauth2-proxy.on-traefik.svc.cluster.local:4180/","authResponseHeaders":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"],"trustForwardHeader":false}}}'
  creationTimestamp: "2027-01-02T12:42:42Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: closedguardm2h7jlgtnlgj5w7z3tk6qki4
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: closed
    uid: 6d5bb41f-9efd-4888-8cee-0fce64b0f38d
  uid: d96fe16c-e7ec-4e62-8a21-6ad1f93e3797
spec:
  forwardAuth:
    address: http://oauth2-proxy.on-traefik.svc.cluster.local:4180/
    authResponseHeaders:
    - X-Auth-Request-User
    - X-Auth-Request-Email
    - X-Auth-Request-Groups
    - X-Auth-Request-Preferred-Username
    trustForwardHeader: false
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"headers":{"customRequestHeaders":{"X-Auth-Request-Email":"","X-Auth-Request-Groups":"","X-Auth-Request-Preferred-Username":"","X-Auth-Request-Preferred_username":"","X-Auth-Request-User":"","X-Auth-Request_email":"","X-Auth-Request_groups":"","X-Auth-Request_preferred-Username":"","X-Auth-Request_preferred_username":"","X-Auth-Request_user":"","X-Auth_request-Email":"","X-Auth_request-Groups":"","X-Auth_request-Preferred-Username":"","X-Auth_request-Preferred_username":"","X-Auth_request-User":"","X-Auth_request_email":"","X-Auth_request_groups":"","X-Auth_request_preferred-Username":"","X-Auth_request_preferred_username":"","X-Auth_request_user":"","X_auth-Request-Email":"","X_auth-Request-Groups":"","X_auth-Request-Preferred-Username":"","X_auth-Request-Preferred_username":"","X_auth-Request-User":"","X_auth-Request_email":"","X_auth-Request_groups":"","X_auth-Request_preferred-Username":"","X_auth-Request_preferred_username":"","X_auth-Request_user":"","X_auth_request-Email":"","X_auth_request-Groups":"","X_auth_request-Preferred-Username":"","X_auth_request-Preferred_username":"","X_auth_request-User":"","X_auth_request_email":"","X_auth_request_groups":"","X_auth_request_preferred-Username":"","X_auth_request_preferred_username":"","X_auth_request_user":""}}}}'
  creationTimestamp: "2027-01-02T12:42:42Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: closedguardm2h7jlgtnlgjst4ljcqklvib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: closed
    uid: 6d5bb41f-9efd-4888-8cee-0fce64b0f38d
  uid: bbe23998-4e85-494b-b094-15376c432240
spec:
  headers:
    customRequestHeaders:
      X-Auth-Request-Email: ""
      X-Auth-Request-Groups: ""
      X-Auth-Request-Preferred-Username: ""
      X-Auth-Request-Preferred_username: ""
      X-Auth-Request-User: ""
      X-Auth-Request_email: ""
      X-Auth-Request_groups: ""
      X-Auth-Request_preferred-Username: ""
      X-Auth-Request_preferred_username: ""
      X-Auth-Request_user: ""
      X-Auth_request-Email: ""
      X-Auth_request-Groups: ""
      X-Auth_request-Preferred-Username: ""
      X-Auth_request-Preferred_username: ""
      X-Auth_request-User: ""
      X-Auth_request_email: ""
      X-Auth_request_groups: ""
      X-Auth_request_preferred-Username: ""
      X-Auth_request_preferred_username: ""
      X-Auth_request_user: ""
      X_auth-Request-Email: ""
      X_auth-Request-Groups: ""
      X_auth-Request-Preferred-Username: ""
      X_auth-Request-Preferred_username: ""
      X_auth-Request-User: ""
      X_auth-Request_email: ""
      X_auth-Request_groups: ""
      X_auth-Request_preferred-Username: ""
      X_auth-Request_preferred_username: ""
      X_auth-Request_user: ""
      X_auth_request-Email: ""
      X_auth_request-Groups: ""
      X_auth_request-Preferred-Username: ""
      X_auth_request-Preferred_username: ""
      X_auth_request-User: ""
      X_auth_request_email: ""
      X_auth_request_groups: ""
      X_auth_request_preferred-Username: ""
      X_auth_request_preferred_username: ""
      X_auth_request_user: ""
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  name: compress
  namespace: on-traefik
  uid: 42846629-aae0-4178-a29b-6cf00e231e2a
spec:
  compress: {}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"forwardAuth":{"address":"http://oauth2-proxy.on-traefik.svc.cluster.local:4180/","authResponseHeaders":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"],"trustForwardHeader":false}}}'
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: emptyaccessguardqzeiidj5psii5w7z3tk6qki4
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: empty-access
    uid: 0ea9d3da-f144-4690-9781-eb4c40491a24
  uid: ec6e6586-231f-4780-a633-64ef0f135c00
spec:
  forwardAuth:
    address: http://oauth2-proxy.on-traefik.svc.cluster.local:4180/
    authResponseHeaders:
    - X-Auth-Request-User
    - X-Auth-Request-Email
    - X-Auth-Request-Groups
    - X-Auth-Request-Preferred-Username
    trustForwardHeader: false
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"headers":{"customRequestHeaders":{"X-Auth-Request-Email":"","X-Auth-Request-Groups":"","X-Auth-Request-Preferred-Username":"","X-Auth-Request-Preferred_username":"","X-Auth-Request-User":"","X-Auth-Request_email":"","X-Auth-Request_groups":"","X-Auth-Request_preferred-Username":"","X-Auth-Request_preferred_username":"","X-Auth-Request_user":"","X-Auth_request-Email":"","X-Auth_request-Groups":"","X-Auth_request-Preferred-Username":"","X-Auth_request-Preferred_username":"","X-Auth_request-User":"","X-Auth_request_email":"","X-Auth_request_groups":"","X-Auth_request_preferred-Username":"","X-Auth_request_preferred_username":"","X-Auth_request_user":"","X_auth-Request-Email":"","X_auth-Request-Groups":"","X_auth-Request-Preferred-Username":"","X_auth-Request-Preferred_username":"","X_auth-Request-User":"","X_auth-Request_email":"","X_auth-Request_groups":"","X_auth-Request_preferred-Username":"","X_auth-Request_preferred_username":"","X_auth-Request_user":"","X_auth_request-Email":"","X_auth_request-Groups":"","X_auth_request-Preferred-Username":"","X_auth_request-Preferred_username":"","X_auth_request-User":"","X_auth_request_email":"","X_auth_request_groups":"","X_auth_request_preferred-Username":"","X_auth_request_preferred_username":"","X_auth_request_user":""}}}}'
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: emptyaccessguardqzeiidj5psiist4ljcqklvib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: empty-access
    uid: 0ea9d3da-f144-4690-9781-eb4c40491a24
  uid: a442247b-e916-4b73-b0cb-1ca8236466d8
spec:
  headers:
    customRequestHeaders:
      X-Auth-Request-Email: ""
      X-Auth-Request-Groups: ""
      X-Auth-Request-Preferred-Username: ""
      X-Auth-Request-Preferred_username: ""
      X-Auth-Request-User: ""
      X-Auth-Request_email: ""
      X-Auth-Request_groups: ""
      X-Auth-Request_preferred-Username: ""
      X-Auth-Request_preferred_username: ""
      X-Auth-Request_user: ""
      X-Auth_request-Email: ""
      X-Auth_request-Groups: ""
      X-Auth_request-Preferred-Username: ""
      X-Auth_request-Preferred_username: ""
      X-Auth_request-User: ""
      X-Auth_request_email: ""
      X-Auth_request_groups: ""
      X-Auth_request_preferred-Username: ""
      X-Auth_request_preferred_username: ""
      X-Auth_request_user: ""
      X_auth-Request-Email: ""
      X_auth-Request-Groups: ""
      X_auth-Request-Preferred-Username: ""
      X_auth-Request-Preferred_username: ""
      X_auth-Request-User: ""
      X_auth-Request_email: ""
      X_auth-Request_groups: ""
      X_auth-Request_preferred-Username: ""
      X_auth-Request_preferred_username: ""
      X_auth-Request_user: ""
      X_auth_request-Email: ""
      X_auth_request-Groups: ""
      X_auth_request-Preferred-Username: ""
      X_auth_request-Preferred_username: ""
      X_auth_request-User: ""
      X_auth_request_email: ""
      X_auth_request_groups: ""
      X_auth_request_preferred-Username: ""
      X_auth_request_preferred_username: ""
      X_auth_request_user: ""
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"ipAllowList":{"sourceRange":["127.0.0.2/32","192.168.0.0/16"]}}}'
  creationTimestamp: "2027-01-02T12:43:24Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: filesguard76oqorapdy4snjjornezpsib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: files
    uid: 1e55eccd-fda9-4dde-960e-9a0b4b4b3142
  uid: c2f171fa-c23a-4da5-a9bf-c7c8d3dfd89b
spec:
  ipAllowList:
    sourceRange:
    - 127.0.0.2/32
    - 192.168.0.0/16
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"ipAllowList":{"sourceRange":["127.0.0.2/32","192.168.0.0/16"]}}}'
  creationTimestamp: "2027-01-02T12:42:33Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: languardv4wv725knlignjjornezpsib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: lan
    uid: 07ae4f08-b71c-4c25-9ce8-1771a137a04f
  uid: 5358c1a0-fa8f-4910-b941-ee87b34c6f38
spec:
  ipAllowList:
    sourceRange:
    - 127.0.0.2/32
    - 192.168.0.0/16
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"headers":{"customRequestHeaders":{"X-Auth-Request-Email":"","X-Auth-Request-Groups":"","X-Auth-Request-Preferred-Username":"","X-Auth-Request-Preferred_username":"","X-Auth-Request-User":"","X-Auth-Request_email":"","X-Auth-Request_groups":"","X-Auth-Request_preferred-Username":"","X-Auth-Request_preferred_username":"","X-Auth-Request_user":"","X-Auth_request-Email":"","X-Auth_request-Groups":"","X-Auth_request-Preferred-Username":"","X-Auth_request-Preferred_username":"","X-Auth_request-User":"","X-Auth_request_email":"","X-Auth_request_groups":"","X-Auth_request_preferred-Username":"","X-Auth_request_preferred_username":"","X-Auth_request_user":"","X_auth-Request-Email":"","X_auth-Request-Groups":"","X_auth-Request-Preferred-Username":"","X_auth-Request-Preferred_username":"","X_auth-Request-User":"","X_auth-Request_email":"","X_auth-Request_groups":"","X_auth-Request_preferred-Username":"","X_auth-Request_preferred_username":"","X_auth-Request_user":"","X_auth_request-Email":"","X_auth_request-Groups":"","X_auth_request-Preferred-Username":"","X_auth_request-Preferred_username":"","X_auth_request-User":"","X_auth_request_email":"","X_auth_request_groups":"","X_auth_request_preferred-Username":"","X_auth_request_preferred_username":"","X_auth_request_user":""}}}}'
  creationTimestamp: "2027-01-02T12:42:33Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: languardv4wv725knligst4ljcqklvib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: lan
    uid: 07ae4f08-b71c-4c25-9ce8-1771a137a04f
  uid: 118555cb-69f5-4aab-9a64-c1fd8472977d
spec:
  headers:
    customRequestHeaders:
      X-Auth-Request-Email: ""
      X-Auth-Request-Groups: ""
      X-Auth-Request-Preferred-Username: ""
      X-Auth-Request-Preferred_username: ""
      X-Auth-Request-User: ""
      X-Auth-Request_email: ""
      X-Auth-Request_groups: ""
      X-Auth-Request_preferred-Username: ""
      X-Auth-Request_preferred_username: ""
      X-Auth-Request_user: ""
      X-Auth_request-Email: ""
      X-Auth_request-Groups: ""
      X-Auth_request-Preferred-Username: ""
      X-Auth_request-Preferred_username: ""
      X-Auth_request-User: ""
      X-Auth_request_email: ""
      X-Auth_request_groups: ""
      X-Auth_request_preferred-Username: ""
      X-Auth_request_preferred_username: ""
      X-Auth_request_user: ""
      X_auth-Request-Email: ""
      X_auth-Request-Groups: ""
      X_auth-Request-Preferred-Username: ""
      X_auth-Request-Preferred_username: ""
      X_auth-Request-User: ""
      X_auth-Request_email: ""
      X_auth-Request_groups: ""
      X_auth-Request_preferred-Username: ""
      X_auth-Request_preferred_username: ""
      X_auth-Request_user: ""
      X_auth_request-Email: ""
      X_auth_request-Groups: ""
      X_auth_request-Preferred-Username: ""
      X_auth_request-Preferred_username: ""
      X_auth_request-User: ""
      X_auth_request_email: ""
      X_auth_request_groups: ""
      X_auth_request_preferred-Username: ""
      X_auth_request_preferred_username: ""
      X_auth_request_user: ""
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  name: office
  namespace: on-traefik
  uid: 6dd4bbe1-8fda-49bd-9b3e-5d67af6b7ceb
spec:
  ipAllowList:
    sourceRange:
    - 127.0.0.2/32
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"forwardAuth":{"address":"http://oauth2-proxy.on-traefik.svc.cluster.local:4180/","authResponseHeaders":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"],"trustForwardHeader":false}}}'
  creationTimestamp: "2027-01-02T12:42:46Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphanguarddx6kpmvmma645w7z3tk6qki4
  namespace: on-traefik
  uid: f319ae3e-f5b3-4415-8386-b3c13eb9ecda
spec:
  forwardAuth:
    address: http://oauth2-proxy.on-traefik.svc.cluster.local:4180/
    authResponseHeaders:
    - X-Auth-Request-User
    - X-Auth-Request-Email
    - X-Auth-Request-Groups
    - X-Auth-Request-Preferred-Username
    trustForwardHeader: false
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"headers":{"customRequestHeaders":{"X-Auth-Request-Email":"","X-Auth-Request-Groups":"","X-Auth-Request-Preferred-Username":"","X-Auth-Request-Preferred_username":"","X-Auth-Request-User":"","X-Auth-Request_email":"","X-Auth-Request_groups":"","X-Auth-Request_preferred-Username":"","X-Auth-Request_preferred_username":"","X-Auth-Request_user":"","X-Auth_request-Email":"","X-Auth_request-Groups":"","X-Auth_request-Preferred-Username":"","X-Auth_request-Preferred_username":"","X-Auth_request-User":"","X-Auth_request_email":"","X-Auth_request_groups":"","X-Auth_request_preferred-Username":"","X-Auth_request_preferred_username":"","X-Auth_request_user":"","X_auth-Request-Email":"","X_auth-Request-Groups":"","X_auth-Request-Preferred-Username":"","X_auth-Request-Preferred_username":"","X_auth-Request-User":"","X_auth-Request_email":"","X_auth-Request_groups":"","X_auth-Request_preferred-Username":"","X_auth-Request_preferred_username":"","X_auth-Request_user":"","X_auth_request-Email":"","X_auth_request-Groups":"","X_auth_request-Preferred-Username":"","X_auth_request-Preferred_username":"","X_auth_request-User":"","X_auth_request_email":"","X_auth_request_groups":"","X_auth_request_preferred-Username":"","X_auth_request_preferred_username":"","X_auth_request_user":""}}}}'
  creationTimestamp: "2027-01-02T12:42:46Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphanguarddx6kpmvmma64st4ljcqklvib
  namespace: on-traefik
  uid: 55b295c8-c0df-4cee-98a1-c39d37bb8931
spec:
  headers:
    customRequestHeaders:
      X-Auth-Request-Email: ""
      X-Auth-Request-Groups: ""
      X-Auth-Request-Preferred-Username: ""
      X-Auth-Request-Preferred_username: ""
      X-Auth-Request-User: ""
      X-Auth-Request_email: ""
      X-Auth-Request_groups: ""
      X-Auth-Request_preferred-Username: ""
      X-Auth-Request_preferred_username: ""
      X-Auth-Request_user: ""
      X-Auth_request-Email: ""
      X-Auth_request-Groups: ""
      X-Auth_request-Preferred-Username: ""
      X-Auth_request-Preferred_username: ""
      X-Auth_request-User: ""
      X-Auth_request_email: ""
      X-Auth_request_groups: ""
      X-Auth_request_preferred-Username: ""
      X-Auth_request_preferred_username: ""
      X-Auth_request_user: ""
      X_auth-Request-Email: ""
      X_auth-Request-Groups: ""
      X_auth-Request-Preferred-Username: ""
      X_auth-Request-Preferred_username: ""
      X_auth-Request-User: ""
      X_auth-Request_email: ""
      X_auth-Request_groups: ""
      X_auth-Request_preferred-Username: ""
      X_auth-Request_preferred_username: ""
      X_auth-Request_user: ""
      X_auth_request-Email: ""
      X_auth_request-Groups: ""
      X_auth_request-Preferred-Username: ""
      X_auth_request-Preferred_username: ""
      X_auth_request-User: ""
      X_auth_request_email: ""
      X_auth_request_groups: ""
      X_auth_request_preferred-Username: ""
      X_auth_request_preferred_username: ""
      X_auth_request_user: ""
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"forwardAuth":{"address":"http://oauth2-proxy.on-traefik.svc.cluster.local:4180/","authResponseHeaders":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"],"trustForwardHeader":false}}}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photosguardveridmzqbbx75w7z3tk6qki4
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: 0897067d-0379-48a4-b123-03582afe3635
  uid: e26e2f26-c3fb-4859-99a1-7ee163cfadbe
spec:
  forwardAuth:
    address: http://oauth2-proxy.on-traefik.svc.cluster.local:4180/
    authResponseHeaders:
    - X-Auth-Request-User
    - X-Auth-Request-Email
    - X-Auth-Request-Groups
    - X-Auth-Request-Preferred-Username
    trustForwardHeader: false
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"headers":{"customRequestHeaders":{"X-Auth-Request-Email":"","X-Auth-Request-Groups":"","X-Auth-Request-Preferred-Username":"","X-Auth-Request-Preferred_username":"","X-Auth-Request-User":"","X-Auth-Request_email":"","X-Auth-Request_groups":"","X-Auth-Request_preferred-Username":"","X-Auth-Request_preferred_username":"","X-Auth-Request_user":"","X-Auth_request-Email":"","X-Auth_request-Groups":"","X-Auth_request-Preferred-Username":"","X-Auth_request-Preferred_username":"","X-Auth_request-User":"","X-Auth_request_email":"","X-Auth_request_groups":"","X-Auth_request_preferred-Username":"","X-Auth_request_preferred_username":"","X-Auth_request_user":"","X_auth-Request-Email":"","X_auth-Request-Groups":"","X_auth-Request-Preferred-Username":"","X_auth-Request-Preferred_username":"","X_auth-Request-User":"","X_auth-Request_email":"","X_auth-Request_groups":"","X_auth-Request_preferred-Username":"","X_auth-Request_preferred_username":"","X_auth-Request_user":"","X_auth_request-Email":"","X_auth_request-Groups":"","X_auth_request-Preferred-Username":"","X_auth_request-Preferred_username":"","X_auth_request-User":"","X_auth_request_email":"","X_auth_request_groups":"","X_auth_request_preferred-Username":"","X_auth_request_preferred_username":"","X_auth_request_user":""}}}}'
  creationTimestamp: "2027-01-02T12:42:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photosguardveridmzqbbx7st4ljcqklvib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: photos
    uid: 0897067d-0379-48a4-b123-03582afe3635
  uid: 3f7f422d-1e54-4c1c-a279-f83d2f154d26
spec:
  headers:
    customRequestHeaders:
      X-Auth-Request-Email: ""
      X-Auth-Request-Groups: ""
      X-Auth-Request-Preferred-Username: ""
      X-Auth-Request-Preferred_username: ""
      X-Auth-Request-User: ""
      X-Auth-Request_email: ""
      X-Auth-Request_groups: ""
      X-Auth-Request_preferred-Username: ""
      X-Auth-Request_preferred_username: ""
      X-Auth-Request_user: ""
      X-Auth_request-Email: ""
      X-Auth_request-Groups: ""
      X-Auth_request-Preferred-Username: ""
      X-Auth_request-Preferred_username: ""
      X-Auth_request-User: ""
      X-Auth_request_email: ""
      X-Auth_request_groups: ""
      X-Auth_request_preferred-Username: ""
      X-Auth_request_preferred_username: ""
      X-Auth_request_user: ""
      X_auth-Request-Email: ""
      X_auth-Request-Groups: ""
      X_auth-Request-Preferred-Username: ""
      X_auth-Request-Preferred_username: ""
      X_auth-Request-User: ""
      X_auth-Request_email: ""
      X_auth-Request_groups: ""
      X_auth-Request_preferred-Username: ""
      X_auth-Request_preferred_username: ""
      X_auth-Request_user: ""
      X_auth_request-Email: ""
      X_auth_request-Groups: ""
      X_auth_request-Preferred-Username: ""
      X_auth_request-Preferred_username: ""
      X_auth_request-User: ""
      X_auth_request_email: ""
      X_auth_request_groups: ""
      X_auth_request_preferred-Username: ""
      X_auth_request_preferred_username: ""
      X_auth_request_user: ""
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"ipAllowList":{"sourceRange":["127.0.0.2/32","192.168.0.0/16"]}}}'
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shopadminguarda46u7iekof27njjornezpsib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop-admin
    uid: 759e02a5-1f70-497e-947d-32a7d0cd0f53
  uid: abaa7745-82ef-414b-8568-3130b3e07221
spec:
  ipAllowList:
    sourceRange:
    - 127.0.0.2/32
    - 192.168.0.0/16
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"headers":{"customRequestHeaders":{"X-Auth-Request-Email":"","X-Auth-Request-Groups":"","X-Auth-Request-Preferred-Username":"","X-Auth-Request-Preferred_username":"","X-Auth-Request-User":"","X-Auth-Request_email":"","X-Auth-Request_groups":"","X-Auth-Request_preferred-Username":"","X-Auth-Request_preferred_username":"","X-Auth-Request_user":"","X-Auth_request-Email":"","X-Auth_request-Groups":"","X-Auth_request-Preferred-Username":"","X-Auth_request-Preferred_username":"","X-Auth_request-User":"","X-Auth_request_email":"","X-Auth_request_groups":"","X-Auth_request_preferred-Username":"","X-Auth_request_preferred_username":"","X-Auth_request_user":"","X_auth-Request-Email":"","X_auth-Request-Groups":"","X_auth-Request-Preferred-Username":"","X_auth-Request-Preferred_username":"","X_auth-Request-User":"","X_auth-Request_email":"","X_auth-Request_groups":"","X_auth-Request_preferred-Username":"","X_auth-Request_preferred_username":"","X_auth-Request_user":"","X_auth_request-Email":"","X_auth_request-Groups":"","X_auth_request-Preferred-Username":"","X_auth_request-Preferred_username":"","X_auth_request-User":"","X_auth_request_email":"","X_auth_request_groups":"","X_auth_request_preferred-Username":"","X_auth_request_preferred_username":"","X_auth_request_user":""}}}}'
  creationTimestamp: "2027-01-02T12:42:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shopadminguarda46u7iekof27st4ljcqklvib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: shop-admin
    uid: 759e02a5-1f70-497e-947d-32a7d0cd0f53
  uid: c5bd385d-66dd-42ec-a625-52dc165f3bae
spec:
  headers:
    customRequestHeaders:
      X-Auth-Request-Email: ""
      X-Auth-Request-Groups: ""
      X-Auth-Request-Preferred-Username: ""
      X-Auth-Request-Preferred_username: ""
      X-Auth-Request-User: ""
      X-Auth-Request_email: ""
      X-Auth-Request_groups: ""
      X-Auth-Request_preferred-Username: ""
      X-Auth-Request_preferred_username: ""
      X-Auth-Request_user: ""
      X-Auth_request-Email: ""
      X-Auth_request-Groups: ""
      X-Auth_request-Preferred-Username: ""
      X-Auth_request-Preferred_username: ""
      X-Auth_request-User: ""
      X-Auth_request_email: ""
      X-Auth_request_groups: ""
      X-Auth_request_preferred-Username: ""
      X-Auth_request_preferred_username: ""
      X-Auth_request_user: ""
      X_auth-Request-Email: ""
      X_auth-Request-Groups: ""
      X_auth-Request-Preferred-Username: ""
      X_auth-Request-Preferred_username: ""
      X_auth-Request-User: ""
      X_auth-Request_email: ""
      X_auth-Request_groups: ""
      X_auth-Request_preferred-Username: ""
      X_auth-Request_preferred_username: ""
      X_auth-Request_user: ""
      X_auth_request-Email: ""
      X_auth_request-Groups: ""
      X_auth_request-Preferred-Username: ""
      X_auth_request-Preferred_username: ""
      X_auth_request-User: ""
      X_auth_request_email: ""
      X_auth_request_groups: ""
      X_auth_request_preferred-Username: ""
      X_auth_request_preferred_username: ""
      X_auth_request_user: ""
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"chain":{"middlewares":[{"name":"compress","namespace":"on-traefik"}]}}}'
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: wikiguardsjge37miidqqhcgrv55cl6im
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: wiki
    uid: 2db8aabd-5162-4ae2-809a-cc4361798e52
  uid: aad98e13-b019-419f-8ef5-621a28dc26af
spec:
  chain:
    middlewares:
    - name: compress
      namespace: on-traefik
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"ipAllowList":{"sourceRange":["127.0.0.2/32","192.168.0.0/16"]}}}'
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: wikiguardsjge37miidqqnjjornezpsib
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: wiki
    uid: 2db8aabd-5162-4ae2-809a-cc4361798e52
  uid: e06ff61c-0a6c-4850-8f00-fdb8935a630b
spec:
  ipAllowList:
    sourceRange:
    - 127.0.0.2/32
    - 192.168.0.0/16
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"chain":{"middlewares":[{"name":"office","namespace":"on-traefik"}]}}}'
  creationTimestamp: "2027-01-02T12:43:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: wikiguardsjge37miidqqurcublf3irzb
  namespace: on-traefik
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: wiki
    uid: 2db8aabd-5162-4ae2-809a-cc4361798e52
  uid: 2642cc93-f551-4cd2-9417-3a3a563c7508
spec:
  chain:
    middlewares:
    - name: office
      namespace: on-traefik
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: SecurityPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"authorization":{"defaultAction":"Deny","rules":[{"action":"Allow","principal":{"clientCIDRs":["127.0.0.2/32","192.168.0.0/16"]}}]},"extAuth":{"failOpen":false,"headersToExtAuth":["accept","cookie","x-forwarded-for","x-forwarded-proto"],"http":{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"headersToBackend":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"]}},"mergeType":"StrategicMerge","targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"blog","sectionName":"pqsqeyjejmxjd"}]}}'
    homelab.internal/owner: DomainService/on-envoy/blog
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-olfokte7kxyf-pqsqeyjejmxjd
  namespace: on-envoy
  uid: 6ddf4a14-4ae2-4b72-ba4d-c7f112df7ded
spec:
  authorization:
    defaultAction: Deny
    rules:
    - action: Allow
      principal:
        clientCIDRs:
        - 127.0.0.2/32
        - 192.168.0.0/16
  extAuth:
    failOpen: false
    headersToExtAuth:
    - accept
    - cookie
    - x-forwarded-for
    - x-forwarded-proto
    http:
      backendRefs:
      - group: ""
        kind: Service
        name: oauth2-proxy
        port: 4180
        weight: 1
      headersToBackend:
      - X-Auth-Request-User
      - X-Auth-Request-Email
      - X-Auth-Request-Groups
      - X-Auth-Request-Preferred-Username
  mergeType: StrategicMerge
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    name: blog
    sectionName: pqsqeyjejmxjd
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: example.com/stand-in
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: SecurityPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"authorization":{"defaultAction":"Deny","rules":[{"action":"Allow","principal":{"clientCIDRs":["127.0.0.2/32","192.168.0.0/16"]}}]},"mergeType":"StrategicMerge","targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"blog","sectionName":"punp7h4eiusrz"}]}}'
    homelab.internal/owner: DomainService/on-envoy/blog
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-olfokte7kxyf-punp7h4eiusrz
  namespace: on-envoy
  uid: 28abc918-82c0-4e98-b3c2-de3d7f8fe07f
spec:
  authorization:
    defaultAction: Deny
    rules:
    - action: Allow
      principal:
        clientCIDRs:
        - 127.0.0.2/32
        - 192.168.0.0/16
  mergeType: StrategicMerge
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    name: blog
    sectionName: punp7h4eiusrz
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: example.com/stand-in
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: SecurityPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"extAuth":{"failOpen":false,"headersToExtAuth":["accept","cookie","x-forwarded-for","x-forwarded-proto"],"http":{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"headersToBackend":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"]}},"mergeType":"StrategicMerge","targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"empty-access","sectionName":"poavm67ai2oyd"}]}}'
    homelab.internal/owner: DomainService/on-envoy/empty-access
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access-guard-eu2r7tfk26ri-poavm67ai2oyd
  namespace: on-envoy
  uid: d61e78fc-b587-4129-8a22-148c51198add
spec:
  extAuth:
    failOpen: false
    headersToExtAuth:
    - accept
    - cookie
    - x-forwarded-for
    - x-forwarded-proto
    http:
      backendRefs:
      - group: ""
        kind: Service
        name: oauth2-proxy
        port: 4180
        weight: 1
      headersToBackend:
      - X-Auth-Request-User
      - X-Auth-Request-Email
      - X-Auth-Request-Groups
      - X-Auth-Request-Preferred-Username
  mergeType: StrategicMerge
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    name: empty-access
    sectionName: poavm67ai2oyd
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: example.com/stand-in
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: SecurityPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"extAuth":{"failOpen":false,"headersToExtAuth":["accept","cookie","x-forwarded-for","x-forwarded-proto"],"http":{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"headersToBackend":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"]}},"mergeType":"StrategicMerge","targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"empty-access","sectionName":"prjpnvmucmmse"}]}}'
    homelab.internal/owner: DomainService/on-envoy/empty-access
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access-guard-eu2r7tfk26ri-prjpnvmucmmse
  namespace: on-envoy
  uid: 5d78a19a-8afb-4a0e-a8a4-9a5cf169f9ee
spec:
  extAuth:
    failOpen: false
    headersToExtAuth:
    - accept
    - cookie
    - x-forwarded-for
    - x-forwarded-proto
    http:
      backendRefs:
      - group: ""
        kind: Service
        name: oauth2-proxy
        port: 4180
        weight: 1
      headersToBackend:
      - X-Auth-Request-User
      - X-Auth-Request-Email
      - X-Auth-Request-Groups
      - X-Auth-Request-Preferred-Username
  mergeType: StrategicMerge
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    name: empty-access
    sectionName: prjpnvmucmmse
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: example.com/stand-in
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: SecurityPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"authorization":{"defaultAction":"Deny","rules":[{"action":"Allow","principal":{"clientCIDRs":["127.0.0.2/32","192.168.0.0/16"]}}]},"mergeType":"StrategicMerge","targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"lan","sectionName":"prjpnvmucmmse"}]}}'
    homelab.internal/owner: DomainService/on-envoy/lan
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: lan-guard-ckqaxftbxdvc-prjpnvmucmmse
  namespace: on-envoy
  uid: f69dba79-a293-4207-afba-5d6d5d43df43
spec:
  authorization:
    defaultAction: Deny
    rules:
    - action: Allow
      principal:
        clientCIDRs:
        - 127.0.0.2/32
        - 192.168.0.0/16
  mergeType: StrategicMerge
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    name: lan
    sectionName: prjpnvmucmmse
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: example.com/stand-in
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: SecurityPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"extAuth":{"failOpen":false,"headersToExtAuth":["accept","cookie","x-forwarded-for","x-forwarded-proto"],"http":{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"headersToBackend":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"]}},"mergeType":"StrategicMerge","targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"orphan","sectionName":"prjpnvmucmmse"}]}}'
    homelab.internal/owner: DomainService/on-envoy/orphan
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan-guard-w6vpigbakhyk-prjpnvmucmmse
  namespace: on-envoy
  uid: e42fd85e-6532-4e66-8dee-f73bbb75e1e5
spec:
  extAuth:
    failOpen: false
    headersToExtAuth:
    - accept
    - cookie
    - x-forwarded-for
    - x-forwarded-proto
    http:
      backendRefs:
      - group: ""
        kind: Service
        name: oauth2-proxy
        port: 4180
        weight: 1
      headersToBackend:
      - X-Auth-Request-User
      - X-Auth-Request-Email
      - X-Auth-Request-Groups
      - X-Auth-Request-Preferred-Username
  mergeType: StrategicMerge
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    name: orphan
    sectionName: prjpnvmucmmse
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:51Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: example.com/stand-in
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: SecurityPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"extAuth":{"failOpen":false,"headersToExtAuth":["accept","cookie","x-forwarded-for","x-forwarded-proto"],"http":{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"headersToBackend":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"]}},"mergeType":"StrategicMerge","targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"photos","sectionName":"prjpnvmucmmse"}]}}'
    homelab.internal/owner: DomainService/on-envoy/photos
  creationTimestamp: "2027-01-02T12:42:49Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-guard-pa55lsdblsel-prjpnvmucmmse
  namespace: on-envoy
  uid: eeb0ac6e-7223-4561-ba62-76f0daa79538
spec:
  extAuth:
    failOpen: false
    headersToExtAuth:
    - accept
    - cookie
    - x-forwarded-for
    - x-forwarded-proto
    http:
      backendRefs:
      - group: ""
        kind: Service
        name: oauth2-proxy
        port: 4180
        weight: 1
      headersToBackend:
      - X-Auth-Request-User
      - X-Auth-Request-Email
      - X-Auth-Request-Groups
      - X-Auth-Request-Preferred-Username
  mergeType: StrategicMerge
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    name: photos
    sectionName: prjpnvmucmmse
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: example.com/stand-in
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: SecurityPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"authorization":{"defaultAction":"Deny","rules":[{"action":"Allow","principal":{"clientCIDRs":["127.0.0.2/32","192.168.0.0/16"]}}]},"mergeType":"StrategicMerge","targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"shop-admin","sectionName":"pqsqeyjejmxjd"}]}}'
    homelab.internal/owner: DomainService/on-envoy/shop-admin
  creationTimestamp: "2027-01-02T12:42:50Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin-guard-s24vggrmqdtu-pqsqeyjejmxjd
  namespace: on-envoy
  uid: 0dee3dc2-9607-438a-9aa0-596dc278460e
spec:
  authorization:
    defaultAction: Deny
    rules:
    - action: Allow
      principal:
        clientCIDRs:
        - 127.0.0.2/32
        - 192.168.0.0/16
  mergeType: StrategicMerge
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    name: shop-admin
    sectionName: pqsqeyjejmxjd
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: home
      namespace: on-envoy
      sectionName: https
    conditions:
    - lastTransitionTime: "2027-01-02T12:42:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: example.com/stand-in
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: Backend
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"endpoints":[{"fqdn":{"hostname":"nas.example.com","port":443}}],"tls":{"caCertificateRefs":[{"group":"","kind":"ConfigMap","name":"ca"}],"sni":"nas.lan"}}}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: nas-backend-jyxvrxq3nn7l
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: ac36b474-12f7-4eb8-a7aa-4a6eb0e0933c
  uid: 5a69b0a8-38ef-4d9d-a429-8b8386d87fc4
spec:
  endpoints:
  - fqdn:
      hostname: nas.example.com
      port: 443
  tls:
    caCertificateRefs:
    - group: ""
      kind: ConfigMap
      name: ca
    insecureSkipVerify: false
    sni: nas.lan
  type: Endpoints
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: Backend
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"endpoints":[{"fqdn":{"hostname":"nas.example.com","port":443}}],"tls":{"caCertificateRefs":[{"group":"","kind":"ConfigMap","name":"ca"}],"sni":"nas.lan"}}}'
  creationTimestamp: "2027-01-02T12:43:27Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: nas-backend-jyxvrxq3nn7l-6svhtzbj
  namespace: on-envoy
  ownerReferences:
  - apiVersion: homelab.internal/v1
    blockOwnerDeletion: true
    controller: true
    kind: DomainService
    name: nas
    uid: ac36b474-12f7-4eb8-a7aa-4a6eb0e0933c
  uid: fd9ac8a4-22b5-4d94-9232-813cb5f58127
spec:
  endpoints:
  - fqdn:
      hostname: nas.example.com
      port: 443
  tls:
    caCertificateRefs:
    - group: ""
      kind: ConfigMap
      name: ca
    insecureSkipVerify: false
    sni: nas.lan
  type: Endpoints
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:43:27Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"DENY","rules":[{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["blog.on-istio-kinds.test","blog.on-istio-kinds.test:*"],"notPorts":["15021"],"paths":["/admin","/admin/*","/admin%2f*","/admin%2F*","/admin%5c*","/admin%5C*","/admin;*","/admin%3b*","/admin%3B*","//*","/%2f*","/%2F*","/%5c*","/%5C*","/;*","/%3b*","/%3B*"]}}]},{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["blog.on-istio-kinds.test","blog.on-istio-kinds.test:*"],"notPorts":["15021"],"paths":["/oauth2","/oauth2/*","/oauth2%2f*","/oauth2%2F*","/oauth2%5c*","/oauth2%5C*","/oauth2;*","/oauth2%3b*","/oauth2%3B*"]}}]}],"selector":{"matchLabels":{"istio":"ingressgateway"}}}}'
    homelab.internal/owner: DomainService/on-istio-kinds/blog
  creationTimestamp: "2027-01-02T12:43:10Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-iuzgdggymx5c-vlg2htkll43j
  namespace: edge
  uid: b7b47fa2-040c-4561-a8f5-0cfc4c7d7969
spec:
  action: DENY
  rules:
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - blog.on-istio-kinds.test
        - blog.on-istio-kinds.test:*
        notPorts:
        - "15021"
        paths:
        - /admin
        - /admin/*
        - /admin%2f*
        - /admin%2F*
        - /admin%5c*
        - /admin%5C*
        - /admin;*
        - /admin%3b*
        - /admin%3B*
        - //*
        - /%2f*
        - /%2F*
        - /%5c*
        - /%5C*
        - /;*
        - /%3b*
        - /%3B*
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - blog.on-istio-kinds.test
        - blog.on-istio-kinds.test:*
        notPorts:
        - "15021"
        paths:
        - /oauth2
        - /oauth2/*
        - /oauth2%2f*
        - /oauth2%2F*
        - /oauth2%5c*
        - /oauth2%5C*
        - /oauth2;*
        - /oauth2%3b*
        - /oauth2%3B*
  selector:
    matchLabels:
      istio: ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-kinds"},"rules":[{"to":[{"operation":{"hosts":["blog.on-istio-kinds.test","blog.on-istio-kinds.test:*"],"paths":["/admin","/admin/*","/admin%2f*","/admin%2F*","/admin%5c*","/admin%5C*","/admin;*","/admin%3b*","/admin%3B*","//*","/%2f*","/%2F*","/%5c*","/%5C*","/;*","/%3b*","/%3B*"]}}]}],"selector":{"matchLabels":{"istio":"ingressgateway"}}}}'
    homelab.internal/owner: DomainService/on-istio-kinds/blog
  creationTimestamp: "2027-01-02T12:43:10Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-iuzgdggymx5c-zpbe3gqdt7tp
  namespace: edge
  uid: e9f123c0-4df7-4185-9f39-355a40631d8e
spec:
  action: CUSTOM
  provider:
    name: on-istio-kinds
  rules:
  - to:
    - operation:
        hosts:
        - blog.on-istio-kinds.test
        - blog.on-istio-kinds.test:*
        paths:
        - /admin
        - /admin/*
        - /admin%2f*
        - /admin%2F*
        - /admin%5c*
        - /admin%5C*
        - /admin;*
        - /admin%3b*
        - /admin%3B*
        - //*
        - /%2f*
        - /%2F*
        - /%5c*
        - /%5C*
        - /;*
        - /%3b*
        - /%3B*
  selector:
    matchLabels:
      istio: ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-kinds"},"rules":[{"to":[{"operation":{"hosts":["empty.on-istio-kinds.test","empty.on-istio-kinds.test:*"],"notPaths":["/api","/api/*","/oauth2","/oauth2/*"]}}]},{"to":[{"operation":{"hosts":["empty.on-istio-kinds.test","empty.on-istio-kinds.test:*"],"paths":["/api","/api/*","/api%2f*","/api%2F*","/api%5c*","/api%5C*","/api;*","/api%3b*","/api%3B*","//*","/%2f*","/%2F*","/%5c*","/%5C*","/;*","/%3b*","/%3B*"]}}]}],"selector":{"matchLabels":{"istio":"ingressgateway"}}}}'
    homelab.internal/owner: DomainService/on-istio-kinds/empty-access
  creationTimestamp: "2027-01-02T12:43:14Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access-guard-fgq7gvais3in-relm2rru5jde
  namespace: edge
  uid: 911937f4-b9ca-406b-9c0f-ae8c82cdf724
spec:
  action: CUSTOM
  provider:
    name: on-istio-kinds
  rules:
  - to:
    - operation:
        hosts:
        - empty.on-istio-kinds.test
        - empty.on-istio-kinds.test:*
        notPaths:
        - /api
        - /api/*
        - /oauth2
        - /oauth2/*
  - to:
    - operation:
        hosts:
        - empty.on-istio-kinds.test
        - empty.on-istio-kinds.test:*
        paths:
        - /api
        - /api/*
        - /api%2f*
        - /api%2F*
        - /api%5c*
        - /api%5C*
        - /api;*
        - /api%3b*
        - /api%3B*
        - //*
        - /%2f*
        - /%2F*
        - /%5c*
        - /%5C*
        - /;*
        - /%3b*
        - /%3B*
  selector:
    matchLabels:
      istio: ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"DENY","rules":[{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["lan.on-istio-kinds.test","lan.on-istio-kinds.test:*"],"notPorts":["15021"]}}]}],"selector":{"matchLabels":{"istio":"ingressgateway"}}}}'
    homelab.internal/owner: DomainService/on-istio-kinds/lan
  creationTimestamp: "2027-01-02T12:43:08Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: lan-guard-fsoq5lhdsdlg-jom7reycsai4
  namespace: edge
  uid: d438b210-a212-4929-9dff-a946c9e77fc6
spec:
  action: DENY
  rules:
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - lan.on-istio-kinds.test
        - lan.on-istio-kinds.test:*
        notPorts:
        - "15021"
  selector:
    matchLabels:
      istio: ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-kinds"},"rules":[{"to":[{"operation":{"hosts":["orphan.on-istio-kinds.test","orphan.on-istio-kinds.test:*"],"notPaths":["/oauth2","/oauth2/*"]}}]}],"selector":{"matchLabels":{"istio":"ingressgateway"}}}}'
    homelab.internal/owner: DomainService/on-istio-kinds/orphan
  creationTimestamp: "2027-01-02T12:43:19Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan-guard-an7r5ckil56z-3l42xxicndwu
  namespace: edge
  uid: 9b187a77-4e0e-44a3-a90f-6522cf8794d5
spec:
  action: CUSTOM
  provider:
    name: on-istio-kinds
  rules:
  - to:
    - operation:
        hosts:
        - orphan.on-istio-kinds.test
        - orphan.on-istio-kinds.test:*
        notPaths:
        - /oauth2
        - /oauth2/*
  selector:
    matchLabels:
      istio: ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-kinds"},"rules":[{"to":[{"operation":{"hosts":["photos.on-istio-kinds.test","photos.on-istio-kinds.test:*","pics.on-istio-kinds.test","pics.on-istio-kinds.test:*"],"notPaths":["/api","/api/*","/oauth2","/oauth2/*"]}}]}],"selector":{"matchLabels":{"istio":"ingressgateway"}}}}'
    homelab.internal/owner: DomainService/on-istio-kinds/photos
  creationTimestamp: "2027-01-02T12:43:06Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-guard-tytendmjmuyc-me27romh7e2k
  namespace: edge
  uid: b47c93fb-0e60-4b1b-a558-b01623245e31
spec:
  action: CUSTOM
  provider:
    name: on-istio-kinds
  rules:
  - to:
    - operation:
        hosts:
        - photos.on-istio-kinds.test
        - photos.on-istio-kinds.test:*
        - pics.on-istio-kinds.test
        - pics.on-istio-kinds.test:*
        notPaths:
        - /api
        - /api/*
        - /oauth2
        - /oauth2/*
  selector:
    matchLabels:
      istio: ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"DENY","rules":[{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["shop.on-istio-kinds.test","shop.on-istio-kinds.test:*"],"notPorts":["15021"],"paths":["/admin","/admin/*","/admin%2f*","/admin%2F*","/admin%5c*","/admin%5C*","/admin;*","/admin%3b*","/admin%3B*","//*","/%2f*","/%2F*","/%5c*","/%5C*","/;*","/%3b*","/%3B*"]}}]}],"selector":{"matchLabels":{"istio":"ingressgateway"}}}}'
    homelab.internal/owner: DomainService/on-istio-kinds/shop-admin
  creationTimestamp: "2027-01-02T12:43:12Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin-guard-wrnuycizyucv-xtq6jqlge7c2
  namespace: edge
  uid: de590e03-e4eb-427d-86b5-b6a6ebf3544f
spec:
  action: DENY
  rules:
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - shop.on-istio-kinds.test
        - shop.on-istio-kinds.test:*
        notPorts:
        - "15021"
        paths:
        - /admin
        - /admin/*
        - /admin%2f*
        - /admin%2F*
        - /admin%5c*
        - /admin%5C*
        - /admin;*
        - /admin%3b*
        - /admin%3B*
        - //*
        - /%2f*
        - /%2F*
        - /%5c*
        - /%5C*
        - /;*
        - /%3b*
        - /%3B*
  selector:
    matchLabels:
      istio: ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"DENY","rules":[{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["blog.on-istio-class.test","blog.on-istio-class.test:*"],"notPorts":["15021"],"paths":["/admin","/admin/*","/admin%2f*","/admin%2F*","/admin%5c*","/admin%5C*","/admin;*","/admin%3b*","/admin%3B*","//*","/%2f*","/%2F*","/%5c*","/%5C*","/;*","/%3b*","/%3B*"]}}]},{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["blog.on-istio-class.test","blog.on-istio-class.test:*"],"notPorts":["15021"],"paths":["/oauth2","/oauth2/*","/oauth2%2f*","/oauth2%2F*","/oauth2%5c*","/oauth2%5C*","/oauth2;*","/oauth2%3b*","/oauth2%3B*"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-class/blog
  creationTimestamp: "2027-01-02T12:42:55Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-jj2qqmgvh3dz-qjy3a6ni57ue
  namespace: on-istio-class
  uid: 066dcb55-ecd4-4e7b-ba09-c94343352f18
spec:
  action: DENY
  rules:
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - blog.on-istio-class.test
        - blog.on-istio-class.test:*
        notPorts:
        - "15021"
        paths:
        - /admin
        - /admin/*
        - /admin%2f*
        - /admin%2F*
        - /admin%5c*
        - /admin%5C*
        - /admin;*
        - /admin%3b*
        - /admin%3B*
        - //*
        - /%2f*
        - /%2F*
        - /%5c*
        - /%5C*
        - /;*
        - /%3b*
        - /%3B*
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - blog.on-istio-class.test
        - blog.on-istio-class.test:*
        notPorts:
        - "15021"
        paths:
        - /oauth2
        - /oauth2/*
        - /oauth2%2f*
        - /oauth2%2F*
        - /oauth2%5c*
        - /oauth2%5C*
        - /oauth2;*
        - /oauth2%3b*
        - /oauth2%3B*
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-class"},"rules":[{"to":[{"operation":{"hosts":["blog.on-istio-class.test","blog.on-istio-class.test:*"],"paths":["/admin","/admin/*","/admin%2f*","/admin%2F*","/admin%5c*","/admin%5C*","/admin;*","/admin%3b*","/admin%3B*","//*","/%2f*","/%2F*","/%5c*","/%5C*","/;*","/%3b*","/%3B*"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-class/blog
  creationTimestamp: "2027-01-02T12:42:55Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-jj2qqmgvh3dz-zyiddeiq5fki
  namespace: on-istio-class
  uid: 325aeba3-4c65-4b3e-9485-114efdf99674
spec:
  action: CUSTOM
  provider:
    name: on-istio-class
  rules:
  - to:
    - operation:
        hosts:
        - blog.on-istio-class.test
        - blog.on-istio-class.test:*
        paths:
        - /admin
        - /admin/*
        - /admin%2f*
        - /admin%2F*
        - /admin%5c*
        - /admin%5C*
        - /admin;*
        - /admin%3b*
        - /admin%3B*
        - //*
        - /%2f*
        - /%2F*
        - /%5c*
        - /%5C*
        - /;*
        - /%3b*
        - /%3B*
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-class"},"rules":[{"to":[{"operation":{"hosts":["empty.on-istio-class.test","empty.on-istio-class.test:*"],"notPaths":["/api","/api/*","/oauth2","/oauth2/*"]}}]},{"to":[{"operation":{"hosts":["empty.on-istio-class.test","empty.on-istio-class.test:*"],"paths":["/api","/api/*","/api%2f*","/api%2F*","/api%5c*","/api%5C*","/api;*","/api%3b*","/api%3B*","//*","/%2f*","/%2F*","/%5c*","/%5C*","/;*","/%3b*","/%3B*"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-class/empty-access
  creationTimestamp: "2027-01-02T12:42:59Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access-guard-g3s2g2vmhfsz-vmyne4gkkt3e
  namespace: on-istio-class
  uid: d6f83791-c5c7-47ff-8751-9801f9cb6eba
spec:
  action: CUSTOM
  provider:
    name: on-istio-class
  rules:
  - to:
    - operation:
        hosts:
        - empty.on-istio-class.test
        - empty.on-istio-class.test:*
        notPaths:
        - /api
        - /api/*
        - /oauth2
        - /oauth2/*
  - to:
    - operation:
        hosts:
        - empty.on-istio-class.test
        - empty.on-istio-class.test:*
        paths:
        - /api
        - /api/*
        - /api%2f*
        - /api%2F*
        - /api%5c*
        - /api%5C*
        - /api;*
        - /api%3b*
        - /api%3B*
        - //*
        - /%2f*
        - /%2F*
        - /%5c*
        - /%5C*
        - /;*
        - /%3b*
        - /%3B*
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"DENY","rules":[{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["lan.on-istio-class.test","lan.on-istio-class.test:*"],"notPorts":["15021"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-class/lan
  creationTimestamp: "2027-01-02T12:42:53Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: lan-guard-vvyxtzszhezx-skwlpclxhpjt
  namespace: on-istio-class
  uid: fea7b766-f5d2-466b-abf5-e3b4fdf3bd09
spec:
  action: DENY
  rules:
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - lan.on-istio-class.test
        - lan.on-istio-class.test:*
        notPorts:
        - "15021"
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-class"},"rules":[{"to":[{"operation":{"hosts":["orphan.on-istio-class.test","orphan.on-istio-class.test:*"],"notPaths":["/oauth2","/oauth2/*"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-class/orphan
  creationTimestamp: "2027-01-02T12:43:04Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan-guard-sdwwl7wigfsh-i2v3yqzshnu7
  namespace: on-istio-class
  uid: 06ea278c-a981-480d-b36a-203cf0bd8cfb
spec:
  action: CUSTOM
  provider:
    name: on-istio-class
  rules:
  - to:
    - operation:
        hosts:
        - orphan.on-istio-class.test
        - orphan.on-istio-class.test:*
        notPaths:
        - /oauth2
        - /oauth2/*
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-class"},"rules":[{"to":[{"operation":{"hosts":["photos.on-istio-class.test","photos.on-istio-class.test:*","pics.on-istio-class.test","pics.on-istio-class.test:*"],"notPaths":["/api","/api/*","/oauth2","/oauth2/*"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-class/photos
  creationTimestamp: "2027-01-02T12:42:51Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-guard-htpylh3ai4du-2rmip4pwh44h
  namespace: on-istio-class
  uid: 2c20ed65-32e6-484c-96a7-8852b9abbd25
spec:
  action: CUSTOM
  provider:
    name: on-istio-class
  rules:
  - to:
    - operation:
        hosts:
        - photos.on-istio-class.test
        - photos.on-istio-class.test:*
        - pics.on-istio-class.test
        - pics.on-istio-class.test:*
        notPaths:
        - /api
        - /api/*
        - /oauth2
        - /oauth2/*
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"DENY","rules":[{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["shop.on-istio-class.test","shop.on-istio-class.test:*"],"notPorts":["15021"],"paths":["/admin","/admin/*","/admin%2f*","/admin%2F*","/admin%5c*","/admin%5C*","/admin;*","/admin%3b*","/admin%3B*","//*","/%2f*","/%2F*","/%5c*","/%5C*","/;*","/%3b*","/%3B*"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-class/shop-admin
  creationTimestamp: "2027-01-02T12:42:57Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin-guard-rc5tntinaleh-medil25qzvim
  namespace: on-istio-class
  uid: b7ef5f31-f19f-4d27-8483-471595fd55e7
spec:
  action: DENY
  rules:
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - shop.on-istio-class.test
        - shop.on-istio-class.test:*
        notPorts:
        - "15021"
        paths:
        - /admin
        - /admin/*
        - /admin%2f*
        - /admin%2F*
        - /admin%5c*
        - /admin%5C*
        - /admin;*
        - /admin%3b*
        - /admin%3B*
        - //*
        - /%2f*
        - /%2F*
        - /%5c*
        - /%5C*
        - /;*
        - /%3b*
        - /%3B*
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"DENY","rules":[{"from":[{"source":{"notRemoteIpBlocks":["127.0.0.2/32","192.168.0.0/16"]}}],"to":[{"operation":{"hosts":["lan.on-istio-hidden.test","lan.on-istio-hidden.test:*"],"notPorts":["15021"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-hidden/leaks-by-address
  creationTimestamp: "2027-01-02T12:43:28Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: leaks-by-address-guard-llwohuep6kus-vppqemkpzwip
  namespace: on-istio-hidden
  uid: 88382c17-9627-43cb-af7b-37d2a782e6da
spec:
  action: DENY
  rules:
  - from:
    - source:
        notRemoteIpBlocks:
        - 127.0.0.2/32
        - 192.168.0.0/16
    to:
    - operation:
        hosts:
        - lan.on-istio-hidden.test
        - lan.on-istio-hidden.test:*
        notPorts:
        - "15021"
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"action":"CUSTOM","provider":{"name":"on-istio-hidden"},"rules":[{"to":[{"operation":{"hosts":["photos.on-istio-hidden.test","photos.on-istio-hidden.test:*"]}}]}],"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home"}]}}'
    homelab.internal/owner: DomainService/on-istio-hidden/leaks-by-sign-in
  creationTimestamp: "2027-01-02T12:43:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: leaks-by-sign-in-guard-6nf73ppq46vk-erwk4luqb5ta
  namespace: on-istio-hidden
  uid: ab77ae80-f4e2-46e9-85ac-0f5523591290
spec:
  action: CUSTOM
  provider:
    name: on-istio-hidden
  rules:
  - to:
    - operation:
        hosts:
        - photos.on-istio-hidden.test
        - photos.on-istio-hidden.test:*
  targetRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: home
