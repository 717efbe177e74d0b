package resources

import (
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
)

// duringList is what our own requests have found or done since a list was asked for, which the list may lack.
// All that was cached before is superseded by the list, whatever its resourceVersion: after etcd
// is restored from a snapshot, the older version is the true one.
type duringList struct {
	replies     map[Key]*Object
	deletedUIDs sets.Set[string]
}

func (s *stream) beginList() {
	s.watchTimeout = time.Time{}
	s.whileRunning(func() {
		s.duringList = &duringList{replies: map[Key]*Object{}, deletedUIDs: sets.New[string]()}
	})
}

// Replace takes a whole list from the reflector.
func (s *stream) Replace(items []any, resourceVersion string) error {
	listedAt := revision(resourceVersion)
	listed := make(map[Key]*Object, len(items))
	for _, i := range items {
		listed[i.(item).Key] = i.(item).Object
	}
	s.whileRunning(func() {
		if listedAt < s.delivered {
			s.watcher.registry.log.Info("the resourceVersion went back, as after a restore of etcd; listed again", "resource", s.watcher.of.String())
		}
		s.duringList.addTo(listed, listedAt)
		s.duringList = nil
		s.replace(listed)
		s.delivered = listedAt
		s.err = nil
		s.watcher.updateErr()
	})
	return nil
}

// Resync is never called: the reflector has no resync period.
func (s *stream) Resync() error { return nil }

func (d *duringList) addReply(o *Object) {
	other := d.replies[o.Key]
	if other == nil || revision(other.ResourceVersion) < revision(o.ResourceVersion) {
		d.replies[o.Key] = o
	}
}

func (d *duringList) addTo(listed map[Key]*Object, listedAt uint64) {
	for key, reply := range d.replies {
		if revision(reply.ResourceVersion) > listedAt {
			listed[key] = reply
		}
	}
	for key, o := range listed {
		if d.deletedUIDs.Has(o.UID) {
			listed[key] = asDeleting(o)
		}
	}
}

// replace makes the stream's part of the cache equal to listed. What that lacks was deleted while we did not watch.
func (s *stream) replace(listed map[Key]*Object) {
	w := s.watcher
	for key, o := range listed {
		// A restored etcd gives out the same resourceVersions again, so they alone do not show that two are equal.
		old := w.objects[key]
		if compare(old, o) != 0 || old.ResourceVersion != o.ResourceVersion {
			w.store(key, o)
		}
	}
	for key := range w.objects {
		if s.covers(key) && listed[key] == nil {
			w.store(key, nil)
		}
	}
}
