---
apiVersion: homelab.internal/v1
kind: Domain
metadata:
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 2
  name: elder
  namespace: class
  uid: cc3a2409-1a91-4e07-b133-c74b6f3b260c
spec:
  gatewayClass: stand-in
  hostname: class.example.com
  issuer: letsencrypt
status:
  certificate: class/elder-tls-iq6drdzbbwcu
  conditions:
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, delete it, or give Domain class/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, delete it, or give Domain class/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:55Z"
  generation: 1
  name: home
  namespace: class
  uid: 327f30c1-7a90-41b7-ab90-8e6c09f46733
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
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:52Z"
  generation: 2
  name: elder
  namespace: istio
  uid: 01af0b03-058f-4a9a-b2fe-add876225e69
spec:
  hostname: istio.example.com
  issuer: letsencrypt
status:
  certificate: edge/elder-tls-h5pinzd34n45
  conditions:
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: home
  namespace: istio
  uid: d1b480c5-57cb-4e32-97de-ec8f0c109f01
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
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: own-issuer
  namespace: istio
  uid: c7e0a12f-27b3-4d39-9d8a-d01bd7e0221a
spec:
  hostname: issuer.example.com
  issuer: ca
  issuerKind: Issuer
status:
  certificate: edge/own-issuer-tls-ec5vzhzw7gdj
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: own-secret
  namespace: istio
  uid: eb34941d-d8b0-49a0-8d2a-ee776201e9bc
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
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 2
  name: elder
  namespace: ref
  uid: 87914ae7-cc60-417d-8c74-195c547bbc5d
spec:
  gatewayRef: edge/shared
  hostname: ref.example.com
status:
  conditions:
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, delete it, or give Domain ref/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Gateway
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, delete it, or give Domain ref/elder another hostname'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: Certificate
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
  generation: 1
  name: home
  namespace: ref
  uid: 6156902f-8f55-4c80-98a8-ba44eb7703e1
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
  - lastTransitionTime: "2027-01-02T12:44:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Gateway
  - lastTransitionTime: "2027-01-02T12:44:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: Certificate
  - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: after-no-service
  namespace: class
  uid: e50e4522-f3d6-4678-8165-2ae11e61ea16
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
    lastTransitionTime: "2027-01-02T12:44:56Z"
    message: 'DomainService class/no-service holds https://no-service.class.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: after-orphan
  namespace: class
  uid: e2bbd0ec-b87e-403a-91d2-fc3cbee8cdb8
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
    lastTransitionTime: "2027-01-02T12:44:56Z"
    message: 'HTTPRoute class/orphan, which its DomainService left behind, holds https://orphan.class.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: apex
  namespace: class
  uid: cc4471c4-2c94-4e85-8a04-01f52125c553
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 2
  name: elder
  namespace: class
  uid: 3127f0a0-1b58-4c7f-8ab7-f0c1db6d976b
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
    lastTransitionTime: "2027-01-02T12:44:56Z"
    message: 'DomainService class/photos holds https://photos.class.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: nas
  namespace: class
  uid: ad497946-2f20-4f75-bb56-5a035b3ff5a4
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
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 2
  name: no-domain
  namespace: class
  uid: 1b741776-e50a-474e-8ab0-751e13afbbfa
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
    lastTransitionTime: "2027-01-02T12:44:56Z"
    message: 'Domain class/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: no-service
  namespace: class
  uid: 1d0be73d-6a9b-464d-acfd-273c5031ca8d
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
    message: 'Service class/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: photos
  namespace: class
  uid: 57ab47b0-0421-4de9-9b54-3a82d295dbb7
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: photos-api
  namespace: class
  uid: c6e11596-c0c7-4e59-bebd-c69d92d3a021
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
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: photos-api-v2
  namespace: class
  uid: ade7d11e-93bb-45e1-baae-e5b87e7603da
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
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: under-elder
  namespace: class
  uid: 8ea7aef8-2f23-4e52-ac91-ad08693d3541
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
    lastTransitionTime: "2027-01-02T12:44:56Z"
    message: 'Domain class/home holds class.example.com on this gateway: publish on
      that Domain, delete it, or give Domain class/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: class
  namespace: guests
  uid: 38a3726b-c145-4a5c-9d99-0f07cd91052b
