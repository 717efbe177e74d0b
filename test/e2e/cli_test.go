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

	"homelab.internal/homelab-operator/test/cluster"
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
		{nil, 1, "pass --kubeconfig"},
		{[]string{"--kubeconfig", filepath.Join(home, "missing")}, 1, "missing"},
		{[]string{"--kubeconfig", c.WriteFile("kubeconfig", []byte("not: [yaml"))}, 1, "kubeconfig"},
		{[]string{powerless, "--context=other"}, 1, "other"},
		{[]string{kubeconfig(func(r *rest.Config) { r.Host = fmt.Sprint("https://127.0.0.1:", cluster.FreePort(t)) })}, 1, "cannot reach the API server"},
		{[]string{kubeconfig(func(r *rest.Config) { r.BearerToken = "expired" })}, 1, "credentials"},
		{[]string{powerless}, 1, "grant"},
		{[]string{powerless, "--install-crds"}, 1, "grant"},
		{[]string{"--no-such-flag"}, 2, "--no-such-flag"},
		{[]string{"frobnicate"}, 2, "frobnicate"},
		{[]string{"--install-crds", "false"}, 2, "false"},
		{[]string{"--workers=0"}, 2, "--workers"},
		{[]string{"--log-level=loud"}, 2, "debug, info"},
		{[]string{"--log-format=xml"}, 2, "text or json"},
		{[]string{"--selector=a b"}, 2, "--selector"},
		{[]string{"--watch-namespaces=*"}, 2, "--watch-namespaces"},
		{[]string{"--api-group=homelab.internal/v1"}, 2, "api-group"},
		{[]string{"--metrics-address=8080"}, 2, "host:port"},
	} {
		cmd := exec.Command(cluster.OperatorBinary(t), test.args...)
		cmd.Env = []string{"HOME=" + home, "GORACE=atexit_sleep_ms=0"} // so that it finds no cluster but the one named
		p := c.Run(cmd)
		code, out := p.Wait().ExitCode(), p.Logs()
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
