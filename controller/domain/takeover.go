package domain

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// The TypeScript operator served this group, and put every Certificate in this namespace, with no label and no owner.
const (
	formerGroup     = "homelab.mortenolsen.pro"
	formerNamespace = "homelab"
	formerCondition = "CertificateReady"
)

// inherited is the Certificate that the TypeScript operator made for a Domain.
type inherited struct {
	key    resources.Key
	secret string
	loose  bool // it exists, and has yet to be adopted
}

func (k kind) inherited(r *controller.Run, d *site.Domain, servedSecret string) (*inherited, error) {
	if k.Group != formerGroup {
		return nil, nil
	}
	old := &inherited{key: resources.Key{Namespace: formerNamespace, Name: "domain-" + d.Name}, secret: "cert-secret-" + d.Namespace + "-" + d.Name}
	live, err := site.Optional(r.Get(site.Certificates, old.key))
	if live == nil {
		if servedSecret != old.secret || len(old.key.Name) > 253 {
			return nil, err
		}
		return old, err // deleted, and to be made again for the Secret that serves
	}
	if _, _, owned := controller.Owner(live, k.Domains.Type); owned || len(live.Owners) > 0 {
		if r.Owns(live) {
			return old, nil
		}
		return nil, nil
	}
	// Domains of one name in two namespaces shared the Certificate's name: only the Secret's tells whose it is.
	if spec, _ := resources.Spec[certificateSpec](live); spec.SecretName != old.secret {
		return nil, nil
	}
	old.loose = true
	return old, nil
}

// adoptElsewhere takes over a Certificate that is in the wrong namespace for the gateway, as it is.
// Like any other that the Domain no longer wants, it goes once its successor serves.
func (old *inherited) adoptElsewhere(r *controller.Run, successor resources.Key) error {
	if old == nil || !old.loose || old.key == successor {
		return nil
	}
	_, err := r.Apply(controller.Child{Type: site.Certificates, Key: old.key, Adopt: true, Body: site.Body[certificateSpec]{Spec: certificateSpec{SecretName: old.secret}}})
	return err
}
