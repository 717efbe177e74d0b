---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T08:53:48Z"
  generation: 2
  name: elder
  namespace: class
  uid: fcd91d19-3ce3-4aef-ba1c-991e8d580f30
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:49Z"
  generation: 1
  name: home
  namespace: class
  uid: 365a5a7e-d251-4395-8262-fee7d543fae5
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
  - lastTransitionTime: "2027-01-02T08:53:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:53:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:53:49Z"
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
  creationTimestamp: "2027-01-02T08:53:45Z"
  generation: 2
  name: elder
  namespace: istio
  uid: 031f5846-f524-4042-be88-77aa50fdd4b9
spec:
  hostname: istio.example.com
  issuer: letsencrypt
status:
  certificate: edge/elder-tls-h5pinzd34n45
  conditions:
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain istio/elder another hostname
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  name: home
  namespace: istio
  uid: 5f5fcabc-81a1-4eea-be83-58a955cd6b85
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
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  generation: 1
  name: own-issuer
  namespace: istio
  uid: 69b63dbf-dd9c-40dc-bd27-603b420c31b4
spec:
  hostname: issuer.example.com
  issuer: ca
  issuerKind: Issuer
status:
  certificate: edge/own-issuer-tls-ec5vzhzw7gdj
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:53:53Z"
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  generation: 1
  name: own-secret
  namespace: istio
  uid: c5e46456-1e30-4d1e-90be-0c50f2da0a00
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
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:53:53Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
  generation: 1
  name: home
  namespace: on-envoy
  uid: 1b8b2efb-5ce1-4d74-ad8a-a1313de29b28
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
  - lastTransitionTime: "2027-01-02T08:54:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:54:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:54:13Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
  generation: 1
  name: rare
  namespace: on-envoy
  uid: b9f926db-00b5-4925-9e5f-2b8a4beec86a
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
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:16Z"
  generation: 1
  name: home
  namespace: on-istio-class
  uid: fa927af4-df78-48fb-a6b0-12d9b9a0127d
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
  - lastTransitionTime: "2027-01-02T08:54:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:54:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:54:16Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
  generation: 1
  name: home
  namespace: on-istio-hidden
  uid: 391e73be-1703-44db-97e1-b089b6379214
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
  - lastTransitionTime: "2027-01-02T08:54:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:54:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:54:53Z"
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
  creationTimestamp: "2027-01-02T08:54:33Z"
  generation: 1
  name: home
  namespace: on-istio-kinds
  uid: 81979ba3-ba81-4366-9b58-821a9296dbf7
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
  - lastTransitionTime: "2027-01-02T08:54:33Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:54:33Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:54:33Z"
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  generation: 1
  name: home
  namespace: on-traefik
  uid: 2c9a494d-654c-42c3-bf3a-8d8ce5c87084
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
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:53:53Z"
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
  creationTimestamp: "2027-01-02T08:54:48Z"
  generation: 1
  name: office
  namespace: on-traefik
  uid: 241a0dcb-2119-48ad-bd10-131136fa5a48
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
  - lastTransitionTime: "2027-01-02T08:54:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:54:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:54:49Z"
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
  creationTimestamp: "2027-01-02T08:53:51Z"
  generation: 2
  name: elder
  namespace: ref
  uid: 6c0bc726-3240-4963-91ee-fa1238a8944f
spec:
  gatewayRef: edge/shared
  hostname: ref.example.com
status:
  conditions:
  - failed: true
    field: spec.hostname
    fix: publish on that Domain, or give Domain ref/elder another hostname
    lastTransitionTime: "2027-01-02T08:53:53Z"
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
    lastTransitionTime: "2027-01-02T08:53:53Z"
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
    lastTransitionTime: "2027-01-02T08:53:53Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: home
  namespace: ref
  uid: 0a724699-6bb2-4902-9b0a-f6a700f2ac06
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
  - lastTransitionTime: "2027-01-02T08:53:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T08:53:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  name: after-no-service
  namespace: class
  uid: 4a4fc95c-a3a0-406b-a7f5-bde5c0fc0c05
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  name: after-orphan
  namespace: class
  uid: c091d86f-35e7-478a-b8db-c086d2b45b1b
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  name: apex
  namespace: class
  uid: e3ca4761-7a27-41b9-890b-768300202538
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:48Z"
  generation: 2
  name: elder
  namespace: class
  uid: 806d23f4-6a7f-4caf-a87b-c92e6cd764c8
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  name: nas
  namespace: class
  uid: bfcc3b66-5f3d-4945-b0ba-ce563737ddb1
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
  - lastTransitionTime: "2027-01-02T08:53:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 2
  name: no-domain
  namespace: class
  uid: 240f8f34-c525-4fb9-a582-49b4d7f65ad2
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
    message: 'Domain class/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  name: no-service
  namespace: class
  uid: f8bf4e83-0532-4657-afdf-efb151b6d280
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
    message: 'Service class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:49Z"
  generation: 1
  name: photos
  namespace: class
  uid: 0537f5a3-1b43-436a-a9b3-0cf7cf1cc23d
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:49Z"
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
  creationTimestamp: "2027-01-02T08:53:49Z"
  generation: 1
  name: photos-api
  namespace: class
  uid: 7d0d3268-dc8d-46cd-bcb8-c56e7175a9e9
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
  - lastTransitionTime: "2027-01-02T08:53:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:49Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  name: photos-api-v2
  namespace: class
  uid: 7e12c9c9-7a95-4031-b36f-592bd360c6c8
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
  - lastTransitionTime: "2027-01-02T08:53:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  name: under-elder
  namespace: class
  uid: 966267c4-2526-4ad4-b93c-7a0560a6ace1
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
    lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  name: class
  namespace: guests
  uid: e555ba9a-b047-43da-ba01-3a846771bedf
spec:
  destination:
    host: app
    port:
      number: 80
  domain: class/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  name: istio
  namespace: guests
  uid: 5a2dad57-bf1e-4374-a604-232f6dfdbbbb
spec:
  destination:
    host: app
    port:
      number: 80
  domain: istio/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: ref
  namespace: guests
  uid: 1946e5ce-0e83-4a8b-a420-c26471b29d06
