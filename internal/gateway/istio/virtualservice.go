package istio

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
)

type virtualServiceSpec struct {
	Gateways []string    `json:"gateways"`
	Hosts    []string    `json:"hosts"`
	HTTP     []httpRoute `json:"http"`
}

type httpRoute struct {
	DirectResponse struct {
		Status int `json:"status"`
	} `json:"directResponse,omitzero"`
	Headers struct {
		Request  headerChanges `json:"request,omitzero"`
		Response headerChanges `json:"response,omitzero"`
	} `json:"headers,omitzero"`
	Match    []match  `json:"match"`
	Redirect redirect `json:"redirect,omitzero"`
	Rewrite  struct {
		URIRegexRewrite struct {
			Match   string `json:"match"`
			Rewrite string `json:"rewrite"`
		} `json:"uriRegexRewrite"`
	} `json:"rewrite,omitzero"`
	Route   []routeDestination `json:"route,omitzero"`
	Timeout string             `json:"timeout,omitzero"`
}

type headerChanges struct {
	Remove []string          `json:"remove,omitzero"`
	Set    map[string]string `json:"set,omitzero"`
}

type redirect struct {
	Authority    string `json:"authority"`
	Port         int32  `json:"port,omitzero"`
	RedirectCode int    `json:"redirectCode"`
	Scheme       string `json:"scheme"`
}

type routeDestination struct {
	Destination destination `json:"destination"`
}

type destination struct {
	Host string `json:"host"`
	Port port   `json:"port"`
}

func (f *family) virtualService(record route.Record, metadata route.Metadata, routes []httpRoute) controller.Child {
	spec := virtualServiceSpec{Hosts: record.Hosts, HTTP: routes}
	for _, attachment := range record.Gateways {
		spec.Gateways = append(spec.Gateways, attachment.Gateway().String())
	}
	return controller.Child{
		Type:        f.virtualServices,
		Key:         record.Site.Key(),
		Labels:      metadata.Labels,
		Annotations: route.Annotate(f.group, metadata.Annotations, record),
		Body:        route.Body[virtualServiceSpec]{Spec: spec},
	}
}

func refuse(matches []match) httpRoute {
	refusal := httpRoute{Match: matches}
	refusal.DirectResponse.Status = http.StatusServiceUnavailable
	return refusal
}

// refuseEach has no route without a regular expression: a route without matches takes every request.
func refuseEach(regexes []string) []httpRoute {
	if len(regexes) == 0 {
		return nil
	}
	var all []match
	for _, regex := range regexes {
		all = append(all, match{URI: uri{Regex: regex}})
	}
	return []httpRoute{refuse(all)}
}

func (f *family) RenderClosed(record route.Record, metadata route.Metadata) controller.Child {
	routes := refuseEach(gateway.ClosedDisguises(record, gateway.AsWritten))
	for _, path := range longestFirst(record.Paths, func(path string) string { return path }) {
		routes = append(routes, refuse(matchesOn(record.Hosts, path, record.Nested)))
	}
	return f.virtualService(record, metadata, routes)
}

// longestFirst is needed since the first match wins within a VirtualService.
func longestFirst[T any](all []T, path func(T) string) []T {
	return slices.SortedStableFunc(slices.Values(all), func(a, b T) int { return len(path(b)) - len(path(a)) })
}

func (r resolvedRoute) httpRoutes() (routes []httpRoute, err error) {
	routes, err = r.refusals()
	if err != nil {
		return nil, err
	}
	for _, rule := range longestFirst(r.Rules, func(rule route.Rule) string { return rule.Path }) {
		for _, host := range r.Hosts {
			nested := below(rule.Path, r.Nested[host])
			if !canExclude(rule.Path, nested) {
				return nil, conditions.Because(crds.Unsupported, "%d other paths lie under %s, which takes more than %d matches to keep apart on Istio",
					len(nested), address.URL(host, rule.Path), maxMatches).Blocked("spec.path", "move this one to /, or some of them elsewhere")
			}
		}
		if rule.Access.SignIn && len(r.SignIn.Protected()) > 0 {
			routes = append(routes, refuse(r.forgeries(rule.Path)))
		}
		routes = append(routes, r.httpRoute(rule))
	}
	return routes, nil
}

// refusals come first. Istio does not order the routes of a host, so one below the root also refuses what is meant for others' guarded paths.
func (r resolvedRoute) refusals() (routes []httpRoute, err error) {
	var disguises []string
	if r.IsGuarded() {
		disguises, err = gateway.Disguises(r.Route, gateway.AsWritten)
	}
	if own := r.Rules[0].Path; own != "/" && len(r.GuardedBelow) > 0 {
		disguises = append(disguises, gateway.DisguisesThatFit(r.GuardedBelow, r.Paths(), gateway.AsWritten)...)
	}
	routes = refuseEach(disguises)
	for _, path := range r.Unasked() {
		routes = append(routes, refuse([]match{{URI: uri{Exact: path}}}))
	}
	return routes, err
}

// forgeries match a request that brings an identity header. Envoy replaces only those that
// the sign-in service sends, and a route could remove the others only together with those.
func (r resolvedRoute) forgeries(path string) (all []match) {
	uris := []uri{{Prefix: "/"}}
	if path != "/" {
		uris = []uri{{Exact: path}, {Prefix: path + "/"}}
	}
	for _, name := range r.SignIn.Spellings() {
		for _, under := range uris {
			all = append(all, match{Headers: map[string]uri{strings.ToLower(name): {Regex: ".*"}}, URI: under})
		}
	}
	return all
}

func (r resolvedRoute) httpRoute(rule route.Rule) httpRoute {
	out := httpRoute{Match: matchesOn(r.Hosts, rule.Path, r.Nested)}
	out.Headers.Response = changes(route.SplitHeaders(r.ResponseHeaders))
	if rule.IsRedirect() {
		scheme, host, number := rule.Redirect.Target()
		out.Redirect = redirect{Authority: host, Port: number, RedirectCode: rule.RedirectCode(), Scheme: scheme}
		return out
	}
	out.Route = []routeDestination{{Destination: destination{Host: r.backends[rule.Backend.Field].Host(), Port: port{Number: rule.Backend.Number}}}}

	request := r.RequestHeadersOf(rule)
	if !rule.Access.SignIn {
		request = request.AndRemove(r.SignIn.Spellings())
	}
	out.Headers.Request = changes(request)
	if rule.Strip != "" {
		out.Rewrite.URIRegexRewrite.Match = "^" + regexp.QuoteMeta(rule.Strip) + "/?(.*)$"
		out.Rewrite.URIRegexRewrite.Rewrite = `/\1`
	}
	if timeout, _ := time.ParseDuration(r.Timeout); timeout > 0 { // the schema lets in nothing else but ""
		out.Timeout = strconv.FormatFloat(timeout.Seconds(), 'f', -1, 64) + "s"
	}
	return out
}

func changes(headers route.Headers) headerChanges {
	escaped := headers.ForEnvoy()
	return headerChanges{Remove: escaped.Remove, Set: escaped.Set}
}
