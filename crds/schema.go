package crds

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// A schema is the OpenAPI of one Go type, with what Validate needs beside it.
// What is below it is kept here, in Go's form, and goes into the OpenAPI in openAPI.
type schema struct {
	apiextensionsv1.JSONSchemaProps

	fields  []field // of a struct, in its order
	element *schema // of a list or a map
	rules   []Rule
	ratchet bool
	// example is set for a field that may not be null.
	example string
	// decode, if set, tries a value on a type that takes less than its OpenAPI type allows.
	decode func(value any) error
}

type field struct {
	name string
	*schema
}

// field returns the schema of a struct's field, or nil.
func (s *schema) field(name string) *schema {
	for _, f := range s.fields {
		if f.name == name {
			return f.schema
		}
	}
	return nil
}

func (s *schema) openAPI() *apiextensionsv1.JSONSchemaProps {
	out := s.JSONSchemaProps
	out.Properties = map[string]apiextensionsv1.JSONSchemaProps{}
	for _, f := range s.fields {
		out.Properties[f.name] = *f.openAPI()
	}
	if s.Type == "array" {
		out.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: s.element.openAPI()}
	} else if s.element != nil {
		out.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: s.element.openAPI()}
	}
	for _, rule := range s.rules {
		validation := rule.openAPI()
		if s.ratchet || rule.young {
			// Kubernetes 1.31 holds a write to the status to the spec's rules too.
			validation.Rule = "(oldSelf.hasValue() && oldSelf.value() == self) || (" + validation.Rule + ")"
			validation.OptionalOldSelf = new(true)
		}
		out.XValidations = append(out.XValidations, validation)
	}
	if validation, ok := s.refuseNulls(); ok {
		out.XValidations = append(out.XValidations, validation)
	}
	return &out
}

// refuseNulls is the rule of a struct with notNull fields. To CEL a null field is absent, but it counts in the struct's size.
func (s *schema) refuseNulls() (apiextensionsv1.ValidationRule, bool) {
	var present, names, examples []string
	for _, f := range s.fields {
		present = append(present, "(has(self."+f.name+") ? 1 : 0)")
		if f.example != "" {
			names = append(names, f.name)
			examples = append(examples, f.name+": "+f.example)
		}
	}
	return apiextensionsv1.ValidationRule{
		Rule:    "size(dyn(self)) == " + strings.Join(present, " + "),
		Message: strings.Join(names, " or ") + " " + noValue(strings.Join(examples, " or ")),
	}, len(names) > 0
}

func noValue(example string) string {
	return "has no value: write one, such as " + example + ", or leave it out"
}

// schemaOf panics on a type or a tag that it cannot express, which is a mistake in the program.
// within are the types that t is a part of, outermost first.
func schemaOf(t reflect.Type, within ...reflect.Type) *schema {
	if slices.Contains(within, t) {
		panic(fmt.Sprintf("crds: %s contains itself, which a CRD's schema cannot: keep the inner one as a jsontext.Value", t))
	}
	within = append(within, t)
	if t.Kind() == reflect.Pointer {
		return schemaOf(t.Elem(), within...)
	}
	if s := scalarSchema(t); s != nil {
		return s
	}
	s := &schema{}
	switch t.Kind() {
	case reflect.Slice:
		s.Type = "array"
		s.element = schemaOf(t.Elem(), within...)
	case reflect.Array:
		s.Type = "array"
		s.element = schemaOf(t.Elem(), within...)
		s.MinItems = new(int64(t.Len()))
		s.MaxItems = s.MinItems
	case reflect.Map:
		s.Type = "object"
		s.element = schemaOf(t.Elem(), within...)
		if t.Key() != reflect.TypeFor[string]() {
			s.decode = decodeAs(t)
		}
	case reflect.Struct:
		s.Type = "object"
		for f := range t.Fields() {
			s.addField(f, within)
		}
		s.addRules(t)
	default:
		panic(fmt.Sprintf("crds: no schema for %s", t))
	}
	return s
}

