package gateways

const (
	hidingService = `type: LoadBalancer, externalTrafficPolicy: Cluster`
	localService  = `type: LoadBalancer, externalTrafficPolicy: Local`
	innerService  = `type: ClusterIP`
	// private admits the tunnel's Pod too.
	private    = `access: {allowFrom: [10.0.0.0/8, 192.168.0.0/16]}`
	atHome     = "192.168.1.5"
	stranger   = "203.0.113.9"
	trustsPods = `clientIPDetection: {xForwardedFor: {trustedCIDRs: [10.42.0.0/16]}}`
	countsHops = `clientIPDetection: {xForwardedFor: {numTrustedHops: 1}}`
	oneHop     = `defaultConfig: {gatewayTopology: {numTrustedProxies: 1}}`
	lanURL     = "https://lan.$HOST/"
)

func forwardedFor(entries string) Headers { return Headers{"X-Forwarded-For": entries} }

var (
	lanSite   = app("$NS", "lan", `subdomain: lan, `+private)
	forwarded = domain("home", "$HOST", authelia+", visitorAddress: Forwarded")
	lanHidden = map[string]string{"lan": "AddressHidden"}
	lanClosed = []Probe{{URL: lanURL, From: Tunnel, Want: ServerError}}

	// throughTheTunnel are judged by the visitor's address, whatever they send.
	throughTheTunnel = []Probe{
		{URL: lanURL, From: Tunnel, Headers: forwardedFor(atHome), Want: "lan:80"},
		{URL: lanURL, From: Tunnel, Headers: forwardedFor(stranger), Want: Forbidden},
		{URL: lanURL, From: Tunnel, Headers: forwardedFor(atHome + ", " + stranger), Want: Forbidden},
	}
)

// addressCases are about whose address a guard sees. Package traffic has them for Traefik, whose settings differ from case to case.
var addressCases = []Case{
	{
		Name:      "a Service that hides the visitor",
		Only:      onlyEnvoyBased,
		Manifests: []string{proxyBehind(hidingService), domain("home", "$HOST", ""), lanSite, app("$NS", "open", `subdomain: open`)},
		Reasons:   lanHidden,
		Messages:  map[string]string{"lan": "externalTrafficPolicy: Cluster"},
		Probes:    append([]Probe{{URL: "https://open.$HOST/", Want: "open:80"}}, lanClosed...),
		Then: &Case{
			Manifests: []string{proxyBehind(localService)},
			Probes:    []Probe{{URL: lanURL, From: atHome, Want: "lan:80"}, {URL: lanURL, From: stranger, Want: Forbidden}},
		},
	},
	{
		Name:      "the PROXY protocol on Envoy Gateway",
		Only:      onlyEnvoyGateway,
		Manifests: []string{proxyBehind(hidingService), clientPolicy(`proxyProtocol: {}`), domain("home", "$HOST", ""), lanSite},
	},
	{
		Name:      "the PROXY protocol on Istio",
		Only:      bothIstios,
		Manifests: []string{proxyBehind(hidingService), meshWith(`defaultConfig: {gatewayTopology: {proxyProtocol: {}}}`), domain("home", "$HOST", ""), lanSite},
	},
	{
		Name:      "a tunnel on Envoy Gateway",
		Only:      onlyEnvoyGateway,
		Manifests: []string{proxyBehind(localService), tunnel, domain("home", "$HOST", ""), lanSite, app("$NS", "wiki", `subdomain: wiki, `+insiders)},
		Reasons:   lanHidden,
		Messages:  map[string]string{"lan": "trustedCIDRs"},
		Probes:    append([]Probe{{URL: "https://wiki.$HOST/", From: Insider, Want: "wiki:80"}}, lanClosed...),
		Then: &Case{
			Manifests: []string{forwarded, clientPolicy(countsHops)},
			Reasons:   map[string]string{"lan": "AddressHidden", "wiki": "AddressHidden"},
			Messages:  map[string]string{"lan": "could choose the address"},
			Probes:    lanClosed,
			Then: &Case{
				Manifests: []string{clientPolicy(trustsPods)},
				Probes: append([]Probe{
					{URL: lanURL, From: atHome, Want: "lan:80"},
					{URL: lanURL, From: stranger, Headers: forwardedFor(atHome), Want: Forbidden},
				}, throughTheTunnel...),
			},
		},
	},
	{
		Name:      "a tunnel on Istio",
		Only:      bothIstios,
		Manifests: []string{proxyBehind(localService), tunnel, meshWith("{}"), domain("home", "$HOST", ""), lanSite},
		Reasons:   lanHidden,
		Messages:  map[string]string{"lan": "numTrustedProxies"},
		Probes:    lanClosed,
		Then: &Case{
			Manifests: []string{forwarded, meshWith(oneHop)},
			Reasons:   lanHidden,
			Messages:  map[string]string{"lan": "could choose the address"},
			Probes:    lanClosed,
			Then:      &Case{Manifests: []string{proxyBehind(innerService)}, Probes: throughTheTunnel},
		},
	},
	{
		Name:      "the address that the sign-in service sees",
		Only:      onlyEnvoyBased,
		Manifests: []string{proxyBehind(localService), tunnel, meshConfig, authService, domain("home", "$HOST", authelia), app("$NS", "lan", `subdomain: lan, `+signedIn)},
		Probes: []Probe{
			{URL: lanURL, From: atHome, Want: "lan:80", SignIn: asksAuthelia + "/", SignInSees: atHome},
			{URL: lanURL, From: stranger, Headers: forwardedFor(atHome), Only: bothIstios, Want: "lan:80", SignIn: asksAuthelia + "/", SignInSees: stranger},
			{URL: lanURL, From: stranger, Headers: forwardedFor(atHome), Only: onlyEnvoyGateway, Want: ServerError},
			{URL: lanURL, From: Tunnel, Headers: forwardedFor(atHome + ", " + stranger), Only: onlyEnvoyGateway, Want: ServerError},
			{URL: lanURL, From: Tunnel, Headers: forwardedFor(stranger), Only: onlyEnvoyGateway, Want: "lan:80", SignIn: asksAuthelia + "/", SignInSees: stranger},
			{URL: lanURL, From: atHome, Headers: forged, Want: ServerError},
		},
	},
}
