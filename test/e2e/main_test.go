// Package e2e_test tells users' stories to the real binary, run with the rights of deploy/.
//
// Most stories share one cluster and one operator, each with namespaces, hostnames, an Istio gateway and a GatewayClass of its own.
package e2e_test

import (
	"os"
	"strings"
	"sync"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var shared struct {
	*cluster.Cluster
	sync.Mutex
	operator *cluster.Operator
}

func TestMain(m *testing.M) {
	os.Exit(cluster.Main(func(t cluster.T) {
		shared.Cluster = cluster.Start(t, cluster.Options{CRDs: cluster.AllCRDs, ControllerManager: true})
		shared.Deploy("external")
		if m.Run() != 0 {
			t.Errorf("tests failed")
		}
		stopSharedOperator(t)
	}))
}

func sharedOperator() *cluster.Operator {
	shared.Lock()
	defer shared.Unlock()
	if shared.operator == nil {
		shared.operator = shared.StartOperator(cluster.OperatorOptions{})
	}
	return shared.operator
}

// stopSharedOperator also checks what must hold whatever the stories did.
func stopSharedOperator(t cluster.T) {
	shared.Lock()
	defer shared.Unlock()
	op := shared.operator
	shared.operator = nil
	if op == nil {
		return
	}
	if code := op.Stop(); code != 0 {
		t.Errorf("SIGTERM gives the exit code %d", code)
	}
	if lines := append(grep(op.Logs(), "level=ERROR"), grep(op.Logs(), "Event was not recorded")...); len(lines) > 0 {
		t.Errorf("the operator logged errors:\n%s", strings.Join(lines, "\n"))
	}
	if got := op.Requests().Where(func(r cluster.Request) bool { return r.BeyondRights() || r.Resource == "secrets" }); len(got) > 0 {
		t.Errorf("the operator went beyond its rights:%v", got)
	}
}

func grep(text, word string) (lines []string) {
	for line := range strings.Lines(text) {
		if strings.Contains(line, word) {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}
