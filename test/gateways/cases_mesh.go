package gateways

import "fmt"

const (
	mutualTLS   = "mutual TLS"
	everyHost   = `host: "*.local", `
	istioMutual = `trafficPolicy: {tls: {mode: ISTIO_MUTUAL}}`
	bothPorts   = `{name: http, port: 80}, {name: web, port: 8443}, {name: admin, port: 9443}`
	// oldCertificate is for the Gateway by hand.
	oldCertificate = `{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {namespace: $INGRESS, name: old}, spec: {
		secretName: old, dnsNames: ["*.$HOST"], issuerRef: {kind: ClusterIssuer, name: ` + Issuer + `}}}`
)

func ruleByHand(namespace, name, spec string) string {
	return fmt.Sprintf(`{apiVersion: networking.istio.io/v1, kind: DestinationRule, metadata: {namespace: %s, name: %s}, spec: {%s}}`, namespace, name, spec)
}

func istioGatewayByHand(host string) string {
	return fmt.Sprintf(`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: old}, spec: {selector: {istio: $NS},
		servers: [{hosts: [%q], port: {name: https, number: 443, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: old}}]}}`, host)
}

// oldSite is old.$HOST by hand.
func oldSite(gateways string) string {
	return service("$NS", "old", `{name: http, port: 80}`) + "\n---\n" +
		fmt.Sprintf(`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: old}, spec: {
			gateways: [%s], hosts: [old.$HOST], http: [{route: [{destination: {host: old}}]}]}}`, gateways)
}

var (
	oldSiteServes = Probe{URL: "https://old.$HOST/", Want: "old:80"}
	photosServes  = Probe{URL: "https://photos.$HOST/", Want: "photos:80"}
	homeAndPhotos = []string{domain("home", "$HOST", ""), app("$NS", "photos", `subdomain: photos`)}
)