spec:
  destination:
    host: app
    port:
      number: 80
  domain: class/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  name: class-metrics
  namespace: guests
  uid: 977ec7e0-a97f-40bd-9cd4-a43531881580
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
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: istio
  namespace: guests
  uid: 4e607b30-bf7e-40f9-9afe-94095c70d134
spec:
  destination:
    host: app
    port:
      number: 80
  domain: istio/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: istio-metrics
  namespace: guests
  uid: ea3aa7d7-406d-47a6-87a9-71f9286066d1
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
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: ref
  namespace: guests
  uid: 6cabc4af-4341-470b-a185-89189a4f87a3
spec:
  destination:
    host: app
    port:
      number: 80
  domain: ref/home
  subdomain: guest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: ref-metrics
  namespace: guests
  uid: 0286952f-f46e-46e9-ae10-f35869c4aa76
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
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: after-no-service
  namespace: istio
  uid: f7be3946-89e0-4f5c-b110-7902917f9909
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
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'DomainService istio/no-service holds https://no-service.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'DomainService istio/no-service holds https://no-service.istio.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: after-orphan
  namespace: istio
  uid: 2a6ae6d6-8e8a-42fa-b09b-6ff433349b27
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
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'VirtualService istio/orphan, which its DomainService left behind, holds
      https://orphan.istio.example.com: delete it, or choose another subdomain or
      path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'VirtualService istio/orphan, which its DomainService left behind, holds
      https://orphan.istio.example.com: delete it, or choose another subdomain or
      path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: apex
  namespace: istio
  uid: 52aaa9a3-1fbd-496e-8e38-57ac36c5dc2a
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:53Z"
  generation: 2
  name: elder
  namespace: istio
  uid: f03078cc-af1b-4c28-8063-3a5de2b2fbfc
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
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'DomainService istio/photos holds https://photos.istio.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'DomainService istio/photos holds https://photos.istio.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: https
  namespace: istio
  uid: 7a40b59b-7c06-4fce-8fe8-99bbd8b502da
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
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: nas
  namespace: istio
  uid: 3633fd08-e20c-43e1-8d51-bec32fa02456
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
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 2
  name: no-domain
  namespace: istio
  uid: e672e30d-aa41-4dbc-8149-d3c95ef3c4b9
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
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'Domain istio/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: no-service
  namespace: istio
  uid: 0c06f5b3-a64d-4c0a-b882-ac4f4626bf4c
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'Service istio/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: photos
  namespace: istio
  uid: 262b3d17-36e5-4a0a-bd7f-bb9d566cf034
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: photos-api
  namespace: istio
  uid: b872d785-0308-436b-a72e-e166e5a6ec2f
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
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: photos-api-v2
  namespace: istio
  uid: 8579576d-66d1-4cdd-9562-f80eb212e85f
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
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: VirtualService
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: DestinationRule
  - lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  name: under-elder
  namespace: istio
  uid: e0d15b6d-582d-4d19-aad7-d1efbbb5b74f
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
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: VirtualService
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
    message: 'Domain istio/home holds istio.example.com on this gateway: publish on
      that Domain, delete it, or give Domain istio/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: DestinationRule
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:54Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: after-no-service
  namespace: ref
  uid: 656f3ecd-bdf5-45e0-8b07-4e1886c43210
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
    lastTransitionTime: "2027-01-02T12:44:58Z"
    message: 'DomainService ref/no-service holds https://no-service.ref.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: after-orphan
  namespace: ref
  uid: af1f9374-6f08-4821-8e5c-05bddf94e404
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
    lastTransitionTime: "2027-01-02T12:44:58Z"
    message: 'HTTPRoute ref/orphan, which its DomainService left behind, holds https://orphan.ref.example.com:
      delete it, or choose another subdomain or path'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
  generation: 1
  name: apex
  namespace: ref
  uid: a1d878ea-f96f-4179-8172-0a8f7d327ef3
