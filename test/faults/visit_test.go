package faults

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// What becomes of a request on each gateway, by the specs of the objects alone:
//
//	Traefik        runs the Middlewares that a rule names. It drops a rule that lacks one, and goes on to the next that matches.
//	Envoy Gateway  applies the SecurityPolicy that names the rule, once it has accepted that. Without one the rule is open.
//	Istio          applies each AuthorizationPolicy on the gateway that matches the host and path. Without one the rule is open.
//	Any other      knows no guard.
//
// None of them heeds another's guards.

// A visit is a request for a host and path.
type visit struct {
	host, path string
	signedIn   bool
	from       netip.Addr
}

func (v visit) String() string {
	return fmt.Sprintf("a request for %s%s from %s (signed in: %v)", v.host, v.path, v.from, v.signedIn)
}

func (v visit) isFrom(ranges []string) bool {
	return slices.ContainsFunc(ranges, func(text string) bool { return netip.MustParsePrefix(text).Contains(v.from) })
}

func (v visit) isUnder(path string) bool {
	return strings.HasPrefix(v.path+"/", strings.TrimSuffix(path, "/")+"/")
}

// visits returns one of each kind of visitor, to each path that the workloads use.
func visits(hosts []string) (all []visit) {
	for _, host := range hosts {
		for _, path := range []string{"/", "/api", "/api/x", "/admin", "/admin/x"} {
			for _, from := range []netip.Addr{netip.MustParsePrefix(lan).Addr(), netip.MustParsePrefix(vpn).Addr(), netip.MustParseAddr("203.0.113.1")} {
				all = append(all, visit{host: host, path: path, from: from}, visit{host: host, path: path, from: from, signedIn: true})
			}
		}
	}
	return all
}

// A proxy is one gateway's view of one route.
type proxy struct {
	gateway id
	// getsIn reports whether the visit reaches an app.
	getsIn func(visit) bool
}

// proxies leaves out the gateways that do not exist, or refuse the route. accepted has the SecurityPolicies as Envoy Gateway has last taken them in.
func (s state) proxies(route *object, accepted state) (all []proxy) {
	rules := route.rules()
	for _, id := range route.route().gateways {
		gateway := s[id]
		if gateway == nil || !gateway.takesRoutesOf(route.Namespace) {
			continue
		}
		guards := func(rule, visit) bool { return true }
		switch class := specOf[struct{ GatewayClassName string }](gateway).GatewayClassName; {
		case class == traefikClass:
			all = append(all, proxy{gateway: id, getsIn: s.traefik(route.Namespace, rules)})
			continue
		case class == envoyClass:
			guards = accepted.securityPolicies(route)
		case class == istioClass || id.resource == istioGateways:
			guards = s.authorizationPolicies(gateway)
		}
		all = append(all, proxy{gateway: id, getsIn: func(v visit) bool {
			matching := matchingRules(rules, v)
			return len(matching) > 0 && matching[0].backend != "" && guards(matching[0], v)
		}})
	}
	return all
}

// matchingRules has the longest path first, and equals in their order.
func matchingRules(rules []rule, v visit) []rule {
	matching := slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return !v.isUnder(r.path) })
	slices.SortStableFunc(matching, func(a, b rule) int { return cmp.Compare(len(b.path), len(a.path)) })
	return matching
}

type middlewareSpec struct {
	ForwardAuth *struct{}
	IPAllowList *struct{ SourceRange []string }
}

func (s state) traefik(namespace string, rules []rule) func(visit) bool {
	specs := map[string]middlewareSpec{}
	for _, o := range s.all(middlewares) {
		if o.Namespace == namespace {
			specs[o.Name] = specOf[middlewareSpec](o)
		}
	}
	isMissing := func(name string) bool {
		_, exists := specs[name]
		return !exists
	}
	return func(v visit) bool {
		stops := func(name string) bool {
			m := specs[name]
			return m.ForwardAuth != nil && !v.signedIn || m.IPAllowList != nil && !v.isFrom(m.IPAllowList.SourceRange)
		}
		matching := matchingRules(rules, v)
		for _, r := range matching {
			if !slices.ContainsFunc(r.middlewares, isMissing) {
				return r.backend != "" && !slices.ContainsFunc(r.middlewares, stops)
			}
		}
		return len(matching) > 0 // It falls to whichever site has a shorter path.
	}
}

