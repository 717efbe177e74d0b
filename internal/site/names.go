package site

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"

	"homelab.internal/homelab-operator/resources"
)

// Name makes up the name of an owner's child: a DNS label that starts with a letter, whatever
// the owner is called. The hash keeps owners apart, across namespaces and API groups too.
// Children are found by these names, so the scheme must never change.
func Name(group string, owner resources.Key, role string) string {
	sum := sha256.Sum256([]byte(group + "/" + owner.String() + "/" + role))
	base := strings.ReplaceAll(owner.Name, ".", "-")
	if base == "" || base[0] < 'a' {
		base = "x" + base
	}
	return strings.TrimRight(base[:min(len(base), 26)], "-") + "-" + role + "-" + strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:12])
}

// URL returns the address of a host and a path prefix.
func URL(host, path string) string { return "https://" + host + strings.TrimSuffix(path, "/") }

// statusURL returns the url in the status of a Domain or a DomainService, and whether that status is of the present spec.
func statusURL(o *resources.Object) (url string, current bool) {
	status, _ := resources.Decode[struct {
		ObservedGeneration int64  `json:"observedGeneration"`
		URL                string `json:"url"`
	}](o.Status)
	return status.URL, status.ObservedGeneration == o.Generation
}
