package gateways

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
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
	// Only limits the probe to these gateways.
	Only []Gateway
	// Host is the request's header, if not the URL's.
	Host    string
	Headers Headers
	// From is the client's address, if not Outsider.
	From string

	// Want is a back end's answer, "-> " and the target of a permanent redirect, or one of the constants below.
	Want string
	// SignIn is the back end that must be asked first, followed by the path at which, as in "auth:80/verify/page".
	// Without it, none may be. That service admits everyone as alice. It is read from Envoy's configuration, so not for Traefik.
	SignIn string
	// SignInSees, if given, is the address that this service must take for the visitor's.
	SignInSees string
	// Path, if given, is what the app must get, with the query.
	Path string
	// AppGets and VisitorGets are headers that each must get.
	AppGets, VisitorGets Headers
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

// Headers has values by name. Where they are wanted, "" stands for none.
type Headers map[string]string

// AppHeaders are in every answer of a back end.
var AppHeaders = Headers{"X-Powered-By": "the app", "X-Frame-Options": "the app's"}

// Values of Probe.From.
const (
	Outsider = "127.0.0.1"
	Insider  = "127.0.0.2"
	Admin    = "127.0.0.3"
	// Tunnel is that of a Pod, on the gateways that get no real request.
	Tunnel = "10.42.0.7"
)

// Values of Probe.Want.
const (
	// Temporary is followed by the target of a redirect.
	Temporary = "for now -> "
	// Forbidden is an allow-list's answer.
	Forbidden = "403 Forbidden"
	// KeptOut is any answer of the gateway's own but NotFound: an error, or a redirect to the path's plain spelling.
	KeptOut = "kept out"
	// RefusedOrCleaned is KeptOut, or any back end's answer if the app gets what AppGets says.
	RefusedOrCleaned = "refused or cleaned"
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

	SignIn, SignInSees   string
	Path                 string
	AppGets, VisitorGets http.Header
}

// RedirectAnswer is the answer for a redirect.
func RedirectAnswer(status int, location string) string {
	if status == http.StatusMovedPermanently || status == http.StatusPermanentRedirect {
		return "-> " + location
	}
	return Temporary + location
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
	if err := p.compare(r); err != nil {
		return fmt.Errorf("GET %s: %w", p.describe(), err)
	}
	return nil
}

func (p Probe) describe() string {
	text := p.URL
	if p.Host != "" {
		text += " as " + p.Host
	}
	if p.From != "" {
		text += " from " + p.From
	}
	if p.Headers != nil {
		text += fmt.Sprint(" with ", p.Headers)
	}
	return text
}

func (p Probe) compare(r Result) error {
	wantTLS := []string{NoTLS, MeshTLS}
	if p.TLS != "" {
		wantTLS = []string{p.TLS}
	}
	switch {
	case (p.Want == KeptOut || p.Want == RefusedOrCleaned) && r.TLS == "" && r.Answer != Refused && r.Answer != NotFound:
		return nil
	case p.Want == RefusedOrCleaned && r.TLS != "":
		return p.AppGets.check("the app", r.AppGets)
	case r.Answer != p.Want:
		return fmt.Errorf("%q, want %q %s", r.Answer, p.Want, r.Detail)
	case r.SignIn != p.SignIn:
		return fmt.Errorf("sign-in is at %q, want %q", r.SignIn, p.SignIn)
	case p.SignInSees != "" && r.SignInSees != p.SignInSees:
		return fmt.Errorf("the sign-in service takes the visitor for %q, want %q", r.SignInSees, p.SignInSees)
	case cmp.Or(r.TLS, p.TLS) != "" && !slices.Contains(wantTLS, r.TLS):
		return fmt.Errorf("the back end gets %q, want %q", r.TLS, wantTLS[0])
	case p.BackendSNI != "" && r.BackendSNI != p.BackendSNI:
		return fmt.Errorf("the back end is asked for %q, want %q", r.BackendSNI, p.BackendSNI)
	case p.HTTP2 && !r.HTTP2:
		return errors.New("HTTP/2 is not offered")
	case p.Timeout != "" && r.Timeout != p.Timeout:
		return fmt.Errorf("the timeout is %q, want %q", r.Timeout, p.Timeout)
	case p.Path != "" && r.Path != p.Path:
		return fmt.Errorf("the app gets the path %q, want %q", r.Path, p.Path)
	}
	return errors.Join(p.AppGets.check("the app", r.AppGets), p.VisitorGets.check("the visitor", r.VisitorGets))
}

func (h Headers) check(who string, got http.Header) error {
	for name, want := range h {
		if value := strings.Join(got.Values(name), ", "); value != want {
			return fmt.Errorf("%s gets %s: %q, want %q", who, name, value, want)
		}
	}
	return nil
}
