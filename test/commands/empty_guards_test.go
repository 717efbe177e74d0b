package commands

import (
	"os/exec"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/needs"
)

// A template with an unset value leaves a field with nothing after its colon.
var emptyGuards = []struct {
	kind, fields string
	// field and advice are in each refusal.
	field, advice string
}{
	{"DomainService", "access: {allowFrom: }", "spec.access", "allowFrom: [192.168.0.0/16]"},
	{"DomainService", "access: {signIn: }", "spec.access", "signIn: true"},
	{"DomainService", "access: {}", "spec.access", "signIn: true"},
	{"DomainService", "access: {signIn: true, allowFrom: }", "spec.access", "allowFrom: [192.168.0.0/16]"},
	{"DomainService", "access: ", "spec", "access: {signIn: true}"},
	{"DomainService", "middlewares: ", "spec", "middlewares: []"},
	{"DomainService", "paths: [{path: /admin, access: {}}]", "spec.paths", "signIn: true"},
	{"DomainService", "paths: [{path: /admin, access: {signIn: }}]", "spec.paths", "signIn: true"},
	{"DomainService", "paths: [{path: /admin, access: }]", "spec.paths", "access: {signIn: true}"},
	{"Domain", "access: {allowFrom: }", "spec.access", "allowFrom: [192.168.0.0/16]"},
	{"Domain", "access: {}", "spec.access", "signIn: true"},
	{"Domain", "access: {enforced: true}", "spec.access", "signIn: true"},
	{"Domain", "access: {allowFrom: [10.0.0.1], enforced: }", "spec.access", "enforced: true"},
	{"Domain", "access: ", "spec", "access: {signIn: true}"},
	{"Domain", "middlewares: ", "spec", "middlewares: []"},
}

func withFields(kind, fields string) string {
	usual := map[string]string{"Domain": "hostname: example.com, issuer: letsencrypt", "DomainService": "domain: home, subdomain: app, destination: {host: app}"}
	return object(kind, "mistake", "{"+usual[kind]+", "+fields+"}")
}

func TestTheServerAndRenderRefuseAnEmptyGuardAlike(t *testing.T) {
	t.Parallel()
	c := shared.For(t)
	ns := c.NewNamespace()
	for _, mistake := range emptyGuards {
		manifest := withFields(mistake.kind, mistake.fields)
		objects, err := cluster.Parse(manifest)
		if err != nil {
			t.Fatal(err)
		}
		_, refusal := c.Dynamic.Resource(objects[0].Resource()).Namespace(ns).Create(t.Context(), &objects[0].Unstructured, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if refusal == nil {
			t.Errorf("the server takes a %s with %s", mistake.kind, mistake.fields)
		} else if err := contains(refusal.Error(), mistake.field, mistake.advice); err != nil {
			t.Errorf("the server, of a %s with %s: %v", mistake.kind, mistake.fields, err)
		}
		run(t, manifest, "render", "-f", "-").want(t, 1, mistake.field, mistake.advice)
	}
}

// kubectl leaves out a field with no value, so the server only sees an empty access.
func TestKubectlCannotApplyAnEmptyGuard(t *testing.T) {
	t.Parallel()
	needs.Programs(t, "kubectl")
	c := shared.For(t)
	ns := c.NewNamespace()
	apply := func(fields string, flags ...string) (string, error) {
		cmd := exec.Command("kubectl", append([]string{"--kubeconfig", c.Kubeconfig, "--cache-dir", t.TempDir(), "-n", ns, "apply", "-f", "-"}, flags...)...)
		cmd.Stdin = strings.NewReader("---\n" + withFields("DomainService", fields))
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	for _, fields := range []string{"access: {allowFrom: }", "access: {signIn: }", "access: {}"} {
		for _, flag := range []string{"--server-side=false", "--server-side"} {
			if out, err := apply(fields, flag); err == nil || !strings.Contains(out, "spec.access") {
				t.Errorf("kubectl apply %s of %s: %s", flag, fields, out)
			}
		}
	}
	if out, err := apply("access: {signIn: true}"); err != nil {
		t.Fatal(out)
	}
	if out, err := apply("access: {signIn: }"); err == nil || !strings.Contains(out, "signIn: true") {
		t.Errorf("emptying the guard of a stored site: %s", out)
	}
}