spec:
  destination:
    host: app
    port:
      number: 80
  domain: home
  subdomain: '@'
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 2
  name: elder
  namespace: ref
  uid: db6125bb-e69f-4fba-8b77-367e87fa2ace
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
    lastTransitionTime: "2027-01-02T12:44:58Z"
    message: 'DomainService ref/photos holds https://photos.ref.example.com: delete
      it, or choose another subdomain or path'
    observedGeneration: 2
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
  generation: 1
  name: nas
  namespace: ref
  uid: 7d3cefc0-ada0-4058-8abe-8c664e07ca77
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
  - lastTransitionTime: "2027-01-02T12:44:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 2
  name: no-domain
  namespace: ref
  uid: 41a0c8fa-bd4e-4fa6-b896-646977e9b1d8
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
    lastTransitionTime: "2027-01-02T12:44:58Z"
    message: 'Domain ref/misspelt does not exist: create it, or correct spec.domain'
    observedGeneration: 2
    reason: MissingDomain
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: no-service
  namespace: ref
  uid: dae69dd5-1828-4cb5-8db0-94ed97bc506b
spec:
  destination:
    host: gone
  domain: home
  subdomain: no-service
status:
  conditions:
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
    message: 'Service ref/gone does not exist: create it, or correct destination.host'
    observedGeneration: 1
    reason: MissingService
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
  generation: 1
  name: photos
  namespace: ref
  uid: 52fb6a4a-781b-46a9-b641-2969cd0df638
spec:
  destination:
    host: app
  domain: home
  routeAnnotations:
    example.com/icon: camera
  subdomain: photos
status:
  conditions:
  - lastTransitionTime: "2027-01-02T12:44:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
  generation: 1
  name: photos-api
  namespace: ref
  uid: 84a25079-7c3b-43ba-812c-9da3aa4e430a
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
  - lastTransitionTime: "2027-01-02T12:44:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
  generation: 1
  name: photos-api-v2
  namespace: ref
  uid: 59dae97e-5496-485c-9922-c1470b7e53b9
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
  - lastTransitionTime: "2027-01-02T12:44:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    resource: true
    status: "True"
    type: HTTPRoute
  - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  name: under-elder
  namespace: ref
  uid: f2d78e84-081f-416e-9c99-b96ad448b1ec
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
    lastTransitionTime: "2027-01-02T12:44:58Z"
    message: 'Domain ref/home holds ref.example.com on this gateway: publish on that
      Domain, delete it, or give Domain ref/elder another hostname'
    observedGeneration: 1
    reason: HostConflict
    resource: true
    status: "False"
    type: HTTPRoute
  - failed: true
    lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:52Z"
  generation: 1
  labels:
    istio: ingressgateway
  name: gateway
  namespace: edge
  uid: 2423eac2-c594-4dc0-adbb-3e4aab96e186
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  name: app
  namespace: class
  uid: 83c94ed2-c6cf-41cd-993d-a6da8704c875
spec:
  clusterIP: 10.96.159.55
  clusterIPs:
  - 10.96.159.55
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: ad497946-2f20-4f75-bb56-5a035b3ff5a4
  uid: a5225496-5bdc-497e-b955-fd1ce4878dc4
spec:
  clusterIP: 10.96.39.207
  clusterIPs:
  - 10.96.39.207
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
  creationTimestamp: "2027-01-02T12:44:52Z"
  name: app
  namespace: istio
  uid: ccc88107-0a53-4607-9f48-2c91c8a12c9e
