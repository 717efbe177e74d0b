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
// far less memory than a set. A few have thousands, so the slices are sorted, with the oldest object first.
type keysByTerm map[string][]Key

// place finds a version of an object among a term's keys. The cache may have another version of it by now.
func (w *watcher) place(keys []Key, o *Object) (int, bool) {
	return slices.BinarySearchFunc(keys, o, func(key Key, o *Object) int {
		if key == o.Key {
			return 0
		}
		return ByAge(w.objects[key], o)
	})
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
		slices.SortFunc(keys[term], func(a, b Key) int { return ByAge(w.objects[a], w.objects[b]) })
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
			if slices.Contains(terms, term) && old.Created == o.Created {
				continue
			}
			if i, found := w.place(keys[term], old); found {
				deleteAt(keys, term, i)
			}
			touched = append(touched, term)
		}
		for _, term := range terms {
			if i, found := w.place(keys[term], o); !found {
				keys[term] = slices.Insert(keys[term], i, key)
			}
			touched = append(touched, term)
		}
	}
	return touched
}

func (w *watcher) lookup(index *Index, term string, limit int) (found []*Object, err error) {
	if w.err != nil {
		return nil, w.err
	}
	keys := w.index(index)[term]
	for _, key := range keys[:min(len(keys), limit)] {
		found = append(found, w.objects[key])
	}
	return found, nil
}
