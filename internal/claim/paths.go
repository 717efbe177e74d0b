package claim

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
)

// Surroundings are what other sites on its hosts mean for a site's route. The fields are as in route.Route.
type Surroundings struct {
	Nested        map[string][]string
	Above         []string
	Foreign       string
	BelowGuard    bool
	GuardedNearby []string
}

func (s *Surroundings) add(more Surroundings) {
	for host, paths := range more.Nested {
		if s.Nested == nil {
			s.Nested = map[string][]string{}
		}
		s.Nested[host] = route.Union(s.Nested[host], paths)
	}
	s.Above = route.Union(s.Above, more.Above)
	s.GuardedNearby = route.Union(s.GuardedNearby, more.GuardedNearby)
	s.Foreign = max(s.Foreign, more.Foreign)
	s.BelowGuard = s.BelowGuard || more.BelowGuard
}

// grantPath returns NotAllowed or HostConflict unless the running site may serve a path of the host.
func (h hostInquiry) grantPath(request Request, path string) (Surroundings, error) {
	rivalAtWork := h.run.Claim(nameTerm(h.host, path))
	holder, err := h.holderOf(path)
	if err != nil {
		return Surroundings{}, err
	}
	if holder.Claimant != h.run.Object.Key {
		return Surroundings{}, h.heldBy(holder, request.fieldOf(h.host, path), path)
	}
	if holder.Standing < Occupies && rivalAtWork != nil {
		return Surroundings{}, rivalAtWork
	}
	around, err := h.checkSitesAbove(request, path)
	if err != nil {
		return around, err
	}
	if request.Guarded {
		around.Foreign, err = h.foreignPathBelow(path)
		if err != nil {
			return around, err
		}
	}
	nested, err := h.checkNesting(path)
	if len(nested) > 0 {
		around.Nested = map[string][]string{h.host: nested}
	}
	return around, err
}

// guardedNearby returns the paths of other guarded sites on the host, on a gateway that does not put their refusals first by itself.
func (h hostInquiry) guardedNearby(own string) (paths []string, err error) {
	g, err := h.identify(h.domain, h.choice)
	if err != nil || !g.GuardsByHost || own == "/" && h.family.Traits().CanExclude != nil { // Istio's own kinds put the root last
		return nil, err
	}
	routes, err := h.routesHere(guardedOnTerm(h.host))
	for _, stored := range routes {
		if stored.Key != h.run.Object.Key {
			paths = append(paths, slices.DeleteFunc(slices.Clone(stored.Record.Paths), func(path string) bool { return path == "/" })...)
		}
	}
	return paths, err
}

// checkSitesAbove returns NotAllowed for a path below another namespace's guarded site, unless the path was there before that site.
func (h hostInquiry) checkSitesAbove(request Request, path string) (around Surroundings, err error) {
	serves := slices.IndexFunc(request.Stored, func(s gateway.StoredRoute) bool { return s.Record.Has(h.host, path) })
	if serves >= 0 {
		around.Above = request.Stored[serves].Record.Above
	}
	for _, parent := range pathsAbove(path) {
		routes, err := h.routesHere(nameTerm(h.host, parent))
		if err != nil {
			return around, err
		}
		if len(routes) == 0 && serves < 0 {
			holder, err := h.guardedHolderOf(parent)
			if err != nil {
				return around, err
			}
			if holder != nil {
				return around, h.guardedBy(holder.Namespace, request.fieldOf(h.host, path), parent)
			}
		}
		for _, above := range routes {
			if above.Namespace == h.run.Object.Namespace {
				around.BelowGuard = around.BelowGuard || above.Record.Guarded && above.Key != h.run.Object.Key
				continue
			}
			if serves < 0 {
				around.Above = route.Union(around.Above, []string{above.Namespace})
			}
			if above.Record.Guarded && slices.Contains(around.Above, above.Namespace) {
				return around, h.guardedBy(above.Namespace, request.fieldOf(h.host, path), parent)
			}
		}
	}
	return around, nil
}

func (h hostInquiry) guardedBy(namespace, field, path string) error {
	return conditions.Because(crds.NotAllowed, "The site at %s is guarded, so only its namespace, %s, can publish a path below it", address.URL(h.host, path), namespace).
		Blocked(field, "choose another subdomain")
}

// foreignPathBelow returns a path below this one that another namespace serves, if any does.
func (h hostInquiry) foreignPathBelow(path string) (string, error) {
	routes, err := h.routesHere(nestedTerm(h.host, path))
	for _, stored := range routes {
		for _, theirs := range stored.Record.Paths {
			if stored.Namespace != h.run.Object.Namespace && crds.IsBelow(theirs, path) {
				return address.URL(h.host, theirs), nil
			}
		}
	}
	return "", err
}

// pathsAbove includes the root.
func pathsAbove(path string) []string {
	if path == "/" {
		return nil
	}
	return append(address.ParentPaths(path), "/")
}

// heldBy names the holder only to its own namespace: whoever reads this status may have no right to read another.
func (h hostInquiry) heldBy(holder Claim, field, path string) error {
	url := address.URL(h.host, path)
	if holder.Claimant.Namespace != h.run.Object.Namespace {
		return conditions.Because(crds.HostConflict, "A site in the namespace %s holds %s", holder.Claimant.Namespace, url).
			Blocked(field, "choose another subdomain or path, or ask there to give it up")
	}
	site, err := h.run.GetSpec(h.specs.DomainServices.Type, holder.Claimant)
	if err != nil {
		return err
	}
	cause := conditions.Because(crds.HostConflict, "DomainService %s holds %s", holder.Claimant, url)
	if site == nil {
		cause = conditions.Because(crds.HostConflict, "The route %s, which its DomainService left behind, holds %s", holder.Claimant, url)
	}
	return cause.Blocked(field, "delete it, or choose another subdomain or path")
}
