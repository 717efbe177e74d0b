package crds

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/resources"
)

func TestAnnotationLimitsSpareWhatCouldBeServed(t *testing.T) {
	text := func(n int) string { return `"` + strings.Repeat("x", n) + `"` }
	for name, test := range map[string]struct{ annotations, fresh, stored string }{
		"at the limit":    {annotations: `{"a":` + text(16383) + `}`},
		"over with a key": {annotations: `{"ab":` + text(16383) + `}`, fresh: "spec.routeAnnotations: must be at most 16384 characters in all"},
		"a long value":    {annotations: `{"a":` + text(100<<10) + `}`, fresh: "spec.routeAnnotations.a: must be at most 16384"},
		"never served":    {annotations: `{"a":` + text(135<<10) + `}`, fresh: "at most 16384", stored: "spec.routeAnnotations: is over 120 KiB"},
		"the wrong type":  {annotations: `{"a":1}`, fresh: "must be of type string", stored: "must be of type string"},
	} {
		o := &resources.Object{Body: `{"spec":{"domain":"d","subdomain":"a","destination":{"host":"web"},"routeAnnotations":` + test.annotations + `}}`}
		if err := services.Validate(o); !says(err, test.fresh) {
			t.Errorf("%s: Validate gave %v, want %q", name, err, test.fresh)
		}
		services.Type.Transform.Transform(o)
		if err := services.ValidateStored(o); !says(err, test.stored) {
			t.Errorf("%s: ValidateStored gave %v, want %q", name, err, test.stored)
		}
		if spec, _ := resources.Spec[DomainServiceSpec](o); len(o.Body) > maxCachedField || spec.Subdomain != "a" {
			t.Errorf("%s: the cache holds %d bytes, with the subdomain %q", name, len(o.Body), spec.Subdomain)
		}
	}
}

func TestEveryFieldOfASpecHasABound(t *testing.T) {
	var walk func(path string, s *schema)
	walk = func(path string, s *schema) {
		bounded := true
		switch {
		case s.XPreserveUnknownFields != nil:
			bounded = false
		case s.Type == "string":
			bounded = s.MaxLength != nil || len(s.Enum) > 0
		case s.Type == "array":
			bounded = s.MaxItems != nil
		case s.element != nil:
			// Only a rule can bound the keys of a map.
			bounded = s.MaxProperties != nil && slices.ContainsFunc(s.rules, func(rule Rule) bool {
				return slices.ContainsFunc([]Rule{keysFit(), annotationsFit(), entriesFit(maxHeaders)}, rule.same)
			})
		}
		if !bounded {
			t.Errorf("%s has no bound", path)
		}
		if s.element != nil {
			walk(path+"[*]", s.element)
		}
		for _, f := range s.fields {
			walk(path+"."+f.name, f.schema)
		}
	}
	walk("Domain.spec", schemaOf(reflect.TypeFor[DomainSpec]()))
	walk("DomainService.spec", schemaOf(reflect.TypeFor[DomainServiceSpec]()))
}

func TestTheCacheKeepsABoundedPartOfMetadata(t *testing.T) {
	small := resources.Pair{Key: "small", Value: "kept"}
	o := &resources.Object{Annotations: resources.Pairs{{Key: "large", Value: strings.Repeat("x", maxCachedList)}, small}}
	for i := range 10_000 {
		name := fmt.Sprint(i)
		o.Labels = append(o.Labels, resources.Pair{Key: name})
		o.Finalizers = append(o.Finalizers, name)
		o.Owners = append(o.Owners, resources.Owner{Name: name})
	}
	domains.Type.Transform.Transform(o)
	if !slices.Equal(o.Annotations, resources.Pairs{small}) {
		t.Errorf("kept the annotations %.100v", o.Annotations)
	}
	for _, n := range []int{len(o.Labels), len(o.Finalizers), len(o.Owners)} {
		if n < 200 || n > maxCachedList/entrySize {
			t.Errorf("kept %d of 10,000 entries", n)
		}
	}
}
