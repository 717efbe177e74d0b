---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2026-12-25T17:03:08Z"
  generation: 2
  name: elder
  namespace: class
  uid: 01590984-5ac0-46f2-bf82-24a793373a79
spec:
  gatewayClass: stand-in
  hostname: class.example.com
  issuer: letsencrypt
status:
  certificate: class/elder-tls-iq6drdzbbwcu
  conditions:
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:15Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, delete it, or give Domain class/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:15Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, delete it, or give Domain class/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:15Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, delete it, or give Domain class/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2026-12-25T17:03:10Z"
  generation: 1
  name: home
  namespace: class
  uid: 8c25d900-d903-4dbf-95a1-58c74f62f634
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
  - lastTransitionTime: "2026-12-25T17:03:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2026-12-25T17:03:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2026-12-25T17:03:10Z"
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
  creationTimestamp: "2026-12-25T17:03:03Z"
  generation: 2
  name: elder
  namespace: istio
  uid: 2d369312-b6c7-4c46-9185-383edfff1365
spec:
  hostname: istio.example.com
  issuer: letsencrypt
status:
  certificate: edge/elder-tls-h5pinzd34n45
  conditions:
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2026-12-25T17:03:05Z"
  generation: 1
  name: home
  namespace: istio
  uid: bc7aca3e-f4ee-4053-aa8c-cdda768ebb35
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
  - lastTransitionTime: "2026-12-25T17:03:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2026-12-25T17:03:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2026-12-25T17:03:05Z"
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
  creationTimestamp: "2026-12-25T17:03:19Z"
  generation: 1
  name: own-issuer
  namespace: istio
  uid: 018e3f18-61a0-43bd-b77e-418795e2d9f1
spec:
  hostname: issuer.example.com
  issuer: ca
  issuerKind: Issuer
status:
  certificate: edge/own-issuer-tls-ec5vzhzw7gdj
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:19Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2026-12-25T17:03:19Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2026-12-25T17:03:19Z"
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
  creationTimestamp: "2026-12-25T17:03:19Z"
  generation: 1
  name: own-secret
  namespace: istio
  uid: b5168381-e548-45e1-816e-74ba040e456c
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
  - lastTransitionTime: "2026-12-25T17:03:19Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2026-12-25T17:03:19Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2026-12-25T17:03:19Z"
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
  creationTimestamp: "2026-12-25T17:03:15Z"
  generation: 2
  name: elder
  namespace: ref
  uid: 04f39c2e-7d1e-48aa-8eac-419a3e7700f7
spec:
  gatewayRef: edge/shared
  hostname: ref.example.com
