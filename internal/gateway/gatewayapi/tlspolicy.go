package gatewayapi

import (
	"reflect"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

type tlsPolicySpec struct {
	TargetRefs []reference `json:"targetRefs"`
	Validation struct {
		trust
		Hostname string `json:"hostname"`
	} `json:"validation"`
}

// trust is whose signature a back end's certificate must have.
type trust struct {
	CACertificateRefs []reference `json:"caCertificateRefs,omitzero"`
	WellKnown         string      `json:"wellKnownCACertificates,omitzero"`
}

func trustFor(to route.Backend) trust {
	if to.CAConfigMap == "" {
		return trust{WellKnown: "System"}
	}
	return trust{CACertificateRefs: []reference{{Kind: "ConfigMap", Name: to.CAConfigMap}}}
}

// tlsPolicyFor is for one port: a Service whose port has no name has no other.
func tlsPolicyFor(to route.Backend, service string) tlsPolicySpec {
	spec := tlsPolicySpec{TargetRefs: []reference{{Kind: "Service", Name: service, SectionName: to.PortName}}}
	spec.Validation.trust = trustFor(to)
	spec.Validation.Hostname = to.NameToVerify()
	return spec
}

func (r resolvedRoute) tlsPolicy(to backend, service string) gateway.Part {
	part := gateway.Part{Component: gateway.BackendTLSComponent, Child: controller.Child{
		Type: r.tlsPolicies,
		Key:  to.ChildKey(r.group, r.Site, "backend"),
		Body: route.Body[tlsPolicySpec]{Spec: tlsPolicyFor(to.Backend, service)},
	}}
	if to.NoService != nil {
		part.Verdict = func(*resources.Object) error { return to.NoService }
	} else if !to.twinPolicy {
		part.Verdict = func(live *resources.Object) error {
			return r.dialect.policyVerdict(live, r.tlsPolicies.Kind, tlsPolicyReasons)
		}
	}
	return part
}

var tlsPolicyReasons = map[string]meaning{
	"Conflicted": {reason: crds.Unsupported, field: "spec.destination.tls", fix: "remove the other BackendTLSPolicy for this port, or leave tls out to use that one"},
}

func tlsPolicyTerms(o *resources.Object) (terms []string) {
	spec, _ := resources.Spec[tlsPolicySpec](o) // unreadable has no target
	for _, ref := range spec.TargetRefs {
		terms = append(terms, o.Namespace+"/"+ref.Name+" has a policy")
	}
	return terms
}

// hasTwinPolicy reports whether another policy says the same. The gateway uses one of the
// two and calls the other Conflicted, but each site keeps its own, so that neither depends on the other.
func (f *family) hasTwinPolicy(c controller.Cache, site resources.Key, to route.Backend) (bool, error) {
	policies, err := c.Lookup(f.tlsPoliciesByService, to.Service.String()+" has a policy")
	if err != nil {
		return false, err
	}
	want := tlsPolicyFor(to, to.Service.Name)
	twins := 0
	for _, o := range policies {
		spec, _ := resources.Spec[tlsPolicySpec](o)
		switch {
		case o.Key == to.ChildKey(f.group, site, "backend") || !reflect.DeepEqual(spec.TargetRefs, want.TargetRefs):
		case !reflect.DeepEqual(spec, want):
			return false, nil
		default:
			twins++
		}
	}
	return twins > 0, nil
}
