package gatewayapi

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// parents returns the listener to attach to, and after it those on the Domain's
// earlier gateways, which stay until the new one carries the route.
func (t *target) parents(r *controller.Run, route *site.Route) ([]reference, error) {
	live, err := r.Get(t.routes, r.Object.Key)
	if err != nil {
		return nil, err
	}
	var before []reference
	if live != nil && r.Owns(live) {
		if served := t.Served(live); served.Domain == route.Domain.Key && served.Host == route.Host {
			before = t.applied(live).ParentRefs
		}
	}
	wanted, err := attachment(r, route, before)
	if err != nil {
		return nil, err
	}
	earlier := slices.DeleteFunc(before, func(p reference) bool { return p.key() == wanted.key() })
	if len(earlier) > 0 && routeVerdict(live, wanted) == nil {
		if ready, err := route.DomainReady(); ready || err != nil {
			return []reference{wanted}, err
		}
	}
	return append([]reference{wanted}, earlier...), nil
}

// attachment names an HTTPS listener, so that plain HTTP is left to the redirect.
func attachment(c controller.Cache, route *site.Route, before []reference) (reference, error) {
	d, key := route.Domain, route.Domain.Gateway()
	if d.Spec.GatewayRef == "" {
		if route.Spec.Subdomain == crds.Apex {
			return parent(key, httpsListener+apexSuffix), nil
		}
		return parent(key, httpsListener), nil
	}
	gateway, err := site.Optional(c.GetSpec(Gateways, key))
	if gateway == nil {
		if i := slices.IndexFunc(before, func(p reference) bool { return p.key() == key }); i >= 0 {
			return before[i], err
		}
		return parent(key, ""), err
	}
	spec, err := resources.Spec[gatewaySpec](gateway)
	return parent(key, bestListener(spec.Listeners, route.Host, d.Spec.Ports.HTTPS)), err
}

// bestListener returns the HTTPS listener that gets the host's requests: the most specific
// one, on the wanted port if any. Without one, as when TLS ends further out, it returns "" for all listeners.
func bestListener(listeners []listener, host string, port int32) (name string) {
	const exact, onPort = 1 << 10, 1 << 11
	best := -1
	for _, l := range listeners {
		score := len(l.Hostname)
		switch suffix, wildcard := strings.CutPrefix(l.Hostname, "*"); {
		case l.Protocol != "HTTPS":
			continue
		case l.Hostname == host:
			score = exact
		case l.Hostname != "" && (!wildcard || !strings.HasSuffix(host, suffix)):
			continue
		}
		if l.Port == port {
			score += onPort
		}
		if score > best {
			name, best = l.Name, score
		}
	}
	return name
}
