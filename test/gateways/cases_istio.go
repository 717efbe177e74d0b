package gateways

// istioCases are about Istio's own kinds.
var istioCases = []Case{
	{
		Name: "a VirtualService by hand from a namespace that is not admitted",
		Only: onlyIstio,
		Manifests: []string{
			domain("home", "$HOST", `allowedNamespaces: []`),
			service("$STRANGER", "stranger", `{name: http, port: 80}`),
			virtualServiceByHand("$STRANGER", "stranger"),
			service("$NS", "own", `{name: http, port: 80}`),
			virtualServiceByHand("$NS", "own"),
			app("$NS", "photos", `subdomain: photos`),
			app("$NS", "start", `subdomain: "@"`),
		},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", Want: "photos:80"},
			{URL: "https://$HOST/", Want: "start:80"},
			{URL: "https://own.$HOST/", Want: "own:80"},
			{URL: "https://stranger.$HOST/", Want: NotFound},
			{URL: "http://stranger.$HOST/", Want: "-> https://stranger.$HOST/"},
		},
	},
	{
		Name: "a subdomain that is another Domain's hostname",
		Only: onlyIstio,
		Manifests: []string{
			domain("home", "$HOST", ""),
			domain("inner", "inner.$HOST", ""),
			app("$NS", "portal", `subdomain: inner`),
			app("$NS", "photos", `subdomain: photos`),
			appOn("inner", "$NS", "wiki", `subdomain: wiki`),
		},
		Probes: []Probe{
			{URL: "https://inner.$HOST/", Want: "portal:80"},
			{URL: "https://inner.$HOST/", SNI: "photos.$HOST", Want: "portal:80"},
			{URL: "http://inner.$HOST/", Want: "-> https://inner.$HOST/"},
			{URL: "https://photos.$HOST/", Want: "photos:80"},
			{URL: "https://wiki.inner.$HOST/", Want: "wiki:80"},
		},
	},
	{
		Name: "TLS to the back end",
		Only: onlyIstio,
		Manifests: []string{
			domain("home", "$HOST", `allowExternal: true`),
			app("$NS", "auto", `subdomain: auto`),
			service("$NS", "plain", `{name: http, port: 80}`),
			service("$NS", "skip", `{name: https, port: 443}`),
			service("$NS", "verify", `{name: https, port: 443}`),
			site("$NS", "plain", `subdomain: plain, destination: {host: plain, tls: Disable}`),
			site("$NS", "skip", `subdomain: skip, destination: {host: skip, tls: SkipVerify}`),
			site("$NS", "verify", `subdomain: verify, destination: {host: verify, tls: Verify}`),
			site("$NS", "nas", `subdomain: nas, destination: {external: true, host: $DEVICE_IP, port: {number: $DEVICE_PORT}, tls: SkipVerify}`),
			site("$NS", "router", `subdomain: router, destination: {external: true, host: router.example.com, port: {number: 443}, tls: Verify}`),
		},
		Probes: []Probe{
			{URL: "https://auto.$HOST/", Want: "auto:80", TLS: MeshTLS},
			{URL: "http://auto.$NS.svc.cluster.local/", Sidecar: true, Want: "auto:80", TLS: MeshTLS},
			{URL: "https://plain.$HOST/", Want: "plain:80", TLS: NoTLS},
			{URL: "https://skip.$HOST/", Want: "skip:443", TLS: UnverifiedTLS},
			{URL: "https://verify.$HOST/", Want: "verify:443", TLS: VerifiedTLS + "verify.$NS.svc.cluster.local"},
			{URL: "https://nas.$HOST/", Want: "device", TLS: UnverifiedTLS},
			{URL: "https://router.$HOST/", Want: "router.example.com:443", TLS: VerifiedTLS + "router.example.com"},
		},
	},
	{
		Name: "a hostname of one label",
		Only: onlyIstio,
		Manifests: []string{
			domain("home", "$NS", ""),
			app("$NS", "photos", `subdomain: photos`),
			app("$NS", "start", `subdomain: "@"`),
		},
		Reasons: map[string]string{"start": "InvalidSpec"},
		Probes:  []Probe{{URL: "https://photos.$NS/", Want: "photos:80"}},
	},
}
