package gatewayapi

import (
	"net/netip"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

type servicePort struct {
	Name       string `json:"name"`
	Port       int32  `json:"port"`
	Protocol   string `json:"protocol"`
	TargetPort int32  `json:"targetPort,omitzero"`
}

type serviceSpec struct {
	Ports []servicePort `json:"ports"`
}

type sliceBody struct {
	AddressType string        `json:"addressType"`
	Endpoints   []endpoint    `json:"endpoints"`
	Ports       []servicePort `json:"ports"`
}

type endpoint struct {
	Addresses  []string `json:"addresses"`
	Conditions struct {
		Ready bool `json:"ready"`
	} `json:"conditions"`
}

func family(host string) (name string, isAddress bool) {
	ip, err := netip.ParseAddr(host)
	if ip.Is6() {
		return "IPv6", true
	}
	return "IPv4", err == nil
}

func (t *target) externalName(owner resources.Key) string {
	return site.Name(t.group, owner, "external")
}

// backend returns the Service to route to. For an external address, it makes one without a selector.
func (t *target) backend(r *controller.Run, route *site.Route) (reference, error) {
	ref := reference{Kind: "Service", Name: route.Service.Name, Port: route.Port, Weight: 1}
	to, namespace := route.Spec.Destination, r.Object.Namespace
	if !to.External {
		if route.Service.Namespace != namespace {
			ref.Namespace = route.Service.Namespace
		}
		return ref, nil
	}
	ref.Name = t.externalName(r.Object.Key)
	if _, err := r.Apply(controller.Child{Type: t.services, Key: resources.Key{Namespace: namespace, Name: ref.Name},
		Body: site.Body[serviceSpec]{Spec: serviceSpec{[]servicePort{{"http", route.Port, "TCP", route.Port}}}}}); err != nil {
		return ref, err
	}
	addressType, _ := family(to.Host)
	machine := endpoint{Addresses: []string{to.Host}}
	machine.Conditions.Ready = true
	// A slice's address type cannot change, so each has a name of its own.
	_, err := r.Apply(controller.Child{Type: t.slices, Key: resources.Key{Namespace: namespace, Name: ref.Name + "-" + strings.ToLower(addressType)},
		Labels: map[string]string{"kubernetes.io/service-name": ref.Name, "endpointslice.kubernetes.io/managed-by": resources.FieldManager},
		Body:   sliceBody{addressType, []endpoint{machine}, []servicePort{{Name: "http", Port: route.Port, Protocol: "TCP"}}}})
	return ref, err
}

// Every release of Gateway API serves v1beta1 of this kind; only recent ones serve v1.
var grantsByNamespace = &resources.Index{
	Type:  resources.Custom(apiGroup, "v1beta1", "referencegrants", "ReferenceGrant"),
	Terms: func(o *resources.Object) []string { return []string{o.Namespace} },
}

// checkGrant says which ReferenceGrant is missing. Giving one is up to the backend's namespace, never to us.
// Where grants cannot be read, the gateway's own verdict has to do.
func checkGrant(r *controller.Run, backend reference) error {
	if backend.Namespace == "" {
		return nil
	}
	// Unlike a lookup, a read by name tells a namespace that is not watched from an empty one.
	if _, err := r.GetSpec(grantsByNamespace.Type, backend.key()); err != nil {
		_, err = site.Optional(0, err)
		return err
	}
	grants, err := r.Lookup(grantsByNamespace, backend.Namespace)
	if err != nil {
		return err
	}
	from := reference{Group: apiGroup, Kind: "HTTPRoute", Namespace: r.Object.Namespace}
	for _, o := range grants {
		grant, _ := resources.Spec[struct {
			From []reference `json:"from"`
			To   []reference `json:"to"`
		}](o)
		if slices.Contains(grant.From, from) && (slices.Contains(grant.To, reference{Kind: "Service"}) || slices.Contains(grant.To, reference{Kind: "Service", Name: backend.Name})) {
			return nil
		}
	}
	return conditions.Blocked(crds.NotAllowed, "Service %s is in another namespace: create a ReferenceGrant in %s from HTTPRoute in %s to Service %s, or move this DomainService there",
		backend.key(), backend.Namespace, from.Namespace, backend.Name)
}
