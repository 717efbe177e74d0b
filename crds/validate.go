package crds

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"homelab.internal/homelab-operator/resources"
)

// FieldError is a fault in one field.
type FieldError struct{ Field, Message string }

func (e *FieldError) Error() string { return e.Field + ": " + e.Message }

// Validate gives the API server's verdict on the spec of o, with no server, and with
// unknown fields refused as kubectl has them refused. It joins one FieldError per fault.
func (d Definition) Validate(o *resources.Object) error {
	v := validator{strict: true}
	return v.validate(d.spec, o)
}

// ValidateStored is Validate for an object that is stored already. It passes
// over unknown fields, which a newer schema may have let in.
func (d Definition) ValidateStored(o *resources.Object) error {
	_, err := d.CheckStored(o)
	return err
}

// CheckStored is ValidateStored, and also returns the paths of the fields
// that the schema does not have, such as spec.access.
func (d Definition) CheckStored(o *resources.Object) (unknown []string, invalid error) {
	var v validator
	invalid = v.validate(d.spec, o)
	return v.unknown, invalid
}

type validator struct {
	strict  bool // an unknown field is a fault
	path    []string
	unknown []string
	faults  []error
}

func (v *validator) validate(s *schema, o *resources.Object) error {
	spec, err := resources.Spec[any](o)
	if err != nil {
		return err
	}
	if spec == nil {
		return &FieldError{Field: "spec", Message: "is required"}
	}
	v.path = append(make([]string, 0, 4), "spec")
	v.check(s, spec)
	return errors.Join(v.faults...)
}

func (v *validator) field() string {
	return strings.ReplaceAll(strings.Join(v.path, "."), ".[", "[")
}

func (v *validator) fail(format string, args ...any) {
	v.faults = append(v.faults, &FieldError{Field: v.field(), Message: fmt.Sprintf(format, args...)})
}

func (v *validator) at(name string, f func()) {
	v.path = append(v.path, name)
	f()
	v.path = v.path[:len(v.path)-1]
}

func (v *validator) check(s *schema, value any) {
	before := len(v.faults)
	kind, size, unit := measure(value)
	if kind != s.Type {
		hint := ""
		if s.Type == "string" && (kind == "boolean" || kind == "integer" || kind == "number") {
			hint = ": put it in quotes"
		}
		v.fail("must be of type %s, not %s%s", s.Type, kind, hint)
		return
	}
	if low, high := s.bounds(); *low != nil && size < **low {
		v.fail("must be at least %d%s", **low, unit)
	} else if *high != nil && size > **high {
		v.fail("must be at most %d%s", **high, unit)
		return
	}
	switch value := value.(type) {
	case string:
		if s.Enum != nil && !slices.Contains(s.Enum, value) {
			v.fail("must be one of %s, not %q", strings.Join(s.Enum, ", "), value)
		}
	case []any:
		for i, item := range value {
			v.at(fmt.Sprintf("[%d]", i), func() { v.check(s.Items, item) })
		}
	case map[string]any:
		v.fields(s, value)
	}
	for _, rule := range s.Rules {
		if len(v.faults) == before && !rule.holds(value) {
			v.fail("%s", rule.message)
		}
	}
}

// fields takes null for absent, as the server does.
func (v *validator) fields(s *schema, object map[string]any) {
	for _, name := range s.order {
		if value := object[name]; value != nil {
			v.at(name, func() { v.check(s.Properties[name], value) })
		} else if slices.Contains(s.Required, name) {
			v.at(name, func() { v.fail("is required") })
		}
	}
	var others []string
	for name := range object {
		if s.Properties[name] == nil {
			others = append(others, name)
		}
	}
	slices.Sort(others)
	for _, name := range others {
		v.at(name, func() { v.other(s, object[name]) })
	}
}

// other checks an entry of a map, or a field that the struct s does not have.
func (v *validator) other(s *schema, value any) {
	switch {
	case s.Values == nil && v.strict:
		v.fail("is not a known field; there are %s", strings.Join(s.order, ", "))
	case s.Values == nil:
		v.unknown = append(v.unknown, v.field())
	case value != nil:
		v.check(s.Values, value)
	}
}

// measure returns the OpenAPI type of a decoded JSON value, and the figure that min and max bound.
func measure(value any) (kind string, size int64, unit string) {
	switch value := value.(type) {
	case string:
		return "string", int64(utf8.RuneCountInString(value)), " characters long"
	case bool:
		return "boolean", 0, ""
	case float64:
		if value != math.Trunc(value) || math.Abs(value) > 1<<53 {
			return "number", 0, ""
		}
		return "integer", int64(value), ""
	case []any:
		return "array", int64(len(value)), " items long"
	case map[string]any:
		return "object", int64(len(value)), " entries long"
	}
	return "null", 0, ""
}
