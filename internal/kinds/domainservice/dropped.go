package domainservice

import (
	"slices"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
	"homelab.internal/homelab-operator/internal/route"
)

// This file closes a site whose spec would let in more visitors than it is meant to.

// keepGuards closes a site that would lose a guard without being asked to. The earlier guards then stay on record.
func (s *reconciler) keepGuards(g *grant, spec *crds.DomainServiceSpec) error {
	stored, err := s.storedRoutes()
	if err != nil {
		return err
	}
	now := access.Guards(g.Domain, s.key.Namespace, spec)
	before := s.guardsBefore(stored, now)
	if dropped := access.Dropped(before, now); dropped != nil {
		g.close(dropped)
		g.Recorded = before
		return nil
	}
	isGuard := map[string]bool{}
	for _, name := range access.Middlewares(now) {
		keepsOut, known, err := traefik.IsGuard(s.run, crds.Reference(name, ""))
		if err != nil {
			return err
		}
		isGuard[name] = keepsOut || !known && slices.Contains(access.Middlewares(before), name)
	}
	g.Recorded = access.ToRecord(now, func(name string) bool { return isGuard[name] })
	return nil
}

// guardsBefore goes by the route, which is written first. The status stands in while there is none. A site that is made anew has neither.
func (s *reconciler) guardsBefore(stored []gateway.StoredRoute, now []crds.Guard) []crds.Guard {
	for _, r := range stored {
		if s.isInherited(r) {
			continue
		}
		if r.Record.Guarded && r.Record.Guards == nil {
			return access.FromFormat2(s.status.Access, r.Record.Domain, now)
		}
		if len(stored) == 1 {
			return r.Record.Guards
		}
	}
	return s.status.Guards
}

// isInherited is true of a route that an earlier site of this name has left.
func (s *reconciler) isInherited(r gateway.StoredRoute) bool {
	_, uid, _ := controller.Owner(r.Object, s.DomainServices.Type)
	return uid != s.run.Object.UID
}

// checkEnforced closes a site that gets round a guard by being on another Domain of the same namespace.
func (g *grant) checkEnforced(over []*route.Domain) {
	for _, d := range over {
		for _, rule := range g.Rules {
			who := rule.Access
			who.SignIn = who.SignIn || rule.ToSignIn
			if !rule.Callback {
				g.close(access.CheckEnforced(d, who))
			}
		}
	}
}

// evadesEnforced is checkEnforced for a route that is only being left in place. Of a guarded one in format 2, that is not known.
func evadesEnforced(record route.Record, over []*route.Domain) bool {
	if record.Guard.Closed || record.Guarded && record.Guards == nil {
		return false
	}
	return slices.ContainsFunc(over, func(d *route.Domain) bool {
		return slices.ContainsFunc(record.Paths, func(path string) bool { return access.CheckEnforced(d, access.At(record.Guards, path)) != nil })
	})
}
