// Package sourceip works out whether a gateway sees each visitor's own address, as an allow-list needs.
// Each gateway's package describes its Proxies. This one reads what stands before them, and judges.
package sourceip

import (
	"net/netip"
	"slices"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

// A Proxy is the Pods of a gateway, as far as one route's listeners go.
type Proxy struct {
	// Workload is its Deployment or DaemonSet.
	Workload resources.Key
	Pods     workload.Template
	// Ports are those of the listeners.
	Ports []int32
	// ProxyProtocol means that a load balancer can tell it the visitor's address before each connection.
	ProxyProtocol bool
	Trust         Trust
	Advice        Advice
}

// Trust is whom a proxy believes about the visitor's address. The zero Trust is one that could not be read.
type Trust struct {
	Known bool
	// Hops, if not 0, is how many entries of X-Forwarded-For it takes for true, from anyone.
	Hops int
	// Peers are the ranges from which it believes that header.
	Peers []string
	// NoAppend means that it does not add its peer's address to the header.
	NoAppend bool
}

// IsSet reports whether the proxy is known to believe a header.
func (t Trust) IsSet() bool { return t.Hops > 0 || len(t.Peers) > 0 }

func (t Trust) believesAnyone() bool {
	return t.Hops > 0 || slices.ContainsFunc(t.Peers, func(text string) bool { return parseRange(text).Bits() == 0 })
}

// Advice names a product's own settings, each as an object of "set".
type Advice struct {
	// Trust makes it believe a tunnel or proxy. TrustPeers does so for some ranges only, and is empty if it cannot.
	Trust, TrustPeers string
}

// A Front is a Proxy, with all that leads to it.
type Front struct {
	Proxy
	// Direct names a way in that passes no proxy, and Hiding a Service that replaces the visitor's address. Each may be empty.
	Direct, Hiding string
	// Tunnels are those that may carry requests for the route's hosts to it.
	Tunnels []Tunnel
}

// Read returns the Front of each proxy. Where the Services of some have one of the Gateway's addresses, the others only look alike.
func Read(c controller.Cache, proxies []Proxy, addresses, hosts []string) ([]Front, error) {
	var all, addressed []Front
	for _, p := range proxies {
		services, err := servicesOf(c, p)
		if err != nil {
			return nil, err
		}
		f := Front{Proxy: p}
		if err := f.readServices(c, services); err != nil {
			return nil, err
		}
		f.Tunnels, err = tunnelsTo(c, p, services, hosts)
		if err != nil {
			return nil, err
		}
		all = append(all, f)
		if slices.ContainsFunc(services, func(s service) bool { return s.hasAddress(addresses) }) {
			addressed = append(addressed, f)
		}
	}
	if len(addressed) > 0 {
		return addressed, nil
	}
	return all, nil
}

// parseRange takes an address for a range of one. What it cannot read is a range that holds nothing.
func parseRange(text string) netip.Prefix {
	if ip, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(ip, ip.BitLen())
	}
	prefix, _ := netip.ParsePrefix(text)
	return prefix.Masked()
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(one string) bool {
		return slices.ContainsFunc(b, func(other string) bool { return parseRange(one).Overlaps(parseRange(other)) })
	})
}
