package simulator

import (
	"slices"

	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/visitors"
)

// input is the operator's cache and memory as the plan sees them. It notes what a run reads, as the real cache does.
type input struct {
	*operator
	reads *reads
}

// reads is what a run depends on.
type reads struct {
	objects []read
	terms   []string
	memory  []*claim.Record
	rivals  []claim.Key
}

type read struct {
	id
	got *object
}

func keyOf(k claim.Key) key  { return key{k.Namespace, k.Name} }
func (k key) key() claim.Key { return claim.Key{Namespace: k.namespace, Name: k.name} }

func (in input) get(i id) *object {
	o := in.cache.get(i)
	if !slices.Contains(in.reads.objects, read{i, o}) {
		in.reads.objects = append(in.reads.objects, read{i, o})
	}
	return o
}

func (in input) lookup(of kind, term string) (found []*object) {
	in.reads.terms = append(in.reads.terms, term)
	for _, o := range in.cache[of] {
		if slices.Contains(in.view(o).terms, term) {
			found = append(found, in.get(o.id))
		}
	}
	return found
}

func (in input) Domain(k claim.Key) *claim.Domain {
	return in.view(in.get(id{kind: domains, key: keyOf(k)})).domain
}
func (in input) Site(k claim.Key) *claim.Site {
	return in.view(in.get(id{kind: sites, key: keyOf(k)})).site
}

func (in input) Domains(hostname string) (found []*claim.Domain) {
	for _, o := range in.lookup(domains, hostname) {
		found = append(found, in.view(o).domain)
	}
	return inOrder(in.operator, found)
}

func (in input) Sites(term string, _ int) (found []*claim.Site) {
	for _, o := range in.lookup(sites, term) {
		found = append(found, in.view(o).site)
	}
	return inOrder(in.operator, found)
}

func (in input) GatewaysOf(k claim.Key) []*claim.Record {
	return in.records(in.childrenOf(gateways, keyOf(k)), in.memory[domains].Of(k))
}

func (in input) RoutesOf(k claim.Key) []*claim.Record {
	return in.records(in.childrenOf(routes, keyOf(k)), in.memory[sites].Of(k))
}

func (in input) Gateways(hostname string) []*claim.Record {
	return in.records(in.lookup(gateways, hostname), in.memory[domains].Find(hostname, claim.All))
}

func (in input) RoutesByName(term string) []*claim.Record { return in.RoutesByDomain(term, claim.All) }

func (in input) RoutesByDomain(term string, _ int) []*claim.Record {
	return in.records(in.lookup(routes, term), in.memory[sites].Find(term, claim.All))
}

func (in input) childrenOf(of kind, owner key) (found []*object) {
	for _, family := range []string{"api", "istio"} {
		if o := in.get(id{kind: of, key: owner, family: family}); o != nil {
			found = append(found, o)
		}
	}
	return found
}

func (in input) records(children []*object, remembered []*claim.Record) (found []*claim.Record) {
	for _, o := range children {
		found = append(found, in.view(o).record)
	}
	in.reads.rivals = append(in.reads.rivals, claim.Rivals(found)...)
	in.reads.memory = append(in.reads.memory, remembered...)
	return inOrder(in.operator, append(found, remembered...))
}

func inOrder[T any](op *operator, list []T) []T {
	if op.backwards {
		slices.Reverse(list)
	}
	return list
}

// A view is an object as the plan gets it.
type view struct {
	domain *claim.Domain
	site   *claim.Site
	record *claim.Record
	terms  []string
}

func (op *operator) view(o *object) view {
	v, known := op.views[o]
	if known || o == nil {
		return v
	}
	switch {
	case o.kind == domains && !o.invalid:
		v.domain = &claim.Domain{Key: o.key.key(), Created: o.created, Hostname: o.hostname, Gateway: gatewayOf(o.key, o.choice),
			AllowedNamespaces: o.allowed, AllowExternal: o.allowExternal}
		if o.enforced {
			v.domain.Enforced = "sign-in"
		}
		v.terms = []string{o.hostname}
	case o.kind == sites && (!o.invalid || o.guarded && o.paths[0] != "/"):
		v.site = &claim.Site{Key: o.key.key(), Created: o.created, Domain: o.domain.key(), Subdomains: o.subdomains, Paths: o.paths,
			External: o.external, Invalid: o.invalid, Guards: guardsOf(o), StatesAccess: o.guarded || o.saysOpen, AllowedNamespaces: o.allowed}
		if o.invalid {
			v.site.Paths = o.paths[:1]
		}
		v.terms = v.site.Terms()
	case o.kind == gateways:
		on := claim.Attachment{Domain: o.key.key(), Hostname: o.hostname, Gateway: gatewayOf(o.key, o.choice), Under: o.under}
		v.record = &claim.Record{Owner: o.key.key(), Created: o.created, On: []claim.Attachment{on}, Orphan: o.orphan}
		v.terms = []string{o.hostname}
	case o.kind == routes:
		v.record = &claim.Record{Owner: o.key.key(), Created: o.created, Hosts: o.hosts, Paths: o.paths, Above: o.above,
			External: o.external, Closed: o.closed, Guards: guardsOf(o), GuardTarget: o.guardedFor, Orphan: o.orphan}
		for _, on := range o.on {
			v.record.On = append(v.record.On, claim.Attachment{Domain: on.domain.key(), Hostname: on.hostname, Gateway: gatewayOf(on.domain, on.choice), Under: on.under})
		}
		v.terms = append(v.record.NameTerms(), v.record.DomainTerms()...)
	}
	op.views[o] = v
	return v
}

func guardsOf(o *object) claim.Guards {
	if !o.guarded {
		return claim.Guards{}
	}
	return claim.Guards{Paths: []claim.PathAccess{{Path: o.paths[0], Access: visitors.Access{SignIn: true}}}}
}

type chooser struct {
	domain key
	choice *choice
}

// allGateways has each Domain's for each choice, and choices is the way back.
var allGateways, choices = func() (map[chooser]*claim.Gateway, map[*claim.Gateway]*choice) {
	all := map[chooser]*claim.Gateway{}
	back := map[*claim.Gateway]*choice{}
	for _, domain := range domainKeys {
		for _, c := range []*choice{firstClass, secondClass, byRef, istio, typo} {
			g := &claim.Gateway{Family: c.family, Object: domain.key(), ByRef: c.byRef, Missing: c.missing, GuardTarget: c.proxy,
				GuardsByHost: c == istio, RoutesByHandshake: c == istio}
			if c.byRef {
				g.Object = claim.Key{Namespace: "infra", Name: "public"}
			}
			g.IDs = []string{"proxy " + c.proxy}
			g.HeardOn = g.IDs
			all[chooser{domain, c}] = g
			back[g] = c
		}
	}
	return all, back
}()

func gatewayOf(domain key, c *choice) *claim.Gateway { return allGateways[chooser{domain, c}] }
