package domainservice

import (
	"errors"
	"slices"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// This file is all that removes a child, or decides to leave it.

// keepRoute reports a problem, and leaves what serves in place for as long as that is permitted. A guarded site is closed.
func (s *reconciler) keepRoute(family gateway.Family, problem error) {
	steps := family.Traits().Steps
	mustClose, err := s.mustClose()
	if errors.Is(err, resources.ErrNotSynced) { // before the routes are known, so are the steps to report under
		problem = err
	}
	if !mustClose {
		if err == nil && s.status.URL == "" {
			s.status.Access = "" // it has no route, and no longer asks for a guard
		}
		s.run.Report(problem, steps...)
		s.run.Finish(s.revoke)
		return
	}
	s.status.Access = crds.Closed
	s.run.Report(problem, append([]string{gateway.AccessStep}, steps...)...)
	s.run.Finish(func() error { return s.closeAll(nil) })
	s.run.Finish(s.revoke)
}

// removeRoute reports a lost claim or a refused permission, and removes every child.
func (s *reconciler) removeRoute(family gateway.Family, problem error) {
	s.status.URL = ""
	s.status.Access = ""
	s.run.Hold()
	s.run.Report(problem, family.Traits().Steps...)
	s.run.Finish(func() error {
		stored, err := s.storedRoutes()
		if err != nil {
			return err
		}
		for _, r := range stored { // Prune would leave an orphan that it has not adopted
			if err := s.run.Remove(r.Owned); err != nil {
				return err
			}
		}
		return s.run.Prune()
	})
}

// removeChild removes one child, also one that is yet to be adopted.
func (s *reconciler) removeChild(child controller.Child) error {
	live, err := s.run.Get(child.Type, child.Key)
	if live == nil || live.Deleting || !s.run.Owns(live) {
		return err
	}
	return s.run.Remove(controller.Owned{Type: child.Type, Object: live})
}

// familyInUse is for when no Domain says: that of the route that serves, or else the first that is installed.
func (s *reconciler) familyInUse() gateway.Family {
	if stored, _ := s.storedRoutes(); len(stored) > 0 { // keepRoute meets the error again
		return stored[0].Family
	}
	installed := slices.IndexFunc(s.Families.All, func(f gateway.Family) bool { return s.run.Check(f.Traits().Route) == nil })
	return s.Families.All[max(0, installed)]
}

// storedRoutes returns the site's routes or, once it is gone, the orphans that it left.
func (s *reconciler) storedRoutes() ([]gateway.StoredRoute, error) {
	stored, err := s.Families.RoutesOf(s.run, s.key)
	return slices.DeleteFunc(stored, func(r gateway.StoredRoute) bool { return !s.isOurs(r.Object) }), err
}

func (s *reconciler) isOurs(child *resources.Object) bool {
	if s.run.Object == nil {
		return len(child.Owners) == 0
	}
	return s.run.Owns(child)
}

// removeHarmful removes what a route that is only being left in place must not keep beside it.
func (s *reconciler) removeHarmful(family gateway.Family) error {
	find := family.Traits().Harmful
	if find == nil {
		return nil
	}
	harmful, err := find(s.run, s.key)
	if err != nil {
		return err
	}
	return s.run.Remove(slices.DeleteFunc(harmful, func(o controller.Owned) bool { return !s.isOurs(o.Object) })...)
}

// retire removes what an earlier spec needed. An earlier gateway goes only when the new one carries the traffic.
func (s *reconciler) retire(family gateway.Family, granted grant, accepted bool) error {
	if s.awaitsDomain {
		return resources.ErrNotSynced
	}
	stored, err := s.storedRoutes()
	if err != nil {
		return err
	}
	var elsewhere []controller.Owned
	for _, r := range stored {
		if r.Family != family && !r.Deleting {
			elsewhere = append(elsewhere, r.Owned)
		}
	}
	if granted.leaving > 0 || len(elsewhere) > 0 {
		ready, err := s.DomainReady(s.run, granted.Domain)
		if err != nil {
			return err
		}
		if !ready || !accepted {
			return s.revoke()
		}
	}
	if granted.leaving > 0 {
		granted.Gateways = granted.Gateways[:len(granted.Gateways)-granted.leaving]
		rendering, err := s.render(family, granted)
		if err != nil {
			return err
		}
		if _, err := s.apply(rendering.Parts); err != nil {
			return err
		}
		s.run.RequeueAfter(0) // for what only the earlier gateway needed, which this run has kept
	}
	if err := s.run.Remove(elsewhere...); err != nil { // Prune would leave one that this run has closed
		return err
	}
	return s.run.Prune()
}

// revoke removes a route that is only being left in place, if a Domain no longer admits it.
// Otherwise a broken spec, a finalizer or an orphaning delete would be a way to keep a withdrawn permission.
func (s *reconciler) revoke() error {
	stored, err := s.storedRoutes()
	if err != nil {
		return err
	}
	var revoked []controller.Owned
	for _, r := range stored {
		goes, err := s.hasToGo(r)
		if err != nil {
			return err
		}
		if goes {
			revoked = append(revoked, r.Owned)
		}
	}
	if len(revoked) > 0 && len(revoked) == len(stored) {
		s.run.Hold() // before the deletion wakes those who wait for its names
	}
	if err := s.run.Remove(revoked...); err != nil {
		return err
	}
	if len(revoked) < len(stored) {
		for _, r := range stored {
			if err := s.removeHarmful(r.Family); err != nil {
				return err
			}
		}
		return nil
	}
	s.status.URL = ""
	if len(revoked) == 0 {
		return nil
	}
	return s.run.Prune()
}

func (s *reconciler) hasToGo(stored gateway.StoredRoute) (bool, error) {
	for _, attachment := range stored.Record.Gateways {
		err := s.checkPermission(attachment, stored.Record.Hosts, stored.Record.External)
		if isLost(err) {
			return true, nil
		}
		if err != nil {
			return false, err
		}
	}
	if s.run.Object == nil || s.run.Object.Deleting {
		return s.isExposed(stored)
	}
	return false, nil
}

// checkPermission returns NotAllowed or HostConflict if a route may no longer be on a gateway. What a missing or invalid Domain admits is not known.
func (s *reconciler) checkPermission(a route.Attachment, hosts []string, external bool) error {
	domain, err := s.OptionalDomain(s.run, a.Domain.Key())
	if err != nil {
		return err
	}
	if domain != nil {
		if err := domain.Permit(s.key.Namespace, external); err != nil {
			return err
		}
	}
	return s.Claims.KeepRoute(s.run, a, hosts)
}
