package controller_test

import (
	"fmt"
	"testing"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
)

func TestRepairsBackOff(t *testing.T) {
	for words, undo := range map[string]func(*lab){
		"keeps having data.value changed": func(l *lab) { l.patch("configmaps/a", `data: {value: edited}`) },
		"keeps being deleted":             func(l *lab) { l.delete("configmaps/a") },
	} {
		t.Run(words, func(t *testing.T) {
			inLab(t, func(l *lab) {
				l.start(oneChild(""))
				l.widget("a", "one")
				atOnce := func() {
					for range 5 {
						undo(l)
						l.wantValue("a", "one")
						l.wantReason("a", conditions.Ready, "")
					}
				}
				atOnce()
				for _, seconds := range []float64{0.5, 1, 2, 4, 8, 16, 32, 60, 60} {
					undo(l)
					l.pass(time.Duration(seconds*float64(time.Second)) - time.Millisecond)
					if o := l.get("configmaps/a"); o != nil && fmt.Sprint(o.Object["data"]) == "map[value:one]" {
						l.t.Fatalf("repaired before a pause of %v s", seconds)
					}
					l.pass(time.Millisecond)
					l.wantValue("a", "one")
					l.wantReason("a", conditions.ManifestNeedsPatching, words)
				}
				l.pass(2 * time.Second)
				l.wantReason("a", conditions.Ready, "")
				l.pass(2 * time.Minute)
				atOnce()

				undo(l)
				l.patch("widgets/a", `spec: {text: two}`)
				l.wantValue("a", "two")
				l.wantReason("a", conditions.Ready, "")
			})
		})
	}
}

func TestEditsToTheSpecAreNoRepairs(t *testing.T) {
	inLab(t, func(l *lab) {
		l.start(oneChild(""))
		l.widget("a", "")
		for i := range 20 {
			text := []string{"one", "two"}[i%2]
			l.patch("widgets/a", "spec: {text: "+text+"}")
			l.wantValue("a", text)
			l.wantReason("a", conditions.Ready, "")
		}
	})
}

func TestTwoInstancesBackOffAndAgreeWhy(t *testing.T) {
	inLab(t, func(l *lab) {
		l.start(oneChild("-here"))
		l.widget("a", "one")
		other := l.start(oneChild("-there"))
		steady := func(when string) {
			l.t.Helper()
			l.pass(5 * time.Minute)
			l.wantReason("a", conditions.ManifestNeedsPatching, "another instance of this operator")
			requests := l.takeRequests()
			if count(requests, "PATCH configmaps") > 40 || count(requests, "/status") > 3 {
				l.t.Fatalf("%s: %q", when, requests)
			}
		}
		steady("at first")
		if got := l.logged("backing off"); got != 2 {
			l.t.Errorf("%d log lines, want one of each instance", got)
		}
		other.stop()
		other = l.start(oneChild("-there"))
		steady("after a restart")
		l.pass(time.Hour)
		if writes := count(l.takeRequests(), "/status"); writes > 0 {
			l.t.Errorf("%d status writes in an hour", writes)
		}

		other.stop()
		l.pass(3 * time.Minute)
		l.wantReason("a", conditions.Ready, "")
		l.wantValue("a", "one-here")
		l.takeRequests()
		l.pass(time.Hour)
		l.wantRequests()
	})
}

func TestTwoInstancesThatDisagreeOnTheStatusBackOff(t *testing.T) {
	inLab(t, func(l *lab) {
		l.start(oneStep(func(*controller.Run, *spec) error { return nil }))
		l.start(oneStep(func(*controller.Run, *spec) error { return conditions.Blocked("Missing", "not here") }))
		l.widget("a", "")
		l.pass(time.Minute)
		if writes := len(l.takeRequests()); writes > 30 || l.logged("status keeps being changed") == 0 {
			l.t.Errorf("%d writes in a minute, and the log has %q", writes, l.logs)
		}
	})
}
