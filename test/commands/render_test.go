package commands

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var childKinds = []cluster.Resource{cluster.IstioGateways, cluster.VirtualServices, cluster.DestinationRules, cluster.ServiceEntries,
	cluster.Gateways, cluster.HTTPRoutes, cluster.Certificates, cluster.Services, cluster.EndpointSlices}

// essence drops what only a cluster can add.
func essence(t *testing.T, o *cluster.Object) (id, text string) {
	annotations := o.GetAnnotations()
	delete(annotations, cluster.Group+"/applied")
	rest := maps.Clone(o.Object)
	delete(rest, "status")
	rest["metadata"] = fmt.Sprint(o.GetLabels(), annotations)
	if o.GetKind() == "Service" {
		for _, defaulted := range []string{"clusterIP", "clusterIPs", "internalTrafficPolicy", "ipFamilies", "ipFamilyPolicy", "sessionAffinity", "type"} {
			unstructured.RemoveNestedField(rest, "spec", defaulted)
		}
	}
	data, err := json.Marshal(rest)
	if err != nil {
		t.Fatal(err)
	}
	return o.GetAPIVersion() + " " + o.GetKind() + " " + o.Key(), string(data)
}

func TestRenderPrintsWhatTheOperatorWrites(t *testing.T) {
	t.Parallel()
	const gateway = `---
{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: shared}, spec: {gatewayClassName: stand-in,
  listeners: [{name: web, port: 80, protocol: HTTP}, {name: secure, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: mine}]}}]}}
`
	for name, test := range map[string]struct {
		domain, tls, more string
		children          int
	}{
		"Istio":       {domain: "issuer: letsencrypt, gatewayAnnotations: {example.com/on: \"yes\"}", tls: "SkipVerify", more: "", children: 13},
		"Gateway API": {domain: "issuer: letsencrypt, gatewayClass: stand-in, ports: {https: 8443}, allowedNamespaces: [media]", tls: "Auto", more: "", children: 10},
		"gatewayRef":  {domain: "gatewayRef: shared", tls: "Disable", more: gateway, children: 7},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ns := shared.For(t).NewNamespace()
			c := shared.For(t).In(ns)
			input := test.more + "---\n{apiVersion: v1, kind: Service, metadata: {name: app}, spec: {ports: [{name: web, port: 3000}, {name: api, port: 4000}]}}\n" +
				object("Domain", "home", "{hostname: Bücher."+ns+".Example.com., allowExternal: true, "+test.domain+"}") +
				object("DomainService", "apex", `{domain: home, subdomain: "@", destination: {host: app, port: {name: web}}, routeAnnotations: {note: "a\nb: ü", time: "12:30"}}`) +
				object("DomainService", "root", `{domain: home, subdomain: app, destination: {host: app.`+ns+`.svc, port: {number: 3000}}}`) +
				object("DomainService", "outer", `{domain: home, subdomain: app, path: /api/, destination: {host: app, port: {name: api}}}`) +
				object("DomainService", "inner", `{domain: home, subdomain: app, path: /api/v2, destination: {host: app, port: {name: api}}}`) +
				object("DomainService", "nas", `{domain: home, subdomain: nas, destination: {host: 192.0.2.20, external: true, port: {number: 5001}, tls: `+test.tls+`}}`)

			printed, err := cluster.Parse(run(t, input, "render", "-n", ns, "-f", "-").want(t, 0).stdout)
			if err != nil || len(printed) != test.children {
				t.Fatalf("want %d objects, got %v: %v", test.children, printed, err)
			}
			want := map[string]string{}
			for _, o := range printed {
				id, text := essence(t, o)
				want[id] = text
			}
			c.Apply(input)
			cluster.Eventually(t, func() error {
				got := map[string]string{}
				for _, r := range childKinds {
					for _, o := range c.List(r, "", cluster.Group+"/controlled=true") {
						if id, text := essence(t, o); strings.Contains(id+text, ns) {
							got[id] = text
						}
					}
				}
				for _, id := range slices.Concat(slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(got))) {
					if got[id] != want[id] {
						return fmt.Errorf("%s:\nrender   %s\noperator %s", id, want[id], got[id])
					}
				}
				return nil
			})
		})
	}
}

func TestRenderExitCodes(t *testing.T) {
	t.Parallel()
	run(t, "", "render", "-f", cluster.Root(t)+"/examples").want(t, 0, "kind: VirtualService", "kind: HTTPRoute")
	run(t, "", "render").want(t, 2, "-f FILE")
	run(t, "", "render", "-f", "absent.yaml").want(t, 1, "absent.yaml")
	refused := run(t, object("Domain", "home", `{hostname: "https://example.com", issuer: a}`), "render", "-f", "-").want(t, 1, "standard input:5", "spec.hostname")
	if refused.stdout != "" {
		t.Errorf("a failure printed %s", refused.stdout)
	}
}
