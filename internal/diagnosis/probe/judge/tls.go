package judge

import (
	"bytes"
	"crypto/x509"
	"fmt"
	"slices"
	"strings"
	"time"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
)

// The common names of the certificates that gateways make for themselves.
var defaultCertificates = map[string]string{
	"TRAEFIK DEFAULT CERT":                           "Traefik's",
	"Kubernetes Ingress Controller Fake Certificate": "ingress-nginx's",
}

// secureRequest returns the first request over TLS that was connected. A plain site has one if it redirects to https.
func (v *verdict) secureRequest() (probe.Request, bool) {
	for _, r := range v.Requests {
		if r.URL.Scheme == "https" && r.Connected() {
			return r, true
		}
	}
	return probe.Request{}, false
}

// namesSite reports whether the server showed a certificate for the site's host, be it valid or not.
func (v *verdict) namesSite() bool {
	r, _ := v.secureRequest()
	return r.Certificate != nil && r.Certificate.Chain[0].VerifyHostname(r.URL.Hostname()) == nil
}

// judgeTLS returns no link for a site that does without TLS.
func (c *comparison) judgeTLS(v *verdict) finding {
	r, ok := v.secureRequest()
	switch {
	case !ok && c.site.Scheme == "https":
		return finding{Link: diagnosis.Unchecked("a connection", tlsLink)[0]}
	case !ok:
		return finding{}
	case r.Failure == probe.PlainHTTP:
		return broken(tlsLink, "NotTLS", "%s speaks plain HTTP, not TLS", v.who()).
			withFix("Lead this port to the gateway's HTTPS listener: check the targetPort of its Service, and any port forwarding").
			causedBy(diagnosis.DomainLink, diagnosis.GatewayLink)
	case r.Failure == probe.HandshakeTimedOut:
		return broken(tlsLink, "TimedOut", "%s does not finish the TLS handshake within %s", v.who(), probe.ConnectTimeout).
			withFix("Check that the gateway behind this port runs, and that it does not wait for the PROXY protocol").
			causedBy(diagnosis.DomainLink, diagnosis.GatewayLink)
	case r.Failure == probe.HandshakeFailed || r.Certificate == nil:
		return broken(tlsLink, "HandshakeFailed", "%s breaks off the TLS handshake for %s", v.who(), c.site.Hostname()).
			withFix("A gateway does so when it has no listener or certificate for the name: check the listener's hostname, and %s", c.secret()).
			causedBy(listenerCauses...)
	}
	f := c.judgeCertificate(v, r.Certificate)
	f.Expires = r.Certificate.Chain[0].NotAfter
	if r.Failure == probe.NeedsClientCertificate {
		f = f.withNote("It admits only clients that have a certificate")
	}
	return f
}

func (c *comparison) judgeCertificate(v *verdict, served *probe.Certificate) finding {
	leaf := served.Chain[0]
	host := c.site.Hostname()
	now := c.facts.Time
	switch {
	case defaultCertificates[leaf.Subject.CommonName] != "":
		return broken(tlsLink, "DefaultCertificate", "%s serves %s default certificate, so it has none for %s", v.who(), defaultCertificates[leaf.Subject.CommonName], host).
			withFix("Check that %s exists and holds a certificate for this name, with its key", c.secret()).
			causedBy(listenerCauses...)
	case !v.namesSite():
		return broken(tlsLink, "WrongName", "%s serves a certificate for %s, not for %s", v.who(), namesIn(leaf), host).
			withFix("Put a certificate for this name into %s. A wildcard covers one label only", c.secret()).
			causedBy(listenerCauses...)
	case now.After(leaf.NotAfter):
		return broken(tlsLink, "Expired", "%s serves a certificate that expired on %s", v.who(), minuteOf(leaf.NotAfter)).
			withFix("Renew the certificate in %s. If that is done, the server has not loaded it", c.secret()).
			causedBy(diagnosis.CertificateLink)
	case now.Before(leaf.NotBefore):
		return broken(tlsLink, "NotYetValid", "%s serves a certificate that is not valid until %s", v.who(), minuteOf(leaf.NotBefore)).
			withFix("Check the clocks of this machine and of the issuer, or replace the certificate in %s", c.secret()).
			causedBy(diagnosis.CertificateLink)
	case !served.Trusted:
		return c.judgeUntrusted(v, served).causedBy(diagnosis.CertificateLink)
	}
	f := found(tlsLink, diagnosis.OK, "The certificate is valid for %s until %s, from %s", host, minuteOf(leaf.NotAfter), issuerNameOf(leaf))
	f.ExpiresSoon = expiresSoon(leaf, now)
	if f.ExpiresSoon {
		f = f.withNote("It expires in less than " + diagnosis.Count(int(leaf.NotAfter.Sub(now)/oneDay)+1, "day"))
	}
	return f
}

