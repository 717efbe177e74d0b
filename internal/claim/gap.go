package claim

import (
	"slices"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A route keeps other namespaces from more than its own name: from a Domain over its host, and from the paths below its guard.
// This file finds the sites that go on doing so while a deleted route is made again. Only the process remembers them.

// holdsWithin reports whether a site of a Domain has been given a host at or below a longer hostname.
func (q *inquiry) holdsWithin(d *route.Domain, hostname string) (bool, error) {
	within, _ := subdomainOf(hostname, d.Spec.Hostname)
	sites, err := q.run.Lookup(q.sitesByZone, zoneTerm(d.Key, within))
	if err != nil {
		return false, err
	}
	for _, site := range sites {
		spec, _ := q.specs.Site(site) // only valid ones are in the index
		if d.Permit(site.Namespace, spec.IsExternal()) != nil {
			continue
		}
		for _, subdomain := range spec.Subdomains() {
			isWithin := slices.Contains(address.Suffixes(subdomain), within)
			asked := crds.DomainServiceSpec{Subdomain: subdomain}
			if isWithin && q.holds(site, asked.Host(d.Spec.Hostname), spec.Prefixes()[0]) {
				return true, nil
			}
		}
	}
	return false, nil
}

// guardedHolderOf returns another namespace's site that has been given a path of the host and asks for a guard, or else nil.
func (h hostInquiry) guardedHolderOf(path string) (*resources.Object, error) {
	askers, err := h.askersOf(path)
	if err != nil {
		return nil, err
	}
	for _, a := range askers {
		if a.site.Namespace == h.run.Object.Namespace || !h.holds(a.site, h.host, path) {
			continue
		}
		spec, _ := h.specs.Site(a.site) // or it would ask on no Domain
		if access.AsksForGuard(a.domain.Spec, spec, false) {
			return a.site, nil
		}
	}
	return nil, nil
}

func (q *inquiry) holds(site *resources.Object, host, path string) bool {
	held, _ := q.run.Held(q.specs.DomainServices.Type, site, nameTerm(host, path))
	return held
}
