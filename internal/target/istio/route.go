package istio

import (
	"cmp"
	"net/netip"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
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

var steps = []string{"VirtualService", "DestinationRule"}

func (*target) Steps() []string { return steps }

func (t *target) Route(r *controller.Run, route *site.Route) (progress site.Progress) {
	host := route.Spec.Destination.Host
	if route.Spec.Destination.External {
		// A name of its own keeps the entry and its TLS setting from capturing the mesh's other traffic to that machine.
		host = site.Name(t.group, r.Object.Key, "external") + t.externalSuffix()
	} else if route.Service.Name != "" {
		host = route.Service.Name + "." + route.Service.Namespace + ".svc." + t.clusterDomain
	}
	err := r.Step(steps[0], func() error {
		if err := t.virtualService(r, route, host); err != nil {
			return err
		}
		progress = site.Accepted // Istio gives no answer to wait for
		return route.Uncovered
	})
	_ = r.Step(steps[1], func() error {
		if progress == site.Unwritten {
			// A route that still serves needs the rule as it is; without one, a tls setting would only upset the mesh.
			if old, _ := r.GetSpec(t.virtualServices, r.Object.Key); old != nil && r.Owns(old) || route.Spec.Destination.TLS != crds.TLSAuto {
				return conditions.ProblemOf(err)
			}
		}
		return t.destinationRule(r, route, host)
	})
	return progress
}

func (t *target) externalSuffix() string { return ".external." + t.group }

func (t *target) virtualService(r *controller.Run, route *site.Route, host string) error {
	matches, err := matchesFor(route)
	if err == nil && route.Spec.Destination.External {
		err = t.serviceEntry(r, route, host)
	}
	if err != nil {
		return err
	}
	_, err = r.Apply(controller.Child{Type: t.virtualServices, Key: r.Object.Key, Annotations: route.Spec.RouteAnnotations,
		Body: site.Body[virtualServiceSpec]{Spec: virtualServiceSpec{
			Gateways: []string{route.Domain.String()},
			Hosts:    []string{route.Host},
			HTTP:     []httpRoute{{matches, []routeDestination{{destination{host, port{Number: route.Port}}}}}},
		}}})
	return err
}

// serviceEntry says HTTP also for an HTTPS back end: the DestinationRule adds the TLS.
func (t *target) serviceEntry(r *controller.Run, route *site.Route, host string) error {
	address, resolution := route.Spec.Destination.Host, "DNS"
	if isAddress(address) {
		resolution = "STATIC"
	}
	_, err := r.Apply(controller.Child{Type: t.serviceEntries, Key: r.Object.Key, Body: site.Body[serviceEntrySpec]{Spec: serviceEntrySpec{
		[]endpoint{{address}}, []string{host}, "MESH_EXTERNAL", []port{{"http", route.Port, "HTTP"}}, resolution,
	}}})
	return err
}

func isAddress(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil
}

func (t *target) Served(o *resources.Object) site.Served {
	spec := applied[virtualServiceSpec](t, o)
	if len(spec.Gateways) == 0 || len(spec.Hosts) == 0 || len(spec.HTTP) == 0 {
		return site.Served{}
	}
	gateway, http := crds.Reference(spec.Gateways[0], o.Namespace), spec.HTTP[0]
	served := site.Served{Domain: gateway, Host: strings.ToLower(spec.Hosts[0]), Path: "/", Gateways: []resources.Key{gateway}}
	if len(http.Match) > 0 {
		served.Path = cmp.Or(http.Match[0].URI.Exact, "/")
	}
	served.External = len(http.Route) > 0 && strings.HasSuffix(http.Route[0].Destination.Host, t.externalSuffix())
	return served
}
