// Package kit_test checks what the exported packages promise to the author of a kind.
package kit_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

var shared *cluster.Cluster

type spec struct {
	Text string `json:"text,omitzero" doc:"Anything."`
}

type status struct {
	Note string `json:"note,omitzero" doc:"Anything."`
}

type kind = controller.Kind[spec, status]

func define(group, plural, name string) crds.Definition {
	return crds.Define[spec, status](crds.Definition{Type: resources.Custom(group, "v1", plural, name), Description: "For tests.", Revision: 1})
}

func resourceOf(t resources.Type) cluster.Resource {
	return cluster.Resource{Group: t.Group, Version: t.Version, Resource: t.Resource}
}

var (
	widget     = define("kit.example.com", "widgets", "Widget")
	gadget     = define("kit.example.com", "gadgets", "Gadget")
	widgets    = resourceOf(widget.Type)
	gadgets    = resourceOf(gadget.Type)
	configMaps = resources.Type{Version: "v1", Resource: "configmaps", Kind: "ConfigMap"}
)

func TestMain(m *testing.M) {
	os.Exit(cluster.Main(func(t cluster.T) {
		shared = cluster.Start(t, cluster.Options{})
		install(t, widget)
		install(t, gadget)
		shared.Grant("cluster-admin", "", "default", "kit")
		if m.Run() != 0 {
			t.Errorf("tests failed")
		}
	}))
}

func install(t cluster.T, d crds.Definition) {
	t.Helper()
	client, err := resources.NewClient(shared.Config)
	must(t, err)
	must(t, d.Install(t.Context(), client, true))
	shared.For(t).WaitServed(d.Type.String())
}

func must(t cluster.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// A lab is one test's namespace, with an identity whose requests can be told from all others.
type lab struct {
	*cluster.Cluster
	t      *testing.T
	ns     string
	config *rest.Config
}

func newLab(t *testing.T) *lab {
	t.Parallel()
	c := shared.For(t)
	ns := c.NewNamespace()
	return &lab{Cluster: c.In(ns), t: t, ns: ns, config: c.ServiceAccount("default", "kit")}
}

func (l *lab) registry(ctx context.Context) *resources.Registry {
	client, err := resources.NewClient(l.config)
	must(l.t, err)
	return resources.NewRegistry(ctx, client, resources.Options{Namespaces: []string{l.ns}})
}

// start runs a controller with nothing in memory, as a new process would.
func (l *lab) start(kinds ...controller.AnyKind) (c *controller.Controller, stop func()) {
	ctx, cancel := context.WithCancel(l.t.Context())
	c = controller.New(l.registry(ctx), controller.Options{})
	for _, k := range kinds {
		must(l.t, c.Register(k))
	}
	var running sync.WaitGroup
	running.Go(func() { c.Run(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	l.t.Cleanup(stop)
	return c, stop
}

func (l *lab) put(d crds.Definition, name, text string) {
	l.t.Helper()
	l.Applyf(`{apiVersion: %s, kind: %s, metadata: {name: %s}, spec: {text: %q}}`, d.Type.APIVersion(), d.Type.Kind, name, text)
}

func (l *lab) key(name string) resources.Key { return resources.Key{Namespace: l.ns, Name: name} }

// A journal is what the code under test has been told, in order.
type journal struct {
	mu      sync.Mutex
	entries []string
}

func (j *journal) add(format string, args ...any) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.entries = append(j.entries, fmt.Sprintf(format, args...))
}

// expect waits for exactly these entries since its last call.
func (j *journal) expect(t *testing.T, want ...string) {
	t.Helper()
	cluster.Eventually(t, func() error {
		j.mu.Lock()
		defer j.mu.Unlock()
		if !slices.Equal(j.entries, want) {
			return fmt.Errorf("got %q, want %q", j.entries, want)
		}
		j.entries = nil
		return nil
	})
}
