package domainservice

import (
	"errors"
	"slices"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// wait reports a problem, and leaves what serves in place. target is nil where there is no Domain to say.
func (k kind) wait(r *controller.Run, status *crds.DomainServiceStatus, target site.Target, problem error) {
	if target == nil {
		var err error
		if target, err = k.likelyTarget(r); errors.Is(err, resources.ErrNotSynced) {
			problem = err
		}
	}
	r.Report(problem, target.Steps()...)
	r.Finish(func() error { return k.revoke(r, status) })
}

// likelyTarget is that of the route that serves, or else the first that is installed.
func (k kind) likelyTarget(r *controller.Run) (site.Target, error) {
	routes, err := k.RoutesOf(r, r.Object.Key)
	if len(routes) > 0 {
		return routes[0].Target, nil
	}
	installed := slices.IndexFunc(k.Targets, func(t site.Target) bool { return r.Check(t.ServiceChildren()[0]) == nil })
	return k.Targets[max(0, installed)], err
}

// retire removes what an earlier spec needed. A route on another target goes only when the new one carries traffic.
func (k kind) retire(r *controller.Run, status *crds.DomainServiceStatus, route *site.Route, progress site.Progress) error {
	if progress == site.Unwritten {
		return k.revoke(r, status)
	}
	left, err := r.Leftovers()
	if len(left) == 0 {
		return err
	}
	routes, err := k.RoutesOf(r, r.Object.Key)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(routes, func(e site.Existing) bool { return e.Target != route.Domain.Target }) {
		ready, err := route.DomainReady()
		if err != nil {
			return err
		}
		if !ready || progress < site.Accepted {
			return k.revoke(r, status)
		}
	}
	return r.Remove(left...)
}

// revoke removes a route that is only being left in place, if its Domain no longer admits it.
// Otherwise a broken spec would be a way to keep a withdrawn permission.
func (k kind) revoke(r *controller.Run, status *crds.DomainServiceStatus) error {
	routes, err := k.RoutesOf(r, r.Object.Key)
	if err != nil {
		return err
	}
	var revoked []controller.Owned
	for _, route := range routes {
		o, err := site.Optional(r.GetSpec(k.Domains.Type, route.Domain))
		if err != nil {
			return err
		}
		if o == nil {
			continue
		}
		// What an invalid Domain admits is not known.
		if domain, invalid := k.Parse(o); invalid == nil && domain.Admit(r.Object.Namespace, route.External) != nil {
			revoked = append(revoked, route.Owned)
		}
	}
	if err := r.Remove(revoked...); err != nil || len(revoked) < len(routes) {
		return err
	}
	if status.URL = ""; len(revoked) > 0 {
		return r.Prune()
	}
	return nil
}
