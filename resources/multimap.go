package resources

import (
	"hash/maphash"
	"iter"
)

// A topic stands for something that can be looked up or depended on. It is a
// seeded 64-bit hash, so that an entry costs a few words whatever the names.
type topic uint64

var seed = maphash.MakeSeed()

func topicOf[T comparable](v T) topic { return topic(maphash.Comparable(seed, v)) }

// A multimap holds a set per topic. Most sets have one member, which takes no map of its own.
type multimap[V comparable] struct {
	one  map[topic]V
	many map[topic]map[V]struct{}
}

func newMultimap[V comparable]() *multimap[V] {
	return &multimap[V]{map[topic]V{}, map[topic]map[V]struct{}{}}
}

func (m *multimap[V]) add(t topic, v V) {
	if set := m.many[t]; set != nil {
		set[v] = struct{}{}
	} else if first, ok := m.one[t]; !ok {
		m.one[t] = v
	} else if first != v {
		delete(m.one, t)
		m.many[t] = map[V]struct{}{first: {}, v: {}}
	}
}

func (m *multimap[V]) remove(t topic, v V) {
	if set := m.many[t]; set != nil {
		if delete(set, v); len(set) == 0 {
			delete(m.many, t)
		}
	} else if m.one[t] == v {
		delete(m.one, t)
	}
}

func (m *multimap[V]) values(t topic) iter.Seq[V] {
	return func(yield func(V) bool) {
		if v, ok := m.one[t]; ok {
			yield(v)
			return
		}
		for v := range m.many[t] {
			if !yield(v) {
				return
			}
		}
	}
}

func (m *multimap[V]) count(t topic) int {
	if _, ok := m.one[t]; ok {
		return 1
	}
	return len(m.many[t])
}

func (m *multimap[V]) size() int {
	n := len(m.one)
	for _, set := range m.many {
		n += len(set)
	}
	return n
}
