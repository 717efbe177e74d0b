package compat

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const anyPort = "127.0.0.1:0"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A release is its directory under testdata.
type release string

func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Helper()
	entries, err := os.ReadDir("testdata")
	must(t, err)
	for _, entry := range entries {
		t.Run(entry.Name(), func(t *testing.T) { test(t, release(filepath.Join("testdata", entry.Name()))) })
	}
}

func (r release) name() string { return filepath.Base(string(r)) }

func (r release) read(t *testing.T, file string) string {
	t.Helper()
	return readFile(t, filepath.Join(string(r), file))
}

// facts returns the lines of a file, each of which must stay true.
func (r release) facts(t *testing.T, file string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(r.read(t, file)), "\n")
}

// breaks has the facts that no longer hold, each with words of its upgrade step in the changelog.
var breaks = map[string]string{
	"crds.DomainServiceStatus: comparable": "`crds.DomainServiceStatus` can no longer be compared",

	"go_gc_gogc_percent: gauge":                     "`go_gc_gogc_percent`",
	"go_gc_gomemlimit_bytes: gauge":                 "`go_gc_gomemlimit_bytes`",
	"go_sched_gomaxprocs_threads: gauge":            "`go_sched_gomaxprocs_threads`",
	"process_network_receive_bytes_total: counter":  "`process_network_*`",
	"process_network_transmit_bytes_total: counter": "`process_network_*`",
	"process_virtual_memory_max_bytes: gauge":       "`process_virtual_memory_max_bytes`",
}

// expectKept fails for each fact of a release that is not among today's, unless the changelog has its step.
func expectKept(t *testing.T, file string, today []string) {
	t.Helper()
	changelog := readFile(t, filepath.Join(cluster.Root(t), "CHANGELOG.md"))
	forEachRelease(t, func(t *testing.T, r release) {
		for _, fact := range lost(r.facts(t, file), today) {
			if step, known := breaks[fact]; !known || !strings.Contains(changelog, step) {
				t.Errorf("no longer true: %s", fact)
			}
		}
	})
}

func lost(released, today []string) []string {
	return slices.DeleteFunc(slices.Clone(released), func(fact string) bool {
		field, _, isValue := strings.Cut(fact, mayBe)
		return slices.Contains(today, fact) || isValue && slices.Contains(today, field+mayBe+anyText)
	})
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

// output runs a program that must succeed.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", cmd, err, stdout, &stderr)
	}
	return string(stdout)
}

func runOperator(t *testing.T, args ...string) string {
	t.Helper()
	return output(t, exec.Command(cluster.OperatorBinary(t), args...))
}

func runGo(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0")
	return output(t, cmd)
}
