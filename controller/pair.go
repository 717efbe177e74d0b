package controller

import (
	"maps"
	"reflect"
	"slices"
)

// This file finds which entry of one version of a list is which of another. Position says nothing.

const unpaired = -1

// pairEntries returns, for each entry of from, the index of the same entry in to, or unpaired. It tries each
// test in turn on what is left, and then pairs two entries without identity if each is the last such in its list.
func pairEntries(from, to []any, tests ...func(a, b any) bool) []int {
	pairs := slices.Repeat([]int{unpaired}, len(from))
	taken := make([]bool, len(to))
	candidates := func(test func(b any) bool) (found []int) {
		for j, b := range to {
			if !taken[j] && test(b) {
				found = append(found, j)
			}
		}
		return found
	}
	for _, test := range tests {
		// An entry with one candidate goes first, so that one with several does not take it.
		for _, limit := range []int{1, len(to)} {
			for i, a := range from {
				if pairs[i] != unpaired {
					continue
				}
				found := candidates(func(b any) bool { return test(a, b) })
				if len(found) > 0 && len(found) <= limit {
					pairs[i] = found[0]
					taken[found[0]] = true
				}
			}
		}
	}

	var left []int
	for i, a := range from {
		if pairs[i] == unpaired && isAnonymous(a) {
			left = append(left, i)
		}
	}
	if right := candidates(isAnonymous); len(left) == 1 && len(right) == 1 {
		pairs[left[0]] = right[0]
	}
	return pairs
}

func equal(a, b any) bool { return reflect.DeepEqual(a, b) }

func containedIn(a, b any) bool { return compare(a, b, nil).field == "" }

func sameIdentity(a, b any) bool { return !isAnonymous(a) && maps.Equal(identity(a), identity(b)) }

// identityContainedIn allows for the server's defaults, such as the kind and group of a reference.
func identityContainedIn(a, b any) bool {
	theirs := identity(b)
	for field, value := range identity(a) {
		if theirs[field] != value {
			return false
		}
	}
	return !isAnonymous(a)
}

func isAnonymous(entry any) bool { return len(identity(entry)) == 0 }

// identity returns the fields by which Kubernetes' APIs tell entries apart. An
// entry with none of them is known by the names of its objects, such as port.name.
func identity(entry any) map[string]string {
	fields := asFields(entry)
	id := map[string]string{}
	for _, field := range []string{"name", "namespace", "sectionName", "kind", "group", "type"} {
		if value, _ := fields[field].(string); value != "" {
			id[field] = value
		}
	}
	if len(id) > 0 {
		return id
	}
	for field, value := range fields {
		if name := nameOf(value); name != "" {
			id[field+".name"] = name
		}
	}
	return id
}
