package resources

import (
	"math"
	"slices"
)

// Reader reads the cache for one recurring job. Reading is subscribing: whatever
// its last pass read, found or not, wakes it on change. Its own writes do not.
// It is for one goroutine at a time, and never waits for a sync.
type Reader struct {
	registry *Registry
	wake     func()
	// What the last pass that ended read.
	watchers     []*watcher
	dependencies []dependency
	pass         *pass
}

// A pass is the work between Begin and End.
type pass struct {
	watchers     []*watcher
	dependencies []dependency
	// The answers that it got, for Confirm.
	reads      []objectRead
	emptyTerms []emptyTerm
}

// NewReader returns a Reader. wake runs under the registry's lock, so it must only take note.
func (r *Registry) NewReader(wake func()) *Reader {
	return &Reader{registry: r, wake: wake}
}

// Begin starts a pass. All reads and writes belong between Begin and End.
func (r *Reader) Begin() {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	r.registry.readers.Insert(r)
	r.pass = &pass{reads: make([]objectRead, 0, 8)}
	r.pass.watchers = make([]*watcher, 0, 12)
	r.pass.dependencies = make([]dependency, 0, 24)
}

// End makes what the pass read the Reader's only dependencies.
func (r *Reader) End() {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	r.unsubscribeUnread()
	for _, w := range r.watchers {
		r.registry.release(w)
	}
	r.watchers = slices.Clone(r.pass.watchers)
	if len(r.watchers) == 0 {
		r.registry.readers.Delete(r)
	}
	r.pass = nil
}

// Close drops all dependencies.
func (r *Reader) Close() {
	r.Begin()
	r.End()
}

// Get returns one object, or nil if there is none. With a *PanicError, it returns the object too.
func (r *Reader) Get(t Type, key Key) (*Object, error) { return r.get(t, key, true) }

// GetSpec is Get, except that a change to the status alone does not wake the Reader.
func (r *Reader) GetSpec(t Type, key Key) (*Object, error) { return r.get(t, key, false) }

func (r *Reader) get(t Type, key Key, withStatus bool) (*Object, error) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	ref := objectRef{watcher: r.use(t), key: key, withStatus: withStatus}
	r.subscribe(onObject(ref))
	o, err := ref.watcher.get(key)
	if err == nil || o != nil {
		r.pass.reads = append(r.pass.reads, objectRead{objectRef: ref, object: o})
	}
	return o, err
}

// Lookup returns the objects that have a term in an index, oldest first.
// A change to their status alone does not wake the Reader.
//
// Confirm asks the server about the objects that it returned, and not whether there are others.
// A decision that rests on an absence must use Get or Count.
func (r *Reader) Lookup(index *Index, term string) ([]*Object, error) {
	return r.Oldest(index, term, math.MaxInt)
}

// Oldest is Lookup for at most limit objects, at a cost that does not grow with the rest.
// If it finds that many, only a change to one of them wakes the Reader.
func (r *Reader) Oldest(index *Index, term string, limit int) ([]*Object, error) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	w := r.use(index.Type)
	found, err := w.lookup(index, term, limit)
	if err != nil {
		return nil, err
	}
	if len(found) < limit {
		r.subscribe(onTerm(term))
	}
	for _, o := range found {
		ref := objectRef{watcher: w, key: o.Key}
		if len(found) == limit {
			r.subscribe(onObject(ref))
		}
		r.pass.reads = append(r.pass.reads, objectRead{objectRef: ref, object: o})
	}
	if len(found) == 0 {
		r.pass.emptyTerms = append(r.pass.emptyTerms, emptyTerm{watcher: w, index: index, term: term})
	}
	return found, nil
}

// Count is the length of Lookup, at a cost that does not grow with it.
// Confirm checks a count of zero, by listing the whole Type from the server.
func (r *Reader) Count(index *Index, term string) (int, error) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	w := r.use(index.Type)
	if w.err != nil {
		return 0, w.err
	}
	n := len(w.index(index)[term])
	r.subscribe(onTerm(term))
	if n == 0 {
		r.pass.emptyTerms = append(r.pass.emptyTerms, emptyTerm{watcher: w, index: index, term: term, counted: true})
	}
	return n, nil
}

// Follow makes the Reader depend on a term, as a Lookup would.
func (r *Reader) Follow(term string) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	r.subscribe(onTerm(term))
}

// Announce wakes the other Readers that depend on a term. It is for what they have read from elsewhere than the cache.
func (r *Reader) Announce(term string) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	r.registry.wake(onTerm(term), r)
}

// Check returns what a read of t would fail with, or nil.
func (r *Reader) Check(t Type) error {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	return r.use(t).err
}

// use returns the watcher of t, which then runs at least until the next pass ends.
func (r *Reader) use(t Type) *watcher {
	w := r.registry.watcher(t)
	if !slices.Contains(r.pass.watchers, w) {
		w.users++
		r.pass.watchers = append(r.pass.watchers, w)
	}
	return w
}

func (r *Reader) uses(w *watcher) bool {
	return slices.Contains(r.watchers, w) || r.pass != nil && slices.Contains(r.pass.watchers, w)
}