func (c *comparison) judgeUntrusted(v *verdict, served *probe.Certificate) finding {
	leaf := served.Chain[0]
	issuer := issuerNameOf(leaf)
	expired := slices.IndexFunc(served.Chain, func(cert *x509.Certificate) bool { return c.facts.Time.After(cert.NotAfter) })
	switch {
	case strings.HasPrefix(leaf.Issuer.CommonName, "(STAGING)"):
		return broken(tlsLink, "Untrusted", "%s serves a certificate from Let's Encrypt's staging service, which no browser trusts", v.who()).
			withFix("Have it issued by an issuer whose server is https://acme-v02.api.letsencrypt.org/directory")
	case bytes.Equal(leaf.RawIssuer, leaf.RawSubject):
		return broken(tlsLink, "Untrusted", "%s serves a self-signed certificate", v.who()).
			withFix("Put one from a CA into %s. If your devices trust this one, pass it with --ca-file", c.secret())
	case served.NoRoots:
		return found(tlsLink, diagnosis.Unknown, "The certificate is from %s, and this machine knows no CA to check it against", issuer).
			withFix("Pass the CA's certificate with --ca-file")
	case expired >= 0:
		return broken(tlsLink, "Untrusted", "%s serves a chain with a CA's certificate that expired on %s", v.who(), minuteOf(served.Chain[expired].NotAfter)).
			withFix("Put the CA's present chain into tls.crt of %s", c.secret())
	// Public CAs sign with an intermediate, and say where it is to be had.
	case len(served.Chain) == 1 && len(leaf.IssuingCertificateURL) > 0:
		return broken(tlsLink, "Untrusted", "%s serves a certificate without its intermediate, %s. Some browsers make up for that, and most other clients do not", v.who(), issuer).
			withFix("Put the full chain into tls.crt of %s. If that is a CA of your own, pass it with --ca-file", c.secret())
	}
	f := broken(tlsLink, "Untrusted", "%s serves a certificate from %s, which this machine does not trust", v.who(), issuer).
		withFix("If that CA is your own, pass its certificate with --ca-file")
	if len(served.Chain) == 1 {
		f.Fix += ". If it is an intermediate, put the full chain into tls.crt of " + c.secret()
	}
	return f
}

const oneDay = 24 * time.Hour

// expiresSoon spares a certificate that is made to last a day or two, until its renewal is due.
func expiresSoon(leaf *x509.Certificate, now time.Time) bool {
	left := leaf.NotAfter.Sub(now)
	lifetime := leaf.NotAfter.Sub(leaf.NotBefore)
	return left < 7*oneDay && (lifetime > 2*oneDay || left < lifetime/4)
}

func (c *comparison) secret() string {
	if c.target.Secret == "" {
		return "the listener's TLS Secret"
	}
	return "Secret " + c.target.Secret
}

func namesIn(leaf *x509.Certificate) string {
	if len(leaf.DNSNames) == 0 {
		return "no DNS name"
	}
	return fmt.Sprintf("%.200s", firstFew(leaf.DNSNames))
}

func issuerNameOf(leaf *x509.Certificate) string {
	name := strings.TrimSpace(strings.Join(leaf.Issuer.Organization, " ") + " " + leaf.Issuer.CommonName)
	if name == "" {
		return "a CA with no name"
	}
	return fmt.Sprintf("%.80q", name)
}

func minuteOf(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }
