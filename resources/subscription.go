package resources

import (
	"context"
	"slices"
)

// Event is a change in the cache. Old is nil for an addition, and New for a
// deletion. Both are set, with different UIDs, when an object was replaced unseen.
type Event struct {
	Old, New *Object
	Change   Change
	// Initial marks what was found by a first list, or was there before Subscribe.
	Initial bool
	// Echo marks a change made while a Reader was writing the object.
	// That Reader is woken if the change turns out not to be its own.
	Echo bool
}

// Subscription keeps a watcher running and hears its events.
type Subscription struct {
	watcher *watcher
	handle  func(Event)
}

// Subscribe calls handle for every object of t, and then for every change, in order.
// It runs under the registry's lock, so it must neither block nor call the registry.
func (r *Registry) Subscribe(t Type, handle func(Event)) *Subscription {
	r.mu.Lock()
	defer r.mu.Unlock()
	w := r.watcher(t)
	s := &Subscription{watcher: w, handle: handle}
	w.users++
	w.subscriptions = append(w.subscriptions, s)
	for _, o := range w.objects {
		handle(Event{New: o, Change: compare(nil, o), Initial: true})
	}
	return s
}

// Wait blocks until the watcher has synced, or returns why it cannot at present.
func (s *Subscription) Wait(ctx context.Context) error {
	r := s.watcher.registry
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.waitForSync(ctx, s.watcher); err != nil {
		return err
	}
	return s.watcher.err
}

// Cancel ends the subscription, and the watcher with it if nothing else uses it.
func (s *Subscription) Cancel() {
	w := s.watcher
	w.registry.mu.Lock()
	defer w.registry.mu.Unlock()
	i := slices.Index(w.subscriptions, s)
	if i >= 0 {
		w.subscriptions = slices.Delete(w.subscriptions, i, i+1)
		w.registry.release(w)
	}
}
