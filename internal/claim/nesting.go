package claim

import (
	"slices"
	"sort"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
)

// Where a gateway does not prefer the longest path by itself, a route has to exclude the paths
// below its own, and can exclude only so many. Those that came first keep their place.

// checkNesting returns HostConflict if a route above has no room for the path, and else the paths to exclude from it.
func (h hostInquiry) checkNesting(path string) (nested []string, err error) {
	if h.family.Traits().CanExclude == nil || path == "/" {
		return nil, nil
	}
	for _, parent := range address.ParentPaths(path) {
		if err := h.checkRoomUnder(parent, path); err != nil {
			return nil, err
		}
	}
	nested, err = h.pathsBelow(path)
	if err != nil || len(nested) == 0 {
		return nil, err
	}
	serving, err := h.routesHere(nameTerm(h.host, path))
	if len(serving) == 0 {
		return nested, err // a newcomer has to leave room for them all
	}
	return h.thoseThatFit(path, nested), nil
}

func (h hostInquiry) checkRoomUnder(parent, path string) error {
	above, err := h.routesHere(nameTerm(h.host, parent))
	if err != nil || !slices.ContainsFunc(above, func(s gateway.StoredRoute) bool { return s.Key != h.run.Object.Key }) {
		return err
	}
	nested, err := h.pathsBelow(parent, path)
	if err != nil || slices.Contains(h.thoseThatFit(parent, nested), path) {
		return err
	}
	return conditions.Because(crds.HostConflict, "The site at %s has as many paths below it as this gateway can keep apart", address.URL(h.host, parent)).
		Blocked("spec.path", "choose a shorter path, one that is not below %s, or another subdomain", parent)
}

// pathsBelow returns the paths that others serve below one, oldest route first. The running site's own come last, unless it serves them.
func (h hostInquiry) pathsBelow(parent string, own ...string) (paths []string, err error) {
	routes, err := h.routesHere(nestedTerm(h.host, parent))
	for _, stored := range routes {
		for _, path := range stored.Record.Paths {
			wanted := stored.Key != h.run.Object.Key || slices.Contains(own, path)
			if wanted && slices.Contains(address.ParentPaths(path), parent) {
				paths = append(paths, path)
			}
		}
	}
	for _, path := range own {
		if !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

// thoseThatFit returns the longest run of the nested paths that a route on path can exclude.
func (h hostInquiry) thoseThatFit(path string, nested []string) []string {
	canExclude := h.family.Traits().CanExclude
	if canExclude(path, nested) {
		return nested
	}
	return nested[:sort.Search(len(nested), func(i int) bool { return !canExclude(path, nested[:i+1]) })]
}
