package gatewayapi

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
)

// Gateway API's own limits.
const (
	maxHeaderChanges = 16
	maxMatchesInRule = 64
	maxMatches       = 128
	maxHeaderMatch   = 4096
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
	Add    []header `json:"add,omitzero"`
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
func (r resolvedRoute) rules(targets map[string]reference) (rules []routeRule, err error) {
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
		change := r.guarding.changes[rule.Path]
		path = cmp.Or(change.path, path)
		filters, err := r.filters(rule, path)
		if err != nil {
			return nil, err
		}
		out := routeRule{Filters: slices.Concat(change.filters, filters), Matches: []match{{Headers: change.headers, Path: path}}}
		if r.IsGuarded() {
			out.Name = r.dialect.ruleName(rule.Path)
		}
		if !rule.IsRedirect() {
			out.BackendRefs = []reference{targets[rule.Backend.Field]}
			out.Timeouts.Request = r.dialect.timeout(r.Timeout)
		}
		rules = append(rules, out)
	}
	if len(rules)+len(r.guarding.refused) > maxMatches {
		return nil, conditions.Because(crds.Unsupported, "To refuse disguised paths and forged identity headers, the route would need more than the %d matches that Gateway API takes", maxMatches).
			Blocked("spec.paths", "have fewer or shorter paths, or set the Domain's signIn.identityHeaders to those that your apps read")
	}
	for matches := range slices.Chunk(r.guarding.refused, maxMatchesInRule) {
		rules = append(rules, routeRule{Matches: matches})
	}
	return rules, nil
}

func (r resolvedRoute) filters(rule route.Rule, path pathMatch) (filters []filter, err error) {
	response := route.SplitHeaders(r.ResponseHeaders)
	if max(len(response.Set), len(response.Remove)) > maxHeaderChanges {
		return nil, conditions.Because(crds.Unsupported, "With its Domain's, the site has more than the %d responseHeaders that Gateway API takes", maxHeaderChanges).
			Stuck("spec.responseHeaders", "have fewer")
	}
	if added := r.guarding.changes[rule.Path].response; len(r.ResponseHeaders)+len(added) > 0 {
		changes := r.dialect.changes(response)
		changes.Add = added
		filters = append(filters, filter{Type: "ResponseHeaderModifier", ResponseHeaderModifier: changes})
	}
	if rule.IsRedirect() {
		scheme, host, port := rule.Redirect.Target()
		to := redirect{Hostname: host, Port: port, Scheme: scheme, StatusCode: rule.RedirectCode()}
		return append(filters, filter{Type: "RequestRedirect", RequestRedirect: to}), nil
	}

	request := r.RequestHeadersOf(rule)
	if !rule.Access.SignIn && !r.guarding.removesIdentity {
		if len(request.AndRemove(r.SignIn.Protected()).Remove) > maxHeaderChanges {
			return nil, conditions.Because(crds.Unsupported, "With the sign-in service's, the site would remove more than the %d headers that Gateway API takes", maxHeaderChanges).
				Stuck("spec.requestHeaders", "remove fewer")
		}
		request = r.requestChanges(rule)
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

// requestChanges are those of an open rule: the site's own, and as many spellings of the identity headers as there is room to remove.
func (r resolvedRoute) requestChanges(rule route.Rule) route.Headers {
	request := r.RequestHeadersOf(rule).AndRemove(r.SignIn.Spellings())
	request.Remove = request.Remove[:min(len(request.Remove), maxHeaderChanges)]
	return request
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

func extension(child controller.Child) filter {
	return filter{Type: "ExtensionRef", ExtensionRef: reference{Group: child.Type.Group, Kind: child.Type.Kind, Name: child.Key.Name}}
}
