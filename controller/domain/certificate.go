package domain

import (
	"slices"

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
	// unissued says why the Secret is not there yet, or is nil. current means that it has the present hostname, too.
	unissued error
	current  bool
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
	verdict := certificate.Verdict(c.key, live)
	if !certificate.EverIssued(live) {
		c.unissued = verdict
	}
	if verdict == nil {
		spec, _ := resources.Spec[certificate.Spec](live) // unreadable is not current
		c.current = slices.Contains(spec.DNSNames, d.Spec.Hostname)
	}
	others, err := s.otherCertificates(c)
	c.replacesAnother = slices.ContainsFunc(others, func(o controller.Owned) bool { return certificate.EverIssued(o.Object) })
	return c, err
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
			IssuerRef:  certificate.IssuerRef{Group: d.Spec.IssuerGroup, Kind: d.Spec.IssuerKind, Name: d.Spec.Issuer},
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
	return certificate.Verdict(c.key, live)
}
