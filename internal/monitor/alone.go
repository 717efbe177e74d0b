package monitor

import (
	"context"
	"errors"
	"sync/atomic"

	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/internal/cli"
	"homelab.internal/homelab-operator/internal/httpserver"
	"homelab.internal/homelab-operator/internal/leader"
	"homelab.internal/homelab-operator/internal/metrics"
	"homelab.internal/homelab-operator/resources"
)

// RunAlone runs a monitor with no operator until ctx ends. It makes the cluster's Registry itself.
// With a State it holds a Lease of the same name, so that two Pods never both tell.
func RunAlone(ctx context.Context, cluster Cluster, o Options, d cli.Daemon) error {
	// The watch of the Lease outlives ctx.
	alive, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	figures := metrics.New()
	cluster.Config = rest.CopyConfig(cluster.Config)
	cluster.Config.Wrap(figures.Transport)
	client, err := resources.NewClient(cluster.Config)
	if err != nil {
		return err
	}
	cluster.Registry = resources.NewRegistry(alive, client, resources.Options{Namespaces: d.Namespaces, Log: d.Log})
	var started atomic.Bool
	ready := func(context.Context) error { // a standby is, too
		if !started.Load() {
			return errors.New("it is starting, or waits for the API server")
		}
		return nil
	}
	if d.MetricsAddress != "" {
		if err := httpserver.Serve(alive, d.Log, "metrics", d.MetricsAddress, figures.Handler(ready, d.Profiling)); err != nil {
			return err
		}
	}
	if d.AwaitServer != nil {
		if err := d.AwaitServer(ctx); err != nil || ctx.Err() != nil {
			return err
		}
	}
	m, err := New(ctx, cluster, o, d.Log)
	if err != nil {
		return err
	}
	figures.Add(m.Collect)
	started.Store(true)
	lead := func(leading context.Context) {
		figures.Leading.Store(true)
		defer figures.Leading.Store(false)
		m.Run(ctx, leading)
	}
	if m.State.Name == "" {
		lead(alive)
		return nil
	}
	for {
		err := leader.Join(ctx, cluster.Registry, &leader.Fence{}, m.State, d.Log).Run(ctx, lead)
		if !errors.Is(err, leader.ErrLost) {
			return err
		}
	}
}
