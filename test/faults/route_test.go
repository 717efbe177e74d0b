package faults

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A route is what a VirtualService or an HTTPRoute serves.
type route struct {
	domain              id
	gateways            []id // its Domain's first
	hosts               []string
	host, path, backend string // host is the first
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

// A rule is where a route sends one path. Those that only refuse odd paths or forged headers are left out.
type rule struct {
	name, path, backend string
	port                int
	middlewares         []string
}

// route is zero for all but the operator's routes to a site. Its path and backend are those of its shortest rule.
func (o *object) route() (r route) {
	switch {
	case o.controlled() && o.resource == virtualServices:
		r = o.istioRoute()
	case o.controlled() && o.resource == httpRoutes:
		r = o.httpRoute()
	}
	if len(r.hosts) == 0 {
		return route{}
	}
	own := slices.MinFunc(o.rules(), func(a, b rule) int { return len(a.path) - len(b.path) })
	r.host = r.hosts[0]
	r.path = own.path
	r.backend = own.backend
	r.port = own.port
	return r
}

func (o *object) rules() []rule {
	if o.resource == virtualServices {
		return o.istioRules()
	}
	return o.httpRules()
}

func (o *object) istioRules() (rules []rule) {
	s := specOf[struct {
		HTTP []struct {
			Match []struct {
				URI     struct{ Exact, Regex string }
				Headers json.RawMessage
			}
			Route []struct{ Destination destination }
		}
	}](o)
	for _, entry := range s.HTTP {
		match := entry.Match[0]
		if match.URI.Regex != "" || match.Headers != nil {
			continue
		}
		r := rule{path: cmp.Or(match.URI.Exact, "/")}
		for _, to := range entry.Route {
			r.backend = to.Destination.Host
			r.port = to.Destination.Port.Number
		}
		rules = append(rules, r)
	}
	return rules
}

func (o *object) httpRules() (rules []rule) {
	s := specOf[struct {
		Rules []struct {
			Name    string
			Matches []struct {
				Path    struct{ Type, Value string }
				Headers json.RawMessage
			}
			Filters     []struct{ ExtensionRef struct{ Kind, Name string } }
			BackendRefs []struct {
				Name string
				Port int
			}
		}
	}](o)
	for _, entry := range s.Rules {
		r := rule{name: entry.Name}
		for _, to := range entry.BackendRefs {
			r.backend = to.Name
			r.port = to.Port
		}
		for _, filter := range entry.Filters {
			if filter.ExtensionRef.Kind == "Middleware" {
				r.middlewares = append(r.middlewares, filter.ExtensionRef.Name)
			}
		}
		for _, match := range entry.Matches {
			prefix, standsForPrefix := strings.CutSuffix(match.Path.Value, "(/.*)?")
			if (match.Path.Type == "PathPrefix" || standsForPrefix) && (match.Headers == nil || r.backend != "") {
				r.path = cmp.Or(prefix, "/")
				rules = append(rules, r)
			}
		}
	}
	return rules
}

func (o *object) istioRoute() route {
	s := specOf[struct{ Gateways, Hosts []string }](o)
	r := route{domain: domainAt(s.Gateways[0]), hosts: s.Hosts}
	for _, reference := range s.Gateways {
		namespace, name, _ := strings.Cut(reference, "/")
		r.gateways = append(r.gateways, idOf(istioGateways, namespace, name))
	}
	return r
}

// httpRoute has no hosts for a Domain's redirect.
func (o *object) httpRoute() route {
	s := specOf[struct {
		Hostnames  []string
		ParentRefs []struct{ Namespace, Name string }
	}](o)
	r := route{hosts: s.Hostnames}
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

// takesRoutesOf goes by a Gateway's last listener or server, which is for HTTPS.
func (o *object) takesRoutesOf(namespace string) bool {
	s := specOf[struct {
		Servers   []struct{ Hosts []string }
		Listeners []struct {
			AllowedRoutes struct {
				Namespaces struct {
					Selector struct{ MatchExpressions []struct{ Values []string } }
				}
			}
		}
	}](o)
	if o.resource == istioGateways {
		return slices.ContainsFunc(s.Servers[len(s.Servers)-1].Hosts, func(host string) bool {
			from, _, isQualified := strings.Cut(host, "/")
			return !isQualified || from == "*" || from == namespace
		})
	}
	selector := s.Listeners[len(s.Listeners)-1].AllowedRoutes.Namespaces.Selector
	return selector.MatchExpressions == nil || slices.Contains(selector.MatchExpressions[0].Values, namespace)
}
