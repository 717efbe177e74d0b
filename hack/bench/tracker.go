package main

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A tracker follows all DomainServices on one watch, and is the stopwatch's finish line.
type tracker struct {
	failed chan error

	mu      sync.Mutex
	seen    progress
	awaited func(*progress) bool
	reached chan time.Time
}

type progress struct {
	services  map[string]service
	ready     int
	moved     int // changes from one Ready URL to another
	lastMoved time.Time
}

type service struct {
	uid   string
	url   string // as it was when last Ready
	ready bool
}

type watchEvent struct {
	Type   string `json:"type"`
	Object struct {
		Metadata struct {
			Name            string `json:"name"`
			UID             string `json:"uid"`
			ResourceVersion string `json:"resourceVersion"`
		} `json:"metadata"`
		Status struct {
			URL        string `json:"url"`
			Conditions []struct {
				Type   string `json:"type"`
				Status string `json:"status"`
			} `json:"conditions"`
		} `json:"status"`
	} `json:"object"`
}

func track(ctx context.Context, a api) *tracker {
	t := &tracker{failed: make(chan error, 1), seen: progress{services: map[string]service{}}}
	go func() {
		var err error
		// The server ends a watch that falls behind, so resume it.
		for version := ""; err == nil; {
			version, err = t.follow(ctx, a, version)
		}
		t.failed <- fmt.Errorf("watching DomainServices: %w", err)
	}()
	return t
}

func (t *tracker) follow(ctx context.Context, a api, version string) (string, error) {
	body, err := a.open(ctx, http.MethodGet, pathOf(cluster.DomainServices, namespace)+"?watch=true&resourceVersion="+version, "")
	if err != nil {
		return "", err
	}
	defer func() { _ = body.Close() }()
	for decoder := jsontext.NewDecoder(body, jsontext.AllowDuplicateNames(true)); decoder.PeekKind() == '{'; {
		var event watchEvent
		if err := json.UnmarshalDecode(decoder, &event); err != nil {
			return "", err
		}
		version = event.Object.Metadata.ResourceVersion
		t.mu.Lock()
		t.seen.record(&event)
		t.notify()
		t.mu.Unlock()
	}
	return version, nil
}

func (p *progress) record(event *watchEvent) {
	name := event.Object.Metadata.Name
	status := event.Object.Status
	old := p.services[name]
	now := service{uid: event.Object.Metadata.UID, url: old.url}
	for _, c := range status.Conditions {
		if c.Type == "Ready" && c.Status == "True" {
			now.ready = true
			now.url = status.URL
		}
	}
	if old.ready {
		p.ready--
	}
	if event.Type == "DELETED" {
		delete(p.services, name)
		return
	}
	if now.ready {
		p.ready++
	}
	if old.url != "" && now.url != old.url {
		p.moved++
		p.lastMoved = time.Now()
	}
	p.services[name] = now
}

// when yields the moment at which holds first does. It replaces any earlier wait.
func (t *tracker) when(holds func(*progress) bool) <-chan time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.awaited = holds
	t.reached = make(chan time.Time, 1)
	t.notify()
	return t.reached
}

func (t *tracker) notify() {
	if t.awaited != nil && t.awaited(&t.seen) {
		t.awaited = nil
		t.reached <- time.Now()
	}
}

// counts is the progress so far, without the services.
func (t *tracker) counts() progress {
	t.mu.Lock()
	defer t.mu.Unlock()
	counts := t.seen
	counts.services = nil
	return counts
}

func (t *tracker) service(name string) service {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.seen.services[name]
}
