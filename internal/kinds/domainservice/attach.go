package domainservice

import (
	"cmp"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
)

// attach gives a route its Gateways: its Domain's, those that may get the same requests, and those that it is leaving.
func (s *reconciler) attach(g *grant, family gateway.Family, names claim.Hosts, stored []gateway.StoredRoute) error {
	var before route.Record
	if i := slices.IndexFunc(stored, func(r gateway.StoredRoute) bool { return r.Family == family }); i >= 0 {
		before = stored[i].Record
	}

	for _, d := range append([]*route.Domain{g.Domain}, names.Also...) {
		resolved, err := gateway.Identify(s.run, family, d.Key, d.Choice())
		if err != nil {
			return err
		}
		now := route.Attachment{Domain: route.Ref(d.Key), Hostname: d.Spec.Hostname, Choice: d.Choice(), Found: resolved.Found, Under: names.Under}
		if resolved.Object != now.Gateway() {
			now.Object = resolved.Object.Name
		}
		if _, twice := onSameGateway(g.Gateways, now); twice {
			continue
		}
		listeners, known, err := family.ResolveListeners(s.run, d, resolved, g.Hosts)
		if err != nil {
			return err
		}
		now.Listeners = listeners
		// The hosts were granted where the Domain asks to be, and its gateway object may still be elsewhere.
		err = s.checkPermission(now, g.Hosts, g.IsExternal())
		if isLost(err) && d.Key != g.Domain.Key {
			continue
		}
		if err != nil {
			return err
		}
		if earlier, ok := onSameGateway(before.Gateways, now); ok {
			if !known {
				now.Listeners = earlier.Listeners
			}
			if now.Found == "" && earlier.Choice == now.Choice {
				now.Found = earlier.Found
			}
			if earlier.Hostname == now.Hostname {
				now.Under = route.Union(now.Under, earlier.Under)
			}
		}
		guardable, err := s.addEnforcer(g, family, now)
		if err != nil {
			return err
		}
		if guardable {
			g.Gateways = append(g.Gateways, now)
		}
	}

	// An earlier gateway has granted only the names that the route had then.
	if slices.ContainsFunc(g.Hosts, func(host string) bool { return !before.HasAll(host, g.Paths()) }) {
		return nil
	}
	for _, earlier := range before.Gateways {
		if _, stays := onSameGateway(g.Gateways, earlier); stays {
			continue
		}
		err := s.checkPermission(earlier, g.Hosts, g.IsExternal())
		if isLost(err) {
			continue
		}
		if err != nil {
			return err
		}
		stays, err := s.mayLinger(g, family, earlier)
		if err != nil {
			return err
		}
		if !stays {
			continue
		}
		outlives, err := s.outlivesTwin(g.Domain, family, earlier)
		if err != nil {
			return err
		}
		if outlives {
			g.Gateways = slices.Insert(g.Gateways, len(g.Gateways)-g.leaving, earlier)
		} else {
			g.Gateways = append(g.Gateways, earlier)
			g.leaving++
		}
	}
	return nil
}

// outlivesTwin is true of the gateway object of a renamed Domain, between that Domain's removal and its own.
// It still gets the requests: of two servers for one name, Istio uses the older.
func (s *reconciler) outlivesTwin(d *route.Domain, family gateway.Family, earlier route.Attachment) (bool, error) {
	twin := earlier.Domain.Key()
	if earlier.IsRef() || twin == d.Key || twin.Namespace != d.Namespace || earlier.Choice != d.Choice() {
		return false, nil
	}
	domain, err := s.OptionalDomain(s.run, twin)
	if err != nil || domain != nil && !domain.Deleting {
		return false, err
	}
	stored, err := gateway.GatewayOf(s.run, s.Group, family.Traits().Gateway, twin)
	if stored == nil || stored.Record.Hostname != d.Spec.Hostname {
		return false, err
	}
	// One with an address of its own may be the public one, which the site is meant to leave.
	resolved, err := gateway.Identify(s.run, family, twin, earlier.Choice)
	return !resolved.HasOwnProxy, err
}

// mayLinger reports whether a route can stay on a gateway that it is leaving, without getting round a guard there.
func (s *reconciler) mayLinger(g *grant, family gateway.Family, earlier route.Attachment) (bool, error) {
	domain, err := s.OptionalDomain(s.run, earlier.Domain.Key())
	if err != nil || domain != nil && domain.Enforced() != "" && domain.Enforced() != g.Domain.Enforced() {
		return false, err
	}
	if covers, err := s.wouldGuardAnother(g, family, cmp.Or(domain, g.Domain), earlier); covers || err != nil {
		return false, err
	}
	return s.addEnforcer(g, family, earlier)
}

// wouldGuardAnother reports whether the route's guards would hold for another namespace's site on a gateway that it is leaving.
// Its grant says that only of the gateway that it goes to.
func (s *reconciler) wouldGuardAnother(g *grant, family gateway.Family, domain *route.Domain, earlier route.Attachment) (bool, error) {
	if !g.needsGuard() {
		return false, nil
	}
	resolved, err := gateway.Identify(s.run, family, earlier.Domain.Key(), earlier.Choice)
	if err != nil || !resolved.GuardsByHost {
		return false, err
	}
	return s.Claims.HasForeignPath(s.run, domain, earlier, g.Hosts, g.Paths())
}

// addEnforcer reports whether a gateway knows the route's guards. Only those of the same make as the Domain's own do.
func (s *reconciler) addEnforcer(g *grant, family gateway.Family, a route.Attachment) (bool, error) {
	if !g.needsGuard() {
		return true, nil
	}
	resolved, err := gateway.Identify(s.run, family, a.Domain.Key(), a.Choice)
	if err != nil {
		return false, err
	}
	unplaced, err := s.checkPlacement(family, a, resolved)
	if err != nil {
		return false, err
	}
	if len(g.Gateways) == 0 {
		g.blocked = cmp.Or(g.blocked, unplaced)
		g.controller = resolved.Controller
	} else if unplaced != nil || resolved.Controller != g.controller {
		return false, nil
	}
	g.Enforcers = append(g.Enforcers, resolved.Enforcer)
	return true, nil
}

// checkPlacement is Pending while a Domain's gateway object is not where the route's guards would be.
func (s *reconciler) checkPlacement(family gateway.Family, a route.Attachment, resolved gateway.Gateway) (problem, err error) {
	stored, err := gateway.GatewayOf(s.run, s.Group, family.Traits().Gateway, a.Domain.Key())
	elsewhere := !a.IsRef() && stored != nil && stored.Record.Placement != resolved.Placement
	if err != nil || resolved.Enforcer != "" && !elsewhere {
		return nil, err
	}
	return conditions.Because(conditions.Pending, "The site is closed until Domain %s has its gateway, since each kind of gateway needs other guards", a.Domain.Key()).
		Syncing("if this lasts, see the Domain's status"), nil
}

func onSameGateway(all []route.Attachment, a route.Attachment) (route.Attachment, bool) {
	i := slices.IndexFunc(all, func(other route.Attachment) bool { return other.Gateway() == a.Gateway() })
	if i < 0 {
		return route.Attachment{}, false
	}
	return all[i], true
}