func (s *schema) addField(f reflect.StructField, within []reflect.Type) {
	place := fmt.Sprintf("crds: %s.%s", within[len(within)-1], f.Name)
	tag := strings.Split(f.Tag.Get("json"), ",")
	name := tag[0]
	options := tag[1:]
	if name == "-" || !f.IsExported() && !f.Anonymous {
		return
	}
	if slices.Contains(options, "string") {
		panic(place + " has the json option string, which has no schema: give it the type string")
	}
	inner := schemaOf(f.Type, within...)
	if name == "" {
		embedded := f.Anonymous || slices.Contains(options, "embed")
		if !embedded || inner.Type != "object" || inner.element != nil {
			panic(place + " needs a json name")
		}
		s.add(place, inner.fields...)
		s.Required = append(s.Required, inner.Required...)
		s.rules = append(s.rules, inner.rules...)
		return
	}
	inner.Description = f.Tag.Get("doc")
	inner.example = f.Tag.Get("notNull")
	inner.Nullable = inner.example != "" // or the server would drop the null before any rule saw it
	for option := range strings.FieldsFuncSeq(f.Tag.Get("schema"), func(r rune) bool { return r == ',' }) {
		if option == "required" {
			s.Required = append(s.Required, name)
		} else if !inner.set(option) {
			panic(fmt.Sprintf("%s has the option %q, which is unknown or does not fit its type", place, option))
		}
	}
	s.add(place, field{name: name, schema: inner})
}

func (s *schema) add(place string, fields ...field) {
	for _, f := range fields {
		if s.field(f.name) != nil {
			panic(fmt.Sprintf("%s brings a second field named %q", place, f.name))
		}
		s.fields = append(s.fields, f)
	}
}

func (s *schema) addRules(t reflect.Type) {
	ruled, ok := zero(t).Interface().(Ruled)
	if !ok {
		return
	}
	for name, rules := range ruled.Rules() {
		target := s
		if name != "" {
			target = s.field(name)
		}
		if target == nil {
			panic(fmt.Sprintf("crds: %s has rules for %q, and no such field", t, name))
		}
		for _, rule := range rules {
			target := target
			if target.Type == "array" && !rule.young { // only a whole list can be compared with its stored form
				target = target.element
			}
			// A struct without Rules of its own repeats those of one that it embeds.
			if !slices.ContainsFunc(target.rules, rule.same) {
				target.rules = append(target.rules, rule)
			}
		}
	}
}

// zero returns a pointer to a new struct, on which the methods of its embedded pointers can be called too.
func zero(t reflect.Type) reflect.Value {
	pointer := reflect.New(t)
	for f, value := range pointer.Elem().Fields() {
		if !f.Anonymous || !value.CanSet() {
			continue
		}
		if f.Type.Kind() == reflect.Struct {
			value.Set(zero(f.Type).Elem())
		} else if f.Type.Kind() == reflect.Pointer && f.Type.Elem().Kind() == reflect.Struct {
			value.Set(zero(f.Type.Elem()))
		}
	}
	return pointer
}

// set applies one option of a schema tag, and reports whether it could.
func (s *schema) set(option string) bool {
	key, value, _ := strings.Cut(option, "=")
	switch key {
	case "enum":
		for word := range strings.SplitSeq(value, "|") {
			if s.Type == "string" {
				word = strconv.Quote(word)
			}
			s.Enum = append(s.Enum, apiextensionsv1.JSON{Raw: []byte(word)})
		}
		return s.Type == "string" || s.Type == "integer"
	case "format":
		s.Format = value
		return true
	case "ratchet":
		s.ratchet = true
		return true
	case "min", "max":
		return s.setBound(key, value)
	case "itemMax":
		return s.element != nil && s.element.setBound("max", value)
	}
	return false
}

func (s *schema) setBound(key, value string) bool {
	if s.Type == "integer" || s.Type == "number" {
		n, err := strconv.ParseFloat(value, 64)
		if key == "min" {
			s.Minimum = &n
		} else {
			s.Maximum = &n
		}
		return err == nil
	}
	n, err := strconv.ParseInt(value, 10, 64)
	low, high := s.lengths()
	if err != nil || low == nil {
		return false
	}
	if key == "min" {
		*low = &n
	} else {
		*high = &n
	}
	return true
}

// lengths returns where a string, a list or a map keeps its min and max.
func (s *schema) lengths() (low, high **int64) {
	switch s.Type {
	case "string":
		return &s.MinLength, &s.MaxLength
	case "array":
		return &s.MinItems, &s.MaxItems
	case "object":
		return &s.MinProperties, &s.MaxProperties
	}
	return nil, nil
}
