package crds

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/resources"
)

// The patterns let in any case, a final dot and international letters; canonical forms follow below.
const (
	hostLabel   = `[[:alnum:][:^ascii:]]+(-+[[:alnum:][:^ascii:]]+)*`
	hostPattern = hostLabel + `(\.` + hostLabel + `)*\.?`
	// Resolvers read a name that ends in a number, such as 127.1, as an address.
	numericEnd = `(^|\.)([0-9]+|0[xX][0-9a-fA-F]*)\.?$`
	localhost  = `(?i)(^|\.)localhost\.?$`

	namespacePattern = `[a-z0-9]+(-+[a-z0-9]+)*`
	namePattern      = namespacePattern + `(\.` + namespacePattern + `)*`
	referencePattern = `(` + namespacePattern + `/)?` + namePattern
)

var (
	isHost       = matcher(`^` + hostPattern + `$`)
	endsInNumber = matcher(numericEnd)
	isLocalhost  = matcher(localhost)

	shortLabels = Avoids(`[[:alnum:]-]{64}`, "each part between dots must be at most 63 characters long")

	idnaProfile = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true), idna.CheckHyphens(false))
)

// canonicalHost returns a DNS name in lower case and punycode, without a final dot.
func canonicalHost(field, name string) (string, error) {
	// An ideographic full stop counts as a dot too.
	host, err := idnaProfile.ToASCII(strings.TrimSuffix(strings.TrimSuffix(name, "."), "。"))
	if err != nil || strings.HasSuffix(host, ".") || !isHost(host) || strings.ContainsFunc(name, isTypographic) {
		return "", &FieldError{Field: field, Message: fmt.Sprintf("%q is not a valid DNS name: check it for stray or invisible characters, and for parts over 63 characters", name)}
	}
	return host, nil
}

// isTypographic is true of the quotes and dashes that word processors put in. Punycode would take them for letters.
func isTypographic(r rune) bool {
	return r >= '\u2010' && r <= '\u2015' || unicode.Is(unicode.Quotation_Mark, r)
}

var escape = regexp.MustCompile(`%[0-9a-fA-F]{2}`)

// canonicalPath returns a path as gateways normalise a request's: escapes in capitals, and none for a character that needs none.
func canonicalPath(field, path string) (string, error) {
	if strings.Contains(path, "%") {
		path = escape.ReplaceAllStringFunc(path, func(escaped string) string {
			character, _ := url.PathUnescape(escaped) // the pattern lets in nothing invalid
			if url.QueryEscape(character) == character {
				return character
			}
			return strings.ToUpper(escaped)
		})
	}
	if strings.Contains(path+"/", "/./") || strings.Contains(path+"/", "/../") {
		return "", &FieldError{Field: field, Message: "must not have . or .. as a segment, escaped or not"}
	}
	return cmp.Or(strings.TrimSuffix(path, "/"), "/"), nil
}

// address parses an IP address as CEL's isIP does.
func address(host string) (netip.Addr, bool) {
	if !strings.Contains(host, ":") && (host == "" || host[0] > '9') {
		return netip.Addr{}, false // spares most names the cost of an error
	}
	ip, err := netip.ParseAddr(host)
	return ip, err == nil && ip.Zone() == "" && !ip.Is4In6()
}

// Reference resolves "name" or "namespace/name", as written in an object in the given namespace.
func Reference(reference, namespace string) resources.Key {
	if ns, name, ok := strings.Cut(reference, "/"); ok {
		return resources.Key{Namespace: ns, Name: name}
	}
	return resources.Key{Namespace: namespace, Name: reference}
}

// checkKeys is beyond a schema, which has no pattern for the keys of a map.
func checkKeys(field string, m map[string]string) error {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if len(validation.IsQualifiedName(key)) > 0 {
			return &FieldError{Field: field, Message: fmt.Sprintf("%.320q is not a valid key: write name or example.com/name, with letters, digits, '-', '_' and '.'", key)}
		}
	}
	return nil
}

func checkLabels(field string, m map[string]string) error {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if len(validation.IsValidLabelValue(m[key])) > 0 {
			return &FieldError{Field: field + "." + key, Message: fmt.Sprintf("%.320q is not a valid label value", m[key])}
		}
	}
	return checkKeys(field, m)
}
