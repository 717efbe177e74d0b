package faults

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestHostileServer(t *testing.T) {
	t.Parallel()
	for _, p := range sample(t, size(4, 100), pairings(func(*scenario) []string { return mishapNames })) {
		parallel(t, p.String(), func(t *testing.T) {
			w := p.run(t, hostile(random(t.Name()), p.variant))
			w.expectStarts(2)
			counts.add("runs against a hostile server", 1)
		})
	}
}

// expectStarts shows that the operator recovered by itself, and not by dying.
func (w *world) expectStarts(n int64) {
	w.t.Helper()
	if starts := w.operator.starts.Load(); starts != n {
		w.t.Errorf("the operator started %d times, want %d", starts, n)
	}
}

func TestFailingObjectsBackOffAndStarveNoOther(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		for _, c := range []struct {
			mishap, reason, words string
			tries                 int
			least                 time.Duration
		}{
			{mishap: "500", reason: "Failed", words: "injected", tries: 6, least: 1500 * time.Millisecond},
			{mishap: "conflict", reason: "ManifestNeedsPatching", words: "injected", tries: 6, least: 1500 * time.Millisecond},
			{mishap: "429", reason: "ManifestNeedsPatching", words: "many requests", tries: 4, least: 2 * time.Second},
			{mishap: "hang", reason: "Failed", words: "deadline", tries: 2, least: time.Second},
		} {
			parallel(t, c.mishap, func(t *testing.T) {
				w := newWorld(t, target)
				w.operator.options.Workers = 2
				w.domain("home")
				w.operator.start()
				w.settle(nil)

				w.net.inject(func(r *request, send send) (*http.Response, error) {
					if r.verb == "create" && r.resource == target.routes && strings.HasPrefix(r.name, "doomed") {
						return mishaps[c.mishap](r, send)
					}
					return send()
				})
				since := time.Now()
				for i := range 3 {
					w.site(w.apps, fmt.Sprint("doomed", i))
				}
				w.site(w.home, "wiki")
				w.awaitReason(w.siteID(w.home, "wiki"), "Ready", "")
				w.awaitReason(w.siteID(w.apps, "doomed0"), c.reason, c.words)
				w.expectPaced(w.routeID(w.apps, "doomed0"), w.siteID(w.apps, "doomed0"), since, c.tries, c.least)

				w.net.inject(nil)
				w.settle(nil)
				w.finish()
			})
		}
	})
}

func TestAPIServerRestart(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	var all []*world
	var resumes []func()
	for _, target := range families {
		w := s.newWorld(t, target)
		twoSites(w)
		w.operator.start()
		w.settle(nil)
		// The server dies with a rename half done, and no write is let through until the recorder is back.
		rename := func(w *world) { w.domain("home", hostname("house.example.com")) }
		all = append(all, w)
		resumes = append(resumes, w.pause(rename, func(r *request) bool { return r.isChange() && r.resource != target.gateways }))
	}
	s.recorder.stop()
	s.RestartAPIServer()
	s.recorder.start(t, s.Cluster)
	for i, w := range all {
		w.site(w.home, "yours")
		resumes[i]()
	}
	for _, w := range all {
		w.settle(nil)
		w.expectStarts(1)
		w.finish()
	}
}

func TestRotatedToken(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		w := newWorld(t, target)
		old := w.operator.identity.BearerToken
		next := w.ServiceAccount(cluster.OperatorNamespace, cluster.OperatorAccount).BearerToken
		file := w.WriteFile("token", []byte(old))
		w.operator.identity = rest.CopyConfig(w.operator.identity)
		w.operator.identity.BearerTokenFile = file // beside the token itself, as in a Pod
		twoSites(w)
		w.operator.start()
		w.settle(nil)

		must(t, os.WriteFile(file, []byte(next), 0o600))
		w.net.inject(func(r *request, send send) (*http.Response, error) {
			if r.http.Header.Get("Authorization") != "Bearer "+next {
				return r.refuse(http.StatusUnauthorized, metav1.StatusReasonUnauthorized), nil
			}
			return send()
		})
		w.net.cutWatches(endClosed)
		w.site(w.apps, "photos", port(9090))
		w.settle(nil)
		w.expectStarts(1)
		w.finish()
	})
}

// The Certificate's namespace ends under a Domain that lives on, and comes back.
func TestTerminatingNamespace(t *testing.T) {
	t.Parallel()
	w := begin(t, istio)
	certificate := w.now().all(certificates)[0].id()
	w.Applyf(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %q, name: slow, finalizers: [example.com/hold]}}`, w.apps)
	w.net.hold(deployments) // or else the operator sees the gateway go, and has no need to write there
	since := time.Now()
	w.removeNamespace(w.apps)
	w.awaitReason(w.domainID("home"), "Failed", "being terminated")
	w.expectPaced(certificate, w.domainID("home"), since, 6, 1500*time.Millisecond)
	w.net.release()

	w.Patch(cluster.ConfigMaps, w.apps, "slow", `{metadata: {finalizers: null}}`)
	w.WaitGone(cluster.Namespaces, "", w.apps)
	w.IstioGateway(w.apps, "gateway", "ingressgateway")
	w.settle(nil)
	w.finish()
}
