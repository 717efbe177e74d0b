package gatewayapi

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway"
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
func prefix(path string) []match { return []match{{Path: pathMatch{Type: "PathPrefix", Value: path}}} }

type resolvedRoute struct {
	*family
	route.Route
	dialect dialect
	// lacksGrant means that the Service is in another namespace, which does not let the route in.
	lacksGrant bool
}

func (r resolvedRoute) Render() gateway.Rendering {
	if err := unsupported(r.Backend); err != nil {
		return gateway.Rendering{Refused: err}
	}
	backend, parts := r.backend()
	spec := routeSpec{Hostnames: r.Hosts, Rules: []routeRule{{BackendRefs: []reference{backend}, Matches: prefix(r.Path)}}}
	for _, attachment := range r.Gateways {
		spec.ParentRefs = append(spec.ParentRefs, parents(attachment.Gateway(), attachment.Listeners...)...)
	}
	httpRoute := controller.Child{
		Type:        r.routes,
		Key:         r.Site,
		Annotations: route.Annotate(r.group, r.Annotations, r.Record()),
		Body:        route.Body[routeSpec]{Spec: spec},
	}
	return gateway.Rendering{Parts: append(parts, gateway.Part{Step: routeStep, Child: httpRoute, Verdict: r.verdict})}
}

// verdict is that of the Domain's own gateway.
func (r resolvedRoute) verdict(live *resources.Object) error {
	if r.lacksGrant {
		return missingGrant(r.Site.Namespace, r.Backend.Service)
	}
	own := r.Gateways[0]
	for _, parent := range parents(own.Gateway(), own.Listeners...) {
		if err := r.dialect.routeVerdict(live, parent); err != nil {
			return err
		}
	}
	return nil
}
