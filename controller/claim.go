package controller

import (
	"slices"

	"homelab.internal/homelab-operator/resources"
)

// Hold notes the names that the object has been given, until it calls Hold again or is deleted.
// It is kept in memory only, to bridge the time in which no child shows who has a name.
func (r *Run) Hold(names ...string) {
	if r.plan != nil {
		return
	}
	r.controller.mu.Lock()
	defer r.controller.mu.Unlock()
	r.state.held = names
}

// Held reports whether an object of type t named name in its last call of Hold.
// known is false for an object that this controller does not reconcile.
func (r *Run) Held(t resources.Type, o *resources.Object, name string) (held, known bool) {
	if r.plan != nil || !r.controller.options.Selector.Matches(o.Labels) {
		return false, false
	}
	c := r.controller
	c.kindsMu.Lock()
	i := slices.IndexFunc(c.kinds, func(k *registered) bool { return k.of == t })
	if i < 0 {
		c.kindsMu.Unlock()
		return false, false
	}
	id := objectID{c.kinds[i], o.Key}
	c.kindsMu.Unlock()

	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.states[id]
	return s != nil && s.uid == o.UID && slices.Contains(s.held, name), true
}
