package compat

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// This part of the scene has guards, aliases and paths. It is played once for each gateway that has guards.

// guardingSpecs has the part of a Domain's spec that chooses such a gateway, by namespace.
var guardingSpecs = map[string]string{
	"on-traefik":     "gatewayClass: traefik",
	"on-envoy":       "gatewayClass: envoy",
	"on-istio-class": "gatewayClass: istio",
	"on-istio-kinds": "gatewayNamespace: edge",
}

var guardingClasses = map[string]string{
	"traefik": "traefik.io/gateway-controller",
	"envoy":   "gateway.envoyproxy.io/gatewayclass-controller",
	"istio":   "istio.io/gateway-controller",
}

// meshConfig has an entry for each Domain on Istio. That of on-istio-hidden lacks Authelia's pathPrefix.
const meshConfig = `
apiVersion: v1
kind: ConfigMap
metadata: {namespace: istio-system, name: istio}
data:
  mesh: |
    extensionProviders:
    - name: on-istio-class
      envoyExtAuthzHttp: {service: oauth2-proxy.on-istio-class.svc.cluster.local, port: 4180, includeRequestHeadersInCheck: [cookie, x-forwarded-for, x-forwarded-proto]}
    - name: on-istio-kinds
      envoyExtAuthzHttp: {service: oauth2-proxy.on-istio-kinds.svc.cluster.local, port: 4180, includeRequestHeadersInCheck: [cookie, x-forwarded-for, x-forwarded-proto]}
    - name: on-istio-hidden
      envoyExtAuthzHttp: {service: authelia.on-istio-hidden.svc.cluster.local, port: 80, includeRequestHeadersInCheck: [cookie, x-forwarded-for, x-forwarded-proto]}
`

const lan = "allowFrom: [127.0.0.2, 192.168.0.0/16]"

func playGuards(t *testing.T, c *cluster.Cluster) {
	t.Helper()
	c.Apply(meshConfig)
	for namespace, gateway := range guardingSpecs {
		user{Cluster: c, namespace: namespace}.playGuardedSites(gateway)
	}
	user{Cluster: c, namespace: "on-traefik"}.playMiddlewares()
	user{Cluster: c, namespace: "on-traefik"}.playWeakerPath()
	user{Cluster: c, namespace: "on-envoy"}.playRareGuardFields(cluster.NewCA(t, "ca"))
	user{Cluster: c, namespace: "on-istio-hidden"}.playLeaks()
}

func (u user) playGuardedSites(gateway string) {
	u.Service(u.namespace, "app", 80)
	u.Service(u.namespace, "gone", 80)
	u.Service(u.namespace, "oauth2-proxy", 4180)
	signIn := fmt.Sprintf("signIn: {provider: OAuth2Proxy, destination: {host: oauth2-proxy}, istioProvider: %s}", u.namespace)
	u.domain("home", "Ready", fmt.Sprintf("hostname: %s.test, issuer: letsencrypt, %s, %s, access: {signIn: true}, responseHeaders: {X-Frame-Options: DENY}", u.namespace, gateway, signIn))

	u.site("photos", "Ready", "domain: home, subdomain: photos, aliases: [pics], paths: [{path: /api, access: {signIn: false}}], "+toApp)
	u.site("lan", "Ready", "domain: home, subdomain: lan, access: {signIn: false, "+lan+"}, "+toApp)
	u.site("blog", "Ready", "domain: home, subdomain: blog, access: {signIn: false}, paths: [{path: /admin, access: {signIn: true, "+lan+"}}], "+toApp)
	u.site("shop", "Ready", "domain: home, subdomain: shop, access: {signIn: false}, requestHeaders: {X-Scheme: https}, responseHeaders: {Server: shop}, "+toApp)
	u.site("shop-admin", "Ready", "domain: home, subdomain: shop, path: /admin, stripPrefix: true, access: {signIn: false, "+lan+"}, "+toApp)
	u.site("www", "Ready", `domain: home, subdomain: www, access: {signIn: false}, redirect: {to: "https://example.com", permanent: true}`)
	// The server drops an empty allowFrom, which leaves these.
	u.site("empty-access", "Ready", "domain: home, subdomain: empty, access: {}, paths: [{path: /api, access: {}}], "+toApp)

	u.site("closed", "Ready", "domain: home, subdomain: closed, destination: {host: gone}")
	u.Delete(cluster.Services, u.namespace, "gone")
	u.WaitReason(cluster.DomainServices, u.namespace, "closed", "MissingService")

	u.site("orphan", "Ready", "domain: home, subdomain: orphan, "+toApp)
	u.Delete(cluster.DomainServices, u.namespace, "orphan", metav1.DeletePropagationOrphan)
	u.WaitGone(cluster.DomainServices, u.namespace, "orphan")
}

