package gatewayapi

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A target is how a route gets to a back end.
type target struct {
	ref   reference
	parts []gateway.Part
	// indirect means that ref is to an object of ours, so that the gateway checks neither the Service nor a grant.
	indirect bool
	// reasons are looked up before the dialect's.
	reasons map[string]meaning
}

// ourBackendIsComing is for a back end that we have just written, and that the gateway may not have seen yet.
var ourBackendIsComing = map[string]meaning{"BackendNotFound": {reason: conditions.Pending, fix: "if this lasts, see the gateway's log"}}

func (f *family) resolveBackend(c controller.Cache, r route.Route, controllerName string, to route.Backend) (b backend, err error) {
	b.Backend = to
	b.lacksGrant, err = lacksGrant(c, reference{Group: apiGroup, Kind: "HTTPRoute", Namespace: r.Site.Namespace}, to.Service)
	b.isLetIn = !b.lacksGrant && err == nil
	if read.Unseen(err) {
		err = nil // the gateway's own verdict has to do
	}
	switch {
	case err != nil:
	case controllerName == istioController:
		b.inMesh, err = f.resolveInMesh(c, r, to)
	case to.TLS == crds.TLSVerify && controllerName != traefikController && to.Service.Namespace == r.Site.Namespace:
		b.twinPolicy, err = read.Optional(f.hasTwinPolicy(c, r.Site, to))
	}
	return b, err
}

// reach returns the target of a back end, or why this gateway has none.
func (r resolvedRoute) reach(to backend) (target, error) {
	if !to.External && to.Service.Name == "" {
		return target{}, conditions.Because(crds.Unsupported, "On Gateway API, destination.host must name a Service, and %s does not", to.Host).
			Stuck(to.Field+".host", "%s", to.HowToNameAService())
	}
	if r.dialect.reach != nil {
		t := r.dialect.reach(r, to)
		if t != nil && t.indirect {
			return *t, r.needsOwnNamespace(to)
		}
		if t != nil {
			return *t, nil
		}
	}
	return r.reachByStandard(to)
}

func (r resolvedRoute) reachByStandard(to backend) (target, error) {
	switch {
	case to.TLS == crds.TLSSkipVerify:
		return target{}, conditions.Because(crds.Unsupported, "SkipVerify is not in Gateway API, and this gateway has no way of its own that the operator knows").
			Stuck(to.Field+".tls", "use tls: Verify with caConfigMap, or the destination's plain HTTP port")
	case to.IsExternalName():
		return target{}, conditions.Because(crds.Unsupported, "Gateway API has no portable way to reach the DNS name %s", to.Host).
			Stuck(to.Field+".host", "set destination.host to its IP address")
	}
	t := target{ref: r.serviceRef(to.Backend)}
	if to.External {
		t.parts = r.externalService(to.Backend)
		t.ref.Name = t.parts[0].Child.Key.Name
		t.reasons = ourBackendIsComing
	}
	if to.TLS != crds.TLSVerify {
		return t, nil
	}
	t.parts = append(t.parts, r.tlsPolicy(to, t.ref.Name))
	return t, r.needsOwnNamespace(to)
}

func (r resolvedRoute) serviceRef(to route.Backend) reference {
	ref := reference{Kind: "Service", Name: to.Service.Name, Port: to.Number, Weight: 1}
	if to.Service.Namespace != r.Site.Namespace {
		ref.Namespace = to.Service.Namespace
	}
	return ref
}

// needsOwnNamespace is for a tls setting that takes an object beside the Service. We write none into another's namespace.
func (r resolvedRoute) needsOwnNamespace(to backend) error {
	if to.External || to.Service.Namespace == r.Site.Namespace {
		return nil
	}
	return conditions.Because(crds.Unsupported, "On this gateway, tls: %s works only for a Service in the site's own namespace", to.TLS).
		Stuck(to.Field+".tls", "move this DomainService to %s", to.Service.Namespace)
}

// problemOf says what we can tell of a back end before the gateway has answered, or where it will not.
func (r resolvedRoute) problemOf(to backend, t target) error {
	switch {
	case to.lacksGrant:
		return missingGrant("HTTPRoute", r.Site.Namespace, to.Backend)
	case t.indirect:
		return to.NoService
	}
	return nil
}

// Every release of Gateway API serves v1beta1 of this kind; only recent ones serve v1.
var grantsByNamespace = &resources.Index{
	Type:  resources.Custom(apiGroup, "v1beta1", "referencegrants", "ReferenceGrant"),
	Terms: func(o *resources.Object) []string { return []string{o.Namespace} },
}

type grantSpec struct {
	From []reference `json:"from"`
	To   []reference `json:"to"`
}

// lacksGrant reports whether a Service is in another namespace, where no ReferenceGrant lets these objects in.
func lacksGrant(c controller.Cache, from reference, service resources.Key) (bool, error) {
	if service.Name == "" || service.Namespace == from.Namespace {
		return false, nil
	}
	// Unlike a lookup, a read by name tells a namespace that is not watched from an empty one.
	if _, err := c.GetSpec(grantsByNamespace.Type, service); err != nil {
		return false, err
	}
	grants, err := c.Lookup(grantsByNamespace, service.Namespace)
	return !slices.ContainsFunc(grants, func(o *resources.Object) bool {
		grant, _ := resources.Spec[grantSpec](o) // one that cannot be read grants nothing
		toAll := slices.Contains(grant.To, reference{Kind: "Service"})
		toThis := slices.Contains(grant.To, reference{Kind: "Service", Name: service.Name})
		return slices.Contains(grant.From, from) && (toAll || toThis)
	}), err
}

// missingGrant says which one is missing. Giving it is up to the Service's namespace, never to us.
func missingGrant(kind, fromNamespace string, to route.Backend) error {
	if to.Field == route.SignInField {
		return conditions.Because(crds.NotAllowed, "The sign-in service %s is in another namespace", to.Service).
			Blocked("spec.domain", "create a ReferenceGrant in %s from %s in %s to Service %s", to.Service.Namespace, kind, fromNamespace, to.Service.Name)
	}
	return conditions.Because(crds.NotAllowed, "Service %s is in another namespace", to.Service).
		Blocked(to.Field+".host", "create a ReferenceGrant in %s from %s in %s to Service %s, or move this DomainService there",
			to.Service.Namespace, kind, fromNamespace, to.Service.Name)
}
