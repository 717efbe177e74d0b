package gatewayapi

import (
	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Envoy Gateway's guards are SecurityPolicies, one for each guarded rule. Without its policy a rule is open.

const securityPolicyKind = "SecurityPolicy"

type securityPolicySpec struct {
	Authorization struct {
		DefaultAction string      `json:"defaultAction"`
		Rules         []allowRule `json:"rules"`
	} `json:"authorization,omitzero"`
	ExtAuth    extAuth     `json:"extAuth,omitzero"`
	MergeType  string      `json:"mergeType"`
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

func (r *resolvedRoute) resolveOnEnvoyGateway(c controller.Cache) (err error) {
	r.policyRefusal, err = r.checkGatewayPolicies(c)
	if err != nil || !r.UsesSignIn() {
		return err
	}
	r.signInService.Backend = r.SignIn.Backend
	r.signInService.lacksGrant, err = lacksGrant(c, reference{Group: envoyGroup, Kind: securityPolicyKind, Namespace: r.Site.Namespace}, r.SignIn.Backend.Service)
	return err
}

func guardOnEnvoyGateway(r resolvedRoute) (g guarding, err error) {
	if r.HasMiddlewares() {
		return g, gateway.ErrMiddlewares
	}
	if r.policyRefusal != nil {
		return g, r.policyRefusal
	}
	var signIn extAuth
	if r.UsesSignIn() {
		if r.signInService.lacksGrant {
			return g, missingGrant(securityPolicyKind+" (group "+envoyGroup+")", r.Site.Namespace, r.SignIn.Backend)
		}
		service, err := r.reach(r.signInService)
		if err != nil {
			return g, err
		}
		g.parts = service.parts
		service.ref.Weight = 1
		signIn.HeadersToExtAuth = r.SignIn.RequestHeaders
		signIn.HTTP.BackendRefs = []reference{service.ref}
		signIn.HTTP.HeadersToBackend = r.SignIn.IdentityHeaders
		signIn.HTTP.Path = r.SignIn.EnvoyPrefix
	}
	for _, rule := range r.Rules {
		if rule.Access.Restricts() {
			g.parts = append(g.parts, r.securityPolicy(rule, signIn))
		}
	}

	// It refuses a header with an underscore by itself.
	forgeries, err := r.forgeries(r.SignIn.IdentityHeaders)
	if err != nil {
		return g, err
	}
	evasions, err := r.evasions(gateway.AsWritten)
	g.refused = [][]match{forgeries, evasions}
	return g, err
}

func (r resolvedRoute) securityPolicy(rule route.Rule, signIn extAuth) gateway.Part {
	name := nameByPath(rule.Path)
	spec := securityPolicySpec{
		MergeType:  "StrategicMerge", // or it would cancel an administrator's policy on the Gateway
		TargetRefs: []reference{{Group: apiGroup, Kind: "HTTPRoute", Name: r.Site.Name, SectionName: name}},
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
		Component: envoyComponent,
		Child:     controller.Child{Type: r.securityPolicies, Key: key, Detached: true, Body: route.Body[securityPolicySpec]{Spec: spec}},
		Verdict: func(live *resources.Object) error {
			return r.dialect.policyVerdict(live, securityPolicyKind, securityPolicyReasons)
		},
	}
}

// nameByPath ties a policy to its path, whatever the order of the rules.
func nameByPath(path string) string { return "p" + route.Digest(path) }
