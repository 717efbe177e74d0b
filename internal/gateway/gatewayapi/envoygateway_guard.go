package gatewayapi

import (
	"cmp"
	"slices"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/envoygateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/sourceip"
	"homelab.internal/homelab-operator/resources"
)

// Envoy Gateway's guards are SecurityPolicies, one for each guarded rule. Without its policy a rule is open.

const (
	// filterLag is for Envoy Gateway to see a filter before the route that names it.
	filterLag    = time.Second
	forwardedFor = "X-Forwarded-For"
	setCookie    = "Set-Cookie"
)

type securityPolicySpec struct {
	Authorization struct {
		DefaultAction string      `json:"defaultAction"`
		Rules         []allowRule `json:"rules"`
	} `json:"authorization,omitzero"`
	ExtAuth    extAuth     `json:"extAuth,omitzero"`
	MergeType  string      `json:"mergeType,omitzero"`
	TargetRefs []reference `json:"targetRefs"`
}

type allowRule struct {
	Action    string `json:"action"`
	Principal struct {
		ClientCIDRs []string `json:"clientCIDRs"`
	} `json:"principal"`
}

type extAuth struct {
	FailOpen         bool     `json:"failOpen"`
	HeadersToExtAuth []string `json:"headersToExtAuth"`
	HTTP             struct {
		BackendRefs      []reference `json:"backendRefs"`
		HeadersToBackend []string    `json:"headersToBackend,omitzero"`
		Path             string      `json:"path,omitzero"`
	} `json:"http"`
}

var securityPolicyReasons = map[string]meaning{
	"Conflicted":     {reason: crds.Unsupported, field: "spec.access", fix: "remove the other SecurityPolicy for this route"},
	"TargetNotFound": {reason: conditions.Pending, fix: "if this lasts, check that Gateway API is 1.4 or later, whose rules have names"},
	"Invalid":        {reason: conditions.Failed, field: "spec.domain", fix: "check the Domain's signIn"},
}

func guardOnEnvoyGateway(r resolvedRoute, c controller.Cache) (g guarding, err error) {
	if r.HasMiddlewares() {
		return g, gateway.ErrMiddlewares
	}
	entrances, err := r.entrances(c)
	if err != nil {
		return g, err
	}
	clients, err := r.readClients(c, entrances)
	if err != nil {
		return g, err
	}
	if r.IsGuarded() {
		g, err = r.securityPoliciesFor(c, entrances)
		if err != nil {
			return g, err
		}
	}
	for _, rule := range r.Rules {
		own := match{Path: prefix(rule.Path)}
		if rule.Access.SignIn && clients.honestHeader != "" {
			g.refused = append(g.refused, own) // gets what the rule itself no longer matches
			own.Headers = []header{{Name: forwardedFor, Type: regularExpression, Value: clients.honestHeader}}
			g.change(rule.Path, func(c *ruleChange) { c.headers = own.Headers })
		}
		g.refused = append(g.refused, r.forgeries(rule, own, clients.identityHeaders)...)
	}
	return g, nil
}

// clients is what Envoy Gateway's settings for a route's listeners come to.
type clients struct {
	// identityHeaders are the spellings that can get through.
	identityHeaders []string
	// honestHeader is set where the sign-in service goes by X-Forwarded-For. See sourceip.HonestHeader.
	honestHeader string
}

// readClients returns a problem if the route's guards would go by an address that is not the visitor's.
func (r resolvedRoute) readClients(c controller.Cache, entrances []entrance) (clients, error) {
	found := clients{identityHeaders: r.SignIn.Protected()}
	for _, e := range entrances {
		for _, l := range e.listeners {
			listener, err := envoygateway.ReadListener(c, e.gateway, l.Name, l.Port)
			if err != nil {
				return found, err
			}
			if listener.AllowsUnderscores() {
				found.identityHeaders = r.SignIn.Spellings()
			}
			if !r.HasAllowList() && !r.TellsSignInTheAddress() {
				continue
			}
			proxies, err := listener.Proxies(c, e.class)
			if err != nil {
				return found, err
			}
			fronts, err := sourceip.Read(c, proxies, e.addresses, r.Hosts)
			if err := cmp.Or(err, sourceip.CheckEnvoy(r.Route, fronts)); err != nil {
				return found, err
			}
			if r.TellsSignInTheAddress() && found.honestHeader == "" {
				found.honestHeader = sourceip.HonestHeader(r.Domain, fronts)
			}
		}
	}
	if len(found.honestHeader) > maxHeaderMatch {
		return found, conditions.Because(crds.Unsupported, "The site is closed, since the gateway trusts more proxies than a route can tell from a visitor who names another's address").
			Blocked("spec.domain", "have fewer trustedCIDRs in its ClientTrafficPolicy")
	}
	return found, nil
}

