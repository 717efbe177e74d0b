package commands

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/needs"
)

func TestAsAPluginOfKubectl(t *testing.T) {
	t.Parallel()
	needs.Programs(t, "kubectl")
	h := newHome(t, "")
	h.editSite("{destination: {port: {number: 8080}}}")
	dir := t.TempDir()
	if err := os.Symlink(cluster.OperatorBinary(t), filepath.Join(dir, "kubectl-homelab")); err != nil {
		t.Fatal(err)
	}
	plugin := func(kubeconfig string, args ...string) outcome {
		cmd := exec.Command("kubectl", append([]string{"homelab"}, args...)...)
		cmd.Env = []string{"PATH=" + dir, "HOME=" + dir, "KUBECONFIG=" + kubeconfig, "GORACE=atexit_sleep_ms=0"}
		p := h.Run(cmd)
		code := p.Wait().ExitCode()
		return outcome{code: code, stdout: p.Logs()}
	}
	plugin(h.Kubeconfig, "status", "-A").want(t, 1, "https://"+h.host, "broken")

	// An operator that started would say that it has no kubeconfig.
	none := filepath.Join(dir, "none")
	for _, test := range []struct {
		args string
		code int
		says string
	}{
		{args: "", code: 0, says: "kubectl homelab status "},
		{args: "--help", code: 0, says: "kubectl homelab render "},
		{args: "help", code: 0, says: "kubectl homelab dashboard "},
		{args: "--install-crds", code: 2, says: "kubectl homelab status "},
		{args: "-n apps status", code: 2, says: "kubectl homelab: the command comes first"},
		{args: "status --help", code: 0, says: "Usage: kubectl homelab status"},
		{args: "help render", code: 0, says: "Usage: kubectl homelab render"},
		{args: "stauts", code: 2, says: `kubectl homelab: unknown command "stauts"`},
		{args: "status", code: 1, says: "kubectl homelab: no kubeconfig"},
	} {
		t.Run(test.args, func(t *testing.T) {
			got := plugin(none, strings.Fields(test.args)...).want(t, test.code, test.says)
			if strings.Contains(got.stdout, "homelab-operator") || strings.Contains(got.stdout, "--leader-elect") {
				t.Errorf("it speaks of the operator:\n%s", got.stdout)
			}
		})
	}
}
