package controller

import (
	"slices"

	"homelab.internal/homelab-operator/resources"
)

// This file looks after the children of an object that is gone.

// sweep removes those that still name it as their owner. The garbage collector
// misses those in other namespaces, and may be slow to free a name that another object waits for.
func (r *Run) sweep() {
	r.withoutStatus(func() error {
		left, err := r.Leftovers()
		if err != nil {
			return err
		}
		left = slices.DeleteFunc(left, func(c Owned) bool { return !r.ofThisInstance(c.Object) })
		if len(left) == 0 {
			return nil
		}
		owner, err := r.state.reader.Refresh(r.ctx, r.kind.of, r.state.id.Key)
		if err != nil || owner != nil {
			return err
		}
		// A child that has changed since, as by orphaning, fails the delete's precondition.
		return r.deleteChildren(left)
	})
}

// reconcileOrphans calls Kind.Orphans while an orphan has the object's name.
func (r *Run) reconcileOrphans() {
	if r.kind.orphans == nil {
		return
	}
	r.withoutStatus(func() error {
		if err := r.findOrphan(); err != nil || !r.hasOrphan {
			return err
		}
		if err := r.kind.orphans(r, r.state.id.Key); err != nil {
			return err
		}
		return r.findOrphan() // the kind may have removed it
	})
}

// findOrphan sets r.hasOrphan.
func (r *Run) findOrphan() error {
	key := r.state.id.Key
	for _, t := range r.kind.owns {
		child, err := r.GetSpec(t, key)
		if err != nil && !outOfReach(err) {
			return err
		}
		r.hasOrphan = child != nil && r.kind.isOrphan(child) && r.ofThisInstance(child) && r.kind.isChild(key, t, key)
		if r.hasOrphan {
			break
		}
	}
	return nil
}

// isOrphan reports whether a child has our label and no owner, and the kind looks after such.
func (k *registered) isOrphan(child *resources.Object) bool {
	return k.orphans != nil && !child.Deleting && k.isUnowned(child) && child.Labels.Get(k.names.controlled) == "true"
}

// ofThisInstance is false of a child that was made under another selector than ours.
func (r *Run) ofThisInstance(child *resources.Object) bool {
	instance := r.controller.instance
	return instance == "" || child.Annotations.Get(r.kind.names.instance) == instance
}
