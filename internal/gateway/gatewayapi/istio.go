package gatewayapi

import "homelab.internal/homelab-operator/conditions"

// Istio runs a Deployment and a Service for each Gateway, in the Gateway's namespace.
var istio = dialect{
	name: "Istio",
	reasons: map[string]meaning{
		"AddressNotAssigned": {reason: conditions.Pending, fix: "if this lasts, check the Service and the Pods that Istio makes beside the Gateway, and the cluster's load balancer"},
	},
}
