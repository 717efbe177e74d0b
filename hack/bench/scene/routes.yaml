# Routes, gateways and certificates. What follows --- is the status that the object's controller would give it.

{{define "holds"}}status: "True", message: "", observedGeneration: 1, lastTransitionTime: "{{.Day -1}}"{{end}}

{{define "Certificate"}}
apiVersion: cert-manager.io/v1
kind: Certificate
{{template "metadata" .}}
spec: {secretName: {{.Name}}-tls, dnsNames: ["{{.Host}}"], issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: letsencrypt} }
---
notBefore: "{{.Day -1}}"
notAfter: "{{.Day 89}}"
renewalTime: "{{.Day 59}}"
revision: 1
conditions: [{type: Ready, reason: Ready, {{template "holds" .}} }]
{{end}}

{{define "Gateway"}}
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
{{template "metadata" .}}
spec:
  gatewayClassName: traefik
  listeners:
  - {name: websecure, port: 8443, protocol: HTTPS, hostname: "{{.Host}}", tls: {certificateRefs: [{name: {{.Name}}-tls}]}, allowedRoutes: {namespaces: {from: All} } }
---
addresses: [{type: IPAddress, value: {{.External}} }]
conditions: [{type: Accepted, reason: Accepted, {{template "holds" .}} }, {type: Programmed, reason: Programmed, {{template "holds" .}} }]
listeners:
- name: websecure
  attachedRoutes: 1
  supportedKinds: [{kind: HTTPRoute}]
  conditions:
  - {type: Accepted, reason: Accepted, {{template "holds" .}} }
  - {type: ResolvedRefs, reason: ResolvedRefs, {{template "holds" .}} }
  - {type: Programmed, reason: Programmed, {{template "holds" .}} }
{{end}}

{{define "IstioGateway"}}
apiVersion: networking.istio.io/v1
kind: Gateway
{{template "metadata" .}}
spec:
  selector: {istio: ingressgateway}
  servers: [{hosts: ["{{.Host}}"], port: {name: https, number: 443, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: {{.Name}}-tls} }]
{{end}}

{{define "HTTPRoute"}}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
{{template "metadata" .}}
spec:
  parentRefs: [{namespace: traefik, name: traefik}]
  hostnames: [{{.Host}}]
  rules: [{matches: [{path: {value: {{.Path}} } }], backendRefs: [{name: {{.Service}}, port: {{.Port}} }]}]
---
parents:
- parentRef: {namespace: traefik, name: traefik}
  controllerName: traefik.io/gateway-controller
  conditions:
  - {type: Accepted, reason: Accepted, {{template "holds" .}} }
{{- if .Unresolved}}
  - {type: ResolvedRefs, reason: {{.Unresolved}}, status: "False", message: Cannot load HTTPBackendRef, observedGeneration: 1, lastTransitionTime: "{{.Day -1}}"}
{{- else}}
  - {type: ResolvedRefs, reason: ResolvedRefs, {{template "holds" .}} }
{{- end}}
{{end}}

{{define "Ingress"}}
{{template "metadata" .}}
spec:
  ingressClassName: traefik
  tls: [{hosts: [{{.Host}}], secretName: {{.Name}}-tls}]
  rules:
  - host: {{.Host}}
    http: {paths: [{path: {{.Path}}, pathType: Prefix, backend: {service: {name: {{.Service}}, port: {number: {{.Port}} } } } }]}
---
loadBalancer: {ingress: [{ip: 192.0.2.10}]}
{{end}}

{{define "VirtualService"}}
apiVersion: networking.istio.io/v1
kind: VirtualService
{{template "metadata" .}}
spec:
  hosts: [{{.Host}}]
  gateways: [istio-system/istio-ingressgateway]
  http: [{match: [{uri: {prefix: {{.Path}} } }], route: [{destination: {host: {{.Service}}, port: {number: {{.Port}} } } }]}]
{{end}}

{{define "IngressRoute"}}
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
{{template "metadata" .}}
spec:
  entryPoints: [websecure]
  routes: [{kind: Rule, match: "Host(`{{.Host}}`) && PathPrefix(`{{.Path}}`)", services: [{name: {{.Service}}, port: {{.Port}} }]}]
  tls: {secretName: {{.Name}}-tls}
{{end}}
