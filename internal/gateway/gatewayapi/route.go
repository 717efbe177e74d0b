package gatewayapi

import (
	"cmp"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

type routeSpec struct {
	Hostnames  []string    `json:"hostnames,omitzero"`
	ParentRefs []reference `json:"parentRefs"`
	Rules      []routeRule `json:"rules"`
}

type routeRule struct {
	BackendRefs []reference `json:"backendRefs,omitzero"`
	Filters     []filter    `json:"filters,omitzero"`
	Matches     []match     `json:"matches"`
	Timeouts    timeouts    `json:"timeouts,omitzero"`
}

type timeouts struct {
	Request string `json:"request"`
}

type filter struct {
	RequestRedirect struct {
		Scheme     string `json:"scheme"`
		StatusCode int32  `json:"statusCode"`
	} `json:"requestRedirect"`
	Type string `json:"type"`
}

type match struct {
	Path pathMatch `json:"path"`
}

type pathMatch struct {
	Type  string `json:"type"`
	Value string `json:"value"`
}

// prefix matches by whole segments, and the longest wins, by the standard.
func prefix(path string) pathMatch { return pathMatch{Type: "PathPrefix", Value: path} }

type resolvedRoute struct {
	*family
	route.Route
	dialect dialect
	backend backend
	// theirGateway is the user's own under gatewayRef, where the Domain's status does not speak for each listener.
	theirGateway *resources.Object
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
	r.backend, err = f.resolveBackend(c, granted, g.Controller, granted.Backend)
	return r, err
}

func (r resolvedRoute) childKey(role string) resources.Key {
	return resources.Key{Namespace: r.Site.Namespace, Name: route.Name(r.group, r.Site, role)}
}

func (r resolvedRoute) Render() gateway.Rendering {
	to, err := r.reach(r.backend)
	if err != nil {
		return gateway.Rendering{Refused: err}
	}
	path, err := r.dialect.match(r.Path)
	if err != nil {
		return gateway.Rendering{Refused: err}
	}
	rule := routeRule{BackendRefs: []reference{to.ref}, Matches: []match{{Path: path}}, Timeouts: timeouts{Request: r.dialect.noTimeout}}
	spec := routeSpec{Hostnames: r.Hosts, Rules: []routeRule{rule}}
	for _, attachment := range r.Gateways {
		spec.ParentRefs = append(spec.ParentRefs, parents(attachment.Gateway(), attachment.Listeners...)...)
	}
	parts := append(to.parts, gateway.Part{
		Child: controller.Child{
			Type:        r.routes,
			Key:         r.Site,
			Annotations: route.Annotate(r.group, r.Annotations, r.Record()),
			Body:        route.Body[routeSpec]{Spec: spec},
		},
		Verdict: func(live *resources.Object) error { return cmp.Or(r.listenersVerdict(), r.verdict(live, to.reasons)) },
	})
	for i := range parts {
		parts[i].Step = routeStep
	}
	return gateway.Rendering{Parts: parts, Refused: r.problemOf(r.backend, to)}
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
