// Package target lists the gateway targets. A new one is a package beside istio and gatewayapi, and a line here.
package target

import (
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/internal/target/gatewayapi"
	"homelab.internal/homelab-operator/internal/target/istio"
)

// Sites returns the Sites of an API group, with every target. Istio is the default.
func Sites(group, clusterDomain string) *site.Sites {
	return site.New(group, clusterDomain, istio.New(group, clusterDomain), gatewayapi.New(group))
}
