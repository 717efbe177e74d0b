package claim

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// This file says whether a child may be where it is, whatever its owner now asks for.
// It goes by the child's record alone, so no state of a spec can keep what it may not have.

// KeepGateway returns NotAllowed or HostConflict if a gateway object has to go.
func (c *Claims) KeepGateway(r *controller.Run, record route.GatewayRecord) error {
	q := c.inquire(r, record.Domain.Key(), record.Choice, "")
	if err := q.checkStillAdmitted(record.Hostname, record.Under); err != nil {
		return err
	}
	contested, err := q.isContested([]string{record.Hostname})
	if !contested {
		return err
	}
	// If it stayed, it would be as good a claim as the holder's once this process has ended.
	zones, err := q.zones([]string{record.Hostname})
	if holder := innermostHolder(zones); holder != nil && holder.Held && holder.Claimant.Namespace != q.domain.Namespace {
		return belongsTo(holder, record.Hostname)
	}
	return err
}

// KeepRoute returns NotAllowed or HostConflict if a route for the hosts has to leave a gateway.
func (c *Claims) KeepRoute(r *controller.Run, a route.Attachment, hosts []string) error {
	q := c.inquire(r, a.Domain.Key(), a.Choice, "")
	if err := q.checkStillAdmitted(a.Hostname, a.Under); err != nil {
		return err
	}
	// A route is heard wherever its gateway object is, which may not be where its hosts were granted.
	now, moved, err := q.movedTo(a)
	if !moved {
		return err
	}
	q = c.inquire(r, q.domain, now, "")
	for _, host := range hosts {
		zones, err := q.zones(address.Suffixes(host))
		if err != nil {
			return err
		}
		if holder := innermostHolder(zones); holder != nil && holder.Claimant.Namespace != q.domain.Namespace {
			return belongsTo(holder, host)
		}
	}
	return nil
}

// HasForeignPath reports whether another namespace serves a path below a route's on one of its gateways. d says whose routes count there.
func (c *Claims) HasForeignPath(r *controller.Run, d *route.Domain, a route.Attachment, hosts, paths []string) (bool, error) {
	q := c.inquire(r, a.Domain.Key(), a.Choice, "")
	for _, host := range hosts {
		h := hostInquiry{inquiry: q, Hostname: Hostname{Under: a.Under}, own: d, host: host}
		for _, path := range paths {
			if foreign, err := h.foreignPathBelow(path); foreign != "" || err != nil {
				return foreign != "", err
			}
		}
	}
	return false, nil
}

// movedTo returns the choice that a route's gateway object now stands for, and whether that is elsewhere than it was.
func (q *inquiry) movedTo(a route.Attachment) (now route.Choice, moved bool, err error) {
	if a.Hostname == "" {
		return now, false, nil // format 1 does not say where it was
	}
	now = a.Choice
	if !now.IsRef() {
		stored, err := gateway.GatewayOf(q.run, q.families.Group, q.family.Traits().Gateway, q.domain)
		if stored == nil {
			return now, false, err
		}
		now = stored.Record.Choice
	}
	g, err := q.identify(q.domain, now)
	if err != nil {
		return now, false, err
	}
	if now == a.Choice {
		return now, g.HasMoved(a.Found), nil
	}
	granted, err := q.identify(q.domain, a.Choice)
	return now, !granted.Covers(g) || granted.HasMoved(a.Found), err
}

// checkStillAdmitted returns NotAllowed if a hostname was had by the permission of an enclosing Domain, and that has ended.
func (q *inquiry) checkStillAdmitted(hostname string, under []string) error {
	if len(under) == 0 {
		return nil
	}
	above := address.Suffixes(hostname)
	zones, err := q.zones(above[:len(above)-1])
	if err != nil {
		return err
	}
	for _, z := range zones {
		if z.holder == nil || z.holder.domain == nil {
			continue
		}
		if enclosing := z.holder.domain; slices.Contains(under, enclosing.Namespace) && !enclosing.AdmitsDomain(q.domain.Namespace) {
			return q.notAdmitted(enclosing, q.domain.Namespace, hostname)
		}
	}
	return nil
}

func innermostHolder(zones []zone) *domainClaim {
	for _, z := range slices.Backward(zones) {
		if z.holder != nil {
			return z.holder
		}
	}
	return nil
}

func belongsTo(holder *domainClaim, name string) error {
	return conditions.Because(crds.HostConflict, "The name %s belongs to Domain %s on this gateway", name, holder.Claimant).
		Blocked("", "publish on that Domain, or choose another name")
}

// isRemovable reports whether the object of kind t with a child's name would remove that child on losing its claim.
// A child that would stay regardless proves nothing.
func (c *Claims) isRemovable(child *resources.Object, t resources.Type) bool {
	if child.Deleting {
		return false
	}
	if owner, _, ok := controller.Owner(child, t); ok {
		return owner == child.Key || t == c.specs.Domains.Type && child.Name == route.GatewayName(c.families.Group, owner)
	}
	group := c.families.Group
	return len(child.Owners) == 0 && !child.Annotations.Has(group+"/owner") && child.Labels.Get(group+"/controlled") == "true"
}
