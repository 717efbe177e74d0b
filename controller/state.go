package controller

import (
	"context"
	"time"

	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/workqueue"
)

// state is what the loop keeps about a key between runs. None of it is needed after a
// restart. Only the key's own run touches it, apart from the fields under the controller's lock.
type state struct {
	id        objectID
	name      string // namespace/name, which is the term of the indexes by owner
	reader    *resources.Reader
	claims    []string             // under the controller's lock
	uncertain map[childID]bool     // objects whose last write may or may not have taken effect
	changes   resources.Change     // not yet told to Update; under the controller's lock
	since     map[string]time.Time // see Run.HasLasted
	objectState
}

// objectState is the part of state that does not pass to a new object of the same name.
type objectState struct {
	uid  string   // under the controller's lock
	held []string // see Run.Hold; under the controller's lock

	childWrites   []childWrite
	statusWrite   lastWrite
	webhookBodies map[childID]string // bodies whose extra list entries are a webhook's
	loggedError   string             // is not logged again
	handled       int64              // the generation that Create or Update last saw
	staleRuns     uint8              // in a row

	hasWritten bool
	setupDone  bool
	deleteDone bool
	suspended  bool // and an Event has said so
}

// withRun calls f with a Run for the key, and does the bookkeeping before and after.
func (c *Controller) withRun(ctx context.Context, id objectID, waited time.Duration, f func(*Run)) {
	k := id.kind
	k.active.RLock()
	defer k.active.RUnlock()
	if k.unregistered {
		c.queue.Forget(id)
		return
	}
	began := time.Now()
	s := c.track(id)
	r, cancel := newRun(ctx, s)
	defer cancel()
	r.controller = c

	// One event may queue a key twice, and a worker may take it in between. Begin waits until the event is delivered.
	s.reader.Begin()
	c.queue.Absorb(id)
	r.refreshUncertain()
	f(r)
	s.reader.End()

	if len(s.uncertain) == 0 {
		c.releaseClaims(s)
	}
	if r.aborted == nil {
		s.since = r.since
	}
	s.hasWritten = s.hasWritten || r.wrote
	if r.stale {
		s.staleRuns = min(s.staleRuns+1, maxStaleRuns)
	} else {
		s.staleRuns = 0
	}
	if !r.retry && r.aborted == nil {
		s.loggedError = ""
		if r.Object == nil && !r.hasOrphan && !r.hasSpared && r.requeueAfter == 0 {
			c.untrack(s)
		}
	}

	took := time.Since(began)
	if log := c.log.V(1); log.Enabled() {
		log.Info("reconciled", "kind", k.of.Kind, "object", s.name, "took", took, "error", r.failure, "retry", r.retry)
	}
	if c.options.Observe != nil {
		c.options.Observe(Outcome{Kind: k.of.Kind, Waited: waited, Took: took, Failed: r.failure != nil || r.refused, Retried: r.retry})
	}
}

// track returns the state of a key. Its Reader queues the key when anything that the last run read changes.
func (c *Controller) track(id objectID) *state {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.states[id]
	if s == nil {
		s = &state{id: id, name: id.String()}
		s.reader = c.registry.NewReader(func() { c.queue.Add(s.id, workqueue.Low) })
		c.states[id] = s
	}
	return s
}

func (c *Controller) isTracked(id objectID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.states[id] != nil
}

// untrack closes the Reader last, so that no event falls between it and enqueueOwner.
func (c *Controller) untrack(s *state) {
	c.releaseClaims(s)
	c.mu.Lock()
	delete(c.states, s.id)
	c.mu.Unlock()
	s.reader.Close()
}

func (c *Controller) statesOf(k *registered) []*state {
	c.mu.Lock()
	defer c.mu.Unlock()
	var all []*state
	for id, s := range c.states {
		if id.kind == k {
			all = append(all, s)
		}
	}
	return all
}

func (c *Controller) resetIfReplaced(s *state, uid string) {
	if s.uid == uid {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	s.objectState = objectState{uid: uid}
}

func (c *Controller) noteChanges(id objectID, change resources.Change) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if s := c.states[id]; s != nil {
		s.changes |= change
	}
}

func (c *Controller) takeChanges(s *state) resources.Change {
	c.mu.Lock()
	defer c.mu.Unlock()
	change := s.changes
	s.changes = 0
	return change
}
