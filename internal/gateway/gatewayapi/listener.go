package gatewayapi

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// ResolveListeners names HTTPS listeners, so that plain HTTP is left to the redirect.
func (*family) ResolveListeners(c controller.Cache, d *route.Domain, hosts []string) (names []string, known bool, err error) {
	listeners := listenersOf(d, d.Spec.Hostname, "")
	if choice := d.Choice(); choice.IsRef() {
		o, err := read.Optional(c.GetSpec(Gateways, choice.Ref.Key()))
		if o == nil {
			return nil, false, err
		}
		spec, err := resources.Spec[gatewaySpec](o)
		if err != nil {
			return nil, false, err
		}
		listeners = spec.Listeners
	}
	for _, host := range hosts {
		name := bestListener(listeners, host, d.Spec.Ports.HTTPS)
		if name == "" {
			return nil, true, nil
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, true, nil
}

// bestListener returns the HTTPS listener that gets the host's requests: the most specific
// one, on the wanted port if any. Without one, as when TLS ends further out, it returns "" for all listeners.
func bestListener(listeners []listener, host string, port int32) (name string) {
	const (
		exact  = 1 << 10
		onPort = 1 << 11
	)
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
			name = l.Name
			best = score
		}
	}
	return name
}
