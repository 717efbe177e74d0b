package istio

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/crds"
)

// maxMatches bounds a route, whose matches Envoy tries one by one.
const maxMatches = 256

type match struct {
	Authority uri            `json:"authority,omitzero"`
	Headers   map[string]uri `json:"headers,omitzero"`
	URI       uri            `json:"uri"`
}

type uri struct {
	Exact  string `json:"exact,omitzero"`
	Prefix string `json:"prefix,omitzero"`
	Regex  string `json:"regex,omitzero"`
}

func canExclude(path string, nested []string) bool { return len(matches(path, nested)) <= maxMatches }

// matchesOn names the hosts only if they differ in the paths that others serve below this one.
func matchesOn(hosts []string, path string, nested map[string][]string) (all []match) {
	differs := func(host string) bool { return !slices.Equal(below(path, nested[host]), below(path, nested[hosts[0]])) }
	if path == "/" || !slices.ContainsFunc(hosts, differs) {
		return matches(path, below(path, nested[hosts[0]]))
	}
	for _, host := range hosts {
		for _, m := range matches(path, below(path, nested[host])) {
			m.Authority.Regex = "(?i)" + regexp.QuoteMeta(host) + "(:.*)?"
			all = append(all, m)
		}
	}
	return all
}

func below(path string, nested []string) []string {
	return slices.DeleteFunc(slices.Clone(nested), func(inner string) bool { return !crds.IsBelow(inner, path) })
}

// matches match the whole segments of path, and none of the nested paths. Istio does
// not order the VirtualServices of a host, so no request may match two of them.
//
// RE2 has no negation, and Istio caps a regex at 1,024 bytes. So there is one short
// regex for each place where a request can part from all the nested paths.
func matches(path string, nested []string) []match {
	if path == "/" {
		return []match{{URI: uri{Prefix: "/"}}} // Istio puts a catch-all last
	}
	all := []match{{URI: uri{Exact: path}}}
	if len(nested) == 0 {
		return append(all, match{URI: uri{Prefix: path + "/"}})
	}
	next := map[string][]byte{} // for each prefix of a nested path, the bytes that stay on one
	for _, inner := range nested {
		if slices.ContainsFunc(nested, func(outer string) bool { return strings.HasPrefix(inner, outer+"/") }) {
			continue
		}
		inner += "/"
		for i := len(path) + 1; i < len(inner); i++ {
			next[inner[:i]] = append(next[inner[:i]], inner[i])
		}
		if len(next) > maxMatches {
			break
		}
	}
	for _, prefix := range slices.Sorted(maps.Keys(next)) {
		var class strings.Builder
		for _, b := range slices.Compact(slices.Sorted(slices.Values(next[prefix]))) {
			if b < '0' || b > '9' && b < 'a' || b > 'z' {
				fmt.Fprintf(&class, `\x%02x`, b)
			} else {
				class.WriteByte(b)
			}
		}
		rest := "[^" + class.String() + "].*"
		if !slices.Contains(nested, prefix) {
			rest = "(?:" + rest + ")?"
		}
		all = append(all, match{URI: uri{Regex: regexp.QuoteMeta(prefix) + rest}})
	}
	return all
}
