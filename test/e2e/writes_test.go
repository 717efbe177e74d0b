package e2e_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// waitURLs waits until n DomainServices are Ready under a hostname.
func (s *story) waitURLs(hostname string, n int) {
	s.t.Helper()
	cluster.Eventually(s.t, func() error {
		done := slices.DeleteFunc(s.List(services, s.ns), func(o *cluster.Object) bool {
			return !strings.HasSuffix(o.Field("status.url"), s.expand(hostname)) || o.Condition("Ready").Status != "True"
		})
		if len(done) != n {
			return fmt.Errorf("%d are Ready under %s, want %d", len(done), hostname, n)
		}
		return nil
	})
}

func TestWhatANewServiceAndARenameCost(t *testing.T) {
	s := newStory(t)
	const ownSecret = `issuer: null, tlsSecret: mine`
	s.domain("home", ownSecret)
	s.ready(domains, "home")
	s.costs(3*5, func() {
		s.service("elder", "subdomain: elder")
		s.service("elder-apex", "subdomain: other")
		s.service("photos")
		s.service("start", `subdomain: "@"`)
		s.service("wiki", "subdomain: wiki")
		s.waitURLs("home.$NS.test", 5)
	})
	s.service("elder")
	s.service("elder-apex", `subdomain: "@"`)
	s.reason(services, "elder", "HostConflict")
	s.reason(services, "elder-apex", "HostConflict")

	// The Gateway and the Domain's status, a route and a status per service, and each loser's message.
	for _, hostname := range []string{"home.$NS.example", "moved.$NS.test"} {
		s.costs(2+2*3+2, func() {
			s.domain("home", ownSecret, "hostname: "+hostname)
			s.ready(domains, "home")
			s.waitURLs(hostname, 3)
			s.reason(services, "elder", "HostConflict", "$NS/photos", hostname)
			s.reason(services, "elder-apex", "HostConflict", "$NS/start", hostname)
		})
	}
}

func TestABacklogCostsThreeWritesEachAndFewEvents(t *testing.T) {
	s := newSoloStory(t)
	const backlog, fewDozen = 100, 60
	s.domain("home", `issuer: null, tlsSecret: mine`)
	for i := range backlog {
		s.service(fmt.Sprint("app-", i), fmt.Sprint("subdomain: app-", i))
	}
	s.start()
	s.waitURLs("home.$NS.test", backlog)
	s.ready(domains, "home")
	time.Sleep(2 * time.Second) // for Events to drain
	if got := s.requests().Writes(); len(got) != 2+3*backlog {
		t.Errorf("want %d writes, got %d:%.3000v", 2+3*backlog, len(got), got)
	}
	if got := s.requests().Where(func(r cluster.Request) bool { return r.Verb == "get" }); len(got) > 0 {
		t.Errorf("%d reads went past the cache:%.1000v", len(got), got)
	}
	if got := len(s.List(cluster.Events, s.ns)); got > fewDozen {
		t.Errorf("%d Events for a backlog of %d", got, backlog)
	}
}

func TestAChangeOfReadyIsAnEvent(t *testing.T) {
	s := newSoloStory(t)
	s.start("--watch-namespaces=" + s.ns + "," + s.gw)
	events := func(want ...string) {
		t.Helper()
		cluster.Eventually(t, func() error {
			var got []string
			for _, e := range s.List(cluster.Events, s.ns) {
				if e.Field("involvedObject.kind") == "DomainService" {
					got = append(got, e.Field("involvedObject.name")+" "+e.Field("type")+" "+e.Field("reason"))
				}
			}
			if !slices.Equal(got, want) {
				return fmt.Errorf("the Events are %q, want %q", got, want)
			}
			return nil
		})
	}
	s.service("photos")
	events("photos Warning MissingDomain")
	s.domain("home", `issuer: null, tlsSecret: mine`)
	first := s.ready(services, "photos").Condition("Ready").LastTransitionTime
	time.Sleep(time.Second) // timestamps tell no less
	s.service("photos", "subdomain: pictures")
	if now := s.ready(services, "photos").Condition("Ready").LastTransitionTime; now != first {
		t.Errorf("Ready stayed True, yet its transition time went from %s to %s", first, now)
	}
	s.service("photos", "destination: {host: missing}")
	events("photos Warning MissingDomain", "photos Normal Ready", "photos Warning MissingService")
}

