package controller

import (
	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/workqueue"
)

// Suspend stops all writes to the objects of the registered kinds, and has each kind's WhileSuspended run in place of
// its other functions. Each object gets an Event with the reason. A nil reason resumes the work.
func (c *Controller) Suspend(reason error) {
	c.suspension.Store(conditions.ProblemOf(reason))
	c.mu.Lock()
	defer c.mu.Unlock()
	for id := range c.states {
		c.queue.Add(id, workqueue.Low)
	}
}

// Suspended returns the reason that Suspend was last given.
func (c *Controller) Suspended() error {
	if reason := c.suspension.Load(); reason != nil {
		return reason
	}
	return nil
}

// isSuspended also does what is due in that case.
func (r *Run) isSuspended() bool {
	if r.DryRun() {
		return false
	}
	reason := r.controller.Suspended()
	if reason != nil && !r.state.suspended {
		r.controller.events.add(r.kind.of, r.Object, conditions.Describe(conditions.Ready, reason))
	}
	r.state.suspended = reason != nil
	if reason != nil && r.kind.suspended != nil {
		r.withoutStatus(func() error { return r.kind.suspended(r) })
	}
	return reason != nil
}
