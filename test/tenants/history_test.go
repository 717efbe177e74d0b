package tenants

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/cluster"
)

func TestATenantChangesNothingOfTheOwners(t *testing.T) {
	// Consecutive seeds go through every setup, open to all and to none.
	histories := 2 * len(setups)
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

// A history has three namespaces and an operator for them alone, so that it meets no other's gateways.
// In its manifests they are $OWNER, $TENANT and $GW.
type history struct {
	*cluster.Cluster
	setup
	t        *testing.T
	random   *rand.Rand
	operator *cluster.Operator

	ownerNamespace, tenantNamespace, gatewayNamespace string
	// admitted means that the owner's Domain is open to all namespaces.
	admitted bool
	tenant   *tenant
}

func newHistory(t *testing.T, seed uint64) *history {
	c := shared().For(t)
	name := cluster.UniqueName("test")
	h := &history{
		Cluster:          c,
		setup:            setups[seed/2%uint64(len(setups))],
		t:                t,
		random:           rand.New(rand.NewPCG(seed, 0)),
		ownerNamespace:   c.Namespace(name + "-owner"),
		tenantNamespace:  c.Namespace(name + "-guest"), // before the owner's, where names break a tie
		gatewayNamespace: c.Namespace(name + "-gw"),
		admitted:         seed%2 == 0,
	}
	h.tenant = newTenant(h)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("The owner is on %s. Admitted: %v. The tenant has %s. Direct writes: %v.\n%s\nTo play it again: SEED=%d go test ./tenants -run '/^%[6]d$'",
				h.setup.name, h.admitted, h.tenant.role, h.tenant.writesDirectly, strings.Join(h.tenant.log, "\n"), seed)
		}
	})
	return h
}

func (h *history) play(moves int) {
	h.installGateway()
	h.startOperator()
	for range 6 {
		h.tenant.prepare()
		h.settle()
	}
	// Timestamps tell age only to the second.
	time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
	h.publish()
	h.tenant.note("-- the owner has published")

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

	h.checkRepairs()
	h.restartOperator()
	h.checkRepairs()
	h.addSite("last")
}

func (h *history) expand(text string) string {
	return strings.NewReplacer("$OWNER", h.ownerNamespace, "$TENANT", h.tenantNamespace, "$GW", h.gatewayNamespace).Replace(text)
}

func (h *history) startOperator() {
	h.operator = h.StartOperator(cluster.OperatorOptions{Args: []string{h.expand("--watch-namespaces=$OWNER,$TENANT,$GW")}})
}

func (h *history) restartOperator() {
	h.tenant.note("-- the operator restarts")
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
