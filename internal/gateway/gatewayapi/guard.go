package gatewayapi

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A guarding is what a dialect makes of a route's guards, and of its Domain's identity headers.
type guarding struct {
	parts []gateway.Part
	// lag is as in gateway.Rendering.
	lag time.Duration
	// changes has what to add to the rule for a path: its Filters come first, and its match needs the Headers too.
	changes map[string]ruleChange
	// refused are the matches without a back end.
	refused []match
	// removesIdentity means that the filters keep a visitor's identity headers out of every rule.
	removesIdentity bool
}

type ruleChange struct {
	filters []filter
	// path, if set, replaces the dialect's match.
	path     pathMatch
	headers  []header
	response []header
}

func (g *guarding) change(path string, edit func(*ruleChange)) {
	if g.changes == nil {
		g.changes = map[string]ruleChange{}
	}
	c := g.changes[path]
	edit(&c)
	g.changes[path] = c
}

// resolveGuards refuses a guard unless it knows how the gateway fails: Gateway API itself has none in its standard channel.
// An open route has work here too, if it must keep out identity headers or what is meant for a guarded path.
func (r resolvedRoute) resolveGuards(c controller.Cache) (guarding, error) {
	switch {
	case r.IsGuarded() && r.dialect.guard == nil:
		return guarding{}, conditions.Because(crds.Unsupported, "The operator knows no guard for this gateway, so the site is closed").
			Blocked("spec.access", "use a Domain on Traefik, Envoy Gateway or Istio, or open the site")
	case r.dialect.guard == nil, !r.IsGuarded() && len(r.SignIn.IdentityHeaders)+len(r.GuardedBelow) == 0:
		return guarding{}, nil
	}
	return r.dialect.guard(r, c)
}

// An entrance is one of the route's Gateways, with the listeners that it is on.
type entrance struct {
	// gateway has only its Key while it does not exist.
	gateway   *resources.Object
	class     string
	listeners []listener
	addresses []string
}

func (r resolvedRoute) entrances(c controller.Cache) (all []entrance, err error) {
	for _, a := range r.Gateways {
		o, err := read.Optional(c.Get(Gateways, a.Gateway()))
		if err != nil {
			return nil, err
		}
		e := entrance{gateway: cmp.Or(o, &resources.Object{Key: a.Gateway()})}
		spec, _ := resources.Spec[gatewaySpec](e.gateway) // the Domain reports what cannot be read
		status, _ := resources.Decode[gatewayStatus](e.gateway.Status)
		e.class = cmp.Or(a.Class, spec.ClassName)
		e.listeners = slices.DeleteFunc(spec.Listeners, func(l listener) bool { return a.Listeners != nil && !slices.Contains(a.Listeners, l.Name) })
		if len(e.listeners) == 0 {
			e.listeners = []listener{{Name: httpsListener, Port: a.HTTPSPort()}}
		}
		for _, address := range status.Addresses {
			e.addresses = append(e.addresses, address.Value)
		}
		all = append(all, e)
	}
	return all, nil
}

func (e entrance) ports() (ports []int32) {
	for _, l := range e.listeners {
		ports = append(ports, l.Port)
	}
	return ports
}

// forgeries match a request that brings a rule one of the headers, unless the rule removes that. Behind sign-in it removes
// none: Envoy replaces only those that the service sends, and a route could remove the others only together with those.
func (r resolvedRoute) forgeries(rule route.Rule, own match, names []string) (all []match) {
	if rule.Callback || rule.IsRedirect() {
		return nil
	}
	changes := r.requestChanges(rule)
	for _, name := range names {
		if _, isSet := changes.Set[name]; rule.Access.SignIn || !isSet && !slices.Contains(changes.Remove, name) {
			all = append(all, withHeader(own, name))
		}
	}
	return all
}

// withHeader outranks the match that it starts from, by one more header.
func withHeader(m match, name string) match {
	narrower := match{Path: m.Path}
	for _, h := range append(slices.Clone(m.Headers), header{Name: name}) {
		narrower.Headers = append(narrower.Headers, header{Name: h.Name, Type: regularExpression, Value: ".*"})
	}
	return narrower
}

func (r resolvedRoute) unasked() (all []match) {
	for _, path := range r.Unasked() {
		all = append(all, match{Path: pathMatch{Type: "Exact", Value: path}})
	}
	return all
}

func regexMatches(regexes []string) (all []match) {
	for _, regex := range regexes {
		all = append(all, match{Path: pathMatch{Type: regularExpression, Value: regex}})
	}
	return all
}

// outranking makes a regular expression longer than each of the matches, for a gateway that ranks them by their length.
func outranking(regex string, others []match) string {
	const nothing = "(?:)"
	longest := 0
	for _, m := range others {
		longest = max(longest, len(m.Path.Value))
	}
	return strings.Repeat(nothing, max(0, (longest-len(regex))/len(nothing)+1)) + regex
}

// guardTargetOf starts with the controller. Istio's policies are on one Gateway, and the others' on the route.
func guardTargetOf(g gateway.Gateway) string {
	if g.Controller == istioController {
		return g.Controller + " " + g.Object.String()
	}
	return g.Controller
}

func controllerOf(target string) string {
	name, _, _ := strings.Cut(target, " ")
	return name
}
