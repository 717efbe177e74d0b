package faults

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/operator"
	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// heapSlack is 50 bytes a cycle in a soak: less than one name in a map.
const heapSlack = 500 << 10

// certificateIsLate is when the operator has begun to watch the issuer of a Certificate that stays pending, as it does here.
const certificateIsLate = 8 * time.Second

// A footprint is what the operator holds.
type footprint struct {
	cache      resources.Stats
	loop       controller.Stats
	goroutines int // that run the operator's code, or that it started
	heap       int
}

// TestLeaks is not parallel, and has a bare cluster of its own: nothing else in this process may hold memory or goroutines.
func TestLeaks(t *testing.T) {
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Ours, cluster.Istio, cluster.CertManager}, NoAudit: true})
	c = c.In(c.Namespace("home"))
	c.IstioGateway("home", "gateway", "ingressgateway")
	c.Apply(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: home}, spec: {hostname: example.com, issuer: letsencrypt}}`)
	measure := runBare(t, c)
	c.WaitReason(cluster.Domains, "home", "home", "Pending")

	const batch = 50
	made := 0
	sites := func(t *testing.T, c *cluster.Cluster) {
		var creating sync.WaitGroup
		for range batch {
			made++
			site, err := cluster.Parse(fmt.Sprintf(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {name: site-%d},
  spec: {domain: home, subdomain: site-%[1]d, destination: {host: site-%[1]d, port: {number: 80}}}}`, made))
			must(t, err)
			creating.Go(func() {
				if _, err := c.Dynamic.Resource(cluster.DomainServices).Namespace("home").Create(t.Context(), &site[0].Unstructured, metav1.CreateOptions{}); err != nil {
					t.Error(err)
				}
			})
		}
		creating.Wait()
		awaitRoutes := func(routes int) {
			cluster.Eventually(t, func() error {
				if got := len(c.List(cluster.VirtualServices, "home")); got != routes {
					return fmt.Errorf("%d routes, want %d", got, routes)
				}
				return nil
			})
		}
		awaitRoutes(batch)
		must(t, c.Dynamic.Resource(cluster.DomainServices).Namespace("home").DeleteCollection(t.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
		awaitRoutes(0) // Their names are kept for five more seconds, which only the end of the cycles waits for.
	}
	crd := func(_ *testing.T, c *cluster.Cluster) {
		c.RemoveCRDs(cluster.CertManager)
		c.WaitCondition(cluster.Domains, "home", "home", "Certificate", "False", "MissingCRD")
		c.InstallCRDs(cluster.CertManager)
		c.WaitCondition(cluster.Domains, "home", "home", "Certificate", "False", "Pending")
	}

	cycle := func(t *testing.T, what string, rounds, each int, round func(*testing.T, *cluster.Cluster)) {
		for range max(1, rounds/10) { // Pools, buffers and maps reach their working size.
			round(t, c.For(t))
		}
		time.Sleep(certificateIsLate)
		var before footprint
		cluster.Eventually(t, func() error {
			last := before
			before = measure()
			if before.cache != last.cache || before.goroutines != last.goroutines || before.loop != (controller.Stats{Tracked: 1}) {
				return fmt.Errorf("not at rest: %+v", before)
			}
			return nil
		})
		for range rounds {
			round(t, c.For(t))
		}
		cluster.Eventually(t, func() error {
			after := measure()
			if after.cache != before.cache || after.loop != before.loop || after.goroutines > before.goroutines || after.heap > before.heap+heapSlack {
				return fmt.Errorf("%d %s took the operator from %+v to %+v", rounds*each, what, before, after)
			}
			t.Logf("%d %s: from %+v to %+v", rounds*each, what, before, after)
			return nil
		})
		counts.add(what, rounds*each)
	}
	t.Run("sites", func(t *testing.T) { cycle(t, "cycles of a DomainService", size(2, 10_000/batch), batch, sites) })
	t.Run("CRD", func(t *testing.T) { cycle(t, "cycles of a CRD", size(2, 100), 1, crd) })
}

// runBare runs the operator without the faulty network, whose log would grow.
func runBare(t *testing.T, c *cluster.Cluster) (measure func() footprint) {
	config := c.OperatorConfig(cluster.OperatorOptions{})
	observed := make(chan internals, 1)
	ended := make(chan error, 1)
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		ended <- operator.Run(ctx, config, operator.Options{Log: logr.Discard(), Observe: func(r *resources.Registry, c *controller.Controller) {
			observed <- internals{registry: r, controller: c}
		}})
		close(ended)
	}()
	t.Cleanup(func() {
		cancel()
		<-ended
	})
	var in internals
	select {
	case in = <-observed:
	case err := <-ended:
		t.Fatalf("the operator ended: %v", err)
	}
	return func() footprint {
		now := footprint{cache: in.registry.Stats(), loop: in.controller.Stats(), goroutines: operatorGoroutines()}
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // The second empties the pools.
		runtime.ReadMemStats(&memory)
		now.heap = int(memory.HeapAlloc)
		return now
	}
}

var operatorFrame = regexp.MustCompile(`homelab-operator/(conditions|controller|crds|internal|resources|workqueue)\b`)

// operatorGoroutines leaves out those of HTTP connections and of the test, which come and go.
func operatorGoroutines() (count int) {
	stacks := make([]byte, 16<<20)
	stacks = stacks[:runtime.Stack(stacks, true)]
	for stack := range bytes.SplitSeq(stacks, []byte("\n\n")) {
		if operatorFrame.Match(stack) {
			count++
		}
	}
	return count
}
