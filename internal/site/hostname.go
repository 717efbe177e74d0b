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

// ClaimHostname is HoldsHostname for the Domain itself, which is about to act on the answer.
func (s *Sites) ClaimHostname(r *controller.Run, d *Domain) error {
	busy := r.Claim(d.Spec.Hostname)
	if err := s.HoldsHostname(r, d); err != nil || busy == nil {
		return err
	}
	if serves, err := s.serves(r, d.Object, d); serves || err != nil {
		return err
	}
	return busy
}

// HoldsHostname returns HostConflict unless the Domain may serve its hostname on
// its gateway. Whoever serves it there keeps it, and else the oldest has it.
func (s *Sites) HoldsHostname(c controller.Cache, d *Domain) error {
	rivals, err := s.rivals(c, d)
	if len(rivals) == 0 {
		return err
	}
	holder := d.Object
	holderServes, err := s.serves(c, holder, d)
	if err != nil {
		return err
	}
	for _, o := range rivals {
		rival, invalid := s.Parse(o)
		serves, err := s.serves(c, o, d)
		shared, err2 := shareGateway(c, d, rival)
		if err := cmp.Or(err, err2); err != nil {
			return err
		}
		wants := shared && invalid == nil && rival.Spec.Hostname == d.Spec.Hostname && !o.Deleting
		if serves && !holderServes || wants && serves == holderServes && resources.ByAge(o, holder) < 0 {
			holder, holderServes = o, serves
		}
	}
	if holder == d.Object {
		return nil
	}
	return conditions.Blocked(crds.HostConflict, "Domain %s holds %s on this gateway: publish on that Domain, delete it, or give Domain %s another hostname",
		holder.Key, d.Spec.Hostname, d.Key)
}

// rivals returns the other Domains that ask for the hostname, or whose gateway
// object still has it: one that was renamed or moved keeps it until that has let go.
func (s *Sites) rivals(c controller.Cache, d *Domain) ([]*resources.Object, error) {
	rivals, err := c.Lookup(s.byHostname, d.Spec.Hostname)
	gateways, err2 := Optional(c.Lookup(s.gateways[slices.Index(s.Targets, d.Target)], d.Spec.Hostname))
	if err := cmp.Or(err, err2); err != nil {
		return nil, err
	}
	for _, gateway := range gateways {
		key, _, owned := controller.Owner(gateway, s.Domains.Type)
		if !owned || slices.ContainsFunc(rivals, func(o *resources.Object) bool { return o.Key == key }) {
			continue
		}
		if o, err := Optional(c.GetSpec(s.Domains.Type, key)); err != nil {
			return nil, err
		} else if o != nil {
			rivals = append(rivals, o)
		}
	}
	return slices.DeleteFunc(rivals, func(o *resources.Object) bool { return o.Key == d.Key }), nil
}

// serves reports whether a Domain, whatever it now asks for, has d's hostname on d's gateway.
func (s *Sites) serves(c controller.Cache, domain *resources.Object, d *Domain) (bool, error) {
	target := slices.Index(s.Targets, d.Target)
	if d.Spec.GatewayRef != "" { // there is no gateway object of its own, so only its routes can show
		n, err := Optional(c.Count(s.routes[target], attachedTerm(domain.Key, d.Gateway())))
		url, _ := statusURL(domain)
		return n > 0 && url == URL(d.Spec.Hostname, "/"), err
	}
	gateway, err := Optional(c.GetSpec(s.gateways[target].Type, domain.Key))
	if gateway == nil {
		if url, current := statusURL(domain); err != nil || !current || domain.Deleting || url != URL(d.Spec.Hostname, "/") {
			return false, err
		}
		// Its gateway object was deleted by hand, and is about to be made again.
		holder, _ := s.Parse(domain)
		return shareGateway(c, d, holder)
	}
	listening := d.Target.Listening(gateway)
	if owner, _, owned := controller.Owner(gateway, s.Domains.Type); !owned || owner != domain.Key || listening.Hostname != d.Spec.Hostname {
		return false, nil
	}
	here, err := placeOf(c, d)
	there, err2 := d.Target.Bound(c, listening.Binding)
	return here.Binding == listening.Binding || here.ID != "" && here.ID == there.ID, cmp.Or(err, err2)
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
