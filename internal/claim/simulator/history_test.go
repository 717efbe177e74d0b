package simulator

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

var (
	histories = flag.Int("histories", 1500, "how many to play")
	firstSeed = flag.Uint64("seed", 1, "that of the first history; each further one has the next")
	enough    = flag.Uint64("failures", 3, "after how many to stop")
)

func TestHistories(t *testing.T) {
	var next, failures atomic.Uint64
	var playing sync.WaitGroup
	var mu sync.Mutex
	checked := map[string]int{}
	for range runtime.GOMAXPROCS(0) {
		playing.Go(func() {
			for n := next.Add(1) - 1; n < uint64(*histories) && failures.Load() < *enough; n = next.Add(1) - 1 {
				h := newHistory(*firstSeed + n)
				if err := h.play(); err != nil {
					failures.Add(1)
					h, err := shrink(h, *firstSeed+n, err)
					t.Errorf("%v\n%s\nTo play it again: go test ./internal/claim/simulator -histories 1 -seed %d", err, h.story(), *firstSeed+n)
				}
				mu.Lock()
				for promise, count := range h.oracle.checked {
					checked[promise] += count
				}
				mu.Unlock()
			}
		})
	}
	playing.Wait()
	for _, promise := range promises {
		t.Logf("%9d times at stake: %s", checked[promise], promise)
		if checked[promise] == 0 && *histories >= 1000 && !t.Failed() {
			t.Errorf("no history has tried whether %s", promise)
		}
	}
}

// A history is a run of epochs. In each, users act while the operator works under faults, and then all comes to rest.
type history struct {
	seed   uint64
	source *rand.PCG
	random *rand.Rand
	// actions counts those of users so far, with those that are skipped.
	actions  int
	skipped  []int
	server   state
	version  int
	operator *operator
	oracle   *oracle
	// usual is the gateway that most Domains choose, so that they meet.
	usual *choice
	log   []entry
	// failure is the oracle's first.
	failure error
}

type entry struct {
	what  string
	about fmt.Stringer
}

func newHistory(seed uint64) *history {
	h := &history{seed: seed, source: rand.NewPCG(seed, 0), oracle: newOracle()}
	h.random = rand.New(h.source)
	h.operator = startOperator(h.server, 0, map[*object]view{})
	h.usual = pick(h, firstClass, firstClass, byRef, istio)
	return h
}

func pick[T any](h *history, from ...T) T { return from[h.random.IntN(len(from))] }
func (h *history) oneIn(n int) bool       { return h.random.IntN(n) == 0 }

func (h *history) story() string {
	var text strings.Builder
	for _, e := range h.log {
		fmt.Fprintln(&text, strings.TrimSuffix(fmt.Sprint(e.what, " ", e.about), " <nil>"))
	}
	return text.String()
}

func (h *history) note(what string, about fmt.Stringer) { h.log = append(h.log, entry{what, about}) }

func (h *history) play() error {
	h.putDomain(domainKeys[0])
	if h.oneIn(3) {
		h.putNestedSites()
	}
	epochs := rand.New(rand.NewPCG(h.seed, 1<<32))
	for range 12 {
		crashes := epochs.IntN(4) == 0
		restarts := epochs.IntN(4) == 0
		for range 1 + epochs.IntN(3) {
			h.actions++
			h.source.Seed(h.seed, uint64(h.actions)) // so that skipping one action leaves the others as they were
			if !slices.Contains(h.skipped, h.actions) {
				h.act()
			}
			for range h.random.IntN(12) {
				h.step(crashes)
			}
		}
		h.comeToRest(crashes)
		if h.failure == nil {
			h.failure = h.oracle.judgeRest(h.server)
		}
		if h.failure == nil && restarts {
			h.checkRestart()
		}
		if h.failure != nil {
			return h.failure
		}
	}
	return nil
}

func (h *history) comeToRest(crashes bool) {
	for steps := 0; h.failure == nil; steps++ {
		op := h.operator
		switch {
		case steps > 2000:
			h.failure = errors.New("the operator does not come to rest")
		case h.step(crashes && steps < 30):
		case len(op.away) > 0:
			h.note("five seconds pass", nil)
			op.expired = append(op.expired, op.away...)
			op.queue = op.away
			op.away = nil
		default:
			h.note("-- at rest", nil)
			return
		}
	}
}

