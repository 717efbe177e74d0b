package claim

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
)

// This file says what has to go. It goes by a child's record alone, so no state of a spec can keep what it may not have.

// Fate is what becomes of a route that is not being written anew.
type Fate int

// A route that Closes keeps its names, and answers with an error.
const (
	Stays Fate = iota
	Closes
	Goes
)

// CheckGateway returns NotAllowed or HostConflict if a Domain's gateway object has to go.
func (p *Decisions) CheckGateway(r *Record) error {
	hostname := r.On[0].Hostname
	if err := p.checkStillAdmitted(r.On[0]); err != nil {
		return err
	}
	c := find(p.claimsTo(hostname), func(c *claim) bool { return slices.Contains(c.records, r) })
	// If it stayed, it would be as good a claim as the holder's after a restart.
	if c != nil && c.lostTo != nil && c.lostTo.trusted && c.lostTo.owner.Namespace != r.Owner.Namespace {
		return conditions.Because(hostConflict, "The name %s belongs to Domain %s on this gateway", hostname, c.lostTo.owner).
			Blocked("", "publish on that Domain, or choose another name")
	}
	return nil
}

// checkStillAdmitted returns NotAllowed if a hostname was had by the permission of an enclosing Domain, and that has ended.
func (p *Decisions) checkStillAdmitted(on Attachment) error {
	if len(on.Under) == 0 {
		return nil
	}
	c := occupier(&Record{Owner: on.Domain, On: []Attachment{on}})
	c.under = on.Under
	return p.checkEnclosing(c, on.Hostname, p.winnersAbove(on.Hostname))
}

// Route decides for one that is only being left in place, as while its site is invalid or gone.
func (p *Decisions) Route(r *Record) Fate {
	if slices.ContainsFunc(r.On, func(on Attachment) bool { return p.checkAttachment(r, on) != nil }) || p.hasLost(r) {
		return p.Leave(r)
	}
	return Stays
}

// Leave decides for a route that may no longer serve. A guarded one is closed for as long as its requests would fall to a weaker one.
func (p *Decisions) Leave(r *Record) Fate {
	if p.hasLost(r) {
		return Goes
	}
	// A namespace that is turned away keeps nothing on another's site.
	permitted := !slices.ContainsFunc(r.On, func(on Attachment) bool { return p.checkAttachment(&Record{Owner: r.Owner, Hosts: r.Hosts}, on) != nil })
	if slices.ContainsFunc(p.weakerAbove(r), func(above *Record) bool { return permitted || above.Owner.Namespace == r.Owner.Namespace }) {
		return Closes
	}
	return Goes
}

// checkAttachment returns why a route may no longer be on a gateway. What a missing or invalid Domain admits is not known.
func (p *Decisions) checkAttachment(r *Record, on Attachment) error {
	if d := p.in.Domain(on.Domain); d != nil {
		if err := d.Permit(r.Owner.Namespace, r.External); err != nil {
			return err
		}
	}
	if err := p.checkStillAdmitted(on); err != nil {
		return err
	}
	// A route is heard wherever its gateway object is, which may not be where its hosts were granted.
	ungranted := p.elsewhere(on.Domain, on.Gateway)
	if on.Moved {
		ungranted = append(ungranted, on.Gateway)
	}
	for _, g := range ungranted {
		for _, host := range r.Hosts {
			if err := p.checkZone(host, on.Domain.Namespace, g, false); err != nil {
				return err
			}
		}
	}
	return nil
}

// hasLost reports whether another site is known to hold one of a route's names, or the site above has turned it away.
func (p *Decisions) hasLost(r *Record) bool {
	for _, host := range r.Hosts {
		for _, path := range r.Paths {
			c := find(p.claimsToName(host, path), func(c *claim) bool { return c.standing == occupies && c.records[0] == r })
			if c == nil {
				continue // it has just changed, which brings another run
			}
			above := p.sitesAbove(c, host, path)
			if c.lostTo != nil && c.lostTo.trusted && !c.lostTo.isReserved() || len(above) > 0 && evicts(above[0].claim, c) {
				return true
			}
		}
	}
	return false
}
