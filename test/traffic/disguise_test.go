package traffic

import (
	"bufio"
	"crypto/tls"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/oauth2proxy"
)

func TestDisguisedRequestsDoNotGetRoundAGuard(t *testing.T) {
	t.Parallel()
	l := newSignInLab(t, "")
	l.backend(l.ns, "app", http.HandlerFunc(echo))
	l.route(l.ns, "photos", `subdomain: photos, destination: {host: app}, access: {signIn: true}, paths: [{path: /api, access: {signIn: false}}]`)
	l.route(l.ns, "wiki", `subdomain: wiki, destination: {host: app}, paths: [{path: /admin, access: {signIn: true}}, {path: /api/admin, access: {signIn: true}}]`)
	l.route(l.ns, "blog", `subdomain: blog, destination: {host: app}`)
	b := newBrowser(t)
	b.await(l.url("photos", "/"), toSignIn)
	b.await(l.url("photos", "/api"), "app /api []")
	b.await(l.url("wiki", "/admin"), toSignIn)
	b.await(l.url("wiki", "/"), "app / []")
	b.await(l.url("blog", "/"), "app / []")

	t.Run("identity headers", func(t *testing.T) { forgeIdentity(t, l) })
	t.Run("hosts", func(t *testing.T) { disguiseHosts(t, l) })
	t.Run("paths from an open path to a guarded root", func(t *testing.T) {
		disguisePaths(t, "photos."+l.hostname, func(p string) bool { return !isBelow(p, "/api") })
	})
	t.Run("paths from an open root to a guarded path", func(t *testing.T) {
		disguisePaths(t, "wiki."+l.hostname, func(p string) bool { return isBelow(p, "/admin") || isBelow(p, "/api/admin") })
	})
}

// echo answers with the request's target, and the values of whatever a CGI program would take for an identity header.
func echo(w http.ResponseWriter, r *http.Request) {
	var identity []string
	for name, values := range r.Header {
		if strings.HasPrefix(strings.ToLower(strings.ReplaceAll(name, "_", "-")), "x-auth-request-") {
			identity = append(identity, values...)
		}
	}
	slices.Sort(identity)
	_, _ = fmt.Fprint(w, "app ", r.RequestURI, " ", identity)
}

func forgeIdentity(t *testing.T, l *lab) {
	forger := newBrowser(t)
	forge := func(name string) { forger.header[name] = []string{"forged:" + name} }
	names := []string{"X-Auth-Request-User", "X-Auth-Request-Email", "X-Auth-Request-Groups", userHeader}
	for _, name := range names {
		forge(name)
		forge(strings.ToLower(name))
		forge(strings.ReplaceAll(name, "-", "_"))
		forge(strings.Replace(name, "-", "_", 1))
		forge(strings.Replace(name, "Request-", "Request_", 1))
	}
	forger.expect(l.url("blog", "/"), "app / []")
	forger.expect(l.url("photos", "/"), toSignIn)
	forger.expect(l.url("photos", "/api"), "app /api []")
	forger.expect(l.url("wiki", "/"), "app / []")

	jane := newBrowser(t)
	jane.signIn(l.url("photos", "/"))
	genuine := answerOf(jane.get(l.url("photos", "/")))
	if !strings.Contains(genuine, oauth2proxy.User) {
		t.Fatalf("signed in, the app says %q", genuine)
	}
	forger.client.Jar = jane.client.Jar
	forger.expect(l.url("photos", "/"), genuine)
	forger.expect(l.url("photos", "/api"), "app /api []")
}

func disguiseHosts(t *testing.T, l *lab) {
	open := "blog." + l.hostname
	for _, host := range []string{"photos." + l.hostname, "wiki." + l.hostname} {
		// The handshake names the open site.
		c := &rawClient{t: t, serverName: open}
		for _, spelling := range []string{host, host + ":443", host + ":1", host + ":", strings.ToUpper(host), host + ".", host + ".:443"} {
			if answer := c.get("/admin", spelling); answer != toSignIn {
				t.Errorf("Host %s: %q", spelling, answer)
			}
		}
		if answer := c.get("https://"+host+"/admin", open); answer != toSignIn {
			t.Errorf("%s in the request line: %q", host, answer)
		}
		if answer := c.get("/admin", host, "X-Forwarded-Host: "+open, "X-Forwarded-Uri: /ping"); answer != toSignIn {
			t.Errorf("%s with X-Forwarded headers: %q", host, answer)
		}
	}
}

