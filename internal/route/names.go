package route

import (
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/resources"
)

// Name makes up the name of an owner's child: a DNS label that starts with a letter, whatever
// the owner is called. The hash keeps owners apart, across namespaces and API groups too.
// Children are found by these names, so the scheme must never change.
func Name(group string, owner resources.Key, role string) string {
	base := strings.ReplaceAll(owner.Name, ".", "-")
	if base == "" || base[0] < 'a' {
		base = "x" + base
	}
	base = strings.TrimRight(base[:min(len(base), 26)], "-")
	return base + "-" + role + "-" + Digest(group+"/"+owner.String()+"/"+role)
}

// Digest returns twelve letters and digits that stand for a text.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:12])
}

// siteRoles are those of a site's children.
var siteRoles = []string{"external", "backend", "guard"}

// IsNameOf reports whether a site gives this name to a child. A suffix may follow, and the hyphens may be left out.
func IsNameOf(group string, site resources.Key, name string) bool {
	name = strings.ReplaceAll(name, "-", "")
	return slices.ContainsFunc(siteRoles, func(role string) bool {
		return strings.HasPrefix(name, strings.ReplaceAll(Name(group, site, role), "-", ""))
	})
}

// maxGatewayName is the longest that GatewayName derives.
const maxGatewayName = 42

// GatewayName is the name of a Domain's gateway object, where that cannot have the Domain's own.
// It is the Domain's own all the same if a derived one would be no better.
func GatewayName(group string, domain resources.Key) string {
	if len(domain.Name) <= maxGatewayName && !strings.Contains(domain.Name, ".") {
		return domain.Name
	}
	return Name(group, domain, "gw")
}
