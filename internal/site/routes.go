package site

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

// Existing is a route object, of any target.
type Existing struct {
	controller.Owned
	Served
	Target Target
}

// The terms of the route indexes.
func atTerm(host, path string) string    { return host + path }
func underTerm(host, path string) string { return "under " + host + path }
func attachedTerm(domain, gateway resources.Key) string {
	return "domain " + domain.String() + " on " + gateway.String()
}

func routeTerms(s Served) []string {
	if s.Host == "" {
		return nil
	}
	terms := []string{atTerm(s.Host, s.Path)}
	for _, gateway := range s.Gateways {
		terms = append(terms, attachedTerm(s.Domain, gateway))
	}
	for end := strings.LastIndexByte(s.Path, '/'); end > 0; end = strings.LastIndexByte(s.Path[:end], '/') {
		terms = append(terms, underTerm(s.Host, s.Path[:end]))
	}
	return terms
}

// routesOn returns the routes with a term that are on the Domain's gateway.
func (s *Sites) routesOn(c controller.Cache, d *Domain, term string) (found []Existing, err error) {
	for i, index := range s.routes {
		routes, err := Optional(c.Lookup(index, term))
		if err != nil {
			return nil, err
		}
		for _, o := range routes {
			route := Existing{controller.Owned{Type: index.Type, Object: o}, s.Targets[i].Served(o), s.Targets[i]}
			if shared, err := s.onGateway(c, d, route); err != nil {
				return nil, err
			} else if shared {
				found = append(found, route)
			}
		}
	}
	return found, nil
}

// onGateway counts all of a Domain's own routes, so that their claims last through a change of gateway.
func (s *Sites) onGateway(c controller.Cache, d *Domain, route Existing) (bool, error) {
	if route.Domain == d.Key || route.Target == d.Target && slices.Contains(route.Gateways, d.Gateway()) {
		return true, nil
	}
	o, err := Optional(c.GetSpec(s.Domains.Type, route.Domain))
	if o == nil {
		return false, err
	}
	other, _ := s.Parse(o) // an invalid Domain goes on serving
	return shareGateway(c, d, other)
}

// RoutesOf returns the route objects of a DomainService: one, or two while it changes targets.
func (s *Sites) RoutesOf(c controller.Cache, service resources.Key) (found []Existing, err error) {
	for i, index := range s.routes {
		o, err := Optional(c.GetSpec(index.Type, service))
		if err != nil {
			return nil, err
		}
		if o == nil || o.Deleting {
			continue
		}
		if owner, _, ok := controller.Owner(o, s.DomainServices.Type); ok && owner == service {
			found = append(found, Existing{controller.Owned{Type: index.Type, Object: o}, s.Targets[i].Served(o), s.Targets[i]})
		}
	}
	return found, nil
}

// Nested returns the paths under a route's own that others serve.
func (s *Sites) Nested(r *controller.Run, route *Route) (paths []string, err error) {
	inner, err := s.routesOn(r, route.Domain, underTerm(route.Host, route.Path))
	for _, other := range inner {
		if other.Key != r.Object.Key {
			paths = append(paths, other.Path)
		}
	}
	return paths, err
}

// Stranded reports whether routes still use a gateway that the Domain made and no longer wants.
func (s *Sites) Stranded(c controller.Cache, d *Domain) (bool, error) {
	for i, index := range s.routes {
		if s.Targets[i] != d.Target || d.Spec.GatewayRef != "" {
			if n, err := Optional(c.Count(index, attachedTerm(d.Key, d.Key))); n > 0 || err != nil {
				return true, err
			}
		}
	}
	return false, nil
}
