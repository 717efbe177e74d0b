package faults

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// upAndDown runs a deletion at rest, once with the operator running and once without. The deletion must
// complete either way; then the operator is there again, and has to leave the cluster as the model says.
func upAndDown(t *testing.T, deletion func(*world)) {
	onFamilies(t, func(t *testing.T, target target) {
		for _, operator := range []string{"up", "down"} {
			parallel(t, operator, func(t *testing.T) {
				w := begin(t, target)
				if operator == "down" {
					w.operator.kill()
				}
				deletion(w)
				w.operator.start()
				w.settle(nil)
				w.finish()
				counts.add("runs with the garbage collector", 1)
			})
		}
	})
}

func (w *world) owners() []id { return []id{w.siteID(w.apps, "photos"), w.domainID("home")} }

// dependents are the children that Kubernetes knows as such: those in the owner's namespace.
func (w *world) dependents(owner id) (found []*object) {
	now := w.now()
	for _, child := range now.children(now[owner], childResources...) {
		if child.Namespace == owner.namespace {
			found = append(found, child)
		}
	}
	if len(found) == 0 {
		w.t.Fatalf("%s has no dependents", owner)
	}
	return found
}

func TestBackgroundDelete(t *testing.T) {
	upAndDown(t, func(w *world) {
		for _, owner := range w.owners() {
			children := w.dependents(owner)
			w.remove(owner, metav1.DeletePropagationBackground)
			w.awaitGone(owner)
			for _, child := range children {
				w.awaitGone(child.id())
			}
		}
	})
}

// The owner outlasts its dependents, and the operator does not make them again meanwhile.
func TestForegroundDelete(t *testing.T) {
	upAndDown(t, func(w *world) {
		for _, owner := range w.owners() {
			children := w.dependents(owner)
			since := w.net.count(isCreate)
			slow := children[0].id()
			w.patch(slow, `{metadata: {finalizers: [example.com/hold]}}`)
			w.remove(owner, metav1.DeletePropagationForeground)
			w.WaitFor(recorded[slow.resource], slow.namespace, slow.name, func(o *cluster.Object) error {
				if o.GetDeletionTimestamp() == nil {
					return fmt.Errorf("%s is not being deleted", slow)
				}
				return nil
			})
			for _, child := range children[1:] {
				w.awaitGone(child.id())
			}
			w.awaitIdle()
			if w.now()[owner] == nil {
				w.t.Errorf("%s went before %s", owner, slow)
			}
			w.patch(slow, `{metadata: {finalizers: null}}`)
			w.awaitGone(owner)
			for _, r := range w.net.requests(isCreate)[since:] {
				w.t.Errorf("while %s was being deleted: %s", owner, &r)
			}
		}
	})
}

func isCreate(r *request) bool { return r.isChange() && r.verb == "create" }

// Orphans stay as they are, and keep their host, until an owner of their name adopts them.
func TestOrphaningDelete(t *testing.T) {
	upAndDown(t, func(w *world) {
		var orphans []*object
		for _, owner := range w.owners() {
			orphans = append(orphans, w.dependents(owner)...)
			w.remove(owner, metav1.DeletePropagationOrphan)
			w.awaitGone(owner)
		}
		expectKept := func(adopted bool) {
			w.settle(nil)
			for _, was := range orphans {
				o := w.now()[was.id()]
				if o == nil || o.UID != was.UID || o.Generation != was.Generation || (len(o.OwnerReferences) > 0) != adopted {
					w.t.Fatalf("%s was %+v, and is %+v", was.id(), was, o)
				}
			}
		}
		w.operator.start()
		expectKept(false)
		w.domain("home")
		w.site(w.home, "yours", at("photos", "/"))
		w.settle(nil)
		w.awaitReason(w.siteID(w.home, "yours"), "HostConflict", "in the namespace "+w.apps)
		w.site(w.apps, "photos")
		expectKept(true)
	})
}

// The Domain's namespace goes; on Istio its Certificate is in the other one.
func TestNamespaceDelete(t *testing.T) {
	upAndDown(t, func(w *world) {
		w.removeNamespace(w.home)
		w.WaitGone(cluster.Namespaces, "", w.home)
	})
}
