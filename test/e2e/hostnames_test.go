package e2e_test

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestTwoDomainsWantOneHostname(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.domain("elder", target, "hostname: elder.$NS.test")
		s.service("wiki", "domain: elder, subdomain: wiki")
		s.ready(services, "wiki")
		s.publish(target)

		s.domain("elder", target, "hostname: Home.$NS.Test.")
		s.reason(domains, "elder", "HostConflict", "$NS/home")
		s.reason(services, "wiki", "HostConflict")
		s.absent(istioGateways, "elder")
		s.absent(gateways, "elder")
		s.absent(routes, "wiki")
		s.ready(domains, "home")
		s.ready(services, "photos")

		s.remove(domains, "home")
		s.ready(domains, "elder")
		s.ready(services, "wiki")
	})
}

func TestALostHostnameStaysLostWhileTheGatewayIsReinstalled(t *testing.T) {
	s := newStory(t).standIns()
	s.publish()
	s.domain("rival")
	s.service("impostor", "domain: rival")
	s.reason(domains, "rival", "HostConflict")
	s.reason(services, "impostor", "HostConflict")

	s.remove(cluster.Deployments, "$GW/ingress")
	s.reason(domains, "home", "MissingGatewayController")
	s.service("impostor", "domain: rival, path: /")
	s.reason(services, "impostor", "HostConflict")
	s.IstioGateway(s.gw, "ingress", s.ns)
	s.ready(domains, "home")
	s.absent(virtualServices, "impostor")
}

func TestOneHostnameServesOnTwoGateways(t *testing.T) {
	s := newStory(t).standIns()
	s.IstioGateway(s.gw, "lan", s.ns+"-lan")
	s.publish()
	for name, target := range map[string]string{"lan": `gatewaySelector: {istio: $NS-lan}`, "class": onClass} {
		s.domain(name, target)
		s.service(name, "domain: "+name)
		s.ready(domains, name)
		s.ready(services, name)
	}
	s.ready(services, "photos")
}

// elderWaits publishes home, and has an older Domain and its service wait for the hostname.
func (s *story) elderWaits(target string) {
	s.t.Helper()
	s.domain("elder", target, "hostname: elder.$NS.test")
	s.publish(target)
	s.domain("elder", target)
	s.service("wiki", "domain: elder, subdomain: wiki")
	s.reason(domains, "elder", "HostConflict", "$NS/home")
	s.reason(services, "wiki", "HostConflict")
}

func TestADomainKeepsItsHostnameWhenItsGatewayIsDeleted(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.elderWaits(target)
		gateway := s.get(gatewaysOn[target], "home")
		route := s.get(routes, "photos")
		s.remove(gatewaysOn[target], "home")
		s.remade(gatewaysOn[target], gateway)
		s.reason(domains, "elder", "HostConflict")
		s.kept(routes, route)
	})
}

func TestADomainKeepsItsHostnameWhenItNamesItsGatewayOtherwise(t *testing.T) {
	s := newStory(t).standIns()
	s.patch(cluster.Deployments, "$GW/ingress", `spec: {template: {metadata: {labels: {app: $NS}}}}`)
	s.elderWaits(onIstio)
	route := s.get(virtualServices, "photos")
	s.domain("home", `gatewaySelector: {app: $NS}`)
	s.ready(domains, "home")
	s.kept(virtualServices, route)
}

func TestADomainKeepsItsHostnameWhileItsSpecIsBroken(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.elderWaits(target)
		s.domain("home", target, `gatewayAnnotations: {"not a key": x}`)
		s.reason(domains, "home", "InvalidSpec")
		s.service("wiki", "domain: elder, subdomain: notes")
		s.reason(services, "wiki", "HostConflict")
		s.reason(domains, "elder", "HostConflict")
		s.domain("home", target)
		s.ready(domains, "home")
	})
}

func TestADomainKeepsItsHostnameThroughATypoInItsGateway(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.elderWaits(target)
		gateway := s.get(gatewaysOn[target], "home")
		route := s.get(routes, "photos")
		s.domain("home", target, map[string]string{onIstio: `gatewaySelector: {istio: typo}`, onClass: `gatewayClass: typo`}[target])
		s.reason(domains, "home", "MissingGatewayController", "typo")
		s.domain("elder", target, "allowExternal: true")
		s.reason(domains, "elder", "HostConflict")
		s.domain("home", target)
		s.ready(domains, "home")
		s.kept(gatewaysOn[target], gateway)
		s.kept(routes, route)
	})
}

func TestTwoDomainsSwapHostnames(t *testing.T) {
	onBothTargets(t, func(s *story, target string, _ cluster.Resource) {
		s.publish(target)
		s.domain("lab", target, "hostname: lab.$NS.test")
		s.service("twin", "domain: lab")
		s.ready(domains, "lab")
		s.ready(services, "twin")
		s.domain("home", target, "hostname: lab.$NS.test")
		s.domain("lab", target)
		s.ready(domains, "home")
		s.ready(domains, "lab")
		s.field(services, "photos", "status.url", "https://photos.lab.$NS.test")
		s.field(services, "twin", "status.url", "https://photos.home.$NS.test")
	})
}

func TestARenamedDomainStillCameFirst(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.guest()
		s.publish(target)
		route := s.get(routes, "photos")
		s.domain("$NS-guest/outer", target, "hostname: $NS.test, issuer: null, tlsSecret: mine, allowedNamespaces: []")
		s.ready(domains, "$NS-guest/outer")

		s.domain("main", target)
		s.service("photos", "domain: main")
		s.ready(domains, "main")
		s.ready(services, "photos")
		s.remove(domains, "home")
		s.gone(gatewaysOn[target], "home")
		s.ready(domains, "main")
		s.ready(services, "photos")
		s.field(routes, "photos", "metadata.uid", string(route.GetUID()))
	})
}
