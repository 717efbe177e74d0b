package compat

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	recordName = flag.String("release", "", "have TestRecord write testdata/`name`")
	checkout   = flag.String("checkout", "", "the `directory` with that release's source")
)

// TestRecord builds a release, and writes down what it offers and what it stores.
func TestRecord(t *testing.T) {
	if *recordName == "" {
		t.Skip("runs only with -release and -checkout")
	}
	if !filepath.IsAbs(*checkout) {
		t.Fatal("-checkout must be the absolute path of the release's source")
	}
	binary := filepath.Join(t.TempDir(), "homelab-operator")
	runGo(t, *checkout, "build", "-buildvcs=false", "-o", binary, ".")
	t.Setenv("OPERATOR_BINARY", binary)

	server := startServing(t)
	files := map[string]string{
		"kit.txt":      sortedLines(kitFacts(t, *checkout)),
		"flags.txt":    sortedLines(flagFacts(t)),
		"fields.txt":   sortedLines(fieldFacts(t)),
		"reasons.txt":  sortedLines(documentedReasons(t, *checkout)),
		"routes.txt":   sortedLines(routeFacts(t, server)),
		"metrics.txt":  sortedLines(metricFacts(t, server)),
		"crds.yaml":    runOperator(t, "crds"),
		"objects.yaml": recordObjects(t),
	}
	dir := filepath.Join("testdata", *recordName)
	must(t, os.MkdirAll(dir, 0o755))
	for name, content := range files {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
}

func sortedLines(facts []string) string {
	slices.Sort(facts)
	return strings.Join(slices.Compact(facts), "\n") + "\n"
}
