package istio

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

const hostnameField = "spec.hostname"

// neighbours are the servers that share a Domain's pods, and have its hostname, a wildcard over that, or its whole HTTPS port.
type neighbours struct {
	domain *route.Domain
	// own is the Domain's Gateway.
	own resources.Key
	// ours already serve the Domain's names, oldest first. They are of its own Gateway, or of a Domain that it is taking over from.
	ours []listing
	// enclosing are those of other Domains, and others those made by hand.
	enclosing, others []listing
	// routes are the VirtualServices of the Gateways in others that have only a wider name or the HTTP port.
	routes map[resources.Key][]*resources.Object
}

// resolveRivals never takes a Gateway away: anyone who may make a Gateway or a VirtualService could then end a Domain.
func (f *family) resolveRivals(c controller.Cache, d *route.Domain, g gateway.Gateway) (gateway.Rivals, error) {
	hostname := d.Spec.Hostname
	found, err := findListings(c, append(termsOver(hostname), hostTerm("*."+hostname), plainTerm(d.Spec.Ports.HTTPS)))
	if err != nil {
		return gateway.Rivals{}, err
	}
	slices.SortStableFunc(found, func(a, b listing) int { return inIstiosOrder(a.gateway, b.gateway) })
	pods := podsOf(g)
	n := neighbours{domain: d, own: f.gatewayKey(d.Key), routes: map[resources.Key][]*resources.Object{}}
	for _, l := range found {
		switch {
		case !l.isOn(pods):
		case l.gateway.Key != n.own && !f.isDomains(l.gateway):
			n.others = append(n.others, l)
		case n.hasOurName(l):
			n.ours = append(n.ours, l)
		case l.gateway.Key != n.own:
			n.enclosing = append(n.enclosing, l)
		}
	}
	for _, l := range n.others {
		if n.losesNamesToUs(l) {
			n.routes[l.gateway.Key], err = c.Lookup(f.othersRoutes, l.gateway.String())
			if err != nil {
				return gateway.Rivals{}, err
			}
		}
	}
	return n.judge(), nil
}

func inIstiosOrder(a, b *resources.Object) int {
	return cmp.Or(cmp.Compare(a.Created, b.Created), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Namespace, b.Namespace))
}

func (n neighbours) isOurName(host string) bool {
	return strings.TrimPrefix(host, "*.") == n.domain.Spec.Hostname
}

func (n neighbours) hasOurName(l listing) bool {
	return l.secure && l.port == n.domain.Spec.Ports.HTTPS && n.isOurName(l.host)
}

func (n neighbours) losesNamesToUs(l listing) bool {
	if l.secure {
		return l.port == n.domain.Spec.Ports.HTTPS && !n.isOurName(l.host)
	}
	return l.port == n.domain.Spec.Ports.HTTP && !l.redirects
}

func (n neighbours) judge() gateway.Rivals {
	for _, l := range n.others {
		problem := n.checkServer(l)
		if problem == nil {
			problem = n.checkRoutes(l)
		}
		if problem != nil {
			return gateway.Rivals{Conflict: problem, KeepOut: len(n.ours) == 0}
		}
	}
	return gateway.Rivals{Note: n.overlap()}
}

// checkServer reports a server that cannot be there together with ours.
func (n neighbours) checkServer(l listing) error {
	first := len(n.ours) == 0 || inIstiosOrder(l.gateway, n.ours[0].gateway) < 0
	switch {
	case !l.secure && l.port == n.domain.Spec.Ports.HTTPS && first:
		return conditions.Because(crds.HostConflict, "Gateway %s is older, and has port %d of this gateway without TLS", l.gateway.Key, l.port).
			Blocked("spec.ports.https", "move that server to another port, or this Domain")
	case !n.hasOurName(l):
		return nil
	case first:
		return conditions.Because(crds.HostConflict, "Gateway %s is older, and has %s on port %d of this gateway", l.gateway.Key, l.host, l.port).
			Blocked(hostnameField, "take that host out of it, or choose another hostname")
	case n.isSkipped(l):
		return nil
	}
	return conditions.Because(crds.HostConflict, "Gateway %s also has %s on port %d, for other namespaces, so Istio keeps both and the gateway refuses its listener", l.gateway.Key, l.host, l.port).
		Blocked(hostnameField, "take that host out of it")
}

