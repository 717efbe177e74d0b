package controller

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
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

func merge(last, want, have any, sharedList string) any {
	return merger{sharedList: sharedList}.value(last, want, have)
}

func TestCompare(t *testing.T) {
	const site = `{spec: {hosts: [a], http: [{port: 1}]}}`
	const empties = `{spec: {a: false, b: 0, c: "", d: [], e: {}, f: {g: false}, l: [{port: 1, x: false}]}}`
	for _, c := range []struct {
		want, have string
		field      string
		padded     string
		missing    []string
	}{
		{want: site, have: site},
		{want: site, have: `{spec: {hosts: [a], http: [{port: 1, timeout: 5}], exportTo: [x]}}`},
		{want: site, have: `{spec: {hosts: [z, a], http: [{port: 1}]}}`, padded: "spec.hosts"},
		{want: site, have: `{spec: {hosts: [b], http: [{port: 1}]}}`, field: "spec.hosts"},
		{want: site, have: `{spec: {hosts: [a], http: [{port: 2}]}}`, field: "spec.http"},
		{want: site, have: `{spec: {hosts: [a]}}`, field: "spec.http"},
		{want: site, have: `{spec: {hosts: {a: b}}}`, field: "spec.hosts"},
		{want: site, have: `{}`, field: "spec"},
		{want: empties, have: empties},
		{want: empties, have: `{spec: {l: [{port: 1}]}}`, missing: []string{"spec.a", "spec.b", "spec.c", "spec.d", "spec.e", "spec.f", "spec.l.x"}},
		{want: empties, have: `{spec: {a: true, l: [{port: 1}]}}`, field: "spec.a"},
	} {
		got := compare(tree(t, c.want), tree(t, c.have), nil)
		if got.field != c.field || fmt.Sprint(got.padded) != "["+c.padded+"]" || !slices.Equal(got.missing, c.missing) {
			t.Errorf("%s: got %+v, want %+v", c.have, got, c)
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
		"an addition follows its entry past a new first one": {
			`{l: [{name: a}]}`, `{l: [{name: b}, {name: a}]}`, `{l: [{name: a, kind: K, port: 1}]}`, `{l: [{name: b}, {name: a, kind: K, port: 1}]}`,
		},
		"and does not pass to its replacement": {`{l: [{name: a}]}`, `{l: [{name: b}]}`, `{l: [{name: a, port: 1}]}`, `{l: [{name: b}]}`},
		"nor to another section": {
			`{l: [{name: a, sectionName: x}]}`, `{l: [{name: a}]}`, `{l: [{name: a, sectionName: x, port: 1}]}`, `{l: [{name: a}]}`,
		},
		"an entry that contains another is not taken for it": {
			`{l: [{name: a}, {name: a, sectionName: x}]}`, `{l: [{name: a}, {name: a, sectionName: x}]}`,
			`{l: [{name: a, sectionName: x, port: 2}, {name: a, port: 1}]}`, `{l: [{name: a, port: 1}, {name: a, sectionName: x, port: 2}]}`,
		},
		"a filter of another type has none of the old one's defaults": {
			`{l: [{type: A, a: {to: x}}]}`, `{l: [{type: B, b: {to: x}}]}`, `{l: [{type: A, a: {to: x, code: 302}}]}`, `{l: [{type: B, b: {to: x}}]}`,
		},
		"in an entry, an object that we drop goes whole": {
			`{l: [{a: {to: x}}]}`, `{l: [{b: 1}]}`, `{l: [{a: {to: x, code: 302}, c: 1}]}`, `{l: [{b: 1, c: 1}]}`,
		},
		"a nested name is an identity": {
			`{l: [{port: {name: p}, h: 1}, {port: {name: q}, h: 1}]}`, `{l: [{port: {name: q}, h: 2}, {port: {name: p}, h: 2}]}`,
			`{l: [{port: {name: p}, h: 1}, {port: {name: q}, h: 9, tls: 1}]}`, `{l: [{port: {name: q}, h: 2, tls: 1}, {port: {name: p}, h: 2}]}`,
		},
		"two changed entries without identity are ours whole": {
			`{l: [{a: 1}, {a: 2}]}`, `{l: [{a: 3}, {a: 4}]}`, `{l: [{a: 1, b: 1}, {a: 2}]}`, `{l: [{a: 3}, {a: 4}]}`,
		},
		"a false that the server dropped is no removal": {
			`{l: [{a: 1, x: false}]}`, `{l: [{a: 2, x: false}]}`, `{l: [{a: 1, b: 1}]}`, `{l: [{a: 2, x: false, b: 1}]}`,
		},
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
		last := randomTree(random, 3)
		want := randomTree(random, 3)
		have := randomTree(random, 3)
		once := merge(last, want, have, "")
		if diff := compare(want, once, nil); diff.field != "" || diff.padded != nil || diff.missing != nil {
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

// However a list of named entries is reordered, grown or edited, what others added stays with its own entry.
func TestAdditionsStayWithTheirEntry(t *testing.T) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var last, want, have []any
		for _, n := range random.Perm(6)[:random.IntN(6)] {
			last = append(last, map[string]any{"name": fmt.Sprint(n), "ours": "old"})
			have = append(have, map[string]any{"name": fmt.Sprint(n), "ours": []string{"old", "edited"}[random.IntN(2)], "theirs": fmt.Sprint(n)})
		}
		random.Shuffle(len(have), reflect.Swapper(have))
		for _, n := range random.Perm(6)[:random.IntN(6)] {
			want = append(want, map[string]any{"name": fmt.Sprint(n), "ours": []string{"old", "new"}[random.IntN(2)]})
		}
		for _, entry := range mergeList(last, want, have) {
			var theirs any
			if slices.ContainsFunc(last, func(e any) bool { return nameOf(e) == nameOf(entry) }) {
				theirs = nameOf(entry)
			}
			if asFields(entry)["theirs"] != theirs {
				t.Fatalf("seed %d: got %v from %v", seed, entry, have)
			}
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