// checkRestart also shows that the order of the plan's input does not matter.
func (h *history) checkRestart() {
	before := h.version
	h.restart()
	h.comeToRest(false)
	if h.version != before && h.failure == nil && !h.oracle.mayHaveForgeries() {
		h.failure = errors.New("a restart at rest has written")
	}
	h.oracle.checked[restartsAreSilent]++
	if h.failure == nil {
		h.failure = h.oracle.judgeRest(h.server)
	}
}

func (h *history) restart() {
	h.note("the operator restarts", nil)
	h.oracle.crashed = true
	h.operator = startOperator(h.server, h.version, h.operator.views)
	h.operator.backwards = h.oneIn(2)
}

// step has the operator do one of the things that it can, and reports whether there was any.
func (h *history) step(crashes bool) bool {
	const workers = 3
	op := h.operator
	var moves []func()
	for of, events := range op.pending {
		if len(events) > 0 {
			moves = append(moves, func() {
				op.pending[of] = events[1:]
				op.store(events[0], nil)
			})
		}
	}
	for i, owner := range op.queue {
		if len(op.running) < workers && !slices.ContainsFunc(op.running, func(r *run) bool { return r.owner == owner }) {
			moves = append(moves, func() {
				op.queue = slices.Delete(op.queue, i, i+1)
				op.begin(owner)
			})
		}
	}
	for _, r := range op.running {
		moves = append(moves, func() { h.advance(r, crashes) })
	}
	if len(moves) > 0 {
		pick(h, moves...)()
	}
	return len(moves) > 0
}

// advance makes a run's next write. As in the kit, it asks the server before a deletion for all that it read, and before a creation for the owner.
func (h *history) advance(r *run, crashes bool) {
	op := h.operator
	if len(r.writes) == 0 {
		op.end(r, false)
		return
	}
	w := r.writes[0]
	r.writes = r.writes[1:]
	check := []read{{w.id, w.was}}
	if w.now == nil && !r.confirmed {
		check = append(check, r.reads.objects...)
		r.confirmed = true
	} else if w.was == nil || w.was.orphan {
		check = append(check, r.reads.objects[0])
	}
	for _, each := range check {
		if live := h.server.get(each.id); live != each.got {
			op.store(event{id: each.id, version: h.version, now: live}, nil)
			op.end(r, true)
			return
		}
	}
	if h.oneIn(20) { // the server refuses it for now
		op.end(r, true)
		return
	}

	// A forgery becomes a true record only by a new grant, once the route that it copies is gone.
	if w.now != nil && w.was != nil && w.was.forged {
		isCopied := func(o *object) bool {
			return o.key != w.key && len(w.was.hosts) > 0 && o.has(w.was.hosts[0], w.was.paths[0])
		}
		w.now.forged = isSame(w.was, w.now) || w.now.closed || slices.ContainsFunc(h.server[routes], isCopied)
	}
	op.store(h.change("  the operator", w.id, w.now), r)
	if w.now == nil || w.was != nil && w.kind == routes && !hasSameNames(w.was, w.now) {
		op.enqueue(r.owner) // that child may have stood in its own way
	}
	for i, each := range r.reads.objects {
		if each.id == w.id {
			r.reads.objects[i].got = w.now
		}
	}
	if err := h.oracle.judgeWrite(h.server, w); err != nil && h.failure == nil {
		h.failure = err
	}
	if crashes && h.oneIn(3) {
		h.restart()
	}
}

// change stores an object on the server, or with nil deletes it.
func (h *history) change(who string, i id, now *object) event {
	h.version++
	if now == nil {
		h.note(who+" deletes", i)
	} else {
		h.note(who+" writes", now)
		now.version = h.version
		now.uid = h.version
		now.created = int64(h.version)
		if was := h.server.get(i); was != nil {
			now.uid = was.uid
			now.created = was.created
		}
	}
	h.server.put(i, now)
	e := event{id: i, version: h.version, now: now}
	h.operator.pending[i.kind] = append(h.operator.pending[i.kind], e)
	return e
}

// shrink leaves out each action that the failure does not need, as far as the seed then still finds it.
func shrink(h *history, seed uint64, failure error) (*history, error) {
	for action := h.actions; action > 0; action-- {
		shorter := newHistory(seed)
		shorter.skipped = append(slices.Clone(h.skipped), action)
		if err := shorter.play(); err != nil {
			h = shorter
			failure = err
		}
	}
	return h, failure
}
