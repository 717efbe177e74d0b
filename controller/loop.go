package controller

import (
	"context"
	"errors"
	"slices"
	"time"

	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/workqueue"
)

// state is what the loop keeps about an object between runs. None of it is
// needed after a restart. Only the object's own run touches it, changes aside.
type state struct {
	key    objectID
	term   string // of the indexes by owner
	reader *resources.Reader
	claims []string
	doubts map[childID]bool
	memory

	changes resources.Change // not yet told to Update; under the controller's lock
}

// memory is the part of state that does not pass to a new object of the same name.
type memory struct {
	uid      string
	held     []string // see Run.Hold; under the controller's lock, like uid
	fights   map[childID]*fight
	admitted map[childID]string // bodies whose extra list entries are a webhook's
	logged   string             // the last error, which is not logged again
	handled  int64              // the generation that Create or Update last saw
	stale    uint8

	wrote, setUp, deleted bool
}

// activate makes a kind's events fill the queue. Other changes come through each object's Reader.
func (c *Controller) activate(k *registered) {
	k.subscriptions = append(k.subscriptions, c.registry.Subscribe(k.of, func(e resources.Event) {
		o, priority := e.New, workqueue.Low
		if o == nil {
			o = e.Old
		}
		if !e.Initial && e.Change&resources.SpecChanged != 0 {
			priority = workqueue.High // someone has just asked for this
		}
		id := objectID{k, o.Key}
		if e.Echo {
			e.Change &^= resources.StatusChanged
		}
		if s := c.tracked(id); s != nil && e.Old != nil {
			c.noteChanges(s, e.Change)
		}
		if !e.Echo {
			c.queue.Add(id, priority)
		}
	}))
	for _, t := range k.owns() {
		k.subscriptions = append(k.subscriptions, c.registry.Subscribe(t, func(e resources.Event) {
			if e.New == nil {
				return
			}
			// The child may have outlived its owner.
			owner, _, ok := Owner(e.New, k.of)
			if !ok && k.orphans() != nil && k.isOrphan(e.New) {
				owner = e.New.Key
				ok = true
			}
			if ok && c.tracked(objectID{k, owner}) == nil {
				c.queue.Add(objectID{k, owner}, workqueue.Low)
			}
		}))
	}
}

func (c *Controller) process(ctx context.Context, id objectID, waited time.Duration) {
	k := id.kind
	k.active.RLock()
	defer k.active.RUnlock()
	if k.gone {
		c.queue.Forget(id)
		return
	}
	began, s := time.Now(), c.track(id)
	r := &Run{Cache: s.reader, ctx: ctx, controller: c, kind: k, state: s}
	s.reader.Begin()
	r.resolveDoubts()
	present := r.run()
	s.reader.End()

	if len(s.doubts) == 0 {
		c.release(s)
	}
	if r.stale {
		s.stale = min(s.stale+1, maxStale)
	} else {
		s.stale = 0
	}
	if r.retry || len(s.doubts) > 0 {
		c.queue.Retry(id, r.atLeast)
	} else if r.aborted == nil {
		c.queue.Forget(id)
		if s.logged = ""; !present {
			c.forget(s)
		}
	}
	if log := c.log.V(1); log.Enabled() {
		log.Info("reconciled", "kind", k.of.Kind, "object", s.term, "took", time.Since(began), "error", r.failure, "retry", r.retry)
	}
	if c.options.Observe != nil {
		c.options.Observe(Outcome{k.of.Kind, waited, time.Since(began), r.failure != nil, r.retry})
	}
}

// run reports whether the object is still there for this controller to look after.
func (r *Run) run() (present bool) {
	s := r.state
	o, err := r.GetSpec(r.kind.of, s.key.Key)
	switch {
	case errors.Is(err, resources.ErrNotWatched):
		return false
	case err != nil && !errors.Is(err, resources.ErrNotInstalled):
		r.aborted = err // the watcher logs it, and wakes us when it is over
		return true
	case o == nil:
		r.unreported(r.sweep())
		found, err := r.hasOrphan()
		if found {
			err = protect(r, func() error { return r.kind.orphans()(r, s.key.Key) })
		}
		r.unreported(err)
		found, _ = r.hasOrphan() // it may just have been removed
		return found
	case !r.controller.options.Selector.Matches(o.Labels):
		return false
	}
	if r.Object = o; s.uid != o.UID {
		r.controller.mu.Lock()
		s.memory = memory{uid: o.UID}
		r.controller.mu.Unlock()
	}
	status, err := r.kind.reconcile(r)
	if s.wrote = s.wrote || r.wrote; status != nil {
		err = r.writeStatus(status)
	}
	r.unreported(err)
	return true
}

// unreported handles an error that no status can show.
func (r *Run) unreported(err error) {
	if err == nil {
		return
	}
	if r.DryRun() {
		r.aborted = err
		return
	}
	r.failure = nil
	if _ = r.judge(err); r.failure != nil && r.state.logged != err.Error() {
		r.state.logged = err.Error()
		r.controller.log.Error(err, "reconcile failed; will try again", "kind", r.kind.of.Kind, "object", r.state.term)
	}
}

func (c *Controller) tracked(id objectID) *state {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.states[id]
}

func (c *Controller) track(id objectID) *state {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.states[id]
	if s == nil {
		s = &state{key: id, term: id.String()}
		s.reader = c.registry.NewReader(func() { c.queue.Add(s.key, workqueue.Low) })
		c.states[id] = s
	}
	return s
}

func (c *Controller) statesOf(k *registered) (all []*state) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id, s := range c.states {
		if id.kind == k {
			all = append(all, s)
		}
	}
	return all
}

// forget closes the Reader last, so that no event falls between it and the subscriptions.
func (c *Controller) forget(s *state) {
	c.release(s)
	c.mu.Lock()
	delete(c.states, s.key)
	c.mu.Unlock()
	s.reader.Close()
}

func (c *Controller) noteChanges(s *state, change resources.Change) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.changes |= change
}

func (c *Controller) takeChanges(s *state) (change resources.Change) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change, s.changes = s.changes, 0
	return change
}

func (c *Controller) claim(s *state, name string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.claims[name] == nil {
		c.claims[name], s.claims = s, append(s.claims, name)
	}
	return slices.Contains(s.claims, name)
}

func (c *Controller) release(s *state) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, name := range s.claims {
		delete(c.claims, name)
	}
	s.claims = nil
}