func (r resolvedRoute) securityPoliciesFor(c controller.Cache, entrances []entrance) (g guarding, err error) {
	version, err := envoygateway.ReadVersion(c)
	if err := cmp.Or(err, version.Check()); err != nil {
		return g, err
	}
	for _, e := range entrances {
		refused, err := envoygateway.CheckInherited(c, e.gateway, r.Route, version)
		if err := cmp.Or(err, refused); err != nil {
			return g, err
		}
	}
	var signIn extAuth
	if r.UsesSignIn() {
		signIn, g.parts, err = r.extAuthFor(c)
		if err != nil {
			return g, err
		}
	}
	// It does nothing here. Traefik and Istio do not know it, so they refuse the rule if the Gateway changes to their class.
	pin := controller.Child{Type: r.routeFilters, Key: resources.Key{Namespace: r.Site.Namespace, Name: route.Name(r.group, r.Site, "guard")}, Body: route.Body[struct{}]{}}
	g.parts = append(g.parts, gateway.Part{Component: envoygateway.Component, Child: pin, Lag: filterLag})
	for _, rule := range r.Rules {
		if !rule.Access.Restricts() {
			continue
		}
		g.parts = append(g.parts, r.securityPolicy(rule, signIn, version))
		g.change(rule.Path, func(c *ruleChange) {
			c.filters = []filter{extension(pin)}
			if rule.Access.SignIn && len(r.SignIn.Cookies) > 0 { // a policy can only put a renewed cookie on the request
				c.response = []header{{Name: setCookie, Value: "%REQ(" + setCookie + ")%"}}
			}
		})
	}
	disguises, err := gateway.Disguises(r.Route, gateway.AsWritten)
	g.refused = append(regexMatches(disguises), r.unasked()...)
	return g, err
}

// extAuthFor also returns what it takes to reach the sign-in service.
func (r resolvedRoute) extAuthFor(c controller.Cache) (signIn extAuth, parts []gateway.Part, err error) {
	from := reference{Group: envoygateway.Group, Kind: r.securityPolicies.Kind, Namespace: r.Site.Namespace}
	lacks, err := read.Optional(lacksGrant(c, from, r.SignIn.Backend.Service))
	if err != nil {
		return signIn, nil, err
	}
	if lacks {
		return signIn, nil, missingGrant(from.Kind+" (group "+from.Group+")", r.Site.Namespace, r.SignIn.Backend)
	}
	service, err := r.reach(backend{Backend: r.SignIn.Backend})
	service.ref.Weight = 1
	signIn.HeadersToExtAuth = r.SignIn.RequestHeaders
	signIn.HTTP.BackendRefs = []reference{service.ref}
	signIn.HTTP.HeadersToBackend = r.SignIn.IdentityHeaders
	if len(r.SignIn.Cookies) > 0 {
		signIn.HTTP.HeadersToBackend = append(slices.Clone(r.SignIn.IdentityHeaders), setCookie)
	}
	signIn.HTTP.Path = r.SignIn.EnvoyPrefix
	return signIn, service.parts, err
}

func (r resolvedRoute) securityPolicy(rule route.Rule, signIn extAuth, version envoygateway.Version) gateway.Part {
	name := nameByPath(rule.Path)
	spec := securityPolicySpec{TargetRefs: []reference{{Group: apiGroup, Kind: "HTTPRoute", Name: r.Site.Name, SectionName: name}}}
	if version.Merges {
		spec.MergeType = "StrategicMerge" // or it would cancel an administrator's policy on the Gateway
	}
	if rule.Access.SignIn {
		spec.ExtAuth = signIn
	}
	if rule.Access.AllowFrom != nil {
		allow := allowRule{Action: "Allow"}
		allow.Principal.ClientCIDRs = rule.Access.AllowFrom
		spec.Authorization.DefaultAction = "Deny"
		spec.Authorization.Rules = []allowRule{allow}
	}
	key := resources.Key{Namespace: r.Site.Namespace, Name: route.Name(r.group, r.Site, "guard") + "-" + name}
	return gateway.Part{
		Component: envoygateway.Component,
		Child:     controller.Child{Type: r.securityPolicies, Key: key, Detached: true, Body: route.Body[securityPolicySpec]{Spec: spec}},
		Verdict: func(live *resources.Object) error {
			return r.dialect.policyVerdict(live, r.securityPolicies.Kind, securityPolicyReasons)
		},
	}
}

// nameByPath ties a policy to its path, whatever the order of the rules.
func nameByPath(path string) string { return "p" + route.Digest(path) }