spec:
  destination:
    host: app
    port:
      number: 80
  domain: ref/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:48Z"
  generation: 1
  name: after-no-service
  namespace: istio
  uid: c9e96eef-ee71-455d-ab15-91ff1935ff30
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
  creationTimestamp: "2027-01-02T08:53:48Z"
  generation: 1
  name: after-orphan
  namespace: istio
  uid: 535dfc4e-1878-4be7-9f5b-14af3ea19c3d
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  name: apex
  namespace: istio
  uid: c227e5b0-c89d-4af6-9cae-1e0ce6e721cd
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:46Z"
  generation: 2
  name: elder
  namespace: istio
  uid: c0e73843-dab6-4dcc-a001-fa921d029915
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  generation: 1
  name: https
  namespace: istio
  uid: 00bdaacd-3ce6-493a-8384-100aee8c8145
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
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:53:53Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  name: nas
  namespace: istio
  uid: b6a01af7-f58b-439c-b337-c7a9056de85b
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
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 2
  name: no-domain
  namespace: istio
  uid: b6b270f3-5372-4ee3-a10a-d091f64f1021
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
    lastTransitionTime: "2027-01-02T08:53:47Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T08:53:47Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  name: no-service
  namespace: istio
  uid: ca41120b-1b29-44a0-b99d-9eb7694f94c6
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
    lastTransitionTime: "2027-01-02T08:53:47Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:53:47Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  name: photos
  namespace: istio
  uid: 7bab69dd-fc82-4294-beac-d22ec3341db9
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  name: photos-api
  namespace: istio
  uid: 24d5a7bf-bc14-498f-95cd-cbe3599bb699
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
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  name: photos-api-v2
  namespace: istio
  uid: 9d80ca37-e31f-4b1f-87fb-95acf869de93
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
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:53:47Z"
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
  creationTimestamp: "2027-01-02T08:53:48Z"
  generation: 1
  name: under-elder
  namespace: istio
  uid: a2e5805d-778b-4485-be0d-7a73911946b2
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
    lastTransitionTime: "2027-01-02T08:53:48Z"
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
  creationTimestamp: "2027-01-02T08:54:14Z"
  generation: 1
  name: blog
  namespace: on-envoy
  uid: 4af7efb3-3f1f-45f0-9dcc-b003d8e1bc62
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
  - lastTransitionTime: "2027-01-02T08:54:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:15Z"
  generation: 1
  name: closed
  namespace: on-envoy
  uid: 84495ace-0f03-4ff3-98d0-1d6d684e699e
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
    lastTransitionTime: "2027-01-02T08:54:16Z"
    message: 'Service on-envoy/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: Access
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:16Z"
    message: 'Service on-envoy/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:16Z"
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
  creationTimestamp: "2027-01-02T08:54:15Z"
  generation: 1
  name: empty-access
  namespace: on-envoy
  uid: bf3f66dd-4b3f-4331-8d4a-97c523cd348c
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
  - lastTransitionTime: "2027-01-02T08:54:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:15Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
  generation: 1
  name: lan
  namespace: on-envoy
  uid: 4003c897-e95e-48c4-8837-3e6dcd891140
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
  - lastTransitionTime: "2027-01-02T08:54:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
  generation: 1
  name: nas
  namespace: on-envoy
  uid: a0d041e3-3f76-4dad-b8c0-f3020244ea28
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
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
  generation: 1
  name: photos
  namespace: on-envoy
  uid: 119c68e9-9235-4fe8-bdda-96cdcbe2f70e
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
  - lastTransitionTime: "2027-01-02T08:54:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:13Z"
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
  creationTimestamp: "2027-01-02T08:54:14Z"
  generation: 1
  name: shop
  namespace: on-envoy
  uid: 7f1d06c6-0a77-4bc2-877a-7acdc6819233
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
  - lastTransitionTime: "2027-01-02T08:54:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:14Z"
  generation: 1
  name: shop-admin
  namespace: on-envoy
  uid: f29fa92a-728e-4121-b9af-4ac49fe9a8cc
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
  - lastTransitionTime: "2027-01-02T08:54:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:14Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:15Z"
  generation: 1
  name: www
  namespace: on-envoy
  uid: c5afa83e-7f32-44b3-be3c-90bccc8b566c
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
  - lastTransitionTime: "2027-01-02T08:54:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:15Z"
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
  creationTimestamp: "2027-01-02T08:54:21Z"
  generation: 1
  name: blog
  namespace: on-istio-class
  uid: e3622573-5a01-4f5f-a715-0219d4ef2e82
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
  - lastTransitionTime: "2027-01-02T08:54:23Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:23Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:23Z"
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
  creationTimestamp: "2027-01-02T08:54:28Z"
  generation: 1
  name: closed
  namespace: on-istio-class
  uid: b67e2f2e-7a98-4b67-a86b-a312f061e263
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
    lastTransitionTime: "2027-01-02T08:54:30Z"
    message: 'Service on-istio-class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: Access
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:30Z"
    message: 'Service on-istio-class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:30Z"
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
  creationTimestamp: "2027-01-02T08:54:25Z"
  generation: 1
  name: empty-access
  namespace: on-istio-class
  uid: e7e6b566-0c12-44bc-943c-98e4d742f754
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
  - lastTransitionTime: "2027-01-02T08:54:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:28Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:28Z"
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
  creationTimestamp: "2027-01-02T08:54:19Z"
  generation: 1
  name: lan
  namespace: on-istio-class
  uid: 388da502-a82c-4d22-aa26-f0b8590a8ee7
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
  - lastTransitionTime: "2027-01-02T08:54:21Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:21Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:21Z"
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
  creationTimestamp: "2027-01-02T08:54:17Z"
  generation: 1
  name: photos
  namespace: on-istio-class
  uid: ae16419e-1d06-4dd3-ac09-9e7f8b8cf572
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
  - lastTransitionTime: "2027-01-02T08:54:19Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:19Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:19Z"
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
  creationTimestamp: "2027-01-02T08:54:23Z"
  generation: 1
  name: shop
  namespace: on-istio-class
  uid: e4a39b36-07b6-47b7-9b8a-dbaf93270d2d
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
  - lastTransitionTime: "2027-01-02T08:54:23Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:23Z"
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
  creationTimestamp: "2027-01-02T08:54:23Z"
  generation: 1
  name: shop-admin
  namespace: on-istio-class
  uid: 86ce0c02-6d99-4254-83ba-d5a8c3b6db7b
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
  - lastTransitionTime: "2027-01-02T08:54:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:25Z"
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
  creationTimestamp: "2027-01-02T08:54:25Z"
  generation: 1
  name: www
  namespace: on-istio-class
  uid: 9373714f-6e9a-4553-8a78-f64e25e0b52d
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
  - lastTransitionTime: "2027-01-02T08:54:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:25Z"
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
  creationTimestamp: "2027-01-02T08:54:53Z"
  generation: 1
  name: leaks-by-address
  namespace: on-istio-hidden
  uid: b068537c-8472-4413-836b-8893ca7e4665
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
  - lastTransitionTime: "2027-01-02T08:54:55Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:55Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:55Z"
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
  creationTimestamp: "2027-01-02T08:54:55Z"
  generation: 1
  name: leaks-by-sign-in
  namespace: on-istio-hidden
  uid: 16881b54-6138-4242-94a7-90f211a1399e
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
  - lastTransitionTime: "2027-01-02T08:54:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:57Z"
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
  creationTimestamp: "2027-01-02T08:54:53Z"
  generation: 1
  name: open
  namespace: on-istio-hidden
  uid: cd93b352-4d20-44e4-ac1c-48f6c2edf33e
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: open
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:54:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:53Z"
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
  creationTimestamp: "2027-01-02T08:54:37Z"
  generation: 1
  name: blog
  namespace: on-istio-kinds
  uid: 13dbd5d6-98f4-49ac-9e9b-39965526a4b2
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
  - lastTransitionTime: "2027-01-02T08:54:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:54:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:54:39Z"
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
  creationTimestamp: "2027-01-02T08:54:44Z"
  generation: 1
  name: closed
  namespace: on-istio-kinds
  uid: 8d9ff9e9-1d90-49e6-88f2-aa9dcf7fd36e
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
    lastTransitionTime: "2027-01-02T08:54:46Z"
    message: 'Service on-istio-kinds/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: Access
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:46Z"
    message: 'Service on-istio-kinds/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:46Z"
    message: 'Service on-istio-kinds/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:46Z"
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
  creationTimestamp: "2027-01-02T08:54:42Z"
  generation: 1
  name: empty-access
  namespace: on-istio-kinds
  uid: a825d3aa-b98a-41b8-a0cb-6407c697f54e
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
  - lastTransitionTime: "2027-01-02T08:54:44Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:44Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:54:44Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:54:44Z"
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
  creationTimestamp: "2027-01-02T08:54:35Z"
  generation: 1
  name: lan
  namespace: on-istio-kinds
  uid: 3df5a5c8-2cac-4061-a214-b533e14b4377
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
  - lastTransitionTime: "2027-01-02T08:54:37Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:37Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:54:37Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:54:37Z"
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
  creationTimestamp: "2027-01-02T08:54:33Z"
  generation: 1
  name: photos
  namespace: on-istio-kinds
  uid: 8d10ee41-3364-421e-8c59-ecf0aff7aae8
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
  - lastTransitionTime: "2027-01-02T08:54:35Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:35Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:54:35Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:54:35Z"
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
  creationTimestamp: "2027-01-02T08:54:39Z"
  generation: 1
  name: shop
  namespace: on-istio-kinds
  uid: 238db56e-55f7-4c8f-8e6e-212e5eb5cd30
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
  - lastTransitionTime: "2027-01-02T08:54:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:54:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:54:39Z"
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
  creationTimestamp: "2027-01-02T08:54:39Z"
  generation: 1
  name: shop-admin
  namespace: on-istio-kinds
  uid: ecbf0f09-6175-4781-8a03-8f28cc8b5324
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
  - lastTransitionTime: "2027-01-02T08:54:41Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:41Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:54:41Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:54:41Z"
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
  creationTimestamp: "2027-01-02T08:54:42Z"
  generation: 1
  name: www
  namespace: on-istio-kinds
  uid: e50f598b-2d8a-4e2a-95d0-c010cb89d790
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
  - lastTransitionTime: "2027-01-02T08:54:42Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T08:54:42Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T08:54:42Z"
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
  creationTimestamp: "2027-01-02T08:53:59Z"
  generation: 1
  name: blog
  namespace: on-traefik
  uid: 46c8db8b-8297-4a37-8fd6-ec7317ff69a6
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
  - lastTransitionTime: "2027-01-02T08:53:59Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:02Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:02Z"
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
  creationTimestamp: "2027-01-02T08:54:06Z"
  generation: 1
  name: closed
  namespace: on-traefik
  uid: 8be9266a-ff25-4685-8bfa-259862c7a150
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
    lastTransitionTime: "2027-01-02T08:54:09Z"
    message: 'Service on-traefik/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: Access
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:09Z"
    message: 'Service on-traefik/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:54:09Z"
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
  creationTimestamp: "2027-01-02T08:54:03Z"
  generation: 1
  name: empty-access
  namespace: on-traefik
  uid: 3c6bcdd1-2b73-4b90-b39e-3962ff07688b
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
  - lastTransitionTime: "2027-01-02T08:54:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:06Z"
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
  creationTimestamp: "2027-01-02T08:53:56Z"
  generation: 1
  name: lan
  namespace: on-traefik
  uid: 3c630ff6-9747-4bec-9d44-eb1c5aeb9c43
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
  - lastTransitionTime: "2027-01-02T08:53:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:53:59Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:59Z"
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  generation: 1
  name: photos
  namespace: on-traefik
  uid: 079b676e-8822-44d1-a7d9-8d3f691f2433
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
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:53:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:56Z"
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
  creationTimestamp: "2027-01-02T08:54:03Z"
  generation: 1
  name: shop
  namespace: on-traefik
  uid: e3c670c8-1cf4-49ae-90fb-ab20a7d2e8f7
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
  - lastTransitionTime: "2027-01-02T08:54:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:03Z"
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
  creationTimestamp: "2027-01-02T08:54:03Z"
  generation: 1
  name: shop-admin
  namespace: on-traefik
  uid: 3bbbe049-11f9-4f15-802d-46ddaeaf9b6d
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
  - lastTransitionTime: "2027-01-02T08:54:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:03Z"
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
  creationTimestamp: "2027-01-02T08:54:49Z"
  generation: 1
  name: wiki
  namespace: on-traefik
  uid: b6da67f8-5dea-4d9f-bfed-adf1425d99cc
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
  - lastTransitionTime: "2027-01-02T08:54:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Access
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:03Z"
  generation: 1
  name: www
  namespace: on-traefik
  uid: 4406bcf3-f092-4f1f-ae18-84c722085951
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
  - lastTransitionTime: "2027-01-02T08:54:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:54:03Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: after-no-service
  namespace: ref
  uid: 0ea45fa3-8285-421a-af51-ddba7bcc9463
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
    lastTransitionTime: "2027-01-02T08:53:52Z"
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
    lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: after-orphan
  namespace: ref
  uid: 716c8b19-bd4c-4ab7-ac4e-b366b58db0cc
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
    lastTransitionTime: "2027-01-02T08:53:52Z"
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
    lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: apex
  namespace: ref
  uid: 94670d99-259a-410d-a5e7-d37837d8d15b
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:51Z"
  generation: 2
  name: elder
  namespace: ref
  uid: 7281e643-67a4-474f-bd18-1e13e1859c65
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
    lastTransitionTime: "2027-01-02T08:53:52Z"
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
    lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: nas
  namespace: ref
  uid: 6562eed6-909b-42a6-8eb1-c23eb20f3e0f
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
  - lastTransitionTime: "2027-01-02T08:53:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 2
  name: no-domain
  namespace: ref
  uid: 771935dd-8e06-415f-ae19-eeab6bc50210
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
    lastTransitionTime: "2027-01-02T08:53:52Z"
    message: 'Domain ref/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.domain
    fix: create it, or correct spec.domain
    lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: no-service
  namespace: ref
  uid: f9c4357b-ef1d-4671-8007-8936f35c61cd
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
    lastTransitionTime: "2027-01-02T08:53:52Z"
    message: 'Service ref/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    field: spec.destination.host
    fix: create it, or correct destination.host
    lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: photos
  namespace: ref
  uid: 4f433000-fa88-458d-8d76-a631b97c1086
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:53:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: photos-api
  namespace: ref
  uid: 442c14f0-afc3-4626-a901-5cc8ae99c4b7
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
  - lastTransitionTime: "2027-01-02T08:53:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  name: photos-api-v2
  namespace: ref
  uid: 10b602e5-0c5b-4075-b565-ccfcf1b25921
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
  - lastTransitionTime: "2027-01-02T08:53:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  generation: 1
  name: under-elder
  namespace: ref
  uid: 2da6c56f-df11-491d-a066-3e84620f1ed8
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
    lastTransitionTime: "2027-01-02T08:53:53Z"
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
    lastTransitionTime: "2027-01-02T08:53:53Z"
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
  creationTimestamp: "2027-01-02T08:53:45Z"
  generation: 1
  labels:
    istio: ingressgateway
  name: gateway
  namespace: edge
  uid: 37e40a69-fa68-403d-93d0-d1bd456af4f5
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
  creationTimestamp: "2027-01-02T08:54:52Z"
  generation: 1
  labels:
    gateway.networking.k8s.io/gateway-name: home
  name: home-istio
  namespace: on-istio-hidden
  uid: bec45970-0b3c-4262-aba6-86c4c402fd62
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
  creationTimestamp: "2027-01-02T08:53:48Z"
  name: app
  namespace: class
  uid: 4c16ed31-8240-4364-9d65-4382cbd103d7
