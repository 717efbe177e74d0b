package resources

import (
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ErrStale means that something a pass read has changed since. The cache now has the newer version.
var ErrStale = errors.New("it changed while a decision rested on it")

// An objectRead is the version of an object that a pass got, or nil if there was none.
type objectRead struct {
	objectRef
	object  *Object
	written bool // by the pass itself
}

// An emptyTerm is a term for which a pass found no object.
type emptyTerm struct {
	watcher *watcher
	index   *Index
	term    string
	counted bool // by Count, not Lookup
}

// Confirm asks the server for every object that the pass has read, and returns
// ErrStale if one differs. Watches lag each on their own, so call it before a step that cannot be undone.
//
// It also confirms the absence that a Get or a Count found. An empty Lookup is checked
// only against the cache as it is now, since a list for each would cost too much.
func (r *Reader) Confirm(ctx context.Context) error {
	if err := r.confirmObjects(ctx); err != nil {
		return err
	}
	var listed []*watcher
	for _, empty := range r.pass.emptyTerms {
		if empty.counted && !slices.Contains(listed, empty.watcher) {
			listed = append(listed, empty.watcher)
			if err := empty.watcher.refreshAll(ctx); err != nil {
				return err
			}
		}
	}
	return r.confirmEmptyTerms()
}

func (r *Reader) confirmObjects(ctx context.Context) error {
	statusRead := map[objectRef]bool{}
	for _, read := range r.pass.reads {
		if read.withStatus {
			statusRead[objectRef{watcher: read.watcher, key: read.key}] = true
		}
	}
	current := map[objectRef]*Object{}
	written := map[objectRef]bool{}
	// Backwards, since our own write outdates what was read before it. Any other read has to agree with the server.
	for _, read := range slices.Backward(r.pass.reads) {
		w := read.watcher
		ref := objectRef{watcher: w, key: read.key}
		if written[ref] {
			continue
		}
		written[ref] = read.written
		if _, asked := current[ref]; !asked {
			live, err := r.Refresh(ctx, w.of, read.key)
			if err != nil {
				return err
			}
			if live != nil && !w.selector.Matches(live.Labels) {
				live = nil
			}
			current[ref] = live
		}
		live := current[ref]
		change := compare(read.object, live)
		if !statusRead[ref] {
			change &^= StatusChanged
		}
		finishedDeleting := live == nil && read.object != nil && read.object.Deleting
		if change != 0 && !finishedDeleting {
			return fmt.Errorf("%s %s: %w", w.of.Kind, read.key, ErrStale)
		}
	}
	return nil
}

// refreshAll lists from the server, and caches all that the watch has yet to deliver.
func (w *watcher) refreshAll(ctx context.Context) error {
	for _, namespace := range w.registry.namespacesOf(w.of) {
		options := metav1.ListOptions{Limit: 500}
		for {
			page, err := w.registry.client.list(ctx, w.of, namespace, options)
			if err != nil {
				return err
			}
			w.registry.mu.Lock()
			for _, o := range page.objects {
				w.storeReply(o)
			}
			w.registry.mu.Unlock()
			if page.Continue == "" {
				break
			}
			options.Continue = page.Continue
		}
	}
	return nil
}

// confirmEmptyTerms fails if the cache now has an object for a term that had none, other than one that the pass wrote.
func (r *Reader) confirmEmptyTerms() error {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	for _, empty := range r.pass.emptyTerms {
		w := empty.watcher
		if w.err != nil {
			return w.err
		}
		for _, key := range w.index(empty.index)[empty.term] {
			written := func(read objectRead) bool { return read.written && read.watcher == w && read.key == key }
			if !slices.ContainsFunc(r.pass.reads, written) {
				return fmt.Errorf("%s %s: %w", w.of.Kind, key, ErrStale)
			}
		}
	}
	return nil
}
