package e2e_test

import (
	"errors"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// routed checks whether a route's spec has a word.
func (s *story) routed(routes cluster.Resource, key, word string, want bool) {
	s.t.Helper()
	if route := s.get(routes, key); strings.Contains(route.Field("spec"), s.expand(word)) != want {
		s.t.Errorf("want %s routed: %v, in:\n%v", word, want, route)
	}
}

func TestEachAliasHasItsOwnClaim(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.publish(target)
		holder := s.get(routes, "photos")
		s.service("gallery", `subdomain: gallery, aliases: [photos, "@"]`)
		s.reason(services, "gallery", "HostConflict", "$NS/photos")
		s.routed(routes, "gallery", `"gallery.home.$NS.test"`, true)
		s.routed(routes, "gallery", `"home.$NS.test"`, true)
		s.routed(routes, "gallery", `"photos.home.$NS.test"`, false)
		s.kept(routes, holder)

		s.service("start", `subdomain: "@"`)
		s.reason(services, "start", "HostConflict", "$NS/gallery")
		s.remove(services, "photos")
		s.ready(services, "gallery")
		s.routed(routes, "gallery", `"photos.home.$NS.test"`, true)
		s.service("gallery", `subdomain: gallery, aliases: [photos]`)
		s.ready(services, "start")
	})
}

func TestEachPathHasItsOwnClaim(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.domain("home", target)
		s.service("api", "path: /api")
		holder := s.serves(routes, "api", "")
		s.service("photos", `paths: [{path: /api, stripPrefix: true}, {path: /ws, stripPrefix: true}]`)
		s.reason(services, "photos", "HostConflict", "$NS/api")
		s.routed(routes, "photos", `"/ws"`, true)
		s.routed(routes, "photos", `"/api"`, false)
		s.kept(routes, holder)

		s.service("ws", "path: /ws")
		s.reason(services, "ws", "HostConflict", "$NS/photos")
		s.remove(services, "api")
		s.ready(services, "photos")
		s.routed(routes, "photos", `"/api"`, true)
		s.service("photos")
		s.ready(services, "ws")
	})
}

// TestGuards tells the rest.

func aPathThatCameFirstStays(s guardStory) {
	routes := s.vendor.routes
	s.Namespace(s.ns + "-guest")
	s.home()
	s.service("$NS-guest/docs", "path: /docs")
	first := s.serves(routes, "$NS-guest/docs", "")
	s.service("photos", onlyLAN)
	if s.vendor.guards == cluster.AuthorizationPolicies { // which would hold for /docs too
		s.closed(routes, "photos", "HostConflict", "/docs")
		s.count(s.vendor.guards, "$NS", 0)
		s.count(s.vendor.guards, "$GW", 0)
	} else {
		s.serves(routes, "photos", "AllowList(partly)")
	}
	s.ready(services, "$NS-guest/docs")
	s.kept(routes, first)

	s.remove(services, "$NS-guest/docs")
	s.serves(routes, "photos", "AllowList")
}

// Served without it, the site would take the path's requests, unguarded, as soon as the holder went.
func aGuardedPathThatIsTakenCloses(s guardStory) {
	s.home()
	s.service("admin", "path: /admin")
	s.ready(services, "admin")
	s.service("photos", `paths: [{path: /admin, `+signIn+`}]`)
	s.closed(httpRoutes, "photos", "HostConflict", "$NS/admin")
	s.remove(services, "admin")
	s.serves(httpRoutes, "photos", "SignIn(partly)")
}

func aSiblingCanHoldTheCallback(s guardStory) {
	routes := s.vendor.routes
	s.home(`signIn: {provider: OAuth2Proxy, path: /api/authz/ext-authz/, istioProvider: authelia, destination: {host: auth, port: {number: 9091}}}`, signIn)
	s.service("one", "path: /one")
	s.serves(routes, "one", "SignIn")
	s.routed(routes, "one", `"/oauth2"`, true)
	s.service("two", "path: /two")
	s.serves(routes, "two", "SignIn")
	s.routed(routes, "two", `"/oauth2"`, false)
	if note := s.get(services, "two").Condition("Access").Message; !strings.Contains(note, "/oauth2") {
		s.t.Errorf("the step Access says %q", note)
	}

	s.remove(services, "one")
	s.WaitFor(routes, s.ns, "two", func(route *cluster.Object) error {
		if !hasBackEnd(route) || !strings.Contains(route.Field("spec"), `"/oauth2"`) {
			return errors.New("it has not taken the callback over")
		}
		return nil
	})
}
