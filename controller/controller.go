package controller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/workqueue"
)

// DefaultWorkers is how many objects are reconciled at once, unless Options says otherwise.
const DefaultWorkers = 8

// Options configures a Controller.
type Options struct {
	Workers int
	// Selector, if set, picks the objects to reconcile. The others are still read.
	Selector labels.Selector
	Log      logr.Logger
	// Observe, if set, hears of every reconcile.
	Observe func(Outcome)
}

// Outcome describes a finished reconcile.
type Outcome struct {
	Kind         string
	Waited, Took time.Duration
	Failed       bool
	Retried      bool
}

// Controller reconciles the objects of its registered kinds. It is safe for concurrent use.
type Controller struct {
	registry *resources.Registry
	options  Options
	log      logr.Logger
	started  time.Time
	instance string // marks the children that were made under a selector
	queue    *workqueue.Queue[objectID]
	events   *recorder

	suspension atomic.Pointer[conditions.Problem]

	kindsMu sync.Mutex
	kinds   []*registered
	running context.Context // that of Run, once it is called

	mu     sync.Mutex // taken under the registry's lock, so never held around a call to it
	states map[objectID]*state
	claims map[string]*state
}

type registered struct {
	untypedKind
	of         resources.Type
	apiVersion string
	names      names
	children   []*resources.Index              // by owner
	watched    map[resources.Type]*atomic.Bool // for each of MayOwn

	subscriptions []*resources.Subscription // the kind's own first
	active        sync.RWMutex              // read-held by each reconcile
	unregistered  bool
}

type objectID struct {
	kind *registered
	resources.Key
}

// New returns a controller that reads from registry and writes through its client.
func New(registry *resources.Registry, o Options) *Controller {
	if o.Selector == nil {
		o.Selector = labels.Everything()
	}
	c := &Controller{
		registry: registry,
		options:  o,
		log:      o.Log,
		started:  time.Now(),
		instance: o.Selector.String(),
		queue:    workqueue.New[objectID](),
		states:   map[objectID]*state{},
		claims:   map[string]*state{},
	}
	c.events = newRecorder(registry.Client(), o.Log, func() bool { return c.queue.Len() == 0 })
	return c
}

func newRegistered(kind AnyKind) *registered {
	untyped := kind.untyped()
	t := untyped.definition.Type
	k := &registered{untypedKind: untyped, of: t, apiVersion: t.APIVersion(), names: namesOf(t.Group)}
	k.watched = map[resources.Type]*atomic.Bool{}
	for _, optional := range k.mayOwn {
		k.watched[optional] = new(atomic.Bool)
	}
	for _, owned := range slices.Concat(k.owns, k.mayOwn) {
		k.children = append(k.children, &resources.Index{Type: owned, Terms: func(child *resources.Object) []string {
			if owner, _, ok := Owner(child, t); ok {
				return []string{owner.String()}
			}
			return nil
		}})
	}
	return k
}

// Register adds a kind, before or during Run, and starts to watch it and its children.
func (c *Controller) Register(kind AnyKind) error {
	c.kindsMu.Lock()
	defer c.kindsMu.Unlock()
	k := newRegistered(kind)
	if slices.ContainsFunc(c.kinds, func(other *registered) bool { return other.of.Kind == k.of.Kind }) {
		return fmt.Errorf("the kind %s is registered already", k.of.Kind)
	}
	for _, t := range append([]resources.Type{k.of}, k.owns...) {
		k.subscriptions = append(k.subscriptions, c.registry.Subscribe(t, func(resources.Event) {}))
	}
	c.kinds = append(c.kinds, k)
	if c.running != nil {
		c.enqueueEvents(k)
	}
	return nil
}

