package traffic

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/netns"
)

func TestSubdomainAndApexReachTheirBackEnds(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.publish(l.ns, "photos", "photos", "/")
	l.publish(l.ns, "start", "@", "/")
	l.WaitReady(cluster.Domains, l.ns, "home")
	for _, name := range []string{"photos", "start"} {
		await(t, l.WaitReady(cluster.DomainServices, l.ns, name).Field("status.url"), name)
	}
	expect(t, l.url("nobody", "/"), notFound)

	// A browser reuses its connection for every name that the certificate covers.
	for _, first := range []string{l.hostname, "photos." + l.hostname} {
		via := transport()
		via.DisableKeepAlives = false
		via.Protocols = new(http.Protocols)
		via.Protocols.SetHTTP2(true)
		connection, err := via.NewClientConn(t.Context(), "https", first+":443")
		if err != nil {
			t.Fatal(err)
		}
		for url, want := range map[string]string{l.url("@", "/"): "start", l.url("photos", "/"): "photos"} {
			if err := check(connection, url, want); err != nil {
				t.Errorf("over the connection to %s: %v", first, err)
			}
		}
		_ = connection.Close()
	}

	l.Delete(cluster.DomainServices, l.ns, "photos")
	await(t, l.url("photos", "/"), notFound)
	expect(t, l.url("@", "/"), "start")
}

func TestHTTPRedirectsToHTTPS(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.publish(l.ns, "photos", "photos", "/")
	l.publish(l.ns, "start", "@", "/")
	l.WaitReady(cluster.Domains, l.ns, "home")
	l.settle()
	for subdomain, name := range map[string]string{"photos": "photos", "@": "start"} {
		secure := l.url(subdomain, "/album/a%20b?page=2")
		await(t, strings.Replace(secure, "https", "http", 1), "-> "+secure)
		expect(t, secure, name)
	}
}

func TestServicesShareAHostByWholeSegments(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	friend := l.NewNamespace()
	l.publish(l.ns, "web", "app", "/")
	l.publish(friend, "api", "app", "/api")
	l.Patch(cluster.DomainServices, l.ns, "web", "spec: {allowedNamespaces: ["+friend+"]}")
	l.Patch(cluster.DomainServices, friend, "api", "spec: {allowedNamespaces: ["+l.ns+"]}")
	l.publish(l.ns, "v2", "app", "/api/v2/")
	await(t, l.url("app", "/"), "web")
	await(t, l.url("app", "/api"), "api")
	await(t, l.url("app", "/api/v2"), "v2")
	for path, want := range map[string]string{
		"/apiary": "web", "/API": "web", "/x/api": "web",
		"/api/": "api", "/api/users": "api", "/api?q=1": "api", "/api/v20": "api",
		"/api/v2/": "v2", "/api/v2/users": "v2",
	} {
		expect(t, l.url("app", path), want)
	}
}

func TestBackEndSeesTheRequestAsSent(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.backend(l.ns, "echo", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, "%s://%s%s", r.Header.Get("X-Forwarded-Proto"), r.Host, r.RequestURI)
	}))
	l.route(l.ns, "echo", `subdomain: Echo, path: /api, destination: {host: echo, port: {name: http}}`)
	url := l.url("echo", "/api/users?page=2")
	await(t, url, url)
}

func TestWebSocketUpgradePasses(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.backend(l.ns, "chat", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = socket.CloseNow() }()
		if kind, message, err := socket.Read(t.Context()); err == nil {
			_ = socket.Write(t.Context(), kind, append([]byte("heard "), message...))
		}
	}))
	l.route(l.ns, "chat", `subdomain: chat, destination: {host: chat}`)
	await(t, l.url("chat", "/"), "426 Upgrade Required")

	socket, _, err := websocket.Dial(t.Context(), l.url("chat", "/"), &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport()}})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	if err := socket.Write(t.Context(), websocket.MessageText, []byte("hello")); err != nil {
		t.Fatal(err)
	}
	if _, reply, err := socket.Read(t.Context()); string(reply) != "heard hello" {
		t.Errorf("the reply is %q (%v)", reply, err)
	}
}

func TestExternalDestinationAnswersWhileAllowed(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	publish := func(text string) {
		device := cluster.Serve(t, netns.Address, says(text))
		l.route(l.ns, "nas", fmt.Sprintf(`subdomain: nas, destination: {external: true, host: %s, port: {number: %d}}`, device.Addr(), device.Port()))
	}
	publish("nas")
	l.WaitReason(cluster.DomainServices, l.ns, "nas", "NotAllowed")
	l.settle()
	expect(t, l.url("nas", "/"), notFound)

	l.Patch(cluster.Domains, l.ns, "home", `spec: {allowExternal: true}`)
	await(t, l.url("nas", "/"), "nas")
	l.WaitReady(cluster.DomainServices, l.ns, "nas")
	publish("the new nas")
	await(t, l.url("nas", "/"), "the new nas")

	l.Patch(cluster.Domains, l.ns, "home", `spec: {allowExternal: false}`)
	await(t, l.url("nas", "/"), notFound)
}

func TestMissingServiceIsReportedUntilItComes(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.WaitReady(cluster.Domains, l.ns, "home")
	l.route(l.ns, "late", `subdomain: late, destination: {host: late, port: {number: 80}}`)
	l.WaitReason(cluster.DomainServices, l.ns, "late", "MissingService")
	l.backend(l.ns, "late", says("late"))
	l.WaitReady(cluster.DomainServices, l.ns, "late")
	await(t, l.url("late", "/"), "late")
}
