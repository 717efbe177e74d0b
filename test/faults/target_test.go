package faults

import "slices"

// A target is one way for a Domain to have a gateway. Within a case, the Domains on one target share their hosts.
type target = *targetKinds

type targetKinds struct {
	name, gateways, routes, routeKind string
	// The children of a Domain and of a site, and those that an external destination adds.
	ofDomain, ofSite, external []string
	// watches is all that the operator reads for this target alone.
	watches []string
}

const (
	istioDeployment = "gateway"
	gatewayClass    = "stand-in"
	// The user's own Gateway, for gatewayRef, and its class.
	sharedGateway = "shared"
	sharedClass   = "theirs"
)

var (
	istio = &targetKinds{
		name: "istio", gateways: istioGateways, routes: virtualServices, routeKind: "VirtualService",
		ofDomain: []string{certificates, istioGateways},
		ofSite:   []string{destinationRules, virtualServices},
		external: []string{serviceEntries},
		watches:  []string{istioGateways, virtualServices, destinationRules, deployments},
	}
	gatewayAPI = &targetKinds{
		name: "gateway-api", gateways: gateways, routes: httpRoutes, routeKind: "HTTPRoute",
		ofDomain: []string{certificates, gateways, httpRoutes},
		ofSite:   []string{httpRoutes},
		external: []string{services, endpointSlices},
		watches:  []string{gateways, httpRoutes, "gatewayclasses"},
	}
	gatewayRef = &targetKinds{
		name: "gateway-ref", gateways: gateways, routes: httpRoutes, routeKind: "HTTPRoute",
		ofSite:   []string{httpRoutes},
		external: []string{services, endpointSlices},
		watches:  []string{gateways, httpRoutes},
	}

	// families are the targets on which a Domain makes its own Gateway.
	families   = []target{istio, gatewayAPI}
	allTargets = []target{istio, gatewayAPI, gatewayRef}
)

// other is where a Domain goes when it switches gateways.
func (t *targetKinds) other() target {
	if t == gatewayAPI {
		return istio
	}
	return gatewayAPI
}

// needs reports whether a Domain on this target has use for a child. Only Istio's Certificate lives in another namespace.
func (t *targetKinds) needs(child, d *object) bool {
	elsewhere := t == istio && child.resource == certificates
	return slices.Contains(t.ofDomain, child.resource) && (child.Namespace != d.Namespace) == elsewhere
}

// targetOf tells the target from a Gateway.
func targetOf(gateway id) target {
	switch {
	case gateway.resource == istioGateways:
		return istio
	case gateway.name == sharedGateway:
		return gatewayRef
	}
	return gatewayAPI
}
