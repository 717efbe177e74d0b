package gatewayapi

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/istio/mesh"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Istio runs a Deployment and a Service for each Gateway, in the Gateway's namespace.
var istioDialect = dialect{
	name:    "Istio",
	proxies: proxyPerGateway,
	reasons: map[string]meaning{
		"AddressNotAssigned": {reason: conditions.Pending, fix: "if this lasts, check the Service and the Pods that Istio makes beside the Gateway, and the cluster's load balancer"},
	},
	takesName:    fitsServiceName,
	reach:        reachOnIstio,
	guard:        guardOnIstio,
	asMatched:    gateway.AsWritten,
	isEnvoy:      true,
	guardsByPath: true,
}

// resolveInMesh returns nil for a back end that the standard can reach. A BackendTLSPolicy
// would do for Verify, but Istio applies one to every sidecar too, and not only to the gateway.
func (f *family) resolveInMesh(c controller.Cache, r route.Route, to route.Backend) (*mesh.Backend, error) {
	plainAddress := to.External && !to.IsExternalName() && !to.SpeaksTLS() && !r.IsGuarded()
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

// reachOnIstio names a guarded site's Service as only Istio understands it, so that the rule fails if the Gateway changes to another class.
// Istio checks no grant for such a name, so a Service that may not let the route in keeps its own.
func reachOnIstio(r resolvedRoute, to backend) *target {
	isPinned := r.IsGuarded() && to.isLetIn && to.Service.Name != ""
	if to.inMesh == nil && !isPinned {
		return nil
	}
	t := &target{ref: r.serviceRef(to.Backend)}
	if isPinned {
		t.ref = byHostname(to.Address, to.Number)
	}
	if to.inMesh == nil {
		return t
	}
	t.parts = to.inMesh.Entry("")
	if to.External {
		t.ref = byHostname(to.inMesh.Host(), to.Number)
		t.reasons = ourBackendIsComing
	}
	if to.TLS != crds.TLSAuto {
		t.parts = append(t.parts, to.inMesh.Rule("")...)
	}
	return t
}

func byHostname(host string, port int32) reference {
	return reference{Group: "networking.istio.io", Kind: "Hostname", Name: host, Port: port, Weight: 1}
}
