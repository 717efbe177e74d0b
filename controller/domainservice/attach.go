package domainservice

import (
	"slices"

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
		err = s.checkPermission(now, g.Hosts, g.Backend.Outside)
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
		g.Gateways = append(g.Gateways, now)
	}

	// An earlier gateway has granted only the names that the route had then.
	if slices.ContainsFunc(g.Hosts, func(host string) bool { return !before.Has(host, g.Path) }) {
		return nil
	}
	for _, earlier := range before.Gateways {
		if _, stays := onSameGateway(g.Gateways, earlier); stays {
			continue
		}
		err := s.checkPermission(earlier, g.Hosts, g.Backend.Outside)
		if isLost(err) {
			continue
		}
		if err != nil {
			return err
		}
		g.Gateways = append(g.Gateways, earlier)
		g.leaving++
	}
	return nil
}

func onSameGateway(all []route.Attachment, a route.Attachment) (route.Attachment, bool) {
	i := slices.IndexFunc(all, func(other route.Attachment) bool { return other.Gateway() == a.Gateway() })
	if i < 0 {
		return route.Attachment{}, false
	}
	return all[i], true
}
