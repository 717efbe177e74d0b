// Package access works out who gets into each part of a site, from its spec and its Domain's. It is pure.
package access

import (
	"cmp"
	"fmt"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/visitors"
)

// ForPaths returns who gets in at each of the site's Prefixes.
// Where the site would loosen what its Domain enforces, the Domain's stands, and loosened says so.
func ForPaths(domain crds.DomainAccess, site *crds.DomainServiceSpec) (all []visitors.Access, loosened error) {
	floor := override(visitors.Access{}, domain.Access)
	add := func(asked visitors.Access, field string) {
		if domain.Enforced {
			var problem error
			asked, problem = enforce(floor, asked, field)
			loosened = cmp.Or(loosened, problem)
		}
		all = append(all, asked)
	}
	sites := override(floor, site.Access)
	add(sites, "spec.access")
	for i, p := range site.Paths {
		add(override(sites, p.Access), fmt.Sprintf("spec.paths[%d].access", i))
	}
	return all, loosened
}

func override(a visitors.Access, with crds.Access) visitors.Access {
	if with.SignIn != nil {
		a.SignIn = *with.SignIn
	}
	if with.AllowFrom != nil {
		a.AllowFrom = with.AllowFrom
	}
	if slices.Contains(a.AllowFrom, "0.0.0.0/0") && slices.Contains(a.AllowFrom, "::/0") {
		a.AllowFrom = nil
	}
	return a
}

func enforce(floor, asked visitors.Access, field string) (granted visitors.Access, loosened error) {
	granted = visitors.Access{SignIn: floor.SignIn || asked.SignIn, AllowFrom: intersect(floor.AllowFrom, asked.AllowFrom)}
	switch {
	case granted.SignIn != asked.SignIn:
		loosened = conditions.Because(crds.NotAllowed, "The Domain enforces sign-in, so visitors still have to sign in").
			Blocked(field+".signIn", "remove signIn: false, or publish on another Domain")
	case !slices.Equal(granted.AllowFrom, asked.AllowFrom):
		loosened = conditions.Because(crds.NotAllowed, "The Domain enforces its allowFrom, so only addresses that both lists have get in").
			Blocked(field+".allowFrom", "keep within the Domain's ranges, or publish on another Domain")
	}
	return granted, loosened
}

// intersect takes nil for everyone. Of two ranges that overlap, one holds the other.
func intersect(floor, asked []string) []string {
	if floor == nil {
		return asked
	}
	if asked == nil {
		return floor
	}
	both := []string{}
	for _, text := range asked {
		if slices.ContainsFunc(floor, func(outer string) bool { return visitors.Holds(outer, text) }) {
			both = append(both, text)
			continue
		}
		both = append(both, slices.DeleteFunc(slices.Clone(floor), func(inner string) bool { return !visitors.Holds(text, inner) })...)
	}
	slices.Sort(both)
	return slices.Compact(both)
}

// AsksForGuard is for when a spec is invalid, or something is missing, so that no route can be worked out. The specs need not be normalized.
// isSignInService exempts the site from its Domain's sign-in.
func AsksForGuard(domain *crds.DomainSpec, site *crds.DomainServiceSpec, isSignInService bool) bool {
	all, _ := ForPaths(domain.Access, site)
	restricts := func(a visitors.Access) bool { return a.AllowFrom != nil || a.SignIn && !isSignInService }
	return len(domain.Middlewares)+len(site.Middlewares) > 0 || slices.ContainsFunc(all, restricts)
}

// CheckEnforced returns a problem if a path lets in someone whom another Domain over the site's host keeps out.
func CheckEnforced(over *route.Domain, who visitors.Access) error {
	floor := override(visitors.Access{}, over.Spec.Access.Access)
	for _, f := range fields {
		if over.Spec.Access.Enforced && f.widens(floor, who) {
			return conditions.Because(crds.NotAllowed, "The site is closed, since Domain %s enforces its %s on all below %s", over.Key, f.guard, over.Spec.Hostname).
				Blocked("spec.access", "write %s: %s in the access of the site or of its own Domain, or publish on another gateway", f.name, f.toWrite(floor))
		}
	}
	return nil
}
