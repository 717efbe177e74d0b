package controller

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// This file and merge.go work on decoded JSON: the one place where a child has no type.

// A path leads into an object, in the notation of managedFields: "f:" for a field, "k:" for a list entry.
type path []string

func (p path) String() string {
	var fields []string
	for _, step := range p {
		if name, ok := strings.CutPrefix(step, "f:"); ok {
			fields = append(fields, name)
		}
	}
	return strings.Join(fields, ".")
}

func (p path) with(step string) path { return append(slices.Clip(p), step) }

// A difference is how an object departs from what we want. If field is set, the rest is not.
type difference struct {
	field   string   // the first that has another value
	padded  []path   // lists that have more entries than ours
	missing []string // fields that we want empty, and that are absent
}

func differsAt(at path) difference { return difference{field: cmp.Or(at.String(), "the body")} }

func (d *difference) add(other difference) {
	d.padded = append(d.padded, other.padded...)
	d.missing = append(d.missing, other.missing...)
}

// compare looks for want in have, which may have more fields.
func compare(want, have any, at path) difference {
	if have == nil && want != nil && isEmpty(want) {
		return difference{missing: []string{at.String()}}
	}
	switch want := want.(type) {
	case map[string]any:
		return compareFields(want, have, at)
	case []any:
		return compareEntries(want, have, at)
	}
	if want != have {
		return differsAt(at)
	}
	return difference{}
}

func compareFields(want map[string]any, have any, at path) difference {
	fields, ok := have.(map[string]any)
	if !ok {
		return differsAt(at)
	}
	var all difference
	for _, name := range slices.Sorted(maps.Keys(want)) {
		diff := compare(want[name], fields[name], at.with("f:"+name))
		if diff.field != "" {
			return diff
		}
		all.add(diff)
	}
	return all
}

// compareEntries looks for our entries in their order, with any others between them.
func compareEntries(want []any, have any, at path) difference {
	entries, ok := have.([]any)
	if !ok {
		return differsAt(at)
	}
	var all difference
	if len(entries) > len(want) {
		all.padded = []path{at}
	}
	found := 0
	for _, entry := range entries {
		if found == len(want) {
			break
		}
		diff := compare(want[found], entry, at.with(`k:{"name":`+strconv.Quote(nameOf(want[found]))+`}`))
		if diff.field == "" {
			all.add(diff)
			found++
		}
	}
	if found < len(want) {
		return differsAt(at)
	}
	return all
}

// isEmpty is true of what a server may leave out: false, 0, "", [], and an object with nothing but those.
func isEmpty(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		for _, field := range value {
			if !isEmpty(field) {
				return false
			}
		}
		return true
	case []any:
		return len(value) == 0
	}
	return value == nil || value == false || value == 0.0 || value == ""
}

func nameOf(entry any) string {
	fields, _ := entry.(map[string]any)
	name, _ := fields["name"].(string)
	return name
}

// managed reports whether a FieldsV1 set holds the path, itself or as part of an atomic value.
func managed(fields map[string]any, p path) bool {
	for depth, step := range p {
		if len(fields) == 0 {
			return depth > 1 // the spec as a whole is never atomic
		}
		next, ok := fields[step].(map[string]any)
		if !ok {
			return false
		}
		fields = next
	}
	return true
}
