//go:build gateways

package gateways

import (
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A spoiling replaces text in a copy of the operator's objects of one kind, as JSON.
type spoiling struct {
	kind, old, new string
	// copied leaves the original beside the spoilt copy.
	copied bool
	// complaint is part of what the judge must say.
	complaint string
}

var gatewayAPISpoilings = []spoiling{
	{kind: "HTTPRoute", old: `"value":"/api"`, new: `"value":"/apiary"`, complaint: `"404 Not Found", want "api:80"`},
	{kind: "HTTPRoute", old: `"scheme":"https"`, new: `"scheme":"http"`, complaint: `"-> http://`},
	{kind: "HTTPRoute", old: `"port":80`, new: `"port":81`, complaint: `want "api:80"`},
	{kind: "Gateway", old: `"from":"All"`, new: `"from":"Same"`, complaint: `"404 Not Found", want "api:80"`},
	{kind: "HTTPRoute", old: `"sectionName":"https"`, new: `"sectionName":"none"`, complaint: "Accepted is False, NoMatchingParent"},
	{kind: "Secret", old: `"name":"home-`, new: `"name":"no-`, complaint: "ResolvedRefs is False, InvalidCertificateRef"},
}

var spoilings = map[Gateway][]spoiling{
	Istio: {
		{kind: "VirtualService", old: `"exact":"/api"`, new: `"regex":"/ap"`, complaint: `"404 Not Found", want "api:80"`},
		{kind: "VirtualService", old: `"number":80`, new: `"number":81`, complaint: ServerError},
		{kind: "VirtualService", old: `"$NS/home"`, new: `"$NS/no.dots"`, complaint: "Istio refuses"},
		{kind: "DestinationRule", old: `"mode":"DISABLE"`, new: `"mode":"ISTIO_MUTUAL"`, complaint: `gets "mutual TLS"`},
		{kind: "Gateway", old: `"credentialName":"`, new: `"credentialName":"no-`, complaint: "not sent the listener's certificate"},
		{kind: "Gateway", old: `"httpsRedirect":true`, new: `"httpsRedirect":false`, complaint: `want "-> https://`},
		{kind: "Gateway", old: `"$HOST","*.$HOST"`, new: `"$NS/*.$HOST"`, copied: true, complaint: "Envoy would reject: two filter chains"},
	},
	IstioGatewayAPI: gatewayAPISpoilings,
	EnvoyGateway:    gatewayAPISpoilings,
}

func TestEachJudgeCanFail(t *testing.T) {
	t.Parallel()
	probes := []Probe{
		{URL: "https://app.$HOST/api", Want: "api:80"},
		{URL: "http://app.$HOST/api", Want: "-> https://app.$HOST/api"},
	}
	for gateway, all := range spoilings {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			c := Case{Manifests: []string{
				domain("home", "$HOST", ""),
				service("$FRIEND", "api", `{name: http, port: 80}`),
				// With tls: Auto there may be no DestinationRule to spoil.
				site("$FRIEND", "api", `subdomain: app, path: /api, destination: {host: api, tls: Disable}`),
			}, Probes: probes}
			newJudge(t, gateway).noticesEach(c, all)
		})
	}
}

var (
	policySpoilings = []spoiling{
		{kind: "AuthorizationPolicy", old: `,"app.$HOST:*"`, new: ``, complaint: `as app.$HOST:443: "app:80", want "403 Forbidden"`},
		{kind: "AuthorizationPolicy", old: `"127.0.0.2/32"`, new: `"127.0.0.0/8"`, complaint: `"app:80", want "403 Forbidden"`},
		{kind: "AuthorizationPolicy", old: `"/admin/*"`, new: `"/other/*"`, complaint: `sign-in is at ""`},
		{kind: "HTTPRoute", old: `/A(?i:dmin)`, new: `/Other`, complaint: `/ADMIN: "app:80", want "kept out"`},
		{kind: "ConfigMap", old: `port: 80`, new: `port: 80, failOpen: true`, complaint: "failing open"},
	}
	headerSpoilings = []spoiling{
		{kind: "HTTPRoute", old: `"name":"Remote-Groups"`, new: `"name":"Other"`, complaint: `"app:80", want "a server error"`},
		{kind: "HTTPRoute", old: `%%`, new: `%`, complaint: "(a variable)"},
	}
	guardSpoilings = map[Gateway][]spoiling{
		Istio: append([]spoiling{
			{kind: "VirtualService", old: `"remote-groups"`, new: `"other"`, complaint: `"app:80", want "a server error"`},
		}, policySpoilings[1:3]...),
		IstioGatewayAPI: slices.Concat(policySpoilings, headerSpoilings),
		EnvoyGateway: append([]spoiling{
			{kind: "SecurityPolicy", old: `"sectionName":"`, new: `"sectionName":"no-`, complaint: `sign-in is at ""`},
			{kind: "SecurityPolicy", old: `"defaultAction":"Deny"`, new: `"defaultAction":"Allow"`, complaint: `"app:80", want "403 Forbidden"`},
			{kind: "SecurityPolicy", old: `"failOpen":false`, new: `"failOpen":true`, complaint: "failing open"},
			{kind: "SecurityPolicy", old: `"cookie",`, new: ``, complaint: "without cookies"},
		}, headerSpoilings...),
	}
)

