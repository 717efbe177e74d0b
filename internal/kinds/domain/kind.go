package domain

import (
	"maps"
	"slices"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/internal/takeover"
	"homelab.internal/homelab-operator/resources"
)

// A reconciler is one run for one Domain.
type reconciler struct {
	*site.Env
	run    *controller.Run
	key    resources.Key
	status *crds.DomainStatus

	// gateways are those that the run has read or written, and not removed. byRef is its grant if it needs none.
	gateways map[gateway.Family]gateway.StoredGateway
	byRef    *claim.Record
}

func (s *reconciler) end() {
	s.Holders.EndDomain(s.run, slices.Collect(maps.Values(s.gateways)), s.byRef)
}

// Kind returns the kind, to register with a controller.
func Kind(env *site.Env) controller.AnyKind {
	var children []resources.Type
	for _, family := range env.Families.All {
		children = append(children, family.Traits().DomainChildren...)
	}
	start := func(r *controller.Run, key resources.Key, status *crds.DomainStatus) *reconciler {
		return &reconciler{Env: env, run: r, key: key, status: status, gateways: map[gateway.Family]gateway.StoredGateway{}}
	}
	return &controller.Kind[crds.DomainSpec, crds.DomainStatus]{
		Definition: env.Domains,
		Owns:       append(children, certificate.Type),
		IsChild: func(owner resources.Key, t resources.Type, child resources.Key) bool {
			names := []string{owner.Name, route.GatewayName(env.Group, owner), route.Name(env.Group, owner, "redirect")}
			if t == certificate.Type {
				names = []string{route.Name(env.Group, owner, "tls"), takeover.CertificateName(owner)}
			}
			return slices.Contains(names, child.Name)
		},
		Retired:  takeover.DomainConditions,
		Validate: (*crds.DomainSpec).Normalize,
		Reconcile: func(r *controller.Run, spec *crds.DomainSpec, status *crds.DomainStatus) {
			s := start(r, r.Object.Key, status)
			defer s.end()
			s.reconcile(&route.Domain{Object: r.Object, Spec: spec})
		},

		// In whatever state the Domain is, a withdrawn permission reaches its gateway.
		WhileInvalid: func(r *controller.Run, status *crds.DomainStatus, problem error) {
			s := start(r, r.Object.Key, status)
			defer s.end()
			s.keepGateways(problem)
		},
		WhileDeleting: func(r *controller.Run) {
			r.Finish(start(r, r.Object.Key, &crds.DomainStatus{}).revoke)
			env.Holders.Gone(r, env.Domains.Type, r.Object.Key)
		},
		Gone: func(r *controller.Run, key resources.Key) { env.Holders.Gone(r, env.Domains.Type, key) },
		Orphans: func(r *controller.Run, key resources.Key) error {
			return start(r, key, &crds.DomainStatus{}).revoke()
		},
	}
}
