package traffic

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/needs"
)

const (
	// authNamespace has the Services of oauth2-proxy, but for that of the example.
	authNamespace = "auth"
	// signIn is the field of a Domain whose sign-in service is there.
	signIn = "signIn: {provider: OAuth2Proxy, destination: {host: oauth2-proxy.auth.svc}}"
	// userHeader is the identity header with the user's name.
	userHeader = "X-Auth-Request-Preferred-Username"
)

var (
	// signInAddress is that of the one oauth2-proxy.
	signInAddress = netip.MustParseAddrPort("192.0.2.11:4180")
	// identityProvider is its provider's URL, and empty without oauth2-proxy.
	identityProvider string
)

// signInHosts stands in for the cluster's DNS, where Traefik looks up a sign-in service.
func signInHosts() string {
	return fmt.Sprintln(signInAddress.Addr(), "oauth2-proxy.family.svc.cluster.local", "oauth2-proxy.auth.svc.cluster.local",
		"oauth2-proxy.on-traefik.svc.cluster.local")
}

func needSignIn(t *testing.T) {
	t.Helper()
	needs.Programs(t, "oauth2-proxy")
}

// newSignInLab is newLab for a Domain with oauth2-proxy.
func newSignInLab(t *testing.T, more string) *lab {
	t.Helper()
	needSignIn(t)
	l := newLab(t, signIn+", "+more)
	l.signInService(authNamespace)
	l.grantSignInService()
	return l
}

func (l *lab) signInService(ns string) {
	l.t.Helper()
	l.Service(l.Namespace(ns), "oauth2-proxy", int(signInAddress.Port()))
	l.Endpoint(ns, "oauth2-proxy", signInAddress)
}

// grantSignInService lets the lab's routes lead their callback path to authNamespace.
func (l *lab) grantSignInService() {
	l.t.Helper()
	l.In(authNamespace).Applyf(`
apiVersion: gateway.networking.k8s.io/v1
kind: ReferenceGrant
metadata: {name: %s}
spec:
  from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: %[1]s}]
  to: [{group: "", kind: Service, name: oauth2-proxy}]
`, l.ns)
}

// middleware makes one of the user's own, which adds a segment to the front of the path. So the app sees which ran, the last first.
func (l *lab) middleware(ns, name string) {
	l.t.Helper()
	l.In(ns).Applyf(`{apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {name: %s}, spec: {addPrefix: {prefix: /%[1]s}}}`, name)
}

// greeter answers with what was asked for and by whom, such as "/albums for jane.doe".
var greeter = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	user := strings.Join(r.Header.Values(userHeader), " and ")
	if user == "" {
		user = "nobody"
	}
	_, _ = fmt.Fprintf(w, "%s for %s", r.RequestURI, user)
})
