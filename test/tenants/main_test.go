package tenants

import (
	"flag"
	"math/rand/v2"
	"os"
	"sync"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var (
	soak      = os.Getenv("SOAK") != ""
	firstSeed uint64
	shared    func() *cluster.Cluster
)

// directWriter is the ClusterRole of a tenant who may write what the operator writes.
const directWriter = "direct-writer"

func TestMain(m *testing.M) {
	os.Exit(cluster.Main(func(t cluster.T) {
		// A history mostly waits, so more than one per core can run.
		must(t, flag.Set("test.parallel", "8"))
		flag.Parse()
		firstSeed = cluster.Seed(t, soak)
		t.Logf("Tenant tests: SEED=%d", firstSeed)
		shared = sync.OnceValue(func() *cluster.Cluster { return startCluster(t) })
		if m.Run() != 0 {
			t.Errorf("FAIL with SEED=%d", firstSeed)
		}
	}))
}

func startCluster(t cluster.T) *cluster.Cluster {
	c := cluster.Start(t, cluster.Options{CRDs: append([]cluster.CRDSet{cluster.TraefikGuards, cluster.IstioGuards}, cluster.AllCRDs...), ControllerManager: true, NoAudit: true})
	c.Deploy("traefik", "istio")
	c.GatewayClass(plainClass)
	c.GatewayClass(otherClass)
	c.Applyf(`
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: %s}
spec: {controllerName: traefik.io/gateway-controller}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: %s}
rules:
- apiGroups: [networking.istio.io, gateway.networking.k8s.io, cert-manager.io]
  resources: [gateways, virtualservices, httproutes, certificates]
  verbs: ["*"]
`, cluster.TraefikClass, directWriter)
	c.IssueCertificates()
	c.AcceptRoutes()
	return c
}

func must(t cluster.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }
