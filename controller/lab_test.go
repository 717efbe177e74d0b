package controller_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr/funcr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

const (
	group     = "example.com"
	namespace = "lab"
)

type spec struct {
	Text string `json:"text,omitzero" schema:"max=20" doc:"Anything."`
}

type status struct {
	Note string `json:"note,omitzero" doc:"Anything."`
}

type kind = controller.Kind[spec, status]

type data struct {
	Data map[string]any `json:"data"`
}

var (
	widgets    = resources.Type{Group: group, Version: "v1", Resource: "widgets", Kind: "Widget"}
	widget     = crds.Define[spec, status](crds.Definition{Type: widgets, Description: "For tests.", Revision: 1})
	configMaps = controller.Controlled(group, resources.Type{Version: "v1", Resource: "configmaps", Kind: "ConfigMap"})
)

func key(name string) resources.Key { return resources.Key{Namespace: namespace, Name: name} }

// oneStep is a kind with the step Work.
func oneStep(work func(*controller.Run, *spec) error) *kind {
	return &kind{Definition: widget, Owns: []resources.Type{configMaps}, Reconcile: func(r *controller.Run, s *spec, _ *status) {
		_ = r.Step("Work", func() error { return work(r, s) })
	}}
}

func apply(r *controller.Run, name string, value any) error {
	_, err := r.Apply(controller.Child{Type: configMaps, Key: key(name), Body: data{Data: map[string]any{"value": value}}})
	return err
}

// oneChild is a kind whose ConfigMap has the object's name, and holds its text and a suffix.
func oneChild(suffix string) *kind {
	return oneStep(func(r *controller.Run, s *spec) error { return apply(r, r.Object.Name, s.Text+suffix) })
}

// A lab is a server and its controllers on a fake clock. Each method that changes something returns when all is still.
type lab struct {
	t      *testing.T
	server *server

	mu    sync.Mutex
	notes []string
	logs  []string
}

func inLab(t *testing.T, test func(*lab)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		l := &lab{t: t, server: &server{objects: map[string]*object{}, changed: make(chan struct{})}}
		l.server.history = []watchEvent{{}} // no resource version is 0
		test(l)
	})
}

type instance struct {
	*controller.Controller
	registry *resources.Registry
	stop     func()
}

func (l *lab) start(k *kind) instance { return l.startWith(k, controller.Options{}) }

func (l *lab) startWith(k *kind, options controller.Options) instance {
	l.t.Helper()
	client, err := resources.NewClient(&rest.Config{Host: "http://server.invalid", Transport: l.server})
	l.must(err)
	ctx, cancel := context.WithCancel(l.t.Context())
	options.Log = funcr.New(func(_, line string) {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.logs = append(l.logs, line)
	}, funcr.Options{})
	registry := resources.NewRegistry(ctx, client, resources.Options{Namespaces: []string{namespace}})
	c := controller.New(registry, options)
	l.must(c.Register(k))
	l.must(c.Wait(ctx))
	var running sync.WaitGroup
	running.Go(func() { c.Run(ctx) })
	stop := func() {
		cancel()
		running.Wait()
	}
	l.t.Cleanup(stop)
	synctest.Wait()
	return instance{Controller: c, registry: registry, stop: stop}
}

func (l *lab) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l *lab) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// send makes a request as a user, with a body in YAML.
func (l *lab) send(method, path, body string) {
	l.t.Helper()
	text, err := yaml.YAMLToJSON([]byte(body))
	l.must(err)
	resource, name, _ := strings.Cut(path, "/")
	l.server.mu.Lock()
	_, refusal := l.server.serve(method, resource, name, text)
	l.server.mu.Unlock()
	if refusal != nil {
		l.t.Fatal(refusal)
	}
	synctest.Wait()
}

// create makes resource/name with more metadata, and other fields.
func (l *lab) create(path, metadata, fields string) {
	l.t.Helper()
	_, name, _ := strings.Cut(path, "/")
	l.send(http.MethodPost, path, fmt.Sprintf(`{kind: Any, metadata: {namespace: %s, name: %s, %s}, %s}`, namespace, name, metadata, fields))
}

func (l *lab) widget(name, text string) {
	l.t.Helper()
	l.create("widgets/"+name, "", fmt.Sprintf("spec: {text: %q}", text))
}

func (l *lab) patch(path, patch string) {
	l.t.Helper()
	l.send(http.MethodPatch, path, patch)
}

func (l *lab) delete(path string) {
	l.t.Helper()
	l.send(http.MethodDelete, path, "")
}

// refuse answers every request that begins with prefix with an error, or none for nil.
func (l *lab) refuse(prefix string, refusal *apierrors.StatusError) {
	l.server.mu.Lock()
	defer l.server.mu.Unlock()
	l.server.refuse = func(request string) *apierrors.StatusError {
		if strings.HasPrefix(request, prefix) {
			return refusal
		}
		return nil
	}
}

func (l *lab) get(path string) *object {
	l.server.mu.Lock()
	defer l.server.mu.Unlock()
	return l.server.objects[path]
}

func (l *lab) wantExists(path string, want bool) {
	l.t.Helper()
	if got := l.get(path) != nil; got != want {
		l.t.Fatalf("%s exists: %t, want %t", path, got, want)
	}
}

func (l *lab) wantValue(name string, want any) {
	l.t.Helper()
	l.wantExists("configmaps/"+name, true)
	if got, _, _ := unstructured.NestedFieldNoCopy(l.get("configmaps/"+name).Object, "data", "value"); got != want {
		l.t.Fatalf("the ConfigMap %s holds %v, want %v", name, got, want)
	}
}

func (l *lab) ready(name string) conditions.Condition {
	l.t.Helper()
	text, err := l.get("widgets/" + name).MarshalJSON()
	l.must(err)
	o, err := resources.Parse(text)
	l.must(err)
	stored, err := resources.Decode[crds.Status](o.Status)
	l.must(err)
	return conditions.Find(stored.Conditions, conditions.Ready)
}

func (l *lab) wantReason(name, reason, words string) conditions.Condition {
	l.t.Helper()
	ready := l.ready(name)
	if ready.Reason != reason || !strings.Contains(ready.Message, words) {
		l.t.Fatalf("%s has %+v, want %s and %q", name, ready, reason, words)
	}
	return ready
}

// takeRequests returns the controllers' requests since its last call.
func (l *lab) takeRequests() []string {
	l.server.mu.Lock()
	defer l.server.mu.Unlock()
	requests := l.server.requests
	l.server.requests = nil
	return requests
}

func (l *lab) wantRequests(want ...string) {
	l.t.Helper()
	if got := l.takeRequests(); !slices.Equal(got, want) {
		l.t.Fatalf("the requests are %q, want %q", got, want)
	}
}

// note is for a kind to say what it was asked to do.
func (l *lab) note(text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.notes = append(l.notes, text)
}

func (l *lab) takeNotes() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	notes := l.notes
	l.notes = nil
	return notes
}

func (l *lab) wantNotes(want ...string) {
	l.t.Helper()
	if got := l.takeNotes(); !slices.Equal(got, want) {
		l.t.Fatalf("the kind did %q, want %q", got, want)
	}
}

func (l *lab) logged(words string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return count(l.logs, words)
}

func count(lines []string, words string) (n int) {
	for _, line := range lines {
		if strings.Contains(line, words) {
			n++
		}
	}
	return n
}
