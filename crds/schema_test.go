package crds

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"
)

type tree struct {
	Children map[string][]*tree `json:"children"`
}

type Named struct {
	Name string `json:"name" schema:"required"`
}

func (Named) Rules() map[string][]Rule {
	return map[string][]Rule{"name": {Avoids("^a$", "must not be a")}}
}

func TestDefineSaysWhyATypeHasNoSchema(t *testing.T) {
	for want, value := range map[string]any{
		"crds.tree contains itself": tree{},
		"use metav1.Duration":       []time.Duration{},
		"no schema for chan int":    map[string]chan int{},
		"Size needs a json name":    struct{ Size int }{},
		`second field named "name"`: struct {
			Named
			Other string `json:"name"`
		}{},
		"the json option string": struct {
			Size int `json:"size,string"`
		}{},
		`"itemMax=1", which is unknown or does not fit`: struct {
			Size int `json:"size" schema:"itemMax=1"`
		}{},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("want a panic with %q, got %s", want, got)
				}
			}()
			schemaOf(reflect.TypeOf(value))
		}()
	}
}

type ownRules struct{ Named }

func (ownRules) Rules() map[string][]Rule {
	return map[string][]Rule{"name": {Avoids("^b$", "must not be b")}}
}

func TestAnEmbeddedStructBringsItsRulesOnce(t *testing.T) {
	for _, test := range []struct {
		value any
		rules int
	}{
		{value: struct{ Named }{}, rules: 1},
		{value: struct{ *Named }{}, rules: 1},
		{value: ownRules{}, rules: 2},
	} {
		s := schemaOf(reflect.TypeOf(test.value)).openAPI()
		if rules := s.Properties["name"].XValidations; len(rules) != test.rules || fmt.Sprint(s.Required) != "[name]" {
			t.Errorf("%T has the rules %v, and requires %v", test.value, rules, s.Required)
		}
	}
}
