package controller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/labels"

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
	instance string // marks the children that were made under a selector
	queue    *workqueue.Queue[objectID]
	events   *recorder

	kindsMu sync.Mutex
	kinds   []*registered
	running bool

	mu     sync.Mutex // taken under the registry's lock, so never held around a call to it
	states map[objectID]*state
	claims map[string]*state
}

type registered struct {
	AnyKind
	of         resources.Type
	apiVersion string
	names      names
	children   []*resources.Index // by owner

	subscriptions []*resources.Subscription // the kind's own first
	active        sync.RWMutex              // read-held by each reconcile
	gone          bool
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
	c := &Controller{registry: registry, options: o, log: o.Log, instance: o.Selector.String(),
		queue: workqueue.New[objectID](), states: map[objectID]*state{}, claims: map[string]*state{}}
	c.events = newRecorder(registry.Client(), o.Log, func() bool { return c.queue.Len() == 0 })
	return c
}

func enrol(kind AnyKind) *registered {
	t := kind.definition().Type
	k := &registered{AnyKind: kind, of: t, apiVersion: t.APIVersion(), names: namesOf(t.Group)}
	for _, owned := range kind.owns() {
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
	k := enrol(kind)
	if slices.ContainsFunc(c.kinds, func(other *registered) bool { return other.of.Kind == k.of.Kind }) {
		return fmt.Errorf("the kind %s is registered already", k.of.Kind)
	}
	for _, t := range append([]resources.Type{k.of}, kind.owns()...) {
		k.subscriptions = append(k.subscriptions, c.registry.Subscribe(t, func(resources.Event) {}))
	}
	if c.kinds = append(c.kinds, k); c.running {
		c.activate(k)
	}
	return nil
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
	k.gone = true
	for _, s := range k.subscriptions {
		s.Cancel()
	}
	for _, s := range c.statesOf(k) {
		c.forget(s)
	}
	return nil
}

// Kinds returns the definitions of the registered kinds.
func (c *Controller) Kinds() (all []crds.Definition) {
	c.kindsMu.Lock()
	defer c.kindsMu.Unlock()
	for _, k := range c.kinds {
		all = append(all, k.definition())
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

// Wait blocks until the watchers of the registered kinds and their children have an answer.
// It returns why one of the kinds themselves cannot be watched, if any.
func (c *Controller) Wait(ctx context.Context) (err error) {
	var own, children []*resources.Subscription
	c.kindsMu.Lock()
	for _, k := range c.kinds {
		own, children = append(own, k.subscriptions[0]), append(children, k.subscriptions[1:]...)
	}
	c.kindsMu.Unlock()
	for _, s := range own {
		err = cmp.Or(err, s.Wait(ctx))
	}
	for _, s := range children {
		_ = s.Wait(ctx) // the objects that need it will say
	}
	return cmp.Or(err, ctx.Err())
}

// Run reconciles until Shutdown, or until ctx ends, which also cuts off the requests in flight. Call it once.
func (c *Controller) Run(ctx context.Context) {
	c.kindsMu.Lock()
	c.running = true
	for _, k := range c.kinds {
		c.activate(k)
	}
	c.kindsMu.Unlock()

	ctx, cancel := context.WithCancel(ctx)
	context.AfterFunc(ctx, c.queue.Close)
	var workers, events sync.WaitGroup
	events.Go(func() { c.events.run(ctx) })
	for range cmp.Or(c.options.Workers, DefaultWorkers) {
		workers.Go(func() {
			for id, waited, ok := c.queue.Get(); ok; id, waited, ok = c.queue.Get() {
				c.process(ctx, id, waited)
				c.queue.Done(id)
			}
		})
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
	return Stats{len(c.states), c.queue.Len(), c.queue.Running()}
}
