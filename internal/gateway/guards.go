package gateway

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
)

// AccessStep is the step that a guarded site has before its family's. Until the verdicts of its parts are good, the route is closed.
const AccessStep = "Access"

// ErrMiddlewares is every other gateway's refusal of Traefik's Middlewares.
var ErrMiddlewares = conditions.Because(crds.Unsupported, "Only Traefik has Middlewares, so the site is closed").
	Blocked("spec.middlewares", "remove middlewares, here and in the Domain, or use a Domain on Traefik")

// Evasions is Route.Evasions, if a gateway can take them.
func Evasions(r route.Route, asMatched func(path string) string) ([]string, error) {
	all := r.Evasions(asMatched)
	if slices.ContainsFunc(all, func(regex string) bool { return len(regex) > route.MaxRegex }) {
		return nil, conditions.Because(crds.Unsupported, "A guarded path has too many segments for the gateway to tell it from its disguises").
			Stuck("spec.path", "guard a path of at most four segments")
	}
	return all, nil
}

// GuardObject is how a route's record names the part.
func (p Part) GuardObject() route.GuardObject {
	return route.GuardObject{Kind: p.Child.Type.Kind, Key: route.Ref(p.Child.Key)}
}

// GuardObjects returns those of the parts without which a route is open. They are Detached, so that they outlast it.
func GuardObjects(parts []Part) (objects []route.GuardObject) {
	for _, p := range parts {
		if p.Child.Detached {
			objects = append(objects, p.GuardObject())
		}
	}
	return objects
}
