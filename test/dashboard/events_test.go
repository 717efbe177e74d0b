package dashboard

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/needs"
)

type event struct {
	name                                      string
	Group, Version, Resource, Namespace, Name string
	Status                                    struct{ URL string }
	Object                                    *cluster.Object
}

// stream reads server-sent events. A comment has the name "comment", and the stream's end has none.
type stream struct {
	t     testing.TB
	body  io.Closer
	lines *bufio.Scanner
}

func (c client) follow() *stream {
	c.t.Helper()
	response := c.send("GET", "/api/v1/events", nil)
	c.t.Cleanup(func() { _ = response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		c.t.Fatalf("the stream answers %s", response.Status)
	}
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	return &stream{t: c.t, body: response.Body, lines: lines}
}

func (s *stream) read() (e event) {
	s.t.Helper()
	for s.lines.Scan() && s.lines.Text() != "" {
		field, value, _ := strings.Cut(s.lines.Text(), ": ")
		switch field {
		case "":
			e.name = "comment"
		case "event":
			e.name = value
		case "data":
			must(s.t, json.Unmarshal([]byte(value), &e))
		}
	}
	return e
}

// until returns the first event that passes, and fails if the stream ends or Patience runs out before.
func (s *stream) until(passes func(event) bool) event {
	s.t.Helper()
	impatient := time.AfterFunc(cluster.Patience, func() { _ = s.body.Close() })
	defer impatient.Stop()
	for {
		e := s.read()
		if err := s.lines.Err(); err == nil && passes(e) {
			return e
		} else if e.name == "" {
			s.t.Fatalf("the stream ended without what was awaited: %v", err)
		}
	}
}

func (s *stream) next() event {
	s.t.Helper()
	return s.until(func(e event) bool { return e.name != "comment" && e.name != "" })
}

// want skips to an event.
func (s *stream) want(name, object string) event {
	s.t.Helper()
	return s.until(func(e event) bool { return e.name == name && e.Name == object })
}

// snapshot returns the keys of the objects that a new stream starts with.
func (s *stream) snapshot() string {
	s.t.Helper()
	var objects []*cluster.Object
	for e := s.next(); e.name != "synced"; e = s.next() {
		equal(s.t, "an event before synced", e.name, "existing")
		objects = append(objects, e.Object)
	}
	return keys(objects)
}

func TestOnlyAChangedStatusIsAStatusEvent(t *testing.T) {
	t.Parallel()
	// No operator runs here, so every event is of the test's making.
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Ours}, NoAudit: true})
	patch := func(name, patch string, subresource ...string) {
		c.Patch(cluster.DomainServices, "default", name, patch, subresource...)
	}
	c.Apply(site("old"))
	patch("old", `{status: {url: "https://one.example.com"}}`, "status")
	user := local(t, c, cluster.OperatorOptions{Config: c.Config})
	events := user.follow()
	expect := func(want string) event {
		t.Helper()
		e := events.next()
		equal(t, "the next event", e.name+" "+e.Name, want)
		return e
	}
	equal(t, "the snapshot", events.snapshot(), "default/old")

	c.Apply(site("new"))
	equal(t, "the added object's subdomain", expect("added new").Object.Field("spec.subdomain"), "new")
	patch("old", `{spec: {subdomain: renamed}}`)
	equal(t, "the changed object's subdomain", expect("changed old").Object.Field("spec.subdomain"), "renamed")
	patch("old", `{metadata: {labels: {team: docs}}}`)
	expect("changed old")
	patch("old", `{status: {url: "https://one.example.com"}}`, "status")
	patch("old", `{status: {url: "https://two.example.com"}}`, "status")
	equal(t, "the status event", expect("status old"), event{
		name: "status", Group: cluster.Group, Version: "v1", Resource: "domainservices", Namespace: "default", Name: "old",
		Status: struct{ URL string }{"https://two.example.com"},
	})
	c.Delete(cluster.DomainServices, "default", "new")
	expect("deleted new")

	// What happens while a client is away is in its next snapshot.
	must(t, events.body.Close())
	c.Delete(cluster.DomainServices, "default", "old")
	c.Apply(site("later"))
	user.await("/api/v1/domainservices", "later")
	equal(t, "the snapshot after reconnecting", user.follow().snapshot(), "default/later")
}

