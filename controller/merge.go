package controller

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// This file compares and merges decoded JSON: the one place where a child has no type.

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

// fit looks for want in have, which may have more fields. It returns the first
// place where they differ, or else the lists that have more entries than wanted.
func fit(want, have any, at path) (differs path, padded []path) {
	switch want := want.(type) {
	case map[string]any:
		have, ok := have.(map[string]any)
		if !ok {
			return at, nil
		}
		for _, name := range slices.Sorted(maps.Keys(want)) {
			d, p := fit(want[name], have[name], at.with("f:"+name))
			if d != nil {
				return d, nil
			}
			padded = append(padded, p...)
		}
		return nil, padded
	case []any:
		have, _ := have.([]any)
		if len(have) > len(want) {
			padded = append(padded, at)
		}
		for _, entry := range want {
			for found := false; !found; have = have[1:] {
				if len(have) == 0 {
					return at, nil
				}
				d, p := fit(entry, have[0], at.with(`k:{"name":`+strconv.Quote(nameOf(entry))+`}`))
				found, padded = d == nil, append(padded, p...)
			}
		}
		return nil, padded
	}
	if want != have {
		return at, nil
	}
	return nil, nil
}

func nameOf(entry any) string {
	fields, _ := entry.(map[string]any)
	name, _ := fields["name"].(string)
	return name
}

// merge returns have with all of want, and without what last had and want has not.
func merge(last, want, have any, sharedList string) any {
	switch want := want.(type) {
	case map[string]any:
		lastFields, _ := last.(map[string]any)
		haveFields, _ := have.(map[string]any)
		out := make(map[string]any, len(haveFields))
		for name, value := range haveFields {
			if _, wanted := want[name]; !wanted && lastFields[name] != nil {
				if value = strip(lastFields[name], value); value == nil {
					continue
				}
			}
			out[name] = value
		}
		for name, value := range want {
			if entries, ok := value.([]any); ok && name == sharedList {
				out[name] = mergeByName(lastFields[name], entries, haveFields[name])
			} else {
				out[name] = merge(lastFields[name], value, haveFields[name], sharedList)
			}
		}
		return out
	case []any:
		lastEntries, _ := last.([]any)
		haveEntries, _ := have.([]any)
		out := slices.Clone(want)
		for i := range min(len(want), len(lastEntries)) {
			at := i
			if len(haveEntries) != len(lastEntries) { // ours have moved
				at = slices.IndexFunc(haveEntries, func(entry any) bool {
					differs, _ := fit(lastEntries[i], entry, path{""})
					return differs == nil
				})
			}
			if at >= 0 {
				out[i] = mergeEntry(lastEntries[i], want[i], haveEntries[at])
			}
		}
		return out
	}
	return want
}

// mergeEntry keeps what others added to an entry, unless they also removed a field of ours:
// then theirs may be its rival, such as a redirect in place of a route.
func mergeEntry(last, want, have any) any {
	if last == nil || lacks(last, have) {
		return want
	}
	return merge(last, want, have, "")
}

func lacks(last, have any) bool {
	lastFields, _ := last.(map[string]any)
	haveFields, _ := have.(map[string]any)
	for name, value := range lastFields {
		if haveFields[name] == nil || lacks(value, haveFields[name]) {
			return true
		}
	}
	return false
}

func mergeByName(last any, want []any, have any) []any {
	lastEntries, _ := last.([]any)
	haveEntries, _ := have.([]any)
	named := func(entries []any, like any) any {
		if i := slices.IndexFunc(entries, func(e any) bool { return nameOf(e) == nameOf(like) }); i >= 0 {
			return entries[i]
		}
		return nil
	}
	var out []any
	for _, entry := range want {
		out = append(out, mergeEntry(named(lastEntries, entry), entry, named(haveEntries, entry)))
	}
	for _, entry := range haveEntries {
		if named(want, entry) == nil && named(lastEntries, entry) == nil {
			out = append(out, entry)
		}
	}
	return out
}

// strip returns what others added to a value that we no longer want, or nil.
func strip(last, have any) any {
	_, wasMap := last.(map[string]any)
	if _, isMap := have.(map[string]any); wasMap && isMap {
		if rest := merge(last, map[string]any{}, have, "").(map[string]any); len(rest) > 0 {
			return rest
		}
	}
	return nil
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
