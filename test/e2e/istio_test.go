package e2e_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const (
	destinationOf = "spec.http.0.route.0.destination"
	secretOf      = "spec.servers.1.tls.credentialName"
)

func TestASiteIsPublishedEditedAndRemoved(t *testing.T) {
	s := newStory(t)
	if got := s.domain("home").Field("status.observedGeneration"); got != "-1" {
		t.Errorf("a new object has the observedGeneration %q, want -1", got)
	}
	certificate := s.only(certificates, "$GW")
	secret := certificate.Field("spec.secretName")
	s.field(certificates, certificate.Key(), "spec", `{dnsNames: [home.$NS.test, "*.home.$NS.test"],
		issuerRef: {kind: ClusterIssuer, name: letsencrypt}, secretName: `+secret+`}`)
	s.field(istioGateways, "home", "spec", `{selector: {istio: $NS}, servers: [
		{hosts: [home.$NS.test, "*.home.$NS.test"], port: {name: http, number: 80, protocol: HTTP}, tls: {httpsRedirect: true}},
		{hosts: [home.$NS.test, "*.home.$NS.test"], port: {name: https, number: 443, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: `+secret+`}}]}`)
	s.steps(s.reason(domains, "home", "Pending", certificate.Key()), "Gateway", "Certificate")

	// The route is written while the Domain waits. The Service need not exist: the mesh may have it elsewhere.
	s.service("photos")
	s.steps(s.reason(services, "photos", "Pending", "waits for Domain $NS/home"), "VirtualService", "DestinationRule")
	s.field(services, "photos", "status.url", "https://photos.home.$NS.test")
	s.field(virtualServices, "photos", "spec", `{gateways: [$NS/home], hosts: [photos.home.$NS.test],
		http: [{match: [{uri: {prefix: /}}], route: [{destination: {host: immich.$NS.svc.cluster.local, port: {number: 2283}}}]}]}`)
	s.field(destinationRules, "photos", "spec", `{host: immich.$NS.svc.cluster.local}`)
	s.answer(certificates, certificate.Key())
	s.ready(domains, "home")
	s.ready(services, "photos")

	s.service("photos", `subdomain: "@"`)
	s.field(virtualServices, "photos", "spec.hosts", `[home.$NS.test]`)
	s.field(services, "photos", "status.url", "https://home.$NS.test")
	s.domain("home", `ports: {http: 8080, https: 8443}`)
	s.field(istioGateways, "home", "spec.servers.0.port.number", "8080")
	s.field(istioGateways, "home", "spec.servers.1.port.number", "8443")
	s.kept(certificates, certificate)

	tls := s.apply(`{apiVersion: v1, kind: Secret, metadata: {namespace: $GW, name: ` + secret + `}}`)
	s.remove(services, "photos")
	s.gone(virtualServices, "photos")
	s.gone(destinationRules, "photos")
	s.remove(domains, "home")
	s.gone(istioGateways, "home")
	s.gone(certificates, certificate.Key())
	s.kept(cluster.Secrets, tls)
}

func TestTheCertificateIsReadyOnlyForItsCurrentSpec(t *testing.T) {
	s := newStory(t)
	s.domain("home")
	key := s.only(certificates, "$GW").Key()
	s.answer(certificates, key, refusal("Ready", "DoesNotExist", "the Secret does not exist"))
	s.reason(domains, "home", "Pending", "the Secret does not exist")
	s.answer(certificates, key, refusal("Ready", "DoesNotExist", "not yet"), refusal("Issuing", "Failed", "no DNS-01 solver"))
	s.reason(domains, "home", "Failed", "no DNS-01 solver")
	s.answer(certificates, key)
	s.ready(domains, "home")

	s.domain("home", `issuer: own-ca, issuerKind: Issuer`)
	s.reason(domains, "home", "Pending")
	s.field(certificates, key, "spec.issuerRef", `{kind: Issuer, name: own-ca}`)
	s.answer(certificates, key)
	s.ready(domains, "home")
}

