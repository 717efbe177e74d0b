package gateway

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
)

// AccessStep is the step that a guarded site has before its family's. Until the verdicts of its parts are good, the route is closed.
const AccessStep = "Access"

// ErrMiddlewares is every other gateway's refusal of Traefik's Middlewares.
var ErrMiddlewares = conditions.Because(crds.Unsupported, "Only Traefik has Middlewares, so the site is closed").
	Blocked("spec.middlewares", "remove middlewares, here and in the Domain, or use a Domain on Traefik")

// AsWritten is how Envoy's rules see a path.
func AsWritten(path string) string { return path }

// CheckSpellings refuses a guarded path with a character that the gateway tells from its escape, or from that escape in lower case.
// An app reads them alike, so the other spelling would get to it by a shorter path.
func CheckSpellings(r route.Route, asMatched func(path string) string) error {
	for _, rule := range r.Rules {
		path := strings.ReplaceAll(asMatched(rule.Path), "%20", "") // a space can be sent in no other way
		if (rule.Access.Restricts() || r.HasMiddlewares()) && strings.ContainsAny(path, "%!$&'()+,;=:@") {
			return conditions.Because(crds.Unsupported, "A visitor could spell the guarded path %s with other escapes, which the gateway takes for another path", rule.Path).
				Stuck("spec.path", "guard a path above it that has only letters, digits and -._~")
		}
	}
	return nil
}

// Disguises returns those of a route's guarded paths, if a gateway can take them and they leave none out.
func Disguises(r route.Route, asMatched func(path string) string) ([]string, error) {
	if err := CheckSpellings(r, asMatched); err != nil {
		return nil, err
	}
	all := route.Disguises(each(r.GuardedPaths(), asMatched), each(append(r.Paths(), r.OtherCases...), asMatched))
	if slices.ContainsFunc(all, isTooLong) {
		return nil, conditions.Because(crds.Unsupported, "A guarded path has too many segments for the gateway to tell it from its disguises").
			Stuck("spec.path", "guard a path of at most four segments")
	}
	return all, nil
}

func each(paths []string, change func(string) string) (changed []string) {
	for _, path := range paths {
		changed = append(changed, change(path))
	}
	return changed
}

func isTooLong(regex string) bool { return len(regex) > route.MaxRegex }

// maxOthersDisguises is what one rule of Gateway API takes.
const maxOthersDisguises = 64

// DisguisesThatFit is for paths that cannot be refused for being too long: a closed route's, and other sites'.
func DisguisesThatFit(guarded, listed []string, asMatched func(path string) string) []string {
	all := slices.DeleteFunc(route.Disguises(each(guarded, asMatched), each(listed, asMatched)), isTooLong)
	return all[:min(len(all), maxOthersDisguises)]
}

// ClosedDisguises keeps those of a closed route from falling to a shorter path. The site's own path is above all its others.
func ClosedDisguises(record route.Record, asMatched func(path string) string) []string {
	if record.Paths[0] == "/" {
		return nil // no path is shorter
	}
	return DisguisesThatFit(record.Paths[:1], nil, asMatched)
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
