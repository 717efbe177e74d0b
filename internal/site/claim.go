package site

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

func claimantTerm(domain resources.Key, subdomain, path string) string {
	return domain.String() + " " + subdomain + path
}

func claimantTerms(o *resources.Object) []string {
	spec, err := resources.Spec[crds.DomainServiceSpec](o)
	if err != nil || o.Deleting || spec.Normalize() != nil {
		return nil
	}
	return []string{claimantTerm(crds.Reference(spec.Domain, o.Namespace), spec.Subdomain, spec.Path)}
}

// A claimant is a DomainService that asks for a host and path, and is admitted.
type claimant struct {
	*resources.Object
	domain    resources.Key
	subdomain string
}

// ClaimRoute returns HostConflict unless the running DomainService may serve the route's host
// and path. Whoever serves them keeps them; among new claimants the oldest wins.
// The routes themselves are the record, so that the answer survives a restart and is the same in every instance.
func (s *Sites) ClaimRoute(r *controller.Run, route *Route) error {
	name := atTerm(route.Host, route.Path)
	busy := r.Claim(name)
	routes, err := s.routesOn(r, route.Domain, name)
	if err != nil {
		return err
	}
	serving := false
	routes = slices.DeleteFunc(routes, func(e Existing) bool {
		if e.Key != r.Object.Key || !r.Owns(e.Object) {
			return false
		}
		// A route left by an earlier object of this name went with it: it can be adopted, but is no claim.
		_, uid, _ := controller.Owner(e.Object, s.DomainServices.Type)
		serving = serving || uid == r.Object.UID || uid == ""
		return true
	})
	switch {
	case serving && len(routes) == 0:
		return nil
	case !serving && len(routes) > 0:
		return s.heldBy(routes[0], route)
	}

	claimants, err := s.claimantsOf(r, route)
	if err != nil {
		return err
	}
	if serving { // two instances can take a free host at the same moment
		for _, c := range claimants {
			if resources.ByAge(c.Object, r.Object) < 0 && slices.ContainsFunc(routes, func(e Existing) bool { return e.Key == c.Key }) {
				return conflict(c.Key, route)
			}
		}
		return nil
	}
	if winner, err := s.first(r, claimants, route); err != nil {
		return err
	} else if winner != nil && winner.Key != r.Object.Key {
		return conflict(winner.Key, route)
	}
	return busy
}

func conflict(holder resources.Key, route *Route) error {
	return conditions.Blocked(crds.HostConflict, "DomainService %s holds %s: delete it, or choose another subdomain or path", holder, URL(route.Host, route.Path))
}

func (s *Sites) heldBy(other Existing, route *Route) error {
	if owner, _, ok := controller.Owner(other.Object, s.DomainServices.Type); ok {
		return conflict(owner, route)
	}
	return conditions.Blocked(crds.HostConflict, "%s %s, which its DomainService left behind, holds %s: delete it, or choose another subdomain or path",
		other.Type.Kind, other.Key, URL(route.Host, route.Path))
}

// claimantsOf returns them oldest first, from every Domain on the gateway that the host lies under.
func (s *Sites) claimantsOf(r *controller.Run, route *Route) (all []claimant, err error) {
	for suffix, more := route.Host, true; more; _, suffix, more = strings.Cut(suffix, ".") {
		domains, err := r.Lookup(s.byHostname, suffix)
		if err != nil {
			return nil, err
		}
		subdomain := crds.Apex
		if suffix != route.Host {
			subdomain = strings.TrimSuffix(route.Host, "."+suffix)
		}
		for _, o := range domains {
			found, err := s.claimantsUnder(r, o, subdomain, route)
			if err != nil {
				return nil, err
			}
			all = append(all, found...)
		}
	}
	slices.SortFunc(all, func(a, b claimant) int { return resources.ByAge(a.Object, b.Object) })
	return all, nil
}

func (s *Sites) claimantsUnder(r *controller.Run, domain *resources.Object, subdomain string, route *Route) (found []claimant, err error) {
	services, err := r.Lookup(s.claimants, claimantTerm(domain.Key, subdomain, route.Path))
	if len(services) == 0 {
		return nil, err
	}
	d, _ := s.Parse(domain) // only valid ones are in the index
	if d.Key != route.Domain.Key {
		if shared, err := shareGateway(r, route.Domain, d); !shared || err != nil {
			return nil, err
		}
		if err := s.HoldsHostname(r, d); Is(err, crds.HostConflict) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
	for _, o := range services {
		if o.Key != r.Object.Key {
			spec, _ := resources.Spec[crds.DomainServiceSpec](o)
			if s.DomainServices.ValidateStored(o) != nil || d.Admit(o.Namespace, spec.Destination.External) != nil {
				continue
			}
		}
		found = append(found, claimant{o, d.Key, subdomain})
	}
	return found, nil
}

// first picks among claimants when no route has the host. One whose route was
// deleted by hand, or whose Domain was renamed, has not given up its place.
func (s *Sites) first(c controller.Cache, claimants []claimant, route *Route) (*resources.Object, error) {
	if len(claimants) == 0 {
		return nil, nil
	}
	if len(claimants) == 1 {
		return claimants[0].Object, nil
	}
	for _, claimant := range claimants {
		url, current := statusURL(claimant.Object)
		if url == URL(route.Host, route.Path) {
			return claimant.Object, nil
		}
		routes, err := s.RoutesOf(c, claimant.Key)
		if err != nil {
			return nil, err
		}
		for _, old := range routes {
			_, uid, _ := controller.Owner(old.Object, s.DomainServices.Type)
			sameName := strings.HasPrefix(old.Host, claimant.subdomain+".") || claimant.subdomain == crds.Apex && current && url != ""
			if uid == claimant.UID && old.Domain == claimant.domain && old.Path == route.Path && sameName {
				return claimant.Object, nil
			}
		}
	}
	return claimants[0].Object, nil
}
