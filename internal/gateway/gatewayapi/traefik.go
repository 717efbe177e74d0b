package gatewayapi

import "homelab.internal/homelab-operator/crds"

// Traefik runs no proxy for a Gateway: each listener is matched to one of its entry points, by port.
var traefik = dialect{
	name:       "Traefik",
	oneAddress: true,
	reasons: map[string]meaning{
		"PortUnavailable": {reason: crds.Unsupported, field: "spec.ports", fix: "set the Domain's ports to those of Traefik's entry points; its chart has 8000 and 8443"},
	},
}
