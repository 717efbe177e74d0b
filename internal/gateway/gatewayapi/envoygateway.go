package gatewayapi

import (
	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
)

// Envoy Gateway runs a Deployment and a Service for each Gateway, unless the class has it merge them.
var envoyGateway = dialect{
	name: "Envoy Gateway",
	reasons: map[string]meaning{
		"NoResources":  {reason: conditions.Pending, fix: "if this lasts, see why the Gateway's Envoy Pods are not ready"},
		"PortNotFound": {reason: crds.MissingPort, field: "spec.destination.port", fix: "set destination.port to a port of the Service"},
	},
}
