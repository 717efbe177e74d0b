package gatewayapi

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

var underTest = New("example.org").(*family)

func renderGateway(t *testing.T, fields, controller string, unissued error) gateway.Rendering {
	d := gatewaytest.Domain(t, fields)
	record := route.GatewayRecord{Hostname: "example.com", Secret: "tls", Placement: route.Placement{Choice: d.Choice()}}
	return underTest.RenderGateway(d, gateway.Gateway{Controller: controller}, record, unissued)
}

func TestRenderGateway(t *testing.T) {
	gatewaytest.Expect(t, renderGateway(t, "gatewayClass: c, ports: {https: 8443}", "", nil), "Gateway HTTPRoute",
		`'gatewayClassName':'c'`, `{'from':'All'}},'hostname':'*.example.com','name':'https','port':8443`, `'hostname':'example.com','name':'https-apex'`,
		`'sectionName':'http-apex'`, `'requestRedirect':{'scheme':'https','statusCode':301}`)
	gatewaytest.Expect(t, renderGateway(t, "gatewayClass: c, allowedNamespaces: [media, apps]", "", nil), "Gateway HTTPRoute", `'values':['apps','infra','media']`)

	parts := renderGateway(t, "gatewayRef: edge/public", "", nil).Parts
	if len(parts) != 1 || !parts[0].Theirs || parts[0].Child.Key.String() != "edge/public" {
		t.Errorf("under gatewayRef, want only to read the Gateway, got %+v", parts)
	}
}

func TestRenderRoute(t *testing.T) {
	for destination, want := range map[string][]string{
		"host: app":                         {"HTTPRoute", `{'group':'','kind':'Service','name':'app','port':80,'weight':1}`, `'name':'home','namespace':'infra'}]`},
		"host: app.media.svc":               {"HTTPRoute", `'name':'app','namespace':'media'`},
		"host: 192.0.2.1, external: true":   {"Service EndpointSlice HTTPRoute", `'addressType':'IPv4'`, `'name':'photos-external-`},
		"host: 2001:db8::1, external: true": {"Service EndpointSlice HTTPRoute", `'addressType':'IPv6'`},
		"host: nas.lan, external: true":     {"refused", "IP address"},
		"host: app, tls: SkipVerify":        {"refused", "SkipVerify"},
		"host: app.mesh.global":             {"refused", "name.namespace.svc"},
	} {
		granted := gatewaytest.Route(t, gatewaytest.Domain(t, "gatewayClass: c"), destination)
		gatewaytest.Expect(t, resolvedRoute{family: underTest, Route: granted}.Render(), want[0], want[1:]...)
	}

	granted := gatewaytest.Route(t, gatewaytest.Domain(t, "gatewayClass: c"), "host: app")
	granted.Gateways[0].Listeners = []string{"https", "https-apex"}
	granted.Gateways = append(granted.Gateways, route.Attachment{Choice: route.Choice{Ref: route.Ref{Namespace: "edge", Name: "public"}}})
	gatewaytest.Expect(t, resolvedRoute{family: underTest, Route: granted}.Render(), "HTTPRoute", `'sectionName':'https'}`, `'sectionName':'https-apex'}`, `'name':'public','namespace':'edge'}`)
}

func TestEachDialectReadsItsControllersReasons(t *testing.T) {
	const traefik, envoy, istio = "traefik.io/gateway-controller", "gateway.envoyproxy.io/gatewayclass-controller", "istio.io/gateway-controller"
	unissued := errors.New("not issued")
	for _, c := range []struct{ controller, says, reason, words string }{
		{controller: traefik, says: "PortUnavailable", reason: crds.Unsupported, words: "Traefik's entry points"},
		{controller: envoy, says: "NoResources", reason: conditions.Pending, words: "Envoy Gateway says"},
		{controller: "other", says: "NoResources", reason: conditions.Failed, words: "the gateway's controller says"},
		{controller: istio, says: "AddressNotAssigned", reason: conditions.Pending, words: "that Istio makes"},
		{controller: envoy, says: "AddressNotAssigned", reason: conditions.Pending, words: "load balancer"},
		{controller: traefik, says: "InvalidCertificateRef", reason: conditions.Failed, words: "not issued"},
	} {
		live := &resources.Object{Generation: 2, Status: fmt.Sprintf(`{"conditions":[{"type":"Programmed","status":"False","observedGeneration":2,"reason":%q}]}`, c.says)}
		got := conditions.ProblemOf(renderGateway(t, "gatewayClass: c", c.controller, unissued).Parts[0].Judge(live))
		if got.Reason != c.reason || !strings.Contains(got.Message, c.words) {
			t.Errorf("%s from %s became %+v", c.says, c.controller, got)
		}
	}
}

func TestWhichGatewaysAreOne(t *testing.T) {
	on := func(d dialect, name string, ours bool) gateway.Gateway {
		ids := d.addresses(resources.Key{Namespace: "infra", Name: name}, "class", ours)
		return gateway.Gateway{IDs: ids, Reach: ids}
	}
	for name, c := range map[string]struct {
		a, b gateway.Gateway
		want bool
	}{
		"two of ours":                       {a: on(dialect{}, "a", true), b: on(dialect{}, "b", true), want: true},
		"ours, and a reference to it":       {a: on(dialect{}, "a", true), b: on(dialect{}, "a", false), want: true},
		"ours and the user's":               {a: on(envoyGateway, "a", true), b: on(envoyGateway, "b", false)},
		"ours and the user's, on Traefik":   {a: on(traefik, "a", true), b: on(traefik, "b", false), want: true},
		"two of the user's own, on Traefik": {a: on(traefik, "a", false), b: on(traefik, "b", false), want: true},
	} {
		if c.a.Reaches(c.b) != c.want || c.b.Reaches(c.a) != c.want {
			t.Errorf("%s: want %t", name, c.want)
		}
	}
}
