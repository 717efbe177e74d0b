package faults

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A recorder watches the API server past the faulty network, and keeps the history of each case.
type recorder struct {
	histories sync.Map // a case's name, which starts the names of its namespaces, to its *history
	stop      func()
}

// start returns once the recorder has the present state.
func (r *recorder) start(t cluster.T, c *cluster.Cluster) {
	var ctx context.Context
	ctx, r.stop = context.WithCancel(logr.NewContext(context.Background(), logr.Discard()))
	t.Cleanup(r.stop)
	var synced []cache.InformerSynced
	for resource, gvr := range recorded {
		client := c.Dynamic.Resource(gvr)
		_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
			ObjectType: &unstructured.Unstructured{},
			ListerWatcher: &cache.ListWatch{
				ListWithContextFunc:  func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) { return client.List(ctx, o) },
				WatchFuncWithContext: func(ctx context.Context, o metav1.ListOptions) (watch.Interface, error) { return client.Watch(ctx, o) },
			},
			Transform: func(o any) (any, error) { return typed(resource, o) },
			Handler: cache.ResourceEventHandlerFuncs{
				AddFunc:    func(o any) { r.add(event{object: o.(*object)}) },
				UpdateFunc: func(_, o any) { r.add(event{object: o.(*object)}) },
				DeleteFunc: func(o any) {
					if gone, ok := o.(*object); ok {
						r.add(event{object: gone, deleted: true})
					} else {
						t.Errorf("the recorder has missed a part of the history: %v", o)
					}
				},
			},
		})
		go informer.RunWithContext(ctx)
		synced = append(synced, informer.HasSynced)
	}
	if !cache.WaitForCacheSync(t.Context().Done(), synced...) {
		t.Fatalf("the recorder did not sync")
	}
}

func typed(resource string, o any) (any, error) {
	u, ok := o.(*unstructured.Unstructured)
	if !ok {
		return o, nil
	}
	u.SetManagedFields(nil)
	text, err := u.MarshalJSON()
	if err != nil {
		return nil, err
	}
	result := &object{resource: resource}
	return result, json.Unmarshal(text, result)
}

func (r *recorder) add(e event) {
	name, _, _ := strings.Cut(e.Namespace, "-")
	if h, ok := r.histories.Load(name); ok {
		h.(*history).add(e)
	}
}

// An event is a new version of an object, or its end.
type event struct {
	*object
	deleted bool
}

// A state is all objects of a case at one moment.
type state map[id]*object

func (s state) apply(e event) {
	if e.deleted {
		delete(s, e.id())
	} else {
		s[e.id()] = e.object
	}
}

// all returns the objects of the resources, oldest first.
func (s state) all(resources ...string) (found []*object) {
	for _, o := range s {
		if slices.Contains(resources, o.resource) {
			found = append(found, o)
		}
	}
	slices.SortFunc(found, func(a, b *object) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.id().String(), b.id().String()))
	})
	return found
}

func (s state) children(owner *object, resources ...string) []*object {
	return slices.DeleteFunc(s.all(resources...), func(o *object) bool { return !o.belongsTo(owner) })
}

// A history is what happened in one case since it last came to rest.
type history struct {
	mu     sync.Mutex
	start  state
	events []event
	newest map[id]uint64
}

func (h *history) add(e event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if e.deleted || e.version() > h.newest[e.id()] {
		h.events = append(h.events, e)
		h.newest[e.id()] = e.version()
	}
}

func (h *history) hasSeen(id id, version uint64) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.newest[id] >= version
}

// epoch returns the history so far. All resources live in one etcd, so their versions give the true order.
func (h *history) epoch() *epoch {
	h.mu.Lock()
	defer h.mu.Unlock()
	e := &epoch{start: h.start, end: maps.Clone(h.start), events: slices.Clone(h.events)}
	slices.SortStableFunc(e.events, func(a, b event) int { return cmp.Compare(a.version(), b.version()) })
	for _, event := range e.events {
		e.end.apply(event)
	}
	return e
}

// advance starts the next epoch at the end of e.
func (h *history) advance(e *epoch) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.start = e.end
	h.events = h.events[len(e.events):]
}
