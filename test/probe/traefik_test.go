// Package probe_test holds what the probe knows of Traefik's pages to a real Traefik.
package probe_test

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"homelab.internal/homelab-operator/internal/diagnosis/probe"
	"homelab.internal/homelab-operator/internal/diagnosis/probe/probetest"
	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/needs"
)

const routes = `
http:
  routers:
    app: {rule: 'Host("app.test")', service: app, tls: {}}
    empty: {rule: 'Host("empty.test")', service: empty, tls: {}}
    down: {rule: 'Host("down.test")', service: down, tls: {}}
    slow: {rule: 'Host("slow.test")', service: slow, tls: {}}
    tls: {rule: 'Host("tls.test")', service: tls, tls: {}}
    guarded: {rule: 'Host("guarded.test")', service: app, middlewares: [auth], tls: {}}
  middlewares:
    auth: {forwardAuth: {address: "http://%[2]s"}}
  serversTransports:
    impatient: {forwardingTimeouts: {responseHeaderTimeout: 10ms}}
  services:
    app: {loadBalancer: {servers: [{url: "http://%[1]s"}]}}
    empty: {loadBalancer: {servers: []}}
    down: {loadBalancer: {servers: [{url: "http://%[2]s"}]}}
    slow: {loadBalancer: {servers: [{url: "http://%[1]s"}], serversTransport: impatient}}
    tls: {loadBalancer: {servers: [{url: "https://%[1]s"}]}}
`

// imitate answers as Traefik would.
func imitate(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/404":
		http.NotFound(w, r)
	case "/500":
		w.WriteHeader(http.StatusInternalServerError)
	case "/502":
		w.WriteHeader(http.StatusBadGateway)
		_, _ = io.WriteString(w, "Bad Gateway")
	case "/503":
		http.Error(w, "no available server", http.StatusServiceUnavailable)
	case "/never":
		<-r.Context().Done()
	}
}

func TestTraefiksOwnPagesAreToldFromAnAppsWithTheSameText(t *testing.T) {
	closed := fmt.Sprint("127.0.0.1:", cluster.FreePort(t))
	port := startTraefik(t, fmt.Sprintf(routes, probetest.Serve(t, nil, imitate), closed))
	prober := probe.New(probe.Options{DNSServer: probetest.ServeDNS(t, probetest.Loopback), GatewayHost: "127.0.0.1", GatewayPort: uint16(port)})
	ask := func(host, path string) probe.Request {
		facts, err := prober.Site(t.Context(), &url.URL{Scheme: "https", Host: host, Path: path}, nil)
		if err != nil || len(facts.ByDNS) != 1 {
			t.Fatalf("got %+v, %v", facts, err)
		}
		return facts.ByDNS[0].Last()
	}
	cluster.Eventually(t, func() error {
		if got := ask("app.test", "/"); got.Reply.Status != http.StatusOK {
			return fmt.Errorf("got %+v", got)
		}
		return nil
	})

	for _, test := range []struct {
		host, path string
		status     int
		author     probe.Author
	}{
		{host: "unknown.test", status: 404, author: probe.Gateway},
		{host: "tls.test", status: 500, author: probe.Gateway},
		{host: "guarded.test", status: 500, author: probe.Gateway},
		{host: "down.test", status: 502, author: probe.Gateway},
		{host: "empty.test", status: 503, author: probe.Gateway},
		{host: "slow.test", path: "/never", status: 504, author: probe.Gateway},
		{host: "app.test", path: "/404", status: 404, author: probe.Relayed},
		{host: "app.test", path: "/500", status: 500, author: probe.Relayed},
		{host: "app.test", path: "/502", status: 502, author: probe.Relayed},
		{host: "app.test", path: "/503", status: 503, author: probe.Relayed},
	} {
		if got := ask(test.host, test.path).Reply; got.Status != test.status || got.Author != test.author {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

// startTraefik returns the port on which it serves the routes.
func startTraefik(t *testing.T, routes string) int {
	needs.Programs(t, "traefik")
	file := filepath.Join(t.TempDir(), "routes.yaml")
	if err := os.WriteFile(file, []byte(routes), 0o600); err != nil {
		t.Fatal(err)
	}
	port := cluster.FreePort(t)
	cmd := exec.CommandContext(t.Context(), "traefik", "--global.checkNewVersion=false", "--global.sendAnonymousUsage=false",
		"--providers.file.filename="+file, fmt.Sprint("--entryPoints.web.address=127.0.0.1:", port))
	cmd.Env = []string{} // it honours HTTP_PROXY
	cmd.Stdout = t.Output()
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed as the test ends
	return port
}
