package traefik

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"homelab.internal/homelab-operator/internal/gateway/standard"
	"homelab.internal/homelab-operator/internal/routing"
)

// This file is where Traefik reads an HTTPRoute or an Ingress otherwise than the standards do.
// It makes a router of each match, and tries those of all kinds by one number.

func rank(c *routing.Choice) []int {
	if c.Route.Kind != routing.HTTPRoute {
		return []int{c.Match.Priority}
	}
	m := c.Match
	priority := 10_000 + 100*len(m.Path.Value)
	switch {
	case m.Path.Type == routing.Exact:
		priority = 100_000
	case m.Path.Type == routing.Prefix && m.Path.Value == "/":
		priority = 1
	}
	if m.HasMethod {
		priority += 1000
	}
	return []int{priority + 100*m.Headers + 10*m.Queries + longestHost(c.Attachment) + len(c.Route.Rules) - c.Index}
}

// longestHost is among all that the route has on the listener, whichever of them a request is for.
func longestHost(a *routing.Attachment) (length int) {
	if len(a.Route.Hosts) == 0 {
		return len(a.Hostname)
	}
	for _, host := range a.Route.Hosts {
		if routing.Overlap(a.Hostname, host) {
			length = max(length, len(a.Narrow(host)))
		}
	}
	return length
}

func readHTTPRoute(_ *routing.Cluster, a *routing.Attachment) {
	if why, fix := ignores(settingsOf(&a.Entrance), a.Route); why != "" {
		*a = ignored(*a, why, fix)
	}
	a.Route = a.Route.Edited(func(rule *routing.Rule) {
		for i, m := range rule.Matches {
			if m.Path.Type == routing.Pattern {
				rule.Matches[i].Path.Type = routing.PartPattern
			}
		}
		mergeSpellings(rule.Matches)
		if len(rule.Backends) == 1 && isInternal(rule.Backends[0].Host) {
			serveInternal(rule, rule.Backends[0].Host)
			rule.Backends = nil
		}
	})
}

// mergeSpellings is for such as /api/ and /api in one rule, which are one router. Traefik keeps the later, and so its priority.
func mergeSpellings(matches []routing.Match) {
	type sameRouter struct {
		stem, needs, condition string
		hasMethod              bool
	}
	last := map[sameRouter]routing.Path{}
	for i, m := range slices.Backward(matches) {
		if m.Path.Type != routing.Prefix {
			continue
		}
		key := sameRouter{stem: m.Path.Stem(), needs: m.Needs, condition: m.Condition, hasMethod: m.HasMethod}
		if _, seen := last[key]; !seen {
			last[key] = m.Path
		}
		matches[i].Path = last[key]
	}
}

func isInternal(service string) bool { return strings.HasSuffix(service, "@internal") }

// serveInternal is for one of Traefik's own services. All but noop show something, such as its dashboard.
func serveInternal(rule *routing.Rule, service string) {
	rule.Responds = true
	if service != "noop@internal" {
		rule.Page = service
	}
}

// asIngress returns the route as Traefik reads it.
func asIngress(r *routing.Route, s Settings) *routing.Route {
	var filters []routing.Filter
	for _, name := range standard.SplitList(r.Setting(RouterPrefix + "middlewares")) {
		filters = append(filters, middlewareNamed("the annotation "+RouterPrefix+"middlewares", name))
	}
	hasHosts := slices.ContainsFunc(r.AllHosts(), func(host string) bool { return host != routing.AnyHost })
	return r.Edited(func(rule *routing.Rule) {
		rule.Filters = filters
		switch {
		case rule.Field != standard.DefaultBackend:
			readPath(&rule.Matches[0], r, s)
		case hasHosts || len(r.Rules) > 1:
			rule.Matches = nil
		default:
			rule.Matches[0].Priority = math.MinInt32
		}
	})
}

// readPath also gives the match its priority, which is the length of the rule that Traefik writes for it.
func readPath(m *routing.Match, r *routing.Route, s Settings) {
	matcher := "PathPrefix"
	switch m.Path.Type {
	case routing.Exact:
		matcher = "Path"
	case routing.TextPrefix:
		matcher = cmp.Or(r.Setting(RouterPrefix+"pathmatcher"), matcher)
	}
	path := m.Path.Value
	m.Path.Type = pathMatchers[strings.ToLower(matcher)]
	written := fmt.Sprintf("%s(%q)", matcher, path)
	if matcher == "PathPrefix" && path != "/" && s.OfProvider(IngressProvider, "strictPrefixMatching") == "true" {
		m.Path.Type = routing.Prefix
		path = strings.TrimSuffix(path, "/")
		written = fmt.Sprintf("(Path(%q) || PathPrefix(%q))", path, path+"/")
	}
	var parts []string
	if m.Host != "" {
		parts = append(parts, fmt.Sprintf("Host(%q)", m.Host))
	}
	if m.Path.Value != "" {
		parts = append(parts, written)
	}
	priority, _ := strconv.Atoi(r.Setting(RouterPrefix + "priority")) // 0 is none
	m.Priority = cmp.Or(priority, len(strings.Join(parts, " && ")))
}
