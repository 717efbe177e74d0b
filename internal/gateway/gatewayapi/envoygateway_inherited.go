package gatewayapi

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A route inherits an administrator's SecurityPolicy on its Gateway. Ours is merged with that, but where both
// have an allow-list, or both sign-in, ours takes the other's place. A site could so let in whom the administrator keeps out.

// inheritedPolicy is what is cached of everyone's SecurityPolicies.
type inheritedPolicy struct {
	Authorization   *struct{}        `json:"authorization,omitzero"`
	ExtAuth         *struct{}        `json:"extAuth,omitzero"`
	TargetRef       reference        `json:"targetRef,omitzero"`
	TargetRefs      []reference      `json:"targetRefs,omitzero"`
	TargetSelectors []targetSelector `json:"targetSelectors,omitzero"`
}

// targetSelector leaves out matchExpressions, and so may pick more than the gateway does.
type targetSelector struct {
	Kind        string     `json:"kind"`
	MatchLabels labels.Set `json:"matchLabels,omitzero"`
}

const inheritedTerm = "SecurityPolicies for Gateways in "

var inheritedPolicies = func() *resources.Index {
	t := resources.Custom(envoyGroup, "v1alpha1", "securitypolicies", securityPolicyKind)
	t.Transform = resources.Only[route.Body[inheritedPolicy], struct{}]{}
	return &resources.Index{Type: t, Terms: func(o *resources.Object) []string {
		policy, _ := resources.Spec[inheritedPolicy](o) // one that cannot be read is for none
		if len(policy.gatewayNames())+len(policy.TargetSelectors) == 0 {
			return nil
		}
		return []string{inheritedTerm + o.Namespace}
	}}
}()

func (p inheritedPolicy) gatewayNames() (names []string) {
	for _, ref := range append(slices.Clone(p.TargetRefs), p.TargetRef) {
		if ref.Kind == Gateways.Kind {
			names = append(names, ref.Name)
		}
	}
	return names
}

func (p inheritedPolicy) isOn(g *resources.Object) bool {
	picks := func(selector targetSelector) bool {
		return selector.Kind == Gateways.Kind && labels.SelectorFromValidatedSet(selector.MatchLabels).Matches(labels.Set(g.Labels.Map()))
	}
	return slices.Contains(p.gatewayNames(), g.Name) || slices.ContainsFunc(p.TargetSelectors, picks)
}

// checkGatewayPolicies refuses a guard that would replace one on the route's Gateways.
func (r resolvedRoute) checkGatewayPolicies(c controller.Cache) (refused, err error) {
	hasAllowList := slices.ContainsFunc(r.Rules, func(rule route.Rule) bool { return rule.Access.AllowFrom != nil })
	for _, attachment := range r.Gateways {
		key := attachment.Gateway()
		policies, err := read.Optional(c.Lookup(inheritedPolicies, inheritedTerm+key.Namespace))
		if err != nil {
			return nil, err
		}
		for _, o := range policies {
			g, err := read.Optional(c.GetSpec(Gateways, key))
			if err != nil {
				return nil, err
			}
			policy, _ := resources.Spec[inheritedPolicy](o) // or it would not be in the index
			switch {
			case g == nil || !policy.isOn(g):
			case hasAllowList && policy.Authorization != nil:
				return wouldReplace(o, "authorization", "allowFrom"), nil
			case r.UsesSignIn() && policy.ExtAuth != nil:
				return wouldReplace(o, "extAuth", "signIn"), nil
			}
		}
	}
	return nil, nil
}

func wouldReplace(policy *resources.Object, theirs, ours string) error {
	return conditions.Because(crds.Unsupported, "The site's %s would replace the %s of SecurityPolicy %s on its Gateway, so the site is closed", ours, theirs, policy.Key).
		Blocked("spec.access", "remove %s, or move that policy's %s into the Domain's access, with enforced: true", ours, theirs)
}
