package admin

import (
	"context"
	"errors"
	"slices"
	"sync"

	"homelab.internal/homelab-operator/resources"
)

// What names a kind of Event.
type What string

// A subscription starts with Existing for each object, then Synced.
const (
	Existing What = "existing"
	Synced   What = "synced"
	Added    What = "added"
	// Changed is a change to the spec or metadata.
	Changed What = "changed"
	// Status is a change to the status of a known object.
	Status  What = "status"
	Deleted What = "deleted"
)

// Event is something that happened to an object. Synced has neither Type nor Object.
type Event struct {
	What   What
	Type   *resources.Type
	Object *resources.Object
}

// maxBacklog is how many changes may wait for one subscriber. It holds a change to every object of a large cluster.
const maxBacklog = 16384

// weight is what an event counts for in the backlog. It keeps a version of its object alive, so a large one counts as several.
func (e Event) weight() int {
	size := len(e.Object.Body) + len(e.Object.Status)
	for _, pair := range slices.Concat(e.Object.Labels, e.Object.Annotations) {
		size += len(pair.Key) + len(pair.Value)
	}
	return 1 + size/2048
}

// ErrBehind ends a subscription whose events are not being taken.
var ErrBehind = errors.New("the subscriber fell too far behind")

// Subscription queues events for one subscriber, so that a slow one holds up no other.
type Subscription struct {
	watches []*resources.Subscription
	ready   chan struct{}

	mu      sync.Mutex
	queue   []Event
	backlog int
	synced  bool
}

// Subscribe follows all objects of the types until Cancel.
func (a *Admin) Subscribe(ctx context.Context, types ...resources.Type) (*Subscription, error) {
	for _, t := range types {
		if _, err := a.List(ctx, t, ""); err != nil {
			return nil, err
		}
	}
	s := &Subscription{ready: make(chan struct{}, 1)}
	for _, t := range types {
		s.watches = append(s.watches, a.registry.Subscribe(t, func(e resources.Event) { s.hear(&t, e) }))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.push(Event{What: Synced})
	s.synced = true
	return s, nil
}

// Ready receives when there is something to Take.
func (s *Subscription) Ready() <-chan struct{} { return s.ready }

// Take returns the events that have waited, in order.
func (s *Subscription) Take() ([]Event, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.backlog > maxBacklog {
		return nil, ErrBehind
	}
	events := s.queue
	s.queue = nil
	s.backlog = 0
	return events, nil
}

// Err returns what Take would fail with, or nil.
func (s *Subscription) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.backlog > maxBacklog {
		return ErrBehind
	}
	return nil
}

// Cancel unsubscribes.
func (s *Subscription) Cancel() {
	for _, watch := range s.watches {
		watch.Cancel()
	}
}

func (s *Subscription) hear(t *resources.Type, e resources.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case e.Old == nil && e.Initial && !s.synced:
		s.push(Event{What: Existing, Type: t, Object: e.New})
	case e.Old == nil:
		s.push(Event{What: Added, Type: t, Object: e.New})
	case e.New == nil:
		s.push(Event{What: Deleted, Type: t, Object: e.Old})
	case e.Old.UID != e.New.UID:
		s.push(Event{What: Deleted, Type: t, Object: e.Old})
		s.push(Event{What: Added, Type: t, Object: e.New})
	default:
		if e.Change&^resources.StatusChanged != 0 {
			s.push(Event{What: Changed, Type: t, Object: e.New})
		}
		if e.Change&resources.StatusChanged != 0 {
			s.push(Event{What: Status, Type: t, Object: e.New})
		}
	}
}

func (s *Subscription) push(e Event) {
	if s.synced {
		s.backlog += e.weight()
	}
	if s.backlog > maxBacklog {
		s.queue = nil
	} else {
		s.queue = append(s.queue, e)
	}
	select {
	case s.ready <- struct{}{}:
	default:
	}
}
