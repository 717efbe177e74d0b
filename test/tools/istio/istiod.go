package main

import (
	"encoding/json"
	"fmt"

	tlsv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/transport_sockets/tls/v3"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
	gatewayv1beta1 "sigs.k8s.io/gateway-api/apis/v1beta1"
	"sigs.k8s.io/gateway-api/pkg/consts"

	"istio.io/istio/pilot/pkg/config/kube/crd"
	"istio.io/istio/pilot/pkg/model"
	xdsv3 "istio.io/istio/pilot/pkg/xds/v3"
	"istio.io/istio/pilot/test/xds"
	"istio.io/istio/pilot/test/xdstest"
	"istio.io/istio/pkg/config/constants"
	"istio.io/istio/pkg/config/mesh"
	"istio.io/istio/pkg/config/schema/collections"
	"istio.io/istio/pkg/config/schema/gvr"
	"istio.io/istio/pkg/config/schema/resource"
	"istio.io/istio/pkg/kube"
	"istio.io/istio/pkg/kube/kclient/clienttest"
	"istio.io/istio/pkg/spiffe"
	"istio.io/istio/pkg/test"
	"istio.io/istio/pkg/util/sets"
)

const (
	// proxyVersion is that of the control plane in go.mod. The default is a much older proxy.
	proxyVersion = "1.31.0"
	// operatorsLabel is on all that the operator writes.
	operatorsLabel = "homelab.internal/controlled"
	// meshConfigMap has the mesh's settings, in whichever namespace it is.
	meshConfigMap = "istio"
)

// istiod is Istio's control plane, running on a fixed set of objects.
type istiod struct {
	*xds.FakeDiscoveryServer
	options  xds.FakeOptions
	problems []string
}

func start(t test.Failer, objects []json.RawMessage) *istiod {
	d := &istiod{options: xds.FakeOptions{
		DisableSecretAuthorization: true,
		KubeClientModifier: func(c kube.Client) {
			clienttest.MakeCRDWithAnnotations(t, c, gvr.BackendTLSPolicy, map[string]string{consts.BundleVersionAnnotation: consts.BundleVersion})
		},
	}}
	for _, raw := range objects {
		d.add(t, raw)
	}
	d.FakeDiscoveryServer = xds.NewFakeDiscoveryServer(t, d.options)
	return d
}

func (d *istiod) add(t test.Failer, raw []byte) {
	var object crd.IstioKind
	must(t, json.Unmarshal(raw, &object))
	kind := object.GroupVersionKind()
	schema, isIstios := collections.Pilot.FindByGroupKind(resource.FromKubernetesGVK(&kind))
	if isIstios && !d.admit(t, schema, &object) {
		return
	}
	// The Gateway API controller reads ServiceEntries from Kubernetes, and the rest of Istio from its own store.
	if isIstios && object.Kind != "ServiceEntry" {
		return
	}
	typed, _, err := kube.IstioCodec.UniversalDeserializer().Decode(raw, nil, nil)
	must(t, err)
	var more []runtime.Object
	switch o := typed.(type) {
	case *gatewayv1.Gateway:
		more = deploy(o)
	case *corev1.ConfigMap:
		if o.Name == meshConfigMap {
			d.options.MeshConfig, err = mesh.ApplyMeshConfigDefaults(o.Data["mesh"])
			must(t, err)
		}
	case *gatewayv1.ReferenceGrant:
		o.APIVersion = gatewayv1beta1.GroupVersion.String()
		typed = (*gatewayv1beta1.ReferenceGrant)(o)
	}
	d.options.KubernetesObjects = append(append(d.options.KubernetesObjects, typed), more...)
}

// admit is the validation of Istio's webhook. An object that it only warns of is admitted.
func (d *istiod) admit(t test.Failer, schema resource.Schema, object *crd.IstioKind) bool {
	converted, err := crd.ConvertObject(schema, object, constants.DefaultClusterLocalDomain)
	must(t, err)
	what := fmt.Sprintf("%s %s/%s", object.Kind, object.Namespace, object.Name)
	warning, err := schema.ValidateConfig(*converted)
	if err != nil {
		d.problems = append(d.problems, fmt.Sprintf("Istio refuses %s: %v", what, err))
		return false
	}
	if warning != nil && object.Labels[operatorsLabel] != "" {
		d.problems = append(d.problems, fmt.Sprintf("Istio warns of %s: %v", what, warning))
	}
	d.options.Configs = append(d.options.Configs, *converted)
	return true
}

// configure returns what Istio would send to the proxy.
func (d *istiod) configure(t test.Failer, p proxy) (e envoy) {
	node := d.SetupProxy(p.node())
	e.listeners = d.Listeners(node)
	e.routes = d.RoutesFromListeners(node, e.listeners)
	e.clusters = d.Clusters(node)
	e.endpoints = d.Endpoints(node)
	e.secret = func(name string) *tlsv3.Secret {
		wanted := &model.WatchedResource{ResourceNames: sets.New(name)}
		sent, _, err := d.Discovery.Generators[xdsv3.SecretType].Generate(node, wanted, &model.PushRequest{Forced: true})
		must(t, err)
		if len(sent) == 0 {
			return nil
		}
		return xdstest.UnmarshalAny[tlsv3.Secret](t, sent[0].Resource)
	}
	return e
}

func (p proxy) node() *model.Proxy {
	node := &model.Proxy{
		Type:             model.Router,
		ConfigNamespace:  p.Namespace,
		VerifiedIdentity: &spiffe.Identity{Namespace: p.Namespace, ServiceAccount: deployedName(p.Gateway)},
	}
	switch {
	case p.Sidecar:
		node.Type = model.SidecarProxy
	case p.Gateway != "":
		node.Labels = podLabels(p.Gateway)
	default:
		node.Labels = map[string]string{"istio": p.Ingress}
	}
	node.Metadata = &model.NodeMetadata{
		Namespace:    p.Namespace,
		Labels:       node.Labels,
		ClusterID:    constants.DefaultClusterName,
		IstioVersion: proxyVersion,
	}
	return node
}
