package gateways

// gatewayAPICases are about what the operator writes for Gateway API.
var gatewayAPICases = []Case{
	{
		Name: "an HTTPRoute by hand from a namespace that is not admitted",
		Only: onlyGatewayAPI,
		Manifests: []string{
			domain("home", "$HOST", `allowedNamespaces: []`),
			service("$STRANGER", "stranger", `{name: http, port: 80}`),
			httpRouteByHand("$STRANGER", "stranger"),
			service("$NS", "own", `{name: http, port: 80}`),
			httpRouteByHand("$NS", "own"),
		},
		Probes: []Probe{
			{URL: "https://own.$HOST/", Want: "own:80"},
			{URL: "https://stranger.$HOST/", Want: NotFound},
			{URL: "http://stranger.$HOST/", Want: "-> https://stranger.$HOST/"},
		},
	},
}
