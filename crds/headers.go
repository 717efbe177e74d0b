package crds

import (
	"fmt"
	"maps"
	"net/textproto"
	"slices"
	"strings"
)

const (
	// Envoy refuses a route that sets Host, and the others describe one connection.
	gatewaysOwnHeaders = `(?i)^(host|connection|content-length|transfer-encoding|upgrade)$`
	gatewaysOwnMessage = "must not be Host, Connection, Content-Length, Transfer-Encoding or Upgrade, which are the gateway's own"
)

var (
	isHeaderName  = matcher(`^[A-Za-z0-9][-_A-Za-z0-9]{0,63}$`)
	isGatewaysOwn = matcher(gatewaysOwnHeaders)
)

// headerRules are for a map of headers. A schema cannot afford a pattern for keys, so canonicalHeaders checks those.
func headerRules() []Rule {
	const printable = `^[ -~]*$`
	isPrintable := matcher(printable)
	return []Rule{
		entriesFit(maxHeaders),
		Holds("self.all(k, "+celMatches("self[k]", printable)+")", "each value must be one line of ASCII; in YAML, fold a long one with >- and not with > or |",
			func(headers map[string]string) bool {
				return !slices.ContainsFunc(slices.Collect(maps.Values(headers)), func(value string) bool { return !isPrintable(value) })
			}),
	}
}

// canonicalHeaders returns the headers with their names in the usual case, and no space around a value.
func canonicalHeaders(field string, headers map[string]string) (map[string]string, error) {
	if len(headers) == 0 {
		return nil, nil
	}
	canonical := map[string]string{}
	for _, typed := range slices.Sorted(maps.Keys(headers)) {
		name := textproto.CanonicalMIMEHeaderKey(typed)
		_, twice := canonical[name]
		switch {
		case !isHeaderName(typed):
			return nil, &FieldError{Field: field, Message: fmt.Sprintf("%.80q is not a header's name: write one such as X-Scheme, of at most 64 letters, digits, '-' and '_'", typed)}
		case isGatewaysOwn(typed):
			return nil, &FieldError{Field: field, Message: gatewaysOwnMessage}
		case twice:
			return nil, &FieldError{Field: field, Message: fmt.Sprintf("has %s twice, since case does not matter: remove one", name)}
		}
		canonical[name] = strings.TrimSpace(headers[typed])
	}
	return canonical, nil
}
