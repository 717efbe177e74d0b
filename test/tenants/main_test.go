package tenants

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"

	"homelab.internal/homelab-operator/test/cluster"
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
		firstSeed = chooseSeed(t)
		t.Logf("Tenant tests: SEED=%d", firstSeed)
		shared = sync.OnceValue(func() *cluster.Cluster { return startCluster(t) })
		if m.Run() != 0 {
			t.Errorf("FAIL with SEED=%d", firstSeed)
		}
	}))
}

// chooseSeed gives each commit its own quick slice, so that CI tries more over time and a rerun tries the same.
func chooseSeed(t cluster.T) uint64 {
	if text := os.Getenv("SEED"); text != "" {
		given, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			t.Fatalf("SEED=%s is not a whole number", text)
		}
		return given
	}
	if soak {
		return rand.Uint64N(1e9)
	}
	commit, err := exec.Command("git", "rev-parse", "HEAD").Output()
	if err != nil {
		return 1 // a source archive, or no git
	}
	fromCommit, err := strconv.ParseUint(string(commit[:7]), 16, 64)
	must(t, err)
	return fromCommit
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
