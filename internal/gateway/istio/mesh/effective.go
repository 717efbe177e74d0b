package mesh

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"homelab.internal/homelab-operator/resources"
)

// This file predicts which DestinationRule Istio gives to a proxy. Package test/gateways compares it with Istio's own choice.

// rootNamespace is Istio's default. The mesh's configuration, which can name another, is not ours to read.
const rootNamespace = "istio-system"

// A client is a pod that connects to a host.
type client struct {
	namespace string
	labels    labels.Set
}

// effective returns the rule that decides how a client connects to a host, given all that match the host. used is false
// where the rule only keeps Istio from looking further, since it is for other pods. The rule is nil if Istio finds none.
func effective(rules []rule, from client, serviceNamespace string) (decisive *rule, used bool) {
	groups := groupsAmong(rules, func(r rule) bool {
		if from.namespace == rootNamespace {
			return r.Namespace == rootNamespace && r.isPrivate()
		}
		return r.Namespace == from.namespace && (r.exports().Has(".") || r.isExportedTo(from.namespace))
	})
	for _, namespace := range []string{serviceNamespace, rootNamespace} {
		if len(groups) == 0 {
			groups = groupsAmong(rules, func(r rule) bool { return r.Namespace == namespace && !r.isPrivate() })
			groups = slices.DeleteFunc(groups, func(g group) bool { return !g.first.isExportedTo(from.namespace) })
		}
	}
	if len(groups) == 0 {
		return nil, false
	}
	for _, g := range groups {
		if selector := g.first.WorkloadSelector; selector != nil && labels.SelectorFromValidatedSet(selector.MatchLabels).Matches(from.labels) {
			return &g.policy, true
		}
	}
	for _, g := range slices.Backward(groups) {
		if g.first.WorkloadSelector == nil {
			return &g.policy, true
		}
	}
	return &groups[0].first, false
}

// A group is rules that Istio has merged. The first says whom it is for, and the first with a traffic policy supplies that.
type group struct {
	first, policy rule
}

// groupsAmong merges the eligible rules that have the most specific host. The others are hidden, whomever these are for.
func groupsAmong(all []rule, eligible func(rule) bool) (groups []group) {
	rules := slices.DeleteFunc(slices.Clone(all), func(r rule) bool { return !eligible(r) })
	if len(rules) == 0 {
		return nil
	}
	host := slices.MaxFunc(rules, func(a, b rule) int { return a.specificity() - b.specificity() }).Host
	rules = slices.DeleteFunc(rules, func(r rule) bool { return r.Host != host })
	slices.SortFunc(rules, inOrderOfMerging)
	for _, r := range rules {
		groups = merge(groups, r)
	}
	return groups
}

func inOrderOfMerging(a, b rule) int {
	switch {
	case a.WorkloadSelector != nil && b.WorkloadSelector == nil:
		return -1
	case a.WorkloadSelector == nil && b.WorkloadSelector != nil:
		return 1
	}
	return resources.ByAge(a.Object, b.Object)
}

// merge adds a rule to every group that it fits. Only the last group decides whether it also starts one of its own.
func merge(groups []group, r rule) []group {
	exports := r.exports()
	absorbed := false
	for i, g := range groups {
		theirs := g.first.exports()
		sameExports := exports.Equal(theirs)
		sameSelector := r.hasSelectorOf(g.first)
		fits := (sameExports || len(theirs) > 0 && exports.IsSuperset(theirs)) && (sameSelector || r.WorkloadSelector == nil)
		if fits && g.policy.TrafficPolicy == nil && r.TrafficPolicy != nil {
			groups[i].policy = r
		}
		absorbed = fits && (sameExports || sameSelector)
	}
	if absorbed {
		return groups
	}
	return append(groups, group{first: r, policy: r})
}

func (r rule) hasSelectorOf(other rule) bool {
	if r.WorkloadSelector == nil || other.WorkloadSelector == nil {
		return r.WorkloadSelector == other.WorkloadSelector
	}
	return maps.Equal(r.WorkloadSelector.MatchLabels, other.WorkloadSelector.MatchLabels)
}

// specificity orders rules that match one host: the host itself, then the longest wildcard.
func (r rule) specificity() int {
	if r.Host[0] == '*' {
		return len(r.Host) - 1
	}
	return len(r.Host) + 1
}

func (r rule) exports() sets.Set[string] {
	if r.WorkloadSelector != nil {
		return sets.New(".")
	}
	return sets.New(r.ExportTo...)
}

func (r rule) isPrivate() bool {
	exports := r.exports()
	return len(exports) == 1 && exports.HasAny(".", r.Namespace)
}

func (r rule) isExportedTo(namespace string) bool {
	exports := r.exports()
	return len(exports) == 0 || exports.HasAny("*", namespace)
}

// tlsFor returns the setting for one port. A port's own policy inherits nothing from the host's.
func (r rule) tlsFor(number int32) clientTLS {
	if r.TrafficPolicy == nil {
		return clientTLS{}
	}
	for _, p := range r.TrafficPolicy.Ports {
		if p.Port.Number == number {
			return p.TLS
		}
	}
	return r.TrafficPolicy.TLS
}
