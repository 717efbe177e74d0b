package traffic

import (
	"fmt"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// An edit is a merge patch of the spec of the Domain home, or of the site app. The server prunes a field that it does not know.
type edit struct{ domain, site string }

func (l *lab) edit(e edit) {
	l.t.Helper()
	if e.domain != "" {
		l.Patch(cluster.Domains, l.ns, "home", "spec: {"+e.domain+"}")
	}
	if e.site != "" {
		l.Patch(cluster.DomainServices, l.ns, "app", "spec: {"+e.site+"}")
	}
}

const (
	signInOn  = "access: {signIn: true}"
	signInOff = "access: {signIn: false}"
	onlyLAN   = "access: {allowFrom: [" + insideIP + "]}"
	everyone  = `allowFrom: [0.0.0.0/0, "::/0"]`
)

func TestAGuardComesOffOnlyWhereTheSpecSaysSo(t *testing.T) {
	t.Parallel()
	own := newOwnLab(t)
	for name, c := range map[string]struct {
		start, mistake edit
		refusal, line  string
		opening        edit
	}{
		"access is misspelt": {
			edit{site: signInOn}, edit{site: "access: null, acess: {signIn: true}"}, toSignIn, "signIn: false", edit{site: signInOff},
		},
		"signIn is misspelt": {
			edit{site: "access: {signIn: true, allowFrom: [127.0.0.1]}"}, edit{site: "access: {signIn: null, signin: true}"}, toSignIn, "signIn: false", edit{site: signInOff},
		},
		"the allow-list is deleted": {
			edit{site: onlyLAN}, edit{site: "access: null"}, forbidden, everyone, edit{site: "access: {" + everyone + "}"},
		},
		"a guarded path is deleted": {
			edit{site: "paths: [{path: /admin, " + signInOn + "}]"}, edit{site: "paths: null"}, toSignIn, "signIn: false", edit{site: "paths: [{path: /admin, " + signInOff + "}]"},
		},
		"the site moves to an open Domain": {
			edit{domain: signInOn}, edit{site: "domain: open"}, toSignIn, "signIn: false", edit{site: signInOff},
		},
		"the Domain loses access": {
			edit{domain: signInOn}, edit{domain: "access: null"}, toSignIn, "signIn: false", edit{domain: signInOff},
		},
		"the Middleware is deleted": {
			edit{site: "middlewares: [lan]"}, edit{site: "middlewares: null"}, forbidden, "middlewares: []", edit{site: "middlewares: []"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := own.below(t, signIn+", "+c.start.domain)
			l.domain("open", "open-"+l.hostname, "")
			l.allowList(l.ns, "lan", insideIP)
			s := newStranger(t)
			l.backend(l.ns, "app", s.app())
			page := l.url("app", "/admin")
			moved := "https://app.open-" + l.hostname + "/admin"
			s.visit(page, moved)
			l.route(l.ns, "app", "subdomain: app, destination: {host: app}, "+c.start.site)
			s.await(page, c.refusal)

			s.begin(name)
			l.edit(c.mistake)
			l.awaitClosed("app", "GuardDropped", c.line)
			if c.mistake.site == "domain: open" {
				page = moved
			}
			s.await(page, closed)

			s.leave(page)
			l.edit(c.opening)
			l.WaitReady(cluster.DomainServices, l.ns, "app")
			await(t, page, "app")
		})
	}
}

func TestAGuardThatMovesOrKeepsNobodyOutClosesNothing(t *testing.T) {
	t.Parallel()
	l := newOwnLab(t).below(t, "")
	s := newStranger(t)
	l.backend(l.ns, "app", s.app())
	l.Apply(`{apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {name: small}, spec: {compress: {}}}`)
	l.route(l.ns, "app", "subdomain: app, destination: {host: app}, middlewares: [small], "+onlyLAN)
	page := l.url("app", "/")
	s.await(page, forbidden)
	insider := newBrowserAt(t, insideIP)
	more := insider.visit(page, "app")

	for i, e := range []edit{{domain: onlyLAN}, {site: "access: null"}, {site: "middlewares: null"}, {site: onlyLAN}, {domain: "access: null"}} {
		s.begin(fmt.Sprint("edit ", i+1))
		l.edit(e)
		l.WaitReady(cluster.Domains, l.ns, "home")
		l.WaitReady(cluster.DomainServices, l.ns, "app")
	}
	l.settle()
	s.await(page, forbidden)
	more()
}

func TestReadyMeansThatANewGuardHolds(t *testing.T) {
	t.Parallel()
	l := newOwnLab(t).below(t, signIn)
	s := newStranger(t)
	l.backend(l.ns, "app", s.app())
	for i, guard := range []string{signInOn, onlyLAN, "paths: [{path: /admin, " + signInOn + "}]"} {
		name := fmt.Sprint("app", i)
		l.route(l.ns, name, "subdomain: "+name+", destination: {host: app}")
		await(t, l.url(name, "/admin"), "app") // Traefik has just reloaded, and now waits

		s.begin("the site has got " + guard)
		l.Patch(cluster.DomainServices, l.ns, name, "spec: {"+guard+"}")
		l.WaitFor(cluster.DomainServices, l.ns, name, func(site *cluster.Object) error {
			if access := site.Field("status.access"); access == "" || access == "Open" || access == "Pending" {
				return fmt.Errorf("its access is %q", access)
			}
			return nil
		})
		s.visit(l.url(name, "/admin"))
		l.WaitReady(cluster.DomainServices, l.ns, name)
		if answer := answerOf(newBrowser(t).get(l.url(name, "/admin"))); answer != toSignIn && answer != forbidden {
			t.Errorf("with %s and Ready, the site answers %q", guard, answer)
		}
	}
}

func TestANestedDomainIsNoWayRoundWhatIsEnforced(t *testing.T) {
	t.Parallel()
	l := newOwnLab(t).below(t, "access: {enforced: true, allowFrom: ["+insideIP+"]}")
	s := newStranger(t)
	l.backend(l.ns, "app", s.app())
	l.WaitReady(cluster.Domains, l.ns, "home")
	page := l.url("app.lab", "/")
	s.visit(page)
	l.domain("lab", "lab."+l.hostname, "")
	l.Apply(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {name: app}, spec: {domain: lab, subdomain: app, destination: {host: app}}}`)
	l.awaitClosed("app", "NotAllowed", l.ns+"/home")
	s.await(page, closed)

	l.domain("lab", "lab."+l.hostname, onlyLAN)
	l.WaitReady(cluster.DomainServices, l.ns, "app")
	s.await(page, forbidden)
	newBrowserAt(t, insideIP).await(page, "app")
}

// allowList makes a Middleware of the user's own.
func (l *lab) allowList(ns, name, ranges string) {
	l.t.Helper()
	l.In(ns).Applyf(`{apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {name: %s}, spec: {ipAllowList: {sourceRange: [%s]}}}`, name, ranges)
}
