package resources

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
)

const (
	// blip is how long requests may keep failing before it is logged.
	blip = 2 * time.Second
	// patience is how long a first list may keep failing before readers are told.
	patience = 30 * time.Second
)

var backoff = wait.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: math.MaxInt32, Cap: 20 * time.Second}

// A stream feeds a watcher from one namespace, or from all. It is the store of a reflector.
type stream struct {
	*watcher
	namespace string
	ctx       context.Context
	state     error     // nil once synced
	seen      uint64    // the newest revision that the server has sent
	failing   time.Time // since when requests fail
	logged    bool
}

func (s *stream) run() {
	client, quiet := s.registry.client, logr.Discard()
	var refused error
	source := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) {
			if apierrors.IsForbidden(refused) {
				return nil, refused // a list that no watch can follow would only make the state flap
			}
			list, err := client.list(ctx, s.of, s.namespace, o)
			if err != nil {
				s.report(err)
			}
			return list, err
		},
		WatchFuncWithContext: func(ctx context.Context, o metav1.ListOptions) (watch.Interface, error) {
			w, err := client.watch(ctx, s.of, s.namespace, o)
			refused = err
			// A server that cannot stream lists says so, and the reflector pages instead.
			if !apierrors.IsInvalid(err) && !apierrors.IsBadRequest(err) {
				s.report(err)
			}
			return w, err
		},
	}
	pause := backoff
	for {
		began, own := time.Now(), backoff
		refused = nil
		reflector := cache.NewReflectorWithOptions(source, nil, s, cache.ReflectorOptions{Name: s.of.String(), Logger: &quiet, Backoff: &own})
		_ = reflector.ListAndWatchWithContext(logr.NewContext(s.ctx, quiet)) // reported above
		if time.Since(began) > backoff.Cap {
			pause = backoff
		}
		select {
		case <-s.ctx.Done():
			return
		case <-time.After(pause.Step()):
		}
	}
}

// locked runs f unless the stream has been stopped.
func (s *stream) locked(f func()) error {
	s.registry.mu.Lock()
	defer s.registry.mu.Unlock()
	if s.ctx.Err() == nil {
		f()
	}
	return nil
}

// report takes in how a request went, and logs only the start and the end of a failure.
// A synced cache goes on serving through an outage, but not once its rights or its kind are gone.
func (s *stream) report(err error) {
	_ = s.locked(func() {
		log := s.registry.log.WithValues("resource", s.of.String())
		switch {
		case err == nil:
			if s.logged {
				log.Info("watching again")
			}
			s.failing, s.logged = time.Time{}, false
			return
		case apierrors.IsNotFound(err):
			s.replace(nil, math.MaxUint64)
			s.state = ErrNotInstalled
			s.settle()
			return
		case apierrors.IsForbidden(err):
			err = &forbidden{s.of, s.namespace, err}
			s.state = err
		case errors.Is(s.state, ErrNotSynced) && !s.failing.IsZero() && time.Since(s.failing) > patience:
			s.state = fmt.Errorf("cannot list %s: %w", s.of, err)
		}
		if s.failing.IsZero() {
			s.failing = time.Now()
		} else if !s.logged && time.Since(s.failing) > blip {
			s.logged = true
			log.Error(err, "cannot watch; will keep trying")
		}
		s.settle()
	})
}

// forbidden words the server's refusal as what to do about it.
type forbidden struct {
	of        Type
	namespace string
	cause     error
}

func (f *forbidden) Unwrap() error { return f.cause }
func (f *forbidden) Error() string {
	where := "with a ClusterRole"
	if f.namespace != "" {
		where = "in namespace " + f.namespace
	}
	return fmt.Sprintf("watching %s is forbidden: grant this account get, list and watch on them %s", f.of, where)
}

func (s *stream) Add(o any) error { return s.Update(o) }

func (s *stream) Update(o any) error {
	return s.locked(func() {
		s.seen = revision(o.(item).ResourceVersion)
		s.put(o.(item).Object)
	})
}

func (s *stream) Delete(o any) error {
	return s.locked(func() {
		gone := o.(item)
		s.seen = revision(gone.ResourceVersion)
		if old := s.objects[gone.Key]; old != nil && revision(old.ResourceVersion) <= s.seen {
			s.set(gone.Key, nil)
		}
	})
}

func (s *stream) Replace(items []any, resourceVersion string) error {
	return s.locked(func() {
		at := revision(resourceVersion)
		newer := at
		if at < s.seen { // the cluster was restored from a backup
			newer = math.MaxUint64
		}
		s.replace(items, newer)
		s.seen, s.state = at, nil
		s.settle()
	})
}

func (s *stream) Resync() error { return nil }

// replace makes the cache hold items, and what our own writes put there after revision at.
func (s *stream) replace(items []any, at uint64) {
	overtaken := func(o *Object) bool { return o != nil && revision(o.ResourceVersion) > at }
	unlisted := map[Key]bool{}
	for key, old := range s.objects {
		if !overtaken(old) && (s.namespace == "" || s.namespace == key.Namespace) {
			unlisted[key] = true
		}
	}
	for _, i := range items {
		o := i.(item).Object
		delete(unlisted, o.Key)
		if old := s.objects[o.Key]; !overtaken(old) && (old == nil || old.ResourceVersion != o.ResourceVersion) {
			s.set(o.Key, o)
		}
	}
	for key := range unlisted {
		s.set(key, nil)
	}
}
