package compat

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// The scene is what a user did with a release. It is played once for each way to
// have a gateway, in a namespace of that name, and recorded in objects.yaml.

// gatewaySpecs has the part of a Domain's spec that chooses its gateway, by namespace.
var gatewaySpecs = map[string]string{
	"istio": "issuer: letsencrypt",
	"class": "issuer: letsencrypt, gatewayClass: stand-in",
	"ref":   "gatewayRef: edge/shared",
}

const sharedGateway = `
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {namespace: edge, name: shared}
spec:
  gatewayClassName: theirs
  listeners:
  - {name: secure, protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: tls}]}, allowedRoutes: {namespaces: {from: All}}}
`

// storedResources are those of the scene, with owners before their children.
var storedResources = []cluster.Resource{
	cluster.Domains, cluster.DomainServices,
	cluster.Deployments, cluster.Services, cluster.EndpointSlices, cluster.Certificates,
	cluster.IstioGateways, cluster.VirtualServices, cluster.DestinationRules, cluster.ServiceEntries,
	cluster.Gateways, cluster.HTTPRoutes,
	cluster.ConfigMaps, cluster.Middlewares, cluster.SecurityPolicies, cluster.EnvoyBackends, cluster.AuthorizationPolicies,
}

// What the scene needs beside our CRDs.
var (
	otherCRDs  = slices.Concat([]cluster.CRDSet{cluster.Istio, cluster.CertManager, cluster.GatewayAPI, cluster.EnvoyGateway}, cluster.GuardCRDs)
	components = []string{"external", "backend-tls", "traefik", "envoy-gateway", "istio"}
)

// prepare makes what the scene needs outside namespaces.
func prepare(c *cluster.Cluster) {
	c.GatewayClass("stand-in")
	c.GatewayClass("theirs")
	for class, controller := range guardingClasses {
		c.GatewayClassOf(class, controller)
	}
	others := []string{"edge", "guests", "istio-system", "on-istio-hidden"}
	for _, namespace := range slices.Concat(others, slices.Collect(maps.Keys(gatewaySpecs)), slices.Collect(maps.Keys(guardingSpecs))) {
		c.Namespace(namespace)
	}
}

// answerForGateways starts the stand-ins for cert-manager and the gateways' controllers.
func answerForGateways(c *cluster.Cluster) {
	c.IssueCertificates()
	c.AcceptRoutes()
	c.AcceptBackends()
	c.AcceptSecurityPolicies()
}

// A user works in one namespace, and waits after each edit for the reason that it should have.
type user struct {
	*cluster.Cluster
	namespace string
}

func (u user) domain(name, reason, spec string) {
	u.Applyf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {namespace: %s, name: %s}, spec: {%s}}`, u.namespace, name, spec)
	u.WaitReason(cluster.Domains, u.namespace, name, reason)
}

func (u user) site(name, reason, spec string) {
	u.Applyf(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {namespace: %s, name: %s}, spec: {%s}}`, u.namespace, name, spec)
	u.WaitReason(cluster.DomainServices, u.namespace, name, reason)
}

// hostname is the spec of a Domain for a name under example.com, on this user's gateway.
func (u user) hostname(name string) string {
	return fmt.Sprintf("hostname: %s.example.com, %s", name, gatewaySpecs[u.namespace])
}

const toApp = "destination: {host: app, port: {number: 80}}"

