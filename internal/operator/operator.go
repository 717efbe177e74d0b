// Package operator wires the parts into the running operator.
package operator

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/dashboard"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
	"homelab.internal/homelab-operator/internal/httpserver"
	"homelab.internal/homelab-operator/internal/kinds"
	"homelab.internal/homelab-operator/internal/leader"
	"homelab.internal/homelab-operator/internal/metrics"
	"homelab.internal/homelab-operator/internal/monitor"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// grace is how long the work in hand may take once a stop is asked for.
const grace = 10 * time.Second

// Options mirrors the flags. A zero field means the flag's default, ReplaceCRDs aside.
type Options struct {
	InstallCRDs, ReplaceCRDs         bool
	Group, ClusterDomain             string
	Workers                          int
	Namespaces                       []string
	Selector                         labels.Selector
	LeaderElect                      bool
	LeaseNamespace                   string
	MetricsAddress, DashboardAddress string
	Profiling                        bool
	Log                              logr.Logger
	// DashboardProber is nil where the dashboard may send no request to a site.
	DashboardProber *probe.Prober
	// Monitor is nil unless the leader is to run one.
	Monitor *monitor.Options
	// RequestTimeout bounds each request but watches; see resources.NewClient.
	RequestTimeout time.Duration
	// AwaitServer, if set, is called before the first request.
	AwaitServer func(context.Context) error
	// Observe, if set, is shown the parts before they run.
	Observe func(*resources.Registry, *controller.Controller)
}

// Run runs the operator until ctx ends, and then finishes the work in hand.
func Run(ctx context.Context, config *rest.Config, o Options) error {
	o.Group = cmp.Or(o.Group, crds.DefaultGroup)
	o.ClusterDomain = cmp.Or(o.ClusterDomain, "cluster.local")
	if o.Selector == nil {
		o.Selector = labels.Everything()
	}
	// Watches and servers outlive ctx, since the work in hand needs them.
	alive, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()

	figures := metrics.New()
	fence := &leader.Fence{}
	own := rest.CopyConfig(config)
	own.Timeout = o.RequestTimeout
	options := controller.Options{Workers: o.Workers, Selector: o.Selector, Log: o.Log}
	if o.MetricsAddress != "" {
		own.Wrap(figures.Transport)
		options.Observe = figures.Observe
	}
	own.Wrap(fence.Transport)
	client, err := resources.NewClient(own)
	if err != nil {
		return err
	}
	env := site.NewEnv(o.Group, o.ClusterDomain)
	registry := resources.NewRegistry(alive, client, resources.Options{Namespaces: o.Namespaces, Log: o.Log})
	var running atomic.Pointer[controller.Controller]
	if o.MetricsAddress != "" { // first, so that the kubelet does not take a wait for a hang
		if err := httpserver.Serve(alive, o.Log, "metrics", o.MetricsAddress, figures.Handler(readiness(&running), o.Profiling)); err != nil {
			return err
		}
	}
	if o.AwaitServer != nil {
		if err := o.AwaitServer(ctx); err != nil || ctx.Err() != nil {
			return err
		}
	}
	if err := keepCRDs(ctx, registry, o, kinds.Definitions(env)...); err != nil || ctx.Err() != nil {
		return err
	}
	var election leader.Election
	if o.LeaderElect {
		election = leader.Join(ctx, registry, fence, resources.Key{Namespace: o.LeaseNamespace, Name: o.leaseName()}, o.Log)
	}
	c := controller.New(registry, options)
	for _, kind := range kinds.All(env) {
		if err := c.Register(kind); err != nil {
			return err
		}
	}
	if o.Observe != nil {
		o.Observe(registry, c)
	}

	var watcher *monitor.Monitor
	if o.Monitor != nil {
		watcher, err = monitor.New(ctx, monitor.Cluster{Config: config, Namespace: o.LeaseNamespace, Registry: registry, Env: env}, *o.Monitor, o.Log)
		if err != nil {
			return err
		}
		figures.Add(watcher.Collect)
	}
	if o.MetricsAddress != "" {
		figures.Watch(alive, c, metrics.Objects{Registry: registry, Kinds: c.Kinds(), Env: env, Selector: o.Selector})
	}
	running.Store(c)
	if o.DashboardAddress != "" {
		options := dashboard.Options{Registry: registry, Namespaces: o.Namespaces, Group: o.Group, ClusterDomain: o.ClusterDomain, Prober: o.DashboardProber, Log: o.Log}
		if watcher != nil {
			options.Incidents = watcher.Record
			options.MonitorState = watcher.State
		}
		handler := dashboard.Handler(alive, config, options)
		if err := httpserver.Serve(alive, o.Log, "dashboard", o.DashboardAddress, handler); err != nil {
			return err
		}
	}
	revisionWatch{registry: registry, controller: c, log: o.Log}.start(ctx)
	if err := awaitSync(ctx, c, o.Log); err != nil || ctx.Err() != nil {
		return err
	}

	lead := func(writing context.Context) {
		figures.Leading.Store(true)
		o.Log.Info("running", "group", o.Group)
		var beside sync.WaitGroup
		if watcher != nil {
			beside.Go(func() { watcher.Run(ctx, writing) })
		}
		reconcile(ctx, writing, c)
		beside.Wait()
	}
	if !o.LeaderElect {
		lead(alive)
		return nil
	}
	return election.Run(ctx, lead)
}

// reconcile winds down when ctx ends, and is cut off when writing does.
func reconcile(ctx, writing context.Context, c *controller.Controller) {
	writing, cut := context.WithCancel(writing)
	defer cut()
	defer context.AfterFunc(ctx, func() {
		c.Shutdown()
		time.AfterFunc(grace, cut)
	})()
	c.Run(writing)
}

// readiness waits for the cache only once: a later outage must not take the dashboard out of its Service.
func readiness(running *atomic.Pointer[controller.Controller]) func(context.Context) error {
	var synced atomic.Bool
	return func(ctx context.Context) error {
		c := running.Load()
		if c == nil {
			return errors.New("it is starting, or waits for the API server")
		}
		if reason := c.Suspended(); reason != nil || synced.Load() {
			return reason
		}
		ctx, cancel := context.WithTimeout(ctx, 100*time.Millisecond)
		defer cancel()
		if err := c.Wait(ctx); err != nil {
			return err
		}
		synced.Store(true)
		return nil
	}
}

// awaitSync fails only for what no waiting would mend.
func awaitSync(ctx context.Context, c *controller.Controller, log logr.Logger) error {
	err := c.Wait(ctx)
	switch {
	case apierrors.IsForbidden(err):
		return err
	case errors.Is(err, resources.ErrNotInstalled):
		log.Info("waiting: " + err.Error() + "; start with --install-crds, or apply the output of `homelab-operator crds`")
	}
	return nil
}

// leaseName differs between instances that reconcile different objects.
func (o Options) leaseName() string {
	if o.Selector.Empty() && len(o.Namespaces) == 0 {
		return "homelab-operator"
	}
	scope := o.Selector.String() + " " + strings.Join(slices.Compact(slices.Sorted(slices.Values(o.Namespaces))), ",")
	return fmt.Sprintf("homelab-operator-%.5x", sha256.Sum256([]byte(scope)))
}