func TestAStreamEndsWithTheRightsOrTheToken(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	leaver := h.user("leaver", "tenant", h.namespace)
	demoted := h.follow()
	deleted := leaver.follow()
	equal(t, "the snapshot", demoted.snapshot(), h.namespace+"/home")
	deleted.snapshot()

	roleBindings := cluster.Resource{Group: "rbac.authorization.k8s.io", Version: "v1", Resource: "rolebindings"}
	h.Delete(roleBindings, h.namespace, "tenant:"+h.namespace+":tenant")
	h.Delete(cluster.ServiceAccounts, h.namespace, "leaver")
	for _, s := range []*stream{demoted, deleted} {
		s.until(func(e event) bool { return e.name == "" })
	}
	h.get("/api/v1/events").want(403, "may not watch")
	cluster.Eventually(t, func() error { return leaver.get("/api/v1/domains").check(401) })
}

func TestStreamsPastTheLimitAreRefused(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	var last *stream
	for range 16 {
		last = h.follow()
	}
	h.get("/api/v1/events").want(429, "16 for a user")
	newHome(t).follow().snapshot()

	must(t, last.body.Close())
	cluster.Eventually(t, func() error {
		response := h.send("GET", "/api/v1/events", nil)
		must(t, response.Body.Close())
		return reply{code: response.StatusCode}.check(200)
	})
}

func TestAStalledStreamIsDroppedAndHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.Apply(site("wiki"))
	t.Cleanup(func() { h.Delete(cluster.DomainServices, h.namespace, "wiki") })
	sleeper := h.user("sleeper", "tenant", h.namespace)
	stalled, err := net.Dial("tcp", strings.TrimPrefix(served, "http://"))
	must(t, err)
	defer func() { _ = stalled.Close() }()
	must(t, stalled.(*net.TCPConn).SetReadBuffer(4096))
	_, err = fmt.Fprintf(stalled, "GET /api/v1/events HTTP/1.1\r\nHost: dashboard\r\nAuthorization: Bearer %s\r\n\r\n", sleeper.token)
	must(t, err)
	_, err = stalled.Read(make([]byte, 1))
	must(t, err)

	awake := h.follow()
	awake.snapshot()
	h.await("/api/v1/domainservices", "wiki")
	// 8 MB is more than the kernel buffers.
	for i := range 90 {
		note := fmt.Sprint(i, strings.Repeat(`\u0001`, 16_000))
		patched := h.Patch(cluster.DomainServices, h.namespace, "wiki", `{"spec": {"routeAnnotations": {"note": "`+note+`"}}}`)
		awake.until(func(e event) bool { return e.Object != nil && e.Object.GetGeneration() == patched.GetGeneration() })
	}
	operator.WaitLog(`dropped an event stream.*` + h.namespace + `:sleeper.*timeout`)
}

func TestEventsPassThroughNginx(t *testing.T) {
	t.Parallel()
	needs.Programs(t, "nginx")
	h := newHome(t)
	dir := t.TempDir()
	address := fmt.Sprint("127.0.0.1:", cluster.FreePort(t))
	config := h.WriteFile("nginx.conf", fmt.Appendf(nil, `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
  access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server { listen %s; location /sites/ { proxy_pass %s/; } }
}`, address, served))
	h.Run(exec.Command("nginx", "-p", dir, "-c", config)).Await(func() error {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			err = connection.Close()
		}
		return err
	})

	events := client{t: t, base: "http://" + address + "/sites", token: h.token}.follow()
	events.snapshot()
	events.until(func(e event) bool { return e.name == "comment" })
	h.Apply(site("wiki"))
	events.want("added", "wiki")
	events.want("status", "wiki")
}
