// Package domainservice is the kind DomainService: a route from a name under a Domain to a destination.
package domainservice

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

type kind struct{ *site.Sites }

// Kind returns the kind, to register with a controller.
func Kind(sites *site.Sites) controller.AnyKind {
	k := kind{sites}
	var owns []resources.Type
	for _, target := range sites.Targets {
		owns = append(owns, target.ServiceChildren()...)
	}
	return &controller.Kind[crds.DomainServiceSpec, crds.DomainServiceStatus]{
		Definition: sites.DomainServices, Owns: owns, Validate: (*crds.DomainServiceSpec).Normalize, Reconcile: k.reconcile,
		WhileInvalid: func(r *controller.Run, status *crds.DomainServiceStatus, problem error) {
			k.wait(r, status, nil, problem)
		},
	}
}

func (k kind) reconcile(r *controller.Run, spec *crds.DomainServiceSpec, status *crds.DomainServiceStatus) {
	domain, err := k.Domain(r, crds.Reference(spec.Domain, r.Object.Namespace)) // MissingDomain
	if err != nil {
		k.wait(r, status, nil, err)
		return
	}
	route, err := k.route(r, domain, spec)
	switch {
	case site.Is(err, crds.NotAllowed, crds.HostConflict): // the only problems that take a route away
		status.URL = ""
		r.Report(err, domain.Target.Steps()...)
		r.Finish(r.Prune)
	case err != nil:
		k.wait(r, status, domain.Target, err)
	default:
		progress := domain.Target.Route(r, route) // MissingCRD, NotOwned, Pending, Unsupported
		if progress >= site.Written {
			status.URL = site.URL(route.Host, route.Path)
		}
		r.Finish(func() error { return k.retire(r, status, route, progress) })
	}
}

// route decides what the DomainService may serve.
func (k kind) route(r *controller.Run, domain *site.Domain, spec *crds.DomainServiceSpec) (_ *site.Route, err error) {
	route := &site.Route{Domain: domain, Host: spec.Host(domain.Spec.Hostname), Path: spec.Path, Spec: spec}
	route.Nested = func() ([]string, error) { return k.Nested(r, route) }
	route.DomainReady = func() (bool, error) { return k.Ready(r, domain) }

	if err := domain.Admit(r.Object.Namespace, spec.Destination.External); err != nil { // NotAllowed
		return nil, err
	}
	if len(route.Host) > validation.DNS1123SubdomainMaxLength {
		return nil, conditions.Stuck(conditions.InvalidSpec, "spec.subdomain: with %s it makes a name of over 253 characters: shorten it", domain.Spec.Hostname)
	}
	if err := k.HoldsHostname(r, domain); err != nil { // HostConflict between Domains
		return nil, err
	}
	if err := k.ClaimRoute(r, route); err != nil { // HostConflict between DomainServices
		return nil, err
	}
	if domain.Spec.Issuer != "" && strings.Contains(spec.Subdomain, ".") {
		route.Uncovered = conditions.Stuck(crds.HostNotCovered, "%s is routed, but the certificate for *.%s covers only one more label: choose a subdomain without a dot",
			route.Host, domain.Spec.Hostname)
	}
	if service, ok := spec.Destination.Service(r.Object.Namespace, k.ClusterDomain); ok {
		route.Service = service
	}
	route.Port, err = port(r, route.Service, spec.Destination) // MissingService, MissingPort
	return route, err
}
