package cluster

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
)

// sandbox is a temporary directory and a process group that both end with this process, however it ends.
type sandbox struct {
	dir   string
	group int
}

func newSandbox(t T) sandbox {
	t.Helper()
	dir, err := os.MkdirTemp("", "homelab-cluster-")
	must(t, err)
	// The kernel closes the pipe even when we are killed. Unlike Pdeathsig, this also works on macOS.
	janitor := exec.Command("sh", "-c", `read -r line; rm -rf "$1"; kill -s KILL 0`, "janitor", dir)
	janitor.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	pipe, err := janitor.StdinPipe()
	must(t, err)
	must(t, janitor.Start())
	t.Cleanup(func() {
		_ = pipe.Close()
		_ = janitor.Wait() // It ends by killing itself.
	})
	return sandbox{dir: dir, group: janitor.Process.Pid}
}

// WriteFile stores content in a new file that goes with the cluster, and returns its path.
func (c *Cluster) WriteFile(name string, content []byte) string {
	c.t.Helper()
	f, err := os.CreateTemp(c.dir, "*-"+name)
	must(c.t, err)
	_, err = f.Write(content)
	must(c.t, err)
	must(c.t, f.Close())
	return f.Name()
}

// FreePort returns a TCP port that stays unused until t ends, so a server can be restarted on it.
func FreePort(t T) int {
	t.Helper()
	for range 1000 {
		// Outgoing connections take no port this low, and the UDP twin reserves it against other test processes.
		port := 20000 + rand.IntN(10000)
		address := fmt.Sprintf("127.0.0.1:%d", port)
		twin, err := net.ListenPacket("udp", address)
		if err != nil {
			continue
		}
		t.Cleanup(func() { _ = twin.Close() })
		if listener, err := net.Listen("tcp", address); err == nil {
			must(t, listener.Close())
			return port
		}
	}
	t.Fatalf("found no free port on 127.0.0.1")
	return 0
}

// Process is a running program whose output is captured.
type Process struct {
	t    T
	cmd  *exec.Cmd
	log  string
	done chan struct{}
}

var crash = regexp.MustCompile(`(?ms)^(WARNING: DATA RACE|panic: |fatal error: ).*`)

// Run starts cmd and kills it when the test ends. A data race or a panic in its output fails the test,
// and a failed test shows the end of its output.
func (c *Cluster) Run(cmd *exec.Cmd) *Process {
	c.t.Helper()
	p := c.launch(cmd)
	c.t.Cleanup(func() {
		p.Kill()
		if report := crash.FindString(p.Logs()); report != "" {
			c.t.Errorf("%s: %.8000s", p.name(), report)
		} else if c.t.Failed() {
			c.t.Logf("%s", p.tail())
		}
	})
	return p
}

func (c *Cluster) launch(cmd *exec.Cmd) *Process {
	c.t.Helper()
	log, err := os.CreateTemp(c.dir, filepath.Base(cmd.Path)+"-*.log")
	must(c.t, err)
	if cmd.Stdout == nil {
		cmd.Stdout = log
	}
	cmd.Stderr = log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: c.group}
	must(c.t, cmd.Start())
	must(c.t, log.Close())
	p := &Process{t: c.t, cmd: cmd, log: log.Name(), done: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // Callers read the outcome from ProcessState.
		close(p.done)
	}()
	return p
}

// PID is the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Done is closed once the process has ended.
func (p *Process) Done() <-chan struct{} { return p.done }

// Exited says whether the process has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// Logs is all that the process has printed.
func (p *Process) Logs() string {
	p.t.Helper()
	content, err := os.ReadFile(p.log)
	must(p.t, err)
	return string(content)
}

// WaitLog waits for output that matches the regular expression, and returns the match and its groups.
func (p *Process) WaitLog(pattern string) (match []string) {
	p.t.Helper()
	re := regexp.MustCompile(pattern)
	p.Await(func() error {
		match = re.FindStringSubmatch(p.Logs())
		if match == nil {
			return fmt.Errorf("%s has not printed %q", p.name(), pattern)
		}
		return nil
	})
	return match
}

// Await is Eventually for something that the process must be alive to do.
func (p *Process) Await(check func() error) {
	p.t.Helper()
	Eventually(p.t, func() error {
		exited := p.Exited()
		err := check()
		if err != nil && exited {
			p.t.Fatalf("%v, and it ended (%v). %s", err, p.cmd.ProcessState, p.tail())
		}
		return err
	})
}

// Signal sends sig, unless the process has ended.
func (p *Process) Signal(sig os.Signal) { _ = p.cmd.Process.Signal(sig) }

// Wait waits for the process to end by itself.
func (p *Process) Wait() *os.ProcessState {
	p.t.Helper()
	Eventually(p.t, func() error {
		if !p.Exited() {
			return fmt.Errorf("%s is running", p.name())
		}
		return nil
	})
	return p.cmd.ProcessState
}

// Stop sends SIGTERM, waits, and returns the exit code.
func (p *Process) Stop() int {
	p.t.Helper()
	p.Signal(syscall.SIGTERM)
	return p.Wait().ExitCode()
}

// Kill sends SIGKILL and waits.
func (p *Process) Kill() {
	p.Signal(syscall.SIGKILL)
	<-p.done
}

func (p *Process) name() string { return filepath.Base(p.cmd.Path) }

func (p *Process) tail() string {
	lines := strings.Split(strings.TrimSpace(p.Logs()), "\n")
	return fmt.Sprintf("Last output of %s:\n%s", p.name(), strings.Join(lines[max(0, len(lines)-40):], "\n"))
}