func (u user) playMiddlewares() {
	u.In(u.namespace).Apply(`
{apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {name: compress}, spec: {compress: {}}}
---
{apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {name: office}, spec: {ipAllowList: {sourceRange: [127.0.0.2/32]}}}`)
	u.domain("office", "Ready", "hostname: office-on-traefik.test, issuer: letsencrypt, gatewayClass: traefik, middlewares: [compress], access: {enforced: true, "+lan+"}")
	u.site("wiki", "Ready", "domain: office, subdomain: wiki, middlewares: [office], "+toApp)
}

// playWeakerPath leaves an open path, which does not say so, below a guarded site.
func (u user) playWeakerPath() {
	u.domain("open", "Ready", "hostname: open-on-traefik.test, issuer: letsencrypt, gatewayClass: traefik")
	u.site("files-share", "Ready", "domain: open, subdomain: files, path: /share, "+toApp)
	u.site("files", "Ready", "domain: open, subdomain: files, access: {"+lan+"}, "+toApp)
}

func (u user) playRareGuardFields(ca *cluster.CA) {
	u.Applyf(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %s, name: ca}, data: {ca.crt: %q}}`, u.namespace, ca.PEM)
	const machine = "{host: nas.example.com, external: true, port: {number: 443, name: https}, tls: Verify, caConfigMap: ca, serverName: nas.lan}"
	u.domain("rare", "Ready", `hostname: rare.example.com, issuer: step, issuerKind: StepIssuer, issuerGroup: certmanager.step.sm, gatewayClass: envoy, allowExternal: true,
		infrastructureAnnotations: {example.com/address: 192.0.2.20},
		signIn: {provider: Custom, path: /verify, identityHeaders: [X-User], destination: `+machine+`}`)
	u.site("nas", "Ready", "domain: rare, subdomain: nas, timeout: 10m, access: {signIn: true}, destination: "+machine+
		", paths: [{path: /files, stripPrefix: true, destination: "+machine+"}]")
}

// playLeaks makes the sites that let in more visitors than their specs said.
func (u user) playLeaks() {
	u.Service(u.namespace, "app", 80)
	u.Service(u.namespace, "authelia", 80)
	// As Istio makes them for the Gateway.
	u.In(u.namespace).Apply(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: home-istio, labels: {gateway.networking.k8s.io/gateway-name: home}}
spec:
  selector: {matchLabels: {gateway.networking.k8s.io/gateway-name: home}}
  template:
    metadata: {labels: {gateway.networking.k8s.io/gateway-name: home}}
    spec: {containers: [{name: istio-proxy, image: proxyv2}]}
---
apiVersion: v1
kind: Service
metadata: {name: home-istio, labels: {gateway.networking.k8s.io/gateway-name: home}}
spec: {type: LoadBalancer, selector: {gateway.networking.k8s.io/gateway-name: home}, ports: [{name: https, port: 443}]}`)
	u.domain("home", "Ready", `hostname: on-istio-hidden.test, issuer: letsencrypt, gatewayClass: istio,
		signIn: {provider: Authelia, destination: {host: authelia}, istioProvider: on-istio-hidden}`)
	u.site("open", "Ready", "domain: home, subdomain: open, "+toApp)
	u.site("leaks-by-address", "Ready", "domain: home, subdomain: lan, access: {"+lan+"}, "+toApp)
	u.site("leaks-by-sign-in", "Ready", "domain: home, subdomain: photos, access: {signIn: true}, "+toApp)
}
