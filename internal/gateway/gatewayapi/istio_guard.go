package gatewayapi

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/mesh"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

func (r *resolvedRoute) resolvePolicies(c controller.Cache) (err error) {
	var places []mesh.Place
	for _, attachment := range r.Gateways {
		key := attachment.Gateway()
		o, err := read.Optional(c.GetSpec(Gateways, key))
		if err != nil {
			return err
		}
		places = append(places, mesh.Place{Namespace: key.Namespace, Gateway: key.Name, Pods: []labels.Set{istioPods(key)}, TCPPorts: tcpPorts(o)})
	}
	r.policies, r.policyRefusal, err = r.mesh.Guards(c, r.Route, places)
	if err != nil || r.policyRefusal != nil || r.theirGateway == nil || r.DryRun {
		return err
	}
	live, err := c.Get(r.routes, r.Site)
	r.policyRefusal = r.awaitAdmission(live)
	return err
}

// awaitAdmission keeps new policies off the user's Gateway until that has taken the closed route.
// Anyone can name a Gateway in a Domain, and a policy there would hold for the hosts whoever serves them.
func (r resolvedRoute) awaitAdmission(live *resources.Object) error {
	if err := r.uncoveredHost(); err != nil {
		return err
	}
	if live != nil {
		record, _ := route.RecordOf(r.group, live)
		if slices.Equal(record.Guard.Objects, gateway.GuardObjects(r.policies)) {
			return nil
		}
		if slices.Equal(record.Hosts, r.Hosts) && record.Gateways[0].Gateway() == r.theirGateway.Key {
			return r.verdict(live, nil)
		}
	}
	return conditions.Because(conditions.Pending, "The site is closed until Gateway %s has accepted its route", r.theirGateway.Key).Syncing("")
}

func tcpPorts(gateway *resources.Object) (ports []int32) {
	if gateway == nil {
		return nil
	}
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

// guardOnIstio leaves odd paths to the policies, since Istio ranks a regular expression below every prefix.
func guardOnIstio(r resolvedRoute) (guarding, error) {
	if r.policyRefusal != nil {
		return guarding{}, r.policyRefusal
	}
	forgeries, err := r.forgeries(r.SignIn.Spellings())
	return guarding{parts: r.policies, refused: [][]match{forgeries}}, err
}
