//go:build gateways

package gateways

import (
	"os"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var shared *cluster.Cluster

// judged are the gateways whose code runs here.
var judged = []Gateway{Istio, IstioGatewayAPI, EnvoyGateway}

var controllerNames = map[Gateway]string{
	IstioGatewayAPI: "istio.io/gateway-controller",
	EnvoyGateway:    "gateway.envoyproxy.io/gatewayclass-controller",
}

func TestMain(m *testing.M) {
	os.Exit(cluster.Main(func(t cluster.T) {
		cluster.JudgeBinary(t, istioProgram)
		cluster.JudgeBinary(t, envoyGatewayProgram)
		crds := append([]cluster.CRDSet{cluster.BackendTLS, cluster.EnvoyGateway, cluster.EnvoyGuards, cluster.IstioGuards}, cluster.AllCRDs...)
		shared = cluster.Start(t, cluster.Options{CRDs: crds, ControllerManager: true, NoAudit: true})
		shared.StartCertManager(Issuer)
		for class, controller := range controllerNames {
			shared.Applyf(`{apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: %s}, spec: {controllerName: %s}}`, class, controller)
			shared.Patch(cluster.GatewayClasses, "", string(class), `status: {conditions: [
				{type: Accepted, status: "True", reason: Accepted, message: "", observedGeneration: 1, lastTransitionTime: "2020-01-01T00:00:00Z"}]}`, "status")
		}
		shared.Deploy(Components...)
		shared.StartOperator(cluster.OperatorOptions{})
		if m.Run() != 0 {
			t.Errorf("tests failed")
		}
	}))
}

func TestTable(t *testing.T) {
	t.Parallel()
	for _, gateway := range judged {
		for _, c := range For(gateway) {
			t.Run(string(gateway)+"/"+c.Name, func(t *testing.T) {
				t.Parallel()
				j := newJudge(t, gateway)
				j.noBackendAPI = c.NoBackendAPI
				j.Run(c, j.await)
			})
		}
	}
}
