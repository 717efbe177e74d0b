//go:build gateways

package gateways

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
	"homelab.internal/homelab-operator/internal/gateway/istio/mesh"
	"homelab.internal/homelab-operator/internal/manifest/manifesttest"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A placement is a Service of its own, a site that verifies it, and others' DestinationRules for it.
// Each rule that has a policy expects its own name of the back end, so the proxy's configuration tells which Istio chose.
type placement struct {
	gatewayNamespace string
	site             string
	manifests        []string
	// verdict is the operator's.
	verdict error
}

var meshNamespaces = []string{"apps", "edge", "istio-system", "far"}

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

func metadataAt(random *rand.Rand, namespace, name string) string {
	return fmt.Sprintf(`metadata: {namespace: %s, name: %s, creationTimestamp: "2026-01-01T00:00:0%dZ"}`, namespace, name, random.IntN(4))
}

func randomRule(random *rand.Rand, name, namespace, host string) string {
	audience := pick(random, "", "", `exportTo: ["*"],`, `exportTo: ["."],`, "exportTo: [edge],", "exportTo: [istio-system],", "exportTo: [far],",
		"exportTo: [edge, istio-system],", `exportTo: [".", nowhere],`,
		"workloadSelector: {matchLabels: {istio: edge}},", "workloadSelector: {matchLabels: {istio: other}},")
	tls := fmt.Sprintf("tls: {mode: SIMPLE, sni: %s.test, subjectAltNames: [%[1]s.test]}", name)
	policy := pick(random, "", "trafficPolicy: {"+tls+"}", "trafficPolicy: {portLevelSettings: [{port: {number: 80}, "+tls+"}]}")
	return fmt.Sprintf(`{apiVersion: networking.istio.io/v1, kind: DestinationRule, %s, spec: {host: %q, %s %s}}`,
		metadataAt(random, namespace, name), host, audience, policy)
}

func randomPlacement(t *testing.T, random *rand.Rand, n int) placement {
	p := placement{gatewayNamespace: pick(random, "edge", "istio-system"), site: fmt.Sprint("site-", n)}
	name := fmt.Sprint("a-b-", n)
	namespace := pick(random, "apps", "apps", "apps", "edge", "istio-system")
	host := name + "." + namespace + ".svc.cluster.local"
	siteNamespace := pick(random, namespace, namespace, pick(random, meshNamespaces...))
	for i := range random.IntN(6) {
		place := pick(random, siteNamespace, pick(random, meshNamespaces...))
		pattern := pick(random, host, host, host, "*"+strings.TrimPrefix(host, "a"), "*"+strings.TrimPrefix(host, "a-b"))
		p.manifests = append(p.manifests, randomRule(random, fmt.Sprintf("%c-%d", "aztmby"[i], n), place, pattern))
	}

	granted := gatewaytest.Route(t, gatewaytest.Domain(t, ""), fmt.Sprintf("host: %s, tls: Verify, serverName: %s.test", host, p.site))
	granted.Site.Namespace = siteNamespace
	granted.Site.Name = p.site
	backend, err := mesh.New(cluster.Group, "cluster.local").Resolve(gatewaytest.Cache(t, p.manifests...), granted.Site, granted.Rules[0].Backend, []string{p.gatewayNamespace})
	if err != nil {
		t.Fatal(err)
	}
	part := backend.From(labels.Set{"istio": "edge"}).Rule("")[0]
	body, err := json.Marshal(part.Child.Body)
	if err != nil {
		t.Fatal(err)
	}
	own := fmt.Sprintf(`{apiVersion: networking.istio.io/v1, kind: DestinationRule, %s, %s`, metadataAt(random, siteNamespace, p.site), body[1:])
	p.verdict = part.Judge(manifesttest.Object(t, own))
	p.manifests = append(p.manifests, own,
		fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {namespace: %s, name: %s}, spec: {clusterIP: 10.96.%d.%d, ports: [{name: http, port: 80}]}}`, namespace, name, n/250, n%250+1),
		fmt.Sprintf(`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {namespace: edge, name: %s}, spec: {
			gateways: [all], hosts: [%[1]s.test], http: [{route: [{destination: {host: %s}}]}]}}`, p.site, host))
	return p
}

// agrees reports whether the verdict fits the names that Istio has the proxy expect.
func (p placement) agrees(names []string) bool {
	chosen := strings.TrimSuffix(strings.Join(names, ""), ".test")
	switch {
	case p.verdict == nil || chosen == p.site:
		return p.verdict == nil && chosen == p.site
	case chosen != "" && strings.Contains(p.verdict.Error(), "Istio uses"):
		return strings.Contains(p.verdict.Error(), "/"+chosen+" ")
	}
	return chosen == "" || strings.Contains(p.verdict.Error(), "does not look")
}

func TestTheVerdictOnARuleIsIstios(t *testing.T) {
	t.Parallel()
	const count = 600
	random := rand.New(rand.NewPCG(1, 1))
	manifests := []string{`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {namespace: edge, name: all}, spec: {
		selector: {istio: edge}, servers: [{hosts: ["*"], port: {name: http, number: 80, protocol: HTTP}}]}}`}
	var placements []placement
	var requests []request
	for n := range count {
		p := randomPlacement(t, random, n)
		placements = append(placements, p)
		manifests = append(manifests, p.manifests...)
		requests = append(requests, request{Proxy: proxy{Namespace: p.gatewayNamespace, Ingress: "edge"}, URL: "http://" + p.site + ".test/"})
	}

	j := &judge{t: t}
	objects, err := cluster.Parse(strings.Join(manifests, "\n---\n"))
	j.must(err)
	a := j.run(istioProgram, question{Objects: objects, Requests: requests})
	if len(a.Problems) > 0 {
		t.Fatal(a.Problems)
	}
	effective := 0
	for i, p := range placements {
		o := a.Outcomes[i]
		if o.Cluster == "" || !p.agrees(o.Upstream.Names) {
			t.Errorf("for a gateway in %s we say %v, and Istio %+v, of\n%s", p.gatewayNamespace, p.verdict, o, strings.Join(p.manifests, "\n"))
		}
		if p.verdict == nil {
			effective++
		}
	}
	t.Logf("our rule has its effect in %d of %d placements", effective, count)
	if min(effective, count-effective) < count/5 {
		t.Error("the placements are too one-sided to tell")
	}
}