func TestAUserBringsACertificateThenHasOneIssued(t *testing.T) {
	s := newStory(t)
	s.publish(`issuer: null, tlsSecret: my-wildcard`)
	gateway := s.field(istioGateways, "home", secretOf, "my-wildcard")
	s.count(certificates, "$GW", 0)

	s.domain("home")
	s.reason(domains, "home", "Pending")
	s.kept(istioGateways, gateway)
	certificate := s.only(certificates, "$GW")
	s.answer(certificates, certificate.Key())
	s.ready(domains, "home")
	s.field(istioGateways, "home", secretOf, certificate.Field("spec.secretName"))

	s.domain("home", `issuer: null, tlsSecret: my-wildcard`)
	s.field(istioGateways, "home", secretOf, "my-wildcard")
	s.gone(certificates, certificate.Key())
}

// No other story gives a workload one of the usual labels.
func TestTheIngressGatewayIsFound(t *testing.T) {
	s := newStory(t).standIns()
	const found = `gatewaySelector: null`
	s.domain("home", found)
	for _, label := range []string{"gateway-controller", "ingressgateway", "ingress", "gateway"} {
		s.reason(domains, "home", "MissingGatewayController")
		s.IstioGateway(s.gw, "usual", label)
		s.field(istioGateways, "home", "spec.selector", `{istio: `+label+`}`)
		s.ready(domains, "home")
		s.remove(cluster.Deployments, "$GW/usual")
	}
	s.reason(domains, "home", "MissingGatewayController")
	s.apply(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: $GW, name: edge, labels: {istio: ingress}}, spec: {
		selector: {matchLabels: {istio: ingress}}, template: {metadata: {labels: {istio: ingress, side: lan}}, spec: {containers: [{name: proxy, image: proxy}]}}}}`)
	defer s.remove(cluster.DaemonSets, "$GW/edge")
	s.ready(domains, "home")
	gateway := s.field(istioGateways, "home", "spec.selector", `{istio: ingress}`)
	certificate := s.only(certificates, "$GW")

	// Anyone who may make a Deployment can make a second one. Only a new Domain has to say which it means.
	s.IstioGateway(s.ns, "second", "ingressgateway")
	defer s.remove(cluster.Deployments, "second")
	s.domain("new", found, "hostname: new.$NS.test")
	s.reason(domains, "new", "AmbiguousGatewayController", "$GW/edge", "$NS/second", "gatewaySelector", "gatewayNamespace")
	s.domain("new", found, "hostname: new.$NS.test, gatewayNamespace: $NS")
	s.ready(domains, "new")
	s.field(istioGateways, "new", "spec.selector", `{istio: ingressgateway}`)
	s.remove(domains, "new")
	s.ready(domains, "home")
	s.kept(istioGateways, gateway)
	s.kept(certificates, certificate)

	// It is the same gateway, whichever labels pick it.
	s.domain("rival", `gatewaySelector: {side: lan}`)
	s.reason(domains, "rival", "HostConflict", "$NS/home")
	s.remove(domains, "rival")

	s.domain("home", `gatewaySelector: {side: lan}`)
	s.ready(domains, "home")
	s.field(istioGateways, "home", "spec.selector", `{side: lan}`)
	s.kept(certificates, certificate)
}

func TestPortsAreLookedUpByNameOrLeftOut(t *testing.T) {
	s := newStory(t).standIns()
	ports := func(list string) {
		s.apply(`{apiVersion: v1, kind: Service, metadata: {name: immich}, spec: {ports: [` + list + `]}}`)
	}
	s.domain("home")
	s.service("photos", `destination: {host: immich}`)
	s.reason(services, "photos", "MissingService", "$NS/immich")
	s.absent(virtualServices, "photos")
	ports(`{name: web, port: 2283, targetPort: 3001}, {name: discovery, port: 1900, protocol: UDP}`)
	s.ready(services, "photos")
	route := s.field(virtualServices, "photos", destinationOf+".port", `{number: 2283}`)

	ports(`{name: web, port: 2283}, {name: metrics, port: 9090}`)
	s.reason(services, "photos", "MissingPort", "web", "metrics")
	s.service("photos", `destination: {host: immich, port: {name: http}}`)
	s.reason(services, "photos", "MissingPort", `"http"`, "web")
	s.kept(virtualServices, route)

	s.service("photos", `destination: {host: immich, port: {name: web}}`)
	s.ready(services, "photos")
	ports(`{name: web, port: 8080}, {name: metrics, port: 9090}`)
	route = s.field(virtualServices, "photos", destinationOf+".port", `{number: 8080}`)
	s.remove(cluster.Services, "immich")
	s.reason(services, "photos", "MissingService")
	s.kept(virtualServices, route)
	s.field(services, "photos", "status.url", "https://photos.home.$NS.test")
}

func TestDestinationsAreWrittenInFull(t *testing.T) {
	s := newSoloStory(t).standIns()
	s.start("--cluster-domain=k8s.lan", "--watch-namespaces="+s.ns+","+s.gw)
	s.domain("home")
	s.Service(s.gw, "wiki", 3000)
	for _, c := range [][2]string{
		{`host: wiki, port: {number: 80}`, `{host: wiki.$NS.svc.k8s.lan, port: {number: 80}}`},
		{`host: wiki.$GW.svc`, `{host: wiki.$GW.svc.k8s.lan, port: {number: 3000}}`},
		{`host: Wiki.$GW.SVC.k8s.lan., port: {name: http}`, `{host: wiki.$GW.svc.k8s.lan, port: {number: 3000}}`},
		{`host: wiki.mesh.global, port: {number: 80}`, `{host: wiki.mesh.global, port: {number: 80}}`},
	} {
		s.service("wiki", `destination: {`+c[0]+`}`)
		s.ready(services, "wiki")
		route := s.field(virtualServices, "wiki", destinationOf, c[1])
		s.field(destinationRules, "wiki", "spec.host", route.Field(destinationOf+".host"))
	}
	s.service("wiki", `destination: {host: wiki.mesh.global}`)
	s.reason(services, "wiki", "MissingPort", "name.namespace.svc")
}

// routedTo returns the VirtualServices whose matches take a request. Only a catch-all has a defined place: last.
func (s *story) routedTo(path string) string {
	var names []string
	fallback := ""
	for _, o := range s.List(virtualServices, s.ns) {
		var matches []struct {
			URI struct{ Exact, Prefix, Regex string }
		}
		s.must(o.Decode("spec.http.0.match", &matches))
		for _, m := range matches {
			if m.URI.Prefix == "/" {
				fallback = o.GetName()
			} else if m.URI.Exact == path || m.URI.Prefix != "" && strings.HasPrefix(path, m.URI.Prefix) || regexp.MustCompile("^(?:"+m.URI.Regex+")$").MatchString(path) {
				names = append(names, o.GetName())
				break
			}
		}
	}
	if len(names) == 0 {
		return fallback
	}
	return strings.Join(names, " and ")
}

func TestNestedPathsWorkInAnyOrder(t *testing.T) {
	s := newStory(t)
	routes := func(want map[string]string) {
		t.Helper()
		cluster.Eventually(t, func() error {
			for path, name := range want {
				if got := s.routedTo(path); got != name {
					return fmt.Errorf("%s goes to %q, want %s", path, got, name)
				}
			}
			return nil
		})
	}
	s.domain("home")
	for name, path := range map[string]string{"root": "/", "api": "/api/", "v2": "/api/v2", "admin": "/api/v2/admin", "dotted": "/api/v2.1"} {
		s.service(name, "path: "+path)
	}
	routes(map[string]string{
		"/": "root", "/apiary": "root", "/API": "root",
		"/api": "api", "/api/": "api", "/api/v": "api", "/api/v1/x": "api", "/api/v22": "api", "/api/v2x1": "api", "/api/v2.": "api", "/api/v2.10": "api", "/api//v2": "api",
		"/api/v2": "v2", "/api/v2/": "v2", "/api/v2/administrator": "v2", "/api/v2/admin": "admin", "/api/v2/admin/x": "admin", "/api/v2.1/x": "dotted",
	})
	s.field(services, "api", "status.url", "https://photos.home.$NS.test/api")
	s.remove(services, "v2")
	routes(map[string]string{"/api/v2": "api", "/api/v2/x": "api", "/api/v2/admin": "admin"})
	s.service("admin", "path: /admin")
	routes(map[string]string{"/api/v2/admin": "api", "/admin": "admin"})
}

func TestUpstreamTLS(t *testing.T) {
	s := newStory(t).standIns()
	tls := func(mode string) string {
		return `destination: {host: immich, port: {number: 2283}, tls: ` + mode + `}`
	}
	s.domain("home")
	for _, c := range [][2]string{
		{"SkipVerify", `{port: {number: 2283}, tls: {mode: SIMPLE, insecureSkipVerify: true, sni: immich.$NS.svc.cluster.local}}`},
		{"Verify", `{port: {number: 2283}, tls: {mode: SIMPLE, sni: immich.$NS.svc.cluster.local, subjectAltNames: [immich.$NS.svc.cluster.local]}}`},
		{"Disable", `{port: {number: 2283}, tls: {mode: DISABLE}}`},
		{"Auto", ""},
	} {
		s.service("photos", tls(c[0]))
		s.ready(services, "photos")
		s.field(destinationRules, "photos", "spec.trafficPolicy.portLevelSettings.0", c[1])
	}
	s.field(destinationRules, "photos", "spec", `{host: immich.$NS.svc.cluster.local}`)

	// Istio honours one policy per host.
	s.service("photos", tls("SkipVerify"))
	s.ready(services, "photos")
	s.service("second", "subdomain: second", tls("Disable"))
	s.reason(services, "second", "Unsupported", "$NS/photos")
	s.remove(services, "photos")
	s.ready(services, "second")

	// A rule in the gateway's namespace comes first.
	s.apply(`{apiVersion: networking.istio.io/v1, kind: DestinationRule, metadata: {namespace: $GW, name: mutual},
		spec: {host: "*.$NS.svc.cluster.local", trafficPolicy: {tls: {mode: ISTIO_MUTUAL}}}}`)
	s.reason(services, "second", "Unsupported", "$GW/mutual")
	s.remove(destinationRules, "$GW/mutual")
	s.ready(services, "second")

	// Istio does not look in a third namespace.
	s.service("second", `destination: {host: immich.elsewhere.svc, port: {number: 2283}, tls: SkipVerify}`)
	s.reason(services, "second", "Unsupported", "elsewhere")
	s.field(virtualServices, "second", destinationOf+".host", "immich.elsewhere.svc.cluster.local")
}

// stepSays waits until a step is True, with these words in its message.
func (s *story) stepSays(r cluster.Resource, name, step, words string) {
	s.t.Helper()
	cluster.Eventually(s.t, func() error {
		if c := s.get(r, name).Condition(step); c.Status != "True" || !strings.Contains(c.Message, s.expand(words)) {
			return fmt.Errorf("%s of %s is %+v, want True with %q", step, name, c, words)
		}
		return nil
	})
}

func TestAnEmptyRuleGivesWay(t *testing.T) {
	s := newStory(t).standIns()
	s.domain("home")
	names := []string{"photos", "second", "stuck"}
	for _, name := range names {
		s.service(name, "subdomain: "+name)
		s.ready(services, name)
	}
	s.count(destinationRules, "$NS", 3)
	s.service("stuck", "domain: missing")
	s.reason(services, "stuck", "MissingDomain")

	s.apply(`{apiVersion: networking.istio.io/v1, kind: DestinationRule, metadata: {name: sticky}, spec: {host: immich, trafficPolicy: {loadBalancer: {simple: RANDOM}}}}`)
	for _, name := range names {
		s.gone(destinationRules, name)
	}
	s.stepSays(services, "photos", "DestinationRule", "gives way to DestinationRule $NS/sticky")
	s.ready(services, "photos")
	s.get(virtualServices, "stuck")

	s.remove(destinationRules, "sticky")
	s.count(destinationRules, "$NS", 2)

	s.service("photos", `destination: {host: immich, port: {number: 443}, tls: SkipVerify}`)
	s.stepSays(services, "second", "DestinationRule", "gives way to DestinationRule $NS/photos")
	s.ready(services, "photos")
	s.count(destinationRules, "$NS", 1)

	s.service("photos")
	s.count(destinationRules, "$NS", 2)
}

func TestSitesOnOneServiceShareTheirPorts(t *testing.T) {
	s := newStory(t).standIns()
	const (
		api     = `{port: {number: 9000}, tls: {mode: DISABLE}}`
		console = `{port: {number: 9001}, tls: {mode: DISABLE}}`
		ports   = "spec.trafficPolicy.portLevelSettings"
	)
	s.domain("home")
	s.service("api", `subdomain: api, destination: {host: minio, port: {number: 9000}, tls: Disable}`)
	s.service("console", `subdomain: console, destination: {host: minio, port: {number: 9001}, tls: Disable}`)
	s.field(destinationRules, "api", ports, "["+api+", "+console+"]")
	s.field(destinationRules, "console", ports, "["+console+", "+api+"]")
	s.field(destinationRules, "console", "spec.exportTo", "[$GW]")
	s.ready(services, "api")
	s.ready(services, "console")

	s.remove(services, "api")
	s.field(destinationRules, "console", ports, "["+console+"]")
}

func TestADomainWaitsForAnOlderGatewayByHand(t *testing.T) {
	s := newStory(t)
	byHand := func(name, host string) {
		s.apply(`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {namespace: $GW, name: ` + name + `}, spec: {selector: {istio: $NS},
			servers: [{hosts: ["` + host + `"], port: {name: https, number: 443, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: old}}]}}`)
	}
	routeOn := func(gateways string) {
		s.apply(`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {namespace: $GW, name: old},
			spec: {gateways: [` + gateways + `], hosts: [old.home.$NS.test], http: [{route: [{destination: {host: old}}]}]}}`)
	}
	byHand("old", "*.home.$NS.test")
	routeOn("old")
	s.domain("home", "issuer: null, tlsSecret: mine")
	s.reason(domains, "home", "HostConflict", "Gateway $GW/old", "*.home.$NS.test")
	byHand("old", "*")
	s.reason(domains, "home", "HostConflict", "Gateway $GW/old", "VirtualService $GW/old")
	s.absent(istioGateways, "home")

	routeOn("old, $NS/home")
	s.ready(domains, "home")
	gateway := s.get(istioGateways, "home")

	// Whatever others do from now on, the Gateway stays.
	byHand("old", "home.$NS.test")
	byHand("photos", "photos.home.$NS.test")
	s.service("photos")
	s.reason(services, "photos", "HostConflict", "Gateway $GW/photos")
	s.remove(istioGateways, "$GW/photos")
	s.remove(istioGateways, "$GW/old")
	s.ready(services, "photos")
	s.kept(istioGateways, gateway)

	s.guest()
	s.domain("$NS-guest/inner", "hostname: inner.home.$NS.test, issuer: null, tlsSecret: mine")
	s.stepSays(domains, "$NS-guest/inner", "Gateway", "The certificate of Domain $NS/home also covers inner.home.$NS.test")
}

func TestAGatewayThatIsHandedOverKeepsItsSecretUntilTheNewOneIsIssued(t *testing.T) {
	s := newStory(t)
	byHand := s.apply(`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: home, labels: {homelab.internal/controlled: "true"}}, spec: {selector: {istio: $NS},
		servers: [{hosts: ["*.home.$NS.test"], port: {number: 443, name: https, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: mine}}]}}`)
	s.domain("home")
	s.reason(domains, "home", "Pending", "is adopted once the Domain has its certificate")
	s.kept(istioGateways, byHand)

	s.standIns()
	s.ready(domains, "home")
	if now := s.get(istioGateways, "home"); now.GetUID() != byHand.GetUID() || len(now.GetOwnerReferences()) != 1 {
		t.Errorf("it is not adopted:\n%v", now)
	}
}