status:
  conditions:
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, delete it, or give Domain ref/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, delete it, or give Domain ref/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, delete it, or give Domain ref/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 2
---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2026-12-25T17:03:16Z"
  generation: 1
  name: home
  namespace: ref
  uid: ca2f0292-2fe3-43ff-a971-f86fbbea5704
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
  - lastTransitionTime: "2026-12-25T17:03:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2026-12-25T17:03:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2026-12-25T17:03:16Z"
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
  creationTimestamp: "2026-12-25T17:03:14Z"
  generation: 1
  name: after-no-service
  namespace: class
  uid: b569f567-e944-4e81-88ed-7b117697bee7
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
    lastTransitionTime: "2026-12-25T17:03:14Z"
    message: 'DomainService class/no-service holds https://no-service.class.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:14Z"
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
  creationTimestamp: "2026-12-25T17:03:14Z"
  generation: 1
  name: after-orphan
  namespace: class
  uid: 5e43e5a1-145f-43c5-91e0-4d9992ee72fb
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
    lastTransitionTime: "2026-12-25T17:03:14Z"
    message: 'HTTPRoute class/orphan, which its DomainService left behind, holds https://orphan.class.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:14Z"
    message: 'HTTPRoute class/orphan, which its DomainService left behind, holds https://orphan.class.example.com:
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
  creationTimestamp: "2026-12-25T17:03:11Z"
  generation: 1
  name: apex
  namespace: class
  uid: 6a23b4f7-d4fa-43fa-b643-5fde3003de33
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:11Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:11Z"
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
  creationTimestamp: "2026-12-25T17:03:09Z"
  generation: 2
  name: elder
  namespace: class
  uid: 10b10a90-e480-4327-b2ba-f1d9978ff217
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
    lastTransitionTime: "2026-12-25T17:03:14Z"
    message: 'DomainService class/photos holds https://photos.class.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:14Z"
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
  creationTimestamp: "2026-12-25T17:03:11Z"
  generation: 1
  name: nas
  namespace: class
  uid: 8b628a72-de17-4c79-b06d-21aa1bf88296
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
  - lastTransitionTime: "2026-12-25T17:03:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:12Z"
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
  creationTimestamp: "2026-12-25T17:03:12Z"
  generation: 2
  name: no-domain
  namespace: class
  uid: 32bdb672-9853-4600-8fe5-32375e11aae7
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
    lastTransitionTime: "2026-12-25T17:03:13Z"
    message: 'Domain class/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:13Z"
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
  creationTimestamp: "2026-12-25T17:03:12Z"
  generation: 1
  name: no-service
  namespace: class
  uid: 91473041-8c26-446d-981e-9dfb8d118f9e
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:12Z"
    message: 'Service class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:12Z"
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
  creationTimestamp: "2026-12-25T17:03:10Z"
  generation: 1
  name: photos
  namespace: class
  uid: 8f501fa4-a384-47d0-8506-6fcc80b05485
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:11Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:11Z"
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
  creationTimestamp: "2026-12-25T17:03:11Z"
  generation: 1
  name: photos-api
  namespace: class
  uid: 50a5695e-8e31-48fd-9dfa-a9ef5a1be32e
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
  - lastTransitionTime: "2026-12-25T17:03:11Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:11Z"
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
  creationTimestamp: "2026-12-25T17:03:11Z"
  generation: 1
  name: photos-api-v2
  namespace: class
  uid: 6004ada3-f9ff-4b96-872e-3c0535373111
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
  - lastTransitionTime: "2026-12-25T17:03:11Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:11Z"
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
  creationTimestamp: "2026-12-25T17:03:15Z"
  generation: 1
  name: under-elder
  namespace: class
  uid: 5088c7d1-2bcc-4610-aed2-dbdd2e3c25bf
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
    lastTransitionTime: "2026-12-25T17:03:15Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, delete it, or give Domain class/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:15Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, delete it, or give Domain class/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2026-12-25T17:03:12Z"
  generation: 1
  name: class
  namespace: guests
  uid: 96d66c77-d1a5-4cd1-b9fb-6ba5e539dbba
spec:
  destination:
    host: app
    port:
      number: 80
  domain: class/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:12Z"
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
  creationTimestamp: "2026-12-25T17:03:06Z"
  generation: 1
  name: istio
  namespace: guests
  uid: 09629b56-53aa-414b-95ad-d227fccbb401
spec:
  destination:
    host: app
    port:
      number: 80
  domain: istio/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2026-12-25T17:03:06Z"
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
  creationTimestamp: "2026-12-25T17:03:17Z"
  generation: 1
  name: ref
  namespace: guests
  uid: b0cfb6e9-72cb-4b15-a002-dcbcd0ca0af4
