package crds

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"time"

	"github.com/go-json-experiment/json"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const (
	decimalPattern  = `([0-9]+(\.[0-9]*)?|\.[0-9]+)`
	durationPattern = `^[-+]?(0|(` + decimalPattern + `(ns|us|µs|μs|ms|s|m|h))+)$`
	quantityPattern = `^[-+]?` + decimalPattern + `([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,3})?$`
)

// scalarSchema returns the schema of a type that JSON does not take apart into fields or items, and else nil.
func scalarSchema(t reflect.Type) *schema {
	if s := wellKnownSchema(t); s != nil {
		return s
	}
	s := &schema{}
	ownJSON := implements[json.Marshaler](t) || implements[json.MarshalerTo](t)
	ownText := implements[encoding.TextMarshaler](t) || implements[encoding.TextUnmarshaler](t)
	kind := t.Kind()
	switch {
	case kind == reflect.Interface, ownJSON && kind != reflect.String:
		s.XPreserveUnknownFields = new(true)
		s.decode = decodeAs(t)
	case ownJSON, ownText:
		s.Type = "string"
		s.decode = decodeAs(t)
	case (kind == reflect.Slice || kind == reflect.Array) && t.Elem() == reflect.TypeFor[byte]():
		s.Type = "string"
		s.Format = "byte"
		s.expect(t, "base64")
	case kind == reflect.String:
		s.Type = "string"
	case kind == reflect.Bool:
		s.Type = "boolean"
	default:
		return numberSchema(t)
	}
	return s
}

func wellKnownSchema(t reflect.Type) *schema {
	s := &schema{}
	switch t {
	case reflect.TypeFor[time.Duration]():
		panic("crds: time.Duration has no form in JSON: use metav1.Duration, of k8s.io/apimachinery/pkg/apis/meta/v1")
	case reflect.TypeFor[time.Time](), reflect.TypeFor[metav1.Time](), reflect.TypeFor[metav1.MicroTime]():
		s.Type = "string"
		s.Format = "date-time"
		s.expect(t, "a time such as 2006-01-02T15:04:05.000000Z")
	case reflect.TypeFor[metav1.Duration]():
		s.Type = "string"
		s.Pattern = durationPattern
		s.expect(t, "a duration such as 90s or 1h30m")
	case reflect.TypeFor[intstr.IntOrString]():
		s.XIntOrString = true
		s.expect(t, "a 32-bit integer or a string")
	case reflect.TypeFor[resource.Quantity]():
		s.XIntOrString = true
		s.Pattern = quantityPattern
		s.expect(t, "a quantity such as 500m or 2Gi")
	default:
		return nil
	}
	if s.XIntOrString {
		s.AnyOf = []apiextensionsv1.JSONSchemaProps{{Type: "integer"}, {Type: "string"}}
	}
	return s
}

// numberSchema states the range of a type for which OpenAPI has no format.
func numberSchema(t reflect.Type) *schema {
	s := &schema{}
	s.Type = "integer"
	s.Format = "int64"
	switch t.Kind() {
	case reflect.Int, reflect.Int64:
	case reflect.Int32:
		s.Format = "int32"
	case reflect.Int8, reflect.Int16:
		s.Minimum = new(-math.Exp2(float64(t.Bits() - 1)))
		s.Maximum = new(-*s.Minimum - 1)
	case reflect.Uint8, reflect.Uint16, reflect.Uint32:
		s.Minimum = new(0.0)
		s.Maximum = new(math.Exp2(float64(t.Bits())) - 1)
	case reflect.Uint, reflect.Uint64:
		s.Minimum = new(0.0)
	case reflect.Float32:
		s.Type = "number"
		s.Format = "float"
	case reflect.Float64:
		s.Type = "number"
		s.Format = "double"
	default:
		return nil
	}
	return s
}

func implements[I any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[I]())
}

// expect refuses, in plain words, a value that misses the schema's pattern or that t cannot decode.
func (s *schema) expect(t reflect.Type, what string) {
	matches := matcher(s.Pattern)
	decode := decodeAs(t)
	s.decode = func(value any) error {
		text, isText := value.(string)
		if isText && !matches(text) || decode(value) != nil {
			return errors.New("must be " + what)
		}
		return nil
	}
}

func decodeAs(t reflect.Type) func(value any) error {
	return func(value any) error {
		err := convert(value, reflect.New(t).Interface())
		if wrong, ok := errors.AsType[*json.SemanticError](err); ok && wrong.Err != nil {
			err = wrong.Err
		}
		if err != nil {
			return fmt.Errorf("is not valid: %w", err)
		}
		return nil
	}
}

// convert decodes a JSON value once more, into what a pointer points to.
func convert(value, pointer any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, pointer)
}
