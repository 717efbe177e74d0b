package site

import (
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// Certificates is all of cert-manager's Certificates: an inherited one has no label to select by.
var Certificates = resources.Custom("cert-manager.io", "v1", "certificates", "Certificate")

// CertificateStatus is what cert-manager says of a Certificate.
type CertificateStatus struct {
	Conditions  []conditions.Condition `json:"conditions"`
	NotAfter    time.Time              `json:"notAfter"`
	RenewalTime time.Time              `json:"renewalTime"`
}

// CertificateStatusOf takes a Certificate that is nil, or whose status cannot be read, for one without a status.
func CertificateStatusOf(o *resources.Object) (status CertificateStatus) {
	if o != nil {
		status, _ = resources.Decode[CertificateStatus](o.Status)
	}
	return status
}
