package controller

import (
	"context"
	"errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// Planned is what one reconcile would do.
type Planned struct {
	Children   []Manifest
	Conditions []conditions.Condition
}

// Manifest is a child as it would be created.
type Manifest struct {
	Type resources.Type
	JSON []byte
}

// Plan runs a kind's steps on an object without writing anything or calling its handlers.
// The registry must answer at once, as an offline one does.
func Plan(registry *resources.Registry, kind AnyKind, o *resources.Object) (Planned, error) {
	reader := registry.NewReader(func() {})
	defer reader.Close()
	reader.Begin()
	defer reader.End()
	r := &Run{Cache: reader, Object: o, ctx: context.Background(), kind: enrol(kind), state: &state{key: objectID{Key: o.Key}, reader: reader}, plan: &Planned{}}
	_, err := kind.reconcile(r)
	r.plan.Conditions = r.next
	return *r.plan, errors.Join(err, r.aborted)
}
