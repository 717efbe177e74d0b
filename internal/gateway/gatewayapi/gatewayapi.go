// Package gatewayapi renders Domains and routes as Gateway API's kinds, in the dialect of the class's controller.
package gatewayapi

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/envoygateway"
	"homelab.internal/homelab-operator/internal/gateway/istio/mesh"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

const (
	apiGroup  = "gateway.networking.k8s.io"
	routeStep = "HTTPRoute"
)

// Gateways is all of them, since a Domain may refer to any.
var Gateways = resources.Type{Group: apiGroup, Version: "v1", Resource: "gateways", Kind: "Gateway", CRD: "gateways." + apiGroup, Transform: onlyVerdicts{}}

type family struct {
	group                    string
	routes, services, slices resources.Type
	// Only some sites need these.
	tlsPolicies                                     resources.Type
	traefikServices, serversTransports, middlewares resources.Type
	envoyBackends, securityPolicies, routeFilters   resources.Type

	tlsPoliciesByService *resources.Index
	mesh                 *mesh.Mesh
	traits               gateway.Traits
}

// New returns the family.
func New(group string, istio *mesh.Mesh) gateway.Family {
	routes := resources.Custom(apiGroup, "v1", "httproutes", "HTTPRoute")
	f := &family{
		group:  group,
		routes: controller.Controlled(group, routes),
		// Only this family makes these, so a cluster without its CRDs need not watch them.
		services: controller.Controlled(group, resources.Type{Version: "v1", Resource: "services", Kind: "Service", CRD: routes.CRD}),
		slices:   controller.Controlled(group, resources.Type{Group: "discovery.k8s.io", Version: "v1", Resource: "endpointslices", Kind: "EndpointSlice", CRD: routes.CRD}),

		tlsPolicies:       controller.Controlled(group, resources.Custom(apiGroup, "v1", "backendtlspolicies", "BackendTLSPolicy")),
		traefikServices:   controller.Controlled(group, resources.Custom(traefik.Group, "v1alpha1", "traefikservices", "TraefikService")),
		serversTransports: controller.Controlled(group, resources.Custom(traefik.Group, "v1alpha1", "serverstransports", "ServersTransport")),
		envoyBackends:     controller.Controlled(group, envoygateway.Kind("backends", "Backend")),
		middlewares:       controller.Controlled(group, traefik.Middlewares),
		securityPolicies:  controller.Controlled(group, envoygateway.SecurityPolicies),
		routeFilters:      controller.Controlled(group, envoygateway.Kind("httproutefilters", "HTTPRouteFilter")),
		mesh:              istio,
	}
	f.tlsPoliciesByService = &resources.Index{Type: f.tlsPolicies, Terms: tlsPolicyTerms}
	f.traits = gateway.Traits{
		Takes:                func(choice route.Choice) bool { return choice.Class != "" || choice.IsRef() },
		Gateway:              Gateways,
		Route:                f.routes,
		DomainChildren:       []resources.Type{Gateways, f.routes},
		SiteChildren:         []resources.Type{f.routes, f.slices, f.services},
		OptionalSiteChildren: []resources.Type{f.tlsPolicies, f.traefikServices, f.serversTransports, f.middlewares, f.envoyBackends, f.routeFilters},
		Named:                []resources.Type{f.middlewares, f.routeFilters},
		Guards:               []resources.Type{f.securityPolicies, istio.Policies()},
		Steps:                []string{routeStep},
		ResolveLag:           f.resolveLag,
	}
	return f
}

func (f *family) Traits() gateway.Traits { return f.traits }

// reference is any of Gateway API's references to an object. What the server would default is spelled out.
type reference struct {
	Group       string `json:"group"`
	Kind        string `json:"kind"`
	Name        string `json:"name"`
	Namespace   string `json:"namespace,omitzero"`
	Port        int32  `json:"port,omitzero"`
	SectionName string `json:"sectionName,omitzero"`
	Weight      int32  `json:"weight,omitzero"`
}

// parents refers to the listeners of a Gateway, or without any to all of them.
func parents(gateway resources.Key, listeners ...string) (refs []reference) {
	if len(listeners) == 0 {
		listeners = []string{""}
	}
	for _, name := range listeners {
		refs = append(refs, reference{Group: apiGroup, Kind: "Gateway", Name: gateway.Name, Namespace: gateway.Namespace, SectionName: name})
	}
	return refs
}

func (r reference) key() resources.Key { return resources.Key{Namespace: r.Namespace, Name: r.Name} }