// enqueueEvents makes the events of a kind and of its children fill the queue.
func (c *Controller) enqueueEvents(k *registered) {
	k.subscriptions = append(k.subscriptions, c.registry.Subscribe(k.of, func(e resources.Event) { c.enqueueObject(k, e) }))
	for _, t := range k.owns {
		k.subscriptions = append(k.subscriptions, c.registry.Subscribe(t, func(e resources.Event) { c.enqueueOwner(k, e.New) }))
	}
	go c.findOptionalChildren(c.running, k)
}

// Unregister removes a kind, waits for its running reconciles, and stops the watches that only it used.
// Its objects and their children stay. A kind must not unregister itself from a reconcile.
func (c *Controller) Unregister(kind string) error {
	c.kindsMu.Lock()
	i := slices.IndexFunc(c.kinds, func(k *registered) bool { return k.of.Kind == kind })
	if i < 0 {
		c.kindsMu.Unlock()
		return fmt.Errorf("the kind %s is not registered", kind)
	}
	k := c.kinds[i]
	c.kinds = slices.Delete(c.kinds, i, i+1)
	c.kindsMu.Unlock()

	k.active.Lock()
	defer k.active.Unlock()
	k.unregistered = true
	for _, s := range k.subscriptions {
		s.Cancel()
	}
	for _, s := range c.statesOf(k) {
		c.untrack(s)
	}
	return nil
}

// Kinds returns the definitions of the registered kinds.
func (c *Controller) Kinds() (all []crds.Definition) {
	c.kindsMu.Lock()
	defer c.kindsMu.Unlock()
	for _, k := range c.kinds {
		all = append(all, k.definition)
	}
	return all
}

// Find returns the definition of a registered kind.
func (c *Controller) Find(kind string) (crds.Definition, bool) {
	for _, d := range c.Kinds() {
		if d.Type.Kind == kind {
			return d, true
		}
	}
	return crds.Definition{}, false
}

func (c *Controller) kindOf(t resources.Type) *registered {
	c.kindsMu.Lock()
	defer c.kindsMu.Unlock()
	for _, k := range c.kinds {
		if k.of == t {
			return k
		}
	}
	return nil
}

// Wait blocks until the watchers of the registered kinds and their children have an answer.
// It returns why one of the kinds themselves cannot be watched, if any.
func (c *Controller) Wait(ctx context.Context) error {
	var own, children []*resources.Subscription
	c.kindsMu.Lock()
	for _, k := range c.kinds {
		own = append(own, k.subscriptions[0])
		children = append(children, k.subscriptions[1:]...)
	}
	c.kindsMu.Unlock()
	var first error
	for _, s := range own {
		if err := s.Wait(ctx); first == nil {
			first = err
		}
	}
	for _, s := range children {
		_ = s.Wait(ctx) // the objects that need it will say
	}
	if first != nil {
		return first
	}
	return ctx.Err()
}

// Run reconciles until Shutdown, or until ctx ends, which also cuts off the requests in flight. Call it once.
func (c *Controller) Run(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	c.kindsMu.Lock()
	c.running = ctx
	for _, k := range c.kinds {
		c.enqueueEvents(k)
	}
	c.kindsMu.Unlock()

	context.AfterFunc(ctx, c.queue.Close)
	var workers, events sync.WaitGroup
	events.Go(func() { c.events.writeAll(ctx) })
	for range cmp.Or(c.options.Workers, DefaultWorkers) {
		workers.Go(func() { c.work(ctx) })
	}
	workers.Wait()
	cancel()
	events.Wait()
}

// Shutdown makes Run return once the reconciles in hand are finished.
func (c *Controller) Shutdown() { c.queue.Close() }

// Stats counts the objects that are tracked, that wait for a worker, and that are being reconciled.
type Stats struct{ Tracked, Queued, Running int }

// Stats returns the present counts.
func (c *Controller) Stats() Stats {
	c.mu.Lock()
	defer c.mu.Unlock()
	return Stats{Tracked: len(c.states), Queued: c.queue.Len(), Running: c.queue.Running()}
}
