package resources_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr/funcr"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/resources"
)

func TestMain(m *testing.M) {
	utilruntime.ErrorHandlers = nil // one of them sleeps by the real clock, which is years from synctest's
	os.Exit(m.Run())
}

var widgets = resources.Custom("example.com", "v1", "widgets", "Widget")

// byWord indexes a widget by each word of its spec.
var byWord = &resources.Index{Type: widgets, Terms: words}

func words(o *resources.Object) []string {
	spec, _ := resources.Spec[string](o)
	return strings.Fields(spec)
}

func key(name string) resources.Key { return resources.Key{Namespace: "ns", Name: name} }

func fields(spec, status string) string { return fmt.Sprintf(`"spec":%q,"status":%q`, spec, status) }

// A lab is a registry on a server that has the CRD of widgets. Its helpers return once the registry has caught up.
type lab struct {
	*server
	t        *testing.T
	registry *resources.Registry

	logMu sync.Mutex
	log   strings.Builder
}

// inLab runs a test on synctest's clock.
func inLab(t *testing.T, test func(*lab)) {
	synctest.Test(t, func(t *testing.T) {
		l := &lab{server: newServer(), t: t}
		log := funcr.New(func(_, line string) {
			l.logMu.Lock()
			defer l.logMu.Unlock()
			l.log.WriteString(line + "\n")
		}, funcr.Options{})
		l.registry = resources.NewRegistry(t.Context(), clientOf(t, l.server), resources.Options{Log: log})
		t.Cleanup(func() { time.Sleep(time.Minute) }) // a reflector finishes its backoff before it stops
		l.setCRD(true)
		test(l)
	})
}

func clientOf(t testing.TB, s *server) *resources.Client {
	client, err := resources.NewClient(&rest.Config{Host: "http://server.invalid", Transport: s})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func (l *lab) change(f func()) {
	l.do(f)
	synctest.Wait()
}

func (l *lab) sleep(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (l *lab) setCRD(installed bool) {
	l.change(func() {
		l.record(change{resource: resources.CRDs.Resource, name: widgets.CRD, fields: fields("", ""), deleted: !installed})
	})
}

func (l *lab) put(name, spec, status string) {
	l.change(func() { l.record(change{resource: "widgets", name: name, fields: fields(spec, status)}) })
}

func (l *lab) remove(name string) {
	l.change(func() { l.record(change{resource: "widgets", name: name, fields: fields("", ""), deleted: true}) })
}

func (l *lab) setLagging(lagging bool) { l.change(func() { l.lagging = lagging }) }

func (l *lab) cutWatches() { l.change(func() { l.cuts++ }) }

// refuse answers each request that contains text, until heal.
func (l *lab) refuse(text string, response func() *http.Response) {
	l.do(func() {
		l.intercept = func(request string) (*http.Response, error) {
			if strings.Contains(request, text) {
				return response(), nil
			}
			return nil, nil
		}
	})
}

func (l *lab) heal() { l.do(func() { l.intercept = nil }) }

func forbidden() *http.Response { return refusal(http.StatusForbidden, "Forbidden", "") }

// takeRequests returns the requests for widgets since its last call.
func (l *lab) takeRequests() (verbs []string) {
	l.do(func() {
		for _, request := range l.requests {
			if verb, ok := strings.CutSuffix(request, " widgets"); ok {
				verbs = append(verbs, verb)
			}
		}
		l.requests = nil
	})
	return verbs
}

func (l *lab) wantRequests(want ...string) {
	l.t.Helper()
	if got := l.takeRequests(); !slices.Equal(got, want) {
		l.t.Errorf("the requests are %q, want %q", got, want)
	}
}

func (l *lab) wantLogged(text string, times int) {
	l.t.Helper()
	l.logMu.Lock()
	defer l.logMu.Unlock()
	if got := strings.Count(l.log.String(), text); got != times {
		l.t.Errorf("%q is logged %d times, want %d:\n%s", text, got, times, &l.log)
	}
}

// wantCached compares the cache of widgets with "name=spec name=spec".
func (l *lab) wantCached(want string) {
	l.t.Helper()
	all, err := l.registry.List(l.t.Context(), widgets)
	if got := describe(all...); got != want || err != nil {
		l.t.Errorf("the cache holds %q (%v), want %q", got, err, want)
	}
}

func describe(objects ...*resources.Object) string {
	var all []string
	for _, o := range objects {
		if o == nil {
			continue
		}
		text := o.Name + "=" + strings.Join(words(o), ",")
		if o.Deleting {
			text += "(deleting)"
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

func (l *lab) wantErr(got, want error) {
	l.t.Helper()
	if !errors.Is(got, want) {
		l.t.Errorf("the error is %v, want %v", got, want)
	}
}

// A job is a Reader in the middle of a pass.
type job struct {
	*resources.Reader
	lab   *lab
	woken atomic.Bool
}

// newJob returns once the watcher of t has had its first answer.
func (l *lab) newJob(t resources.Type) *job {
	j := &job{lab: l}
	j.Reader = l.registry.NewReader(func() { j.woken.Store(true) })
	j.Begin()
	_ = j.Check(t) // starts the watcher
	synctest.Wait()
	j.woken.Store(false)
	return j
}

func (j *job) nextPass() {
	j.End()
	j.Begin()
}

// wantWoken checks whether the job was woken since the last check.
func (j *job) wantWoken(want bool, after string) {
	j.lab.t.Helper()
	synctest.Wait()
	if got := j.woken.Swap(false); got != want {
		j.lab.t.Errorf("after %s, woken is %t, want %t", after, got, want)
	}
}

func (j *job) get(name string) *resources.Object {
	j.lab.t.Helper()
	o, err := j.Get(widgets, key(name))
	j.lab.wantErr(err, nil)
	return o
}

func (j *job) wantLookup(index *resources.Index, term, want string) {
	j.lab.t.Helper()
	found, err := j.Lookup(index, term)
	if got := describe(found...); got != want || err != nil {
		j.lab.t.Errorf("%q finds %q (%v), want %q", term, got, err, want)
	}
}

func (j *job) wantCount(term string, want int) {
	j.lab.t.Helper()
	if got, err := j.Count(byWord, term); got != want || err != nil {
		j.lab.t.Errorf("%q counts %d (%v), want %d", term, got, err, want)
	}
}

// write calls beforeReply, if set, when the server has written and the Reader does not know yet.
func (j *job) write(t resources.Type, name, spec string, beforeReply func()) *resources.Object {
	j.lab.t.Helper()
	o, err := j.Write(t, key(name), func(c *resources.Client) (*resources.Object, error) {
		o, err := c.Update(context.Background(), t, key(name), []byte(fields(spec, "")))
		if beforeReply != nil {
			beforeReply()
		}
		return o, err
	})
	j.lab.wantErr(err, nil)
	return o
}
