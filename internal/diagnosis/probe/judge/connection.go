package judge

import (
	"fmt"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
)

// listenerCauses are the links that a listener waits for. Some gateways open no port until they have a certificate and a route.
var listenerCauses = []string{diagnosis.DomainLink, diagnosis.CertificateLink, diagnosis.GatewayLink, diagnosis.RouteLink, diagnosis.NetworkLink}

func (c *comparison) judgeConnection(v *verdict) finding {
	port := v.Address.Port()
	switch v.Requests[0].Failure {
	case probe.Refused:
		return broken(connectionLink, "Refused", "%s refuses the connection", v.who()).
			withFix("Nothing listens on port %d there: check that the gateway runs, and that its Service and any port forwarding have that port", port).
			causedBy(listenerCauses...)
	case probe.ConnectTimedOut:
		return broken(connectionLink, "TimedOut", "%s does not accept a connection within %s", v.who(), probe.ConnectTimeout).
			withFix("Check that the machine is on, that the load balancer announces the address, and that no firewall or NetworkPolicy drops port %d", port).
			causedBy(listenerCauses...)
	case probe.HostUnreachable:
		return broken(connectionLink, "Unreachable", "%s cannot be reached: no route to the host", v.who()).
			withFix("Check that the machine is on, that the load balancer announces the address, and that no firewall rejects port %d", port).
			causedBy(listenerCauses...)
	case probe.CannotDial:
		network := "the network of"
		if v.Address.Addr().Is6() {
			network = "IPv6, to reach"
		}
		return found(connectionLink, diagnosis.Unknown, "This machine lacks %s %s", network, v.Address).withFix("Probe from a machine that has it")
	case probe.NotDialed:
		return found(connectionLink, diagnosis.Unknown, "%s is not asked, as it is a link-local, multicast or unspecified address", v.Address.Addr())
	}
	f := found(connectionLink, diagnosis.OK, "%s accepts the connection", v.who())
	// A visit in another scheme is that of a tunnel which ends TLS, and its port is the right one.
	isAsWritten := v.Requests[0].URL.Scheme == c.site.Scheme
	if usual := probe.Port(c.site); port != usual && isAsWritten && !v.Address.Addr().IsLoopback() {
		f = f.withNote(fmt.Sprintf("Port %d, which visitors use, was not tried at this address", usual))
	}
	return f
}
