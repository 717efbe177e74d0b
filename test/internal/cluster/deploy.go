package cluster

import (
	"os"
	"path/filepath"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// Where deploy/ puts the operator.
const (
	OperatorNamespace = "homelab-operator"
	OperatorAccount   = "homelab-operator"
)

// Kustomize renders the kustomization in dir, named from the repository's top, with components of deploy/components.
func Kustomize(t T, dir string, components ...string) string {
	t.Helper()
	overlay, err := os.MkdirTemp("", "homelab-overlay-")
	must(t, err)
	defer func() { _ = os.RemoveAll(overlay) }()
	resolved, err := filepath.EvalSymlinks(overlay)
	must(t, err)
	root, err := filepath.Rel(resolved, Root(t)) // Kustomize refuses absolute paths.
	must(t, err)

	kustomization := struct {
		Resources  []string `json:"resources"`
		Components []string `json:"components,omitempty"`
	}{Resources: []string{filepath.Join(root, dir)}}
	for _, component := range components {
		kustomization.Components = append(kustomization.Components, filepath.Join(root, "deploy", "components", component))
	}
	must(t, os.WriteFile(filepath.Join(overlay, "kustomization.yaml"), toJSON(kustomization), 0o600))

	options := krusty.MakeDefaultOptions()
	options.Reorder = krusty.ReorderOptionLegacy // Namespaces first, as kubectl has it.
	rendered, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), overlay)
	must(t, err)
	manifest, err := rendered.AsYaml()
	must(t, err)
	return string(manifest)
}

// OperatorEnv returns the variables that deploy/ gives the operator.
func OperatorEnv(t T) (env []string) {
	t.Helper()
	manifest, err := os.ReadFile(filepath.Join(Root(t), "deploy", "base", "deployment.yaml"))
	must(t, err)
	objects, err := Parse(string(manifest))
	must(t, err)
	var variables []struct{ Name, Value string }
	must(t, objects[0].Decode("spec.template.spec.containers.0.env", &variables))
	for _, v := range variables {
		env = append(env, v.Name+"="+v.Value)
	}
	return env
}

// Deploy applies deploy/ with the named components. No node runs the Deployment; StartOperator uses its rights.
func (c *Cluster) Deploy(components ...string) {
	c.t.Helper()
	c.Apply(Kustomize(c.t, "deploy", components...))
	c.SyncRBAC()
}
