// Package workload is the one view of Deployments and DaemonSets, which the operator and the diagnosis share.
package workload

import (
	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// All workloads, trimmed to Spec and Status. No environment or annotation reaches the cache.
var (
	Deployments = trimmed("deployments", "Deployment")
	DaemonSets  = trimmed("daemonsets", "DaemonSet")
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
	Template struct {
		Metadata struct {
			Labels labels.Set `json:"labels"`
		} `json:"metadata"`
	} `json:"template"`
}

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
