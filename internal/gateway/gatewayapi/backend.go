package gatewayapi

import (
	"net/netip"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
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

// backend returns the Service to route to, and for an external address the parts that make one without a selector.
func (r resolvedRoute) backend() (reference, []gateway.Part) {
	to := r.Backend
	ref := reference{Kind: "Service", Name: to.Service.Name, Port: to.Number, Weight: 1}
	if !to.External {
		if to.Service.Namespace != r.Site.Namespace {
			ref.Namespace = to.Service.Namespace
		}
		return ref, nil
	}
	ref.Name = route.Name(r.group, r.Site, "external")
	service := controller.Child{
		Type: r.services,
		Key:  resources.Key{Namespace: r.Site.Namespace, Name: ref.Name},
		Body: route.Body[serviceSpec]{Spec: serviceSpec{Ports: []servicePort{{Name: "http", Port: to.Number, Protocol: "TCP", TargetPort: to.Number}}}},
	}

	addressType := "IPv4"
	if strings.Contains(to.Host, ":") {
		addressType = "IPv6"
	}
	machine := endpoint{Addresses: []string{to.Host}}
	machine.Conditions.Ready = true
	slice := controller.Child{
		Type: r.slices,
		// A slice's address type cannot change, so each has a name of its own.
		Key:    resources.Key{Namespace: r.Site.Namespace, Name: ref.Name + "-" + strings.ToLower(addressType)},
		Labels: map[string]string{"kubernetes.io/service-name": ref.Name, "endpointslice.kubernetes.io/managed-by": resources.FieldManager},
		Body:   sliceBody{AddressType: addressType, Endpoints: []endpoint{machine}, Ports: []servicePort{{Name: "http", Port: to.Number, Protocol: "TCP"}}},
	}
	return ref, []gateway.Part{{Step: routeStep, Child: service}, {Step: routeStep, Child: slice}}
}

// unsupported says why the standard cannot reach a destination, or returns nil.
func unsupported(to route.Backend) error {
	_, notAnAddress := netip.ParseAddr(to.Host)
	switch {
	case to.TLS == crds.TLSSkipVerify:
		return conditions.Because(crds.Unsupported, "SkipVerify is not in Gateway API").
			Stuck("spec.destination.tls", "use the destination's plain HTTP port, or a Domain on Istio")
	case to.TLS == crds.TLSVerify:
		return conditions.Because(crds.Unsupported, "Verify needs a BackendTLSPolicy on Gateway API, with a CA that only you can name").
			Stuck("spec.destination.tls", "write one for the Service, and leave tls out")
	case to.External && notAnAddress != nil:
		return conditions.Because(crds.Unsupported, "Gateway API has no portable way to reach the DNS name %s", to.Host).
			Stuck("spec.destination.host", "set destination.host to its IP address, or use a Domain on Istio")
	case !to.External && to.Service.Name == "":
		return conditions.Because(crds.Unsupported, "On Gateway API, destination.host must name a Service, and %s does not", to.Host).
			Stuck("spec.destination.host", "write name or name.namespace.svc")
	}
	return nil
}

type grantSpec struct {
	From []reference `json:"from"`
	To   []reference `json:"to"`
}

// isGranted reports whether one of a namespace's ReferenceGrants lets routes from elsewhere reach its Service.
func isGranted(grants []*resources.Object, fromNamespace string, service resources.Key) bool {
	from := reference{Group: apiGroup, Kind: "HTTPRoute", Namespace: fromNamespace}
	return slices.ContainsFunc(grants, func(o *resources.Object) bool {
		grant, _ := resources.Spec[grantSpec](o) // one that cannot be read grants nothing
		toAll := slices.Contains(grant.To, reference{Kind: "Service"})
		toThis := slices.Contains(grant.To, reference{Kind: "Service", Name: service.Name})
		return slices.Contains(grant.From, from) && (toAll || toThis)
	})
}

// missingGrant says which one is missing. Giving it is up to the Service's namespace, never to us.
func missingGrant(fromNamespace string, service resources.Key) error {
	return conditions.Because(crds.NotAllowed, "Service %s is in another namespace", service).
		Blocked("spec.destination.host", "create a ReferenceGrant in %s from HTTPRoute in %s to Service %s, or move this DomainService there",
			service.Namespace, fromNamespace, service.Name)
}
