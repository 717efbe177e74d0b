package gatewayapi

import "homelab.internal/homelab-operator/resources"

// A dialect is how one implementation differs from the standard. The zero dialect knows only the standard.
type dialect struct {
	// name stands for it in messages.
	name string
	// oneAddress means that all Gateways of a class listen on the same address, those of the user's own making too.
	oneAddress bool
	// reasons are looked up before the standard's.
	reasons map[string]meaning
}

// dialects are chosen by a GatewayClass's controllerName.
var dialects = map[string]dialect{
	"traefik.io/gateway-controller":                 traefik,
	"gateway.envoyproxy.io/gatewayclass-controller": envoyGateway,
	"istio.io/gateway-controller":                   istio,
}

// addresses names where a Gateway is heard. Those that we make count as one for each class, as they may well be.
func (d dialect) addresses(gateway resources.Key, class string, ours bool) []string {
	byClass := "GatewayClass " + class
	byName := "Gateway " + gateway.String()
	switch {
	case d.oneAddress:
		return []string{byClass}
	case ours:
		return []string{byClass, byName}
	}
	return []string{byName}
}
