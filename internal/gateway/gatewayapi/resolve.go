package gatewayapi

import (
	"errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

type classSpec struct {
	ControllerName string `json:"controllerName"`
}

var classes = resources.Type{Group: apiGroup, Version: "v1", Resource: "gatewayclasses", Kind: "GatewayClass",
	CRD: "gatewayclasses." + apiGroup, ClusterScoped: true, Transform: resources.Only[route.Body[classSpec], struct{}]{}}

// Resolve finds the class, whose controller decides the dialect.
func (*family) Resolve(c controller.Cache, domain resources.Key, choice route.Choice) (gateway.Gateway, error) {
	key := choice.Gateway(domain)
	g := gateway.Gateway{Placement: route.Placement{Choice: choice, SecretNamespace: key.Namespace}}
	class := choice.Class
	problem := c.Check(Gateways)
	if choice.IsRef() {
		class, problem = classOfGateway(c, key)
		g.Found = class
	}
	if problem == nil {
		g.Controller, problem = controllerOfClass(c, class, choice)
	}
	g.IDs = dialects[g.Controller].addresses(key, class, !choice.IsRef())
	g.Reach = g.IDs
	return g, problem
}

func classOfGateway(c controller.Cache, key resources.Key) (string, error) {
	o, err := c.GetSpec(Gateways, key)
	switch {
	case errors.Is(err, resources.ErrNotWatched):
		return "", conditions.Because(crds.MissingGatewayController, "Gateway %s is in a namespace that is not watched", key).
			Blocked("spec.gatewayRef", "add %s to the watched namespaces", key.Namespace)
	case err != nil:
		return "", err
	case o == nil:
		return "", missingGateway(key)
	}
	spec, err := resources.Spec[gatewaySpec](o)
	return spec.ClassName, err
}

func missingGateway(key resources.Key) error {
	return conditions.Because(crds.MissingGatewayController, "Gateway %s does not exist", key).
		Blocked("spec.gatewayRef", "create it, or correct the Domain's gatewayRef")
}

// controllerOfClass returns "" where only the Gateway's status can tell: Roles alone
// cannot grant a cluster-wide read, and the class of a user's own Gateway is not ours to judge.
func controllerOfClass(c controller.Cache, class string, choice route.Choice) (string, error) {
	o, err := c.GetSpec(classes, resources.Key{Name: class})
	switch {
	case err != nil || o == nil && choice.IsRef():
		return read.Optional("", err)
	case o == nil:
		return "", conditions.Because(crds.MissingGatewayController, "GatewayClass %s does not exist", class).
			Blocked("spec.gatewayClass", "install its controller, or set gatewayClass to a name from `kubectl get gatewayclasses`")
	}
	spec, err := resources.Spec[classSpec](o)
	return spec.ControllerName, err
}

// Every release of Gateway API serves v1beta1 of this kind; only recent ones serve v1.
var grantsByNamespace = &resources.Index{
	Type:  resources.Custom(apiGroup, "v1beta1", "referencegrants", "ReferenceGrant"),
	Terms: func(o *resources.Object) []string { return []string{o.Namespace} },
}

func (f *family) ResolveRoute(c controller.Cache, granted route.Route) (gateway.ResolvedRoute, error) {
	g, err := gateway.Identify(c, f, granted.Domain.Key, granted.Domain.Choice())
	if err != nil {
		return nil, err
	}
	r := resolvedRoute{family: f, Route: granted, dialect: dialects[g.Controller]}
	service := r.Backend.Service
	if service.Name == "" || service.Namespace == r.Site.Namespace {
		return r, nil
	}
	// Unlike a lookup, a read by name tells a namespace that is not watched from an empty one.
	// Where grants cannot be read, the gateway's own verdict has to do.
	if _, err := c.GetSpec(grantsByNamespace.Type, service); err != nil {
		return read.Optional(r, err)
	}
	grants, err := c.Lookup(grantsByNamespace, service.Namespace)
	r.lacksGrant = !isGranted(grants, r.Site.Namespace, service)
	return r, err
}
