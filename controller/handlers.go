package controller

import (
	"slices"

	"github.com/go-json-experiment/json"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// The handlers are steps, so that their conditions record what has been handled across restarts.
const (
	setupStep  = "Setup"
	createStep = "Create"
	updateStep = "Update"
	deleteStep = "Delete"
)

// runHandlers runs the handlers that are due, and reports whether all went well.
func (t *typed[S, T]) runHandlers() bool {
	r := t.run
	if r.DryRun() {
		return true
	}
	if t.kind.Delete != nil {
		if err := r.setFinalizer(true); err != nil {
			r.Report(err, setupStep)
			return false
		}
	}
	if t.kind.Setup != nil && t.setup() != nil {
		return false
	}
	if t.kind.Create == nil && t.kind.Update == nil {
		return true
	}
	change := r.controller.takeChanges(r.state)
	if !r.created() {
		if t.create() != nil {
			return false
		}
		change = 0
	}
	return t.kind.Update == nil || t.update(change) == nil
}

func (t *typed[S, T]) setup() error {
	r := t.run
	err := r.Step(setupStep, func() error {
		if r.state.setupDone {
			return nil
		}
		return t.kind.Setup(r, &t.spec)
	})
	if err == nil {
		r.state.setupDone = true
	}
	return err
}

func (t *typed[S, T]) create() error {
	r := t.run
	err := r.Step(createStep, func() error {
		if t.kind.Create == nil {
			return nil
		}
		return t.kind.Create(r, &t.spec)
	})
	if err == nil {
		r.state.handled = r.Object.Generation
	}
	return err
}

// update learns of a change of spec from the generation, which unlike an event survives a restart.
func (t *typed[S, T]) update(change resources.Change) error {
	r := t.run
	last := conditions.Find(r.previous.Conditions, updateStep)
	if r.state.handled == 0 && last.Status == conditions.True {
		r.state.handled = last.ObservedGeneration
	}
	change &^= resources.SpecChanged
	if r.state.handled != r.Object.Generation {
		change |= resources.SpecChanged
	}
	err := r.Step(updateStep, func() error {
		if change == 0 {
			return nil
		}
		return t.kind.Update(r, &t.spec, change)
	})
	if err != nil {
		r.controller.noteChanges(r.state.id, change)
		return err
	}
	r.state.handled = r.Object.Generation
	return nil
}

func (r *Run) created() bool {
	return r.state.handled != 0 || conditions.Find(r.previous.Conditions, createStep).Status == conditions.True
}

// keepCreated keeps the condition of Create through runs that did not reach it.
func (t *typed[S, T]) keepCreated() {
	r := t.run
	if (t.kind.Create != nil || t.kind.Update != nil) && r.created() {
		r.steps = slices.DeleteFunc(r.steps, func(s conditions.Step) bool { return s.Name == createStep })
		r.steps = slices.Insert(r.steps, 0, conditions.Step{Name: createStep})
	}
}

// finalize runs WhileDeleting and Delete. It also releases an object whose kind has lost its Delete handler.
func (t *typed[S, T]) finalize() {
	r := t.run
	if r.DryRun() || len(r.Object.Finalizers) == 0 {
		return
	}
	if t.kind.WhileDeleting != nil {
		r.withoutStatus(func() error {
			t.kind.WhileDeleting(r)
			return nil
		})
	}
	if !slices.Contains(r.Object.Finalizers, r.kind.names.finalizer) {
		return
	}
	spec, _ := t.kind.decodeSpec(r.Object) // an invalid spec is all that there is to clean up by
	err := r.Step(deleteStep, func() error {
		if t.kind.Delete != nil && !r.state.deleteDone {
			if err := t.kind.Delete(r, &spec); err != nil {
				return err
			}
			r.state.deleteDone = true
		}
		return r.setFinalizer(false)
	})
	if err == nil {
		r.steps = nil
	}
}

func (r *Run) setFinalizer(present bool) error {
	name := r.kind.names.finalizer
	if slices.Contains(r.Object.Finalizers, name) == present {
		return nil
	}
	var patch struct {
		Metadata struct {
			ResourceVersion string   `json:"resourceVersion"`
			Finalizers      []string `json:"finalizers"`
		} `json:"metadata"`
	}
	m := &patch.Metadata
	m.ResourceVersion = r.Object.ResourceVersion
	m.Finalizers = slices.DeleteFunc(slices.Clone(r.Object.Finalizers), func(f string) bool { return f == name })
	if present {
		m.Finalizers = append(m.Finalizers, name)
	}
	body, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	reply, err := r.mergePatch(childID{of: r.kind.of, key: r.Object.Key}, body)
	if err != nil {
		return err
	}
	r.Object = reply
	return nil
}
