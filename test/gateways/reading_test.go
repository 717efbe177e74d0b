//go:build gateways

package gateways

import (
	"encoding/base64"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/internal/render"
	"homelab.internal/homelab-operator/internal/routing"
	sites "homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/internal/view"
	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/mixes"
)

// These set the reading of manifests against what the gateways' own code makes of them. They need no cluster.

// mixesAtOnce share one run of a judge.
const mixesAtOnce = 25

// usualMixes is enough for the share of Unknown not to rest on chance: one mix can make all its requests so.
const usualMixes = 300

func TestTheReadingAgreesWithTheGateways(t *testing.T) {
	t.Parallel()
	seed := cluster.Seed(t, os.Getenv("MIXES") != "")
	t.Logf("SEED=%d", seed)
	for gateway, draw := range map[Gateway]func(int) mixes.Mix{
		EnvoyGateway:    func(n int) mixes.Mix { return mixes.EnvoyGateway(seed, n, string(EnvoyGateway)) },
		Istio:           func(n int) mixes.Mix { return mixes.Istio(seed, n) },
		IstioGatewayAPI: func(n int) mixes.Mix { return mixes.IstioGatewayAPI(seed, n, string(IstioGatewayAPI)) },
	} {
		t.Run(string(gateway), func(t *testing.T) {
			t.Parallel()
			j := &judge{Lab: &Lab{Gateway: gateway}, t: t}
			var sound, spoilt mixes.Tally
			for first := 0; first < mixes.Count(usualMixes); first += mixesAtOnce {
				var batch []mixes.Mix
				for n := range mixesAtOnce {
					batch = append(batch, draw(first+n))
				}
				manifests := j.manifestsOf(batch)
				asRead := readFiles(t, sites.NewEnv(cluster.Group, "cluster.local"), manifests)
				asSpoilt := readFiles(t, mixes.Spoilt(cluster.Group, "cluster.local"), manifests)
				for i, seen := range j.follow(manifests, batch) {
					sound.Compare(asRead, batch[i], seen)
					spoilt.Compare(asSpoilt, batch[i], seen)
				}
			}
			sound.Check(t)
			t.Logf("With a spoilt precedence, %d are wrong.", len(spoilt.Wrong))
			if len(spoilt.Wrong) <= len(sound.Wrong) {
				t.Error("A spoilt precedence is not caught.")
			}
		})
	}
}

func readFiles(t *testing.T, env *sites.Env, manifests string) *routing.Cluster {
	t.Helper()
	file := filepath.Join(t.TempDir(), "mixes.yaml")
	if err := os.WriteFile(file, []byte(manifests), 0o600); err != nil {
		t.Fatal(err)
	}
	files, err := render.AsCluster(env, "default", nil, file)
	if err != nil {
		t.Fatal(err)
	}
	return env.Routing.Read(view.New(t.Context(), files.Registry, nil), routing.Options{Files: files.Files})
}

var mixNamespaces = []string{mixes.Apps, mixes.Tools, mixes.Gateways, mixes.Policies, "istio-system", "envoy-gateway-system"}

