package faults

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The model says what the cluster must look like at rest. It names no winner of
// a contested host beyond what the oracle can demand: see epoch.keepsRoute.

// converged returns what is not yet as it should be.
func (s state) converged() (err error) {
	for _, d := range s.all(domains) {
		err = errors.Join(err, about(d, s.checkDomain(d)))
	}
	for _, site := range s.all(domainServices) {
		err = errors.Join(err, about(site, s.checkSite(site)))
	}
	for _, child := range s.all(childResources...) {
		if owner, _ := child.owner(); owner != (id{}) && !s.hasOwner(child) && !s.guardsAnOrphan(child) {
			err = errors.Join(err, about(child, errors.New("it has outlived its owner")))
		}
	}
	return err
}

func about(o *object, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", o.id(), err)
}

func hasReason(o *object, reason string) error {
	if ready := o.ready(); ready.Reason != reason || (ready.Status == "True") != (reason == "Ready") ||
		o.Status.ObservedGeneration != o.Generation || o.DeletionTimestamp != nil {
		return fmt.Errorf("want %s for generation %d, have %+v", reason, o.Generation, ready)
	}
	return nil
}

func hasKinds(children []*object, want ...string) error {
	var have []string
	for _, child := range children {
		have = append(have, child.resource)
	}
	slices.Sort(have)
	if !slices.Equal(have, slices.Sorted(slices.Values(want))) {
		return fmt.Errorf("want the children %v, have %v", want, have)
	}
	return nil
}

// lostHostname reports that another Domain has this one's hostname on its gateway.
func (s state) lostHostname(d *object) bool {
	spec := d.domain()
	if spec.target() == gatewayRef {
		// No Gateway of the Domain's own shows who holds the hostname.
		return slices.ContainsFunc(s.all(domains), func(rival *object) bool {
			theirs := rival.domain()
			return rival != d && theirs.target() == gatewayRef && theirs.Hostname == spec.Hostname && rival.ready().Status == "True"
		})
	}
	own := s[idOf(spec.target().gateways, d.Namespace, d.Name)]
	return slices.ContainsFunc(s.all(spec.target().gateways), func(o *object) bool {
		// Two Domains share a hostname while sites move between them. The oracle judges how that began.
		rival, _ := o.owner()
		shared := own != nil && own.hostname() == spec.Hostname && (s.hasRoute(d.id(), spec.Hostname) || s.hasRoute(rival, spec.Hostname))
		return o.hostname() == spec.Hostname && !o.belongsTo(d) && !shared
	})
}

func (s state) hasRoute(domain id, hostname string) bool {
	return slices.ContainsFunc(s.all(virtualServices, httpRoutes), func(o *object) bool {
		r := o.route()
		return r.domain == domain && r.isUnder(hostname)
	})
}

func (s state) checkDomain(d *object) error {
	spec := d.domain()
	target := spec.target()
	children := s.children(d, childResources...)
	if s.lostHostname(d) {
		children = slices.DeleteFunc(children, func(o *object) bool { return o.resource == certificates })
		return errors.Join(hasReason(d, "HostConflict"), hasKinds(children))
	}
	// What another target needed stays for as long as a route is left on it.
	if slices.ContainsFunc(s.all(virtualServices, httpRoutes), func(o *object) bool {
		r := o.route()
		return slices.ContainsFunc(r.gateways, func(gateway id) bool {
			return targetOf(gateway) != target && gateway.namespace == d.Namespace && gateway.name == d.Name
		})
	}) {
		children = slices.DeleteFunc(children, func(o *object) bool { return !target.needs(o, d) })
	}
	for _, child := range children {
		if !target.needs(child, d) || child.resource != httpRoutes && child.hostname() != spec.Hostname {
			return fmt.Errorf("%s is out of date", child.id())
		}
	}
	return errors.Join(hasReason(d, "Ready"), hasKinds(children, target.ofDomain...))
}

func admits(d, site *object) bool {
	allowed := d.domain().AllowedNamespaces
	return allowed == nil || site.Namespace == d.Namespace || slices.Contains(allowed, site.Namespace)
}

// routeFor is the route that a site asks for, but for its gateway and its backend.
func routeFor(site, d *object) route {
	spec := site.site()
	host := strings.TrimPrefix(spec.Subdomain+"."+d.domain().Hostname, "@.")
	return route{domain: d.id(), host: host, path: spec.Path}
}

// leadsTo reports whether a route ends at the host that a site's spec names.
func (r route) leadsTo(spec siteSpec) bool {
	if spec.Destination.External {
		return strings.Contains(r.backend, "-external-")
	}
	name, _, _ := strings.Cut(r.backend, ".")
	return name == spec.Destination.Host
}

