package traffic

import (
	"fmt"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Two visitors' addresses, which are local in the namespace.
const (
	insideIP  = "192.0.2.21"
	outsideIP = "192.0.2.40"
)

func TestAllowListsAndWhatADomainEnforces(t *testing.T) {
	t.Parallel()
	l := newLab(t, "access: {allowFrom: [192.0.2.16/28]}")
	l.backend(l.ns, "nas", says("nas"))
	l.route(l.ns, "nas", fmt.Sprintf(`subdomain: nas, destination: {host: nas}, paths: [{path: /share, access: {allowFrom: [%s, %s]}}]`, insideIP, outsideIP))
	inside := newBrowserAt(t, insideIP)
	outside := newBrowserAt(t, outsideIP)
	outside.header.Set("X-Forwarded-For", insideIP)
	outside.header.Set("X-Real-Ip", insideIP)

	inside.await(l.url("nas", "/"), "nas")
	outside.await(l.url("nas", "/share"), "nas")
	outside.expect(l.url("nas", "/"), forbidden)

	l.Patch(cluster.Domains, l.ns, "home", `spec: {access: {enforced: true}}`)
	outside.await(l.url("nas", "/share"), forbidden)
	inside.await(l.url("nas", "/share"), "nas")
	l.WaitReason(cluster.DomainServices, l.ns, "nas", "NotAllowed")

	l.Patch(cluster.DomainServices, l.ns, "nas", `spec: {paths: [{path: /share, access: {allowFrom: [192.0.2.22]}}]}`)
	l.WaitReady(cluster.DomainServices, l.ns, "nas")
	inside.await(l.url("nas", "/share"), forbidden)
	inside.await(l.url("nas", "/"), "nas")
}

func TestASiteCannotTurnOffSignInThatItsDomainEnforces(t *testing.T) {
	t.Parallel()
	l := newSignInLab(t, "access: {signIn: true, allowFrom: ["+insideIP+"], enforced: true}")
	l.backend(l.ns, "wiki", greeter)
	l.route(l.ns, "wiki", `subdomain: wiki, destination: {host: wiki}, access: {signIn: false}, paths: [{path: /api, access: {signIn: false}}]`)
	l.WaitReason(cluster.DomainServices, l.ns, "wiki", "NotAllowed")

	inside := newBrowserAt(t, insideIP)
	inside.await(l.url("wiki", "/"), toSignIn)
	inside.expect(l.url("wiki", "/api"), toSignIn)
	inside.signIn(l.url("wiki", "/"))

	// A session is no use from another address.
	outside := newBrowserAt(t, outsideIP)
	outside.client.Jar = inside.client.Jar
	outside.expect(l.url("wiki", "/"), forbidden)
	outside.expect(l.url("wiki", "/oauth2/start"), forbidden)
}

func TestMiddlewaresRunInOrderAndAMissingOneClosesTheSite(t *testing.T) {
	t.Parallel()
	edge := shared.For(t).NewNamespace()
	l := newLab(t, "middlewares: ["+edge+"/first]")
	l.middleware(edge, "first")
	l.middleware(l.ns, "second")
	l.backend(l.ns, "app", greeter)
	l.route(l.ns, "app", `subdomain: app, destination: {host: app}, middlewares: [second, `+edge+`/third]`)
	b := newBrowser(t)
	awaitClosedFor := func(missing string) {
		t.Helper()
		l.WaitFor(cluster.DomainServices, l.ns, "app", func(site *cluster.Object) error {
			if access := site.Condition("Access"); access.Status != "False" || !strings.Contains(access.Message, missing) {
				return fmt.Errorf("the step Access does not miss %s", missing)
			}
			return nil
		})
		b.await(l.url("app", "/page"), closed)
	}
	awaitClosedFor(edge + "/third")

	l.middleware(edge, "third")
	l.WaitReady(cluster.DomainServices, l.ns, "app")
	b.await(l.url("app", "/page"), "/third/second/first/page for nobody")

	l.Delete(cluster.Middlewares, l.ns, "second")
	awaitClosedFor(l.ns + "/second")
}
