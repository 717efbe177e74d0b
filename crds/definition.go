// Package crds is the API: the Go types of Domain and DomainService, and the means
// to derive, check and install the CustomResourceDefinition of any Go type.
//
// A struct is the one source of its schema. Beside `json`, a field may have the tags
//
//	doc:"…"     its description
//	schema:"…"  any of required, min=N, max=N, itemMax=N, enum=A|B and format=F, separated by commas
//
// and a struct may list validation rules: see Ruled.
package crds

import (
	"maps"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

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
	Revision               int
	ShortNames, Categories []string
	// Columns come before Ready, Reason and Age in `kubectl get`.
	Columns []Column

	spec, status *schema
}

// Column is a column of `kubectl get`.
type Column struct{ Name, JSONPath string }

// Define completes d with the schemas of the spec S, and of T, the kind's own status fields.
func Define[S, T any](d Definition) Definition {
	d.spec, d.status = schemaOf(reflect.TypeFor[S]()), schemaOf(reflect.TypeFor[Status]())
	maps.Copy(d.status.Properties, schemaOf(reflect.TypeFor[T]()).Properties)
	d.spec.Description, d.status.Description = "What is asked for.", "Where things stand."
	// Flux and kstatus would take an object without an observedGeneration for finished.
	d.status.Default = jsontext.Value(`{"observedGeneration":-1}`)
	d.status.Properties["observedGeneration"].Default = jsontext.Value("-1")
	return d
}

type crd struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name            string            `json:"name"`
		ResourceVersion string            `json:"resourceVersion,omitzero"`
		Labels          map[string]string `json:"labels,omitempty"`
		Annotations     map[string]string `json:"annotations"`
		Finalizers      []string          `json:"finalizers,omitempty"`
	} `json:"metadata"`
	Spec crdSpec `json:"spec"`
}

type crdSpec struct {
	Group string `json:"group"`
	Scope string `json:"scope"`
	Names struct {
		Kind       string   `json:"kind"`
		ListKind   string   `json:"listKind"`
		Plural     string   `json:"plural"`
		Singular   string   `json:"singular"`
		ShortNames []string `json:"shortNames,omitempty"`
		Categories []string `json:"categories,omitempty"`
	} `json:"names"`
	Versions jsontext.Value `json:"versions"`
}

type crdVersion struct {
	Name         string `json:"name"`
	Served       bool   `json:"served"`
	Storage      bool   `json:"storage"`
	Subresources struct {
		Status struct{} `json:"status"`
	} `json:"subresources"`
	Columns []crdColumn `json:"additionalPrinterColumns"`
	Schema  struct {
		Root *schema `json:"openAPIV3Schema"`
	} `json:"schema"`
}

type crdColumn struct {
	Name     string `json:"name"`
	Type     string `json:"type"`
	JSONPath string `json:"jsonPath"`
	Priority int    `json:"priority,omitzero"`
}

// Manifest returns the CustomResourceDefinition as JSON.
func (d Definition) Manifest() ([]byte, error) {
	c, err := d.crd()
	if err != nil {
		return nil, err
	}
	return json.Marshal(c, json.Deterministic(true))
}

func (d Definition) revisionKey() string { return d.Type.Group + "/schema-revision" }

func (d Definition) crd() (c crd, err error) {
	const ready = `.status.conditions[?(@.type=="Ready")]`
	v := crdVersion{Name: d.Type.Version, Served: true, Storage: true}
	for _, column := range d.Columns {
		v.Columns = append(v.Columns, crdColumn{column.Name, "string", column.JSONPath, 0})
	}
	v.Columns = append(v.Columns,
		crdColumn{"Ready", "string", ready + ".status", 0}, crdColumn{"Reason", "string", ready + ".reason", 0},
		crdColumn{"Age", "date", ".metadata.creationTimestamp", 0}, crdColumn{"Message", "string", ready + ".message", 1})
	v.Schema.Root = &schema{Type: "object", Description: d.Description, Required: []string{"spec"}, Properties: map[string]*schema{
		"apiVersion": {Type: "string"}, "kind": {Type: "string"}, "metadata": {Type: "object"}, "spec": d.spec, "status": d.status,
	}}

	c.APIVersion, c.Kind = crdType.APIVersion(), crdType.Kind
	c.Metadata.Name, c.Metadata.Annotations = d.Type.String(), map[string]string{d.revisionKey(): strconv.Itoa(d.Revision)}
	c.Spec.Group, c.Spec.Scope = d.Type.Group, "Namespaced"
	n := &c.Spec.Names
	n.Kind, n.ListKind, n.Plural, n.Singular = d.Type.Kind, d.Type.Kind+"List", d.Type.Resource, strings.ToLower(d.Type.Kind)
	n.ShortNames, n.Categories = d.ShortNames, d.Categories
	c.Spec.Versions, err = json.Marshal([]crdVersion{v}, json.Deterministic(true))
	return c, err
}
