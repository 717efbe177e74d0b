package controller

import (
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// This file is about two instances that want different things of one child. Each backs off as from
// any other writer. They also share the owner's status, so both must say the same in it, all the time.

// It names no child, so that its Fix alone tells a stored condition of this kind.
var errOtherInstance = conditions.Because(conditions.ManifestNeedsPatching, "A child keeps being rewritten by another instance of this operator, with other flags or another version").
	Syncing("stop one of the two")

// appliedByOtherInstance reports whether a child that we repair has marks that only an instance writes, and not ours.
func (r *Run) appliedByOtherInstance(want *desired, live *resources.Object) bool {
	record := live.Annotations.Get(r.kind.names.applied)
	return record != "" && (record != want.record || live.Annotations.Get(r.kind.names.instance) != r.controller.instance)
}

// logOtherInstance logs as the backoff begins, since only one of the two gets to write the condition.
func (r *Run) logOtherInstance(want *desired, overwritten *resources.Object) {
	if r.lastWriteTo(want.id()).repairs == freeRepairs && r.appliedByOtherInstance(want, overwritten) {
		r.controller.log.Info("backing off", "kind", r.kind.of.Kind, "object", r.state.name, "child", want.String(), "message", errOtherInstance.Error())
	}
}

// awaitOtherInstance keeps up a stored report of another instance while that one may only be pausing.
// held is how long ago we last wrote the child, which is as we want it.
func (r *Run) awaitOtherInstance(held time.Duration) error {
	stored := r.lastCondition()
	if stored.Fix != conditions.ProblemOf(errOtherInstance).Fix {
		return nil
	}
	since, err := time.Parse(time.RFC3339, stored.LastTransitionTime)
	if err != nil {
		return nil // not written by an instance
	}
	// A pause that doubles is as long as all those before it, plus the first.
	pausedSoFar := max(time.Since(since)-held, 0)
	wait := min(pausedSoFar+firstPause, maxPause) + readyAfter - held
	if wait <= 0 {
		return nil
	}
	r.RequeueAfter(wait)
	return errOtherInstance
}
