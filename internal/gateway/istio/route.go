package istio

import (
	"net/netip"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
)

type virtualServiceSpec struct {
	Gateways []string    `json:"gateways"`
	Hosts    []string    `json:"hosts"`
	HTTP     []httpRoute `json:"http"`
}

type httpRoute struct {
	Match []match            `json:"match"`
	Route []routeDestination `json:"route"`
}

type routeDestination struct {
	Destination destination `json:"destination"`
}

type destination struct {
	Host string `json:"host"`
	Port port   `json:"port"`
}

type serviceEntrySpec struct {
	Endpoints  []endpoint `json:"endpoints"`
	Hosts      []string   `json:"hosts"`
	Location   string     `json:"location"`
	Ports      []port     `json:"ports"`
	Resolution string     `json:"resolution"`
}

type endpoint struct {
	Address string `json:"address"`
}

type resolvedRoute struct {
	*family
	route.Route
	// Only a tls setting makes us read these two.
	gatewayNamespace string
	rulesOverHost    [][]rule
}

func (f *family) ResolveRoute(c controller.Cache, granted route.Route) (gateway.ResolvedRoute, error) {
	r := resolvedRoute{family: f, Route: granted}
	if r.Backend.TLS == crds.TLSAuto {
		return r, nil
	}
	// Without a gateway, which is the Domain's to report, there is no namespace of its own to look in.
	g, err := gateway.Identify(c, f, r.Domain.Key, r.Domain.Choice())
	if err != nil {
		return nil, err
	}
	r.gatewayNamespace = g.SecretNamespace
	r.rulesOverHost, err = f.rulesOver(c, r.host())
	return r, err
}

// host is the destination as the mesh knows it.
func (r resolvedRoute) host() string {
	switch to := r.Backend; {
	case to.External:
		// A name of its own keeps the entry and its TLS setting from capturing the mesh's other traffic to that machine.
		return route.Name(r.group, r.Site, "external") + ".external." + r.group
	case to.Service.Name != "":
		return to.Service.Name + "." + to.Service.Namespace + ".svc." + r.clusterDomain
	default:
		return to.Host
	}
}

// Render has no verdict on the VirtualService: Istio gives no answer to wait for.
func (r resolvedRoute) Render() gateway.Rendering {
	uris := matches(r.Path, r.Nested)
	if len(uris) > maxMatches {
		return gateway.Rendering{Refused: conditions.Because(crds.Unsupported, "%d other paths lie under %s, which takes more than %d matches to keep apart on Istio",
			len(r.Nested), route.URL(r.Hosts[0], r.Path), maxMatches).Blocked("spec.path", "move this one to /, or some of them elsewhere")}
	}
	host := r.host()
	var parts []gateway.Part
	if r.Backend.External {
		parts = append(parts, r.serviceEntry(host))
	}
	return gateway.Rendering{Parts: append(parts, r.virtualService(host, uris), r.destinationRule(host))}
}

func (r resolvedRoute) virtualService(host string, uris []match) gateway.Part {
	to := destination{Host: host, Port: port{Number: r.Backend.Number}}
	spec := virtualServiceSpec{Hosts: r.Hosts, HTTP: []httpRoute{{Match: uris, Route: []routeDestination{{Destination: to}}}}}
	for _, attachment := range r.Gateways {
		spec.Gateways = append(spec.Gateways, attachment.Gateway().String())
	}
	return gateway.Part{Step: routeStep, Child: controller.Child{
		Type:        r.virtualServices,
		Key:         r.Site,
		Annotations: route.Annotate(r.group, r.Annotations, r.Record()),
		Body:        route.Body[virtualServiceSpec]{Spec: spec},
	}}
}

// serviceEntry says HTTP also for an HTTPS back end: the DestinationRule adds the TLS.
func (r resolvedRoute) serviceEntry(host string) gateway.Part {
	spec := serviceEntrySpec{
		Endpoints:  []endpoint{{Address: r.Backend.Host}},
		Hosts:      []string{host},
		Location:   "MESH_EXTERNAL",
		Ports:      []port{{Name: "http", Number: r.Backend.Number, Protocol: "HTTP"}},
		Resolution: "DNS",
	}
	if isAddress(r.Backend.Host) {
		spec.Resolution = "STATIC"
	}
	return gateway.Part{Step: routeStep, Child: controller.Child{Type: r.serviceEntries, Key: r.Site, Body: route.Body[serviceEntrySpec]{Spec: spec}}}
}

func isAddress(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil
}
