package e2e_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Stories of a path below another site. TestGuards tells those that have guards.

const login = "$NS-guest/login"

func TestAPathBelowAnothersSiteIsAskedFor(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.guest()
		s.publish(target)
		s.service(login, "path: /login")
		s.reason(services, login, "NotAllowed", "allowedNamespaces: [$NS-guest]")
		s.absent(routes, login)
		s.service("photos", "allowedNamespaces: [$NS-guest]")
		s.ready(services, login)
		route := s.get(routes, login)

		// As for one that served before there was such a field.
		s.service("photos")
		s.noted(login, "allowedNamespaces: [$NS-guest]")
		s.kept(routes, route)

		s.service(login, "path: /login", `routeAnnotations: {"not a key": x}`)
		s.reason(services, login, "InvalidSpec")
		s.service("photos", "allowedNamespaces: []")
		s.gone(routes, login)
	})
}

func TestASiteHasNoSayInAPathThatWasThereBeforeIt(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.guest()
		s.domain("home", target)
		s.service("docs", "path: /docs")
		s.ready(services, "docs")
		route := s.get(routes, "docs")
		s.service("$NS-guest/root", "allowedNamespaces: []")
		s.ready(services, "$NS-guest/root")
		s.service("wiki", "path: /wiki")
		s.reason(services, "wiki", "NotAllowed")
		s.kept(routes, route)
	})
}

// noted waits until a site is Ready, with the words in one of its steps.
func (s *story) noted(key, words string) {
	s.t.Helper()
	namespace, name := s.split(key)
	s.WaitFor(services, namespace, name, func(site *cluster.Object) error {
		if site.Condition("Ready").Status != "True" || !strings.Contains(site.Field("status.conditions"), s.expand(words)) {
			return fmt.Errorf("want it Ready, with %q in a message", s.expand(words))
		}
		return nil
	})
}

func aWeakerPathSaysSo(s guardStory) {
	routes := s.vendor.routes
	s.home()
	s.service("photos", signIn)
	s.serves(routes, "photos", "SignIn")
	s.service("files", "path: /files")
	s.reason(services, "files", "NotAllowed", "signIn: false")
	s.absent(routes, "files")
	s.field(services, "photos", "status.access", "SignIn")

	s.service("files", "path: /files", noSignIn)
	s.serves(routes, "files", "")
	s.field(services, "photos", "status.access", "SignIn(partly)")
	s.noted("photos", "https://photos.home.$NS.test/files")

	s.service("files", "path: /files")
	s.noted("files", "signIn: false")
	s.service("files", "path: /files", signIn)
	s.field(services, "photos", "status.access", "SignIn")
}

func aGuardedPathIsClosedAndNotRemoved(s guardStory) {
	routes := s.vendor.routes
	const toNAS = `path: /admin, destination: {host: 192.0.2.20, external: true, port: {number: 80}}`
	s.home("allowExternal: true")
	s.service("photos")
	s.service("admin", toNAS, onlyLAN)
	s.ready(services, "admin")
	route := s.get(routes, "admin")

	s.home()
	s.closed(routes, "admin", "NotAllowed", "allowExternal")
	if now := s.get(routes, "admin"); now.GetUID() != route.GetUID() || strings.Contains(now.Field("spec"), "external") {
		s.t.Errorf("want the same route without its back end, have:\n%v", now)
	}
	s.serves(routes, "photos", "")

	s.remove(services, "photos")
	s.gone(routes, "admin")
	s.field(services, "admin", "status.access", "")
}

func aClosedPathWithoutAGuardFollowsItsDomain(s guardStory) {
	routes := s.vendor.routes
	s.home()
	s.service("admin", "path: /admin", onlyLAN)
	s.serves(routes, "admin", "AllowList")
	s.service("admin", "path: /admin, destination: {host: missing}", wideOpen)
	s.reason(services, "admin", "MissingService")

	s.home("hostname: lab.$NS.test")
	s.field(services, "admin", "status.url", "https://photos.lab.$NS.test/admin")
	s.service("photos")
	s.serves(routes, "photos", "")
	s.closed(routes, "admin", "MissingService")

	s.service("admin", "path: /admin")
	s.serves(routes, "admin", "")
}

func closedIsSaidOnlyOfARoute(s guardStory) {
	routes := s.vendor.routes
	s.home()
	s.service("photos")
	s.serves(routes, "photos", "")
	s.service("admin", "path: /admin, domain: hmoe", signIn)
	if site := s.reason(services, "admin", "MissingDomain"); site.Field("status.access") != "" {
		s.t.Errorf("its path is open by the site above:\n%v", site)
	}
	s.service("admin", "path: /admin, paths: [{path: /elsewhere}]", signIn)
	s.closed(routes, "admin", "InvalidSpec", "paths")
	s.field(services, "admin", "status.url", "https://photos.home.$NS.test/admin")
}

func aReplacedGuardedSiteKeepsItsHost(s guardStory) {
	routes := s.vendor.routes
	s.home()
	s.service("photos", signIn)
	s.serves(routes, "photos", "SignIn")
	s.service("open")
	s.reason(services, "open", "HostConflict")
	s.remove(services, "photos")
	s.gone(routes, "photos")
	time.Sleep(lull)
	s.service("photos", signIn)
	s.serves(routes, "photos", "SignIn")
	s.absent(routes, "open")
}
