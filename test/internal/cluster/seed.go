package cluster

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
)

// Seed is SEED, or for a soak a new one. Otherwise each commit has its own, so that CI tries more over time and a rerun tries the same.
func Seed(t T, soak bool) uint64 {
	if text := os.Getenv("SEED"); text != "" {
		given, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			t.Fatalf("SEED=%s is not a whole number", text)
		}
		return given
	}
	if soak {
		return rand.Uint64N(1e9)
	}
	commit, err := exec.Command("git", "rev-parse", "HEAD").Output()
	if err != nil {
		return 1 // a source archive, or no git
	}
	fromCommit, err := strconv.ParseUint(string(commit[:7]), 16, 64)
	if err != nil {
		t.Fatalf("git gave the commit %q: %v", commit, err)
	}
	return fromCommit
}
