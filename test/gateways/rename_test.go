//go:build gateways

package gateways

import (
	"fmt"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// In Git a rename is a new Domain, an edit to each site, and later the old Domain's removal.
// On Istio's kinds both have one address, and Istio uses only one of their servers.
func TestSitesAreServedThroughoutADomainsRename(t *testing.T) {
	t.Parallel()
	const (
		open   = ``
		friend = `allowedNamespaces: [$FRIEND]`
		both   = `allowedNamespaces: [$FRIEND, $STRANGER]`
		closed = `allowedNamespaces: []`
	)
	for _, c := range []struct {
		name, home, main, wikiIn string
		// lingers holds the old Gateway back, as a slow garbage collector does.
		lingers bool
	}{
		{name: "both admit all", home: open, main: open, wikiIn: "$FRIEND"},
		{name: "both admit a friend", home: friend, main: friend, wikiIn: "$FRIEND"},
		{name: "the new one admits more", home: friend, main: both, wikiIn: "$FRIEND"},
		{name: "the new one admits fewer", home: both, main: friend, wikiIn: "$FRIEND"},
		{name: "only the old one admits all", home: open, main: friend, wikiIn: "$FRIEND"},
		{name: "only the new one admits all", home: closed, main: open, wikiIn: "$NS"},
		{name: "the old Gateway lingers", home: closed, main: open, wikiIn: "$NS", lingers: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			j := newJudge(t, Istio)
			j.Run(Case{
				Manifests: []string{
					domain("home", "$HOST", c.home),
					app("$NS", "start", `subdomain: "@"`),
					app(c.wikiIn, "wiki", `subdomain: wiki`),
				},
				Probes: renameProbes("home"),
			}, j.await)
			j.checkThroughout(renameProbes("home"), func() {
				j.Create(domain("main", "$HOST", c.main))
				j.moveToMain(j.NS, "start")
				j.moveToMain(j.Expand(c.wikiIn), "wiki")
			})
			j.checkThroughout(renameProbes("main"), func() {
				if c.lingers {
					j.Patch(cluster.IstioGateways, j.NS, "home", "metadata: {finalizers: [example.com/slow]}")
				}
				j.Delete(cluster.Domains, j.NS, "home")
				if c.lingers {
					j.rest()
					j.Patch(cluster.IstioGateways, j.NS, "home", "metadata: {finalizers: null}")
				}
				j.WaitGone(cluster.IstioGateways, j.NS, "home")
				j.await(Case{Probes: renameProbes("main")})
			})
		})
	}
}

// Two Gateways of one class are then two gateways, such as a public and an internal one.
func TestASiteLeavesAGatewayThatHasItsOwnAddress(t *testing.T) {
	t.Parallel()
	for _, gateway := range []Gateway{EnvoyGateway, IstioGatewayAPI} {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			j := newJudge(t, gateway)
			j.Run(Case{
				Manifests: []string{domain("home", "$HOST", ""), domain("main", "$HOST", ""), app("$NS", "wiki", `subdomain: wiki`)},
				Probes:    []Probe{{URL: "https://wiki.$HOST/", Via: "home", Want: "wiki:80"}},
			}, j.await)
			j.moveToMain(j.NS, "wiki")
			j.await(Case{Probes: []Probe{
				{URL: "https://wiki.$HOST/", Via: "main", Want: "wiki:80"},
				{URL: "https://wiki.$HOST/", Via: "home", Want: NotFound},
			}})
		})
	}
}

func renameProbes(via string) []Probe {
	return []Probe{
		{URL: "https://$HOST/", Via: via, Want: "start:80"},
		{URL: "https://wiki.$HOST/", Via: via, Want: "wiki:80"},
		{URL: "http://wiki.$HOST/", Via: via, Want: "-> https://wiki.$HOST/"},
	}
}

func (j *judge) moveToMain(namespace, site string) {
	j.t.Helper()
	j.Patch(cluster.DomainServices, namespace, site, j.Expand(`spec: {domain: $NS/main}`))
	j.awaitReady(cluster.DomainServices, namespace, site)
	j.awaitReady(cluster.Domains, j.NS, "main")
}

func (j *judge) awaitReady(r cluster.Resource, namespace, name string) {
	j.t.Helper()
	cluster.Eventually(j.t, func() error {
		j.rest()
		o := j.Get(r, namespace, name)
		if o.Condition("Ready").Status != "True" || o.Field("status.observedGeneration") != o.Field("metadata.generation") {
			return fmt.Errorf("not Ready:\n%v", o)
		}
		return nil
	})
}
