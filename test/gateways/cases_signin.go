package gateways

const (
	// authelia is a Domain's field. With meshConfig, every gateway asks that service at asksAuthelia.
	authelia     = `signIn: {provider: Authelia, destination: {host: auth}, istioProvider: authelia}`
	asksAuthelia = "auth:80/api/authz/ext-authz/"
	signedIn     = `access: {signIn: true}`
)

var (
	authService = service("$NS", "auth", `{name: http, port: 80}`)
	forged      = Headers{"Remote-Groups": "admins"}
)

// signInCases are read from Envoy's configuration. Package traffic signs in through Traefik by itself.
var signInCases = []Case{
	{
		Name: "sign-in",
		Only: onlyEnvoyBased,
		Manifests: []string{
			meshConfig,
			grant("gateway.envoyproxy.io", "SecurityPolicy", "$FRIEND"),
			domain("home", "$HOST", authelia+", "+signedIn),
			app("$NS", "auth", `subdomain: auth`),
			app("$FRIEND", "photos", `subdomain: photos, aliases: [pics], paths: [
				{path: /api, access: {signIn: false}}, {path: /api/admin}, {path: /lan, stripPrefix: true, `+insiders+`}]`),
			app("$NS", "blog", `subdomain: blog, access: {signIn: false}`),
		},
		Probes: []Probe{
			{URL: "https://photos.$HOST/a?b", Want: "photos:80", SignIn: asksAuthelia + "/a?b", AppGets: Headers{"Remote-User": "alice"}},
			{URL: "https://pics.$HOST/", Host: "PICS.$HOST:443", Want: "photos:80", SignIn: asksAuthelia + "/"},
			{URL: "https://photos.$HOST/api/a", Want: "photos:80"},
			{URL: "https://photos.$HOST/api/../a", Want: "photos:80", SignIn: asksAuthelia + "/a"},
			{URL: "https://photos.$HOST/api/admin", Want: "photos:80", SignIn: asksAuthelia + "/api/admin"},
			{URL: "https://photos.$HOST/lan/a", Want: Forbidden},
			{URL: "https://photos.$HOST/lan/a", From: Insider, Want: "photos:80", SignIn: asksAuthelia + "/lan/a", Path: "/a"},
			{URL: "https://auth.$HOST/", Want: "auth:80"},
			{URL: "https://blog.$HOST/", Want: "blog:80"},

			{URL: "https://photos.$HOST/", Headers: forged, Want: ServerError},
			{URL: "https://photos.$HOST/api/admin/a", Headers: forged, Want: ServerError},
			{URL: "https://photos.$HOST/", Headers: Headers{"Remote_Groups": "admins"}, Want: KeptOut},
			{URL: "https://photos.$HOST/api", Headers: forged, Want: "photos:80", AppGets: Headers{"Remote-Groups": ""}},
			{URL: "https://blog.$HOST/", Headers: forged, Want: "blog:80", AppGets: Headers{"Remote-Groups": ""}},
			{URL: "https://blog.$HOST/", Only: bothIstios, Headers: Headers{"Remote_User": "root"}, Want: "blog:80", AppGets: Headers{"Remote_User": ""}},

			// Istio's policies are for every port, so there a visitor signs in before the redirect.
			{URL: "http://photos.$HOST/", Only: onlyEnvoyGateway, Want: "-> https://photos.$HOST/"},
			{URL: "http://photos.$HOST/", Only: bothIstios, Want: "-> https://photos.$HOST/", SignIn: asksAuthelia + "/"},
		},
	},
	{
		Name: "the sign-in service's callback",
		Only: onlyEnvoyBased,
		Manifests: []string{
			meshConfig,
			authService,
			domain("home", "$HOST", `signIn: {provider: OAuth2Proxy, path: /api/authz/ext-authz/, destination: {host: auth}, istioProvider: authelia}`),
			app("$NS", "photos", `subdomain: photos, aliases: [pics], requestHeaders: {X-Key: secret}, `+signedIn),
			app("$NS", "tools", `subdomain: app, path: /tools, access: {signIn: true, allowFrom: [`+Insider+`]}`),
		},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", Want: "photos:80", SignIn: asksAuthelia + "/"},
			{URL: "https://pics.$HOST/oauth2/callback?code=1", Want: "auth:80", Path: "/oauth2/callback?code=1", AppGets: Headers{"X-Key": ""}},
			{URL: "https://photos.$HOST/oauth2x", Want: "photos:80", SignIn: asksAuthelia + "/oauth2x"},
			{URL: "https://app.$HOST/oauth2/callback", From: Insider, Want: "auth:80"},
			{URL: "https://app.$HOST/oauth2/callback", Want: Forbidden},
		},
	},
	{
		Name: "each provider's path",
		Only: onlyEnvoyGateway,
		Manifests: []string{
			authService,
			domain("authentik", "a.$HOST", `signIn: {provider: Authentik, destination: {host: auth}}`),
			domain("oauth2", "o.$HOST", `signIn: {provider: OAuth2Proxy, destination: {host: auth}}`),
			domain("tinyauth", "t.$HOST", `signIn: {provider: Tinyauth, destination: {host: auth}}`),
			domain("custom", "c.$HOST", `allowExternal: true, signIn: {provider: Custom, path: /verify, identityHeaders: [X-User],
				destination: {external: true, host: $DEVICE_NAME, port: {number: $DEVICE_PORT}}}`),
			appOn("authentik", "$NS", "a", `subdomain: app, `+signedIn),
			appOn("oauth2", "$NS", "o", `subdomain: app, `+signedIn),
			appOn("tinyauth", "$NS", "t", `subdomain: app, `+signedIn),
			appOn("custom", "$NS", "c", `subdomain: app, `+signedIn),
		},
		Probes: []Probe{
			{URL: "https://app.a.$HOST/x", Via: "authentik", Want: "a:80", SignIn: "auth:80/outpost.goauthentik.io/auth/envoy/x", AppGets: Headers{"X-Authentik-Username": "alice"}},
			{URL: "https://app.a.$HOST/outpost.goauthentik.io/callback", Via: "authentik", Want: "auth:80"},
			{URL: "https://app.o.$HOST/x", Via: "oauth2", Want: "o:80", SignIn: "auth:80/x", AppGets: Headers{"X-Auth-Request-User": "alice"}},
			{URL: "https://app.t.$HOST/x", Via: "tinyauth", Want: "t:80", SignIn: "auth:80/api/auth/envoy?path=/x", AppGets: Headers{"Remote-User": "alice"}},
			{URL: "https://app.c.$HOST/x", Via: "custom", Want: "c:80", SignIn: "device/verify/x", AppGets: Headers{"X-User": "alice", "Remote-User": ""}},
		},
	},
	{
		Name: "guards that cannot be had close a site that served",
		Only: onlyEnvoyBased,
		Manifests: []string{
			domain("home", "$HOST", `signIn: {provider: Authelia, destination: {host: absent, port: {number: 80}}, istioProvider: authelia}`),
			app("$NS", "web", `subdomain: app`),
			app("$NS", "admin", `subdomain: app, path: /admin`),
			app("$NS", "limited", `subdomain: app, path: /limited`),
		},
		Probes: []Probe{{URL: "https://app.$HOST/admin", Want: "admin:80"}},
		Then: &Case{
			Manifests: []string{
				app("$NS", "admin", `subdomain: app, path: /admin, `+signedIn),
				app("$NS", "limited", `subdomain: app, path: /limited, middlewares: [rate-limit]`),
			},
			Reasons:  map[string]string{"admin": "MissingService", "limited": "Unsupported"},
			Messages: map[string]string{"admin": "sign-in service", "limited": "Only Traefik"},
			Probes: []Probe{
				{URL: "https://app.$HOST/", Want: "web:80"},
				{URL: "https://app.$HOST/admin/a", Want: ServerError},
				{URL: "https://app.$HOST/limited", Want: ServerError},
			},
		},
	},
	{
		Name: "sign-in without a grant, and under an administrator's policy",
		Only: onlyEnvoyGateway,
		Manifests: []string{
			authService,
			domain("home", "$HOST", authelia),
			`{apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: administrators}, spec: {
				targetRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: home}],
				authorization: {defaultAction: Deny, rules: [{action: Allow, principal: {clientCIDRs: [` + Insider + `/31]}}]}}}`,
			app("$NS", "photos", `subdomain: photos, `+signedIn),
			app("$NS", "wide", `subdomain: wide, access: {allowFrom: [127.0.0.0/8]}`),
			app("$FRIEND", "web", `subdomain: app`),
			app("$FRIEND", "admin", `subdomain: app, path: /admin, `+signedIn),
		},
		Reasons:  map[string]string{"admin": "NotAllowed", "wide": "Unsupported"},
		Messages: map[string]string{"admin": "ReferenceGrant in $NS from SecurityPolicy", "wide": "SecurityPolicy $NS/administrators"},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", Want: Forbidden},
			{URL: "https://photos.$HOST/", From: Insider, Want: "photos:80", SignIn: asksAuthelia + "/"},
			{URL: "https://wide.$HOST/", Want: KeptOut},
			{URL: "https://app.$HOST/", From: Insider, Want: "web:80"},
			{URL: "https://app.$HOST/admin", From: Insider, Want: ServerError},
		},
	},
	{
		Name: "a provider that is not named, or that the mesh lacks",
		Only: bothIstios,
		Manifests: []string{
			authService,
			domain("home", "$HOST", `signIn: {provider: Authelia, destination: {host: auth}}`),
			app("$NS", "web", `subdomain: app`),
			app("$NS", "admin", `subdomain: app, path: /admin, `+signedIn),
		},
		Reasons:  map[string]string{"admin": "Unsupported"},
		Messages: map[string]string{"admin": "signIn.istioProvider"},
		Probes:   []Probe{{URL: "https://app.$HOST/", Want: "web:80"}, {URL: "https://app.$HOST/admin", Want: ServerError}},
		Then: &Case{
			Manifests: []string{domain("home", "$HOST", authelia), meshWith("{}")},
			Reasons:   map[string]string{"admin": "Unsupported"},
			Messages:  map[string]string{"admin": "provider authelia does not exist"},
			Probes:    []Probe{{URL: "https://app.$HOST/", Want: "web:80"}, {URL: "https://app.$HOST/admin", Want: ServerError}},
		},
	},
	{
		Name: "a provider that asks where the service admits everyone",
		Only: bothIstios,
		Manifests: []string{
			meshWith(meshAsks(`includeRequestHeadersInCheck: [cookie]`)),
			authService,
			domain("home", "$HOST", authelia),
			app("$NS", "photos", `subdomain: photos, `+signedIn),
		},
		Reasons:  map[string]string{"photos": "Unsupported"},
		Messages: map[string]string{"photos": `{service: auth.$NS.svc.cluster.local, port: 80, pathPrefix: "/api/authz/ext-authz/"`},
		Probes:   []Probe{{URL: "https://photos.$HOST/", Want: ServerError}},
		Then: &Case{
			Manifests: []string{meshConfig},
			Probes:    []Probe{{URL: "https://photos.$HOST/", Want: "photos:80", SignIn: asksAuthelia + "/"}},
		},
	},
	{
		Name: "oauth2-proxy's own pages, its second port and its renewed cookie",
		Only: onlyEnvoyBased,
		Manifests: []string{
			meshWith(meshAsks(asTheOperatorPrintsIt)),
			service("$NS", "auth", `{name: http, port: 80}, {name: metrics, port: 44180}`),
			domain("home", "$HOST", `signIn: {provider: OAuth2Proxy, destination: {host: auth}, istioProvider: authelia}`),
			app("$NS", "photos", `subdomain: photos, paths: [{path: /robots.txt, access: {signIn: false}}], `+signedIn),
		},
		Probes: append(keptOut(nil, "photos", "/ping", "/ready?a"),
			Probe{URL: "https://photos.$HOST/robots.txt", Want: "photos:80", VisitorGets: Headers{"Set-Cookie": ""}},
			Probe{URL: "https://photos.$HOST/ping/a", Want: "photos:80", SignIn: "auth:80/ping/a", VisitorGets: Headers{"Set-Cookie": "session=renewed"}},
		),
	},
	{
		Name: "two providers on one gateway",
		Only: onlyIstio,
		Manifests: []string{
			meshConfig,
			authService,
			domain("home", "$HOST", authelia),
			app("$NS", "photos", `subdomain: photos, `+signedIn),
		},
		Then: &Case{
			Manifests: []string{
				domain("second", "second-$HOST", `signIn: {provider: Authelia, destination: {host: auth}, istioProvider: other}`),
				appOn("second", "$NS", "wiki", `subdomain: wiki, `+signedIn),
			},
			Reasons:  map[string]string{"wiki": "Unsupported"},
			Messages: map[string]string{"wiki": "already asks the provider authelia"},
			Probes: []Probe{
				{URL: "https://photos.$HOST/", Want: "photos:80", SignIn: asksAuthelia + "/"},
				{URL: "https://wiki.second-$HOST/", Want: ServerError},
			},
		},
	},
	{
		Name: "guards on your own Gateway",
		Only: []Gateway{IstioGatewayAPI, EnvoyGateway},
		Manifests: []string{
			meshConfig,
			authService,
			usersGateway(`{name: web, protocol: HTTP, port: 80}`),
			`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: home}, spec: {hostname: $HOST, gatewayRef: public, ` + authelia + `}}`,
			app("$NS", "photos", `subdomain: photos, access: {signIn: true, allowFrom: [`+Insider+`]}`),
			service("$NS", "own", `{name: http, port: 80}`),
			`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: own}, spec: {
				parentRefs: [{name: public}], hostnames: [own.$HOST], rules: [{backendRefs: [{name: own, port: 80}]}]}}`,
		},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", From: Insider, Want: "photos:80", SignIn: asksAuthelia + "/"},
			{URL: "https://photos.$HOST/", Want: Forbidden},
			{URL: "https://own.$HOST/", Want: "own:80"},
		},
	},
}
