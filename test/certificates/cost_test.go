package certificates

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// causeKinds are those that the operator reads only for a certificate in trouble.
var causeKinds = []string{"issuers", "clusterissuers", "certificaterequests", "orders", "challenges"}

func (h *home) hasWatched(resource string) error {
	if !slices.ContainsFunc(h.op.Requests(), func(r cluster.Request) bool { return r.Resource == resource }) {
		return fmt.Errorf("the operator has not asked for %s", resource)
	}
	return nil
}

func TestAnIssuedCertificateCostsNoWatchOfItsIssuerAndNoWrite(t *testing.T) {
	h := newHome(t)
	h.domain(onIstio, "issuer: ca")
	h.ready()
	h.op.Stop()

	h.start(nil) // A loaded machine may have been slow enough to make the first one look.
	h.apply(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {name: away}, spec: {domain: home, subdomain: away, redirect: {to: "https://example.org"}}}`)
	h.WaitReady(cluster.DomainServices, h.ns, "away")
	h.metrics()
	for _, r := range h.op.Requests() {
		if slices.Contains(causeKinds, r.Resource) || r.Resource == "secrets" {
			t.Errorf("the operator asked for %s", r.URI)
		}
	}
	if writes := h.op.Writes().Where(func(r cluster.Request) bool { return r.Resource == "domains" }); len(writes) > 0 {
		t.Errorf("the operator wrote:%v", writes)
	}
}

func TestARestartDoesNotTurnAFailureIntoAWait(t *testing.T) {
	h := newHome(t)
	h.domain(onIstio, "issuer: nowhere")
	h.fails("does not exist")
	h.op.Await(func() error { return h.hasWatched("issuers") })
	time.Sleep(time.Second) // Transition times are in whole seconds.
	h.op.Stop()

	h.start(nil)
	h.op.Await(func() error { return h.hasWatched("issuers") })
	h.fails("does not exist")
	if writes := h.op.Writes().Where(func(r cluster.Request) bool { return r.Resource == "domains" }); len(writes) > 0 {
		t.Errorf("the operator wrote:%v", writes)
	}
}
