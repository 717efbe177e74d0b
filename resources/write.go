package resources

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// Write runs a request that changes one object, and puts its answer in the cache
// at once. The Reader is woken only if someone else changed the object meanwhile.
func (r *Reader) Write(t Type, key Key, request func(*Client) (*Object, error)) (*Object, error) {
	w, before := r.beginWrite(t, key)
	o, err := request(r.registry.client)
	if err == nil {
		t.transform(o)
	}

	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	if err != nil {
		r.endWrite(w, key, before)
		return o, err
	}
	w.storeReply(o)
	r.recordWrite(w, key, o)
	r.endWrite(w, key, o)
	return o, nil
}

// Remove deletes exactly this version of an object. The cache shows it as Deleting until it is gone.
// An object that is gone already is no error, but a kind that the server does not serve at present is.
func (r *Reader) Remove(ctx context.Context, t Type, o *Object) error {
	w, expected := r.beginWrite(t, o.Key)
	err := r.registry.client.Remove(ctx, t, o.Key, Preconditions{UID: o.UID, ResourceVersion: o.ResourceVersion})

	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	if err != nil && !r.registry.provesAbsence(t, err) {
		r.endWrite(w, o.Key, expected)
		return err
	}
	for _, s := range w.streams {
		if s.duringList != nil {
			s.duringList.deletedUIDs.Insert(o.UID)
		}
	}
	if cached := w.objects[o.Key]; cached != nil && cached.UID == o.UID {
		expected = asDeleting(cached)
		w.store(o.Key, expected)
	}
	r.recordWrite(w, o.Key, w.objects[o.Key])
	r.endWrite(w, o.Key, expected)
	return nil
}

func asDeleting(o *Object) *Object {
	deleting := *o
	deleting.Deleting = true
	return &deleting
}

// beginWrite stops changes to one object from waking this Reader, since our write's
// watch event can arrive before its reply. It returns the version that is cached.
func (r *Reader) beginWrite(t Type, key Key) (*watcher, *Object) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	w := r.use(t)
	if w.writers[key] == nil {
		w.writers[key] = r
	}
	return w, w.objects[key]
}

// endWrite wakes the Reader after all if the cache does not hold what the write should have left.
func (r *Reader) endWrite(w *watcher, key Key, expected *Object) {
	if w.writers[key] == r {
		delete(w.writers, key)
	}
	if compare(w.objects[key], expected) != 0 {
		r.wake()
	}
}

func (r *Reader) recordWrite(w *watcher, key Key, o *Object) {
	r.pass.reads = append(r.pass.reads, objectRead{objectRef: objectRef{watcher: w, key: key}, object: o, written: true})
}

// storeReply caches what a request returned, so that nobody acts on a state before our own last write.
func (w *watcher) storeReply(o *Object) {
	version := revision(o.ResourceVersion)
	for _, s := range w.streams {
		if !s.covers(o.Key) || !w.selector.Matches(o.Labels) {
			continue
		}
		if s.duringList != nil {
			s.duringList.addReply(o)
		}
		// A stream that is past o has delivered it, and perhaps its deletion.
		if s.delivered < version {
			w.storeIfNewer(o)
		}
	}
}

// Refresh reads one object from the server, and updates the cache. It returns nil
// if there is none, and finds also an object that the Type's selector leaves out.
func (r *Reader) Refresh(ctx context.Context, t Type, key Key) (*Object, error) {
	registry := r.registry
	registry.mu.Lock()
	w := r.use(t)
	before := w.objects[key]
	registry.mu.Unlock()

	o, err := registry.client.Get(ctx, t, key)
	if err == nil {
		t.transform(o)
	}

	registry.mu.Lock()
	defer registry.mu.Unlock()
	if err != nil && !registry.provesAbsence(t, err) {
		return nil, err
	}
	if o != nil && w.selector.Matches(o.Labels) {
		w.storeReply(o)
	} else if before != nil && w.objects[key] == before {
		w.store(key, nil)
	}
	return o, nil
}

// provesAbsence reports whether the error of a request for one object means that there is no such object.
// A server that is starting answers 404 for a whole kind, which proves nothing unless its CRD is gone too.
func (r *Registry) provesAbsence(t Type, err error) bool {
	if !apierrors.IsNotFound(err) {
		return false
	}
	if !isKindNotServed(err) {
		return true
	}
	crd, known := r.crdOf(t)
	return known && crd == nil
}
