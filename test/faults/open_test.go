package faults

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A demand is who may get into a site, by one version of its spec and one of its Domain's.
type demand struct {
	site   siteSpec
	domain domainSpec
}

func (d demand) admits(v visit) bool {
	asked := d.site.Access.over(d.domain.Access)
	longest := ""
	for _, p := range d.site.Paths {
		if v.isUnder(p.Path) && len(p.Path) > len(longest) {
			longest = p.Path
			asked = p.Access.over(d.site.Access.over(d.domain.Access))
		}
	}
	needsSignIn := asked.SignIn != nil && *asked.SignIn
	return (v.signedIn || !needsSignIn) && (asked.AllowFrom == nil || v.isFrom(asked.AllowFrom))
}

func (d demand) isGuarded() bool {
	return slices.ContainsFunc(visits([]string{""}), func(v visit) bool { return !d.admits(v) })
}

func (a access) over(base access) access {
	a.SignIn = cmp.Or(a.SignIn, base.SignIn)
	if a.AllowFrom == nil {
		a.AllowFrom = base.AllowFrom
	}
	return a
}

// A guardOracle checks that no site is ever open. It reads neither the operator's annotations nor its statuses.
//
// After an edit, a route may serve as before only until the operator writes the site's route or one of its guards, which
// shows that it has seen the edit. A site or a Domain that is gone goes on demanding what it last did.
type guardOracle struct {
	// versions are those of each site and Domain that the operator may be acting on, oldest first.
	versions map[id][]*object
	// hasActed is set for a site once the operator has acted on an edit in this epoch.
	hasActed map[id]bool
	// editsOverlap means that a step has many causes for a write, so that none shows which edit the operator has seen.
	editsOverlap bool
	accepted     state // see state.proxies
}

func newGuardOracle() *guardOracle {
	return &guardOracle{versions: map[id][]*object{}, hasActed: map[id]bool{}, accepted: state{}}
}

// demands has that of the last state of rest first.
func (g *guardOracle) demands(site id) (all []demand) {
	for _, s := range g.versions[site] {
		for _, d := range g.versions[domainAt(s.site().Domain)] {
			all = append(all, demand{site: s.site(), domain: d.domain()})
		}
	}
	return all
}

func (g *guardOracle) see(before *object, e event) {
	hasNewSpec := !e.deleted && e.DeletionTimestamp == nil && (before == nil || before.Generation != e.Generation)
	switch {
	case e.resource == domains || e.resource == domainServices:
		if hasNewSpec && !e.site().isMistake() {
			g.versions[e.id()] = append(g.versions[e.id()], e.object)
		}
	case hasNewSpec && (e.route().host != "" || e.isGuard()):
		if site, _ := e.owner(); len(g.demands(site)) > 1 && !g.editsOverlap {
			g.hasActed[site] = true
		}
	}
	if e.resource == securityPolicies && (e.deleted || e.isAccepted()) {
		g.accepted.apply(e)
	}
}

// rest forgets the versions that no cache has any longer. A site that names a Domain which never was keeps its demand.
func (g *guardOracle) rest(now state) {
	clear(g.hasActed)
	for id, versions := range g.versions {
		domain := id
		if id.resource == domainServices {
			domain = domainAt(versions[len(versions)-1].site().Domain)
		}
		if g.editsOverlap && now[domain] == nil {
			continue // without its Domain, a route stays as it was by any of them
		}
		for i, o := range slices.Backward(versions) {
			if id.resource == domains || g.versions[domainAt(o.site().Domain)] != nil {
				g.versions[id] = versions[i:]
				break
			}
		}
	}
}

func (g *guardOracle) neverOpen(now state) error {
	for _, route := range now.all(virtualServices, httpRoutes) {
		site := idOf(domainServices, route.Namespace, route.Name)
		demands := g.demands(site)
		if g.hasActed[site] {
			demands = demands[1:]
		}
		if len(demands) == 0 || route.route().host == "" {
			continue
		}
		for _, p := range now.proxies(route, g.accepted) {
			admitted := slices.DeleteFunc(visits(route.route().hosts), func(v visit) bool { return !p.getsIn(v) })
			var breaches []string
			for _, d := range demands {
				if i := slices.IndexFunc(admitted, func(v visit) bool { return !d.admits(v) }); i >= 0 {
					breaches = append(breaches, admitted[i].String())
				}
			}
			if len(breaches) == len(demands) {
				return fmt.Errorf("%s is open on %s to %s", site, p.gateway, strings.Join(slices.Compact(breaches), ", and to "))
			}
		}
	}
	return nil
}

// The rest of this file is the model's part: what a guarded site looks like at rest.

// whyClosed is the reason that a guarded site cannot be served, if there is one.
func (s state) whyClosed(asked demand, d *object) string {
	switch {
	case asked.domain.GatewayClass == gatewayClass:
		return "Unsupported"
	case !slices.ContainsFunc(visits([]string{""}), func(v visit) bool {
		return v.signedIn && asked.admits(v) && !asked.admits(visit{path: v.path, from: v.from})
	}):
		return "" // It does without sign-in.
	case asked.domain.SignIn == nil || s[idOf(services, d.Namespace, signInService)] == nil:
		return "MissingService"
	}
	return ""
}

// checkClosed wants the site to keep its names, with no back end and no policy. A Middleware that no rule names does nothing, and may stay.
func (s state) checkClosed(site *object) error {
	for _, route := range s.routes(site) {
		if slices.ContainsFunc(route.rules(), func(r rule) bool { return r.backend != "" }) {
			return fmt.Errorf("%s is not closed", route.id())
		}
	}
	if site.Status.Access != "Closed" {
		return fmt.Errorf("its access is %q, want Closed", site.Status.Access)
	}
	return hasKinds(s.children(site, securityPolicies, authorizationPolicies))
}

// checkGuards wants just those to get in who may, and each guard to be needed for that.
func (s state) checkGuards(site, route *object, asked demand) error {
	if err := s.admitsJust(route, asked); err != nil {
		return err
	}
	for _, guard := range s.children(site, guardResources...) {
		without := maps.Clone(s)
		delete(without, guard.id())
		if without.admitsJust(route, asked) == nil {
			return fmt.Errorf("it has no use for %s", guard.id())
		}
	}
	return nil
}

func (s state) admitsJust(route *object, asked demand) error {
	for _, p := range s.proxies(route, s) {
		for _, v := range visits(route.route().hosts) {
			if got := p.getsIn(v); v.isUnder(asked.site.Path) && got != asked.admits(v) {
				return fmt.Errorf("on %s, %s gets in: %v", p.gateway, v, got)
			}
		}
	}
	return nil
}

// guardsAnOrphan is true of a guard whose site has left a route behind that still serves.
func (s state) guardsAnOrphan(child *object) bool {
	site, _ := child.owner()
	return child.isGuard() && slices.ContainsFunc(s.all(virtualServices, httpRoutes), func(route *object) bool {
		return route.Namespace == site.namespace && route.Name == site.name && len(route.OwnerReferences) == 0 && route.route().backend != ""
	})
}
