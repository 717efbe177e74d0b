package controller

import (
	"errors"
	"fmt"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"homelab.internal/homelab-operator/resources"
)

// write sends a request that changes one object, and puts the reply in the cache.
func (r *Run) write(id childID, request func(*resources.Client) (*resources.Object, error)) (*resources.Object, error) {
	r.wrote = true
	o, err := r.state.reader.Write(id.of, id.key, request)
	r.noteIfUncertain(id, err)
	if isSecret(id.of) {
		err = withoutServerMessage(id.key, err)
	}
	return o, err
}

func (r *Run) mergePatch(id childID, patch []byte) (*resources.Object, error) {
	reply, err := r.write(id, func(c *resources.Client) (*resources.Object, error) {
		return c.Patch(r.ctx, id.of, id.key, types.MergePatchType, patch)
	})
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("%w: %w", err, resources.ErrStale)
	}
	return reply, err
}

// noteIfUncertain notes a write that may have taken effect although it failed, or that shows the
// cache to be behind. The next run reads that object first, and until then this one keeps its claims.
func (r *Run) noteIfUncertain(id childID, err error) {
	if err == nil {
		return
	}
	reply, answered := errors.AsType[*apierrors.StatusError](err)
	if answered && reply.Status().Code < http.StatusInternalServerError && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		return
	}
	if r.state.uncertain == nil {
		r.state.uncertain = map[childID]bool{}
	}
	r.state.uncertain[id] = true
	r.retry = true
}

func (r *Run) refreshUncertain() {
	for id := range r.state.uncertain {
		if _, err := r.state.reader.Refresh(r.ctx, id.of, id.key); err != nil {
			r.retry = true
			continue
		}
		delete(r.state.uncertain, id)
	}
}

// checkOwner asks the server whether the object is still there and wanted. Without
// that, a lagging watch would have us undo the garbage collector's work.
func (r *Run) checkOwner() error {
	if r.ownerChecked {
		return nil
	}
	live, err := r.state.reader.Refresh(r.ctx, r.kind.of, r.Object.Key)
	if err != nil {
		return err
	}
	if live == nil || live.UID != r.Object.UID || live.Generation != r.Object.Generation || live.Deleting {
		return fmt.Errorf("%s %s: %w", r.kind.of.Kind, r.Object.Key, resources.ErrStale)
	}
	r.ownerChecked = true
	return nil
}
