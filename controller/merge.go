package controller

import "slices"

// A merger makes a three-way merge: of what we last applied, what we want, and what the child has.
type merger struct {
	sharedList string // see Child.SharedList
	inEntry    bool   // of a list
}

// value returns have with all of want, and without what last had and want has not.
func (m merger) value(last, want, have any) any {
	switch want := want.(type) {
	case map[string]any:
		return m.fields(asFields(last), want, asFields(have))
	case []any:
		return mergeList(asEntries(last), want, asEntries(have))
	}
	return want
}

func (m merger) fields(last, want, have map[string]any) map[string]any {
	out := make(map[string]any, len(have))
	for name, value := range have {
		if _, wanted := want[name]; wanted || last[name] == nil {
			out[name] = value
		} else if rest := m.addedByOthers(last[name], value); len(rest) > 0 {
			out[name] = rest
		}
	}
	for name, value := range want {
		if entries, ok := value.([]any); ok && name == m.sharedList {
			out[name] = mergeSharedList(asEntries(last[name]), entries, asEntries(have[name]))
		} else {
			out[name] = m.value(last[name], value, have[name])
		}
	}
	return out
}

// addedByOthers returns what stays of an object that we no longer want. In a list entry nothing
// does, since there it is mostly a default, which the server would refuse beside our new field.
func (m merger) addedByOthers(last, have any) map[string]any {
	if m.inEntry || asFields(last) == nil {
		return nil
	}
	return m.fields(asFields(last), nil, asFields(have))
}

// mergeList returns our entries and no others. One that can be traced through
// last to an entry of the child keeps what others added to it; any other is taken whole.
func mergeList(last, want, have []any) []any {
	inLast := pairEntries(want, last, equal, sameIdentity)
	inHave := pairEntries(last, have, equal, containedIn, identityContainedIn)
	out := slices.Clone(want)
	for i, l := range inLast {
		if l != unpaired && inHave[l] != unpaired {
			out[i] = mergeEntry(last[l], want[i], have[inHave[l]])
		}
	}
	return out
}

// mergeSharedList returns our entries, and then those of others.
func mergeSharedList(last, want, have []any) []any {
	named := func(entries []any, like any) any {
		if i := slices.IndexFunc(entries, func(e any) bool { return nameOf(e) == nameOf(like) }); i >= 0 {
			return entries[i]
		}
		return nil
	}
	var out []any
	for _, entry := range want {
		out = append(out, mergeEntry(named(last, entry), entry, named(have, entry)))
	}
	for _, entry := range have {
		if named(want, entry) == nil && named(last, entry) == nil {
			out = append(out, entry)
		}
	}
	return out
}

// mergeEntry keeps what others added to an entry, unless they also removed a field of ours:
// then theirs may exclude it, as a redirect does a route.
func mergeEntry(last, want, have any) any {
	if last == nil || lostField(last, have) {
		return want
	}
	return merger{inEntry: true}.value(last, want, have)
}

// lostField passes over false, 0, "" and [], which the server may have dropped. An empty object can be a choice, as emptyDir is.
func lostField(last, have any) bool {
	for name, value := range asFields(last) {
		if isEmpty(value) && asFields(value) == nil {
			continue
		}
		kept := asFields(have)[name]
		if kept == nil || lostField(value, kept) {
			return true
		}
	}
	return false
}

func asFields(value any) map[string]any {
	fields, _ := value.(map[string]any)
	return fields
}

func asEntries(value any) []any {
	entries, _ := value.([]any)
	return entries
}
