//go:build gateways

package gateways

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Other packages test against a stand-in for the Gateway API controller. It must say all that the real ones agree on,
// and nothing that one of them does not.
func TestTheStandInSaysWhatTheControllersDo(t *testing.T) {
	t.Parallel()
	site := Case{Manifests: []string{
		domain("home", "$HOST", ""),
		app("$NS", "photos", `subdomain: photos`),
		caConfigMap("$NS", "ca"),
		withPolicy("own", `caCertificateRefs: [{group: "", kind: ConfigMap, name: ca}]`),
		envoyBackendByHand[1],
	}}
	envoy := newJudge(t, EnvoyGateway)
	envoy.Run(site, envoy.await)
	istio := newJudge(t, IstioGatewayAPI)
	istio.Run(site, istio.await)

	for _, object := range []struct {
		resource cluster.Resource
		name     string
		judges   []*judge
	}{
		{resource: cluster.Gateways, name: "home", judges: []*judge{envoy, istio}},
		{resource: cluster.HTTPRoutes, name: "photos", judges: []*judge{envoy, istio}},
		{resource: cluster.BackendTLSPolicies, name: "own", judges: []*judge{envoy, istio}},
		{resource: cluster.EnvoyBackends, name: "nas", judges: []*judge{envoy}},
	} {
		var agreed []string
		for i, j := range object.judges {
			said := j.statements(j.Get(object.resource, j.NS, object.name))
			if i == 0 {
				agreed = said
			}
			agreed = slices.DeleteFunc(agreed, func(s string) bool { return !slices.Contains(said, s) })
		}
		got := envoy.standInsStatements(object.resource, object.name)
		if len(agreed) == 0 || !slices.Equal(got, agreed) {
			t.Errorf("%s: the stand-in says\n%q\nand the controllers\n%q", object.resource.Resource, got, agreed)
		}
	}
}

func TestTheStandInRefusesWhereTheControllersDo(t *testing.T) {
	t.Parallel()
	refusal := func(conditionType, reason string) cluster.Condition {
		return cluster.Condition{Type: conditionType, Status: "False", Reason: reason}
	}
	for _, gateway := range []Gateway{IstioGatewayAPI, EnvoyGateway} {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			j := newJudge(t, gateway)
			j.starting = true
			j.Create(
				gatewayByHand("open", `protocol: HTTP, hostname: "*.$HOST"`),
				gatewayByHand("no-secret", `protocol: HTTPS, tls: {certificateRefs: [{name: missing}]}`),
				gatewayByHand("no-protocol", `protocol: example.com/unknown`),
				service("$NS", "app", `{name: http, port: 80}`),
				routeOn("no-service", `name: open`, "a.$HOST", `name: missing`),
				routeOn("no-grant", `name: open`, "b.$HOST", `name: app, namespace: $FRIEND`),
				routeOn("no-listener", `name: open, sectionName: missing`, "c.$HOST", `name: app`),
				routeOn("other-host", `name: open`, "example.com", `name: app`),
				service("$STRANGER", "stranger", `{name: http, port: 80}`),
				gatewayByHand("home", `protocol: HTTP`),
				httpRouteByHand("$STRANGER", "stranger"),
			)
			j.rest()
			type sample struct {
				resource  cluster.Resource
				key       string
				condition cluster.Condition
			}
			samples := []sample{
				{resource: cluster.Gateways, key: "$NS/no-secret", condition: refusal("ResolvedRefs", "InvalidCertificateRef")},
				{resource: cluster.Gateways, key: "$NS/no-protocol", condition: refusal("Accepted", "UnsupportedProtocol")},
				{resource: cluster.HTTPRoutes, key: "$NS/no-service", condition: refusal("ResolvedRefs", "BackendNotFound")},
				{resource: cluster.HTTPRoutes, key: "$NS/no-grant", condition: refusal("ResolvedRefs", "RefNotPermitted")},
				{resource: cluster.HTTPRoutes, key: "$NS/no-listener", condition: refusal("Accepted", "NoMatchingParent")},
				{resource: cluster.HTTPRoutes, key: "$NS/other-host", condition: refusal("Accepted", "NoMatchingListenerHostname")},
				{resource: cluster.HTTPRoutes, key: "$STRANGER/stranger", condition: refusal("Accepted", "NotAllowedByListeners")},
			}
			if gateway == EnvoyGateway {
				samples = append(samples, sample{resource: cluster.Gateways, key: "$NS/open", condition: refusal("Programmed", "NoResources")})
			}
			for _, s := range samples {
				namespace, name, _ := strings.Cut(j.Expand(s.key), "/")
				said := j.statements(j.Get(s.resource, namespace, name))
				played := j.statements(j.Answer(s.resource, namespace, name, s.condition))
				played = slices.DeleteFunc(played, func(statement string) bool { return !strings.Contains(statement, "=False") })
				if len(played) == 0 || slices.ContainsFunc(played, func(statement string) bool { return !slices.Contains(said, statement) }) {
					t.Errorf("%s: the stand-in says\n%q\nand the controller\n%q", s.key, played, said)
				}
			}
		})
	}
}

func gatewayByHand(name, listener string) string {
	return fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: %s}, spec: {
		gatewayClassName: $CLASS, listeners: [{name: web, port: 8080, %s}]}}`, name, listener)
}

func routeOn(name, parent, host, backend string) string {
	return fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: %s}, spec: {
		parentRefs: [{%s}], hostnames: [%s], rules: [{backendRefs: [{%s, port: 80}]}]}}`, name, parent, host, backend)
}

// standInsStatements has the stand-in answer for an object whose status is wiped.
func (j *judge) standInsStatements(r cluster.Resource, name string) []string {
	j.t.Helper()
	j.Patch(r, j.NS, name, `[{op: replace, path: /status, value: {parents: [], ancestors: []}}]`, "status")
	return j.statements(j.Answer(r, j.NS, name))
}

// statements are what an object's status says, without the messages.
func (j *judge) statements(o *cluster.Object) []string {
	j.t.Helper()
	said := map[string]bool{}
	for where, conditions := range j.conditionsIn([]byte(o.Field("status"))) {
		for _, c := range conditions {
			said[fmt.Sprintf("%s %s=%s (%s), current: %t", where, c.Type, c.Status, c.Reason, c.ObservedGeneration == o.GetGeneration())] = true
		}
	}
	if o.Field("status.addresses") != "" {
		said["an address"] = true
	}
	return slices.Sorted(maps.Keys(said))
}

func TestADomainWaitsForEnvoysPods(t *testing.T) {
	t.Parallel()
	j := newJudge(t, EnvoyGateway)
	j.starting = true
	j.Run(Case{
		Manifests: []string{domain("home", "$HOST", "")},
		Reasons:   map[string]string{"home": "Pending"},
		Messages:  map[string]string{"home": "Envoy replicas unavailable"},
	}, j.await)
	j.starting = false
	j.await(Case{})
}
