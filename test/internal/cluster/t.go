package cluster

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// T is the part of testing.TB that this package needs. Main gives one to plain programs.
type T interface {
	Helper()
	Logf(format string, args ...any)
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Failed() bool
	Cleanup(func())
	Context() context.Context
}

// Patience bounds every wait. It is long so that a loaded machine fails no test.
// PATIENCE, such as 10s, shortens it while a test is being written.
var Patience = func() time.Duration {
	if d, err := time.ParseDuration(os.Getenv("PATIENCE")); err == nil {
		return d
	}
	return 3 * time.Minute
}()

// Eventually calls check until it returns nil, and fails t with its last error after Patience.
func Eventually(t T, check func() error) {
	t.Helper()
	must(t, poll(check))
}

func poll(check func() error) error {
	deadline := time.Now().Add(Patience)
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		err := check()
		if err == nil {
			return nil
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("still, after %v: %w", Patience, err)
		}
		time.Sleep(pause)
	}
}

func must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Main runs body outside a test, then its cleanups, and returns an exit code.
// An interrupt runs the cleanups at once, without waiting for body.
func Main(body func(T)) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	p := &program{ctx: ctx}
	select {
	case <-spawn(func() { body(p) }):
	case <-ctx.Done():
	}
	for cleanup := p.pop(); cleanup != nil; cleanup = p.pop() {
		<-spawn(cleanup)
	}
	if p.Failed() {
		return 1
	}
	return 0
}

// spawn gives f a goroutine of its own, which Fatalf may end.
func spawn(f func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		f()
	}()
	return done
}

type program struct {
	ctx      context.Context
	failed   atomic.Bool
	mu       sync.Mutex
	cleanups []func()
}

func (p *program) Helper()                  {}
func (p *program) Failed() bool             { return p.failed.Load() }
func (p *program) Context() context.Context { return p.ctx }

func (p *program) Logf(format string, args ...any) {
	fmt.Fprintln(os.Stderr, fmt.Sprintf(format, args...))
}

func (p *program) Errorf(format string, args ...any) {
	// After an interrupt, errors only say that the cluster is going away.
	if p.ctx.Err() == nil {
		p.failed.Store(true)
		p.Logf(format, args...)
	}
}

func (p *program) Fatalf(format string, args ...any) {
	p.Errorf(format, args...)
	runtime.Goexit()
}

func (p *program) Cleanup(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cleanups = append(p.cleanups, f)
}

func (p *program) pop() (last func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if n := len(p.cleanups); n > 0 {
		last = p.cleanups[n-1]
		p.cleanups = p.cleanups[:n-1]
	}
	return last
}
