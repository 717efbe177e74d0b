package faults

import (
	"sync"
	"testing"
)

// A workload is a user's story. Each step has one right outcome, however its actions race with the operator.
// Objects are made in the order of their namespaces and names, since creation times tie within a second.
type workload struct {
	name  string
	stage func(*world)
	steps []func(*world)
}

func steps(all ...func(*world)) []func(*world) { return all }

// twoSites is a Domain with a site in another namespace and one in its own.
func twoSites(w *world) {
	w.domain("home")
	w.site(w.apps, "photos")
	w.site(w.home, "wiki")
}

var workloads = []workload{
	{"create", func(*world) {}, steps(
		func(w *world) { w.site(w.apps, "photos") },
		func(w *world) { w.domain("home"); w.site(w.home, "wiki", at("@", "/")) },
	)},
	{"edit", twoSites, steps(
		func(w *world) { w.site(w.apps, "photos", port(9090), annotated) },
		func(w *world) {
			w.site(w.apps, "photos", at("photos", "/api"))
			w.site(w.home, "wiki", at("photos", "/api/v2"))
		},
	)},
	{"rename", twoSites, steps(
		func(w *world) { w.site(w.apps, "photos", at("pictures", "/")) },
		func(w *world) { w.domain("home", hostname("house.example.com")) },
	)},
	{"move", twoSites, steps(
		func(w *world) { w.domain("lab"); w.site(w.apps, "photos", under("lab")) },
		func(w *world) { w.site(w.home, "wiki", under("lab")); w.remove(w.domainID("home")) },
	)},
	{"switch", twoSites, steps(
		func(w *world) { w.domain("home", on(w.target.other())) },
	)},
	{"conflict", twoSites, steps(
		func(w *world) { w.site(w.home, "yours", at("wiki", "/")) },
		func(w *world) { w.site(w.apps, "photos", at("wiki", "/")) }, // older than the holder
		func(w *world) { w.remove(w.siteID(w.home, "wiki")) },
	)},
	{"swap", twoSites, steps(
		func(w *world) { w.site(w.apps, "photos", at("wiki", "/")); w.site(w.home, "wiki", at("photos", "/")) },
	)},
	{"rival-domain", twoSites, steps(
		func(w *world) { w.domain("twin", hostname("home.example.com")) },
		func(w *world) { w.remove(w.domainID("home")) },
	)},
	{"hand-over", twoSites, steps(
		func(w *world) {
			w.domain("twin", hostname("home.example.com"))
			w.site(w.home, "yours", under("twin"), at("wiki", "/"))
		},
		func(w *world) { w.domain("home", hostname("house.example.com")) },
	)},
	{"vacate", twoSites, steps(
		func(w *world) { w.domain("twin", hostname("home.example.com")) },
		func(w *world) { w.domain("home", on(w.target.other())) },
	)},
	{"revoke", twoSites, steps(
		func(w *world) { w.domain("home", allowing("elsewhere")) },
		func(w *world) { w.domain("home", allowing(w.apps)) },
	)},
	{"delete", twoSites, steps(
		func(w *world) { w.remove(w.siteID(w.apps, "photos")) },
		func(w *world) { w.remove(w.domainID("home")) },
	)},
	{"recreate", twoSites, steps(
		func(w *world) { w.remove(w.siteID(w.apps, "photos")); w.site(w.apps, "photos", port(9090)) },
		func(w *world) { w.remove(w.domainID("home")); w.domain("home") },
	)},
	{"repair", twoSites, steps(
		func(w *world) { w.misroute(w.routeID(w.apps, "photos")); w.remove(w.routeID(w.home, "wiki")) },
		func(w *world) { w.remove(id{w.target.gateways, w.home, "home"}) },
	)},
	{"external", twoSites, steps(
		func(w *world) { w.site(w.apps, "photos", external) },
		func(w *world) { w.site(w.apps, "photos") },
	)},
	{"name-taken", func(w *world) { w.domain("home"); w.foreignRoute(w.apps, "photos"); w.foreignRoute(w.home, "wiki") }, steps(
		func(w *world) { w.site(w.apps, "photos"); w.site(w.home, "wiki") },
		func(w *world) { w.remove(w.routeID(w.apps, "photos")); w.remove(w.siteID(w.home, "wiki")) },
	)},
}

// A play is a workload on a target.
type play struct {
	workload
	target target

	once  sync.Once
	clean []snapshot // after each step of a run without faults
}

var plays = func() (all []*play) {
	for _, target := range targets {
		for _, workload := range workloads {
			all = append(all, &play{workload: workload, target: target})
		}
	}
	return all
}()

func (p *play) String() string { return p.name + "-on-" + p.target.name }

// run takes each step through a trouble, and compares where it ends with the clean run.
func (p *play) run(t *testing.T, trouble trouble) *world {
	t.Helper()
	p.once.Do(func() { _, p.clean = p.perform(t, noTrouble, make([]snapshot, len(p.steps))) })
	if p.clean == nil {
		t.Fatalf("the clean run of %s has failed", p)
	}
	w, _ := p.perform(t, trouble, p.clean)
	return w
}

func (p *play) perform(t *testing.T, trouble trouble, want []snapshot) (w *world, got []snapshot) {
	t.Helper()
	w = newWorld(t, p.target)
	defer w.operator.kill()
	p.stage(w)
	w.operator.start()
	w.settle(nil)
	for i, step := range p.steps {
		trouble(w, func() { step(w) })
		got = append(got, w.settle(want[i]))
	}
	w.finish()
	return w, got
}

// begin is a world at rest with two sites.
func begin(t *testing.T, target target) *world {
	t.Helper()
	w := newWorld(t, target)
	twoSites(w)
	w.operator.start()
	w.settle(nil)
	return w
}

// onTargets runs f on both targets in a soak, and else on one.
func onTargets(t *testing.T, f func(*testing.T, target)) {
	t.Parallel()
	for _, target := range sample(t, 1, targets) {
		parallel(t, target.name, func(t *testing.T) { f(t, target) })
	}
}
