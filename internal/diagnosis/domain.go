package diagnosis

import (
	"cmp"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A front is the links that come of a Domain, and the way in that they describe.
type front struct {
	links    []Link
	way      way
	hostname string
}

func withoutDomain(l Link) front {
	return front{links: append([]Link{l}, unchecked("the Domain", certificateLink, gatewayLink)...)}
}

// front returns what a DomainService has from its Domain, and its Site. That has the host first that was asked for, if it has it.
func (v view) front(service *resources.Object, spec *crds.DomainServiceSpec, asked string) (front, model.Site) {
	key := crds.Reference(spec.Domain, service.Namespace)
	l := Link{Name: domainLink, Object: key.String()}
	s := model.OfDomainService(service, spec, "invalid")
	o, err := v.Get(v.env.Domains.Type, key)
	if err != nil {
		return withoutDomain(l.unread(v.env.Domains.Type, key.Namespace, err)), s
	}
	if o == nil {
		return withoutDomain(l.refused(read.NoDomain(key))), s
	}
	d, invalid := v.env.Domain(o)
	if invalid != nil {
		return v.domainChain(o, statusOf(o), nil), s
	}
	s = model.OfDomainService(service, spec, d.Spec.Hostname)
	if i := slices.Index(s.Hosts, asked); i > 0 {
		s.Hosts = slices.Concat([]string{asked}, s.Hosts[:i], s.Hosts[i+1:])
	}
	f := v.domainChain(o, statusOf(o), s.Hosts)
	if err := d.Ask(nil).Permit(service.Namespace, spec.IsExternal()); err != nil {
		f.links[0] = l.refused(err)
	}
	return f, s
}

// domainChain is for the hosts of a site, or without any for the Domain as a whole.
func (v view) domainChain(o *resources.Object, status reported, hosts []string) front {
	l := Link{Name: domainLink, Object: o.String()}
	d, invalid := v.env.Domain(o)
	step := status.condition(gatewayLink)
	switch {
	case o.Deleting:
		return withoutDomain(l.is(Broken, "Domain %s is being deleted", o.Key).fix("Create it again once it is gone"))
	case conditions.HasReason(invalid, conditions.Unsupported):
		return withoutDomain(l.refused(invalid))
	case invalid != nil:
		return withoutDomain(l.is(Broken, "Domain %s has an invalid spec: %v", o.Key, invalid).fix("Correct the Domain's spec"))
	case !status.current:
		return withoutDomain(l.awaitsOperator("Domain", o.Key))
	case (step.Reason == crds.HostConflict || step.Reason == crds.NotAllowed) && status.URL == "":
		return withoutDomain(l.relay(step))
	}
	w := v.domainWay(d, step, hosts)
	f := front{links: []Link{l.is(OK, "%s and its subdomains", d.Spec.Hostname)}, way: w, hostname: d.Spec.Hostname}
	if d.Spec.Issuer == "" {
		f.links = append(f.links, v.entry(w, hosts)...)
		return f
	}
	f.links = append(f.links, v.issuedCertificate(d, status), w.gateway)
	return f
}

// domainWay gives the operator the first word on the gateway, and then follows it as for any route.
func (v view) domainWay(d *route.Domain, step conditions.Condition, hosts []string) way {
	type key struct{ domain *resources.Object }
	family := v.env.Families.For(d.Choice())
	g := once(v, key{domain: d.Object}, func() gateway.Gateway {
		g, _ := family.Resolve(v, d.Key, d.Choice()) // the step has said what is wrong
		return g
	})
	t := family.Traits().Gateway
	object := cmp.Or(g.Object, d.Choice().Gateway(d.Key))
	l := Link{Name: gatewayLink, Object: object.String()}

	// Any route of the Domain's would come in by the same way.
	s := model.Site{Object: &resources.Object{Key: object}, Kind: family.Traits().Route.Kind, Parents: []model.Parent{{Gateway: object}}}
	host := "*." + d.Spec.Hostname
	if len(hosts) > 0 {
		host = hosts[0]
	}
	ways := v.ways(s, host)
	ways = preferring(ways, func(w way) bool { return w.secure })
	ways = preferring(ways, func(w way) bool { return w.port == d.Choice().HTTPSPort() })
	ways = preferring(ways, func(w way) bool { return w.proxy != nil && w.proxy.Namespace == g.SecretNamespace })
	w := bestWay(ways, true)
	if w.port != 0 {
		w.refusal = Link{} // whom it admits is for the operator to say
	}

	switch o, err := v.Get(t, object); {
	case step.Status != conditions.True && (w.proxy == nil || w.proxy.link.State != Broken || !step.Syncing):
		w.gateway = l.relay(step)
	case err != nil:
		w.gateway = l.unread(t, object.Namespace, err)
	case o == nil:
		w.gateway = l.lost(t, object)
	case w.gateway.State == OK && !w.hasUsualPort():
		w.gateway = w.gateway.note("The gateway offers this listener on port %d, and the Domain's addresses have %d", w.publicPort, w.usualPort())
	}
	return w
}

// preferring leaves those that are wanted, if any is.
func preferring(ways []way, wanted func(way) bool) []way {
	if !slices.ContainsFunc(ways, wanted) {
		return ways
	}
	return slices.DeleteFunc(ways, func(w way) bool { return !wanted(w) })
}
