package claim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// Domains and sites come, change and go, and are reconciled in any order. Domains that nest make sites of different Domains meet.
func TestOneHolderWhateverTheOrderOfEvents(t *testing.T) {
	domainNames := []string{"a/home", "a/lab", "b/home"}
	siteNames := []string{"a/one", "a/two", "b/one", "b/two"}
	contests := 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		w := newWorld(t)
		on := pick(random, onIstio, onTraefik)
		for step := range 60 {
			before := w.served()
			var reconciled resources.Key
			switch n := random.IntN(20); {
			case n < 3:
				w.domain(pick(random, domainNames...), pick(random, "example.com", "example.com", "www.example.com"), on)
			case n < 8:
				w.site(pick(random, siteNames...), pick(random, domainNames...), pick(random, "www", "@"), "/")
			case n < 9:
				delete(w.objects[sites], key(pick(random, siteNames...)))
			case n < 13:
				w.reconcile(domainKind, key(pick(random, domainNames...)))
			default:
				reconciled = key(pick(random, siteNames...))
				w.reconcile(siteKind, reconciled)
			}
			for url, holders := range w.served() {
				if len(holders) > 1 {
					t.Fatalf("seed %d, step %d: %v serve %s, which was %v's", seed, step, holders, url, before[url])
				}
			}
		}

		for _, name := range siteNames {
			w.reconcile(siteKind, key(name))
		}
		w.settle()
		rest := w.served()
		w.settle()
		if fmt.Sprint(w.served()) != fmt.Sprint(rest) {
			t.Fatalf("seed %d: the holders went on changing, from %v to %v", seed, rest, w.served())
		}
		// Nobody waits for a host that nobody serves.
		for _, k := range w.keys(sites) {
			ready := w.ready["DomainService "+k.String()]
			if ready.Reason != crds.HostConflict || ready.Field != "spec.subdomain" {
				continue
			}
			contests++
			spec, _ := env.Site(w.objects[sites][k])
			d, _ := env.Domain(w.objects[domains][key(spec.Domain)])
			host := spec.Host(d.Spec.Hostname)
			hasDomain := slices.ContainsFunc(w.keys(domains), func(other resources.Key) bool {
				inner, _ := env.Domain(w.objects[domains][other])
				return inner.Spec.Hostname == host && other.Namespace != d.Namespace
			})
			if len(rest["https://"+host]) == 0 && !hasDomain {
				t.Fatalf("seed %d: %s waits for %s, which nobody serves: %s", seed, k, host, ready.Message)
			}
		}
	}
	if contests < 15 {
		t.Errorf("only %d sites ended up waiting, which tests too little", contests)
	}
}
