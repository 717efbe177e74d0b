package importer

import (
	"cmp"
	"net/textproto"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// signInAt returns the Service and the path of an address such as http://authelia.auth.svc:9091/verify.
// It is false for any other than a Service over plain HTTP, whose name the gateway may resolve otherwise than we would.
func (c *conversion) signInAt(address string) (to crds.Destination, path string, ok bool) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "http" || parsed.User != nil {
		return to, "", false
	}
	host := strings.TrimSuffix(parsed.Hostname(), ".")
	name, namespace, _ := strings.Cut(host, ".")
	if c.get(services, resources.Key{Namespace: namespace, Name: name}) != nil {
		host += ".svc"
	}
	key, isService := crds.Destination{Host: host}.Service("", c.ClusterDomain)
	port, err := strconv.ParseInt(cmp.Or(parsed.Port(), "80"), 10, 32)
	return serviceAt(key, int32(port)), parsed.RequestURI(), isService && key.Namespace != "" && err == nil
}

// serviceAt has the namespace in it, since that of the Domain is not settled yet.
func serviceAt(key resources.Key, port int32) crds.Destination {
	return crds.Destination{Host: nameFrom("", key), Port: crds.Port{Number: port}}
}

// signInFor picks the preset that asks at that path, if it routes no path of its own, and so changes nothing else.
func signInFor(to crds.Destination, path string, headers []string, pathOf func(route.SignIn) string) crds.SignIn {
	for _, provider := range []string{crds.Authelia, crds.Tinyauth} {
		preset := crds.SignIn{Provider: provider, Destination: to}
		if pathOf(access.Provider(preset)) == path && len(headers) > 0 {
			return withHeaders(preset, headers)
		}
	}
	return crds.SignIn{Provider: crds.Custom, Destination: to, Path: path, IdentityHeaders: headers}
}

// withHeaders leaves them out if they are the preset's own.
func withHeaders(preset crds.SignIn, headers []string) crds.SignIn {
	var canonical []string
	for _, name := range headers {
		canonical = append(canonical, textproto.CanonicalMIMEHeaderKey(name))
	}
	usual := access.Provider(preset).IdentityHeaders
	if !slices.Equal(slices.Sorted(slices.Values(canonical)), slices.Sorted(slices.Values(usual))) {
		preset.IdentityHeaders = headers
	}
	return preset
}

// carrySignIn reports whether the part's Domain can ask that service for it.
func (c *conversion) carrySignIn(p *part, signIn crds.SignIn) bool {
	own, isService := p.destination.Service(p.source.Namespace, c.ClusterDomain)
	theirs, _ := signIn.Destination.Service("", c.ClusterDomain)
	if isService && own == theirs {
		return false // The operator never puts the sign-in service's own site behind it.
	}
	if c.check(c.Domains, crds.DomainSpec{Hostname: "example.com", GatewayRef: "any", SignIn: signIn}) != nil || !p.domain.takeSignIn(signIn) {
		return false
	}
	p.signIn = true
	return true
}
