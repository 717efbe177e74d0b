package claim

import (
	"slices"

	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/visitors"
)

// Guards is who gets into a site. The zero value lets everyone in.
type Guards struct {
	// Paths starts with the site's own.
	Paths []PathAccess
	// Middlewares are those that may keep someone out.
	Middlewares []string
}

// PathAccess is who gets in below one path.
type PathAccess struct {
	Path string
	visitors.Access
}

// Any reports whether anyone is kept out anywhere.
func (g Guards) Any() bool {
	return len(g.Middlewares) > 0 || slices.ContainsFunc(g.Paths, PathAccess.Restricts)
}

func (g Guards) at(path string) visitors.Access {
	var longest PathAccess
	for i, p := range g.Paths {
		if i == 0 || (p.Path == path || address.IsBelow(path, p.Path)) && len(p.Path) > len(longest.Path) {
			longest = p
		}
	}
	return longest.Access
}

// isWeakerThan reports whether, at or below a path, someone gets in whom the other keeps out.
func (g Guards) isWeakerThan(other Guards, path string) bool {
	weakerAt := func(path string) bool {
		return g.at(path).LacksSignIn(other.at(path)) || g.at(path).HasMoreRanges(other.at(path))
	}
	weakerBelow := func(p PathAccess) bool { return address.IsBelow(p.Path, path) && weakerAt(p.Path) }
	lacks := func(middleware string) bool { return !slices.Contains(g.Middlewares, middleware) }
	return weakerAt(path) || slices.ContainsFunc(g.Paths, weakerBelow) || slices.ContainsFunc(other.Paths, weakerBelow) ||
		slices.ContainsFunc(other.Middlewares, lacks)
}
