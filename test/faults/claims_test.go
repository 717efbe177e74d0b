package faults

import (
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A write that lands after its operator has ended cannot be fenced off. Then a host does have two routes, until the next operator sees them.
func TestLateWriteIsUndone(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		for name, publish := range map[string]func(*world){
			"one-domain": func(w *world) { w.site(w.home, "yours") },
			"nested-domains": func(w *world) {
				w.domain("nested", hostname("yours.home.example.com"))
				w.site(w.home, "yours", under("nested"), at("@", "/"))
			},
		} {
			parallel(t, name, func(t *testing.T) {
				w := begin(t, target)
				isLate := func(r *request) bool { return r.verb == "create" && r.id() == w.routeID(w.home, "yours") }
				w.net.inject(func(r *request, send send) (*http.Response, error) {
					if isLate(r) {
						return nil, errBroken
					}
					return send()
				})
				publish(w)
				late, err := cluster.Parse(string(w.awaitRequests(1, isLate)[0].body))
				must(t, err)
				w.site(w.apps, "photos", at("yours", "/"))
				w.awaitReason(w.siteID(w.apps, "photos"), "HostConflict", "") // while this operator runs, the write may yet land
				w.operator.kill()
				w.operator.start()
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
	})
}

// A holder loses its Service and then its route, while an older claimant waits. Either may have the host in the end, but one must.
func TestHostIsServedWhenItsHoldersServiceReturns(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		for _, operator := range []string{"running", "restarted"} {
			parallel(t, operator, func(t *testing.T) {
				w := begin(t, target)
				w.service(w.home, "app", 81)
				w.site(w.home, "wiki", lookedUpIn("app"))
				w.site(w.apps, "photos", at("wiki", "/"))
				w.settle(nil)
				w.remove(idOf(services, w.home, "app"))
				w.settle(nil)

				if operator == "restarted" {
					w.operator.kill()
				}
				w.remove(w.routeID(w.home, "wiki"))
				w.operator.start()
				w.awaitIdle()
				w.service(w.home, "app", 81)
				w.settle(nil)
				w.finish()
			})
		}
	})
}
