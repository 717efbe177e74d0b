package resources

import (
	"cmp"
	"slices"
)

// Index finds the objects of a Type by terms computed from them. It is known by
// its address, and built on first use. Terms must be pure, and not read Status.
// If it panics, that object is left out of the index: see PanicError.
// A Reader depends on a term whatever its index, so that looking for one term in many costs one entry.
type Index struct {
	Type  Type
	Terms func(*Object) []string
}

// keysByTerm is the content of an Index. Most terms have one key, for which a slice takes
// far less memory than a set. A few have thousands, so the slices are sorted.
type keysByTerm map[string][]Key

func (m keysByTerm) add(term string, key Key) {
	i, found := slices.BinarySearchFunc(m[term], key, compareKeys)
	if !found {
		m[term] = slices.Insert(m[term], i, key)
	}
}

func (m keysByTerm) remove(term string, key Key) {
	i, found := slices.BinarySearchFunc(m[term], key, compareKeys)
	if found {
		deleteAt(m, term, i)
	}
}

func compareKeys(a, b Key) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}

// deleteAt removes m[key][i], and the key with its last value.
func deleteAt[K comparable, V any](m map[K][]V, key K, i int) {
	if len(m[key]) == 1 {
		delete(m, key)
	} else {
		m[key] = slices.Delete(m[key], i, i+1)
	}
}

// index returns the content of an index, and builds it if need be.
func (w *watcher) index(index *Index) keysByTerm {
	if keys := w.indexes[index]; keys != nil {
		return keys
	}
	keys := keysByTerm{}
	w.indexes[index] = keys
	for key, o := range w.objects {
		terms, err := index.terms(o)
		if err != nil && w.panicOf(key) == nil {
			w.indexPanics[key] = err
			w.reportPanic(key, nil)
		}
		for _, term := range terms {
			keys[term] = append(keys[term], key)
		}
	}
	for term := range keys {
		slices.SortFunc(keys[term], compareKeys)
		keys[term] = slices.Compact(keys[term])
	}
	return keys
}

// reindex moves an object from its old terms to its new ones, and returns both. Either version may be nil.
func (w *watcher) reindex(key Key, old, o *Object) (touched []string) {
	oldPanic := w.indexPanics[key]
	delete(w.indexPanics, key)
	for index, keys := range w.indexes {
		oldTerms, _ := index.terms(old) // if it panics, old was never added
		terms, err := index.terms(o)
		// Of several panics, stay with the one that was reported.
		if err != nil && (w.indexPanics[key] == nil || samePanic(err, oldPanic)) {
			w.indexPanics[key] = err
		}
		for _, term := range oldTerms {
			if !slices.Contains(terms, term) {
				keys.remove(term, key)
				touched = append(touched, term)
			}
		}
		for _, term := range terms {
			keys.add(term, key)
			touched = append(touched, term)
		}
	}
	return touched
}

func (w *watcher) lookup(index *Index, term string) (found []*Object, err error) {
	if w.err != nil {
		return nil, w.err
	}
	for _, key := range w.index(index)[term] {
		found = append(found, w.objects[key])
	}
	slices.SortFunc(found, ByAge)
	return found, nil
}
