package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"homelab.internal/homelab-operator/test/cluster"
)

func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_DEMO") != "" {
		main()
	}
	m.Run()
}

func TestDemoShowsItsWorkAndLeavesNothingBehind(t *testing.T) {
	output := startDemo(t, syscall.SIGINT)
	for _, want := range []string{
		`Domain homelab/home +Gateway.networking.istio.io homelab/home\n +Certificate.cert-manager.io istio-system/`,
		`VirtualService.networking.istio.io homelab/photos\n +DestinationRule`,
		`ServiceEntry.networking.istio.io homelab/`,
		`HTTPRoute.gateway.networking.k8s.io notes/wiki`,
		`(?s)status -A.*grafana.*3000.*Stand-ins:`,
		`only marked issued`,
	} {
		if !regexp.MustCompile(want).MatchString(output) {
			t.Errorf("nothing matches %q in:\n%s", want, output)
		}
	}
	link := regexp.MustCompile(`Dashboard: (\S+)`).FindStringSubmatch(output)[1]
	response, err := http.Get(link)
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("the dashboard answers %s", response.Status)
	}
}

func TestKilledDemoLeavesNothingBehind(t *testing.T) {
	startDemo(t, syscall.SIGKILL)
}

// startDemo returns the demo's output once it is up. When the test ends, it sends the signal
// and wants every process and file of the demo gone.
func startDemo(t *testing.T, signal syscall.Signal) (output string) {
	t.Helper()
	cluster.Prefetch(t, false)
	temp := t.TempDir()
	log := filepath.Join(t.TempDir(), "output")
	out, err := os.Create(log)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(os.Args[0], "-stand-ins")
	cmd.Env = append(cmd.Environ(), "RUN_AS_DEMO=1", "TMPDIR="+temp, "OPERATOR_BINARY="+cluster.OperatorBinary(t))
	cmd.Stdout = out
	cmd.Stderr = out
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if running := processesUsing(t, temp); len(running) < 3 {
			t.Errorf("want to see etcd, kube-apiserver and the dashboard before the signal, got %q", running)
		}
		_ = cmd.Process.Signal(signal)
		if err := cmd.Wait(); err != nil && signal != syscall.SIGKILL {
			t.Errorf("the demo ended with %v", err)
		}
		_ = out.Close()
		cluster.Eventually(t, func() error {
			files, err := os.ReadDir(temp)
			if running := processesUsing(t, temp); len(running)+len(files) > 0 {
				return fmt.Errorf("left behind: %q %v", running, files)
			}
			return err
		})
	})
	cluster.Eventually(t, func() error {
		content, err := os.ReadFile(log)
		output = string(content)
		if !strings.Contains(output, "Press Ctrl-C") {
			return fmt.Errorf("the demo has printed:\n%s", output)
		}
		return err
	})
	return output
}

func processesUsing(t *testing.T, dir string) (commands []string) {
	t.Helper()
	out, err := exec.Command("ps", "-A", "-ww", "-o", "args").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		if strings.Contains(line, dir) {
			commands = append(commands, line)
		}
	}
	return commands
}
