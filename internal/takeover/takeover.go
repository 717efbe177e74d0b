// Package takeover is all that knows the TypeScript operator, whose objects this one takes over in place.
package takeover

import (
	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/resources"
)

// It served this group, and put every Certificate in this namespace, with no label and no owner.
const (
	group                = "homelab.mortenolsen.pro"
	certificateNamespace = "homelab"
)

// DomainConditions are those that it wrote on a Domain, and that are to go.
var DomainConditions = []string{"CertificateReady"}

// The fields that it set, for Child.Inherited: on adoption they go unless they are wanted.
const (
	GatewayFields         = `{"spec":{"selector":{"istio":""}}}`
	DestinationRuleFields = `{"spec":{"trafficPolicy":{"tls":{"mode":"DISABLE"}}}}`
)

// Certificate is the one that it made for a Domain.
type Certificate struct {
	Key    resources.Key
	Secret string
	// Unadopted means that it exists, and has no owner yet.
	Unadopted bool
}

// CertificateName returns what it called a Domain's Certificate.
func CertificateName(domain resources.Key) string { return "domain-" + domain.Name }

// FindCertificate returns the running Domain's inherited Certificate, or nil. servedSecret is the one in its Gateway.
func FindCertificate(r *controller.Run, domains resources.Type, servedSecret string) (*Certificate, error) {
	if domains.Group != group {
		return nil, nil
	}
	domain := r.Object.Key
	old := &Certificate{
		Key:    resources.Key{Namespace: certificateNamespace, Name: CertificateName(domain)},
		Secret: "cert-secret-" + domain.Namespace + "-" + domain.Name,
	}
	live, err := read.Optional(r.Get(certificate.Type, old.Key))
	if err != nil {
		return nil, err
	}
	if live == nil {
		if servedSecret != old.Secret || len(old.Key.Name) > validation.DNS1123SubdomainMaxLength {
			return nil, nil
		}
		return old, nil // deleted, and to be made again for the Secret that serves
	}
	if _, _, owned := controller.Owner(live, domains); owned || len(live.Owners) > 0 {
		if !r.Owns(live) {
			return nil, nil
		}
		return old, nil
	}
	// Domains of one name in two namespaces shared the Certificate's name: only the Secret's tells whose it is.
	if spec, _ := resources.Spec[certificate.Spec](live); spec.SecretName != old.Secret {
		return nil, nil
	}
	old.Unadopted = true
	return old, nil
}
