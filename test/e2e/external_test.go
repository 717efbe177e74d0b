package e2e_test

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// The addresses here are only ever text in a manifest: nothing connects to them.
func external(host, more string) string {
	return `subdomain: nas, destination: {external: true, host: "` + host + `", port: {number: 5001}, ` + more + `}`
}

func (s *story) noExternalChildren() {
	s.t.Helper()
	for _, r := range []cluster.Resource{cluster.ServiceEntries, cluster.Services, cluster.EndpointSlices} {
		s.count(r, "$NS", 0)
	}
}

func TestExternalDestinationsNeedTheDomainsLeave(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.domain("home", target)
		s.service("nas", external("192.0.2.20", ""))
		s.reason(services, "nas", "NotAllowed", "allowExternal")
		s.absent(routes, "nas")
		s.domain("home", target, "allowExternal: true")
		s.ready(services, "nas")
		s.domain("home", target)
		s.reason(services, "nas", "NotAllowed")
		s.absent(routes, "nas")
		s.noExternalChildren()

		s.domain("home", target, "allowExternal: true")
		s.ready(services, "nas")
		s.service("nas")
		s.ready(services, "nas")
		s.noExternalChildren()
	})
}

func TestAnExternalDestinationOnIstio(t *testing.T) {
	s := newStory(t).standIns()
	s.domain("home", "allowExternal: true")
	for _, c := range []struct{ host, tls, address, resolution, policy string }{
		{host: "192.0.2.20", tls: "SkipVerify", address: "192.0.2.20", resolution: "STATIC", policy: `{port: {number: 5001}, tls: {mode: SIMPLE, insecureSkipVerify: true}}`},
		{host: "NAS.Example.org.", tls: "Verify", address: "nas.example.org", resolution: "DNS", policy: `{port: {number: 5001}, tls: {mode: SIMPLE, sni: nas.example.org, subjectAltNames: [nas.example.org]}}`},
		{host: "2001:DB8:0::20", tls: "Auto", address: "2001:db8::20", resolution: "STATIC", policy: ""},
	} {
		s.service("nas", external(c.host, "tls: "+c.tls))
		s.ready(services, "nas")
		host := s.get(virtualServices, "nas").Field(destinationOf + ".host")
		s.field(cluster.ServiceEntries, s.only(cluster.ServiceEntries, "$NS").Key(), "spec", `{hosts: [`+host+`], location: MESH_EXTERNAL,
			resolution: `+c.resolution+`, endpoints: [{address: "`+c.address+`"}], ports: [{name: http, number: 5001, protocol: HTTP}]}`)
		s.field(destinationRules, "nas", "spec.host", host)
		s.field(destinationRules, "nas", "spec.trafficPolicy.portLevelSettings.0", c.policy)
	}
}

func TestAnExternalDestinationOnGatewayAPI(t *testing.T) {
	s := newStory(t).standIns()
	s.domain("home", onClass, "allowExternal: true")
	for _, c := range [][2]string{{"192.0.2.20", "IPv4"}, {"192.0.2.21", "IPv4"}, {"2001:db8::20", "IPv6"}} {
		s.service("nas", external(c[0], ""))
		s.ready(services, "nas")
		service := s.only(cluster.Services, "$NS")
		slice := s.only(cluster.EndpointSlices, "$NS")
		s.field(httpRoutes, "nas", "spec.rules.0.backendRefs.0.name", service.GetName())
		if service.Field("spec.selector") != "" || slice.GetLabels()["kubernetes.io/service-name"] != service.GetName() ||
			slice.Field("ports.0.name") != service.Field("spec.ports.0.name") || slice.Field("ports.0.port") != "5001" ||
			slice.Field("addressType") != c[1] || slice.Field("endpoints.0.addresses.0") != c[0] {
			t.Errorf("these do not lead to %s:\n%v\n%v", c[0], service, slice)
		}
	}
	s.domain("home", "allowExternal: true")
	s.count(cluster.Services, "$NS", 0)
	s.count(cluster.EndpointSlices, "$NS", 0)
	s.only(cluster.ServiceEntries, "$NS")
	s.remove(services, "nas")
	s.noExternalChildren()
}

func TestLocalAddressesAreRefused(t *testing.T) {
	s := newStory(t)
	for _, host := range []string{"127.0.0.1", "127.8.8.8", "::1", "0.0.0.0", "::", "169.254.1.1", "fe80::1", "224.0.0.1", "localhost", "app.LOCALHOST."} {
		s.refused("DomainService", external(host, ""), "loopback")
	}
	for _, host := range []string{"::ffff:127.0.0.1", "fe80::1%eth0", "127.1", "2130706433", "0x7f000001", "0177.0.0.1", "[2001:db8::20]"} {
		s.refused("DomainService", external(host, ""), "must be a Service name, a DNS name or an IP address")
	}
	s.refused("DomainService", `destination: {host: 192.0.2.20, port: {number: 80}}`, "set external: true")
	s.refused("DomainService", `destination: {host: 192.0.2.20, external: true}`, "port.number")

	// The schema cannot see through full-width characters.
	s.domain("home", "allowExternal: true")
	for _, host := range []string{"１２７.０.０.１", "ｌｏｃａｌｈｏｓｔ"} {
		s.service("nas", external(host, ""))
		s.reason(services, "nas", "InvalidSpec", "loopback")
	}
	s.noExternalChildren()
}
