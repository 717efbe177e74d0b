package faults

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

// The oracle replays a history, and checks what must hold at every moment.
type oracle struct {
	foreign map[types.UID]bool // the user's own objects
	removed map[types.UID]bool // what the user has deleted
	past    []*object          // every version of everything
	guards  *guardOracle
}

func newOracle() *oracle {
	return &oracle{foreign: map[types.UID]bool{}, removed: map[types.UID]bool{}, guards: newGuardOracle()}
}

func (j *oracle) judge(e *epoch, writes []request) error {
	for _, r := range writes {
		if !slices.Contains(childResources, r.resource) && r.subresource != "status" {
			return fmt.Errorf("oracle: a write to what is not ours: %s", &r)
		}
	}
	kept := j.keptSites(e)
	now := maps.Clone(e.start)
	for _, event := range e.events {
		before := now[event.id()]
		now.apply(event)
		j.past = append(j.past, event.object)
		err := errors.Join(j.leavesOthersAlone(before, event), j.keepsCertificates(e, event), j.readyOnlyWhenWritten(event), j.oneOwnerPerHost(e, now, event.object))
		j.guards.see(before, event)
		err = errors.Join(err, j.guards.neverOpen(now))
		for _, site := range kept {
			err = errors.Join(err, site.check(now))
		}
		if err != nil {
			return fmt.Errorf("oracle: at version %d, with %s (deleted: %v): %w", event.version(), event.id(), event.deleted, err)
		}
	}
	j.guards.rest(now)
	return oldestTakesOver(e)
}

func (j *oracle) leavesOthersAlone(before *object, e event) error {
	switch {
	case !j.foreign[e.UID] || before == nil || j.removed[e.UID] && e.deleted:
	case e.deleted:
		return errors.New("an object that is not ours was deleted")
	case before.Generation != e.Generation || !maps.Equal(before.Labels, e.Labels) || !maps.Equal(before.Annotations, e.Annotations) ||
		!reflect.DeepEqual(before.OwnerReferences, e.OwnerReferences):
		return errors.New("an object that is not ours was changed")
	}
	return nil
}

// A keptSite has no excuse for going down in an epoch.
type keptSite struct {
	*object
	withGateway bool // nor has its Gateway
}

func (j *oracle) keptSites(e *epoch) (kept []keptSite) {
	byUser := func(id id) bool {
		return slices.ContainsFunc(e.versions(id), func(o *object) bool { return j.removed[o.UID] })
	}
	for _, site := range e.start.all(domainServices) {
		if len(e.start.routes(site)) == 0 || !e.keepsRoute(site) ||
			byUser(idOf(virtualServices, site.Namespace, site.Name)) || byUser(idOf(httpRoutes, site.Namespace, site.Name)) {
			continue
		}
		d := domainAt(site.site().Domain)
		gatewayRemoved := byUser(idOf(istioGateways, d.namespace, d.name)) || byUser(idOf(gateways, d.namespace, d.name))
		kept = append(kept, keptSite{object: site, withGateway: e.holder(site) && e.lasts(d) && !gatewayRemoved})
	}
	return kept
}

func (site keptSite) check(now state) error {
	routes := now.routes(site.object)
	if len(routes) == 0 {
		return fmt.Errorf("%s has lost a route that should stay", site.id())
	}
	hasGateway := func(o *object) bool {
		return slices.ContainsFunc(o.route().gateways, func(gateway id) bool { return now[gateway] != nil })
	}
	if site.withGateway && !slices.ContainsFunc(routes, hasGateway) {
		return fmt.Errorf("%s is down: no route of it has a Gateway", site.id())
	}
	return nil
}

// keepsCertificates lets one go only with its Domain, or when the Domain needs it in another namespace.
func (j *oracle) keepsCertificates(e *epoch, event event) error {
	if event.resource != certificates || !event.deleted || j.removed[event.UID] {
		return nil
	}
	owner, _ := event.owner()
	if slices.ContainsFunc(e.versions(owner), func(d *object) bool { return j.removed[d.UID] || !d.domain().target().needs(event.object, d) }) {
		return nil
	}
	return errors.New("a Certificate that is still needed was deleted, and has to be issued again")
}

// readyOnlyWhenWritten wants the children of a generation to have been written before it is called Ready.
func (j *oracle) readyOnlyWhenWritten(e event) error {
	ready := e.ready()
	if e.resource != domains && e.resource != domainServices || ready.Status != "True" {
		return nil
	}
	i := slices.IndexFunc(j.past, func(o *object) bool { return o.UID == e.UID && o.Generation == ready.ObservedGeneration })
	if i < 0 {
		return fmt.Errorf("it is Ready for generation %d, which it never had", ready.ObservedGeneration)
	}
	owner := j.past[i]
	if owner.resource == domains && !j.domainWasWritten(owner) || owner.resource == domainServices && !j.siteWasWritten(owner, e.Status.URL) {
		return fmt.Errorf("it is Ready for generation %d, whose children were not written", owner.Generation)
	}
	return nil
}

