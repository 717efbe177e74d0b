package faults

import (
	"crypto/tls"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A verdict is the response of an AdmissionReview.
type verdict struct {
	UID       string         `json:"uid"`
	Allowed   bool           `json:"allowed"`
	Status    *metav1.Status `json:"status,omitempty"`
	Patch     []byte         `json:"patch,omitempty"`
	PatchType string         `json:"patchType,omitempty"`
}

func mutation(patch string) verdict {
	return verdict{Allowed: true, Patch: []byte(patch), PatchType: "JSONPatch"}
}

// webhook registers a real admission webhook, "Mutating" or "Validating", for the routes of the apps namespace.
func (w *world) webhook(kind string, answer verdict) (allowAll func()) {
	w.t.Helper()
	var called, allowsAll atomic.Bool
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(out http.ResponseWriter, in *http.Request) {
		var review struct {
			APIVersion string   `json:"apiVersion"`
			Kind       string   `json:"kind"`
			Request    *verdict `json:"request,omitempty"`
			Response   verdict  `json:"response"`
		}
		if err := json.NewDecoder(in.Body).Decode(&review); err != nil {
			http.Error(out, err.Error(), http.StatusBadRequest)
			return
		}
		called.Store(true)
		review.Response = answer
		if allowsAll.Load() {
			review.Response = verdict{Allowed: true}
		}
		review.Response.UID = review.Request.UID
		review.Request = nil
		_ = json.NewEncoder(out).Encode(review) // The API server reports a broken answer.
	}))
	certificate, key := cluster.SelfSigned(w.t, "webhook")
	pair, err := tls.X509KeyPair(certificate, key)
	must(w.t, err)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{pair}}
	server.StartTLS()
	w.t.Cleanup(server.Close)

	routes := recorded[w.target.routes]
	w.Applyf(`
apiVersion: admissionregistration.k8s.io/v1
kind: %sWebhookConfiguration
metadata: {name: %s}
webhooks:
- name: neighbour.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  timeoutSeconds: 30
  clientConfig: {url: %q, caBundle: %s}
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %s}}
  rules: [{apiGroups: [%s], apiVersions: [v1], resources: [%s], operations: [CREATE, UPDATE]}]
`, kind, w.name, server.URL, base64.StdEncoding.EncodeToString(certificate), w.apps, routes.Group, routes.Resource)
	w.eventually(func() error {
		_, err := w.Dynamic.Resource(routes).Namespace(w.apps).Patch(w.t.Context(), "photos", types.MergePatchType,
			[]byte(`{"metadata": {"labels": {"probe": "yes"}}}`), metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}})
		if !called.Load() {
			return errors.Join(errors.New("the webhook is not in force"), err)
		}
		return nil
	})
	return func() { allowsAll.Store(true) }
}

// On every write the webhook adds a label, a field inside a list entry, and a whole entry.
func TestWebhookThatAdds(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		w := begin(t, target)
		w.webhook("Mutating", mutation(`[{"op": "add", "path": "/metadata/labels/policy", "value": "seen"},`+map[*targetKinds]string{
			istio: `{"op": "add", "path": "/spec/http/0/timeout", "value": "17s"},
				{"op": "add", "path": "/spec/http/-", "value": {"match": [{"uri": {"exact": "/policy"}}], "directResponse": {"status": 204}}}]`,
			gatewayAPI: `{"op": "add", "path": "/spec/rules/0/timeouts", "value": {"request": "17s"}},
				{"op": "add", "path": "/spec/rules/-", "value": {"matches": [{"path": {"type": "Exact", "value": "/policy"}}]}}]`,
		}[target]))
		w.site(w.apps, "photos", port(9090))
		w.site(w.apps, "videos")
		w.settle(nil)
		for _, name := range []string{"photos", "videos"} {
			route := w.now()[w.routeID(w.apps, name)]
			if spec := string(route.Spec); route.Labels["policy"] == "" || !strings.Contains(spec, "17s") || strings.Count(spec, "/policy") != 1 {
				t.Errorf("%s has the labels %v and the spec %s", route.id(), route.Labels, spec)
			}
		}
		w.finish()
	})
}

func TestWebhookThatOverrides(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		w := begin(t, target)
		allowAll := w.webhook("Mutating", mutation(misrouting(target.routes)))
		w.expectRefusedEdit("ManifestNeedsPatching", "webhook", 4, 2*time.Second)
		allowAll()
		w.settle(nil)
		w.finish()
	})
}

func TestWebhookThatRefuses(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		w := begin(t, target)
		allowAll := w.webhook("Validating", verdict{Status: &metav1.Status{Code: http.StatusForbidden, Message: "against house rules"}})
		w.expectRefusedEdit("Failed", "against house rules", 6, 1500*time.Millisecond)
		allowAll()
		w.settle(nil)
		w.finish()
	})
}

// expectRefusedEdit edits a site whose route cannot be written, and expects to be told why, and slow retries.
func (w *world) expectRefusedEdit(reason, words string, tries int, least time.Duration) {
	w.t.Helper()
	since := time.Now()
	w.site(w.apps, "photos", port(9090))
	w.awaitReason(w.siteID(w.apps, "photos"), reason, words)
	w.expectPaced(w.routeID(w.apps, "photos"), w.siteID(w.apps, "photos"), since, tries, least)
}

func TestControllerThatReverts(t *testing.T) {
	onFamilies(t, func(t *testing.T, target target) {
		for name, undo := range map[string]func(*world, id){
			"edits":   (*world).misroute,
			"deletes": func(w *world, route id) { w.remove(route) },
		} {
			parallel(t, name, func(t *testing.T) {
				const repairs = 8
				w := begin(t, target)
				since := time.Now()
				site := w.siteID(w.apps, "photos")
				route := w.routeID(w.apps, "photos")
				for range repairs {
					undo(w, route)
					w.eventually(func() error {
						if o := w.now()[route]; o == nil || o.route().port != 8080 {
							return fmt.Errorf("%s is not repaired", route)
						}
						return nil
					})
				}
				undo(w, route)
				w.awaitReason(site, "ManifestNeedsPatching", "by something else")
				w.expectPaced(route, site, since, repairs, 2*time.Second)
				w.settle(nil)
				w.finish()
			})
		}
	})
}
