package faults

import (
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A trouble lets the user act while something is wrong. What it leaves wrong must pass by itself.
type trouble func(w *world, act func())

func noTrouble(_ *world, act func()) { act() }

// during puts a fault in place for the step.
func during(f fault) trouble {
	return func(w *world, act func()) {
		w.net.inject(f)
		act()
	}
}

// A tripwire numbers the writes that take effect, and loses the reply to the chosen ones.
type tripwire struct {
	at    func(write int) bool
	crash bool // the operator dies as well

	mu            sync.Mutex // held across a write, so that no other slips in before the crash
	writes, trips int
}

func (c *tripwire) fault(r *request, send send) (*http.Response, error) {
	if !r.isChange() {
		return send()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	response, err := send()
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		return response, err
	}
	c.writes++
	if !c.at(c.writes) {
		return response, nil
	}
	c.trips++
	if c.crash {
		r.link.sever()
	}
	return nil, errBroken
}

func (c *tripwire) tripped() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.trips
}

func everyWrite(int) bool            { return true }
func onlyWrite(n int) func(int) bool { return func(write int) bool { return write == n } }

// lagging keeps the news of some resources back until the operator has acted on all the rest.
func lagging(resources ...string) trouble {
	return func(w *world, act func()) {
		w.note("lagging: %v", resources)
		w.net.hold(resources...)
		act()
		w.awaitIdle()
		w.note("the lag ends")
		w.net.release()
	}
}

// laggingAtStart has the user act while the operator is down, and then holds back its first list of a resource.
func laggingAtStart(resource string) trouble {
	return func(w *world, act func()) {
		w.operator.kill()
		lagging(resource)(w, func() {
			act()
			w.operator.start()
		})
	}
}

// gap cuts every watch after the user, and the garbage collector, have acted unseen.
func gap(ending string) trouble {
	return func(w *world, act func()) {
		w.net.hold(slices.Collect(maps.Keys(recorded))...)
		act()
		w.awaitIdle()
		w.note("the watches are cut: %s", ending)
		counts.add("watches cut", w.net.cutWatches(ending))
		w.net.release()
	}
}

// withoutStreamedLists is a server that knows only paged lists.
func withoutStreamedLists(r *request, send send) (*http.Response, error) {
	if r.verb == "watch" && !r.resumes() {
		return r.refuse(http.StatusUnprocessableEntity, metav1.StatusReasonInvalid), nil
	}
	return send()
}

// The ways in which a server can fail one request.
var mishaps = map[string]fault{
	// A server that has just started does not serve the kinds of CRDs yet.
	"404": func(r *request, _ send) (*http.Response, error) {
		return r.refuseInText(http.StatusNotFound, "404 page not found\n"), nil
	},
	"429": func(r *request, _ send) (*http.Response, error) {
		response := r.refuseInText(http.StatusTooManyRequests, "Too many requests")
		response.Header.Set("Retry-After", "1")
		return response, nil
	},
	"500": func(r *request, _ send) (*http.Response, error) {
		return r.refuse(http.StatusInternalServerError, metav1.StatusReasonInternalError), nil
	},
	"conflict": func(r *request, _ send) (*http.Response, error) {
		return r.refuse(http.StatusConflict, metav1.StatusReasonConflict), nil
	},
	"reset": func(*request, send) (*http.Response, error) { return nil, errBroken },
	"hang": func(r *request, _ send) (*http.Response, error) {
		<-r.http.Context().Done()
		return nil, r.http.Context().Err()
	},
	"504-after-writing": func(r *request, send send) (*http.Response, error) {
		if r.isWrite() {
			if _, err := send(); err != nil {
				return nil, err
			}
		}
		return r.refuse(http.StatusGatewayTimeout, metav1.StatusReasonTimeout), nil
	},
}

var mishapNames = slices.Sorted(maps.Keys(mishaps))

// canMeet reports whether a real server can fail the request in that way.
func canMeet(mishap string, r *request) bool {
	switch mishap {
	case "conflict":
		return r.isWrite()
	case "404":
		return r.isCustom()
	}
	return true
}

// hostile cuts the watches, and then fails half of all requests in one of the named
// ways, until it has spoilt four watches and six other requests.
func hostile(rng *rand.Rand, names ...string) trouble {
	return func(w *world, act func()) {
		var mu sync.Mutex
		rng := rand.New(rand.NewPCG(rng.Uint64(), 0)) // The requests must not use up the caller's.
		left := map[bool]int{true: 4, false: 6}
		w.net.inject(func(r *request, send send) (*http.Response, error) {
			mu.Lock()
			name := pick(rng, names...)
			watch := r.verb == "watch"
			strike := left[watch] > 0 && rng.IntN(2) == 0 && canMeet(name, r)
			if strike {
				left[watch]--
			}
			mu.Unlock()
			if !strike {
				return send()
			}
			counts.add("requests met by a hostile server", 1)
			return mishaps[name](r, send)
		})
		w.net.cutWatches(endClosed)
		act()
	}
}
