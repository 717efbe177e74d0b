package controller

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

const (
	// maxStaleRuns in a row may meet a stale cache before the status says so.
	maxStaleRuns = 6
	// maxRetryAfter bounds how long the server can have us wait.
	maxRetryAfter = 5 * time.Minute
)

// classify decides whether an error aborts the run or is retried, and returns what the status is to show.
func (r *Run) classify(err error) error {
	if _, ok := errors.AsType[*conditions.Problem](err); ok || err == nil {
		r.refused = r.refused || apierrors.IsForbidden(err)
		return err
	}
	if missing, ok := errors.AsType[*resources.NotInstalledError](err); ok {
		return conditions.Because(conditions.MissingCRD, "%v", missing).Blocked("", "install it")
	}
	switch {
	case errors.Is(err, resources.ErrNotSynced), r.ctx.Err() != nil:
		r.aborted = err // the sync brings the next run
	case errors.Is(err, resources.ErrNotWatched):
	case errors.Is(err, resources.ErrStale), apierrors.IsConflict(err):
		r.retry = true
		r.stale = true
		if r.state.staleRuns < maxStaleRuns {
			r.aborted = err
		}
		return tryingAgain(err)
	case apierrors.IsTooManyRequests(err):
		r.fail(err)
		return tryingAgain(err)
	default:
		r.fail(err)
	}
	return err
}

// tryingAgain has no fix, since there is nothing for anyone to do.
func tryingAgain(err error) error {
	return conditions.Because(conditions.ManifestNeedsPatching, "%v; trying again", err).Syncing("")
}

func (r *Run) fail(err error) {
	r.failure = err
	r.retry = true
	if seconds, ok := apierrors.SuggestsClientDelay(err); ok {
		r.retryAfter = max(r.retryAfter, min(time.Duration(seconds)*time.Second, maxRetryAfter))
	}
}

// logAndRetry is classify for an error that no status can show.
func (r *Run) logAndRetry(err error) {
	if err == nil {
		return
	}
	_ = r.classify(err)
	if r.failure != nil {
		r.logOnce(r.failure, "reconcile failed; will try again")
	}
}

func (r *Run) logOnce(err error, message string, details ...any) {
	if r.DryRun() || r.state.loggedError == err.Error() {
		return
	}
	r.state.loggedError = err.Error()
	r.controller.log.WithValues("kind", r.kind.of.Kind, "object", r.state.name).Error(err, message, details...)
}

// call runs a function of the kind's. A panic becomes an error, so that it fails
// one object alone. The first call to end after the kind's Timeout fails for that.
func (r *Run) call(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
			r.logOnce(err, "reconcile panicked", "stack", string(debug.Stack()))
		}
	}()
	err = f()
	if r.timedOut || r.kindCtx.Err() == nil || r.ctx.Err() != nil {
		return err
	}
	r.timedOut = true
	message := fmt.Sprintf("timed out after %s", r.kind.timeout)
	if err != nil {
		message += ": " + err.Error() // as text, since a Problem would not be retried
	}
	return errors.New(message)
}

// failOnPanic gives a panic or a timeout outside any step a step of its own.
func (r *Run) failOnPanic(f func()) {
	err := r.call(func() error {
		f()
		return nil
	})
	if err != nil {
		r.steps = slices.DeleteFunc(r.steps, func(s conditions.Step) bool { return s.Name == reconcileStep })
		r.Report(err, reconcileStep)
	}
}

// withoutStatus runs a function of the kind's whose results no status shows.
func (r *Run) withoutStatus(f func() error) {
	r.logAndRetry(r.call(f))
	if r.failure != nil { // of a step
		r.logAndRetry(r.failure)
	}
	r.steps = nil
}
