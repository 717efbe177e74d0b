package simulator

import (
	"slices"

	"homelab.internal/homelab-operator/internal/claim"
)

// An operator is one process. It carries out the plan as the two kinds do.
type operator struct {
	cache state
	// seen has the version of each id in the cache, also of one that was deleted. pending has what each watch has yet to deliver.
	seen    map[id]int
	pending [kinds][]event
	memory  [2]claim.Memory
	views   map[*object]view

	queue   []id
	running []*run
	reads   map[id]*reads
	// away are the deleted owners whose five seconds are not over, and expired those for which they are.
	away, expired []id
	// backwards reverses each list of the input.
	backwards bool
}

// A run has decided, and has yet to make its writes.
type run struct {
	owner     id
	reads     *reads
	writes    []write
	confirmed bool
	// grant is set for a Domain that has no gateway object to show for it.
	grant *claim.Record
}

// A write needs the object to be as it was. Without now it is a deletion.
type write struct {
	id
	was, now *object
}

func ownerOf(i id) id { return id{kind: i.kind % 2, key: i.key} }

func startOperator(server state, version int, views map[*object]view) *operator {
	op := &operator{cache: server, seen: map[id]int{}, views: views, reads: map[id]*reads{}}
	for _, objects := range server {
		for _, o := range objects {
			op.seen[o.id] = version
			op.enqueue(ownerOf(o.id))
		}
	}
	return op
}

func (op *operator) enqueue(owner id) {
	if !slices.Contains(op.queue, owner) {
		op.queue = append(op.queue, owner)
	}
}

// store changes the cache, and wakes each reader but the writer.
func (op *operator) store(e event, writer *run) {
	if e.version <= op.seen[e.id] {
		return
	}
	op.seen[e.id] = e.version
	terms := slices.Concat(op.view(op.cache.get(e.id)).terms, op.view(e.now).terms)
	op.cache.put(e.id, e.now)
	if writer == nil {
		op.enqueue(ownerOf(e.id))
	}
	op.wake(writer, func(r *reads) bool {
		return slices.ContainsFunc(r.objects, func(each read) bool { return each.id == e.id }) ||
			slices.ContainsFunc(r.terms, func(term string) bool { return slices.Contains(terms, term) })
	})
}

func (op *operator) wake(except *run, hasRead func(*reads) bool) {
	for _, owner := range allOwners {
		if r := op.reads[owner]; r != nil && (except == nil || except.owner != owner) && hasRead(r) {
			op.enqueue(owner)
		}
	}
}

func (op *operator) announce(r *run, changed []*claim.Record) {
	for _, record := range changed {
		op.wake(r, func(read *reads) bool {
			return slices.Contains(read.memory, record) || !record.Unwritten && slices.Contains(read.rivals, record.Owner)
		})
	}
}

func (op *operator) remember(r *run, grant *claim.Record) {
	changed := op.memory[r.owner.kind].Begin(r.owner.key.key(), grant)
	op.announce(r, changed)
	if grant == nil && len(changed) > 0 {
		op.enqueue(r.owner)
	}
}

func (op *operator) begin(owner id) {
	r := &run{owner: owner, reads: &reads{}}
	op.reads[owner] = r.reads
	op.running = append(op.running, r)
	in := input{operator: op, reads: r.reads}
	if owner.kind == domains {
		r.decideDomain(in, in.get(owner))
	} else {
		r.decideSite(in, in.get(owner))
	}
}

// end is for a run that has made its writes, or has failed at one.
func (op *operator) end(r *run, failed bool) {
	op.running = slices.DeleteFunc(op.running, func(each *run) bool { return each == r })
	memory := &op.memory[r.owner.kind]
	owner := r.owner.key.key()
	isGone := r.reads.objects[0].got == nil
	if !isGone {
		op.away = slices.DeleteFunc(op.away, func(each id) bool { return each == r.owner })
		op.expired = slices.DeleteFunc(op.expired, func(each id) bool { return each == r.owner })
	}
	switch {
	case failed:
		op.enqueue(r.owner)
	case isGone && slices.Contains(op.expired, r.owner):
		op.announce(r, memory.End(owner, nil))
	case isGone:
		op.announce(r, memory.MarkDeleted(owner))
		if !slices.Contains(op.away, r.owner) {
			op.away = append(op.away, r.owner)
		}
	case r.grant != nil:
		op.announce(r, memory.End(owner, []*claim.Record{r.grant}))
	default:
		var children []*claim.Record
		for _, each := range r.reads.objects {
			if each.got != nil && each.kind == r.owner.kind+2 && each.key == r.owner.key {
				children = append(children, op.view(each.got).record)
			}
		}
		changed := memory.End(owner, children)
		op.announce(r, changed)
		if len(children) == 0 && slices.ContainsFunc(changed, func(r *claim.Record) bool { return !r.Unwritten }) {
			op.enqueue(r.owner)
		}
	}
}

func (r *run) remove(o *object) { r.writes = append(r.writes, write{id: o.id, was: o}) }

