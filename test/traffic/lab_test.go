package traffic

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/netns"
)

// lab is one test's namespace, with a Domain named home whose hostname no other test has.
type lab struct {
	*cluster.Cluster
	t            *testing.T
	ns, hostname string
	// operator is set in a cluster of the test's own.
	operator *cluster.Operator
}

// newLab makes the Domain on Traefik, with more fields for its spec.
func newLab(t *testing.T, more string) *lab {
	t.Helper()
	c := shared.For(t)
	ns := c.NewNamespace()
	l := &lab{Cluster: c.In(ns), t: t, ns: ns, hostname: ns + ".test"}
	l.Applyf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: home}, spec: {hostname: %s, issuer: %s, gatewayClass: %s, %s}}`,
		l.hostname, issuer, cluster.TraefikClass, more)
	return l
}

// url is the address of a path on a subdomain, or on the hostname itself for "@".
func (l *lab) url(subdomain, path string) string {
	if subdomain == "@" {
		return "https://" + l.hostname + path
	}
	return "https://" + subdomain + "." + l.hostname + path
}

func says(text string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) })
}

// backend makes a Service whose port 80 leads to handler.
func (l *lab) backend(ns, name string, handler http.Handler) {
	l.t.Helper()
	l.Service(ns, name, 80)
	l.Endpoint(ns, name, cluster.Serve(l.t, netns.Address, handler))
}

// route makes a DomainService on the lab's Domain from the other fields of its spec.
func (l *lab) route(ns, name, fields string) {
	l.t.Helper()
	l.Applyf(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {namespace: %s, name: %s}, spec: {domain: %s/home, %s}}`,
		ns, name, l.ns, fields)
}

// publish makes a back end that answers with its name, and a DomainService of that name for it.
func (l *lab) publish(ns, name, subdomain, path string) {
	l.t.Helper()
	l.backend(ns, name, says(name))
	l.route(ns, name, fmt.Sprintf(`subdomain: %q, path: %q, destination: {host: %s}`, subdomain, path, name))
}

// settle waits until Traefik serves every route written so far, so that a 404 afterwards means something.
func (l *lab) settle() {
	l.t.Helper()
	name := cluster.UniqueName("marker")
	l.publish(l.ns, name, name, "/")
	await(l.t, l.url(name, "/"), name)
}

// ownGateway makes a Gateway as a user would, with a wildcard certificate and one HTTPS listener open to all namespaces.
func (l *lab) ownGateway(ns, name, hostname string) {
	l.t.Helper()
	l.certificate(l.Namespace(ns), name, hostname)
	l.In(ns).Applyf(`
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: %s}
spec:
  gatewayClassName: %s
  listeners:
  - {name: web, port: 80, protocol: HTTP, hostname: "*.%s", allowedRoutes: {namespaces: {from: Same}}}
  - {name: secure, port: 443, protocol: HTTPS, hostname: "*.%[3]s", tls: {certificateRefs: [{name: %[1]s}]}, allowedRoutes: {namespaces: {from: All}}}
`, name, cluster.TraefikClass, hostname)
	l.WaitCondition(cluster.Gateways, ns, name, "Programmed", "True", "")
}

// certificate has a wildcard issued into the Secret of that name, without the operator.
func (l *lab) certificate(ns, name, hostname string) {
	l.t.Helper()
	l.In(ns).Applyf(`
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: %s}
spec: {secretName: %[1]s, dnsNames: [%s, "*.%[2]s"], issuerRef: {kind: ClusterIssuer, name: %s}, privateKey: {algorithm: ECDSA}}
`, name, hostname, issuer)
	l.WaitReady(cluster.Certificates, ns, name)
}
