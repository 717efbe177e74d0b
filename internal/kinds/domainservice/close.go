package domainservice

import (
	"errors"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A site that asks for a guard is served with it or not at all. A closed route keeps its names, and answers with an error.

// closeRoute reports why a site that has its names cannot be served with its guards, under the steps that have not run.
func (s *reconciler) closeRoute(family gateway.Family, granted grant, problem error, steps []string) {
	s.run.Report(problem, steps...)
	s.run.Finish(func() error {
		if err := s.writeClosed(family, granted.Record(), granted.Metadata); err != nil {
			return err
		}
		s.status.URL = address.URL(granted.Hosts[0], granted.Rules[0].Path)
		return s.closeAll(family)
	})
	s.run.Finish(s.revoke)
}

// noteClosed says Closed of a site whose routes all answer with an error, and Pending while the gateway may still serve one as it was.
func (s *reconciler) noteClosed() error {
	for _, r := range s.routes {
		if !r.Record.Guard.Closed || s.run.Object == nil {
			return nil
		}
	}
	s.status.Access = crds.Closed
	for family, r := range s.routes {
		resolveLag := family.Traits().ResolveLag
		neverServed := r.Generation == 1 && r.Record.Paths[0] == "/"
		if resolveLag == nil || neverServed || s.wasClosed {
			continue
		}
		lag, err := resolveLag(s.run, r.Record.Gateways[0])
		if err != nil || !s.run.HasLasted("closed", lag) {
			s.status.Access = conditions.Pending
			return err
		}
	}
	return nil
}

// noteUnguarded corrects a status that names guards which the site's route no longer has. Its write may have been lost.
func (s *reconciler) noteUnguarded() {
	routes := slices.Collect(maps.Values(s.routes))
	if len(routes) == 1 && !routes[0].Record.Guarded && !s.isInherited(routes[0]) && s.status.Access != "" {
		s.status.Access = ""
		s.status.Guards = routes[0].Record.Guards
	}
}

// closeAll closes the routes that the site has in any family but one, and removes the guards that are not wanted now.
func (s *reconciler) closeAll(except gateway.Family) error {
	stored, err := s.storedRoutes()
	if err != nil {
		return err
	}
	for _, r := range stored {
		if r.Family == except {
			continue
		}
		if err := s.closeStored(r); err != nil {
			return err
		}
	}
	// Such a guard could be on a name that is another's by now.
	left, err := s.run.Leftovers()
	if err != nil {
		return err
	}
	return s.run.Remove(slices.DeleteFunc(left, func(child controller.Owned) bool { return !s.Families.IsGuard(child.Type) })...)
}

func (s *reconciler) closeStored(stored gateway.StoredRoute) error {
	applied, _ := resources.Decode[struct {
		Metadata route.Metadata `json:"metadata"`
	}](controller.Applied(s.Group, stored.Object)) // a spoilt record has none
	if s.isInherited(stored) {
		stored.Record.Guards = []crds.Guard{} // this write adopts it
	}
	return s.writeClosed(stored.Family, stored.Record, applied.Metadata)
}

// closeUnguarded is all that is done while the spec cannot be trusted to be whole: a route that has lost a guard is closed.
func (s *reconciler) closeUnguarded() error {
	stored, err := s.storedRoutes()
	if err != nil {
		return err
	}
	for _, r := range stored {
		lost, err := s.hasLostGuard(r.Record)
		if lost {
			err = s.closeStored(r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// writeClosed removes the route if the server refuses the closed one, as a webhook may.
func (s *reconciler) writeClosed(family gateway.Family, record route.Record, metadata route.Metadata) error {
	closed := family.RenderClosed(record.Close(), metadata)
	_, err := s.write(gateway.Part{Child: closed})
	if apierrors.IsInvalid(err) || apierrors.IsForbidden(err) || apierrors.IsBadRequest(err) {
		return errors.Join(err, s.removeChild(closed))
	}
	return err
}

// mustClose is for a site whose route cannot be worked out. It goes by whatever can be read of its spec and its Domain's, valid or not.
func (s *reconciler) mustClose() (bool, error) {
	stored, err := s.storedRoutes()
	if err != nil {
		return false, err
	}
	if s.hasGuardedRoute() {
		// The guards of a site with a later schema's fields are a later operator's, and are left to it.
		_, invalid := s.Site(s.run.Object)
		return !conditions.HasReason(invalid, conditions.Unsupported), nil
	}

	site, _ := resources.Spec[crds.DomainServiceSpec](s.run.Object)
	domainKey := crds.Reference(site.Domain, s.key.Namespace)
	domainKeys := []resources.Key{domainKey}
	for _, r := range stored { // the Domain that it is still on has a say too
		domainKeys = append(domainKeys, r.Record.Domain.Key())
	}
	for _, key := range slices.Compact(domainKeys) {
		var domain crds.DomainSpec
		o, err := read.Optional(s.run.GetSpec(s.Domains.Type, key))
		if err != nil {
			return false, err
		}
		if o != nil {
			domain, _ = resources.Spec[crds.DomainSpec](o)
		}
		if access.AsksForGuard(&domain, &site, s.isSignInService(&site, key, domain.SignIn.Destination)) {
			return true, nil
		}
	}
	return false, nil
}

// hasGuardedRoute is also true of a closed one.
func (s *reconciler) hasGuardedRoute() bool {
	for _, r := range s.routes {
		if r.Record.Guarded {
			return true
		}
	}
	return false
}

// isSignInService is true only where the two specs leave no doubt.
func (s *reconciler) isSignInService(site *crds.DomainServiceSpec, domain resources.Key, signIn crds.Destination) bool {
	ours, isService := site.Destination.Service(s.key.Namespace, s.ClusterDomain)
	theirs, _ := signIn.Service(domain.Namespace, s.ClusterDomain)
	return isService && ours.Name != "" && ours == theirs && site.Destination.Port == signIn.Port && len(site.Paths) == 0
}
