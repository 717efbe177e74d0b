package faults

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/test/cluster"
)

// A route is what a VirtualService or an HTTPRoute serves.
type route struct {
	domain              id
	gateways            []id // its Domain's first
	host, path, backend string
	port                int
}

func (r route) url() string { return "https://" + r.host + strings.TrimSuffix(r.path, "/") }

func (r route) isOn(t target) bool {
	return slices.ContainsFunc(r.gateways, func(gateway id) bool { return targetOf(gateway) == t })
}

func (r route) isOnlyOn(t target) bool {
	return !slices.ContainsFunc(r.gateways, func(gateway id) bool { return targetOf(gateway) != t })
}

func (r route) isUnder(hostname string) bool { return strings.HasSuffix("."+r.host, "."+hostname) }

// route is zero for all but the operator's routes to a site.
func (o *object) route() route {
	switch {
	case o.controlled() && o.resource == virtualServices:
		return o.istioRoute()
	case o.controlled() && o.resource == httpRoutes:
		return o.httpRoute()
	}
	return route{}
}

func (o *object) istioRoute() route {
	s := specOf[struct {
		Gateways, Hosts []string
		HTTP            []struct {
			Match []struct{ URI struct{ Exact string } }
			Route []struct {
				Destination struct {
					Host string
					Port struct{ Number int }
				}
			}
		}
	}](o)
	var attached []id
	for _, reference := range s.Gateways {
		namespace, name, _ := strings.Cut(reference, "/")
		attached = append(attached, idOf(istioGateways, namespace, name))
	}
	to := s.HTTP[0].Route[0].Destination
	return route{
		domain:   domainAt(s.Gateways[0]),
		gateways: attached,
		host:     s.Hosts[0],
		path:     cmp.Or(s.HTTP[0].Match[0].URI.Exact, "/"),
		backend:  to.Host,
		port:     to.Port.Number,
	}
}

func (o *object) httpRoute() route {
	s := specOf[struct {
		Hostnames  []string
		ParentRefs []struct{ Namespace, Name string }
		Rules      []struct {
			Matches     []struct{ Path struct{ Value string } }
			BackendRefs []struct {
				Name string
				Port int
			}
		}
	}](o)
	if len(s.Hostnames) == 0 {
		return route{} // a Domain's redirect
	}
	to := s.Rules[0].BackendRefs[0]
	r := route{host: s.Hostnames[0], path: s.Rules[0].Matches[0].Path.Value, backend: to.Name, port: to.Port}
	for _, parent := range s.ParentRefs {
		r.gateways = append(r.gateways, idOf(gateways, cmp.Or(parent.Namespace, o.Namespace), parent.Name))
	}
	if first := r.gateways[0]; targetOf(first) == gatewayRef {
		r.domain = o.annotatedDomain()
	} else {
		r.domain = idOf(domains, first.namespace, first.name)
	}
	return r
}

// annotatedDomain is for a route on the user's own Gateway, whose spec does not show its Domain.
func (o *object) annotatedDomain() id {
	var serves struct{ Domain string }
	_ = json.Unmarshal([]byte(o.Annotations[cluster.Group+"/serves"]), &serves) // The model reports a route without a Domain.
	return domainAt(cmp.Or(serves.Domain, o.Annotations[cluster.Group+"/domain"]))
}
