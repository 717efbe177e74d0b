package judge

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
)

var (
	// backendCauses are the links that make a gateway fail to pass a request on.
	backendCauses = []string{diagnosis.DomainLink, diagnosis.AccessLink, diagnosis.RouteLink, diagnosis.ServiceLink, diagnosis.PortLink, diagnosis.EndpointsLink, diagnosis.PodsLink, diagnosis.NetworkLink}
	// routeCauses are those that leave it without a route. Traefik drops an Ingress that has no endpoints.
	routeCauses = slices.Concat(backendCauses, []string{diagnosis.CertificateLink, diagnosis.GatewayLink})
)

func (c *comparison) judgeHTTP(v *verdict) finding {
	last := v.Last()
	switch {
	case c.target.Redirects && len(v.Requests) > 1 && !v.loops():
		return found(httpLink, diagnosis.OK, "Redirects to another page of its host") // which is another site's
	case last.Failure != "":
		return c.judgeNoReply(v)
	case v.Redirect != "":
		return c.judgeRedirect(v)
	case last.Reply.Status >= 500:
		return c.judgeServerError(v)
	case last.Reply.Status == http.StatusNotFound:
		return c.judgeNotFound(v)
	case last.Reply.Status >= 400:
		return c.judgeRefusal(v)
	case c.target.SignIn:
		return c.judgeAdmission(v)
	}
	f := found(httpLink, diagnosis.OK, "Answers %s", v.answer())
	if c.target.Redirects {
		f = f.withNote("The route says to redirect, so something else answers")
	}
	return f
}

// proofOf says how far the visit is known to have come.
func (c *comparison) proofOf(v *verdict) proof {
	status := v.Last().Reply.Status
	turnedAway := status == http.StatusUnauthorized || status == http.StatusForbidden
	switch {
	case v.Requests[0].Reply.Status == 0 && v.Requests[0].Failure != probe.ReplyTimedOut:
		return provesNothing
	case !v.atGateway && v.tls.State == diagnosis.Broken && !v.namesSite():
		return provesNothing // a stranger
	case v.unguarded:
		return provesApp
	case v.http.State == diagnosis.OK && c.target.SignIn && status/100 == 2:
		return provesPortal
	case v.http.State == diagnosis.OK && c.target.SignIn && (status != http.StatusForbidden || !c.target.AllowList):
		return provesSignIn
	case v.http.State == diagnosis.OK && (turnedAway || v.Redirect != "" || c.target.SignIn):
		return provesRoute
	case v.http.State == diagnosis.OK, status >= 500 && v.author() == probe.App && v.atGateway:
		return provesApp
	case v.atGateway && (status == http.StatusBadGateway || status == http.StatusGatewayTimeout):
		return provesRoute
	case v.atGateway || v.author() == probe.Gateway && v.tls.State == diagnosis.OK:
		return provesGateway
	}
	return provesNothing
}

// author settles what the address settles.
func (v *verdict) author() probe.Author {
	author := v.Last().Reply.Author
	switch {
	case author == probe.Relayed && v.atGateway:
		return probe.App
	case author == probe.Relayed:
		return probe.Either
	}
	return author
}

func (v *verdict) answer() string {
	text := statusText(v.Last().Reply.Status)
	if n := len(v.Requests) - 1; n > 0 {
		text += " after " + diagnosis.Count(n, "redirect")
	}
	return text
}

// statusText is the standard's text, never the server's.
func statusText(status int) string {
	return strings.TrimSpace(fmt.Sprint(status, " ", http.StatusText(status)))
}

func (c *comparison) backend() string {
	if c.target.Backend == "" {
		return "the back end"
	}
	return c.target.Backend
}

// upstream is what the gateway asks for an answer.
func (c *comparison) upstream() string {
	if c.target.SignIn {
		return "the sign-in service"
	}
	return c.backend()
}

