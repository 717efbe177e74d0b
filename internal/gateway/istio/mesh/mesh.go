// Package mesh tells Istio how to reach a site's back end, with a ServiceEntry and a DestinationRule.
// Those are the same beside a VirtualService and beside an HTTPRoute, so both families use it.
package mesh

import (
	"net/netip"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Kind returns one of Istio's networking kinds.
func Kind(resource, name string) resources.Type {
	return resources.Custom("networking.istio.io", "v1", resource, name)
}

// Mesh is Istio, for one API group.
type Mesh struct {
	group, clusterDomain string
	rules, entries       resources.Type
	// Between them, these two have every DestinationRule once.
	ownRules, otherRules *resources.Index
}

// New returns the Mesh. It starts no watch.
func New(group, clusterDomain string) *Mesh {
	rules := Kind("destinationrules", "DestinationRule")
	m := &Mesh{
		group:         group,
		clusterDomain: clusterDomain,
		rules:         controller.Controlled(group, rules),
		entries:       controller.Controlled(group, Kind("serviceentries", "ServiceEntry")),
	}
	rules.Selector = group + "/controlled!=true"
	rules.Transform = resources.Only[route.Body[ruleSpec], struct{}]{}
	m.ownRules = &resources.Index{Type: m.rules, Terms: m.terms}
	m.otherRules = &resources.Index{Type: rules, Terms: m.terms}
	return m
}

// Types are the children that it renders. Those for a site's own back end have its name.
func (m *Mesh) Types() []resources.Type { return []resources.Type{m.rules, m.entries} }

// Backend is a route's back end, with all that bears on it. Its methods are pure.
type Backend struct {
	mesh *Mesh
	// site names its children: it is the DomainService's name for that one's own back end.
	site resources.Key
	host string
	to   route.Backend
	// gatewayNamespaces and pods say who connects to it.
	gatewayNamespaces []string
	pods              []labels.Set
	// stored is the site's own rule, or nil. others are the rest that match the host.
	stored *resources.Object
	others []rule
}

// Resolve reads the DestinationRules for a route's back end. gatewayNamespaces are those of the gateways' pods,
// with the Domain's own first. Only a tls setting needs them.
func (m *Mesh) Resolve(c controller.Cache, site resources.Key, to route.Backend, gatewayNamespaces []string) (Backend, error) {
	b := Backend{mesh: m, site: site, host: m.hostOf(site, to), to: to, gatewayNamespaces: gatewayNamespaces}
	if to.For != "" {
		b.site = to.ChildKey(m.group, site, "backend")
	}
	stored, err := c.GetSpec(m.rules, b.site)
	if read.Unseen(err) {
		return b, nil // the rule's own step says so, after the route is written
	}
	if err != nil {
		return b, err
	}
	b.stored = stored
	b.others, err = m.rulesFor(c, b.host, b.site, to.TLS != crds.TLSAuto)
	return b, err
}

// From gives the labels of the pods of the Domain's own gateway, for others' rules that have a workloadSelector.
// Without them, the pods are taken to have no labels.
func (b Backend) From(pods ...labels.Set) Backend {
	b.pods = pods
	return b
}

// Host is the destination as the mesh knows it.
func (b Backend) Host() string { return b.host }

func (m *Mesh) hostOf(site resources.Key, to route.Backend) string {
	if to.External {
		// A name of its own keeps the entry and its TLS setting from capturing the mesh's other traffic to that machine.
		return to.ChildKey(m.group, site, "external").Name + ".external." + m.group
	}
	return to.Address
}

func (m *Mesh) serviceHost(service resources.Key) string {
	return service.Name + "." + service.Namespace + ".svc." + m.clusterDomain
}

type entrySpec struct {
	Endpoints  []endpoint  `json:"endpoints"`
	Hosts      []string    `json:"hosts"`
	Location   string      `json:"location"`
	Ports      []entryPort `json:"ports"`
	Resolution string      `json:"resolution"`
}

type endpoint struct {
	Address string `json:"address"`
}

type entryPort struct {
	Name     string `json:"name"`
	Number   int32  `json:"number"`
	Protocol string `json:"protocol"`
}

// Entry returns the ServiceEntry of an external destination. It says HTTP also for an HTTPS back end: the rule adds the TLS.
func (b Backend) Entry(step string) []gateway.Part {
	if !b.to.External {
		return nil
	}
	spec := entrySpec{
		Endpoints:  []endpoint{{Address: b.to.Host}},
		Hosts:      []string{b.Host()},
		Location:   "MESH_EXTERNAL",
		Ports:      []entryPort{{Name: "http", Number: b.to.Number, Protocol: "HTTP"}},
		Resolution: "DNS",
	}
	if isAddress(b.to.Host) {
		spec.Resolution = "STATIC"
	}
	return []gateway.Part{{Step: step, Component: gateway.ExternalComponent, Child: controller.Child{Type: b.mesh.entries, Key: b.site, Body: route.Body[entrySpec]{Spec: spec}}}}
}

func isAddress(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil
}
