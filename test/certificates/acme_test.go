package certificates

import (
	"crypto/x509"
	"fmt"
	"strings"
	"testing"

	certutil "k8s.io/client-go/util/cert"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/dnsserver"
)

const http01 = `{http01: {ingress: {}}}`

func TestAWildcardIsIssuedOverDNS01AndNotOverHTTP01(t *testing.T) {
	h := newHome(t)
	h.acmeIssuer(http01)
	h.domain(onIstio, "issuer: $NS")
	h.fails("a wildcard needs DNS-01", "ClusterIssuer $NS", "*.$NS.test")
	cluster.Eventually(t, func() error { // cert-manager agrees
		return h.contains(fmt.Sprint(h.List(cluster.Events, h.gw)), []string{"Failed to determine a valid solver"})
	})

	h.acmeIssuer(`{` + cluster.DNS01(dns) + `}`)
	h.ready()
	if dns.Asked(h.expand("_acme-challenge.$NS.test")) == 0 {
		t.Error("nobody has asked for the challenge's record")
	}
	var data struct {
		Chain []byte `json:"tls.crt"`
	}
	if err := h.Get(cluster.Secrets, h.gw, h.certificate().Field("spec.secretName")).Decode("data", &data); err != nil {
		t.Fatal(err)
	}
	chain, err := certutil.ParseCertsPEM(data.Chain)
	if err != nil {
		t.Fatal(err)
	}
	options := x509.VerifyOptions{DNSName: h.expand("anything.$NS.test"), Roots: x509.NewCertPool(), Intermediates: x509.NewCertPool()}
	options.Roots.AppendCertsFromPEM(pebble.Root)
	options.Intermediates.AppendCertsFromPEM(data.Chain)
	if _, err := chain[0].Verify(options); err != nil {
		t.Error(err)
	}
}

func TestWhyACMEDoesNotIssue(t *testing.T) {
	dns01 := cluster.DNS01(dns)
	// It takes the record, and is not the server that Pebble asks.
	unused := cluster.StartDNS(t)
	for name, c := range map[string]struct {
		solvers string
		// want is in the condition too, and quote only in what status says to someone who may read it.
		want, quote string
	}{
		"the selector is for another zone": {
			solvers: `{selector: {dnsZones: [other.test]}, ` + dns01 + `}`,
			want:    "ClusterIssuer $NS has no solver whose selector matches",
		},
		"the selector leaves the wildcard to HTTP-01": {
			solvers: http01 + `, {selector: {dnsNames: [$NS.test]}, ` + dns01 + `}`,
			want:    "a wildcard needs DNS-01, and the selector of no such solver",
		},
		"the DNS server refuses the record": {
			solvers: `{` + cluster.DNS01(cluster.StartDNS(t)) + `}`,
			want:    "cannot be presented",
			quote:   "NOTAUTH",
		},
		"the record goes to the wrong server": {
			solvers: `{` + cluster.DNS01(unused) + `}`,
			want:    "$NS.test has failed",
			quote:   "TXT record",
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			unused.AddZone(h.expand("$NS.test"))
			h.acmeIssuer(c.solvers)
			h.domain(onIstio, "issuer: $NS")
			h.fails(c.want)
			if c.quote == "" {
				return
			}
			h.link(diagnosis.Broken, c.want, c.quote)
			if told := h.condition("Certificate", conditions.Failed).Message; strings.Contains(told, c.quote) {
				t.Errorf("the condition quotes a Challenge of another namespace: %s", told)
			}
		})
	}
}

func TestAnOrderThatTheServerRefuses(t *testing.T) {
	h := newHome(t)
	h.acmeIssuer(`{` + cluster.DNS01(dns) + `}`)
	h.apply(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: home}, spec: {hostname: ` + cluster.BlockedZone + `, issuer: $NS, ` + onClass + `}}`)
	h.fails("its Order", "has failed", "rejectedIdentifier")
}

func TestAChallengeThatWaitsForDNSIsNoFailure(t *testing.T) {
	h := newHome(t)
	dns.Fail(h.expand("_acme-challenge.$NS.test"), dnsserver.Empty)
	h.acmeIssuer(`{` + cluster.CheckedDNS01(dns) + `}`)
	h.domain(onClass, "issuer: $NS")
	h.link(diagnosis.Pending, "the DNS-01 challenge for", "not yet propagated", "LAN resolver")
	h.op.Await(func() error { return h.hasWatched("challenges") })
	h.condition(conditions.Ready, conditions.Pending, "is not issued yet")
}
