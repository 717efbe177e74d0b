package controller

import (
	"bytes"
	"slices"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

type status[T any] struct {
	crds.Status
	Own T `json:",embed"`

	before []byte // Own as it was read
}

// readStatus takes a status that it cannot read for none, to be written anew.
func readStatus[T any](o *resources.Object) status[T] {
	s, err := resources.Decode[status[T]](o.Status)
	if err != nil {
		s = status[T]{}
	}
	s.before, _ = json.Marshal(&s.Own, json.Deterministic(true)) // next meets the same error
	return s
}

// next returns the status that follows from a run, or nil if that is the stored one.
func (s *status[T]) next(r *Run, retired []string) ([]byte, error) {
	r.next = slices.DeleteFunc(conditions.Next(s.Conditions, r.steps, r.Object.Generation, time.Now()),
		func(c conditions.Condition) bool { return slices.Contains(retired, c.Type) })
	own, err := json.Marshal(&s.Own, json.Deterministic(true))
	if err != nil || s.ObservedGeneration == r.Object.Generation && slices.Equal(s.Conditions, r.next) && bytes.Equal(own, s.before) {
		return nil, err
	}
	s.Status = crds.Status{ObservedGeneration: r.Object.Generation, Conditions: r.next}
	return json.Marshal(s, json.Deterministic(true))
}

// writeStatus names the version that the run saw, so the status never lands on an object made anew under its name.
func (r *Run) writeStatus(status []byte) error {
	o, t := r.Object, r.kind.of
	patch := slices.Concat([]byte(`[{"op":"replace","path":"/metadata/resourceVersion","value":`+strconv.Quote(o.ResourceVersion)+
		`},{"op":"add","path":"/status","value":`), status, []byte(`}]`))
	_, err := r.state.reader.Write(t, o.Key, func(c *resources.Client) (*resources.Object, error) {
		return c.Patch(r.ctx, t, o.Key, types.JSONPatchType, patch, "status")
	})
	switch {
	case apierrors.IsConflict(err), apierrors.IsNotFound(err):
		r.aborted, r.retry = err, true
		return nil
	case err != nil:
		return err
	}
	was, now := conditions.Find(r.previous.Conditions, conditions.Ready), conditions.Find(r.next, conditions.Ready)
	if was.Status != now.Status || was.Reason != now.Reason {
		r.controller.events.add(t, o, now)
		if log := r.controller.log; now.Status == conditions.True {
			log.Info("ready", "kind", t.Kind, "object", o.String())
		} else {
			log.Info("not ready", "kind", t.Kind, "object", o.String(), "reason", now.Reason, "message", now.Message)
		}
	}
	return nil
}
