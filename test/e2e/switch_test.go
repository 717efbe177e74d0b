package e2e_test

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestASwitchFromIstioMakesTheNewBeforeRemovingTheOld(t *testing.T) {
	s := newStory(t)
	s.In(s.gw).IssueCertificates()
	s.publish()
	s.service("a-rival")
	s.service("wiki", "subdomain: wiki")
	s.ready(services, "wiki")
	gateway := s.get(istioGateways, "home")
	certificate := s.only(certificates, "$GW")
	route := s.get(virtualServices, "photos")

	s.domain("home", onClass)
	s.reason(services, "photos", "Pending")
	s.answer(httpRoutes, "photos")
	s.reason(services, "photos", "Pending", "waits for Domain")
	s.answer(gateways, "home")
	s.reason(domains, "home", "Pending", "Certificate")
	s.kept(virtualServices, route)

	s.answer(certificates, s.only(certificates, "$NS").Key())
	s.gone(virtualServices, "photos")
	s.gone(destinationRules, "photos")
	s.steps(s.ready(services, "photos"), "HTTPRoute")
	s.ready(domains, "home")
	s.only(virtualServices, "$NS")
	s.kept(istioGateways, gateway)
	s.kept(certificates, certificate)

	s.answer(httpRoutes, "wiki")
	for _, r := range []cluster.Resource{virtualServices, destinationRules, istioGateways} {
		s.count(r, "$NS", 0)
	}
	s.count(certificates, "$GW", 0)
	s.steps(s.reason(services, "a-rival", "HostConflict", "$NS/photos"), "HTTPRoute")
}

func TestASwitchToIstioWaitsForItsCertificate(t *testing.T) {
	s := newStory(t)
	s.IssueCertificates()
	s.AcceptRoutes()
	s.publish(onClass)
	gateway := s.get(gateways, "home")
	certificate := s.only(certificates, "$NS")
	route := s.get(httpRoutes, "photos")

	s.domain("home")
	s.reason(domains, "home", "Pending")
	s.steps(s.reason(services, "photos", "Pending", "waits for Domain"), "VirtualService", "DestinationRule")
	s.kept(httpRoutes, route)
	s.kept(gateways, gateway)
	s.kept(certificates, certificate)

	s.answer(certificates, s.only(certificates, "$GW").Key())
	for _, r := range []cluster.Resource{httpRoutes, gateways, certificates} {
		s.count(r, "$NS", 0)
	}
	s.steps(s.ready(services, "photos"), "VirtualService", "DestinationRule")
}

func TestASwitchThatIsCalledOffLosesNothing(t *testing.T) {
	s := newStory(t)
	s.In(s.gw).IssueCertificates()
	s.publish()
	gateway := s.get(istioGateways, "home")
	certificate := s.only(certificates, "$GW")
	route := s.get(virtualServices, "photos")
	s.domain("home", onClass)
	s.reason(services, "photos", "Pending")
	s.reason(domains, "home", "Pending")
	s.domain("home")
	for _, r := range []cluster.Resource{httpRoutes, gateways, certificates} {
		s.count(r, "$NS", 0)
	}
	s.ready(domains, "home")
	s.kept(istioGateways, gateway)
	s.kept(certificates, certificate)
	s.kept(virtualServices, route)
}

func TestASwitchWithinANamespaceKeepsTheCertificate(t *testing.T) {
	s := newStory(t).standIns()
	const near = `gatewaySelector: {istio: $NS-near}`
	s.IstioGateway(s.ns, "near", s.ns+"-near")
	s.GatewayClass(s.ns + "-other")
	s.publish(near)
	certificate := s.only(certificates, "$NS")

	s.domain("home", onClass)
	s.gone(istioGateways, "home")
	s.domain("home", onClass, "gatewayClass: $NS-other")
	s.field(gateways, "home", "spec.gatewayClassName", "$NS-other")
	s.ready(domains, "home")
	s.domain("home", near)
	s.gone(gateways, "home")
	s.ready(services, "photos")
	s.kept(certificates, certificate)
}

