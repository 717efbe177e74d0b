//go:build gateways

package gateways

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// These tests hold what status says of routes that others made to where each gateway's own code sends a request.

// newGatewayByHand makes the Gateway home, with running Pods, for *.$HOST and, by a listener of its own, for special.$HOST.
func newGatewayByHand(t *testing.T, gateway Gateway) *judge {
	j := newJudge(t, gateway)
	namespace := j.NS
	labels := "gateway.networking.k8s.io/gateway-name: home"
	manifest := `{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: home}, spec: {gatewayClassName: $CLASS, listeners: [
		{name: all, protocol: HTTPS, port: 443, hostname: "*.$HOST", tls: {certificateRefs: [{name: home}]}},
		{name: special, protocol: HTTPS, port: 443, hostname: special.$HOST, tls: {certificateRefs: [{name: home}]}}]}}`
	switch gateway {
	case EnvoyGateway:
		labels = "gateway.envoyproxy.io/owning-gateway-name: home, gateway.envoyproxy.io/owning-gateway-namespace: $NS"
	case Istio:
		namespace = j.GatewayNS
		labels = "istio: $NS"
		manifest = `{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: home}, spec: {selector: {istio: $NS}, servers: [
			{hosts: ["./*.$HOST"], port: {name: https, number: 443, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: home}}]}}`
	}
	j.Create(manifest, service("$NS", "a", "{name: http, port: 80}"), service("$NS", "b", "{name: http, port: 80}"),
		fmt.Sprintf(`{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {namespace: %s, name: home}, spec: {
			secretName: home, dnsNames: ["*.$HOST"], issuerRef: {kind: ClusterIssuer, name: %s}}}`, namespace, Issuer),
		fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: %s, name: ingress}, spec: {selector: {matchLabels: {%s}},
			template: {metadata: {labels: {%[2]s}}, spec: {containers: [{name: proxy, image: proxy}]}}}}`, namespace, labels))
	j.Patch(cluster.Deployments, namespace, "ingress", `status: {replicas: 1, readyReplicas: 1}`, "status")
	j.WaitReady(cluster.Certificates, namespace, "home")
	return j
}

// visit has the controller answer, and returns where each URL leads and the report of each route.
func (j *judge) visit(urls []string) (answers []string, reports map[string]diagnosis.Report) {
	j.t.Helper()
	objects := j.objects()
	var requests []request
	for _, url := range urls {
		requests = append(requests, j.request(objects, Probe{URL: j.Expand(url)}))
	}
	a := j.ask(objects, requests)
	j.writeStatuses(objects, a.Statuses)
	for i, url := range urls {
		answers = append(answers, j.result(Probe{URL: j.Expand(url)}, a.Outcomes[i]).Answer)
	}

	out, _ := exec.CommandContext(j.t.Context(), cluster.OperatorBinary(j.t), "status", "--kubeconfig", j.Kubeconfig, "-A", "--all-routes", "-o", "json").Output()
	var list struct{ Items []diagnosis.Report }
	j.must(json.Unmarshal(out, &list)) // it exits with 1 for what is broken
	reports = map[string]diagnosis.Report{}
	for _, report := range list.Items {
		if slices.Contains(j.Namespaces, report.Namespace) {
			reports[report.Name] = report
		}
	}
	return answers, reports
}

func firstBroken(report diagnosis.Report) diagnosis.Link {
	for _, l := range report.Links {
		if l.State == diagnosis.Broken {
			return l
		}
	}
	return diagnosis.Link{}
}

func handMade(kind, namespace, name, spec string) string {
	version := map[string]string{"HTTPRoute": "gateway.networking.k8s.io/v1", "VirtualService": "networking.istio.io/v1"}[kind]
	return fmt.Sprintf(`{apiVersion: %s, kind: %s, metadata: {namespace: %s, name: %s}, spec: {%s}}`, version, kind, namespace, name, spec)
}

func TestStatusAgreesOnOthersRoutes(t *testing.T) {
	t.Parallel()
	const (
		toA      = "http: [{route: [{destination: {host: a}}]}]"
		rulesToA = "rules: [{backendRefs: [{name: a, port: 80}]}]"
	)
	// Each route has the host of its name, unless its spec has others. One without a link is healthy.
	type row struct{ name, namespace, spec, link, words string }
	virtualServices := []row{
		{name: "plain", spec: "gateways: [home], " + toA},
		{name: "also-in-mesh", spec: "gateways: [mesh, ./home], " + toA},
		{name: "old-reference", spec: "gateways: [home.$NS.svc.cluster.local], " + toA},
		{name: "exported", spec: "gateways: [home], exportTo: [$INGRESS], " + toA},
		{name: "whole-name", spec: "gateways: [home], http: [{route: [{destination: {host: a.$NS.svc.cluster.local, port: {number: 80}}}]}]"},
		{name: "spare", spec: "gateways: [home], http: [{route: [{destination: {host: a}, weight: 100}, {destination: {host: gone}, weight: 0}]}]"},
		{name: "no-gateway", spec: "gateways: [hmoe], " + toA, link: "Gateway", words: "hmoe does not exist"},
		{name: "not-admitted", namespace: "$FRIEND", spec: "gateways: [$NS/home], http: [{route: [{destination: {host: a.$NS.svc.cluster.local}}]}]",
			link: "Route", words: "does not take not-admitted.$HOST from the namespace $FRIEND"},
		{name: "other-host", spec: "hosts: [other-host.example], gateways: [home], " + toA, link: "Route", words: "No HTTP or HTTPS server"},
		{name: "private", spec: `gateways: [home], exportTo: ["."], ` + toA, link: "Route", words: "Set spec.exportTo[0] to $INGRESS"},
		{name: "no-service", spec: "gateways: [home], http: [{route: [{destination: {host: gone}}]}]", link: "Service", words: "correct spec.http[0].route[0].destination.host"},
		{name: "half-name", spec: "gateways: [home], http: [{route: [{destination: {host: a.$NS}}]}]", link: "Service", words: "to a.$NS.svc.cluster.local"},
		{name: "svc-name", spec: "gateways: [home], http: [{route: [{destination: {host: a.$NS.svc}}]}]", link: "Service", words: "to a.$NS.svc.cluster.local"},
		{name: "wrong-port", spec: "gateways: [home], http: [{route: [{destination: {host: a, port: {number: 81}}}]}]", link: "Port", words: "port.number to 80"},
		{name: "which-port", spec: "gateways: [home], http: [{route: [{destination: {host: two}}]}]", link: "Port", words: "to one of 80 (http), 81 (http-admin)"},
	}
	httpRoutes := []row{
		{name: "plain", spec: "parentRefs: [{name: home}], " + rulesToA},
		{name: "section", spec: "parentRefs: [{name: home, sectionName: all}], " + rulesToA},
		{name: "stale-parent", spec: "parentRefs: [{name: gone}, {name: home}], " + rulesToA},
		{name: "no-gateway", spec: "parentRefs: [{name: hmoe}], " + rulesToA, link: "Gateway", words: "Set spec.parentRefs[0].name to home"},
		{name: "no-section", spec: "parentRefs: [{name: home, sectionName: https}], " + rulesToA, link: "Route", words: "sectionName to all"},
		{name: "special", spec: "parentRefs: [{name: home, sectionName: all}], " + rulesToA, link: "Route", words: "go to the listener special"},
		{name: "other-host", spec: "hostnames: [other-host.example], parentRefs: [{name: home}], " + rulesToA, link: "Route", words: "No listener"},
		{name: "not-admitted", namespace: "$FRIEND", spec: "parentRefs: [{namespace: $NS, name: home}], " + rulesToA, link: "Route", words: "does not let in routes from the namespace $FRIEND"},
		{name: "no-grant", spec: "parentRefs: [{name: home}], rules: [{backendRefs: [{namespace: $FRIEND, name: a, port: 80}]}]", link: "Route", words: "ReferenceGrant"},
		{name: "no-service", spec: "parentRefs: [{name: home}], rules: [{backendRefs: [{name: gone, port: 80}]}]", link: "Service", words: "correct spec.rules[0].backendRefs[0].name"},
		{name: "wrong-port", spec: "parentRefs: [{name: home}], rules: [{backendRefs: [{name: a, port: 81}]}]", link: "Port", words: "Set spec.rules[0].backendRefs[0].port to 80"},
	}

	for _, gateway := range judged {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			j := newGatewayByHand(t, gateway)
			j.Create(service("$FRIEND", "a", "{name: http, port: 80}"), service("$NS", "two", "{name: http, port: 80}, {name: http-admin, port: 81}"))
			kind := "HTTPRoute"
			hostsField := "hostnames"
			rows := httpRoutes
			if gateway == Istio {
				kind = "VirtualService"
				hostsField = "hosts"
				rows = virtualServices
			}
			var urls []string
			for _, r := range rows {
				host := r.name + ".example"
				if !strings.HasPrefix(r.spec, hostsField) {
					host = r.name + ".$HOST"
					r.spec = hostsField + ": [" + host + "], " + r.spec
				}
				j.Create(handMade(kind, cmp.Or(r.namespace, "$NS"), r.name, r.spec))
				urls = append(urls, "https://"+host+"/")
			}

			answers, reports := j.visit(urls)
			for i, r := range rows {
				cause := firstBroken(reports[r.name])
				if loads := answers[i] == "a:80"; loads != (r.link == "") {
					t.Errorf("%s: the gateway answers %s", r.name, answers[i])
				}
				if cause.Name != r.link || !strings.Contains(cause.Message+" "+cause.Fix, j.Expand(r.words)) || r.link == "" && reports[r.name].State != diagnosis.OK {
					t.Errorf("%s: want %q at %q, got %+v", r.name, r.words, r.link, reports[r.name])
				}
			}
		})
	}
}

// A contender is one of two routes for a host.
type contender struct{ host, pathType, path string }

func (c contender) manifest(gateway Gateway, name, backend string) string {
	if gateway == Istio {
		field := map[string]string{"PathPrefix": "prefix", "Exact": "exact", "RegularExpression": "regex"}[c.pathType]
		return handMade("VirtualService", "$NS", name, fmt.Sprintf(
			`hosts: [%q], gateways: [home], http: [{match: [{uri: {%s: %q}}], route: [{destination: {host: %s}}]}]`, c.host, field, c.path, backend))
	}
	return handMade("HTTPRoute", "$NS", name, fmt.Sprintf(
		`hostnames: [%q], parentRefs: [{name: home}], rules: [{matches: [{path: {type: %s, value: %q}}], backendRefs: [{name: %s, port: 80}]}]`, c.host, c.pathType, c.path, backend))
}

// url is a request that is plainly meant for it.
func (c contender) url() string {
	if c.pathType == "Exact" {
		return "https://" + c.host + c.path
	}
	return "https://" + c.host + strings.TrimSuffix(strings.TrimSuffix(c.path, ".*"), "/") + "/page"
}

func TestStatusKnowsWhichRivalWins(t *testing.T) {
	t.Parallel()
	const pairs = 60
	seed := cluster.Seed(t, false)
	for _, gateway := range judged {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			j := newGatewayByHand(t, gateway)
			random := rand.New(rand.NewPCG(seed, 0))
			var urls, names []string
			for _, backend := range []string{"a", "b"} {
				for i := range pairs {
					c := contender{host: fmt.Sprintf("h%d.$HOST", i), pathType: "PathPrefix", path: []string{"/", "/", "/api", "/api/v2"}[random.IntN(4)]}
					switch random.IntN(6) {
					case 0:
						c.pathType = "Exact"
					case 1:
						c.pathType = "RegularExpression"
						c.path += ".*"
					}
					// The order of the names is not that of the ages.
					name := fmt.Sprintf("%c%d-%s", 'a'+random.IntN(26), i, backend)
					j.Create(c.manifest(gateway, name, backend))
					urls = append(urls, c.url())
					names = append(names, name)
				}
				time.Sleep(time.Second) // Kubernetes tells an object's age in seconds.
			}

			answers, reports := j.visit(urls)
			lost := 0
			for i, name := range names {
				cause := firstBroken(reports[name])
				isServed := answers[i] == name[len(name)-1:]+":80"
				if !isServed {
					lost++
				}
				switch {
				case cause.Name == "Route" && strings.Contains(cause.Message, "may go there") && gateway == Istio:
				case isServed && reports[name].State == diagnosis.OK:
				case !isServed && cause.Name == "Route" && strings.Contains(cause.Message, names[(i+pairs)%len(names)]):
				default:
					t.Errorf("SEED=%d: %s gets %s, beside %s; status says %+v", seed, urls[i], answers[i], urls[(i+pairs)%len(names)], reports[name])
				}
			}
			if lost == 0 {
				t.Errorf("SEED=%d: no route has lost", seed)
			}
		})
	}
}