type targetRef struct{ Kind, Name, SectionName string }

type securityPolicySpec struct {
	TargetRefs    []targetRef
	ExtAuth       *struct{ FailOpen bool }
	Authorization struct {
		DefaultAction string
		Rules         []struct {
			Action    string
			Principal struct{ ClientCIDRs []string }
		}
	}
}

func (p securityPolicySpec) admits(v visit) bool {
	if p.ExtAuth != nil && !p.ExtAuth.FailOpen && !v.signedIn {
		return false
	}
	for _, r := range p.Authorization.Rules {
		if v.isFrom(r.Principal.ClientCIDRs) {
			return r.Action == "Allow"
		}
	}
	return p.Authorization.DefaultAction != "Deny"
}

func (s state) securityPolicies(route *object) func(rule, visit) bool {
	byRule := map[string]securityPolicySpec{}
	for _, o := range slices.Backward(s.all(securityPolicies)) { // Of two for one rule, the older holds.
		spec := specOf[securityPolicySpec](o)
		for _, target := range spec.TargetRefs {
			if o.Namespace == route.Namespace && target.Kind == "HTTPRoute" && target.Name == route.Name {
				byRule[target.SectionName] = spec
			}
		}
	}
	return func(r rule, v visit) bool { return byRule[r.name].admits(v) }
}

type authorizationPolicySpec struct {
	Action     string
	TargetRefs []targetRef
	Selector   struct{ MatchLabels map[string]string }
	Rules      []struct {
		From []struct {
			Source struct{ NotRemoteIPBlocks []string }
		}
		To []struct {
			Operation struct{ Hosts, Paths, NotPaths []string }
		}
	}
}

func (p authorizationPolicySpec) stops(v visit) bool {
	matchesPath := func(pattern string) bool {
		start, isPrefix := strings.CutSuffix(pattern, "*")
		return v.path == pattern || isPrefix && strings.HasPrefix(v.path, start)
	}
	for _, r := range p.Rules {
		to := r.To[0].Operation
		switch {
		case !slices.Contains(to.Hosts, v.host) || !slices.Contains(to.Hosts, v.host+":*"): // or a port gets round it
		case to.Paths != nil && !slices.ContainsFunc(to.Paths, matchesPath) || slices.ContainsFunc(to.NotPaths, matchesPath):
		case r.From != nil && v.isFrom(r.From[0].Source.NotRemoteIPBlocks):
		case p.Action == "DENY" || p.Action == "CUSTOM" && !v.signedIn:
			return true
		}
	}
	return false
}

func (s state) authorizationPolicies(gateway *object) func(rule, visit) bool {
	var here []authorizationPolicySpec
	for _, o := range s.all(authorizationPolicies) {
		spec := specOf[authorizationPolicySpec](o)
		onGateway := gateway.resource == gateways && o.Namespace == gateway.Namespace && slices.Contains(spec.TargetRefs, targetRef{Kind: "Gateway", Name: gateway.Name})
		pods := s[idOf(deployments, o.Namespace, istioDeployment)]
		onPods := gateway.resource == istioGateways && pods != nil && spec.TargetRefs == nil && spec.Selector.MatchLabels["istio"] == pods.Labels["istio"]
		if onGateway || onPods {
			here = append(here, spec)
		}
	}
	return func(_ rule, v visit) bool {
		return !slices.ContainsFunc(here, func(p authorizationPolicySpec) bool { return p.stops(v) })
	}
}
