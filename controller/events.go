package controller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-logr/logr"
	"golang.org/x/time/rate"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

const (
	// maxEvents may wait, so a backlog of any size adds about this many. The status has the whole truth.
	maxEvents       = 24
	eventsPerSecond = 4
	// maxYield is how long an Event waits for the queue to empty.
	maxYield = 5 * time.Second
)

var eventType = resources.Type{Version: "v1", Resource: "events", Kind: "Event"}

type event struct {
	APIVersion string          `json:"apiVersion"`
	Kind       string          `json:"kind"`
	Metadata   metadata        `json:"metadata"`
	About      objectReference `json:"involvedObject"`
	Type       string          `json:"type"`
	Reason     string          `json:"reason"`
	Message    string          `json:"message"`
	Source     struct {
		Component string `json:"component"`
	} `json:"source"`
	First string `json:"firstTimestamp"`
	Last  string `json:"lastTimestamp"`
	Count int    `json:"count"`
}

type objectReference struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
	UID        string `json:"uid"`
}

// A recorder writes an Event for each change of Ready, as far as real work leaves room.
type recorder struct {
	client *resources.Client
	log    logr.Logger
	idle   func() bool
	added  chan struct{}

	mu      sync.Mutex
	waiting []change
}

type change struct {
	of    resources.Type
	about *resources.Object
	ready conditions.Condition
	at    time.Time
}

func newRecorder(client *resources.Client, log logr.Logger, idle func() bool) *recorder {
	return &recorder{client: client, log: log, idle: idle, added: make(chan struct{}, 1)}
}

// add makes room by dropping the oldest change, good news first.
func (r *recorder) add(t resources.Type, o *resources.Object, ready conditions.Condition) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waiting = append(r.waiting, change{of: t, about: o, ready: ready, at: time.Now()})
	if len(r.waiting) > maxEvents {
		i := max(0, slices.IndexFunc(r.waiting, func(c change) bool { return !c.ready.Failed }))
		r.waiting = slices.Delete(r.waiting, i, i+1)
	}
	select {
	case r.added <- struct{}{}:
	default:
	}
}

func (r *recorder) take() (change, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.waiting) == 0 {
		return change{}, false
	}
	c := r.waiting[0]
	r.waiting = slices.Delete(r.waiting, 0, 1)
	return c, true
}

func (r *recorder) writeAll(ctx context.Context) {
	limiter := rate.NewLimiter(eventsPerSecond, maxEvents)
	logged := false
	for ctx.Err() == nil {
		c, ok := r.take()
		if !ok {
			select {
			case <-r.added:
			case <-ctx.Done():
			}
			continue
		}
		for began := time.Now(); !r.idle() && time.Since(began) < maxYield && ctx.Err() == nil; {
			time.Sleep(100 * time.Millisecond)
		}
		if limiter.Wait(ctx) != nil {
			return
		}
		if err := r.write(ctx, c); err != nil && !logged && ctx.Err() == nil {
			logged = true
			r.log.Info("an Event was not recorded; further such failures are not logged", "error", err.Error())
		}
	}
}

func (r *recorder) write(ctx context.Context, c change) error {
	o := c.about
	stamp := c.at.UTC().Format(time.RFC3339)
	prefix := strings.TrimRight(o.Name[:min(len(o.Name), 200)], ".-")
	key := resources.Key{Namespace: o.Namespace, Name: fmt.Sprintf("%s.%x", prefix, c.at.UnixNano())}
	e := event{
		APIVersion: "v1",
		Kind:       "Event",
		Metadata:   metadata{Name: key.Name, Namespace: key.Namespace},
		About:      objectReference{APIVersion: c.of.APIVersion(), Kind: c.of.Kind, Namespace: o.Namespace, Name: o.Name, UID: o.UID},
		Type:       "Normal",
		Reason:     c.ready.Reason,
		Message:    cmp.Or(c.ready.Message, c.of.Kind+" is ready"),
		First:      stamp,
		Last:       stamp,
		Count:      1,
	}
	e.Source.Component = resources.FieldManager
	if c.ready.Failed {
		e.Type = "Warning"
	}
	manifest, err := json.Marshal(&e)
	if err != nil {
		return err
	}
	_, err = r.client.Create(ctx, eventType, key, manifest)
	return err
}
