package gateways

import "fmt"

// byHandCases have routes and policies by hand on a Domain's Gateway. Their outcomes are known from each gateway's
// documentation, so they show that the judges tell the kinds of TLS apart.
var byHandCases = []Case{
	{
		Name: "a BackendTLSPolicy by hand",
		Only: []Gateway{IstioGatewayAPI, EnvoyGateway}, // It would keep Traefik busy: see reachOnTraefik.
		Manifests: []string{
			domain("home", "$HOST", ""),
			caConfigMap("$NS", "ca"),
			withPolicy("own", `caCertificateRefs: [{group: "", kind: ConfigMap, name: ca}]`),
			withPolicy("public", `wellKnownCACertificates: System`),
		},
		Probes: []Probe{
			{URL: "https://own.$HOST/", Want: "own:80", TLS: OwnCATLS + "own.example.com", BackendSNI: "own.example.com"},
			{URL: "https://public.$HOST/", Want: "public:80", TLS: VerifiedTLS + "public.example.com", BackendSNI: "public.example.com"},
		},
		Then: &Case{
			Manifests: []string{withPolicy("own", `caCertificateRefs: [{group: "", kind: ConfigMap, name: missing}]`)},
			Probes:    []Probe{{URL: "https://own.$HOST/", Want: ServerError}},
		},
	},
	{
		Name:      "a Backend by hand",
		Only:      []Gateway{EnvoyGateway},
		Manifests: envoyBackendByHand,
		Probes:    []Probe{{URL: "https://nas.$HOST/", Want: "device:443", TLS: UnverifiedTLS, Timeout: "15s"}},
	},
	{
		Name:         "a Backend by hand without the Backend API",
		Only:         []Gateway{EnvoyGateway},
		NoBackendAPI: true,
		Manifests:    envoyBackendByHand,
		Probes:       []Probe{{URL: "https://nas.$HOST/", Want: ServerError}},
	},
	{
		Name: "a TraefikService by hand",
		Only: []Gateway{Traefik},
		Manifests: []string{
			domain("home", "$HOST", ""),
			`{apiVersion: v1, kind: Service, metadata: {name: nas}, spec: {type: ExternalName, externalName: $DEVICE_NAME, ports: [{port: 443}]}}`,
			`{apiVersion: traefik.io/v1alpha1, kind: ServersTransport, metadata: {name: nas}, spec: {insecureSkipVerify: true}}`,
			`{apiVersion: traefik.io/v1alpha1, kind: TraefikService, metadata: {name: nas}, spec: {
				weighted: {services: [{name: nas, port: 443, scheme: https, serversTransport: nas}]}}}`,
			routeToNAS("traefik.io", "TraefikService"),
		},
		Probes: []Probe{{URL: "https://nas.$HOST/", Want: "device:443", TLS: UnverifiedTLS, HTTP2: true}},
	},
}

var envoyBackendByHand = []string{
	domain("home", "$HOST", ""),
	`{apiVersion: gateway.envoyproxy.io/v1alpha1, kind: Backend, metadata: {name: nas}, spec: {
		endpoints: [{fqdn: {hostname: $DEVICE_NAME, port: 443}}], tls: {insecureSkipVerify: true}}}`,
	routeToNAS("gateway.envoyproxy.io", "Backend"),
}

func routeToNAS(group, kind string) string {
	return fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: nas}, spec: {
		parentRefs: [{name: home}], hostnames: [nas.$HOST], rules: [{backendRefs: [{group: %s, kind: %s, name: nas}]}]}}`, group, kind)
}

// withPolicy is a Service, a route to it, and a BackendTLSPolicy that expects name.example.com.
// Istio takes the hostname only as SNI: without subjectAltNames it accepts a certificate for any name.
func withPolicy(name, trust string) string {
	return service("$NS", name, `{name: web, port: 80}`) + "\n---\n" + httpRouteByHand("$NS", name) + "\n---\n" +
		fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: %s}, spec: {
			targetRefs: [{group: "", kind: Service, name: %[1]s}], validation: {
				hostname: %[1]s.example.com, subjectAltNames: [{type: Hostname, hostname: %[1]s.example.com}], %s}}}`, name, trust)
}
