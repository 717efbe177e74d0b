package domain

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
)

// This file is all that removes a gateway, or decides to leave it.

// keepGateways reports a problem, and leaves what serves in place for as long as that is permitted.
func (s *reconciler) keepGateways(problem error) {
	s.run.Report(problem, gatewayStep, certificateStep)
	s.run.Finish(s.revoke)
}

// removeGateways reports a lost hostname. It keeps the Certificate, which takes nothing from the holder and is costly to issue again.
func (s *reconciler) removeGateways(problem error) {
	s.status.URL = ""
	s.run.Hold()
	s.run.Report(problem, gatewayStep, certificateStep)
	s.run.Finish(func() error {
		left, err := s.run.Leftovers()
		if err != nil {
			return err
		}
		if err := s.run.Remove(slices.DeleteFunc(left, func(c controller.Owned) bool { return c.Type == certificate.Type })...); err != nil {
			return err
		}
		return s.revoke() // an orphan that it has not adopted is no leftover
	})
}

// storedGateway returns the Domain's gateway object in a family or, once the Domain is gone, the orphan that it left.
func (s *reconciler) storedGateway(family gateway.Family) (*gateway.StoredGateway, error) {
	stored, err := gateway.GatewayOf(s.run, s.Group, family.Traits().Gateway, s.key)
	switch {
	case stored == nil:
		return nil, err
	case s.run.Object == nil && len(stored.Owners) > 0, s.run.Object != nil && !s.run.Owns(stored.Object):
		return nil, nil
	}
	return stored, nil
}

func (s *reconciler) storedRecord(family gateway.Family) (*route.GatewayRecord, error) {
	stored, err := s.storedGateway(family)
	if stored == nil {
		return nil, err
	}
	return &stored.Record, nil
}

// retire removes what an earlier spec needed, once no route depends on it.
func (s *reconciler) retire(d *route.Domain, current gateway.Family) error {
	left, err := s.run.Leftovers()
	if len(left) == 0 {
		return err
	}
	for _, family := range s.Families.All {
		if family == current && !d.Choice().IsRef() {
			continue
		}
		if inUse, err := s.Claims.Carries(s.run, d, family); inUse || err != nil {
			return err
		}
	}
	return s.run.Remove(left...)
}

// revoke removes a gateway object whose hostname is no longer admitted, or is another's, whatever the spec now asks for.
func (s *reconciler) revoke() error {
	for _, family := range s.Families.All {
		stored, err := s.storedGateway(family)
		if err != nil {
			return err
		}
		if stored == nil || stored.Deleting {
			continue
		}
		err = s.Claims.KeepGateway(s.run, stored.Record)
		if conditions.HasReason(err, crds.NotAllowed) {
			err = s.run.Remove(stored.Owned)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
