package site

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

func (s *Sites) hostnameTerms(o *resources.Object) []string {
	if d, err := s.Parse(o); err == nil && !o.Deleting {
		return []string{d.Spec.Hostname}
	}
	return nil
}

// ClaimHostname returns HostConflict unless the Domain may serve its hostname on its gateway.
func (s *Sites) ClaimHostname(r *controller.Run, d *Domain) error {
	busy := r.Claim(d.Spec.Hostname)
	claimants, err := r.Lookup(s.byHostname, d.Spec.Hostname)
	if err != nil {
		return err
	}
	// A Domain that has been renamed keeps its old name until its gateway has let go.
	for _, index := range s.gateways {
		gateways, err := Optional(r.Lookup(index, d.Spec.Hostname))
		if err != nil {
			return err
		}
		for _, gateway := range gateways {
			if key, _, ok := controller.Owner(gateway, s.Domains.Type); ok && key != d.Key {
				o, err := Optional(r.GetSpec(s.Domains.Type, key))
				if err != nil {
					return err
				}
				if o != nil && !slices.Contains(claimants, o) {
					claimants = append(claimants, o)
				}
			}
		}
	}
	if err := s.contest(r, d, claimants); err != nil || busy == nil {
		return err
	}
	if serves, err := s.serves(r, d, d.Spec.Hostname); serves || err != nil {
		return err
	}
	return busy
}

// HoldsHostname is ClaimHostname as the Domain's services see it.
func (s *Sites) HoldsHostname(c controller.Cache, d *Domain) error {
	claimants, err := c.Lookup(s.byHostname, d.Spec.Hostname)
	if err != nil {
		return err
	}
	return s.contest(c, d, claimants)
}

// contest lets whoever serves the hostname keep it, and else the oldest have it.
func (s *Sites) contest(c controller.Cache, d *Domain, claimants []*resources.Object) error {
	hostname := d.Spec.Hostname
	var holder *Domain
	var holderServes bool
	for _, o := range claimants {
		if o.Key == d.Key {
			continue
		}
		rival, invalid := s.Parse(o)
		if shared, err := shareGateway(c, d, rival); err != nil {
			return err
		} else if !shared {
			continue
		}
		if holder == nil {
			serves, err := s.serves(c, d, hostname)
			if holder, holderServes = d, serves; err != nil {
				return err
			}
		}
		serves, err := s.serves(c, rival, hostname)
		if err != nil {
			return err
		}
		wants := invalid == nil && rival.Spec.Hostname == hostname && !rival.Deleting
		if serves && !holderServes || wants && serves == holderServes && resources.ByAge(o, holder.Object) < 0 {
			holder, holderServes = rival, serves
		}
	}
	if holder == nil || holder == d {
		return nil
	}
	return conditions.Blocked(crds.HostConflict, "Domain %s holds %s on this gateway: publish on that Domain, delete it, or give Domain %s another hostname", holder.Key, hostname, d.Key)
}

// serves reports whether the Domain has the hostname on the gateway that it now asks for.
func (s *Sites) serves(c controller.Cache, d *Domain, hostname string) (bool, error) {
	target := slices.Index(s.Targets, d.Target)
	if d.Spec.GatewayRef != "" { // it makes no gateway, so only its routes can show
		n, err := Optional(c.Count(s.routes[target], attachedTerm(d.Key, d.Gateway())))
		url, _ := statusURL(d.Object)
		return n > 0 && url == URL(hostname, "/"), err
	}
	gateway, err := Optional(c.GetSpec(s.gateways[target].Type, d.Key))
	if gateway == nil {
		return false, err
	}
	place, err := placeOf(c, d)
	owner, _, owned := controller.Owner(gateway, s.Domains.Type)
	listening := d.Target.Listening(gateway)
	return owned && owner == d.Key && listening.Hostname == hostname && listening.Binding == place.Binding, err
}

func shareGateway(c controller.Cache, a, b *Domain) (bool, error) {
	if a.Key == b.Key || a.Target != b.Target {
		return a.Key == b.Key, nil
	}
	if a.Gateway() == b.Gateway() {
		return true, nil
	}
	here, err := placeOf(c, a)
	there, err2 := placeOf(c, b)
	if here.ID != "" && there.ID != "" {
		return here.ID == there.ID, nil
	}
	return here.Binding != "" && here.Binding == there.Binding || maps.Equal(a.Spec.GatewaySelector, b.Spec.GatewaySelector), cmp.Or(err, err2)
}

// placeOf passes over a problem, which is the Domain's own to report.
func placeOf(c controller.Cache, d *Domain) (Place, error) {
	place, err := Optional(d.Target.Place(c, d))
	if _, ok := errors.AsType[*conditions.Problem](err); ok {
		err = nil
	}
	return place, err
}
