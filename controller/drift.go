package controller

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"homelab.internal/homelab-operator/resources"
)

// drift names a field of ours that the child does not have as we want it, or returns "".
// What the server or a webhook made of our own write is no drift.
func (r *Run) drift(want *desired, live *resources.Object) (string, error) {
	diff, err := r.compareChild(want, live)
	if err != nil || diff.field != "" {
		return diff.field, err
	}
	for _, field := range diff.missing {
		if !hasLine(live.Annotations.Get(r.kind.names.dropped), field) {
			return field, nil
		}
	}
	if len(diff.padded) == 0 || r.state.webhookBodies[want.id()] == live.Body {
		return "", nil
	}
	return r.editedList(want, live, diff.padded)
}

func (r *Run) compareChild(want *desired, live *resources.Object) (difference, error) {
	for _, p := range want.labels {
		if value, ok := live.Labels.Lookup(p.Key); !ok || value != p.Value {
			return difference{field: "the label " + p.Key}, nil
		}
	}
	for _, p := range want.annotations {
		if value, ok := live.Annotations.Lookup(p.Key); !ok || value != p.Value {
			return difference{field: "the annotation " + p.Key}, nil
		}
	}
	switch {
	case live.Annotations.Has(want.unwanted):
		return difference{field: "the annotation " + want.unwanted}, nil
	case !slices.Equal(r.owners(want.Child, live.Owners), live.Owners):
		return difference{field: "the owner reference"}, nil
	case live.Body == want.body:
		return difference{}, nil
	}
	wanted, err := resources.Decode[any](want.body)
	if err != nil {
		return difference{}, err
	}
	have, err := resources.Decode[any](cmp.Or(live.Body, "{}"))
	if err != nil {
		return difference{}, err
	}
	return compare(wanted, have, nil), nil
}

// editedList names a padded list to which a person or a controller added. If an admission
// webhook added to it as we wrote, the managed fields show the list as still ours.
func (r *Run) editedList(want *desired, live *resources.Object, padded []path) (string, error) {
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
		return "", fmt.Errorf("%s: %w", want, resources.ErrStale)
	}
	for _, p := range padded {
		ours := func(s fieldSet) bool { return s.Manager == resources.FieldManager && managed(s.Fields, p) }
		if !slices.ContainsFunc(whole.Metadata.ManagedFields, ours) {
			return p.String(), nil
		}
	}
	r.acceptWebhookEntries(want, live)
	return "", nil
}

type fieldSet struct {
	Manager string         `json:"manager"`
	Fields  map[string]any `json:"fieldsV1"`
}

func (r *Run) acceptWebhookEntries(want *desired, live *resources.Object) {
	if r.state.webhookBodies == nil {
		r.state.webhookBodies = map[childID]string{}
	}
	r.state.webhookBodies[want.id()] = live.Body
}

// recordDropped notes on the child, one to a line, the empty values that the reply to our write lacked.
// Only so can a later run tell a false that the server never stores from one that someone removed.
func (r *Run) recordDropped(want *desired, reply *resources.Object, missing []string) (*resources.Object, error) {
	slices.Sort(missing)
	lines := strings.Join(slices.Compact(missing), "\n")
	if lines == reply.Annotations.Get(r.kind.names.dropped) {
		return reply, nil
	}
	var patch struct {
		Metadata struct {
			ResourceVersion string             `json:"resourceVersion"`
			Annotations     map[string]*string `json:"annotations"`
		} `json:"metadata"`
	}
	patch.Metadata.ResourceVersion = reply.ResourceVersion
	patch.Metadata.Annotations = map[string]*string{r.kind.names.dropped: nil}
	if lines != "" {
		patch.Metadata.Annotations[r.kind.names.dropped] = &lines
	}
	body, err := json.Marshal(patch)
	if err != nil {
		return nil, err
	}
	return r.mergePatch(want.id(), body)
}

func hasLine(text, line string) bool { return strings.Contains("\n"+text+"\n", "\n"+line+"\n") }
