package traffic

import (
	"os/exec"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/needs"
)

func TestTraefikExample(t *testing.T) {
	t.Parallel()
	l := &lab{Cluster: shared.For(t), t: t}
	l.backend(l.Namespace("homelab"), "homepage", says("homepage"))
	l.backend(l.Namespace("notes"), "wiki", says("wiki"))
	l.ApplyFile("examples/traefik.yaml")
	await(t, "https://lab.example.com:8443/", "homepage")
	await(t, "https://wiki.lab.example.com:8443/", "wiki")
	// Visitors come through a load balancer on 443, so the listener's port must not show.
	await(t, "http://wiki.lab.example.com:8000/page", "-> https://wiki.lab.example.com/page")
	l.WaitField(cluster.DomainServices, "notes", "wiki", "status.url", "https://wiki.lab.example.com")
}

func TestExistingGatewayExample(t *testing.T) {
	t.Parallel()
	l := &lab{Cluster: shared.For(t), t: t}
	l.backend(l.Namespace("homelab"), "ghost", says("ghost"))
	l.ownGateway("infra", "public", "example.org")
	l.ApplyFile("examples/existing-gateway.yaml")
	await(t, "https://blog.example.org/", "ghost")
	l.WaitReady(cluster.DomainServices, "homelab", "blog")
	domain := l.WaitReady(cluster.Domains, "homelab", "public")
	for _, r := range []cluster.Resource{cluster.Gateways, cluster.Certificates, cluster.HTTPRoutes} {
		if children := l.Children(r, domain); len(children) != 0 {
			t.Errorf("the Domain made:\n%v", children)
		}
	}
}

func TestDemoPrintsACurlLineThatWorks(t *testing.T) {
	t.Parallel()
	needs.Programs(t, "curl")
	cmd := exec.Command(cluster.Program(t, "hack/demo", "demo"))
	cmd.Env = append(cmd.Environ(), "OPERATOR_BINARY="+cluster.OperatorBinary(t))
	demo := shared.For(t).Run(cmd)
	line := demo.WaitLog(`(curl .*)\n`)[1]
	if out, err := exec.Command("sh", "-c", line).CombinedOutput(); err != nil || !strings.Contains(string(out), "This is notes/wiki") {
		t.Errorf("%s: %v\n%s", line, err, out)
	}
	if code := demo.Stop(); code != 0 {
		t.Errorf("the demo exited with %d", code)
	}
}
