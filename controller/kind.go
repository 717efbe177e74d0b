// Package controller is a registry of kinds and the one loop that reconciles them.
//
// A kind says what it reads, which children it wants and why it waits. Diffing,
// ownership, pruning, retries, status and events are the loop's.
package controller

import (
	"cmp"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// Kind is a kind with the spec S, whose status has the fields of the struct T beside crds.Status.
// All but Definition is optional. Its functions run for one object at a time, and for several objects at once.
type Kind[S, T any] struct {
	Definition crds.Definition
	// Owns lists the Types of its children, in the order in which to remove them. See Controlled.
	Owns []resources.Type
	// IsChild reports whether the kind would ever give owner a child of this type and name. An object
	// that has our marks and fails it, such as someone's copy of a child, is never pruned or swept.
	IsChild func(owner resources.Key, t resources.Type, child resources.Key) bool
	// Retired lists condition types that an earlier program wrote, and that are to go.
	Retired []string

	// Validate checks what the schema cannot, and may put the spec in canonical form.
	Validate func(*S) error
	// Reconcile runs the steps. status starts as it is stored.
	Reconcile func(r *Run, spec *S, status *T)
	// WhileInvalid runs in place of Reconcile, to report problem under the kind's own steps.
	WhileInvalid func(r *Run, status *T, problem error)
	// WhileDeleting runs in place of Reconcile while a finalizer holds back a deleted object.
	// It may read and Remove. It writes no status, but an error passed through Finish is retried.
	WhileDeleting func(r *Run)
	// Orphans looks after children that have our label and no owner, as `kubectl delete --cascade=orphan`
	// leaves them. It runs while one is named key and no object of the kind is, and again when what it read
	// changes. It may read and Remove; r.Object is nil. An error is retried.
	Orphans func(r *Run, key resources.Key) error

	// Setup runs before an object's first reconcile in each process, until it succeeds.
	Setup func(r *Run, spec *S) error
	// Create runs for a new object, Update for a changed one, and Delete for one
	// that is being deleted, each at least once and until it succeeds. A creation, a
	// change of spec or a deletion while the process was down is not lost: Delete adds a finalizer.
	Create func(r *Run, spec *S) error
	Update func(r *Run, spec *S, change resources.Change) error
	Delete func(r *Run, spec *S) error
}

// AnyKind is a *Kind of any spec and status.
type AnyKind interface {
	definition() crds.Definition
	owns() []resources.Type
	isChild(owner resources.Key, t resources.Type, child resources.Key) bool
	orphans() func(*Run, resources.Key) error
	validate(*resources.Object) error
	reconcile(*Run) (status []byte, err error)
}

func (k *Kind[S, T]) definition() crds.Definition { return k.Definition }
func (k *Kind[S, T]) owns() []resources.Type      { return k.Owns }

func (k *Kind[S, T]) orphans() func(*Run, resources.Key) error { return k.Orphans }

func (k *Kind[S, T]) isChild(owner resources.Key, t resources.Type, child resources.Key) bool {
	return k.IsChild == nil || k.IsChild(owner, t, child)
}

// spec returns the spec of an object of this kind, as Reconcile would get it.
func (k *Kind[S, T]) spec(o *resources.Object) (S, error) {
	spec, err := resources.Spec[S](o)
	if invalid := k.Definition.ValidateStored(o); invalid != nil || err != nil {
		return spec, cmp.Or(invalid, err)
	}
	if k.Validate != nil {
		err = k.Validate(&spec)
	}
	return spec, err
}

// reconcile runs the kind's functions, and returns the status to write, or nil.
func (k *Kind[S, T]) reconcile(r *Run) ([]byte, error) {
	status := readStatus[T](r.Object)
	r.previous = status.Status
	if err := protect(r, func() error { k.run(r, &status.Own); return nil }); err != nil {
		r.Report(err, "Reconcile")
	}
	if r.aborted != nil || r.Object.Deleting && len(r.steps) == 0 {
		return nil, nil
	}
	k.remember(r)
	return status.next(r, k.Retired)
}

func (k *Kind[S, T]) run(r *Run, status *T) {
	if r.Object.Deleting {
		if k.WhileDeleting != nil && !r.DryRun() && len(r.Object.Finalizers) > 0 {
			r.unreported(protect(r, func() error { k.WhileDeleting(r); return nil }))
			r.steps = nil
		}
		k.finalize(r)
		return
	}
	spec, err := k.spec(r.Object)
	if err != nil {
		problem := conditions.Stuck(conditions.InvalidSpec, "%s", strings.ReplaceAll(err.Error(), "\n", "; "))
		if k.WhileInvalid != nil {
			k.WhileInvalid(r, status, problem)
		} else {
			r.Report(problem, "Spec")
		}
		return
	}
	if k.handle(r, &spec) && k.Reconcile != nil {
		k.Reconcile(r, &spec, status)
	}
}

// DefinitionOf returns a kind's Definition.
func DefinitionOf(kind AnyKind) crds.Definition { return kind.definition() }

// ChildrenOf returns a kind's Owns.
func ChildrenOf(kind AnyKind) []resources.Type { return kind.owns() }

// Validate returns why the loop would refuse the spec of an object, by the schema or by the kind's own Validate.
func Validate(kind AnyKind, o *resources.Object) error { return kind.validate(o) }

func (k *Kind[S, T]) validate(o *resources.Object) error {
	_, err := k.spec(o)
	return err
}
