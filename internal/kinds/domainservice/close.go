package domainservice

import (
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A site that asks for a guard is served with it or not at all. A closed route keeps its names, and answers with an error.

// closeRoute reports why a site that has its names cannot be served with its guards, under the steps that have not run.
func (s *reconciler) closeRoute(family gateway.Family, granted grant, problem error, steps []string) {
	s.status.Access = crds.Closed
	s.run.Report(problem, steps...)
	s.run.Finish(func() error {
		if err := s.writeClosed(family, granted.Record(), granted.Annotations); err != nil {
			return err
		}
		s.status.URL = address.URL(granted.Hosts[0], granted.Rules[0].Path)
		s.run.Hold(claim.Names(granted.Hosts, granted.Paths())...)
		return s.closeAll(family)
	})
	s.run.Finish(s.revoke)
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
		Metadata struct {
			Annotations map[string]string `json:"annotations"`
		} `json:"metadata"`
	}](controller.Applied(s.Group, stored.Object)) // a spoilt record has none
	if s.isInherited(stored) {
		stored.Record.Guards = []crds.Guard{} // this write adopts it
	}
	return s.writeClosed(stored.Family, stored.Record, applied.Metadata.Annotations)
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
func (s *reconciler) writeClosed(family gateway.Family, record route.Record, annotations map[string]string) error {
	closed := family.RenderClosed(record.Close(), annotations)
	_, err := s.run.Apply(closed)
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
	if slices.ContainsFunc(stored, func(r gateway.StoredRoute) bool { return r.Record.Guarded }) {
		// The guards of a site with a later schema's fields are a later operator's, and are left to it.
		_, invalid := s.Site(s.run.Object)
		return !conditions.HasReason(invalid, conditions.Unsupported), nil
	}

	for _, r := range stored {
		if evades, err := s.evadesEnforced(r.Record); evades || err != nil {
			return evades, err
		}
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

// isSignInService is true only where the two specs leave no doubt.
func (s *reconciler) isSignInService(site *crds.DomainServiceSpec, domain resources.Key, signIn crds.Destination) bool {
	ours, isService := site.Destination.Service(s.key.Namespace, s.ClusterDomain)
	theirs, _ := signIn.Service(domain.Namespace, s.ClusterDomain)
	return isService && ours.Name != "" && ours == theirs && site.Destination.Port == signIn.Port && len(site.Paths) == 0
}
