package manifest

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestReadTakesFilesAsPeopleKeepThem(t *testing.T) {
	const clean = "kind: A\nv: 1\n---\nkind: B\n"
	const two = `{"kind":"A","v":1}{"kind":"B"}`
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct{ input, want string }{
		"documents":        {clean, two},
		"empty documents":  {"---\n# nothing\n---\nnull\n---\n" + clean + "...\n---\n", two},
		"nothing":          {"", ""},
		"CRLF and a BOM":   {"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), two},
		"joined with BOMs": {"\ufeffkind: A\nv: 1\n\ufeff---\nkind: B\n", two},
		"UTF-16":           {utf16, two},
		"JSON stream":      {"{\n\t\"kind\": \"A\", \"v\": 1}\n{\"kind\": \"B\"}", two},
		"JSON array":       {`[{"kind":"A","v":1},{"kind":"B"}]`, two},
		"JSON escapes":     {`{"v":"\/\ud83d\ude00","w":"no","x":null}`, `{"v":"/😀","w":"no","x":null}`},
		"nested lists":     {"kind: List\nitems:\n- {kind: A, v: 1}\n- {kind: list, items: [{kind: B}]}", two},
		"typed list":       {"{apiVersion: a/v1, kind: AList, items: [{}]}", `{"apiVersion":"a/v1","kind":"A"}`},
		"not a list":       {"kind: AllowList", `{"kind":"AllowList"}`},
		"as kubectl":       {"{a: no, b: 'no', c: 2024-01-02, 80: !!str on}", `{"80":"on","a":false,"b":"no","c":"2024-01-02"}`},
		"whole numbers":    {`{"a":80.0,"b":8e1}`, `{"a":80,"b":80}`},
		"directives":       {"%YAML 1.1\n---\nkind: A\nv: 1\n...\n%YAML 1.1\n--- # next\nkind: B", two},
		"dashes in text":   {"a: |\n  ---\n---b: 1", `{"---b":1,"a":"---\n"}`},
		"keys stay text":   {"{no: 1, null: 2, 1.0: 3, a: &k b, *k : 4, '<<': 5}", `{"1.0":3,"<<":5,"a":"b","b":4,"no":1,"null":2}`},
		"merge keys":       {"a: &a {p: 1, q: 1}\nb: {q: 2, <<: [*a, {p: 3, r: 3}]}", `{"a":{"p":1,"q":1},"b":{"p":1,"q":2,"r":3}}`},
	} {
		documents, err := Read([]byte(test.input))
		got := ""
		for _, d := range documents {
			got += string(d.JSON)
		}
		if got != test.want || err != nil {
			t.Errorf("%s: want %s, got %s, %v", name, test.want, got, err)
		}
	}
}

func TestReadSaysWhatIsWrong(t *testing.T) {
	bomb := "a: &a [" + strings.Repeat("x", 100) + "]\n"
	for name := 'b'; name < 'm'; name++ {
		bomb += string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+",", 9) + "]\n"
	}
	var keys strings.Builder
	for i := range 20_001 {
		fmt.Fprintf(&keys, "%d: a\n", i)
	}
	wide := keys.String()
	for _, test := range []struct{ input, want string }{
		{"kind: A\n---\nkind: A\nkind: B", `line 4: duplicate field "kind"`},
		{"{\"a\": 1,\n\"a\": 2}", `line 2: duplicate field "a"`},
		{"a: 1\nb:\n\tc: 2", "line 3"},
		{"name: {{ .Values.name }}", "template"},
		{"just text", "line 1: not a Kubernetes object"},
		{`{"kind": "A"`, "not valid YAML or JSON"},
		{"a: \xff", "UTF-8"},
		{"a: &a [*a]", "100 levels"},
		{strings.Repeat("[", 200) + strings.Repeat("]", 200), "100 levels"},
		{strings.Repeat("[", 100_000), "depth"},
		{bomb, "aliases"},
		{"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("{*a : 1},", 9) + "]", "aliases"},
		{"a: 1\n---\na: 1\nb:\n\tc: 2", "not valid YAML or JSON: line 5: "},
		{"a: 1\n---\nb: *a", "anchor 'a' referenced, in the document that starts at line 2"},
		{"a: {<<: 1}", "merge requires map"},
		{"a: .inf", "line 1: "},
		{"a: [" + strings.Repeat("1,", 300_000) + "]", "values, the limit for one of its size"},
		{strings.Repeat("- 1\n", 400_000), "values, the limit for one of its size"},
		{strings.Repeat("1 ", 400_000), "not a Kubernetes object"},
		{wide, "this one has 20001"},
		{"kind: " + strings.Repeat("A", 300) + "\nitems: [{}]", "over 256 characters"},
		{strings.Repeat(" ", MaxSize+1), "16 MiB"},
	} {
		if _, err := Read([]byte(test.input)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q: want %q, got %v", test.input, test.want, err)
		}
	}
}

func TestObjectsAndDocumentsAreCounted(t *testing.T) {
	limits := Limits{Size: 1 << 20, Objects: 2, Values: 100}
	for input, want := range map[string]string{
		"[{}, {}]":        "<nil>",
		"[{}, {}, {}]":    "line 1: more than 2 objects: split it",
		"---\n---\n---\n": "line 3: more than 2 documents: split it",
	} {
		if _, err := limits.Read([]byte(input)); fmt.Sprint(err) != want {
			t.Errorf("%q: want %s, got %v", input, want, err)
		}
	}
}

func TestLine(t *testing.T) {
	for _, input := range []string{"---\nkind: A\nspec:\n  list:\n  - a\n  - b\n", "#\n--- {kind: A,\n spec: {\n list: [\n a,\n b]}}", "\nkind: A\nspec:\n  list:\n  - a\n  - b\n", "\n{\"kind\": \"A\",\n\"spec\": {\n\"list\": [\n\"a\",\n\"b\"]}}"} {
		documents, err := Read([]byte(input))
		if err != nil {
			t.Fatal(err)
		}
		for field, want := range map[string]int{"": 2, "spec": 3, "spec.absent": 3, "spec.list": 4, "spec.list[1]": 6} {
			if got := documents[0].Line(field); got != want {
				t.Errorf("%q in %q: want line %d, got %d", field, input, want, got)
			}
		}
	}
}
