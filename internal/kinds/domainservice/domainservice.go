// Package domainservice is the kind DomainService: a route from names under a Domain to a destination.
//
//	Family       Step             Children
//	Either       Access           for a guarded site: Traefik's Middlewares, Envoy Gateway's SecurityPolicies or Istio's AuthorizationPolicies
//	Istio        VirtualService   a VirtualService; for an external destination, a ServiceEntry
//	             DestinationRule  a DestinationRule
//	Gateway API  HTTPRoute        an HTTPRoute; for an external or HTTPS destination, what the gateway needs to reach it
package domainservice

import (
	"cmp"
	"errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/holders"
)

// reconcile reads, decides, and only then writes. The comments name each reason for which it may wait.
func (s *reconciler) reconcile(spec *crds.DomainServiceSpec) {
	domain, err := s.FindDomain(s.run, crds.Reference(spec.Domain, s.key.Namespace)) // MissingDomain
	if err != nil {
		s.keepRoute(s.familyInUse(), err)
		return
	}
	if domain.NoGateway != nil {
		s.keepRoute(s.familyInUse(), cmp.Or(s.waitForDomain(domain), domain.NoGateway)) // Pending
		return
	}
	family := s.Families.For(domain.Choice())
	steps := family.Traits().Steps

	granted, err := s.grant(domain, spec) // NotAllowed, HostConflict, InvalidSpec
	if _, lost := errors.AsType[lostError](err); lost {
		s.removeRoute(family, err)
		return
	}
	if err != nil {
		s.keepRoute(family, err)
		return
	}

	s.noteGuards(granted)
	rendering, err := s.render(family, granted) // GuardDropped, AddressHidden, MissingService, MissingPort, Unsupported
	if err != nil && (granted.needsGuard() || s.hasGuardedRoute()) {
		s.closeRoute(family, granted, err, append([]string{gateway.AccessStep}, steps...))
		return
	}
	if err != nil {
		s.keepRoute(family, err)
		return
	}

	if granted.needsGuard() {
		if waiting := s.guard(family, granted, rendering); waiting != nil { // Pending, GuardBypassed, or the gateway's refusal
			s.closeRoute(family, granted, conditions.ProblemOf(waiting), steps)
			return
		}
	}
	if err := s.loadFirst(family, granted, rendering); err != nil { // Pending
		s.run.Report(err, steps...)
		return
	}

	domainWait := s.waitForDomain(domain)
	accepted := rendering.Refused == nil
	for i, step := range steps {
		written := false
		result := s.run.Step(step, func() error {
			verdict, err := s.apply(rendering.PartsOf(step)) // MissingCRD, NotOwned, ManifestNeedsPatching
			if err != nil {
				return err
			}
			written = true
			accepted = accepted && verdict == nil
			if i > 0 {
				return verdict
			}
			s.status.URL = address.URL(granted.Hosts[0], granted.Rules[0].Path)
			if !s.guardsLag {
				s.status.Access = describeGuards(granted.Route, s.isBypassed)
			}
			if granted.routeNote != "" {
				s.run.Note(granted.routeNote)
			}
			return cmp.Or(granted.incomplete, rendering.Refused, domainWait, verdict, rendering.Ignored) // HostNotCovered, Pending, or the gateway's refusal
		})
		if !written {
			s.run.Report(conditions.ProblemOf(result), steps[i+1:]...)
			s.run.Finish(s.revoke)
			return
		}
	}
	s.run.Finish(func() error { return s.retire(family, granted, accepted) })
}

// reconcileInvalid closes a guarded path whose requests would fall to a weaker site, as far as the spec can be read.
func (s *reconciler) reconcileInvalid(problem error) {
	spec := holders.Names(s.run.Object)
	if spec != nil && spec.Path != "/" && !conditions.HasReason(problem, conditions.Unsupported) {
		if granted, err := s.grantToClose(spec); err == nil {
			family := s.Families.For(granted.Domain.Choice())
			s.closeRoute(family, granted, problem, append([]string{gateway.AccessStep}, family.Traits().Steps...))
			return
		}
	}
	s.keepRoute(s.familyInUse(), problem)
}

// render returns the gateway's refusal as an error where that leaves nothing to write.
func (s *reconciler) render(family gateway.Family, granted grant) (gateway.Rendering, error) {
	if granted.blocked != nil {
		return gateway.Rendering{}, granted.blocked
	}
	resolved, err := family.ResolveRoute(s.run, granted.Route)
	if err != nil {
		return gateway.Rendering{}, err
	}
	rendering := resolved.Render()
	if len(rendering.Parts) == 0 {
		return rendering, rendering.Refused
	}
	if len(granted.Rules) > 1 || granted.IsGuarded() {
		return rendering, rendering.CheckSize()
	}
	return rendering, nil
}
