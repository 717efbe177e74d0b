package controller

import (
	"strings"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// This file is about two instances that want different things of one child. Each backs off as from
// any other writer. They also share the owner's status, so both must say the same in it, all the time.

func otherInstance(want *desired) error {
	return conditions.Because(conditions.ManifestNeedsPatching, "%s keeps being rewritten by another instance of this operator, with other flags or another version", want).
		Syncing("stop one of the two")
}

// appliedByOtherInstance reports whether a child that we repair has marks that only an instance writes, and not ours.
func (r *Run) appliedByOtherInstance(want *desired, live *resources.Object) bool {
	record := live.Annotations.Get(r.kind.names.applied)
	return record != "" && (record != want.record || live.Annotations.Get(r.kind.names.instance) != r.controller.instance)
}

// logOtherInstance logs as the backoff begins, since only one of the two gets to write the condition.
func (r *Run) logOtherInstance(want *desired, overwritten *resources.Object) {
	if r.lastWriteTo(want.id()).repairs == freeRepairs && r.appliedByOtherInstance(want, overwritten) {
		r.controller.log.Info("backing off", "kind", r.kind.of.Kind, "object", r.state.name, "message", otherInstance(want).Error())
	}
}

// awaitOtherInstance keeps up a stored report of another instance while that one may only be pausing.
// held is how long ago we last wrote the child, which is as we want it.
func (r *Run) awaitOtherInstance(want *desired, held time.Duration) error {
	for _, c := range r.previous.Conditions {
		if c.Reason != conditions.ManifestNeedsPatching {
			continue
		}
		problem := otherInstance(want)
		since, err := time.Parse(time.RFC3339, c.LastTransitionTime)
		if err != nil || !strings.Contains(c.Message, problem.Error()) {
			continue
		}
		// A pause that doubles is as long as all those before it, plus the first.
		pausedSoFar := max(time.Since(since)-held, 0)
		wait := min(pausedSoFar+firstPause, maxPause) + readyAfter - held
		if wait > 0 {
			r.RequeueAfter(wait)
			return problem
		}
	}
	return nil
}
