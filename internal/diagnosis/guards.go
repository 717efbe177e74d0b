package diagnosis

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// This file finds what guards others' routes.

type guards struct {
	// signIn and allowList name the objects or annotations that ask for each.
	signIn, allowList []string
	// signInService is set where that is known to be a Service.
	signInService *model.Backend
}

func (g guards) restrict() bool { return len(g.signIn)+len(g.allowList) > 0 }

// securityPolicySpec is what is cached of one of Envoy Gateway's: what sort it is, and what it is for.
type securityPolicySpec struct {
	ExtAuth       *struct{}      `json:"extAuth"`
	OIDC          *struct{}      `json:"oidc"`
	BasicAuth     *struct{}      `json:"basicAuth"`
	Authorization *struct{}      `json:"authorization"`
	TargetRef     policyTarget   `json:"targetRef"`
	TargetRefs    []policyTarget `json:"targetRefs"`
}

type policyTarget struct {
	Kind        string `json:"kind"`
	Name        string `json:"name"`
	SectionName string `json:"sectionName"`
}

var policiesByTarget = func() *resources.Index {
	t := resources.Custom("gateway.envoyproxy.io", "v1alpha1", "securitypolicies", "SecurityPolicy")
	t.Transform = resources.Only[route.Body[securityPolicySpec], struct{}]{}
	return &resources.Index{Type: t, Terms: func(o *resources.Object) (terms []string) {
		spec := specOf[securityPolicySpec](o)
		for _, target := range append(spec.TargetRefs, spec.TargetRef) {
			if target.SectionName == "" {
				terms = append(terms, target.Kind+" "+o.Namespace+"/"+target.Name)
			}
		}
		return terms
	}}
}()

func (v view) guardsOf(s model.Site, rule model.Rule, w way) (g guards) {
	switch w.Product {
	case model.Traefik:
		v.eachMiddleware(rule.Middlewares, 0, func(_ model.Middleware, o *resources.Object, _ error) {
			if o != nil {
				v.addMiddleware(&g, o)
			}
		})
	case model.Nginx:
		for _, key := range s.GuardAnnotations {
			switch guard, _ := model.GuardOf(key); guard {
			case model.SignIn:
				g.signIn = append(g.signIn, "the annotation "+key)
			case model.AllowList:
				g.allowList = append(g.allowList, "the annotation "+key)
			}
		}
	case model.EnvoyGateway:
		// The route's own takes the place of the Gateway's. What cannot be read raises no alarm.
		policies, _ := v.Lookup(policiesByTarget, s.Name())
		if len(policies) == 0 {
			policies, _ = v.Lookup(policiesByTarget, "Gateway "+w.object.String())
		}
		if len(policies) > 0 {
			g.addPolicy(policies[0])
		}
	}
	return g
}

func (v view) addMiddleware(g *guards, o *resources.Object) {
	spec := specOf[middlewareSpec](o)
	name := "Middleware " + o.String()
	if spec.ForwardAuth != nil || spec.BasicAuth != nil || spec.DigestAuth != nil {
		g.signIn = append(g.signIn, name)
	}
	if spec.IPAllowList != nil || spec.IPWhiteList != nil {
		g.allowList = append(g.allowList, name)
	}
	if spec.ForwardAuth == nil {
		return
	}
	if b, ok := v.signInBackend(o, spec.ForwardAuth.Address); ok {
		g.signInService = &b
	}
}

func (g *guards) addPolicy(o *resources.Object) {
	spec := specOf[securityPolicySpec](o)
	if spec.ExtAuth != nil || spec.OIDC != nil || spec.BasicAuth != nil {
		g.signIn = append(g.signIn, "SecurityPolicy "+o.String())
	}
	if spec.Authorization != nil {
		g.allowList = append(g.allowList, "SecurityPolicy "+o.String())
	}
}

// describeGuards has the words of a DomainService's status.access. A rule that leads to no app needs no guard.
func (v view) describeGuards(s model.Site, choices []model.Choice, w way) string {
	var rules, signIn, allowList int
	for _, c := range choices[:min(len(choices), maxRivals)] {
		if !c.Rule.Redirects {
			g := v.guardsOf(s, c.Rule, w)
			rules++
			signIn += one(len(g.signIn) > 0)
			allowList += one(len(g.allowList) > 0)
		}
	}
	var words []string
	add := func(word string, guarded int) {
		if guarded > 0 && guarded < rules {
			word += "(partly)"
		}
		if guarded > 0 {
			words = append(words, word)
		}
	}
	add("SignIn", signIn)
	add("AllowList", allowList)
	return strings.Join(words, ",")
}

// guardLinks returns the link Access of a guarded route, or none.
func (v view) guardLinks(s model.Site, g guards, w way) []Link {
	if !g.restrict() {
		return nil
	}
	var says []string
	if len(g.signIn) > 0 {
		says = append(says, "asks visitors to sign in, by "+strings.Join(g.signIn, ", "))
	}
	if len(g.allowList) > 0 {
		says = append(says, "lets only some in, by "+strings.Join(g.allowList, ", "))
	}
	l := Link{Name: accessLink}.is(OK, "%s", capitalize(strings.Join(says, "; ")))
	if len(g.allowList) > 0 {
		l = hiddenClientAddress(l, w)
	}
	if g.signInService != nil {
		l = signInService(l, v.backend(s, *g.signInService, way{}))
	}
	return []Link{l}
}

// idleAnnotations notes those that look like a guard, and that the gateway does not read on this route.
func idleAnnotations(l Link, s model.Site, w way, instead string) Link {
	for _, key := range slices.Sorted(slices.Values(s.GuardAnnotations)) {
		_, reader := model.GuardOf(key)
		if s.Kind != model.Ingress || w.Product != "" && w.Product != reader {
			l = l.note("The annotation %s has no effect here, and guards nothing: only %s reads it, on an Ingress%s", key, reader, instead)
		}
	}
	return l
}

// hiddenClientAddress notes a way in that replaces the visitor's address with a node's.
func hiddenClientAddress(l Link, w way) Link {
	if w.service == nil || specOf[backend.ServiceSpec](w.service).ExternalTrafficPolicy != "Cluster" {
		return l
	}
	return l.note("The gateway's Service %s has externalTrafficPolicy: Cluster, so the allow-list may see a node's address, and not the visitor's. "+
		"Set it to Local, unless your load balancer passes the address on by other means", w.service.Key)
}
