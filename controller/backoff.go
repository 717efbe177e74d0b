package controller

import (
	"hash/maphash"
	"slices"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// This file slows down writes that something else keeps undoing. A repair is
// a write of the same content as our last, to a child or to the status.

const (
	// freeRepairs in a row are made at once; then the pause doubles from firstPause to maxPause.
	freeRepairs = 5
	firstPause  = 500 * time.Millisecond
	maxPause    = time.Minute
	// A repair that has held for readyAfter ends the problem, so that Ready does not flap.
	readyAfter = 2 * time.Second
	// One that has held for resetAfter, beyond its pause, ends the count.
	resetAfter = 10 * time.Second
)

// lastWrite is kept for every object that was written, so it holds a hash and no text.
type lastWrite struct {
	content uint32
	repairs int32
	at      time.Duration // of the controller's uptime
}

type childWrite struct {
	child uint64 // a hash of its childID
	lastWrite
	problem error // what the status says while repairs do not hold
}

var hashSeed = maphash.MakeSeed()

func (c *Controller) uptime() time.Duration { return time.Since(c.started) }

func (w *lastWrite) pause() time.Duration {
	if w.repairs < freeRepairs {
		return 0
	}
	return min(firstPause<<min(w.repairs-freeRepairs, 10), maxPause)
}

// wait returns how long a write of content has to wait, if that is above zero.
func (w *lastWrite) wait(content uint32, now time.Duration) time.Duration {
	if w.content != content {
		return 0
	}
	return w.at + w.pause() - now
}

func (w *lastWrite) count(content uint32, now time.Duration) {
	switch {
	case w.content != content:
		w.repairs = 0
	case now > w.at+w.pause()+resetAfter:
		w.repairs = 1
	default:
		w.repairs++
	}
	w.content = content
	w.at = now
}

func (d *desired) hash() uint32 {
	return uint32(maphash.Comparable(hashSeed, [2]string{d.record, d.body}))
}

// lastWriteTo returns our last write to a child, or nil.
func (r *Run) lastWriteTo(id childID) *childWrite {
	child := maphash.Comparable(hashSeed, id)
	for i := range r.state.childWrites {
		if r.state.childWrites[i].child == child {
			return &r.state.childWrites[i]
		}
	}
	return nil
}

func (r *Run) forgetWrite(id childID) {
	child := maphash.Comparable(hashSeed, id)
	r.state.childWrites = slices.DeleteFunc(r.state.childWrites, func(w childWrite) bool { return w.child == child })
}

// countWrite notes a write to a child. knownRepair marks one whose content was last written before a restart.
func (r *Run) countWrite(want *desired, knownRepair bool) {
	now := r.controller.uptime()
	w := r.lastWriteTo(want.id())
	if w == nil {
		recent := slices.DeleteFunc(r.state.childWrites, func(old childWrite) bool { return now > old.at+maxPause+resetAfter })
		r.state.childWrites = append(recent, childWrite{child: maphash.Comparable(hashSeed, want.id())})
		w = r.lastWriteTo(want.id())
	}
	w.count(want.hash(), now)
	if w.repairs == 0 && knownRepair {
		w.repairs = 1
	}
	if w.repairs < freeRepairs {
		w.problem = nil
	}
}

// backOff holds back a repair that comes too soon, and then returns problem, or the one that is reported already.
func (r *Run) backOff(want *desired, problem error) error {
	w := r.lastWriteTo(want.id())
	if w == nil {
		return nil
	}
	wait := w.wait(want.hash(), r.controller.uptime())
	if wait <= 0 {
		return nil
	}
	if w.problem == nil {
		w.problem = problem
	}
	r.RequeueAfter(wait)
	return w.problem
}

// backOffFromWebhook follows a write whose reply already differs, so the pause starts at once.
func (r *Run) backOffFromWebhook(want *desired, field string) error {
	w := r.lastWriteTo(want.id())
	w.repairs = max(w.repairs, freeRepairs)
	w.problem = conditions.Because(conditions.ManifestNeedsPatching, "%s: %s is changed or dropped as it is written", want, field).
		Syncing("look for a mutating webhook or policy, or an outdated CRD")
	r.RequeueAfter(w.pause())
	return w.problem
}

// recentRepairs returns the problem of a child that is as we want it, but has not stayed so for long enough.
func (r *Run) recentRepairs(want *desired) error {
	w := r.lastWriteTo(want.id())
	held := r.controller.uptime()
	if w != nil {
		held -= w.at
	}
	if err := r.awaitOtherInstance(held); err != nil {
		return err
	}
	if w == nil || w.problem == nil {
		return nil
	}
	if held >= readyAfter {
		w.problem = nil
		return nil
	}
	r.RequeueAfter(readyAfter - held)
	return w.problem
}

const findTheWriter = "find it in the managedFields or the audit log, and make it stop"

func keepsBeingDeleted(want *desired) error {
	return conditions.Because(conditions.ManifestNeedsPatching, "%s keeps being deleted by something else", want).Syncing(findTheWriter)
}

func (r *Run) keepsBeingChanged(want *desired, live *resources.Object, field string) error {
	if r.appliedByOtherInstance(want, live) {
		return errOtherInstance
	}
	return conditions.Because(conditions.ManifestNeedsPatching, "%s keeps having %s changed by something else", want, field).Syncing(findTheWriter)
}

// hashStatus leaves out times and the conditions of others, which differ between two writes of the same result.
func hashStatus(next crds.Status, own []byte) uint32 {
	var h maphash.Hash
	h.SetSeed(hashSeed)
	_, _ = h.Write(own)
	for _, c := range next.Conditions {
		if c.Resource || c.Type == conditions.Ready {
			c.LastTransitionTime = ""
			maphash.WriteComparable(&h, c)
		}
	}
	return uint32(h.Sum64())
}

// backOffStatus reports whether a status write has to wait.
func (r *Run) backOffStatus(content uint32) bool {
	wait := r.state.statusWrite.wait(content, r.controller.uptime())
	if wait > 0 {
		r.RequeueAfter(wait)
	}
	return wait > 0
}

func (r *Run) countStatusWrite(content uint32) {
	r.state.statusWrite.count(content, r.controller.uptime())
	if r.state.statusWrite.repairs == freeRepairs {
		r.controller.log.Info("the status keeps being changed, as by another instance of this operator; backing off", "kind", r.kind.of.Kind, "object", r.state.name)
	}
}