spec:
  destination:
    host: app
    port:
      number: 80
  domain: ref/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:17Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:17Z"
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
  creationTimestamp: "2026-12-25T17:03:08Z"
  generation: 1
  name: after-no-service
  namespace: istio
  uid: a8203e1b-1291-4af7-b8fb-5072ca643a0c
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
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'DomainService istio/no-service holds https://no-service.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'DomainService istio/no-service holds https://no-service.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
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
  creationTimestamp: "2026-12-25T17:03:07Z"
  generation: 1
  name: after-orphan
  namespace: istio
  uid: 3a3187fa-769d-4bc0-91f4-30d0b7df4e67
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
    lastTransitionTime: "2026-12-25T17:03:07Z"
    message: 'VirtualService istio/orphan, which its DomainService left behind, holds
      https://orphan.istio.example.com: delete it, or choose another subdomain or
      path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:07Z"
    message: 'VirtualService istio/orphan, which its DomainService left behind, holds
      https://orphan.istio.example.com: delete it, or choose another subdomain or
      path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:07Z"
    message: 'VirtualService istio/orphan, which its DomainService left behind, holds
      https://orphan.istio.example.com: delete it, or choose another subdomain or
      path'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2026-12-25T17:03:06Z"
  generation: 1
  name: apex
  namespace: istio
  uid: 7c5275e6-4ac1-4f6c-a1c0-8fc817f0c832
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2026-12-25T17:03:06Z"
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
  creationTimestamp: "2026-12-25T17:03:04Z"
  generation: 2
  name: elder
  namespace: istio
  uid: cf931b7e-51db-451d-92c7-00d34dffca89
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
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'DomainService istio/photos holds https://photos.istio.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'DomainService istio/photos holds https://photos.istio.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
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
  creationTimestamp: "2026-12-25T17:03:19Z"
  generation: 1
  name: https
  namespace: istio
  uid: 1ef17b11-2b8e-4538-94d3-cefe15e57fc7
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
  - lastTransitionTime: "2026-12-25T17:03:19Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2026-12-25T17:03:19Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2026-12-25T17:03:19Z"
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
  creationTimestamp: "2026-12-25T17:03:06Z"
  generation: 1
  name: nas
  namespace: istio
  uid: fec5a00c-c3c2-4385-96fc-6639cedfe604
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
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2026-12-25T17:03:06Z"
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
  creationTimestamp: "2026-12-25T17:03:07Z"
  generation: 2
  name: no-domain
  namespace: istio
  uid: ad1ab7dd-5e71-4170-97c8-9d863e78b51a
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
    lastTransitionTime: "2026-12-25T17:03:07Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:07Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:07Z"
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
  creationTimestamp: "2026-12-25T17:03:06Z"
  generation: 1
  name: no-service
  namespace: istio
  uid: 2921eefd-cfdc-46b0-a6d9-fe2835a8e787
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:07Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:07Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:07Z"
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
  creationTimestamp: "2026-12-25T17:03:05Z"
  generation: 1
  name: photos
  namespace: istio
  uid: 836ff467-092a-4e59-8caf-d1763ccd474c
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2026-12-25T17:03:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2026-12-25T17:03:05Z"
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
  creationTimestamp: "2026-12-25T17:03:05Z"
  generation: 1
  name: photos-api
  namespace: istio
  uid: 111621f4-8141-498f-b579-8e3db7aaf00d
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
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2026-12-25T17:03:06Z"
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
  creationTimestamp: "2026-12-25T17:03:06Z"
  generation: 1
  name: photos-api-v2
  namespace: istio
  uid: b7c38cda-8442-4e2b-9eaa-0389e07d0f68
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
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2026-12-25T17:03:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2026-12-25T17:03:06Z"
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
  creationTimestamp: "2026-12-25T17:03:08Z"
  generation: 1
  name: under-elder
  namespace: istio
  uid: a704bf60-9053-49f7-b33f-4321901969b8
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
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:08Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: homelab.internal/v1
kind: DomainService
metadata:
  creationTimestamp: "2026-12-25T17:03:18Z"
  generation: 1
  name: after-no-service
  namespace: ref
  uid: 1e70cba9-4a52-47a2-a4a5-3dccef6c047f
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
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'DomainService ref/no-service holds https://no-service.ref.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:18Z"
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
  creationTimestamp: "2026-12-25T17:03:18Z"
  generation: 1
  name: after-orphan
  namespace: ref
  uid: 29a4e5aa-541e-4dee-98dc-0f45364dc709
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
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'HTTPRoute ref/orphan, which its DomainService left behind, holds https://orphan.ref.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'HTTPRoute ref/orphan, which its DomainService left behind, holds https://orphan.ref.example.com:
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
  creationTimestamp: "2026-12-25T17:03:17Z"
  generation: 1
  name: apex
  namespace: ref
  uid: e5acfb01-458b-4131-87a3-3f0369c98b25
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:17Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:17Z"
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
  creationTimestamp: "2026-12-25T17:03:15Z"
  generation: 2
  name: elder
  namespace: ref
  uid: 66b010f6-f422-40e3-a12e-6c45ee28e84d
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
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'DomainService ref/photos holds https://photos.ref.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:18Z"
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
  creationTimestamp: "2026-12-25T17:03:17Z"
  generation: 1
  name: nas
  namespace: ref
  uid: 111ace1f-3d16-4864-b459-e3b28afc4e7e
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
  - lastTransitionTime: "2026-12-25T17:03:17Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:17Z"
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
  creationTimestamp: "2026-12-25T17:03:17Z"
  generation: 2
  name: no-domain
  namespace: ref
  uid: 25ce93ee-662a-46fb-9a2f-97c10d9cb6ac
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
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'Domain ref/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:18Z"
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
  creationTimestamp: "2026-12-25T17:03:17Z"
  generation: 1
  name: no-service
  namespace: ref
  uid: b4412201-2b55-4c5a-b514-b0fd861e72c2
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:17Z"
    message: 'Service ref/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:17Z"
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
  creationTimestamp: "2026-12-25T17:03:16Z"
  generation: 1
  name: photos
  namespace: ref
  uid: 48534997-6052-492d-9806-72d94793afac
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:16Z"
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
  creationTimestamp: "2026-12-25T17:03:16Z"
  generation: 1
  name: photos-api
  namespace: ref
  uid: d77501fa-2223-4a7e-b533-189e4ed1b1c1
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
  - lastTransitionTime: "2026-12-25T17:03:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:16Z"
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
  creationTimestamp: "2026-12-25T17:03:16Z"
  generation: 1
  name: photos-api-v2
  namespace: ref
  uid: 63471c03-9f34-453f-abe9-f89bb3e3217f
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
  - lastTransitionTime: "2026-12-25T17:03:17Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2026-12-25T17:03:17Z"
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
  creationTimestamp: "2026-12-25T17:03:18Z"
  generation: 1
  name: under-elder
  namespace: ref
  uid: cf92696b-184c-4dc4-939e-5438e2f4ee9d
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
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, delete it, or give Domain ref/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2026-12-25T17:03:18Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, delete it, or give Domain ref/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2026-12-25T17:03:01Z"
  generation: 1
  labels:
    istio: ingressgateway
  name: gateway
  namespace: edge
  uid: 306335cd-dd15-433a-9428-7ce5ff94482f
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
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T17:03:08Z"
  name: app
  namespace: class
  uid: 986c558e-a1eb-4059-9bb7-2823c7c3b0a0