func serviceOf(site *object) id {
	return idOf(services, site.Namespace, site.site().Destination.Host)
}

// portOf is 0 for a port that has to be looked up in a Service that is missing.
func (s state) portOf(site *object) int {
	if number := site.site().Destination.Port.Number; number != 0 {
		return number
	}
	if service := s[serviceOf(site)]; service != nil {
		return service.servicePort()
	}
	return 0
}

func (s state) routes(site *object) []*object { return s.children(site, virtualServices, httpRoutes) }

// serving returns the route objects for a URL, whoever owns them.
func (s state) serving(url string) []*object {
	return slices.DeleteFunc(s.all(virtualServices, httpRoutes), func(o *object) bool { return o.route().url() != url })
}

// awaitsItsDomain reports that another's route has the URL on the target, and is kept for the return of its deleted Domain. Such a route may hold its name.
func (s state) awaitsItsDomain(site *object, url string, target target) bool {
	return slices.ContainsFunc(s.serving(url), func(o *object) bool {
		return !o.belongsTo(site) && s[o.route().domain] == nil && o.resource == target.routes
	})
}

// lostHost reports that another's route holds the URL. A Domain's own routes hold it on
// any target, and another Domain's where the two share a gateway.
func (s state) lostHost(site *object, url string, target target) bool {
	return slices.ContainsFunc(s.serving(url), func(o *object) bool {
		if o.belongsTo(site) {
			return false
		}
		if theirs := s[o.route().domain]; theirs != nil {
			return theirs.domain().target() == target
		}
		// The user's own Gateway goes on serving the routes of a deleted Domain.
		return target == gatewayRef && o.route().isOn(gatewayRef)
	})
}

func (s state) checkSite(site *object) error {
	spec := site.site()
	children := s.children(site, childResources...)
	d := s[domainAt(spec.Domain)]
	switch {
	case d == nil:
		for _, left := range s.routes(site) {
			if old := s[left.route().domain]; old != nil && !admits(old, site) {
				return fmt.Errorf("%s is no longer admitted", left.id())
			}
		}
		if site.Status.Access != "" { // it is or was guarded
			return errors.Join(hasReason(site, "MissingDomain"), s.checkClosed(site))
		}
		return hasReason(site, "MissingDomain")
	case !admits(d, site):
		return errors.Join(hasReason(site, "NotAllowed"), hasKinds(children))
	}
	target := d.domain().target()
	want := routeFor(site, d)
	if s.lostHostname(d) || s.lostHost(site, want.url(), target) {
		return errors.Join(hasReason(site, "HostConflict"), hasKinds(children))
	}
	if hasReason(site, "HostConflict") == nil && s.awaitsItsDomain(site, want.url(), target) {
		return hasKinds(children)
	}
	if spec.isMistake() {
		return errors.Join(hasReason(site, "GuardDropped"), s.checkClosed(site))
	}
	asked := demand{site: spec, domain: d.domain()}
	if asked.isGuarded() {
		if reason := s.whyClosed(asked, d); reason != "" {
			return errors.Join(hasReason(site, reason), s.checkClosed(site))
		}
	}
	want.port = s.portOf(site)
	if want.port == 0 {
		return hasReason(site, "MissingService")
	}
	stored := s[idOf(target.routes, site.Namespace, site.Name)]
	if stored == nil {
		return errors.New("it has no route")
	}
	if !stored.controlled() {
		return hasReason(site, "NotOwned")
	}
	have := stored.route()
	if have.domain != want.domain || have.url() != want.url() || have.port != want.port || !have.leadsTo(spec) || !have.isOnlyOn(target) {
		return fmt.Errorf("want %+v on %s, have %+v", want, target.name, have)
	}
	// A route also attaches to a twin's or a nested Domain's Gateway, since that may get its requests.
	for _, gateway := range have.gateways[1:] {
		if s[gateway] == nil || !have.isUnder(s[gateway].hostname()) {
			return fmt.Errorf("its route has no use for %s", gateway)
		}
	}
	if site.Status.URL != want.url() {
		return fmt.Errorf("want the URL %q, have %q", want.url(), site.Status.URL)
	}
	if icon := "example.com/icon"; stored.Annotations[icon] != spec.RouteAnnotations[icon] {
		return errors.New("its route's annotations are out of date")
	}
	kinds := target.ofSite
	if spec.Destination.External {
		kinds = slices.Concat(kinds, target.external)
	}
	if asked.isGuarded() && d.domain().GatewayClass == envoyClass {
		kinds = slices.Concat(kinds, []string{routeFilters})
	}
	return errors.Join(hasReason(site, "Ready"), hasKinds(slices.DeleteFunc(children, (*object).isGuard), kinds...), s.checkGuards(site, stored, asked))
}
