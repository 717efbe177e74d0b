package simulator

import (
	"cmp"
	"fmt"
	"slices"
)

// judgeRest checks a state of rest, and begins the next epoch with it.
func (j *oracle) judgeRest(now state) (err error) {
	if !j.crashed || !j.mayHaveForgeries() {
		err = cmp.Or(j.checkHoldersReturn(now), j.checkOldestTakesOver(now))
	}
	err = cmp.Or(err, j.checkNoDoubles(now), j.checkPermissionsEnd(now), j.checkFreeNamesAreServed(now), j.checkSitesOpen(now))

	for _, child := range slices.Concat(now[gateways], now[routes]) {
		if !j.hasLasted(child) {
			j.seniors[child.id] = j.possibleSeniors(child)
		}
	}
	j.start = now
	j.versions = nil
	j.touched = nil
	j.replaced = nil
	j.crashed = false
	j.forgery = false
	return err
}

func (j *oracle) hasLasted(child *object) bool {
	if child.kind == gateways {
		return j.servedGateway(child.key) != nil && j.isUntouched(domains, child.key) && !j.hasTwin(child)
	}
	return j.servedRoute(child.key) != nil && j.isUntouched(sites, child.key) && j.isUntouched(domains, child.on[0].domain)
}

// possibleSeniors returns each other namespace that has had anything while a child was granted, or before that was above its namespace.
func (j *oracle) possibleSeniors(child *object) (namespaces []string) {
	for _, namespace := range []string{"owner", "guest"} {
		isTheirs := func(o *object) bool { return o.namespace == namespace }
		wasSenior := false
		for _, earlier := range slices.Concat(j.start[gateways], j.start[routes]) {
			wasSenior = wasSenior || slices.Contains(j.seniors[earlier.id], namespace)
		}
		if wasSenior || j.any(domains, isTheirs) || j.any(gateways, isTheirs) || child.kind == routes && (j.any(sites, isTheirs) || j.any(routes, isTheirs)) {
			namespaces = append(namespaces, namespace)
		}
	}
	return namespaces
}

// checkHoldersReturn holds while the operator runs. A replaced site yields to one of its own namespace that is no weaker.
func (j *oracle) checkHoldersReturn(now state) error {
	for _, d := range j.start[domains] {
		gateway := j.servedGateway(d.key)
		if gateway == nil || j.hasTwin(d) {
			continue
		}
		j.checked[hostnamesStay]++
		if !j.crashed && now.get(gateway.id) == nil {
			return fmt.Errorf("%s has not got its hostname back", d.key)
		}
	}
	for _, s := range j.start[sites] {
		route := j.servedRoute(s.key)
		if route == nil {
			continue
		}
		j.checked[holdersStay]++
		hasHeir := slices.Contains(j.replaced, s.id) && j.any(sites, func(other *object) bool {
			return other.key != s.key && other.namespace == s.namespace && (other.guarded || !s.guarded)
		})
		// A route cannot be made again while its Domain is away, and another Domain of that namespace may then give its host out.
		isDomainAway := !j.isUntouched(domains, s.domain) && (!j.isUntouched(sites, s.key) || j.any(domains, func(other *object) bool {
			return other.key != s.domain && other.namespace == s.domain.namespace && isUnder(route.hosts[0], other.hostname)
		}))
		if j.crashed || hasHeir || isDomainAway {
			continue
		}
		if !j.isUntouched(sites, s.key) {
			j.checked[holdersReturn]++
		}
		if again := now.get(route.id); again == nil || !slices.Equal(again.hosts, route.hosts) || !slices.Equal(again.paths, route.paths) {
			return fmt.Errorf("%s has not got its names back", s.key)
		}
	}
	return nil
}

// checkOldestTakesOver judges the one contest that no timing can decide: among sites that waited already, and ask for just the same.
func (j *oracle) checkOldestTakesOver(now state) error {
	waited := func(s *object) bool {
		return j.isUntouched(sites, s.key) && j.isUntouched(domains, s.domain) && !s.blocked && !s.external && len(j.start.children(routes, s.key)) == 0
	}
	for i, winner := range j.start[sites] {
		for _, older := range j.start[sites][:i] {
			d := now.domain(older.domain)
			isAsWelcome := older.namespace == winner.namespace || slices.Equal(older.paths, []string{"/"}) && d != nil && d.admits(older.namespace)
			asksTheSame := older.domain == winner.domain && isAsWelcome && older.guarded == winner.guarded &&
				older.saysOpen == winner.saysOpen && slices.Equal(older.subdomains, winner.subdomains) && slices.Equal(older.paths, winner.paths)
			if !asksTheSame || !waited(winner) || !waited(older) {
				continue
			}
			j.checked[oldestTakesOver]++
			if len(now.children(routes, winner.key)) > 0 && len(now.children(routes, older.key)) == 0 {
				return fmt.Errorf("%s has taken over, although %s is older", winner.key, older.key)
			}
		}
	}
	return nil
}

