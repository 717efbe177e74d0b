package controller_test

import (
	"errors"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

func plan(t *testing.T, k *kind, o *resources.Object) controller.Planned {
	t.Helper()
	empty := resources.NewOffline(func(resources.Type) ([]*resources.Object, error) { return nil, nil })
	planned, err := controller.Plan(empty, k, o)
	if err != nil {
		t.Fatal(err)
	}
	return planned
}

func TestAPlanIsADryRunWithoutHandlers(t *testing.T) {
	k := oneStep(func(r *controller.Run, s *spec) error {
		if !r.DryRun() {
			return errors.New("it is no dry run")
		}
		r.RequeueAfter(1)
		r.Hold("name")
		return errors.Join(r.Claim("name"), apply(r, "a", s.Text), r.Prune())
	})
	k.Create = func(*controller.Run, *spec) error { return errors.New("a handler ran") }
	planned := plan(t, k, &resources.Object{Key: key("a"), Body: `{"spec":{"text":"one"}}`})
	if ready := conditions.Find(planned.Conditions, conditions.Ready); ready.Status != conditions.True {
		t.Errorf("Ready is %+v", ready)
	}
	if len(planned.Children) != 1 || !strings.Contains(string(planned.Children[0].JSON), `"data":{"value":"one"}`) {
		t.Errorf("the children are %+v", planned.Children)
	}
}

func TestValidateGivesTheLoopsVerdict(t *testing.T) {
	k := oneChild("")
	k.Validate = func(s *spec) error {
		switch s.Text {
		case "field":
			return errors.Join(&crds.FieldError{Field: "spec.text", Message: "is bad"}, &crds.FieldError{Field: "spec.other", Message: "too"})
		case "plain":
			return errors.New("it is bad")
		}
		return nil
	}
	const upgrade = "upgrade the operator, or remove the field"
	for body, want := range map[string]conditions.Condition{
		`{"text":"fine"}`:           {Reason: conditions.Ready},
		`{"text":7}`:                {Reason: conditions.InvalidSpec, Field: "spec.text"},
		`{"text":"field"}`:          {Reason: conditions.InvalidSpec, Field: "spec.text"},
		`{"text":"plain"}`:          {Reason: conditions.InvalidSpec},
		`{"text":"fine","later":1}`: {Reason: conditions.Unsupported, Field: "spec.later", Fix: upgrade},
		`{"text":7,"later":1}`:      {Reason: conditions.Unsupported, Field: "spec.later", Fix: upgrade},
	} {
		o := &resources.Object{Key: key("a"), Body: `{"spec":` + body + `}`}
		planned := plan(t, k, o)
		got := conditions.Find(planned.Conditions, conditions.Ready)
		if got.Reason != want.Reason || got.Field != want.Field || got.Fix != want.Fix {
			t.Errorf("%s: Ready is %+v, want %+v", body, got, want)
		}
		if verdict := conditions.Describe(conditions.Ready, controller.Validate(k, o)); verdict.Reason != got.Reason || verdict.Message != got.Message {
			t.Errorf("%s: Validate gives %+v, and the loop %+v", body, verdict, got)
		}
		if stalled := conditions.Find(planned.Conditions, conditions.Stalled).Status == conditions.True; stalled != (want.Reason == conditions.InvalidSpec) {
			t.Errorf("%s: Stalled is %t", body, stalled)
		}
		if (len(planned.Children) > 0) != (want.Reason == conditions.Ready) {
			t.Errorf("%s: %d children", body, len(planned.Children))
		}
	}
}

func TestAPlanListsWhatTheKindRemoves(t *testing.T) {
	child := controller.Owned{Type: configMaps, Object: &resources.Object{Key: key("old")}}
	k := oneStep(func(r *controller.Run, _ *spec) error { return r.Remove(child) })
	planned := plan(t, k, &resources.Object{Key: key("a"), Body: `{"spec":{}}`})
	if len(planned.Removed) != 1 || planned.Removed[0].Key != child.Key {
		t.Errorf("it removes %+v", planned.Removed)
	}
}
