package resources

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
)

// Index finds the objects of a Type by terms computed from them. It is known by
// its address, and built on first use. Terms must be pure, and not read Status.
// A Reader depends on a term whatever its index, so that looking for one term in many costs one entry.
type Index struct {
	Type  Type
	Terms func(*Object) []string
}

// A watcher holds the objects of one Type. The registry's lock guards it.
type watcher struct {
	registry      *Registry
	of            Type
	selector      labels.Selector
	users         int
	pinned        bool
	err           error // why reads fail; nil when synced
	objects       map[Key]*Object
	indexes       map[*Index]*multimap[Key]
	subscriptions []*Subscription
	writers       map[Key]*Reader // whose write is in flight
	streams       []*stream
	cancel        context.CancelFunc
	crdUID        string
}

type objectTopic struct {
	w      *watcher
	key    Key
	status bool
}

// follow runs the streams while the watcher's CRD exists. Without leave to
// watch CRDs, it finds out by asking for the resource.
func (w *watcher) follow() {
	crds, uid := w.registry.crds, ""
	if w.of.CRD != "" {
		crd := crds.objects[Key{Name: w.of.CRD}]
		switch {
		case errors.Is(crds.err, ErrNotSynced):
			return
		case crds.err != nil:
			uid = w.crdUID
		case crd == nil:
			w.stop()
			w.fail(ErrNotInstalled)
			for key := range w.objects {
				w.set(key, nil)
			}
			return
		default:
			uid = crd.UID
		}
	}
	// A CRD that changed may have become established, or gained our version.
	if w.cancel == nil || uid != w.crdUID || errors.Is(w.err, ErrNotInstalled) {
		w.crdUID = uid
		w.start()
	}
}

// namespaces returns where to watch, with "" for everywhere.
func (w *watcher) namespaces() []string {
	if w.of.ClusterScoped || w.of.Namespace != "" || len(w.registry.namespaces) == 0 {
		return []string{w.of.Namespace}
	}
	return w.registry.namespaces
}

func (w *watcher) start() {
	w.stop()
	var ctx context.Context
	ctx, w.cancel = context.WithCancel(w.registry.ctx)
	for _, namespace := range w.namespaces() {
		s := &stream{watcher: w, namespace: namespace, ctx: ctx, state: ErrNotSynced}
		w.streams = append(w.streams, s)
		go s.run()
	}
	w.settle()
}

func (w *watcher) stop() {
	if w.cancel != nil {
		w.cancel()
	}
	w.cancel, w.streams = nil, nil
}

// settle takes the watcher's state from its streams.
func (w *watcher) settle() {
	for _, s := range w.streams {
		if s.state != nil {
			w.fail(s.state)
			return
		}
	}
	w.fail(nil)
}

// fail sets what reads answer, and tells everyone who has read.
func (w *watcher) fail(err error) {
	if errors.Is(err, ErrNotInstalled) {
		err = &NotInstalledError{w.of}
	}
	if fmt.Sprint(err) == fmt.Sprint(w.err) {
		return
	}
	w.err = err
	r := w.registry
	for reader := range r.readers { // rare enough not to earn an index
		if slices.Contains(reader.watchers, w) || reader.pass != nil && slices.Contains(reader.pass.watchers, w) {
			reader.wake()
		}
	}
	close(r.changed)
	r.changed = make(chan struct{})
	if w == r.crds {
		r.followCRD("")
	}
}

// NotInstalledError is ErrNotInstalled with the Type that is missing.
type NotInstalledError struct{ Type Type }

func (e *NotInstalledError) Error() string {
	return fmt.Sprintf("the CRD %s is not installed, or does not serve %s", e.Type.CRD, e.Type.Version)
}

// Unwrap returns ErrNotInstalled.
func (e *NotInstalledError) Unwrap() error { return ErrNotInstalled }

// put stores o unless the cache is ahead of it.
func (w *watcher) put(o *Object) {
	if old := w.objects[o.Key]; old == nil || revision(old.ResourceVersion) < revision(o.ResourceVersion) {
		w.set(o.Key, o)
	}
}

// learn stores what a request returned, so that nobody acts on a state before our own last write.
func (w *watcher) learn(o *Object) {
	for _, s := range w.streams {
		// A stream that is past o has delivered it, and perhaps its deletion.
		if (s.namespace == "" || s.namespace == o.Namespace) && s.seen < revision(o.ResourceVersion) && w.selector.Matches(o.Labels) {
			w.put(o)
		}
	}
}

// set is the one place where the cache changes. A nil o is a deletion.
func (w *watcher) set(key Key, o *Object) {
	old := w.objects[key]
	if o == nil {
		delete(w.objects, key)
	} else {
		if old != nil && old.UID == o.UID && old.Deleting {
			o.Deleting = true // an event from before our delete does not undo it
		}
		w.objects[key] = o
	}
	change, writer := compare(old, o), w.writers[key]
	if change != 0 {
		w.wake(topicOf(objectTopic{w, key, true}), writer)
		for _, s := range w.subscriptions {
			s.handle(Event{Old: old, New: o, Change: change, Initial: w.err != nil, Echo: writer != nil})
		}
	}
	if change&^StatusChanged != 0 {
		w.wake(topicOf(objectTopic{w, key, false}), writer)
		for index, keys := range w.indexes {
			w.reindex(index, old, keys.remove, writer)
			w.reindex(index, o, keys.add, writer)
		}
	}
	if r := w.registry; w == r.crds && w.err == nil {
		r.followCRD(key.Name)
	}
}

func (w *watcher) reindex(index *Index, o *Object, edit func(topic, Key), writer *Reader) {
	if o == nil {
		return
	}
	for _, term := range index.Terms(o) {
		t := topicOf(term)
		edit(t, o.Key)
		w.wake(t, writer)
	}
}

func (w *watcher) wake(t topic, except *Reader) {
	for reader := range w.registry.dependents.values(t) {
		if reader != except {
			reader.wake()
		}
	}
}

func (w *watcher) get(key Key) (*Object, error) {
	if all := w.namespaces(); all[0] != "" && !slices.Contains(all, key.Namespace) {
		return nil, fmt.Errorf("%s %s: %w; add %s to the watched namespaces", w.of.Kind, key, ErrNotWatched, key.Namespace)
	}
	if w.err != nil {
		return nil, w.err
	}
	return w.objects[key], nil
}

func (w *watcher) index(index *Index) *multimap[Key] {
	keys := w.indexes[index]
	if keys == nil {
		keys = newMultimap[Key]()
		w.indexes[index] = keys
		for _, o := range w.objects {
			for _, term := range index.Terms(o) {
				keys.add(topicOf(term), o.Key)
			}
		}
	}
	return keys
}

func (w *watcher) lookup(index *Index, term string) (found []*Object, err error) {
	if w.err != nil {
		return nil, w.err
	}
	for key := range w.index(index).values(topicOf(term)) {
		found = append(found, w.objects[key])
	}
	slices.SortFunc(found, ByAge)
	return found, nil
}
