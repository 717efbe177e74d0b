package gatewayapi

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway/mesh"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Istio runs a Deployment and a Service for each Gateway, in the Gateway's namespace.
var istio = dialect{
	name:    "Istio",
	proxies: proxyPerGateway,
	reasons: map[string]meaning{
		"AddressNotAssigned": {reason: conditions.Pending, fix: "if this lasts, check the Service and the Pods that Istio makes beside the Gateway, and the cluster's load balancer"},
	},
	takesName:    fitsServiceName,
	reach:        reachOnIstio,
	guard:        guardOnIstio,
	isEnvoy:      true,
	guardsByPath: true,
}

// resolveInMesh returns nil for a back end that the standard can reach. A BackendTLSPolicy
// would do for Verify, but Istio applies one to every sidecar too, and not only to the gateway.
func (f *family) resolveInMesh(c controller.Cache, r route.Route, to route.Backend) (*mesh.Backend, error) {
	plainAddress := to.External && !to.IsExternalName() && !to.SpeaksTLS()
	if plainAddress || to.TLS == crds.TLSAuto && !to.External {
		return nil, nil
	}
	var namespaces []string
	for _, attachment := range r.Gateways {
		if namespace := attachment.Gateway().Namespace; !slices.Contains(namespaces, namespace) {
			namespaces = append(namespaces, namespace)
		}
	}
	resolved, err := f.mesh.Resolve(c, r.Site, to, namespaces)
	resolved = resolved.From(istioPods(r.Gateways[0].Gateway()))
	return &resolved, err
}

func istioPods(gateway resources.Key) labels.Set {
	return labels.Set{apiGroup + "/gateway-name": gateway.Name}
}

func reachOnIstio(r resolvedRoute, to backend) *target {
	if to.inMesh == nil {
		return nil
	}
	t := &target{ref: r.serviceRef(to.Backend), parts: to.inMesh.Entry("")}
	if to.External {
		t.ref = reference{Group: "networking.istio.io", Kind: "Hostname", Name: to.inMesh.Host(), Port: to.Number, Weight: 1}
		t.reasons = ourBackendIsComing
	}
	if to.TLS != crds.TLSAuto {
		t.parts = append(t.parts, to.inMesh.Rule("")...)
	}
	return t
}
