package crds

import (
	"maps"
	"slices"
	"testing"
)

func site(t *testing.T, fields string) (DomainServiceSpec, error) {
	t.Helper()
	return read[DomainServiceSpec](t, services, "{domain: d, subdomain: a, "+fields+"}")
}

func TestBadOptionsOfASiteSayWhatToType(t *testing.T) {
	const app = "destination: {host: app}, "
	for fields, want := range map[string]string{
		``:                                                          "spec: set exactly one of destination and redirect",
		app + `redirect: {to: "https://a.com"}`:                     "spec: set exactly one of destination and redirect",
		`redirect: {to: a.com}`:                                     "spec.redirect.to: must be a scheme and a DNS name",
		`redirect: {to: "https://a.com/x"}`:                         "with no path",
		`redirect: {to: "https://10.0.0.1"}`:                        "spec.redirect.to: must have a DNS name",
		`redirect: {to: "https://a.com:70000"}`:                     "port from 1 to 65535",
		app + `access: {allowFrom: []}`:                             "spec.access.allowFrom: must",
		app + `access: {allowFrom: [10.0.0.0/33]}`:                  "spec.access.allowFrom[0]: must be one address such as",
		app + `access: {allowFrom: [192.168.1.*]}`:                  "192.168.0.0/16",
		app + `access: {allowFrom: [10.0.0.1-10.9]}`:                "one range",
		app + `access: {allowFrom: }`:                               "spec.access.allowFrom: has no value: write one, such as allowFrom: [192.168.0.0/16]",
		app + `access: {signIn: , allowFrom: [10.0.0.1]}`:           "spec.access.signIn: has no value",
		app + `access: `:                                            "spec.access: has no value",
		app + `middlewares: `:                                       "spec.middlewares: has no value",
		app + `access: {}`:                                          "spec.access: is empty: write signIn: true",
		app + `paths: [{path: /a, access: {}}]`:                     "spec.paths: an entry's access is empty",
		app + `paths: [{path: /a, access: }]`:                       "spec.paths[0].access: has no value",
		app + `access: {signIn: "yes"}`:                             "spec.access.signIn: must be of type boolean",
		app + `access: {enforced: true}`:                            "spec.access.enforced: is not a known field",
		app + `requestHeaders: {"X Scheme": a}`:                     `spec.requestHeaders: "X Scheme" is not a header's name: write one such as X-Scheme`,
		app + `requestHeaders: {"X-Scheme:": a}`:                    "is not a header's name",
		app + `requestHeaders: {host: a}`:                           "must not be Host",
		app + `requestHeaders: {X-A: a, x-a: b}`:                    "has X-A twice",
		app + `responseHeaders: {X-A: "a\nb: c"}`:                   "spec.responseHeaders: each value must be one line",
		app + `responseHeaders: {X-A: "a\n"}`:                       "fold a long one with >-",
		app + `paths: [{path: /api}, {path: /api/}]`:                "spec.paths[1].path: /api is listed twice",
		app + `paths: [{path: /api}, {path: /%61pi}]`:               "listed twice",
		app + `paths: [{path: /}]`:                                  "spec.paths[0].path: must lie below the site's path",
		app + `path: /app, paths: [{path: /api}]`:                   "such as /app/api",
		app + `path: /a/%2e%2E`:                                     "spec.path: must not have . or ..",
		app + `aliases: ["*"]`:                                      "spec.aliases[0]: must be a name such as photos",
		app + `timeout: 10`:                                         "spec.timeout: must be of type string",
		app + `timeout: "10"`:                                       "with a unit, such as 90s",
		app + `timeout: 1.5h`:                                       "1h30m",
		app + `middlewares: [a-b@kubernetescrd]`:                    "without @kubernetescrd",
		`destination: {host: a, caConfigMap: ca}`:                   "caConfigMap and serverName are for tls: Verify",
		`destination: {host: a, tls: Verify, serverName: 10.0.0.1}`: "spec.destination.serverName: must be a DNS name",
	} {
		if _, err := site(t, fields); !says(err, want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}

func TestASiteAsPeopleTypeIt(t *testing.T) {
	spec, err := site(t, `aliases: [Pics., A, "@", pics], path: /%7eme/caf%c3%a9/, redirect: {to: "HTTPS://Bücher.example.:443/"},
		access: {allowFrom: [192.168.1.7/16, "FD00::1", 10.0.0.1, 192.168.0.0/16]}, requestHeaders: {x-scheme: " https ", X-GONE: ""}`)
	switch {
	case err != nil:
		t.Fatal(err)
	case !slices.Equal(spec.Subdomains(), []string{"a", "pics", "@"}),
		spec.Path != "/~me/caf%C3%A9",
		spec.Redirect.To != "https://xn--bcher-kva.example",
		!slices.Equal(spec.Access.AllowFrom, []string{"10.0.0.1/32", "192.168.0.0/16", "fd00::1/128"}),
		!maps.Equal(spec.RequestHeaders, map[string]string{"X-Scheme": "https", "X-Gone": ""}):
		t.Errorf("got %+v", spec)
	}
}

func TestSignInRules(t *testing.T) {
	const service = "destination: {host: auth}"
	for fields, want := range map[string]string{
		`signIn: {provider: Authelia, ` + service + `}, access: {signIn: true, enforced: true}`: "",
		`access: {signIn: true}`:                                                        "access.signIn needs a sign-in service",
		`signIn: {provider: authelia, ` + service + `}`:                                 "must be one of Authelia,",
		`access: {enforced: true}`:                                                      "nothing to enforce",
		`access: {allowFrom: [10.0.0.1], enforced: }`:                                   "spec.access.enforced: has no value",
		`access: {enforced: false}`:                                                     "",
		`visitorAddress: Header`:                                                        "must be one of Auto, Connection, Forwarded",
		`signIn: {provider: Authelia}`:                                                  "spec.signIn.destination: is required",
		`signIn: {provider: Custom, ` + service + `}`:                                   "Custom needs path",
		`signIn: {provider: Custom, path: "http://auth/x", ` + service + `}`:            "spec.signIn.path: must be a path",
		`signIn: {provider: Authelia, identityHeaders: [Remote User], ` + service + `}`: "spec.signIn.identityHeaders[0]: must be a header's name",
		`signIn: {provider: Authelia, destination: {host: 10.0.0.1}}`:                   "set external: true",
	} {
		if _, err := read[DomainSpec](t, domains, "{hostname: a.com, issuer: ca, "+fields+"}"); !says(err, want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}
