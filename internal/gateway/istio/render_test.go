package istio

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
	"homelab.internal/homelab-operator/internal/gateway/istio/mesh"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

var underTest = New("example.org", mesh.New("example.org", "k8s.lan")).(*family)

const ingress = `{kind: Deployment, metadata: {namespace: edge, name: ingress, labels: {istio: ingress}}, spec: {template: {metadata: {labels: {istio: ingress, side: lan}}}}}`

func TestRenderGateway(t *testing.T) {
	record := route.GatewayRecord{Hostname: "example.com", Secret: "tls", Placement: route.Placement{PodLabels: "istio=edge"}}
	for fields, pieces := range map[string][]string{
		"":                      {`'selector':{'istio':'edge'}`, `'hosts':['example.com','*.example.com'],'port':{'name':'https','number':443`, `'credentialName':'tls'`},
		"ports: {http: 8080}":   {`'number':8080,'protocol':'HTTP'},'tls':{'httpsRedirect':true}`},
		"allowedNamespaces: []": {`'hosts':['infra/example.com','infra/*.example.com'],'port':{'name':'https'`, `'hosts':['example.com','*.example.com'],'port':{'name':'http'`},
	} {
		gatewaytest.Expect(t, underTest.RenderGateway(gatewaytest.Domain(t, fields), gateway.Gateway{}, record, nil), "Gateway", pieces...)
	}

	shared := record
	shared.SharedWithNarrower = true
	gatewaytest.Expect(t, underTest.RenderGateway(gatewaytest.Domain(t, ""), gateway.Gateway{}, shared, nil), "Gateway",
		`'hosts':['example.com','*.example.com','infra/example.com','infra/*.example.com'],'port':{'name':'https'`)

	crowded := gatewaytest.Domain(t, "")
	for i := range 1024 {
		crowded.Spec.AllowedNamespaces = append(crowded.Spec.AllowedNamespaces, fmt.Sprint("namespace-", i))
	}
	gatewaytest.Expect(t, underTest.RenderGateway(crowded, gateway.Gateway{}, record, nil), "Gateway")
	record.Hostname = strings.Repeat("long.", 40) + "example.com"
	gatewaytest.Expect(t, underTest.RenderGateway(crowded, gateway.Gateway{}, record, nil), "refused", "name fewer")
}

func TestRenderRoute(t *testing.T) {
	const plain = "VirtualService DestinationRule"
	for name, c := range map[string]struct {
		destination string
		edit        func(*route.Route)
		kinds       string
		pieces      []string
	}{
		"a Service":        {destination: "host: app", kinds: plain, pieces: []string{`'gateways':['infra/home']`, `{'spec':{'host':'app.apps.svc.cluster.local'}}`}},
		"a host of a mesh": {destination: "host: app.mesh.global", kinds: plain, pieces: []string{`'destination':{'host':'app.mesh.global','port':{'number':80}}`}},
		"an address":       {destination: "host: 192.0.2.1, external: true", kinds: "ServiceEntry " + plain, pieces: []string{`'resolution':'STATIC'`, ".external.example.org"}},
		"a verified name":  {destination: "host: nas.lan, external: true, tls: Verify", kinds: "ServiceEntry " + plain, pieces: []string{`'resolution':'DNS'`, `'subjectAltNames':['nas.lan']`, `'exportTo':['edge']`}},
		"a path":           {destination: "host: app", edit: func(r *route.Route) { r.Rules[0].Path = "/api" }, kinds: plain, pieces: []string{`[{'uri':{'exact':'/api'}},{'uri':{'prefix':'/api/'}}]`}},
		"two names on two gateways": {
			destination: "host: app",
			edit: func(r *route.Route) {
				r.Hosts = append(r.Hosts, "example.com")
				r.Gateways = append(r.Gateways, route.Attachment{Domain: route.Ref{Namespace: "infra", Name: "old"}})
			},
			kinds:  plain,
			pieces: []string{`'gateways':['infra/home','infra/old'],'hosts':['photos.example.com','example.com']`},
		},
		"too much below it": {
			destination: "host: app",
			edit: func(r *route.Route) {
				r.Rules[0].Path = "/api"
				r.Nested = map[string][]string{r.Hosts[0]: {"/api/" + strings.Repeat("a", 130), "/api/" + strings.Repeat("b", 130)}}
			},
			kinds:  "refused",
			pieces: []string{"2 other paths"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			granted := gatewaytest.Route(t, gatewaytest.Domain(t, ""), c.destination)
			if c.edit != nil {
				c.edit(&granted)
			}
			resolved, err := underTest.ResolveRoute(gatewaytest.Cache(t, ingress), granted)
			if err != nil {
				t.Fatal(err)
			}
			gatewaytest.Expect(t, resolved.Render(), c.kinds, c.pieces...)
		})
	}
}

func TestChoose(t *testing.T) {
	in := func(namespace, label string) candidate {
		pods := labels.Set{"istio": label}
		return candidate{Key: resources.Key{Namespace: namespace, Name: label}, pods: pods, selector: pods}
	}
	ours := in("edge", "ingress")
	decoy := in("tenant", "ingress")
	placed := route.Placement{PodLabels: "istio=ingress", SecretNamespace: "edge"}
	for name, c := range map[string]struct {
		choice     route.Choice
		before     route.Placement
		candidates []candidate
		want       string
	}{
		"the only one":                  {candidates: []candidate{ours}, want: "edge/ingress"},
		"two revisions are one":         {candidates: []candidate{ours, ours}, want: "edge/ingress"},
		"two, for a new Domain":         {candidates: []candidate{ours, decoy}, want: crds.AmbiguousGatewayController},
		"two, with gatewayNamespace":    {choice: route.Choice{Namespace: "edge"}, candidates: []candidate{decoy, ours}, want: "edge/ingress"},
		"two, for a Domain that serves": {before: placed, candidates: []candidate{decoy, ours}, want: "edge/ingress"},
		"a second one beside it":        {before: placed, candidates: []candidate{in("edge", "gateway"), ours}, want: "edge/ingress"},
		"relabelled in its namespace":   {before: placed, candidates: []candidate{in("edge", "gateway")}, want: "edge/gateway"},
		"away, with a decoy":            {before: placed, candidates: []candidate{decoy}, want: crds.MissingGatewayController},
	} {
		g, problem := choose(c.choice, c.before, c.candidates)
		got := g.Name
		if problem != nil {
			got = conditions.ProblemOf(problem).Reason
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
