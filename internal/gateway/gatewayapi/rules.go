package gatewayapi

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
)

// Gateway API's own limits.
const (
	maxHeaderChanges = 16
	maxMatchesInRule = 64
)

type routeSpec struct {
	Hostnames  []string    `json:"hostnames,omitzero"`
	ParentRefs []reference `json:"parentRefs"`
	Rules      []routeRule `json:"rules"`
}

type routeRule struct {
	BackendRefs []reference `json:"backendRefs,omitzero"`
	Filters     []filter    `json:"filters,omitzero"`
	Matches     []match     `json:"matches"`
	Name        string      `json:"name,omitzero"`
	Timeouts    struct {
		Request string `json:"request"`
	} `json:"timeouts,omitzero"`
}

type filter struct {
	ExtensionRef           reference     `json:"extensionRef,omitzero"`
	RequestHeaderModifier  headerChanges `json:"requestHeaderModifier,omitzero"`
	RequestRedirect        redirect      `json:"requestRedirect,omitzero"`
	ResponseHeaderModifier headerChanges `json:"responseHeaderModifier,omitzero"`
	Type                   string        `json:"type"`
	URLRewrite             struct {
		Path struct {
			ReplacePrefixMatch string `json:"replacePrefixMatch"`
			Type               string `json:"type"`
		} `json:"path"`
	} `json:"urlRewrite,omitzero"`
}

type redirect struct {
	Hostname   string `json:"hostname,omitzero"`
	Port       int32  `json:"port,omitzero"`
	Scheme     string `json:"scheme"`
	StatusCode int    `json:"statusCode"`
}

type headerChanges struct {
	Remove []string `json:"remove,omitzero"`
	Set    []header `json:"set,omitzero"`
}

type header struct {
	Name  string `json:"name"`
	Type  string `json:"type,omitzero"`
	Value string `json:"value"`
}

type match struct {
	Headers []header  `json:"headers,omitzero"`
	Path    pathMatch `json:"path"`
}

type pathMatch struct {
	Type  string `json:"type"`
	Value string `json:"value"`
}

const (
	pathPrefix        = "PathPrefix"
	regularExpression = "RegularExpression"
)

// prefix matches by whole segments, and the longest wins, by the standard.
func prefix(path string) pathMatch { return pathMatch{Type: pathPrefix, Value: path} }

// rules returns one for each path, and then those that refuse what would get round a guard.
func (r resolvedRoute) rules(targets map[string]reference, g guarding) (rules []routeRule, err error) {
	if r.dialect.checkRules != nil {
		if err := r.dialect.checkRules(r.Route); err != nil {
			return nil, err
		}
	}
	for _, rule := range r.Rules {
		path, err := r.dialect.match(rule.Path)
		if err != nil {
			return nil, err
		}
		filters, err := r.filters(rule, path, g.removesIdentity)
		if err != nil {
			return nil, err
		}
		out := routeRule{Filters: slices.Concat(g.filters[rule.Path], filters), Matches: []match{{Path: path}}}
		if r.IsGuarded() {
			out.Name = r.dialect.ruleName(rule.Path)
		}
		if !rule.IsRedirect() {
			out.BackendRefs = []reference{targets[rule.Backend.Field]}
			out.Timeouts.Request = r.dialect.timeout(r.Timeout)
		}
		rules = append(rules, out)
	}
	for _, matches := range g.refused {
		if len(matches) > 0 {
			rules = append(rules, routeRule{Matches: matches})
		}
	}
	return rules, nil
}

func (r resolvedRoute) filters(rule route.Rule, path pathMatch, guardRemovesIdentity bool) (filters []filter, err error) {
	response := route.SplitHeaders(r.ResponseHeaders)
	if max(len(response.Set), len(response.Remove)) > maxHeaderChanges {
		return nil, conditions.Because(crds.Unsupported, "With its Domain's, the site has more than the %d responseHeaders that Gateway API takes", maxHeaderChanges).
			Stuck("spec.responseHeaders", "have fewer")
	}
	if len(r.ResponseHeaders) > 0 {
		filters = append(filters, filter{Type: "ResponseHeaderModifier", ResponseHeaderModifier: r.dialect.changes(response)})
	}
	if rule.IsRedirect() {
		scheme, host, port := rule.Redirect.Target()
		to := redirect{Hostname: host, Port: port, Scheme: scheme, StatusCode: rule.RedirectCode()}
		return append(filters, filter{Type: "RequestRedirect", RequestRedirect: to}), nil
	}

	request := r.RequestHeadersOf(rule)
	if !rule.Access.SignIn && !guardRemovesIdentity {
		if len(request.AndRemove(r.SignIn.IdentityHeaders).Remove) > maxHeaderChanges {
			return nil, conditions.Because(crds.Unsupported, "With the sign-in service's, the site would remove more than the %d headers that Gateway API takes", maxHeaderChanges).
				Stuck("spec.requestHeaders", "remove fewer")
		}
		request = request.AndRemove(r.SignIn.Spellings())
		request.Remove = request.Remove[:min(len(request.Remove), maxHeaderChanges)]
	}
	if len(request.Set)+len(request.Remove) > 0 {
		filters = append(filters, filter{Type: "RequestHeaderModifier", RequestHeaderModifier: r.dialect.changes(request)})
	}

	if rule.Strip == "" {
		return filters, nil
	}
	if path.Type != pathPrefix {
		return nil, conditions.Because(crds.Unsupported, "%s cannot strip a path with escapes, such as %s", r.dialect.name, rule.Path).
			Stuck("spec.stripPrefix", "choose a path without %%, or leave stripPrefix out")
	}
	rewrite := filter{Type: "URLRewrite"}
	rewrite.URLRewrite.Path.Type = "ReplacePrefixMatch"
	rewrite.URLRewrite.Path.ReplacePrefixMatch = cmp.Or(strings.TrimPrefix(rule.Path, rule.Strip), "/")
	return append(filters, rewrite), nil
}

func (d dialect) changes(headers route.Headers) headerChanges {
	if d.isEnvoy {
		headers = headers.ForEnvoy()
	}
	changes := headerChanges{Remove: headers.Remove}
	for _, name := range slices.Sorted(maps.Keys(headers.Set)) {
		changes.Set = append(changes.Set, header{Name: name, Value: headers.Set[name]})
	}
	return changes
}