// isSkipped reports whether Istio leaves out a newer server. It compares hosts together with their namespaces.
func (n neighbours) isSkipped(l listing) bool {
	return slices.ContainsFunc(n.others, func(theirs listing) bool {
		return theirs.gateway.Key == l.gateway.Key && theirs.server == l.server && slices.ContainsFunc(n.ours, func(ours listing) bool {
			return ours.host == theirs.host && ours.namespace == theirs.namespace
		})
	})
}

// checkRoutes reports a site of another's Gateway whose visitors our servers would get, and that was there before them.
func (n neighbours) checkRoutes(l listing) error {
	if !n.losesNamesToUs(l) {
		return nil
	}
	for _, o := range n.routes[l.gateway.Key] {
		if len(n.ours) > 0 && max(o.Created, l.gateway.Created) >= n.ours[0].gateway.Created {
			continue
		}
		if l.namespace != "" && l.namespace != o.Namespace {
			continue
		}
		if slices.Contains(gatewaysOf(o), n.own.String()) && n.domain.Admits(o.Namespace) {
			continue // ours serves it too
		}
		spec, _ := resources.Spec[binding](o) // unreadable serves nothing
		for _, host := range spec.Hosts {
			if n.takes(l, strings.ToLower(host)) {
				return conditions.Because(crds.HostConflict, "Gateway %s is older, and serves %s on port %d through VirtualService %s, whose visitors this Domain would get", l.gateway.Key, host, l.port, o.Key).
					Blocked(hostnameField, "add %s to the gateways of that VirtualService, or choose another hostname", n.own)
			}
		}
	}
	return nil
}

// takes reports whether a host that l serves would come to us. Without TLS the servers share their routes, and a longer name keeps its own.
func (n neighbours) takes(l listing, host string) bool {
	suffix, isWildcard := strings.CutPrefix(l.host, "*")
	served := host == l.host || isWildcard && strings.HasSuffix(host, suffix)
	if !served {
		return false
	}
	return n.isOurName(host) || l.secure && strings.HasSuffix(host, "."+n.domain.Spec.Hostname)
}

// overlap is about a browser, which reuses a connection for every name on its certificate. Istio routes it by the name that opened it.
// So the site "@" also attaches to the enclosing Gateway, which another namespace's Domain may not allow.
func (n neighbours) overlap() string {
	hostname := n.domain.Spec.Hostname
	_, parent, _ := strings.Cut(hostname, ".")
	for _, l := range n.enclosing {
		if l.secure && l.port == n.domain.Spec.Ports.HTTPS && l.host == "*."+parent && l.gateway.Namespace != n.own.Namespace {
			return fmt.Sprintf("The certificate of Domain %s also covers %s, so a browser that reuses a connection can get 404 for that name, unless that Domain came first and admits the site", l.gateway.Key, hostname)
		}
	}
	return ""
}

// checkHosts reports a site's host whose visitors another's Gateway gets, since that names it more closely than the Domain's wildcard does.
func (f *family) checkHosts(c controller.Cache, r route.Route) (conflict, err error) {
	for _, host := range r.Hosts {
		terms := termsOver(host)
		closer := terms[:max(0, slices.Index(terms, hostTerm("*."+r.Domain.Spec.Hostname)))]
		found, err := read.Optional(findListings(c, closer))
		if err != nil {
			return nil, err
		}
		for _, l := range found {
			if !l.secure || l.port != r.Domain.Spec.Ports.HTTPS || f.isDomains(l.gateway) {
				continue
			}
			g, err := gateway.Identify(c, f, r.Domain.Key, r.Domain.Choice())
			if err != nil {
				return nil, err
			}
			if g.Name != "" && l.isOn(podsOf(g)) {
				return conditions.Because(crds.HostConflict, "Gateway %s has %s on port %d of this gateway, and so gets the visitors of %s", l.gateway.Key, l.host, l.port, host).
					Blocked("spec.subdomain", "take that host out of it, or choose another subdomain"), nil
			}
		}
	}
	return nil, nil
}
