package kit_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

func TestAKindPollsSomethingOutsideWithADeadline(t *testing.T) {
	l := newLab(t)
	var outside atomic.Value
	outside.Store("one")
	l.start(&kind{Definition: widget, Timeout: time.Second, Reconcile: func(r *controller.Run, _ *spec, st *status) {
		r.RequeueAfter(50 * time.Millisecond)
		_ = r.Step("Outside", func() error {
			answer := outside.Load().(string)
			if answer == "hangs" {
				<-r.Context().Done()
				return r.Context().Err()
			}
			st.Note = fmt.Sprint(answer, " ", r.DryRun())
			return nil
		})
	}})
	l.putReady("a", "")
	outside.Store("two")
	l.WaitField(widgets, l.ns, "a", "status.note", "two false")

	outside.Store("hangs")
	if o := l.WaitReason(widgets, l.ns, "a", "Failed"); !strings.Contains(o.Condition("Outside").Message, "timed out after 1s") {
		t.Errorf("the status does not name the deadline:\n%v", o)
	}
	outside.Store("three")
	l.WaitField(widgets, l.ns, "a", "status.note", "three false")
	l.WaitReady(widgets, l.ns, "a")
}

func TestAPanicInAnIndexFailsThatObject(t *testing.T) {
	l := newLab(t)
	index := &resources.Index{Type: widget.Type, Terms: func(o *resources.Object) []string {
		if strings.Contains(o.Body, "trip") {
			panic("tripped")
		}
		return []string{"all"}
	}}
	l.start(&kind{Definition: widget, Reconcile: func(r *controller.Run, _ *spec, _ *status) {
		_ = r.Step("Count", func() error {
			_, err := r.Count(index, "all")
			return err
		})
	}})
	l.putReady("a", "fine")
	l.put(widget, "a", "trip")
	if o := l.WaitReason(widgets, l.ns, "a", "Failed"); !strings.Contains(o.Condition("Ready").Message, "Index panicked: tripped") {
		t.Errorf("the status lacks the panic's text:\n%v", o)
	}
	l.putReady("bystander", "fine")
	l.putReady("a", "fine")
}
