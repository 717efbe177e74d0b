package kit_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

type data struct {
	Data map[string]string `json:"data"`
}

func TestKindsComeAndGoWhileRunning(t *testing.T) {
	l := newLab(t)
	// No other test watches this kind, so the server's count of open watches is ours.
	passing := define(l.ns+".example.com", "visitors", "Visitor")
	visitors := resourceOf(passing.Type)
	install(t, passing)
	open := regexp.MustCompile(`(?m)^apiserver_longrunning_requests\{.*group="` + passing.Type.Group + `".*verb="WATCH".*\} (\d+)$`)
	waitWatches := func(want string) {
		t.Helper()
		cluster.Eventually(t, func() error {
			metrics, err := l.Raw("GET", "/metrics")
			if match := open.FindSubmatch(metrics); err == nil && (match == nil || string(match[1]) != want) {
				return fmt.Errorf("the server has %q, want %s open watches", match, want)
			}
			return err
		})
	}

	c, _ := l.start(&kind{Definition: widget})
	l.put(widget, "a", "one")
	l.WaitReady(widgets, l.ns, "a")
	l.put(passing, "a", "one")
	must(t, c.Register(&kind{Definition: passing}))
	l.WaitReady(visitors, l.ns, "a")
	waitWatches("1")
	if c.Register(&kind{Definition: passing}) == nil {
		t.Error("a kind was registered twice")
	}
	if d, ok := c.Find("Visitor"); !ok || d.Type != passing.Type || len(c.Kinds()) != 2 {
		t.Errorf("Find gives %v, %v, and Kinds %v", d.Type, ok, c.Kinds())
	}

	must(t, c.Unregister("Visitor"))
	waitWatches("0")
	if _, ok := c.Find("Visitor"); ok || len(c.Kinds()) != 1 || c.Unregister("Visitor") == nil {
		t.Errorf("the kind is still registered: %v", c.Kinds())
	}
	l.put(passing, "a", "two")
	l.put(widget, "a", "two")
	l.WaitReady(widgets, l.ns, "a")
	if o := l.Get(visitors, l.ns, "a"); o.Field("status.observedGeneration") != "1" {
		t.Errorf("an unregistered kind was reconciled:\n%v", o)
	}

	must(t, c.Register(&kind{Definition: passing}))
	l.WaitReady(visitors, l.ns, "a")
}

func TestAPanicFailsOneObjectAlone(t *testing.T) {
	l := newLab(t)
	trip := func(s *spec, where string) error {
		if s.Text == where {
			panic("tripped in " + where)
		}
		return nil
	}
	l.start(&kind{Definition: widget,
		Validate: func(s *spec) error { return trip(s, "validate") },
		Setup:    func(_ *controller.Run, s *spec) error { return trip(s, "setup") },
		Create:   func(_ *controller.Run, s *spec) error { return trip(s, "create") },
		Reconcile: func(r *controller.Run, s *spec, _ *status) {
			_ = r.Step("Work", func() error { return trip(s, "step") })
			_ = trip(s, "reconcile")
		}})
	places := []string{"validate", "setup", "create", "step", "reconcile"}
	for _, where := range places {
		l.put(widget, where, where)
		if o := l.WaitReason(widgets, l.ns, where, "Failed"); !strings.Contains(o.Condition("Ready").Message, "tripped in "+where) {
			t.Errorf("the status lacks the panic's text:\n%v", o)
		}
	}
	l.put(widget, "bystander", "fine")
	l.WaitReady(widgets, l.ns, "bystander")
	for _, where := range places {
		l.put(widget, where, "fine")
		if o := l.WaitReady(widgets, l.ns, where); strings.Contains(o.Field("status"), "tripped") {
			t.Errorf("a stale condition stays:\n%v", o)
		}
	}
}

func TestAChildGoesOnlyWhenPruned(t *testing.T) {
	l := newLab(t)
	children := controller.Controlled(widget.Type.Group, configMaps)
	l.start(&kind{Definition: widget, Owns: []resources.Type{children}, Reconcile: func(r *controller.Run, s *spec, _ *status) {
		name, prune := strings.CutSuffix(s.Text, " and prune")
		_ = r.Step("Child", func() error {
			if _, err := r.Apply(controller.Child{Type: children, Key: l.key(name), Body: data{map[string]string{"a": "b"}}}); err != nil || !prune {
				return err
			}
			return r.Prune()
		})
	}})
	for i, text := range []string{"first", "second"} {
		l.put(widget, "a", text)
		l.WaitReady(widgets, l.ns, "a")
		if got := l.List(cluster.ConfigMaps, l.ns); len(got) != i+1 {
			t.Fatalf("after %s, the children are %v", text, got)
		}
	}
	l.put(widget, "a", "second and prune")
	l.WaitReady(widgets, l.ns, "a")
	if got := l.List(cluster.ConfigMaps, l.ns); len(got) != 1 || got[0].GetName() != "second" {
		t.Errorf("the children are %v, want only the second", got)
	}
}

func TestOneKindWaitsForAnother(t *testing.T) {
	l := newLab(t)
	l.start(&kind{Definition: gadget, Reconcile: func(_ *controller.Run, s *spec, st *status) { st.Note = s.Text }},
		&kind{Definition: widget, Reconcile: func(r *controller.Run, s *spec, st *status) {
			_ = r.Step("Gadget", func() error {
				o, err := r.Get(gadget.Type, l.key(s.Text))
				st.Note = "none"
				if o != nil {
					*st, err = resources.Decode[status](o.Status)
				}
				return err
			})
		}})
	l.put(widget, "a", "b")
	l.WaitField(widgets, l.ns, "a", "status.note", "none")
	for _, text := range []string{"one", "two"} {
		l.put(gadget, "b", text)
		l.WaitField(widgets, l.ns, "a", "status.note", text)
	}
	l.Delete(gadgets, l.ns, "b")
	l.WaitField(widgets, l.ns, "a", "status.note", "none")
}
