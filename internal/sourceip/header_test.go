package sourceip

import (
	"math/rand/v2"
	"net/netip"
	"regexp"
	"slices"
	"testing"

	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
)

func TestARangesPatternMatchesJustItsAddresses(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	// near keeps some first bits of an address. Zero bytes are frequent, since IPv6 writes those in its own way.
	near := func(address netip.Addr, bits int) netip.Addr {
		octets := address.AsSlice()
		for i := range octets {
			free := byte(1<<min(8, max(0, 8*(i+1)-bits)) - 1)
			octets[i] = octets[i]&^free | byte(random.IntN(256)*random.IntN(2))&free
		}
		other, _ := netip.AddrFromSlice(octets)
		return other
	}
	ranges := []string{"fd00::/8", "fc00::/7", "fd00:10:244::/56", "2606:4700::/32", "2a06:98c0::/29", "2001:db8:0:1::/64", "fd00::1"}
	for range 300 {
		ranges = append(ranges, netip.PrefixFrom(near(netip.IPv4Unspecified(), 0), 1+random.IntN(32)).String())
	}
	for _, text := range ranges {
		prefix := parseRange(text)
		pattern := regexp.MustCompile("^(" + rangePattern(prefix) + ")$")
		for range 200 {
			address := near(prefix.Addr(), prefix.Bits()-random.IntN(4))
			if pattern.MatchString(address.String()) != prefix.Contains(address) {
				t.Fatalf("%s in %s: the pattern %s is wrong", address, prefix, pattern)
			}
		}
	}
}

func TestTheSignInServiceIsToldNoAddressThatAVisitorChose(t *testing.T) {
	const (
		direct    = "203.0.113.9"
		forged    = "192.168.1.5,203.0.113.9"
		tunnel    = "203.0.113.9,10.42.0.7"
		viaTunnel = "192.168.1.5, 203.0.113.9,10.42.0.7"
	)
	pod := []string{"10.42.0.7"}
	for name, c := range map[string]struct {
		mode   string
		front  Front
		honest []string
	}{
		"no proxy":               {honest: []string{direct}},
		"a tunnel":               {front: Front{Tunnels: []Tunnel{{Addresses: pod, Forwards: true}}}, honest: []string{direct, tunnel}},
		"a tunnel of plain TCP":  {front: Front{Tunnels: []Tunnel{{Addresses: pod}}}, honest: []string{direct}},
		"trusted ranges":         {front: Front{Proxy: Proxy{Trust: Trust{Known: true, Peers: []string{"10.42.0.0/16"}}}}, honest: []string{direct, tunnel}},
		"a hop":                  {front: Front{Proxy: Proxy{Trust: Trust{Known: true, Hops: 1}}}, honest: []string{direct, forged, tunnel}},
		"a hop and no appending": {front: Front{Proxy: Proxy{Trust: Trust{Known: true, Hops: 1, NoAppend: true}}}, honest: []string{direct}},
		"the owner's word":       {mode: "visitorAddress: Forwarded", honest: []string{direct, forged, tunnel}},
	} {
		pattern := regexp.MustCompile("^(" + HonestHeader(gatewaytest.Domain(t, c.mode), []Front{c.front}) + ")$")
		for _, header := range []string{direct, forged, tunnel, viaTunnel} {
			if got := pattern.MatchString(header); got != slices.Contains(c.honest, header) {
				t.Errorf("%s: %q passes: %v", name, header, got)
			}
		}
	}
}
