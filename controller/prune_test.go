package controller_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

const ourLabel = `labels: {` + group + `/controlled: "true"}`

func TestPruningAndSweepingSpareACopy(t *testing.T) {
	inLab(t, func(l *lab) {
		k := oneStep(func(r *controller.Run, s *spec) error {
			if s.Text == "" {
				return conditions.Syncing(conditions.Pending, "wait")
			}
			if err := apply(r, "a-"+s.Text, ""); err != nil {
				return err
			}
			return r.Prune()
		})
		k.IsChild = func(owner resources.Key, _ resources.Type, child resources.Key) bool {
			return strings.HasPrefix(child.Name, owner.Name+"-")
		}
		l.start(k)
		l.widget("a", "one")
		l.create("configmaps/copy", ourLabel+`, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: a}]`, "")
		l.patch("widgets/a", `spec: {text: ""}`)
		l.wantExists("configmaps/a-one", true)
		l.patch("widgets/a", `spec: {text: two}`)
		l.wantExists("configmaps/a-one", false)
		l.wantExists("configmaps/a-two", true)
		l.delete("widgets/a")
		l.wantExists("configmaps/a-two", false)
		l.wantExists("configmaps/copy", true)
	})
}

func TestAnotherOwnersObjectIsLeftAlone(t *testing.T) {
	inLab(t, func(l *lab) {
		l.create("configmaps/a", "", `data: {value: theirs}`)
		l.start(oneChild(""))
		l.widget("a", "ours")
		l.pass(time.Second)
		ready := l.wantReason("a", conditions.NotOwned, "ConfigMap lab/a exists and is not this Widget's")
		if ready.Field != "metadata.name" || ready.Fix != "remove it, or give the Widget another name" {
			l.t.Errorf("Ready is %+v", ready)
		}
		l.wantValue("a", "theirs")
		l.delete("configmaps/a")
		l.wantValue("a", "ours")
	})
}

// removeIfRevoked removes a child once there is a ConfigMap named revoked.
func removeIfRevoked(r *controller.Run, name resources.Key) error {
	revoked, err := r.Get(configMaps, key("revoked"))
	if revoked == nil {
		return err
	}
	child, err := r.Get(configMaps, name)
	if child == nil {
		return err
	}
	return r.Remove(controller.Owned{Type: configMaps, Object: child})
}

func TestWhileDeleting(t *testing.T) {
	inLab(t, func(l *lab) {
		k := oneChild("")
		k.WhileDeleting = func(r *controller.Run) {
			r.Finish(func() error { return removeIfRevoked(r, r.Object.Key) })
		}
		l.start(k)
		l.create("widgets/a", `finalizers: [theirs]`, `spec: {text: one}`)
		l.takeRequests()
		l.delete("widgets/a")
		l.wantExists("configmaps/a", true)

		l.refuse("DELETE", apierrors.NewBadRequest("not now"))
		l.create("configmaps/revoked", ourLabel, "")
		l.pass(time.Minute)
		l.wantExists("configmaps/a", true)
		l.refuse("", nil)
		l.pass(2 * time.Minute)
		l.wantExists("configmaps/a", false)
		if writes := count(l.takeRequests(), "/status"); writes != 0 || l.logged("not now") != 1 {
			l.t.Errorf("%d status writes and %d log lines, want none and one", writes, l.logged("not now"))
		}
	})
}

func TestAnOrphanIsLookedAfterWhileItExists(t *testing.T) {
	for name, end := range map[string]func(*lab){
		"removed by the kind": func(l *lab) { l.create("configmaps/revoked", ourLabel+`, ownerReferences: [{kind: Other}]`, "") },
		"removed by hand":     func(l *lab) { l.delete("configmaps/a") },
	} {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				k := oneChild("")
				k.Orphans = removeIfRevoked
				c := l.start(k)
				before := c.registry.Stats().Dependencies
				l.create("widgets/a", `finalizers: [orphan]`, `spec: {text: one}`)
				l.delete("widgets/a")
				l.patch("configmaps/a", `metadata: {ownerReferences: null}`)
				l.patch("widgets/a", `metadata: {finalizers: null}`)
				l.pass(time.Minute)
				l.wantExists("configmaps/a", true)

				end(l)
				l.wantExists("configmaps/a", false)
				if c.Stats() != (controller.Stats{}) || c.registry.Stats().Dependencies != before {
					l.t.Errorf("the loop still has %+v, and the cache %+v", c.Stats(), c.registry.Stats())
				}
			})
		})
	}
}

func TestOrphansAreFoundAtTheStartByTheirOwnInstance(t *testing.T) {
	inLab(t, func(l *lab) {
		l.create("configmaps/ours", ourLabel+`, annotations: {example.com/instance: team=a}`, "")
		l.create("configmaps/theirs", ourLabel+`, annotations: {example.com/instance: team=b}`, "")
		l.create("configmaps/awaited", ourLabel+`, annotations: {example.com/instance: team=a}`, "")
		l.widget("awaited", "")
		k := oneChild("")
		failure := errors.New("down")
		k.Orphans = func(_ *controller.Run, key resources.Key) error {
			l.note(key.Name)
			err := failure
			failure = nil
			return err
		}
		l.startWith(k, controller.Options{Selector: labels.SelectorFromSet(labels.Set{"team": "a"})})
		l.pass(time.Minute)
		l.wantNotes("ours", "ours")
	})
}

func TestASparedChildOutlastsItsSibling(t *testing.T) {
	inLab(t, func(l *lab) {
		k := oneStep(func(r *controller.Run, _ *spec) error {
			if _, err := r.Apply(controller.Child{Type: configMaps, Key: key("last"), Detached: true, Body: data{}}); err != nil {
				return err
			}
			return apply(r, "first", "")
		})
		k.Spares = func(r *controller.Run, _ resources.Key, child controller.Owned) (bool, error) {
			first, err := r.Get(configMaps, key("first"))
			return child.Name == "last" && (first != nil || !r.HasLasted("unused", time.Minute)), err
		}
		l.start(k)
		l.widget("a", "")
		if owners := l.get("configmaps/last").GetOwnerReferences(); len(owners) > 0 {
			t.Errorf("a detached child has the owners %v", owners)
		}
		l.pass(time.Hour)
		l.delete("widgets/a")
		l.pass(59 * time.Second)
		l.wantExists("configmaps/first", false)
		l.wantExists("configmaps/last", true)
		l.pass(2 * time.Second)
		l.wantExists("configmaps/last", false)
	})
}

func TestGoneRunsUntilItAsksForNoMore(t *testing.T) {
	inLab(t, func(l *lab) {
		k := oneChild("")
		k.Gone = func(r *controller.Run, key resources.Key) {
			if r.HasLasted("gone", time.Minute) {
				l.note("forget " + key.Name)
			}
		}
		c := l.start(k)
		l.widget("a", "")
		l.delete("widgets/a")
		l.pass(59 * time.Second)
		l.wantNotes()
		l.pass(time.Hour)
		l.wantNotes("forget a")
		if c.Stats() != (controller.Stats{}) {
			l.t.Errorf("the loop still has %+v", c.Stats())
		}
	})
}

func TestCleaningUpThatIsAlwaysStaleLeavesTheObjectReady(t *testing.T) {
	inLab(t, func(l *lab) {
		k := oneChild("")
		steps := k.Reconcile
		k.Reconcile = func(r *controller.Run, s *spec, status *status) {
			steps(r, s, status)
			r.Finish(func() error { return resources.ErrStale })
		}
		l.start(k)
		l.widget("a", "")
		l.pass(time.Hour)
		l.wantReason("a", conditions.Ready, "")
	})
}
