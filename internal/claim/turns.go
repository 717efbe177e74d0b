package claim

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
)

// A guarded /admin may be a site of its own, below an open site with the same app. Wherever the open route is without the
// guarded one, /admin falls to it. So they take turns: the one above closes, the guarded one moves, and the one above opens.
// Only sites of one namespace wait for each other, so that nobody can hold up another's.

// takeTurn returns Pending if the site's route has to stay where it is, and sets Waiting if it has to move closed.
func (q *inquiry) takeTurn(request Request, hosts []hostInquiry, granted *Hosts) error {
	if q.run.DryRun() {
		return nil // it shows the end
	}
	for _, stored := range request.Stored {
		if request.Guarded && stored.Record.Guarded {
			if err := q.awaitSitesAbove(request.Domain, stored); err != nil {
				return err
			}
		}
	}
	for _, h := range hosts {
		for _, path := range request.Paths {
			waiting, err := h.awaitGuardsBelow(request, path)
			if waiting != nil || err != nil {
				granted.Waiting = waiting
				return err
			}
		}
	}
	return nil
}

// awaitGuardsBelow returns Pending if a path would open on this host or gateway before a guarded site below it is there.
func (h hostInquiry) awaitGuardsBelow(request Request, path string) (waiting, err error) {
	for _, stored := range request.Stored {
		if stored.Record.Has(h.host, path) && !stored.Record.Guard.Closed {
			if here, err := h.isOnGatewayOf(h.own, stored.Record); here || err != nil {
				return nil, err
			}
		}
	}
	subdomain, _ := subdomainOf(h.host, h.own.Spec.Hostname)
	below, err := h.run.Lookup(h.sitesByName, askBelowTerm(h.own.Key, h.run.Object.Namespace, subdomain, path))
	if err != nil {
		return nil, err
	}
	for _, site := range below {
		spec, invalid := h.specs.Site(site)
		if invalid != nil || site.Key == h.run.Object.Key || !access.AsksForGuard(h.own.Spec, spec, false) {
			continue
		}
		if h.own.Permit(site.Namespace, spec.IsExternal()) != nil {
			continue
		}
		routed, err := h.isRouted(spec.Prefixes()[0])
		if err != nil {
			return nil, err
		}
		if !routed {
			return conditions.Because(conditions.Pending, "The site is closed until the guarded DomainService %s has its route on %s, whose requests would come here", site.Key, h.host).
				Syncing("if this lasts, see that DomainService's status"), nil
		}
	}
	return nil, nil
}

// isRouted reports whether anyone has a route for the path, on the gateway that the Domain has now.
func (h hostInquiry) isRouted(path string) (bool, error) {
	routes, err := h.routesHere(nameTerm(h.host, path))
	if err != nil {
		return false, err
	}
	for _, stored := range routes {
		here, err := h.isOnGatewayOf(h.own, stored.Record)
		if here || err != nil || stored.Record.Domain.Key() != h.own.Key {
			return true, err
		}
	}
	return false, nil
}

// awaitSitesAbove returns Pending while a guarded route, by following its Domain, would leave its path to a route that has yet to follow.
func (q *inquiry) awaitSitesAbove(d *route.Domain, stored gateway.StoredRoute) error {
	record := stored.Record
	if record.Domain.Key() != d.Key {
		return nil
	}
	here, err := q.isOnGatewayOf(d, record)
	if err != nil || here && slices.Contains(record.Hostnames(), d.Spec.Hostname) {
		return err
	}
	for _, host := range record.Hosts {
		for _, parent := range pathsAbove(record.Paths[0]) {
			routes, err := q.run.Lookup(q.byFamily[stored.Family].routesByName, nameTerm(host, parent))
			if err != nil {
				return err
			}
			for _, o := range routes {
				above, _ := q.families.Route(stored.Family, o) // or it would not be in the index
				isNeighbour := above.Namespace == stored.Namespace && above.Key != stored.Key
				if isNeighbour && !above.Record.Guard.Closed && isSamePlace(above.Record.Gateways[0], record.Gateways[0]) {
					return conditions.Because(conditions.Pending, "The site is closed until the route %s above it has followed Domain %s too", above.Key, d.Key).
						Syncing("if this lasts, correct that DomainService, or delete the route")
				}
			}
		}
	}
	return nil
}

func isSamePlace(a, b route.Attachment) bool {
	return a.Domain == b.Domain && a.Hostname == b.Hostname && a.Choice == b.Choice && a.Found == b.Found
}
