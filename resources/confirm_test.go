package resources_test

import (
	"fmt"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/resources"
)

func TestConfirm(t *testing.T) {
	getA := func(j *job) { j.get("a") }
	getSpecA := func(j *job) { _, _ = j.GetSpec(widgets, key("a")) }
	getB := func(j *job) { j.get("b") }
	lookupOld := func(j *job) { j.wantLookup(byWord, "old", "a=old") }
	lookupNew := func(j *job) { j.wantLookup(byWord, "new", "") }
	countNew := func(j *job) {
		j.wantCount("other", 0)
		j.wantCount("new", 0)
	}
	nothing := func(*job) {}
	editSpec := func(j *job) { j.lab.put("a", "new", "") }
	editStatus := func(j *job) { j.lab.put("a", "old", "new") }
	create := func(j *job) { j.lab.put("b", "new", "") }

	for _, c := range []struct {
		name       string
		read, then func(*job)
		want       error
		requests   []string
	}{
		{name: "unchanged", read: getA, then: getA, requests: []string{"get"}},
		{name: "edited", read: getA, then: editSpec, want: resources.ErrStale, requests: []string{"get"}},
		{name: "deleted", read: getA, then: func(j *job) { j.lab.remove("a") }, want: resources.ErrStale, requests: []string{"get"}},
		{name: "created", read: getB, then: create, want: resources.ErrStale, requests: []string{"get"}},
		{name: "a status that was read", read: getA, then: editStatus, want: resources.ErrStale, requests: []string{"get"}},
		{name: "a status that was not read", read: getSpecA, then: editStatus, requests: []string{"get"}},
		{name: "edited between two reads", read: getA, want: resources.ErrStale, requests: []string{"get"}, then: func(j *job) {
			editSpec(j)
			j.lab.setLagging(false)
			getA(j)
		}},
		{name: "our own edit", read: getA, then: func(j *job) { j.write(widgets, "a", "new", nil) }, requests: []string{"get"}},
		{name: "looked up and edited", read: lookupOld, then: editSpec, want: resources.ErrStale, requests: []string{"get"}},
		{name: "zero still", read: countNew, then: editStatus, requests: []string{"list"}},
		{name: "zero, then created", read: countNew, then: create, want: resources.ErrStale, requests: []string{"list"}},
		{name: "zero, then edited", read: countNew, then: editSpec, want: resources.ErrStale, requests: []string{"list"}},
		{name: "zero, then our own", read: countNew, then: func(j *job) { j.write(widgets, "b", "new", nil) }, requests: []string{"get", "list"}},
		{name: "a count above zero costs nothing", read: func(j *job) { j.wantCount("old", 1) }, then: nothing},
		{name: "an empty lookup costs nothing", read: lookupNew, then: create},
		{name: "an empty lookup that the cache is past", read: lookupNew, want: resources.ErrStale, then: func(j *job) {
			create(j)
			j.lab.setLagging(false)
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				l.put("a", "old", "")
				j := l.newJob(widgets)
				l.setLagging(true)
				c.read(j)
				c.then(j)
				l.takeRequests()
				l.wantErr(j.Confirm(l.t.Context()), c.want)
				l.wantRequests(c.requests...)
			})
		})
	}
}

func TestConfirmingZeroReadsEveryPageIntoTheCache(t *testing.T) {
	inLab(t, func(l *lab) {
		j := l.newJob(widgets)
		j.wantCount("wanted", 0)
		l.setLagging(true)
		for i := range 600 {
			l.put(fmt.Sprint(i), "other", "")
		}
		l.put("last", "wanted", "")
		l.wantErr(j.Confirm(l.t.Context()), resources.ErrStale)
		j.wantCount("wanted", 1)
	})
}

func TestZeroIsNotConfirmedWithoutAList(t *testing.T) {
	inLab(t, func(l *lab) {
		j := l.newJob(widgets)
		j.wantCount("wanted", 0)
		l.refuse("list", notServed)
		if err := j.Confirm(l.t.Context()); !apierrors.IsNotFound(err) {
			l.t.Errorf("got %v, want the list's error", err)
		}
	})
}
