package resources

import "slices"

// Reader reads the cache for one recurring job. Reading is subscribing: whatever
// its last pass read, found or not, wakes it on change. Its own writes do not.
// It is for one goroutine at a time, and never waits for a sync.
type Reader struct {
	registry *Registry
	wake     func()
	topics   []topic
	watchers []*watcher
	pass     *pass
}

// A pass is the work between Begin and End.
type pass struct {
	topics   []topic
	watchers []*watcher
	seen     []sighting
}

type sighting struct {
	w      *watcher
	key    Key
	object *Object
	status bool // was read too
}

// NewReader returns a Reader. wake runs under the registry's lock, so it must only take note.
func (r *Registry) NewReader(wake func()) *Reader {
	return &Reader{registry: r, wake: wake}
}

// Begin starts a pass. All reads and writes belong between Begin and End.
func (r *Reader) Begin() {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	r.registry.readers[r] = struct{}{}
	r.pass = &pass{make([]topic, 0, 16), make([]*watcher, 0, 12), make([]sighting, 0, 8)}
}

// End makes what the pass read the Reader's only dependencies.
func (r *Reader) End() {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	for _, t := range r.topics {
		if !slices.Contains(r.pass.topics, t) {
			r.registry.dependents.remove(t, r)
		}
	}
	for _, w := range r.watchers {
		r.registry.release(w)
	}
	if len(r.pass.watchers) == 0 {
		delete(r.registry.readers, r)
	}
	r.topics, r.watchers, r.pass = slices.Clone(r.pass.topics), slices.Clone(r.pass.watchers), nil
}

// Close drops all dependencies.
func (r *Reader) Close() {
	r.Begin()
	r.End()
}

// Get returns one object, or nil if there is none.
func (r *Reader) Get(t Type, key Key) (*Object, error) { return r.get(t, key, true) }

// GetSpec is Get, except that a change to the status alone does not wake the Reader.
func (r *Reader) GetSpec(t Type, key Key) (*Object, error) { return r.get(t, key, false) }

func (r *Reader) get(t Type, key Key, status bool) (*Object, error) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	w := r.use(t)
	r.depend(topicOf(objectTopic{w, key, status}))
	o, err := w.get(key)
	if err == nil {
		r.saw(sighting{w, key, o, status})
	}
	return o, err
}

// Lookup returns the objects that have a term in an index, oldest first.
// A change to their status alone does not wake the Reader.
func (r *Reader) Lookup(index *Index, term string) ([]*Object, error) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	w := r.use(index.Type)
	if w.err == nil {
		r.depend(topicOf(term))
	}
	found, err := w.lookup(index, term)
	for _, o := range found {
		r.saw(sighting{w, o.Key, o, false})
	}
	return found, err
}

// Count is the length of Lookup, at a cost that does not grow with it.
func (r *Reader) Count(index *Index, term string) (int, error) {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	w, t := r.use(index.Type), topicOf(term)
	if w.err != nil {
		return 0, w.err
	}
	r.depend(t)
	return w.index(index).count(t), nil
}

// Check returns what a read of t would fail with, or nil.
func (r *Reader) Check(t Type) error {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	return r.use(t).err
}

func (r *Reader) use(t Type) *watcher {
	w := r.registry.watcher(t)
	if !slices.Contains(r.pass.watchers, w) {
		w.users++
		r.pass.watchers = append(r.pass.watchers, w)
	}
	return w
}

func (r *Reader) depend(t topic) {
	if !slices.Contains(r.pass.topics, t) {
		r.pass.topics = append(r.pass.topics, t)
		if !slices.Contains(r.topics, t) {
			r.registry.dependents.add(t, r)
		}
	}
}

func (r *Reader) saw(s sighting) { r.pass.seen = append(r.pass.seen, s) }
