package faults

import (
	"slices"
	"strings"
)

// An epoch is the history between two states of rest. As each watch lags on its
// own, the operator may meet any version of one object with any version of another.
// What is asked here of the operator holds for all such mixtures.
type epoch struct {
	start, end state
	events     []event
}

// versions returns all that has existed under a name.
func (e *epoch) versions(id id) (all []*object) {
	if o := e.start[id]; o != nil {
		all = append(all, o)
	}
	for _, event := range e.events {
		if event.id() == id {
			all = append(all, event.object)
		}
	}
	return all
}

// lasts reports that an object was there from start to end.
func (e *epoch) lasts(id id) bool {
	first := e.start[id]
	last := e.end[id]
	return first != nil && last != nil && first.UID == last.UID && last.DeletionTimestamp == nil
}

// unedited reports that an object lasts with the same spec.
func (e *epoch) unedited(id id) bool {
	return e.lasts(id) && e.start[id].Generation == e.end[id].Generation
}

// urls returns all that a site may have asked for or served, and whether a Domain may have turned it away.
func (e *epoch) urls(site id) (urls []string, refused bool) {
	var named []id
	for _, resource := range []string{virtualServices, httpRoutes} {
		for _, o := range e.versions(idOf(resource, site.namespace, site.name)) {
			if o.controlled() {
				urls = append(urls, o.route().url())
				named = append(named, o.route().domain)
			}
		}
	}
	for _, s := range e.versions(site) {
		domain := domainAt(s.site().Domain)
		for _, d := range e.versions(domain) {
			urls = append(urls, routeFor(s, d).url())
		}
		refused = refused || e.mayLoseHostname(domain)
		for _, domain := range append(slices.Clip(named), domain) {
			refused = refused || slices.ContainsFunc(e.versions(domain), func(d *object) bool { return !admits(d, s) })
		}
	}
	return urls, refused
}

// steadyTarget is the one target that a Domain was on for as long as it existed. It is nil for a Domain that moved or was deleted.
func (e *epoch) steadyTarget(domain id) target {
	last := e.end[domain]
	if last == nil || last.DeletionTimestamp != nil {
		return nil
	}
	target := last.domain().target()
	if slices.ContainsFunc(e.versions(domain), func(d *object) bool { return d.UID != last.UID || d.domain().target() != target }) {
		return nil
	}
	return target
}

// shareGateway reports that the operator must keep two routes apart: they are of one Domain, or on one gateway.
// A route that its Domain has left behind, by moving or going, may count as gone with its Gateway.
func (e *epoch) shareGateway(a, b route) bool {
	if a.domain == b.domain || a.isOn(gatewayRef) && b.isOn(gatewayRef) {
		return true
	}
	target := e.steadyTarget(a.domain)
	return target != nil && target == e.steadyTarget(b.domain) && a.isOn(target) && b.isOn(target) &&
		!e.cameBack(a.domain) && !e.cameBack(b.domain)
}

// isWithdrawn reports a route whose namespace its Domain has stopped admitting. It holds no host, so nobody waits for its removal.
func (e *epoch) isWithdrawn(route *object) bool {
	return slices.ContainsFunc(e.versions(route.route().domain), func(d *object) bool { return !admits(d, route) })
}

// cameBack reports a new Domain whose name the routes of a deleted one still bore.
func (e *epoch) cameBack(domain id) bool {
	return e.start[domain] == nil && slices.ContainsFunc(e.start.all(virtualServices, httpRoutes), func(o *object) bool { return o.route().domain == domain })
}

// holdsHostname reports that a Domain had its hostname at the start, never asked for another, and always had
// its Gateway or a route to show for it. Without those, only the operator's memory says so, which a crash ends.
func (e *epoch) holdsHostname(domain id) bool {
	target := e.steadyTarget(domain)
	first := e.start[domain]
	if target == nil || first == nil || first.ready().Status != "True" {
		return false
	}
	if slices.ContainsFunc(e.versions(domain), func(d *object) bool { return d.domain().Hostname != first.domain().Hostname }) {
		return false
	}
	return e.lasts(idOf(target.gateways, domain.namespace, domain.name)) || slices.ContainsFunc(e.start.all(domainServices), func(site *object) bool {
		return domainAt(site.site().Domain) == domain && e.holder(site) && e.lasts(idOf(target.routes, site.Namespace, site.Name))
	})
}

// mayLoseHostname reports that a Domain may have asked for a hostname, on a gateway, that it did not hold and another had or wanted.
func (e *epoch) mayLoseHostname(domain id) bool {
	versions := e.versions(domain)
	if e.holdsHostname(domain) {
		return false
	}
	var taken []string
	for _, o := range e.objects(domains, istioGateways, gateways, virtualServices, httpRoutes) {
		switch route := o.route(); {
		case route.host != "" && route.domain != domain:
			taken = append(taken, route.host)
		case route.host == "" && o.Name != domain.name:
			taken = append(taken, o.hostname(), o.domain().Hostname)
		}
	}
	return slices.ContainsFunc(versions, func(d *object) bool {
		return slices.ContainsFunc(taken, func(host string) bool { return strings.HasSuffix(host, d.domain().Hostname) })
	})
}

// rivals returns the other sites that may have wanted one of the URLs.
func (e *epoch) rivals(site id, urls []string) (all []id) {
	seen := map[id]bool{site: true}
	for _, o := range e.objects(domainServices) {
		if !seen[o.id()] {
			seen[o.id()] = true
			if theirs, _ := e.urls(o.id()); slices.ContainsFunc(theirs, func(url string) bool { return slices.Contains(urls, url) }) {
				all = append(all, o.id())
			}
		}
	}
	return all
}

// objects returns every version of every object of the resources.
func (e *epoch) objects(resources ...string) []*object {
	all := e.start.all(resources...)
	for _, event := range e.events {
		if slices.Contains(resources, event.resource) {
			all = append(all, event.object)
		}
	}
	return all
}

// holder reports that a site served a name at the start, and never asked for another.
func (e *epoch) holder(site *object) bool {
	first := site.site()
	return site.ready().Status == "True" && !slices.ContainsFunc(e.versions(site.id()), func(o *object) bool {
		s := o.site()
		return s.Domain != first.Domain || s.Subdomain != first.Subdomain || s.Path != first.Path
	})
}

// keepsRoute reports that nothing happened which may take a site's route away: no
// deletion, no withdrawn permission, and no move to a name that another may have had.
func (e *epoch) keepsRoute(site *object) bool {
	urls, refused := e.urls(site.id())
	return e.lasts(site.id()) && !refused && (e.holder(site) || len(e.rivals(site.id(), urls)) == 0)
}
