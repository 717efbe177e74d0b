package faults

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"homelab.internal/homelab-operator/internal/operator"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A world is one case: two namespaces, an operator confined to them, its network, and their history.
type world struct {
	*cluster.Cluster
	*journal
	t      *testing.T
	name   string
	target target
	// home holds the Domains, and apps Istio's gateway pods: so there the Certificate has no owner reference.
	home, apps string

	net      *network
	operator *process
	history  *history
	oracle   *oracle
}

var worlds atomic.Int64

func newWorld(t *testing.T, target target) *world { return shared().newWorld(t, target) }

// newWorld does not start the operator.
func (s *stage) newWorld(t *testing.T, target target) *world {
	name := fmt.Sprintf("case%04d", worlds.Add(1))
	w := &world{
		Cluster: s.For(t), journal: &journal{}, t: t, name: name, target: target, home: name + "-home", apps: name + "-apps",
		net: newNetwork(), history: &history{start: state{}, newest: map[id]uint64{}}, oracle: newOracle(),
	}
	w.operator = &process{identity: s.identity, net: w.net, journal: w.journal,
		options: operator.Options{Namespaces: []string{w.home, w.apps}, RequestTimeout: 2 * time.Second}}
	s.recorder.histories.Store(name, w.history)
	t.Cleanup(func() {
		w.operator.kill()
		s.recorder.histories.Delete(name)
		if t.Failed() {
			t.Logf("%s\nReplay: %s", w.with(w.net.requests(anyRequest)), replayCommand(t))
		}
	})
	w.Namespace(w.home)
	w.IstioGateway(w.apps, istioDeployment, "ingressgateway")
	counts.add("cases", 1)
	return w
}

func anyRequest(*request) bool { return true }

func (w *world) now() state { return w.history.epoch().end }

func (w *world) eventually(check func() error) {
	w.t.Helper()
	cluster.Eventually(w.t, check)
}

func (w *world) await(id id) {
	w.t.Helper()
	w.WaitFor(recorded[id.resource], id.namespace, id.name, nil)
}

func (w *world) awaitGone(id id) {
	w.t.Helper()
	w.WaitGone(recorded[id.resource], id.namespace, id.name)
}

// awaitReason waits for the current generation's Ready to have the reason, and a message with the words.
func (w *world) awaitReason(id id, reason, words string) {
	w.t.Helper()
	w.eventually(func() error {
		o := w.now()[id]
		if o == nil {
			return fmt.Errorf("%s does not exist", id)
		}
		if ready := o.ready(); ready.Reason != reason || ready.ObservedGeneration != o.Generation || !strings.Contains(ready.Message, words) {
			return fmt.Errorf("%s has %+v, want %s with %q", id, ready, reason, words)
		}
		return nil
	})
}

func (w *world) awaitRequests(n int, matches func(*request) bool) (found []request) {
	w.t.Helper()
	w.eventually(func() error {
		found = w.net.requests(matches)
		if len(found) < n {
			return fmt.Errorf("%d of %d awaited requests have come", len(found), n)
		}
		return nil
	})
	return found
}

// expectPaced waits for n writes to an object from a given time on, and fails if they came within
// less than least, or with a flood of status writes. A slow machine can only help it pass.
func (w *world) expectPaced(child, owner id, since time.Time, n int, least time.Duration) {
	w.t.Helper()
	writesTo := func(id id) func(*request) bool {
		return func(r *request) bool { return r.isWrite() && r.id() == id && r.at.After(since) }
	}
	// A write that met a gateway controller's status write is rightly sent again at once.
	tries := w.awaitRequests(n, func(r *request) bool { return writesTo(child)(r) && r.code != http.StatusConflict })
	if took := tries[n-1].at.Sub(tries[0].at); took < least {
		w.t.Errorf("%d writes to %s in %v, want at least %v", n, child, took, least)
	}
	// A gateway controller's answer to each write may show as Pending, and then go.
	if status := w.net.count(writesTo(owner)); status > 2*w.net.count(writesTo(child))+2 {
		w.t.Errorf("%d status writes to %s for %d tries", status, owner, len(tries))
	}
}

// A tick takes longer on a loaded machine, as the operator does.
func (w *world) tick() {
	time.Sleep(90 * time.Millisecond)
	_, err := w.Raw(http.MethodGet, "/livez/ping")
	must(w.t, err)
}

// staysQuiet reports whether the operator is idle and sends none of the requests for some ticks.
func (w *world) staysQuiet(ticks int, requests func(*request) bool) bool {
	before := w.net.count(requests)
	for range ticks {
		w.tick()
		if _, idle := w.operator.idle(); !idle || w.net.count(requests) != before {
			return false
		}
	}
	return true
}

// awaitIdle gives the operator time to do all that it can with what it has been told.
// One that is still busy after that is no failure: it may be retrying, or waiting to start.
func (w *world) awaitIdle() {
	for range 12 {
		if w.staysQuiet(3, anyRequest) {
			return
		}
	}
}

// settle waits until the cluster is as the model says, and as the clean run left it if one is
// given, and the operator has stopped writing. The oracle judges every moment on the way.
func (w *world) settle(clean snapshot) snapshot {
	w.t.Helper()
	e := w.rest(clean)
	must(w.t, w.judge(e))
	return e.end.snapshot()
}

func (w *world) rest(clean snapshot) (e *epoch) {
	w.t.Helper()
	w.eventually(func() error {
		e = w.history.epoch()
		if err := e.end.converged(); err != nil {
			return err
		}
		if err := e.end.differs(clean); err != nil {
			return err
		}
		if !w.staysQuiet(2, (*request).isWrite) || len(w.history.epoch().events) != len(e.events) {
			return errors.New("the state is right, but the operator does not come to rest")
		}
		return w.recorded()
	})
	w.note("at rest")
	return e
}

// judge closes an epoch. It needs no gap in the history, so the operator must be at rest.
func (w *world) judge(e *epoch) error {
	w.history.advance(e)
	counts.add("states judged by the oracle", len(e.events))
	return w.oracle.judge(e, w.net.requests((*request).isChange))
}

// recorded checks that the history has every write of the operator.
func (w *world) recorded() error {
	for _, r := range w.net.requests((*request).isChange) {
		if !w.history.hasSeen(r.id(), r.version) {
			return fmt.Errorf("the recorder has yet to see %s", &r)
		}
	}
	return nil
}

// finish shows that the end state is a fixed point: a new operator, which has no backoff
// to wait out and reconciles everything, finds nothing to write.
func (w *world) finish() {
	w.t.Helper()
	w.net.inject(nil)
	w.operator.kill()
	w.operator.start()
	var current *link
	w.eventually(func() error {
		tracked, _ := w.operator.idle()
		if tracked < len(w.now().all(domains, domainServices)) || !w.staysQuiet(2, anyRequest) {
			return errors.New("the restarted operator does not come to rest")
		}
		current = w.operator.internals.Load().link
		return nil
	})
	for _, r := range w.net.requests(func(r *request) bool { return r.link == current && r.isWrite() }) {
		w.t.Errorf("a restart at rest wrote: %s", &r)
	}
}
