package resources

import "fmt"

// PanicError says that a Transform, or the Terms of an Index, panicked on one
// object. Get and GetSpec return it beside the object, until a later version passes.
type PanicError struct {
	Type Type
	Key  Key
	// Func is "Transform" or "Index".
	Func string
	// Value is what was passed to panic.
	Value any
}

func (e *PanicError) Error() string {
	return fmt.Sprintf("%s %s: its %s panicked: %v", e.Type.Kind, e.Key, e.Func, e.Value)
}