func (c *comparison) judgeNoReply(v *verdict) finding {
	last := v.Last()
	switch {
	case !v.connected():
		return finding{Link: diagnosis.Unchecked("a connection", httpLink)[0]}
	case last.Failure == probe.NeedsClientCertificate:
		return finding{Link: diagnosis.Unchecked("a client certificate", httpLink)[0]}
	case last.Failure == probe.ReplyTimedOut:
		return broken(httpLink, "TimedOut", "%s takes the request, and gives no answer within %s", v.who(), probe.ReplyTimeout).
			withFix("Check that %s is on and answers, and that no firewall or NetworkPolicy keeps the gateway from it", c.upstream()).
			causedBy(backendCauses...)
	case last.Failure == probe.HungUp:
		return broken(httpLink, "HungUp", "%s closes the connection without an answer", v.who()).
			withFix("Check that this port leads to the gateway's listener for %s, and see the gateway's log", last.URL.Scheme).
			causedBy(routeCauses...)
	case last.Failure == probe.Unreadable:
		return broken(httpLink, "NotHTTP", "%s answers with something that is not HTTP, or has too many headers", v.who()).
			withFix("Check that this port leads to the gateway's listener for %s", last.URL.Scheme).
			causedBy(diagnosis.DomainLink, diagnosis.GatewayLink)
	case last.Failure == probe.CannotDial:
		return found(httpLink, diagnosis.Unknown, "This machine could not make the connection to follow a redirect")
	case len(v.Requests) == 1 || v.tls.State == diagnosis.Broken:
		return finding{Link: diagnosis.Unchecked("a TLS session", httpLink)[0]}
	}
	return broken(httpLink, "Refused", "%s redirects to the site's %s address, and takes no request there", v.who(), last.URL.Scheme).
		withFix("Open the gateway's listener for %s, or set the app's own address to %s", last.URL.Scheme, c.site).
		causedBy(listenerCauses...)
}

func (c *comparison) judgeServerError(v *verdict) finding {
	status := v.Last().Reply.Status
	switch {
	case v.author() == probe.Gateway:
		return c.judgeGatewayError(v).causedBy(backendCauses...)
	case c.target.SignIn:
		return broken(httpLink, "ServerError", "%s answers %s in place of asking to sign in", v.who(), v.answer()).
			withFix("See the log of the sign-in service, and then the gateway's").
			causedBy(backendCauses...)
	// A proxy's own pages are too many to know.
	case v.author() == probe.Either, !v.atGateway && status > http.StatusNotImplemented:
		return broken(httpLink, "ServerError", "%s answers %s, which may be the word of a proxy, the gateway or the app", v.who(), v.answer()).
			withFix("Check that %s runs and listens on its port; then see its log, and the gateway's", c.backend()).
			causedBy(backendCauses...)
	}
	return broken(httpLink, "ServerError", "The app itself answers %s; the way to it is in order", v.answer()).
		withFix("See the log of the app behind %s", c.backend()).
		causedBy(diagnosis.PodsLink)
}

func (c *comparison) judgeGatewayError(v *verdict) finding {
	failed := func(why string) finding {
		return broken(httpLink, "BadGateway", "The gateway answers %s: it %s %s", v.answer(), why, c.upstream())
	}
	switch v.Last().Reply.Status {
	case http.StatusBadGateway:
		return failed("cannot connect to, or gets no HTTP from,").
			withFix("Check that it is on, that it listens on that port and not only on localhost, and whether it expects TLS")
	case http.StatusServiceUnavailable:
		return failed("reaches no endpoint of").
			withFix("Check that it has a ready endpoint that listens on that port, and whether it expects TLS")
	case http.StatusGatewayTimeout:
		return failed("gets no answer in time from").
			withFix("Check that it is on, and that no firewall or NetworkPolicy keeps the gateway from it")
	}
	return failed("cannot pass the request to").
		withFix("See the gateway's log. Usual causes are a back end or filter that it cannot resolve, TLS to a plain port, and a certificate that it does not trust")
}

