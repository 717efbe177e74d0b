package traffic

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const notFound = "404 Not Found"

// transport verifies certificates against the test's CA, and finds every name at Traefik.
// It keeps no connection, so each request also tests the certificate of the moment.
func transport() *http.Transport {
	return &http.Transport{
		TLSClientConfig:   &tls.Config{RootCAs: roots},
		ForceAttemptHTTP2: true,
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			return dialLoopback(ctx, new(net.Dialer), network, address)
		},
	}
}

// ownTraefiks has the address of each Traefik but the shared one, by the end of the names that lead to it.
var ownTraefiks sync.Map

// dialLoopback keeps the port of address, and finds the Traefik for its host.
func dialLoopback(ctx context.Context, dialer *net.Dialer, network, address string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	ip := "127.0.0.1"
	for suffix, own := range ownTraefiks.Range {
		if strings.HasSuffix(host, suffix.(string)) {
			ip = own.(string)
		}
	}
	return dialer.DialContext(ctx, network, net.JoinHostPort(ip, port))
}

// fetch returns the body of a 200, "-> " and the target of a permanent redirect, and else the status or error.
func fetch(via http.RoundTripper, url string) string {
	ctx, cancel := context.WithTimeout(context.Background(), cluster.Patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err.Error()
	}
	response, err := via.RoundTrip(request)
	if err != nil {
		return err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	switch response.StatusCode {
	case http.StatusOK:
		body, err := io.ReadAll(response.Body)
		if err != nil {
			return err.Error()
		}
		return string(body)
	case http.StatusMovedPermanently, http.StatusPermanentRedirect:
		return "-> " + response.Header.Get("Location")
	}
	return response.Status
}

func check(via http.RoundTripper, url, want string) error {
	if got := fetch(via, url); got != want {
		return fmt.Errorf("GET %s: %q, want %q", url, got, want)
	}
	return nil
}

// await waits until url answers with want.
func await(t *testing.T, url, want string) {
	t.Helper()
	cluster.Eventually(t, func() error { return check(transport(), url, want) })
}

// expect wants that answer now.
func expect(t *testing.T, url, want string) {
	t.Helper()
	if err := check(transport(), url, want); err != nil {
		t.Error(err)
	}
}

// visit requests url over and over until the test ends, and fails the test at the first answer that is not want.
// Calling more waits for further requests.
func visit(t *testing.T, url, want string) (more func()) {
	return repeat(t, url, func() error { return check(transport(), url, want) })
}

func (b *browser) visit(url, want string) (more func()) {
	return repeat(b.t, url, func() error { return b.check(url, want) })
}

func repeat(t *testing.T, url string, request func() error) (more func()) {
	var count atomic.Int64
	done := make(chan struct{})
	go func() {
		defer close(done)
		for ; t.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
			if err := request(); err != nil && t.Context().Err() == nil {
				t.Errorf("after %d good requests: %v", count.Load(), err)
				return
			}
			count.Add(1)
		}
	}()
	t.Cleanup(func() { <-done })
	return func() {
		t.Helper()
		goal := count.Load() + 20
		cluster.Eventually(t, func() error {
			if count.Load() < goal && !t.Failed() {
				return fmt.Errorf("requests to %s have stalled", url)
			}
			return nil
		})
	}
}
