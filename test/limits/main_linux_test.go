package limits

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var (
	shared *cluster.Cluster
	// podMemory is the operator's memory limit, in bytes.
	podMemory int64
)

func TestMain(m *testing.M) {
	os.Exit(cluster.Main(func(t cluster.T) {
		text, err := os.ReadFile(filepath.Join(cluster.Root(t), "deploy/base/deployment.yaml"))
		must(t, err)
		var deployment appsv1.Deployment
		must(t, yaml.Unmarshal(text, &deployment))
		podMemory = deployment.Spec.Template.Spec.Containers[0].Resources.Limits.Memory().Value()

		shared = cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Ours, cluster.GatewayAPI}, NoAudit: true})
		shared.GatewayClass("standard")
		if os.Getenv("OPERATOR_BINARY") == "" {
			must(t, os.Setenv("OPERATOR_BINARY", buildWithoutRace(t)))
		}
		if m.Run() != 0 {
			t.Errorf("tests failed")
		}
	}))
}

// buildWithoutRace builds what is shipped: the race detector takes several times the memory.
func buildWithoutRace(t cluster.T) string {
	path := shared.WriteFile("homelab-operator", nil)
	build := exec.Command("go", "build", "-race=false", "-buildvcs=false", "-o", path, ".")
	build.Dir = cluster.Root(t)
	build.Env = append(build.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", build, err, out)
	}
	return path
}

func must(t cluster.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// usage is a peak of resident memory, in bytes, and a total of CPU time.
type usage struct {
	memory int64
	cpu    time.Duration
}

func (u usage) String() string { return fmt.Sprintf("%d MiB and %v of CPU", u.memory>>20, u.cpu) }

var peakLine = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// usageOf is false once the process has ended. Its rusage would not do: that starts at the peak of the parent.
func usageOf(pid int) (usage, bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	peak := peakLine.FindSubmatch(status)
	_, afterName, _ := strings.Cut(string(stat), ") ")
	fields := strings.Fields(afterName)
	if peak == nil || len(fields) < 13 {
		return usage{}, false
	}
	kibibytes, _ := strconv.ParseInt(string(peak[1]), 10, 64)
	userTicks, _ := strconv.Atoi(fields[11])
	systemTicks, _ := strconv.Atoi(fields[12])
	return usage{memory: kibibytes << 10, cpu: time.Duration(userTicks+systemTicks) * 10 * time.Millisecond}, true
}

// confine kills the process and fails the test if it goes over a cap.
func confine(t *testing.T, p *cluster.Process, limit usage) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		var last usage
		for !p.Exited() {
			if now, alive := usageOf(p.PID()); alive {
				last = now
			}
			if last.memory > limit.memory || last.cpu > limit.cpu {
				t.Errorf("killed for going over the cap of %v", limit)
				p.Kill()
			}
			time.Sleep(5 * time.Millisecond)
		}
		t.Logf("it took %v", last)
	}()
	t.Cleanup(func() {
		p.Kill()
		<-done
	})
}

// startOperator runs the operator as the Pod would confine it.
func startOperator(t *testing.T, c *cluster.Cluster, args ...string) *cluster.Operator {
	t.Helper()
	return startWithin(t, c, podMemory, args...)
}

func startWithin(t *testing.T, c *cluster.Cluster, memory int64, args ...string) *cluster.Operator {
	t.Helper()
	op := c.StartOperator(cluster.OperatorOptions{Args: args, NoWait: true})
	confine(t, op.Process, usage{memory: memory, cpu: time.Minute})
	op.WaitRunning()
	return op
}

const domain = `{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: home}, spec: {hostname: home.example.com, gatewayClass: standard, tlsSecret: mine}}`

// site is a DomainService as JSON, with more fields for its metadata and its spec, each after a comma.
func site(name, metadata, spec string) string {
	return fmt.Sprintf(`{"apiVersion":"homelab.internal/v1","kind":"DomainService","metadata":{"name":%[1]q%[2]s},`+
		`"spec":{"domain":"home","subdomain":%[1]q,"destination":{"host":"app","port":{"number":80}}%[3]s}}`, name, metadata, spec)
}

func routeAnnotation(value string) string { return `,"routeAnnotations":{"a":"` + value + `"}` }

// aliasBomb is a few hundred bytes that stand for billions of maps.
func aliasBomb() string {
	text := "a0: &a0 {a: b}\n"
	for i := range 11 {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	return text
}

// repeat joins what f gives for 0, 1, 2 and so on, up to a size.
func repeat(size int, f func(i int) string) string {
	var text strings.Builder
	for i := 0; ; i++ {
		part := f(i)
		if text.Len()+len(part) > size {
			return text.String()
		}
		text.WriteString(part)
	}
}
