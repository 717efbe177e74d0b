package kit_test

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

// handled is a kind whose handlers write to a journal. Those named in failing fail first.
type handled struct {
	journal
	failing atomic.Value
}

func (h *handled) handler(name string) func(*controller.Run, *spec) error {
	return func(_ *controller.Run, s *spec) error {
		if failing, _ := h.failing.Load().(string); failing != "" && strings.HasPrefix(name, failing) {
			return errors.New("the other side is down")
		}
		h.add("%s %s", name, s.Text)
		return nil
	}
}

func (h *handled) kind() *kind {
	parts := map[resources.Change]string{resources.SpecChanged: "spec", resources.StatusChanged: "status", resources.MetadataChanged: "metadata"}
	return &kind{Definition: widget, Setup: h.handler("setup"), Create: h.handler("create"), Delete: h.handler("delete"),
		Update: func(r *controller.Run, s *spec, change resources.Change) error {
			return h.handler("update:"+parts[change])(r, s)
		}}
}

func TestHandlersFollowAnObjectsLife(t *testing.T) {
	l := newLab(t)
	h := &handled{}
	l.start(h.kind())
	l.put(widget, "a", "one")
	l.WaitReady(widgets, l.ns, "a")
	h.expect(t, "setup one", "create one")

	l.put(widget, "a", "two")
	l.WaitReady(widgets, l.ns, "a")
	h.expect(t, "update:spec two")
	l.Patch(widgets, l.ns, "a", `metadata: {labels: {colour: red}}`)
	h.expect(t, "update:metadata two")
	l.Patch(widgets, l.ns, "a", `status: {note: seen}`, "status")
	h.expect(t, "update:status two")

	l.Delete(widgets, l.ns, "a")
	l.WaitGone(widgets, l.ns, "a")
	h.expect(t, "delete two")

	l.put(widget, "a", "anew")
	h.expect(t, "setup anew", "create anew")
}

func TestHandlersCatchUpAfterDowntime(t *testing.T) {
	l := newLab(t)
	h := &handled{}
	l.put(widget, "a", "one")
	_, stop := l.start(h.kind())
	l.WaitReady(widgets, l.ns, "a")
	h.expect(t, "setup one", "create one")
	stop()

	_, stop = l.start(h.kind())
	h.expect(t, "setup one")
	stop()

	l.put(widget, "a", "two")
	_, stop = l.start(h.kind())
	l.WaitReady(widgets, l.ns, "a")
	h.expect(t, "setup two", "update:spec two")
	stop()

	l.Delete(widgets, l.ns, "a")
	if l.Get(widgets, l.ns, "a") == nil {
		t.Fatal("the object went before its Delete handler ran")
	}
	l.start(h.kind())
	l.WaitGone(widgets, l.ns, "a")
	h.expect(t, "delete two")
}

func TestAFailingHandlerIsReportedAndRetried(t *testing.T) {
	l := newLab(t)
	h := &handled{}
	l.start(h.kind())
	failsAt := func(step string) {
		t.Helper()
		o := l.WaitCondition(widgets, l.ns, "a", step, "False", "Failed")
		if got := o.Condition("Ready").Message; got != "the other side is down" {
			t.Errorf("Ready says %q, want the error of %s", got, step)
		}
	}
	h.failing.Store("setup")
	l.put(widget, "a", "one")
	failsAt("Setup")
	h.failing.Store("create")
	failsAt("Create")
	h.failing.Store("update")
	l.WaitReady(widgets, l.ns, "a")
	l.put(widget, "a", "two")
	failsAt("Update")
	h.failing.Store("delete")
	l.WaitReady(widgets, l.ns, "a")
	l.Delete(widgets, l.ns, "a")
	failsAt("Delete")
	h.failing.Store("")
	l.WaitGone(widgets, l.ns, "a")
	h.expect(t, "setup one", "create one", "update:spec two", "delete two")
}

func TestAKindThatLosesItsDeleteHandlerBlocksNothing(t *testing.T) {
	l := newLab(t)
	h := &handled{}
	_, stop := l.start(h.kind())
	l.put(widget, "a", "one")
	l.WaitReady(widgets, l.ns, "a")
	stop()

	l.start(&kind{Definition: widget})
	l.Delete(widgets, l.ns, "a")
	l.WaitGone(widgets, l.ns, "a")
}
