package access

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/visitors"
)

// FromFormat2 works out the guards of a site whose route was stored in format 2, which does not list them.
// Its status.access names their sorts, so this finds each sort that the site has lost altogether.
func FromFormat2(words string, domain route.Ref, now []crds.Guard) []crds.Guard {
	lacks := func(has func(visitors.Access) bool) bool {
		return !slices.ContainsFunc(now[ofSite:], func(g crds.Guard) bool { return has(At(now, g.Path)) })
	}
	had := crds.Guard{Domain: domain.Key().String()}
	if strings.Contains(words, "SignIn") && lacks(func(a visitors.Access) bool { return a.SignIn }) {
		had.SignIn = new(true)
	}
	if strings.Contains(words, "AllowList") && lacks(func(a visitors.Access) bool { return a.AllowFrom != nil }) {
		had.AllowFrom = []string{"0.0.0.0/32"} // stands for a list that is not known
	}
	if strings.Contains(words, "Middlewares") && len(Middlewares(now)) == 0 {
		had.Middlewares = []string{"that it had"}
	}
	return ToRecord([]crds.Guard{had, {Path: now[ofSite].Path}}, func(string) bool { return true })
}
