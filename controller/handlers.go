package controller

import (
	"slices"

	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/types"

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

// handle runs the handlers that are due, and reports whether all went well.
func (k *Kind[S, T]) handle(r *Run, spec *S) bool {
	if r.plan != nil {
		return true
	}
	s, generation := r.state, r.Object.Generation
	if k.Delete != nil {
		if err := r.setFinalizer(true); err != nil {
			r.Report(err, setupStep)
			return false
		}
	}
	if k.Setup != nil {
		if s.setUp = r.Step(setupStep, when(!s.setUp, func() error { return k.Setup(r, spec) })) == nil || s.setUp; !s.setUp {
			return false
		}
	}
	if k.Create == nil && k.Update == nil {
		return true
	}
	change := r.controller.takeChanges(s)
	if !created(r) {
		if r.Step(createStep, when(k.Create != nil, func() error { return k.Create(r, spec) })) != nil {
			return false
		}
		s.handled, change = generation, 0
	}
	if k.Update == nil {
		return true
	}
	if last := conditions.Find(r.previous.Conditions, updateStep); s.handled == 0 && last.Status == conditions.True {
		s.handled = last.ObservedGeneration
	}
	if change &^= resources.SpecChanged; s.handled != generation {
		change |= resources.SpecChanged
	}
	if r.Step(updateStep, when(change != 0, func() error { return k.Update(r, spec, change) })) != nil {
		r.controller.noteChanges(s, change)
		return false
	}
	s.handled = generation
	return true
}

func when(due bool, f func() error) func() error {
	if due {
		return f
	}
	return func() error { return nil }
}

func created(r *Run) bool {
	return r.state.handled != 0 || conditions.Find(r.previous.Conditions, createStep).Status == conditions.True
}

// remember keeps the record of Create through runs that did not reach it.
func (k *Kind[S, T]) remember(r *Run) {
	if (k.Create != nil || k.Update != nil) && created(r) {
		r.steps = slices.DeleteFunc(r.steps, func(s conditions.Step) bool { return s.Name == createStep })
		r.steps = slices.Insert(r.steps, 0, conditions.Step{Name: createStep})
	}
}

// finalize also releases an object whose kind has lost its Delete handler.
func (k *Kind[S, T]) finalize(r *Run) {
	if r.plan != nil || !slices.Contains(r.Object.Finalizers, r.kind.names.finalizer) {
		return
	}
	spec, _ := k.spec(r.Object) // an invalid spec is all that there is to clean up by
	err := r.Step(deleteStep, func() error {
		if k.Delete != nil && !r.state.deleted {
			if err := k.Delete(r, &spec); err != nil {
				return err
			}
			r.state.deleted = true
		}
		return r.setFinalizer(false)
	})
	if err == nil {
		r.steps = nil
	}
}

func (r *Run) setFinalizer(present bool) error {
	name, o := r.kind.names.finalizer, r.Object
	if slices.Contains(o.Finalizers, name) == present {
		return nil
	}
	var patch struct {
		Metadata struct {
			ResourceVersion string   `json:"resourceVersion"`
			Finalizers      []string `json:"finalizers"`
		} `json:"metadata"`
	}
	m := &patch.Metadata
	m.ResourceVersion, m.Finalizers = o.ResourceVersion, slices.DeleteFunc(slices.Clone(o.Finalizers), func(f string) bool { return f == name })
	if present {
		m.Finalizers = append(m.Finalizers, name)
	}
	body, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	o, err = r.write(r.kind.of, o.Key, func(c *resources.Client) (*resources.Object, error) {
		return c.Patch(r.ctx, r.kind.of, o.Key, types.MergePatchType, body)
	})
	if err == nil {
		r.Object = o
	}
	return err
}
