package controller

import (
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/resources"
)

// Owned is a child that exists.
type Owned struct {
	Type resources.Type
	*resources.Object
}

// Keep marks a child as wanted in this run, as it is. Apply does so too.
func (r *Run) Keep(t resources.Type, key resources.Key) {
	r.wanted = append(r.wanted, childID{t, key})
}

// Leftovers returns the object's children that this run has neither applied nor kept so far.
func (r *Run) Leftovers() (left []Owned, err error) {
	if r.plan != nil {
		return nil, nil // a plan only makes
	}
	for _, index := range r.kind.children {
		children, err := r.Lookup(index, r.state.term)
		if err != nil && !outOfReach(err) {
			return nil, err
		}
		for _, child := range children {
			if !child.Deleting && !slices.Contains(r.wanted, childID{index.Type, child.Key}) && r.kind.isChild(r.state.key.Key, index.Type, child.Key) {
				left = append(left, Owned{index.Type, child})
			}
		}
	}
	return left, nil
}

// Prune removes the Leftovers. Nothing is pruned unasked, so a run that waits or fails leaves what serves in place.
func (r *Run) Prune() error {
	left, err := r.Leftovers()
	if err != nil {
		return err
	}
	return r.Remove(left...)
}

// outOfReach is true of a kind that is not there, or that we have no rights to. It holds nothing of ours.
func outOfReach(err error) bool {
	return errors.Is(err, resources.ErrNotInstalled) || apierrors.IsForbidden(err)
}

// Remove deletes children, once the server has confirmed everything that this run has read.
func (r *Run) Remove(children ...Owned) error {
	if len(children) == 0 || r.plan != nil || r.aborted != nil {
		return r.aborted
	}
	if !r.confirmed {
		if err := r.state.reader.Confirm(r.ctx); err != nil {
			return err
		}
		r.confirmed = true
	}
	for _, child := range children {
		err := r.state.reader.Remove(r.ctx, child.Type, child.Object)
		if r.doubt(childID{child.Type, child.Key}, err); err != nil {
			return err
		}
	}
	return nil
}

// sweep removes the children of an object that is gone. The garbage collector
// misses those in other namespaces, and may be slow to free a name that another object waits for.
func (r *Run) sweep() error {
	left, err := r.Leftovers()
	left = slices.DeleteFunc(left, func(c Owned) bool { return !r.ofThisInstance(c.Object) })
	if err != nil || len(left) == 0 {
		return err
	}
	owner, err := r.state.reader.Refresh(r.ctx, r.kind.of, r.state.key.Key)
	if err != nil || owner != nil {
		return err
	}
	r.confirmed = true // a child that has changed since, as by orphaning, fails the delete's precondition
	err = r.Remove(left...)
	r.confirmed = false
	return err
}

// ofThisInstance is false of a child that was made under another selector than ours.
func (r *Run) ofThisInstance(child *resources.Object) bool {
	instance := r.controller.instance
	return instance == "" || child.Annotations.Get(r.kind.names.instance) == instance
}

// hasOrphan reports whether there is a child for Kind.Orphans to look after.
func (r *Run) hasOrphan() (bool, error) {
	if r.kind.orphans() == nil {
		return false, nil
	}
	key := r.state.key.Key
	for _, t := range r.kind.owns() {
		child, err := r.GetSpec(t, key)
		if err != nil && !outOfReach(err) {
			return false, err
		}
		if child != nil && r.kind.isOrphan(child) && r.ofThisInstance(child) && r.kind.isChild(key, t, key) {
			return true, nil
		}
	}
	return false, nil
}

func (k *registered) isOrphan(child *resources.Object) bool {
	return !child.Deleting && len(child.Owners) == 0 && !child.Annotations.Has(k.names.owner) && child.Labels.Get(k.names.controlled) == "true"
}
