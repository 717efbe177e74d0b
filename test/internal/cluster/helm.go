package cluster

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Helm runs the helm on PATH from the repository's top, with none of the user's settings, and returns its output.
// Without a kubeconfig it has no cluster.
func Helm(t T, kubeconfig string, args ...string) (string, error) {
	t.Helper()
	home, err := os.MkdirTemp("", "homelab-helm-")
	must(t, err)
	defer func() { _ = os.RemoveAll(home) }()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "helm", args...)
	cmd.Dir = Root(t)
	cmd.Env = []string{"HOME=" + home, "KUBECONFIG=" + kubeconfig}
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("helm %s: %w: %s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return string(out), nil
}