func (c *comparison) judgeNotFound(v *verdict) finding {
	author := v.author()
	// With no app behind the route, or with no certificate for the name, the page is the gateway's.
	if c.target.Redirects || author == probe.Either && v.tls.State == diagnosis.Broken && !v.namesSite() {
		author = probe.Gateway
	}
	switch {
	case c.leavesPath(v) && !c.target.SignIn:
		return broken(httpLink, "WrongBasePath", "The app redirects to a page outside %s, which answers 404 Not Found", c.site.Path).
			withFix("Set the app's base address to %s, or give it a host of its own", c.site)
	case author == probe.Gateway && len(v.Requests) > 1:
		return broken(httpLink, "NoRoute", "%s redirects to an address for which it has no route", v.who()).
			withFix("Check that the route is on the listener for %s, and covers the path that the redirect leads to", v.Last().URL.Scheme).
			causedBy(routeCauses...)
	case author == probe.Gateway:
		return broken(httpLink, "NoRoute", "%s answers with its own 404: it has no route for this address", v.who()).
			withFix("See the gateway's log for why it leaves the route out, and check that the route is on the listener of this port").
			causedBy(routeCauses...)
	case c.target.SignIn:
		return broken(httpLink, "NoRoute", "%s answers %s in place of asking to sign in", v.who(), v.answer()).
			withFix("Check that the gateway has the route and its guard, and that the sign-in service knows %s", c.site.Hostname()).
			causedBy(routeCauses...)
	case author == probe.Either:
		return found(httpLink, diagnosis.Unknown, "%s answers %s, with a page that gateways and apps both send", v.who(), v.answer()).
			withFix("If the app has a page at this address, see the gateway's log for why it leaves the route out")
	}
	return found(httpLink, diagnosis.OK, "The app answers %s", v.answer()).withNote("The way to the app is in order, and it has no page at this address")
}

// leavesPath reports whether the redirects end outside the site's own path.
func (c *comparison) leavesPath(v *verdict) bool {
	return !strings.HasPrefix(v.Last().URL.Path+"/", strings.TrimSuffix(c.site.Path, "/")+"/")
}

// judgeRefusal is for the 4xx other than 404.
func (c *comparison) judgeRefusal(v *verdict) finding {
	reply := v.Last().Reply
	f := found(httpLink, diagnosis.OK, "Answers %s", v.answer())
	switch {
	case reply.WantsTLS && v.Last().URL.Scheme == "https":
		return broken(httpLink, "WantsTLS", "The gateway speaks plain HTTP to %s, which expects TLS", c.upstream()).
			withFix("Have the gateway use TLS for it, or lead the route to a plain port")
	case reply.WantsTLS:
		return broken(httpLink, "WantsTLS", "%s, or %s behind it, expects TLS and gets plain HTTP", v.who(), c.upstream()).
			withFix("Check that this port leads to the gateway's HTTP listener, and whether the gateway must use TLS for the back end")
	case reply.Status == http.StatusMisdirectedRequest:
		return broken(httpLink, "Misdirected", "%s answers %s: it does not serve this name on this connection", v.who(), v.answer()).
			withFix("Check that the listener and the route have the same host and TLS options, and that a proxy in front sends the site's name as SNI").
			causedBy(routeCauses...)
	case reply.Status == http.StatusForbidden && c.target.AllowList && (!c.target.SignIn || reply.Body != probe.Empty):
		return f.withNote("The allow-list seems not to admit this machine, so what is behind it was not seen")
	case c.target.SignIn && (reply.Status == http.StatusUnauthorized || reply.Status == http.StatusForbidden):
		return c.judgeChallenge(v)
	case c.target.SignIn && reply.Status == http.StatusBadRequest:
		return broken(httpLink, "BadRequest", "%s answers %s in place of asking to sign in", v.who(), v.answer()).
			withFix("See the log of the sign-in service: it may not know %s, or not get the X-Forwarded headers that it needs", c.site.Hostname()).
			causedBy(diagnosis.AccessLink)
	case c.target.SignIn:
		return found(httpLink, diagnosis.Unknown, "%s answers %s, which neither lets the probe in nor asks it to sign in", v.who(), v.answer()).
			withFix("See the log of the sign-in service")
	case reply.Status == http.StatusUnauthorized:
		return found(httpLink, diagnosis.OK, "Answers %s: it asks for credentials", v.answer())
	case reply.Status == http.StatusBadRequest:
		return broken(httpLink, "BadRequest", "The app answers %s to a plain request for its front page", v.answer()).
			withFix("In the settings of the app behind %s, name %s as its host and the gateway as a trusted proxy. Its log says which it lacks", c.backend(), c.site.Hostname())
	}
	return f.withNote("The request arrives and is turned down, which is no fault of the way in")
}