// manifestsOf adds what all mixes share. The endpoint of a Service tells its namespace and its number.
func (j *judge) manifestsOf(batch []mixes.Mix) string {
	certificate, key := cluster.SelfSigned(j.t, "*.test")
	all := []string{
		fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {namespace: %s, name: tls}, type: kubernetes.io/tls, data: {tls.crt: %s, tls.key: %s}}`,
			mixes.Gateways, base64.StdEncoding.EncodeToString(certificate), base64.StdEncoding.EncodeToString(key)),
		`{apiVersion: v1, kind: Secret, metadata: {namespace: envoy-gateway-system, name: envoy-oidc-hmac}, data: {hmac-secret: c2VjcmV0}}`,
		fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: istio-system, name: istio},
			data: {mesh: "extensionProviders: [{name: sso, envoyExtAuthzHttp: {service: sso.%s.svc.cluster.local, port: 80}}]"}}`, mixes.Gateways),
		fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: ReferenceGrant, metadata: {namespace: %s, name: policies},
			spec: {from: [{group: gateway.envoyproxy.io, kind: SecurityPolicy, namespace: %s}], to: [{group: gateway.networking.k8s.io, kind: HTTPRoute}]}}`, mixes.Apps, mixes.Policies),
	}
	if j.Gateway != Istio {
		all = append(all, fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: %s}, spec: {controllerName: %s}}`, j.Gateway, controllerNames[j.Gateway]))
	}
	users := base64.StdEncoding.EncodeToString([]byte("user:{SHA}W6ph5Mm5Pz8GgiULbPgzG37mj9g=\n"))
	for i, namespace := range mixNamespaces {
		team := map[string]string{mixes.Apps: "home"}[namespace]
		all = append(all, fmt.Sprintf(`{apiVersion: v1, kind: Namespace, metadata: {name: %s, labels: {team: %q}}}`, namespace, team),
			fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {namespace: %s, name: credentials}, data: {.htpasswd: %s, client-secret: c2VjcmV0}}`, namespace, users))
		all = append(all, serviceAt(namespace, "sso", i, mixes.Services)...)
		for n := range mixes.Services {
			if namespace == mixes.Apps || namespace == mixes.Tools {
				all = append(all, serviceAt(namespace, fmt.Sprint("s", n), i, n)...)
			}
		}
	}
	for _, m := range batch {
		all = append(all, m.Manifests...)
		if j.Gateway == Istio {
			all = append(all, fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: %s, name: %s}, spec: {template: {metadata: {labels: {istio: %[2]s}}}}}`, mixes.Gateways, m.Name))
		}
	}
	return strings.Join(all, "\n---\n")
}

func serviceAt(namespace, name string, network, n int) []string {
	return []string{
		fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {namespace: %s, name: %s},
			spec: {selector: {app: %[2]s}, clusterIP: 10.96.%[3]d.%[4]d, ports: [{name: http, port: 80, protocol: TCP}]}}`, namespace, name, network, n+1),
		fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: %s, name: %s}, spec: {template: {metadata: {labels: {app: %[2]s}}}}}`, namespace, name),
		fmt.Sprintf(`{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: %s, name: %s, labels: {kubernetes.io/service-name: %[2]s}},
			addressType: IPv4, ports: [{name: http, port: 80, protocol: TCP}], endpoints: [{addresses: [10.1.%[3]d.%[4]d], conditions: {ready: true}}]}`, namespace, name, network, n+1),
	}
}

// follow returns what was seen for each request of each mix.
func (j *judge) follow(manifests string, batch []mixes.Mix) (seen [][]mixes.Seen) {
	objects, err := cluster.Parse(manifests)
	j.must(err)
	if j.Gateway == EnvoyGateway { // its translator reads no workload
		objects = slices.DeleteFunc(objects, func(o *cluster.Object) bool { return o.GetKind() == "Deployment" })
	}
	var requests []request
	for _, m := range batch {
		for _, r := range m.Requests {
			anonymous := request{Proxy: proxy{Namespace: mixes.Gateways, Gateway: m.Name + "-0"}, URL: r.URL(), From: r.From.String()}
			if j.Gateway == Istio {
				anonymous.Proxy = proxy{Namespace: mixes.Gateways, Ingress: m.Name}
			}
			if r.WithPort {
				anonymous.Host = fmt.Sprint(r.Host, ":", r.Port)
			}
			known := anonymous
			known.HasToken = true
			known.Headers = Headers{mixes.KeyHeader: mixes.Key}
			requests = append(requests, anonymous, known)
		}
	}
	a := j.ask(objects, requests)
	if len(a.Problems) > 0 {
		j.t.Fatalf("%q", a.Problems)
	}
	pairs := slices.Collect(slices.Chunk(a.Outcomes, 2))
	for _, m := range batch {
		var ofMix []mixes.Seen
		for _, pair := range pairs[:len(m.Requests)] {
			known := pair[1]
			ofMix = append(ofMix, mixes.Seen{
				Anonymous: serviceBehind(pair[0]),
				Known:     serviceBehind(known),
				Asks:      len(known.SignIns) > 0 || known.OIDC,
				ByOIDC:    known.OIDC,
				Detail:    fmt.Sprint(known.Error, " ", known.Status, " ", known.Cluster),
			})
		}
		seen = append(seen, ofMix)
		pairs = pairs[len(m.Requests):]
	}
	return seen
}

func serviceBehind(o outcome) string {
	if len(o.Endpoints) == 0 {
		return ""
	}
	address := netip.MustParseAddrPort(o.Endpoints[0]).Addr().As4()
	return fmt.Sprint(mixNamespaces[address[2]], "/s", address[3]-1)
}
