package crds

import (
	"errors"
	"fmt"
	"maps"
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
func (d Definition) Validate(o *resources.Object) error { return d.validate(o, true) }

// ValidateStored is Validate for an object that is stored already. It passes
// over unknown fields, which a newer schema may have let in.
func (d Definition) ValidateStored(o *resources.Object) error { return d.validate(o, false) }

func (d Definition) validate(o *resources.Object, strict bool) error {
	spec, err := resources.Spec[any](o)
	if err != nil {
		return err
	}
	if spec == nil {
		return &FieldError{"spec", "is required"}
	}
	v := validator{strict: strict, path: append(make([]string, 0, 4), "spec")}
	v.check(d.spec, spec)
	return errors.Join(v.faults...)
}

type validator struct {
	strict bool
	path   []string
	faults []error
}

func (v *validator) fail(format string, args ...any) {
	field := strings.ReplaceAll(strings.Join(v.path, "."), ".[", "[")
	v.faults = append(v.faults, &FieldError{field, fmt.Sprintf(format, args...)})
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
	if s.Values == nil && !v.strict {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if s.Values != nil && object[name] != nil {
			v.at(name, func() { v.check(s.Values, object[name]) })
		} else if s.Values == nil && s.Properties[name] == nil {
			v.at(name, func() { v.fail("is not a known field; there are %s", strings.Join(s.order, ", ")) })
		}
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
