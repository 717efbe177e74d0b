// Package route is what a site was granted, and how its children record that. It is data only: nothing here reads or writes a cluster.
package route

import (
	"net/http"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/visitors"
	"homelab.internal/homelab-operator/resources"
)

// Route is what a DomainService has been granted. A gateway family renders it.
type Route struct {
	// Site is the DomainService. Its route object has the same name.
	Site   resources.Key
	Domain *Domain
	// Gateways starts with the Domain's own. The others carry the same requests during a move.
	Gateways []Attachment
	Hosts    []string
	// Rules starts with the one for the site's own path.
	Rules []Rule
	// Above is as in claim.Record.
	Above []string
	claim.Surroundings

	Metadata Metadata
	// Timeout is as Gateway API writes one, or empty.
	Timeout string
	// In both, an empty value removes the header.
	RequestHeaders, ResponseHeaders map[string]string

	Guards
}

// Metadata is what the user wants on the route object.
type Metadata struct {
	Labels      map[string]string `json:"labels"`
	Annotations map[string]string `json:"annotations"`
}

// Rule is what becomes of the requests under one path.
type Rule struct {
	Path string
	// One of Backend and Redirect is set.
	Backend  Backend
	Redirect crds.Redirect
	// Strip is the start of the path that the app does not get, or empty.
	Strip  string
	Access visitors.Access
	// Callback marks the sign-in service's own path, to which visitors come back.
	Callback bool
	// ToSignIn means that the back end is the sign-in service, so that the rule cannot be behind sign-in.
	ToSignIn bool
}

// IsRedirect reports whether it has no back end.
func (r Rule) IsRedirect() bool { return r.Redirect.To != "" }

// RedirectCode is the status of a redirect. Both are in every release of Gateway API.
func (r Rule) RedirectCode() int {
	if r.Redirect.Permanent {
		return http.StatusMovedPermanently
	}
	return http.StatusFound
}

// RequestHeadersOf returns the changes to a rule's requests. The site's own are not for the sign-in service.
func (r Route) RequestHeadersOf(rule Rule) Headers {
	if rule.Callback {
		return Headers{}
	}
	return SplitHeaders(r.RequestHeaders)
}

// Paths returns those of its rules.
func (r Route) Paths() (paths []string) {
	for _, rule := range r.Rules {
		paths = append(paths, rule.Path)
	}
	return paths
}

// Backends returns those of its rules, each once.
func (r Route) Backends() (all []Backend) {
	for _, rule := range r.Rules {
		if !rule.IsRedirect() && !slices.ContainsFunc(all, func(b Backend) bool { return b.Field == rule.Backend.Field }) {
			all = append(all, rule.Backend)
		}
	}
	return all
}

// IsExternal reports whether the site leads outside the cluster. Its Domain's sign-in service does not count.
func (r Route) IsExternal() bool {
	return slices.ContainsFunc(r.Rules, func(rule Rule) bool { return rule.Backend.Outside && !rule.Callback })
}

// Record returns what the route object is to say of itself, given the objects that guard it.
func (r Route) Record(guards ...GuardObject) Record {
	record := Record{
		Site:     Ref(r.Site),
		Domain:   Ref(r.Domain.Key),
		Gateways: r.Gateways,
		Hosts:    r.Hosts,
		Paths:    r.Paths(),
		Nested:   r.Nested,
		Above:    r.Above,
		External: r.IsExternal(),
		Guarded:  r.IsGuarded(),
		Guards:   r.Recorded,
	}
	if record.Guarded && record.Guards == nil {
		record.Guards = []crds.Guard{} // which tells it from format 2
	}
	if record.Guarded {
		record.Guard = GuardRecord{Digest: r.GuardDigest(), Enforced: r.Domain.Enforced(), Targets: []string{r.GuardTarget}, Objects: guards}
	}
	return record
}

// Headers are changes to the headers of a request or an answer.
type Headers struct {
	Set    map[string]string
	Remove []string
}

// SplitHeaders tells those to set from those to remove.
func SplitHeaders(headers map[string]string) (split Headers) {
	for name, value := range headers {
		if value == "" {
			split.Remove = append(split.Remove, name)
			continue
		}
		if split.Set == nil {
			split.Set = map[string]string{}
		}
		split.Set[name] = value
	}
	slices.Sort(split.Remove)
	return split
}

// ForEnvoy keeps each value text: Envoy would read %NAME% as a variable.
func (h Headers) ForEnvoy() Headers {
	escaped := Headers{Remove: h.Remove}
	for name, value := range h.Set {
		if escaped.Set == nil {
			escaped.Set = map[string]string{}
		}
		escaped.Set[name] = strings.ReplaceAll(value, "%", "%%")
	}
	return escaped
}

// AndRemove also removes each of the names that it does not deal with yet.
func (h Headers) AndRemove(names []string) Headers {
	h.Remove = slices.Clone(h.Remove)
	for _, name := range names {
		if _, isSet := h.Set[name]; !isSet && !slices.Contains(h.Remove, name) {
			h.Remove = append(h.Remove, name)
		}
	}
	return h
}

// Body is a child's body that is only a spec.
type Body[S any] struct {
	Spec S `json:"spec"`
}
