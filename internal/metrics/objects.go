package metrics

import (
	"cmp"
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// Objects says where to find the objects that an instance reconciles.
type Objects struct {
	Registry *resources.Registry
	Kinds    []crds.Definition
	Env      *site.Env
	Selector labels.Selector
}

func (c Objects) collect(ctx context.Context, out Gauges) {
	// What has not synced is left out, and does not hold up the scrape.
	ctx, cancel := context.WithTimeout(ctx, 100*time.Millisecond)
	defer cancel()
	for _, kind := range c.Kinds {
		objects, _ := c.Registry.List(ctx, kind.Type)
		objects = slices.DeleteFunc(objects, func(o *resources.Object) bool { return !c.Selector.Matches(o.Labels) })
		collectStates(kind.Type.Kind, objects, out)
		if kind.Type == c.Env.Domains.Type {
			c.collectExpiries(ctx, objects, out)
		}
	}
}

func collectStates(kind string, objects []*resources.Object, out Gauges) {
	type state struct{ ready, reason string }
	counts := map[state]float64{}
	for _, o := range objects {
		status, _ := resources.Decode[crds.Status](o.Status) // unreadable is Unknown
		ready := conditions.Find(status.Conditions, conditions.Ready)
		counts[state{ready: cmp.Or(ready.Status, "Unknown"), reason: ready.Reason}]++
	}
	for s, n := range counts {
		out.Set("homelab_operator_objects", n, "kind", kind, "ready", s.ready, "reason", s.reason)
	}
}
