package diagnosis

import (
	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

// The kinds that only the diagnosis reads, trimmed to the structs below. No environment or annotation reaches the cache.
var (
	pods           = resources.Type{Version: "v1", Resource: "pods", Kind: "Pod", Transform: resources.Only[route.Body[podSpec], podStatus]{}}
	endpointSlices = resources.Type{Group: "discovery.k8s.io", Version: "v1", Resource: "endpointslices", Kind: "EndpointSlice", Transform: resources.Only[endpointSlice, struct{}]{}}

	servicesByLabel       = indexLabels(backend.Services, ownLabels)
	podsByLabel           = indexLabels(pods, ownLabels)
	slicesByLabel         = indexLabels(endpointSlices, ownLabels)
	deploymentsByLabel    = indexLabels(workload.Deployments, ownLabels)
	deploymentsByPodLabel = indexLabels(workload.Deployments, workload.PodLabels)
	daemonSetsByPodLabel  = indexLabels(workload.DaemonSets, workload.PodLabels)
	servicesBySelector    = indexLabels(backend.Services, func(o *resources.Object) labels.Set { return specOf[backend.ServiceSpec](o).Selector })
)

type endpointSlice struct {
	Ports []struct {
		Name string `json:"name"`
	} `json:"ports"`
	Endpoints []struct {
		Conditions struct {
			Ready *bool `json:"ready"`
		} `json:"conditions"`
		TargetRef struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"targetRef"`
	} `json:"endpoints"`
}

type podSpec struct {
	Containers     []container `json:"containers"`
	InitContainers []container `json:"initContainers"`
	HostNetwork    bool        `json:"hostNetwork"`
}

type container struct {
	Name  string          `json:"name"`
	Args  traefik.Args    `json:"args"`
	Ports []workload.Port `json:"ports"`
}

type podStatus struct {
	Phase                 string                 `json:"phase"`
	Reason                string                 `json:"reason"`
	HostIP                string                 `json:"hostIP"`
	Conditions            []conditions.Condition `json:"conditions"`
	ContainerStatuses     []containerStatus      `json:"containerStatuses"`
	InitContainerStatuses []containerStatus      `json:"initContainerStatuses"`
}

type containerStatus struct {
	Name         string         `json:"name"`
	Image        string         `json:"image"`
	Ready        bool           `json:"ready"`
	RestartCount int            `json:"restartCount"`
	State        containerState `json:"state"`
	LastState    containerState `json:"lastState"`
}

type containerState struct {
	Waiting struct {
		Reason  string `json:"reason"`
		Message string `json:"message"`
	} `json:"waiting"`
	Terminated struct {
		Reason   string `json:"reason"`
		ExitCode int    `json:"exitCode"`
	} `json:"terminated"`
}

// specOf and decode drop the error: the API server has held these objects to their schemas.
func specOf[T any](o *resources.Object) T { return decode[route.Body[T]](o.Body).Spec }

func decode[T any](text string) T {
	v, _ := resources.Decode[T](text)
	return v
}