func TestEachJudgeSeesAnOpenGuard(t *testing.T) {
	t.Parallel()
	c := Case{
		Manifests: []string{
			meshConfig,
			authService,
			domain("home", "$HOST", authelia),
			app("$NS", "app", `subdomain: app, requestHeaders: {X-Share: 5%}, paths: [{path: /admin, access: {signIn: true, allowFrom: [`+Insider+`]}}]`),
		},
		Probes: []Probe{
			{URL: "https://app.$HOST/admin/a", From: Insider, Want: "app:80", SignIn: asksAuthelia + "/admin/a", AppGets: Headers{"X-Share": "5%"}},
			{URL: "https://app.$HOST/admin", From: Insider, Headers: forged, Want: ServerError},
			{URL: "https://app.$HOST/admin", Host: "app.$HOST:443", Want: Forbidden},
			{URL: "https://app.$HOST//admin", Want: KeptOut},
			{URL: "https://app.$HOST/ADMIN", Want: KeptOut},
		},
	}
	for gateway, all := range guardSpoilings {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			newJudge(t, gateway).noticesEach(c, all)
		})
	}
}

// noticesEach runs the case, and then wants each spoiling of its objects to fail it.
func (j *judge) noticesEach(c Case, all []spoiling) {
	j.t.Helper()
	j.Run(c, j.await)
	objects := j.objects()
	for _, s := range all {
		_, err := j.check(j.spoil(objects, s), c)
		if err == nil || !strings.Contains(err.Error(), j.Expand(s.complaint)) {
			j.t.Errorf("with %s for %s in a %s the judge says: %v\nwant: %s", s.new, s.old, s.kind, err, s.complaint)
		}
	}
}

// Two listeners with one certificate are a known trap, into which each gateway falls in its own way.
func TestTheJudgesSeeWhatASharedCertificateCosts(t *testing.T) {
	t.Parallel()
	for gateway, complaint := range map[Gateway]string{EnvoyGateway: "HTTP/2 is not offered", IstioGatewayAPI: `"404 Not Found", want "app:80"`} {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			j := newJudge(t, gateway)
			j.Run(Case{
				Manifests: []string{
					`{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: both}, spec: {
						secretName: both, dnsNames: [$HOST, "*.$HOST"], issuerRef: {kind: ClusterIssuer, name: ` + Issuer + `}}}`,
					`{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: home}, spec: {gatewayClassName: $CLASS, listeners: [
						{name: apex, port: 443, protocol: HTTPS, hostname: $HOST, tls: {certificateRefs: [{name: both}]}},
						{name: rest, port: 443, protocol: HTTPS, hostname: "*.$HOST", tls: {certificateRefs: [{name: both}]}}]}}`,
					service("$NS", "app", `{name: http, port: 80}`),
					httpRouteByHand("$NS", "app"),
				},
				Probes: []Probe{{URL: "https://app.$HOST/", Want: "app:80"}},
			}, j.await)
			_, err := j.check(j.objects(), Case{Probes: []Probe{
				{URL: "https://app.$HOST/", Want: "app:80", HTTP2: true},
				{URL: "https://app.$HOST/", SNI: "$HOST", Want: "app:80"},
			}})
			if err == nil || !strings.Contains(err.Error(), complaint) {
				t.Errorf("the judge says: %v\nwant: %s", err, complaint)
			}
		})
	}
}

func (j *judge) spoil(objects []*cluster.Object, s spoiling) (result []*cluster.Object) {
	for _, o := range objects {
		if o.GetKind() != s.kind {
			result = append(result, o)
			continue
		}
		parsed, err := cluster.Parse(strings.ReplaceAll(o.Field(""), j.Expand(s.old), j.Expand(s.new)))
		j.must(err)
		spoilt := parsed[0]
		if s.copied {
			spoilt.SetName("copy")
			result = append(result, o)
		}
		result = append(result, spoilt)
	}
	return result
}
