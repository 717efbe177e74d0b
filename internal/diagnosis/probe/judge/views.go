package judge

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
)

// A comparison sets what a visitor gets by DNS against what the gateway itself gives.
type comparison struct {
	target diagnosis.Target
	site   *url.URL
	facts  probe.Facts
	// all has a verdict for each visit, and byDNS for those to an address that DNS gives.
	all, byDNS []*verdict
	// visitor is the worst of byDNS that accepts a connection, since browsers pass over the others.
	// gateway is the best at the gateway's addresses. Each is nil where there is no address.
	visitor, gateway *verdict
}

// A verdict is the links Connection, TLS and HTTP of the visit to one address.
type verdict struct {
	probe.Visit
	atGateway             bool
	connection, tls, http finding
	proof                 proof
	// unguarded means that the probe got in where it should have had to sign in.
	unguarded bool
}

func newComparison(e diagnosis.Target, facts probe.Facts) *comparison {
	c := &comparison{target: e, site: siteOf(e), facts: facts}
	for _, visit := range facts.AtGateway {
		v := c.judge(visit)
		c.all = append(c.all, v)
		if c.gateway == nil || v.depth() > c.gateway.depth() {
			c.gateway = v
		}
	}
	for _, visit := range facts.ByDNS {
		v := c.judge(visit)
		c.all = append(c.all, v)
		c.byDNS = append(c.byDNS, v)
		if c.visitor == nil || v.mattersMore(c.visitor) {
			c.visitor = v
		}
	}
	return c
}

func (c *comparison) judge(visit probe.Visit) *verdict {
	v := &verdict{Visit: visit, atGateway: slices.Contains(c.facts.Gateway, visit.Address.Addr())}
	v.connection = c.judgeConnection(v)
	v.tls = c.judgeTLS(v)
	v.http = c.judgeHTTP(v)
	c.nameCauses(v)
	v.proof = c.proofOf(v)
	return v
}

// nameCauses says what each finding is about, where that is more than the site: sites that share it then have one cause.
func (c *comparison) nameCauses(v *verdict) {
	v.connection = v.connection.about(Address, v.Address.String())
	request, _ := v.secureRequest()
	if c.target.Secret != "" && v.atGateway && request.Certificate != nil {
		v.tls.Link = v.tls.About("Secret", crds.Reference(c.target.Secret, ""))
	} else {
		v.tls = v.tls.about(Address, v.Address.String())
	}
	if last := v.Last(); c.target.SignIn && (last.Reply.Status >= 500 || last.Failure == probe.ReplyTimedOut || v.http.Cause.Reason == signInDown) {
		v.http.Link = v.http.About("Service", c.target.SignInService)
	}
}

// findings leaves out TLS for a site that has none.
func (v *verdict) findings() []finding {
	if v.tls.Name == "" {
		return []finding{v.connection, v.http}
	}
	return []finding{v.connection, v.tls, v.http}
}

func (v *verdict) connected() bool { return v.Requests[0].Connected() }

// The depths of a visit: where it fails.
const (
	failsToConnect = iota
	failsAtTLS
	failsAtHTTP
	failsNowhere
)

func (v *verdict) depth() int {
	switch {
	case !v.connected():
		return failsToConnect
	case v.tls.State == diagnosis.Broken:
		return failsAtTLS
	case v.http.State == diagnosis.Broken:
		return failsAtHTTP
	}
	return failsNowhere
}

func (v *verdict) loads() bool { return v.depth() == failsNowhere && v.http.State == diagnosis.OK }

func (v *verdict) mattersMore(other *verdict) bool {
	switch {
	case v.connected() != other.connected():
		return v.connected()
	case !v.connected():
		return v.connection.State == diagnosis.Broken && other.connection.State != diagnosis.Broken
	case v.depth() != other.depth():
		return v.depth() < other.depth()
	}
	return other.atGateway && !v.atGateway
}

// who names the server at the start of a sentence.
func (v *verdict) who() string {
	if v.atGateway {
		return "The gateway at " + v.Address.String()
	}
	return v.Address.String()
}

// trouble says in a sentence how the visit ended.
func (v *verdict) trouble() string {
	for _, f := range v.findings() {
		if f.State == diagnosis.Broken {
			return f.Message
		}
	}
	if !v.connected() {
		return v.connection.Message
	}
	return v.http.Message
}

