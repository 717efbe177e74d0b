package resources

import (
	"context"
	"errors"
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

// A stream feeds a watcher from one namespace, or from all. To its reflector it is both the ListerWatcher and the store.
type stream struct {
	watcher   *watcher
	namespace string
	ctx       context.Context

	// Under the registry's lock.
	err            error  // nil once synced
	delivered      uint64 // the revision of the last event or list
	duringList     *duringList
	failingSince   time.Time
	failureLogged  bool
	notFoundSince  time.Time
	forbiddenSince time.Time

	// For the reflector's calls, which come one at a time.
	watchErr     error     // of the last watch request
	watchTimeout time.Time // when the server is due to end the last watch
}

// errRelist ends the reflector's watch, so that it lists again.
var errRelist = errors.New("the watch cannot be resumed")

func (s *stream) run() {
	quiet := logr.Discard() // recordResult does the logging
	source := &cache.ListWatch{ListWithContextFunc: s.list, WatchFuncWithContext: s.watch}
	if s.watcher.registry.listOnce {
		source.WatchFuncWithContext = watchNothing
	}
	reflector := cache.NewReflectorWithOptions(source, nil, s, cache.ReflectorOptions{
		Name:    s.watcher.of.String(),
		Logger:  &quiet,
		Backoff: &wait.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: math.MaxInt32, Cap: 20 * time.Second},
	})
	reflector.RunWithContext(logr.NewContext(s.ctx, quiet))
}

// watchNothing makes the reflector page through a list, and then wait for ever.
func watchNothing(_ context.Context, options metav1.ListOptions) (watch.Interface, error) {
	if options.SendInitialEvents != nil {
		return nil, errors.ErrUnsupported
	}
	return watch.NewProxyWatcher(nil), nil
}

// whileRunning calls f under the registry's lock, unless the stream has been stopped.
func (s *stream) whileRunning(f func()) {
	s.watcher.registry.mu.Lock()
	defer s.watcher.registry.mu.Unlock()
	if s.ctx.Err() == nil {
		f()
	}
}

func (s *stream) covers(key Key) bool { return s.namespace == "" || s.namespace == key.Namespace }

// list gets one page. The reflector pages only after a streamed list has failed.
func (s *stream) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	if err := s.watchErr; apierrors.IsForbidden(err) {
		s.watchErr = nil
		return nil, err // a list that no watch can follow would only make the state flap
	}
	if options.Continue == "" {
		s.beginList()
	}
	page, err := s.watcher.registry.client.list(ctx, s.watcher.of, s.namespace, options)
	if err != nil {
		s.recordResult(err)
		return nil, err
	}
	return page.forReflector(), nil
}

// watch opens a watch, which either streams a list first or resumes at a resourceVersion.
func (s *stream) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	if options.SendInitialEvents != nil {
		s.beginList()
		return s.open(ctx, options)
	}
	events, err := s.resume(ctx, options)
	// The reflector would go on resuming when the connection is refused. But a server that
	// was down may come back with etcd restored from a snapshot, and another history.
	if err != nil && !apierrors.IsTooManyRequests(err) {
		return nil, errRelist
	}
	return events, err
}

func (s *stream) resume(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	afterList := s.watchTimeout.IsZero()
	onTime := time.Since(s.watchTimeout).Abs() < 3*time.Second
	if !afterList && !onTime {
		if err := s.checkNotRestored(ctx, options.ResourceVersion); err != nil {
			return nil, err
		}
	}
	return s.open(ctx, options)
}

// checkNotRestored fails if the server is behind what we have seen. Behind a load balancer, a broken
// watch may be the only sign of a restore, and the server accepts a watch from the future in silence.
func (s *stream) checkNotRestored(ctx context.Context, resumeAt string) error {
	w := s.watcher
	newest := revision(resumeAt)
	s.whileRunning(func() {
		for _, o := range w.objects { // our own writes may be ahead of the watch
			newest = max(newest, revision(o.ResourceVersion))
		}
	})
	page, err := w.registry.client.list(ctx, w.of, s.namespace, metav1.ListOptions{Limit: 1})
	if err != nil {
		s.recordResult(err)
		return err
	}
	if revision(page.ResourceVersion) < newest {
		return errRelist
	}
	return nil
}

func (s *stream) open(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	events, err := s.watcher.registry.client.watch(ctx, s.watcher.of, s.namespace, options)
	s.watchErr = err
	if err == nil {
		s.watchTimeout = time.Now().Add(time.Duration(*options.TimeoutSeconds) * time.Second)
	}
	// A server that cannot stream lists says so, and the reflector pages instead.
	if !apierrors.IsInvalid(err) && !apierrors.IsBadRequest(err) {
		s.recordResult(err)
	}
	return events, err
}
