package e2e_test

import (
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestWhoeverServesAHostKeepsIt(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.domain("home", target)
		s.service("elder", "subdomain: elder")
		s.service("holder")
		s.ready(services, "elder")
		s.ready(services, "holder")
		route := s.get(routes, "holder")

		s.service("elder", "subdomain: PHOTOS")
		s.reason(services, "elder", "HostConflict", "$NS/holder")
		s.absent(routes, "elder")
		s.kept(routes, route)

		// Accidents do not cost the holder its host.
		s.remove(routes, "holder")
		s.remade(routes, route)
		s.patch(routes, "holder", `metadata: {labels: null}`)
		s.field(routes, "holder", "metadata.labels", `{homelab.internal/controlled: "true"}`)
		s.service("holder", `destination: {host: missing}`)
		s.reason(services, "holder", "MissingService")
		s.service("holder", `routeAnnotations: {"not a key": x}`)
		s.reason(services, "holder", "InvalidSpec")
		s.reason(services, "elder", "HostConflict", "$NS/holder")
		s.absent(routes, "elder")

		s.service("other-path", "path: /api")
		s.ready(services, "other-path")
		s.remove(services, "holder")
		s.ready(services, "elder")
		s.absent(routes, "holder")
	})
}

func TestTheOldestNewClaimantWinsThenTheFirstByName(t *testing.T) {
	s := newStory(t).standIns()
	s.guest()
	s.service("$NS-guest/barred")
	outlive(s.service("z-oldest"))
	b := s.service("b")
	a := s.service("a")
	order := []string{"z-oldest", "a", "b"}
	if !b.GetCreationTimestamp().Time.Equal(a.GetCreationTimestamp().Time) {
		order = []string{"z-oldest", "b", "a"}
	}
	s.reason(services, "a", "MissingDomain")
	s.domain("home", `allowedNamespaces: []`)
	for i, winner := range order {
		s.ready(services, winner)
		for _, loser := range order[i+1:] {
			s.reason(services, loser, "HostConflict", "$NS/"+winner)
		}
		if got := s.only(virtualServices, "$NS").GetName(); got != winner {
			t.Errorf("the route is that of %s, want %s", got, winner)
		}
		s.remove(services, winner)
	}
}

func TestARushForOneHostMakesOneRoute(t *testing.T) {
	s := newStory(t).standIns()
	const rivals = 8
	s.domain("home")
	for i := range rivals {
		s.service(fmt.Sprint("rival-", i))
	}
	s.ready(services, "rival-0")
	for i := 1; i < rivals; i++ {
		s.reason(services, fmt.Sprint("rival-", i), "HostConflict", "$NS/rival-0")
	}
	if got := s.requests().Writes().Where(func(r cluster.Request) bool { return r.Resource == "virtualservices" }); len(got) != 1 {
		t.Errorf("want one route made, got:%v", got)
	}
}

func TestNestedDomainsContestAHost(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.publish(target)
		s.domain("inner", target, "hostname: photos.home.$NS.test")
		s.service("apex", `domain: inner, subdomain: "@"`)
		s.ready(domains, "inner")
		s.reason(services, "apex", "HostConflict", "$NS/photos")
		s.absent(routes, "apex")
		s.service("photos", "subdomain: pictures")
		s.ready(services, "apex")
	})
}

func TestAnOrphanedRouteKeepsItsHostAndIsAdoptedAgain(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.publish(target)
		route := s.get(routes, "photos")
		s.service("next")
		s.reason(services, "next", "HostConflict")
		s.remove(services, "photos", metav1.DeletePropagationOrphan)
		s.gone(services, "photos")
		s.reason(services, "next", "HostConflict", "left behind")

		owner := s.service("photos")
		s.ready(services, "photos")
		s.field(routes, "photos", "metadata.ownerReferences.0.uid", string(owner.GetUID()))
		s.kept(routes, route)
	})
}

func TestAChangeOfHolderCostsNoWriteForThoseFarBack(t *testing.T) {
	s := newStory(t).standIns()
	const claimants = 60
	name := func(i int) string { return fmt.Sprintf("site-%02d", i) }
	s.domain("home")
	s.ready(domains, "home")
	for i := range claimants {
		s.service(name(i))
	}
	s.ready(services, name(0))
	for i := 1; i < claimants; i++ {
		s.reason(services, name(i), "HostConflict")
	}
	before := len(s.requests().Writes())
	s.remove(services, name(0))
	s.ready(services, name(1))
	s.reason(services, name(8), "HostConflict", "$NS/"+name(1))
	time.Sleep(lull)
	if writes := s.requests().Writes()[before:]; len(writes) > 25 {
		t.Errorf("want writes for the first few only, got:%v", writes)
	}
}

func TestRouteLabelsAreOnTheRouteOpenOrClosed(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		const labelled = `{dns: public, homelab.internal/controlled: "true"}`
		s.publish(target)
		s.service("photos", `routeLabels: {dns: public, homelab.internal/controlled: "false"}`)
		s.field(routes, "photos", "metadata.labels", labelled)
		s.service("photos", `routeLabels: {dns: "not a value"}`, onlyLAN)
		s.closed(routes, "photos", "InvalidSpec", "routeLabels.dns")
		s.field(routes, "photos", "metadata.labels", labelled)
		s.service("photos")
		s.field(routes, "photos", "metadata.labels", `{homelab.internal/controlled: "true"}`)
	})
}
