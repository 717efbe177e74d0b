// Package oauth2proxy runs the real oauth2-proxy with a mock identity provider, for tests and the demo.
package oauth2proxy

import (
	"crypto/rand"
	"net"
	"net/http"
	"net/netip"
	"os/exec"
	"slices"
	"sync"

	"github.com/oauth2-proxy/mockoidc"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// User is the name of whoever signs in. The identity provider asks for no password.
var User = mockoidc.DefaultUser().PreferredUsername

// guideFlags are those that docs/sign-in.md gives, whatever the identity provider is.
var guideFlags = []string{
	"--reverse-proxy",
	"--set-xauthrequest",
	"--upstream=static://200",
	"--skip-provider-button",
	"--email-domain=*",
}

// Installed reports whether oauth2-proxy is on PATH.
func Installed() bool {
	_, err := exec.LookPath("oauth2-proxy")
	return err == nil
}

// Start runs oauth2-proxy at address, and its identity provider on loopback, until t ends. It returns that provider's URL.
// Visitors are sent back to the sites under hostnames.
func Start(t cluster.T, c *cluster.Cluster, address netip.AddrPort, hostnames []string, flags ...string) (issuer string) {
	t.Helper()
	provider, err := startProvider()
	if err != nil {
		t.Fatalf("starting the identity provider: %v", err)
	}
	t.Cleanup(func() { _ = provider.Server.Close() })

	cmd := exec.Command("oauth2-proxy", slices.Concat(guideFlags, flags, []string{
		"--http-address=" + address.String(),
		"--provider=oidc",
		"--oidc-issuer-url=" + provider.Issuer(),
		"--client-id=" + provider.ClientID,
		"--request-logging=false",
	})...)
	for _, hostname := range hostnames {
		cmd.Args = append(cmd.Args, "--whitelist-domain=."+hostname+":*")
	}
	// Nothing is inherited: it honours HTTP_PROXY.
	cmd.Env = []string{
		"OAUTH2_PROXY_CLIENT_SECRET=" + provider.ClientSecret,
		"OAUTH2_PROXY_COOKIE_SECRET=" + (rand.Text() + rand.Text())[:32],
	}
	c.Run(cmd).Await(func() error {
		conn, err := net.Dial("tcp", address.String())
		if err != nil {
			return err
		}
		return conn.Close()
	})
	return provider.Issuer()
}

func startProvider() (*mockoidc.MockOIDC, error) {
	provider, err := mockoidc.NewServer(nil)
	if err != nil {
		return nil, err
	}
	// It keeps its sessions in a map without a lock.
	var sessions sync.Mutex
	err = provider.AddMiddleware(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			sessions.Lock()
			defer sessions.Unlock()
			next.ServeHTTP(w, r)
		})
	})
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	return provider, provider.Start(listener, nil)
}
