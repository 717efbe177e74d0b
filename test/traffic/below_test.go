package traffic

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Paths below another site, and hostnames above another Domain.

func TestAnotherNamespaceGetsAPathOnlyWithConsent(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.publish(l.ns, "app", "app", "/")
	login := l.url("app", "/login")
	await(t, login, "app")
	more := visit(t, l.url("app", "/"), "app")

	guest := l.NewNamespace()
	l.publish(guest, "login", "app", "/login")
	l.WaitReason(cluster.DomainServices, guest, "login", "NotAllowed")
	l.settle()
	expect(t, login, "app")

	l.edit(edit{site: "allowedNamespaces: [" + guest + "]"})
	await(t, login, "login")
	l.edit(edit{site: "allowedNamespaces: []"})
	await(t, login, "app")
	more()
}

func TestAGuardedPathThatCannotBeServedDoesNotFallToTheSiteAbove(t *testing.T) {
	t.Parallel()
	const admin = "subdomain: shop, path: /admin, " + onlyLAN
	l := newLab(t, "allowExternal: true")
	s := newStranger(t)
	l.backend(l.ns, "shop", s.app())
	l.route(l.ns, "shop", "subdomain: shop, destination: {host: shop}")
	page := l.url("shop", "/admin")
	await(t, page, "app")

	s.begin("a new site has invalid paths")
	l.route(l.ns, "admin", admin+", destination: {host: shop}, paths: [{path: /elsewhere}]")
	l.awaitClosed("admin", "InvalidSpec")
	newBrowser(t).await(page, closed)
	s.await(page, closed)

	s.begin("it leads outside the cluster")
	l.route(l.ns, "admin", admin+", destination: {host: 192.0.2.20, external: true, port: {number: 80}}")
	s.await(page, forbidden)

	s.begin("the Domain takes allowExternal away")
	l.edit(edit{domain: "allowExternal: false"})
	l.awaitClosed("admin", "NotAllowed", "allowExternal")
	l.settle()
	s.await(page, closed)
	expect(t, l.url("shop", "/"), "app")
}

func TestNoRequestFailsWhileADomainIsRenamedUnderALaterOneOfAnotherNamespace(t *testing.T) {
	t.Parallel()
	const domain = `{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: %s}, spec: {hostname: %s, issuer: %s, gatewayClass: %s, %s}}`
	l := newLab(t, "")
	outer := "outer-" + l.hostname
	l.hostname = "deep." + outer
	l.edit(edit{domain: "hostname: " + l.hostname})
	l.publish(l.ns, "photos", "photos", "/")
	await(t, l.url("photos", "/"), "photos")
	more := visit(t, l.url("photos", "/"), "photos")

	guest := l.NewNamespace()
	l.In(guest).Applyf(domain, "outer", outer, issuer, cluster.TraefikClass, "allowedNamespaces: []")
	l.WaitReady(cluster.Domains, guest, "outer")

	l.Applyf(domain, "main", l.hostname, issuer, cluster.TraefikClass, "")
	l.moveTo("main", "photos")
	l.Delete(cluster.Domains, l.ns, "home")
	l.WaitGone(cluster.Gateways, l.ns, "home")
	l.settleOn("main")
	more()
}
