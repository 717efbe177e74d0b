package workload

import (
	"slices"

	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/memo"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/resources"
)

type podStatus struct {
	Phase  string `json:"phase"`
	PodIPs []struct {
		IP string `json:"ip"`
	} `json:"podIPs"`
}

// addressesInBody moves a Pod's addresses to where an index and its readers follow them, and drops all else.
type addressesInBody struct{}

type podBody struct {
	Addresses []string `json:"addresses"`
}

func (addressesInBody) Transform(o *resources.Object) {
	body, _ := resources.Decode[podBody](o.Body)
	status, _ := resources.Decode[podStatus](o.Status) // unreadable has none
	for _, entry := range status.PodIPs {
		if status.Phase != "Succeeded" && status.Phase != "Failed" {
			body.Addresses = append(body.Addresses, entry.IP)
		}
	}
	text, _ := json.Marshal(body) // of what was JSON
	o.Body = string(text)
	o.Status = ""
	o.Annotations = nil
}

// podIndexes has one for each set of Pods that was asked for, since an index is known by its address.
var podIndexes memo.Of[*resources.Index]

// Addresses returns those of the Pods with some labels, in order. It watches no other Pod.
func Addresses(c controller.Cache, namespace string, podLabels labels.Set) (all []string, err error) {
	if len(podLabels) == 0 {
		return nil, nil
	}
	term := "Pods in " + namespace + " with " + podLabels.String()
	index := podIndexes.Get(term, func() *resources.Index {
		t := resources.Type{Version: "v1", Resource: "pods", Kind: "Pod", Namespace: namespace, Selector: podLabels.String(), Transform: addressesInBody{}}
		return &resources.Index{Type: t, Terms: func(*resources.Object) []string { return []string{term} }}
	})
	pods, err := read.Optional(c.Lookup(index, term))
	for _, o := range pods {
		body, _ := resources.Decode[podBody](o.Body) // as Transform wrote it
		all = append(all, body.Addresses...)
	}
	slices.Sort(all)
	return all, err
}
