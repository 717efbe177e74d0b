package crds

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// The values of SignIn.Provider.
const (
	Authelia    = "Authelia"
	Authentik   = "Authentik"
	OAuth2Proxy = "OAuth2Proxy"
	Tinyauth    = "Tinyauth"
	Custom      = "Custom"
)

// Closed is the Access in the status of a site whose guards cannot be applied.
const Closed = "Closed"

// The values of DomainSpec.VisitorAddress.
const (
	VisitorAuto       = "Auto"
	VisitorConnection = "Connection"
	VisitorForwarded  = "Forwarded"
)

// SignIn is the service that the gateway asks, for each request, whether the visitor has signed in.
type SignIn struct {
	Provider        string      `json:"provider" schema:"required,enum=Authelia|Authentik|OAuth2Proxy|Tinyauth|Custom" doc:"Which program it is. That gives the usual path and identityHeaders."`
	Destination     Destination `json:"destination" schema:"required" doc:"Where it runs, written as a site's destination is."`
	Path            string      `json:"path,omitzero" schema:"max=256" doc:"The path to ask at. The default is the provider's usual one; Custom has none."`
	IdentityHeaders []string    `json:"identityHeaders,omitzero" schema:"max=16,itemMax=64" doc:"The headers of its answer that the app gets, and that no visitor may send. The default is the provider's usual ones."`
	IstioProvider   string      `json:"istioProvider,omitzero" schema:"max=63" doc:"On Istio, its name in the mesh's extensionProviders."`
}

// Access says who gets in. A field that is left out is inherited: a path's from its site, and a site's from its Domain.
type Access struct {
	SignIn    *bool    `json:"signIn,omitzero" notNull:"true" doc:"Visitors must sign in with the Domain's sign-in service."`
	AllowFrom []string `json:"allowFrom,omitzero" schema:"min=1,max=64,itemMax=49" notNull:"[192.168.0.0/16]" doc:"Only these addresses or ranges get in. For everyone, write 0.0.0.0/0 and ::/0."`
}

// DomainAccess is the Access of each site that does not say otherwise.
type DomainAccess struct {
	Access
	Enforced bool `json:"enforced,omitzero" notNull:"true" doc:"A site can tighten these, and never loosen them."`
}

// Guard is what one part of the specs says of who gets in: a Domain, a site, or an entry of a site's paths.
type Guard struct {
	Domain      string   `json:"domain,omitzero" doc:"The Domain that says so, as namespace/name."`
	Path        string   `json:"path,omitzero" doc:"The path of the site, or of the entry, that says so."`
	SignIn      *bool    `json:"signIn,omitzero" doc:"As in access."`
	AllowFrom   []string `json:"allowFrom,omitzero" doc:"As in access."`
	Enforced    bool     `json:"enforced,omitzero" doc:"As in access."`
	Middlewares []string `json:"middlewares,omitzero" doc:"Those that may keep a visitor out, as namespace/name."`
}

// Rules implements Ruled.
func (SignIn) Rules() map[string][]Rule {
	return map[string][]Rule{
		"path": {Matches(`^(/[-A-Za-z0-9._~!$&'()+,;=:@/?]*)?$`, "must be a path such as /verify: start with /, and leave out the host, spaces, # and %")},
		"identityHeaders": {
			Matches(`^[A-Za-z0-9]+([-_][A-Za-z0-9]+){0,4}$`, "must be a header's name such as Remote-User, of at most five parts, without spaces or a colon"),
			Avoids(gatewaysOwnHeaders, gatewaysOwnMessage),
		},
		"istioProvider": {Matches(`^(`+namespacePattern+`)?$`, "must be a name from the mesh's extensionProviders, in lower case")},
		"": {Holds("self.provider != 'Custom' || "+set("path"), "provider: Custom needs path, such as /verify",
			func(s SignIn) bool { return s.Provider != Custom || s.Path != "" })},
	}
}

// Rules implements Ruled.
func (Access) Rules() map[string][]Rule {
	return map[string][]Rule{
		"allowFrom": {Holds("isIP(self) || isCIDR(self)", "must be one address such as 192.168.1.10, or one range such as 192.168.0.0/16 or fd00::/8", func(text string) bool {
			_, ok := addressRange(text)
			return ok
		})},
	}
}

// addressRange parses a range as CEL's isCIDR does, and takes an address for a range of one.
func addressRange(text string) (netip.Prefix, bool) {
	if !strings.Contains(text, "/") {
		ip, err := netip.ParseAddr(text)
		return netip.PrefixFrom(ip, ip.BitLen()), err == nil && ip.Zone() == "" && !ip.Is4In6()
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix.Masked(), err == nil && !prefix.Addr().Is4In6()
}

// normalize writes each entry as a range, once and in order.
func (a *Access) normalize(field string) error {
	for i, text := range a.AllowFrom {
		prefix, ok := addressRange(text)
		if !ok {
			return &FieldError{Field: field + ".allowFrom", Message: fmt.Sprintf("%.64q is not an address or a range", text)}
		}
		a.AllowFrom[i] = prefix.String()
	}
	slices.Sort(a.AllowFrom)
	a.AllowFrom = slices.Compact(a.AllowFrom)
	return nil
}

func middlewareRules() []Rule {
	return []Rule{Matches(`^`+referencePattern+`$`, "must name a Traefik Middleware as name or namespace/name, in lower case and without @kubernetescrd")}
}

const emptyAccessMessage = "is empty: write signIn: true or allowFrom: [192.168.0.0/16] in it, or leave access out"

// accessIsNotEmpty catches a guard that has lost its only field on the way, as to a misspelling.
func accessIsNotEmpty() Rule {
	return young(Rule{cel: "size(dyn(self)) > 0", message: emptyAccessMessage, holds: func(v any, _ *any) bool { return !isEmptyObject(v) }})
}

func noPathHasEmptyAccess() Rule {
	holds := func(v any, _ *any) bool {
		return !slices.ContainsFunc(v.([]any), func(entry any) bool { return isEmptyObject(entry.(map[string]any)["access"]) })
	}
	return young(Rule{cel: "self.all(p, !has(p.access) || size(dyn(p.access)) > 0)", message: "an entry's access " + emptyAccessMessage, holds: holds})
}

func isEmptyObject(v any) bool {
	fields, isObject := v.(map[string]any)
	return isObject && len(fields) == 0
}

func enforcesSomething() Rule {
	return young(Holds("!has(self.enforced) || !self.enforced || has(self.signIn) || has(self.allowFrom)",
		"enforced has nothing to enforce: add signIn: true or allowFrom: [192.168.0.0/16], or leave it out",
		func(a DomainAccess) bool { return !a.Enforced || a.SignIn != nil || a.AllowFrom != nil }))
}
