package gateways

// routeCases are about a site's names, paths, redirects and headers.
var routeCases = []Case{
	{
		Name: "aliases and paths",
		Manifests: []string{
			domain("home", "$HOST", `allowExternal: true`),
			app("$FRIEND", "taken", `subdomain: taken`),
			service("$NS", "hub", `{name: http, port: 80}`),
			app("$NS", "photos", `subdomain: photos, aliases: [pics, "@"], paths: [
				{path: /ws, destination: {host: hub}},
				{path: /ws/v2/old},
				{path: /nas, destination: {external: true, host: $DEVICE_IP, port: {number: $DEVICE_PORT}}}]`),
			app("$NS", "v2", `subdomain: photos, path: /ws/v2`),
		},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", Want: "photos:80"},
			{URL: "https://pics.$HOST/a?b=c", Want: "photos:80", Path: "/a?b=c"},
			{URL: "https://$HOST/", Want: "photos:80"},
			{URL: "https://photos.$HOST/ws", Want: "hub:80", Path: "/ws"},
			{URL: "https://$HOST/ws/a", Want: "hub:80"},
			{URL: "https://photos.$HOST/wsx", Want: "photos:80"},
			{URL: "https://pics.$HOST/nas/a", Want: "device"},
			{URL: "https://photos.$HOST/ws/v2/a", Want: "v2:80"},
			{URL: "https://photos.$HOST/ws/v20", Want: "hub:80"},
			{URL: "https://photos.$HOST/ws/v2/old/a", Want: "photos:80"},
			{URL: "https://pics.$HOST/ws/v2/a", Want: "hub:80"},
			{URL: "https://pics.$HOST/ws", Host: "Pics.$HOST:443", Want: "hub:80"},
		},
		Then: &Case{
			Manifests: []string{app("$NS", "late", `subdomain: late, aliases: [taken, free]`)},
			Reasons:   map[string]string{"late": "HostConflict"},
			Messages:  map[string]string{"late": "taken.$HOST"},
			Probes: []Probe{
				{URL: "https://taken.$HOST/", Want: "taken:80"},
				{URL: "https://late.$HOST/", Want: "late:80"},
				{URL: "https://free.$HOST/", Want: "late:80"},
			},
		},
	},
	{
		Name: "stripPrefix, redirects and headers",
		Manifests: []string{
			domain("home", "$HOST", `responseHeaders: {Strict-Transport-Security: max-age=60, X-Frame-Options: DENY, X-Tier: domain}`),
			app("$NS", "tools", `subdomain: app, path: /tools, stripPrefix: true, paths: [
				{path: /tools/inherits}, {path: /tools/own, stripPrefix: true}, {path: /tools/off, stripPrefix: false}]`),
			app("$NS", "dotted", `subdomain: app, path: /v1.0, stripPrefix: true`),
			app("$NS", "plus", `subdomain: app, path: /c++, stripPrefix: true`),
			site("$NS", "www", `subdomain: www, redirect: {to: "https://example.com", permanent: true}`),
			site("$NS", "old", `subdomain: old, redirect: {to: "http://example.com:8080"}, paths: [{path: /api, destination: {host: tools}}]`),
			app("$NS", "headers", `subdomain: headers,
				requestHeaders: {X-Scheme: https, X-Debug: "", X-Odd: '100% "sure", %HOSTNAME% \1 $1'},
				responseHeaders: {x-tier: site, X-Powered-By: "", X-Odd: '50%; a="b"'}`),
		},
		Probes: []Probe{
			{URL: "https://app.$HOST/tools", Want: "tools:80", Path: "/"},
			{URL: "https://app.$HOST/tools/", Want: "tools:80", Path: "/"},
			{URL: "https://app.$HOST/tools?q=1", Want: "tools:80", Path: "/?q=1"},
			{URL: "https://app.$HOST/tools/a%20b/tools/?q=/tools", Want: "tools:80", Path: "/a%20b/tools/?q=/tools"},
			{URL: "https://app.$HOST/tools/inherits", Want: "tools:80", Path: "/inherits"},
			{URL: "https://app.$HOST/tools/inherits/a", Want: "tools:80", Path: "/inherits/a"},
			{URL: "https://app.$HOST/tools/own/a", Want: "tools:80", Path: "/a"},
			{URL: "https://app.$HOST/tools/off/a", Want: "tools:80", Path: "/tools/off/a"},
			{URL: "https://app.$HOST/v1.0/a", Want: "dotted:80", Path: "/a"},
			{URL: "https://app.$HOST/c++/a", Want: "plus:80", Path: "/a"},

			{URL: "https://www.$HOST/a%20b?q=1", Want: "-> https://example.com/a%20b?q=1", VisitorGets: Headers{"Strict-Transport-Security": "max-age=60"}},
			{URL: "https://www.$HOST/", Host: "www.$HOST:443", Want: "-> https://example.com/"},
			{URL: "https://old.$HOST/a?q=1", Want: Temporary + "http://example.com:8080/a?q=1"},
			{URL: "https://old.$HOST/api", Want: "tools:80"},

			{URL: "https://app.$HOST/tools", Want: "tools:80", VisitorGets: Headers{"X-Tier": "domain", "X-Frame-Options": "DENY", "X-Powered-By": "the app"}},
			{
				URL:         "https://headers.$HOST/",
				Headers:     Headers{"X-Scheme": "gopher", "X-Debug": "1", "X-Other": "kept"},
				Want:        "headers:80",
				AppGets:     Headers{"X-Scheme": "https", "X-Debug": "", "X-Other": "kept", "X-Odd": `100% "sure", %HOSTNAME% \1 $1`},
				VisitorGets: Headers{"Strict-Transport-Security": "max-age=60", "X-Tier": "site", "X-Powered-By": "", "X-Odd": `50%; a="b"`},
			},
		},
	},
	{
		Name: "a timeout",
		Only: onlyEnvoyBased,
		Manifests: []string{
			domain("home", "$HOST", ""),
			app("$NS", "slow", `subdomain: slow, timeout: 1h10m, paths: [{path: /upload}]`),
			app("$NS", "quick", `subdomain: quick, timeout: 500ms`),
		},
		Probes: []Probe{
			{URL: "https://slow.$HOST/", Want: "slow:80", Timeout: "1h10m0s"},
			{URL: "https://slow.$HOST/upload", Want: "slow:80", Timeout: "1h10m0s"},
			{URL: "https://quick.$HOST/", Want: "quick:80", Timeout: "500ms"},
		},
	},
	{
		Name:      "a timeout that the gateway would ignore",
		Only:      onlyTraefik,
		Manifests: []string{domain("home", "$HOST", ""), app("$NS", "slow", `subdomain: slow, timeout: 10m`)},
		Reasons:   map[string]string{"slow": "Unsupported"},
		Messages:  map[string]string{"slow": "served without one"},
		Probes:    []Probe{{URL: "https://slow.$HOST/", Want: "slow:80"}},
	},
}
