package claim

import (
	"errors"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/address"
)

// This file is the contest among sites, for one host and path.

const subdomainField = "spec.subdomain"

// claimsToName returns the settled claims to a path of a host, on every gateway.
func (p *Decisions) claimsToName(host, path string) []*claim {
	if claims, settled := p.names[name{host, path}]; settled {
		return claims
	}
	var claims []*claim
	sites := append(p.line(host, path), p.asker)
	for _, r := range p.in.RoutesByName(at(host, path)) {
		if r.has(host, path) {
			c := p.occupierOfName(r)
			claims = append(claims, c)
			sites = append(sites, c.site)
		}
	}
	for i, s := range sites {
		if s == nil || slices.Index(sites, s) < i || !slices.Contains(s.Paths, path) && s.Callback != path {
			continue
		}
		if d := p.in.Domain(s.Domain); d != nil && slices.Contains(hostsOf(s, d), host) {
			claims = append(claims, p.claimOfSite(s, d, host, path))
		}
	}
	for _, c := range claims {
		c.trusted = c.hasTrustedRecord() || c.standing == occupies && slices.ContainsFunc(claims, func(other *claim) bool {
			return other.owner == c.owner && other.standing == occupies && other.hasTrustedRecord()
		})
	}
	settle(claims, func(winner, c *claim) bool {
		// A site that is renamed need not wait for its old self, unless it would lose a guard.
		isHeir := winner.isReserved() && winner.owner.Namespace == c.owner.Namespace && !c.isWeakerThan(winner, path)
		return p.bearsOn(winner, c) && !isHeir && (!winner.isReserved() || c.standing != occupies)
	})
	p.names[name{host, path}] = claims
	return claims
}

func hostsOf(s *Site, d *Domain) (hosts []string) {
	for _, subdomain := range s.Subdomains {
		hosts = append(hosts, address.Host(subdomain, d.Hostname))
	}
	return hosts
}

// line returns the oldest sites that ask for a name, from each Domain that has its hostname.
func (p *Decisions) line(host, path string) (sites []*Site) {
	for _, hostname := range address.Suffixes(host) {
		for _, c := range p.claimsTo(hostname) {
			if c.domain != nil && c.wins() {
				subdomain, _ := address.Subdomain(host, hostname)
				sites = append(sites, p.in.Sites(asking(c.owner, subdomain, path), few)...)
			}
		}
	}
	return sites
}

// occupierOfName is heard wherever the route's gateway objects are.
func (p *Decisions) occupierOfName(r *Record) *claim {
	c := occupier(r)
	c.site = p.in.Site(r.Owner)
	if c.site != nil {
		c.created = c.site.Created
	}
	for _, on := range r.On {
		c.gateways = append(c.gateways, p.elsewhere(on.Domain, on.Gateway)...)
	}
	c.domain = p.in.Domain(r.On[0].Domain)
	return c
}

// elsewhere returns the other gateways on which a Domain's own object is, or is about to be. It does not go to one that is missing.
func (p *Decisions) elsewhere(domain Key, g *Gateway) (gateways []*Gateway) {
	for _, r := range p.objectsOf(domain, g) {
		if !g.covers(r.On[0].Gateway) {
			gateways = append(gateways, r.On[0].Gateway)
		}
	}
	d := p.in.Domain(domain)
	if d == nil || d.Gateway.Missing {
		return gateways
	}
	if !g.ByRef && d.Gateway.hasObjectOf(g) && !g.covers(d.Gateway) && p.askOf(d).wins() {
		gateways = append(gateways, d.Gateway)
	}
	return gateways
}

// bearsOn reports whether one claim to a name counts for another. Anyone who may write a route can give it our marks,
// so a child has to be from a namespace that is admitted, by the other's Domain or by one that this depends on.
func (p *Decisions) bearsOn(c, other *claim) bool {
	sameDomain := c.domain != nil && c.domain == other.domain
	if !sameDomain && !c.isHeardBy(other) {
		return false
	}
	if c.standing != occupies || other.domain == nil || other.domain.Admits(c.owner.Namespace) {
		return true
	}
	switch {
	case c.domain == nil:
		return false
	case !c.domain.Admits(c.owner.Namespace):
		return c.records[0].Remembered && !c.isReserved() // a true one, which is about to go
	}
	return c.domain.Namespace == other.domain.Namespace || slices.Contains(other.under, c.domain.Namespace)
}

func (p *Decisions) claimOfSite(s *Site, d *Domain, host, path string) *claim {
	c := &claim{owner: s.Key, created: s.Created, site: s, domain: d, under: p.askOf(d).under}
	c.gateways = append(p.elsewhere(d.Key, d.Gateway), d.Gateway)
	subdomain, _ := address.Subdomain(host, d.Hostname)
	for _, r := range p.in.RoutesOf(s.Key) {
		on := r.On[0]
		switch {
		case r.has(host, path) && r.isGrantedOn(d.Gateway) && r.Deleted:
			c.standing = max(c.standing, returns)
		case r.has(host, path) && r.isGrantedOn(d.Gateway):
			c.standing = holds
		case on.Domain == d.Key && r.has(address.Host(subdomain, on.Hostname), path), r.has(host, path) && on.Gateway.Reaches(d.Gateway):
			c.standing = max(c.standing, follows)
		default:
			continue
		}
		c.records = append(c.records, r)
	}
	c.refused = p.checkHost(c, host)
	if c.refused == nil {
		c.refused = p.checkPath(c, host, path)
	}
	return c
}

