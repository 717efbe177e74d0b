package faults

import (
	"flag"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var (
	soak = os.Getenv("SOAK") != ""
	seed uint64

	// shared is the cluster of all cases that leave the control plane itself alone.
	shared func() *stage
	counts tally
)

func TestMain(m *testing.M) {
	os.Exit(cluster.Main(func(t cluster.T) {
		// A case mostly waits, so many more than one per core can run.
		must(t, flag.Set("test.parallel", "16"))
		// For the control plane, whose collector would take a sixth of its time.
		must(t, os.Setenv("GOGC", "400"))
		flag.Parse()
		seed = cluster.Seed(t, soak)
		shared = sync.OnceValue(func() *stage { return newStage(t) })
		if m.Run() != 0 {
			t.Errorf("FAIL with SEED=%d", seed)
		}
		t.Logf("Fault tests: SEED=%d%s", seed, &counts)
	}))
}

func must(t cluster.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// A stage is a control plane with a garbage collector, stand-ins for the other controllers, and a recorder.
type stage struct {
	*cluster.Cluster
	identity *rest.Config // the ServiceAccount of deploy/
	recorder *recorder
}

func newStage(t cluster.T) *stage {
	c := cluster.Start(t, cluster.Options{CRDs: slices.Concat(cluster.AllCRDs, cluster.GuardCRDs), ControllerManager: true, NoAudit: true})
	c.GatewayClass(gatewayClass)
	c.GatewayClass(sharedClass)
	c.GatewayClassOf(traefikClass, "traefik.io/gateway-controller")
	c.GatewayClassOf(envoyClass, "gateway.envoyproxy.io/gatewayclass-controller")
	c.GatewayClassOf(istioClass, "istio.io/gateway-controller")
	c.IssueCertificates()
	c.AcceptRoutes()
	c.AcceptSecurityPolicies()
	s := &stage{Cluster: c, identity: c.OperatorConfig(cluster.OperatorOptions{Components: []string{"external", "traefik", "envoy-gateway", "istio"}}), recorder: &recorder{}}
	s.recorder.start(t, c)
	return s
}

// random depends on the seed and the name alone, so a test draws the same when it runs by itself.
func random(name string) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return rand.New(rand.NewPCG(seed, hash.Sum64()))
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// size is quick in the quick slice, and full in a soak.
func size(quick, full int) int {
	if soak {
		return full
	}
	return quick
}

// sample is n of all, chosen by the seed.
func sample[T any](t *testing.T, n int, all []T) (some []T) {
	for _, i := range random(t.Name()).Perm(len(all))[:n] {
		some = append(some, all[i])
	}
	return some
}

func parallel(t *testing.T, name string, f func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		f(t)
	})
}
