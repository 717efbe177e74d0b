package faults

import (
	"cmp"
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
	for _, site := range s.all(services) {
		err = errors.Join(err, about(site, s.checkSite(site)))
	}
	for _, child := range s.all(childResources...) {
		if owner, _ := child.owner(); owner != (id{}) && !s.hasOwner(child) {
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
	if slices.Sort(have); !slices.Equal(have, slices.Sorted(slices.Values(want))) {
		return fmt.Errorf("want the children %v, have %v", want, have)
	}
	return nil
}

// outdone reports that another Domain's Gateway has this one's hostname.
func (s state) outdone(d *object) bool {
	return slices.ContainsFunc(s.all(d.domain().target().gateways), func(o *object) bool {
		return o.hostname() == d.domain().Hostname && !o.belongsTo(d)
	})
}

func (s state) checkDomain(d *object) error {
	spec, children := d.domain(), s.children(d, childResources...)
	target := spec.target()
	if s.outdone(d) {
		return cmp.Or(hasReason(d, "HostConflict"), hasKinds(slices.DeleteFunc(children, func(o *object) bool { return o.resource == certificates })))
	}
	// What the other target needed stays for as long as a route is left on it.
	if slices.ContainsFunc(s.all(target.other().routes), func(o *object) bool { return o.route().domain == d.id() }) {
		children = slices.DeleteFunc(children, func(o *object) bool { return !target.needs(o, d) })
	}
	for _, child := range children {
		if !target.needs(child, d) || child.resource != httpRoutes && child.hostname() != spec.Hostname {
			return fmt.Errorf("%s is out of date", child.id())
		}
	}
	return cmp.Or(hasReason(d, "Ready"), hasKinds(children, target.ofDomain...))
}

// needs reports whether a Domain on this target has use for a child. Only Istio's Certificate lives in another namespace.
func (t *targetKinds) needs(child, d *object) bool {
	return slices.Contains(t.ofDomain, child.resource) && (child.Namespace != d.Namespace) == (t == istio && child.resource == certificates)
}

func admits(d, site *object) bool {
	allowed := d.domain().AllowedNamespaces
	return allowed == nil || site.Namespace == d.Namespace || slices.Contains(allowed, site.Namespace)
}

// routeFor is the route that a site asks for, but for the spelling of its backend.
func routeFor(site, d *object) route {
	spec := site.service()
	host := strings.TrimPrefix(spec.Subdomain+"."+d.domain().Hostname, "@.")
	return route{domain: d.id(), host: host, path: spec.Path, port: spec.Destination.Port.Number}
}

// leadsTo reports whether a route ends where a site's spec says.
func (r route) leadsTo(spec serviceSpec) bool {
	to := spec.Destination
	if to.External {
		return r.port == to.Port.Number && strings.Contains(r.backend, "-external-")
	}
	name, _, _ := strings.Cut(r.backend, ".")
	return r.port == to.Port.Number && name == to.Host
}

func (s state) routes(site *object) []*object { return s.children(site, virtualServices, httpRoutes) }

// serving returns the route objects for a URL, whoever owns them.
func (s state) serving(url string) []*object {
	return slices.DeleteFunc(s.all(virtualServices, httpRoutes), func(o *object) bool { return o.route().url() != url })
}

func (s state) checkSite(site *object) error {
	spec, children := site.service(), s.children(site, childResources...)
	d := s[domainAt(spec.Domain)]
	switch {
	case d == nil:
		for _, left := range s.routes(site) {
			if old := s[left.route().domain]; old != nil && !admits(old, site) {
				return fmt.Errorf("%s is no longer admitted", left.id())
			}
		}
		return hasReason(site, "MissingDomain")
	case !admits(d, site):
		return cmp.Or(hasReason(site, "NotAllowed"), hasKinds(children))
	}
	target, want := d.domain().target(), routeFor(site, d)
	// A Domain's own routes hold a name on either target, and another Domain's where the two share a gateway.
	holds := func(o *object) bool {
		theirs := s[o.route().domain]
		return !o.belongsTo(site) && theirs != nil && theirs.domain().target() == target
	}
	if s.outdone(d) || slices.ContainsFunc(s.serving(want.url()), holds) {
		return cmp.Or(hasReason(site, "HostConflict"), hasKinds(children))
	}
	object := s[id{target.routes, site.Namespace, site.Name}]
	if object == nil {
		return errors.New("it has no route")
	}
	if !object.controlled() {
		return hasReason(site, "NotOwned")
	}
	if have := object.route(); have.domain != want.domain || have.url() != want.url() || !have.leadsTo(spec) || site.Status.URL != want.url() {
		return fmt.Errorf("want %+v, have %+v and the URL %q", want, have, site.Status.URL)
	}
	if icon := "example.com/icon"; object.Annotations[icon] != spec.RouteAnnotations[icon] {
		return errors.New("its route's annotations are out of date")
	}
	kinds := target.ofSite
	if spec.Destination.External {
		kinds = slices.Concat(kinds, target.external)
	}
	return cmp.Or(hasReason(site, "Ready"), hasKinds(children, kinds...))
}
