//go:build gateways

package gateways

import (
	"testing"

	"homelab.internal/homelab-operator/test/cluster"
)

// In Git a rename is a new Domain, an edit to each site, and later the old Domain's removal.
func TestIstioServesThroughoutADomainsRename(t *testing.T) {
	t.Parallel()
	const (
		open   = ``
		friend = `allowedNamespaces: [$FRIEND]`
		both   = `allowedNamespaces: [$FRIEND, $STRANGER]`
		closed = `allowedNamespaces: []`
	)
	for _, c := range []struct{ name, home, main, wikiIn string }{
		{name: "both admit all", home: open, main: open, wikiIn: "$FRIEND"},
		{name: "both admit a friend", home: friend, main: friend, wikiIn: "$FRIEND"},
		{name: "the new one admits more", home: friend, main: both, wikiIn: "$FRIEND"},
		{name: "the new one admits fewer", home: both, main: friend, wikiIn: "$FRIEND"},
		{name: "only the old one admits all", home: open, main: friend, wikiIn: "$FRIEND"},
		{name: "only the new one admits all", home: closed, main: open, wikiIn: "$NS"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			j := newJudge(t, Istio)
			j.Run(Case{Manifests: []string{
				domain("home", "$HOST", c.home),
				app("$NS", "start", `subdomain: "@"`),
				app(c.wikiIn, "wiki", `subdomain: wiki`),
			}}, j.await)
			probes := []Probe{
				{URL: "https://$HOST/", Want: "start:80"},
				{URL: "https://wiki.$HOST/", Want: "wiki:80"},
				{URL: "http://wiki.$HOST/", Want: "-> https://wiki.$HOST/"},
			}
			move := func(namespace, name string) {
				j.Patch(cluster.DomainServices, namespace, name, j.Expand(`spec: {domain: $NS/main}`))
				j.WaitReady(cluster.DomainServices, namespace, name)
			}
			j.checkThroughout(probes, func() {
				j.Create(domain("main", "$HOST", c.main))
				move(j.NS, "start")
				j.WaitFor(cluster.IstioGateways, j.NS, "main", nil)
				move(j.Expand(c.wikiIn), "wiki")
				j.Delete(cluster.Domains, j.NS, "home")
				j.WaitGone(cluster.IstioGateways, j.NS, "home")
				j.WaitReady(cluster.Domains, j.NS, "main")
				j.WaitField(cluster.VirtualServices, j.NS, "start", "spec.gateways", j.Expand(`["$NS/main"]`))
				j.WaitField(cluster.VirtualServices, j.Expand(c.wikiIn), "wiki", "spec.gateways", j.Expand(`["$NS/main"]`))
			})
		})
	}
}
