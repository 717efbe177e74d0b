package crds

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A schema is the part of OpenAPI that structs need.
type schema struct {
	Type          string             `json:"type"`
	Description   string             `json:"description,omitzero"`
	Format        string             `json:"format,omitzero"`
	Default       jsontext.Value     `json:"default,omitzero"`
	Enum          []string           `json:"enum,omitzero"`
	Minimum       *int64             `json:"minimum,omitzero"`
	Maximum       *int64             `json:"maximum,omitzero"`
	MinLength     *int64             `json:"minLength,omitzero"`
	MaxLength     *int64             `json:"maxLength,omitzero"`
	MinItems      *int64             `json:"minItems,omitzero"`
	MaxItems      *int64             `json:"maxItems,omitzero"`
	MinProperties *int64             `json:"minProperties,omitzero"`
	MaxProperties *int64             `json:"maxProperties,omitzero"`
	Required      []string           `json:"required,omitzero"`
	Properties    map[string]*schema `json:"properties,omitempty"`
	Values        *schema            `json:"additionalProperties,omitzero"`
	Items         *schema            `json:"items,omitzero"`
	Rules         []Rule             `json:"x-kubernetes-validations,omitzero"`

	order []string // of Properties, as in the struct
}

// schemaOf panics on a type or a tag that it cannot express, which is a mistake in the program.
func schemaOf(t reflect.Type) *schema {
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem())
	case reflect.String:
		return &schema{Type: "string"}
	case reflect.Bool:
		return &schema{Type: "boolean"}
	case reflect.Int32:
		return &schema{Type: "integer", Format: "int32"}
	case reflect.Int, reflect.Int64:
		return &schema{Type: "integer", Format: "int64"}
	case reflect.Slice:
		return &schema{Type: "array", Items: schemaOf(t.Elem())}
	case reflect.Map:
		return &schema{Type: "object", Values: schemaOf(t.Elem())}
	case reflect.Struct:
		return structSchema(t)
	}
	panic(fmt.Sprintf("crds: no schema for %s", t))
}

func structSchema(t reflect.Type) *schema {
	s := &schema{Type: "object", Properties: map[string]*schema{}}
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !field.IsExported() || name == "-" {
			continue
		}
		if name == "" {
			panic(fmt.Sprintf("crds: %s.%s needs a json name", t, field.Name))
		}
		p := schemaOf(field.Type)
		p.Description = field.Tag.Get("doc")
		for option := range strings.FieldsFuncSeq(field.Tag.Get("schema"), func(r rune) bool { return r == ',' }) {
			if option == "required" {
				s.Required = append(s.Required, name)
			} else if !p.set(option) {
				panic(fmt.Sprintf("crds: %s.%s has the unknown option %q", t, field.Name, option))
			}
		}
		s.Properties[name], s.order = p, append(s.order, name)
	}
	if ruled, ok := reflect.Zero(t).Interface().(Ruled); ok {
		for name, rules := range ruled.Rules() {
			target := s
			if name != "" {
				target = s.Properties[name].element()
			}
			target.Rules = append(target.Rules, rules...)
		}
	}
	return s
}

func (s *schema) element() *schema {
	if s.Items != nil {
		return s.Items
	}
	return s
}

func (s *schema) set(option string) bool {
	key, value, _ := strings.Cut(option, "=")
	n, err := strconv.ParseInt(value, 10, 64)
	low, high := s.bounds()
	switch {
	case key == "enum":
		s.Enum = strings.Split(value, "|")
	case key == "format":
		s.Format = value
	case key == "min" && err == nil:
		*low = &n
	case key == "max" && err == nil:
		*high = &n
	case key == "itemMax" && err == nil && s.Items != nil:
		return s.Items.set("max=" + value)
	default:
		return false
	}
	return true
}

// bounds returns where this type keeps its min and max.
func (s *schema) bounds() (low, high **int64) {
	switch s.Type {
	case "string":
		return &s.MinLength, &s.MaxLength
	case "array":
		return &s.MinItems, &s.MaxItems
	case "object":
		return &s.MinProperties, &s.MaxProperties
	}
	return &s.Minimum, &s.Maximum
}
