// Package istio serves Domains through Istio's own kinds.
package istio

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

func kind(resource, name string) resources.Type {
	return resources.Custom("networking.istio.io", "v1", resource, name)
}

// Gateways is all of them: they are few, and an inherited one has no label to select by.
var Gateways = kind("gateways", "Gateway")

type target struct {
	group, clusterDomain                              string
	virtualServices, destinationRules, serviceEntries resources.Type
	rulesByHost                                       *resources.Index
}

// New returns the target.
func New(group, clusterDomain string) site.Target {
	t := &target{group: group, clusterDomain: clusterDomain,
		virtualServices:  controller.Controlled(group, kind("virtualservices", "VirtualService")),
		destinationRules: controller.Controlled(group, kind("destinationrules", "DestinationRule")),
		serviceEntries:   controller.Controlled(group, kind("serviceentries", "ServiceEntry")),
	}
	t.rulesByHost = &resources.Index{Type: everyRule, Terms: t.ruleHost}
	return t
}

func (*target) Chosen(spec *crds.DomainSpec) bool { return len(spec.GatewaySelector) > 0 }
func (*target) DomainChildren() []resources.Type  { return []resources.Type{Gateways} }
func (t *target) ServiceChildren() []resources.Type {
	return []resources.Type{t.virtualServices, t.destinationRules, t.serviceEntries}
}

// applied reads what we last wrote to a child, as far as it can be read.
func applied[S any](t *target, o *resources.Object) S {
	body, _ := resources.Decode[site.Body[S]](controller.Applied(t.group, o))
	return body.Spec
}

type port struct {
	Name     string `json:"name,omitzero"`
	Number   int32  `json:"number"`
	Protocol string `json:"protocol,omitzero"`
}
