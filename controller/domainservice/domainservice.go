// Package domainservice is the kind DomainService: a route from a name under a Domain to a destination.
//
//	Family       Step             Children
//	Istio        VirtualService   a VirtualService; for an external destination, a ServiceEntry
//	             DestinationRule  a DestinationRule, unless an empty one would hide another
//	Gateway API  HTTPRoute        an HTTPRoute; for an external destination, a Service and an EndpointSlice
package domainservice

import (
	"cmp"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

const rightsCheck = 10 * time.Second

// reconcile reads, decides, and only then writes. The comments name each reason for which it may wait.
func (s *reconciler) reconcile(spec *crds.DomainServiceSpec) {
	domain, err := s.FindDomain(s.run, crds.Reference(spec.Domain, s.key.Namespace)) // MissingDomain
	if err != nil {
		s.keepRoute(s.familyInUse(), err)
		return
	}
	family := s.Families.For(domain.Choice())

	granted, err := s.grant(family, domain, spec) // NotAllowed, HostConflict, InvalidSpec, MissingService, MissingPort
	if isLost(err) {
		s.removeRoute(family, err)
		return
	}
	if err != nil {
		s.keepRoute(family, err)
		return
	}

	rendering, err := s.render(family, granted.Route) // Unsupported
	if err != nil {
		s.keepRoute(family, err)
		return
	}

	domainWait := s.waitForDomain(domain)
	steps := family.Traits().Steps
	accepted := true
	for i, step := range steps {
		written := false
		result := s.run.Step(step, func() error {
			verdict, err := s.apply(rendering.PartsOf(step)) // MissingCRD, NotOwned, ManifestNeedsPatching
			if err != nil {
				return err
			}
			written = true
			accepted = accepted && verdict == nil && rendering.Refused == nil
			if i > 0 {
				return verdict
			}
			s.status.URL = route.URL(granted.Hosts[0], granted.Path)
			s.run.Hold(claim.Names(granted.Hosts, granted.Path)...)
			return cmp.Or(rendering.Refused, granted.shortfall, domainWait, verdict) // HostNotCovered, Pending, or the gateway's refusal
		})
		if !written {
			s.run.Report(conditions.ProblemOf(result), steps[i+1:]...)
			s.run.Finish(s.revoke)
			return
		}
	}
	s.run.Finish(func() error { return s.retire(family, granted, accepted) })
}

// render returns the gateway's refusal as an error where that leaves nothing to write.
func (s *reconciler) render(family gateway.Family, granted route.Route) (gateway.Rendering, error) {
	resolved, err := family.ResolveRoute(s.run, granted)
	if err != nil {
		return gateway.Rendering{}, err
	}
	rendering := resolved.Render()
	if len(rendering.Parts) == 0 {
		return rendering, rendering.Refused
	}
	return rendering, nil
}

// apply writes the parts in order, and stops at one that it cannot write. The verdict is the first that is not good.
func (s *reconciler) apply(parts []gateway.Part) (verdict, err error) {
	for _, part := range parts {
		live, err := s.write(part)
		if err != nil {
			return nil, err
		}
		verdict = cmp.Or(verdict, part.Judge(live))
	}
	return verdict, nil
}

func (s *reconciler) write(part gateway.Part) (*resources.Object, error) {
	if part.Note != "" {
		s.run.Note(part.Note)
	}
	if part.Absent {
		return nil, s.removeChild(part.Child)
	}
	live, err := s.run.Apply(part.Child)
	if part.Component == "" || !apierrors.IsForbidden(err) {
		return live, err
	}
	s.run.RequeueAfter(rightsCheck) // no watch tells of a new right to write
	return nil, conditions.Because(conditions.Failed, "%v", err).Blocked("", "check that the operator is installed with components/%s", part.Component)
}
