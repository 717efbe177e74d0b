package holders

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// This file turns children into records, and a grant into what a route stores.

func nameOf(family gateway.Family) string { return family.Traits().Route.Kind }

type chooser struct {
	family gateway.Family
	domain resources.Key
	choice route.Choice
}

type resolved struct {
	gateway.Gateway
	claimed *claim.Gateway
}

// resolve passes over a problem with the gateway, which is the Domain's own to report.
func (h *Holders) resolve(c controller.Cache, family gateway.Family, domain resources.Key, choice route.Choice) (resolved, error) {
	g, err := read.Optional(family.Resolve(c, domain, choice))
	claimed := g.ForClaims(nameOf(family))
	claimed.Missing = conditions.HasReason(err, crds.MissingGatewayController)
	if _, isProblem := errors.AsType[*conditions.Problem](err); isProblem {
		err = nil
	}
	key := fmt.Sprint(*claimed)
	if shared, ok := h.gateways.Get(key); ok {
		return resolved{Gateway: g, claimed: shared.(*claim.Gateway)}, err
	}
	claimed.CanExclude = family.Traits().CanExclude
	claimed.RoutesByHandshake = family.Traits().RoutesByHandshake
	h.gateways.Add(key, claimed)
	return resolved{Gateway: g, claimed: claimed}, err
}

func (in *input) gatewayOf(family gateway.Family, domain resources.Key, choice route.Choice) resolved {
	who := chooser{family: family, domain: domain, choice: choice}
	g, known := in.resolved[who]
	if !known {
		var err error
		g, err = in.resolve(in.run, family, domain, choice)
		in.fail(err)
		in.resolved[who] = g
	}
	return g
}

// isStray is true of a child that the object of its name would not remove on losing its claim. It proves nothing.
func (h *Holders) isStray(o *resources.Object, ownerType resources.Type, owner resources.Key) bool {
	if key, _, ok := controller.Owner(o, ownerType); ok || o.Deleting {
		return key != owner || o.Deleting
	}
	group := h.families.Group
	return len(o.Owners) > 0 || o.Annotations.Has(group+"/owner") || o.Labels.Get(group+"/controlled") != "true"
}

// isAnothersToJudge is true where another instance reconciles the owner. Each would otherwise trust only its own, and neither would yield.
func (in *input) isAnothersToJudge(owner *resources.Object) bool {
	return owner != nil && !in.run.Reconciles(owner)
}

func (in *input) recordOfGateway(stored gateway.StoredGateway) *claim.Record {
	id := child{stored.Type.Group, stored.Key}
	if known := in.records[id]; known != nil {
		return known
	}
	domain := stored.Record.Domain.Key()
	family := in.families.All[slices.IndexFunc(in.families.All, func(f gateway.Family) bool { return f.Traits().Gateway == stored.Type })]
	g := in.gatewayOf(family, domain, stored.Record.Choice)
	owner := in.get(in.specs.Domains.Type, claim.Key(domain))
	in.records[id] = &claim.Record{
		Owner:   claim.Key(domain),
		Created: stored.Created,
		On: []claim.Attachment{
			{Domain: claim.Key(domain), Hostname: stored.Record.Hostname, Gateway: g.claimed, Moved: g.HasMoved(stored.Record.PodLabels), Under: stored.Record.Under},
		},
		Trusted: in.isAnothersToJudge(owner),
		Stray:   in.isStray(stored.Object, in.specs.Domains.Type, domain),
		Orphan:  owner == nil,
		Format1: stored.Record.Format1,
	}
	return in.records[id]
}

// unresolved has all of a route's record that needs no other object.
func (h *Holders) unresolved(stored gateway.StoredRoute) *claim.Record {
	r := stored.Record
	record := &claim.Record{
		Owner:    claim.Key(stored.Key),
		Created:  stored.Created,
		Hosts:    r.Hosts,
		Paths:    r.Paths,
		Above:    r.Above,
		External: r.External,
		Closed:   r.Guard.Closed,
		Stray:    h.isStray(stored.Object, h.specs.DomainServices.Type, stored.Key),
		Orphan:   len(stored.Owners) == 0,
		Format1:  r.Format1,
	}
	if len(r.Guard.Targets) > 0 {
		record.GuardTarget = r.Guard.Targets[0]
	}
	for _, on := range r.Gateways {
		g := &claim.Gateway{Family: nameOf(stored.Family), ByRef: on.IsRef()}
		record.On = append(record.On, claim.Attachment{Domain: claim.Key(on.Domain), Hostname: on.Hostname, Gateway: g, Under: on.Under})
	}
	return record
}

