package controller

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"sigs.k8s.io/yaml"
)

func tree(t *testing.T, text string) (v any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &v); err != nil {
		t.Fatal(err)
	}
	return v
}

func TestFit(t *testing.T) {
	const want = `{spec: {hosts: [a], http: [{port: 1}]}}`
	for have, verdict := range map[string]string{
		want: " []",
		`{spec: {hosts: [a], http: [{port: 1, timeout: 5}], exportTo: [x]}}`: " []",
		`{spec: {hosts: [z, a], http: [{port: 1}]}}`:                         " [spec.hosts]",
		`{spec: {hosts: [b], http: [{port: 1}]}}`:                            "spec.hosts []",
		`{spec: {hosts: [a], http: [{port: 2}]}}`:                            "spec.http []",
		`{spec: {hosts: [a]}}`:                                               "spec.http []",
		`{spec: {hosts: {a: b}}}`:                                            "spec.hosts []",
		`{}`:                                                                 "spec []",
	} {
		if differs, padded := fit(tree(t, want), tree(t, have), nil); fmt.Sprint(differs, padded) != verdict {
			t.Errorf("%s: got %q, want %q", have, fmt.Sprint(differs, padded), verdict)
		}
	}
}

func TestMerge(t *testing.T) {
	for name, c := range map[string]struct{ last, want, have, result string }{
		"others' fields stay":         {`{a: 1}`, `{a: 2}`, `{a: 1, b: 1}`, `{a: 2, b: 1}`},
		"a dropped field goes, whole": {`{p: {tls: {mode: x}}}`, `{}`, `{p: {tls: {mode: x}}}`, `{}`},
		"but not what others added":   {`{p: {tls: x}}`, `{}`, `{p: {tls: x, pool: 1}}`, `{p: {pool: 1}}`},
		"additions inside lists stay": {`{l: [{a: 1, old: 1}]}`, `{l: [{a: 2}]}`, `{l: [{a: 1, old: 1, b: 1}]}`, `{l: [{a: 2, b: 1}]}`},
		"also through a repair":       {`{l: [{a: 1}]}`, `{l: [{a: 1}]}`, `{l: [{a: 9, b: 1}]}`, `{l: [{a: 1, b: 1}]}`},
		"and behind a new entry":      {`{l: [{a: 1}]}`, `{l: [{a: 1}]}`, `{l: [{z: 1}, {a: 1, b: 1}]}`, `{l: [{a: 1, b: 1}]}`},
		"a rival field goes":          {`{l: [{route: 1}]}`, `{l: [{route: 1}]}`, `{l: [{redirect: 1}]}`, `{l: [{route: 1}]}`},
		"an added entry goes":         {`{l: [a]}`, `{l: [a]}`, `{l: [z, a]}`, `{l: [a]}`},
		"a shared list keeps others' entries": {
			`{shared: [{name: a, p: 1}, {name: b}]}`, `{shared: [{name: a, p: 2}]}`,
			`{shared: [{name: z}, {name: b}, {name: a, p: 1, q: 1}]}`, `{shared: [{name: a, p: 2, q: 1}, {name: z}]}`,
		},
	} {
		if got := merge(tree(t, c.last), tree(t, c.want), tree(t, c.have), "shared"); !reflect.DeepEqual(got, tree(t, c.result)) {
			t.Errorf("%s: got %v, want %s", name, got, c.result)
		}
	}
}

func randomTree(random *rand.Rand, depth int) any {
	switch kind := random.IntN(3); {
	case depth == 3 || depth > 0 && kind == 0:
		fields := map[string]any{}
		for range 1 + random.IntN(3) {
			fields[string(rune('a'+random.IntN(3)))] = randomTree(random, depth-1)
		}
		return fields
	case depth > 0 && kind == 1:
		return []any{randomTree(random, depth-1), randomTree(random, depth-1)}[random.IntN(2):]
	}
	return float64(random.IntN(2))
}

// One write must be enough, whatever was there, or the loop would never be silent.
func TestMergeConverges(t *testing.T) {
	for seed := range uint64(5000) {
		random := rand.New(rand.NewPCG(seed, 0))
		last, want, have := randomTree(random, 3), randomTree(random, 3), randomTree(random, 3)
		once := merge(last, want, have, "")
		if differs, padded := fit(want, once, path{"f:"}); differs != nil || padded != nil {
			t.Fatalf("seed %d: %v does not hold %v", seed, once, want)
		}
		if twice := merge(want, want, once, ""); !reflect.DeepEqual(once, twice) {
			t.Fatalf("seed %d: a second merge made %v of %v", seed, twice, once)
		}
		if alone := merge(last, want, last, ""); !reflect.DeepEqual(alone, want) {
			t.Fatalf("seed %d: with nobody else writing, got %v, want %v", seed, alone, want)
		}
	}
}

func TestManaged(t *testing.T) {
	fields := tree(t, `{"f:spec": {"f:http": {}, "f:listeners": {'k:{"name":"a"}': {"f:port": {}}}}}`).(map[string]any)
	for _, c := range []struct {
		at   path
		want bool
	}{
		{path{"f:spec", "f:http", `k:{"name":""}`, "f:match"}, true},
		{path{"f:spec", "f:hosts"}, false},
		{path{"f:spec", "f:listeners"}, true},
		{path{"f:spec", "f:listeners", `k:{"name":"a"}`, "f:tls"}, false},
	} {
		if managed(fields, c.at) != c.want {
			t.Errorf("%q: want %t", []string(c.at), c.want)
		}
	}
}
