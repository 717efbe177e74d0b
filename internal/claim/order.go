package claim

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/address"
)

// This file is the order of changes that keeps a guard whole.
//
// A guarded /admin may be a site of its own, below an open site with the same app. Wherever the open route is without the
// guarded one, /admin falls to it. So when their Domain moves, the one above closes, the guarded one moves, and the one above opens.
// Only sites of one namespace wait for each other, so that nobody can hold up another's.

// awaitGuardedBelow is Pending if a site would open on a gateway object before a stricter one below it has its route there.
// A route that serves the host on that gateway already can stay as it is meanwhile. Any other moves, closed.
func (p *Decisions) awaitGuardedBelow(s *Site, d *Domain, host string) (stays, closed error) {
	serving := find(p.in.RoutesOf(s.Key), func(r *Record) bool {
		return !r.Remembered && !r.Closed && r.has(host, s.Paths[0]) && r.isGrantedOn(d.Gateway)
	})
	if serving != nil && (serving.On[0].Domain != d.Key || serving.isAttachedTo(d.Gateway)) {
		return nil, nil
	}
	missing := p.missingBelow(s, d, host, d.Gateway)
	if missing == nil {
		return nil, nil
	}
	waiting := conditions.Because(conditions.Pending, "The site waits until the guarded DomainService %s has its route on %s, whose requests would come here", missing.Key, host).
		Syncing("if this lasts, see that DomainService's status")
	if serving != nil {
		return waiting, nil
	}
	return nil, waiting
}

// missingBelow returns a stricter site below, whose path has no route on a gateway so far.
func (p *Decisions) missingBelow(s *Site, d *Domain, host string, g *Gateway) *Site {
	own := p.askOfSite(s.Key, host, s.Paths[0])
	subdomain, _ := address.Subdomain(host, d.Hostname)
	return find(p.in.Sites(askingBelow(s.Namespace, d.Key, subdomain, s.Paths[0]), All), func(below *Site) bool {
		guarded := p.askOfSite(below.Key, host, below.Paths[0])
		if guarded == nil || guarded.lostTo != nil && guarded.lostTo.owner == s.Key || !own.isWeakerThan(guarded, below.Paths[0]) {
			return false
		}
		if above := p.sitesAbove(guarded, host, below.Paths[0]); guarded.refused != nil && len(above) > 0 && above[0].owner != s.Key {
			return false // a site in between has turned it away, and keeps its requests
		}
		return !slices.ContainsFunc(p.claimsToName(host, below.Paths[0]), func(c *claim) bool {
			return c.standing == occupies && c.hasChild() && (c.records[0].isAttachedTo(g) || c.owner != below.Key && p.bearsOn(c, own))
		})
	})
}

func (r *Record) isOn(isThatGateway func(*Gateway) bool) bool {
	return slices.ContainsFunc(r.On, func(on Attachment) bool { return isThatGateway(on.Gateway) })
}

func (r *Record) isAttachedTo(g *Gateway) bool { return r.isOn(g.hasObjectOf) }

// awaitOpenAbove is Pending while a guarded route, by following its Domain, would leave its path to a route that has yet to follow.
// It goes to the hosts and gateways of next.
func (p *Decisions) awaitOpenAbove(s *Site, next *Record) error {
	to := next.On[0]
	for _, r := range filter(p.in.RoutesOf(s.Key), func(r *Record) bool { return !r.Remembered }) {
		from := r.On[0].Hostname
		isLeft := func(g *Gateway) bool {
			return from != to.Hostname || r.isAttachedTo(g) && !next.isAttachedTo(g) || r.isOn(g.Meets) && !next.isOn(g.sharesRoutesWith)
		}
		if !r.isOn(isLeft) || from == to.Hostname && !isSubset(r.Hosts, next.Hosts) { // a site may give up a host
			continue
		}
		for _, above := range p.weakerAbove(r) {
			headsFor := above.On[0].Domain
			if ask := p.in.Site(above.Owner); ask != nil {
				headsFor = ask.Domain
			}
			if above.Owner.Namespace == s.Namespace && above.On[0].Hostname == from && headsFor == to.Domain && above.isOn(isLeft) {
				return conditions.Because(conditions.Pending, "The site is closed until the route %s above it has followed Domain %s too", above.Owner, to.Domain).
					Syncing("if this lasts, correct that DomainService, or delete the route")
			}
		}
	}
	return nil
}

// weakerAbove returns the open routes that would get a route's requests without it, and let in more visitors.
func (p *Decisions) weakerAbove(r *Record) (found []*Record) {
	own := p.occupierOfName(r)
	if !slices.ContainsFunc(own.guards(), Guards.Any) {
		return nil
	}
	for _, host := range r.Hosts {
		for _, parent := range pathsAbove(r.Paths[0]) {
			for _, above := range p.in.RoutesByName(at(host, parent)) {
				isWeaker := func(g Guards) bool { return above.Guards.isWeakerThan(g, r.Paths[0]) }
				isOpen := above.has(host, parent) && !above.Closed && !above.Deleted
				if isOpen && above.Owner != r.Owner && above.isOn(r.On[0].Gateway.sharesRoutesWith) && slices.ContainsFunc(own.guards(), isWeaker) {
					found = append(found, above)
				}
			}
		}
	}
	return found
}

// awaitGateway is Pending while the Domain's gateway object is not where the site's guards would be.
func (p *Decisions) awaitGateway(s *Site, d *Domain) error {
	if !s.Guards.Any() || p.isInPlace(d) {
		return nil
	}
	return conditions.Because(conditions.Pending, "The site is closed until Domain %s has its gateway, since each kind of gateway needs other guards", d.Key).
		Syncing("if this lasts, see the Domain's status")
}

func (p *Decisions) isInPlace(d *Domain) bool {
	return d.Gateway.GuardTarget != "" && !slices.ContainsFunc(p.objectsOf(d.Key, d.Gateway), func(r *Record) bool {
		return r.On[0].Moved || r.On[0].Gateway.GuardTarget != d.Gateway.GuardTarget
	})
}
