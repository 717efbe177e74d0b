package gateways

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
)

// Probe is a request, and where it must end up.
type Probe struct {
	URL string
	// SNI is the name that the connection was opened for, if not the URL's. They differ when a browser reuses one.
	SNI string
	// Via names the Gateway API Gateway that gets the request, if the lab has several and it is not home.
	Via string
	// Sidecar sends the request from a Pod of Istio's mesh in $FRIEND. Other gateways leave the probe out.
	Sidecar bool

	// Want is a back end's answer, "-> " and the target of a permanent redirect, NotFound, ServerError or Refused.
	Want string
	// TLS is how the proxy must connect to the back end. Without it, that is NoTLS or MeshTLS.
	TLS string
	// BackendSNI, if given, is the name that the proxy must ask the back end for.
	BackendSNI string
	// HTTP2 wants the gateway to offer HTTP/2.
	HTTP2 bool
	// Timeout, if given, is NoTimeout or the route's limit as Go prints it, such as "10m0s".
	// It is read from Envoy's configuration, and so is not checked on Traefik.
	Timeout string
}

// Values of Probe.Want.
const (
	// NotFound is the gateway's own answer to a request that no route takes.
	NotFound = "404 Not Found"
	// ServerError is any status from 500 on: gateways differ in which they give.
	ServerError = "a server error"
	// Refused is no connection, or none with a certificate for the name.
	Refused = "no connection"
)

// Values of Probe.TLS. The last two are followed by the name that the back end's certificate must have.
const (
	NoTLS         = "no TLS"
	MeshTLS       = "mutual TLS if it has a sidecar"
	UnverifiedTLS = "unverified TLS"
	VerifiedTLS   = "TLS verified by the system's roots for "
	OwnCATLS      = "TLS verified by the lab's CA for "
)

// NoTimeout is a value of Probe.Timeout.
const NoTimeout = "0s"

// Result is what became of a probe, in the words of its fields.
type Result struct {
	Answer string
	// Detail may explain the answer.
	Detail string
	// TLS is empty unless a back end was reached.
	TLS        string
	BackendSNI string
	HTTP2      bool
	Timeout    string
}

// StatusAnswer is the answer for a status that the gateway gives by itself.
func StatusAnswer(status int) string {
	if status >= http.StatusInternalServerError {
		return ServerError
	}
	return fmt.Sprint(status, " ", http.StatusText(status))
}

// Check says how the result differs from what the probe wants.
func (p Probe) Check(r Result) error {
	wantTLS := []string{NoTLS, MeshTLS}
	if p.TLS != "" {
		wantTLS = []string{p.TLS}
	}
	switch {
	case r.Answer != p.Want:
		return fmt.Errorf("GET %s: %q, want %q %s", p.URL, r.Answer, p.Want, r.Detail)
	case cmp.Or(r.TLS, p.TLS) != "" && !slices.Contains(wantTLS, r.TLS):
		return fmt.Errorf("GET %s: the back end gets %q, want %q", p.URL, r.TLS, wantTLS[0])
	case p.BackendSNI != "" && r.BackendSNI != p.BackendSNI:
		return fmt.Errorf("GET %s: the back end is asked for %q, want %q", p.URL, r.BackendSNI, p.BackendSNI)
	case p.HTTP2 && !r.HTTP2:
		return fmt.Errorf("GET %s: HTTP/2 is not offered", p.URL)
	case p.Timeout != "" && r.Timeout != p.Timeout:
		return fmt.Errorf("GET %s: the timeout is %q, want %q", p.URL, r.Timeout, p.Timeout)
	}
	return nil
}
