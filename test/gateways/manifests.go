package gateways

import (
	"fmt"
	"strings"
)

// domain takes more fields for its spec.
func domain(name, hostname, more string) string {
	return fmt.Sprintf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: %s}, spec: {hostname: %s, issuer: %s, $GATEWAY, %s}}`,
		name, hostname, Issuer, more)
}

// site is a DomainService on the Domain home.
func site(namespace, name, fields string) string {
	return siteOn("home", namespace, name, fields)
}

func siteOn(domain, namespace, name, fields string) string {
	return fmt.Sprintf(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {namespace: %s, name: %s}, spec: {domain: $NS/%s, %s}}`,
		namespace, name, domain, fields)
}

func service(namespace, name, ports string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {namespace: %s, name: %s}, spec: {selector: {app: %[2]s}, ports: [%s]}}`,
		namespace, name, ports)
}

// app is a Service with port 80, and a site of the same name for it.
func app(namespace, name, fields string) string {
	return appOn("home", namespace, name, fields)
}

func appOn(domain, namespace, name, fields string) string {
	return service(namespace, name, `{name: http, port: 80}`) + "\n---\n" +
		siteOn(domain, namespace, name, fmt.Sprintf(`destination: {host: %s}, %s`, name, fields))
}

// virtualServiceByHand leads name.$HOST through the Domain's Gateway to the Service of that name.
func virtualServiceByHand(namespace, name string) string {
	return fmt.Sprintf(`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {namespace: %s, name: %s}, spec: {
		gateways: [$NS/home], hosts: [%[2]s.$HOST], http: [{route: [{destination: {host: %[2]s.%[1]s.svc.cluster.local}}]}]}}`, namespace, name)
}

// httpRouteByHand is virtualServiceByHand for Gateway API.
func httpRouteByHand(namespace, name string) string {
	return fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {namespace: %s, name: %s}, spec: {
		parentRefs: [{namespace: $NS, name: home}], hostnames: [%[2]s.$HOST], rules: [{backendRefs: [{name: %[2]s, port: 80}]}]}}`, namespace, name)
}

// caConfigMap holds the lab's own CA.
func caConfigMap(namespace, name string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %s, name: %s}, data: {ca.crt: $CA}}`, namespace, name)
}

// usersGateway is the Gateway public, with a listener and a certificate for *.$HOST, and more listeners.
func usersGateway(more string) string {
	return fmt.Sprintf(`{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: public}, spec: {
		secretName: public, dnsNames: ["*.$HOST"], issuerRef: {kind: ClusterIssuer, name: %s}}}
---
{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: public}, spec: {gatewayClassName: $CLASS, listeners: [
		{name: all, protocol: HTTPS, port: 443, hostname: "*.$HOST", tls: {certificateRefs: [{name: public}]}}, %s]}}`, Issuer, more)
}

// meshWith is the mesh's configuration, beside the gateway.
func meshWith(settings string) string {
	return `{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $INGRESS, name: istio}, data: {mesh: "` + settings + `"}}`
}

// meshAsks gives Istio the providers authelia and other, which both ask the Service auth in $NS.
func meshAsks(fields string) string {
	provider := `envoyExtAuthzHttp: {service: auth.$NS.svc.cluster.local, port: 80, ` + fields + `}`
	return `extensionProviders: [{name: authelia, ` + provider + `}, {name: other, ` + provider + `}]`
}

// asTheOperatorPrintsIt are a provider's fields, but for its pathPrefix.
const asTheOperatorPrintsIt = `includeRequestHeadersInCheck: [cookie], includeAdditionalHeadersInCheck: {x-forwarded-for: '%DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT%'},
	headersToUpstreamOnAllow: [remote-user, remote-groups, authorization], headersToDownstreamOnAllow: [set-cookie]`

// meshConfig has Istio ask as Envoy Gateway would ask Authelia.
var meshConfig = meshWith(meshAsks(`pathPrefix: /api/authz/ext-authz/, ` + asTheOperatorPrintsIt))

// proxyBehind is the Pods of the Gateway home, or of Istio's own ingress gateway, and a Service with these fields before them.
func proxyBehind(service string) string {
	return `{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: $INGRESS, name: proxy}, spec: {selector: {matchLabels: $PROXY},
		template: {metadata: {labels: $PROXY}, spec: {containers: [{name: envoy, image: envoy}]}}}}
---
{apiVersion: v1, kind: Service, metadata: {namespace: $INGRESS, name: proxy}, spec: {selector: $PROXY, ports: [{name: https, port: 443}], ` + service + `}}`
}

// tunnel is cloudflared, with a Pod at the address Tunnel, and a rule that leads the lab's hosts to the Service of proxyBehind.
const tunnel = `{apiVersion: v1, kind: ConfigMap, metadata: {name: tunnel}, data: {
		config.yaml: "ingress: [{hostname: '*.$HOST', service: 'https://proxy.$INGRESS.svc'}, {service: 'http_status:404'}]"}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: tunnel}, spec: {selector: {matchLabels: {app: tunnel}}, template: {metadata: {labels: {app: tunnel}},
		spec: {containers: [{name: tunnel, image: cloudflared}], volumes: [{name: rules, configMap: {name: tunnel}}]}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: tunnel, labels: {app: tunnel}}, spec: {containers: [{name: tunnel, image: cloudflared}]}}`

func clientPolicy(fields string) string {
	return `{apiVersion: gateway.envoyproxy.io/v1alpha1, kind: ClientTrafficPolicy, metadata: {name: clients}, spec: {
		targetRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: home}], ` + fields + `}}`
}

// grant lets objects of a kind in one namespace refer to the Services of $NS.
func grant(group, kind, namespace string) string {
	return fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: ReferenceGrant, metadata: {name: %s-%s}, spec: {
		from: [{group: %s, kind: %s, namespace: %[1]s}], to: [{group: "", kind: Service}]}}`, namespace, strings.ToLower(kind), group, kind)
}
