package tenants

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestATenantChangesNothingOfTheOwners(t *testing.T) {
	t.Parallel()
	histories := len(setups) // consecutive seeds go through them all
	moves := 30
	if soak {
		histories *= 8
		moves = 50
	}
	for i := range histories {
		seed := firstSeed + uint64(i)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			newHistory(t, seed).play(moves)
		})
	}
}

// A history is a scene in which the tenant moves at random.
type history struct {
	*scene
	tenant *tenant
}

func newHistory(t *testing.T, seed uint64) *history {
	random := rand.New(rand.NewPCG(seed, 0))
	s := newScene(t, setups[seed%uint64(len(setups))])
	s.admitted = random.IntN(2) == 0
	h := &history{scene: s, tenant: newTenant(s, random)}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("The owner is on %s. Admitted: %v. The tenant has %s. Direct writes: %v.\n%s\nTo play it again: SEED=%d go test ./tenants -run '/^%[6]d$'",
				h.name, h.admitted, h.tenant.role, h.tenant.writesDirectly, strings.Join(h.log, "\n"), seed)
		}
	})
	return h
}

func (h *history) play(moves int) {
	for range 6 {
		h.tenant.prepare()
		h.settle()
	}
	waitForNextSecond()
	h.publish(h.admitted)
	h.note("-- the owner has published")

	stopWatching := h.watch()
	for range moves {
		h.tenant.move()
		h.settle()
		h.checkRoutes()
	}
	h.restartOperator()
	h.addSite("later")
	h.settle()
	h.checkRoutes()
	stopWatching()

	if h.hasGateway() {
		h.checkTypos()
	}
	if h.onIstio() {
		h.removeCopiedGateways()
	}
	// A route written by hand in an admitted namespace gets a host that falls free.
	keepsFreedHost := !h.admitted || !h.tenant.writesDirectly
	h.checkRepairs(keepsFreedHost)
	h.restartOperator()
	h.checkRepairs(keepsFreedHost)
	h.addSite("last")
}

// checkTypos has the owner spoil its Domain in two ways, which must cost it no route and give the tenant none.
func (s *scene) checkTypos() {
	before := s.Get(s.routes, s.ownerNamespace, "photos")
	typos := []struct{ fields, reason string }{
		{fields: s.fields + `, gatewayAnnotations: {"not a key": x}`, reason: "InvalidSpec"},
		{fields: s.onMissingGateway(), reason: "MissingGatewayController"},
	}
	for _, typo := range typos {
		s.note("-- the owner's Domain has " + typo.fields)
		s.writeHome(typo.fields)
		s.WaitReason(cluster.Domains, s.ownerNamespace, "home", typo.reason)
		time.Sleep(lull)
		s.checkRoutes()
	}
	s.note("-- the owner corrects its Domain")
	s.applyHome(s.admitted)
	s.WaitReady(cluster.DomainServices, s.ownerNamespace, "photos")
	s.WaitField(s.routes, s.ownerNamespace, "photos", "metadata.uid", string(before.GetUID()))
}

// removeCopiedGateways comes before the owner deletes its Gateway, since Istio would then go over to a copy.
func (h *history) removeCopiedGateways() {
	for _, gateway := range h.List(h.gateways, h.tenantNamespace) {
		if !isOperators(gateway) {
			h.note("-- the tenant's copy " + gateway.GetName() + " is removed")
			copied := target{Resource: h.gateways, name: gateway.GetName()}
			h.tenant.patch(copied, `metadata: {finalizers: null}`)
			h.tenant.removeWith(copied, metav1.DeletePropagationBackground)
		}
	}
}

func (h *history) restartOperator() {
	h.note("-- the operator restarts")
	time.Sleep(lull)
	h.operator.Stop()
	h.startOperator()
	time.Sleep(lull)
}

// lull is how long the operator gets for what no status tells of.
const lull = 300 * time.Millisecond

// settle waits until the operator has seen the tenant's specs, and ends a history that has failed.
func (h *history) settle() {
	h.t.Helper()
	cluster.Eventually(h.t, func() error {
		for _, r := range []cluster.Resource{cluster.Domains, cluster.DomainServices} {
			for _, o := range h.List(r, h.tenantNamespace) {
				if o.GetDeletionTimestamp() == nil && o.Field("status.observedGeneration") != o.Field("metadata.generation") {
					return fmt.Errorf("this has not been reconciled:\n%v", o)
				}
			}
		}
		return nil
	})
	if h.t.Failed() {
		h.t.FailNow()
	}
}
