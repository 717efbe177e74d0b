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
	first, last := e.start[id], e.end[id]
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
		for _, o := range e.versions(id{resource, site.namespace, site.name}) {
			if o.controlled() {
				urls, named = append(urls, o.route().url()), append(named, o.route().domain)
			}
		}
	}
	for _, s := range e.versions(site) {
		domain := domainAt(s.service().Domain)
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

// mayLoseHostname reports that a Domain may have asked for a hostname, on a gateway, that it did not hold and another had or wanted.
func (e *epoch) mayLoseHostname(domain id) bool {
	versions := e.versions(domain)
	if e.lasts(domain) && versions[0].ready().Status == "True" && !slices.ContainsFunc(versions, func(d *object) bool {
		return d.domain().Hostname != versions[0].domain().Hostname || d.domain().target() != versions[0].domain().target()
	}) {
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
	for _, o := range e.objects(services) {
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
	first := site.service()
	return site.ready().Status == "True" && !slices.ContainsFunc(e.versions(site.id()), func(o *object) bool {
		s := o.service()
		return s.Domain != first.Domain || s.Subdomain != first.Subdomain || s.Path != first.Path
	})
}

// keepsRoute reports that nothing happened which may take a site's route away: no
// deletion, no withdrawn permission, and no move to a name that another may have had.
func (e *epoch) keepsRoute(site *object) bool {
	urls, refused := e.urls(site.id())
	return e.lasts(site.id()) && !refused && (e.holder(site) || len(e.rivals(site.id(), urls)) == 0)
}
