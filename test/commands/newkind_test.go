package commands

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// buildWithNote builds the operator as if testdata/note.go were in the tree, with its one line in the list of kinds.
func buildWithNote(t *testing.T) string {
	t.Helper()
	root := cluster.Root(t)
	dir := t.TempDir()
	list := filepath.Join(root, "internal", "kinds", "kinds.go")
	source, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	const lastLine = "domainservice.Kind(env),\n"
	longer := shared.For(t).WriteFile("kinds.go", []byte(strings.Replace(string(source), lastLine, lastLine+"note(env),\n", 1)))
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{
		list: longer,
		filepath.Join(filepath.Dir(list), "note.go"): filepath.Join(root, "test", "commands", "testdata", "note.go"),
	}})
	if err != nil {
		t.Fatal(err)
	}

	binary := filepath.Join(dir, "homelab-operator")
	args := []string{"build", "-buildvcs=false", "-overlay", shared.For(t).WriteFile("overlay.json", overlay), "-o", binary}
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race") // whose packages are compiled already
	}
	build := exec.Command("go", append(args, ".")...)
	build.Dir = root
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary
}

// It is not parallel, since it changes the binary that the tests run.
func TestANewKindIsOneFileAndOneLine(t *testing.T) {
	t.Setenv("OPERATOR_BINARY", buildWithNote(t))
	c := shared.For(t)
	ns := c.NewNamespace()
	c = c.In(ns)
	polite := object("Note", "polite", "{text: please}")
	rude := object("Note", "rude", "{text: rude}")

	run(t, "", "crds").want(t, 0, "name: notes.homelab.internal")
	run(t, polite, "render", "-f", "-").want(t, 0, "kind: ConfigMap", "text: please")
	run(t, rude, "render", "-f", "-").want(t, 1, "standard input:5: Note default/rude: spec.text: The note is rude: say please (Impolite)")
	run(t, object("Note", "a", "{txet: a}"), "render", "-f", "-").want(t, 1, "spec.txet: is not a known field")

	operator := c.StartOperator(cluster.OperatorOptions{Admin: true, Args: []string{"--install-crds", "--watch-namespaces", ns, "--metrics-address", "127.0.0.1:0"}})
	c.Apply(polite + rude)
	notes := cluster.Resource{Group: cluster.Group, Version: "v1", Resource: "notes"}
	c.WaitReady(notes, ns, "polite")
	c.WaitReason(notes, ns, "rude", "Impolite")
	run(t, "", "status", "--kubeconfig", c.Kubeconfig, "-n", ns).want(t, 1, "ok      Note", "Note "+ns+"/rude: broken at ConfigMap", "Fix: Say please")

	cluster.Eventually(t, func() error {
		response, err := http.Get("http://" + operator.Address("metrics") + "/metrics")
		if err != nil {
			return err
		}
		defer func() { _ = response.Body.Close() }()
		metrics, err := io.ReadAll(response.Body)
		if err != nil {
			return err
		}
		return contains(string(metrics), `homelab_operator_objects{kind="Note",ready="False",reason="Impolite"} 1`, `reconcile_total{kind="Note"`)
	})
}
