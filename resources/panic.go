package resources

import (
	"fmt"
	"runtime/debug"
)

// PanicError says that a Transform, or the Terms of an Index, panicked on one
// object. Get and GetSpec return it beside the object, until a later version passes.
//
// After a panic in Terms, the object is whole, and missing from that index. After one in
// a Transform it is in no index, and has no Body, Status or Annotations wherever it is returned.
type PanicError struct {
	Type Type
	Key  Key
	// Func is "Transform" or "Index".
	Func string
	// Value is what was passed to panic.
	Value any

	stack []byte
}

func (e *PanicError) Error() string {
	return fmt.Sprintf("%s %s: its %s panicked: %v", e.Type.Kind, e.Key, e.Func, e.Value)
}

func samePanic(a, b *PanicError) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Error() == b.Error()
}

// transform runs the Type's Transform on o, in place.
func (t Type) transform(o *Object) {
	if t.Transform == nil {
		return
	}
	original := *o
	defer func() {
		if value := recover(); value != nil {
			// There is no telling what it would have dropped, which may be large or secret.
			*o = original
			o.Body = ""
			o.Status = ""
			o.Annotations = nil
			o.transformPanic = &PanicError{Type: t, Key: o.Key, Func: "Transform", Value: value, stack: debug.Stack()}
		}
	}()
	t.Transform.Transform(o)
}

// terms runs the Index's Terms on o, which may be nil.
func (index *Index) terms(o *Object) (terms []string, err *PanicError) {
	if o == nil || o.transformPanic != nil {
		return nil, nil
	}
	defer func() {
		if value := recover(); value != nil {
			err = &PanicError{Type: index.Type, Key: o.Key, Func: "Index", Value: value, stack: debug.Stack()}
		}
	}()
	return index.Terms(o), nil
}

// panicOf returns why the cached object has failed, or nil.
func (w *watcher) panicOf(key Key) *PanicError {
	if o := w.objects[key]; o != nil && o.transformPanic != nil {
		return o.transformPanic
	}
	return w.indexPanics[key]
}

// reportPanic logs an object's panic if it is new, and wakes the object's Readers,
// also the one whose write caused it.
func (w *watcher) reportPanic(key Key, old *PanicError) {
	err := w.panicOf(key)
	if err == nil || samePanic(err, old) {
		return
	}
	r := w.registry
	r.log.Error(err, "cannot cache an object", "resource", w.of.String(), "object", key.String(), "stack", string(err.stack))
	r.wake(onObject(objectRef{watcher: w, key: key}), nil)
	r.wake(onObject(objectRef{watcher: w, key: key, withStatus: true}), nil)
}
