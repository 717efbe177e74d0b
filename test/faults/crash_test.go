package faults

import (
	"fmt"
	"testing"
)

// Each run of the operator gets one write and dies, so one pass crashes after every write of a workload.
func TestCrashAfterEveryWrite(t *testing.T) {
	t.Parallel()
	for _, p := range sample(t, 6, plays) {
		parallel(t, p.String(), func(t *testing.T) {
			wire := &tripwire{at: everyWrite, crash: true}
			w := p.run(t, during(wire.fault))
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

// enumerate trips at the first write of a workload, then in a new world at the second, and so on until there is none left.
func enumerate(t *testing.T, crash bool, what string) {
	t.Parallel()
	for _, p := range sample(t, 1, plays) {
		parallel(t, p.String(), func(t *testing.T) {
			for n, more := 1, true; more; n++ {
				more = n < 100 // for a subtest that -run skips
				t.Run(fmt.Sprint("write-", n), func(t *testing.T) {
					wire := &tripwire{at: onlyWrite(n), crash: crash}
					more = false
					p.run(t, during(wire.fault))
					if more = wire.tripped() > 0 && n < size(3, 100); wire.tripped() == 0 && n == 1 {
						t.Error("the workload made no write")
					}
					counts.add(what, wire.tripped())
				})
			}
		})
	}
}
