package faults

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr/funcr"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/operator"
	"homelab.internal/homelab-operator/resources"
)

// A process runs the real operator, and starts it again whenever it ends, as a kubelet would.
// It lives in the test's own process, so a crash costs little and its goroutines and heap can be counted.
type process struct {
	identity *rest.Config
	options  operator.Options
	net      *network
	journal  *journal

	cancel    context.CancelFunc
	running   sync.WaitGroup
	starts    atomic.Int64
	internals atomic.Pointer[internals] // nil between runs
}

type internals struct {
	link       *link
	registry   *resources.Registry
	controller *controller.Controller
}

// start does nothing if the operator is up.
func (p *process) start() {
	if p.cancel != nil {
		return
	}
	var ctx context.Context
	ctx, p.cancel = context.WithCancel(context.Background())
	p.running.Go(func() {
		for ctx.Err() == nil {
			if err := p.runOnce(ctx); err != nil {
				p.journal.note("the operator exits: %v", err)
				time.Sleep(100 * time.Millisecond)
			}
		}
	})
}

// runOnce shares nothing with earlier runs, and never gets a clean shutdown.
func (p *process) runOnce(until context.Context) error {
	p.journal.note("the operator starts")
	p.starts.Add(1)
	ctx, cancel := context.WithCancel(context.Background())
	link := &link{net: p.net, end: cancel}
	defer link.sever()
	defer context.AfterFunc(until, link.sever)()
	defer p.internals.Store(nil)

	config := rest.CopyConfig(p.identity)
	options := p.options
	config.Wrap(link.wrap)
	options.Log = funcr.New(func(_, line string) { p.journal.note("  log: %s", line) }, funcr.Options{})
	options.Observe = func(r *resources.Registry, c *controller.Controller) {
		p.internals.Store(&internals{link: link, registry: r, controller: c})
	}
	if err := operator.Run(ctx, config, options); ctx.Err() == nil {
		return err
	}
	return nil
}

func (p *process) kill() {
	if p.cancel != nil {
		p.cancel()
		p.running.Wait()
		p.cancel = nil
	}
}

// idle reports that the operator is up and has nothing to do right now. It also says how many objects it tracks.
func (p *process) idle() (tracked int, ok bool) {
	in := p.internals.Load()
	if in == nil {
		return 0, false
	}
	stats := in.controller.Stats()
	return stats.Tracked, stats.Queued+stats.Running == 0
}
