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
			dice := dice(t.Name())
			w := begin(t, targets[i%len(targets)])
			for range size(6, 12) {
				w.net.inject(nil)
				randomTrouble(dice)(w, func() {
					for range 1 + dice.IntN(5) {
						randomAction(w, dice)
						counts.add("random actions", 1)
						if dice.IntN(3) == 0 {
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
func randomTrouble(dice *rand.Rand) trouble {
	resources := slices.Sorted(maps.Keys(recorded))
	some := slices.DeleteFunc(slices.Clone(resources), func(string) bool { return dice.IntN(3) > 0 })
	watches := pick(dice, noTrouble, lagging(some...), lagging(some...), laggingAtStart(pick(dice, resources...)), gaps[pick(dice, gapNames...)])
	wire := &tripwire{at: pick(dice, everyWrite, onlyWrite(1+dice.IntN(4))), crash: true}
	lost := &tripwire{at: onlyWrite(1 + dice.IntN(4))}
	requests := pick(dice, noTrouble, noTrouble, during(wire.fault), during(lost.fault), hostile(dice, mishapNames...))
	return func(w *world, act func()) { requests(w, func() { watches(w, act) }) }
}

// randomAction draws from few names, so that objects meet often.
func randomAction(w *world, dice *rand.Rand) {
	site := pick(dice, w.siteID(w.apps, "photos"), w.siteID(w.apps, "videos"), w.siteID(w.home, "wiki"), w.siteID(w.home, "yours"))
	domain := pick(dice, "home", "home", "home", "lab", "lab")
	target := pick(dice, w.target, w.target, w.target, w.target.other())
	switch n := dice.IntN(20); {
	case n < 9:
		w.site(site.namespace, site.name, under(domain), at(pick(dice, "photos", "wiki", "@"), pick(dice, "/", "/", "/api", "/api/v2")),
			pick(dice, port(8080), port(9090), annotated, external))
	case n < 12:
		w.remove(site)
	case n < 17:
		w.domain(domain, on(target), hostname(pick(dice, domain, domain, "home", "house")+".example.com"),
			pick(dice, allowing(), allowing(), allowing(w.apps), allowing("elsewhere")))
	case n < 18:
		w.remove(w.domainID(domain))
	case n < 19:
		w.misroute(id{target.routes, site.namespace, site.name})
	default:
		w.remove(pick(dice, id{target.routes, site.namespace, site.name}, id{target.gateways, w.home, domain}))
	}
}
