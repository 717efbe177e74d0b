package faults

import (
	"cmp"
	"sync"
	"testing"
)

// A scenario is a workload on a target.
type scenario struct {
	workload
	target target
	vendor vendor // only with guards

	once  sync.Once
	clean *outcome // of a run without faults
}

// An outcome is what the steps of one run came to.
type outcome struct {
	world     *world
	snapshots []snapshot // after each step
	writes    int        // that took effect
}

var scenarios = func() (all []*scenario) {
	for _, workload := range workloads {
		for _, target := range workload.targets {
			all = append(all, &scenario{workload: workload, target: target})
		}
	}
	return all
}()

func (s *scenario) String() string { return s.name + "-on-" + cmp.Or(s.vendor.name, s.target.name) }

func (s *scenario) cleanRun(t *testing.T) *outcome {
	t.Helper()
	s.once.Do(func() { s.clean = s.perform(t, noTrouble, make([]snapshot, len(s.steps))) })
	if s.clean == nil {
		t.Fatalf("the clean run of %s has failed", s)
	}
	return s.clean
}

// run takes each step through a trouble, and compares where it ends with the clean run.
func (s *scenario) run(t *testing.T, trouble trouble) *world {
	t.Helper()
	return s.perform(t, trouble, s.cleanRun(t).snapshots).world
}

func (s *scenario) perform(t *testing.T, trouble trouble, want []snapshot) *outcome {
	t.Helper()
	w := newWorld(t, s.target)
	defer w.operator.kill()
	s.setup(w)
	w.operator.start()
	w.settle(nil)
	setupWrites := w.net.count((*request).tookEffect)
	result := &outcome{world: w}
	for i, step := range s.steps {
		trouble(w, func() { step(w) })
		result.snapshots = append(result.snapshots, w.settle(want[i]))
	}
	result.writes = w.net.count((*request).tookEffect) - setupWrites
	w.finish()
	return result
}

// A pairing is a scenario with one of several variants of a trouble.
type pairing struct {
	*scenario
	variant string
}

func (p pairing) String() string { return p.scenario.String() + "-" + p.variant }

func pairings(variants func(*scenario) []string) []pairing { return pairingsOf(scenarios, variants) }

func pairingsOf(scenarios []*scenario, variants func(*scenario) []string) (all []pairing) {
	for _, s := range scenarios {
		for _, variant := range variants(s) {
			all = append(all, pairing{scenario: s, variant: variant})
		}
	}
	return all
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

// onFamilies runs f on both gateway families in a soak, and else on one.
func onFamilies(t *testing.T, f func(*testing.T, target)) {
	t.Parallel()
	for _, target := range sample(t, size(1, len(families)), families) {
		parallel(t, target.name, func(t *testing.T) { f(t, target) })
	}
}
