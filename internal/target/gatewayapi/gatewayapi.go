// Package gatewayapi serves Domains through Gateway API.
package gatewayapi

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

const apiGroup = "gateway.networking.k8s.io"

// Gateways is all of them, since a Domain may refer to any.
var Gateways = resources.Custom(apiGroup, "v1", "gateways", "Gateway")

var classes = resources.Type{Group: apiGroup, Version: "v1", Resource: "gatewayclasses", Kind: "GatewayClass",
	CRD: "gatewayclasses." + apiGroup, ClusterScoped: true, Transform: resources.Only[struct{}, struct{}]{}}

type target struct {
	group                    string
	routes, services, slices resources.Type
}

// New returns the target.
func New(group string) site.Target {
	routes := resources.Custom(apiGroup, "v1", "httproutes", "HTTPRoute")
	return &target{group: group, routes: controller.Controlled(group, routes),
		// Only this target makes these, so a cluster without its CRDs need not watch them.
		services: controller.Controlled(group, resources.Type{Version: "v1", Resource: "services", Kind: "Service", CRD: routes.CRD}),
		slices:   controller.Controlled(group, resources.Type{Group: "discovery.k8s.io", Version: "v1", Resource: "endpointslices", Kind: "EndpointSlice", CRD: routes.CRD}),
	}
}

func (*target) Chosen(spec *crds.DomainSpec) bool {
	return spec.GatewayClass != "" || spec.GatewayRef != ""
}
func (t *target) DomainChildren() []resources.Type { return []resources.Type{Gateways, t.routes} }
func (t *target) ServiceChildren() []resources.Type {
	return []resources.Type{t.routes, t.slices, t.services}
}

// Place takes a class for one gateway, as it is with Traefik, where all its Gateways share the entry points.
func (t *target) Place(c controller.Cache, d *site.Domain) (site.Place, error) {
	if d.Spec.GatewayRef != "" {
		return site.Place{ID: "Gateway " + d.Gateway().String(), Namespace: d.Gateway().Namespace}, nil
	}
	place, err := t.Bound(c, d.Spec.GatewayClass)
	place.Namespace = d.Namespace
	return place, err
}

func (*target) Bound(_ controller.Cache, class string) (site.Place, error) {
	return site.Place{ID: "GatewayClass " + class, Binding: class}, nil
}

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

func parent(gateway resources.Key, section string) reference {
	return reference{Group: apiGroup, Kind: "Gateway", Name: gateway.Name, Namespace: gateway.Namespace, SectionName: section}
}

func (r reference) key() resources.Key { return resources.Key{Namespace: r.Namespace, Name: r.Name} }
