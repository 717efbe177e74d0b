package route

import (
	"fmt"
	"net/textproto"
	"regexp"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/resources"
)

// Access is who gets in.
type Access struct {
	SignIn bool
	// AllowFrom is nil for everyone, and empty for nobody.
	AllowFrom []string
}

// Restricts reports whether anyone is kept out.
func (a Access) Restricts() bool { return a.SignIn || a.AllowFrom != nil }

// Guards is what a route's guards need, beside each rule's Access.
type Guards struct {
	// SignIn is the Domain's sign-in service, if it has one.
	SignIn SignIn
	// The Domain's middlewares run before sign-in, and the site's after it.
	DomainMiddlewares, SiteMiddlewares []resources.Key
	// Enforcers are those of the route's gateways: see gateway.Gateway.
	Enforcers []string
	// Foreign is a path below the site's own that another namespace serves. BelowGuard means that a guarded site is above.
	// Both matter where a guard goes by the request's host and path, and not by its route.
	Foreign    string
	BelowGuard bool
	// DryRun means that no gateway will answer, so that none is waited for.
	DryRun bool
}

// SignIn is a sign-in service.
type SignIn struct {
	// Backend is set only for a route that uses it.
	Backend Backend
	// Traefik asks at one path. Envoy puts a prefix before the request's own.
	TraefikPath, EnvoyPrefix string
	// Callback is a path that has to lead to the service on each host, or empty.
	Callback string
	// RequestHeaders are those that Envoy has to be told to send it.
	RequestHeaders  []string
	IdentityHeaders []string
	IstioProvider   string
}

// HasMiddlewares reports whether the user's own run on the route.
func (g Guards) HasMiddlewares() bool { return len(g.DomainMiddlewares)+len(g.SiteMiddlewares) > 0 }

// IsGuarded reports whether any part of the route has a guard.
func (r Route) IsGuarded() bool {
	return r.HasMiddlewares() || slices.ContainsFunc(r.Rules, func(rule Rule) bool { return rule.Access.Restricts() })
}

// UsesSignIn reports whether any part of the route is behind sign-in.
func (r Route) UsesSignIn() bool {
	return slices.ContainsFunc(r.Rules, func(rule Rule) bool { return rule.Access.SignIn })
}

// GuardDigest changes with who gets in where.
func (r Route) GuardDigest() string {
	var text strings.Builder
	for _, rule := range r.Rules {
		if !rule.Callback {
			fmt.Fprintln(&text, rule.Path, rule.Access)
		}
	}
	if r.UsesSignIn() {
		fmt.Fprintln(&text, r.Domain.Spec.SignIn)
	}
	fmt.Fprintln(&text, r.DomainMiddlewares, r.SiteMiddlewares)
	return Digest(text.String())
}

// Spellings returns the identity headers, and then each other name that some apps take for one of them: CGI reads - and _ alike.
// Those with fewer mixed separators come first, for a gateway that has no room for all.
func (s SignIn) Spellings() []string {
	all := slices.Clone(s.IdentityHeaders)
	add := func(name string) {
		name = textproto.CanonicalMIMEHeaderKey(name)
		if !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	for _, name := range s.IdentityHeaders {
		add(strings.ReplaceAll(name, "-", "_"))
	}
	for _, name := range s.IdentityHeaders {
		parts := strings.Split(strings.ReplaceAll(name, "_", "-"), "-")
		spellings := parts[:1]
		for _, part := range parts[1:] {
			var longer []string
			for _, start := range spellings {
				longer = append(longer, start+"-"+part, start+"_"+part)
			}
			spellings = longer
		}
		for _, spelling := range spellings {
			add(spelling)
		}
	}
	return all
}

// An app may take these for the end of a segment, where a gateway does not.
const (
	oddSlash   = `%2[fF]|%5[cC]|\\`
	anySlash   = `(/|` + oddSlash + `)`
	semicolon  = `;|%3[bB]`
	parameters = `(` + semicolon + `)[^/]*`
	separator  = `(` + parameters + `)?` + anySlash
)

// MaxRegex is the longest that both Istio and Gateway API take.
const MaxRegex = 1024

// Evasions returns regular expressions for the request paths that an app may read as a guarded path, while the gateway does not.
// A guarded route refuses them. asMatched gives a path as the gateway's rules see it.
func (r Route) Evasions(asMatched func(path string) string) []string {
	const dots = `(\.|%2[eE]){1,2}`
	// Traefik decodes %0A before it matches, so a dot has to match a newline too.
	const start = `(?s)^`
	all := []string{start + `.*` + anySlash + dots + `((` + anySlash + `|` + semicolon + `).*)?$`}
	for _, rule := range r.Rules {
		if rule.Path != "/" && !rule.Callback && (rule.Access.Restricts() || r.HasMiddlewares()) {
			all = append(all, start+oddly(strings.Split(asMatched(rule.Path), "/")[1:])+".*$")
		}
	}
	return all
}

// oddly matches a path that starts with the segments, if somewhere in or right after them is another separator than one slash.
func oddly(segments []string) string {
	if len(segments) == 0 {
		return `(` + oddSlash + `|` + semicolon + `)`
	}
	segment := regexp.QuoteMeta(segments[0])
	oddRun := `(/` + separator + `|` + oddSlash + `|` + parameters + anySlash + `)(` + separator + `)*`
	return `(` + oddRun + segment + `($|` + semicolon + `|` + anySlash + `)|/` + segment + oddly(segments[1:]) + `)`
}