func (in *input) recordOfRoute(stored gateway.StoredRoute) *claim.Record {
	id := child{stored.Type.Kind, stored.Key}
	if known := in.records[id]; known != nil {
		return known
	}
	record := in.unresolved(stored)
	in.records[id] = record
	record.Trusted = in.isAnothersToJudge(in.get(in.specs.DomainServices.Type, record.Owner))
	record.Guards = guardsOf(stored.Record.Guards)
	if stored.Record.Guarded && stored.Record.Guards == nil { // format 2 does not say which
		record.Guards.Middlewares = []string{"unknown"}
		if s := in.Site(record.Owner); s != nil {
			record.Guards = s.Guards
		}
	}
	for i, on := range stored.Record.Gateways {
		if record.Format1 {
			on = in.guess(stored, on)
		}
		g := in.gatewayOf(stored.Family, on.Domain.Key(), on.Choice)
		record.On[i].Hostname = on.Hostname
		record.On[i].Gateway = g.claimed
		record.On[i].Moved = g.HasMoved(on.Resolved) && !record.Format1
		in.stored = append(in.stored, storedOn{site: record.Owner, claimed: record.On[i], Attachment: on})
	}
	return record
}

// guess fills in what format 1 does not store, from the Domain as it is now.
func (in *input) guess(stored gateway.StoredRoute, on route.Attachment) route.Attachment {
	host := stored.Record.Hosts[0]
	_, on.Hostname, _ = strings.Cut(host, ".")
	if in.Domain(claim.Key(on.Domain)) == nil {
		return on
	}
	d := in.domainAsks[on.Domain.Key()]
	if _, isUnder := address.Subdomain(host, d.Spec.Hostname); isUnder {
		on.Hostname = d.Spec.Hostname
	}
	if in.families.For(d.Choice()) == stored.Family && d.Choice().Ref == on.Ref {
		on.Choice = d.Choice()
	}
	return on
}

// toStore returns a grant's gateways. One that a Domain asks for is resolved anew, and any other is kept as a route has it.
func (in *input) toStore(grant *claim.Record) (all []route.Attachment) {
	for _, on := range grant.On {
		d := in.Domain(on.Domain)
		if d == nil || d.Gateway != on.Gateway || d.Hostname != on.Hostname {
			all = append(all, in.findStored(func(s storedOn) bool {
				return s.claimed.Domain == on.Domain && s.Hostname == on.Hostname && s.claimed.Gateway == on.Gateway
			}))
			continue
		}
		domain := in.domainAsks[resources.Key(on.Domain)].Domain
		family := in.families.For(domain.Choice())
		g := in.gatewayOf(family, domain.Key, domain.Choice())
		now := route.Attachment{Domain: route.Ref(domain.Key), Hostname: on.Hostname, Choice: domain.Choice(), Resolved: g.Resolved, Under: on.Under}
		// While the gateway is away, the route keeps what was known of it.
		earlier := in.findStored(func(s storedOn) bool { return s.site == grant.Owner && s.claimed.Gateway.Object == on.Gateway.Object })
		if now.Resolved == "" && earlier.Choice == now.Choice {
			now.Resolved = earlier.Resolved
		}
		if g.Object != now.Gateway() {
			now.Object = g.Object.Name
		}
		listeners, known, err := family.ResolveListeners(in.run, domain, g.Gateway, grant.Hosts)
		in.fail(err)
		now.Listeners = listeners
		if !known {
			now.Listeners = earlier.Listeners
		}
		all = append(all, now)
	}
	return all
}

// A storedOn is one gateway of a route that has been read.
type storedOn struct {
	route.Attachment
	site    claim.Key
	claimed claim.Attachment
}

func (in *input) findStored(fits func(storedOn) bool) route.Attachment {
	if i := slices.IndexFunc(in.stored, fits); i >= 0 {
		return in.stored[i].Attachment
	}
	return route.Attachment{}
}
