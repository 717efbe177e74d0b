package istio

import (
	"cmp"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/takeover"
	"homelab.internal/homelab-operator/resources"
)

// rootNamespace is Istio's default. The mesh's configuration, which can name another, is not ours to read.
const rootNamespace = "istio-system"

type ruleSpec struct {
	ExportTo         []string       `json:"exportTo,omitzero"`
	Host             string         `json:"host"`
	TrafficPolicy    *trafficPolicy `json:"trafficPolicy,omitzero"`
	WorkloadSelector *struct{}      `json:"workloadSelector,omitzero"`
}

type trafficPolicy struct {
	TLS clientTLS `json:"tls,omitzero"`
}

type clientTLS struct {
	InsecureSkipVerify bool     `json:"insecureSkipVerify,omitzero"`
	Mode               string   `json:"mode"`
	SNI                string   `json:"sni,omitzero"`
	SubjectAltNames    []string `json:"subjectAltNames,omitzero"`
}

// everyRule is watched only once a DomainService sets tls.
var everyRule = func() resources.Type {
	t := kind("destinationrules", "DestinationRule")
	t.Transform = resources.Only[route.Body[ruleSpec], struct{}]{}
	return t
}()

func (r resolvedRoute) destinationRule(host string) gateway.Part {
	spec := ruleSpec{Host: host, TrafficPolicy: policyFor(r.Backend.Destination, host)}
	part := gateway.Part{Step: ruleStep, Child: controller.Child{
		Type:      r.destinationRules,
		Key:       r.Site,
		Inherited: takeover.DestinationRuleFields,
		Body:      route.Body[ruleSpec]{Spec: spec},
	}}
	if spec.TrafficPolicy != nil {
		part.Verdict = func(live *resources.Object) error { return r.checkEffect(rule{Object: live, ruleSpec: spec}) }
	}
	return part
}

// policyFor names the back end, since Istio would otherwise send and verify the name that the
// browser asked for. An address has no name, so there that is what happens.
func policyFor(to crds.Destination, host string) *trafficPolicy {
	if to.External {
		host = to.Host
	}
	switch to.TLS {
	case crds.TLSAuto:
		return nil
	case crds.TLSDisable:
		return &trafficPolicy{clientTLS{Mode: "DISABLE"}}
	}
	tls := clientTLS{Mode: "SIMPLE", InsecureSkipVerify: to.TLS == crds.TLSSkipVerify}
	if !isAddress(host) {
		tls.SNI = host
		if to.TLS == crds.TLSVerify {
			tls.SubjectAltNames = []string{host} // with an SNI and none of these, Istio checks no name
		}
	}
	return &trafficPolicy{tls}
}

type rule struct {
	*resources.Object
	ruleSpec
}

func (f *family) ruleHost(o *resources.Object) []string {
	spec, _ := resources.Spec[ruleSpec](o)
	if spec.Host != "*" && !strings.Contains(spec.Host, ".") {
		return []string{spec.Host + "." + o.Namespace + ".svc." + f.clusterDomain}
	}
	return []string{spec.Host}
}

// rulesOver returns the rules for a host, and then those for each wildcard over it.
func (f *family) rulesOver(c controller.Cache, host string) (byHost [][]rule, err error) {
	patterns := []string{host}
	for _, suffix := range slices.Backward(route.Suffixes(host)) {
		if suffix != host {
			patterns = append(patterns, "*."+suffix)
		}
	}
	for _, pattern := range append(patterns, "*") {
		found, err := c.Lookup(f.rulesByHost, pattern)
		if err != nil {
			return nil, err
		}
		var rules []rule
		for _, o := range found {
			if spec, _ := resources.Spec[ruleSpec](o); spec.WorkloadSelector == nil {
				rules = append(rules, rule{Object: o, ruleSpec: spec})
			}
		}
		byHost = append(byHost, rules)
	}
	return byHost, nil
}

// checkEffect reports a tls setting that the gateway will not use.
func (r resolvedRoute) checkEffect(ours rule) error {
	// The watch of all rules may not have ours yet, or have an earlier version.
	byHost := make([][]rule, max(1, len(r.rulesOverHost)))
	for i, rules := range r.rulesOverHost {
		byHost[i] = slices.DeleteFunc(slices.Clone(rules), func(other rule) bool { return other.Key == ours.Key })
	}
	byHost[0] = append(byHost[0], ours)

	const field = "spec.destination.tls"
	serviceNamespace := cmp.Or(r.Backend.Service.Namespace, ours.Namespace)
	used := effective(byHost, r.gatewayNamespace, serviceNamespace)
	want := ours.TrafficPolicy.TLS
	switch {
	case used == nil:
		return conditions.Because(crds.Unsupported, "The setting tls: %s has no effect, because Istio does not look for DestinationRules for %s in the namespace %s",
			r.Backend.TLS, ours.Host, ours.Namespace).Blocked(field, "move this DomainService to %s", serviceNamespace)
	case used.TrafficPolicy != nil && used.TrafficPolicy.TLS.Mode == want.Mode && used.TrafficPolicy.TLS.InsecureSkipVerify == want.InsecureSkipVerify:
		return nil
	}
	return conditions.Because(crds.Unsupported, "The setting tls: %s has no effect, because Istio uses DestinationRule %s for %s", r.Backend.TLS, used.Key, ours.Host).
		Blocked(field, "make the two agree, or remove one")
}

// effective follows Istio: the first of three namespaces that has a rule, the most
// specific host there, and among those rules the oldest with a traffic policy.
func effective(byHost [][]rule, gatewayNamespace, serviceNamespace string) *rule {
	private := func(r rule) bool { return slices.Equal(r.ExportTo, []string{"."}) }
	exported := func(r rule) bool {
		return len(r.ExportTo) == 0 || slices.Contains(r.ExportTo, "*") || slices.Contains(r.ExportTo, gatewayNamespace)
	}
	for _, considered := range []func(rule) bool{
		func(r rule) bool {
			return r.Namespace == gatewayNamespace && (gatewayNamespace != rootNamespace || private(r))
		},
		func(r rule) bool { return r.Namespace == serviceNamespace && exported(r) },
		func(r rule) bool { return r.Namespace == rootNamespace && exported(r) },
	} {
		for _, rules := range byHost {
			rules = slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return !considered(r) })
			if len(rules) > 0 {
				slices.SortFunc(rules, func(a, b rule) int { return resources.ByAge(a.Object, b.Object) })
				return &rules[max(0, slices.IndexFunc(rules, func(r rule) bool { return r.TrafficPolicy != nil }))]
			}
		}
	}
	return nil
}
