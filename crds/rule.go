package crds

import (
	"regexp"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// Ruled is a struct with validation rules.
type Ruled interface {
	// Rules lists them by JSON field name, with "" for the struct itself. A list's rules apply to its items.
	Rules() map[string][]Rule
}

// Rule is one check in two forms: CEL for the API server, and Go for Validate.
type Rule struct {
	cel, message string
	// holds may leave the value as a struct in decoded, for the next rule on it.
	holds func(value any, decoded *any) bool
	// young is as the tag ratchet, for this rule alone. On a list, it is about the whole list.
	young bool
}

func young(r Rule) Rule {
	r.young = true
	return r
}

// MarshalJSONTo writes the rule as an entry of x-kubernetes-validations.
func (r Rule) MarshalJSONTo(e *jsontext.Encoder) error {
	return json.MarshalEncode(e, r.openAPI())
}

func (r Rule) openAPI() apiextensionsv1.ValidationRule {
	return apiextensionsv1.ValidationRule{Rule: r.cel, Message: r.message}
}

func (r Rule) same(other Rule) bool { return r.cel == other.cel && r.message == other.message }

// Matches requires a string to match an RE2 pattern, which may not hold three quotes in a row.
func Matches(pattern, message string) Rule {
	matches := matcher(pattern)
	return Rule{cel: celMatches("self", pattern), message: message, holds: func(v any, _ *any) bool { return matches(v.(string)) }}
}

// Avoids requires a string not to match an RE2 pattern.
func Avoids(pattern, message string) Rule {
	r := Matches(pattern, message)
	return Rule{cel: "!" + r.cel, message: message, holds: func(v any, _ *any) bool { return !r.holds(v, nil) }}
}

// Holds is any other rule on a T. The caller sees to it that cel and holds agree.
func Holds[T any](cel, message string, holds func(T) bool) Rule {
	return Rule{cel: cel, message: message, holds: func(v any, decoded *any) bool {
		typed, ok := (*decoded).(T)
		if !ok && convert(v, &typed) != nil {
			return false
		}
		*decoded = typed
		return holds(typed)
	}}
}

// eitherOf wants exactly one of two fields. Unlike Holds it decodes nothing, which counts for a rule on every site's whole spec.
func eitherOf(a, b string) Rule {
	return Rule{cel: "has(self." + a + ") != has(self." + b + ")", message: "set exactly one of " + a + " and " + b, holds: func(v any, _ *any) bool {
		fields, _ := v.(map[string]any)
		return (fields[a] != nil) != (fields[b] != nil)
	}}
}

// set is CEL for a field that is there and not empty.
func set(field string) string { return "(has(self." + field + ") && size(self." + field + ") > 0)" }

func celMatches(value, pattern string) string { return value + ".matches(r'''" + pattern + "''')" }

func matcher(pattern string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return func(s string) bool { return compiled().MatchString(s) }
}
