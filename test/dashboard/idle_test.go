package dashboard

import (
	"fmt"
	"net/http/httptest"
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/go-logr/logr"

	"homelab.internal/homelab-operator/internal/dashboard"
	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/scene"
)

func TestWatchesStopWhenNobodyLooks(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	kube, err := resources.NewClient(h.Config)
	must(t, err)
	registry := resources.NewRegistry(t.Context(), kube, resources.Options{Log: logr.Discard()})
	server := httptest.NewServer(dashboard.Handler(t.Context(), h.Config,
		dashboard.Options{Registry: registry, Group: cluster.Group, ClusterDomain: "cluster.local", IdleAfter: 100 * time.Millisecond, Log: logr.Discard()}))
	t.Cleanup(server.Close)
	user := client{t: t, base: server.URL, token: h.token}
	awaitIdle := func() {
		cluster.Eventually(t, func() error {
			if stats := registry.Stats(); stats.Watchers != 1 { // that of the CRDs
				return fmt.Errorf("the registry has %+v", stats)
			}
			return nil
		})
	}

	user.get(h.path("wiki")+"/diagnosis").want(200, "1 of 1 ready")
	awaitIdle()
	scene.Crash(h.Cluster, h.namespace, "wiki")
	user.get(h.path("wiki")+"/diagnosis").want(200, "CrashLoopBackOff")
	awaitIdle()
}

// BenchmarkMemory follows the operator's memory through a visit, with 1,500 Pods and 30 sites. It waits ten minutes for the watches to stop, and the runtime to notice.
func BenchmarkMemory(b *testing.B) {
	c := scene.Start(b).In("default")
	scene.Domain(c, "default", "home", "example.com")
	for i := range 1500 {
		scene.App(c, "default", fmt.Sprint("site-", i), 80)
	}
	crowd(b, c, 30)
	server := c.StartOperator(cluster.OperatorOptions{Args: []string{"--dashboard-address=127.0.0.1:0"}, Components: []string{"dashboard"}})
	c.WaitReady(cluster.DomainServices, "default", "site-29")
	user := client{t: b, base: "http://" + server.Address("dashboard"), token: c.Config.BearerToken}
	report := func(when string) {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.PID()))
		must(b, err)
		kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(`RssAnon:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		must(b, err)
		b.ReportMetric(kibibytes/1024, "MiB-"+when)
	}
	for b.Loop() {
		time.Sleep(10 * time.Second)
		report("before")
		for range 15 {
			user.get("/api/v1/diagnoses?routes=all").want(200, `"name":"site-29","state":"ok"`)
			time.Sleep(4 * time.Second)
		}
		report("looking")
		time.Sleep(10 * time.Minute)
		report("after")
	}
}
