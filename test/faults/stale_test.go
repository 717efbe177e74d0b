package faults

import (
	"net/http"
	"slices"
	"testing"
)

// watched lists the resources that the operator's decisions in a scenario rest on.
func watched(s *scenario) []string {
	all := append([]string{domains, domainServices}, s.target.watches...)
	if s.target != gatewayRef {
		all = append(all, certificates)
	}
	if s.reads != nil {
		all = append(all, s.reads(s.target)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func TestStaleReads(t *testing.T) {
	t.Parallel()
	for _, p := range sample(t, size(4, 150), pairings(watched)) {
		parallel(t, p.String(), func(t *testing.T) {
			p.run(t, lagging(p.variant))
			counts.add("runs with a lagging resource", 1)
		})
	}
}

func TestStaleReadsAtStart(t *testing.T) {
	t.Parallel()
	for _, p := range sample(t, size(4, 150), pairings(watched)) {
		parallel(t, p.String(), func(t *testing.T) {
			p.run(t, laggingAtStart(p.variant))
			counts.add("runs with a resource lagging at start-up", 1)
		})
	}
}

// An empty cache must not be taken for an empty cluster: an older claimant would take a host that is served.
func TestUnsyncedRoutesStillHoldTheirHost(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		w := begin(t, target)
		laggingAtStart(target.routes)(w, func() { w.site(w.apps, "photos", at("wiki", "/")) })
		w.settle(nil)
		w.finish()
	})
}

// The operator cannot tell that its route exists, when an older object claims the same host.
func TestLostReplyWithLaggingRoutes(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		w := begin(t, target)
		w.net.inject(func(r *request, send send) (*http.Response, error) {
			if r.resource != target.routes || r.name != "yours" {
				return send()
			}
			return mishaps["504-after-writing"](r, send)
		})
		lagging(target.routes)(w, func() {
			w.site(w.home, "yours")
			w.await(w.routeID(w.home, "yours"))
			w.site(w.apps, "photos", at("yours", "/"))
		})
		w.net.inject(nil)
		w.settle(nil)
		w.finish()
	})
}

// No cache can be fresh enough: the user takes a child's name between the operator's last look and its write.
func TestChildReplacedDuringWrite(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		for verb, act := range map[string]func(*world){
			"patch":  func(w *world) { w.site(w.apps, "photos", port(9090)) },
			"delete": func(w *world) { w.domain("home", allowing("elsewhere")) },
		} {
			parallel(t, verb, func(t *testing.T) {
				w := begin(t, target)
				route := w.routeID(w.apps, "photos")
				resume := w.pause(act, func(r *request) bool { return r.verb == verb && r.id() == route })
				w.remove(route)
				w.foreignRoute(route.namespace, route.name)
				resume()
				w.settle(nil)
				w.finish()
			})
		}
	})
}

// A verdict on one object must not land on its successor, which has the same name and generation.
func TestOwnerReplacedDuringStatusWrite(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		w := begin(t, target)
		site := w.siteID(w.home, "yours")
		resume := w.pause(func(w *world) { w.site(w.home, "yours") }, func(r *request) bool {
			return r.id() == site && r.subresource == "status" && r.saysReady()
		})
		w.remove(site)
		w.site(w.home, "yours", port(9090))
		resume()
		w.settle(nil)
		w.finish()
	})
}

// pause acts, and stops the operator's first matching request on its way to the server.
func (w *world) pause(act func(*world), matches func(*request) bool) (resume func()) {
	w.t.Helper()
	resumed := make(chan struct{})
	w.net.inject(func(r *request, send send) (*http.Response, error) {
		if matches(r) {
			select {
			case <-resumed:
			case <-w.t.Context().Done():
			}
		}
		return send()
	})
	act(w)
	w.awaitRequests(1, func(r *request) bool { return !r.done && matches(r) })
	return func() { close(resumed) }
}

// While the new certificate seems pending, the old gateway keeps its routes, and its hostname from a rival.
func TestSlowSwitch(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		for _, s := range scenarios {
			if s.target == target && (s.name == "switch" || s.name == "vacate") {
				parallel(t, s.name, func(t *testing.T) { s.run(t, lagging(certificates)) })
			}
		}
	})
}