// apply writes a child unless it is as wanted.
func (r *run) apply(was *object, now object) {
	if was == nil || was.orphan || !isSame(was, &now) {
		r.writes = append(r.writes, write{id: now.id, was: was, now: &now})
	}
}

func hasSameNames(a, b *object) bool {
	return slices.Equal(a.hosts, b.hosts) && slices.Equal(a.paths, b.paths) && a.on[0].domain == b.on[0].domain
}

func isSame(a, b *object) bool {
	sameAttachment := func(a, b attachment) bool {
		return a.domain == b.domain && a.hostname == b.hostname && a.choice == b.choice && slices.Equal(a.under, b.under)
	}
	return a.hostname == b.hostname && a.choice == b.choice && slices.Equal(a.under, b.under) && slices.Equal(a.hosts, b.hosts) &&
		slices.Equal(a.paths, b.paths) && slices.Equal(a.above, b.above) && slices.EqualFunc(a.on, b.on, sameAttachment) &&
		a.closed == b.closed && a.guarded == b.guarded && a.guardedFor == b.guardedFor && a.external == b.external
}

func (r *run) decideDomain(in input, o *object) {
	plan := claim.Plan(in)
	stored := in.childrenOf(gateways, r.owner.key)
	d := in.view(o).domain
	var decision claim.DomainDecision
	if d != nil && !o.choice.missing {
		decision = plan.Domain(d)
	}
	in.remember(r, decision.Grant)
	serves := decision.Grant != nil && decision.Wait == nil
	if serves && o.choice.byRef {
		r.grant = decision.Grant
	} else if serves {
		own := id{kind: gateways, key: o.key, family: o.choice.family}
		r.apply(in.get(own), object{id: own, hostname: o.hostname, choice: o.choice, under: decision.Grant.On[0].Under})
	}
	for _, gateway := range stored {
		switch {
		case serves && !o.choice.byRef && gateway.family == o.choice.family:
		case o == nil && !gateway.orphan, decision.Refused != nil, plan.CheckGateway(in.view(gateway).record) != nil,
			serves && !plan.HasRoutes(d, gateway.family):
			r.remove(gateway)
		}
	}
}

func (r *run) decideSite(in input, o *object) {
	plan := claim.Plan(in)
	stored := in.childrenOf(routes, r.owner.key)
	s := in.view(o).site
	var decision claim.SiteDecision
	var domain *object
	if s != nil {
		domain = in.get(id{kind: domains, key: o.domain})
	}
	if d := in.view(domain).domain; d != nil {
		decision = plan.Site(s, d)
	}
	in.remember(r, decision.Grant)

	grant := decision.Grant
	isLost := grant == nil && decision.Refused != nil && !decision.Waits && !o.invalid
	// Without its Service, an open site is left as it is, and a guarded one is closed.
	writes := grant != nil && decision.Stays == nil && (!o.blocked || o.guarded || grant.Closed)
	hasArrived := false
	if writes {
		hasArrived = r.writeRoute(in, o, domain, decision)
	}
	for _, route := range stored {
		if writes && route.family == domain.choice.family {
			continue
		}
		record := in.view(route).record
		fate := plan.Route(record)
		if isLost {
			fate = plan.Leave(record)
		}
		mustClose := fate == claim.Closes || o != nil && (route.guarded || o.guarded || writes && grant.Closed)
		switch {
		case fate == claim.Goes, hasArrived, o == nil && (!route.orphan || fate == claim.Closes || isExposed(in, route)):
			r.remove(route)
		case mustClose && !route.closed:
			closed := *route
			closed.closed = true
			closed.orphan = false
			r.apply(route, closed)
		}
	}
}

// isExposed is true of an orphan whose guards are for another gateway than its Domain asks for.
func isExposed(in input, route *object) bool {
	d := in.get(id{kind: domains, key: route.on[0].domain})
	return route.guarded && !route.closed && d != nil && !d.invalid && !d.choice.missing && d.choice.proxy != route.guardedFor
}

// writeRoute reports whether the new gateway carries the site, so that earlier ones can go.
func (r *run) writeRoute(in input, o, domain *object, decision claim.SiteDecision) (hasArrived bool) {
	grant := decision.Grant
	route := object{id: id{kind: routes, key: o.key, family: domain.choice.family}, hosts: grant.Hosts, paths: grant.Paths, above: grant.Above,
		external: o.external, guarded: o.guarded, guardedFor: grant.GuardTarget, closed: grant.Closed || o.blocked || decision.Foreign != ""}
	gateway := in.get(id{kind: gateways, key: domain.key, family: domain.choice.family})
	hasArrived = !route.closed && (domain.choice.byRef || gateway != nil && gateway.choice == domain.choice && gateway.hostname == domain.hostname)
	on := grant.On
	if hasArrived {
		on = on[:len(on)-decision.Leaving]
	}
	for _, each := range on {
		route.on = append(route.on, attachment{domain: keyOf(each.Domain), hostname: each.Hostname, choice: choices[each.Gateway], under: each.Under})
	}
	r.apply(in.get(route.id), route)
	return hasArrived
}
