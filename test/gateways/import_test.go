//go:build gateways

package gateways

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// imported returns what import prints for these arguments, and the last line must have the counts.
func (j *judge) imported(counts, input string, args ...string) string {
	j.t.Helper()
	cmd := exec.CommandContext(j.t.Context(), cluster.OperatorBinary(j.t), append([]string{"import", "--kubeconfig", j.Kubeconfig}, args...)...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil || !strings.Contains(string(out), counts) {
		j.t.Fatalf("want %q, got %v:\n%s", counts, err, out)
	}
	return string(out)
}

// handOver does what each `kubectl label` line says, and waits for the object below it.
func (j *judge) handOver(sites string, kinds map[string][2]cluster.Resource, probes []Probe) {
	j.t.Helper()
	for _, line := range regexp.MustCompile(`hand it the (\w+) with: kubectl label -n (\S+) \S+ (\S+) (\S+)=true`).FindAllStringSubmatch(sites, -1) {
		j.Patch(kinds[line[1]][0], line[2], line[3], `metadata: {labels: {`+line[4]+`: "true"}}`)
		j.rest()
		j.WaitReady(kinds[line[1]][1], line[2], line[3])
	}
	j.await(Case{Probes: probes})
}

var importedApps = []string{service("$NS", "wiki", "{name: http, port: 80}"), service("$NS", "api", "{name: http, port: 80}")}

var wikiProbes = []Probe{
	{URL: "https://wiki.$HOST/page", Want: "wiki:80", Path: "/page", Timeout: "5m0s", AppGets: Headers{"X-Stage": "prod"}, VisitorGets: Headers{"X-Powered-By": ""}},
	{URL: "https://docs.$HOST/apiary", Want: "wiki:80"},
	{URL: "https://wiki.$HOST/api/users", Want: "api:80", Path: "/users"},
	{URL: "https://other.$HOST/", Want: NotFound},
}

const wildcardBesideIstio = `{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {namespace: $INGRESS, name: wildcard}, spec: {
		secretName: prod-tls, dnsNames: [$HOST, "*.$HOST"], issuerRef: {kind: ClusterIssuer, name: ` + Issuer + `}}}`

func TestImportedVirtualServicesAreAdoptedWithNoGap(t *testing.T) {
	t.Parallel()
	j := newJudge(t, Istio)
	const same = `timeout: 300s, headers: {request: {set: {X-Stage: prod}}, response: {remove: [X-Powered-By]}}`
	j.Create(importedApps...)
	j.Run(Case{Probes: wikiProbes, Manifests: []string{wildcardBesideIstio,
		`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: public}, spec: {selector: {istio: $NS}, servers: [
			{hosts: ["*.$HOST"], port: {number: 443, name: https, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: prod-tls}}]}}`,
		`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: wiki}, spec: {gateways: [public], hosts: [wiki.$HOST, docs.$HOST], http: [
			{match: [{uri: {prefix: /api/}}], rewrite: {uri: /}, route: [{destination: {host: api}}], ` + same + `},
			{route: [{destination: {host: wiki, port: {number: 80}}}], ` + same + `}]}}`,
	}}, j.await)
	sites := j.imported("Domains: 1. Sites carried whole: 1.", "", "-n", j.NS, "--adopt")
	j.checkThroughout(wikiProbes, func() {
		j.Create(sites)
		j.rest()
		j.handOver(sites, map[string][2]cluster.Resource{
			"Gateway":        {cluster.IstioGateways, cluster.Domains},
			"VirtualService": {cluster.VirtualServices, cluster.DomainServices},
		}, wikiProbes)
	})
	if owners := j.Get(cluster.VirtualServices, j.NS, "wiki").GetOwnerReferences(); len(owners) != 1 {
		t.Errorf("the route is not adopted, but has the owners %v", owners)
	}
}

// The route and the Gateway are as the TypeScript operator writes them, but for the labels of this lab's gateway.
func TestAnImportedHTTPServiceAnswersAsItsRouteDid(t *testing.T) {
	t.Parallel()
	j := newJudge(t, Istio)
	probes := []Probe{{URL: "https://wiki.$HOST/page", Want: "wiki:80", Path: "/page"}, {URL: "https://other.$HOST/", Want: NotFound}}
	const destination = `destination: {host: wiki.$NS.svc.cluster.local, port: {number: 80}}`
	j.Create(importedApps...)
	j.Run(Case{Probes: probes, Manifests: []string{wildcardBesideIstio,
		`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: prod}, spec: {selector: {istio: $NS}, servers: [
			{hosts: ["*.$HOST"], port: {number: 443, name: https, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: prod-tls}}]}}`,
		`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: wiki}, spec: {gateways: [$NS/prod, mesh], hosts: [wiki.$HOST], http: [{route: [{` + destination + `}]}]}}`,
	}}, j.await)
	sites := j.imported("Domains: 1. Sites carried whole: 0. Sites with remarks: 1.", j.Expand(`
{apiVersion: homelab.mortenolsen.pro/v1, kind: Environment, metadata: {name: prod}, spec: {domain: $HOST}}
---
{apiVersion: homelab.mortenolsen.pro/v1, kind: HttpService, metadata: {name: wiki, namespace: $NS}, spec: {environment: prod, subdomain: wiki, `+destination+`}}`), "-f", "-")
	j.Delete(cluster.VirtualServices, j.NS, "wiki")
	j.Delete(cluster.IstioGateways, j.NS, "prod")
	sites = strings.NewReplacer("homelab-istio-gateway", j.NS, "namespace: homelab\n", "namespace: $NS\n", "domain: homelab/", "domain: $NS/").Replace(sites)
	j.Run(Case{Manifests: []string{sites}, Probes: probes}, j.await)
}

func httpRouteOf(name, hosts, rules string) string {
	return `{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: ` + name + `}, spec: {parentRefs: [{name: public}], hostnames: [` + hosts + `], rules: [` + rules + `]}}`
}

func TestImportedHTTPRoutesGoBesideTheOldOnesWithNoGap(t *testing.T) {
	t.Parallel()
	const same = `timeouts: {request: 5m}, filters: [{type: RequestHeaderModifier, requestHeaderModifier: {set: [{name: X-Stage, value: prod}]}},
		{type: ResponseHeaderModifier, responseHeaderModifier: {remove: [X-Powered-By]}}`
	wiki := httpRouteOf("wiki", "wiki.$HOST, docs.$HOST", `{backendRefs: [{name: wiki, port: 80}], `+same+`]},
		{matches: [{path: {value: /api}}], backendRefs: [{name: api, port: 80}], `+same+`, {type: URLRewrite, urlRewrite: {path: {type: ReplacePrefixMatch, replacePrefixMatch: /}}}]}`)
	guarded := []string{
		service("$NS", "auth", "{name: http, port: 80}"),
		httpRouteOf("admin", "admin.$HOST", `{backendRefs: [{name: api, port: 80}]}`),
		`{apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: admin}, spec: {targetRefs: [{group: gateway.networking.k8s.io, kind: HTTPRoute, name: admin}],
			authorization: {defaultAction: Deny, rules: [{action: Allow, principal: {clientCIDRs: [` + Insider + `/32]}}]},
			extAuth: {headersToExtAuth: [cookie], http: {backendRefs: [{name: auth, port: 80}], path: /verify, headersToBackend: [Remote-User]}}}}`,
	}
	guardedProbes := []Probe{{URL: "https://admin.$HOST/page", From: Insider, SignIn: "auth:80/verify/page", Want: "api:80"}}
	for _, gateway := range []Gateway{IstioGatewayAPI, EnvoyGateway} {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			j := newJudge(t, gateway)
			j.Create(importedApps...)
			j.Create(usersGateway(""), wiki)
			probes := wikiProbes
			old := []string{"wiki"}
			if gateway == EnvoyGateway {
				j.Create(guarded...)
				probes = append(append(guardedProbes, Probe{URL: "https://admin.$HOST/page", Want: KeptOut}), probes...)
				old = append(old, "admin")
			}
			j.await(Case{Probes: probes})
			sites := j.imported("Sites with remarks: 0. Sites only as comments: 0. Left as they are: 0.", "", "-n", j.NS)
			j.checkThroughout(probes, func() {
				j.Create(sites)
				j.await(Case{Probes: probes})
				for _, name := range old {
					j.Delete(cluster.HTTPRoutes, j.NS, name)
				}
				j.await(Case{Probes: probes})
			})
		})
	}
}
