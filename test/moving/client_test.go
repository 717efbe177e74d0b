package moving

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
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

const (
	// gateway is Traefik's entry point websecure.
	gateway = "127.0.0.1:8443"
	// insider is on the allow-lists.
	insider = "127.0.0.2"
)

// A visit is a request, and the answer that it must get throughout.
type visit struct {
	url, from, user string
	want            string
}

// answer uses a new connection, so that the certificate of the moment is checked too.
func (v visit) answer() (string, error) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(cmp.Or(v.from, "127.0.0.1"))}}
	client := http.Client{
		Timeout:       cluster.Patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig:   &tls.Config{RootCAs: roots},
			DisableKeepAlives: true,
			DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
				return dialer.DialContext(ctx, network, gateway)
			},
		},
	}
	request, err := http.NewRequest(http.MethodGet, "https://"+v.url, nil)
	if err != nil {
		return "", err
	}
	if v.user != "" {
		request.AddCookie(&http.Cookie{Name: "user", Value: v.user})
	}
	response, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return strings.TrimSpace(fmt.Sprint(response.StatusCode, " ", response.Header.Get("Location"))), nil
	}
	body, err := io.ReadAll(response.Body)
	return strings.TrimSpace(string(body) + " " + response.Header.Get("X-Frame-Options")), err
}

func (v visit) check() error {
	if got, err := v.answer(); err != nil || got != v.want {
		return fmt.Errorf("%+v: got %q, %w", v, got, cmp.Or(err, errors.New("no error")))
	}
	return nil
}

// keepVisiting waits until each visit gets its answer, and from then on fails the test at any other.
// The function that it returns waits for some more rounds.
func keepVisiting(t *testing.T, visits []visit) (rounds func()) {
	t.Helper()
	for _, v := range visits {
		cluster.Eventually(t, v.check)
	}
	var sent atomic.Int64
	var visitors sync.WaitGroup
	for _, v := range visits {
		visitors.Go(func() {
			for ; t.Context().Err() == nil; time.Sleep(100 * time.Millisecond) {
				if err := v.check(); err != nil {
					t.Errorf("at %s: %v", time.Now().Format(time.StampMilli), err)
					return
				}
				sent.Add(1)
			}
		})
	}
	t.Cleanup(func() {
		visitors.Wait()
		t.Logf("%d requests got the answer from before.", sent.Load())
	})
	return func() {
		goal := sent.Load() + int64(30*len(visits))
		for sent.Load() < goal && !t.Failed() {
			time.Sleep(50 * time.Millisecond)
		}
	}
}
