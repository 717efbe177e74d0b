package main

import (
	"fmt"
	"net/netip"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/dnsserver"
)

// startDNS returns the address of a server that points the sites on Traefik at it, and knows no other name.
func startDNS(t cluster.T) string {
	server, err := dnsserver.Start("")
	if err != nil {
		t.Fatalf("Cannot start a DNS server: %v", err)
	}
	t.Cleanup(server.Close)
	for _, name := range []string{siteDomain, siteHost, guardedHost} {
		server.SetAddresses(name, netip.MustParseAddr("127.0.0.1"))
	}
	return server.Address()
}

// probeHelp has a line that probes the site, if it carries traffic.
func (e *edge) probeHelp(binary, kubeconfig string) string {
	if e.serve == nil {
		return ""
	}
	return fmt.Sprintf(`
Follow a site from its Domain to its answer, with the demo's own DNS server:
  '%s' status -A %s --probe --kubeconfig '%s' --dns-server %s --gateway-address 127.0.0.1:%d --ca-file '%s'
`, binary, siteHost, kubeconfig, e.dns, e.https, e.caFile)
}
