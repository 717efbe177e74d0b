package manifest

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestReadTakesFilesAsPeopleKeepThem(t *testing.T) {
	const clean, two = "kind: A\nv: 1\n---\nkind: B\n", `{"kind":"A","v":1}{"kind":"B"}`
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
		{strings.Repeat(" ", MaxSize+1), "16 MiB"},
	} {
		if _, err := Read([]byte(test.input)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q: want %q, got %v", test.input, test.want, err)
		}
	}
}

func TestLine(t *testing.T) {
	for _, input := range []string{"\nkind: A\nspec:\n  list:\n  - a\n  - b\n", "\n{\"kind\": \"A\",\n\"spec\": {\n\"list\": [\n\"a\",\n\"b\"]}}"} {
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
