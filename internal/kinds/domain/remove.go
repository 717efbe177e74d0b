package domain

import (
	"maps"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// This file is all that removes a gateway, or decides to leave it.

// keepGateways reports a problem, and leaves what serves in place for as long as that is permitted.
func (s *reconciler) keepGateways(problem error) {
	s.run.Report(problem, gatewayStep, certificateStep)
	s.run.Finish(s.revoke)
}

// removeGateways reports a lost hostname. The Certificate goes only with the permission to have that hostname:
// in a conflict it takes nothing from the holder, and is costly to issue again.
func (s *reconciler) removeGateways(problem error) {
	s.status.URL = ""
	s.run.Report(problem, gatewayStep, certificateStep)
	s.run.Finish(func() error {
		if err := s.revoke(); err != nil { // an orphan that it has not adopted is no leftover
			return err
		}
		if conditions.HasReason(problem, crds.NotAllowed) {
			if err := s.removeCertificates(); err != nil {
				return err
			}
		}
		left, err := s.run.Leftovers()
		if err != nil {
			return err
		}
		return s.remove(slices.DeleteFunc(left, isCertificate)...)
	})
}

func isCertificate(child controller.Owned) bool { return child.Type == certificate.Type }

// removeCertificates removes all that this run has not applied.
func (s *reconciler) removeCertificates() error {
	left, err := s.run.Leftovers()
	if err != nil {
		return err
	}
	left = slices.DeleteFunc(left, func(child controller.Owned) bool { return !isCertificate(child) })

	// Only one in the Domain's own namespace can have been orphaned.
	key := resources.Key{Namespace: s.key.Namespace, Name: route.Name(s.Group, s.key, "tls")}
	o, err := read.Optional(s.run.GetSpec(certificate.Type, key))
	if err != nil {
		return err
	}
	if o != nil && !o.Deleting && len(o.Owners) == 0 && s.owns(o) {
		left = append(left, controller.Owned{Type: certificate.Type, Object: o})
	}
	if slices.ContainsFunc(left, func(c controller.Owned) bool { return c.String() == s.status.Certificate }) {
		s.status.Certificate = ""
	}
	return s.run.Remove(left...)
}

// storedGateway returns the Domain's gateway object in a family or, once the Domain is gone, the orphan that it left.
func (s *reconciler) storedGateway(family gateway.Family) (*gateway.StoredGateway, error) {
	stored, err := gateway.GatewayOf(s.run, s.Group, family.Traits().Gateway, s.key)
	if stored == nil || !s.owns(stored.Object) {
		return nil, err
	}
	s.gateways[family] = *stored
	return stored, nil
}

// remove also takes note of a gateway object among the children.
func (s *reconciler) remove(children ...controller.Owned) error {
	maps.DeleteFunc(s.gateways, func(_ gateway.Family, g gateway.StoredGateway) bool {
		return slices.ContainsFunc(children, func(child controller.Owned) bool { return child.UID == g.UID })
	})
	if len(children) > 0 {
		s.run.RequeueAfter(0) // one may have stood in the Domain's own way
	}
	return s.run.Remove(children...)
}

func (s *reconciler) owns(child *resources.Object) bool {
	if s.run.Object == nil {
		return len(child.Owners) == 0 && child.Labels.Get(s.Group+"/controlled") == "true"
	}
	return s.run.Owns(child)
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
		if inUse, err := s.Holders.HasRoutes(s.run, d, family); inUse || err != nil {
			return err
		}
	}
	return s.remove(left...)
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
		err = s.Holders.CheckGateway(s.run, *stored)
		if conditions.HasReason(err, crds.NotAllowed) {
			// These go first: once the gateway object has gone, nothing says that they have to.
			if err := s.removeCertificates(); err != nil {
				return err
			}
		}
		if conditions.HasReason(err, crds.NotAllowed, crds.HostConflict) {
			err = s.remove(stored.Owned)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
