package controller

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"homelab.internal/homelab-operator/resources"
)

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkWritesRemembered shows what stays in memory of writing two children of each
// of 10,000 objects, and of writing them again with other content, as in a rename.
func BenchmarkWritesRemembered(b *testing.B) {
	const objects = 10_000
	c := &Controller{started: time.Now()}
	for b.Loop() {
		states := make([]state, objects)
		writeAll := func(hostname string) float64 {
			before := liveHeap()
			for i := range states {
				r := &Run{controller: c, state: &states[i]}
				for _, name := range []string{"route", "rule"} {
					body := fmt.Sprintf(`{"spec":{"hosts":["site-%d.%s"]}}`, i, hostname)
					r.countWrite(&desired{Child: Child{Key: resources.Key{Name: name}}, body: body, record: body}, false)
				}
			}
			return (liveHeap() - before) / objects
		}
		b.ReportMetric(writeAll("example.com"), "B/first-write")
		b.ReportMetric(writeAll("example.org"), "B/rename")
		runtime.KeepAlive(states)
	}
}
