package ship

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/cluster"
)

// A pair is two replicas for one site, which has published "first".
type pair struct {
	site
	leader, standby *cluster.Operator
	lease           string
}

func newPair(t *testing.T, args ...string) pair {
	t.Helper()
	p := pair{site: newSite(t)}
	p.IssueCertificates()
	p.publish("first")
	p.leader = p.operator("--leader-elect")
	p.ready("first")
	p.WaitReady(cluster.Domains, p.ns, "home")
	p.lease = p.leader.WaitLog(`msg=leading lease=\S+/(\S+)\s`)[1]
	p.standby = p.operator(append(args, "--leader-elect")...)
	waitReadyz(p.standby)
	return p
}

func (p pair) holder() string {
	return p.WaitFor(cluster.Leases, cluster.OperatorNamespace, p.lease, nil).Field("spec.holderIdentity")
}

// expectHandover checks that the standby publishes "second", and redoes none of the leader's work.
func (p pair) expectHandover(t *testing.T) {
	t.Helper()
	p.publish("second")
	p.ready("second")
	waitMetric(p.standby, 1, leading)
	expectNone(t, "the new leader rewrote what was done", p.standby.Writes().Where(func(r cluster.Request) bool {
		return !strings.HasPrefix(r.Name, "second") && r.Name != ""
	}))
}

func TestStandbyServesAndTakesOverAfterSIGTERM(t *testing.T) {
	t.Parallel()
	p := newPair(t, "--dashboard-address", anyPort)

	p.standby.Await(func() error {
		if len(p.standby.Requests().Where(func(r cluster.Request) bool { return r.Verb == "watch" && r.Resource == "virtualservices" })) == 0 {
			return errors.New("the standby has no cache of the routes")
		}
		return nil
	})
	p.publish("meanwhile")
	p.ready("meanwhile")
	p.standby.Await(func() error {
		code, body := get(p.standby.Address("dashboard"), "/api/v1/domainservices?namespace="+p.ns, p.Config.BearerToken)
		if code != http.StatusOK || !strings.Contains(body, "https://meanwhile.") {
			return fmt.Errorf("the standby's dashboard answers %d %s", code, body)
		}
		return nil
	})
	waitMetric(p.standby, 0, leading)
	waitMetric(p.standby, 2, objects, "kind", "DomainService", "ready", "True")
	expectNone(t, "the standby wrote", p.standby.Writes())

	// With the standby paused, the released Lease stays there to be seen.
	p.standby.Signal(syscall.SIGSTOP)
	if code := p.leader.Stop(); code != 0 {
		t.Errorf("exit code %d after SIGTERM", code)
	}
	if holder := p.holder(); holder != "" {
		t.Errorf("%s still holds the Lease", holder)
	}
	p.standby.Signal(syscall.SIGCONT)
	p.expectHandover(t)
}

func TestStandbyTakesOverAfterSIGKILL(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	p.leader.Kill()
	p.expectHandover(t)
}

// A frozen leader wakes with work waiting, before it can have heard that it was replaced.
func TestPausedLeaderWritesNothingWhenItWakes(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	p.leader.Signal(syscall.SIGSTOP)
	for i := range 10 {
		p.publish(fmt.Sprint("second-", i))
	}
	p.expectHandover(t)

	holder, before := p.holder(), len(p.leader.Writes())
	p.leader.Signal(syscall.SIGCONT)
	if code := p.leader.Wait().ExitCode(); code != 1 {
		t.Errorf("exit code %d after losing the Lease, want 1", code)
	}
	expectNone(t, "the old leader wrote", p.leader.Writes()[before:])
	if now := p.holder(); now != holder {
		t.Errorf("the old leader gave the Lease of %s to %q", holder, now)
	}
}

func TestLeaderWhoseLeaseIsTakenStopsAtOnce(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	p.standby.Kill()
	p.Patch(cluster.Leases, cluster.OperatorNamespace, p.lease, `spec: {holderIdentity: someone-else, leaseDurationSeconds: 3600}`)
	taken := time.Now()

	edits := 0
	cluster.Eventually(t, func() error {
		if p.leader.Exited() {
			return nil
		}
		edits++
		p.publishAs("first", fmt.Sprint("edit-", edits), "")
		return errors.New("the old leader is running")
	})
	if code := p.leader.Wait().ExitCode(); code != 1 {
		t.Errorf("exit code %d after losing the Lease, want 1", code)
	}
	if holder := p.holder(); holder != "someone-else" {
		t.Errorf("the old leader gave someone else's Lease to %q", holder)
	}

	// The news takes a moment to arrive, but a renewal brings it at the latest. Left to
	// itself, client-go would go on trying, and we on writing, until the renew deadline.
	requests := p.leader.Requests().Where(func(r cluster.Request) bool { return r.Time.After(taken) })
	renewals := 0
	for i, r := range requests {
		if r.Resource == "leases" && r.Verb == "update" {
			if renewals++; renewals == 2 {
				expectNone(t, "the old leader wrote after a failed renewal", requests[i:].Writes())
			}
		}
	}
}
