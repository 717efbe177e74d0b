// Package leader elects one replica, with client-go's election on a Lease.
package leader

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/leaderelection"

	"homelab.internal/homelab-operator/resources"
)

const (
	leaseDuration = 15 * time.Second
	renewDeadline = 10 * time.Second
	retryPeriod   = 2 * time.Second
)

// ErrLost ends a replica that was the leader and no longer is.
var ErrLost = errors.New("lost the leader's Lease: stopping, to start again as a standby")

// Election is one replica's part in an election.
type Election struct {
	Registry *resources.Registry
	// Fence is the one in the Registry's client.
	Fence *Fence
	Lease resources.Key
	Log   logr.Logger
}

// Run waits to be elected, calls lead, and releases the Lease when that returns. If ctx ends first, it
// returns nil. lead's context ends only when the Lease is lost.
func (e Election) Run(ctx context.Context, lead func(context.Context)) error {
	host, _ := os.Hostname() // only for people to read
	l := &lock{client: e.Registry.Client(), fence: e.Fence, key: e.Lease, identity: host + "_" + rand.Text()[:8], log: e.Log}

	// The elector only polls. A watch lets a standby move as soon as the Lease is
	// released, and a leader stop as soon as it is taken.
	leading, lose := context.WithCancel(context.WithoutCancel(ctx))
	defer lose()
	l.lose = lose
	released := make(chan struct{}, 1)
	watched := leases
	watched.Name = e.Lease.Name
	watched.Namespace = e.Lease.Namespace
	held := false
	watch := e.Registry.Subscribe(watched, func(event resources.Event) {
		was := holder(event.Old)
		is := holder(event.New)
		held = held || is == l.identity
		if held && is != l.identity && event.New != nil {
			lose()
		}
		if was != "" && is == "" {
			select {
			case released <- struct{}{}:
			default:
			}
		}
	})
	defer watch.Cancel()
	if err := watch.Wait(ctx); apierrors.IsForbidden(err) {
		return fmt.Errorf("--leader-elect needs the Lease %s: grant this account get, list, watch and update on it, and create on leases", e.Lease)
	}

	for ctx.Err() == nil {
		c, err := l.campaign(ctx)
		if err != nil {
			return err
		}
		select {
		case <-c.won:
		case <-released:
		case <-ctx.Done():
		}
		if !l.acquired.Load() {
			c.stop()
			continue // a Lease that was won just now is ours to win again
		}
		e.Log.Info("leading", "lease", e.Lease.String())
		lead(leading)
		lost := leading.Err() != nil
		c.stop()
		if lost {
			return ErrLost
		}
	}
	l.release(context.WithoutCancel(ctx))
	return nil
}

// A campaign is one run of client-go's elector.
type campaign struct {
	won  chan struct{}
	stop func()
}

func (l *lock) campaign(ctx context.Context) (*campaign, error) {
	c := &campaign{won: make(chan struct{})}
	done := make(chan struct{})
	var stopping atomic.Bool
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock: l, LeaseDuration: leaseDuration, RenewDeadline: renewDeadline, RetryPeriod: retryPeriod,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(context.Context) { close(c.won) },
			OnStoppedLeading: func() {
				if !stopping.Load() {
					l.lose()
				}
			},
		},
	})
	if err != nil {
		return nil, err
	}
	l.acquired.Store(false)
	// Renewals go on while the work in hand is finished.
	ctx, cancel := context.WithCancel(logr.NewContext(context.WithoutCancel(ctx), logr.Discard()))
	go func() {
		defer close(done)
		elector.Run(ctx)
	}()
	c.stop = func() {
		stopping.Store(true)
		cancel()
		<-done
	}
	return c, nil
}
