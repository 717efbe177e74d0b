package claim

import (
	"slices"

	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A domainClaim is a Domain's claim to a hostname, with the evidence for it.
type domainClaim struct {
	Claim
	// domain is nil for a gateway object whose Domain is gone, is invalid or has moved on.
	domain *route.Domain
	// gateway is set if its own gateway object has the hostname as it now asks, or is all that is left of what it asked.
	gateway *route.GatewayRecord
	// routes counts its routes for the hostname, if that was needed.
	routes int
}

// established reports whether the Domain has been given the hostname on this gateway, as its children show.
func (c domainClaim) established() bool { return c.gateway != nil || c.routes > 0 }

// isContested reports whether any other Domain has to do with one of the hostnames. Mostly none has, and that is all that is read.
func (q *inquiry) isContested(hostnames []string) (bool, error) {
	for _, hostname := range hostnames {
		if q.remembersHolder(q.specs.Domains.Type, hostname) {
			return true, nil
		}
		for _, index := range []*resources.Index{q.domainsByHostname, q.gatewaysByHostname} {
			found, err := read.Optional(q.run.Lookup(index, hostname))
			if err != nil {
				return false, err
			}
			if slices.ContainsFunc(found, func(o *resources.Object) bool { return o.Key != q.domain }) {
				return true, nil
			}
		}
	}
	return false, nil
}

// gatherDomains returns the claims to a hostname on this gateway.
func (q *inquiry) gatherDomains(hostname string) ([]domainClaim, error) {
	claims, err := q.gatherAskingDomains(hostname)
	if err != nil {
		return nil, err
	}
	// A gateway object keeps its hostname until it has let go of it, whatever its Domain now asks for.
	gateways, err := read.Optional(q.run.Lookup(q.gatewaysByHostname, hostname))
	if err != nil {
		return nil, err
	}
	for _, o := range gateways {
		record, _ := route.GatewayRecordOf(q.families.Group, o) // or it would not be in the index
		domain := record.Domain.Key()
		here, err := q.isHere(domain, record.Choice)
		if err != nil {
			return nil, err
		}
		if !here {
			continue
		}
		if i := slices.IndexFunc(claims, func(c domainClaim) bool { return c.Claimant == domain }); i >= 0 {
			claims[i].Standing = max(claims[i].Standing, Occupies)
			continue
		}
		c := domainClaim{Claim: Claim{Name: hostname, Claimant: domain, Standing: Occupies, Created: o.Created}}
		owner, err := q.run.GetSpec(q.specs.Domains.Type, domain)
		if err != nil {
			return nil, err
		}
		if owner != nil { // without one, anybody may have written the record
			c.gateway = &record
		}
		claims = append(claims, c)
	}
	return claims, nil
}

func (q *inquiry) gatherAskingDomains(hostname string) (claims []domainClaim, err error) {
	found, err := q.run.Lookup(q.domainsByHostname, hostname)
	if err != nil {
		return nil, err
	}
	for _, o := range found {
		d, _ := q.specs.Domain(o) // only valid ones are in the index
		here, err := q.isHere(d.Key, d.Choice())
		if err != nil {
			return nil, err
		}
		if !here {
			continue
		}
		c, err := q.claimOf(d)
		if err != nil {
			return nil, err
		}
		claims = append(claims, c)
	}
	return claims, nil
}

// claimOf weighs the evidence for a Domain that asks for its hostname.
func (q *inquiry) claimOf(d *route.Domain) (domainClaim, error) {
	c := domainClaim{Claim: Claim{Name: d.Spec.Hostname, Claimant: d.Key, Created: d.Created}, domain: d}
	var err error
	c.gateway, err = q.gatewayAsAsked(d)
	if err != nil || c.gateway != nil {
		c.Standing = Serves
		return c, err
	}
	c.routes, err = q.countRoutesOf(d, "")
	switch {
	case c.routes > 0 && d.Choice().IsRef():
		c.Standing = Serves
	case c.routes > 0:
		c.Standing = Had
	}
	return c, err
}

// countRoutesOf counts the routes that a Domain was granted for its hostname, on the gateway that it has now.
// With a namespace, it counts only those that came after that namespace's Domains.
func (q *inquiry) countRoutesOf(d *route.Domain, under string) (int, error) {
	g, err := q.identify(d.Key, d.Choice())
	if err != nil {
		return 0, err
	}
	recorded := hostnameTerm(d.Key, d.Spec.Hostname, d.Choice())
	if g.Found != "" {
		recorded = foundTerm(recorded, g.Found)
	}
	anyPort := d.Choice()
	anyPort.Port = 0
	unrecorded := foundTerm(hostnameTerm(d.Key, d.Spec.Hostname, anyPort), format1)
	total := 0
	for _, term := range []string{recorded, unrecorded} {
		if under != "" {
			term = underTerm(term, under)
		}
		n, err := countRoutes(q.run, q.routesByDomain, d, term)
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}

// gatewayAsAsked returns the record of a Domain's gateway object, if that has the hostname everywhere that the Domain now asks for it.
func (q *inquiry) gatewayAsAsked(d *route.Domain) (*route.GatewayRecord, error) {
	stored, err := gateway.GatewayOf(q.run, q.families.Group, q.family.Traits().Gateway, d.Key)
	if stored == nil || stored.Record.Hostname != d.Spec.Hostname || !q.isRemovable(stored.Object, q.specs.Domains.Type) {
		return nil, err
	}
	before, err := q.identify(d.Key, stored.Record.Choice)
	if err != nil || before.HasMoved(stored.Record.PodLabels) {
		return nil, err
	}
	if stored.Record.Choice == d.Choice() {
		return &stored.Record, nil
	}
	now, err := q.identify(d.Key, d.Choice())
	if err != nil || !before.Covers(now) {
		return nil, err
	}
	return &stored.Record, nil
}

// cameAfter reports whether a Domain got its hostname while an enclosing Domain was there, and so depends on its permission.
func (q *inquiry) cameAfter(c domainClaim, enclosing *route.Domain) (bool, error) {
	if !c.established() {
		return true, nil
	}
	older := resources.ByAge(enclosing.Object, &resources.Object{Key: c.Claimant, Created: c.Created}) < 0 // all that format 1 can tell
	if c.gateway != nil {
		return slices.Contains(c.gateway.Under, enclosing.Namespace) || c.gateway.Format1 && older, nil
	}
	// One route that came first is proof enough, so that no forged one can put the Domain under another.
	later, err := q.countRoutesOf(c.domain, enclosing.Namespace)
	if err != nil || !older {
		return later == c.routes, err
	}
	unrecorded, err := q.countRoutesOf(c.domain, format1)
	return later+unrecorded == c.routes, err
}
