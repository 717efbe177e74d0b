package gatewaytest

import (
	"testing"

	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

// Cache returns a cache that has these objects, each given as YAML with its kind.
func Cache(t *testing.T, manifests ...string) controller.Cache {
	t.Helper()
	registry := resources.NewOffline(func(of resources.Type) (objects []*resources.Object, _ error) {
		for _, manifest := range manifests {
			if Decode[struct{ Kind string }](t, manifest).Kind == of.Kind {
				objects = append(objects, Object(t, manifest))
			}
		}
		return objects, nil
	})
	reader := registry.NewReader(func() {})
	reader.Begin()
	t.Cleanup(reader.End)
	return reader
}

// Object reads one from YAML.
func Object(t *testing.T, manifest string) *resources.Object {
	t.Helper()
	text, err := yaml.YAMLToJSON([]byte(manifest))
	if err != nil {
		t.Fatal(err)
	}
	o, err := resources.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return o
}
