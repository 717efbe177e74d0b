package dashboard

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"sigs.k8s.io/yaml"
)

func TestOpenAPIListsExactlyTheRoutes(t *testing.T) {
	text, err := files.ReadFile("openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var api struct {
		Paths map[string]map[string]jsontext.Value
	}
	if err := yaml.Unmarshal(text, &api); err != nil {
		t.Fatal(err)
	}
	var described, served []string
	for path, item := range api.Paths {
		delete(item, "parameters")
		for method := range item {
			described = append(described, strings.ToUpper(method)+" "+path)
		}
	}
	for path, byMethod := range new(server).routes() {
		for method := range byMethod {
			served = append(served, method+" "+path)
		}
	}
	slices.Sort(described)
	slices.Sort(served)
	if !slices.Equal(described, served) {
		t.Errorf("openapi.yaml has\n%s\nbut the routes are\n%s", strings.Join(described, "\n"), strings.Join(served, "\n"))
	}
}

func TestAQuotaHoldsEachAccountAndAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQuota(2, 3)
		for i, account := range []string{"a", "a", "a", "b", "c"} {
			want := i != 2 && i != 4
			if entered, _ := q.tryEnter(account); entered != want {
				t.Fatalf("attempt %d, of %s: entered is %t", i, account, entered)
			}
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		time.AfterFunc(time.Second, func() { q.leave("a") })
		if !q.enter(ctx, "c") {
			t.Error("a place that was given up went to nobody")
		}
		if q.enter(ctx, "d") {
			t.Error("a place past the limit was given")
		}
	})
}

func TestWatchesStopOnlyAfterTheLastRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stops atomic.Int32
		idle := &idleTimer{after: time.Minute, stop: func() { stops.Add(1) }}
		idle.begin() // a stream
		idle.begin()
		idle.end()
		time.Sleep(time.Hour)
		idle.end()
		time.Sleep(59 * time.Second)
		early := stops.Load()
		time.Sleep(time.Hour)
		if early != 0 || stops.Load() != 1 {
			t.Errorf("%d stops before the time was over, and %d after", early, stops.Load())
		}
	})
}

func TestProbesAreLimitedForEachAccountAndInAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newProbeRate()
		allowed := func(account string) (n int) {
			for range 100 {
				if r.allow(account) {
					n++
				}
			}
			return n
		}
		got := []int{allowed("a"), allowed("b"), allowed("c"), allowed("d")}
		time.Sleep(time.Minute)
		got = append(got, allowed("d"))
		if want := []int{10, 10, 10, 0, 10}; !slices.Equal(got, want) || len(r.accounts) != 1 {
			t.Errorf("got %v, want %v; %d accounts are remembered", got, want, len(r.accounts))
		}
	})
}
