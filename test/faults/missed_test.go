package faults

import (
	"maps"
	"slices"
	"testing"
)

var gaps = map[string]trouble{
	"closed": gap(endClosed),
	"torn":   gap(endTorn),
	"gone":   gap(endGone),
	"gone-paged": func(w *world, act func()) {
		w.net.inject(withoutStreamedLists)
		gap(endGone)(w, act)
	},
}

var gapNames = slices.Sorted(maps.Keys(gaps))

func TestMissedStates(t *testing.T) {
	t.Parallel()
	for _, p := range sample(t, size(4, 100), pairings(func(*scenario) []string { return gapNames })) {
		parallel(t, p.String(), func(t *testing.T) {
			p.run(t, gaps[p.variant])
			counts.add("runs with missed states", 1)
		})
	}
}

// Only the new list shows that the holder of a host, a Domain and a route are gone.
func TestDeletionsInTheGap(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		w := begin(t, target)
		w.domain("lab")
		w.site(w.home, "yours", at("wiki", "/"))
		w.settle(nil)
		gap(endGone)(w, func() {
			w.remove(w.siteID(w.home, "wiki"))
			w.remove(w.domainID("lab"))
			w.remove(w.routeID(w.apps, "photos"))
		})
		w.settle(nil)
		w.finish()
	})
}
