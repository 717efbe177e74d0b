package diagnosis

import (
	"cmp"
	"strings"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// issuing is how long cert-manager may take over a certificate. DNS challenges are slow, but not this slow.
const issuing = time.Hour

const askCertManager = "Check the issuer and cert-manager's log; `kubectl describe certificaterequests,challenges -A` shows where it stops"

var certificatesBySecret = &resources.Index{Type: site.Certificates, Terms: func(o *resources.Object) []string {
	return []string{o.Namespace + "/" + specOf[struct {
		SecretName string `json:"secretName"`
	}](o).SecretName}
}}

// certificate is false where no cert-manager Certificate is known to be behind the Domain: Secrets are never read.
func (v view) certificate(d *site.Domain, status reported, place site.Place) (Link, bool) {
	l := Link{Name: certificateLink, Object: status.Certificate}
	if d.Spec.Issuer == "" {
		if d.Spec.TLSSecret == "" || place.Namespace == "" {
			return l, false
		}
		found, _ := v.lookupIn(certificatesBySecret, place.Namespace, place.Namespace+"/"+d.Spec.TLSSecret)
		if len(found) == 0 {
			return l, false
		}
		l.Object = found[0].String()
		return issued(l, found[0]), true
	}

	step := status.condition(certificateLink)
	if step.Status != conditions.True && step.Message == status.condition(gatewayLink).Message && !strings.HasPrefix(step.Message, "Certificate ") {
		return l.is(Pending, "Waits for the Gateway"), true
	}
	key := crds.Reference(status.Certificate, d.Namespace)
	o, err := v.Get(site.Certificates, key)
	var own Link
	switch {
	case err != nil:
		own = l.unread(site.Certificates, key.Namespace, err)
	case o == nil:
		own = l.lost(site.Certificates, key)
	default:
		own = issued(l, o)
	}
	if step.Status != conditions.True && (o == nil || own.State != Broken) {
		return l.relay(step), true
	}
	return own, true
}

// issued goes by the clock too, since a cert-manager that is down leaves Ready as it was.
func issued(l Link, o *resources.Object) Link {
	status, now := site.CertificateStatusOf(o), time.Now()
	ready, attempt := conditions.Find(status.Conditions, conditions.Ready), conditions.Find(status.Conditions, "Issuing")
	says := ""
	if attempt.Message != "" || ready.Status != conditions.True && ready.Message != "" {
		says = "; cert-manager says: " + cmp.Or(attempt.Message, ready.Message)
	}
	date := func(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 MST") }
	switch trouble := l.fix("%s", askCertManager); {
	case !status.NotAfter.IsZero() && now.After(status.NotAfter):
		return trouble.is(Broken, "Certificate %s expired on %s%s", o.Key, date(status.NotAfter), says)
	case ready.Status == conditions.True && !status.RenewalTime.IsZero() && now.Sub(status.RenewalTime) > issuing:
		return trouble.is(Broken, "The renewal of Certificate %s is overdue since %s, and it expires on %s%s", o.Key, date(status.RenewalTime), date(status.NotAfter), says)
	case ready.Status == conditions.True && status.NotAfter.IsZero():
		return l.is(OK, "Issued")
	case ready.Status == conditions.True:
		return l.is(OK, "Valid until %s%s", date(status.NotAfter), says)
	case attempt.Status == conditions.False && attempt.Reason == "Failed":
		return trouble.is(Broken, "Certificate %s was not issued%s", o.Key, says)
	case longerThan(issuing, ready.LastTransitionTime, o):
		return trouble.is(Broken, "Certificate %s is not issued after more than an hour%s", o.Key, says)
	default:
		return trouble.is(Pending, "Certificate %s is not issued yet%s", o.Key, says)
	}
}

// longerThan measures from a condition's transition, or without one from the object's creation.
func longerThan(limit time.Duration, transition string, o *resources.Object) bool {
	since, err := time.Parse(time.RFC3339, transition)
	if err != nil {
		since = time.Unix(o.Created, 0)
	}
	return time.Since(since) > limit
}
