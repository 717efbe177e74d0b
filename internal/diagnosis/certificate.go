package diagnosis

import (
	"cmp"
	"slices"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// issuing is how long cert-manager may take over a certificate. DNS challenges are slow, but not this slow.
const issuing = time.Hour

var certificatesBySecret = &resources.Index{Type: certificate.Type, Terms: func(o *resources.Object) []string {
	return []string{o.Namespace + "/" + specOf[certificate.Spec](o).SecretName}
}}

// certificate is false where no cert-manager Certificate is known to be behind the Domain: Secrets are never read.
func (v view) certificate(d *route.Domain, status reported, g gateway.Gateway) (Link, bool) {
	l := Link{Name: certificateLink, Object: status.Certificate}
	if d.Spec.Issuer == "" {
		if d.Spec.TLSSecret == "" || g.SecretNamespace == "" {
			return l, false
		}
		found, _ := v.lookupIn(certificatesBySecret, g.SecretNamespace, g.SecretNamespace+"/"+d.Spec.TLSSecret)
		if len(found) == 0 {
			return l, false
		}
		l.Object = found[0].String()
		return issued(l, found[0]), true
	}

	step := status.condition(certificateLink)
	if slices.Contains(withoutGateway, step.Reason) || status.Certificate == "" {
		return l.is(Pending, "Waits for the Gateway"), true
	}
	key := crds.Reference(status.Certificate, d.Namespace)
	o, err := v.Get(certificate.Type, key)
	var own Link
	switch {
	case err != nil:
		own = l.unread(certificate.Type, key.Namespace, err)
	case o == nil:
		own = l.lost(certificate.Type, key)
	default:
		own = issued(l, o)
	}
	if step.Status != conditions.True && (o == nil || own.State != Broken) {
		return l.relay(step), true
	}
	return own, true
}

// withoutGateway are the reasons that a Domain reports under both of its steps.
var withoutGateway = []string{crds.MissingGatewayController, crds.AmbiguousGatewayController}

// issued adds the clock to the operator's verdict, since a cert-manager that is down leaves Ready as it was.
func issued(l Link, o *resources.Object) Link {
	status := certificate.StatusOf(o)
	ready := conditions.Find(status.Conditions, conditions.Ready)
	verdict := certificate.Verdict(o.Key, o)
	says := ""
	if message := cmp.Or(conditions.Find(status.Conditions, "Issuing").Message, ready.Message); message != "" {
		says = "; cert-manager says: " + message
	}
	trouble := l.fix("%s", capitalize(certificate.Advice))
	switch {
	case !status.NotAfter.IsZero() && time.Now().After(status.NotAfter):
		return trouble.is(Broken, "Certificate %s expired on %s%s", o.Key, date(status.NotAfter), says)
	case conditions.HasReason(verdict, conditions.Pending) && ready.Status != conditions.True && longerThan(issuing, ready.LastTransitionTime, o):
		return trouble.is(Broken, "Certificate %s is not issued after more than an hour%s", o.Key, says)
	case verdict != nil:
		return l.refused(verdict)
	case !status.RenewalTime.IsZero() && time.Since(status.RenewalTime) > issuing:
		return trouble.is(Broken, "The renewal of Certificate %s is overdue since %s, and it expires on %s%s", o.Key, date(status.RenewalTime), date(status.NotAfter), says)
	case status.NotAfter.IsZero():
		return l.is(OK, "Issued")
	case conditions.Find(status.Conditions, "Issuing").Message == "":
		return l.is(OK, "Valid until %s", date(status.NotAfter))
	}
	return l.is(OK, "Valid until %s%s", date(status.NotAfter), says)
}

func date(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 MST") }

// longerThan measures from a condition's transition, or without one from the object's creation.
func longerThan(limit time.Duration, transition string, o *resources.Object) bool {
	since, err := time.Parse(time.RFC3339, transition)
	if err != nil {
		since = time.Unix(o.Created, 0)
	}
	return time.Since(since) > limit
}
