package access

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
	"homelab.internal/homelab-operator/internal/visitors"
)

func TestWhoGetsIn(t *testing.T) {
	const lan = "allowFrom: [10.0.0.0/8]"
	for _, c := range []struct {
		domain, site, want string
		loosened           bool
	}{
		{want: "[{false []}]"},
		{domain: "signIn: true, " + lan, want: "[{true [10.0.0.0/8]}]"},
		{domain: "signIn: true, " + lan, site: "access: {signIn: false}", want: "[{false [10.0.0.0/8]}]"},
		{domain: lan, site: `access: {allowFrom: [0.0.0.0/0, "::/0"]}`, want: "[{false []}]"},
		{site: "access: {signIn: true}, paths: [{path: /api, access: {signIn: false}}, {path: /api/x}]", want: "[{true []} {false []} {true []}]"},
		{domain: "enforced: true, " + lan, site: "access: {signIn: true, allowFrom: [10.1.0.0/16]}", want: "[{true [10.1.0.0/16]}]"},
		{domain: "enforced: true, " + lan, site: "access: {allowFrom: [0.0.0.0/0]}", want: "[{false [10.0.0.0/8]}]", loosened: true},
		{domain: "enforced: true, signIn: true", site: "paths: [{path: /api, access: {signIn: false}}]", want: "[{true []} {true []}]", loosened: true},
	} {
		site := gatewaytest.Decode[crds.DomainServiceSpec](t, "{"+c.site+"}")
		all, loosened := ForPaths(gatewaytest.Decode[crds.DomainAccess](t, "{"+c.domain+"}"), &site)
		if fmt.Sprint(all) != c.want || (loosened != nil) != c.loosened {
			t.Errorf("%s under %s: got %v and %v", c.site, c.domain, all, loosened)
		}
	}
}

func admits(ranges []string, ip netip.Addr) bool {
	return ranges == nil || slices.ContainsFunc(ranges, func(text string) bool { return netip.MustParsePrefix(text).Contains(ip) })
}

func TestAnEnforcedListAdmitsExactlyThoseWhomBothAdmit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	address := func() netip.Addr { return netip.AddrFrom4([4]byte{byte(random.IntN(256)), 0, 0, 1}) }
	ranges := func() (list []string) {
		for range random.IntN(4) {
			list = append(list, netip.PrefixFrom(address(), random.IntN(5)).Masked().String())
		}
		slices.Sort(list)
		return slices.Compact(list)
	}
	for range 2000 {
		floor := visitors.Access{AllowFrom: ranges()}
		asked := visitors.Access{AllowFrom: ranges()}
		granted, _ := enforce(floor, asked, "")
		for range 20 {
			if ip := address(); admits(granted.AllowFrom, ip) != (admits(floor.AllowFrom, ip) && admits(asked.AllowFrom, ip)) {
				t.Fatalf("%v under %v became %v, which is wrong for %s", asked, floor, granted, ip)
			}
		}
	}
}
