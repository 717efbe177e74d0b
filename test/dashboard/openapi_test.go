package dashboard

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/test/internal/scene"
)

type schema struct {
	Ref        string `json:"$ref"`
	Type       string
	Enum       []string
	Required   []string
	Properties map[string]schema
	Items      *schema
}

type response struct {
	Ref     string `json:"$ref"`
	Content map[string]struct{ Schema schema }
}

type described struct{ Responses map[string]response }

type openAPI struct {
	Paths      map[string]struct{ Get, Put, Post, Delete *described }
	Components struct {
		Schemas   map[string]schema
		Responses map[string]response
	}
}

type operation struct {
	method, path string
	*described
}

func readOpenAPI(h *home) (api openAPI) {
	must(h.t, yaml.Unmarshal([]byte(h.get("/api/v1/openapi.yaml").want(200).body), &api))
	return api
}

// operations are all that the OpenAPI file lists, on the site wiki, with its deletion last.
func operations(h *home) (all []operation) {
	fill := strings.NewReplacer("{namespace}", h.namespace, "{resource}", "domainservices", "{name}", "wiki")
	for path, item := range readOpenAPI(h).Paths {
		path = fill.Replace(path)
		all = append(all, operation{"GET", path, item.Get}, operation{"PUT", path, item.Put}, operation{"POST", path, item.Post}, operation{"DELETE", path, item.Delete})
	}
	slices.SortFunc(all, func(a, b operation) int { return strings.Compare(b.method, a.method) })
	return slices.DeleteFunc(all, func(op operation) bool { return op.described == nil })
}

func TestAnswersAreAsTheOpenAPIFileSays(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	scene.Ingress(h.Cluster, h.namespace, "old", "old."+h.hostname, "wiki")
	scene.Crash(h.Cluster, h.namespace, "wiki")
	h.await(h.path("wiki")+"/diagnosis", `"fix"`)
	api := readOpenAPI(h)
	others := h.admin().await("/api/v1/diagnoses?routes=all&namespace="+h.namespace, `"kind":"Ingress"`)
	api.check(t, "all routes: ", api.Paths["/api/v1/diagnoses"].Get.Responses["200"].Content["application/json"].Schema, decode[any](others))
	for _, op := range operations(h) {
		body := ""
		if strings.HasSuffix(op.path, "/probe") {
			continue // It is off here.
		}
		if op.method == "PUT" || op.method == "POST" {
			body = site("wiki")
		}
		answer := h.send(op.method, op.path, strings.NewReader(body))
		promised, ok := op.Responses[fmt.Sprint(answer.StatusCode)]
		if name, found := strings.CutPrefix(promised.Ref, "#/components/responses/"); found {
			promised = api.Components.Responses[name]
		}
		mediaType := answer.Header.Get("Content-Type")
		content, typed := promised.Content[mediaType]
		if !ok || !typed && mediaType != "" {
			t.Errorf("%s %s answers %d %s, which is not described", op.method, op.path, answer.StatusCode, mediaType)
		} else if mediaType == "application/json" {
			var value any
			must(t, json.NewDecoder(answer.Body).Decode(&value))
			api.check(t, op.method+" "+op.path+": ", content.Schema, value)
		}
		must(t, answer.Body.Close())
	}
}

// check is stricter than JSON Schema: an object may have no field beyond those listed.
func (api openAPI) check(t *testing.T, at string, s schema, value any) {
	if name, found := strings.CutPrefix(s.Ref, "#/components/schemas/"); found {
		s = api.Components.Schemas[name]
	}
	got := "null"
	switch value := value.(type) {
	case bool:
		got = "boolean"
	case float64:
		got = "integer"
	case string:
		got = "string"
		if s.Enum != nil && !slices.Contains(s.Enum, value) {
			t.Errorf("%s is %q, not one of %v", at, value, s.Enum)
		}
	case []any:
		got = "array"
		for _, item := range value {
			api.check(t, at+"[]", *s.Items, item)
		}
	case map[string]any:
		got = "object"
		for _, name := range slices.Concat(s.Required, slices.Collect(maps.Keys(value))) {
			if s.Properties != nil {
				api.check(t, at+"."+name, s.Properties[name], value[name])
			}
		}
	}
	equal(t, "the type of "+at, got, s.Type)
}
