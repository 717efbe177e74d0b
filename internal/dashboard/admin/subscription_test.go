package admin

import (
	"errors"
	"slices"
	"testing"

	"homelab.internal/homelab-operator/resources"
)

// These are the cases that a real server gives only when a watch has missed something.
func TestARelistTellsOnlyWhatDiffers(t *testing.T) {
	one, twin := &resources.Object{UID: "1"}, &resources.Object{UID: "2"}
	const all = resources.SpecChanged | resources.StatusChanged | resources.MetadataChanged
	for name, c := range map[string]struct {
		heard resources.Event
		want  []What
	}{
		"first sight":     {resources.Event{New: one, Change: all}, []What{Added}},
		"replaced unseen": {resources.Event{Old: one, New: twin, Change: all}, []What{Deleted, Added}},
		"spec and status": {resources.Event{Old: one, New: one, Change: all}, []What{Changed, Status}},
		"metadata alone":  {resources.Event{Old: one, New: one, Change: resources.MetadataChanged}, []What{Changed}},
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
