package resources_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/resources"
)

func TestReadingSubscribes(t *testing.T) {
	inLab(t, func(l *lab) {
		j := l.newJob(widgets)
		j.get("a")
		j.nextPass()
		l.put("b", "one", "")
		j.wantWoken(false, "a change to another object")
		l.put("a", "one", "")
		j.wantWoken(true, "the missing object appeared")
		l.put("a", "one", "")
		j.wantWoken(false, "a version that changes nothing")
		l.remove("a")
		j.wantWoken(true, "its deletion")

		j.get("b")
		j.nextPass()
		l.put("a", "two", "")
		j.wantWoken(false, "a change to what only an earlier pass read")
		l.put("b", "two", "")
		j.wantWoken(true, "a change to what the last pass read")
	})
}

func TestOnlyGetHearsOfTheStatus(t *testing.T) {
	inLab(t, func(l *lab) {
		l.put("a", "one", "old")
		get := l.newJob(widgets)
		get.get("a")
		getSpec := l.newJob(widgets)
		_, err := getSpec.GetSpec(widgets, key("a"))
		l.wantErr(err, nil)
		lookup := l.newJob(widgets)
		lookup.wantLookup(byWord, "one", "a=one")

		l.put("a", "one", "new")
		get.wantWoken(true, "a new status")
		getSpec.wantWoken(false, "a new status")
		lookup.wantWoken(false, "a new status")
		l.put("a", "one two", "new")
		for _, j := range []*job{get, getSpec, lookup} {
			j.wantWoken(true, "a new spec")
		}
	})
}

// Against a model: a term finds the objects that have it, and wakes exactly when one of them changes, comes or goes.
func TestIndexesFollowRandomChanges(t *testing.T) {
	inLab(t, func(l *lab) {
		random := rand.New(rand.NewPCG(1, 0))
		terms := []string{"p", "q", "r", "s"}
		jobs := map[string]*job{}
		for _, term := range terms {
			jobs[term] = l.newJob(widgets)
			jobs[term].wantCount(term, 0)
		}
		model := map[string][]string{}
		for step := range 300 {
			name := fmt.Sprint(random.IntN(6))
			old := model[name]
			delete(model, name)
			for range random.IntN(4) { // a term may come twice
				model[name] = append(model[name], terms[random.IntN(len(terms))])
			}
			if model[name] == nil {
				l.remove(name)
			} else {
				l.put(name, strings.Join(model[name], " "), "")
			}
			for term, j := range jobs {
				concerned := slices.Contains(old, term) || slices.Contains(model[name], term)
				j.wantWoken(concerned && !slices.Equal(old, model[name]), fmt.Sprint("step ", step))
				var want []string
				for _, name := range slices.Sorted(maps.Keys(model)) {
					if slices.Contains(model[name], term) {
						want = append(want, name+"="+strings.Join(model[name], ","))
					}
				}
				j.nextPass()
				j.wantLookup(byWord, term, strings.Join(want, " "))
				j.wantCount(term, len(want))
			}
		}
	})
}

func TestStatsCountWhatIsHeld(t *testing.T) {
	inLab(t, func(l *lab) {
		want := func(want resources.Stats) {
			l.t.Helper()
			if got := l.registry.Stats(); got != want {
				l.t.Errorf("got %+v, want %+v", got, want)
			}
		}
		l.put("a", "p q q", "")
		j := l.newJob(widgets)
		j.get("a")
		j.get("a")
		j.wantCount("q", 1)
		j.End()
		// With the CRD and its watcher, and the Reader itself.
		want(resources.Stats{Watchers: 2, Objects: 2, IndexEntries: 2, Dependencies: 3})
		l.remove("a")
		want(resources.Stats{Watchers: 2, Objects: 1, Dependencies: 3})
		j.Close()
		want(resources.Stats{Watchers: 1, Objects: 1})
	})
}

func TestCRDsShareTheRegistrysWatch(t *testing.T) {
	inLab(t, func(l *lab) {
		j := l.newJob(widgets)
		events := 0
		subscription := l.registry.Subscribe(resources.CRDs, func(resources.Event) { events++ })
		subscription.Cancel()
		if got := l.registry.Stats().Watchers; got != 2 || events != 1 {
			l.t.Errorf("got %d watchers and %d events, want 2 and 1", got, events)
		}
		l.setCRD(false)
		j.wantWoken(true, "the CRD went, and its last subscriber before it")
		l.wantErr(j.Check(widgets), resources.ErrNotInstalled)
	})
}

func TestOldestIsWokenOnlyByThoseThatItCouldFind(t *testing.T) {
	inLab(t, func(l *lab) {
		j := l.newJob(widgets)
		wantOldest := func(want string) {
			l.t.Helper()
			found, err := j.Oldest(byWord, "p", 2)
			j.nextPass()
			if got := describe(found...); got != want || err != nil {
				l.t.Errorf("the oldest are %q (%v), want %q", got, err, want)
			}
		}
		l.put("a", "p", "")
		wantOldest("a=p")
		l.put("b", "p", "")
		j.wantWoken(true, "a second one")
		wantOldest("a=p b=p")
		l.put("c", "p", "")
		j.wantWoken(false, "one beyond the limit")
		l.remove("a")
		j.wantWoken(true, "the end of the first")
		wantOldest("b=p c=p")
	})
}

func TestAnAnnouncementWakesTheOtherFollowers(t *testing.T) {
	inLab(t, func(l *lab) {
		announcer := l.newJob(widgets)
		follower := l.newJob(widgets)
		announcer.Follow("news")
		follower.Follow("news")
		announcer.Announce("other news")
		follower.wantWoken(false, "another term")
		announcer.Announce("news")
		follower.wantWoken(true, "its term")
		announcer.wantWoken(false, "its own announcement")

		follower.nextPass()
		follower.nextPass()
		announcer.Announce("news")
		follower.wantWoken(false, "a pass in which it did not follow")
	})
}
