package domain

import (
	"cmp"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

type certificateSpec struct {
	DNSNames   []string  `json:"dnsNames,omitzero"`
	IssuerRef  issuerRef `json:"issuerRef,omitzero"`
	SecretName string    `json:"secretName"`
}

type issuerRef struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// certificate is where a Domain's TLS Secret comes from.
type certificate struct {
	site.TLS
	key      resources.Key  // of the Certificate, if the Domain makes one
	serving  site.Listening // what the Domain's gateway has now
	replaces bool           // another Certificate of the Domain's has been issued
	inherit  *inherited
}

func (k kind) certificate(r *controller.Run, d *site.Domain, place site.Place) (c certificate, err error) {
	if c.Secret = d.Spec.TLSSecret; d.Spec.Issuer == "" {
		return c, nil
	}
	gateway, err := site.Optional(r.GetSpec(d.Target.DomainChildren()[0], d.Key))
	if err != nil {
		return c, err
	}
	if gateway != nil && r.Owns(gateway) {
		c.serving = d.Target.Listening(gateway)
	}
	// One name on every target, so that a move within a namespace issues nothing.
	c.Secret = site.Name(k.Group, d.Key, "tls")
	c.key = resources.Key{Namespace: place.Namespace, Name: c.Secret}
	if c.inherit, err = k.inherited(r, d, c.serving.Secret); err != nil {
		return c, err
	}
	if c.inherit != nil && c.inherit.key.Namespace == place.Namespace {
		c.key, c.Secret = c.inherit.key, c.inherit.secret
	}

	live, err := site.Optional(r.Get(site.Certificates, c.key))
	if err != nil {
		return c, err
	}
	if !everIssued(live) {
		c.Unissued = verdict(c.key, live)
	}
	left, err := r.Leftovers()
	c.replaces = slices.ContainsFunc(left, func(o controller.Owned) bool { return c.other(o) && everIssued(o.Object) })
	return c, err
}

func (c certificate) other(o controller.Owned) bool {
	return o.Type == site.Certificates && o.Key != c.key
}

func (c certificate) apply(r *controller.Run, d *site.Domain) error {
	if c.key.Name == "" {
		return nil
	}
	if err := c.inherit.adoptElsewhere(r, c.key); err != nil {
		return err
	}
	live, err := r.Apply(controller.Child{Type: site.Certificates, Key: c.key, Adopt: c.inherit != nil && c.inherit.key == c.key,
		Body: site.Body[certificateSpec]{Spec: certificateSpec{
			DNSNames:   []string{d.Spec.Hostname, "*." + d.Spec.Hostname},
			IssuerRef:  issuerRef{Kind: d.Spec.IssuerKind, Name: d.Spec.Issuer},
			SecretName: c.Secret,
		}}})
	if err != nil {
		return err
	}
	// One that was never issued serves nothing, and would go on asking the issuer.
	left, err := r.Leftovers()
	idle := slices.DeleteFunc(left, func(o controller.Owned) bool {
		return !c.other(o) || everIssued(o.Object) || c.inherit != nil && o.Key == c.inherit.key
	})
	return cmp.Or(err, r.Remove(idle...), verdict(c.key, live))
}

func everIssued(live *resources.Object) bool {
	status := site.CertificateStatusOf(live)
	return !status.NotAfter.IsZero() || conditions.Find(status.Conditions, conditions.Ready).Status == conditions.True
}

// verdict relays what cert-manager says of the Certificate's present spec.
func verdict(key resources.Key, live *resources.Object) error {
	all := site.CertificateStatusOf(live).Conditions
	ready, issuing := conditions.Find(all, conditions.Ready), conditions.Find(all, "Issuing")
	current := func(c conditions.Condition) bool {
		return c.Type != "" && max(c.ObservedGeneration, 1) == max(live.Generation, 1)
	}
	switch {
	case current(ready) && ready.Status == conditions.True:
		return nil
	case current(issuing) && issuing.Status == conditions.False && issuing.Reason == "Failed":
		return conditions.Blocked(conditions.Failed, "Certificate %s was not issued; cert-manager says: %s", key, issuing.Message)
	case current(ready):
		return conditions.Syncing(conditions.Pending, "Certificate %s is not issued yet; cert-manager says: %s. If this lasts, look at its CertificateRequest and its issuer",
			key, cmp.Or(ready.Message, ready.Reason))
	}
	return conditions.Syncing(conditions.Pending, "Certificate %s waits for cert-manager: if this lasts, check that it is running", key)
}
