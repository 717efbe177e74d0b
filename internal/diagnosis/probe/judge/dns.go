package judge

import (
	"fmt"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
)

// judgeLookup is the DNS link, as far as the lookup alone tells.
func (c *comparison) judgeLookup() finding {
	lookup := c.facts.DNS
	host := c.site.Hostname()
	server := "This machine's DNS server"
	if lookup.Server.IsValid() {
		server = "The DNS server " + lookup.Server.String()
	}
	const askAnother = "Try again, or ask another with --dns-server"
	switch lookup.Failure {
	case probe.ServerSilent:
		return found(dnsLink, diagnosis.Unknown, "%s does not answer", server).withFix(askAnother)
	case probe.ServerRefused:
		return found(dnsLink, diagnosis.Unknown, "%s refuses to look up %s", server, host).withFix("Ask another with --dns-server")
	case probe.ServerFailed:
		return found(dnsLink, diagnosis.Unknown, "%s fails to look up %s", server, host).
			withFix(askAnother + ". If all fail, check the zone's name servers and its DNSSEC")
	case probe.CNAMELoop:
		return c.noRecord("the CNAME records of " + host + " lead in a circle")
	case probe.NoSuchName, probe.NoAddress:
		return c.judgeMissingName()
	}
	switch {
	case !slices.ContainsFunc(lookup.Addresses, probe.Dialable):
		return c.noRecord(c.resolution() + ", where no site can be").
			withNote("A DNS filter answers 0.0.0.0 for a name that it blocks, and some routers for one that has a private address")
	case c.visitor.atGateway && slices.ContainsFunc(c.byDNS, func(v *verdict) bool { return !v.atGateway }):
		return found(dnsLink, diagnosis.OK, "%s, among them the gateway", c.resolution())
	case c.visitor.atGateway:
		return found(dnsLink, diagnosis.OK, "%s, the gateway", c.resolution())
	case c.gateway == nil:
		return found(dnsLink, diagnosis.OK, "%s", c.resolution()).
			withNote("No IP address of the gateway is known to compare that with; --gateway-address gives one")
	}
	return found(dnsLink, diagnosis.OK, "%s", c.resolution())
}

func (c *comparison) judgeMissingName() finding {
	lookup := c.facts.DNS
	host := c.site.Hostname()
	switch {
	case strings.HasSuffix(host, ".local") && !lookup.Server.IsValid():
		return found(dnsLink, diagnosis.Unknown, "DNS does not know %s, and the probe does not ask multicast DNS, which may", host)
	case lookup.CNAME != "":
		return c.noRecord(fmt.Sprintf("%s is a CNAME for %s, which has no address", host, lookup.CNAME))
	case lookup.Failure == probe.NoAddress:
		return c.noRecord("DNS has no A or AAAA record for " + host)
	}
	return c.noRecord("DNS has no record for " + host)
}

// noRecord is for a name that leads to no server.
func (c *comparison) noRecord(problem string) finding {
	_, zone, _ := strings.Cut(c.site.Hostname(), ".") // whose wildcard may be what all its sites lack
	f := broken(dnsLink, "NoRecord", "%s", problem).about(dnsName, zone)
	if c.gateway == nil {
		// What writes records, such as external-dns, waits for the gateway's address too.
		return f.withFix("Give %s a DNS record with the gateway's address", c.site.Hostname()).causedBy(diagnosis.DomainLink, diagnosis.GatewayLink)
	}
	if c.gateway.http.State == diagnosis.OK {
		f.Message = "The gateway serves it, and " + problem
	}
	return f.withFix("Give %s a DNS record that points at %s, or at the proxy or router in front of it", c.site.Hostname(), c.gateway.Address.Addr())
}

func (c *comparison) resolution() string {
	through := ""
	if c.facts.DNS.CNAME != "" {
		through = " through " + c.facts.DNS.CNAME
	}
	return fmt.Sprintf("%s resolves%s to %s", c.site.Hostname(), through, joinAddresses(c.facts.DNS.Addresses))
}
