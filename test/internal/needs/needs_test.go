package needs

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// fate has the first thing that became of a test.
type fate string

func (*fate) Helper()                             {}
func (f *fate) Fatalf(format string, args ...any) { f.end("failed: "+format, args) }
func (f *fate) Skipf(format string, args ...any)  { f.end("skipped: "+format, args) }

func (f *fate) end(format string, args []any) {
	if *f == "" {
		*f = fate(fmt.Sprintf(format, args...))
	}
}

func TestAMissingProgramIsNotedOrFails(t *testing.T) {
	const lacksHelm = "helm is not on PATH (micromamba install -c conda-forge kubernetes-helm)"
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "traefik"), nil, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	for _, test := range []struct{ program, required, fate, noted string }{
		{program: "traefik", required: "1"},
		{program: "helm", required: "1", fate: "failed: " + lacksHelm},
		{program: "helm", fate: "skipped: " + lacksHelm, noted: "  internal/needs, some of it: " + lacksHelm + "\n"},
	} {
		file := filepath.Join(dir, "skipped")
		if err := os.WriteFile(file, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		t.Setenv("SKIPPED", file)
		t.Setenv("REQUIRE_TOOLS", test.required)
		var got fate
		Programs(&got, "traefik", test.program)
		if noted, err := os.ReadFile(file); err != nil || string(got) != test.fate || string(noted) != test.noted {
			t.Errorf("%+v: got %q, and noted %q: %v", test, got, noted, err)
		}
	}
}
