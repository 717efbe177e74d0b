// Package workload is the one view of Deployments and DaemonSets, which the operator and the diagnosis share.
package workload

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// All workloads, trimmed to Spec and Status. No environment or argument reaches the cache.
var (
	Deployments  = trimmed("deployments", "Deployment")
	DaemonSets   = trimmed("daemonsets", "DaemonSet")
	StatefulSets = trimmed("statefulsets", "StatefulSet")
)

func trimmed(resource, kind string) resources.Type {
	return resources.Type{Group: "apps", Version: "v1", Resource: resource, Kind: kind, Transform: resources.Only[route.Body[Spec], Status]{}}
}

// Spec is what is cached of a workload's spec.
type Spec struct {
	Replicas *int32 `json:"replicas"`
	Selector struct {
		MatchLabels labels.Set `json:"matchLabels"`
	} `json:"selector"`
	Template Template `json:"template"`
}

// IsScaledToZero reports whether it is meant to have no Pod.
func (s Spec) IsScaledToZero() bool { return s.Replicas != nil && *s.Replicas == 0 }

// Status is what is cached of a workload's status.
type Status struct {
	ObservedGeneration int64                  `json:"observedGeneration"`
	Replicas           int32                  `json:"replicas"`
	ReadyReplicas      int32                  `json:"readyReplicas"`
	NumberReady        int32                  `json:"numberReady"` // of a DaemonSet
	Conditions         []conditions.Condition `json:"conditions"`
}

// SpecOf drops the error: the API server has held the workload to its schema.
func SpecOf(o *resources.Object) Spec {
	spec, _ := resources.Spec[Spec](o)
	return spec
}

// PodLabels returns the labels of a workload's Pods.
func PodLabels(o *resources.Object) labels.Set { return SpecOf(o).Template.Metadata.Labels }

// Indexes returns one with the same terms for each kind of workload.
func Indexes(terms func(*resources.Object) []string, kinds ...resources.Type) (indexes []*resources.Index) {
	for _, t := range kinds {
		indexes = append(indexes, &resources.Index{Type: t, Terms: terms})
	}
	return indexes
}

// Find returns the workloads with a term, as far as they may be read.
func Find(c controller.Cache, indexes []*resources.Index, term string) (all []*resources.Object, err error) {
	for _, index := range indexes {
		found, lookupErr := read.Optional(c.Lookup(index, term))
		err = cmp.Or(err, lookupErr) // go on, so that the watches start together
		all = append(all, found...)
	}
	return slices.DeleteFunc(all, func(o *resources.Object) bool { return o.Deleting }), err
}

// ByPodLabel has each Deployment and DaemonSet under each label of its Pods, as key=value.
var ByPodLabel = Indexes(func(o *resources.Object) (terms []string) {
	for key, value := range PodLabels(o) {
		terms = append(terms, key+"="+value)
	}
	return terms
}, Deployments, DaemonSets)

// WithPodLabels returns the Deployments and DaemonSets whose Pods have all of the labels, in a namespace or, for "", in any.
func WithPodLabels(c controller.Cache, namespace string, wanted labels.Set) ([]*resources.Object, error) {
	if len(wanted) == 0 {
		return nil, nil
	}
	key := slices.Min(slices.Collect(maps.Keys(wanted)))
	found, err := Find(c, ByPodLabel, key+"="+wanted[key])
	return slices.DeleteFunc(found, func(o *resources.Object) bool {
		return namespace != "" && o.Namespace != namespace || !wanted.AsSelectorPreValidated().Matches(PodLabels(o))
	}), err
}
