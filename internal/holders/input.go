package holders

import (
	"cmp"
	"math"
	"slices"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// indexes are built on first use, so those for a contest cost nothing without one.
type indexes struct {
	domains, sites                               *resources.Index
	gatewayObjects, routesByName, routesByDomain map[gateway.Family]*resources.Index
}

func (h *Holders) newIndexes() indexes {
	all := indexes{
		domains: &resources.Index{Type: h.specs.Domains.Type, Terms: func(o *resources.Object) []string {
			if d, err := h.specs.Domain(o); err == nil && !o.Deleting {
				return []string{d.Spec.Hostname}
			}
			return nil
		}},
		sites: &resources.Index{Type: h.specs.DomainServices.Type, Terms: func(o *resources.Object) []string {
			if spec := Names(o); spec != nil && !o.Deleting {
				return namesOf(o, spec).Terms()
			}
			return nil
		}},
		gatewayObjects: map[gateway.Family]*resources.Index{},
		routesByName:   map[gateway.Family]*resources.Index{},
		routesByDomain: map[gateway.Family]*resources.Index{},
	}
	for _, family := range h.families.All {
		all.gatewayObjects[family] = &resources.Index{Type: family.Traits().Gateway, Terms: func(o *resources.Object) []string {
			if record, ok := route.GatewayRecordOf(h.families.Group, o); ok {
				return []string{record.Hostname}
			}
			return nil
		}}
		routes := func(terms func(*claim.Record) []string) *resources.Index {
			return &resources.Index{Type: family.Traits().Route, Terms: func(o *resources.Object) []string {
				if stored, ok := h.families.Route(family, o); ok {
					return terms(h.unresolved(stored))
				}
				return nil
			}}
		}
		all.routesByName[family] = routes((*claim.Record).NameTerms)
		all.routesByDomain[family] = routes((*claim.Record).DomainTerms)
	}
	return all
}

// input is a claim.Input over one run's cache. It converts each object once, so that the plan sees one version of it.
type input struct {
	*Holders
	run *controller.Run
	// These are empty in a dry run, which shows what a new process would do.
	domainMemory, siteMemory *claim.Memory
	// err is that of the first read that failed.
	err  error
	plan *claim.Decisions

	domainAsks map[resources.Key]*askingDomain
	siteAsks   map[resources.Key]*claim.Site
	records    map[child]*claim.Record
	resolved   map[chooser]resolved
	stored     []storedOn
}

type child struct {
	kind string
	key  resources.Key
}

func (h *Holders) newInput(r *controller.Run) *input {
	in := &input{
		Holders: h, run: r, domainMemory: &h.domainMemory, siteMemory: &h.siteMemory,
		domainAsks: map[resources.Key]*askingDomain{},
		siteAsks:   map[resources.Key]*claim.Site{},
		records:    map[child]*claim.Record{},
		resolved:   map[chooser]resolved{},
	}
	if r.DryRun() {
		in.domainMemory = &claim.Memory{}
		in.siteMemory = &claim.Memory{}
	}
	return in
}

func (in *input) fail(err error) {
	if !read.Unseen(err) {
		in.err = cmp.Or(in.err, err)
	}
}

// failure says why the plan's decisions do not count, or is nil.
func (in *input) failure() error {
	if in.err == nil && in.plan.IsStale() {
		return resources.ErrStale
	}
	return in.err
}

func (in *input) get(t resources.Type, key claim.Key) *resources.Object {
	o, err := in.run.GetSpec(t, resources.Key(key))
	in.fail(err)
	return o
}

func (in *input) lookup(index *resources.Index, term string, limit int) []*resources.Object {
	found, err := in.run.Oldest(index, term, cmp.Or(limit, math.MaxInt))
	in.fail(err)
	return found
}

func (in *input) Domain(key claim.Key) *claim.Domain {
	if known, ok := in.domainAsks[resources.Key(key)]; ok {
		return known.ask
	}
	return in.domainOf(resources.Key(key), in.get(in.specs.Domains.Type, key))
}

func (in *input) Domains(hostname string) (found []*claim.Domain) {
	for _, o := range in.lookup(in.domains, hostname, claim.All) {
		if d := in.domainOf(o.Key, o); d != nil && d.Hostname == hostname {
			found = append(found, d)
		}
	}
	return found
}

func (in *input) Site(key claim.Key) *claim.Site {
	if known, ok := in.siteAsks[resources.Key(key)]; ok {
		return known
	}
	return in.siteOf(resources.Key(key), in.get(in.specs.DomainServices.Type, key))
}

func (in *input) Sites(term string, limit int) (found []*claim.Site) {
	for _, o := range in.lookup(in.sites, term, limit) {
		if in.run.Object != nil && o.UID == in.run.Object.UID {
			in.run.Follow(term) // an older one can push it out of a full list
		}
		if s := in.siteOf(o.Key, o); s != nil {
			found = append(found, s)
		}
	}
	return found
}

func (in *input) GatewaysOf(domain claim.Key) (found []*claim.Record) {
	for _, family := range in.families.All {
		stored, err := gateway.GatewayOf(in.run, in.families.Group, family.Traits().Gateway, resources.Key(domain))
		in.fail(err)
		if stored != nil {
			found = append(found, in.recordOfGateway(*stored))
		}
	}
	return in.withMemory(found, in.domainMemory.Of(domain))
}

func (in *input) Gateways(hostname string) (found []*claim.Record) {
	for _, family := range in.families.All {
		for _, o := range in.lookup(in.gatewayObjects[family], hostname, claim.All) {
			record, _ := route.GatewayRecordOf(in.families.Group, o) // or it would not be in the index
			found = append(found, in.recordOfGateway(gateway.StoredGateway{Owned: controller.Owned{Type: family.Traits().Gateway, Object: o}, Record: record}))
		}
	}
	return in.withMemory(found, in.domainMemory.Find(hostname, claim.All))
}

func (in *input) RoutesOf(site claim.Key) (found []*claim.Record) {
	for _, family := range in.families.All {
		found = in.withRoutes(found, family, in.get(family.Traits().Route, site))
	}
	return in.withMemory(found, in.siteMemory.Of(site))
}

func (in *input) RoutesByName(term string) []*claim.Record {
	return in.routes(in.routesByName, term, claim.All)
}

func (in *input) RoutesByDomain(term string, limit int) []*claim.Record {
	return in.routes(in.routesByDomain, term, limit)
}

func (in *input) routes(indexes map[gateway.Family]*resources.Index, term string, limit int) (found []*claim.Record) {
	for _, family := range in.families.All {
		found = in.withRoutes(found, family, in.lookup(indexes[family], term, limit)...)
	}
	return in.withMemory(found, in.siteMemory.Find(term, limit))
}

func (in *input) withRoutes(found []*claim.Record, family gateway.Family, objects ...*resources.Object) []*claim.Record {
	for _, o := range slices.DeleteFunc(objects, func(o *resources.Object) bool { return o == nil }) {
		if known := in.records[child{family.Traits().Route.Kind, o.Key}]; known != nil {
			found = append(found, known)
		} else if stored, ok := in.families.Route(family, o); ok {
			found = append(found, in.recordOfRoute(stored))
		}
	}
	return found
}

func (in *input) withMemory(found, remembered []*claim.Record) []*claim.Record {
	for _, owner := range claim.Rivals(found) {
		in.run.Follow(termOfRival(owner))
	}
	for _, record := range remembered {
		in.run.Follow(termOf(record))
	}
	return append(found, remembered...)
}
