package gateways

import "slices"

const (
	authentik = `signIn: {provider: Authentik, path: /api/authz/ext-authz/, destination: {host: auth}, istioProvider: authelia}`
	// bearer has the app get the sign-in service's token, as oauth2-proxy's guide does.
	bearer = `signIn: {provider: Authelia, identityHeaders: [Remote-User, Authorization], destination: {host: auth}, istioProvider: authelia}`
)

// neverArrives wants each spelling of an identity header to be refused, or removed from what the app gets.
func neverArrives(url string, only []Gateway, names ...string) (probes []Probe) {
	for _, name := range names {
		probes = append(probes, Probe{URL: url, Only: only, Headers: Headers{name: "root"}, Want: RefusedOrCleaned, AppGets: Headers{name: ""}})
	}
	return probes
}

// lastSpellings are among the last of the 68 that Authentik's headers have.
var lastSpellings = []string{"X_authentik_uid", "X-Authentik_uid", "X_authentik-Meta_version", "X-Authentik-Meta-Version"}

// identityCases are about the headers that tell an app who has signed in.
var identityCases = []Case{
	{
		Name: "more spellings of identity headers than a route can remove",
		Manifests: []string{
			meshConfig,
			authService,
			domain("home", "$HOST", authentik),
			app("$NS", "blog", `subdomain: blog`),
			app("$NS", "wiki", `subdomain: wiki, paths: [{path: /a}, {path: /b}, {path: /c, stripPrefix: true}]`),
		},
		Probes: slices.Concat(
			[]Probe{{URL: "https://blog.$HOST/", Want: "blog:80"}, {URL: "https://wiki.$HOST/c/d", Want: "wiki:80", Path: "/d"}},
			[]Probe{{URL: "https://blog.$HOST/", Only: onlyTraefik, Headers: Headers{"X_authentik_uid": "root"}, Want: "blog:80", AppGets: Headers{"X_authentik_uid": ""}}},
			neverArrives("https://blog.$HOST/", nil, lastSpellings...),
			neverArrives("https://wiki.$HOST/b", nil, lastSpellings...),
			neverArrives("https://wiki.$HOST/c", nil, lastSpellings...),
		),
	},
	{
		Name: "those spellings behind sign-in",
		Only: onlyEnvoyBased,
		Manifests: []string{
			meshConfig,
			authService,
			domain("home", "$HOST", authentik),
			app("$NS", "photos", `subdomain: photos, paths: [{path: /api, access: {signIn: false}}, {path: /api/admin}], `+signedIn),
		},
		Probes: slices.Concat(
			neverArrives("https://photos.$HOST/", nil, lastSpellings...),
			neverArrives("https://photos.$HOST/api", nil, lastSpellings...),
			neverArrives("https://photos.$HOST/api/admin", nil, lastSpellings...),
		),
	},
	{
		Name: "a gateway that lets underscores through",
		Only: onlyEnvoyGateway,
		Manifests: []string{
			authService,
			domain("home", "$HOST", authentik),
			clientPolicy(`headers: {withUnderscoresAction: Allow}`),
			app("$NS", "blog", `subdomain: blog`),
			app("$NS", "photos", `subdomain: photos, `+signedIn),
		},
		Probes: slices.Concat(neverArrives("https://blog.$HOST/", nil, lastSpellings...), neverArrives("https://photos.$HOST/", nil, lastSpellings...)),
	},
	{
		Name: "credentials among the identity headers",
		Manifests: []string{
			meshConfig,
			authService,
			domain("home", "$HOST", bearer),
			app("$NS", "blog", `subdomain: blog`),
			app("$NS", "photos", `subdomain: photos, paths: [{path: /api, access: {signIn: false}}], `+signedIn),
		},
		Probes: []Probe{
			{URL: "https://blog.$HOST/", Headers: Headers{"Authorization": "Bearer own"}, Want: "blog:80", AppGets: Headers{"Authorization": "Bearer own"}},
			{URL: "https://photos.$HOST/api", Headers: Headers{"Authorization": "Bearer own"}, Want: "photos:80", AppGets: Headers{"Authorization": "Bearer own"}},
			{URL: "https://photos.$HOST/", Only: onlyEnvoyBased, Headers: Headers{"Authorization": "Bearer own"},
				Want: "photos:80", SignIn: asksAuthelia + "/", AppGets: Headers{"Authorization": "Bearer alice"}},
		},
	},
}
