package controller

import (
	"errors"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// The steps under which the loop reports, where the kind has reported nothing.
const (
	reconcileStep = "Reconcile"
	specStep      = "Spec"
)

// typedObject is the part of a run that needs the kind's own types. See Run.reconcile for the order.
type typedObject interface {
	validate() (problem error)
	reportInvalid(problem error)
	runHandlers() (ok bool)
	runSteps()
	finalize()
	keepCreated()
	ownStatus() (text []byte, changed bool, err error)
}

type typed[S, T any] struct {
	kind   *Kind[S, T]
	run    *Run
	spec   S
	status status[T]
}

func (k *Kind[S, T]) newTyped(r *Run) typedObject {
	t := &typed[S, T]{kind: k, run: r, status: readStatus[T](r.Object)}
	r.previous = t.status.Status
	return t
}

func (t *typed[S, T]) validate() error {
	spec, err := t.kind.decodeSpec(t.run.Object)
	if err != nil {
		return conditions.ProblemOf(err)
	}
	t.spec = spec
	return nil
}

func (t *typed[S, T]) reportInvalid(problem error) {
	if t.kind.WhileInvalid != nil {
		t.kind.WhileInvalid(t.run, &t.status.Own, problem)
	}
	if !t.run.hasSteps() {
		t.run.Report(problem, specStep)
	}
}

func (t *typed[S, T]) runSteps() {
	if t.kind.Reconcile == nil {
		return
	}
	r := t.run
	r.handlerSteps = len(r.steps)
	t.kind.Reconcile(r, &t.spec, &t.status.Own)
	switch {
	case r.hasSteps():
	case r.failure != nil: // from Finish
		r.Report(r.failure, reconcileStep)
	default:
		r.Report(conditions.Because(conditions.Pending, "the reconcile of this %s ran no step, so nothing is known to be ready", r.kind.of.Kind).
			Syncing("if that lasts, have the kind's Reconcile call Step or Report"), reconcileStep)
	}
}

// decodeSpec returns the spec as Reconcile would get it. With an error, it is as much as could be read.
func (k *Kind[S, T]) decodeSpec(o *resources.Object) (S, error) {
	spec, decodeErr := resources.Spec[S](o)
	unknown, err := k.Definition.CheckStored(o)
	switch {
	// First, since a later schema may also allow what ours refuses.
	case len(unknown) > 0:
		return spec, conditions.Because(conditions.Unsupported, "this version of the operator does not know %s, so it leaves the %s's children as they are",
			strings.Join(unknown, ", "), k.Definition.Type.Kind).Blocked(unknown[0], "upgrade the operator, or remove the field")
	case err != nil:
		return spec, invalidSpec{cause: err}
	case decodeErr != nil:
		return spec, invalidSpec{cause: decodeErr}
	case k.Validate == nil:
		return spec, nil
	}
	if err := k.Validate(&spec); err != nil {
		return spec, invalidSpec{cause: err}
	}
	return spec, nil
}

// invalidSpec reads as its cause, and unwraps to that and to the Problem InvalidSpec.
type invalidSpec struct{ cause error }

func (e invalidSpec) Error() string { return e.cause.Error() }

// Unwrap gives the problem no fix, since each fault already says what its field must be.
func (e invalidSpec) Unwrap() []error {
	field := ""
	if fault, ok := errors.AsType[*crds.FieldError](e.cause); ok {
		field = fault.Field
	}
	message := strings.ReplaceAll(e.cause.Error(), "\n", "; ")
	return []error{conditions.Because(conditions.InvalidSpec, "%s", message).Stuck(field, ""), e.cause}
}
