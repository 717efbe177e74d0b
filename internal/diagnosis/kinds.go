package diagnosis

import (
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// The built-in kinds, trimmed to the structs below. No environment or annotation reaches the cache.
var (
	// Services is every Service, with its type, selector and ports.
	Services = resources.Type{Version: "v1", Resource: "services", Kind: "Service", Transform: resources.Only[site.Body[serviceSpec], struct{}]{}}

	pods           = resources.Type{Version: "v1", Resource: "pods", Kind: "Pod", Transform: resources.Only[site.Body[podSpec], podStatus]{}}
	deployments    = workloads("deployments", "Deployment")
	daemonSets     = workloads("daemonsets", "DaemonSet")
	endpointSlices = resources.Type{Group: "discovery.k8s.io", Version: "v1", Resource: "endpointslices", Kind: "EndpointSlice", Transform: resources.Only[endpointSlice, struct{}]{}}

	servicesByLabel       = indexLabels(Services, ownLabels)
	podsByLabel           = indexLabels(pods, ownLabels)
	slicesByLabel         = indexLabels(endpointSlices, ownLabels)
	deploymentsByLabel    = indexLabels(deployments, ownLabels)
	deploymentsByPodLabel = indexLabels(deployments, podLabels)
	daemonSetsByPodLabel  = indexLabels(daemonSets, podLabels)
)

func workloads(resource, kind string) resources.Type {
	return resources.Type{Group: "apps", Version: "v1", Resource: resource, Kind: kind, Transform: resources.Only[site.Body[workloadSpec], workloadStatus]{}}
}

type serviceSpec struct {
	Type         string        `json:"type"`
	ExternalName string        `json:"externalName"`
	Selector     labels.Set    `json:"selector"`
	Ports        []servicePort `json:"ports"`
}

type servicePort struct {
	Name       string             `json:"name"`
	Port       int32              `json:"port"`
	Protocol   string             `json:"protocol"`
	TargetPort intstr.IntOrString `json:"targetPort"`
}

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

type workloadSpec struct {
	Replicas *int32 `json:"replicas"`
	Template struct {
		Metadata struct {
			Labels labels.Set `json:"labels"`
		} `json:"metadata"`
	} `json:"template"`
}

type workloadStatus struct {
	ObservedGeneration int64       `json:"observedGeneration"`
	Replicas           int32       `json:"replicas"`
	ReadyReplicas      int32       `json:"readyReplicas"`
	NumberReady        int32       `json:"numberReady"` // of a DaemonSet
	Conditions         []condition `json:"conditions"`
}

func podLabels(workload *resources.Object) map[string]string {
	return specOf[workloadSpec](workload).Template.Metadata.Labels
}

type podSpec struct {
	Containers     []container `json:"containers"`
	InitContainers []container `json:"initContainers"`
}

type container struct {
	Name  string `json:"name"`
	Ports []struct {
		Name          string `json:"name"`
		ContainerPort int32  `json:"containerPort"`
	} `json:"ports"`
}

type podStatus struct {
	Phase                 string            `json:"phase"`
	Reason                string            `json:"reason"`
	Conditions            []condition       `json:"conditions"`
	ContainerStatuses     []containerStatus `json:"containerStatuses"`
	InitContainerStatuses []containerStatus `json:"initContainerStatuses"`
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

type condition struct {
	Type               string `json:"type"`
	Status             string `json:"status"`
	Reason             string `json:"reason"`
	Message            string `json:"message"`
	LastTransitionTime string `json:"lastTransitionTime"`
}

func find(all []condition, name string) condition {
	for _, c := range all {
		if c.Type == name {
			return c
		}
	}
	return condition{}
}

// specOf and decode drop the error: the API server has held these objects to their schemas.
func specOf[T any](o *resources.Object) T { return decode[site.Body[T]](o.Body).Spec }

func decode[T any](text string) T {
	v, _ := resources.Decode[T](text)
	return v
}
