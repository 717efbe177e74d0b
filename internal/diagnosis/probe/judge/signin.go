package judge

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
)

// This file judges what a site with sign-in gives to a visitor who has not signed in.

const signInDown = "SignInDown"

// judgeChallenge is for a 401 or a 403. A browser needs a page or a challenge to go on from there.
func (c *comparison) judgeChallenge(v *verdict) finding {
	reply := v.Last().Reply
	switch {
	case c.target.ByToken || reply.Challenges || reply.Body == probe.Page:
		return found(httpLink, diagnosis.OK, "Asks to sign in, with %s", v.answer())
	case reply.Status == http.StatusUnauthorized:
		return broken(httpLink, "NoWayIn", "%s answers a bare %s, so a browser has no way to sign in", v.who(), v.answer()).
			withFix("Have the gateway ask where the sign-in service answers with a redirect, or send visitors to the sign-in page on a 401").
			causedBy(diagnosis.AccessLink)
	case reply.Body == probe.Empty:
		return broken(httpLink, signInDown, "%s answers an empty %s, as Envoy does when it cannot reach the sign-in service", v.who(), v.answer()).
			withFix("Check that the sign-in service runs and listens on that port. With statusOnError: 503 beside its address, this can be told from a refusal").
			causedBy(diagnosis.AccessLink, diagnosis.NetworkLink)
	}
	return found(httpLink, diagnosis.Unknown, "%s answers %s, and does not ask to sign in", v.who(), v.answer()).
		withFix("Unless this machine is meant to stay out, give the sign-in service a rule for %s", c.site.Hostname())
}

var (
	// guardPage matches the addresses that sign-in services have on a site's own host, and their parameter for the way back.
	guardPage = regexp.MustCompile(`(?i)/oauth2/|/outpost\.goauthentik\.io/|/authelia|[?&](rd|redirect_uri)=`)
	// signInPage matches what an app may have too.
	signInPage = regexp.MustCompile(`(?i)log[-_]?[io]n|sign[-_]?in|auth|sso|oidc|saml`)
)

// judgeAdmission is for a page that a site behind sign-in gave to the probe.
func (c *comparison) judgeAdmission(v *verdict) finding {
	ledTo := func(page *regexp.Regexp) bool {
		return slices.ContainsFunc(v.Requests[1:], func(r probe.Request) bool {
			beyondSite := strings.TrimPrefix(r.URL.RequestURI(), strings.TrimSuffix(c.site.EscapedPath(), "/"))
			return page.MatchString(beyondSite)
		})
	}
	switch {
	case ledTo(guardPage):
		return found(httpLink, diagnosis.OK, "Sends the visitor to sign in, on its own host")
	case ledTo(signInPage):
		return found(httpLink, diagnosis.Unknown, "Leads to a sign-in page on its own host, which may be the app's own and not the guard's").
			withFix("Open %s in a private window, and see whose page it is", c.site)
	}
	v.unguarded = true
	return broken(httpLink, diagnosis.Unguarded, "%s lets the probe in without signing in, and answers %s", v.who(), v.answer()).
		withFix("Check that no other route takes this address, that the gateway applies the guard, and that the sign-in service has no rule that lets this machine pass")
}
