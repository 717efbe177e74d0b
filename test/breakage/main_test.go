package breakage

import (
	"fmt"
	"net/netip"
	"os"
	"slices"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/dnsserver"
	"homelab.internal/homelab-operator/test/internal/netns"
	"homelab.internal/homelab-operator/test/internal/oauth2proxy"
)

// issuer is a ClusterIssuer with a CA that the client trusts.
const issuer = "ca"

// The fixed addresses of the namespace. Pods and other machines take theirs from freeAddresses.
var (
	gatewayIP     = netip.MustParseAddr("192.0.2.2")
	signInAddress = netip.MustParseAddrPort("192.0.2.3:4180")
	nasIP         = netip.MustParseAddr("192.0.2.4")
)

var (
	shared *cluster.Cluster
	node   *kubelet
	// dns is the only DNS server that the client and the probe ask.
	dns *dnsserver.Server
	// pebble is an ACME server that asks it too.
	pebble *cluster.Pebble
	// ownCA signs the certificates that users make by hand.
	ownCA *cluster.CA
	// roots are the CAs that the client and the probe trust, as PEM.
	roots []byte
)

func TestMain(m *testing.M) {
	options := netns.Options{
		Tools:    []string{"traefik", "oauth2-proxy", "kubectl"},
		Prefetch: prefetch,
		// This stands in for the cluster's DNS, where Traefik looks these up.
		Hosts: fmt.Sprintf("%s oauth2-proxy.auth.svc.cluster.local\n%s nas.lan\n", signInAddress.Addr(), nasIP),
	}
	os.Exit(netns.Main(options, func(t cluster.T) {
		start(t)
		if m.Run() != 0 {
			t.Errorf("The logs of the components follow.")
		}
	}))
}

func prefetch(t cluster.T) {
	cluster.Prefetch(t, true)
	cluster.PrefetchTraefik(t)
	cluster.PrefetchControllerManager(t)
	cluster.PrefetchPebble(t)
}

func start(t cluster.T) {
	dns = cluster.StartDNS(t)
	shared = cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Ours}, NoAudit: true})
	ownCA = cluster.NewCA(t, "the user's own CA")
	pebble = shared.StartPebble(dns)
	roots = slices.Concat(shared.RunCertManager(issuer, dns).CA, ownCA.PEM, pebble.Root)
	shared.PrepareTraefik(true)
	shared.StartControllerManager("deployment", "replicaset", "endpointslice")
	node = startKubelet(t)
	startLoadBalancer(t)
	installTraefik(shared)

	oauth2proxy.Start(t, shared, signInAddress, []string{"test"})
	shared.In(shared.Namespace("auth")).Applyf(
		`{apiVersion: v1, kind: Service, metadata: {name: oauth2-proxy}, spec: {ports: [{name: http, port: %d}]}}`, signInAddress.Port())
	shared.Endpoint("auth", "oauth2-proxy", signInAddress)

	shared.StartOperator(cluster.OperatorOptions{Components: []string{"external", "traefik"}})
}
