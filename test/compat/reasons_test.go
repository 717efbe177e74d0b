package compat

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// The constants of the reasons are in kit.txt, with their values.
func TestReasonsAreDocumentedAndTested(t *testing.T) {
	t.Parallel()
	root := cluster.Root(t)
	expectKept(t, "reasons.txt", documentedReasons(t, root))

	var tests []string
	for _, suite := range []string{"e2e", "faults"} {
		files, err := filepath.Glob(filepath.Join(root, "test", suite, "*_test.go"))
		must(t, err)
		for _, file := range files {
			tests = append(tests, readFile(t, file))
		}
	}
	forEachRelease(t, func(t *testing.T, r release) {
		for _, reason := range r.facts(t, "reasons.txt") {
			if !slices.ContainsFunc(tests, func(source string) bool { return strings.Contains(source, strconv.Quote(reason)) }) {
				t.Errorf("no test in test/e2e or test/faults expects the reason %s", reason)
			}
		}
	})
}

// documentedReasons reads the first column of the table of reasons.
func documentedReasons(t *testing.T, root string) (reasons []string) {
	t.Helper()
	_, table, _ := strings.Cut(readFile(t, filepath.Join(root, "docs", "api.md")), "\n| Reason |")
	table, _, _ = strings.Cut(table, "\n\n")
	for _, cell := range regexp.MustCompile("(?m)^\\| `[^|]+").FindAllString(table, -1) {
		reasons = append(reasons, regexp.MustCompile(`\w+`).FindAllString(cell, -1)...)
	}
	return reasons
}
