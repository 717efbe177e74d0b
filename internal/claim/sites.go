package claim

import (
	"slices"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A hostInquiry gathers the sites' claims on one host, once the running site's Domain is known to have its hostname.
type hostInquiry struct {
	*inquiry
	Hostname
	own   *route.Domain
	host  string
	zones []zone
}

// holderOf gathers the claims to a path of the host, the running site's among them, and returns the winner.
func (h hostInquiry) holderOf(path string) (Claim, error) {
	self := h.run.Object
	all := contest{of: h.specs.DomainServices.Type, name: nameTerm(h.host, path), askers: map[resources.Key]*resources.Object{}, namespace: self.Namespace}
	routes, err := h.routesHere(all.name)
	if err != nil {
		return Claim{}, err
	}
	if len(routes) == 1 && routes[0].Key == self.Key {
		return Claim{Name: all.name, Claimant: self.Key, Standing: Serves}, nil
	}

	// Who only asks cannot win against a route, so one or the other is enough to look at.
	if len(routes) > 0 {
		all.claims, err = h.claimsOfRoutes(routes, path, all.askers)
	} else {
		all.claims, err = h.claimsOfAskers(path, all.askers)
	}
	if err != nil {
		return Claim{}, err
	}
	if all.askers[self.Key] == nil {
		all.askers[self.Key] = self
		all.claims = append(all.claims, Claim{Name: all.name, Claimant: self.Key, Created: self.Created})
	}
	return h.decide(all)
}

// routesHere returns the routes with a term that are on this gateway, and count there.
func (h hostInquiry) routesHere(term string) (here []gateway.StoredRoute, err error) {
	for _, family := range h.families.All {
		found, err := read.Optional(h.run.Lookup(h.byFamily[family].routesByName, term))
		if err != nil {
			return nil, err
		}
		for _, o := range found {
			stored, _ := h.families.Route(family, o) // or it would not be in the index
			for _, attachment := range stored.Record.Gateways {
				counts, err := h.counts(stored, attachment)
				if err != nil {
					return nil, err
				}
				if counts {
					here = append(here, stored)
					break
				}
			}
		}
	}
	return here, nil
}

// counts takes all of a Domain's own routes, so that their claims last through a change of gateway.
// Anyone who may write a route can give it our marks, so it must be from a namespace that is admitted.
func (h hostInquiry) counts(stored gateway.StoredRoute, attachment route.Attachment) (bool, error) {
	domain := attachment.Domain.Key()
	admitted := h.own.Admits(stored.Namespace)
	if domain == h.domain {
		return admitted, nil
	}
	theirs, err := h.specs.OptionalDomain(h.run, domain)
	if err != nil {
		return false, err
	}
	trusted := domain.Namespace == h.own.Namespace || slices.Contains(h.Under, domain.Namespace)
	if !admitted && (theirs == nil || !trusted || !theirs.Admits(stored.Namespace)) {
		return false, nil
	}
	if stored.Family == h.family {
		if here, err := h.isHere(domain, attachment.Choice); here || err != nil {
			return here, err
		}
	}
	// It may be on its way here. Another namespace's would be a newcomer on arrival, so it has no place to keep.
	if theirs == nil || !trusted {
		return false, nil
	}
	return h.isHere(domain, theirs.Choice())
}

func (h hostInquiry) claimsOfRoutes(routes []gateway.StoredRoute, path string, askers map[resources.Key]*resources.Object) (claims []Claim, err error) {
	for _, stored := range routes {
		c := Claim{Name: nameTerm(h.host, path), Claimant: stored.Key, Standing: Occupies, Created: stored.Created}
		site, err := h.run.GetSpec(h.specs.DomainServices.Type, stored.Key)
		if err != nil {
			return nil, err
		}
		if site != nil {
			c.Created = site.Created
		}
		if d := h.domainAskedOn(site, path); d != nil {
			askers[site.Key] = site
			asAsked, err := h.isOnGatewayOf(d, stored.Record)
			if err != nil {
				return nil, err
			}
			if asAsked && h.isRemovable(stored.Object, h.specs.DomainServices.Type) {
				c.Standing = Serves
			}
		}
		claims = append(claims, c)
	}
	return claims, nil
}

func (h hostInquiry) claimsOfAskers(path string, askers map[resources.Key]*resources.Object) (claims []Claim, err error) {
	found, err := h.askersOf(path)
	if err != nil {
		return nil, err
	}
	for _, a := range found {
		c := Claim{Name: nameTerm(h.host, path), Claimant: a.site.Key, Created: a.site.Created}
		renamed, err := h.hadBeforeRename(a, path)
		if err != nil {
			return nil, err
		}
		if renamed {
			c.Standing = Had
		}
		askers[a.site.Key] = a.site
		claims = append(claims, c)
	}
	return claims, nil
}

// An asker is a site that asks for the host, as a subdomain of a Domain.
type asker struct {
	site      *resources.Object
	domain    *route.Domain
	subdomain string
}

// askersOf returns the sites that ask for a path of the host, and may.
func (h hostInquiry) askersOf(path string) (found []asker, err error) {
	for _, d := range h.publishers() {
		subdomain, _ := subdomainOf(h.host, d.Spec.Hostname)
		sites, err := h.run.Lookup(h.sitesByName, askTerm(d.Key, subdomain, path))
		if err != nil {
			return nil, err
		}
		for _, site := range sites {
			if site.Key == h.run.Object.Key || h.domainAskedOn(site, path) != nil {
				found = append(found, asker{site: site, domain: d, subdomain: subdomain})
			}
		}
	}
	return found, nil
}

// publishers returns the Domains on which a site can newly get the host: those of one namespace, which has the innermost zone.
func (h hostInquiry) publishers() []*route.Domain {
	domains := []*route.Domain{h.own}
	for _, z := range slices.Backward(h.zones) {
		if z.holder == nil {
			continue
		}
		if z.holder.Claimant.Namespace != h.own.Namespace && len(z.hostname) < len(h.own.Spec.Hostname) {
			break
		}
		for _, c := range z.claims {
			serves := c.Claimant == z.holder.Claimant || c.established()
			if serves && c.domain != nil && c.Claimant != h.domain && c.Claimant.Namespace == h.own.Namespace {
				domains = append(domains, c.domain)
			}
		}
	}
	return domains
}

// domainAskedOn returns the Domain on which a site asks for the host and path, and may, or else nil.
func (h hostInquiry) domainAskedOn(site *resources.Object, path string) *route.Domain {
	if site == nil || site.Deleting {
		return nil
	}
	spec, invalid := h.specs.Site(site)
	if invalid != nil || !slices.Contains(spec.Prefixes(), path) {
		return nil
	}
	for _, d := range h.publishers() {
		subdomain, _ := subdomainOf(h.host, d.Spec.Hostname)
		asks := crds.Reference(spec.Domain, site.Namespace) == d.Key && slices.Contains(spec.Subdomains(), subdomain)
		if asks && d.Permit(site.Namespace, spec.IsExternal()) == nil {
			return d
		}
	}
	return nil
}

// hadBeforeRename reports whether a site's route has the subdomain and path under the Domain's earlier hostname.
func (h hostInquiry) hadBeforeRename(a asker, path string) (bool, error) {
	routes, err := h.families.RoutesOf(h.run, a.site.Key)
	asked := crds.DomainServiceSpec{Subdomain: a.subdomain}
	return slices.ContainsFunc(routes, func(stored gateway.StoredRoute) bool {
		record := stored.Record
		return record.Domain.Key() == a.domain.Key && slices.ContainsFunc(record.Hostnames(), func(hostname string) bool {
			guessedApex := record.Format1 && a.subdomain == crds.Apex // any host would pass for that
			return !guessedApex && record.Has(asked.Host(hostname), path)
		})
	}), err
}
