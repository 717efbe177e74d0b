package domainservice

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// A reconciler is one run for one DomainService.
type reconciler struct {
	*site.Env
	run    *controller.Run
	key    resources.Key
	status *crds.DomainServiceStatus

	awaitsDomain bool // see waitForDomain
	guardsLag    bool // see awaitRoute
}

// Kind returns the kind, to register with a controller.
func Kind(env *site.Env) controller.AnyKind {
	var children, optional []resources.Type
	for _, family := range env.Families.All {
		children = append(children, family.Traits().SiteChildren...)
		optional = append(optional, family.Traits().OptionalSiteChildren...)
	}
	optional = append(optional, env.Families.Guards()...)
	start := func(r *controller.Run, key resources.Key, status *crds.DomainServiceStatus) *reconciler {
		return &reconciler{Env: env, run: r, key: key, status: status}
	}
	return &controller.Kind[crds.DomainServiceSpec, crds.DomainServiceStatus]{
		Definition: env.DomainServices,
		Owns:       children,
		MayOwn:     optional,
		IsChild: func(owner resources.Key, _ resources.Type, child resources.Key) bool {
			return child == owner || route.IsNameOf(env.Group, owner, child.Name)
		},
		Spares: func(r *controller.Run, owner resources.Key, child controller.Owned) (bool, error) {
			return start(r, owner, nil).spares(child)
		},
		Validate: (*crds.DomainServiceSpec).Normalize,
		Reconcile: func(r *controller.Run, spec *crds.DomainServiceSpec, status *crds.DomainServiceStatus) {
			start(r, r.Object.Key, status).reconcile(spec)
		},

		// In whatever state the DomainService is, a withdrawn permission reaches its route.
		WhileInvalid: func(r *controller.Run, status *crds.DomainServiceStatus, problem error) {
			s := start(r, r.Object.Key, status)
			s.keepRoute(s.familyInUse(), problem)
		},
		WhileDeleting: func(r *controller.Run) {
			r.Finish(start(r, r.Object.Key, &crds.DomainServiceStatus{}).revoke)
		},
		WhileSuspended: func(r *controller.Run) error {
			return start(r, r.Object.Key, &crds.DomainServiceStatus{}).closeUnguarded()
		},
		Orphans: func(r *controller.Run, key resources.Key) error {
			return start(r, key, &crds.DomainServiceStatus{}).revoke()
		},
	}
}
