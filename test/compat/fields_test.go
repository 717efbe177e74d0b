package compat

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestCRDsKeepTheirFields(t *testing.T) {
	t.Parallel()
	expectKept(t, "fields.txt", fieldFacts(t))
}

// TestUpgrade shows that a field still has its effect only if a stored object uses it.
func TestStoredObjectsUseEveryField(t *testing.T) {
	t.Parallel()
	forEachRelease(t, func(t *testing.T, r release) {
		objects := cluster.Stored(t, r.name(), "objects")
		for _, fact := range r.facts(t, "fields.txt") {
			subject, _, _ := strings.Cut(fact, ":")
			kind, path, _ := strings.Cut(subject, " v1 .")
			if !strings.HasPrefix(path, "spec.") {
				continue
			}
			path = strings.NewReplacer("[]", ".0", ".*", "").Replace(path)
			if !slices.ContainsFunc(objects, func(o *cluster.Object) bool { return o.GetKind() == kind && o.Field(path) != "" }) {
				t.Errorf("no stored %s has %s: add one to the scene before recording a release", kind, path)
			}
		}
	})
}

type crdSpec struct {
	Group, Scope string
	Names        struct {
		Kind, Plural           string
		ShortNames, Categories []string
	}
	Versions []struct {
		Name                     string
		Served                   bool
		AdditionalPrinterColumns []struct{ Name string }
		Schema                   struct{ OpenAPIV3Schema schema }
	}
}

type schema struct {
	Type                        string
	Default                     json.RawMessage
	Enum                        []json.RawMessage
	Required                    []string
	Properties                  map[string]schema
	Items, AdditionalProperties *schema
}

func fieldFacts(t *testing.T) (facts []string) {
	t.Helper()
	crds, err := cluster.Parse(runOperator(t, "crds"))
	must(t, err)
	for _, crd := range crds {
		var spec crdSpec
		must(t, crd.Decode("spec", &spec))
		kind := spec.Names.Kind
		facts = append(facts, fmt.Sprintf("%s: %s.%s, %s", kind, spec.Names.Plural, spec.Group, spec.Scope))
		for _, name := range slices.Concat(spec.Names.ShortNames, spec.Names.Categories) {
			facts = append(facts, kind+": found as "+name)
		}
		for _, version := range spec.Versions {
			if !version.Served {
				continue
			}
			for _, column := range version.AdditionalPrinterColumns {
				facts = append(facts, fmt.Sprintf("%s %s: column %s", kind, version.Name, column.Name))
			}
			facts = append(facts, version.Schema.OpenAPIV3Schema.childFacts(kind+" "+version.Name+" ")...)
		}
	}
	return facts
}

// A field that has lost its enum still takes the values that it had.
const (
	mayBe   = ": may be "
	anyText = "any text"
)

func (s schema) facts(path string) []string {
	facts := []string{path + ": " + s.Type}
	if s.Default != nil {
		facts = append(facts, fmt.Sprintf("%s: defaults to %s", path, s.Default))
	}
	for _, value := range s.Enum {
		facts = append(facts, path+mayBe+string(value))
	}
	if s.Type == "string" && s.Enum == nil {
		facts = append(facts, path+mayBe+anyText)
	}
	return append(facts, s.childFacts(path)...)
}

func (s schema) childFacts(path string) (facts []string) {
	for name, property := range s.Properties {
		facts = append(facts, property.facts(path+"."+name)...)
		if !slices.Contains(s.Required, name) {
			facts = append(facts, path+"."+name+": optional")
		}
	}
	if s.Items != nil {
		facts = append(facts, s.Items.facts(path+"[]")...)
	}
	if s.AdditionalProperties != nil {
		facts = append(facts, s.AdditionalProperties.facts(path+".*")...)
	}
	return facts
}