func disguisePaths(t *testing.T, host string, isGuarded func(path string) bool) {
	c := &rawClient{t: t, serverName: host}
	var leaks []string
	for _, target := range disguisedPaths() {
		answer, served := strings.CutPrefix(c.get(target, host), "app ")
		if !served {
			continue
		}
		received, _, _ := strings.Cut(answer, " ")
		if slices.ContainsFunc(readings(t, received), isGuarded) {
			leaks = append(leaks, target+" as "+received)
		}
	}
	if len(leaks) > 0 {
		t.Errorf("%d requests reached a guarded path, such as:\n%s", len(leaks), strings.Join(leaks[:min(len(leaks), 20)], "\n"))
	}
	for _, harmless := range []string{"/api/a%2Fb", "/api/a;b", "/api/a..b", "/api/.well-known", "/api/administrator", "/api/x?next=/../admin", "/api/administer"} {
		if answer := c.get(harmless, host); answer != "app "+harmless+" []" {
			t.Errorf("%s: %q", harmless, answer)
		}
	}
}

func disguisedPaths() (all []string) {
	separators := []string{"/", "//", "/./", "/%2e/", `\`, "%2f", "%5C", ";x/", "%3Bx/", ";x%2F"}
	// A gateway may decode these before it matches, and a regular expression may stop at them.
	oddities := []string{"%0A", "%00", "%FF"}
	for _, first := range separators {
		for _, second := range separators {
			for _, dots := range []string{"..", "%2e%2E"} {
				all = append(all, "/api"+first+dots+second+"admin")
			}
			all = append(all, "/"+first+"admin"+second+"x", "/api"+first+"%61dmin"+second)
		}
		for _, odd := range oddities {
			all = append(all,
				"/api/"+odd+first+".."+first+".."+first+"admin",
				"/api/.."+first+"admin/"+odd,
				"/admin"+first+odd)
		}
	}
	for _, admin := range []string{"/admin", "/api/admin"} {
		all = append(all, strings.ToUpper(admin), strings.ToUpper(admin)+"/x", strings.Replace(admin, "in", "In", 1))
		for _, end := range []string{".", "..", "%2e", "%20", "%09", "%20."} {
			all = append(all, admin+end, admin+end+"/x", strings.ToUpper(admin)+end)
		}
	}
	return append(all, "/admin;", "/admin%3b", "/api/..", "/api/..;", "/api/%2e%2e", "/%61dmin", "/admin?/api", "/admin#/../api", "/api#/../admin")
}

var (
	pathParameter = regexp.MustCompile(`;[^/]*`)
	padding       = regexp.MustCompile(`([^/. \t])[. \t]+(/|$)`)
)

// readings returns what apps make of a request's target. All decode and clean it.
// Some take a backslash for a slash, and some drop a segment's parameters, before or after they decode.
// Some ignore case, and dots and blanks at the end of a segment.
func readings(t *testing.T, target string) (all []string) {
	escaped, _, _ := strings.Cut(target, "?")
	for _, escaped := range []string{escaped, pathParameter.ReplaceAllString(escaped, "")} {
		decoded, err := url.PathUnescape(escaped)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range []string{decoded, strings.ReplaceAll(decoded, `\`, "/")} {
			all = append(all, path.Clean(p), path.Clean(pathParameter.ReplaceAllString(p, "")))
			all = append(all, path.Clean(strings.ToLower(padding.ReplaceAllString(p, "$1$2"))))
		}
	}
	return all
}

func isBelow(p, prefix string) bool { return strings.HasPrefix(p+"/", prefix+"/") }

// A rawClient sends a request as it is written, where Go's own would clean it.
type rawClient struct {
	t          *testing.T
	serverName string
	conn       *tls.Conn
}

func (c *rawClient) get(target, host string, headers ...string) string {
	c.t.Helper()
	if c.conn == nil {
		conn, err := tls.Dial("tcp", "127.0.0.1:443", &tls.Config{RootCAs: roots, ServerName: c.serverName})
		if err != nil {
			c.t.Fatal(err)
		}
		c.t.Cleanup(func() { _ = conn.Close() })
		c.conn = conn
	}
	_ = c.conn.SetDeadline(time.Now().Add(cluster.Patience)) // The write fails too.
	lines := append([]string{"GET " + target + " HTTP/1.1", "Host: " + host}, headers...)
	if _, err := fmt.Fprint(c.conn, strings.Join(lines, "\r\n"), "\r\n\r\n"); err != nil {
		c.t.Fatal(err)
	}
	response, err := http.ReadResponse(bufio.NewReader(c.conn), nil)
	if err != nil {
		c.t.Fatalf("GET %s: %v", target, err)
	}
	if response.Close {
		c.conn = nil
	}
	return answerOf(response, nil)
}
