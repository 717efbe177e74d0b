package gatewayapi

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/istio/mesh"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

func guardOnIstio(r resolvedRoute, c controller.Cache) (g guarding, err error) {
	g, err = r.matchesOnIstio()
	if err == nil && r.IsGuarded() {
		g.parts, err = r.policiesOnIstio(c)
	}
	return g, err
}

func (r resolvedRoute) policiesOnIstio(c controller.Cache) ([]gateway.Part, error) {
	entrances, err := r.entrances(c)
	if err != nil {
		return nil, err
	}
	var places []mesh.Place
	for _, e := range entrances {
		key := e.gateway.Key
		places = append(places, mesh.Place{Namespace: key.Namespace, Gateway: key.Name, Pods: []labels.Set{istioPods(key)}, Ports: e.ports(), TCPPorts: tcpPorts(e.gateway)})
	}
	policies, refused, err := r.mesh.Guards(c, r.Route, places)
	if err := cmp.Or(err, refused); err != nil || r.theirGateway == nil || r.DryRun {
		return policies, err
	}
	live, err := c.Get(r.routes, r.Site)
	return policies, cmp.Or(err, r.awaitAdmission(live, policies))
}

// awaitAdmission keeps new policies off the user's Gateway until that has taken the closed route.
// Anyone can name a Gateway in a Domain, and a policy there would hold for the hosts whoever serves them.
func (r resolvedRoute) awaitAdmission(live *resources.Object, policies []gateway.Part) error {
	if err := r.uncoveredHost(); err != nil {
		return err
	}
	if live != nil {
		record, _ := route.RecordOf(r.group, live)
		if slices.Equal(record.Guard.Objects, gateway.GuardObjects(policies)) {
			return nil
		}
		if slices.Equal(record.Hosts, r.Hosts) && record.Gateways[0].Gateway() == r.theirGateway.Key {
			return r.verdict(live, nil)
		}
	}
	return conditions.Because(conditions.Pending, "The site is closed until Gateway %s has accepted its route", r.theirGateway.Key).Syncing("")
}

func tcpPorts(gateway *resources.Object) (ports []int32) {
	spec, _ := resources.Spec[gatewaySpec](gateway) // unreadable has none
	for _, l := range spec.Listeners {
		carriesHTTP := func(other listener) bool {
			return other.Port == l.Port && (other.isHTTPS() || other.Protocol == "HTTP")
		}
		if !slices.ContainsFunc(spec.Listeners, carriesHTTP) && !slices.Contains(ports, l.Port) {
			ports = append(ports, l.Port)
		}
	}
	return ports
}
