package resources_test

import (
	"net/http"
	"testing"
	"testing/synctest"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

func TestOurOwnWriteWakesOnlyOthers(t *testing.T) {
	inLab(t, func(l *lab) {
		writer := l.newJob(widgets)
		writer.get("a")
		other := l.newJob(widgets)
		other.get("a")

		writer.write(widgets, "a", "one", synctest.Wait)
		writer.wantWoken(false, "an event that came before the reply")
		other.wantWoken(true, "the write")

		l.setLagging(true)
		writer.write(widgets, "a", "two", nil)
		writer.write(widgets, "a", "three", nil)
		l.wantCached("a=three")
		other.wantWoken(true, "the replies")
		l.setLagging(false)
		l.wantCached("a=three")
		writer.wantWoken(false, "events that came after the replies")
		other.wantWoken(false, "events that came after the replies")
	})
}

func TestAChangeDuringOurWriteWakesUs(t *testing.T) {
	inLab(t, func(l *lab) {
		j := l.newJob(widgets)
		j.write(widgets, "a", "ours", func() { l.put("a", "theirs", "") })
		j.wantWoken(true, "another's edit")
		l.wantCached("a=theirs")
		j.write(widgets, "a", "ours", func() { l.remove("a") })
		j.wantWoken(true, "another's delete")
		l.wantCached("")
	})
}

func TestARemovedObjectIsDeletingUntilItsEvent(t *testing.T) {
	inLab(t, func(l *lab) {
		l.put("a", "one", "")
		j := l.newJob(widgets)
		l.setLagging(true)
		l.wantErr(j.Remove(l.t.Context(), widgets, j.get("a")), nil)
		l.wantCached("a=one(deleting)")
		l.wantErr(j.Remove(l.t.Context(), widgets, j.get("a")), nil) // the server says that it is gone
		l.setLagging(false)
		l.wantCached("")
	})
}

func TestAnEarlierEventDoesNotUndoARemove(t *testing.T) {
	inLab(t, func(l *lab) {
		l.put("a", "one", "")
		j := l.newJob(widgets)
		l.setLagging(true)
		l.put("a", "two", "")
		l.remove("a")
		l.wantErr(j.Remove(l.t.Context(), widgets, j.get("a")), nil)
		l.change(func() {
			l.history = l.history[:len(l.history)-1] // so that the edit arrives, and not yet the deletion
			l.lagging = false
		})
		l.wantCached("a=two(deleting)")
	})
}

func TestA404ForTheKindDoesNotShowThatAnObjectIsGone(t *testing.T) {
	for name, response := range map[string]func() *http.Response{
		"as text":     notServed,
		"as a Status": func() *http.Response { return refusal(http.StatusNotFound, "NotFound", "") },
	} {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				l.put("a", "one", "")
				j := l.newJob(widgets)
				a := j.get("a")
				l.refuse("widgets", response)
				if err := j.Remove(l.t.Context(), widgets, a); !apierrors.IsNotFound(err) {
					l.t.Errorf("Remove gives %v, want the 404", err)
				}
				if _, err := j.Refresh(l.t.Context(), widgets, a.Key); !apierrors.IsNotFound(err) {
					l.t.Errorf("Refresh gives %v, want the 404", err)
				}
				l.wantCached("a=one")

				l.setCRD(false)
				l.wantErr(j.Remove(l.t.Context(), widgets, a), nil)
			})
		})
	}
}
