package istio

import (
	"fmt"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
)

// The Domain's own Gateway, where it has one, is made at second 20.
const (
	older = 10
	newer = 30
)

func manifest(kind, key string, second int, metadata, spec string) string {
	namespace, name, _ := strings.Cut(key, "/")
	return fmt.Sprintf(`{kind: %s, metadata: {namespace: %s, name: %s, creationTimestamp: "2026-01-01T00:00:%02dZ", %s}, spec: {%s}}`,
		kind, namespace, name, second, metadata, spec)
}

func https(hosts ...string) string {
	return `{hosts: ["` + strings.Join(hosts, `", "`) + `"], port: {number: 443, protocol: HTTPS}}`
}

func byHand(second int, server string) string {
	return manifest("Gateway", "old/old", second, "", "selector: {side: lan}, servers: ["+server+"]")
}

func ofDomain(key string, second int, hostname string) string {
	record := fmt.Sprintf(`annotations: {example.org/serves: '{"domain":%q,"hostname":%q}'}`, key, hostname)
	return manifest("Gateway", key, second, record, "selector: {istio: ingress}, servers: ["+https(hostname, "*."+hostname)+"]")
}

func routeByHand(second int, gateways, host string) string {
	return manifest("VirtualService", "old/site", second, "", fmt.Sprintf("gateways: [%s], hosts: [%q]", gateways, host))
}

func TestRivals(t *testing.T) {
	const (
		plain = `{hosts: ["*"], port: {number: 80, protocol: HTTP}}`
		taken = "kept out: Gateway old/old is older, and has"
		site  = "kept out: Gateway old/old is older, and serves"
	)
	own := ofDomain("infra/home", 20, "example.com")
	wide := byHand(older, https("*"))
	served := routeByHand(older, "old", "old.example.com")
	for name, c := range map[string]struct {
		fields  string
		cluster []string
		want    string
	}{
		"the wildcard":                {cluster: []string{byHand(older, https("*.example.com"))}, want: taken},
		"the hostname, qualified":     {cluster: []string{byHand(older, https("./Example.com"))}, want: taken},
		"on every pod":                {cluster: []string{manifest("Gateway", "old/old", older, "", "servers: ["+https("example.com")+"]")}, want: taken},
		"on other pods":               {cluster: []string{manifest("Gateway", "old/old", older, "", "selector: {side: wan}, servers: ["+https("example.com")+"]")}},
		"on another port":             {fields: "ports: {https: 8443}", cluster: []string{byHand(older, https("example.com"))}},
		"on another address":          {cluster: []string{byHand(older, `{hosts: [example.com], bind: 192.0.2.1, port: {number: 443, protocol: HTTPS}}`)}},
		"the whole port":              {cluster: []string{byHand(older, `{hosts: [db.test], port: {number: 443, protocol: TCP}}`)}, want: taken + " port 443"},
		"a name below":                {cluster: []string{byHand(older, https("old.example.com")), served}},
		"a wider one without a site":  {cluster: []string{wide, routeByHand(older, "old", "example.net"), routeByHand(older, "mesh", "example.com")}},
		"with a site":                 {cluster: []string{wide, served}, want: site},
		"named in the old form":       {cluster: []string{wide, routeByHand(older, "old.old.svc.cluster.local", "*.example.com")}, want: site},
		"that it does not admit":      {cluster: []string{byHand(older, https("apps/*")), served}},
		"that is on ours too":         {cluster: []string{wide, routeByHand(older, "old, infra/home", "old.example.com")}},
		"where we do not admit it":    {fields: "allowedNamespaces: []", cluster: []string{wide, routeByHand(older, "old, infra/home", "old.example.com")}, want: site},
		"plain HTTP below":            {cluster: []string{byHand(older, plain), served}},
		"plain HTTP for the hostname": {cluster: []string{byHand(older, plain), routeByHand(older, "old", "example.com")}, want: site},

		"older than a Gateway that we have": {cluster: []string{own, byHand(older, https("example.com"))}, want: "Gateway old/old is older, and has"},
		"and so is its site":                {cluster: []string{own, wide, served}, want: "Gateway old/old is older, and serves"},
		"but its site is newer":             {cluster: []string{own, wide, routeByHand(newer, "old", "old.example.com")}},
		"newer":                             {cluster: []string{own, byHand(newer, https("*/*.example.com"))}},
		"newer, and wider":                  {cluster: []string{own, byHand(newer, https("*")), served}},
		"newer, which Istio keeps":          {cluster: []string{own, byHand(newer, https("./example.com"))}, want: "Gateway old/old also has"},
		"newer than a twin":                 {cluster: []string{ofDomain("infra/twin", 20, "example.com"), byHand(newer, https("*")), served}},
		"newer, but we come by an edit":     {cluster: []string{ofDomain("infra/home", 20, "example.net"), byHand(newer, https("example.com"))}, want: taken},
		"a Domain above":                    {cluster: []string{ofDomain("infra/top", older, "com")}},
		"of another namespace":              {cluster: []string{ofDomain("other/top", older, "com")}, want: "The certificate of Domain other/top"},
	} {
		d := gatewaytest.Domain(t, c.fields)
		rivals, err := underTest.resolveRivals(gatewaytest.Cache(t, c.cluster...), d, gateway.Gateway{IDs: []string{"istio=ingress,side=lan"}})
		if err != nil {
			t.Fatal(err)
		}
		got := rivals.Note
		if rivals.Conflict != nil {
			got = rivals.Conflict.Error()
		}
		if rivals.KeepOut {
			got = "kept out: " + got
		}
		if !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAGatewayThatNamesASiteGetsItsVisitors(t *testing.T) {
	for other, want := range map[string]bool{
		byHand(newer, https("a.b.example.com")):         true,
		byHand(older, https("*.b.example.com")):         true,
		byHand(newer, https("*.example.com", "*")):      false,
		byHand(older, https("b.example.com")):           false,
		ofDomain("infra/inner", newer, "b.example.com"): false,
	} {
		granted := gatewaytest.Route(t, gatewaytest.Domain(t, ""), "host: app")
		granted.Hosts = []string{"example.com", "a.b.example.com"}
		conflict, err := underTest.checkHosts(gatewaytest.Cache(t, ingress, other), granted)
		if err != nil || (conflict != nil) != want {
			t.Errorf("got %v, %v with %s", conflict, err, other)
		}
	}
}
