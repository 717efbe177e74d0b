package faults

import (
	"net/http"
	"sync"
	"testing"
)

// unservedOnce answers the first matching request of each verb, resource and namespace as a starting API server does.
func unservedOnce(matches func(*request) bool) fault {
	var met sync.Map
	return func(r *request, send send) (*http.Response, error) {
		if !r.isCustom() || !matches(r) {
			return send()
		}
		if _, again := met.LoadOrStore(r.verb+" "+r.resource+" "+r.namespace, true); again {
			return send()
		}
		return mishaps["404"](r, send)
	}
}

func wasUnserved(r *request) bool { return r.code == 0 && r.outcome == "404" }

// Such a 404 does not say that the object is gone. A revoked route must not serve on, nor a status stay behind.
func TestUnservedRequestIsTriedAgain(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		for _, verb := range []string{"get", "create", "patch", "delete"} {
			parallel(t, verb, func(t *testing.T) {
				w := begin(t, target)
				w.net.inject(unservedOnce(func(r *request) bool { return r.verb == verb }))
				w.domain("home", allowing("elsewhere"))
				w.site(w.home, "yours")
				w.settle(nil)
				w.awaitRequests(1, wasUnserved)
				w.expectStarts(1)
				w.finish()
			})
		}
	})
}

// The CRDs are still there, so the caches stay, and no object hears of it.
func TestUnservedWatchChangesNothing(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		for name, ending := range map[string]string{"resuming": endClosed, "listing": endGone} {
			parallel(t, name, func(t *testing.T) {
				w := begin(t, target)
				w.finish() // No write of the first run is still to come.
				before := w.net.count((*request).isChange)
				w.net.inject(unservedOnce(func(r *request) bool { return !r.isWrite() && r.resource == target.routes }))
				w.net.cutWatches(ending)
				w.awaitRequests(2, wasUnserved)
				w.awaitIdle()
				for _, r := range w.net.requests((*request).isChange)[before:] {
					t.Errorf("a 404 on a watch made the operator write: %s", &r)
				}
				w.site(w.apps, "photos", port(9090))
				w.settle(nil)
				w.finish()
			})
		}
	})
}
