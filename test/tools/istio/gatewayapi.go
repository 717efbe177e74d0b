package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"istio.io/istio/pilot/pkg/config/kube/gateway"
	"istio.io/istio/pilot/pkg/serviceregistry/kube/controller"
	"istio.io/istio/pilot/pkg/status"
	"istio.io/istio/pkg/config/constants"
	"istio.io/istio/pkg/config/schema/gvk"
	"istio.io/istio/pkg/kube"
	"istio.io/istio/pkg/test"
)

func deployedName(gateway string) string { return gateway + "-istio" }

func podLabels(gateway string) map[string]string {
	return map[string]string{gatewayv1.GatewayNameLabelKey: gateway}
}

// deploy returns the Service that Istio makes for a Gateway, with one ready Pod behind it.
func deploy(g *gatewayv1.Gateway) []runtime.Object {
	meta := metav1.ObjectMeta{Namespace: g.Namespace, Name: deployedName(g.Name)}
	if len(validation.IsDNS1035Label(meta.Name)) > 0 {
		return nil // Kubernetes would refuse it.
	}
	service := &corev1.Service{ObjectMeta: meta}
	service.Spec = corev1.ServiceSpec{Type: corev1.ServiceTypeLoadBalancer, ClusterIP: "10.97.0.1", Selector: podLabels(g.Name)}
	service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: "192.0.2.1"}}
	slice := &discoveryv1.EndpointSlice{
		ObjectMeta:  meta,
		AddressType: discoveryv1.AddressTypeIPv4,
		Endpoints:   []discoveryv1.Endpoint{{Addresses: []string{"10.98.0.1"}}},
	}
	slice.Labels = map[string]string{discoveryv1.LabelServiceName: meta.Name}
	ports := map[int32]bool{}
	for _, listener := range g.Spec.Listeners {
		ports[listener.Port] = true
	}
	for _, port := range slices.Sorted(maps.Keys(ports)) {
		name := fmt.Sprint("tcp-", port)
		service.Spec.Ports = append(service.Spec.Ports, corev1.ServicePort{Name: name, Port: port, TargetPort: intstr.FromInt32(port)})
		slice.Ports = append(slice.Ports, discoveryv1.EndpointPort{Name: &name, Port: &port})
	}
	return []runtime.Object{service, slice}
}

type objectStatus struct {
	Kind     string            `json:"kind"`
	Metadata metav1.ObjectMeta `json:"metadata"`
	Status   any               `json:"status"`
}

// statuses runs a Gateway API controller that starts when all Services are known, so its first word is its last.
func (d *istiod) statuses(t test.Failer) []objectStatus {
	stop := test.NewStop(t)
	hasCRD := func(schema.GroupVersionResource, <-chan struct{}) bool { return true }
	options := controller.Options{DomainSuffix: constants.DefaultClusterLocalDomain, ClusterID: constants.DefaultClusterName}
	c := gateway.NewController(d.KubeClient(), hasCRD, options, nil)
	c.Reconcile(d.PushContext())
	go c.Run(stop)
	d.KubeClient().RunAndWait(stop)
	kube.WaitForCacheSync("gateway", stop, c.HasSynced)

	// The exported SetStatusWrite gives no way to know when every status is written.
	collections := (*status.StatusCollections)(reflect.ValueOf(c).Elem().FieldByName("status").UnsafePointer())
	queue := &statusQueue{}
	for _, collection := range collections.SetQueue(queue) {
		collection.WaitUntilSynced(stop)
	}
	queue.Lock()
	defer queue.Unlock()
	return queue.all
}

type statusQueue struct {
	sync.Mutex
	all []objectStatus
}

func (q *statusQueue) EnqueueStatusUpdateResource(value any, target status.Resource) {
	q.Lock()
	defer q.Unlock()
	q.all = append(q.all, objectStatus{
		Kind:     gvk.MustFromGVR(target.GroupVersionResource).Kind,
		Metadata: metav1.ObjectMeta{Namespace: target.Namespace, Name: target.Name},
		Status:   value,
	})
}