func (j *oracle) hadChild(owner *object, resource string, fits func(*object) bool) bool {
	return slices.ContainsFunc(j.past, func(o *object) bool { return o.resource == resource && o.belongsTo(owner) && fits(o) })
}

func (j *oracle) domainWasWritten(d *object) bool {
	spec := d.domain()
	if spec.target() == gatewayRef {
		return slices.ContainsFunc(j.past, func(o *object) bool { return o.resource == gateways && o.Name == sharedGateway })
	}
	named := func(o *object) bool { return o.hostname() == spec.Hostname }
	issued := func(o *object) bool {
		return named(o) && spec.target().needs(o, d) && o.ready().ObservedGeneration == o.Generation
	}
	return j.hadChild(d, spec.target().gateways, named) && j.hadChild(d, certificates, issued)
}

func (j *oracle) siteWasWritten(site *object, url string) bool {
	spec := site.site()
	hadPort := func(port int) bool {
		if number := spec.Destination.Port.Number; number != 0 {
			return port == number
		}
		service := serviceOf(site)
		return slices.ContainsFunc(j.past, func(o *object) bool { return o.id() == service && o.servicePort() == port })
	}
	fits := func(o *object) bool {
		r := o.route()
		return r.url() == url && r.domain == domainAt(spec.Domain) && r.path == spec.Path && r.leadsTo(spec) && hadPort(r.port) &&
			slices.ContainsFunc(j.past, func(d *object) bool { return d.id() == r.domain && routeFor(site, d).host == r.host })
	}
	anyRule := func(*object) bool { return true }
	return j.hadChild(site, httpRoutes, fits) || j.hadChild(site, virtualServices, fits) && j.hadChild(site, destinationRules, anyRule)
}

// oneOwnerPerHost looks for a rival of the object that has just changed.
func (j *oracle) oneOwnerPerHost(e *epoch, s state, o *object) error {
	if s[o.id()] != o || !o.controlled() {
		return nil
	}
	var rivals []*object
	if route := o.route(); route.host != "" {
		rivals = slices.DeleteFunc(s.serving(route.url()), func(other *object) bool {
			return !e.shareGateway(route, other.route()) || e.isWithdrawn(other)
		})
	} else if (o.resource == gateways || o.resource == istioGateways) && s.hasOwner(o) {
		rivals = slices.DeleteFunc(s.all(o.resource), func(other *object) bool {
			if other.hostname() != o.hostname() || !s.hasOwner(other) {
				return true
			}
			cameBack := other.Namespace == o.Namespace && (j.cameBackToSites(s, o) || j.cameBackToSites(s, other))
			return cameBack || j.siteMoved(o, other) || j.siteMoved(other, o)
		})
	}
	for _, rival := range rivals {
		if rival.Namespace != o.Namespace || rival.Name != o.Name {
			return fmt.Errorf("a host is served for two owners: %s has it too", rival.id())
		}
	}
	return nil
}

// siteMoved reports that a site which was served under one Gateway's hostname has named the other's Domain.
// That is how a Domain is renamed, so the two may then both have the hostname.
func (j *oracle) siteMoved(from, to *object) bool {
	before, _ := from.owner()
	after, _ := to.owner()
	return slices.ContainsFunc(j.past, func(o *object) bool {
		r := o.route()
		site := idOf(domainServices, o.Namespace, o.Name)
		return r.domain == before && r.isUnder(from.hostname()) &&
			slices.ContainsFunc(j.past, func(s *object) bool { return s.id() == site && domainAt(s.site().Domain) == after })
	})
}

// cameBackToSites reports that a Gateway's Domain was deleted and made again, and that a site was served on it under the hostname.
// Such a Domain shares the hostname with one of its namespace that took it meanwhile, or its sites would stay down.
func (j *oracle) cameBackToSites(s state, gateway *object) bool {
	domain, _ := gateway.owner()
	born := slices.IndexFunc(j.past, func(o *object) bool { return o.UID == s[domain].UID })
	earlier := j.past[:max(born, 0)]
	return slices.ContainsFunc(earlier, func(o *object) bool {
		r := o.route()
		return r.domain == domain && r.isUnder(gateway.hostname())
	})
}

// hasOwner is false for the child of a deleted object, which is on its way out.
func (s state) hasOwner(child *object) bool {
	owner, _ := child.owner()
	return s[owner] != nil && child.belongsTo(s[owner])
}

// oldestTakesOver judges the one contest that no timing can decide: among sites that were all waiting already.
func oldestTakesOver(e *epoch) error {
	waiting := func(site *object) bool {
		return e.unedited(site.id()) && e.unedited(domainAt(site.site().Domain)) && e.start[site.id()].ready().Reason == "HostConflict"
	}
	sites := e.end.all(domainServices)
	for i, winner := range sites {
		for _, older := range sites[:i] {
			if waiting(winner) && waiting(older) && winner.ready().Status == "True" && older.site().Domain == winner.site().Domain &&
				routeFor(older, e.end[domainAt(older.site().Domain)]).url() == winner.Status.URL {
				return fmt.Errorf("oracle: %s took over, although %s is older", winner.id(), older.id())
			}
		}
	}
	return nil
}
