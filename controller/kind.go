// Package controller is a registry of kinds and the one loop that reconciles them.
//
// A kind says what it reads, which children it wants and why it waits. Diffing,
// ownership, pruning, retries, status and events are the loop's.
package controller

import (
	"slices"
	"time"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// Kind is a kind with the spec S, whose status has the fields of the struct T beside crds.Status.
// All but Definition is optional. Its functions run for one object at a time, and for several objects at once.
type Kind[S, T any] struct {
	Definition crds.Definition
	// Owns lists the Types of its children, in the order in which to remove them. See Controlled.
	Owns []resources.Type
	// MayOwn is Owns for Types that few objects need, and that are removed after those. Each is listed once at
	// the start if its CRD is there, and is watched only from its first child on. Until then it needs no rights.
	MayOwn []resources.Type
	// IsChild reports whether the kind would ever give owner a child of this type and name. An object
	// that has our marks and fails it, such as someone's copy of a child, is never pruned or swept.
	IsChild func(owner resources.Key, t resources.Type, child resources.Key) bool
	// Spares reports whether a child that is no longer wanted has to stay for now, as for a sibling that depends on it.
	// It holds for Leftovers and Prune, and after the object is gone, when r.Object is nil. It may read.
	Spares func(r *Run, owner resources.Key, child Owned) (bool, error)
	// Retired lists condition types that an earlier program wrote, and that are to go.
	Retired []string
	// Timeout, if set, ends Run.Context that long after a run began. The
	// step that runs over is Failed and retried, and the status is still written.
	Timeout time.Duration

	// Validate checks what the schema cannot, and may put the spec in canonical form.
	Validate func(*S) error
	// Reconcile runs the steps. status starts as it is stored. If it runs no step, the object is not Ready.
	Reconcile func(r *Run, spec *S, status *T)
	// WhileInvalid runs in place of Reconcile, to report problem under the kind's own steps:
	// InvalidSpec, or Unsupported for a field that the schema lacks.
	WhileInvalid func(r *Run, status *T, problem error)
	// WhileDeleting runs in place of Reconcile while a finalizer holds back a deleted object.
	// It may read and Remove. It writes no status, but an error passed through Finish is retried.
	WhileDeleting func(r *Run)
	// WhileSuspended runs in place of Reconcile while the controller is suspended, for what cannot wait.
	// The spec may lack fields. It writes no status, and an error is retried.
	WhileSuspended func(r *Run) error
	// Orphans looks after children that have our label and no owner, as `kubectl delete --cascade=orphan`
	// leaves them. It runs while one is named key and no object of the kind is, and again when what it read
	// changes. It may read and Remove; r.Object is nil. An error is retried.
	Orphans func(r *Run, key resources.Key) error
	// Gone runs once an object is deleted or no longer selected, to drop what the kind keeps of it in memory.
	// It may call RequeueAfter and HasLasted; r.Object is nil.
	Gone func(r *Run, key resources.Key)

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
	untyped() untypedKind
}

// untypedKind is a Kind as the loop sees it, without its type parameters.
type untypedKind struct {
	definition crds.Definition
	owns       []resources.Type
	mayOwn     []resources.Type
	retired    []string
	timeout    time.Duration
	isChild    func(owner resources.Key, t resources.Type, child resources.Key) bool
	spares     func(*Run, resources.Key, Owned) (bool, error)
	orphans    func(*Run, resources.Key) error
	suspended  func(*Run) error
	gone       func(*Run, resources.Key)
	validate   func(*resources.Object) error
	newTyped   func(*Run) typedObject
}

func (k *Kind[S, T]) untyped() untypedKind {
	u := untypedKind{
		definition: k.Definition,
		owns:       k.Owns,
		mayOwn:     k.MayOwn,
		retired:    k.Retired,
		timeout:    k.Timeout,
		isChild:    k.IsChild,
		spares:     k.Spares,
		orphans:    k.Orphans,
		suspended:  k.WhileSuspended,
		gone:       k.Gone,
		newTyped:   k.newTyped,
		validate: func(o *resources.Object) error {
			_, err := k.decodeSpec(o)
			return err
		},
	}
	if u.isChild == nil {
		u.isChild = func(resources.Key, resources.Type, resources.Key) bool { return true }
	}
	return u
}

// DefinitionOf returns a kind's Definition.
func DefinitionOf(kind AnyKind) crds.Definition { return kind.untyped().definition }

// ChildrenOf returns a kind's Owns and MayOwn.
func ChildrenOf(kind AnyKind) []resources.Type {
	untyped := kind.untyped()
	return slices.Concat(untyped.owns, untyped.mayOwn)
}

// Validate returns why the loop would refuse the spec of an object, by the schema or by the kind's own Validate.
// The error holds the conditions.Problem that the loop would report, and any crds.FieldError.
func Validate(kind AnyKind, o *resources.Object) error { return kind.untyped().validate(o) }