// meshCases are about what Istio merges with others' objects: DestinationRules for a host, and Gateways of a pod.
var meshCases = []Case{
	{
		Name:      "an app's own rule for its whole namespace",
		Only:      onlyIstio,
		Manifests: append([]string{ruleByHand("$NS", "mutual", everyHost+istioMutual)}, homeAndPhotos...),
		Messages:  map[string]string{"photos": "gives way to DestinationRule $NS/mutual"},
		Probes: []Probe{
			{URL: "https://photos.$HOST/", Want: "photos:80", TLS: mutualTLS},
			{URL: "http://photos.$NS.svc.cluster.local/", Sidecar: true, Want: "photos:80", TLS: mutualTLS},
		},
	},
	{
		Name:      "a mesh-wide rule that comes later",
		Only:      onlyIstio,
		Manifests: homeAndPhotos,
		Probes:    []Probe{{URL: "https://photos.$HOST/", Want: "photos:80", TLS: MeshTLS}},
		Then: &Case{
			Manifests: []string{
				`{apiVersion: v1, kind: Namespace, metadata: {name: istio-system}}`,
				ruleByHand("istio-system", "$NS", `host: "*.$NS.svc.cluster.local", `+istioMutual),
			},
			Probes: []Probe{
				{URL: "https://photos.$HOST/", Want: "photos:80", TLS: mutualTLS},
				{URL: "http://photos.$NS.svc.cluster.local/", Sidecar: true, Want: "photos:80", TLS: mutualTLS},
			},
		},
	},
	{
		Name: "TLS is for one port and the gateway alone",
		Only: onlyIstio,
		Manifests: []string{
			domain("home", "$HOST", ""),
			service("$NS", "nas", bothPorts),
			site("$NS", "web", `subdomain: web, destination: {host: nas, port: {name: web}, tls: SkipVerify}`),
			site("$NS", "plain", `subdomain: plain, destination: {host: nas, port: {name: http}}`),
		},
		Probes: []Probe{
			{URL: "https://web.$HOST/", Want: "nas:8443", TLS: UnverifiedTLS},
			{URL: "https://plain.$HOST/", Want: "nas:80", TLS: MeshTLS},
			{URL: "http://nas.$NS.svc.cluster.local/", Sidecar: true, Want: "nas:80", TLS: MeshTLS},
			{URL: "http://nas.$NS.svc.cluster.local:8443/", Sidecar: true, Want: "nas:8443", TLS: MeshTLS},
		},
		Then: &Case{
			Manifests: []string{site("$NS", "admin", `subdomain: admin, destination: {host: nas, port: {name: admin}, tls: Verify, serverName: nas.example.com}`)},
			Probes: []Probe{
				{URL: "https://web.$HOST/", Want: "nas:8443", TLS: UnverifiedTLS},
				{URL: "https://admin.$HOST/", Want: "nas:9443", TLS: VerifiedTLS + "nas.example.com"},
				{URL: "https://plain.$HOST/", Want: "nas:80", TLS: MeshTLS},
			},
		},
	},
	{
		Name: "a rule beside the gateway hides ours only if it is for that namespace",
		Only: onlyIstio,
		Manifests: []string{
			ruleByHand("$INGRESS", "mutual", `host: "*.$NS.svc.cluster.local", exportTo: [$STRANGER], `+istioMutual),
			domain("home", "$HOST", ""),
			service("$NS", "nas", bothPorts),
			site("$NS", "web", `subdomain: web, destination: {host: nas, port: {name: web}, tls: SkipVerify}`),
		},
		Probes: []Probe{{URL: "https://web.$HOST/", Want: "nas:8443", TLS: UnverifiedTLS}},
	},
	{
		Name: "a rule that selects the gateway's pods",
		Only: onlyIstio,
		Manifests: []string{
			ruleByHand("$INGRESS", "mutual", `host: "*.$NS.svc.cluster.local", workloadSelector: {matchLabels: {istio: $NS}}, `+istioMutual),
			domain("home", "$HOST", ""),
			service("$NS", "nas", bothPorts),
			site("$NS", "web", `subdomain: web, destination: {host: nas, port: {name: web}, tls: SkipVerify}`),
		},
		Reasons:  map[string]string{"web": "Unsupported"},
		Messages: map[string]string{"web": "$INGRESS/mutual"},
		Probes:   []Probe{{URL: "https://web.$HOST/", Want: "nas:8443", TLS: mutualTLS}},
	},
	{
		Name: "a CA and a name of the back end's own",
		Only: onlyIstio,
		Manifests: []string{
			domain("home", "$HOST", `allowExternal: true`),
			caConfigMap("$NS", "ca"),
			service("$NS", "inside", `{name: https, port: 443}`),
			service("$NS", "named", `{name: https, port: 443}`),
			site("$NS", "inside", `subdomain: inside, destination: {host: inside, tls: Verify, caConfigMap: ca}`),
			site("$NS", "named", `subdomain: named, destination: {host: named, tls: Verify, caConfigMap: ca, serverName: app.example.com}`),
			site("$NS", "address", `subdomain: address, destination: {external: true, host: $DEVICE_IP, port: {number: 443}, tls: Verify, caConfigMap: ca}`),
			site("$NS", "public", `subdomain: public, destination: {external: true, host: $DEVICE_IP, port: {number: 443}, tls: Verify, serverName: nas.example.com}`),
			site("$NS", "dns", `subdomain: dns, destination: {external: true, host: $DEVICE_NAME, port: {number: 443}, tls: Verify, caConfigMap: ca}`),
			site("$NS", "skip", `subdomain: skip, destination: {external: true, host: $DEVICE_NAME, port: {number: 443}, tls: SkipVerify}`),
		},
		Probes: []Probe{
			{URL: "https://inside.$HOST/", Want: "inside:443", TLS: OwnCATLS + "inside.$NS.svc.cluster.local"},
			{URL: "https://named.$HOST/", Want: "named:443", TLS: OwnCATLS + "app.example.com", BackendSNI: "app.example.com"},
			{URL: "https://address.$HOST/", Want: "device:443", TLS: OwnCATLS + "address.$HOST"},
			{URL: "https://public.$HOST/", Want: "device:443", TLS: VerifiedTLS + "nas.example.com", BackendSNI: "nas.example.com"},
			{URL: "https://dns.$HOST/", Want: "device:443", TLS: OwnCATLS + "$DEVICE_NAME", BackendSNI: "$DEVICE_NAME"},
			{URL: "https://skip.$HOST/", Want: "device:443", TLS: UnverifiedTLS, BackendSNI: "$DEVICE_NAME"},
		},
	},
	{
		Name:      "an older Gateway by hand has the wildcard",
		Only:      onlyIstio,
		Manifests: []string{oldCertificate, istioGatewayByHand("*.$HOST"), oldSite("old")},
		Probes:    []Probe{oldSiteServes},
		Then: &Case{
			Manifests: homeAndPhotos,
			Reasons:   map[string]string{"home": "HostConflict", "photos": "Pending"},
			Messages:  map[string]string{"home": "Gateway $NS/old"},
			Probes:    []Probe{oldSiteServes, {URL: "https://photos.$HOST/", Want: NotFound}},
		},
	},
	{
		Name:      "an older Gateway by hand has every host, and a site under ours",
		Only:      onlyIstio,
		Manifests: []string{oldCertificate, istioGatewayByHand("*"), oldSite("old")},
		Probes:    []Probe{oldSiteServes},
		Then: &Case{
			Manifests: homeAndPhotos,
			Reasons:   map[string]string{"home": "HostConflict", "photos": "Pending"},
			Messages:  map[string]string{"home": "Gateway $NS/old"},
			Probes:    []Probe{oldSiteServes},
			Then: &Case{
				Manifests: []string{oldSite("old, home")},
				Probes:    []Probe{oldSiteServes, photosServes},
			},
		},
	},
	{
		Name:      "a Gateway by hand has one name under ours",
		Only:      onlyIstio,
		Manifests: []string{oldCertificate, istioGatewayByHand("old.$HOST"), oldSite("old")},
		Probes:    []Probe{oldSiteServes},
		Then: &Case{
			Manifests: append([]string{app("$NS", "rival", `subdomain: old`)}, homeAndPhotos...),
			Reasons:   map[string]string{"rival": "HostConflict"},
			Messages:  map[string]string{"rival": "Gateway $NS/old"},
			Probes:    []Probe{oldSiteServes, photosServes},
		},
	},
	{
		Name:      "a newer Gateway by hand displaces nothing",
		Only:      onlyIstio,
		Manifests: homeAndPhotos,
		Probes:    []Probe{photosServes},
		Then: &Case{
			Manifests: []string{oldCertificate, istioGatewayByHand("*"), oldSite("old")},
			Probes:    []Probe{photosServes},
			Then: &Case{
				Manifests: []string{istioGatewayByHand("*.$HOST")},
				Probes:    []Probe{photosServes},
			},
		},
	},
	{
		Name: "a nested Domain's hostname, on a connection to the outer Domain",
		Only: onlyIstio,
		Manifests: []string{
			domain("home", "$HOST", ""),
			domain("inner", "inner.$HOST", ""),
			app("$NS", "photos", `subdomain: photos`),
			appOn("inner", "$NS", "portal", `subdomain: "@"`),
		},
		Probes: []Probe{
			{URL: "https://inner.$HOST/", Want: "portal:80"},
			{URL: "https://inner.$HOST/", SNI: "photos.$HOST", Want: "portal:80"},
		},
	},
}
