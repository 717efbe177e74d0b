package e2e_test

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

type child struct {
	of cluster.Resource
	*cluster.Object
	edit string
}

// children publishes a site on each target, and returns each kind of child with an edit to a field of ours.
func (s *story) children() []child {
	s.t.Helper()
	s.publish()
	s.domain("lab", onClass, "hostname: lab.$NS.test")
	s.ready(domains, "lab")
	redirect := s.only(httpRoutes, "$NS")
	s.service("wiki", "domain: lab")
	s.ready(services, "wiki")
	return []child{
		{istioGateways, s.get(istioGateways, "home"), `[{op: remove, path: /spec/servers/0}]`},
		{certificates, s.only(certificates, "$GW"), `[{op: add, path: /spec/dnsNames/-, value: other.example.org}]`},
		{virtualServices, s.get(virtualServices, "photos"), `[{op: remove, path: /spec/http/0/route}, {op: add, path: /spec/http/0/redirect, value: {uri: /x}}]`},
		{destinationRules, s.get(destinationRules, "photos"), `spec: {host: other}`},
		{gateways, s.get(gateways, "lab"), `[{op: replace, path: /spec/listeners/2/port, value: 444}]`},
		{httpRoutes, redirect, `[{op: replace, path: /spec/rules/0/filters/0/requestRedirect/scheme, value: http}]`},
		{httpRoutes, s.get(httpRoutes, "wiki"), `spec: {hostnames: [other.example.org]}`},
	}
}

func TestEditsAndDeletionsAreUndone(t *testing.T) {
	s := newStory(t).standIns()
	for _, c := range s.children() {
		s.patch(c.of, c.Key(), c.edit)
		s.field(c.of, c.Key(), "spec", c.Field("spec"))
		s.patch(c.of, c.Key(), `metadata: {labels: null}`)
		s.field(c.of, c.Key(), "metadata.labels", c.Field("metadata.labels"))
		s.patch(c.of, c.Key(), `metadata: {annotations: null, ownerReferences: null}`)
		s.field(c.of, c.Key(), "metadata.annotations", c.Field("metadata.annotations"))
		s.field(c.of, c.Key(), "metadata.ownerReferences", c.Field("metadata.ownerReferences"))
		s.remove(c.of, c.Key())
		s.remade(c.of, c.Object)
	}
	s.patch(services, "photos", `status: {url: "https://wrong.example.org", conditions: null}`, "status")
	s.field(services, "photos", "status.url", "https://photos.home.$NS.test")
	s.ready(services, "photos")
}

func TestWhatHappenedWhileDownIsUndone(t *testing.T) {
	s := newSoloStory(t).standIns()
	s.start()
	children := s.children()
	s.stop()
	for _, c := range children {
		s.patch(c.of, c.Key(), c.edit)
	}
	s.start()
	for _, c := range children {
		s.field(c.of, c.Key(), "spec", c.Field("spec"))
	}

	s.stop()
	for _, c := range children {
		s.remove(c.of, c.Key())
	}
	s.start()
	for _, c := range children {
		s.remade(c.of, c.Object)
	}

	// The garbage collector cannot reach a Certificate in another namespace.
	s.stop()
	s.remove(domains, "home")
	s.gone(domains, "home")
	s.only(certificates, "$GW")
	s.start()
	s.count(certificates, "$GW", 0)
}

func TestFieldsOfOthersStay(t *testing.T) {
	s := newStory(t).standIns()
	s.children()
	additions := []struct {
		of                     cluster.Resource
		key, path, field, text string
	}{
		{of: virtualServices, key: "photos", path: "/metadata/labels/team", field: "metadata.labels.team", text: "media"},
		{of: virtualServices, key: "photos", path: "/spec/exportTo", field: "spec.exportTo", text: `["*"]`},
		{of: virtualServices, key: "photos", path: "/spec/http/0/timeout", field: "spec.http.0.timeout", text: "600s"},
		{of: destinationRules, key: "photos", path: "/spec/trafficPolicy", field: "spec.trafficPolicy", text: `{loadBalancer: {simple: RANDOM}}`},
		{of: istioGateways, key: "home", path: "/spec/servers/1/tls/minProtocolVersion", field: "spec.servers.1.tls.minProtocolVersion", text: "TLSV1_3"},
		{of: certificates, key: s.only(certificates, "$GW").Key(), path: "/spec/privateKey", field: "spec.privateKey", text: `{algorithm: ECDSA}`},
	}
	stay := func() {
		t.Helper()
		for _, a := range additions {
			s.field(a.of, a.key, a.field, a.text)
		}
	}
	for _, a := range additions {
		s.patch(a.of, a.key, `[{op: add, path: `+a.path+`, value: `+a.text+`}]`)
	}
	s.patch(httpRoutes, "wiki", `[{op: add, path: /spec/rules/0/timeouts, value: {request: 10m}}]`)
	s.patch(gateways, "lab", `[{op: add, path: /spec/listeners/0, value: {name: ssh, port: 22, protocol: TCP}}]`)

	// Through changes of spec, also one that adds and drops a neighbouring field.
	s.domain("home", "hostname: home.$NS.example")
	s.domain("lab", onClass, "hostname: lab.$NS.example")
	s.service("wiki", `domain: lab, destination: {host: wiki, port: {number: 80}}`)
	s.service("photos", `path: /a, destination: {host: immich, port: {number: 80}, tls: Disable}`)
	s.field(destinationRules, "photos", "spec.trafficPolicy", `{loadBalancer: {simple: RANDOM}, portLevelSettings: [{port: {number: 80}, tls: {mode: DISABLE}}]}`)
	s.service("photos")
	s.ready(domains, "home")
	s.ready(domains, "lab")
	s.ready(services, "photos")
	s.ready(services, "wiki")
	stay()
	s.field(httpRoutes, "wiki", "spec.rules.0.timeouts.request", "10m")
	s.field(gateways, "lab", "spec.listeners.4.name", "ssh")

	// Through repairs next to them.
	s.patch(virtualServices, "photos", `[{op: replace, path: /spec/http/0/route/0/destination/port/number, value: 1}]`)
	s.field(virtualServices, "photos", destinationOf+".port.number", "2283")
	stay()
	s.patch(istioGateways, "home", `[{op: remove, path: /spec/servers/0}]`)
	s.field(istioGateways, "home", "spec.servers.0.tls.httpsRedirect", "true")
	stay()
}

func TestAdditionsByOthersCostNoWrite(t *testing.T) {
	s := newStory(t).standIns()
	s.publish()
	s.costs(0, func() {
		s.patch(virtualServices, "photos", `[{op: add, path: /spec/http/0/timeout, value: 600s}, {op: add, path: /metadata/labels/team, value: media}]`)
		s.patch(istioGateways, "home", `metadata: {annotations: {note: x}, finalizers: []}`)
		s.patch(services, "photos", `metadata: {labels: {team: media}}`)
		s.patch(services, "photos", `[{op: add, path: /status/conditions/-, value: {type: Probed, status: "True", reason: Up, message: ""}}]`, "status")
	})
	s.service("photos", "subdomain: pictures")
	if o := s.ready(services, "photos"); o.Condition("Probed").Status != "True" {
		t.Errorf("another controller's condition went:\n%v", o)
	}
}
