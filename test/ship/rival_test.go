package ship

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// An upgrade from the release c4b0fe5 has client-go's elector and ours on one Lease.

// longerThanALease is how long a holder must be left alone.
const longerThanALease = 20 * time.Second

// A rival is client-go's elector with that release's timings, on a machine whose clock is off by skew.
type rival struct {
	resourcelock.Interface
	skew time.Duration
	// While it is cut off, its requests hang.
	cutOff        atomic.Bool
	won, lost     atomic.Pointer[time.Time]
	releaseAndEnd func()
}

func shifted(r resourcelock.LeaderElectionRecord, by time.Duration) resourcelock.LeaderElectionRecord {
	r.AcquireTime = metav1.NewTime(r.AcquireTime.Add(by))
	r.RenewTime = metav1.NewTime(r.RenewTime.Add(by))
	return r
}

func (r *rival) reach(ctx context.Context) context.Context {
	if r.cutOff.Load() {
		<-ctx.Done()
	}
	return ctx
}

func (r *rival) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	record, raw, err := r.Interface.Get(r.reach(ctx))
	if err == nil {
		*record = shifted(*record, -r.skew)
	}
	return record, raw, err
}

func (r *rival) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return r.Interface.Create(r.reach(ctx), shifted(record, r.skew))
}

func (r *rival) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return r.Interface.Update(r.reach(ctx), shifted(record, r.skew))
}

func (p pair) startRival(t *testing.T, skew time.Duration, releases bool) *rival {
	r := &rival{skew: skew, Interface: &resourcelock.LeaseLock{
		LeaseMeta:  metav1.ObjectMeta{Namespace: cluster.OperatorNamespace, Name: p.lease},
		Client:     kubernetes.NewForConfigOrDie(p.Config).CoordinationV1(),
		LockConfig: resourcelock.ResourceLockConfig{Identity: "rival"},
	}}
	ctx, cancel := context.WithCancel(logr.NewContext(t.Context(), logr.Discard()))
	r.releaseAndEnd = func() {
		r.lost.Store(new(time.Now()))
		cancel()
	}
	go leaderelection.RunOrDie(ctx, leaderelection.LeaderElectionConfig{
		Lock: r, LeaseDuration: 15 * time.Second, RenewDeadline: 10 * time.Second, RetryPeriod: 2 * time.Second, ReleaseOnCancel: releases,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(context.Context) { r.won.Store(new(time.Now())) },
			OnStoppedLeading: func() { r.lost.CompareAndSwap(nil, new(time.Now())) },
		},
	})
	return r
}

func (r *rival) awaitWin(t *testing.T) {
	t.Helper()
	cluster.Eventually(t, func() error {
		if r.won.Load() == nil {
			return errors.New("the rival has not taken over")
		}
		return nil
	})
}

// expectNoOverlap fails if one of ours wrote while the rival led.
func (r *rival) expectNoOverlap(t *testing.T, ours *cluster.Operator) {
	t.Helper()
	won := *r.won.Load()
	lost := r.lost.Load()
	writes := ours.Writes()
	expectNone(t, "there were two leaders", writes.Where(func(w cluster.Request) bool { return w.Time.After(won) && (lost == nil || w.Time.Before(*lost)) }))
	if len(writes) == 0 {
		t.Error("ours never wrote, so nothing was shown")
	}
}

// keepBusy gives whoever leads something to write at every moment.
func (p pair) keepBusy(t *testing.T) {
	p.publish("busy")
	done := make(chan struct{})
	t.Cleanup(func() { <-done })
	go func() {
		defer close(done)
		for i := 0; t.Context().Err() == nil; i++ {
			if _, err := p.TryPatch(cluster.DomainServices, p.ns, "busy", fmt.Sprintf("spec: {subdomain: busy%d}", i)); err != nil && t.Context().Err() == nil {
				t.Error(err)
			}
			time.Sleep(250 * time.Millisecond)
		}
	}()
}

// newCutPair has a leader whose requests for the Lease hang once cutOff is set. Its other requests go on.
func newCutPair(t *testing.T) (p pair, cutOff func()) {
	p.site = newSite(t)
	var isCut atomic.Bool
	proxy := p.startLeaderBehindProxy(t, func(_ http.ResponseWriter, r *http.Request) bool {
		if isCut.Load() && strings.Contains(r.URL.Path, "/leases") {
			<-t.Context().Done()
			return false
		}
		return true
	})
	p.keepBusy(t)
	return p, func() {
		isCut.Store(true)
		proxy.CloseClientConnections() // with the watch of the Lease
	}
}

func TestARivalTakesOverFromOurs(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		skew   time.Duration
		freeze bool
	}{
		"cut off, with the rival's clock ahead": {skew: time.Hour},
		"frozen, with the rival's clock behind": {skew: -time.Hour, freeze: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, cutOff := newCutPair(t)
			r := p.startRival(t, test.skew, false)
			time.Sleep(longerThanALease)
			if r.won.Load() != nil {
				t.Fatal("the rival took a Lease that was being renewed")
			}
			if test.freeze {
				p.leader.Signal(syscall.SIGSTOP)
			}
			cutOff()
			r.awaitWin(t)
			p.leader.Signal(syscall.SIGCONT)
			if code := p.leader.Wait().ExitCode(); code != 1 {
				t.Errorf("exit code %d after losing the Lease, want 1", code)
			}
			r.expectNoOverlap(t, p.leader)
		})
	}
}

func TestOursTakesOverFromARival(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		skew     time.Duration
		releases bool
	}{
		"cut off, with its clock ahead":        {skew: time.Hour},
		"cut off, with its clock behind":       {skew: -time.Hour},
		"that releases, with its clock behind": {skew: -time.Hour, releases: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := pair{site: newSite(t)}
			first := p.operator("--leader-elect")
			p.lease = leaseOf(first)
			r := p.startRival(t, test.skew, test.releases)
			first.Stop()
			r.awaitWin(t)

			p.keepBusy(t)
			ours := p.operator("--leader-elect")
			ours.WaitLog(`msg="standing by".* leader=rival`)
			p.Delete(cluster.Leases, cluster.OperatorNamespace, p.lease) // The rival goes on leading, and makes it again.
			time.Sleep(longerThanALease)
			if test.releases {
				r.releaseAndEnd()
			} else {
				r.cutOff.Store(true)
			}
			ours.WaitRunning()
			p.publish("after")
			p.WaitFor(cluster.VirtualServices, p.ns, "after", nil)
			r.expectNoOverlap(t, ours)
		})
	}
}

func TestALeaderListsAgainOnlyAfterAnother(t *testing.T) {
	t.Parallel()
	lists := func(op *cluster.Operator) map[string]int {
		counts := map[string]int{}
		for _, r := range op.Requests() {
			if r.Verb == "list" || strings.Contains(r.URI, "sendInitialEvents=true") {
				path, _, _ := strings.Cut(r.URI, "&resourceVersion")
				counts[path]++
			}
		}
		return counts
	}
	p := newPair(t)
	p.leader.Stop()
	p.expectHandover(t)
	p.standby.Stop()
	restarted := p.operator("--leader-elect")
	p.publish("third")
	p.ready("third")

	for op, want := range map[*cluster.Operator]int{p.standby: 2, restarted: 1} {
		most := 0
		for _, count := range lists(op) {
			most = max(most, count)
		}
		if most != want {
			t.Errorf("want at most %d lists of a resource, and that many of some: %v", want, lists(op))
		}
	}
}
