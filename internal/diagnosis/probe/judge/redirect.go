package judge

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
)

// loops reports whether the redirects would have no end in a browser either. One that waits for its cookie
// to come back ends there, and is never a permanent redirect, which the browser would keep.
func (v *verdict) loops() bool {
	if v.Redirect != probe.Repeated && v.Redirect != probe.TooMany {
		return false
	}
	setsCookie := slices.ContainsFunc(v.Requests, func(r probe.Request) bool { return r.Reply.SetsCookie })
	temporary := slices.ContainsFunc(v.Requests, func(r probe.Request) bool {
		return r.Reply.Status != http.StatusMovedPermanently && r.Reply.Status != http.StatusPermanentRedirect
	})
	return !setsCookie || !temporary
}

// judgeRedirect is for a visit that ends in a redirect.
func (c *comparison) judgeRedirect(v *verdict) finding {
	status := statusText(v.Last().Reply.Status)
	f := found(httpLink, diagnosis.OK, "Redirects with %s", status)
	switch {
	case v.loops():
		return broken(httpLink, "RedirectLoop", "%s redirects in a loop", v.who()).withFix("%s", c.loopFix(v))
	case v.Redirect == probe.Repeated, v.Redirect == probe.TooMany:
		return f.withNote("It sets a cookie and redirects again. The probe sends no cookie, so it cannot see whether that ends in a browser")
	case v.Redirect == probe.TooSlow:
		return f.withNote("The redirects took too long to follow to their end")
	case v.Redirect == probe.ToNowhere:
		return found(httpLink, diagnosis.Unknown, "%s answers %s, and names no web address to go to", v.who(), status)
	case v.Redirect == probe.ToPlainHTTP:
		return f.withNote("It leads to plain HTTP, where the probe does not follow. The app may not know that it is served over https")
	case v.Redirect == probe.ToOtherPort:
		return f.withNote("It leads to another port of this host, where the probe does not follow")
	}
	host := v.RedirectHost
	if host == "" {
		host = "another host"
	}
	f = found(httpLink, diagnosis.OK, "Redirects to %s with %s", host, status)
	if c.target.SignIn {
		f = found(httpLink, diagnosis.OK, "Sends the visitor to %s to sign in", host)
	}
	if isInternalHost(host) {
		f = f.withNote("Visitors may not be able to reach that host. If it is not meant, set the public address in what sends the redirect")
	}
	return f
}

func (c *comparison) loopFix(v *verdict) string {
	switch {
	case c.target.Redirects:
		return "Make the route redirect to another address than its own"
	case c.target.SignIn:
		return "Check that the sign-in page is not itself behind sign-in, and that the route does not redirect https to https"
	case !v.atGateway:
		return "Point any tunnel or proxy at the gateway's HTTPS port, not its HTTP port. Else have the app trust X-Forwarded-Proto, or turn off its own redirect to https"
	}
	return "Have the app trust X-Forwarded-Proto, or turn off its own redirect to https; and check that no redirect of the gateway's is on the HTTPS listener"
}

func isInternalHost(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".svc") || strings.Contains(host, ".svc.")
}
