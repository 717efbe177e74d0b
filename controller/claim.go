package controller

import (
	"fmt"
	"slices"

	"homelab.internal/homelab-operator/resources"
)

// Claim reserves a name that objects compete for, until this run's writes are in the cache.
// Call it before reading who holds the name. If it fails, a rival is at work:
// do not take the name, and return the error to be run again shortly.
func (r *Run) Claim(name string) error {
	if r.DryRun() {
		return nil
	}
	c := r.controller
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.claims[name] == nil {
		c.claims[name] = r.state
		r.state.claims = append(r.state.claims, name)
	}
	if c.claims[name] != r.state {
		return fmt.Errorf("the claim to %s: %w", name, resources.ErrStale)
	}
	return nil
}

func (c *Controller) releaseClaims(s *state) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, name := range s.claims {
		delete(c.claims, name)
	}
	s.claims = nil
}

// Hold notes the names that the object has been given, until it calls Hold again or is deleted.
// It is kept in memory only, to bridge the time in which no child shows who has a name.
func (r *Run) Hold(names ...string) {
	if r.DryRun() {
		return
	}
	r.controller.mu.Lock()
	defer r.controller.mu.Unlock()
	r.state.held = names
}

// Reconciles reports whether this controller's selector picks an object. In a dry run, nothing is reconciled.
func (r *Run) Reconciles(o *resources.Object) bool {
	return !r.DryRun() && r.controller.options.Selector.Matches(o.Labels)
}

// Held reports whether an object of type t named name in its last call of Hold.
// known is false for an object that this controller does not reconcile.
func (r *Run) Held(t resources.Type, o *resources.Object, name string) (held, known bool) {
	if !r.Reconciles(o) {
		return false, false
	}
	c := r.controller
	k := c.kindOf(t)
	if k == nil {
		return false, false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.states[objectID{kind: k, Key: o.Key}]
	return s != nil && s.uid == o.UID && slices.Contains(s.held, name), true
}
