package gatewayapi

import (
	"cmp"
	"maps"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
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
func prefix(path string) []match { return []match{{pathMatch{"PathPrefix", path}}} }

var steps = []string{"HTTPRoute"}

func (*target) Steps() []string { return steps }

// domainKey is the annotation that ties a route to its Domain, which a shared Gateway does not.
func (t *target) domainKey() string { return t.group + "/domain" }

func (t *target) Route(r *controller.Run, route *site.Route) (progress site.Progress) {
	_ = r.Step(steps[0], func() error {
		if err := cmp.Or(supported(route), r.Check(t.routes)); err != nil {
			return err
		}
		parents, err := t.parents(r, route)
		if err != nil {
			return err
		}
		backend, err := t.backend(r, route)
		if err != nil {
			return err
		}
		annotations := map[string]string{}
		maps.Copy(annotations, route.Spec.RouteAnnotations)
		annotations[t.domainKey()] = route.Domain.String()
		live, err := r.Apply(controller.Child{Type: t.routes, Key: r.Object.Key, Annotations: annotations, Body: site.Body[routeSpec]{Spec: routeSpec{
			[]string{route.Host}, parents, []routeRule{{BackendRefs: []reference{backend}, Matches: prefix(route.Path)}},
		}}})
		if err != nil {
			return err
		}
		progress = site.Written
		if err := cmp.Or(checkGrant(r, backend), routeVerdict(live, parents[0])); err != nil {
			return err
		}
		progress = site.Accepted
		return route.Uncovered
	})
	return progress
}

func supported(route *site.Route) error {
	to := route.Spec.Destination
	switch _, isAddress := family(to.Host); {
	case to.TLS == crds.TLSSkipVerify:
		return conditions.Stuck(crds.Unsupported, "tls: SkipVerify is not in Gateway API: use the destination's plain HTTP port, or a Domain on Istio")
	case to.TLS == crds.TLSVerify:
		return conditions.Stuck(crds.Unsupported, "tls: Verify needs a BackendTLSPolicy on Gateway API, with a CA that only you can name: write one for the Service, and leave tls out")
	case to.External && !isAddress:
		return conditions.Stuck(crds.Unsupported, "Gateway API has no portable way to reach the DNS name %s: set destination.host to its IP address, or use a Domain on Istio", to.Host)
	case !to.External && route.Service.Name == "":
		return conditions.Stuck(crds.Unsupported, "on Gateway API, destination.host must name a Service, and %s does not: write name or name.namespace.svc", to.Host)
	}
	return nil
}

func (t *target) applied(o *resources.Object) routeSpec {
	body, _ := resources.Decode[site.Body[routeSpec]](controller.Applied(t.group, o))
	return body.Spec
}

func (t *target) Served(o *resources.Object) site.Served {
	spec := t.applied(o)
	if len(spec.Hostnames) == 0 || len(spec.Rules) == 0 || len(spec.Rules[0].Matches) == 0 || len(spec.Rules[0].BackendRefs) == 0 {
		return site.Served{} // a Domain's redirect
	}
	served := site.Served{Domain: crds.Reference(o.Annotations.Get(t.domainKey()), o.Namespace), Host: spec.Hostnames[0], Path: spec.Rules[0].Matches[0].Path.Value,
		External: spec.Rules[0].BackendRefs[0].Name == t.externalName(o.Key)}
	for _, p := range spec.ParentRefs {
		served.Gateways = append(served.Gateways, p.key())
	}
	return served
}
