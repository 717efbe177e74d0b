// Package footprint tunes the process for a small machine.
package footprint

import (
	"os"
	"runtime"
	"runtime/debug"
)

// Reduce is called once, after start-up. GOMAXPROCS and GOGC in the environment still win.
func Reduce() {
	// The operator mostly waits for the API server. A second thread only adds hand-overs between the two.
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(1)
	}
	// The heap is mostly a cache that stays, so it need not be given room to double.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	unmapStartupPages()
}
