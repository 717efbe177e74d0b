package admin

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/resources"
)

// These are the cases that a real server gives only when a watch has missed something.
func TestARelistTellsOnlyWhatDiffers(t *testing.T) {
	one := &resources.Object{UID: "1"}
	twin := &resources.Object{UID: "2"}
	const all = resources.SpecChanged | resources.StatusChanged | resources.MetadataChanged
	for name, c := range map[string]struct {
		heard resources.Event
		want  []What
	}{
		"first sight":     {heard: resources.Event{New: one, Change: all}, want: []What{Added}},
		"replaced unseen": {heard: resources.Event{Old: one, New: twin, Change: all}, want: []What{Deleted, Added}},
		"spec and status": {heard: resources.Event{Old: one, New: one, Change: all}, want: []What{Changed, Status}},
		"metadata alone":  {heard: resources.Event{Old: one, New: one, Change: resources.MetadataChanged}, want: []What{Changed}},
	} {
		s := &Subscription{synced: true}
		c.heard.Initial = true
		s.hear(nil, c.heard)
		events, err := s.Take()
		var got []What
		for _, e := range events {
			got = append(got, e.What)
		}
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, c.want)
		}
	}
}

func TestOnlyChangesCountAsFallingBehind(t *testing.T) {
	s := &Subscription{}
	hear := func(n int) {
		for range n {
			s.hear(nil, resources.Event{New: &resources.Object{}, Initial: true})
		}
	}
	hear(2 * maxBacklog)
	s.synced = true
	hear(maxBacklog)
	if events, err := s.Take(); len(events) != 3*maxBacklog || err != nil {
		t.Fatalf("took %d events, %v; want %d", len(events), err, 3*maxBacklog)
	}
	hear(maxBacklog + 1)
	if _, err := s.Take(); !errors.Is(err, ErrBehind) || s.queue != nil {
		t.Errorf("got %v with %d events held; want ErrBehind with none", err, len(s.queue))
	}
}

func TestLargeObjectsFillTheBacklogSooner(t *testing.T) {
	s := &Subscription{synced: true}
	large := &resources.Object{Body: strings.Repeat("x", 100<<10)}
	for range 400 {
		s.hear(nil, resources.Event{New: large})
	}
	if err := s.Err(); !errors.Is(err, ErrBehind) {
		t.Errorf("with 40 MB waiting, got %v", err)
	}
}
