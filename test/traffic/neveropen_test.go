package traffic

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/gateways"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// This test is not parallel: it replaces the operator that the others share, and takes its rights away.
func TestNoRequestGetsPastAGuardWhateverChanges(t *testing.T) {
	l := newSignInLab(t, "")
	l.StartControllerManager()
	t.Cleanup(func() {
		if t.Failed() {
			shared.Deploy(gateways.Components...)
			restartOperator()
		}
	})
	first := l.hostname
	second := "second-" + first
	third := "third-" + first

	// The site wiki is open but for /admin. The site photos is open until it gets a guard for its root.
	s := newStranger(t)
	l.backend(l.ns, "app", s.app())
	l.middleware(l.ns, "mine")
	l.route(l.ns, "photos", `subdomain: photos, destination: {host: app}`)
	wiki := func(hostname string) string { return "https://wiki." + hostname + "/admin" }
	photos := func(hostname string) string { return "https://photos." + hostname + "/admin" }
	s.visit(wiki(first), wiki(second), wiki(third), photos(second), photos(third))
	awaitBoth := func(want string) {
		t.Helper()
		s.await(wiki(l.hostname), want)
		s.await(photos(l.hostname), want)
	}
	patchBoth := func(patch string) {
		l.Patch(cluster.DomainServices, l.ns, "wiki", patch)
		l.Patch(cluster.DomainServices, l.ns, "photos", patch)
	}
	domain := func(name, fields string) {
		l.Applyf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: %s}, spec: {hostname: %s, %s, %s}}`, name, l.hostname, signIn, fields)
	}
	ownGateway := fmt.Sprintf("issuer: %s, gatewayClass: %s", issuer, cluster.TraefikClass)

	s.begin("a guarded site is created")
	l.route(l.ns, "wiki", `subdomain: wiki, destination: {host: app}, paths: [{path: /admin, access: {signIn: true, allowFrom: [127.0.0.1]}}]`)
	crashOperator()
	s.await(wiki(first), toSignIn)

	s.begin("a live site gets a guard")
	await(t, photos(first), "app")
	l.guardLiveSite("photos", photos(first))
	s.visit(photos(first))
	crashOperator()
	awaitBoth(toSignIn)

	s.begin("the hostname changes")
	l.hostname = second
	domain("home", ownGateway)
	crashOperator()
	awaitBoth(toSignIn)

	s.begin("the Domain is renamed")
	domain("main", ownGateway)
	patchBoth(`spec: {domain: main}`)
	crashOperator()
	l.WaitReady(cluster.DomainServices, l.ns, "wiki")
	l.WaitReady(cluster.DomainServices, l.ns, "photos")
	l.Delete(cluster.Domains, l.ns, "home")
	crashOperator()
	l.WaitGone(cluster.Gateways, l.ns, "home")
	awaitBoth(toSignIn)

	s.begin("the sites move to another Domain")
	l.hostname = third
	domain("other", ownGateway)
	patchBoth(`spec: {domain: other}`)
	crashOperator()
	awaitBoth(toSignIn)
	l.Delete(cluster.Domains, l.ns, "main")

	s.begin("the Domain moves to gatewayRef")
	l.ownGateway(l.ns, "public", third)
	domain("other", "gatewayRef: public")
	crashOperator()
	l.WaitGone(cluster.Gateways, l.ns, "other")
	awaitBoth(toSignIn)

	s.begin("the sites get a middleware")
	patchBoth(`spec: {middlewares: [mine]}`)
	crashOperator()
	l.WaitReady(cluster.DomainServices, l.ns, "wiki")
	l.WaitReady(cluster.DomainServices, l.ns, "photos")
	awaitBoth(toSignIn)

	// The allow-list, the removal of identity headers, sign-in, and the chain to the user's own.
	ours := l.middlewaresOf("wiki", "/admin")
	if len(ours) != 4 {
		t.Fatalf("/admin has the Middlewares %v, want four", ours)
	}
	for _, name := range ours {
		s.begin("Middleware " + name + " is deleted")
		operator.Kill()
		l.Delete(cluster.Middlewares, l.ns, name)
		s.await(wiki(third), closed)
		restartOperator()
		s.await(wiki(third), toSignIn)
	}

	s.begin("the sign-in service is deleted")
	l.Delete(cluster.Services, authNamespace, "oauth2-proxy")
	crashOperator()
	awaitBoth(closed)
	l.signInService(authNamespace)
	awaitBoth(toSignIn)

	s.begin("the Domain is deleted")
	l.Delete(cluster.Domains, l.ns, "other")
	crashOperator()
	awaitBoth(closed)
	domain("other", "gatewayRef: public")
	awaitBoth(toSignIn)

	s.begin("the rights to Traefik's kinds are withdrawn")
	l.Deploy(slices.DeleteFunc(slices.Clone(gateways.Components), func(name string) bool { return name == "traefik" })...)
	l.Delete(cluster.Middlewares, l.ns, ours[2])
	s.await(wiki(third), closed)
	crashOperator()
	awaitBoth(closed)
	l.Deploy(gateways.Components...)
	crashOperator()
	awaitBoth(toSignIn)

	s.begin("a site is deleted")
	l.Delete(cluster.DomainServices, l.ns, "photos")
	crashOperator()
	s.await(photos(third), notFound)

	s.begin("a site is deleted and its children are orphaned")
	l.Delete(cluster.DomainServices, l.ns, "wiki", metav1.DeletePropagationOrphan)
	crashOperator()
	l.WaitGone(cluster.DomainServices, l.ns, "wiki")
	s.await(wiki(third), toSignIn)
	l.Delete(cluster.Middlewares, l.ns, ours[2])
	s.await(wiki(third), closed)
}

// crashOperator kills it somewhere in its work on the last change, and starts another.
func crashOperator() {
	time.Sleep(rand.N(100 * time.Millisecond))
	restartOperator()
}

func restartOperator() {
	operator.Kill()
	operator = shared.StartOperator(cluster.OperatorOptions{})
}

// guardLiveSite puts an open site behind sign-in, and returns at Traefik's first refusal.
// The route is no longer open once the status has the new generation, but nothing tells when Traefik has loaded it.
func (l *lab) guardLiveSite(name, url string) {
	l.t.Helper()
	site := l.Patch(cluster.DomainServices, l.ns, name, `spec: {access: {signIn: true}}`)
	l.WaitField(cluster.DomainServices, l.ns, name, "status.observedGeneration", site.Field("metadata.generation"))
	reported := time.Now()
	route := l.Get(cluster.HTTPRoutes, l.ns, name)
	if route.Field("spec.rules.0.backendRefs") != "" && route.Field("spec.rules.0.filters.1.extensionRef") == "" {
		l.t.Errorf("the status has the new generation, and the route is open:\n%v", route)
	}
	late := 0
	for fetch(transport(), url) == "app" {
		late++
		if time.Since(reported) > cluster.Patience {
			l.t.Fatalf("%s stays open", url)
		}
	}
	l.t.Logf("Traefik let in %d more requests, and refused one %v after the status had the new generation", late, time.Since(reported))
}

// middlewaresOf returns those that a site's route names for a path.
func (l *lab) middlewaresOf(site, path string) (names []string) {
	l.t.Helper()
	var rules []struct {
		Matches []struct{ Path struct{ Value string } }
		Filters []struct{ ExtensionRef struct{ Name string } }
	}
	if err := l.Get(cluster.HTTPRoutes, l.ns, site).Decode("spec.rules", &rules); err != nil {
		l.t.Fatal(err)
	}
	for _, rule := range rules {
		if rule.Matches[0].Path.Value != path {
			continue
		}
		for _, filter := range rule.Filters {
			names = append(names, filter.ExtensionRef.Name)
		}
	}
	return names
}

func TestAGuardedSiteBelowAnOpenOneIsNeverLeftToIt(t *testing.T) {
	t.Parallel()
	l := newSignInLab(t, "")
	s := newStranger(t)
	l.backend(l.ns, "shop", s.app())
	l.route(l.ns, "shop-admin", `subdomain: shop, path: /admin, destination: {host: shop}, access: {signIn: true}`)
	l.route(l.ns, "shop", `subdomain: shop, destination: {host: shop}`)
	s.visit(l.url("shop", "/admin"))
	for i := range 6 {
		s.await(l.url("shop", "/admin"), toSignIn)
		await(t, l.url("shop", "/"), "app")
		l.hostname = "n" + l.hostname
		s.visit(l.url("shop", "/admin"))
		s.begin(fmt.Sprint("change of hostname ", i+1))
		l.Patch(cluster.Domains, l.ns, "home", `spec: {hostname: `+l.hostname+`}`)
	}
	s.await(l.url("shop", "/admin"), toSignIn)
}
