package gatewayapi

import (
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
)

// A guarding is what a dialect makes of a route's guards.
type guarding struct {
	parts []gateway.Part
	// filters come first on the rule for a path.
	filters map[string][]filter
	// refused are the matches of rules without a back end.
	refused [][]match
	// removesIdentity means that the filters keep a visitor's identity headers out of every rule.
	removesIdentity bool
}

// resolvedGuards is what was read for a route's guards. Each dialect has its own fields.
type resolvedGuards struct {
	// On Envoy Gateway, signInService is the back end of the SecurityPolicies.
	signInService backend
	// On Istio, policies are the guards.
	policies []gateway.Part
	// On both, policyRefusal says why there can be none.
	policyRefusal error
}

func (r *resolvedRoute) resolveGuards(c controller.Cache, controllerName string) error {
	switch controllerName {
	case envoyGatewayController:
		return r.resolveOnEnvoyGateway(c)
	case istioController:
		return r.resolvePolicies(c)
	}
	return nil
}

// guard refuses unless it knows how the gateway fails: Gateway API itself has no guard in its standard channel.
func (r resolvedRoute) guard() (guarding, error) {
	switch {
	case !r.IsGuarded():
		return guarding{}, nil
	case r.dialect.guard == nil:
		return guarding{}, conditions.Because(crds.Unsupported, "The operator knows no guard for this gateway, so the site is closed").
			Blocked("spec.access", "use a Domain on Traefik, Envoy Gateway or Istio, or remove access and middlewares")
	}
	return r.dialect.guard(r)
}

// forgeries match a request that brings an identity header to a path behind sign-in. Envoy replaces only
// those that the sign-in service sends, and a route could remove the others only together with those.
func (r resolvedRoute) forgeries(spellings []string) (all []match, err error) {
	for i, name := range spellings {
		var more []match
		for _, rule := range r.Rules {
			if rule.Access.SignIn {
				more = append(more, match{Headers: []header{{Name: name, Type: regularExpression, Value: ".*"}}, Path: prefix(rule.Path)})
			}
		}
		switch {
		case len(all)+len(more) <= maxMatchesInRule:
			all = append(all, more...)
		case i < len(r.SignIn.IdentityHeaders):
			return nil, conditions.Because(crds.Unsupported, "The paths behind sign-in, times the identity headers, come to more than the %d that this gateway can check", maxMatchesInRule).
				Blocked("spec.paths", "have fewer, or set the Domain's signIn.identityHeaders to those that your apps read")
		}
	}
	return all, nil
}

func (r resolvedRoute) evasions(asMatched func(string) string) ([]match, error) {
	regexes, err := gateway.Evasions(r.Route, asMatched)
	return regexMatches(regexes), err
}

func regexMatches(regexes []string) (all []match) {
	for _, regex := range regexes {
		all = append(all, match{Path: pathMatch{Type: regularExpression, Value: regex}})
	}
	return all
}

// enforcerOf starts with the controller. Istio's policies are on one Gateway, and the others' on the route.
func enforcerOf(g gateway.Gateway) string {
	if g.Controller == istioController {
		return g.Controller + " " + g.Object.String()
	}
	return g.Controller
}

func controllerOf(enforcer string) string {
	name, _, _ := strings.Cut(enforcer, " ")
	return name
}
