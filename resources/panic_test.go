package resources_test

import (
	"errors"
	"slices"
	"testing"

	"homelab.internal/homelab-operator/resources"
)

func fragileWords(o *resources.Object) []string {
	if slices.Contains(words(o), "bad") {
		panic("cannot bear it")
	}
	return words(o)
}

// fragile drops the status, unless it panics first.
type fragile struct{}

func (fragile) Transform(o *resources.Object) {
	fragileWords(o)
	o.Status = ""
}

// fragileIndexes holds an Index for each place that can panic.
var fragileIndexes = func() map[string]*resources.Index {
	transformed := widgets
	transformed.Transform = fragile{}
	return map[string]*resources.Index{
		"Index":     {Type: widgets, Terms: fragileWords},
		"Transform": {Type: transformed, Terms: words},
	}
}()

func forEachPanic(t *testing.T, test func(l *lab, function string, index *resources.Index)) {
	for function, index := range fragileIndexes {
		t.Run(function, func(t *testing.T) {
			inLab(t, func(l *lab) { test(l, function, index) })
		})
	}
}

func (j *job) wantPanic(t resources.Type, name, function string) {
	j.lab.t.Helper()
	o, err := j.GetSpec(t, key(name))
	failure, ok := errors.AsType[*resources.PanicError](err)
	if !ok || failure.Func != function || failure.Key != key(name) || failure.Value != "cannot bear it" {
		j.lab.t.Fatalf("the error is %v, want the panic of the %s", err, function)
	}
	if o == nil || o.UID != "uid-"+name {
		j.lab.t.Fatalf("got %+v, want at least the metadata", o)
	}
	emptied := o.Body == "" && o.Status == "" && o.Annotations == nil
	if emptied != (function == "Transform") {
		j.lab.t.Errorf("after a panic in the %s, the cache holds %+v", function, o)
	}
}

func TestAPanicFailsOneObjectUntilItHeals(t *testing.T) {
	forEachPanic(t, func(l *lab, function string, index *resources.Index) {
		l.put("a", "x", "")
		l.put("b", "x", "")
		byTerm := l.newJob(index.Type)
		byTerm.wantLookup(index, "x", "a=x b=x")
		j := l.newJob(index.Type)
		_, err := j.GetSpec(index.Type, key("a"))
		l.wantErr(err, nil)

		l.put("a", "x bad", "secret")
		j.wantWoken(true, "the panic")
		j.wantPanic(index.Type, "a", function)
		byTerm.wantWoken(true, "the panic")
		l.put("b", "x y", "")
		byTerm.wantLookup(index, "x", "b=x,y")

		l.put("a", "x bad", "another status")
		l.put("a", "x bad too", "")
		j.wantPanic(index.Type, "a", function)
		l.wantLogged("cannot bear it", 1)

		j.woken.Store(false)
		l.put("a", "x", "")
		j.wantWoken(true, "a good version")
		_, err = j.GetSpec(index.Type, key("a"))
		l.wantErr(err, nil)
		byTerm.wantLookup(index, "x", "a=x b=x,y")

		l.put("a", "bad", "")
		l.remove("a")
		if o, err := j.GetSpec(index.Type, key("a")); o != nil || err != nil {
			l.t.Errorf("a deleted object reads as %v, %v", o, err)
		}
	})
}

func TestAPanicOnOurOwnWriteWakesUs(t *testing.T) {
	forEachPanic(t, func(l *lab, function string, index *resources.Index) {
		j := l.newJob(index.Type)
		j.wantLookup(index, "x", "")
		_, err := j.GetSpec(index.Type, key("a"))
		l.wantErr(err, nil)
		l.setLagging(true)
		j.write(index.Type, "a", "bad", nil)
		j.wantWoken(true, "the reply")
		j.wantPanic(index.Type, "a", function)
		l.wantErr(j.Confirm(l.t.Context()), nil)

		j.write(index.Type, "a", "bad", nil)
		l.setLagging(false)
		j.wantWoken(false, "the same panic again")
		l.wantLogged("cannot bear it", 1)
	})
}

func TestAPanicOnWhatWasThereAtTheStart(t *testing.T) {
	forEachPanic(t, func(l *lab, function string, index *resources.Index) {
		l.put("a", "x bad", "secret")
		l.put("b", "x", "")
		j := l.newJob(index.Type)
		_, err := j.Get(index.Type, key("a"))
		l.newJob(index.Type).wantLookup(index, "x", "b=x")
		j.wantWoken(err == nil, "the index was built")
		j.wantPanic(index.Type, "a", function)
		l.wantLogged("cannot bear it", 1)
	})
}

func TestAPanicOffline(t *testing.T) {
	forEachPanic(t, func(l *lab, function string, index *resources.Index) {
		bad := &resources.Object{Key: key("a"), UID: "uid-a", Body: `{"spec":"x bad"}`}
		good := &resources.Object{Key: key("b"), Body: `{"spec":"x"}`}
		l.registry = resources.NewOffline(func(resources.Type) ([]*resources.Object, error) { return []*resources.Object{bad, good}, nil })
		j := l.newJob(index.Type)
		j.wantLookup(index, "x", "b=x")
		j.wantPanic(index.Type, "a", function)
		if bad.Body == "" {
			l.t.Error("the caller's object was changed")
		}
	})
}
