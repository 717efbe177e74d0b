package e2e_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestAFailureToStartIsOnePlainLine(t *testing.T) {
	t.Parallel()
	c := shared.For(t)
	kubeconfig := func(edit func(*rest.Config)) string {
		config := c.ServiceAccount("default", "powerless")
		edit(config)
		return "--kubeconfig=" + c.WriteKubeconfig(config, "default")
	}
	powerless := kubeconfig(func(*rest.Config) {})
	home := t.TempDir()
	for _, test := range []struct {
		args []string
		code int
		says string
	}{
		{args: nil, code: 1, says: "pass --kubeconfig"},
		{args: []string{"--kubeconfig", filepath.Join(home, "missing")}, code: 1, says: "missing"},
		{args: []string{"--kubeconfig", c.WriteFile("kubeconfig", []byte("not: [yaml"))}, code: 1, says: "kubeconfig"},
		{args: []string{powerless, "--context=other"}, code: 1, says: "other"},
		{args: []string{kubeconfig(func(r *rest.Config) { r.Host = fmt.Sprint("https://127.0.0.1:", cluster.FreePort(t)) })}, code: 1, says: "cannot reach the API server"},
		{args: []string{kubeconfig(func(r *rest.Config) { r.BearerToken = "expired" })}, code: 1, says: "credentials"},
		{args: []string{powerless}, code: 1, says: "grant"},
		{args: []string{powerless, "--install-crds"}, code: 1, says: "grant"},
		{args: []string{"--no-such-flag"}, code: 2, says: "--no-such-flag"},
		{args: []string{"frobnicate"}, code: 2, says: "frobnicate"},
		{args: []string{"--install-crds", "false"}, code: 2, says: "false"},
		{args: []string{"--workers=0"}, code: 2, says: "--workers"},
		{args: []string{"--log-level=loud"}, code: 2, says: "debug, info"},
		{args: []string{"--log-format=xml"}, code: 2, says: "text or json"},
		{args: []string{"--selector=a b"}, code: 2, says: "--selector"},
		{args: []string{"--watch-namespaces=*"}, code: 2, says: "--watch-namespaces"},
		{args: []string{"--api-group=homelab.internal/v1"}, code: 2, says: "api-group"},
		{args: []string{"--metrics-address=8080"}, code: 2, says: "host:port"},
	} {
		cmd := exec.Command(cluster.OperatorBinary(t), test.args...)
		cmd.Env = []string{"HOME=" + home, "GORACE=atexit_sleep_ms=0"} // so that it finds no cluster but the one named
		p := c.Run(cmd)
		code := p.Wait().ExitCode()
		out := p.Logs()
		if code != test.code || strings.Count(out, "\n") != 1 || !strings.Contains(out, test.says) {
			t.Errorf("%v: want exit code %d and one line with %q, got %d and:\n%s", test.args, test.code, test.says, code, out)
		}
	}
}

func TestASignalStopsItCleanly(t *testing.T) {
	s := newSoloStory(t).standIns()
	s.start("--log-format=json")
	s.publish()
	route := s.get(virtualServices, "photos")
	s.op.Signal(os.Interrupt)
	if code := s.op.Wait().ExitCode(); code != 0 {
		t.Errorf("SIGINT gives the exit code %d", code)
	}
	s.kept(virtualServices, route)
	for line := range strings.Lines(s.op.Logs()) {
		var entry struct{ Level string }
		if err := json.Unmarshal([]byte(line), &entry); err != nil || entry.Level != "INFO" {
			t.Errorf("want only JSON at the level INFO, got %s", line)
		}
	}

	// Also while it waits for CRDs that never come.
	s.op = s.StartOperator(cluster.OperatorOptions{Args: []string{"--api-group=absent.example.com"}, NoWait: true})
	s.op.WaitLog("--install-crds")
	s.stop()
}
