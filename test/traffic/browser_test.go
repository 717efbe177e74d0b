package traffic

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// What answerOf makes of responses that are not the app's.
const (
	toSignIn  = "a redirect to sign in"
	closed    = "a server error"
	forbidden = "403 Forbidden"
)

// answerOf reads and closes a response, and returns the body of a 200.
func answerOf(response *http.Response, err error) string {
	if err != nil {
		return err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err.Error()
	case response.StatusCode == http.StatusOK:
		return string(body)
	case response.StatusCode == http.StatusFound && strings.HasPrefix(response.Header.Get("Location"), identityProvider+"/"):
		return toSignIn
	case response.StatusCode >= http.StatusInternalServerError:
		return closed
	}
	return response.Status
}

// A browser keeps cookies. It follows redirects only in signIn.
type browser struct {
	t      *testing.T
	client http.Client
	via    *http.Transport
	// header is sent with each request.
	header http.Header
}

func newBrowser(t *testing.T) *browser { return newBrowserAt(t, "127.0.0.1") }

// newBrowserAt connects from an address of the test's network namespace.
func newBrowserAt(t *testing.T, ip string) *browser {
	t.Helper()
	jar, err := cookiejar.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(ip)}}
	via := transport()
	via.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		return dialLoopback(ctx, &dialer, network, address)
	}
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &browser{t: t, via: via, header: http.Header{}, client: http.Client{Transport: via, Jar: jar, CheckRedirect: stay, Timeout: cluster.Patience}}
}

// through returns a visitor at an address, as a tunnel or proxy at the browser's address would pass them on.
func (b *browser) through(visitor string) *browser {
	b.header.Set("X-Forwarded-For", visitor)
	return b
}

// proxied is through for a load balancer that speaks the PROXY protocol.
func (b *browser) proxied(visitor string) *browser {
	dial := b.via.DialContext
	b.via.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err == nil {
			_, err = fmt.Fprintf(conn, "PROXY TCP4 %s 192.0.2.1 50000 443\r\n", visitor)
		}
		return conn, err
	}
	return b
}

func (b *browser) get(url string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(b.t.Context(), http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	request.Header = b.header.Clone()
	return b.client.Do(request)
}

func (b *browser) check(url, want string) error {
	if got := answerOf(b.get(url)); got != want {
		return fmt.Errorf("GET %s: %q, want %q", url, got, want)
	}
	return nil
}

func (b *browser) await(url, want string) {
	b.t.Helper()
	cluster.Eventually(b.t, func() error { return b.check(url, want) })
}

func (b *browser) expect(url, want string) {
	b.t.Helper()
	if err := b.check(url, want); err != nil {
		b.t.Error(err)
	}
}

// signIn follows the redirects from a page. They have to lead to the identity provider, to the callback path on the page's host, and back.
func (b *browser) signIn(page string) {
	b.t.Helper()
	origin := strings.Join(strings.SplitN(page, "/", 4)[:3], "/")
	at := page
	for _, want := range []string{identityProvider + "/", origin + "/oauth2/callback?", page} {
		response, err := b.get(at)
		answer := answerOf(response, err)
		if err != nil {
			b.t.Fatal(err)
		}
		next, err := response.Location()
		if err != nil || !strings.HasPrefix(next.String(), want) {
			b.t.Fatalf("GET %s: %q and a redirect to %v, want one to %s", at, answer, next, want)
		}
		at = next.String()
	}
}
