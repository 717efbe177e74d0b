package kit_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/transport"

	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/internal/cluster"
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
		last = nil
		if body != wantBody || !errors.Is(err, wantErr) {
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
	j := newJob(t, l.registry(t.Context()))
	key := l.key("a")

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
	first := newJob(t, registry)
	second := newJob(t, registry)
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
	narrow.Selector = "shown=yes"
	narrow.Transform = resources.Only[wanted, struct{}]{}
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

// The server's two kinds of 404 are told apart, for a built-in group and for a custom one.
func TestADeleteIsDoneOnlyIfTheKindIsServed(t *testing.T) {
	l := newLab(t)
	reader := l.registry(t.Context()).NewReader(func() {})
	reader.Begin()
	defer reader.End()
	otherVersion := widget.Type
	otherVersion.Version = "v2"
	for of, served := range map[resources.Type]bool{
		configMaps:   true,
		widget.Type:  true,
		otherVersion: false,
		{Group: "apps", Version: "v1", Resource: "nothings", Kind: "Nothing"}: false,
	} {
		err := reader.Remove(t.Context(), of, &resources.Object{Key: l.key("absent")})
		if served && err != nil || !served && !apierrors.IsNotFound(err) {
			t.Errorf("deleting from %s %s gives %v", of, of.Version, err)
		}
	}
}

func TestConfirmFindsWhatALaggingWatchCountedAsZero(t *testing.T) {
	l := newLab(t)
	var lag sync.RWMutex
	l.config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(r *http.Request) (*http.Response, error) {
			response, err := next.RoundTrip(r)
			if err == nil && r.URL.Query().Has("watch") {
				response.Body = laggingBody{ReadCloser: response.Body, lag: &lag}
			}
			return response, err
		})
	})
	j := newJob(t, l.registry(t.Context()))
	j.until(configMaps, l.key("a"), "", nil)
	byName := &resources.Index{Type: configMaps, Terms: func(o *resources.Object) []string { return []string{o.Name} }}

	lag.Lock()
	defer lag.Unlock()
	j.reader.Begin()
	defer j.reader.End()
	n, err := j.reader.Count(byName, "a")
	must(t, err)
	must(t, j.reader.Confirm(t.Context()))
	l.configMap("a", "", "k: v")
	if err := j.reader.Confirm(t.Context()); n != 0 || !errors.Is(err, resources.ErrStale) {
		t.Errorf("after a count of %d, Confirm gives %v; want 0 and ErrStale", n, err)
	}
}

// A laggingBody delivers nothing while lag is locked.
type laggingBody struct {
	io.ReadCloser
	lag *sync.RWMutex
}

func (b laggingBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.lag.RLock()
	defer b.lag.RUnlock()
	return n, err
}
