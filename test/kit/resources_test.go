package kit_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"k8s.io/client-go/transport"

	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/cluster"
)

// A job reads one object, again each time that it is woken.
type job struct {
	t      *testing.T
	reader *resources.Reader
	woken  chan struct{}
}

func newJob(t *testing.T, registry *resources.Registry) *job {
	j := &job{t: t, woken: make(chan struct{}, 1)}
	wake := func() {
		select {
		case j.woken <- struct{}{}:
		default:
		}
	}
	j.reader = registry.NewReader(wake)
	wake()
	return j
}

// until reads only when woken, so it fails if a wake-up is lost.
func (j *job) until(of resources.Type, key resources.Key, wantBody string, wantErr error) {
	j.t.Helper()
	last := errors.New("it was never woken")
	cluster.Eventually(j.t, func() error {
		select {
		case <-j.woken:
		default:
			return last
		}
		j.reader.Begin()
		defer j.reader.End()
		o, err := j.reader.Get(of, key)
		body := ""
		if o != nil {
			body = o.Body
		}
		if last = nil; body != wantBody || !errors.Is(err, wantErr) {
			last = fmt.Errorf("read %q, want %q", fmt.Sprint(body, err), fmt.Sprint(wantBody, wantErr))
		}
		return last
	})
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// holdUntil delays every request until released is closed.
func holdUntil(released <-chan struct{}) transport.WrapperFunc {
	return func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(r *http.Request) (*http.Response, error) {
			select {
			case <-released:
			case <-r.Context().Done():
			}
			return next.RoundTrip(r)
		})
	}
}

func TestAReadTellsThreeAbsencesApart(t *testing.T) {
	l := newLab(t)
	released := make(chan struct{})
	l.config.Wrap(holdUntil(released))
	late := define(l.ns+".example.com", "latecomers", "Latecomer")
	j, key := newJob(t, l.registry(t.Context())), l.key("a")

	j.until(late.Type, key, "", resources.ErrNotSynced)
	close(released)
	j.until(late.Type, key, "", resources.ErrNotInstalled)
	for range 2 {
		install(t, late)
		j.until(late.Type, key, "", nil)
		l.put(late, "a", "one")
		j.until(late.Type, key, `{"spec":{"text":"one"}}`, nil)
		l.Delete(cluster.CRDs, "", late.Type.String())
		j.until(late.Type, key, "", resources.ErrNotInstalled)
		l.WaitGone(cluster.CRDs, "", late.Type.String())
	}
}

func (l *lab) configMap(name, labels, data string) {
	l.t.Helper()
	l.Applyf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, labels: {%s}}, data: {%s}}`, name, labels, data)
}

func TestReadersShareAWatcherThatStopsWithTheLast(t *testing.T) {
	l := newLab(t)
	l.configMap("a", "", "k: v")
	registry := l.registry(t.Context())
	if got := l.Requests(l.config); len(got) != 0 {
		t.Errorf("requests before the first use:%v", got)
	}
	first, second := newJob(t, registry), newJob(t, registry)
	first.until(configMaps, l.key("a"), `{"data":{"k":"v"}}`, nil)
	second.until(configMaps, l.key("b"), "", nil)
	first.reader.Close()
	l.configMap("b", "", "k: w")
	second.until(configMaps, l.key("b"), `{"data":{"k":"w"}}`, nil)
	if got := l.Requests(l.config).Where(func(r cluster.Request) bool { return r.Verb == "watch" && r.Code == http.StatusOK }); len(got) != 1 {
		t.Errorf("want one watch for both readers, got:%v", got)
	}
	second.reader.Close()
	if got := registry.Stats(); got != (resources.Stats{}) {
		t.Errorf("with no reader left, the registry holds %+v", got)
	}
}

func TestASelectorAndATransformNarrowWhatIsHeard(t *testing.T) {
	l := newLab(t)
	type wanted struct {
		Data struct {
			Kept string `json:"kept"`
		} `json:"data"`
	}
	narrow := configMaps
	narrow.Selector, narrow.Transform = "shown=yes", resources.Only[wanted, struct{}]{}
	var heard journal
	body := func(o *resources.Object) string {
		if o == nil {
			return "nothing"
		}
		return strings.TrimPrefix(o.Body, `{"data":`)
	}
	subscription := l.registry(t.Context()).Subscribe(narrow, func(e resources.Event) { heard.add("%s to %s", body(e.Old), body(e.New)) })
	must(t, subscription.Wait(t.Context()))

	l.configMap("hidden", "", "kept: x")
	l.configMap("a", `shown: "yes"`, "kept: a, bulk: one")
	l.configMap("a", `shown: "yes"`, "kept: a, bulk: two")
	l.configMap("a", `shown: "yes"`, "kept: b, bulk: two")
	l.configMap("a", "", "kept: b, bulk: two")
	heard.expect(t, `nothing to {"kept":"a"}}`, `{"kept":"a"}} to {"kept":"b"}}`, `{"kept":"b"}} to nothing`)
}
