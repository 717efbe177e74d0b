package claim

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Opening is the name for Run.Claim without which a site does not open its closed route. It claims it before it reads its Domain.
func Opening(site resources.Key) string { return "the route of " + site.String() }

// AwaitGuards is Pending while a Domain's gateway object would take a guarded route to where its guards are not known, and so open it.
// Each such route is about to be closed or removed.
func (c *Claims) AwaitGuards(r *controller.Run, d *route.Domain, family gateway.Family, g gateway.Gateway) error {
	// The site of a closed route may have read the Domain as it was, and be opening the route right now.
	routes, err := c.guardedRoutesOf(r, d, family)
	if err != nil {
		return err
	}
	for _, stored := range routes {
		if !stored.Record.Guard.Closed {
			continue
		}
		if err := r.Claim(Opening(stored.Key)); err != nil {
			return err
		}
	}

	routes, err = c.guardedRoutesOf(r, d, family)
	for _, stored := range routes {
		if guard := stored.Record.Guard; !guard.Closed && !slices.Contains(guard.Enforcers, g.Enforcer) {
			return conditions.Because(conditions.Pending, "Gateway %s stays as it is until the guarded site %s is closed", g.Object, stored.Key).
				Syncing("if this lasts, see the status of that site")
		}
	}
	return err
}

// guardedRoutesOf returns those on a Domain's own gateway object that it can wait for.
func (c *Claims) guardedRoutesOf(r *controller.Run, d *route.Domain, family gateway.Family) (routes []gateway.StoredRoute, err error) {
	found, err := read.Optional(r.Lookup(c.byFamily[family].guardedRoutes, ownGatewayTerm(d.Key)))
	for _, o := range found {
		if d.Admits(o.Namespace) && c.isRemovable(o, c.specs.DomainServices.Type) {
			stored, _ := c.families.Route(family, o) // or it would not be in the index
			routes = append(routes, stored)
		}
	}
	return routes, err
}

// Enforcing returns the other Domains of a Domain's namespace and gateway that enforce a guard over one of the hosts.
// Another namespace's cannot have it below them, unless it was there first.
func (c *Claims) Enforcing(r *controller.Run, domain resources.Key, choice route.Choice, hosts []string) (over []*route.Domain, err error) {
	q := c.inquire(r, domain, choice, "")
	for _, host := range hosts {
		for _, hostname := range address.Suffixes(host) {
			found, err := r.Lookup(c.domainsByHostname, hostname)
			if err != nil {
				return nil, err
			}
			for _, o := range found {
				other, _ := c.specs.Domain(o) // only valid ones are in the index
				if o.Key == domain || o.Namespace != domain.Namespace || other.Enforced() == "" {
					continue
				}
				here, err := q.isHere(other.Key, other.Choice())
				if err != nil {
					return nil, err
				}
				if here {
					over = append(over, other)
				}
			}
		}
	}
	return over, nil
}