func TestAMoveToAnotherIstioGatewayWaitsForItsCertificate(t *testing.T) {
	s := newStory(t)
	s.In(s.gw).IssueCertificates()
	s.IstioGateway(s.ns+"-lan", "ingress", s.ns+"-lan")
	s.publish()
	gateway := s.get(istioGateways, "home")
	certificate := s.only(certificates, "$GW")
	route := s.get(virtualServices, "photos")

	s.domain("home", `gatewaySelector: {istio: $NS-lan}`)
	s.reason(domains, "home", "Pending")
	s.kept(istioGateways, gateway)
	s.kept(certificates, certificate)
	s.answer(certificates, s.only(certificates, "$NS-lan").Key())
	s.ready(domains, "home")
	s.field(istioGateways, "home", "spec.selector", `{istio: $NS-lan}`)
	s.count(certificates, "$GW", 0)
	s.kept(virtualServices, route)
}

func TestAMoveBetweenGatewaysAttachesToBothInBetween(t *testing.T) {
	s := newStory(t)
	s.IssueCertificates()
	stop := s.AcceptRoutes()
	s.publish(onClass)
	stop()
	own := s.get(gateways, "home")
	previous := parentRef("$NS", "home", "https")
	for _, name := range []string{"public", "second"} {
		s.publicGateway(name)
		s.answer(gateways, "$GW/"+name)
		next := parentRef("$GW", name, "wild")
		s.domain("home", onRef, "gatewayRef: $GW/"+name)
		s.ready(domains, "home")
		s.reason(services, "photos", "Pending", "$GW/"+name)
		s.field(httpRoutes, "photos", "spec.parentRefs", "["+next+","+previous+"]")
		if name == "public" {
			s.kept(gateways, own)
		}
		s.answer(httpRoutes, "photos")
		s.field(httpRoutes, "photos", "spec.parentRefs", "["+next+"]")
		s.count(gateways, "$NS", 0)
		s.count(certificates, "$NS", 0)
		s.only(httpRoutes, "$NS")
		previous = next
	}

	s.AcceptRoutes()
	s.domain("home", onClass)
	s.field(httpRoutes, "photos", "spec.parentRefs", "["+parentRef("$NS", "home", "https")+"]")
	s.ready(services, "photos")
	s.get(gateways, "$GW/second")
}

func TestAServiceThatCannotMoveKeepsTheOldGateway(t *testing.T) {
	s := newStory(t).standIns()
	s.publish()
	s.service("secure", `subdomain: secure, destination: {host: secure, port: {number: 443}, tls: SkipVerify}`)
	s.ready(services, "secure")
	gateway := s.get(istioGateways, "home")
	route := s.get(virtualServices, "secure")
	rule := s.get(destinationRules, "secure")

	s.domain("home", onClass)
	s.gone(virtualServices, "photos")
	s.reason(services, "secure", "Unsupported")
	s.kept(istioGateways, gateway)
	s.kept(virtualServices, route)
	s.kept(destinationRules, rule)
	s.remove(services, "secure")
	s.gone(istioGateways, "home")
	s.count(certificates, "$GW", 0)
}

func TestAServiceMovesToADomainOnTheOtherTarget(t *testing.T) {
	s := newStory(t).standIns()
	s.publish()
	s.domain("lab", onClass, "hostname: lab.$NS.test")
	s.service("photos", "domain: lab")
	s.gone(virtualServices, "photos")
	s.gone(destinationRules, "photos")
	s.steps(s.ready(services, "photos"), "HTTPRoute")
	s.service("photos")
	s.gone(httpRoutes, "photos")
	s.steps(s.ready(services, "photos"), "VirtualService", "DestinationRule")
}

func TestAMistypedSwitchTakesNothingDown(t *testing.T) {
	s := newStory(t).standIns()
	s.publish()
	gateway := s.get(istioGateways, "home")
	certificate := s.only(certificates, "$GW")
	route := s.get(virtualServices, "photos")
	for _, typo := range []string{`gatewaySelector: {istio: typo}`, `gatewaySelector: null, gatewayClass: typo`, `gatewaySelector: null, issuer: null, gatewayRef: typo`} {
		s.domain("home", typo)
		s.reason(domains, "home", "MissingGatewayController", "typo")
	}
	s.domain("home")
	s.ready(domains, "home")
	s.count(httpRoutes, "$NS", 0)
	s.count(certificates, "$NS", 0)
	s.kept(istioGateways, gateway)
	s.kept(certificates, certificate)
	s.kept(virtualServices, route)
}