// errWaits comes with a refusal that is about to end, or that takes nothing from where the site serves. Its route can stay.
var errWaits = errors.New("the site keeps its route meanwhile")

// checkHost returns why a site may not have any path of a host.
func (p *Decisions) checkHost(c *claim, host string) error {
	d := c.domain
	if err := d.Permit(c.owner.Namespace, false); err != nil {
		return err
	}
	hostname := p.askOf(d)
	if !hostname.wins() {
		holder := hostname.lostTo
		hasIt := func(on Attachment) bool {
			isWinner := func(w *claim) bool { return w.owner == on.Domain && w.wins() && w.isHeardBy(hostname) }
			return on.Hostname == d.Hostname && slices.ContainsFunc(p.claimsTo(d.Hostname), isWinner)
		}
		isComing := holder != nil && slices.ContainsFunc(p.in.RoutesOf(c.owner), func(r *Record) bool {
			return slices.Contains(r.Hosts, host) && slices.ContainsFunc(r.On, hasIt)
		})
		refusal := withField(hostname.refusal(), "spec.domain")
		switch {
		case !isComing:
			return refusal
		case holder.owner.Namespace != d.Namespace:
			return errors.Join(refusal, errWaits)
		}
	}
	// A host that it got through another namespace's Domain stays that Domain's.
	hadItHere := slices.ContainsFunc(c.records, func(r *Record) bool { return r.On[0].Domain.Namespace == d.Namespace })
	for _, g := range c.gateways {
		if g == d.Gateway && c.standing >= returns && hadItHere {
			continue
		}
		if err := p.checkZone(host, d.Namespace, g, g == d.Gateway && c.isNewcomer()); err != nil {
			return err
		}
	}
	return nil
}

// Permit returns NotAllowed if the Domain refuses a route from a namespace.
func (d *Domain) Permit(namespace string, external bool) error {
	switch {
	case !d.Admits(namespace):
		return conditions.Because(notAllowed, "Domain %s does not admit the namespace %s", d.Key, namespace).
			Blocked("spec.domain", "add it to the Domain's allowedNamespaces")
	case external && !d.AllowExternal:
		return conditions.Because(notAllowed, "Domain %s does not admit external destinations", d.Key).
			Blocked("spec.destination", "set allowExternal on the Domain")
	}
	return nil
}

func withField(err error, field string) error {
	problem := *conditions.ProblemOf(err)
	problem.Field = field
	return &problem
}

// askOfSite returns the claim that a site makes to a name by its spec, or nil.
func (p *Decisions) askOfSite(site Key, host, path string) *claim {
	return find(p.claimsToName(host, path), func(c *claim) bool { return c.owner == site && c.standing != occupies })
}

// refusalOfName names the holder only to its own namespace, since the reader may have no right to see it.
// Nor does it far back in a line, where each change of holder would cost a write for everyone.
func (p *Decisions) refusalOfName(c *claim, host, path string) error {
	if c.lostTo == nil {
		return c.refused
	}
	url := address.URL(host, path)
	holder := c.lostTo
	var refusal error
	switch {
	case !slices.Contains(p.line(host, path), c.site):
		refusal = conditions.Because(hostConflict, "Another site holds %s, and more wait for it", url).Blocked(subdomainField, "choose another subdomain or path")
	case holder.owner.Namespace != c.owner.Namespace:
		refusal = conditions.Because(hostConflict, "A site in the namespace %s holds %s", holder.owner.Namespace, url).
			Blocked(subdomainField, "choose another subdomain or path, or ask there to give it up")
	case holder.standing == occupies && holder.records[0].Orphan:
		refusal = conditions.Because(hostConflict, "The route %s, which its DomainService left behind, holds %s", holder.owner, url).
			Blocked(subdomainField, "delete it, or choose another subdomain or path")
	default:
		refusal = conditions.Because(hostConflict, "DomainService %s holds %s", holder.owner, url).
			Blocked(subdomainField, "delete it, or choose another subdomain or path")
	}
	if holder.standing == occupies && holder.records[0].Remembered && !p.hasRoute(host, path, c) {
		return errors.Join(refusal, errWaits)
	}
	return refusal
}

// hasRoute reports whether any child serves a name on a claim's gateways.
func (p *Decisions) hasRoute(host, path string, on *claim) bool {
	return slices.ContainsFunc(p.claimsToName(host, path), func(c *claim) bool {
		return c.standing == occupies && c.hasChild() && c.owner != on.owner && p.bearsOn(c, on)
	})
}

func fieldOf(err error) string { return conditions.ProblemOf(err).Field }
