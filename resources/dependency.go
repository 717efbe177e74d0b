package resources

import (
	"hash/maphash"
	"slices"
)

// A dependency is an object or an index term that wakes a Reader. A site has over a dozen, so each
// is kept as a hash and not as text. If two collide, a Reader is woken for nothing; none is ever missed.
type dependency uint64

var dependencySeed = maphash.MakeSeed()

func onObject(ref objectRef) dependency { return dependency(maphash.Comparable(dependencySeed, ref)) }
func onTerm(term string) dependency     { return dependency(maphash.String(dependencySeed, term)) }

// An objectRef is an object that was asked for, whether or not it exists.
type objectRef struct {
	watcher    *watcher
	key        Key
	withStatus bool
}

// subscribe adds d to what this pass has read, and r to the readers of d unless the last pass did.
func (r *Reader) subscribe(d dependency) {
	if slices.Contains(r.pass.dependencies, d) {
		return
	}
	r.pass.dependencies = append(r.pass.dependencies, d)
	if !slices.Contains(r.dependencies, d) {
		r.registry.readersOf[d] = append(r.registry.readersOf[d], r)
	}
}

// unsubscribeUnread takes r from the readers of all that only the last pass read.
func (r *Reader) unsubscribeUnread() {
	readersOf := r.registry.readersOf
	for _, d := range r.dependencies {
		if !slices.Contains(r.pass.dependencies, d) {
			deleteAt(readersOf, d, slices.Index(readersOf[d], r))
		}
	}
	r.dependencies = slices.Clone(r.pass.dependencies)
}

// wake tells the readers of d to read again. For a controller, that puts their objects in the queue.
func (r *Registry) wake(d dependency, except *Reader) {
	for _, reader := range r.readersOf[d] {
		if reader != except {
			reader.wake()
		}
	}
}
