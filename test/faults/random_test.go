package faults

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// The seed fixes the actions and the faults. How they race with the operator is up to the machine.
func TestRandomHistories(t *testing.T) {
	t.Parallel()
	for i := range size(2, 40) {
		parallel(t, fmt.Sprint("history-", i), func(t *testing.T) {
			rng := random(t.Name())
			w := begin(t, families[i%len(families)])
			for range size(6, 12) {
				w.net.inject(nil)
				randomTrouble(rng)(w, func() {
					for range 1 + rng.IntN(5) {
						randomAction(w, rng)
						counts.add("random actions", 1)
						if rng.IntN(3) == 0 {
							w.tick()
						}
					}
				})
				w.settle(nil)
			}
			w.finish()
			counts.add("random histories", 1)
		})
	}
}

// randomTrouble is a fault of the watches and one of the requests at once. Either may be none.
func randomTrouble(rng *rand.Rand) trouble {
	resources := slices.Sorted(maps.Keys(recorded))
	some := slices.DeleteFunc(slices.Clone(resources), func(string) bool { return rng.IntN(3) > 0 })
	watches := pick(rng, noTrouble, lagging(some...), lagging(some...), laggingAtStart(pick(rng, resources...)), gaps[pick(rng, gapNames...)])
	wire := &tripwire{at: pick(rng, everyWrite, onlyWrite(1+rng.IntN(4))), crash: true}
	lost := &tripwire{at: onlyWrite(1 + rng.IntN(4))}
	requests := pick(rng, noTrouble, noTrouble, during(wire.fault), during(lost.fault), hostile(rng, mishapNames...))
	return func(w *world, act func()) { requests(w, func() { watches(w, act) }) }
}

// randomAction draws from few names, so that objects meet often.
func randomAction(w *world, rng *rand.Rand) {
	site := pick(rng, w.siteID(w.apps, "photos"), w.siteID(w.apps, "videos"), w.siteID(w.home, "wiki"), w.siteID(w.home, "yours"))
	domain := pick(rng, "home", "home", "home", "lab", "lab")
	target := pick(rng, w.target, w.target, w.target, w.target.other())
	switch n := rng.IntN(20); {
	case n < 9:
		w.site(site.namespace, site.name, under(domain), at(pick(rng, "photos", "wiki", "@"), pick(rng, "/", "/", "/api", "/api/v2")),
			pick(rng, port(8080), port(9090), annotated, external))
	case n < 12:
		w.remove(site)
	case n < 17:
		w.domain(domain, w.on(target), hostname(pick(rng, domain, domain, "home", "house")+".example.com"),
			pick(rng, allowing(), allowing(), allowing(w.apps), allowing("elsewhere")))
	case n < 18:
		w.remove(w.domainID(domain))
	case n < 19:
		w.misroute(idOf(target.routes, site.namespace, site.name))
	default:
		w.remove(pick(rng, idOf(target.routes, site.namespace, site.name), idOf(target.gateways, w.home, domain)))
	}
}