// conclude returns the four links, and how far the probe came on the gateway's way.
func (c *comparison) conclude() ([]finding, proof) {
	dns := c.judgeLookup()
	shown := c.visitor
	switch {
	case dns.State != diagnosis.OK:
		shown = c.gatewayAlone()
	case c.visitor.atGateway || c.gateway == nil:
	case c.visitor.connection.State == diagnosis.Unknown && c.gateway.connected():
		dns = found(dnsLink, diagnosis.Unknown, "%s. %s, so only the gateway was asked", c.resolution(), c.visitor.connection.Message)
		shown = c.gateway
	case c.pointsElsewhere():
		dns = c.wrongAddress()
		shown = c.gateway
	default:
		dns, shown = c.behindProxy(dns)
	}
	if shown == nil {
		findings := []finding{dns}
		for _, l := range diagnosis.Unchecked("an address", connectionLink, tlsLink, httpLink) {
			if l.Name != tlsLink || c.site.Scheme == "https" {
				findings = append(findings, finding{Link: l})
			}
		}
		return findings, provesNothing
	}
	findings := shown.findings()
	for _, other := range c.byDNS {
		if dns.State == diagnosis.OK && !other.connected() && other != c.visitor && other.connection.State == diagnosis.Broken {
			findings[0] = findings[0].withNote(other.connection.Message + ", and DNS gives that address too, so visitors may wait for it first")
		}
	}
	// A guard that is open at one address is open.
	open := slices.IndexFunc(c.all, func(v *verdict) bool { return v.unguarded })
	if open >= 0 && shown.http.State != diagnosis.Broken {
		findings[len(findings)-1] = c.all[open].http
	}
	// Only the gateway's own word proves its route, if it gives one.
	proven := shown.proof
	if !shown.atGateway && c.gateway != nil && c.gateway.http.State == diagnosis.Broken {
		proven = c.gateway.proof
	}
	return slices.Concat([]finding{dns}, findings), proven
}

// gatewayAlone is for a name that leads nowhere. The gateway's address may be one that only the cluster can reach.
func (c *comparison) gatewayAlone() *verdict {
	if c.gateway == nil || c.gateway.connected() {
		return c.gateway
	}
	v := *c.gateway
	v.connection.State = diagnosis.Unknown
	v.connection.Fix = "If that address cannot be reached from here, give one that can with --gateway-address"
	return &v
}

// pointsElsewhere holds if the gateway does better than the other server that DNS gives, unless that one acts as a proxy does.
func (c *comparison) pointsElsewhere() bool {
	theirs := c.visitor.Last().Reply.Status
	ours := c.gateway.Last().Reply.Status
	switch {
	case c.visitor.depth() < failsAtHTTP && c.visitor.depth() < c.gateway.depth():
		return true
	case c.visitor.depth() == failsAtTLS && !c.visitor.namesSite() && c.gateway.namesSite():
		return true
	case c.gateway.http.State != diagnosis.OK:
		return false
	}
	// An allow-list may refuse the probe at the gateway, and admit the proxy to an app that has no such page.
	refused := c.target.AllowList && ours == http.StatusForbidden
	return theirs == http.StatusNotFound && ours != http.StatusNotFound && !refused || theirs == http.StatusMisdirectedRequest
}

func (c *comparison) wrongAddress() finding {
	gateway := c.gateway.Address.Addr()
	other := c.visitor.Address.Addr()
	lead := "The gateway serves it, and DNS points elsewhere"
	if c.gateway.http.State != diagnosis.OK {
		lead = "DNS points elsewhere than to the gateway"
	}
	f := broken(dnsLink, "WrongAddress", "%s: %s, and the gateway is at %s. %s", lead, c.resolution(), gateway, c.visitor.trouble()).
		about(Address, other.String()).
		withFix("Point %s at %s. If %s is your router, proxy or tunnel, make it pass this site on to the gateway", c.site.Hostname(), gateway, other)
	if slices.ContainsFunc(c.byDNS, (*verdict).loads) {
		f = f.withFix("Remove the record of %s that gives %s", c.site.Hostname(), other)
	}
	if !c.visitor.connected() && gateway.IsPrivate() && !other.IsPrivate() && !other.IsLoopback() {
		f = f.withNote("Some routers do not lead their public address back inside. The site may then load from outside, and needs a local DNS record here")
	}
	return f
}