spec:
  clusterIP: 10.96.58.248
  clusterIPs:
  - 10.96.58.248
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  name: app
  namespace: ref
  uid: 9130fd04-dc02-4584-9fc9-bb9f83822aa9
spec:
  clusterIP: 10.96.55.231
  clusterIPs:
  - 10.96.55.231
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
  creationTimestamp: "2027-01-02T12:44:57Z"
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
    uid: 7d3cefc0-ada0-4058-8abe-8c664e07ca77
  uid: 510e33ac-8d6d-4360-9150-1a6d124c433a
spec:
  clusterIP: 10.96.119.70
  clusterIPs:
  - 10.96.119.70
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: ad497946-2f20-4f75-bb56-5a035b3ff5a4
  uid: cedc5a38-bf60-4496-ba75-765196a1e1b5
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
  creationTimestamp: "2027-01-02T12:44:57Z"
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
    uid: 7d3cefc0-ada0-4058-8abe-8c664e07ca77
  uid: 299bbf3e-ba0a-49cc-a911-e40f625aba63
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: cc3a2409-1a91-4e07-b133-c74b6f3b260c
  uid: 0c7a6c3b-9cac-4b09-9ab9-d3e91f43b556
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
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:44:54Z"
  renewalTime: "2027-03-03T12:44:54Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["class.example.com","*.class.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-mnwill3ev6f4"}}'
  creationTimestamp: "2027-01-02T12:44:55Z"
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
    uid: 327f30c1-7a90-41b7-ab90-8e6c09f46733
  uid: b01f99c3-d3fb-4a60-9a9b-eb0ca45a8840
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
  - lastTransitionTime: "2027-01-02T12:44:56Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:44:56Z"
  renewalTime: "2027-03-03T12:44:56Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["istio-elder.example.com","*.istio-elder.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"elder-tls-h5pinzd34n45"}}'
    homelab.internal/owner: Domain/istio/elder
  creationTimestamp: "2027-01-02T12:44:52Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: elder-tls-h5pinzd34n45
  namespace: edge
  uid: 65e8227c-fcfa-4ccd-8b01-01095f97238f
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
  - lastTransitionTime: "2027-01-02T12:44:53Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:44:53Z"
  renewalTime: "2027-03-03T12:44:53Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["istio.example.com","*.istio.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"letsencrypt"},"secretName":"home-tls-zpmx5u4ndy2b"}}'
    homelab.internal/owner: Domain/istio/home
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: home-tls-zpmx5u4ndy2b
  namespace: edge
  uid: fff0b2c6-f303-48f3-8a74-a1c8c4fffbbf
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
  - lastTransitionTime: "2027-01-02T12:44:54Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:44:54Z"
  renewalTime: "2027-03-03T12:44:54Z"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"dnsNames":["issuer.example.com","*.issuer.example.com"],"issuerRef":{"kind":"Issuer","name":"ca"},"secretName":"own-issuer-tls-ec5vzhzw7gdj"}}'
    homelab.internal/owner: Domain/istio/own-issuer
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: own-issuer-tls-ec5vzhzw7gdj
  namespace: edge
  uid: 72146f13-6553-4a76-a497-a8362e9b42e9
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
  - lastTransitionTime: "2027-01-02T12:44:58Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  notAfter: "2027-04-02T12:44:58Z"
  renewalTime: "2027-03-03T12:44:58Z"
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  annotations:
    example.com/team: home
    homelab.internal/applied: '{"metadata":{"annotations":{"example.com/team":"home"}},"spec":{"selector":{"istio":"ingressgateway"},"servers":[{"hosts":["istio.example.com","*.istio.example.com"],"port":{"name":"http","number":80,"protocol":"HTTP"},"tls":{"httpsRedirect":true}},{"hosts":["istio.example.com","*.istio.example.com"],"port":{"name":"https","number":443,"protocol":"HTTPS"},"tls":{"credentialName":"home-tls-zpmx5u4ndy2b","mode":"SIMPLE"}}]}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: d1b480c5-57cb-4e32-97de-ec8f0c109f01
  uid: 8fab3c5b-5c05-460b-86e6-85142c88e4b8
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
  creationTimestamp: "2027-01-02T12:44:58Z"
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
    uid: c7e0a12f-27b3-4d39-9d8a-d01bd7e0221a
  uid: 11e0d00c-9bc3-48fe-b02d-d3d0bc2fd42d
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
  creationTimestamp: "2027-01-02T12:44:58Z"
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
    uid: eb34941d-d8b0-49a0-8d2a-ee776201e9bc
  uid: 10e98442-750e-4d69-ab52-a80a06b22037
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 4e607b30-bf7e-40f9-9afe-94095c70d134
  uid: 686c3dce-90bc-4c5f-883a-054fc69f3279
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["photos.istio.example.com"],"http":[{"match":[{"uri":{"exact":"/metrics"}},{"uri":{"prefix":"/metrics/"}}],"route":[{"destination":{"host":"app.guests.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: ea3aa7d7-406d-47a6-87a9-71f9286066d1
  uid: 706fc03f-f483-42c6-ba25-1260b5930c37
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
    homelab.internal/applied: '{"spec":{"gateways":["istio/home"],"hosts":["istio.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],"route":[{"destination":{"host":"app.istio.svc.cluster.local","port":{"number":80}}}]}]}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 52aaa9a3-1fbd-496e-8e38-57ac36c5dc2a
  uid: 41a1b436-cc3b-42a5-a980-3301c0b46a7d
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
  creationTimestamp: "2027-01-02T12:44:58Z"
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
    uid: 7a40b59b-7c06-4fce-8fe8-99bbd8b502da
  uid: c5a58bf7-8e05-450a-ab58-7e2da803c805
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 3633fd08-e20c-43e1-8d51-bec32fa02456
  uid: 1858a2d9-bc10-4984-8c64-f7a67b110596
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: e672e30d-aa41-4dbc-8149-d3c95ef3c4b9
  uid: 38fdc037-b702-4385-ae87-89df2df29bc5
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 0c06f5b3-a64d-4c0a-b882-ac4f4626bf4c
  uid: 9c127f3d-8ffb-45ec-92f5-798529a986a8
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
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: istio
  uid: a46aa84c-0b74-46ea-a382-7d179ddad8b8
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 262b3d17-36e5-4a0a-bd7f-bb9d566cf034
  uid: 19059634-d820-436b-b681-e413a91c0dc8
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: b872d785-0308-436b-a72e-e166e5a6ec2f
  uid: 527e0433-0219-43cc-97bb-f41bc7f320b7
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 8579576d-66d1-4cdd-9562-f80eb212e85f
  uid: 3995b570-8677-4302-b954-03b244a88a89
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 4e607b30-bf7e-40f9-9afe-94095c70d134
  uid: c23c0476-7bb0-4b82-8c14-56cf8a422d22
spec:
  host: app.guests.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.guests.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: ea3aa7d7-406d-47a6-87a9-71f9286066d1
  uid: 910a08c4-7572-4992-99de-e6839b34ad6e
spec:
  host: app.guests.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 52aaa9a3-1fbd-496e-8e38-57ac36c5dc2a
  uid: e6fd4142-9f6a-40d7-bc0c-a3a3b4117556
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"secure.istio.svc.cluster.local","trafficPolicy":{"tls":{"insecureSkipVerify":true,"mode":"SIMPLE","sni":"secure.istio.svc.cluster.local"}}}}'
  creationTimestamp: "2027-01-02T12:44:58Z"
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
    uid: 7a40b59b-7c06-4fce-8fe8-99bbd8b502da
  uid: 0b098055-d6a8-4025-aca5-7fd5d5156935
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
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 3633fd08-e20c-43e1-8d51-bec32fa02456
  uid: 33d173e4-8c9a-461c-9172-b5ccf1eed8e7
spec:
  host: nas-external-y7eexyt6pipo.external.homelab.internal
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: e672e30d-aa41-4dbc-8149-d3c95ef3c4b9
  uid: 3da4b6a4-4104-49f6-904c-63c96eefcbc6
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"gone.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 0c06f5b3-a64d-4c0a-b882-ac4f4626bf4c
  uid: 75c1467f-ad08-4997-a037-1853a2742eea
spec:
  host: gone.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: istio
  uid: e5b11050-cd6f-4af3-9b42-526489f790e8
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 262b3d17-36e5-4a0a-bd7f-bb9d566cf034
  uid: 2afa71d7-16fd-451a-b253-1d40795b7485
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: b872d785-0308-436b-a72e-e166e5a6ec2f
  uid: e8b8340d-c56f-454e-8bfb-83a0804079ec
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"host":"app.istio.svc.cluster.local"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 8579576d-66d1-4cdd-9562-f80eb212e85f
  uid: 1967cbdb-eef6-4330-862d-c4fdfad86176
spec:
  host: app.istio.svc.cluster.local
---
apiVersion: networking.istio.io/v1
kind: ServiceEntry
metadata:
  annotations:
    homelab.internal/applied: '{"spec":{"endpoints":[{"address":"192.0.2.10"}],"hosts":["nas-external-y7eexyt6pipo.external.homelab.internal"],"location":"MESH_EXTERNAL","ports":[{"name":"http","number":5000,"protocol":"HTTP"}],"resolution":"STATIC"}}'
  creationTimestamp: "2027-01-02T12:44:54Z"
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
    uid: 3633fd08-e20c-43e1-8d51-bec32fa02456
  uid: 44e3b83c-3a07-4f5b-840f-e48f78ba608f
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
  creationTimestamp: "2027-01-02T12:44:55Z"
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
    uid: 327f30c1-7a90-41b7-ab90-8e6c09f46733
  uid: aaa54664-5dcc-4849-aa0c-f5c60ef4e451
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
  - lastTransitionTime: "2027-01-02T12:44:55Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:44:55Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http-apex
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: https
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:44:55Z"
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
  creationTimestamp: "2027-01-02T12:44:52Z"
  generation: 1
  name: shared
  namespace: edge
  uid: b84f21f5-bae5-4a7e-9016-9f5672736340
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
  - lastTransitionTime: "2027-01-02T12:44:52Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2027-01-02T12:44:52Z"
    message: Set by a stand-in
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T12:44:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:52Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T12:44:52Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: cc4471c4-2c94-4e85-8a04-01f52125c553
  uid: b83ee490-24ea-4222-b729-d72a05a54fea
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:55Z"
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
    uid: 327f30c1-7a90-41b7-ab90-8e6c09f46733
  uid: ba4e0d74-2f84-4fdd-86fa-c6f00d946436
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
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:55Z"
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
    - lastTransitionTime: "2027-01-02T12:44:55Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:55Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: ad497946-2f20-4f75-bb56-5a035b3ff5a4
  uid: dc1710d1-65a1-4d7d-b5d6-00410f488224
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: 1b741776-e50a-474e-8ab0-751e13afbbfa
  uid: bc695f70-953a-4561-bf4d-b113c4e5c0b2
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: 1d0be73d-6a9b-464d-acfd-273c5031ca8d
  uid: 6b412828-0330-4ce9-b06d-c2b80afec2b1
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: class
  uid: adf4f94a-3cc4-45fa-b79c-6594e03f5ec5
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: 57ab47b0-0421-4de9-9b54-3a82d295dbb7
  uid: 9b5a5335-66b1-4210-8bfe-191b195192f5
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: c6e11596-c0c7-4e59-bebd-c69d92d3a021
  uid: 958045bf-d999-494b-8142-c186221ddd7c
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: ade7d11e-93bb-45e1-baae-e5b87e7603da
  uid: e89d2d6d-108f-4b06-aadc-712847be52ce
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: 38a3726b-c145-4a5c-9d99-0f07cd91052b
  uid: b31f1514-ac17-46cb-af87-6e1e2e587907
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"class/home"}},"spec":{"hostnames":["photos.class.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"home","namespace":"class","sectionName":"https"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/metrics"}}]}]}}'
    homelab.internal/domain: class/home
  creationTimestamp: "2027-01-02T12:44:56Z"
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
    uid: 977ec7e0-a97f-40bd-9cd4-a43531881580
  uid: f2641aa2-93b6-463a-8c54-e5492c7f3cd3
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
    - lastTransitionTime: "2027-01-02T12:44:56Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:56Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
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
    uid: 6cabc4af-4341-470b-a185-89189a4f87a3
  uid: 6651869e-352a-41cf-99db-9cdf565dbed8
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
    - lastTransitionTime: "2027-01-02T12:44:58Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:58Z"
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
    homelab.internal/applied: '{"metadata":{"annotations":{"homelab.internal/domain":"ref/home"}},"spec":{"hostnames":["photos.ref.example.com"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"shared","namespace":"edge","sectionName":"secure"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/metrics"}}]}]}}'
    homelab.internal/domain: ref/home
  creationTimestamp: "2027-01-02T12:44:58Z"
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
    uid: 0286952f-f46e-46e9-ae10-f35869c4aa76
  uid: 37a69ba8-00c0-4b9a-bbb8-05398fca86c4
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
    - lastTransitionTime: "2027-01-02T12:44:58Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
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
    uid: a1d878ea-f96f-4179-8172-0a8f7d327ef3
  uid: 3ce8b2fd-6029-42b0-9404-44dc8fa8715b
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
    - lastTransitionTime: "2027-01-02T12:44:57Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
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
    uid: 7d3cefc0-ada0-4058-8abe-8c664e07ca77
  uid: c2064f1a-df57-460f-8a91-cd15cb3bed81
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
    - lastTransitionTime: "2027-01-02T12:44:57Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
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
    uid: 41a0c8fa-bd4e-4fa6-b896-646977e9b1d8
  uid: f15878b1-3cb4-4fe1-9cf5-5e62937ba6c3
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
    - lastTransitionTime: "2027-01-02T12:44:58Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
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
    uid: dae69dd5-1828-4cb5-8db0-94ed97bc506b
  uid: 5fcc2fb2-23f3-42ff-a5e8-90f7fd52e863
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
    - lastTransitionTime: "2027-01-02T12:44:58Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:58Z"
  generation: 1
  labels:
    homelab.internal/controlled: "true"
  name: orphan
  namespace: ref
  uid: 0595b519-dd9c-43a3-b3ce-ee0928617d07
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
    - lastTransitionTime: "2027-01-02T12:44:58Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:58Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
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
    uid: 52fb6a4a-781b-46a9-b641-2969cd0df638
  uid: 6affac5b-3d35-42cc-9d88-7e202c0f87ad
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
    - lastTransitionTime: "2027-01-02T12:44:57Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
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
    uid: 84a25079-7c3b-43ba-812c-9da3aa4e430a
  uid: 0839ded7-2dfa-4b3d-8393-cadac385a4a9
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
    - lastTransitionTime: "2027-01-02T12:44:57Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:57Z"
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
  creationTimestamp: "2027-01-02T12:44:57Z"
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
    uid: 59dae97e-5496-485c-9922-c1470b7e53b9
  uid: a5be02d5-406e-4275-9eec-dfb12749fde2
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
    - lastTransitionTime: "2027-01-02T12:44:57Z"
      message: Set by a stand-in
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T12:44:57Z"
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
