package claim

import (
	"errors"
	"fmt"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// ErrMoving comes with the HostConflict of a site that has moved to a Domain which still waits for the
// hostname of the one that it came from. The site has lost nothing, so its route can stay.
var ErrMoving = errors.New("the site's route is on the Domain that holds the hostname")

// Hostname is what a Domain has been granted.
type Hostname struct {
	// Under is for its records.
	Under []string
	// Successor means that another Domain of its namespace still holds the hostname, while sites move over from that one.
	Successor bool
	// Twins are the Domains that it shares the hostname with in that way. Either's gateway may get a request, so sites attach to both.
	Twins []*route.Domain
	// NarrowTwin means that another Domain of its namespace, with or without sites so far, asks for the hostname and admits only some namespaces.
	NarrowTwin bool
}

// HostnameOn returns what to pass to Run.Hold for a hostname. To hold it on one gateway says nothing of another.
func HostnameOn(hostname string, g gateway.Gateway) string {
	return fmt.Sprintf("%s on %v %s", hostname, g.Choice, g.Found)
}

// Hostname returns NotAllowed or HostConflict unless the running Domain may serve its hostname on its gateway.
func (c *Claims) Hostname(r *controller.Run, d *route.Domain) (Hostname, error) {
	rivalAtWork := r.Claim(d.Spec.Hostname)
	q := c.inquire(r, d.Key, d.Choice(), "spec.hostname")
	zones, err := q.zonesOver(d, d.Spec.Hostname)
	if err != nil {
		return Hostname{}, err
	}
	granted, err := q.grantHostname(d, zones, nil)
	if err != nil || rivalAtWork == nil {
		return granted, err
	}
	own, err := q.claimOf(d)
	if err != nil || own.Standing == Serves {
		return granted, err
	}
	return granted, rivalAtWork
}

// zonesOver returns the zones that a name of the Domain lies in, or nil if there is only the Domain's own.
func (q *inquiry) zonesOver(d *route.Domain, name string) ([]zone, error) {
	hostnames := address.Suffixes(name)
	contested, err := q.isContested(hostnames)
	if !contested {
		return nil, err
	}
	own, err := q.claimOf(d)
	if err != nil {
		return nil, err
	}
	q.newcomer = !own.established()
	return q.zones(hostnames)
}

// grantHostname is for a Domain and its sites alike. comingFrom lists the Domains on which the running site has the hostname now.
func (q *inquiry) grantHostname(d *route.Domain, zones []zone, comingFrom []resources.Key) (Hostname, error) {
	if zones == nil {
		return Hostname{}, nil
	}
	i := slices.IndexFunc(zones, func(z zone) bool { return z.hostname == d.Spec.Hostname })
	if i < 0 {
		return Hostname{}, resources.ErrStale // the Domain has changed since it was read
	}
	z := zones[i]
	if problem := z.refused[d.Key]; problem != nil {
		return Hostname{}, problem
	}
	if _, gathered := z.under[d.Key]; !gathered {
		return Hostname{}, resources.ErrStale
	}

	holder := z.holder.Claimant
	conflict := conditions.Because(crds.HostConflict, "Domain %s holds %s on this gateway", holder, z.hostname).
		Blocked(q.hostnameField, "publish on that Domain, or give Domain %s another hostname", d.Key)
	if holder.Namespace != d.Namespace {
		if slices.Contains(comingFrom, holder) {
			return Hostname{}, errors.Join(conflict, ErrMoving)
		}
		return Hostname{}, conflict
	}
	granted := Hostname{Under: z.under[d.Key], Successor: holder != d.Key}
	sharing := !granted.Successor || slices.Contains(comingFrom, holder)
	for _, c := range z.claims {
		if c.Claimant.Namespace != d.Namespace || len(z.claims) == 1 {
			continue
		}
		if c.domain == nil {
			granted.NarrowTwin = true // Only its gateway object is left, and what that admits is not known.
			continue
		}
		granted.NarrowTwin = granted.NarrowTwin || c.Claimant != d.Key && c.domain.Publishers() != nil
		serves, err := q.hasSites(c, holder)
		switch {
		case err != nil:
			return Hostname{}, err
		case serves && c.Claimant == d.Key:
			sharing = true
		case serves:
			granted.Twins = append(granted.Twins, c.domain)
		}
	}
	if !sharing {
		return Hostname{}, conflict
	}
	return granted, nil
}

// hasSites takes it for granted of the holder.
func (q *inquiry) hasSites(c domainClaim, holder resources.Key) (bool, error) {
	if c.Claimant == holder {
		return true, nil
	}
	n, err := q.countRoutesOf(c.domain, "")
	return n > 0, err
}
