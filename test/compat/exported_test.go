package compat

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// packageFacts says what code outside a package can rely on, in lines that a compatible change only adds to.
func packageFacts(pkg *types.Package) (facts []string) {
	for _, short := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(short)
		if !object.Exported() {
			continue
		}
		name := pkg.Name() + "." + short
		switch object := object.(type) {
		case *types.Const:
			facts = append(facts, fmt.Sprintf("%s: const %s = %s", name, spell(object.Type()), object.Val().ExactString()))
		case *types.Var:
			facts = append(facts, name+": var "+spell(object.Type()))
		case *types.Func:
			facts = append(facts, name+": "+spell(object.Type()))
		case *types.TypeName:
			for _, fact := range typeFacts(object) {
				facts = append(facts, name+": "+fact)
			}
		}
	}
	return facts
}

func typeFacts(object *types.TypeName) (facts []string) {
	named, ok := object.Type().(*types.Named)
	if !ok {
		return []string{"alias of " + spell(object.Type())}
	}
	declaration := "type" + spellTypeParameters(named.TypeParams())
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		facts = append(fieldsOf(named, underlying), declaration+" struct")
	case *types.Interface:
		facts = append(facts, declaration+" interface")
		sealed := slices.ContainsFunc(slices.Collect(underlying.Methods()), func(m *types.Func) bool { return !m.Exported() })
		if !sealed {
			// One line for all methods, so that a new one changes it.
			facts = append(facts, "implemented by "+spell(underlying))
		}
	default:
		facts = append(facts, declaration+" "+spell(underlying))
	}
	if types.Comparable(named) {
		facts = append(facts, "comparable")
	}
	facts = append(facts, methodsOf("method", named)...)
	return append(facts, methodsOf("pointer method", types.NewPointer(named))...)
}

// fieldsOf includes the fields that embedded structs promote.
func fieldsOf(outer types.Type, s *types.Struct) (facts []string) {
	for field := range s.Fields() {
		selected, _, _ := types.LookupFieldOrMethod(outer, true, field.Pkg(), field.Name())
		if selected != field {
			continue // shadowed
		}
		if field.Exported() {
			facts = append(facts, "field "+field.Name()+" "+spell(field.Type()))
		}
		embedded := field.Type()
		if pointer, ok := embedded.(*types.Pointer); ok {
			embedded = pointer.Elem()
		}
		if inner, ok := embedded.Underlying().(*types.Struct); ok && field.Embedded() {
			facts = append(facts, fieldsOf(outer, inner)...)
		}
	}
	return facts
}

func methodsOf(what string, receiver types.Type) (facts []string) {
	for method := range types.NewMethodSet(receiver).Methods() {
		if method.Obj().Exported() {
			facts = append(facts, what+" "+method.Obj().Name()+" "+spell(method.Type()))
		}
	}
	return facts
}

// spell writes a type without the names of parameters, and with type parameters by position.
func spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.TypeParam:
		return fmt.Sprint("T", t.Index())
	case *types.Named:
		name := t.Obj().Name()
		if pkg := t.Obj().Pkg(); pkg != nil {
			name = strings.TrimPrefix(pkg.Path(), module) + "." + name
		}
		var arguments []string
		for argument := range t.TypeArgs().Types() {
			arguments = append(arguments, spell(argument))
		}
		return name + bracketed(arguments)
	case *types.Pointer:
		return "*" + spell(t.Elem())
	case *types.Slice:
		return "[]" + spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), spell(t.Elem()))
	case *types.Map:
		return "map[" + spell(t.Key()) + "]" + spell(t.Elem())
	case *types.Chan:
		direction := map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}
		return direction[t.Dir()] + spell(t.Elem())
	case *types.Signature:
		return spellSignature(t)
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name()+" "+spell(field.Type()))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		if !t.IsMethodSet() {
			return t.String()
		}
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name()+" "+spell(method.Type()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	default:
		return t.String()
	}
}

func spellSignature(s *types.Signature) string {
	parameters := spellEach(s.Params())
	if s.Variadic() {
		last := len(parameters) - 1
		parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
	}
	text := "func" + spellTypeParameters(s.TypeParams()) + "(" + strings.Join(parameters, ", ") + ")"
	if s.Results().Len() > 0 {
		text += " (" + strings.Join(spellEach(s.Results()), ", ") + ")"
	}
	return text
}

func spellEach(tuple *types.Tuple) (all []string) {
	for variable := range tuple.Variables() {
		all = append(all, spell(variable.Type()))
	}
	return all
}

func spellTypeParameters(list *types.TypeParamList) string {
	var all []string
	for parameter := range list.TypeParams() {
		all = append(all, spell(parameter)+" "+spell(parameter.Constraint()))
	}
	return bracketed(all)
}

func bracketed(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ", ") + "]"
}
