package controller

import (
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// Child is an object as its owner wants it.
type Child struct {
	// Type is one of the kind's Owns, and has no Transform.
	Type                resources.Type
	Key                 resources.Key
	Labels, Annotations map[string]string
	// Body is a struct of the fields beside apiVersion, kind and metadata: mostly spec.
	// With its fields in alphabetical order, the server's own, a child at rest is checked without decoding.
	Body any
	// SharedList names a list in the spec whose entries are told apart by name, and to which others may add.
	SharedList string
	// Inherited is a Body, as JSON, of the fields that an earlier program set. On adoption they go unless wanted.
	Inherited string
	// Adopt takes over an object that has neither our label nor an owner.
	Adopt bool
}

type childID struct {
	of  resources.Type
	key resources.Key
}

// Apply makes the child exist with the fields that it names, and returns it as the server has it.
// Fields that an earlier Apply named and this one does not are removed; those of others stay.
// It writes only on a difference, and never to an object that belongs to someone else.
func (r *Run) Apply(child Child) (*resources.Object, error) {
	r.Keep(child.Type, child.Key)
	want, err := r.desire(child)
	if err != nil {
		return nil, err
	}
	live, err := r.Get(child.Type, child.Key)
	if err != nil {
		return nil, err
	}
	if r.plan != nil {
		return r.planned(want)
	}
	// What was in the way last time is looked for, which spares a write that would fail.
	if live == nil && r.was().Reason != conditions.NotOwned {
		if live, err = r.create(want); !apierrors.IsAlreadyExists(err) {
			return live, err
		}
	}
	if live == nil {
		if live, err = r.state.reader.Refresh(r.ctx, child.Type, child.Key); err != nil {
			return nil, err
		}
	}
	switch {
	case live == nil:
		return r.create(want)
	case !r.Owns(live) && (!child.Adopt || !r.unowned(live)):
		r.await(child.Type, live)
		return nil, conditions.Blocked(conditions.NotOwned, "%s %s exists and is not this %s's: remove it, or give the %[3]s another name",
			child.Type.Kind, child.Key, r.kind.of.Kind)
	case live.Deleting:
		r.await(child.Type, live)
		return nil, conditions.Syncing(conditions.ManifestNeedsPatching, "%s %s is being deleted, and will be made again once its finalizers let it go",
			child.Type.Kind, child.Key)
	}
	return r.update(want, live)
}

// was returns the running step's condition from before this run.
func (r *Run) was() conditions.Condition { return conditions.Find(r.previous.Conditions, r.step) }

func (r *Run) planned(want *desired) (*resources.Object, error) {
	manifest, err := r.manifest(want)
	if err != nil {
		return nil, err
	}
	r.plan.Children = append(r.plan.Children, Manifest{want.Type, manifest})
	return resources.Parse(manifest)
}

// await brings another run when an object changes, even one that t's selector hides.
func (r *Run) await(t resources.Type, o *resources.Object) {
	if t.Selector == "" || o.Labels.Get(r.kind.names.controlled) == "true" {
		return
	}
	t.Selector, t.MetadataOnly, t.Transform = "", true, resources.Only[struct{}, struct{}]{}
	if seen, err := r.GetSpec(t, o.Key); seen == nil && !errors.Is(err, resources.ErrNotSynced) {
		r.retry = true
	}
}

func (r *Run) create(want *desired) (*resources.Object, error) {
	was := r.was()
	repair := was.ObservedGeneration == r.Object.Generation && (was.Status == conditions.True || was.Reason == conditions.ManifestNeedsPatching || was.Reason == conditions.Pending)
	if err := r.pace(want, repair, "keeps being deleted"); err != nil {
		return nil, err
	}
	if r.previous.ObservedGeneration > 0 || r.state.wrote { // a new object has no children to have lost
		if err := r.checkOwner(); err != nil {
			return nil, err
		}
	}
	manifest, err := r.manifest(want)
	if err != nil {
		return nil, err
	}
	live, err := r.write(want.Type, want.Key, func(c *resources.Client) (*resources.Object, error) {
		return c.Create(r.ctx, want.Type, want.Key, manifest)
	})
	if err != nil {
		return nil, err
	}
	return live, r.written(want, live, repair)
}

func (r *Run) update(want *desired, live *resources.Object) (*resources.Object, error) {
	drift, err := r.drift(want, live)
	if err != nil {
		return nil, err
	}
	if drift == "" {
		return live, r.settled(want)
	}
	repair := live.Annotations.Get(r.kind.names.applied) == want.record || r.state.fights[want.id()] != nil
	if err := r.pace(want, repair, "keeps having "+drift+" changed"); err != nil {
		return nil, err
	}
	owners := r.owners(want.Key, live.Owners)
	if !slices.Equal(owners, live.Owners) {
		if err := r.checkOwner(); err != nil {
			return nil, err
		}
	}
	patch, err := want.patch(live, owners, live.Annotations.Get(r.kind.names.applied))
	if err != nil {
		return nil, fmt.Errorf("compare %s %s: %w", want.Type.Kind, want.Key, err)
	}
	live, err = r.write(want.Type, want.Key, func(c *resources.Client) (*resources.Object, error) {
		return c.Patch(r.ctx, want.Type, want.Key, types.MergePatchType, patch)
	})
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("%w: %w", err, resources.ErrStale)
	}
	if err != nil {
		return nil, err
	}
	return live, r.written(want, live, repair)
}
