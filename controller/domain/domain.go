// Package domain is the kind Domain: a gateway and a certificate for a hostname and its subdomains.
package domain

import (
	"cmp"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

const (
	gatewayStep     = "Gateway"
	certificateStep = "Certificate"
)

type kind struct{ *site.Sites }

// Kind returns the kind, to register with a controller.
func Kind(sites *site.Sites) controller.AnyKind {
	var owns []resources.Type
	for _, target := range sites.Targets {
		owns = append(owns, target.DomainChildren()...)
	}
	return &controller.Kind[crds.DomainSpec, crds.DomainStatus]{
		Definition: sites.Domains, Owns: append(owns, site.Certificates), Validate: (*crds.DomainSpec).Normalize, Reconcile: kind{sites}.reconcile,
		Retired: []string{formerCondition},
		WhileInvalid: func(r *controller.Run, _ *crds.DomainStatus, problem error) {
			r.Report(problem, gatewayStep, certificateStep)
		},
	}
}

func (k kind) reconcile(r *controller.Run, _ *crds.DomainSpec, status *crds.DomainStatus) {
	d, _ := k.Parse(r.Object)          // valid, or we would not be here
	place, err := d.Target.Place(r, d) // MissingGatewayController, AmbiguousGatewayController
	if err == nil {
		err = k.ClaimHostname(r, d) // HostConflict
	}
	var cert certificate
	if err == nil {
		cert, err = k.certificate(r, d, place)
	}
	if err != nil {
		r.Report(err, gatewayStep, certificateStep)
		if site.Is(err, crds.HostConflict) {
			status.URL = ""
			r.Finish(func() error { return removeGateways(r) })
		}
		return
	}

	status.URL, status.Certificate = site.URL(d.Spec.Hostname, "/"), cert.key.String()
	gateway := r.Step(gatewayStep, func() error { return gateway(r, d, place, cert) })
	issued := r.Step(certificateStep, func() error { return cert.apply(r, d) })
	if gateway == nil && issued == nil {
		r.Finish(func() error { return k.retire(r, d) })
	}
}

// gateway never moves a gateway that serves to a Secret that has yet to be issued.
func gateway(r *controller.Run, d *site.Domain, place site.Place, cert certificate) error {
	if cert.Unissued == nil || cert.serving.Secret == "" || cert.serving.Secret == cert.Secret && !cert.replaces {
		return d.Target.Gateway(r, d, place, cert.TLS)
	}
	place.Binding = cert.serving.Binding
	return cmp.Or(d.Target.Gateway(r, d, place, site.TLS{Secret: cert.serving.Secret}), conditions.Syncing(conditions.Pending,
		"Gateway %s serves as before until it has its new certificate. %v", d.Key, cert.Unissued))
}

// retire removes what an earlier spec needed, once no route depends on it.
func (k kind) retire(r *controller.Run, d *site.Domain) error {
	left, err := r.Leftovers()
	if len(left) == 0 {
		return err
	}
	if stranded, err := k.Stranded(r, d); stranded {
		return err
	}
	return r.Remove(left...)
}

// removeGateways keeps the Certificate, which takes nothing from the holder and is costly to issue again.
func removeGateways(r *controller.Run) error {
	left, err := r.Leftovers()
	if err != nil {
		return err
	}
	return r.Remove(slices.DeleteFunc(left, func(c controller.Owned) bool { return c.Type == site.Certificates })...)
}