spec:
  clusterIP: 10.96.52.129
  clusterIPs:
  - 10.96.52.129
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
  creationTimestamp: "2026-12-25T17:03:11Z"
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
    uid: 8b628a72-de17-4c79-b06d-21aa1bf88296
  uid: 8d6de3c1-90e1-4e89-88f3-f24f294290bd
spec:
  clusterIP: 10.96.204.182
  clusterIPs:
  - 10.96.204.182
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
  creationTimestamp: "2026-12-25T17:03:03Z"
  name: app
  namespace: istio
  uid: e3f258ed-c1b7-432c-97e1-b6b42e63e2de
spec:
  clusterIP: 10.96.136.8
  clusterIPs:
  - 10.96.136.8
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
  creationTimestamp: "2026-12-25T17:03:15Z"
  name: app
  namespace: ref
  uid: eb1c8282-0aaf-49fc-869f-8b879a480a98
spec:
  clusterIP: 10.96.216.220
  clusterIPs:
  - 10.96.216.220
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
  creationTimestamp: "2026-12-25T17:03:17Z"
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
    uid: 111ace1f-3d16-4864-b459-e3b28afc4e7e
  uid: c0980923-f7d8-4fff-9a72-11b122aab25f
spec:
  clusterIP: 10.96.97.129
  clusterIPs:
  - 10.96.97.129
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
  creationTimestamp: "2026-12-25T17:03:12Z"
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
    uid: 8b628a72-de17-4c79-b06d-21aa1bf88296
  uid: 9d4d8946-db69-4877-ab37-95faa124abeb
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
  creationTimestamp: "2026-12-25T17:03:17Z"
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
    uid: 111ace1f-3d16-4864-b459-e3b28afc4e7e
  uid: bd9fbe27-ba62-4ec5-add2-ba8650ef1c51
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
  creationTimestamp: "2026-12-25T17:03:08Z"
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
    uid: 01590984-5ac0-46f2-bf82-24a793373a79
  uid: 43a61481-14fa-49e8-8329-03e25f76ce1c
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
  - lastTransitionTime: "2026-12-25T17:03:09Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-03-25T17:03:09Z"
  renewalTime: "2027-02-23T17:03:09Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["class.example.com","*.class.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-mnwill3ev6f4"}}'
  creationTimestamp: "2026-12-25T17:03:10Z"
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
    uid: 8c25d900-d903-4dbf-95a1-58c74f62f634
  uid: 0feb0a04-0221-4909-8fa6-46ef4c8b6f77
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
  - lastTransitionTime: "2026-12-25T17:03:10Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-03-25T17:03:10Z"
  renewalTime: "2027-02-23T17:03:10Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["istio-elder.example.com","*.istio-elder.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"elder-tls-h5pinzd34n45"}}'
    homelab.internal/owner: Domain/istio/elder
  creationTimestamp: "2026-12-25T17:03:03Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: elder-tls-h5pinzd34n45
  namespace: edge
  uid: 80c30c36-ec5c-4b06-aff7-5bddae9135f1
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
  - lastTransitionTime: "2026-12-25T17:03:03Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-03-25T17:03:03Z"
  renewalTime: "2027-02-23T17:03:03Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["istio.example.com","*.istio.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-zpmx5u4ndy2b"}}'
    homelab.internal/owner: Domain/istio/home
  creationTimestamp: "2026-12-25T17:03:05Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-zpmx5u4ndy2b
  namespace: edge
  uid: 4a6ffe3a-6ed5-453b-b1d7-aebaf20fc099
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
  - lastTransitionTime: "2026-12-25T17:03:05Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-03-25T17:03:05Z"
  renewalTime: "2027-02-23T17:03:05Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["issuer.example.com","*.issuer.example.com"],"issuerRef":{"kind":"Issuer","name":"ca"},"secretName":"own-issuer-tls-ec5vzhzw7gdj"}}'
    homelab.internal/owner: Domain/istio/own-issuer
  creationTimestamp: "2026-12-25T17:03:19Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: own-issuer-tls-ec5vzhzw7gdj
  namespace: edge
  uid: f91e9df3-9c79-445b-bf5c-ccaa93ce2564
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
  - lastTransitionTime: "2026-12-25T17:03:19Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-03-25T17:03:19Z"
  renewalTime: "2027-02-23T17:03:19Z"
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  annotations:
    example.com/team: home
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/team":"home"}},"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["istio.example.com","*.istio.example.com"],"port":{"name":"http","number":80,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["istio.example.com","*.istio.example.com"],"port":{"name":"https","number":443,"protocol":"HTTPS"},"tls":{"credentialName":"home-tls-zpmx5u4ndy2b","mode":"SIMPLE"}}]}}'
  creationTimestamp: "2026-12-25T17:03:05Z"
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
    uid: bc7aca3e-f4ee-4053-aa8c-cdda768ebb35
  uid: c9ea9057-fe7c-4073-bc2a-51b7d139208a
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
    - istio.example.com
    - '*.istio.example.com'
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
    homelab.internal/applied: '{"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["issuer.example.com","*.issuer.example.com"],"port":{"name":"http","number":80,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["issuer.example.com","*.issuer.example.com"],"port":{"name":"https","number":443,"protocol":"HTTPS"},"tls":{"credentialName":"own-issuer-tls-ec5vzhzw7gdj","mode":"SIMPLE"}}]}}'
  creationTimestamp: "2026-12-25T17:03:19Z"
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
    uid: 018e3f18-61a0-43bd-b77e-418795e2d9f1
  uid: 765accec-3fd2-46d4-b4a6-cf8fe3f48d75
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
    homelab.internal/applied: '{"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["own.example.com","*.own.example.com"],"port":{"name":"http","number":8080,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["own.example.com","*.own.example.com"],"port":{"name":"https","number":8443,"protocol":"HTTPS"},"tls":{"credentialName":"own","mode":"SIMPLE"}}]}}'
  creationTimestamp: "2026-12-25T17:03:19Z"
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
    uid: b5168381-e548-45e1-816e-74ba040e456c
  uid: 8fe9ec6c-0e43-4d59-a441-b8525ebe2c7e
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
kind: VirtualService
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["guest.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.guests.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: 09629b56-53aa-414b-95ad-d227fccbb401
  uid: 08dacbad-8fe7-4c53-b51f-b64961f5097e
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: 7c5275e6-4ac1-4f6c-a1c0-8fc817f0c832
  uid: 5a642fef-26de-4437-b5da-ae5030e273e3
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/own-secret"],"hosts":["www.own.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"secure.istio.svc.cluster.local","port":{"number":443}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:19Z"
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
    uid: 1ef17b11-2b8e-4538-94d3-cefe15e57fc7
  uid: c8fe696b-1887-4e3f-be1b-e6592e694f43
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["nas.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"nas-external-y7eexyt6pipo.external.homelab.internal","port":{"number":5000}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: fec5a00c-c3c2-4385-96fc-6639cedfe604
  uid: 5c1b9e4a-adb0-4e12-8567-ede7b8d26d6e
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["no-domain.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:07Z"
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
    uid: ad1ab7dd-5e71-4170-97c8-9d863e78b51a
  uid: 543fc211-a59a-4ff9-8574-80d1f5f011e1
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["no-service.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"gone.istio.svc.cluster.local","port":{"number":81}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: 2921eefd-cfdc-46b0-a6d9-fe2835a8e787
  uid: 03132f35-96e1-4e31-93fa-886c67a49340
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["orphan.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:07Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: istio
  uid: 4ca1ce6a-fcd0-456b-93b7-0bf27e745883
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
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/icon":"camera"}},"spec":{"gateways":["istio/home"],"hosts":["photos.istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:05Z"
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
    uid: 836ff467-092a-4e59-8caf-d1763ccd474c
  uid: 39d6a68d-ecfc-47be-8fda-c6872527f4c0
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["photos.istio.example.com"],"http":[{"match":[{"uri":{"exact":"/api"}},{"uri":{"regex":"/api/(?:[^v].*)?"}},{"uri":{"regex":"/api/v(?:[^2].*)?"}},{"uri":{"regex":"/api/v2[^\\x2f].*"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: 111621f4-8141-498f-b579-8e3db7aaf00d
  uid: f414912c-a3f3-43e3-8149-2375059cba3d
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["photos.istio.example.com"],"http":[{"match":[{"uri":{"exact":"/api/v2"}},{"uri":{"prefix":"/api/v2/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: b7c38cda-8442-4e2b-9eaa-0389e07d0f68
  uid: 5b8a0de8-703b-4508-8a09-d46ff0003623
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
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.guests.svc.cluster.local"}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: 09629b56-53aa-414b-95ad-d227fccbb401
  uid: 7d701df3-78b3-455a-945e-c2d57248655d
spec:
  host: app.guests.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: 7c5275e6-4ac1-4f6c-a1c0-8fc817f0c832
  uid: 489a5dfd-a4fe-4c91-9205-00384ad3a97a
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"secure.istio.svc.cluster.local","trafficPolicy":{"tls":{"insecureSkipVerify":true,"mode":"SIMPLE","sni":"secure.istio.svc.cluster.local"}}}}'
  creationTimestamp: "2026-12-25T17:03:19Z"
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
    uid: 1ef17b11-2b8e-4538-94d3-cefe15e57fc7
  uid: 2c3d9ffd-f5ff-4aba-8f21-73f535c9a46b
spec:
  host: secure.istio.svc.cluster.local
  trafficPolicy:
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
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: fec5a00c-c3c2-4385-96fc-6639cedfe604
  uid: 64f27403-05c0-4c9c-a5a5-afdafd997de6
spec:
  host: nas-external-y7eexyt6pipo.external.homelab.internal
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2026-12-25T17:03:07Z"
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
    uid: ad1ab7dd-5e71-4170-97c8-9d863e78b51a
  uid: 607e5e7a-dc07-47ab-a7f8-aeda6823f541
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"gone.istio.svc.cluster.local"}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: 2921eefd-cfdc-46b0-a6d9-fe2835a8e787
  uid: e8a9fee6-3d91-4b42-b782-751cbc425924
spec:
  host: gone.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2026-12-25T17:03:07Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: istio
  uid: 0e692e29-0619-496a-b806-b5d5cf297cd1
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2026-12-25T17:03:05Z"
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
    uid: 836ff467-092a-4e59-8caf-d1763ccd474c
  uid: e6635c73-2286-402b-8145-0b72675334ba
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: 111621f4-8141-498f-b579-8e3db7aaf00d
  uid: 501df6e0-6d0e-4518-a42f-a660f6b1da9f
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: b7c38cda-8442-4e2b-9eaa-0389e07d0f68
  uid: e8f4e26a-4961-4c40-92d2-ad2d6c4b82f6
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: ServiceEntry
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"endpoints":[{"address":"192.0.2.10"}],"hosts":["nas-external-y7eexyt6pipo.external.homelab.internal"],"location":"MESH_EXTERNAL","ports":[{"name":"http","number":5000,"protocol":"HTTP"}],"resolution":"STATIC"}}'
  creationTimestamp: "2026-12-25T17:03:06Z"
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
    uid: fec5a00c-c3c2-4385-96fc-6639cedfe604
  uid: 80000cc3-5f86-47b8-891d-fd0e0c012f0e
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
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/team":"home"}},"spec":{"gatewayClassName":"stand-in","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"*.class.example.com","name":"http","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"class.example.com","name":"http-apex","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Selector","selector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"In","values":["class","guests"]}]}}},"hostname":"*.class.example.com","name":"https","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-mnwill3ev6f4"}],"mode":"Terminate"}},{"allowedRoutes":{"namespaces":{"from":"Selector","selector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"In","values":["class","guests"]}]}}},"hostname":"class.example.com","name":"https-apex","port":443,"protocol":"HTTPS","tls":{"certificateRefs":[{"group":"","kind":"Secret","name":"home-tls-mnwill3ev6f4"}],"mode":"Terminate"}}]}}'
  creationTimestamp: "2026-12-25T17:03:10Z"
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
    uid: 8c25d900-d903-4dbf-95a1-58c74f62f634
  uid: 8c27db9c-3318-4d6a-b5f6-dda224f3c404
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
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:10Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T17:03:10Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2026-12-25T17:03:10Z"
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
  creationTimestamp: "2026-12-25T17:03:01Z"
  generation: 1
  name: shared
  namespace: edge
  uid: fc1f1c56-a56b-4c3f-907f-3d4991606df6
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
  conditions:
  - lastTransitionTime: "2026-12-25T17:03:01Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T17:03:01Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2026-12-25T17:03:01Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:01Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2026-12-25T17:03:01Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: secure
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  annotations:
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https-apex"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:11Z"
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
    uid: 6a23b4f7-d4fa-43fa-b643-5fde3003de33
  uid: 497d3423-6155-4722-8f28-94fa3d0ad924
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
    - lastTransitionTime: "2026-12-25T17:03:11Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:11Z"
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
  creationTimestamp: "2026-12-25T17:03:10Z"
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
    uid: 8c25d900-d903-4dbf-95a1-58c74f62f634
  uid: f95d8bc7-42a2-481e-b048-b96b00c81de6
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
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:10Z"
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
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:10Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["nas.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"nas-external-jltbppjpelxp","port":5000,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:12Z"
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
    uid: 8b628a72-de17-4c79-b06d-21aa1bf88296
  uid: 4db90382-66f2-4a99-9ce4-52bd1009c76e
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
    - lastTransitionTime: "2026-12-25T17:03:12Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:12Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["no-domain.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:12Z"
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
    uid: 32bdb672-9853-4600-8fe5-32375e11aae7
  uid: d2997514-5c2e-42de-a91d-815180fbbbf2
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
    - lastTransitionTime: "2026-12-25T17:03:12Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:12Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["no-service.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"gone","port":81,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:12Z"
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
    uid: 91473041-8c26-446d-981e-9dfb8d118f9e
  uid: e03c86f6-4196-4bdb-8ce0-69c82bcbaab6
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
    - lastTransitionTime: "2026-12-25T17:03:12Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:12Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["orphan.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:13Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: class
  uid: 8f1cd8af-f843-4944-8cd8-5f2543365e08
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
    - lastTransitionTime: "2026-12-25T17:03:13Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:13Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/icon":"camera","homelab.internal/domain":"class/home"}},"spec":{"hostnames":["photos.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:10Z"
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
    uid: 8f501fa4-a384-47d0-8506-6fcc80b05485
  uid: 8c89e238-23ac-44f3-aab2-9bc88c0dfdd5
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
    - lastTransitionTime: "2026-12-25T17:03:10Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:10Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["photos.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:11Z"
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
    uid: 50a5695e-8e31-48fd-9dfa-a9ef5a1be32e
  uid: a64d61de-c2aa-4d26-828e-58f0c129a6af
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
    - lastTransitionTime: "2026-12-25T17:03:11Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:11Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["photos.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/api/v2"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:11Z"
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
    uid: 6004ada3-f9ff-4b96-872e-3c0535373111
  uid: 1614620a-9d93-471f-b91e-7cb4f9ee783e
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
    - lastTransitionTime: "2026-12-25T17:03:11Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:11Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["guest.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2026-12-25T17:03:12Z"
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
    uid: 96d66c77-d1a5-4cd1-b9fb-6ba5e539dbba
  uid: 7dd5ccf9-52f6-4c66-ae11-dfef6111722f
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
    - lastTransitionTime: "2026-12-25T17:03:12Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:12Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["guest.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:17Z"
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
    uid: b0cfb6e9-72cb-4b15-a002-dcbcd0ca0af4
  uid: 554d0a69-c70f-4b00-9a93-b8bca47205fe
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
    - lastTransitionTime: "2026-12-25T17:03:17Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:17Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:17Z"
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
    uid: e5acfb01-458b-4131-87a3-3f0369c98b25
  uid: 2bd61cc5-d2b1-4b0c-b767-f3bb171849f9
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
    - lastTransitionTime: "2026-12-25T17:03:17Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:17Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["nas.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"nas-external-plyz2kbxrhou","port":5000,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:17Z"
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
    uid: 111ace1f-3d16-4864-b459-e3b28afc4e7e
  uid: ea2076d8-b69d-4f69-8239-8a6a33de4bdb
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
    - lastTransitionTime: "2026-12-25T17:03:17Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:17Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["no-domain.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:18Z"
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
    uid: 25ce93ee-662a-46fb-9a2f-97c10d9cb6ac
  uid: 9b49c98d-794a-4980-8925-930b7291a5d0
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
    - lastTransitionTime: "2026-12-25T17:03:18Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:18Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["no-service.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"gone","port":81,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:17Z"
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
    uid: b4412201-2b55-4c5a-b514-b0fd861e72c2
  uid: 9516fdc1-5ede-4709-b559-f83ac66b5fa7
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
    - lastTransitionTime: "2026-12-25T17:03:17Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:17Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["orphan.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:18Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: ref
  uid: 51614ad7-a104-455a-a368-10faa926af55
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
    - lastTransitionTime: "2026-12-25T17:03:18Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:18Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/icon":"camera","homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["photos.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:16Z"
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
    uid: 48534997-6052-492d-9806-72d94793afac
  uid: ce52b4d1-d376-48ba-bea3-b9ab0b63240c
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
    - lastTransitionTime: "2026-12-25T17:03:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:16Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["photos.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/api"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:16Z"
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
    uid: d77501fa-2223-4a7e-b533-189e4ed1b1c1
  uid: f423a272-f0ac-44b4-93bc-b0f1e29b98a1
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
    - lastTransitionTime: "2026-12-25T17:03:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:16Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["photos.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/api/v2"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2026-12-25T17:03:16Z"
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
    uid: 63471c03-9f34-453f-abe9-f89bb3e3217f
  uid: e259b3de-bb3f-4c91-9c04-ced1fa99550e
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
    - lastTransitionTime: "2026-12-25T17:03:16Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-25T17:03:16Z"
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