// behindProxy is for a DNS address that is not the gateway's, and does no worse than a proxy in front of it might.
func (c *comparison) behindProxy(dns finding) (finding, *verdict) {
	shown := *c.visitor
	gateway := c.gateway
	theirs := shown.Last().Reply
	ours := gateway.Last().Reply
	elsewhere := fmt.Sprintf("%s is not the gateway's address, %s", shown.Address.Addr(), gateway.Address.Addr())
	if !shown.loads() {
		dns = dns.withNote(elsewhere + ". That is in order if it is a proxy, a tunnel or your router")
	} else {
		dns = dns.withNote(elsewhere + ", and the site answers there, as it does behind a proxy, a tunnel, NAT or split DNS")
	}
	for _, f := range []*finding{&shown.connection, &shown.tls} {
		if f.State == diagnosis.Broken && !shown.namesSite() {
			f.Fix = fmt.Sprintf("Point %s at %s, unless %s is in front of it. Else: %s", c.site.Hostname(), gateway.Address.Addr(), shown.Address.Addr(), f.Fix)
		}
	}
	if shown.tls.State == diagnosis.OK && gateway.tls.State == diagnosis.Broken {
		shown.tls = shown.tls.withNote(gateway.tls.Message + ". That matters only to what connects to it directly, and checks")
	}
	backendFails := ours.Status >= 500 || gateway.Last().Failure == probe.ReplyTimedOut
	bothServe := theirs.Status/100 == 2 && ours.Status/100 == 2 && theirs.Outline != 0 && ours.Outline != 0

	switch {
	case !gateway.connected():
		shown.connection = shown.connection.withNote(gateway.trouble() + ". That address need not be open to this machine")
	// The gateway knows better who wrote an error page, and what lies behind a proxy that gives no page.
	case theirs.Status >= 400 && theirs.Status == ours.Status, backendFails && theirs.Status >= 300:
		shown.http = gateway.http
		shown.proof = gateway.proof
	case shown.http.State == diagnosis.Broken && gateway.http.State == diagnosis.OK:
		shown.http = c.proxyFault(&shown).about(Address, shown.Address.String())
		shown.proof = gateway.proof
	case shown.loads() && gateway.http.State == diagnosis.Broken:
		shown.http = shown.http.withNote(gateway.http.Message + ". So what visitors get may come from another server")
	case bothServe && theirs.Outline != ours.Outline:
		dns = found(dnsLink, diagnosis.Unknown, "%s, which answers with another page than the gateway at %s does", c.resolution(), gateway.Address.Addr()).
			withFix("Unless that is a proxy with a page of its own, point %s at %s", c.site.Hostname(), gateway.Address.Addr())
	case bothServe && theirs.Digest != ours.Digest:
		dns = dns.withNote("Its page is not quite the gateway's. That is usual for a page that changes, and also for another copy of the app")
	case shown.loads() && gateway.http.State == diagnosis.OK && theirs.Status != ours.Status:
		shown.http = shown.http.withNote(fmt.Sprintf("The gateway itself answers %s, so this answer may be that of the server in front", statusText(ours.Status)))
	}
	return dns, &shown
}

// proxyFault is the HTTP link of a site that the gateway serves, and the server in front of it does not.
func (c *comparison) proxyFault(v *verdict) finding {
	gateway := c.gateway.Address
	switch {
	case v.unguarded:
		return broken(httpLink, diagnosis.Unguarded, "%s lets the probe in without signing in, while the gateway does not", v.who()).
			withFix("Make it pass this site on to the gateway at %s and not to the app, or point %s at the gateway", gateway, c.site.Hostname())
	case v.loops():
		return broken(httpLink, "RedirectLoop", "The gateway serves it, and %s in front of it redirects in a loop", v.who()).
			withFix("Point the tunnel or proxy at the gateway's HTTPS port, %s: its HTTP port sends every request back to https", gateway)
	}
	outcome := "gives no answer"
	if status := v.Last().Reply.Status; status != 0 {
		outcome = "answers " + statusText(status)
	}
	return broken(httpLink, "BadGateway", "The gateway serves it, and %s, where DNS points, %s", v.who(), outcome).
		withFix("Make that proxy or tunnel pass this site on to %s with the site's name as SNI and Host, or point %s at the gateway", gateway, c.site.Hostname())
}

func joinAddresses(addresses []netip.Addr) string {
	var texts []string
	for _, ip := range addresses {
		texts = append(texts, ip.String())
	}
	return firstFew(texts)
}

// firstFew lists what a stranger can make long.
func firstFew(items []string) string {
	const shown = 3
	if len(items) <= shown {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
}
