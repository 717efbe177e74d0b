package resources

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
)

// A watcher is the informer of one Type. Client-go's reflector lists and watches, and
// hands each event to Add, Update or Delete below. They call store, which changes the
// cache and wakes the Readers that had read what changed. The registry's lock guards it all.
type watcher struct {
	registry *Registry
	of       Type
	selector labels.Selector

	// The cache.
	err         error // why reads fail; nil when synced
	objects     map[Key]*Object
	indexes     map[*Index]keysByTerm
	indexPanics map[Key]*PanicError

	// Who hears of a change. Readers are in the registry, by what they read.
	subscriptions []*Subscription
	writers       map[Key]*Reader // whose write is in flight

	// When it runs: see lifecycle.go.
	streams   []*stream // one reflector for each watched namespace
	cancel    context.CancelFunc
	crdUID    string
	hasSynced bool // since the kind was last installed
	users     int  // Readers, Subscriptions and Borrowers
}

// Add takes an ADDED event from the reflector.
func (s *stream) Add(event any) error { return s.Update(event) }

// Update takes a MODIFIED event from the reflector.
func (s *stream) Update(event any) error {
	o := event.(item).Object
	s.whileRunning(func() {
		s.delivered = revision(o.ResourceVersion)
		s.watcher.storeIfNewer(o)
	})
	return nil
}

// Delete takes a DELETED event from the reflector.
func (s *stream) Delete(event any) error {
	o := event.(item).Object
	s.whileRunning(func() {
		s.delivered = revision(o.ResourceVersion)
		// A newer object of that name is one that we have created since.
		cached := s.watcher.objects[o.Key]
		if cached != nil && revision(cached.ResourceVersion) <= s.delivered {
			s.watcher.store(o.Key, nil)
		}
	})
	return nil
}

// storeIfNewer skips a version that the cache is past: the replies to our own
// writes are stored too, so the cache can be ahead of the watch.
func (w *watcher) storeIfNewer(o *Object) {
	old := w.objects[o.Key]
	if old != nil && revision(old.ResourceVersion) >= revision(o.ResourceVersion) {
		return
	}
	if old != nil && old.UID == o.UID && old.Deleting {
		o.Deleting = true // an event from before our delete does not undo it
	}
	w.store(o.Key, o)
}

// store is the one place where the cache changes. A nil o is a deletion.
func (w *watcher) store(key Key, o *Object) {
	r := w.registry
	old := w.objects[key]
	oldPanic := w.panicOf(key)
	if o == nil {
		delete(w.objects, key)
	} else {
		w.objects[key] = o
	}

	change := compare(old, o)
	writer := w.writers[key] // is not woken by the echo of its own write
	if change != 0 {
		r.wake(onObject(objectRef{watcher: w, key: key, withStatus: true}), writer)
		for _, s := range w.subscriptions {
			s.handle(Event{Old: old, New: o, Change: change, Initial: w.err != nil, Echo: writer != nil})
		}
	}
	// GetSpec and the indexes ignore the status.
	if change&^StatusChanged != 0 {
		r.wake(onObject(objectRef{watcher: w, key: key}), writer)
		for _, term := range w.reindex(key, old, o) {
			r.wake(onTerm(term), writer)
		}
	}

	w.reportPanic(key, oldPanic)
	if w == r.crds && w.err == nil {
		r.crdChanged(key.Name)
	}
}

// get returns the cached object, or nil if there is none.
func (w *watcher) get(key Key) (*Object, error) {
	watched := w.registry.namespacesOf(w.of)
	if watched[0] != "" && !slices.Contains(watched, key.Namespace) {
		return nil, fmt.Errorf("%s %s: %w; add %s to the watched namespaces", w.of.Kind, key, ErrNotWatched, key.Namespace)
	}
	if w.err != nil {
		return nil, w.err
	}
	if err := w.panicOf(key); err != nil {
		return w.objects[key], err
	}
	return w.objects[key], nil
}
