package traffic

import (
	"fmt"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// moveTo points a site at a Domain of the lab's namespace, and waits until it is Ready there.
func (l *lab) moveTo(domain, site string) {
	l.t.Helper()
	l.Patch(cluster.DomainServices, l.ns, site, `spec: {domain: `+domain+`}`)
	l.WaitReady(cluster.DomainServices, l.ns, site)
}

// settleOn is settle for when the Domain home is gone.
func (l *lab) settleOn(domain string) {
	l.t.Helper()
	name := cluster.UniqueName("marker")
	l.backend(l.ns, name, says(name))
	l.Applyf(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {name: %s}, spec: {domain: %s, subdomain: %[1]s, destination: {host: %[1]s}}}`, name, domain)
	await(l.t, l.url(name, "/"), name)
}

func TestNoRequestFailsWhileADomainIsRenamedInGit(t *testing.T) {
	t.Parallel()
	for name, successor := range map[string]func(l *lab) string{
		"with a Gateway of its own": func(*lab) string {
			return fmt.Sprintf("issuer: %s, gatewayClass: %s", issuer, cluster.TraefikClass)
		},
		"on an existing Gateway": func(l *lab) string {
			l.ownGateway(l.ns+"-infra", "public", l.hostname)
			return "gatewayRef: " + l.ns + "-infra/public"
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLab(t, "")
			var visitors []func()
			for _, site := range []string{"photos", "wiki"} {
				l.publish(l.ns, site, site, "/")
				await(t, l.url(site, "/"), site)
				visitors = append(visitors, visit(t, l.url(site, "/"), site))
			}
			more := func() {
				for _, visitor := range visitors {
					visitor()
				}
			}
			old := l.WaitChild(cluster.Certificates, l.WaitReady(cluster.Domains, l.ns, "home"))

			l.Applyf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: main}, spec: {hostname: %s, %s}}`, l.hostname, successor(l))
			l.WaitReason(cluster.Domains, l.ns, "main", "HostConflict")
			l.moveTo("main", "photos")
			l.WaitReady(cluster.Domains, l.ns, "main")
			more()
			l.moveTo("main", "wiki")
			more()

			l.Delete(cluster.Domains, l.ns, "home")
			l.WaitGone(cluster.Gateways, l.ns, "home")
			l.WaitGone(cluster.Certificates, l.ns, old.GetName())
			l.Delete(cluster.Secrets, l.ns, old.Field("spec.secretName"))
			for _, site := range []string{"photos", "wiki"} {
				l.WaitField(cluster.HTTPRoutes, l.ns, site, "spec.parentRefs.1", "")
			}
			l.settleOn("main")
			more()
		})
	}
}

func TestNoRequestFailsWhileASiteMovesToANestedDomainAndBack(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.publish(l.ns, "photos", "photos", "/")
	await(t, l.url("photos", "/"), "photos")
	more := visit(t, l.url("photos", "/"), "photos")

	l.Applyf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: inner}, spec: {hostname: photos.%s, issuer: %s, gatewayClass: %s}}`,
		l.hostname, issuer, cluster.TraefikClass)
	l.Patch(cluster.DomainServices, l.ns, "photos", `spec: {domain: inner, subdomain: "@"}`)
	l.WaitReady(cluster.Domains, l.ns, "inner")
	l.WaitField(cluster.HTTPRoutes, l.ns, "photos", "spec.parentRefs.0.name", "inner")
	l.WaitField(cluster.HTTPRoutes, l.ns, "photos", "spec.parentRefs.1", "")
	l.settle()
	more()

	l.Patch(cluster.DomainServices, l.ns, "photos", `spec: {domain: home, subdomain: photos}`)
	l.WaitReady(cluster.DomainServices, l.ns, "photos")
	l.Delete(cluster.Domains, l.ns, "inner")
	l.WaitGone(cluster.Gateways, l.ns, "inner")
	l.settle()
	more()
}

func TestASiteStaysUpWhileItsNewDomainWaitsInAnotherNamespace(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.publish(l.ns, "photos", "photos", "/")
	await(t, l.url("photos", "/"), "photos")
	more := visit(t, l.url("photos", "/"), "photos")

	infra := l.NewNamespace()
	l.In(infra).Applyf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: main}, spec: {hostname: %s, issuer: %s, gatewayClass: %s}}`,
		l.hostname, issuer, cluster.TraefikClass)
	l.Patch(cluster.DomainServices, l.ns, "photos", `spec: {domain: `+infra+`/main}`)
	l.WaitReason(cluster.DomainServices, l.ns, "photos", "HostConflict")
	l.settle()
	more()
}