func (s *story) reconciles() string {
	response, err := http.Get("http://" + s.op.Address("metrics") + "/metrics")
	s.must(err)
	defer func() { _ = response.Body.Close() }()
	metrics, err := io.ReadAll(response.Body)
	s.must(err)
	return strings.Join(grep(string(metrics), "homelab_operator_reconcile_total{"), "\n")
}

func TestARestartAndRestCostNothing(t *testing.T) {
	s := newSoloStory(t).standIns()
	s.theirRoute("name: taken")
	s.Service(s.ns, "immich", 2283)
	s.apply(`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: taken-lab}, spec: {}}`)
	type expectation struct {
		of          cluster.Resource
		key, reason string
	}
	var all []expectation
	for _, d := range [][4]string{{"home", "", onIstio, "home.$NS.test"}, {"lab", "-lab", onClass, "lab.$NS.test"}} {
		s.domain(d[0], d[2], "allowExternal: true, allowedNamespaces: [media], gatewayAnnotations: {a: b}, hostname: "+d[3])
		s.domain("rival"+d[1], d[2], "hostname: "+d[3])
		all = append(all, expectation{of: domains, key: d[0], reason: "Ready"}, expectation{of: domains, key: "rival" + d[1], reason: "HostConflict"})
		for _, c := range [][3]string{
			{"photos", "Ready", `destination: {host: immich}, routeAnnotations: {a: b}`},
			{"second", "HostConflict", ""},
			{"api", "Ready", "path: /api"},
			{"v2", "Ready", "path: /api/v2"},
			{"nas", "Ready", `subdomain: nas, destination: {external: true, host: 192.0.2.20, port: {number: 80}}`},
			{"taken", "NotOwned", "subdomain: taken"},
			{"invalid", "InvalidSpec", `routeAnnotations: {"not a key": x}`},
			{"lost", "MissingDomain", "domain: nowhere"},
			{"early", "MissingService", "subdomain: early, destination: {host: missing}"},
		} {
			s.service(c[0]+d[1], "domain: "+d[0], c[2])
			all = append(all, expectation{of: services, key: c[0] + d[1], reason: c[1]})
		}
	}
	// Only this story's objects, so that any request or log line is about them.
	args := []string{"--watch-namespaces=" + s.ns + "," + s.gw, "--metrics-address=127.0.0.1:0"}
	s.start(args...)
	for _, e := range all {
		s.reason(e.of, e.key, e.reason)
	}
	s.waitForRest()
	s.stop()

	s.start(args...)
	s.waitForRest()
	// What is in the way has no label of ours, so it has to be asked for.
	if got := s.op.Requests().Where(func(r cluster.Request) bool {
		return r.Verb != "watch" && r.Verb != "list" && r.Resource != "" && (r.Verb != "get" || !strings.HasPrefix(r.Name, "taken"))
	}); len(got) > 0 {
		t.Errorf("a restart made the requests:%v", got)
	}
	if lines := grep(s.op.Logs(), "object="); len(lines) > 0 {
		t.Errorf("a restart logged:\n%s", strings.Join(lines, "\n"))
	}
}

// waitForRest waits for a while with no request, no reconcile and no log line, which polling would never allow.
func (s *story) waitForRest() {
	s.t.Helper()
	activity := func() string {
		return fmt.Sprintf("%d requests, %d bytes of log, %s", len(s.op.Requests()), len(s.op.Logs()), s.reconciles())
	}
	cluster.Eventually(s.t, func() error {
		before := activity()
		time.Sleep(2 * time.Second)
		if after := activity(); after != before {
			return fmt.Errorf("not at rest: from %s to %s", before, after)
		}
		return nil
	})
}
