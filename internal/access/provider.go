package access

import (
	"cmp"
	"net/textproto"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
)

// providers are from each one's documentation for Traefik and for Envoy.
var providers = map[string]route.SignIn{
	crds.Authelia: {
		TraefikPath:     "/api/authz/forward-auth",
		EnvoyPrefix:     "/api/authz/ext-authz/",
		RequestHeaders:  []string{"accept", "authorization", "cookie", "proxy-authorization", "x-forwarded-for", "x-forwarded-proto"},
		IdentityHeaders: []string{"Remote-User", "Remote-Groups", "Remote-Name", "Remote-Email"},
		ReadsAddress:    true,
	},
	crds.Authentik: {
		TraefikPath:    "/outpost.goauthentik.io/auth/traefik",
		EnvoyPrefix:    "/outpost.goauthentik.io/auth/envoy",
		Callback:       "/outpost.goauthentik.io",
		RequestHeaders: []string{"cookie", "x-forwarded-proto"},
		IdentityHeaders: []string{
			"X-Authentik-Username", "X-Authentik-Groups", "X-Authentik-Entitlements", "X-Authentik-Email", "X-Authentik-Name", "X-Authentik-Uid", "X-Authentik-Jwt",
			"X-Authentik-Meta-Jwks", "X-Authentik-Meta-Outpost", "X-Authentik-Meta-Provider", "X-Authentik-Meta-App", "X-Authentik-Meta-Version",
		},
	},
	crds.OAuth2Proxy: {
		TraefikPath:     "/",
		Callback:        "/oauth2",
		RequestHeaders:  []string{"accept", "cookie", "x-forwarded-proto"},
		IdentityHeaders: []string{"X-Auth-Request-User", "X-Auth-Request-Email", "X-Auth-Request-Groups", "X-Auth-Request-Preferred-Username"},
		Cookies:         oauth2ProxyCookies(),
		OwnPages:        []string{"/ping", "/ready", "/robots.txt"},
	},
	crds.Tinyauth: {
		TraefikPath:     "/api/auth/traefik",
		EnvoyPrefix:     "/api/auth/envoy?path=",
		RequestHeaders:  []string{"cookie", "user-agent", "x-forwarded-for", "x-forwarded-proto"},
		IdentityHeaders: []string{"Remote-User", "Remote-Name", "Remote-Email", "Remote-Groups", "Remote-Sub"},
		ReadsAddress:    true,
	},
	crds.Custom: {
		RequestHeaders: []string{"accept", "cookie", "user-agent", "x-forwarded-for", "x-forwarded-proto"},
		ReadsAddress:   true,
	},
}

// oauth2ProxyCookies has its session's under the usual names. A long one comes in numbered parts.
func oauth2ProxyCookies() (names []string) {
	for _, name := range []string{"_oauth2_proxy", "__Secure-oauth2_proxy", "__Host-oauth2_proxy"} {
		names = append(names, name, name+"_0", name+"_1", name+"_2", name+"_3")
	}
	return names
}

// Provider returns a Domain's sign-in service with its provider's defaults, and without its Backend. It is zero if there is none.
func Provider(spec crds.SignIn) route.SignIn {
	signIn := providers[spec.Provider]
	signIn.IstioProvider = spec.IstioProvider
	signIn.TraefikPath = cmp.Or(spec.Path, signIn.TraefikPath)
	signIn.EnvoyPrefix = cmp.Or(spec.Path, signIn.EnvoyPrefix)
	if strings.Trim(signIn.EnvoyPrefix, "/") != "" {
		signIn.OwnPages = nil
	}
	if len(spec.IdentityHeaders) == 0 {
		return signIn
	}
	signIn.IdentityHeaders = nil
	for _, name := range spec.IdentityHeaders {
		name = textproto.CanonicalMIMEHeaderKey(name)
		if !slices.Contains(signIn.IdentityHeaders, name) {
			signIn.IdentityHeaders = append(signIn.IdentityHeaders, name)
		}
	}
	return signIn
}
