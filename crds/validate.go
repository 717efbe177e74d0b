package crds

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"homelab.internal/homelab-operator/resources"
)

// FieldError is a fault in one field.
type FieldError struct{ Field, Message string }

func (e *FieldError) Error() string { return e.Field + ": " + e.Message }

// FieldErrors returns the faults that err joins. Any other error is taken for one of the whole spec.
func FieldErrors(err error) (faults []*FieldError) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			faults = append(faults, FieldErrors(err)...)
		}
		return faults
	}
	if fault, ok := errors.AsType[*FieldError](err); ok {
		return []*FieldError{fault}
	}
	if err != nil {
		return []*FieldError{{Field: "spec", Message: err.Error()}}
	}
	return nil
}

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
	exempt  bool // from bounds and rules, within a field that ratchets
	path    []string
	unknown []string
	faults  []error
}

func (v *validator) validate(s *schema, o *resources.Object) error {
	b, err := resources.Decode[body[any]](o.Body)
	if err != nil {
		return err
	}
	if b.Spec == nil {
		return &FieldError{Field: "spec", Message: "is required"}
	}
	v.path = append(make([]string, 0, 4), "spec")
	for _, name := range b.Oversized {
		v.at(name, func() { v.fail("is over %d KiB, far more than the schema allows: shorten it", maxCachedField>>10) })
	}
	v.check(s, b.Spec)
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
	if s.ratchet && !v.strict && !v.exempt {
		v.exempt = true
		defer func() { v.exempt = false }()
	}
	before := len(v.faults)
	if !v.hasType(s, value) || !v.exempt && !v.inBounds(s, value) {
		return
	}
	v.checkEnum(s, value)
	if s.Type == "array" {
		for i, item := range value.([]any) {
			v.at(fmt.Sprintf("[%d]", i), func() { v.check(s.element, item) })
		}
	}
	if s.Type == "object" {
		v.fields(s, value.(map[string]any))
	}
	if s.decode != nil && len(v.faults) == before {
		if err := s.decode(value); err != nil {
			v.fail("%v", err)
		}
	}
	decoded := value
	for _, rule := range s.rules {
		exempt := v.exempt || rule.young && !v.strict
		if !exempt && len(v.faults) == before && !rule.holds(value, &decoded) {
			v.fail("%s", rule.message)
		}
	}
}

func (v *validator) hasType(s *schema, value any) bool {
	got := typeOf(value)
	switch {
	case s.XIntOrString && got != "integer" && got != "string":
		v.fail("must be an integer or a string, not %s", got)
	case s.Type == "", s.Type == got, s.Type == "number" && got == "integer":
		return true
	case s.Type == "string" && (got == "boolean" || got == "integer" || got == "number"):
		v.fail("must be of type string, not %s: put it in quotes", got)
	case len(s.fields) > 0 && got != "array" && !strings.Contains(fmt.Sprint(value), ":"): // With a colon, an object was meant.
		v.fail("must be of type object, not %s: write {%s: ...}", got, s.fields[0].name)
	default:
		v.fail("must be of type %s, not %s", s.Type, got)
	}
	return false
}

func (v *validator) inBounds(s *schema, value any) bool {
	switch value := value.(type) {
	case float64:
		low, high := formatRange(s.Format)
		return inRange(v, value, s.Minimum, s.Maximum, "") && inRange(v, value, &low, &high, "")
	case string:
		return inRange(v, int64(utf8.RuneCountInString(value)), s.MinLength, s.MaxLength, " characters long")
	case []any:
		return inRange(v, int64(len(value)), s.MinItems, s.MaxItems, " items long")
	case map[string]any:
		return inRange(v, int64(len(value)), s.MinProperties, s.MaxProperties, " entries long")
	}
	return true
}

func inRange[N int64 | float64](v *validator, n N, low, high *N, unit string) bool {
	switch {
	case low != nil && n < *low:
		v.fail("must be at least %s%s", strconv.FormatFloat(float64(*low), 'f', -1, 64), unit)
	case high != nil && n > *high:
		v.fail("must be at most %s%s", strconv.FormatFloat(float64(*high), 'f', -1, 64), unit)
	default:
		return true
	}
	return false
}

func formatRange(format string) (low, high float64) {
	switch format {
	case "int32":
		return math.MinInt32, math.MaxInt32
	case "float":
		return -math.MaxFloat32, math.MaxFloat32
	}
	return math.Inf(-1), math.Inf(1)
}

func (v *validator) checkEnum(s *schema, value any) {
	if s.Enum == nil {
		return
	}
	var allowed []string
	for _, option := range s.Enum {
		allowed = append(allowed, strings.Trim(string(option.Raw), `"`))
	}
	got := fmt.Sprint(value)
	if n, ok := value.(float64); ok {
		got = strconv.FormatFloat(n, 'f', -1, 64)
	}
	if !slices.Contains(allowed, got) {
		v.fail("must be one of %s, not %q", strings.Join(allowed, ", "), got)
	}
}

// fields takes null for absent, as the server does, except in a notNull field.
func (v *validator) fields(s *schema, object map[string]any) {
	if s.element != nil {
		maps.DeleteFunc(object, func(_ string, value any) bool { return value == nil }) // so that no rule counts it
	}
	for _, f := range s.fields {
		value, present := object[f.name]
		switch {
		case value != nil:
			v.at(f.name, func() { v.check(f.schema, value) })
		case slices.Contains(s.Required, f.name):
			v.at(f.name, func() { v.fail("is required") })
		case present && f.example != "":
			v.at(f.name, func() { v.fail("%s", noValue(f.name+": "+f.example)) })
		}
	}
	var others []string
	for name := range object {
		if s.field(name) == nil {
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
	case s.element == nil && v.strict:
		var names []string
		for _, f := range s.fields {
			names = append(names, f.name)
		}
		v.fail("is not a known field; there are %s", strings.Join(names, ", "))
	case s.element == nil:
		v.unknown = append(v.unknown, v.field())
	default:
		v.check(s.element, value)
	}
}

// typeOf returns the OpenAPI type of a decoded JSON value.
func typeOf(value any) string {
	switch value := value.(type) {
	case string:
		return "string"
	case bool:
		return "boolean"
	case float64:
		if value != math.Trunc(value) || math.Abs(value) > math.MaxInt64 {
			return "number"
		}
		return "integer"
	case []any:
		return "array"
	case map[string]any:
		return "object"
	}
	return "null"
}
