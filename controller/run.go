package controller

import (
	"context"
	"errors"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// Cache is the reading half of a resources.Reader. Whatever a run reads through it brings another run when it changes.
type Cache interface {
	Get(resources.Type, resources.Key) (*resources.Object, error)
	GetSpec(resources.Type, resources.Key) (*resources.Object, error)
	Lookup(*resources.Index, string) ([]*resources.Object, error)
	Count(*resources.Index, string) (int, error)
	Check(resources.Type) error
}

// Run is one reconcile of one object.
type Run struct {
	Cache
	Object *resources.Object

	ctx        context.Context // for the loop's own requests
	kindCtx    context.Context // ctx with the kind's Timeout
	controller *Controller     // nil in a dry run
	plan       *Planned        // set in a dry run
	kind       *registered
	state      *state

	absent    bool // there is no object of this name
	hasOrphan bool // but there is a child for Kind.Orphans
	hasSpared bool // see Kind.Spares

	since map[string]time.Time // see HasLasted

	previous     crds.Status
	steps        []conditions.Step
	handlerSteps int    // how many of steps are the handlers'
	step         string // the one that is running
	notes        []note
	wanted       []childID

	wrote        bool
	ownerChecked bool // see checkOwner
	confirmed    bool // the server has confirmed what the run read
	timedOut     bool // and a step has said so

	aborted      error // the run has no result, and writes no status
	failure      error
	stale        bool
	retry        bool
	retryAfter   time.Duration // as the server asked
	requeueAfter time.Duration
	// refused is set where the kind has put the server's refusal in its own words. The run has failed all the same.
	refused bool
}

func newRun(ctx context.Context, s *state) (*Run, context.CancelFunc) {
	r := &Run{Cache: s.reader, ctx: ctx, kindCtx: ctx, kind: s.id.kind, state: s}
	cancel := func() {}
	if r.kind.timeout > 0 {
		r.kindCtx, cancel = context.WithTimeout(ctx, r.kind.timeout)
	}
	return r, cancel
}

// Context ends when the controller must stop writing, or when the kind's Timeout is over.
func (r *Run) Context() context.Context { return r.kindCtx }

// DryRun reports whether this run only plans, as for Plan. Apply and Remove
// then write nothing, and the kind must change nothing outside the cluster either.
func (r *Run) DryRun() bool { return r.plan != nil }

// Oldest is Lookup for at most limit objects: see resources.Reader.
func (r *Run) Oldest(index *resources.Index, term string, limit int) ([]*resources.Object, error) {
	return r.state.reader.Oldest(index, term, limit)
}

// Follow brings another run when a term is announced.
func (r *Run) Follow(term string) { r.state.reader.Follow(term) }

// Announce brings another run for each other object that follows a term.
func (r *Run) Announce(term string) { r.state.reader.Announce(term) }

// HasFailed reports whether the run so far has met an error for which it will be tried again.
func (r *Run) HasFailed() bool { return r.retry || r.stale || r.aborted != nil }

// RequeueAfter asks for another run within d, even if nothing changes. The shortest
// request counts. Any run ends the wait, so a kind that polls asks in each one.
func (r *Run) RequeueAfter(d time.Duration) {
	d = max(d, time.Nanosecond)
	if r.requeueAfter == 0 || d < r.requeueAfter {
		r.requeueAfter = d
	}
}

// HasLasted reports whether every run for the time d has asked about this name, and else asks for a run when that is so.
// It is for a wait that nothing in the cluster shows, such as for another controller to catch up. A restart begins it anew.
func (r *Run) HasLasted(name string, d time.Duration) bool {
	if r.DryRun() {
		return true
	}
	began, ok := r.state.since[name]
	if !ok {
		began = time.Now()
	}
	if r.since == nil {
		r.since = map[string]time.Time{}
	}
	r.since[name] = began
	left := d - time.Since(began)
	if left > 0 {
		r.RequeueAfter(left)
	}
	return left <= 0
}

// Step runs f as the step that has the condition of this name, and returns its result.
// Nil means ready, and a conditions.Problem says why not. Any other error, or a
// panic, is reported as Failed and retried with backoff.
func (r *Run) Step(name string, f func() error) error {
	if r.aborted != nil {
		return r.aborted
	}
	r.step = name
	err := r.classify(r.call(f))
	r.steps = append(r.steps, conditions.Step{Name: name, Err: err})
	return err
}

// A note is the message of a step that is ready.
type note struct{ step, message string }

// Note gives the running step a message to show if it turns out ready. The last one counts.
func (r *Run) Note(message string) {
	r.notes = append(r.notes, note{step: r.step, message: message})
}

// Report gives several steps one result.
func (r *Run) Report(result error, steps ...string) {
	for _, name := range steps {
		_ = r.Step(name, func() error { return result })
	}
}

// Finish runs f after the steps, for work such as pruning that has no condition of its own. An error
// from it becomes the result of the last step. If no step has run, or for ErrStale, it is only retried.
func (r *Run) Finish(f func() error) {
	if r.aborted != nil {
		return
	}
	err := r.call(f)
	if !r.hasSteps() || errors.Is(err, resources.ErrStale) { // or whoever edits what the run reads could keep it from being Ready
		r.logAndRetry(err)
	} else if err != nil {
		r.steps[len(r.steps)-1].Err = r.classify(err)
	}
}

// hasSteps reports whether the kind has run a step of its own.
func (r *Run) hasSteps() bool { return len(r.steps) > r.handlerSteps }
