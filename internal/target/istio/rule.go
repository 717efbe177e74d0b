package istio

import (
	"errors"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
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
	t.Transform = resources.Only[site.Body[ruleSpec], struct{}]{}
	return t
}()

func (t *target) destinationRule(r *controller.Run, route *site.Route, host string) error {
	spec := ruleSpec{Host: host, TrafficPolicy: policyFor(route.Spec.Destination, host)}
	live, err := r.Apply(controller.Child{Type: t.destinationRules, Key: r.Object.Key, Body: site.Body[ruleSpec]{Spec: spec},
		Inherited: `{"spec":{"trafficPolicy":{"tls":{"mode":"DISABLE"}}}}`})
	if err != nil || spec.TrafficPolicy == nil {
		return err
	}
	return t.checkEffect(r, route, rule{live, spec})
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
		if tls.SNI = host; to.TLS == crds.TLSVerify {
			tls.SubjectAltNames = []string{host} // with an SNI and none of these, Istio checks no name
		}
	}
	return &trafficPolicy{tls}
}

type rule struct {
	*resources.Object
	ruleSpec
}

func (t *target) ruleHost(o *resources.Object) []string {
	spec, _ := resources.Spec[ruleSpec](o)
	if spec.Host != "*" && !strings.Contains(spec.Host, ".") {
		return []string{spec.Host + "." + o.Namespace + ".svc." + t.clusterDomain}
	}
	return []string{spec.Host}
}

// checkEffect reports a tls setting that the gateway will not use.
func (t *target) checkEffect(r *controller.Run, route *site.Route, ours rule) error {
	place, err := t.Place(r, route.Domain)
	if _, unplaced := errors.AsType[*conditions.Problem](err); err != nil && !unplaced {
		return err
	}
	// The rules for the host, and then for each wildcard over it.
	var byHost [][]rule
	for host, rest := ours.Host, ours.Host; ; {
		found, err := r.Lookup(t.rulesByHost, host)
		if err != nil {
			return err
		}
		var rules []rule
		if host == ours.Host {
			rules = append(rules, ours) // that watch may not have it yet
		}
		for _, o := range found {
			if spec, _ := resources.Spec[ruleSpec](o); o.Key != ours.Key && spec.WorkloadSelector == nil {
				rules = append(rules, rule{o, spec})
			}
		}
		if byHost = append(byHost, rules); host == "*" {
			break
		}
		_, rest, _ = strings.Cut(rest, ".")
		host = strings.TrimSuffix("*."+rest, ".")
	}

	serviceNamespace := route.Service.Namespace
	if serviceNamespace == "" {
		serviceNamespace = ours.Namespace
	}
	setting, want := route.Spec.Destination.TLS, ours.TrafficPolicy.TLS
	used := effective(byHost, place.Namespace, serviceNamespace)
	switch {
	case used != nil && used.TrafficPolicy != nil && used.TrafficPolicy.TLS.Mode == want.Mode && used.TrafficPolicy.TLS.InsecureSkipVerify == want.InsecureSkipVerify:
		return nil
	case used == nil:
		return conditions.Blocked(crds.Unsupported, "tls: %s has no effect, because Istio does not look for DestinationRules for %s in the namespace %s: move this DomainService to %s",
			setting, ours.Host, ours.Namespace, serviceNamespace)
	}
	return conditions.Blocked(crds.Unsupported, "tls: %s has no effect, because Istio uses DestinationRule %s for %s: make the two agree, or remove one",
		setting, used.Key, ours.Host)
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
