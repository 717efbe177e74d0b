package envoygateway

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway/standard"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/routing"
	"homelab.internal/homelab-operator/resources"
)

// This file says which of its policies are for an object. All of their kinds say that alike.

// targets are the three ways in which a policy can say what it is for.
type targets struct {
	TargetRef       targetRef        `json:"targetRef,omitzero"`
	TargetRefs      []targetRef      `json:"targetRefs,omitzero"`
	TargetSelectors []targetSelector `json:"targetSelectors,omitzero"`
}

type targetRef struct {
	Kind        string `json:"kind"`
	Name        string `json:"name"`
	SectionName string `json:"sectionName,omitzero"`
}

type targetSelector struct {
	Kind       string                   `json:"kind"`
	Namespaces standard.NamespaceChoice `json:"namespaces,omitzero"`
	metav1.LabelSelector
}

func (t targets) refs() []targetRef { return append(slices.Clone(t.TargetRefs), t.TargetRef) }

// TargetsOf returns the objects that a policy names.
func TargetsOf(policy *resources.Object) []routing.Ref {
	spec, _ := resources.Spec[targets](policy) // one that cannot be read is for none
	return spec.named(policy.Namespace)
}

func (t targets) named(namespace string) (all []routing.Ref) {
	for _, ref := range t.refs() {
		if ref.Name != "" {
			all = append(all, routing.Ref{Kind: ref.Kind, Key: resources.Key{Namespace: namespace, Name: ref.Name}})
		}
	}
	return all
}

const gatewayKind = "Gateway"

// policiesByTarget indexes those of a kind. S is what is cached of their spec, and has the targets.
func policiesByTarget[S any](t resources.Type) *resources.Index {
	t.Transform = resources.Only[route.Body[S], struct{}]{}
	return &resources.Index{Type: t, Terms: func(o *resources.Object) (terms []string) {
		spec, _ := resources.Spec[targets](o) // one that cannot be read is for none
		for _, ref := range spec.named(o.Namespace) {
			terms = append(terms, nameTerm(ref.Kind, ref.Key))
		}
		for _, selector := range spec.TargetSelectors {
			terms = append(terms, selectorTerm(selector.Kind))
		}
		slices.Sort(terms)
		return slices.Compact(terms)
	}}
}

func nameTerm(kind string, key resources.Key) string {
	return "policies for " + kind + " " + key.String()
}

func selectorTerm(kind string) string { return "policies that select a " + kind }

// A policy is one as it is attached to an object.
type policy struct {
	*resources.Object
	// section is a listener or a rule, or empty for all.
	section string
	// isUnsure means that it may not be for the object: a namespace's labels or its grants cannot be read.
	isUnsure bool
}

// policiesOn returns those of an index that are for an object, the oldest first.
func policiesOn(c controller.Cache, index *resources.Index, kind string, target *resources.Object) (found []policy, err error) {
	named, err := c.Lookup(index, nameTerm(kind, target.Key))
	for _, o := range named {
		spec, _ := resources.Spec[targets](o) // or it would not be in the index
		for _, ref := range spec.refs() {
			if ref.Kind == kind && ref.Name == target.Name {
				found = append(found, policy{Object: o, section: ref.SectionName})
			}
		}
	}
	selecting, selectErr := c.Lookup(index, selectorTerm(kind))
	for _, o := range selecting {
		if selects, known := selects(c, index.Type.Kind, o, kind, target); selects || !known {
			found = append(found, policy{Object: o, isUnsure: !known})
		}
	}
	slices.SortStableFunc(found, func(a, b policy) int { return resources.ByAge(a.Object, b.Object) })
	return found, cmp.Or(err, selectErr)
}

func selects(c controller.Cache, policyKind string, o *resources.Object, kind string, target *resources.Object) (selects, known bool) {
	spec, _ := resources.Spec[targets](o) // or it would not be in the index
	known = true
	for _, each := range spec.TargetSelectors {
		selector, err := metav1.LabelSelectorAsSelector(&each.LabelSelector)
		if err != nil || each.Kind != kind || !selector.Matches(target.Labels) {
			continue
		}
		has, isKnown := each.Namespaces.Has(c, o.Namespace, target.Namespace)
		if isKnown && !has {
			continue
		}
		from := standard.Reference{Group: Group, Kind: policyKind, Namespace: o.Namespace}
		lacks, err := standard.LacksGrantTo(c, from, standard.Reference{Group: standard.Group, Kind: kind, Namespace: target.Namespace, Name: target.Name})
		_, err = routing.Optional(lacks, err)
		switch {
		case lacks && err == nil:
		case isKnown && err == nil:
			return true, true
		default:
			known = false
		}
	}
	return false, known
}

// closest returns the policies for one section of an object or, if it has none, for all of it. The first of them counts.
func closest(all []policy, section string) []policy {
	in := func(section string) []policy {
		return slices.DeleteFunc(slices.Clone(all), func(p policy) bool { return p.section != section })
	}
	if own := in(section); len(own) > 0 {
		return own
	}
	return in("")
}
