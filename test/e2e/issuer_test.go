package e2e_test

import "testing"

func TestAnExternalIssuerAndAPinnedAddress(t *testing.T) {
	s := newStory(t).standIns()
	s.publish(onClass, `issuer: step, issuerKind: StepClusterIssuer, issuerGroup: certmanager.step.sm`, `infrastructureAnnotations: {metallb.io/loadBalancerIPs: 192.0.2.10}`)
	certificate := s.only(certificates, "$NS").Key()
	s.field(certificates, certificate, "spec.issuerRef", `{group: certmanager.step.sm, kind: StepClusterIssuer, name: step}`)
	s.field(gateways, "home", "spec.infrastructure", `{annotations: {metallb.io/loadBalancerIPs: 192.0.2.10}}`)

	s.domain("home", onClass)
	s.field(certificates, certificate, "spec.issuerRef", `{kind: ClusterIssuer, name: letsencrypt}`)
	s.field(gateways, "home", "spec.infrastructure", "")
}

func TestADomainWithADerivedNameKeepsAndGivesUpItsHostname(t *testing.T) {
	s := newStory(t).standIns()
	s.guest()
	s.domain("example.com")
	s.service("photos", "domain: example.com")
	s.ready(services, "photos")
	gateway := s.only(istioGateways, "$NS")
	s.field(virtualServices, "photos", "spec.gateways", "["+gateway.Key()+"]")

	s.domain("$NS-guest/rival")
	s.reason(domains, "$NS-guest/rival", "HostConflict", "$NS/example.com")
	s.remove(istioGateways, gateway.GetName())
	s.remade(istioGateways, gateway)
	s.remove(services, "photos")
	s.remove(domains, "example.com")
	s.ready(domains, "$NS-guest/rival")
}
