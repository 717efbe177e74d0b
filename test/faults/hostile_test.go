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

	"homelab.internal/homelab-operator/test/cluster"
)

func TestHostileServer(t *testing.T) {
	t.Parallel()
	// Half of the mishaps meet each play, as they are slow to wait out.
	halves := func(p *play) (names []string) {
		for _, i := range dice(p.String()).Perm(len(mishapNames))[:len(mishapNames)/2] {
			names = append(names, mishapNames[i])
		}
		return names
	}
	for _, p := range sample(t, 4, pairings(halves)) {
		parallel(t, fmt.Sprint(p, "-", p.variant), func(t *testing.T) {
			w := p.run(t, hostile(dice(t.Name()), p.variant))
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
	onTargets(t, func(t *testing.T, target target) {
		for _, c := range []struct {
			mishap, reason, words string
			tries                 int
			least                 time.Duration
		}{
			{"500", "Failed", "injected", 6, 1500 * time.Millisecond},
			{"conflict", "ManifestNeedsPatching", "injected", 6, 1500 * time.Millisecond},
			{"429", "ManifestNeedsPatching", "many requests", 4, 2 * time.Second},
			{"hang", "Failed", "deadline", 2, time.Second},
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
	for _, target := range targets {
		w := s.newWorld(t, target)
		twoSites(w)
		w.operator.start()
		w.settle(nil)
		// The server dies with a rename half done, and no write is let through until the recorder is back.
		rename := func(w *world) { w.domain("home", hostname("house.example.com")) }
		all, resumes = append(all, w), append(resumes, w.pause(rename, func(r *request) bool { return r.isChange() && r.resource != target.gateways }))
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
	onTargets(t, func(t *testing.T, target target) {
		w := newWorld(t, target)
		old, next := w.operator.identity.BearerToken, w.ServiceAccount(cluster.OperatorNamespace, cluster.OperatorAccount).BearerToken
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

// A write that lands after the operator has given it up cannot be fenced off. Then a host does have two routes, until the operator sees them.
func TestLateWriteIsUndone(t *testing.T) {
	onTargets(t, func(t *testing.T, target target) {
		w := begin(t, target)
		isLate := func(r *request) bool { return r.verb == "create" && r.id() == w.routeID(w.home, "yours") }
		w.net.inject(func(r *request, send send) (*http.Response, error) {
			if isLate(r) {
				return nil, errBroken
			}
			return send()
		})
		w.site(w.home, "yours")
		late, err := cluster.Parse(string(w.awaitRequests(1, isLate)[0].body))
		must(t, err)
		w.site(w.apps, "photos", at("yours", "/"))
		w.settle(nil)

		w.net.inject(nil)
		route, err := w.Dynamic.Resource(recorded[target.routes]).Namespace(w.home).Create(t.Context(), &late[0].Unstructured, metav1.CreateOptions{})
		must(t, err)
		w.awaitRecord(w.routeID(w.home, "yours"), &cluster.Object{Unstructured: *route})
		if err := w.judge(w.rest(nil)); err == nil || !strings.Contains(err.Error(), "two owners") {
			t.Errorf("the oracle says %v, want it to find two owners", err)
		}
		w.awaitReason(w.siteID(w.apps, "photos"), "Ready", "")
		w.finish()
	})
}
