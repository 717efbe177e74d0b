package controller

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// difference names a field of ours that live has otherwise, or else returns the lists that have extra entries.
func (r *Run) difference(want *desired, live *resources.Object) (field string, padded []path, err error) {
	for _, p := range want.labels {
		if value, ok := live.Labels.Lookup(p.Key); !ok || value != p.Value {
			return "the label " + p.Key, nil, nil
		}
	}
	for _, p := range want.annotations {
		if value, ok := live.Annotations.Lookup(p.Key); !ok || value != p.Value {
			return "the annotation " + p.Key, nil, nil
		}
	}
	switch {
	case live.Annotations.Has(want.unwanted):
		return "the annotation " + want.unwanted, nil, nil
	case !slices.Equal(r.owners(want.Key, live.Owners), live.Owners):
		return "the owner reference", nil, nil
	case live.Body == want.body:
		return "", nil, nil
	}
	wanted, err := resources.Decode[any](want.body)
	have, err2 := resources.Decode[any](cmp.Or(live.Body, "{}"))
	differs, padded := fit(wanted, have, nil)
	return differs.String(), padded, cmp.Or(err, err2)
}

// drift names a field of ours that someone has edited, or returns "".
//
// An extra entry in a list of ours is an edit if a person or a controller added it, but
// not if an admission webhook did as we wrote. The server knows which: in the second case the list is still ours.
func (r *Run) drift(want *desired, live *resources.Object) (string, error) {
	field, padded, err := r.difference(want, live)
	if err != nil || len(padded) == 0 || r.state.admitted[want.id()] == live.Body {
		return field, err
	}
	raw, err := r.controller.registry.Client().Raw(r.ctx, want.Type, want.Key)
	if err != nil {
		return "", err
	}
	var whole struct {
		Metadata struct {
			ResourceVersion string     `json:"resourceVersion"`
			ManagedFields   []fieldSet `json:"managedFields"`
		} `json:"metadata"`
	}
	if err := json.Unmarshal(raw, &whole); err != nil {
		return "", err
	}
	if whole.Metadata.ResourceVersion != live.ResourceVersion {
		return "", fmt.Errorf("%s %s: %w", want.Type.Kind, want.Key, resources.ErrStale)
	}
	for _, p := range padded {
		ours := func(s fieldSet) bool { return s.Manager == resources.FieldManager && managed(s.Fields, p) }
		if !slices.ContainsFunc(whole.Metadata.ManagedFields, ours) {
			return p.String(), nil
		}
	}
	r.admit(want, live)
	return "", nil
}

type fieldSet struct {
	Manager string         `json:"manager"`
	Fields  map[string]any `json:"fieldsV1"`
}

func (r *Run) admit(want *desired, live *resources.Object) {
	if r.state.admitted == nil {
		r.state.admitted = map[childID]string{}
	}
	r.state.admitted[want.id()] = live.Body
}

const (
	// freeRepairs in a row are made at once; then the pause doubles from firstPause to maxPause.
	freeRepairs = 5
	firstPause  = 500 * time.Millisecond
	maxPause    = time.Minute
	// A repair that has held for truce ends the complaint, and one that has held for peace the count.
	truce = 2 * time.Second
	peace = 10 * time.Second
)

// A fight is the recent repairs of one child.
type fight struct {
	record  string
	repairs int
	last    time.Time
	why     error
}

func (f *fight) pause() time.Duration {
	if f.repairs < freeRepairs {
		return 0
	}
	return min(firstPause<<min(f.repairs-freeRepairs, 10), maxPause)
}

// fight returns the child's fight, unless that is over or was about something else.
func (r *Run) fight(want *desired) *fight {
	f := r.state.fights[want.id()]
	if f != nil && (f.record != want.record || time.Since(f.last) > f.pause()+peace) {
		delete(r.state.fights, want.id())
		return nil
	}
	return f
}

// pace holds back a repair that something else would only undo again.
func (r *Run) pace(want *desired, repair bool, what string) error {
	f := r.fight(want)
	if !repair || f == nil {
		return nil
	}
	wait := f.pause() - time.Since(f.last)
	if wait <= 0 {
		return nil
	}
	if f.why == nil {
		f.why = conditions.Syncing(conditions.ManifestNeedsPatching, "%s %s %s by something else: find it in the managedFields or the audit log, and make it stop",
			want.Type.Kind, want.Key, what)
	}
	r.controller.queue.AddAfter(r.state.key, wait)
	return f.why
}

// written judges the server's answer to a write.
func (r *Run) written(want *desired, live *resources.Object, repair bool) error {
	field, padded, err := r.difference(want, live)
	if len(padded) > 0 {
		r.admit(want, live)
	}
	if err != nil || field == "" && !repair {
		return err
	}
	f := r.fight(want)
	if f == nil {
		if r.state.fights == nil {
			r.state.fights = map[childID]*fight{}
		}
		f = &fight{record: want.record}
		r.state.fights[want.id()] = f
	}
	f.repairs, f.last = f.repairs+1, time.Now()
	if field == "" {
		return r.settled(want)
	}
	f.repairs = max(f.repairs, freeRepairs)
	f.why = conditions.Syncing(conditions.ManifestNeedsPatching, "%s %s: %s is changed or dropped as it is written: look for a mutating webhook or policy, or an outdated CRD",
		want.Type.Kind, want.Key, field)
	r.controller.queue.AddAfter(r.state.key, f.pause())
	return f.why
}

// settled keeps up the complaint until a repair has held, so that Ready does not flap.
func (r *Run) settled(want *desired) error {
	f := r.fight(want)
	if f == nil || f.why == nil {
		return nil
	}
	if wait := truce - time.Since(f.last); wait > 0 {
		r.controller.queue.AddAfter(r.state.key, wait)
		return f.why
	}
	f.why = nil
	return nil
}
