package resources

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// ErrStale means that something a pass read has changed since. The cache now has the newer version.
var ErrStale = errors.New("it changed while a decision rested on it")

// Write runs a request that changes one object, and puts its answer in the cache
// at once. The Reader is woken only if someone else changed the object meanwhile.
func (r *Reader) Write(t Type, key Key, request func(*Client) (*Object, error)) (*Object, error) {
	w, before := r.hold(t, key)
	o, err := request(r.registry.client)

	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	if err == nil {
		before = t.trim(o)
		w.learn(o)
		r.saw(sighting{w, key, o, false})
	}
	r.letGo(w, key, before)
	return o, err
}

// Remove deletes exactly this version of an object. The cache shows it as Deleting until it is gone.
func (r *Reader) Remove(ctx context.Context, t Type, o *Object) error {
	w, before := r.hold(t, o.Key)
	err := r.registry.client.Remove(ctx, t, o.Key, Preconditions{o.UID, o.ResourceVersion})
	if apierrors.IsNotFound(err) {
		err = nil
	}

	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	if now := w.objects[o.Key]; err == nil && now != nil && now.UID == o.UID {
		before = new(*now)
		before.Deleting = true
		w.set(o.Key, before)
	}
	if err == nil {
		r.saw(sighting{w, o.Key, w.objects[o.Key], false})
	}
	r.letGo(w, o.Key, before)
	return err
}

// hold ascribes the changes of one object to this Reader, whose watch event may outrun the reply.
func (r *Reader) hold(t Type, key Key) (*watcher, *Object) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	w := r.use(t)
	if w.writers[key] == nil {
		w.writers[key] = r
	}
	return w, w.objects[key]
}

func (r *Reader) letGo(w *watcher, key Key, expected *Object) {
	if w.writers[key] == r {
		delete(w.writers, key)
	}
	if compare(w.objects[key], expected) != 0 {
		r.wake()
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

	registry.mu.Lock()
	defer registry.mu.Unlock()
	switch {
	case err == nil:
		w.learn(t.trim(o))
	// A server that is starting may not serve the kind yet, so only the CRD's absence settles it.
	case !apierrors.IsNotFound(err), unserved(err) && (t.CRD == "" || registry.crds.err != nil || registry.crds.objects[Key{Name: t.CRD}] != nil):
		return nil, err
	}
	if before != nil && w.objects[key] == before && (o == nil || !w.selector.Matches(o.Labels)) {
		w.set(key, nil)
	}
	return o, nil
}

// Confirm asks the server for every object that the pass has read, and returns
// ErrStale if one differs. Watches lag each on their own, so call it before a step that cannot be undone.
func (r *Reader) Confirm(ctx context.Context) error {
	type id struct {
		w   *watcher
		key Key
	}
	checked := map[id]bool{}
	// Backwards: the last sighting of an object is the one that our own writes may have made.
	for i := len(r.pass.seen) - 1; i >= 0; i-- {
		s := r.pass.seen[i]
		if checked[id{s.w, s.key}] {
			continue
		}
		checked[id{s.w, s.key}] = true
		live, err := r.Refresh(ctx, s.w.of, s.key)
		if err != nil {
			return err
		}
		if live != nil && !s.w.selector.Matches(live.Labels) {
			live = nil
		}
		change := compare(s.object, live)
		if !slices.ContainsFunc(r.pass.seen, func(other sighting) bool { return other.status && other.w == s.w && other.key == s.key }) {
			change &^= StatusChanged
		}
		if gone := live == nil && s.object != nil && s.object.Deleting; !gone && change != 0 {
			return fmt.Errorf("%s %s: %w", s.w.of.Kind, s.key, ErrStale)
		}
	}
	return nil
}
