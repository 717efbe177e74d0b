package resources_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"homelab.internal/homelab-operator/resources"
)

// inLabWithEachList runs a test on a server that streams lists, and on one that only pages.
func inLabWithEachList(t *testing.T, test func(*lab)) {
	t.Run("streamed", func(t *testing.T) { inLab(t, test) })
	t.Run("paged", func(t *testing.T) {
		inLab(t, func(l *lab) {
			l.do(func() { l.pagesOnly = true })
			test(l)
		})
	})
}

// outage refuses connections while f changes the server.
func (l *lab) outage(f func()) {
	l.sleep(2 * time.Second) // the reflector lists again after any watch that was shorter than a second
	l.do(func() { l.intercept = func(string) (*http.Response, error) { return nil, syscall.ECONNREFUSED } })
	l.cutWatches()
	l.sleep(time.Second)
	f()
	l.heal()
	l.sleep(10 * time.Second)
}

func TestARelistTellsOnlyOfWhatChanged(t *testing.T) {
	inLabWithEachList(t, func(l *lab) {
		for _, name := range []string{"same", "edited", "deleted"} {
			l.put(name, "old", "")
		}
		var events []string
		subscription := l.registry.Subscribe(widgets, func(e resources.Event) { events = append(events, describe(e.Old)+" > "+describe(e.New)) })
		l.wantErr(subscription.Wait(l.t.Context()), nil)
		events = nil

		l.setLagging(true)
		l.put("edited", "new", "")
		l.put("created", "new", "")
		l.remove("deleted")
		l.registry.Relist()
		l.setLagging(false)
		slices.Sort(events)
		if want := []string{" > created=new", "deleted=old > ", "edited=old > edited=new"}; !slices.Equal(events, want) {
			l.t.Errorf("the events are %q, want %q", events, want)
		}
	})
}

func TestAListDoesNotUndoWhatWeDidSinceItBegan(t *testing.T) {
	inLab(t, func(l *lab) {
		l.put("a", "old", "")
		l.put("b", "old", "")
		j := l.newJob(widgets)
		b := j.get("b")
		l.setLagging(true)
		l.registry.Relist()
		synctest.Wait()
		j.write(widgets, "a", "new", nil)
		j.write(widgets, "c", "new", nil)
		l.wantErr(j.Remove(l.t.Context(), widgets, b), nil)

		l.change(func() {
			l.history = l.history[:3] // so that only the list arrives, and no event
			l.lagging = false
		})
		l.wantCached("a=new b=old(deleting) c=new")
	})
}

func TestARestoreIsListedAgain(t *testing.T) {
	// The restored server's resourceVersion may be behind ours, at it, or past it by the time that we reach it.
	for laterChanges := range 5 {
		t.Run(fmt.Sprint(laterChanges, " later changes"), func(t *testing.T) {
			inLabWithEachList(t, func(l *lab) {
				l.put("a", "old", "")
				l.put("b", "old", "")
				snapshot := slices.Clone(l.history)
				j := l.newJob(widgets)
				l.put("a", "lost", "")
				l.setLagging(true)
				j.write(widgets, "c", "lost", nil)
				l.wantErr(j.Remove(l.t.Context(), widgets, j.get("b")), nil)

				want := "a=old b=old"
				l.outage(func() {
					l.do(func() { l.history = snapshot })
					l.setLagging(false)
					for range laterChanges {
						l.put("a", "restored", "")
						want = "a=restored b=old"
					}
				})
				l.wantCached(want)
				l.put("a", "new", "")
				j.write(widgets, "c", "new", nil)
				l.wantCached("a=new b=old c=new")
			})
		})
	}
}

func TestARestoreIsNoticedWithoutAFailedRequest(t *testing.T) {
	for name, lagging := range map[string]bool{"by the watch's version": false, "by our own write's": true} {
		t.Run(name, func(t *testing.T) {
			inLabWithEachList(t, func(l *lab) {
				l.put("a", "old", "")
				snapshot := slices.Clone(l.history)
				j := l.newJob(widgets)
				l.setLagging(lagging)
				j.write(widgets, "a", "lost", nil)
				l.sleep(time.Minute)
				l.change(func() {
					l.history = snapshot
					l.lagging = false
					l.cuts++
				})
				l.sleep(time.Second)
				l.wantCached("a=old")
			})
		})
	}
}

func TestAWatchResumesWithoutARelist(t *testing.T) {
	inLab(t, func(l *lab) {
		l.put("a", "old", "")
		l.newJob(widgets)
		l.wantRequests("stream")

		l.sleep(time.Minute)
		l.cutWatches()
		l.wantRequests("list", "watch") // the list is of one object, for the server's version

		l.sleep(time.Minute)
		l.refuse("widgets", func() *http.Response { return refusal(http.StatusTooManyRequests, "TooManyRequests", "") })
		l.cutWatches()
		l.put("a", "new", "")
		l.heal()
		l.sleep(time.Second)
		l.wantRequests("list", "list", "watch")
		l.wantCached("a=new")

		l.sleep(24 * time.Hour)
		if got := slices.Compact(l.takeRequests()); !slices.Equal(got, []string{"watch"}) {
			l.t.Errorf("an idle day's requests are %q, want only watches", got)
		}
	})
}

func TestListOncePagesAndNeverAsksAgain(t *testing.T) {
	inLab(t, func(l *lab) {
		l.registry = resources.NewRegistry(l.t.Context(), clientOf(l.t, l.server), resources.Options{ListOnce: true})
		const widgetsOnTwoPages = 501
		for i := range widgetsOnTwoPages {
			l.put(fmt.Sprint("w", i), "listed", "")
		}
		j := l.newJob(widgets)
		j.wantCount("listed", widgetsOnTwoPages)
		l.wantRequests("list", "list")

		l.remove("w0")
		l.sleep(time.Hour)
		j.wantCount("listed", widgetsOnTwoPages)
		l.wantRequests()
	})
}

// An API server writes null for an empty list of metadata.
func TestAListOfNullIsEmpty(t *testing.T) {
	inLab(t, func(l *lab) {
		l.do(func() { l.pagesOnly = true })
		l.refuse("list widgets", func() *http.Response {
			return answer(http.StatusOK, `{"metadata":{"resourceVersion":"1"},"items":null}`)
		})
		l.wantCached("")
	})
}

// countTrims counts its calls.
type countTrims struct{ calls *atomic.Int32 }

func (c countTrims) Transform(*resources.Object) { c.calls.Add(1) }

func TestAPageIsTrimmedBeforeItsEnd(t *testing.T) {
	inLab(t, func(l *lab) {
		body, rest := io.Pipe()
		l.do(func() { l.pagesOnly = true })
		l.refuse("list widgets", func() *http.Response { return &http.Response{StatusCode: http.StatusOK, Body: body} })
		var trims atomic.Int32
		trimmed := widgets
		trimmed.Transform = countTrims{calls: &trims}
		j := l.newJob(trimmed)

		_, err := io.WriteString(rest, `{"metadata":{"resourceVersion":"1"},"items":[`+change{name: "a", fields: fields("", "")}.json())
		l.wantErr(err, nil)
		synctest.Wait()
		if trims.Load() != 1 {
			l.t.Errorf("%d objects are trimmed, want the one that has arrived", trims.Load())
		}

		l.wantErr(rest.Close(), nil)
		synctest.Wait()
		l.wantErr(j.Check(trimmed), resources.ErrNotSynced) // half a page is no list
		l.heal()
	})
}
