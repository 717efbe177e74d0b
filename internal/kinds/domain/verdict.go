package domain

import (
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/resources"
)

// settling is how long a Certificate may wait before the cause is looked for, which takes watches.
// A local issuer is done by then, and an issuer that was applied together with the Domain has arrived.
const settling = 3 * time.Second

// judge returns nil for a Certificate that is issued and valid, and else why it is not, as far as that can be seen.
func (s *reconciler) judge(key resources.Key, live *resources.Object) error {
	status := certificate.StatusOf(live)
	// Nothing in the cluster changes at these times if cert-manager is down.
	for _, at := range []time.Time{status.RenewalTime.Add(certificate.Patience), status.NotAfter} {
		if left := time.Until(at); left > 0 {
			s.run.RequeueAfter(left + time.Second)
		}
	}
	verdict := certificate.Verdict(key, live)
	if verdict == nil || live == nil || s.run.DryRun() {
		return verdict
	}
	waits := conditions.HasReason(verdict, conditions.Pending)
	if waits && certificate.UnreadyFor(live) < settling+time.Second && !s.run.HasLasted("certificate", settling) {
		return verdict
	}
	cause, err := s.findCause(live)
	switch {
	case err != nil:
		return err
	case cause == nil || cause.Waiting && waits: // relaying each stage of a healthy wait would cost a write
		return verdict
	}
	return conditions.Because(conditions.Failed, "%s", cause.Of(live)).Blocked("spec.issuer", "%s", cause.Fix)
}

// noteRenewal says why a certificate that is still valid is not renewed.
func (s *reconciler) noteRenewal(live *resources.Object) error {
	status := certificate.StatusOf(live)
	if !status.IsOverdue() && !certificate.HasFailed(live) {
		return nil
	}
	cause, err := s.findCause(live)
	if cause != nil {
		s.run.Note(cause.Of(live) + ": " + cause.Fix)
	} else {
		s.run.Note(certificate.Headline(live) + status.Says() + ": " + status.Advice())
	}
	return err
}

// findCause quotes nothing from outside the Domain's namespace but its own Certificate: whoever reads the Domain may not read the rest.
func (s *reconciler) findCause(live *resources.Object) (*certificate.Cause, error) {
	cause, err := certificate.FindCause(s.run, live, certificate.DomainSource(s.key))
	if cause != nil && cause.From.Namespace != s.key.Namespace {
		cause.Quote = ""
		if certificate.HasFailed(live) {
			cause.Quote = certificate.StatusOf(live).Issuing().Message
		}
	}
	return cause, err
}
