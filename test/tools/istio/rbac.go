package main

import (
	"maps"
	"net/netip"
	"slices"

	xdsmatcherv3 "github.com/cncf/xds/go/xds/type/matcher/v3"
	corev3 "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	rbacv3 "github.com/envoyproxy/go-control-plane/envoy/config/rbac/v3"
	inputsv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/matching/common_inputs/network/v3"
	ipv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/matching/input_matchers/ip/v3"
)

// allows judges an RBAC filter, which Istio gives rules and Envoy Gateway a matcher.
func (s *stream) allows(rules *rbacv3.RBAC, matcher *xdsmatcherv3.Matcher) bool {
	switch {
	case matcher != nil:
		return s.matcherAllows(matcher)
	case rules == nil || rules.Action == rbacv3.RBAC_LOG:
		return true
	case rules.Action == rbacv3.RBAC_DENY:
		return s.firstPolicy(rules) == ""
	}
	return s.firstPolicy(rules) != ""
}

// firstPolicy returns the name of the first that matches, or "".
func (s *stream) firstPolicy(rules *rbacv3.RBAC) string {
	for _, name := range slices.Sorted(maps.Keys(rules.GetPolicies())) {
		policy := rules.Policies[name]
		if slices.ContainsFunc(policy.Permissions, s.asksFor) && slices.ContainsFunc(policy.Principals, s.comesFrom) {
			return name
		}
	}
	return ""
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func (s *stream) asksFor(permission *rbacv3.Permission) bool {
	switch rule := permission.Rule.(type) {
	case *rbacv3.Permission_Any:
		return true
	case *rbacv3.Permission_AndRules:
		return all(rule.AndRules.Rules, s.asksFor)
	case *rbacv3.Permission_OrRules:
		return slices.ContainsFunc(rule.OrRules.Rules, s.asksFor)
	case *rbacv3.Permission_NotRule:
		return !s.asksFor(rule.NotRule)
	case *rbacv3.Permission_Header:
		return s.hasHeader(rule.Header)
	case *rbacv3.Permission_UrlPath:
		return s.matchesText(rule.UrlPath.GetPath(), s.path)
	case *rbacv3.Permission_DestinationPort:
		return int(rule.DestinationPort) == s.port
	}
	s.t.Fatalf("cannot judge %v", permission)
	return false
}

func (s *stream) comesFrom(principal *rbacv3.Principal) bool {
	switch id := principal.Identifier.(type) {
	case *rbacv3.Principal_Any:
		return true
	case *rbacv3.Principal_AndIds:
		return all(id.AndIds.Ids, s.comesFrom)
	case *rbacv3.Principal_OrIds:
		return slices.ContainsFunc(id.OrIds.Ids, s.comesFrom)
	case *rbacv3.Principal_NotId:
		return !s.comesFrom(id.NotId)
	case *rbacv3.Principal_RemoteIp:
		return s.isIn(id.RemoteIp)
	}
	s.t.Fatalf("cannot judge %v", principal)
	return false
}

func (s *stream) isIn(cidr *corev3.CidrRange) bool {
	address, err := netip.ParseAddr(cidr.AddressPrefix)
	must(s.t, err)
	return netip.PrefixFrom(address, int(cidr.PrefixLen.GetValue())).Contains(s.From)
}

func (s *stream) matcherAllows(matcher *xdsmatcherv3.Matcher) bool {
	chosen := matcher.OnNoMatch
	for _, field := range matcher.GetMatcherList().GetMatchers() {
		predicate := field.Predicate.GetSinglePredicate()
		var ranges ipv3.Ip
		if !predicate.GetInput().GetTypedConfig().MessageIs(&inputsv3.SourceIPInput{}) || !s.unpack(predicate.GetCustomMatch().GetTypedConfig(), &ranges) {
			s.t.Fatalf("cannot judge %v", field)
		}
		if slices.ContainsFunc(ranges.CidrRanges, s.isIn) {
			chosen = field.OnMatch
			break
		}
	}
	var action rbacv3.Action
	return s.unpack(chosen.GetAction().GetTypedConfig(), &action) && action.Action == rbacv3.RBAC_ALLOW
}
