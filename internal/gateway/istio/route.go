package istio

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/mesh"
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

type resolvedRoute struct {
	*family
	route.Route
	backend mesh.Backend
	// conflict is set while another's Gateway gets the visitors. The route is written all the same, to serve once that ends.
	conflict error
}

func (f *family) ResolveRoute(c controller.Cache, granted route.Route) (gateway.ResolvedRoute, error) {
	conflict, err := f.checkHosts(c, granted)
	if err != nil {
		return nil, err
	}
	var from clients
	if granted.Backend.TLS != crds.TLSAuto {
		from, err = f.clientsOf(c, granted)
		if err != nil {
			return nil, err
		}
	}
	backend, err := f.mesh.Resolve(c, granted, from.namespaces)
	return resolvedRoute{family: f, Route: granted, backend: backend.From(from.pods...), conflict: conflict}, err
}

// clients are the gateways that connect to a back end.
type clients struct {
	namespaces []string
	// pods are those of the Domain's own gateway.
	pods []labels.Set
}

func (f *family) clientsOf(c controller.Cache, r route.Route) (clients, error) {
	var all clients
	add := func(namespace string) {
		if namespace != "" && !slices.Contains(all.namespaces, namespace) {
			all.namespaces = append(all.namespaces, namespace)
		}
	}
	for i, attachment := range r.Gateways {
		g, err := gateway.Identify(c, f, attachment.Domain.Key(), attachment.Choice)
		if err != nil {
			return all, err
		}
		add(g.SecretNamespace)
		if i == 0 {
			all.pods = podsOf(g)
		}
		// The Gateway stays where it was while its pods are away, and until a new place has its certificate.
		stored, err := gateway.GatewayOf(c, f.group, Gateways, attachment.Domain.Key())
		if err != nil {
			return all, err
		}
		if stored != nil {
			add(stored.Record.SecretNamespace)
		}
	}
	return all, nil
}

// podsOf returns the labels of a gateway's pods.
func podsOf(g gateway.Gateway) (pods []labels.Set) {
	for _, id := range g.IDs {
		if set, err := labels.ConvertSelectorToLabelsMap(id); err == nil {
			pods = append(pods, set)
		}
	}
	return pods
}

// Render has no verdict on the VirtualService: Istio gives no answer to wait for.
func (r resolvedRoute) Render() gateway.Rendering {
	if i := slices.IndexFunc(r.Hosts, isShort); i >= 0 {
		return gateway.Rendering{Refused: conditions.Because(conditions.InvalidSpec, "Istio cannot serve %s itself, since it takes a name without a dot for a Service's", r.Hosts[i]).
			Stuck("spec.subdomain", "choose a subdomain")}
	}
	uris := matches(r.Path, r.Nested)
	if len(uris) > maxMatches {
		return gateway.Rendering{Refused: conditions.Because(crds.Unsupported, "%d other paths lie under %s, which takes more than %d matches to keep apart on Istio",
			len(r.Nested), route.URL(r.Hosts[0], r.Path), maxMatches).Blocked("spec.path", "move this one to /, or some of them elsewhere")}
	}
	parts := append(r.backend.Entry(routeStep), r.virtualService(uris))
	return gateway.Rendering{Parts: append(parts, r.backend.Rule(ruleStep)...), Refused: r.conflict}
}

func (r resolvedRoute) virtualService(uris []match) gateway.Part {
	to := destination{Host: r.backend.Host(), Port: port{Number: r.Backend.Number}}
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
