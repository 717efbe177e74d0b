package kit_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// childKind is a kind with one child, whose body is the YAML that bodies has for the object's text.
func childKind(t resources.Type, bodies map[string]string) *kind {
	t = controller.Controlled(widget.Type.Group, t)
	return &kind{Definition: widget, Owns: []resources.Type{t}, Reconcile: func(r *controller.Run, s *spec, _ *status) {
		_ = r.Step("Child", func() error {
			body, err := yaml.YAMLToJSON([]byte(bodies[s.Text]))
			if err != nil {
				return err
			}
			_, err = r.Apply(controller.Child{Type: t, Key: r.Object.Key, Body: json.RawMessage(body)})
			return err
		})
	}}
}

func (l *lab) putReady(name, text string) {
	l.t.Helper()
	l.put(widget, name, text)
	l.WaitReady(widgets, l.ns, name)
}

func TestListEntriesArePairedByIdentity(t *testing.T) {
	l := newLab(t)
	l.InstallCRDs(cluster.GatewayAPI)
	l.start(childKind(resources.Custom("gateway.networking.k8s.io", "v1", "httproutes", "HTTPRoute"), map[string]string{
		"one parent":  `spec: {parentRefs: [{name: old}]}`,
		"two parents": `spec: {parentRefs: [{name: new}, {name: old}]}`,
		"redirect":    `spec: {rules: [{filters: [{type: RequestRedirect, requestRedirect: {scheme: https}}]}]}`,
		"rewrite":     `spec: {rules: [{filters: [{type: URLRewrite, urlRewrite: {hostname: example.com}}]}]}`,
	}))

	t.Run("a new first parent", func(t *testing.T) {
		l := &lab{Cluster: l.For(t).In(l.ns), t: t, ns: l.ns}
		l.putReady("parents", "one parent")
		l.Patch(cluster.HTTPRoutes, l.ns, "parents", `[{op: add, path: /spec/parentRefs/0/port, value: 443}]`)
		l.putReady("parents", "two parents")
		route := l.Get(cluster.HTTPRoutes, l.ns, "parents")
		if route.Field("spec.parentRefs.0.port") != "" || route.Field("spec.parentRefs.1.port") != "443" {
			t.Errorf("the port has left its parent:\n%v", route)
		}
	})
	t.Run("another filter", func(t *testing.T) {
		l := &lab{Cluster: l.For(t).In(l.ns), t: t, ns: l.ns}
		l.putReady("filters", "redirect")
		l.WaitField(cluster.HTTPRoutes, l.ns, "filters", "spec.rules.0.filters.0.requestRedirect.statusCode", "302")
		l.putReady("filters", "rewrite")
		l.WaitField(cluster.HTTPRoutes, l.ns, "filters", "spec.rules.0.filters", `[{"type":"URLRewrite","urlRewrite":{"hostname":"example.com"}}]`)
	})
}

func TestASecretsValuesAreOnlyInItsData(t *testing.T) {
	l := newLab(t)
	const password = "correct-horse"
	encoded := base64.StdEncoding.EncodeToString([]byte(password))
	// The record of an earlier version is the whole body.
	l.Applyf(`{apiVersion: v1, kind: Secret, data: {old: %s}, metadata: {name: a, labels: {kit.example.com/controlled: "true"},
		annotations: {kit.example.com/applied: '{"data":{"old":"%[1]s"}}'}}}`, encoded)
	l.start(childKind(resources.Type{Version: "v1", Resource: "secrets", Kind: "Secret"}, map[string]string{
		"text":    `stringData: {a: ` + password + `, empty: ""}`,
		"bytes":   `data: {b: ` + encoded + `}`,
		"refused": `{data: {b: ` + encoded + `}, immutable: perhaps}`, // the server's message quotes the whole object
	}))
	for _, c := range []struct{ text, reason, data string }{
		{text: "text", reason: "Ready", data: `{"a":"` + encoded + `","empty":""}`},
		{text: "bytes", reason: "Ready", data: `{"b":"` + encoded + `"}`},
		{text: "refused", reason: "Failed", data: `{"b":"` + encoded + `"}`},
	} {
		l.put(widget, "a", c.text)
		owner := l.WaitReason(widgets, l.ns, "a", c.reason)
		secret := l.WaitField(cluster.Secrets, l.ns, "a", "data", c.data)
		public := fmt.Sprint(secret.Field("metadata"), owner, l.List(cluster.Events, l.ns))
		if strings.Contains(public, password) || strings.Contains(public, encoded) {
			t.Errorf("%s: a value shows in %s", c.text, public)
		}
	}
}

func TestEmptyValuesAreAtRestOrRepaired(t *testing.T) {
	l := newLab(t)
	// The server drops all of these but enableServiceLinks, which is a pointer.
	k := childKind(resources.Type{Version: "v1", Resource: "podtemplates", Kind: "PodTemplate"}, map[string]string{
		"": `template: {spec: {enableServiceLinks: false, hostNetwork: false, hostname: "", nodeSelector: {}, volumes: [],
			containers: [{name: a, image: a, tty: false, ports: [{containerPort: 80, hostPort: 0}]}]}}`,
	})
	templates := resourceOf(k.Owns[0])
	_, stop := l.start(k)
	l.putReady("a", "")
	stop()

	before := len(l.Requests(l.config).Writes())
	l.start(k)
	l.Patch(widgets, l.ns, "a", `status: {conditions: null}`, "status")
	l.WaitReady(widgets, l.ns, "a")
	if got := l.Requests(l.config).Writes()[before:].Where(func(r cluster.Request) bool { return r.Resource == templates.Resource }); len(got) > 0 {
		t.Errorf("a restart wrote:%v", got)
	}

	l.Patch(templates, l.ns, "a", `template: {spec: {enableServiceLinks: null}}`)
	l.WaitField(templates, l.ns, "a", "template.spec.enableServiceLinks", "false")
}
