package e2e_test

import (
	"fmt"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func parentRef(namespace, name, section string) string {
	return fmt.Sprintf(`{group: gateway.networking.k8s.io, kind: Gateway, namespace: %s, name: %s, sectionName: %s}`, namespace, name, section)
}

// publicGateway is a Gateway that the user already runs.
func (s *story) publicGateway(name string) *cluster.Object {
	s.t.Helper()
	return s.apply(`{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {namespace: $GW, name: ` + name + `}, spec: {gatewayClassName: $NS, listeners: [
		{name: web, port: 80, protocol: HTTP},
		{name: any, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: theirs}]}},
		{name: wild, port: 443, protocol: HTTPS, hostname: "*.home.$NS.test", tls: {certificateRefs: [{name: theirs}]}}]}}`)
}

func TestASiteIsPublishedThroughGatewayAPI(t *testing.T) {
	s := newStory(t).standIns()
	s.domain("home", onClass, `ports: {http: 8000, https: 8443}`)
	s.steps(s.ready(domains, "home"), "Gateway", "Certificate")
	redirect := s.only(httpRoutes, "$NS")
	tls := `tls: {mode: Terminate, certificateRefs: [{group: "", kind: Secret, name: ` + s.only(certificates, "$NS").Field("spec.secretName") + `}]}`
	s.field(gateways, "home", "spec", `{gatewayClassName: $NS, listeners: [
		{name: http, hostname: "*.home.$NS.test", port: 8000, protocol: HTTP, allowedRoutes: {namespaces: {from: Same}}},
		{name: http-apex, hostname: home.$NS.test, port: 8000, protocol: HTTP, allowedRoutes: {namespaces: {from: Same}}},
		{name: https, hostname: "*.home.$NS.test", port: 8443, protocol: HTTPS, allowedRoutes: {namespaces: {from: All}}, `+tls+`},
		{name: https-apex, hostname: home.$NS.test, port: 8443, protocol: HTTPS, allowedRoutes: {namespaces: {from: All}}, `+tls+`}]}`)
	s.field(httpRoutes, redirect.Key(), "spec.parentRefs", "["+parentRef("$NS", "home", "http")+","+parentRef("$NS", "home", "http-apex")+"]")
	s.field(httpRoutes, redirect.Key(), "spec.rules.0.filters", `[{type: RequestRedirect, requestRedirect: {scheme: https, statusCode: 301}}]`)

	s.service("photos", "path: /api/")
	s.steps(s.ready(services, "photos"), "HTTPRoute")
	s.field(httpRoutes, "photos", "spec", `{hostnames: [photos.home.$NS.test], parentRefs: [`+parentRef("$NS", "home", "https")+`], rules: [{
		matches: [{path: {type: PathPrefix, value: /api}}], backendRefs: [{group: "", kind: Service, name: immich, port: 2283, weight: 1}]}]}`)
	s.service("photos", `subdomain: "@"`)
	s.field(httpRoutes, "photos", "spec.parentRefs", "["+parentRef("$NS", "home", "https-apex")+"]")

	for _, c := range [][2]string{
		{"[media]", `{from: Selector, selector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [media, $NS]}]}}`},
		{"[]", `{from: Selector, selector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [$NS]}]}}`},
		{"null", `{from: All}`},
	} {
		s.domain("home", onClass, "allowedNamespaces: "+c[0])
		s.field(gateways, "home", "spec.listeners.2.allowedRoutes.namespaces", c[1])
		s.field(gateways, "home", "spec.listeners.3.allowedRoutes.namespaces", c[1])
	}
	s.field(gateways, "home", "spec.listeners.2.port", "443")

	s.remove(services, "photos")
	s.remove(domains, "home")
	for _, r := range []cluster.Resource{gateways, httpRoutes, certificates} {
		s.count(r, "$NS", 0)
	}
}

func TestTheGatewaysVerdictIsRelayedForTheCurrentGeneration(t *testing.T) {
	s := newStory(t)
	const own = `issuer: null, tlsSecret: mine, gatewaySelector: null, gatewayClass: $NS-late`
	s.domain("home", own)
	s.reason(domains, "home", "MissingGatewayController", "$NS-late")
	s.GatewayClass(s.ns + "-late")
	s.reason(domains, "home", "Pending")
	s.answer(gateways, "home", refusal("Accepted", "PortUnavailable", "no entry point for 443"))
	s.reason(domains, "home", "Unsupported", "no entry point for 443")
	s.domain("home", own, "ports: {https: 8443}")
	s.reason(domains, "home", "Pending")
	s.answer(gateways, "home")
	s.ready(domains, "home")
	s.domain("home", own, "ports: {https: 9443}")
	s.reason(domains, "home", "Pending")

	s.service("photos")
	s.answer(httpRoutes, "photos", refusal("Accepted", "NotAllowedByListeners", "a consequence"))
	s.reason(services, "photos", "Pending", "waits for Domain")
	s.answer(gateways, "home")
	for _, c := range [][3]string{
		{"ResolvedRefs", "BackendNotFound", "MissingService"},
		{"Accepted", "NotAllowedByListeners", "NotAllowed"},
		{"Accepted", "UnsupportedValue", "Unsupported"},
		{"Accepted", "SomethingNew", "Failed"},
		{"VendorsOwn", "Unheard", "Failed"},
	} {
		s.answer(httpRoutes, "photos", refusal(c[0], c[1], "in its own words"))
		s.reason(services, "photos", c[2], c[1], "in its own words")
	}
	for _, path := range []string{"/after-a-refusal", "/after-acceptance"} {
		s.service("photos", "path: "+path)
		s.reason(services, "photos", "Pending")
		s.answer(httpRoutes, "photos")
		s.ready(services, "photos")
	}
}

func TestABackendElsewhereNeedsAGrant(t *testing.T) {
	s := newStory(t).standIns()
	grant := func(to string) {
		s.apply(`{apiVersion: gateway.networking.k8s.io/v1beta1, kind: ReferenceGrant, metadata: {namespace: $GW, name: routes}, spec: {
			from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: $NS}], to: [{group: "", kind: Service, ` + to + `}]}}`)
	}
	s.domain("home", onClass)
	s.service("photos", `destination: {host: immich.$GW.svc, port: {number: 2283}}`)
	s.reason(services, "photos", "NotAllowed", "ReferenceGrant in $GW", "immich")
	s.field(httpRoutes, "photos", "spec.rules.0.backendRefs.0.namespace", "$GW")
	if got := s.List(cluster.ReferenceGrants, s.gw); len(got) > 0 {
		t.Errorf("the operator made %v", got)
	}
	grant("name: immich")
	s.ready(services, "photos")
	grant("name: another")
	s.reason(services, "photos", "NotAllowed")
	grant("")
	s.ready(services, "photos")
}

func TestADomainAttachesToAnExistingGateway(t *testing.T) {
	s := newStory(t).standIns()
	s.domain("home", onRef)
	s.service("photos")
	s.reason(domains, "home", "MissingGatewayController", "$GW/public")
	public := s.publicGateway("public")
	s.reason(domains, "home", "Pending")
	s.answer(gateways, "$GW/public")
	s.ready(domains, "home")
	s.service("start", `subdomain: "@"`)
	s.field(httpRoutes, "photos", "spec.parentRefs", "["+parentRef("$GW", "public", "wild")+"]")
	s.field(httpRoutes, "start", "spec.parentRefs", "["+parentRef("$GW", "public", "any")+"]")
	s.ready(services, "photos")
	s.count(httpRoutes, "$NS", 2)
	s.count(gateways, "$NS", 0)
	s.count(certificates, "$NS", 0)

	s.domain("a-rival", onRef)
	s.reason(domains, "a-rival", "HostConflict", "$NS/home")
	s.remove(domains, "a-rival")
	s.kept(gateways, public)

	route := s.get(httpRoutes, "photos")
	s.remove(gateways, "$GW/public")
	s.reason(domains, "home", "MissingGatewayController")
	s.service("photos", "routeAnnotations: {nudge: x}")
	s.field(httpRoutes, "photos", "metadata.annotations.nudge", "x")
	s.field(httpRoutes, "photos", "spec", route.Field("spec"))
}

func TestWhatGatewayAPICannotDoIsSaid(t *testing.T) {
	s := newStory(t).standIns()
	s.publish(onClass, "allowExternal: true")
	route := s.get(httpRoutes, "photos")
	for destination, word := range map[string]string{
		"host: immich, tls: SkipVerify":         "SkipVerify",
		"host: immich.other.svc, tls: Verify":   "move this DomainService to other",
		"host: immich.mesh.global":              "name.namespace.svc",
		"host: nas.example.org, external: true": "IP address",
	} {
		s.service("photos", "destination: {port: {number: 443}, "+destination+"}")
		s.steps(s.reason(services, "photos", "Unsupported", word), "HTTPRoute", "Stalled")
		s.kept(httpRoutes, route)
	}
	s.service("photos", "destination: {host: immich, port: {number: 80}, tls: Disable}")
	s.ready(services, "photos")
}
