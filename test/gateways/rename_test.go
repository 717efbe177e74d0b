//go:build gateways

package gateways

import (
	"fmt"
	"testing"

	"homelab.internal/homelab-operator/test/cluster"
)

// In Git a rename is a new Domain, an edit to each site, and later the old Domain's removal.
// Where each Gateway has an address of its own, the old one must serve until that removal, and the new one from before it.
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
		gateways                 []Gateway
	}{
		{name: "both admit all", home: open, main: open, wikiIn: "$FRIEND", gateways: judged},
		{name: "both admit a friend", home: friend, main: friend, wikiIn: "$FRIEND", gateways: onlyIstio},
		{name: "the new one admits more", home: friend, main: both, wikiIn: "$FRIEND", gateways: onlyIstio},
		{name: "the new one admits fewer", home: both, main: friend, wikiIn: "$FRIEND", gateways: judged},
		{name: "only the old one admits all", home: open, main: friend, wikiIn: "$FRIEND", gateways: onlyIstio},
		{name: "only the new one admits all", home: closed, main: open, wikiIn: "$NS", gateways: onlyIstio},
	} {
		for _, gateway := range c.gateways {
			t.Run(string(gateway)+"/"+c.name, func(t *testing.T) {
				t.Parallel()
				j := newJudge(t, gateway)
				j.Run(Case{
					Manifests: []string{
						domain("home", "$HOST", c.home),
						app("$NS", "start", `subdomain: "@"`),
						app(c.wikiIn, "wiki", `subdomain: wiki`),
					},
					Probes: renameProbes("home"),
				}, j.await)
				hasOwnAddress := gateway != Istio
				if hasOwnAddress { // it gets no request yet, so it may be without its certificate for a while
					j.Create(domain("main", "$HOST", c.main))
					j.awaitReady(cluster.Domains, j.NS, "main")
				}
				j.checkThroughout(renameProbes("home"), func() {
					if !hasOwnAddress {
						j.Create(domain("main", "$HOST", c.main))
					}
					j.moveToMain(j.NS, "start")
					j.moveToMain(j.Expand(c.wikiIn), "wiki")
				})
				j.checkThroughout(renameProbes("main"), func() {
					j.Delete(cluster.Domains, j.NS, "home")
					j.WaitGone(cluster.IstioGateways, j.NS, "home")
					j.WaitGone(cluster.Gateways, j.NS, "home")
					j.await(Case{Probes: renameProbes("main")})
				})
			})
		}
	}
}

func TestASiteLeavesThePublicGatewayForTheInternalOne(t *testing.T) {
	t.Parallel()
	j := newJudge(t, EnvoyGateway)
	j.Run(Case{
		Manifests: []string{
			domain("home", "$HOST", `infrastructureAnnotations: {pool: public}`),
			domain("main", "$HOST", `infrastructureAnnotations: {pool: internal}`),
			app("$NS", "wiki", `subdomain: wiki`),
		},
		Probes: []Probe{{URL: "https://wiki.$HOST/", Via: "home", Want: "wiki:80"}},
	}, j.await)
	j.moveToMain(j.NS, "wiki")
	j.await(Case{Probes: []Probe{
		{URL: "https://wiki.$HOST/", Via: "main", Want: "wiki:80"},
		{URL: "https://wiki.$HOST/", Via: "home", Want: NotFound},
	}})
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
