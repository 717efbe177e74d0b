//go:build gateways

package gateways

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

type change struct {
	object *cluster.Object
	event  watch.EventType
	order  int
}

// checkThroughout wants the probes to pass after every single write that during leads to, however briefly it lasted.
func (j *judge) checkThroughout(probes []Probe, during func()) {
	j.t.Helper()
	state := map[string]*cluster.Object{}
	for _, o := range j.objects() {
		state[identity(o)] = o
	}
	changes := j.record(during)
	if len(changes) == 0 {
		j.t.Fatal("nothing changed")
	}
	for _, c := range changes {
		id := identity(c.object)
		before := state[id]
		state[id] = c.object
		if c.event == watch.Deleted {
			delete(state, id)
		} else if before != nil && version(before) == version(c.object) {
			continue
		}
		if _, err := j.check(slices.Collect(maps.Values(state)), Case{Probes: probes}); err != nil {
			j.t.Errorf("after %s was %s:\n%v", id, c.event, err)
		}
	}
}

func identity(o *cluster.Object) string {
	return o.GroupVersionKind().GroupKind().String() + " " + o.Key()
}

// record returns the changes to the lab's objects in order: one etcd numbers the versions of all kinds.
func (j *judge) record(during func()) (changes []change) {
	j.t.Helper()
	since := j.Applyf(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: %s}}`, cluster.UniqueName("marker"))[0].GetResourceVersion()
	during()
	// The server replays what happened since that version, and ends each watch after a second.
	options := metav1.ListOptions{ResourceVersion: since, TimeoutSeconds: new(int64(1))}
	var watches []watch.Interface
	for _, resource := range j.resources() {
		w, err := j.Dynamic.Resource(resource).Watch(j.t.Context(), options)
		j.must(err)
		watches = append(watches, w)
	}
	for _, w := range watches {
		for event := range w.ResultChan() {
			u, ok := event.Object.(*unstructured.Unstructured)
			if !ok {
				j.t.Fatalf("the watch failed: %v", event.Object)
			}
			order, err := strconv.Atoi(u.GetResourceVersion())
			j.must(err)
			if slices.Contains(j.Namespaces, u.GetNamespace()) {
				changes = append(changes, change{object: &cluster.Object{Unstructured: *u}, event: event.Type, order: order})
			}
		}
	}
	slices.SortFunc(changes, func(a, b change) int { return cmp.Compare(a.order, b.order) })
	return changes
}
