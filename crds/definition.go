// Package crds is the API: the Go types of Domain and DomainService, and the means
// to derive, check and install the CustomResourceDefinition of any Go type.
//
// A struct is the one source of its schema. Beside `json`, a field may have the tags
//
//	doc:"…"     its description
//	notNull:"…" an example of its value. The field may be left out, but not left empty, as an unset variable of a template leaves it
//	schema:"…"  any of required, min=N, max=N, itemMax=N, enum=A|B, format=F and ratchet, separated by commas
//
// and a struct may list validation rules: see Ruled. min and max bound a number, or the
// length of a string, a list or a map; itemMax bounds each item of a list, or each value of a map.
// ratchet marks a field whose bounds and rules are younger than stored objects: ValidateStored does not hold them to those.
//
// Beside Go's own types and embedded structs, a field may be a time.Time, a []byte, a metav1.Time,
// a metav1.Duration, an intstr.IntOrString or a resource.Quantity. A type that marshals itself as text
// is a string. One that marshals itself as JSON, such as jsontext.Value, may hold any JSON.
package crds

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// Status is the part of a status that every kind has.
type Status struct {
	ObservedGeneration int64                  `json:"observedGeneration" doc:"The generation of the spec that this status describes; -1 before the first reconcile."`
	Conditions         []conditions.Condition `json:"conditions,omitempty" doc:"One condition per step, and Ready."`
}

// Definition describes a namespaced kind with one version.
type Definition struct {
	Type        resources.Type
	Description string
	// Revision must grow with every change to the schema: Install never replaces a higher one.
	Revision int
	// NewestField, if set, names a field of the spec that no earlier revision has. Each write of a status names it, so a
	// server with an older schema refuses that write, and does not store the object without the fields that it lacks.
	NewestField            string
	ShortNames, Categories []string
	// Columns come before Ready, Reason and Age in `kubectl get`.
	Columns []Column
	// LastColumns come after them. One that is added here moves no other.
	LastColumns []Column

	spec, status *schema
}

// Column is a column of `kubectl get`.
type Column struct{ Name, JSONPath string }

// Define completes d with the schemas of the spec S, and of T, the kind's own status fields.
// It panics on a type or a tag that has no schema, such as a time.Duration or a type that contains itself.
func Define[S, T any](d Definition) Definition {
	d.spec = schemaOf(reflect.TypeFor[S]())
	d.spec.Description = "What is asked for."

	d.status = schemaOf(reflect.TypeFor[Status]())
	d.status.Description = "Where things stand."
	// Of two fields with one name, the later goes into the OpenAPI.
	d.status.fields = slices.Concat(d.status.fields, schemaOf(reflect.TypeFor[T]()).fields)
	// Flux and kstatus would take an object without an observedGeneration for finished.
	d.status.Default = &apiextensionsv1.JSON{Raw: []byte(`{"observedGeneration":-1}`)}
	for _, f := range d.status.fields {
		if f.name == "observedGeneration" {
			f.Default = &apiextensionsv1.JSON{Raw: []byte("-1")}
		}
	}
	return d
}

// Manifest returns the CustomResourceDefinition as JSON.
func (d Definition) Manifest() ([]byte, error) { return marshalCRD(d.crd()) }

// marshalCRD leaves out the status, which is the server's. Kubernetes' types are tagged for encoding/json.
func marshalCRD(crd *apiextensionsv1.CustomResourceDefinition) ([]byte, error) {
	return json.Marshal(struct {
		*apiextensionsv1.CustomResourceDefinition
		Status struct{} `json:"status,omitzero"`
	}{CustomResourceDefinition: crd})
}

func (d Definition) revisionKey() string { return d.Type.Group + resources.RevisionSuffix }

func (d Definition) crd() *apiextensionsv1.CustomResourceDefinition {
	root := &apiextensionsv1.JSONSchemaProps{
		Type:        "object",
		Description: d.Description,
		Required:    []string{"spec"},
		Properties: map[string]apiextensionsv1.JSONSchemaProps{
			"apiVersion": {Type: "string"},
			"kind":       {Type: "string"},
			"metadata":   {Type: "object"},
			"spec":       *d.spec.openAPI(),
			"status":     *d.status.openAPI(),
		},
	}
	return &apiextensionsv1.CustomResourceDefinition{
		TypeMeta: metav1.TypeMeta{APIVersion: resources.CRDs.APIVersion(), Kind: resources.CRDs.Kind},
		ObjectMeta: metav1.ObjectMeta{
			Name:        d.Type.String(),
			Annotations: map[string]string{d.revisionKey(): strconv.Itoa(d.Revision)},
		},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: d.Type.Group,
			Scope: apiextensionsv1.NamespaceScoped,
			Names: apiextensionsv1.CustomResourceDefinitionNames{
				Kind:       d.Type.Kind,
				ListKind:   d.Type.Kind + "List",
				Plural:     d.Type.Resource,
				Singular:   strings.ToLower(d.Type.Kind),
				ShortNames: d.ShortNames,
				Categories: d.Categories,
			},
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
				Name:                     d.Type.Version,
				Served:                   true,
				Storage:                  true,
				Schema:                   &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: root},
				Subresources:             &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}},
				AdditionalPrinterColumns: d.printerColumns(),
			}},
		},
	}
}

func (d Definition) printerColumns() []apiextensionsv1.CustomResourceColumnDefinition {
	const ready = `.status.conditions[?(@.type=="Ready")]`
	usual := []apiextensionsv1.CustomResourceColumnDefinition{
		{Name: "Ready", Type: "string", JSONPath: ready + ".status"},
		{Name: "Reason", Type: "string", JSONPath: ready + ".reason"},
		{Name: "Age", Type: "date", JSONPath: ".metadata.creationTimestamp"},
		{Name: "Message", Type: "string", JSONPath: ready + ".message", Priority: 1},
	}
	return slices.Concat(textColumns(d.Columns), usual, textColumns(d.LastColumns))
}

func textColumns(all []Column) (columns []apiextensionsv1.CustomResourceColumnDefinition) {
	for _, c := range all {
		columns = append(columns, apiextensionsv1.CustomResourceColumnDefinition{Name: c.Name, Type: "string", JSONPath: c.JSONPath})
	}
	return columns
}
