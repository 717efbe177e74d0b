package gateways

import "strings"

// commonCases hold on every gateway.
var commonCases = []Case{
	{
		Name: "subdomain and apex",
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "photos", `subdomain: photos`),
			app("$NS", "start", `subdomain: "@"`),
		},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", Want: "photos:80"},
			{URL: "https://photos.$HOST/album/1?page=2", Want: "photos:80"},
			{URL: "https://$HOST/", Want: "start:80"},
			{URL: "https://nobody.$HOST/", Want: NotFound},
		},
	},
	{
		Name: "HTTP redirects to HTTPS",
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "photos", `subdomain: photos`),
			app("$NS", "start", `subdomain: "@"`),
		},
		Probes: []Probe{
			{URL: "http://photos.$HOST/a%20b?page=2", Want: "-> https://photos.$HOST/a%20b?page=2"},
			{URL: "http://$HOST/", Want: "-> https://$HOST/"},
			{URL: "http://nobody.$HOST/", Want: "-> https://nobody.$HOST/"},
		},
	},
	{
		Name: "a path is whole segments",
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "api", `subdomain: app, path: /api`),
		},
		Probes: []Probe{
			{URL: "https://app.$HOST/api", Want: "api:80"},
			{URL: "https://app.$HOST/api/", Want: "api:80"},
			{URL: "https://app.$HOST/api/users", Want: "api:80"},
			{URL: "https://app.$HOST/api?q=1", Want: "api:80"},
			{URL: "https://app.$HOST/apiary", Want: NotFound},
			{URL: "https://app.$HOST/API", Want: NotFound},
			{URL: "https://app.$HOST/", Want: NotFound},
		},
	},
	{
		Name: "the longest of nested paths wins",
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "web", `subdomain: app, allowedNamespaces: [$FRIEND]`),
			app("$FRIEND", "api", `subdomain: app, path: /api, allowedNamespaces: [$NS]`),
			app("$NS", "v2", `subdomain: app, path: /api/v2/`),
			app("$NS", "admin", `subdomain: app, path: /api/v2/admin`),
		},
		Probes: []Probe{
			{URL: "https://app.$HOST/", Want: "web:80"},
			{URL: "https://app.$HOST/apiary", Want: "web:80"},
			{URL: "https://app.$HOST/x/api/users", Want: "web:80"},
			{URL: "https://app.$HOST/api", Want: "api:80"},
			{URL: "https://app.$HOST/api/", Want: "api:80"},
			{URL: "https://app.$HOST/api/v", Want: "api:80"},
			{URL: "https://app.$HOST/api/v20", Want: "api:80"},
			{URL: "https://app.$HOST/api/v2", Want: "v2:80"},
			{URL: "https://app.$HOST/api/v2?q=1", Want: "v2:80"},
			{URL: "https://app.$HOST/api/v2/administrator", Want: "v2:80"},
			{URL: "https://app.$HOST/api/v2/admin", Want: "admin:80"},
			{URL: "https://app.$HOST/api/v2/admin/users", Want: "admin:80"},
		},
	},
	{
		Name: "a port by name, by number or left out",
		Manifests: []string{
			domain("home", "$HOST", ""),
			service("$NS", "immich", `{name: metrics, port: 9090}, {name: web, port: 2283}`),
			service("$NS", "wiki", `{name: web, port: 3000}`),
			site("$NS", "named", `subdomain: named, destination: {host: immich, port: {name: web}}`),
			site("$NS", "numbered", `subdomain: numbered, destination: {host: immich, port: {number: 9090}}`),
			site("$NS", "wiki", `subdomain: wiki, destination: {host: wiki}`),
		},
		Probes: []Probe{
			{URL: "https://named.$HOST/", Want: "immich:2283"},
			{URL: "https://numbered.$HOST/", Want: "immich:9090"},
			{URL: "https://wiki.$HOST/", Want: "wiki:3000"},
		},
	},
	{
		Name: "an external address",
		Manifests: []string{
			domain("home", "$HOST", `allowExternal: true`),
			site("$NS", "nas", `subdomain: nas, destination: {external: true, host: $DEVICE_IP, port: {number: $DEVICE_PORT}}`),
		},
		Probes: []Probe{{URL: "https://nas.$HOST/", Want: "device"}},
	},
	{
		Name: "a namespace that is not admitted",
		Manifests: []string{
			domain("home", "$HOST", `allowedNamespaces: [$FRIEND]`),
			app("$STRANGER", "stranger", `subdomain: stranger`),
			app("$FRIEND", "friend", `subdomain: friend`),
			app("$NS", "own", `subdomain: "@"`),
		},
		Reasons: map[string]string{"stranger": "NotAllowed"},
		Probes: []Probe{
			{URL: "https://$HOST/", Want: "own:80"},
			{URL: "https://friend.$HOST/", Want: "friend:80"},
			{URL: "http://friend.$HOST/", Want: "-> https://friend.$HOST/"},
			{URL: "https://stranger.$HOST/", Want: NotFound},
		},
	},
	{
		Name: "HTTP/2, a connection that is reused for another name, and no timeout",
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "photos", `subdomain: photos`),
			app("$NS", "start", `subdomain: "@"`),
		},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", Want: "photos:80", HTTP2: true, Timeout: NoTimeout},
			{URL: "https://$HOST/", Want: "start:80", HTTP2: true},
			{URL: "https://$HOST/", SNI: "photos.$HOST", Want: "start:80"},
			{URL: "https://photos.$HOST/", SNI: "$HOST", Want: "photos:80"},
		},
	},
	{
		Name: "paths with escapes",
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "root", `subdomain: files`),
			app("$NS", "space", `subdomain: files, path: /my%20files`),
			app("$NS", "deeper", `subdomain: files, path: /my%20files/x`),
			app("$NS", "accent", `subdomain: files, path: /caf%c3%a9`),
			app("$NS", "tilde", `subdomain: files, path: /%7Eme`),
			app("$NS", "api", `subdomain: files, path: /api`),
		},
		Probes: []Probe{
			{URL: "https://files.$HOST/my%20files", Want: "space:80"},
			{URL: "https://files.$HOST/my%20files/a", Want: "space:80"},
			{URL: "https://files.$HOST/my%20files/x/a", Want: "deeper:80"},
			{URL: "https://files.$HOST/my%20filesystem", Want: "root:80"},
			{URL: "https://files.$HOST/caf%C3%A9/a", Want: "accent:80"},
			{URL: "https://files.$HOST/~me", Want: "tilde:80"},
		},
		Then: &Case{
			Manifests: []string{app("$NS", "late", `subdomain: files, path: /%61pi`)},
			Reasons:   map[string]string{"late": "HostConflict"},
			Probes:    []Probe{{URL: "https://files.$HOST/api", Want: "api:80"}},
		},
	},
	{
		Name: "a Domain whose name has a dot",
		Manifests: []string{
			domain("example.com", "$HOST", ""),
			appOn("example.com", "$NS", "photos", `subdomain: photos`),
		},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", Want: "photos:80"},
			{URL: "http://photos.$HOST/", Want: "-> https://photos.$HOST/"},
		},
	},
	{
		Name: "a Domain whose name has 64 characters",
		Manifests: []string{
			domain(strings.Repeat("a", 64), "$HOST", ""),
			appOn(strings.Repeat("a", 64), "$NS", "photos", `subdomain: photos`),
		},
		Probes: []Probe{{URL: "https://photos.$HOST/", Want: "photos:80"}},
	},
}
