// Package istio renders Domains and routes as Istio's own kinds.
package istio

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

const (
	routeStep = "VirtualService"
	ruleStep  = "DestinationRule"
)

func kind(resource, name string) resources.Type {
	return resources.Custom("networking.istio.io", "v1", resource, name)
}

// Gateways is all of them: they are few, and an inherited one has no label to select by.
var Gateways = kind("gateways", "Gateway")

type family struct {
	group, clusterDomain                              string
	virtualServices, destinationRules, serviceEntries resources.Type
	rulesByHost                                       *resources.Index
	traits                                            gateway.Traits
}

// New returns the family.
func New(group, clusterDomain string) gateway.Family {
	f := &family{
		group:            group,
		clusterDomain:    clusterDomain,
		virtualServices:  controller.Controlled(group, kind("virtualservices", "VirtualService")),
		destinationRules: controller.Controlled(group, kind("destinationrules", "DestinationRule")),
		serviceEntries:   controller.Controlled(group, kind("serviceentries", "ServiceEntry")),
	}
	f.rulesByHost = &resources.Index{Type: everyRule, Terms: f.ruleHost}
	f.traits = gateway.Traits{
		Takes:          func(choice route.Choice) bool { return choice.Class == "" && !choice.IsRef() },
		Gateway:        Gateways,
		Route:          f.virtualServices,
		DomainChildren: []resources.Type{Gateways},
		SiteChildren:   []resources.Type{f.virtualServices, f.destinationRules, f.serviceEntries},
		Steps:          []string{routeStep, ruleStep},
		CanExclude:     canExclude,
	}
	return f
}

func (f *family) Traits() gateway.Traits { return f.traits }

// ResolveListeners has nothing to find: a VirtualService names only the Gateway.
func (*family) ResolveListeners(controller.Cache, *route.Domain, []string) ([]string, bool, error) {
	return nil, true, nil
}

type port struct {
	Name     string `json:"name,omitzero"`
	Number   int32  `json:"number"`
	Protocol string `json:"protocol,omitzero"`
}
