package cluster

import (
	"encoding/base64"
	"os/exec"

	"homelab.internal/homelab-operator/test/internal/dnsserver"
)

func certManagerBinary(t T) string { return tool(t, "certmanager", "cert-manager", ".") }

// StartDNS runs a DNS server on a free port of 127.0.0.1 until t ends.
func StartDNS(t T) *dnsserver.Server {
	t.Helper()
	dns, err := dnsserver.Start("")
	must(t, err)
	t.Cleanup(dns.Close)
	return dns
}

// StartCertManager runs cert-manager's real controllers with a new CA as the ClusterIssuer of that name,
// and returns the CA's certificate as PEM. It is for tests that need no ACME.
func (c *Cluster) StartCertManager(issuer string) (ca []byte) {
	c.t.Helper()
	return c.RunCertManager(issuer, StartDNS(c.t)).CA
}

// RunningCertManager is cert-manager's process.
type RunningCertManager struct {
	*Process
	// CA is the certificate of the ClusterIssuer that it was started with, as PEM.
	CA []byte
}

// RunCertManager is StartCertManager with the one DNS server at which it checks ACME challenges.
func (c *Cluster) RunCertManager(issuer string, dns *dnsserver.Server) RunningCertManager {
	c.t.Helper()
	c.InstallCRDs(CertManager, Issuing, ACME)
	c.Namespace("cert-manager")
	ca, key := SelfSigned(c.t, "homelab-operator test CA")
	c.Applyf(`
apiVersion: v1
kind: Secret
metadata: {namespace: cert-manager, name: ca}
data: {tls.crt: %s, tls.key: %s}
---
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata: {name: %q}
spec: {ca: {secretName: ca}}
`, base64.StdEncoding.EncodeToString(ca), base64.StdEncoding.EncodeToString(key), issuer)
	cmd := exec.Command(certManagerBinary(c.t), "--kubeconfig", c.Kubeconfig, "--nameserver", dns.Address())
	cmd.Env = []string{} // It would honour HTTPS_PROXY, and a cloud's credentials.
	p := c.Run(cmd)
	c.awaitTrue(p, ClusterIssuers, issuer, "Ready")
	return RunningCertManager{Process: p, CA: ca}
}
