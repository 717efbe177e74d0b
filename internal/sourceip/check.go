package sourceip

import (
	"cmp"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
)

// A List is an allow-list.
type List struct {
	// Name is for messages, such as "allowFrom".
	Name   string
	Ranges []string
	// Forwarded means that it goes by X-Forwarded-For, and not by the connection.
	Forwarded bool
}

// ListsOf returns those of a route's own rules. byHeader is set for a gateway that goes by a header whatever the Domain says.
func ListsOf(r route.Route, byHeader bool) (lists []List) {
	for _, rule := range r.Rules {
		if rule.Access.AllowFrom != nil {
			lists = append(lists, List{Name: "allowFrom", Ranges: rule.Access.AllowFrom, Forwarded: byHeader || r.IsForwarded()})
		}
	}
	return lists
}

const field = "spec.access.allowFrom"

// Check returns a problem if a list is known not to see the visitor's own address. It is pure.
func (f Front) Check(d *route.Domain, lists []List) error {
	for _, list := range lists {
		if err := cmp.Or(f.checkHeader(d, list), f.checkConnection(d, list)); err != nil {
			return err
		}
	}
	return nil
}

// CheckEnvoy is Check for all of a route's guards on Envoy, which has one idea of the visitor's address for them all.
func CheckEnvoy(r route.Route, fronts []Front) (problem error) {
	for _, f := range fronts {
		problem = cmp.Or(problem, f.Check(r.Domain, ListsOf(r, f.Trust.IsSet())))
		if r.TellsSignInTheAddress() {
			problem = cmp.Or(problem, f.checkSignIn(r.Domain))
		}
	}
	return problem
}

func (f Front) checkSignIn(d *route.Domain) error {
	if f.Trust.NoAppend { // nothing then shows who sent the header
		f.Trust.Hops = 1
	}
	return f.checkHeader(d, List{Name: "the sign-in service", Forwarded: f.Trust.IsSet() || d.Spec.VisitorAddress == crds.VisitorForwarded})
}

func closed(format string, args ...any) conditions.Cause {
	return conditions.Because(crds.AddressHidden, "The site is closed, since "+format, args...)
}

func (f Front) checkHeader(d *route.Domain, list List) error {
	switch {
	case !list.Forwarded || !f.Trust.Known:
		return nil
	case !f.Trust.IsSet():
		return closed("%s is to go by X-Forwarded-For, which the gateway %s believes from nobody", list.Name, f.Workload).
			Blocked(field, "set %s, or have it go by the connection's address", f.Advice.Trust)
	case f.Trust.believesAnyone() && f.Direct != "":
		fix := "make the gateway's Service a ClusterIP, or limit it to your proxy with loadBalancerSourceRanges"
		if f.Advice.TrustPeers != "" {
			fix = "set " + f.Advice.TrustPeers + " and nothing wider, " + fix
		}
		return closed("a visitor who comes straight through %s could choose the address that %s sees", f.Direct, list.Name).Blocked(field, "%s", fix)
	case f.Hiding != "" && !f.Trust.believesAnyone() && d.Spec.VisitorAddress != crds.VisitorConnection:
		return closed("Service %s gives each visitor an address of the cluster, from which they could choose the one that %s sees", f.Hiding, list.Name).
			Blocked(field, "set externalTrafficPolicy: Local on that Service, or make it a ClusterIP")
	}
	return nil
}

func (f Front) checkConnection(d *route.Domain, list List) error {
	if d.Spec.VisitorAddress == crds.VisitorConnection || list.Forwarded && (!f.Trust.Known || f.Trust.believesAnyone()) {
		return nil
	}
	if f.Hiding != "" {
		return closed("Service %s has externalTrafficPolicy: Cluster, so %s would see a node's address for every visitor", f.Hiding, list.Name).
			Blocked(field, "set it to Local, use the PROXY protocol, or, if your load balancer keeps the address, write visitorAddress: Connection in Domain %s", d.Key)
	}
	// A whole range is often trusted by habit, and so is loopback. One address is a proxy that someone has named.
	for _, peer := range f.Trust.Peers {
		if proxy := parseRange(peer); !list.Forwarded && proxy.IsSingleIP() && !proxy.Addr().IsLoopback() && overlap(list.Ranges, []string{peer}) {
			return closed("%s admits %s, which the gateway knows as a proxy, and so everyone who comes through it", list.Name, proxy.Addr()).
				Blocked(field, "leave it out of the list, or write visitorAddress: Forwarded in Domain %s, or visitorAddress: Connection if its visitors are all welcome", d.Key)
		}
	}
	for _, t := range f.Tunnels {
		if !overlap(list.Ranges, t.Addresses) || list.Forwarded && overlap(f.Trust.Peers, t.Addresses) {
			continue
		}
		return closed("%s admits the Pods of the tunnel %s, and so everyone who comes through it", list.Name, t.Key).
			Blocked(field, "leave the Pods' range out of the list, or set %s and write visitorAddress: Forwarded in Domain %s, "+
				"or visitorAddress: Connection if the tunnel does not lead to this gateway", f.Advice.Trust, d.Key)
	}
	return nil
}
