package ship

import (
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/internal/cluster"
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
	p.lease = leaseOf(p.leader)
	p.standby = p.operator(append(args, "--leader-elect")...)
	waitReadyz(p.standby)
	return p
}

func leaseOf(leader *cluster.Operator) string {
	return leader.WaitLog(`msg=leading lease=\S+/(\S+)\s`)[1]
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
	p := pair{site: newSite(t)}
	var leaseHidden atomic.Bool
	proxy := p.startLeaderBehindProxy(t, func(w http.ResponseWriter, r *http.Request) bool {
		if leaseHidden.Load() && strings.Contains(r.URL.Path, "/leases") {
			w.WriteHeader(http.StatusServiceUnavailable)
			return false
		}
		return true
	})
	p.IssueCertificates()
	p.publish("first")
	p.ready("first")
	p.WaitReady(cluster.Domains, p.ns, "home")
	p.standby = p.operator("--leader-elect")
	waitReadyz(p.standby)

	p.leader.Signal(syscall.SIGSTOP)
	leaseHidden.Store(true)
	proxy.CloseClientConnections() // with the watch of the Lease
	p.expectHandover(t)
	// The work that the leader wakes to is left undone, and the Lease still names the standby.
	p.standby.Kill()
	p.publish("third")

	holder := p.holder()
	before := len(p.leader.Writes())
	p.leader.Signal(syscall.SIGCONT)
	p.leader.Await(func() error {
		if !strings.Contains(p.leader.Logs(), "lost the leader's Lease") && len(p.leader.Writes()) == before {
			return errors.New("it has not tried to write")
		}
		return nil
	})
	leaseHidden.Store(false)
	if code := p.leader.Wait().ExitCode(); code != 1 {
		t.Errorf("exit code %d after losing the Lease, want 1", code)
	}
	expectNone(t, "the old leader wrote", p.leader.Writes()[before:])
	if now := p.holder(); now != holder {
		t.Errorf("the old leader gave the Lease of %s to %q", holder, now)
	}
}

func TestSIGTERMFinishesTheWorkInHand(t *testing.T) {
	t.Parallel()
	p, release := midReconcile(t)
	holder := p.holder()
	signalled := time.Now()
	p.leader.Signal(syscall.SIGTERM)
	p.leader.Await(func() error {
		if len(p.renewals(signalled)) < 2 {
			return errors.New("it has not gone on renewing the Lease")
		}
		return nil
	})
	if now := p.holder(); now != holder {
		t.Errorf("with a write in flight, the Lease went to %q", now)
	}

	release()
	if code := p.leader.Wait().ExitCode(); code != 0 || p.holder() != "" {
		t.Errorf("exit code %d, and the Lease is held by %q", code, p.holder())
	}
	if o := p.Get(cluster.DomainServices, p.ns, "held"); o.Condition("DestinationRule").Status != "True" {
		t.Errorf("the reconcile was not finished:\n%v", o)
	}
}

func TestLeaderWhoseLeaseIsTakenStopsAtOnce(t *testing.T) {
	t.Parallel()
	p, _ := midReconcile(t)
	before := len(p.leader.Writes())
	p.Patch(cluster.Leases, cluster.OperatorNamespace, p.lease, `spec: {holderIdentity: someone-else, leaseDurationSeconds: 3600}`)
	taken := time.Now()

	if code := p.leader.Wait().ExitCode(); code != 1 {
		t.Errorf("exit code %d after losing the Lease, want 1", code)
	}
	expectNone(t, "the old leader wrote", p.leader.Writes()[before:])
	if tries := p.renewals(taken); len(tries) > 1 {
		t.Errorf("it went on after a renewal had failed:%v", tries)
	}
	if holder := p.holder(); holder != "someone-else" {
		t.Errorf("the old leader gave someone else's Lease to %q", holder)
	}
}

func (p pair) renewals(since time.Time) cluster.Requests {
	return p.leader.Requests().Where(func(r cluster.Request) bool {
		return r.Resource == "leases" && r.Verb == "update" && r.Time.After(since)
	})
}

// startLeaderBehindProxy starts a lone leader, whose requests reach the API server only if pass returns true.
func (p *pair) startLeaderBehindProxy(t *testing.T, pass func(http.ResponseWriter, *http.Request) bool) *httptest.Server {
	config := p.ServiceAccount(cluster.OperatorNamespace, cluster.OperatorAccount)
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(config.Host)))
	proxy.Transport = must(rest.TransportFor(rest.AnonymousClientConfig(config)))
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if pass(w, r) {
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	config.Host = server.URL
	config.CAData = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})

	p.leader = p.StartOperator(cluster.OperatorOptions{Config: config, Args: []string{"--watch-namespaces", p.ns, "--leader-elect"}})
	p.lease = leaseOf(p.leader)
	return server
}

// midReconcile returns a lone leader whose first write for the DomainService "held" waits in a proxy until release.
func midReconcile(t *testing.T) (p pair, release func()) {
	p.site = newSite(t)
	var holding atomic.Bool
	released := make(chan struct{})
	p.startLeaderBehindProxy(t, func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Method != http.MethodPost || !strings.HasSuffix(r.URL.Path, "/virtualservices") || holding.Swap(true) {
			return true
		}
		select {
		case <-released:
			return true
		case <-t.Context().Done():
			return false
		}
	})
	p.WaitReason(cluster.Domains, p.ns, "home", "Pending")
	p.publish("held")
	p.leader.Await(func() error {
		if !holding.Load() {
			return errors.New("it has not written the route")
		}
		return nil
	})
	return p, func() { close(released) }
}