spec:
  clusterIP: 10.96.3.219
  clusterIPs:
  - 10.96.3.219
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
  creationTimestamp: "2027-01-02T08:53:50Z"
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
    uid: bfcc3b66-5f3d-4945-b0ba-ce563737ddb1
  uid: 70a3dab4-a3b4-439b-8034-094b238779da
spec:
  clusterIP: 10.96.24.28
  clusterIPs:
  - 10.96.24.28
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
  creationTimestamp: "2027-01-02T08:53:45Z"
  name: app
  namespace: istio
  uid: 94e1a0a7-3738-4dd8-bbca-a2c80c407a07
spec:
  clusterIP: 10.96.8.223
  clusterIPs:
  - 10.96.8.223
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
  creationTimestamp: "2027-01-02T08:54:13Z"
  name: app
  namespace: on-envoy
  uid: a2b37cf2-5de2-435b-9fa8-90adaae4e029
spec:
  clusterIP: 10.96.54.90
  clusterIPs:
  - 10.96.54.90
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
  creationTimestamp: "2027-01-02T08:54:13Z"
  name: oauth2-proxy
  namespace: on-envoy
  uid: 59166305-4d8c-4c68-9e14-e86582521863
spec:
  clusterIP: 10.96.141.32
  clusterIPs:
  - 10.96.141.32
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
  creationTimestamp: "2027-01-02T08:54:16Z"
  name: app
  namespace: on-istio-class
  uid: 0ac6de4a-d779-43c1-9ddb-269e71ad290a
spec:
  clusterIP: 10.96.86.242
  clusterIPs:
  - 10.96.86.242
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
  creationTimestamp: "2027-01-02T08:54:16Z"
  name: oauth2-proxy
  namespace: on-istio-class
  uid: 2fce0712-adf5-436e-addb-2497ea1eed5b
spec:
  clusterIP: 10.96.15.93
  clusterIPs:
  - 10.96.15.93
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
  creationTimestamp: "2027-01-02T08:54:52Z"
  name: app
  namespace: on-istio-hidden
  uid: 8827a8bc-6808-44a9-8865-0e9019012d18
spec:
  clusterIP: 10.96.159.131
  clusterIPs:
  - 10.96.159.131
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
  creationTimestamp: "2027-01-02T08:54:52Z"
  name: authelia
  namespace: on-istio-hidden
  uid: 023ee098-2391-4e68-a8ac-9835a136f9ec
spec:
  clusterIP: 10.96.212.82
  clusterIPs:
  - 10.96.212.82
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
  creationTimestamp: "2027-01-02T08:54:52Z"
  labels:
    gateway.networking.k8s.io/gateway-name: home
  name: home-istio
  namespace: on-istio-hidden
  uid: af5ec1ec-9bdf-4975-a605-2598df531ebc
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.215.3
  clusterIPs:
  - 10.96.215.3
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: https
    nodePort: 32763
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
  creationTimestamp: "2027-01-02T08:54:33Z"
  name: app
  namespace: on-istio-kinds
  uid: 9e75d437-7f7a-40f1-a880-aa33ea46f945
spec:
  clusterIP: 10.96.159.247
  clusterIPs:
  - 10.96.159.247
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
  creationTimestamp: "2027-01-02T08:54:33Z"
  name: oauth2-proxy
  namespace: on-istio-kinds
  uid: fd1e0237-045a-4c21-80df-c798f2ded56b
spec:
  clusterIP: 10.96.108.209
  clusterIPs:
  - 10.96.108.209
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  name: app
  namespace: on-traefik
  uid: dc2c4e01-a1bd-4f4e-bc61-d872684f3d46
spec:
  clusterIP: 10.96.59.43
  clusterIPs:
  - 10.96.59.43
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  name: oauth2-proxy
  namespace: on-traefik
  uid: fb3917b7-94ae-4f21-8702-18f79a3998d1
spec:
  clusterIP: 10.96.195.19
  clusterIPs:
  - 10.96.195.19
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
  creationTimestamp: "2027-01-02T08:53:51Z"
  name: app
  namespace: ref
  uid: db7037a9-deb9-4f93-a65b-42c1c3f468a6
spec:
  clusterIP: 10.96.178.78
  clusterIPs:
  - 10.96.178.78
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 6562eed6-909b-42a6-8eb1-c23eb20f3e0f
  uid: 8789037a-9338-470f-897b-106da9454490
