package controller

import (
	"context"
	"errors"
	"time"

	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/workqueue"
)

// This file is the loop: an event queues a key, a worker takes it, and reconcile does the rest.

// enqueueObject queues an object that changed. A change to anything that
// its last reconcile read queues it too, through its Reader: see track.
func (c *Controller) enqueueObject(k *registered, e resources.Event) {
	o := e.New
	if o == nil {
		o = e.Old
	}
	id := objectID{kind: k, Key: o.Key}
	if e.Echo { // of our own write
		e.Change &^= resources.StatusChanged
	}
	if e.Old != nil {
		c.noteChanges(id, e.Change)
	}
	switch {
	case e.Echo:
	case !e.Initial && e.Change&resources.SpecChanged != 0:
		c.queue.Add(id, workqueue.High) // someone has just asked for this
	default:
		c.queue.Add(id, workqueue.Low)
	}
}

// enqueueOwner queues the owner of a child that no reconcile has read, since the owner may be gone.
func (c *Controller) enqueueOwner(k *registered, child *resources.Object) {
	if child == nil {
		return
	}
	owner, _, ok := Owner(child, k.of)
	if !ok && k.isOrphan(child) {
		owner = child.Key
		ok = true
	}
	id := objectID{kind: k, Key: owner}
	if ok && !c.isTracked(id) {
		c.queue.Add(id, workqueue.Low)
	}
}

// syncPause lets a watcher fill its cache. Without it the whole queue would run in vain, and take the CPU that the watcher needs.
const syncPause = 10 * time.Millisecond

// work is one worker. The queue gives a key to one worker at a time.
func (c *Controller) work(ctx context.Context) {
	for {
		id, waited, ok := c.queue.Get()
		if !ok {
			return
		}
		var aborted error
		c.withRun(ctx, id, waited, func(r *Run) {
			r.reconcile()
			aborted = r.aborted
		})
		c.queue.Done(id)
		if errors.Is(aborted, resources.ErrNotSynced) {
			time.Sleep(syncPause)
		}
	}
}

// reconcile is the order of things, for every kind and for Plan.
func (r *Run) reconcile() {
	defer r.requeue()

	readErr := r.readObject()
	if r.Object == nil {
		if r.absent {
			r.sweep()
			r.reconcileOrphans()
		}
		if r.kind.gone != nil && r.aborted == nil {
			r.kind.gone(r, r.state.id.Key)
		}
		return
	}
	if r.isSuspended() {
		return
	}
	object := r.kind.newTyped(r)

	r.failOnPanic(func() {
		if r.Object.Deleting {
			object.finalize()
			return
		}
		if readErr != nil {
			r.Report(readErr, reconcileStep)
			return
		}
		if problem := object.validate(); problem != nil {
			object.reportInvalid(problem)
			return
		}
		if object.runHandlers() {
			object.runSteps() // the kind's Reconcile, which calls Step and Apply
		}
	})

	r.writeStatus(object)
}

// readObject sets r.Object, if there is one for this controller to look after. It
// returns an error that the object's status is to show.
func (r *Run) readObject() error {
	if r.DryRun() {
		return nil // Plan was given the object
	}
	o, err := r.GetSpec(r.kind.of, r.state.id.Key)
	_, panicked := errors.AsType[*resources.PanicError](err)
	switch {
	case errors.Is(err, resources.ErrNotWatched):
	case err != nil && !panicked && !errors.Is(err, resources.ErrNotInstalled):
		r.aborted = err // the watcher logs it, and wakes us when it is over
	case o == nil:
		r.absent = true
	case r.controller.options.Selector.Matches(o.Labels):
		r.Object = o
		r.controller.resetIfReplaced(r.state, o.UID)
		return err
	}
	return nil
}

// requeue asks for the runs that no change would bring.
func (r *Run) requeue() {
	if r.DryRun() {
		return
	}
	queue := r.controller.queue
	if r.retry {
		queue.Retry(r.state.id, r.retryAfter)
	} else if r.aborted == nil {
		queue.Forget(r.state.id)
	}
	if r.requeueAfter > 0 {
		queue.AddAfter(r.state.id, r.requeueAfter)
	}
}
