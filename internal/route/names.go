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
	sum := sha256.Sum256([]byte(group + "/" + owner.String() + "/" + role))
	base := strings.ReplaceAll(owner.Name, ".", "-")
	if base == "" || base[0] < 'a' {
		base = "x" + base
	}
	base = strings.TrimRight(base[:min(len(base), 26)], "-")
	hash := strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:12])
	return base + "-" + role + "-" + hash
}

// URL returns the address of a host and a path prefix.
func URL(host, path string) string { return "https://" + host + strings.TrimSuffix(path, "/") }

// Suffixes returns a DNS name and the names above it, shortest first.
func Suffixes(name string) []string {
	var all []string
	for more := true; more; _, name, more = strings.Cut(name, ".") {
		all = append(all, name)
	}
	slices.Reverse(all)
	return all
}

// ParentPaths returns the paths above path, without the root.
func ParentPaths(path string) (all []string) {
	for end := strings.LastIndexByte(path, '/'); end > 0; end = strings.LastIndexByte(path[:end], '/') {
		all = append(all, path[:end])
	}
	return all
}
