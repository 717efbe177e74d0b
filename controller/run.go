package controller

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// maxStale is how many runs in a row may meet a stale cache before the status says so.
const maxStale = 6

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

	ctx        context.Context
	controller *Controller
	kind       *registered
	state      *state
	plan       *Planned // set for a dry run

	previous crds.Status
	next     []conditions.Condition
	steps    []conditions.Step
	step     string // the one that is running
	wanted   []childID

	wrote, ownerChecked, confirmed bool

	aborted error // the run has no verdict, and writes no status
	failure error
	stale   bool
	retry   bool
	atLeast time.Duration // the server's Retry-After
}

// Context ends when the controller must stop writing.
func (r *Run) Context() context.Context { return r.ctx }

// DryRun reports whether this run only plans, as for Plan. Apply and Remove
// then write nothing, and the kind must change nothing outside the cluster either.
func (r *Run) DryRun() bool { return r.plan != nil }

// Step runs f as the step that has the condition of this name, and returns its result.
// Nil means ready, and a conditions.Problem says why not. Any other error, or a
// panic, is reported as Failed and retried with backoff.
func (r *Run) Step(name string, f func() error) error {
	if r.aborted != nil {
		return r.aborted
	}
	r.step = name
	err := r.judge(protect(r, f))
	r.steps = append(r.steps, conditions.Step{Name: name, Err: err})
	return err
}

// Report gives several steps one result.
func (r *Run) Report(result error, steps ...string) {
	for _, name := range steps {
		_ = r.Step(name, func() error { return result })
	}
}

// judge decides what a step's error means for the status, and for when to run again.
func (r *Run) judge(err error) error {
	if _, ok := errors.AsType[*conditions.Problem](err); ok || err == nil {
		return err
	}
	if missing, ok := errors.AsType[*resources.NotInstalledError](err); ok {
		return conditions.Blocked(conditions.MissingCRD, "%v: install it", missing)
	}
	switch {
	case errors.Is(err, resources.ErrNotSynced), r.ctx.Err() != nil:
		r.aborted = err // the sync brings the next run
	case errors.Is(err, resources.ErrNotWatched):
	case errors.Is(err, resources.ErrStale), apierrors.IsConflict(err):
		if r.retry, r.stale = true, true; r.state.stale < maxStale {
			r.aborted = err
		}
		return conditions.Syncing(conditions.ManifestNeedsPatching, "%v; trying again", err)
	case apierrors.IsTooManyRequests(err):
		r.fail(err)
		return conditions.Syncing(conditions.ManifestNeedsPatching, "%v; trying again", err)
	default:
		r.fail(err)
	}
	return err
}

func (r *Run) fail(err error) {
	r.failure, r.retry = err, true
	if seconds, ok := apierrors.SuggestsClientDelay(err); ok {
		r.atLeast = max(r.atLeast, min(time.Duration(seconds)*time.Second, 5*time.Minute))
	}
}

// protect turns a panic into an error, so that it fails one object alone.
func protect(r *Run, f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
			if r.controller != nil && r.state.logged != err.Error() {
				r.state.logged = err.Error()
				r.controller.log.Error(err, "reconcile panicked", "kind", r.kind.of.Kind, "object", r.state.term, "stack", string(debug.Stack()))
			}
		}
	}()
	return f()
}

// Claim reserves a name that objects compete for, until this run's writes are in the cache.
// Call it before reading who holds the name. If it fails, a rival is at work:
// do not take the name, and return the error to be run again shortly.
func (r *Run) Claim(name string) error {
	if r.plan != nil || r.controller.claim(r.state, name) {
		return nil
	}
	return fmt.Errorf("the claim to %s: %w", name, resources.ErrStale)
}

// write notes a request that may have taken effect although it failed. The next run
// looks at that object first, and until then this object keeps its claims.
func (r *Run) write(t resources.Type, key resources.Key, request func(*resources.Client) (*resources.Object, error)) (*resources.Object, error) {
	r.wrote = true
	o, err := r.state.reader.Write(t, key, request)
	r.doubt(childID{t, key}, err)
	return o, err
}

func (r *Run) doubt(id childID, err error) {
	refusal, answered := errors.AsType[*apierrors.StatusError](err)
	// After a conflict the cache is known to be behind, and its watch may be slow.
	if err != nil && (!answered || refusal.Status().Code >= 500 || apierrors.IsConflict(err) || apierrors.IsNotFound(err)) {
		if r.state.doubts == nil {
			r.state.doubts = map[childID]bool{}
		}
		r.state.doubts[id] = true
	}
}

func (r *Run) resolveDoubts() {
	for id := range r.state.doubts {
		if _, err := r.state.reader.Refresh(r.ctx, id.of, id.key); err == nil {
			delete(r.state.doubts, id)
		} else {
			r.retry = true
		}
	}
}

// checkOwner asks the server whether the object is still there and wanted. Without
// that, a lagging watch would have us undo the garbage collector's work.
func (r *Run) checkOwner() error {
	if r.ownerChecked {
		return nil
	}
	live, err := r.state.reader.Refresh(r.ctx, r.kind.of, r.Object.Key)
	if err == nil && (live == nil || live.UID != r.Object.UID || live.Generation != r.Object.Generation || live.Deleting) {
		err = fmt.Errorf("%s %s: %w", r.kind.of.Kind, r.Object.Key, resources.ErrStale)
	}
	r.ownerChecked = err == nil
	return err
}

// Finish runs f after the steps, for work such as pruning that has no condition
// of its own. An error from it becomes the result of the last step.
func (r *Run) Finish(f func() error) {
	if r.aborted != nil {
		return
	}
	if len(r.steps) == 0 {
		r.unreported(protect(r, f))
		return
	}
	if err := r.judge(protect(r, f)); err != nil {
		r.steps[len(r.steps)-1].Err = err
	}
}
