package simulator

import "slices"

// What people do. They have few names to choose from, so that their objects meet.

var (
	domainKeys = []key{{"owner", "home"}, {"owner", "lab"}, {"guest", "mine"}}
	siteKeys   = []key{{"owner", "one"}, {"owner", "two"}, {"owner", "three"}, {"guest", "one"}, {"guest", "two"}}
	allOwners  = func() (all []id) {
		for of, keys := range [][]key{domainKeys, siteKeys} {
			for _, k := range keys {
				all = append(all, id{kind: kind(of), key: k})
			}
		}
		return all
	}()
)

func (h *history) act() {
	switch n := h.random.IntN(40); {
	case n < 18:
		h.putSite(pick(h, siteKeys...))
	case n < 28:
		h.putDomain(pick(h, domainKeys...))
	case n < 32:
		h.remove(pick(h, allOwners...), h.oneIn(4))
	case n < 35:
		h.replace(pick(h, allOwners...))
	case n < 39:
		if children := slices.Concat(h.server[gateways], h.server[routes]); len(children) > 0 {
			h.byUser(pick(h, children...).id, nil)
		}
	default:
		h.forge()
	}
}

func (h *history) byUser(i id, now *object) {
	was := h.server.get(i)
	h.change("a user", i, now)
	h.oracle.seeUser(was, now)
}

// putDomain makes one, or changes one thing about it.
func (h *history) putDomain(k key) {
	d := object{id: id{kind: domains, key: k}, hostname: "home.test", choice: h.usual, allowExternal: true}
	was := h.server.get(d.id)
	if was != nil {
		d = *was
		d.invalid = false
	}
	switch n := h.random.IntN(12); {
	case n < 4 || was == nil && k != domainKeys[0]:
		d.hostname = pick(h, "home.test", "home.test", "app.home.test", "test", "other.test")
	case was == nil:
	case n < 7:
		d.choice = pick(h, h.usual, h.usual, firstClass, secondClass, byRef, istio, typo)
	case n < 9:
		d.allowed = pick(h, nil, []string{})
	case n < 10:
		d.allowExternal = !d.allowExternal
	case n < 11:
		d.enforced = !d.enforced
	default:
		d.invalid = true
	}
	h.byUser(d.id, &d)
}

// putSite makes one, or changes one thing about it.
func (h *history) putSite(k key) {
	s := object{id: id{kind: sites, key: k}, domain: domainKeys[0], subdomains: []string{"app"}}
	was := h.server.get(s.id)
	if was != nil {
		s = *was
		s.invalid = false
		s.blocked = false
	}
	edits := []func(){
		func() {
			s.paths = pick(h, []string{"/"}, []string{"/"}, []string{"/admin"}, []string{"/admin"}, []string{"/admin/x"}, []string{"/", "/admin"})
		},
		func() {
			s.guarded = h.oneIn(2)
			s.saysOpen = !s.guarded && h.oneIn(2)
		},
		func() { s.domain = pick(h, domainKeys...) },
		func() {
			s.subdomains = pick(h, []string{"app"}, []string{"app"}, []string{"@"}, []string{"app.home"}, []string{"www", "app"})
		},
		func() { s.allowed = pick(h, nil, []string{}, []string{"guest"}, []string{"owner"}) },
		func() { s.external = !s.external },
		func() { s.blocked = true },
		func() { s.invalid = true },
	}
	if was == nil {
		edits[0]()
		edits[1]()
	}
	pick(h, append(edits, edits[:5]...)...)()
	h.byUser(s.id, &s)
}

// putNestedSites makes an open site, and a guarded one below it.
func (h *history) putNestedSites() {
	for i, path := range []string{"/", "/admin"} {
		s := object{id: id{kind: sites, key: siteKeys[i]}, domain: domainKeys[0], subdomains: []string{"app"}, paths: []string{path}, guarded: i > 0}
		h.byUser(s.id, &s)
	}
}

// remove leaves a child that is not orphaned to the operator, which is no slower than the garbage collector.
func (h *history) remove(owner id, orphan bool) {
	if h.server.get(owner) == nil {
		return
	}
	for _, child := range h.server.children(owner.kind+2, owner.key) {
		if orphan {
			left := *child
			left.orphan = true
			h.change("the collector", child.id, &left)
		}
	}
	h.byUser(owner, nil)
}

// replace is kubectl replace --force.
func (h *history) replace(owner id) {
	was := h.server.get(owner)
	if was == nil {
		return
	}
	h.change("a user", owner, nil)
	for _, child := range h.server.children(owner.kind+2, owner.key) {
		h.change("the collector", child.id, nil)
	}
	h.oracle.seeReplace(was)
	for range h.random.IntN(25) {
		h.step(false)
	}
	again := *was
	h.change("a user", owner, &again)
}

// forge has the guest copy one of the owner's children with all of the operator's marks.
func (h *history) forge() {
	originals := slices.DeleteFunc(slices.Concat(h.server[gateways], h.server[routes]), func(o *object) bool { return o.namespace == "guest" })
	if len(originals) == 0 {
		return
	}
	forged := *pick(h, originals...)
	forged.key = pick(h, siteKeys[3:]...)
	if forged.kind == gateways {
		forged.key = domainKeys[2]
	}
	forged.orphan = true
	forged.forged = true
	if h.server.get(forged.id) == nil {
		h.byUser(forged.id, &forged)
	}
}
