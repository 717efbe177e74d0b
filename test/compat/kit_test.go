package compat

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const module = "homelab.internal/homelab-operator/"

var kitPackages = []string{"conditions", "controller", "crds", "resources", "workqueue"}

func TestKitKeepsItsNames(t *testing.T) {
	t.Parallel()
	expectKept(t, "kit.txt", kitFacts(t, cluster.Root(t)))
}

// kitFacts reads the kit of a source tree from the compiler's export data.
func kitFacts(t *testing.T, root string) (facts []string) {
	t.Helper()
	args := []string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}
	for _, name := range kitPackages {
		args = append(args, module+name)
	}
	exports := map[string]string{}
	for line := range strings.Lines(runGo(t, root, args...)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, name := range kitPackages {
		pkg, err := packages.Import(module + name)
		must(t, err)
		facts = append(facts, packageFacts(pkg)...)
	}
	return facts
}

func TestWhatCountsAsAChange(t *testing.T) {
	for _, c := range []struct {
		name, before, after string
		breaks              bool
	}{
		{name: "new name", before: "func F()", after: "func F(); func G()"},
		{name: "renamed parameters", before: "func F(a int, f func(b int)) (c int)", after: "func F(x int, g func(y int)) int"},
		{name: "renamed type parameter", before: "type T[K any] struct{ F K }; func (T[K]) M(K)", after: "type T[V any] struct{ F V }; func (T[W]) M(W)"},
		{name: "new field", before: "type T struct{ A int }", after: "type T struct{ B, A, c int }"},
		{name: "new method of a sealed interface", before: "type I interface{ m() }", after: "type I interface{ m(); N() }"},
		{name: "lost name", before: "func F()", after: "func f()", breaks: true},
		{name: "constant's value", before: "const C = 1", after: "const C = 2", breaks: true},
		{name: "constant's type", before: "const C = 1", after: "const C int = 1", breaks: true},
		{name: "variable's type", before: "var V int", after: "var V int64", breaks: true},
		{name: "variadic to slice", before: "func F(...int)", after: "func F([]int)", breaks: true},
		{name: "result", before: "func F() int", after: "func F() (int, error)", breaks: true},
		{name: "field's type", before: "type T struct{ A []int }", after: "type T struct{ A []string }", breaks: true},
		{name: "promoted field", before: "type e struct{ A int }; type T struct{ *e }", after: "type e struct{}; type T struct{ *e }", breaks: true},
		{name: "receiver", before: "type T int; func (T) M()", after: "type T int; func (*T) M()", breaks: true},
		{name: "underlying type", before: "type T int", after: "type T string", breaks: true},
		{name: "comparable", before: "type T struct{ a int }", after: "type T struct{ a []int }", breaks: true},
		{name: "constraint", before: "func F[K any]() {}", after: "func F[K comparable]() {}", breaks: true},
		{name: "new type parameter", before: "type T[K any] int", after: "type T[K, V any] int", breaks: true},
		{name: "new method of an open interface", before: "type I interface{ M() }", after: "type I interface{ M(); N() }", breaks: true},
		{name: "sealing an interface", before: "type I interface{ M() }", after: "type I interface{ M(); n() }", breaks: true},
		{name: "lost method of a sealed interface", before: "type I interface{ m(); N() }", after: "type I interface{ m() }", breaks: true},
	} {
		gone := lost(sourceFacts(t, c.before), sourceFacts(t, c.after))
		if (len(gone) > 0) != c.breaks {
			t.Errorf("%s: lost %q, want a loss: %v", c.name, gone, c.breaks)
		}
	}
}

func sourceFacts(t *testing.T, source string) []string {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", "package p; "+source, 0)
	must(t, err)
	config := types.Config{IgnoreFuncBodies: true}
	pkg, err := config.Check("p", files, []*ast.File{file}, nil)
	must(t, err)
	return packageFacts(pkg)
}