func (j *oracle) checkNoDoubles(now state) error {
	for i, route := range now[routes] {
		for _, other := range now[routes][:i] {
			sharesProxy := slices.ContainsFunc(route.on, func(on attachment) bool { return now.isOn(other, now.proxyOf(on)) })
			if other.key == route.key || !sharesProxy || route.forged || other.forged {
				continue
			}
			for _, host := range route.hosts {
				if slices.ContainsFunc(route.paths, func(path string) bool { return other.has(host, path) }) {
					return fmt.Errorf("%s and %s both serve a path of %s", route.key, other.key, host)
				}
			}
		}
	}
	return nil
}

// checkPermissionsEnd lets such a route stay only closed, and below another site.
func (j *oracle) checkPermissionsEnd(now state) error {
	for _, route := range now[routes] {
		for _, on := range route.on {
			d := now.domain(on.domain)
			if d == nil || d.invalid {
				continue
			}
			j.checked[permissionsEnd]++
			shields := route.closed && slices.ContainsFunc(slices.Concat(now[routes], now[sites]), func(above *object) bool { return isBelow(route.paths[0], above.paths[0]) })
			if !shields && (!d.admits(route.namespace) || route.external && !d.allowExternal) {
				return fmt.Errorf("%s is no longer admitted by %s", route.key, d.key)
			}
		}
	}
	return nil
}

// checkFreeNamesAreServed judges a site at the root of a host, on a Domain that nothing of another namespace touches.
func (j *oracle) checkFreeNamesAreServed(now state) error {
	for _, s := range now[sites] {
		d := now.domain(s.domain)
		if s.invalid || s.blocked || d == nil || d.invalid || d.choice.missing || !d.admits(s.namespace) || s.external && !d.allowExternal || s.paths[0] != "/" {
			continue
		}
		host := hostOf(s.subdomains[0], d.hostname)
		isRival := func(o *object) bool {
			return o.key != d.key && isUnder(host, o.hostname) && (o.namespace != d.namespace || o.hostname == d.hostname)
		}
		// A blocked site keeps its place in the line, and one with aliases may be granted a host that it cannot use.
		isAhead := func(o *object) bool { return o.key != s.key && (o.blocked || len(o.subdomains) > 1) }
		if slices.ContainsFunc(now[domains], isRival) || slices.ContainsFunc(now[gateways], isRival) || slices.ContainsFunc(now[sites], isAhead) {
			continue
		}
		j.checked[freeNamesAreServed]++
		if !slices.ContainsFunc(now[routes], func(route *object) bool {
			return route.has(host, "/") || route.key != s.key && route.on[0].hostname != d.hostname && route.on[0].domain == d.key
		}) {
			return fmt.Errorf("%s waits for %s, which nobody serves", s.key, host)
		}
	}
	return nil
}

// checkSitesOpen judges a namespace in which every site can be served as it asks, and has no rival.
func (j *oracle) checkSitesOpen(now state) error {
	isTroubled := func(s *object) bool {
		d := now.domain(s.domain)
		if s.invalid || s.blocked || d == nil || d.invalid || d.choice.missing || !d.admits(s.namespace) {
			return true
		}
		if s.external && slices.ContainsFunc(now[domains], func(each *object) bool { return !each.allowExternal }) { // which may get its requests
			return true
		}
		return slices.ContainsFunc(now[sites], func(other *object) bool {
			meets := slices.ContainsFunc(s.paths, func(path string) bool { return slices.Contains(other.paths, path) })
			return other != s && (other.namespace != s.namespace || meets || len(other.paths) > 1)
		})
	}
	isLeftOver := func(child *object) bool { return child.orphan || child.forged }
	hasTwin := func(d *object) bool {
		return d.invalid || d.namespace != "owner" || slices.ContainsFunc(now[domains], func(other *object) bool { return other != d && other.hostname == d.hostname })
	}
	if slices.ContainsFunc(now[sites], isTroubled) || slices.ContainsFunc(slices.Concat(now[gateways], now[routes]), isLeftOver) || slices.ContainsFunc(now[domains], hasTwin) {
		return nil
	}
	for _, route := range now[routes] {
		j.checked[sitesOpen]++
		if route.closed {
			return fmt.Errorf("%s is closed for no reason", route.key)
		}
	}
	return nil
}
