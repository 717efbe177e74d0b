package tenants

import (
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A scene has three namespaces and an operator for them alone, so that it meets no other's gateways.
// In its manifests they are $OWNER, $TENANT and $GW.
type scene struct {
	*cluster.Cluster
	setup
	t        *testing.T
	operator *cluster.Operator

	ownerNamespace, tenantNamespace, gatewayNamespace string
	// admitted means that the owner's Domain is open to all namespaces.
	admitted bool
	// log is what has happened, for the report of a failure.
	log []string
}

func newScene(t *testing.T, on setup) *scene {
	c := shared().For(t)
	name := cluster.UniqueName("test")
	s := &scene{
		Cluster:          c,
		setup:            on,
		t:                t,
		ownerNamespace:   c.Namespace(name + "-owner"),
		tenantNamespace:  c.Namespace(name + "-guest"), // before the owner's, where names break a tie
		gatewayNamespace: c.Namespace(name + "-gw"),
	}
	s.installGateway()
	s.startOperator()
	return s
}

func (s *scene) note(line string) { s.log = append(s.log, line) }

func (s *scene) expand(text string) string {
	return strings.NewReplacer("$OWNER", s.ownerNamespace, "$TENANT", s.tenantNamespace, "$GW", s.gatewayNamespace).Replace(text)
}

func (s *scene) startOperator() {
	s.operator = s.StartOperator(cluster.OperatorOptions{Args: []string{s.expand("--watch-namespaces=$OWNER,$TENANT,$GW")}})
}

// waitForNextSecond makes what comes next younger than all so far. Timestamps tell age only to the second.
func waitForNextSecond() {
	time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
}
