package traffic

import (
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/cluster"
	"homelab.internal/homelab-operator/test/oauth2proxy"
)

func TestSignInExample(t *testing.T) {
	t.Parallel()
	needSignIn(t)
	l := &lab{Cluster: shared.For(t), t: t}
	l.signInService("family")
	l.backend("family", "immich", greeter)
	l.ApplyFile("examples/sign-in.yaml")
	l.WaitReady(cluster.DomainServices, "family", "photos")

	const photos = "https://photos.family.example.com:8443"
	jane := newBrowser(t)
	jane.await(photos+"/albums?page=2", toSignIn)
	jane.signIn(photos + "/albums?page=2")
	jane.expect(photos+"/albums?page=2", "/albums?page=2 for "+oauth2proxy.User)

	phone := newBrowser(t)
	phone.expect(photos+"/api/assets", "/api/assets for nobody")
	phone.expect(photos+"/apiary", toSignIn)
	phone.expect(photos+"/albums", toSignIn)

	const alias = "https://pics.family.example.com:8443"
	l.Patch(cluster.DomainServices, "family", "photos", `spec: {aliases: [pics]}`)
	phone.await(alias+"/albums", toSignIn)
	phone.signIn(alias + "/albums")
	phone.expect(alias+"/albums", "/albums for "+oauth2proxy.User)
}

func TestSignInForAWholeDomainWithItsServiceInAnotherNamespace(t *testing.T) {
	t.Parallel()
	needSignIn(t)
	l := newLab(t, signIn+", access: {signIn: true}")
	l.signInService(authNamespace)
	l.backend(l.ns, "wiki", greeter)
	l.route(l.ns, "wiki", `subdomain: wiki, destination: {host: wiki}`)
	l.WaitReady(cluster.Domains, l.ns, "home")

	message := l.WaitReason(cluster.DomainServices, l.ns, "wiki", "NotAllowed").Condition("Ready").Message
	if !strings.Contains(message, "ReferenceGrant") || !strings.Contains(message, authNamespace) {
		t.Errorf("the message does not say which grant is missing: %s", message)
	}
	jane := newBrowser(t)
	jane.await(l.url("wiki", "/oauth2/callback"), closed)
	if answer := answerOf(jane.get(l.url("wiki", "/"))); answer != toSignIn && answer != closed {
		t.Errorf("without the grant, the site answers %q", answer)
	}

	l.grantSignInService()
	l.route(authNamespace, l.ns, `subdomain: auth, destination: {host: oauth2-proxy}`)
	l.WaitReady(cluster.DomainServices, l.ns, "wiki")
	// Behind sign-in, oauth2-proxy's own health check would be a redirect.
	jane.await(l.url("auth", "/ping"), "OK")
	jane.await(l.url("wiki", "/oauth2/auth"), "401 Unauthorized")
	jane.expect(l.url("wiki", "/ping"), toSignIn)
	jane.signIn(l.url("wiki", "/page"))
	jane.expect(l.url("wiki", "/page"), "/page for "+oauth2proxy.User)
}