func (u user) playScene() {
	home := u.hostname(u.namespace)
	u.Service(u.namespace, "app", 80)
	u.Service(u.namespace, "gone", 81)

	// Both elders are older than the holders whose names they ask for at the end.
	u.domain("elder", "Ready", u.hostname(u.namespace+"-elder"))
	u.site("elder", "MissingDomain", "domain: home, subdomain: elder, "+toApp)
	time.Sleep(time.Second) // Creation times are whole seconds.

	u.domain("home", "Ready", home+", allowExternal: true, allowedNamespaces: [guests], gatewayAnnotations: {example.com/team: home}")
	u.site("photos", "Ready", "domain: home, subdomain: photos, routeAnnotations: {example.com/icon: camera}, destination: {host: app}")
	u.site("photos-api", "Ready", "domain: home, subdomain: photos, path: /api, destination: {host: app, port: {name: http}}")
	u.site("photos-api-v2", "Ready", "domain: home, subdomain: photos, path: /api/v2, "+toApp)
	u.site("apex", "Ready", `domain: home, subdomain: "@", `+toApp)
	u.site("nas", "Ready", "domain: home, subdomain: nas, destination: {host: 192.0.2.10, external: true, port: {number: 5000}}")
	guest := user{Cluster: u.Cluster, namespace: "guests"}
	guest.site(u.namespace, "Ready", "domain: "+u.namespace+"/home, subdomain: guest, "+toApp)
	// It stays without the consent that it came by. A release that needs none drops the field.
	u.Patch(cluster.DomainServices, u.namespace, "photos", "spec: {allowedNamespaces: [guests]}")
	guest.site(u.namespace+"-metrics", "Ready", "domain: "+u.namespace+"/home, subdomain: photos, path: /metrics, "+toApp)
	u.Patch(cluster.DomainServices, u.namespace, "photos", "spec: {allowedNamespaces: null}")

	// These two are blocked, and keep their routes.
	u.site("no-service", "Ready", "domain: home, subdomain: no-service, destination: {host: gone}")
	u.Delete(cluster.Services, u.namespace, "gone")
	u.WaitReason(cluster.DomainServices, u.namespace, "no-service", "MissingService")
	u.site("no-domain", "Ready", "domain: home, subdomain: no-domain, "+toApp)
	u.site("no-domain", "MissingDomain", "domain: misspelt, subdomain: no-domain, "+toApp)

	u.site("orphan", "Ready", "domain: home, subdomain: orphan, "+toApp)
	u.Delete(cluster.DomainServices, u.namespace, "orphan", metav1.DeletePropagationOrphan)
	u.WaitGone(cluster.DomainServices, u.namespace, "orphan")
	u.site("after-orphan", "HostConflict", "domain: home, subdomain: orphan, "+toApp)

	u.site("elder", "HostConflict", "domain: home, subdomain: photos, "+toApp)
	u.site("after-no-service", "HostConflict", "domain: home, subdomain: no-service, "+toApp)
	u.domain("elder", "HostConflict", home)
	u.site("under-elder", "HostConflict", "domain: elder, subdomain: free, "+toApp)
}

// playRareFields uses the fields that playScene does not.
func playRareFields(c *cluster.Cluster) {
	u := user{Cluster: c, namespace: "istio"}
	u.domain("own-secret", "Ready", "hostname: own.example.com, tlsSecret: own, gatewaySelector: {istio: ingressgateway}, ports: {http: 8080, https: 8443}")
	u.domain("own-issuer", "Ready", "hostname: issuer.example.com, issuer: ca, issuerKind: Issuer")
	u.site("https", "Ready", "domain: own-secret, subdomain: www, destination: {host: secure, port: {number: 443}, tls: SkipVerify}")
}

// recordObjects plays the scene, and returns the objects that it leaves, as YAML.
func recordObjects(t *testing.T) string {
	t.Helper()
	c := cluster.Start(t, cluster.Options{CRDs: append(slices.Clone(otherCRDs), cluster.Ours), ControllerManager: true})
	prepare(c)
	c.IstioGateway("edge", "gateway", "ingressgateway")
	c.Apply(sharedGateway)
	answerForGateways(c)
	operator := c.StartOperator(cluster.OperatorOptions{Args: []string{"--metrics-address", anyPort}, Components: components})
	for namespace := range gatewaySpecs {
		user{Cluster: c, namespace: namespace}.playScene()
	}
	playRareFields(c)
	playGuards(t, c)
	awaitRest(t, operator, 0)

	var manifest strings.Builder
	for _, o := range listScene(c) {
		o.SetResourceVersion("")
		manifest.WriteString("---\n" + o.String())
	}
	return manifest.String()
}

func listScene(c *cluster.Cluster) (all []*cluster.Object) {
	for _, resource := range storedResources {
		for _, o := range c.List(resource, "") {
			if !slices.Contains([]string{"default", "kube-system", cluster.OperatorNamespace}, o.GetNamespace()) {
				all = append(all, o)
			}
		}
	}
	return all
}
