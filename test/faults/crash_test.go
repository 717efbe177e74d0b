package faults

import (
	"fmt"
	"testing"
)

// Each run of the operator gets one write and dies, so one pass crashes after every write of a workload.
func TestCrashAfterEveryWrite(t *testing.T) {
	t.Parallel()
	for _, s := range sample(t, size(6, len(scenarios)), scenarios) {
		parallel(t, s.String(), func(t *testing.T) {
			wire := &tripwire{at: everyWrite, crash: true}
			w := s.run(t, during(wire.fault))
			if wire.tripped() == 0 || int(w.operator.starts.Load()) <= wire.tripped() {
				t.Errorf("%d crashes and %d starts", wire.tripped(), w.operator.starts.Load())
			}
			counts.add("crashes in a row", wire.tripped())
		})
	}
}

func TestCrashAfterOneWrite(t *testing.T) { enumerate(t, true, "crash points") }

// The write takes effect, and the operator lives on without knowing that.
func TestLostReply(t *testing.T) { enumerate(t, false, "lost replies") }

// enumerate trips at one write of a workload, each time in a new world. A soak tries every write of every scenario.
func enumerate(t *testing.T, crash bool, what string) {
	t.Parallel()
	for _, s := range sample(t, size(1, len(scenarios)), scenarios) {
		parallel(t, s.String(), func(t *testing.T) {
			// The number of writes varies a little with timing. One order for any number keeps a seed's choice the same.
			const mostWrites = 100
			writes := s.cleanRun(t).writes
			if writes == 0 || writes > mostWrites {
				t.Fatalf("the clean run made %d writes", writes)
			}
			tried := 0
			for _, i := range random(t.Name()).Perm(mostWrites) {
				if i >= writes || tried == size(3, writes) {
					continue
				}
				t.Run(fmt.Sprint("write-", i+1), func(t *testing.T) {
					tried++
					wire := &tripwire{at: onlyWrite(i + 1), crash: crash}
					s.run(t, during(wire.fault))
					if i == 0 && wire.tripped() == 0 {
						t.Error("the workload made no write")
					}
					counts.add(what, wire.tripped())
				})
			}
		})
	}
}
