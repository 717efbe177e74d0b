package gatewayapi

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/istio/mesh"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

type resolvedRoute struct {
	*family
	route.Route
	dialect  dialect
	backends []backend
	// theirGateway is the user's own under gatewayRef, where the Domain's status does not speak for each listener.
	theirGateway *resources.Object
	guarding     guarding
	// unguardable says why the route cannot have its guards.
	unguardable error
}

func (f *family) ResolveRoute(c controller.Cache, granted route.Route) (gateway.ResolvedRoute, error) {
	choice := granted.Domain.Choice()
	g, err := gateway.Identify(c, f, granted.Domain.Key, choice)
	if err != nil {
		return nil, err
	}
	r := resolvedRoute{family: f, Route: granted, dialect: dialects[g.Controller]}
	if choice.IsRef() {
		r.theirGateway, err = read.Optional(c.Get(Gateways, g.Object))
		if err != nil {
			return nil, err
		}
	}
	for _, to := range granted.Backends() {
		resolved, err := f.resolveBackend(c, granted, g.Controller, to)
		if err != nil {
			return nil, err
		}
		r.backends = append(r.backends, resolved)
	}
	r.guarding, err = r.resolveGuards(c)
	if _, isProblem := errors.AsType[*conditions.Problem](err); isProblem {
		r.unguardable = err
		return r, nil
	}
	return r, err
}

func (r resolvedRoute) Render() gateway.Rendering {
	if r.unguardable != nil {
		return gateway.Rendering{Refused: r.unguardable}
	}
	rendering := gateway.Rendering{Lag: r.guarding.lag, Ignored: cmp.Or(r.uncoveredHost(), r.dialect.timeoutProblem(r.Timeout))}
	add := func(step string, parts ...gateway.Part) {
		for _, part := range parts {
			part.Step = step
			// The sign-in service can be both asked and routed to.
			if !slices.ContainsFunc(rendering.Parts, func(p gateway.Part) bool { return p.Child.Type == part.Child.Type && p.Child.Key == part.Child.Key }) {
				rendering.Parts = append(rendering.Parts, part)
			}
		}
	}
	if r.IsGuarded() {
		add(gateway.AccessStep, r.guarding.parts...)
	} else {
		add(routeStep, r.guarding.parts...)
	}

	targets := map[string]reference{}
	reasons := map[string]meaning{}
	for _, to := range r.backends {
		t, err := r.reach(to)
		if err != nil {
			return gateway.Rendering{Refused: err}
		}
		add(routeStep, t.parts...)
		targets[to.Field] = t.ref
		maps.Copy(reasons, t.reasons)
		rendering.Refused = cmp.Or(r.problemOf(to, t), rendering.Refused)
	}

	rules, err := r.rules(targets)
	if err != nil {
		return gateway.Rendering{Refused: err}
	}
	own := gateway.Part{
		Child:   r.httpRoute(r.Record(gateway.GuardObjects(r.guarding.parts)...), r.Metadata, rules),
		Verdict: func(live *resources.Object) error { return cmp.Or(r.listenersVerdict(), r.verdict(live, reasons)) },
	}
	if r.BelowGuard && r.dialect.guardsByPath {
		own.Note = mesh.BelowGuardNote
	}
	add(routeStep, own)
	return rendering
}

func (f *family) httpRoute(record route.Record, metadata route.Metadata, rules []routeRule) controller.Child {
	spec := routeSpec{Hostnames: record.Hosts, Rules: rules}
	for _, attachment := range record.Gateways {
		spec.ParentRefs = append(spec.ParentRefs, parents(attachment.Gateway(), attachment.Listeners...)...)
	}
	return controller.Child{
		Type:        f.routes,
		Key:         record.Site.Key(),
		Labels:      metadata.Labels,
		Annotations: route.Annotate(f.group, metadata.Annotations, record),
		Body:        route.Body[routeSpec]{Spec: spec},
	}
}

// RenderClosed has rules without a back end, which answer 500 by the standard.
func (f *family) RenderClosed(record route.Record, metadata route.Metadata) controller.Child {
	var d dialect
	if targets := record.Guard.Targets; len(targets) > 0 {
		d = dialects[controllerOf(targets[0])]
	}
	var rules []routeRule
	for _, path := range record.Paths {
		matched, err := d.match(path)
		if err != nil {
			matched = prefix(path) // which then takes no request
		}
		rules = append(rules, routeRule{Matches: []match{{Path: matched}}, Name: d.ruleName(path)})
	}
	if d.asMatched != nil {
		if odd := regexMatches(gateway.ClosedDisguises(record, d.asMatched)); len(odd) > 0 {
			rules = append(rules, routeRule{Matches: odd})
		}
	}
	return f.httpRoute(record, metadata, rules)
}

// verdict is that of the Domain's own gateway.
func (r resolvedRoute) verdict(live *resources.Object, reasons map[string]meaning) error {
	own := r.Gateways[0]
	for _, parent := range parents(own.Gateway(), own.Listeners...) {
		if err := r.dialect.routeVerdict(live, parent, reasons); err != nil {
			return err
		}
	}
	return nil
}

// listenersVerdict comes before the route's own: a gateway may accept a route on a listener that does not work, or refuse it without saying why.
func (r resolvedRoute) listenersVerdict() error {
	if r.theirGateway == nil {
		return nil
	}
	status, _ := resources.Decode[gatewayStatus](r.theirGateway.Status) // the Domain reports what cannot be read
	for _, name := range r.Gateways[0].Listeners {
		if c := status.complaintOf(r.theirGateway, name); c != nil {
			return r.dialect.relay(listenerName(r.theirGateway, name), *c, theirListenerReasons)
		}
	}
	return nil
}

// uncoveredHost reports a host that the user's Gateway passes over in silence, since it has a listener for another of them.
func (r resolvedRoute) uncoveredHost() error {
	if r.theirGateway == nil || len(r.Hosts) == 1 {
		return nil
	}
	spec, _ := resources.Spec[gatewaySpec](r.theirGateway) // the Domain reports what cannot be read
	attached := r.Gateways[0].Listeners
	for _, host := range r.Hosts {
		takes := func(l listener) bool { return l.covers(host) && (attached == nil || slices.Contains(attached, l.Name)) }
		if !slices.ContainsFunc(spec.Listeners, takes) {
			return conditions.Because(crds.HostNotCovered, "Gateway %s has no listener for %s", r.theirGateway.Key, host).
				Blocked("spec.aliases", "add one, or remove that name")
		}
	}
	return nil
}
