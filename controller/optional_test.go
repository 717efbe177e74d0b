package controller_test

import (
	"testing"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

// childIfText is a kind that has a ConfigMap only while its text is set.
func childIfText() *kind {
	k := oneStep(func(r *controller.Run, s *spec) error {
		if s.Text != "" {
			if err := apply(r, r.Object.Name, s.Text); err != nil {
				return err
			}
		}
		return r.Prune()
	})
	k.Owns = nil
	k.MayOwn = []resources.Type{configMaps}
	return k
}

func TestAnOptionalTypeIsWatchedFromItsFirstChildOn(t *testing.T) {
	inLab(t, func(l *lab) {
		running := l.start(childIfText())
		l.widget("a", "")
		if n := running.registry.Stats().Watchers; n != 1 {
			t.Fatalf("%d watchers before the first child", n)
		}
		l.patch("widgets/a", `spec: {text: one}`)
		l.delete("configmaps/a")
		l.wantValue("a", "one")
		l.patch("widgets/a", `spec: {text: ""}`)
		l.wantExists("configmaps/a", false)
	})
}

func TestOptionalChildrenOfAnEarlierProcessAreRemoved(t *testing.T) {
	inLab(t, func(l *lab) {
		first := l.start(childIfText())
		l.widget("edited", "one")
		l.widget("deleted", "one")
		first.stop()
		l.patch("widgets/edited", `spec: {text: ""}`)
		l.delete("widgets/deleted")
		l.wantExists("configmaps/edited", true)

		l.start(childIfText())
		l.wantExists("configmaps/edited", false)
		l.wantExists("configmaps/deleted", false)
	})
}