spec:
  clusterIP: 10.96.118.147
  clusterIPs:
  - 10.96.118.147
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
  creationTimestamp: "2027-01-02T08:53:50Z"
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
    uid: bfcc3b66-5f3d-4945-b0ba-ce563737ddb1
  uid: 9b1d30e3-5bbd-4a41-a6fc-7be4b0b959e0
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 6562eed6-909b-42a6-8eb1-c23eb20f3e0f
  uid: bfc760b3-2b96-4ecb-b47a-ac3b753baef9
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
  creationTimestamp: "2027-01-02T08:53:48Z"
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
    uid: fcd91d19-3ce3-4aef-ba1c-991e8d580f30
  uid: 0117457e-85e6-4247-86e1-726bfd74dd2b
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
  - lastTransitionTime: "2027-01-02T08:53:48Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:53:48Z"
  renewalTime: "2027-03-03T08:53:48Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["class.example.com","*.class.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-mnwill3ev6f4"}}'
  creationTimestamp: "2027-01-02T08:53:49Z"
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
    uid: 365a5a7e-d251-4395-8262-fee7d543fae5
  uid: dbe83890-3f88-4067-8f4f-268227cd44bc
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
  - lastTransitionTime: "2027-01-02T08:53:49Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:53:49Z"
  renewalTime: "2027-03-03T08:53:49Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["istio-elder.example.com","*.istio-elder.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"elder-tls-h5pinzd34n45"}}'
    homelab.internal/owner: Domain/istio/elder
  creationTimestamp: "2027-01-02T08:53:46Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: elder-tls-h5pinzd34n45
  namespace: edge
  uid: b8a23822-5a46-4acd-a3c5-90a4a87e0cd9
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
  - lastTransitionTime: "2027-01-02T08:53:46Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:53:46Z"
  renewalTime: "2027-03-03T08:53:46Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-istio-kinds.test","*.on-istio-kinds.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-oc77k3gkg2n5"}}'
    homelab.internal/owner: Domain/on-istio-kinds/home
  creationTimestamp: "2027-01-02T08:54:33Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-oc77k3gkg2n5
  namespace: edge
  uid: 85e0329b-389f-427f-89e4-8a1d2978eb52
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
  - lastTransitionTime: "2027-01-02T08:54:33Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:54:33Z"
  renewalTime: "2027-03-03T08:54:33Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["istio.example.com","*.istio.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-zpmx5u4ndy2b"}}'
    homelab.internal/owner: Domain/istio/home
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-zpmx5u4ndy2b
  namespace: edge
  uid: caf1c955-4486-4919-82cb-d55138fb7e57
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
  - lastTransitionTime: "2027-01-02T08:53:47Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:53:47Z"
  renewalTime: "2027-03-03T08:53:47Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["issuer.example.com","*.issuer.example.com"],"issuerRef":{"kind":"Issuer","name":"ca"},"secretName":"own-issuer-tls-ec5vzhzw7gdj"}}'
    homelab.internal/owner: Domain/istio/own-issuer
  creationTimestamp: "2027-01-02T08:53:53Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: own-issuer-tls-ec5vzhzw7gdj
  namespace: edge
  uid: 5cc71251-486f-4edf-89a9-64dbf0efb2a3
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
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:53:53Z"
  renewalTime: "2027-03-03T08:53:53Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-envoy.test","*.on-envoy.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-suco3bqplzef"}}'
  creationTimestamp: "2027-01-02T08:54:13Z"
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
    uid: 1b8b2efb-5ce1-4d74-ad8a-a1313de29b28
  uid: 01a6698f-151f-43cb-8ebd-a13dca6c2997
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
  - lastTransitionTime: "2027-01-02T08:54:13Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:54:13Z"
  renewalTime: "2027-03-03T08:54:13Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["rare.example.com","*.rare.example.com"],"issuerRef":{"group":"certmanager.step.sm","kind":"StepIssuer","name":"step"},"secretName":"rare-tls-23us7diekq7h"}}'
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: b9f926db-00b5-4925-9e5f-2b8a4beec86a
  uid: 05254b02-2032-421a-9dfa-68b0bf4c2e20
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
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:54:52Z"
  renewalTime: "2027-03-03T08:54:52Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-istio-class.test","*.on-istio-class.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-elv5b6tw372n"}}'
  creationTimestamp: "2027-01-02T08:54:16Z"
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
    uid: fa927af4-df78-48fb-a6b0-12d9b9a0127d
  uid: 9e4d3b20-3fe3-487c-88ac-7d56e27352c8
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
  - lastTransitionTime: "2027-01-02T08:54:16Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:54:16Z"
  renewalTime: "2027-03-03T08:54:16Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-istio-hidden.test","*.on-istio-hidden.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-u77jjk35vcg3"}}'
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: 391e73be-1703-44db-97e1-b089b6379214
  uid: 351637cf-f3c0-454c-95e1-cc6641895d40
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
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:54:52Z"
  renewalTime: "2027-03-03T08:54:52Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["on-traefik.test","*.on-traefik.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-7r4bw426yz4u"}}'
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: 2c9a494d-654c-42c3-bf3a-8d8ce5c87084
  uid: 13cff3b2-8629-45f8-8885-5afd2a23d2ee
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
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:53:53Z"
  renewalTime: "2027-03-03T08:53:53Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["office-on-traefik.test","*.office-on-traefik.test"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"office-tls-qudir4vfvqkv"}}'
  creationTimestamp: "2027-01-02T08:54:49Z"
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
    uid: 241a0dcb-2119-48ad-bd10-131136fa5a48
  uid: 8718cd0e-53ad-4069-8284-0c115ca98b88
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
  - lastTransitionTime: "2027-01-02T08:54:49Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T08:54:49Z"
  renewalTime: "2027-03-03T08:54:49Z"
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  annotations:
    example.com/team: home
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/team":"home","homelab.internal/serves":"{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"secret\":\"home-tls-zpmx5u4ndy2b\",\"podLabels\":\"istio=ingressgateway\",\"secretNamespace\":\"edge\"}"}},"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["istio.example.com","*.istio.example.com"],"port":{"name":"http","number":80,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["guests/istio.example.com","guests/*.istio.example.com","istio/istio.example.com","istio/*.istio.example.com"],"port":{"name":"https","number":443,"protocol":"HTTPS"},"tls":{"credentialName":"home-tls-zpmx5u4ndy2b","mode":"SIMPLE"}}]}}'
    homelab.internal/serves: '{"domain":"istio/home","hostname":"istio.example.com","secret":"home-tls-zpmx5u4ndy2b","podLabels":"istio=ingressgateway","secretNamespace":"edge"}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 5f5fcabc-81a1-4eea-be83-58a955cd6b85
  uid: 9038bf0b-5d0f-494f-a4e7-71d22eedd8e5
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
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: 69b63dbf-dd9c-40dc-bd27-603b420c31b4
  uid: 506e513f-6cfd-4e62-a043-dfabce00e855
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
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: c5e46456-1e30-4d1e-90be-0c50f2da0a00
  uid: 142e3613-80cc-4163-93d7-f79767528dd2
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
  creationTimestamp: "2027-01-02T08:54:33Z"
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
    uid: 81979ba3-ba81-4366-9b58-821a9296dbf7
  uid: b67c02e3-8b2c-43a1-8482-e6c51af77e97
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 5a2dad57-bf1e-4374-a604-232f6dfdbbbb
  uid: 3cc1fa47-4ed6-4ccc-8fac-8f0248d40f45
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"istio/apex\",\"domain\":\"istio/home\",\"gateways\":[{\"domain\":\"istio/home\",\"hostname\":\"istio.example.com\",\"found\":\"istio=ingressgateway\"}],\"hosts\":[\"istio.example.com\"],\"paths\":[\"/\"]}"}},"spec":{"gateways":["istio/home"],"hosts":["istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
    homelab.internal/serves: '{"site":"istio/apex","domain":"istio/home","gateways":[{"domain":"istio/home","hostname":"istio.example.com","found":"istio=ingressgateway"}],"hosts":["istio.example.com"],"paths":["/"]}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: c227e5b0-c89d-4af6-9cae-1e0ce6e721cd
  uid: 47a3aa10-2e5c-4586-a8a7-b105ef93a68c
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
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: 00bdaacd-3ce6-493a-8384-100aee8c8145
  uid: ead4eebd-1f6c-41ea-8981-bdd4ced72a60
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: b6a01af7-f58b-439c-b337-c7a9056de85b
  uid: 47e286d0-f0e3-4f82-927d-dccbf7941f35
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: b6b270f3-5372-4ee3-a10a-d091f64f1021
  uid: 5d28b645-d3d9-4784-a01c-c0c563a77154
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: ca41120b-1b29-44a0-b99d-9eb7694f94c6
  uid: 6fe14b03-9883-49bf-8264-bfed4b87a89c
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
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: istio
  uid: aabcd565-3b71-4644-976c-03d9b1e969f1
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 7bab69dd-fc82-4294-beac-d22ec3341db9
  uid: 9d50ccb3-ffe7-4696-9e85-1b6ed902b5d8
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 24d5a7bf-bc14-498f-95cd-cbe3599bb699
  uid: a0d3c580-64dd-4488-80c2-3f47fe23d028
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 9d80ca37-e31f-4b1f-87fb-95acf869de93
  uid: 1179174a-0820-42d6-8c17-bed0febdffee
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
  creationTimestamp: "2027-01-02T08:54:37Z"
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
    uid: 13dbd5d6-98f4-49ac-9e9b-39965526a4b2
  uid: 89af52dd-dde7-41ad-894e-1cebe158b682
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
  creationTimestamp: "2027-01-02T08:54:44Z"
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
    uid: 8d9ff9e9-1d90-49e6-88f2-aa9dcf7fd36e
  uid: f38bab49-1b99-43da-894f-ded9729094b0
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
  creationTimestamp: "2027-01-02T08:54:42Z"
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
    uid: a825d3aa-b98a-41b8-a0cb-6407c697f54e
  uid: 7a1750ec-871c-4461-bad0-4de2909594f1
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
  creationTimestamp: "2027-01-02T08:54:35Z"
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
    uid: 3df5a5c8-2cac-4061-a214-b533e14b4377
  uid: d2a0b319-6828-4375-be70-f9a731fb4e30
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
  creationTimestamp: "2027-01-02T08:54:46Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-istio-kinds
  uid: e4e7b04d-518b-4415-8545-b4989c1234e5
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
  creationTimestamp: "2027-01-02T08:54:33Z"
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
    uid: 8d10ee41-3364-421e-8c59-ecf0aff7aae8
  uid: 165af821-1531-4564-b4a7-06eaeb669152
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
  creationTimestamp: "2027-01-02T08:54:39Z"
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
    uid: 238db56e-55f7-4c8f-8e6e-212e5eb5cd30
  uid: 6c419673-7647-419d-af34-9d9a957cda3d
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
  creationTimestamp: "2027-01-02T08:54:39Z"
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
    uid: ecbf0f09-6175-4781-8a03-8f28cc8b5324
  uid: 14dade1c-2dd2-43e2-84f3-fa372f963cf2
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
  creationTimestamp: "2027-01-02T08:54:42Z"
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
    uid: e50f598b-2d8a-4e2a-95d0-c010cb89d790
  uid: 25c3ed9f-57dc-4360-87d7-3dfa08fb2c6f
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 5a2dad57-bf1e-4374-a604-232f6dfdbbbb
  uid: 3db6385f-b122-4e4d-af72-470dbaef9cdf
spec:
  host: app.guests.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: c227e5b0-c89d-4af6-9cae-1e0ce6e721cd
  uid: e0f5cf16-606d-4c9c-9712-921a86952e46
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"exportTo":["edge"],"host":"secure.istio.svc.cluster.local","trafficPolicy":{"portLevelSettings":[{"port":{"number":443},"tls":{"insecureSkipVerify":true,"mode":"SIMPLE","sni":"secure.istio.svc.cluster.local"}}]}}}'
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: 00bdaacd-3ce6-493a-8384-100aee8c8145
  uid: 334e3d95-d888-4ab2-a4c1-40f3bbc3d0fb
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
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: b6a01af7-f58b-439c-b337-c7a9056de85b
  uid: 562354c5-9c74-4b0b-a25b-66724299de5f
spec:
  host: nas-external-y7eexyt6pipo.external.homelab.internal
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: b6b270f3-5372-4ee3-a10a-d091f64f1021
  uid: 8c3b6df2-85a2-4f6f-b13f-12358d8e22dd
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"gone.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: ca41120b-1b29-44a0-b99d-9eb7694f94c6
  uid: b9ba5250-6664-4cd7-a284-d91f4f6d8412
spec:
  host: gone.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:53:47Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: istio
  uid: 4787b1d1-289d-4c7a-86d3-833851523524
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 7bab69dd-fc82-4294-beac-d22ec3341db9
  uid: 13df4a79-fd16-42ed-bff5-aaea1e5c8555
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 24d5a7bf-bc14-498f-95cd-cbe3599bb699
  uid: ca3bdacc-ad0d-4fc4-97d0-93dc08dd1f6c
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: 9d80ca37-e31f-4b1f-87fb-95acf869de93
  uid: 78073fb8-e966-4fe0-a208-d660922f772a
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:54:39Z"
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
    uid: 13dbd5d6-98f4-49ac-9e9b-39965526a4b2
  uid: 59d41c76-d1aa-4aeb-8882-ce68affd7421
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"gone.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:54:46Z"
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
    uid: 8d9ff9e9-1d90-49e6-88f2-aa9dcf7fd36e
  uid: 847eafe5-a3c4-4822-b4f1-f4b0532ac4c0
spec:
  host: gone.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:54:44Z"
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
    uid: a825d3aa-b98a-41b8-a0cb-6407c697f54e
  uid: 63631fb2-ac13-40c3-b60f-e934d22282e9
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:54:37Z"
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
    uid: 3df5a5c8-2cac-4061-a214-b533e14b4377
  uid: bd311ca4-5bed-43c9-8d96-0f36486fd298
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:54:48Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-istio-kinds
  uid: 4fa17535-9dea-4e8d-9298-4a03bb2e7d14
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:54:35Z"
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
    uid: 8d10ee41-3364-421e-8c59-ecf0aff7aae8
  uid: c8cca1b3-7db2-4d63-bb83-290c9cdc5ce9
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:54:39Z"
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
    uid: 238db56e-55f7-4c8f-8e6e-212e5eb5cd30
  uid: 96c4c969-56a1-4eae-84c2-c56b8d54de88
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.on-istio-kinds.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T08:54:41Z"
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
    uid: ecbf0f09-6175-4781-8a03-8f28cc8b5324
  uid: 08711a8d-094a-4067-8f0e-0caca51c2a54
spec:
  host: app.on-istio-kinds.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: ServiceEntry
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"endpoints":[{"address":"192.0.2.10"}],"hosts":["nas-external-y7eexyt6pipo.external.homelab.internal"],"location":"MESH_EXTERNAL","ports":[{"name":"http","number":5000,"protocol":"HTTP"}],"resolution":"STATIC"}}'
  creationTimestamp: "2027-01-02T08:53:47Z"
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
    uid: b6a01af7-f58b-439c-b337-c7a9056de85b
  uid: 60fb92f2-4aa4-4e91-afc0-7adc1e445628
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
  creationTimestamp: "2027-01-02T08:53:49Z"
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
    uid: 365a5a7e-d251-4395-8262-fee7d543fae5
  uid: 3b0f210d-e3bf-4afa-b62f-9aaec5149eb1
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
  - lastTransitionTime: "2027-01-02T08:53:49Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T08:53:49Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:49Z"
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
  creationTimestamp: "2027-01-02T08:53:45Z"
  generation: 1
  name: shared
  namespace: edge
  uid: 1330004a-9a7f-4249-a427-79969fe217dc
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
  - lastTransitionTime: "2027-01-02T08:53:45Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T08:53:45Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:45Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:45Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:45Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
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
    uid: 1b8b2efb-5ce1-4d74-ad8a-a1313de29b28
  uid: f5401ac1-4dbb-4091-a1e9-a7daefebfcff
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
  - lastTransitionTime: "2027-01-02T08:54:13Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T08:54:13Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:13Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: b9f926db-00b5-4925-9e5f-2b8a4beec86a
  uid: 9f52e44c-22d0-420f-a16e-80d17f8ff8d2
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
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:16Z"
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
    uid: fa927af4-df78-48fb-a6b0-12d9b9a0127d
  uid: 3f132027-d5a0-4877-bcab-f04c81637129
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
  - lastTransitionTime: "2027-01-02T08:54:16Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T08:54:16Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:16Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: 391e73be-1703-44db-97e1-b089b6379214
  uid: 2bdf79cc-bac5-43a4-ba3d-8376e2b50bc2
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
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T08:54:52Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: 2c9a494d-654c-42c3-bf3a-8d8ce5c87084
  uid: abd695bd-98bc-4a4b-b017-549fe477236b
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
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T08:53:53Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:53:53Z"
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
  creationTimestamp: "2027-01-02T08:54:48Z"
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
    uid: 241a0dcb-2119-48ad-bd10-131136fa5a48
  uid: ae5c4bae-a90c-416c-a339-dd0b2e8a3f14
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
  - lastTransitionTime: "2027-01-02T08:54:48Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T08:54:48Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T08:54:48Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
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
    uid: e3ca4761-7a27-41b9-890b-768300202538
  uid: 5b6efaee-72e6-4864-9037-fd58684c3893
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
    - lastTransitionTime: "2027-01-02T08:53:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:49Z"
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
    uid: 365a5a7e-d251-4395-8262-fee7d543fae5
  uid: cb018af7-272d-4829-92ed-a38e9a1c53c3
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
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:49Z"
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
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:49Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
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
    uid: bfcc3b66-5f3d-4945-b0ba-ce563737ddb1
  uid: a4833f4e-0aa9-4c68-9b30-1ba233ee1f9c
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
    - lastTransitionTime: "2027-01-02T08:53:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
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
    uid: 240f8f34-c525-4fb9-a582-49b4d7f65ad2
  uid: bf98712c-8f47-452d-bd01-031e30b69862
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
    - lastTransitionTime: "2027-01-02T08:53:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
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
    uid: f8bf4e83-0532-4657-afdf-efb151b6d280
  uid: 23cfba75-377a-4077-b265-6d8602da8c10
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
    - lastTransitionTime: "2027-01-02T08:53:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: class
  uid: b7048432-8f7c-46e5-aaad-2eb66330793c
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
    - lastTransitionTime: "2027-01-02T08:53:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:49Z"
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
    uid: 0537f5a3-1b43-436a-a9b3-0cf7cf1cc23d
  uid: 82b9878f-7302-4fa7-8560-a33dfcec419f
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
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:49Z"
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
  creationTimestamp: "2027-01-02T08:53:49Z"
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
    uid: 7d0d3268-dc8d-46cd-bcb8-c56e7175a9e9
  uid: 0b5185da-8749-455e-94e2-5c61b42145d3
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
    - lastTransitionTime: "2027-01-02T08:53:49Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:49Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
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
    uid: 7e12c9c9-7a95-4031-b36f-592bd360c6c8
  uid: 61e36d54-3878-4bc1-bc73-19ca7cefecef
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
    - lastTransitionTime: "2027-01-02T08:53:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:50Z"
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
    uid: e555ba9a-b047-43da-ba01-3a846771bedf
  uid: fc354738-056c-488d-a0e6-a6030921213d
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
    - lastTransitionTime: "2027-01-02T08:53:50Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:50Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 1946e5ce-0e83-4a8b-a420-c26471b29d06
  uid: f2c74bfa-c3a1-4e0a-a083-3b9534c16284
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:54:14Z"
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
    uid: 4af7efb3-3f1f-45f0-9dcc-b003d8e1bc62
  uid: f2321019-33eb-4e33-9974-04f981d7dc43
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
    - lastTransitionTime: "2027-01-02T08:54:14Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:15Z"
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
    uid: 84495ace-0f03-4ff3-98d0-1d6d684e699e
  uid: 231a957e-44e5-41a6-afe3-4dd68c4d0d93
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
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 3
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:16Z"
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
  creationTimestamp: "2027-01-02T08:54:15Z"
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
    uid: bf3f66dd-4b3f-4331-8d4a-97c523cd348c
  uid: e39ef262-0325-4639-8961-a12db448f7be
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
    - lastTransitionTime: "2027-01-02T08:54:15Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:15Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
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
    uid: 1b8b2efb-5ce1-4d74-ad8a-a1313de29b28
  uid: c1a65a59-b95a-41da-8404-5376cd31225d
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
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:13Z"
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
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:13Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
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
    uid: 4003c897-e95e-48c4-8837-3e6dcd891140
  uid: e4ba7ad5-8aa8-4ba2-af07-7a904c83d371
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
    - lastTransitionTime: "2027-01-02T08:54:14Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: a0d041e3-3f76-4dad-b8c0-f3020244ea28
  uid: 02529974-6f8e-457e-b4a3-939bef3ab35f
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
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:16Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-envoy
  uid: a4d18a9c-319e-4529-80c8-106b815b12fc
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
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:16Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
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
    uid: 119c68e9-9235-4fe8-bdda-96cdcbe2f70e
  uid: df7cad57-e86c-4469-b371-d11dc02fbf7a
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
    - lastTransitionTime: "2027-01-02T08:54:13Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:13Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: b9f926db-00b5-4925-9e5f-2b8a4beec86a
  uid: 40b4c7c0-5b47-40fe-85ac-3f3fd08fac5a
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
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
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
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:14Z"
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
    uid: 7f1d06c6-0a77-4bc2-877a-7acdc6819233
  uid: 30edd3fd-29e1-4631-be22-4757ddc6cd66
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
    - lastTransitionTime: "2027-01-02T08:54:14Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:14Z"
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
    uid: f29fa92a-728e-4121-b9af-4ac49fe9a8cc
  uid: 2732e4c0-9bf9-4044-88ae-b88e07687463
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
    - lastTransitionTime: "2027-01-02T08:54:14Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:15Z"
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
    uid: c5afa83e-7f32-44b3-be3c-90bccc8b566c
  uid: adb929ea-349a-4de8-acb1-d5dd870e5fc1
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
    - lastTransitionTime: "2027-01-02T08:54:15Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:15Z"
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
  creationTimestamp: "2027-01-02T08:54:21Z"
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
    uid: e3622573-5a01-4f5f-a715-0219d4ef2e82
  uid: f49cdb69-ab7a-4e5c-9059-6734b55a87e8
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
    - lastTransitionTime: "2027-01-02T08:54:23Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:23Z"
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
  creationTimestamp: "2027-01-02T08:54:28Z"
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
    uid: b67e2f2e-7a98-4b67-a86b-a312f061e263
  uid: af060e8b-a312-4bf9-b87f-3a04b5954d6a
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
    - lastTransitionTime: "2027-01-02T08:54:30Z"
      message: Set by a stand-in
      observedGeneration: 3
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:30Z"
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
  creationTimestamp: "2027-01-02T08:54:25Z"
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
    uid: e7e6b566-0c12-44bc-943c-98e4d742f754
  uid: 1fd0ee96-0867-4221-9882-8a1d10c0df98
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
    - lastTransitionTime: "2027-01-02T08:54:27Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:27Z"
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
  creationTimestamp: "2027-01-02T08:54:16Z"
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
    uid: fa927af4-df78-48fb-a6b0-12d9b9a0127d
  uid: 1cd4cdb5-9b71-48b0-87f1-26dfc3f1dfa8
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
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:16Z"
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
    - lastTransitionTime: "2027-01-02T08:54:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:16Z"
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
  creationTimestamp: "2027-01-02T08:54:19Z"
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
    uid: 388da502-a82c-4d22-aa26-f0b8590a8ee7
  uid: fa6afac8-3218-441f-afa1-2f08ea979c79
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
    - lastTransitionTime: "2027-01-02T08:54:21Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:21Z"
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
  creationTimestamp: "2027-01-02T08:54:30Z"
  generation: 2
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-istio-class
  uid: 6afa81f6-5655-41f2-9241-9cbb73516625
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
    - lastTransitionTime: "2027-01-02T08:54:32Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:32Z"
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
  creationTimestamp: "2027-01-02T08:54:17Z"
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
    uid: ae16419e-1d06-4dd3-ac09-9e7f8b8cf572
  uid: 55839493-e09d-4c18-ad19-69dfe73b85bf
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
    - lastTransitionTime: "2027-01-02T08:54:19Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:19Z"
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
  creationTimestamp: "2027-01-02T08:54:23Z"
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
    uid: e4a39b36-07b6-47b7-9b8a-dbaf93270d2d
  uid: 2a11f3bc-0915-4dfb-9cf7-b1e9f85614b5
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
    - lastTransitionTime: "2027-01-02T08:54:23Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:23Z"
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
  creationTimestamp: "2027-01-02T08:54:23Z"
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
    uid: 86ce0c02-6d99-4254-83ba-d5a8c3b6db7b
  uid: 7bcdb4b9-8c7d-47f2-badb-3aa90be6956c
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
    - lastTransitionTime: "2027-01-02T08:54:25Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:25Z"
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
  creationTimestamp: "2027-01-02T08:54:25Z"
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
    uid: 9373714f-6e9a-4553-8a78-f64e25e0b52d
  uid: 343a6210-e239-4ac8-8125-47941f6690c5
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
    - lastTransitionTime: "2027-01-02T08:54:25Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:25Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: 391e73be-1703-44db-97e1-b089b6379214
  uid: 11d20705-a2cf-4ef6-ae00-fed849e8af81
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
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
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
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:53Z"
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
    uid: b068537c-8472-4413-836b-8893ca7e4665
  uid: 645380be-ff1e-49d0-ae27-6e253dbd8ee7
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
    - lastTransitionTime: "2027-01-02T08:54:55Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:55Z"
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
  creationTimestamp: "2027-01-02T08:54:55Z"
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
    uid: 16881b54-6138-4242-94a7-90f211a1399e
  uid: 3f86e09d-a414-4910-981f-3a3ed4613e46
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
    - lastTransitionTime: "2027-01-02T08:54:57Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:57Z"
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
  creationTimestamp: "2027-01-02T08:54:53Z"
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
    uid: cd93b352-4d20-44e4-ac1c-48f6c2edf33e
  uid: 4e7ef2e3-1dc4-442a-ba6b-dcc539ab00f4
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
    - lastTransitionTime: "2027-01-02T08:54:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:53Z"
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
  creationTimestamp: "2027-01-02T08:54:02Z"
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
    uid: 46c8db8b-8297-4a37-8fd6-ec7317ff69a6
  uid: 6d010b12-ff5d-4fc5-90af-0df038e2504c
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
    - lastTransitionTime: "2027-01-02T08:54:02Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:02Z"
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
  creationTimestamp: "2027-01-02T08:54:09Z"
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
    uid: 8be9266a-ff25-4685-8bfa-259862c7a150
  uid: eeeb4eec-5167-4973-a62a-499fd5d5c1bb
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
    - lastTransitionTime: "2027-01-02T08:54:09Z"
      message: Set by a stand-in
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:09Z"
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
  creationTimestamp: "2027-01-02T08:54:06Z"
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
    uid: 3c6bcdd1-2b73-4b90-b39e-3962ff07688b
  uid: acdb2acc-0da3-450a-ac4e-97b6f9197bd0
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
    - lastTransitionTime: "2027-01-02T08:54:06Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:06Z"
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
    homelab.internal/applied: '{"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"http"},{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"http-apex"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: 2c9a494d-654c-42c3-bf3a-8d8ce5c87084
  uid: 819fe56b-5911-4a1d-a005-e61f91daa24b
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
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:53Z"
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
    - lastTransitionTime: "2027-01-02T08:53:53Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:53Z"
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
  creationTimestamp: "2027-01-02T08:53:59Z"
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
    uid: 3c630ff6-9747-4bec-9d44-eb1c5aeb9c43
  uid: 009e5fe4-2997-4bdf-bf33-8a7fed56f3b9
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
    - lastTransitionTime: "2027-01-02T08:53:59Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:59Z"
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
  creationTimestamp: "2027-01-02T08:54:48Z"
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
    uid: 241a0dcb-2119-48ad-bd10-131136fa5a48
  uid: 41ad4b0f-d7ab-4f40-98c5-743bc7833bdb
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
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:48Z"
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
    - lastTransitionTime: "2027-01-02T08:54:48Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:48Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/serves":"{\"site\":\"on-traefik/orphan\",\"domain\":\"on-traefik/home\",\"gateways\":[{\"domain\":\"on-traefik/home\",\"hostname\":\"on-traefik.test\",\"class\":\"traefik\",\"listeners\":[\"https\"]}],\"hosts\":[\"orphan.on-traefik.test\"],\"paths\":[\"/\",\"/oauth2\"],\"guarded\":true,\"guard\":{\"digest\":\"avvulbkirnym\",\"enforcers\":[\"traefik.io/gateway-controller\"]}}"}},"spec":{"hostnames":["orphan.on-traefik.test"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"on-traefik","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"orphanguarddx6kpmvmma64st4ljcqklvib"},"type":"ExtensionRef"},{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"orphanguarddx6kpmvmma645w7z3tk6qki4"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"group":"","kind":"Service","name":"oauth2-proxy","port":4180,"weight":1}],"filters":[{"extensionRef":{"group":"traefik.io","kind":"Middleware","name":"orphanguarddx6kpmvmma64st4ljcqklvib"},"type":"ExtensionRef"},{"responseHeaderModifier":{"set":[{"name":"X-Frame-Options","value":"DENY"}]},"type":"ResponseHeaderModifier"}],"matches":[{"path":{"type":"PathPrefix","value":"/oauth2"}}]},{"matches":[{"path":{"type":"RegularExpression","value":"(?s)^.*(/|%2[fF]|%5[cC]|\\\\)(\\.|%2[eE]){1,2}(((/|%2[fF]|%5[cC]|\\\\)|;|%3[bB]).*)?$"}},{"path":{"type":"PathPrefix","value":"/"}},{"path":{"type":"PathPrefix","value":"/oauth2"}}]}]}}'
    homelab.internal/serves: '{"site":"on-traefik/orphan","domain":"on-traefik/home","gateways":[{"domain":"on-traefik/home","hostname":"on-traefik.test","class":"traefik","listeners":["https"]}],"hosts":["orphan.on-traefik.test"],"paths":["/","/oauth2"],"guarded":true,"guard":{"digest":"avvulbkirnym","enforcers":["traefik.io/gateway-controller"]}}'
  creationTimestamp: "2027-01-02T08:54:12Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: on-traefik
  uid: a8afc81d-a109-4dba-a57f-7f7abbe2ff4d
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
    - lastTransitionTime: "2027-01-02T08:54:12Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:12Z"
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
  creationTimestamp: "2027-01-02T08:53:56Z"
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
    uid: 079b676e-8822-44d1-a7d9-8d3f691f2433
  uid: 7f759c81-c118-41a0-9b46-37e6265b41d4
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
    - lastTransitionTime: "2027-01-02T08:53:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:56Z"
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
  creationTimestamp: "2027-01-02T08:54:03Z"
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
    uid: e3c670c8-1cf4-49ae-90fb-ab20a7d2e8f7
  uid: 8ceb51f6-2a20-4c57-b75b-07a0beac739f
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
    - lastTransitionTime: "2027-01-02T08:54:03Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:03Z"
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
  creationTimestamp: "2027-01-02T08:54:03Z"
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
    uid: 3bbbe049-11f9-4f15-802d-46ddaeaf9b6d
  uid: f1678d6d-0fd1-4ada-92f5-3cab72489470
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
    - lastTransitionTime: "2027-01-02T08:54:03Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:03Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: b6da67f8-5dea-4d9f-bfed-adf1425d99cc
  uid: 10e411fb-39b0-4a92-b9b4-691b698354fe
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
    - lastTransitionTime: "2027-01-02T08:54:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:03Z"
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
    uid: 4406bcf3-f092-4f1f-ae18-84c722085951
  uid: 7bb0fcea-a365-4380-874b-01ed727b9224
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
    - lastTransitionTime: "2027-01-02T08:54:03Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:54:03Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 94670d99-259a-410d-a5e7-d37837d8d15b
  uid: f909aa94-46d5-4a22-802a-c4125571482e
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 6562eed6-909b-42a6-8eb1-c23eb20f3e0f
  uid: 53e68442-00e0-4c5e-bdc6-8bec1d3c4810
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 771935dd-8e06-415f-ae19-eeab6bc50210
  uid: b024e507-8324-4a89-9fa1-86c899d93a54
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: f9c4357b-ef1d-4671-8007-8936f35c61cd
  uid: fa3d39ca-4895-4c89-8065-ee9ca3c45cbb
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: ref
  uid: c0e8998f-b6a3-4713-983b-bf3111d7c349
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 4f433000-fa88-458d-8d76-a631b97c1086
  uid: 36bd4394-180f-4ffe-a4d9-4becf23566f6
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 442c14f0-afc3-4626-a901-5cc8ae99c4b7
  uid: 0b3ce0df-6ad4-43eb-9bb4-67e774708d55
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:52Z"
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
    uid: 10b602e5-0c5b-4075-b565-ccfcf1b25921
  uid: 02573d0e-92f6-4252-a40d-6037682d8d1c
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
    - lastTransitionTime: "2027-01-02T08:53:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T08:53:52Z"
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
  creationTimestamp: "2027-01-02T08:53:53Z"
  name: istio
  namespace: istio-system
  uid: 0d0b8a36-6ab5-448a-95e7-7d54233c5556
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBcDCCARWgAwIBAgIUSOgHP6DBAhHF7JEwFO/3kgNVH2YwCgYIKoZIzj0EAwIw
    DTELMAkGA1UEAxMCY2EwHhcNMjcwMTAyMDc1NDUyWhcNMjgwMTAyMDg1NDUyWjAN
    MQswCQYDVQQDEwJjYTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABJAX44vv24yO
    KXisFZ277n0PFywYEfx5xE/WbDCH/RMEe0vNQHDMsa1dsoQIw+sJH4oH6BfYWSMZ
    i7l5MVkLSrWjUzBRMA4GA1UdDwEB/wQEAwIChDAPBgNVHRMBAf8EBTADAQH/MB0G
    A1UdDgQWBBRKkjJiLObB0YDKKGzTj4TjK1BhzDAPBgNVHREECDAGhwR/AAABMAoG
    CCqGSM49BAMCA0kAMEYCIQDf+a1pa1batwJtOQFOpMfmstX95jIA7EcP3YeOlk/J
    UgIhAOkXWINZDg5EH+YSb8slSkeAHga5CKmR+USAMdq3oWQz
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T08:54:52Z"
  name: ca
  namespace: on-envoy
  uid: 85c4bd3b-a9e9-4be9-adc9-ec9b4aa39af0
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"forwardAuth":{"address":"http://oauth2-proxy.on-traefik.svc.cluster.local:4180/","authResponseHeaders":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"],"trustForwardHeader":false}}}'
  creationTimestamp: "2027-01-02T08:53:59Z"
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
    uid: 46c8db8b-8297-4a37-8fd6-ec7317ff69a6
  uid: d10c7f43-2732-4190-8811-f1741ca27093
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
  creationTimestamp: "2027-01-02T08:53:59Z"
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
    uid: 46c8db8b-8297-4a37-8fd6-ec7317ff69a6
  uid: 03f47ea0-630d-47d4-b9a8-68a61de45e82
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
  creationTimestamp: "2027-01-02T08:53:59Z"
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
    uid: 46c8db8b-8297-4a37-8fd6-ec7317ff69a6
  uid: 5647766b-7221-4530-95ed-d36899ec6009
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
  creationTimestamp: "2027-01-02T08:54:06Z"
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
    uid: 8be9266a-ff25-4685-8bfa-259862c7a150
  uid: 59ea2871-3822-44eb-9caf-d8e56a039e87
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
  creationTimestamp: "2027-01-02T08:54:06Z"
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
    uid: 8be9266a-ff25-4685-8bfa-259862c7a150
  uid: 728a709f-dc36-4505-9bca-8c0748ba85ab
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
  creationTimestamp: "2027-01-02T08:54:48Z"
  generation: 1
  name: compress
  namespace: on-traefik
  uid: 58a757c4-e9d0-4fe1-b502-f41c49519a5a
spec:
  compress: {}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"forwardAuth":{"address":"http://oauth2-proxy.on-traefik.svc.cluster.local:4180/","authResponseHeaders":["X-Auth-Request-User","X-Auth-Request-Email","X-Auth-Request-Groups","X-Auth-Request-Preferred-Username"],"trustForwardHeader":false}}}'
  creationTimestamp: "2027-01-02T08:54:03Z"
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
    uid: 3c6bcdd1-2b73-4b90-b39e-3962ff07688b
  uid: c79befa9-f882-45e1-969b-82f7a5a3c8db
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
  creationTimestamp: "2027-01-02T08:54:03Z"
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
    uid: 3c6bcdd1-2b73-4b90-b39e-3962ff07688b
  uid: 816792d5-fa1c-4d77-b5c4-2281b11be8cb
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
  creationTimestamp: "2027-01-02T08:53:56Z"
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
    uid: 3c630ff6-9747-4bec-9d44-eb1c5aeb9c43
  uid: a3300bfe-71b7-48fa-8917-fad36a898143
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
  creationTimestamp: "2027-01-02T08:53:56Z"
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
    uid: 3c630ff6-9747-4bec-9d44-eb1c5aeb9c43
  uid: 2a02ffd4-a2fc-40f3-b8ea-976ceb9eca3d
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
  creationTimestamp: "2027-01-02T08:54:48Z"
  generation: 1
  name: office
  namespace: on-traefik
  uid: f5c3afce-b0cc-4701-805d-59686cf89890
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
  creationTimestamp: "2027-01-02T08:54:09Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphanguarddx6kpmvmma645w7z3tk6qki4
  namespace: on-traefik
  uid: c35be80e-e941-455d-a33c-3be035a76731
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
  creationTimestamp: "2027-01-02T08:54:09Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphanguarddx6kpmvmma64st4ljcqklvib
  namespace: on-traefik
  uid: e492bb35-3c1b-4eb4-b2e2-58ec1c3b28ee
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
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: 079b676e-8822-44d1-a7d9-8d3f691f2433
  uid: 8273ed6b-2058-4c48-b45f-baf47e8050fb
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
  creationTimestamp: "2027-01-02T08:53:53Z"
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
    uid: 079b676e-8822-44d1-a7d9-8d3f691f2433
  uid: 51a5c0ec-bd1c-4b2b-a41b-82e71184b1d3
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
  creationTimestamp: "2027-01-02T08:54:03Z"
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
    uid: 3bbbe049-11f9-4f15-802d-46ddaeaf9b6d
  uid: 9e324df2-5ed1-41b9-850b-d36eef12f5ce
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
  creationTimestamp: "2027-01-02T08:54:03Z"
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
    uid: 3bbbe049-11f9-4f15-802d-46ddaeaf9b6d
  uid: a57ce035-1fdc-4455-81d7-506ff950745f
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
  creationTimestamp: "2027-01-02T08:54:49Z"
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
    uid: b6da67f8-5dea-4d9f-bfed-adf1425d99cc
  uid: 76590fc6-0c72-44bc-8a41-a416ee6f8764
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
  creationTimestamp: "2027-01-02T08:54:49Z"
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
    uid: b6da67f8-5dea-4d9f-bfed-adf1425d99cc
  uid: 27a8f2f1-88e4-44d2-a289-04d3ca25dfbe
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
  creationTimestamp: "2027-01-02T08:54:49Z"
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
    uid: b6da67f8-5dea-4d9f-bfed-adf1425d99cc
  uid: ae837599-d6f4-4fb6-a541-fd8818443153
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
  creationTimestamp: "2027-01-02T08:54:14Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-olfokte7kxyf-pqsqeyjejmxjd
  namespace: on-envoy
  uid: 7a244dec-a689-4970-ab6c-0aada57bfefe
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
    - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:14Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-olfokte7kxyf-punp7h4eiusrz
  namespace: on-envoy
  uid: a7818644-7f66-45db-b957-ca6d9f3158ec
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
    - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:15Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access-guard-eu2r7tfk26ri-poavm67ai2oyd
  namespace: on-envoy
  uid: 6ff24771-1db6-413d-a4d0-471f378d8301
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
    - lastTransitionTime: "2027-01-02T08:54:15Z"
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
  creationTimestamp: "2027-01-02T08:54:15Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access-guard-eu2r7tfk26ri-prjpnvmucmmse
  namespace: on-envoy
  uid: 2a1b5162-4e3d-472c-b78e-710e4f0585bf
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
    - lastTransitionTime: "2027-01-02T08:54:15Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: lan-guard-ckqaxftbxdvc-prjpnvmucmmse
  namespace: on-envoy
  uid: 4127cf70-d019-4c05-80f3-006d6d9b0370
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
    - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:16Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan-guard-w6vpigbakhyk-prjpnvmucmmse
  namespace: on-envoy
  uid: 26f73805-c702-4c22-8c29-ca7683e6fadb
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
    - lastTransitionTime: "2027-01-02T08:54:16Z"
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
  creationTimestamp: "2027-01-02T08:54:13Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-guard-pa55lsdblsel-prjpnvmucmmse
  namespace: on-envoy
  uid: cb8633cb-e9bb-41c3-98c3-17e465e18a65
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
    - lastTransitionTime: "2027-01-02T08:54:13Z"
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
  creationTimestamp: "2027-01-02T08:54:14Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin-guard-s24vggrmqdtu-pqsqeyjejmxjd
  namespace: on-envoy
  uid: 058e5a87-8594-4279-96c8-f4fe6b23299b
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
    - lastTransitionTime: "2027-01-02T08:54:14Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: a0d041e3-3f76-4dad-b8c0-f3020244ea28
  uid: 61fe1135-80b3-480d-bff2-f7025d953ff1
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
  - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:52Z"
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
    uid: a0d041e3-3f76-4dad-b8c0-f3020244ea28
  uid: 4b271f9a-e3bb-4f4a-a900-fd7f565122e4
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
  - lastTransitionTime: "2027-01-02T08:54:52Z"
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
  creationTimestamp: "2027-01-02T08:54:37Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-iuzgdggymx5c-vlg2htkll43j
  namespace: edge
  uid: 1b6c2173-a0fa-4ed9-a7d6-12bf81993595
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
  creationTimestamp: "2027-01-02T08:54:37Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-iuzgdggymx5c-zpbe3gqdt7tp
  namespace: edge
  uid: 2895bbe8-80a7-42a1-a7eb-d0f0f7f46301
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
  creationTimestamp: "2027-01-02T08:54:42Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access-guard-fgq7gvais3in-relm2rru5jde
  namespace: edge
  uid: edc00adf-b804-4252-9299-44d753f31208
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
  creationTimestamp: "2027-01-02T08:54:35Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: lan-guard-fsoq5lhdsdlg-jom7reycsai4
  namespace: edge
  uid: a93f0e1f-2c05-4371-a9c8-832f23802dc7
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
  creationTimestamp: "2027-01-02T08:54:46Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan-guard-an7r5ckil56z-3l42xxicndwu
  namespace: edge
  uid: 28569c3b-09fe-415c-884d-5a2a460b03e1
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
  creationTimestamp: "2027-01-02T08:54:33Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-guard-tytendmjmuyc-me27romh7e2k
  namespace: edge
  uid: 35467ff0-9ceb-4d73-afef-a40db2cffd61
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
  creationTimestamp: "2027-01-02T08:54:39Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin-guard-wrnuycizyucv-xtq6jqlge7c2
  namespace: edge
  uid: 2d51f889-349f-476c-a0ab-02866fa5498e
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
  creationTimestamp: "2027-01-02T08:54:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-jj2qqmgvh3dz-qjy3a6ni57ue
  namespace: on-istio-class
  uid: 74d7d3c3-c52e-4df2-a500-ed4eecf9efa7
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
  creationTimestamp: "2027-01-02T08:54:21Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: blog-guard-jj2qqmgvh3dz-zyiddeiq5fki
  namespace: on-istio-class
  uid: d1b42c1c-454f-4271-8364-bb85b8541ba6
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
  creationTimestamp: "2027-01-02T08:54:25Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: empty-access-guard-g3s2g2vmhfsz-vmyne4gkkt3e
  namespace: on-istio-class
  uid: f83364e1-f486-45e9-9369-f06eeaf2ee5d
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
  creationTimestamp: "2027-01-02T08:54:19Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: lan-guard-vvyxtzszhezx-skwlpclxhpjt
  namespace: on-istio-class
  uid: b636d11b-cc95-418b-bc9c-477a44cbdc4b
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
  creationTimestamp: "2027-01-02T08:54:30Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan-guard-sdwwl7wigfsh-i2v3yqzshnu7
  namespace: on-istio-class
  uid: 7ae3b765-a67c-461a-abbd-4717008cd6c3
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
  creationTimestamp: "2027-01-02T08:54:17Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: photos-guard-htpylh3ai4du-2rmip4pwh44h
  namespace: on-istio-class
  uid: c3a6e56e-96d5-4689-b04f-1080a42c6161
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
  creationTimestamp: "2027-01-02T08:54:23Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: shop-admin-guard-rc5tntinaleh-medil25qzvim
  namespace: on-istio-class
  uid: cf2531d0-c6f7-42a9-a220-886c327327ab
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
  creationTimestamp: "2027-01-02T08:54:53Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: leaks-by-address-guard-llwohuep6kus-vppqemkpzwip
  namespace: on-istio-hidden
  uid: df669424-fc3d-477d-a7bf-9fb3b76fbdcf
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
  creationTimestamp: "2027-01-02T08:54:55Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: leaks-by-sign-in-guard-6nf73ppq46vk-erwk4luqb5ta
  namespace: on-istio-hidden
  uid: 4a54218a-4301-4baf-bdf0-23f7d3ed013d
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
