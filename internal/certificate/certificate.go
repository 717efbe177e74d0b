// Package certificate reads cert-manager's Certificates. The operator, the diagnosis and the metrics share it.
package certificate

import (
	"cmp"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// Type is all Certificates: an inherited one has no label to select by.
var Type = resources.Custom("cert-manager.io", "v1", "certificates", "Certificate")

// Spec is the part of a Certificate that we write.
type Spec struct {
	DNSNames   []string  `json:"dnsNames,omitzero"`
	IssuerRef  IssuerRef `json:"issuerRef,omitzero"`
	SecretName string    `json:"secretName"`
}

// IssuerRef names an issuer.
type IssuerRef struct {
	Group string `json:"group,omitzero"`
	Kind  string `json:"kind"`
	Name  string `json:"name"`
}

// Status is what cert-manager says of a Certificate.
type Status struct {
	Conditions  []conditions.Condition `json:"conditions"`
	NotAfter    time.Time              `json:"notAfter"`
	RenewalTime time.Time              `json:"renewalTime"`
}

// StatusOf takes a Certificate that is nil, or whose status cannot be read, for one without a status.
func StatusOf(o *resources.Object) (status Status) {
	if o != nil {
		status, _ = resources.Decode[Status](o.Status)
	}
	return status
}

// EverIssued reports whether the Certificate's Secret has been written, if only for an earlier spec.
func EverIssued(o *resources.Object) bool {
	status := StatusOf(o)
	return !status.NotAfter.IsZero() || conditions.Find(status.Conditions, conditions.Ready).Status == conditions.True
}

// Advice is what to do about a Certificate that is not issued or not renewed.
const Advice = "check the issuer and cert-manager's log; `kubectl describe certificaterequests,challenges -A` shows where it stops"

// Verdict relays what cert-manager says of a Certificate's present spec. It is nil once that is issued.
func Verdict(key resources.Key, o *resources.Object) error {
	all := StatusOf(o).Conditions
	ready := conditions.Find(all, conditions.Ready)
	issuing := conditions.Find(all, "Issuing")
	current := func(c conditions.Condition) bool {
		return c.Type != "" && max(c.ObservedGeneration, 1) == max(o.Generation, 1)
	}
	switch {
	case current(ready) && ready.Status == conditions.True:
		return nil
	case current(issuing) && issuing.Status == conditions.False && issuing.Reason == "Failed":
		return conditions.Because(conditions.Failed, "Certificate %s was not issued; cert-manager says: %s", key, issuing.Message).
			Blocked("spec.issuer", Advice)
	case current(ready):
		return conditions.Because(conditions.Pending, "Certificate %s is not issued yet; cert-manager says: %s", key, cmp.Or(ready.Message, ready.Reason)).
			Syncing("if this lasts, " + Advice)
	}
	return conditions.Because(conditions.Pending, "Certificate %s waits for cert-manager", key).
		Syncing("if this lasts, check that it is running")
}
