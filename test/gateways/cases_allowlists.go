package gateways

import "slices"

const (
	insiders = `access: {allowFrom: [` + Insider + `/31, "fd00::/8"]}` // with Admin
	admins   = `access: {allowFrom: [` + Admin + `]}`
	everyone = `access: {allowFrom: [0.0.0.0/0, "::/0"]}`
)

// oddPathSites are a guarded path of an open site, and an open path of a guarded one.
var oddPathSites = []string{
	domain("home", "$HOST", ""),
	app("$NS", "blog", `subdomain: blog, paths: [{path: /admin, `+insiders+`}, {path: /a/b, `+insiders+`}]`),
	app("$NS", "wiki", `subdomain: wiki, `+insiders+`, paths: [{path: /api, `+everyone+`}]`),
}

func keptOut(only []Gateway, site string, paths ...string) (probes []Probe) {
	for _, path := range paths {
		probes = append(probes, Probe{URL: "https://" + site + ".$HOST" + path, Only: only, Want: KeptOut})
	}
	return probes
}

// allowListCases are about who gets in by address, and so about all that guards have in common.
var allowListCases = []Case{
	{
		Name: "allow-lists, odd hosts and odd paths",
		Manifests: append(slices.Clone(oddPathSites),
			app("$NS", "lan", `subdomain: lan, aliases: ["@"], `+insiders+`, paths: [{path: /admin, `+admins+`}]`),
			site("$NS", "moved", `subdomain: moved, redirect: {to: "https://example.com"}, `+insiders),
			app("$FRIEND", "open", `subdomain: open`),
		),
		Probes: slices.Concat(
			[]Probe{
				{URL: "https://lan.$HOST/", Want: Forbidden},
				{URL: "https://$HOST/", Want: Forbidden},
				{URL: "https://lan.$HOST/", Headers: Headers{"X-Forwarded-For": Insider}, Want: Forbidden},
				{URL: "https://lan.$HOST/", From: Insider, Want: "lan:80"},
				{URL: "https://lan.$HOST/", From: "fd00::1", Only: onlyEnvoyBased, Want: "lan:80"},
				{URL: "https://lan.$HOST/", From: "2001:db8::1", Only: onlyEnvoyBased, Want: Forbidden},
				{URL: "https://lan.$HOST/admin", From: Insider, Want: Forbidden},
				{URL: "https://lan.$HOST/admin/users", From: Admin, Want: "lan:80"},
				{URL: "https://moved.$HOST/", Want: Forbidden},
				{URL: "https://moved.$HOST/", From: Insider, Want: Temporary + "https://example.com/"},
				{URL: "https://open.$HOST/", Want: "open:80"},

				{URL: "https://lan.$HOST/", Host: "lan.$HOST:443", Want: Forbidden},
				{URL: "https://lan.$HOST/", Host: "lan.$HOST:1234", Want: Forbidden},
				{URL: "https://lan.$HOST/", Host: "LAN.$HOST", Want: Forbidden},
				{URL: "https://lan.$HOST/", Host: "Lan.$HOST:443", From: Insider, Want: "lan:80"},
				{URL: "https://lan.$HOST/", SNI: "open.$HOST", Want: Forbidden},

				{URL: "https://blog.$HOST/", Want: "blog:80"},
				{URL: "https://blog.$HOST/administrator", Want: "blog:80"},
				{URL: "https://blog.$HOST/Administer", Want: "blog:80"},
				{URL: "https://blog.$HOST/admin.css", Want: "blog:80"},
				{URL: "https://blog.$HOST/a/c", Want: "blog:80"},
				{URL: "https://blog.$HOST/admin/", From: Insider, Want: "blog:80"},
				{URL: "https://wiki.$HOST/api/pages", Want: "wiki:80"},
			},
			keptOut(nil, "blog", "/admin", "/admin?a", "/admin/", "//admin", "/./admin", "/x/../admin", "/x/%2e%2E/admin", "/%61dmin", "/admin;a", "/admin%3Ba", "/;a/admin",
				"/admin%2Fa", "/%2fadmin", "/%5Cadmin", "/a//b", "/a%2Fb", "/a;x/b", "/a/%2fb", "/a/./b"),
			keptOut(nil, "wiki", "/", "/apiary", "/api/..", "/api/../secret", "/api/%2e%2e/secret", "/api%2f..%2fsecret", "/api;/../secret"),
			keptOut(nil, "blog", "/x/..%2fadmin", "/x/..;/admin", "/.;/admin", "/.%2fadmin"),
			keptOut(nil, "blog", "/ADMIN", "/Admin/users", "/A/b", "//ADMIN", "/admin.", "/admin./a", "/a./b", "/admin%20", "/admin%09", "/admin%00", "/%2561dmin"),
			keptOut(nil, "wiki", "/api/..%2fsecret", "/api/x/%2e%2e%2F..%5csecret", "/api/..;/secret"),
		),
	},
	{
		Name: "disguises of a guarded path that is a site of its own",
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "web", `subdomain: app`),
			site("$NS", "api", `subdomain: app, path: /api, destination: {host: web}`),
		},
		Then: &Case{
			Manifests: []string{
				site("$NS", "admin", `subdomain: app, path: /admin, destination: {host: web}, `+insiders),
				site("$NS", "api-admin", `subdomain: app, path: /api/admin, destination: {host: web}, `+insiders),
			},
			Probes: slices.Concat(
				[]Probe{{URL: "https://app.$HOST/administer", Want: "web:80"}, {URL: "https://app.$HOST/api/a", Want: "web:80"}},
				keptOut(nil, "app", "/admin", "/ADMIN", "/admin.", "//admin", "/x/..%2fadmin", "/api/admin"),
				keptOut([]Gateway{Istio, EnvoyGateway, Traefik}, "app", "/api/ADMIN", "/api/x/..%2fadmin", "/api/..;/admin"),
				// Why this stays a gap: Istio ranks the open prefix /api above whatever could refuse the request.
				[]Probe{{URL: "https://app.$HOST/api/ADMIN", Only: onlyIstioGatewayAPI, Want: "web:80"}},
			),
		},
	},
	{
		Name: "mixed guards below the root",
		Only: onlyIstioGatewayAPI,
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "tools", `subdomain: app, path: /tools, paths: [{path: /tools/admin, `+insiders+`}]`),
		},
		Reasons:  map[string]string{"tools": "Unsupported"},
		Messages: map[string]string{"tools": "disguise"},
		Probes:   keptOut(nil, "app", "/tools", "/tools/ADMIN"),
	},
	{
		Name: "an enforced allow-list, and guarded paths that have several spellings",
		Manifests: []string{
			domain("home", "$HOST", `access: {allowFrom: [`+Insider+`/31], enforced: true}`),
			app("$FRIEND", "plain", `subdomain: plain`),
			app("$FRIEND", "tighter", `subdomain: tighter, `+admins),
			app("$FRIEND", "looser", `subdomain: looser, paths: [{path: /api, `+everyone+`}]`),
			app("$FRIEND", "apart", `subdomain: apart, access: {allowFrom: [`+Outsider+`]}`),
			app("$FRIEND", "spelt", `subdomain: spelt, paths: [{path: /@admin, `+admins+`}]`),
		},
		Reasons:  map[string]string{"looser": "NotAllowed", "apart": "NotAllowed", "spelt": "Unsupported"},
		Messages: map[string]string{"spelt": "/@admin"},
		Probes: []Probe{
			{URL: "https://plain.$HOST/", Want: Forbidden},
			{URL: "https://plain.$HOST/", From: Insider, Want: "plain:80"},
			{URL: "https://tighter.$HOST/", From: Insider, Want: Forbidden},
			{URL: "https://tighter.$HOST/", From: Admin, Want: "tighter:80"},
			{URL: "https://looser.$HOST/api", Want: Forbidden},
			{URL: "https://looser.$HOST/api", From: Insider, Want: "looser:80"},
			{URL: "https://apart.$HOST/", Want: KeptOut},
			{URL: "https://apart.$HOST/", From: Insider, Want: KeptOut},
			{URL: "https://spelt.$HOST/%40admin", From: Insider, Want: KeptOut},
		},
	},
	{
		Name: "a closed path beside an open one",
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "web", `subdomain: app`),
			site("$NS", "admin", `subdomain: app, path: /admin, destination: {host: web, port: {name: absent}}, `+insiders),
		},
		Reasons: map[string]string{"admin": "MissingPort"},
		Probes: slices.Concat(
			[]Probe{{URL: "https://app.$HOST/", Want: "web:80"}, {URL: "https://app.$HOST/admin", From: Insider, Want: ServerError}},
			keptOut(nil, "app", "//admin", "/ADMIN", "/admin;a", "/admin%2fa", "/x/..;/admin"),
		),
	},
	{
		Name: "a TCP port beside an allow-list",
		Only: onlyIstio,
		Manifests: []string{
			`{apiVersion: v1, kind: Service, metadata: {namespace: $INGRESS, name: ingress}, spec: {selector: {istio: $NS}, ports: [
				{name: https, port: 443}, {name: tcp-ssh, port: 2222}, {name: ssh, port: 2223}]}}`,
			`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: ssh}, spec: {selector: {istio: $NS}, servers: [
				{hosts: ["*"], port: {name: ssh, number: 2222, protocol: TCP}}, {hosts: ["*"], port: {name: other, number: 2223, protocol: TCP}}]}}`,
			`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: ssh}, spec: {gateways: [ssh], hosts: ["*"], tcp: [
				{route: [{destination: {host: git.$NS.svc.cluster.local, port: {number: 22}}}]}]}}`,
			service("$NS", "git", `{name: tcp, port: 22}`),
			domain("home", "$HOST", ""),
			app("$NS", "lan", `subdomain: lan, `+insiders),
		},
		Probes: []Probe{
			{URL: "tcp://git.$HOST:2222", Want: "git:22"},
			// The Service does not name this one as TCP.
			{URL: "tcp://git.$HOST:2223", Want: Refused},
			{URL: "https://lan.$HOST/", Want: Forbidden},
		},
	},
}
