package render

import (
	"cmp"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/controller/domain"
	"homelab.internal/homelab-operator/controller/domainservice"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

type child = controller.Owned

// A plan is what one reconcile of an object in the input comes to.
type plan struct {
	owner      *entry
	children   []child
	conditions []conditions.Condition
}

// plan runs twice, the second time with the first's children in place: on a cluster too, a route learns of nested paths from the other routes.
func (w *world) plan() (plans []plan) {
	for range 2 {
		registry := w.registry(plans)
		plans = append(w.planAll(registry, w.Domains.Type, domain.Kind(w.Sites)), w.planAll(registry, w.DomainServices.Type, domainservice.Kind(w.Sites))...)
		if len(w.faults) > 0 {
			return nil
		}
	}
	for _, p := range plans {
		w.judge(p)
	}
	return plans
}

func (w *world) planAll(registry *resources.Registry, t resources.Type, kind controller.AnyKind) (plans []plan) {
	for _, e := range w.all(t) {
		if e.file == "" {
			continue
		}
		planned, err := controller.Plan(registry, kind, e.Object)
		p := plan{owner: e, conditions: planned.Conditions}
		for _, m := range planned.Children {
			o, unreadable := resources.Parse(m.JSON)
			if err = cmp.Or(err, unreadable); unreadable == nil {
				o.Generation, o.Created = 1, e.Created
				p.children = append(p.children, child{Type: m.Type, Object: o})
			}
		}
		if err != nil {
			w.refuse(e, "spec", err.Error())
		}
		plans = append(plans, p)
	}
	return plans
}

// registry serves the world, and the children of an earlier pass.
func (w *world) registry(earlier []plan) *resources.Registry {
	return resources.NewOffline(func(t resources.Type) (objects []*resources.Object, _ error) {
		for _, e := range w.objects[kindOf(t)] {
			o := *e.Object
			if t.ClusterScoped {
				o.Namespace = ""
			}
			objects = append(objects, &o)
		}
		for _, p := range earlier {
			for _, c := range p.children {
				if kindOf(c.Type) == kindOf(t) {
					objects = append(objects, c.Object)
				}
			}
		}
		return objects, nil
	})
}

// judge refuses what no waiting would mend.
func (w *world) judge(p plan) {
	if i := slices.IndexFunc(p.conditions, func(c conditions.Condition) bool { return c.Failed }); i >= 0 {
		c := p.conditions[i]
		field := fieldOf(p.owner.Kind, c)
		w.refuse(p.owner, field, strings.TrimPrefix(strings.TrimPrefix(c.Message, field+": "), "tls: ")+" ("+c.Reason+")")
	}
	for _, c := range p.children {
		if other := w.objects[kindOf(c.Type)][c.Key]; other != nil && other.file != "" && !w.adopts(p.owner, other) {
			w.refuse(p.owner, "metadata.name", "the operator would leave "+c.Type.Kind+" "+c.String()+" at "+other.place("")+
				" alone, and not write its own: remove it, or choose another name ("+conditions.NotOwned+")")
		}
	}
}

// adopts is true of a child with a reference to its owner, and of a Certificate: one under our name for it is inherited.
func (w *world) adopts(owner, other *entry) bool {
	key, _, ok := controller.Owner(other.Object, resources.Type{Group: w.Group, Kind: owner.Kind})
	return ok && key == owner.Key || other.Kind == "Certificate"
}

// fieldOf returns the field to look at first.
func fieldOf(kind string, c conditions.Condition) string {
	switch c.Reason {
	case crds.HostConflict, crds.HostNotCovered, conditions.InvalidSpec:
		if kind == "Domain" {
			return "spec.hostname"
		}
		return "spec.subdomain"
	case crds.AmbiguousGatewayController:
		return "spec.gatewaySelector"
	case crds.MissingPort:
		return "spec.destination.port"
	case crds.NotAllowed, crds.Unsupported:
		switch {
		case strings.HasPrefix(c.Message, "tls: "):
			return "spec.destination.tls"
		case strings.Contains(c.Message, "allowedNamespaces"):
			return "spec.domain"
		case strings.Contains(c.Message, "other paths"):
			return "spec.path"
		}
		return "spec.destination"
	}
	return "spec"
}
