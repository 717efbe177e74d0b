package commands

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestAMissingComponentIsTheFix(t *testing.T) {
	t.Parallel()
	// The shared operator has components/external.
	c := cluster.Start(t, cluster.Options{CRDs: cluster.AllCRDs, NoAudit: true})
	c.IstioGateway("istio-system", "edge", "ingressgateway")
	c.Patch(cluster.Deployments, "istio-system", "edge", `{status: {replicas: 1, readyReplicas: 1}}`, "status")
	c.GatewayClass(class)
	c.AcceptRoutes()
	c.StartOperator(cluster.OperatorOptions{})
	for name, gateway := range map[string]string{"istio": "", "gateway-api": "gatewayClass: " + class} {
		c.Apply(object("Domain", name, "{hostname: "+name+".example.com, tlsSecret: tls, allowExternal: true, "+gateway+"}") +
			object("DomainService", name, "{domain: "+name+", subdomain: nas, destination: {host: 192.0.2.20, external: true, port: {number: 80}}}"))
		c.WaitReady(cluster.Domains, "default", name)
		c.WaitReason(cluster.DomainServices, "default", name, "Failed")
		run(t, "", "status", "--kubeconfig", c.Kubeconfig, "default/"+name).want(t, 1, "Fix: Check that the operator is installed with components/external")
	}
}
