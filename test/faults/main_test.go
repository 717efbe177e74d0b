package faults

import (
	"flag"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"strconv"
	"sync"
	"testing"

	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/cluster"
)

var (
	soak = os.Getenv("SOAK") != ""
	seed = uint64(1)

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
		if soak {
			seed = rand.Uint64N(1e9)
		}
		if text := os.Getenv("SEED"); text != "" {
			var err error
			if seed, err = strconv.ParseUint(text, 10, 64); err != nil {
				t.Fatalf("SEED=%s is not a whole number", text)
			}
		}
		shared = sync.OnceValue(func() *stage { return newStage(t) })
		if m.Run() != 0 {
			t.Errorf("FAIL with SEED=%d", seed)
		}
		t.Logf("SEED=%d\n%s", seed, &counts)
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
	c := cluster.Start(t, cluster.Options{CRDs: cluster.AllCRDs, ControllerManager: true, NoAudit: true})
	c.GatewayClass(gatewayClass)
	c.IssueCertificates()
	c.AcceptRoutes()
	s := &stage{c, c.OperatorConfig(cluster.OperatorOptions{Components: []string{"external"}}), &recorder{}}
	s.recorder.start(t, c)
	return s
}

// dice depend on the seed and the name alone, so a test rolls the same when it runs by itself.
func dice(name string) *rand.Rand {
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

// sample is all in a soak, and else n of them.
func sample[T any](t *testing.T, n int, all []T) (some []T) {
	for _, i := range dice(t.Name()).Perm(len(all))[:size(n, len(all))] {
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
