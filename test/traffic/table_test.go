package traffic

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/gateways"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// TestTable sends the requests that package gateways follows through Istio's and Envoy Gateway's configuration.
func TestTable(t *testing.T) {
	t.Parallel()
	for _, c := range gateways.For(gateways.Traefik) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			p := &prober{t: t, backends: &backends{t: t}, untrusted: cluster.NewCA(t, "an unknown CA")}
			p.lab = gateways.NewLab(t, shared, gateways.Traefik, p.backends.listen)
			marker := newLab(t, "")
			p.lab.Run(c, func(stage gateways.Case) {
				cluster.Eventually(t, func() error { return p.lab.CheckConditions(stage) })
				// Traefik also answers 404 for a route that it has yet to load.
				marker.settle()
				cluster.Eventually(t, func() error { return errors.Join(p.check(stage.Probes), p.lab.CheckConditions(stage)) })
			})
		})
	}
}

type prober struct {
	t         *testing.T
	lab       *gateways.Lab
	backends  *backends
	untrusted *cluster.CA
}

func (p *prober) check(probes []gateways.Probe) error {
	var failures []error
	for _, probe := range p.lab.Probes(probes) {
		probe.Timeout = ""
		failures = append(failures, probe.Check(p.observe(probe)))
	}
	return errors.Join(failures...)
}

// observe learns what Traefik verifies from which certificates it takes.
func (p *prober) observe(probe gateways.Probe) gateways.Result {
	const otherName = "other.invalid"
	result := p.send(probe, p.untrusted, otherName)
	if result.Answer != gateways.ServerError {
		return result
	}
	for _, trust := range []struct {
		words     string
		ca, other *cluster.CA
	}{
		{words: gateways.VerifiedTLS, ca: publicCA, other: p.lab.CA},
		{words: gateways.OwnCATLS, ca: p.lab.CA, other: publicCA},
	} {
		name, wanted := strings.CutPrefix(probe.TLS, trust.words)
		if !wanted {
			continue
		}
		result = p.send(probe, trust.ca, name)
		switch {
		case result.TLS != gateways.UnverifiedTLS:
		case p.send(probe, trust.ca, otherName).Answer != gateways.ServerError:
			result.TLS = trust.words + "any name"
		case p.send(probe, trust.other, name).Answer != gateways.ServerError:
			result.TLS = "TLS verified by either CA"
		default:
			result.TLS = trust.words + name
		}
	}
	return result
}

// send makes the request while the back ends have a certificate from that CA for that name.
func (p *prober) send(probe gateways.Probe, ca *cluster.CA, name string) gateways.Result {
	p.backends.certificate.Store(ca.Issue(p.t, name))
	via := transport()
	via.TLSClientConfig = &tls.Config{RootCAs: roots, ServerName: probe.SNI}
	via.ResponseHeaderTimeout = cluster.Patience
	request, err := http.NewRequestWithContext(p.t.Context(), http.MethodGet, probe.URL, nil)
	if err != nil {
		p.t.Fatal(err)
	}
	request.Host = probe.Host
	for name, value := range probe.Headers {
		request.Header.Set(name, value)
	}
	via.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(cmp.Or(probe.From, gateways.Outsider))}}
		return dialLoopback(ctx, dialer, network, address)
	}
	response, err := via.RoundTrip(request)
	if err != nil {
		return gateways.Result{Answer: gateways.Refused, Detail: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return gateways.Result{Answer: err.Error()}
	}
	result := gateways.Result{
		TLS:         response.Header.Get(tlsHeader),
		BackendSNI:  response.Header.Get(sniHeader),
		HTTP2:       response.ProtoMajor == 2,
		Path:        response.Header.Get(pathHeader),
		AppGets:     http.Header{},
		VisitorGets: response.Header,
	}
	for name, values := range response.Header {
		if got, ok := strings.CutPrefix(name, gotPrefix); ok {
			result.AppGets[got] = values
		}
	}
	switch response.StatusCode {
	case http.StatusOK:
		result.Answer = string(body)
	case http.StatusMovedPermanently, http.StatusPermanentRedirect, http.StatusFound, http.StatusTemporaryRedirect:
		result.Answer = gateways.RedirectAnswer(response.StatusCode, response.Header.Get("Location"))
	default:
		result.Answer = gateways.StatusAnswer(response.StatusCode)
		result.Detail = response.Status
	}
	return result
}
