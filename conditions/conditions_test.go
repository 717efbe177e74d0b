package conditions

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

var then, now = time.Unix(0, 0), time.Unix(3600, 0)

func TestNext(t *testing.T) {
	for name, c := range map[string]struct {
		previous []Condition
		steps    []Step
		want     string
	}{
		"all ready":  {nil, []Step{{"A", nil}, {"B", nil}}, "A=True/Ready B=True/Ready Ready=True/Ready"},
		"first wins": {nil, []Step{{"A", Syncing(Pending, "a")}, {"B", Blocked(NotOwned, "b")}}, "A=False/Pending~ B=False/NotOwned! Ready=False/Pending~"},
		"any error":  {nil, []Step{{"A", errors.New("boom")}}, "A=False/Failed! Ready=False/Failed!"},
		"wrapped":    {nil, []Step{{"A", fmt.Errorf("x: %w", Blocked(NotOwned, "a"))}}, "A=False/NotOwned! Ready=False/NotOwned!"},
		"stalled":    {nil, []Step{{"A", Stuck(InvalidSpec, "a")}}, "A=False/InvalidSpec! Ready=False/InvalidSpec! Stalled=True/InvalidSpec"},
		"old steps go and others' conditions stay": {
			[]Condition{{Type: "Old", Resource: true}, {Type: Stalled}, {Type: "Audit", Status: True, Reason: "Seen"}},
			[]Step{{"A", nil}}, "A=True/Ready Ready=True/Ready Audit=True/Seen",
		},
	} {
		var got []string
		for _, c := range Next(c.previous, c.steps, 1, now) {
			got = append(got, c.Type+"="+c.Status+"/"+c.Reason+map[bool]string{true: "~"}[c.Syncing]+map[bool]string{true: "!"}[c.Failed])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}

func TestTransitionTimeMovesOnlyWithStatus(t *testing.T) {
	steps := []Step{{"A", Blocked(NotOwned, "one")}}
	first := Next(nil, steps, 1, then)
	if again := Next(first, steps, 1, now); !slices.Equal(first, again) {
		t.Errorf("the same result changed %v to %v", first, again)
	}
	reworded := Find(Next(first, []Step{{"A", Blocked(Failed, "two")}}, 2, now), Ready)
	if reworded.LastTransitionTime != "1970-01-01T00:00:00Z" || reworded.Message != "two" || reworded.ObservedGeneration != 2 {
		t.Errorf("a new message gave %+v", reworded)
	}
	if fixed := Find(Next(first, []Step{{"A", nil}}, 1, now), Ready); fixed.LastTransitionTime != "1970-01-01T01:00:00Z" {
		t.Errorf("a new status gave %+v", fixed)
	}
}

func TestLongMessagesAreCutBetweenCharacters(t *testing.T) {
	got := Next(nil, []Step{{"A", errors.New(strings.Repeat("€", 5000))}}, 1, now)[0].Message
	if len(got) > maxMessage+3 || !utf8.ValidString(got) || !strings.HasSuffix(got, "€…") {
		t.Errorf("got %d bytes ending in %q", len(got), got[len(got)-8:])
	}
}

func TestAFixSurvivesALongCause(t *testing.T) {
	long := strings.Repeat("x", 2*maxMessage)
	c := Describe("Route", Because("Refused", "it says: %s", long).Blocked("spec.port", "set it to %d", 80))
	if c.Field != "spec.port" || c.Fix != "set it to 80" || !strings.HasSuffix(c.Message, "x…: set it to 80") {
		t.Errorf("got the field %q, the fix %q, and a message that ends %q", c.Field, c.Fix, c.Message[len(c.Message)-30:])
	}
	if cause := c.Cause(); !strings.HasPrefix(cause, "it says: x") || !strings.HasSuffix(cause, "x…") {
		t.Errorf("the cause is %q", cause)
	}
	if c := Describe("Route", Blocked("Refused", "it says: no")); c.Cause() != "it says: no" || c.Fix != "" {
		t.Errorf("a message without a fix was taken apart: %+v", c)
	}
}

func TestANoteShowsOnlyOnAStepThatIsReady(t *testing.T) {
	list := Next(nil, []Step{{Name: "A"}, {Name: "B", Err: Blocked(NotOwned, "problem")}}, 1, time.Now())
	Note(list, "A", "note")
	Note(list, "B", "note")
	for name, want := range map[string]string{"A": "note", "B": "problem", Ready: "problem"} {
		if got := Find(list, name).Message; got != want {
			t.Errorf("%s says %q, want %q", name, got, want)
		}
	}
}
