package cluster

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// Object is any Kubernetes object.
type Object struct{ unstructured.Unstructured }

// Condition is a status condition, with the operator's three extra fields.
type Condition struct {
	Type               string `json:"type"`
	Status             string `json:"status"`
	Reason             string `json:"reason"`
	Message            string `json:"message"`
	ObservedGeneration int64  `json:"observedGeneration"`
	LastTransitionTime string `json:"lastTransitionTime"`
	Resource           bool   `json:"resource,omitempty"`
	Syncing            bool   `json:"syncing,omitempty"`
	Failed             bool   `json:"failed,omitempty"`
}

// Parse reads the objects in YAML or JSON documents.
func Parse(manifest string) ([]*Object, error) {
	var objects []*Object
	decoder := utilyaml.NewYAMLToJSONDecoder(strings.NewReader(manifest))
	for {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if len(raw) == 0 || string(raw) == "null" {
			continue
		}
		o := &Object{}
		if err := o.UnmarshalJSON(raw); err != nil {
			return nil, err
		}
		objects = append(objects, o)
	}
}

// Field returns the value at a dotted path such as "spec.hosts.0": a string as it is,
// anything else as compact JSON with sorted keys, and "" where there is nothing.
func (o *Object) Field(path string) string {
	switch value := o.at(path).(type) {
	case nil:
		return ""
	case string:
		return value
	default:
		return string(toJSON(value))
	}
}

// Decode reads the value at a dotted path, or the whole object for "", into a typed value.
func (o *Object) Decode(path string, into any) error {
	return json.Unmarshal(toJSON(o.at(path)), into)
}

func (o *Object) at(path string) any {
	if o == nil {
		return nil
	}
	var value any = o.Object
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		switch parent := value.(type) {
		case map[string]any:
			value = parent[step]
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(parent) {
				return nil
			}
			value = parent[i]
		default:
			return nil
		}
	}
	return value
}

// Conditions are those in the object's status.
func (o *Object) Conditions() (conditions []Condition) {
	_ = o.Decode("status.conditions", &conditions) // A schema has checked their types.
	return conditions
}

// Condition returns the condition of that type, or the zero value.
func (o *Object) Condition(conditionType string) Condition {
	for _, condition := range o.Conditions() {
		if condition.Type == conditionType {
			return condition
		}
	}
	return Condition{}
}

// Key is "namespace/name".
func (o *Object) Key() string { return o.GetNamespace() + "/" + o.GetName() }

// String is the object as YAML, without its managed fields.
func (o *Object) String() string {
	if o == nil {
		return "no object"
	}
	brief := o.DeepCopy()
	brief.SetManagedFields(nil)
	text, err := yaml.Marshal(brief.Object)
	if err != nil {
		return err.Error()
	}
	return string(text)
}

func toJSON(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("%T is not JSON: %v", value, err))
	}
	return text
}
