package e2e_test

import (
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// unaware checks that the operator has neither asked for nor logged anything with these words.
func (s *story) unaware(words ...string) {
	s.t.Helper()
	for _, word := range words {
		if lines := grep(s.op.Requests().String()+"\n"+s.op.Logs(), word); len(lines) > 0 {
			s.t.Errorf("the operator has no use for %s, yet:\n%s", word, strings.Join(lines, "\n"))
		}
	}
}

func TestEverythingArrivesInTheWrongOrder(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{})
	c.Namespace("homelab")
	s := &story{Cluster: c.In("homelab"), t: t, ns: "homelab", gw: "istio-system"}
	s.op = s.StartOperator(cluster.OperatorOptions{NoWait: true, Args: []string{"--metrics-address=127.0.0.1:0"}})
	s.op.WaitLog("--install-crds")

	s.InstallCRDs(cluster.Ours)
	s.service("photos")
	s.reason(services, "photos", "MissingDomain")
	s.ApplyFile("examples/site.yaml")
	s.reason(domains, "home", "MissingCRD", "gateways.networking.istio.io")
	s.reason(services, "photos", "MissingCRD", "networking.istio.io")
	s.waitForRest()

	s.InstallCRDs(cluster.Istio)
	s.reason(services, "photos", "Pending", "waits for Domain")
	s.reason(domains, "home", "MissingGatewayController")
	s.IstioGateway(s.gw, "istio-ingressgateway", "ingressgateway")
	s.reason(domains, "home", "MissingCRD", "certificates.cert-manager.io")
	s.InstallCRDs(cluster.CertManager)
	s.answer(certificates, s.only(certificates, "$GW").Key())
	s.ready(services, "photos")

	gateway := s.get(istioGateways, "home")
	route := s.get(virtualServices, "photos")
	certificate := s.only(certificates, "$GW")
	s.RemoveCRDs(cluster.CertManager)
	s.reason(domains, "home", "MissingCRD", "certificates")
	s.kept(istioGateways, gateway)
	s.RemoveCRDs(cluster.Istio)
	s.reason(services, "photos", "MissingCRD")
	s.field(services, "photos", "status.url", "")
	s.InstallCRDs(cluster.Istio, cluster.CertManager)
	s.remade(istioGateways, gateway)
	s.remade(virtualServices, route)
	s.remade(certificates, certificate)
	s.In(s.gw).IssueCertificates()
	s.ready(services, "photos")

	s.unaware("level=ERROR", "gateway.networking.k8s.io", "endpointslices")

	// deploy/ alone does not let the operator point the mesh outside the cluster.
	s.patch(domains, "home", `spec: {allowExternal: true}`)
	s.service("nas", external("192.0.2.20", ""))
	s.reason(services, "nas", "Failed", "serviceentries", "forbidden", "components/external")
	s.absent(virtualServices, "nas")
	s.remove(services, "nas")

	s.RemoveCRDs(cluster.Ours)
	s.count(certificates, "$GW", 0)
	s.InstallCRDs(cluster.Ours)
	s.ApplyFile("examples/site.yaml")
	s.ready(services, "photos")
	s.unaware("level=ERROR")
}
