package traffic

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/oauth2proxy"
)

func TestSignInExample(t *testing.T) {
	t.Parallel()
	needSignIn(t)
	l := &lab{Cluster: shared.For(t), t: t}
	l.signInService("family")
	// As oauth2-proxy's chart has it.
	l.Patch(cluster.Services, "family", "oauth2-proxy", `spec: {ports: [{name: http, port: 4180}, {name: metrics, port: 44180}]}`)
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

func TestNoIdentityHeaderOfALongListReachesAnOpenSite(t *testing.T) {
	t.Parallel()
	l := newLab(t, "signIn: {provider: Authentik, destination: {host: authentik}}")
	l.Service(l.ns, "authentik", 9000)
	l.backend(l.ns, "blog", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name := range r.Header {
			if strings.Contains(strings.ToLower(name), "authentik") {
				_, _ = fmt.Fprint(w, name, " ")
			}
		}
		_, _ = fmt.Fprint(w, "blog")
	}))
	l.route(l.ns, "blog", `subdomain: blog, destination: {host: blog}`)
	forger := newBrowser(t)
	for _, name := range []string{"uid", "username", "groups", "email", "name", "jwt", "entitlements", "meta-jwks", "meta_app"} {
		for _, start := range []string{"X-authentik-", "X_authentik_", "X-authentik_", "X_authentik-"} {
			forger.header[start+name] = []string{"forged"}
		}
	}
	forger.await(l.url("blog", "/"), "blog")
}

func TestABearerTokenIsTheVisitorsOwnUnlessSignInGivesOne(t *testing.T) {
	t.Parallel()
	l := newSignInLab(t, "")
	l.Patch(cluster.Domains, l.ns, "home", `spec: {signIn: {identityHeaders: [Authorization, `+userHeader+`]}}`)
	l.backend(l.ns, "app", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, "%.10s", r.Header.Get("Authorization"))
	}))
	l.route(l.ns, "git", `subdomain: git, destination: {host: app}`)
	l.route(l.ns, "photos", `subdomain: photos, destination: {host: app}, access: {signIn: true}, paths: [{path: /api, access: {signIn: false}}]`)
	b := newBrowser(t)
	b.header.Set("Authorization", "Bearer own")
	b.await(l.url("git", "/"), "Bearer own")
	b.await(l.url("photos", "/api"), "Bearer own")
	b.signIn(l.url("photos", "/"))
	b.expect(l.url("photos", "/"), "Bearer eyJ") // the start of an ID token
}

// The shared oauth2-proxy has --cookie-refresh=1s.
func TestARenewedCookieReachesTheBrowser(t *testing.T) {
	t.Parallel()
	l := newSignInLab(t, "")
	l.backend(l.ns, "app", says("app"))
	l.route(l.ns, "app", `subdomain: app, destination: {host: app}, access: {signIn: true}`)
	b := newBrowser(t)
	b.await(l.url("app", "/"), toSignIn)
	b.signIn(l.url("app", "/"))
	cluster.Eventually(t, func() error {
		response, err := b.get(l.url("app", "/"))
		if answer := answerOf(response, err); answer != "app" {
			t.Fatalf("signed in, the answer is %q", answer)
		}
		if cookies := response.Cookies(); len(cookies) == 0 || !strings.HasPrefix(cookies[0].Name, "_oauth2_proxy") {
			return fmt.Errorf("the answer sets the cookies %v", cookies)
		}
		return nil
	})
	b.expect(l.url("app", "/"), "app")
}
