package admin

import (
	"context"
	"errors"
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
	s.queue, s.backlog = nil, 0
	return events, nil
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
		s.push(Event{Existing, t, e.New})
	case e.Old == nil:
		s.push(Event{Added, t, e.New})
	case e.New == nil:
		s.push(Event{Deleted, t, e.Old})
	case e.Old.UID != e.New.UID:
		s.push(Event{Deleted, t, e.Old})
		s.push(Event{Added, t, e.New})
	default:
		if e.Change&^resources.StatusChanged != 0 {
			s.push(Event{Changed, t, e.New})
		}
		if e.Change&resources.StatusChanged != 0 {
			s.push(Event{Status, t, e.New})
		}
	}
}

func (s *Subscription) push(e Event) {
	if s.synced {
		s.backlog++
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
