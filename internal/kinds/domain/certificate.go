package domain

import (
	"errors"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/takeover"
	"homelab.internal/homelab-operator/resources"
)

// A tlsSource is where a Domain's TLS Secret comes from.
type tlsSource struct {
	secret string
	// key is the Certificate's, if the Domain makes one.
	key resources.Key
	// problem says why the Certificate is not issued and valid, or is nil. current means that it has the present hostname, too.
	problem error
	current bool
	// unissued is the problem while the Secret is not there yet.
	unissued error
	// unusable is the problem while a gateway may refuse the Secret: also once it has expired.
	unusable error
	// replacesAnother means that another Certificate of the Domain's has been issued.
	replacesAnother bool
	inherited       *takeover.Certificate
}

func (s *reconciler) findCertificate(d *route.Domain, g gateway.Gateway, before *route.GatewayRecord) (tlsSource, error) {
	if d.Spec.Issuer == "" {
		return tlsSource{secret: d.Spec.TLSSecret, current: true}, nil
	}
	// One name in every family, so that a move within a namespace issues nothing.
	name := route.Name(s.Group, d.Key, "tls")
	c := tlsSource{secret: name, key: resources.Key{Namespace: g.SecretNamespace, Name: name}}

	servedSecret := ""
	if before != nil {
		servedSecret = before.Secret
	}
	inherited, err := takeover.FindCertificate(s.run, s.Domains.Type, servedSecret)
	if err != nil {
		return c, err
	}
	c.inherited = inherited
	if inherited != nil && inherited.Key.Namespace == g.SecretNamespace {
		c.key = inherited.Key
		c.secret = inherited.Secret
	}

	live, err := read.Optional(s.run.Get(certificate.Type, c.key))
	if err != nil {
		return c, err
	}
	c.current = certificate.Verdict(c.key, live) == nil && slices.Contains(certificate.SpecOf(live).DNSNames, d.Spec.Hostname)
	switch {
	case live != nil && asksFor(certificate.SpecOf(live), d):
		c.problem = s.judge(c.key, live)
	case !c.current:
		c.problem = certificate.Verdict(c.key, nil) // what was said of another issuer or hostname no longer holds
	}
	if errors.Is(c.problem, resources.ErrNotSynced) {
		return c, c.problem
	}
	if !certificate.EverIssued(live) {
		c.unissued = c.problem
	}
	if c.unissued != nil || certificate.StatusOf(live).HasExpired() {
		c.unusable = c.problem
	}
	others, err := s.otherCertificates(c)
	c.replacesAnother = slices.ContainsFunc(others, func(o controller.Owned) bool { return certificate.EverIssued(o.Object) })
	return c, err
}

// await is the problem of a gateway that waits for the certificate. That is no mere wait if the certificate has failed.
func (c tlsSource) await(what string) error {
	why := conditions.Describe(certificateStep, c.problem)
	cause := conditions.Because(why.Reason, "%s. %s", what, why.Cause())
	if why.Syncing {
		return cause.Syncing("%s", why.Fix)
	}
	return cause.Blocked(why.Field, "%s", why.Fix)
}

func issuerOf(d *route.Domain) certificate.IssuerRef {
	return certificate.IssuerRef{Group: d.Spec.IssuerGroup, Kind: d.Spec.IssuerKind, Name: d.Spec.Issuer}
}

func asksFor(spec certificate.Spec, d *route.Domain) bool {
	return spec.IssuerRef == issuerOf(d) && slices.Contains(spec.DNSNames, d.Spec.Hostname)
}

func (s *reconciler) otherCertificates(c tlsSource) ([]controller.Owned, error) {
	left, err := s.run.Leftovers()
	return slices.DeleteFunc(left, func(o controller.Owned) bool { return o.Type != certificate.Type || o.Key == c.key }), err
}

func (s *reconciler) applyCertificate(d *route.Domain, c tlsSource) error {
	if c.key.Name == "" {
		return nil
	}
	// An inherited Certificate in the wrong namespace is adopted as it is, and goes once its successor serves.
	old := c.inherited
	if old != nil && old.Unadopted && old.Key != c.key {
		body := route.Body[certificate.Spec]{Spec: certificate.Spec{SecretName: old.Secret}}
		if _, err := s.run.Apply(controller.Child{Type: certificate.Type, Key: old.Key, Adopt: true, Body: body}); err != nil {
			return err
		}
	}

	live, err := s.run.Apply(controller.Child{
		Type:  certificate.Type,
		Key:   c.key,
		Adopt: old != nil && old.Key == c.key,
		Body: route.Body[certificate.Spec]{Spec: certificate.Spec{
			DNSNames:   []string{d.Spec.Hostname, "*." + d.Spec.Hostname},
			IssuerRef:  issuerOf(d),
			SecretName: c.secret,
		}},
	})
	if err != nil {
		return err
	}

	// One that was never issued serves nothing, and would go on asking the issuer.
	others, err := s.otherCertificates(c)
	if err != nil {
		return err
	}
	idle := slices.DeleteFunc(others, func(o controller.Owned) bool {
		return certificate.EverIssued(o.Object) || old != nil && o.Key == old.Key
	})
	if err := s.run.Remove(idle...); err != nil {
		return err
	}
	if err := s.judge(c.key, live); err != nil {
		return err
	}
	return s.noteRenewal(live)
}
