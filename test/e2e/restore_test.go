package e2e_test

import (
	"syscall"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestTheOperatorFollowsARestoreOfEtcd(t *testing.T) {
	t.Parallel()
	s := storyIn(t, cluster.Start(t, cluster.Options{CRDs: cluster.AllCRDs}))
	s.IstioGateway(s.gw, "ingress", s.ns)
	config := s.OperatorConfig(cluster.OperatorOptions{}) // its account must be in the snapshot
	s.domain("home", "issuer: null, tlsSecret: own")
	s.service("photos")
	snapshot := s.SnapshotEtcd()
	s.op = s.StartOperator(cluster.OperatorOptions{Config: config})

	// Running, it meets refused connections. Paused, it sees only that its watches ended, as behind a load balancer.
	for _, paused := range []bool{false, true} {
		// All this is lost, and leaves the operator's resourceVersions far in the future.
		for i := range 200 {
			s.Applyf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: filler}, data: {count: "%d"}}`, i)
		}
		s.service("photos", "subdomain: lost")
		s.service("wiki", "subdomain: wiki")
		s.field(virtualServices, "photos", "spec.hosts", `["lost.home.$NS.test"]`)
		s.ready(services, "wiki")

		if paused {
			s.op.Signal(syscall.SIGSTOP)
		}
		s.RestoreEtcd(snapshot)
		s.op.Signal(syscall.SIGCONT)
		s.field(virtualServices, "photos", "spec.hosts", `["photos.home.$NS.test"]`)
		s.ready(services, "photos")
		s.absent(virtualServices, "wiki")

		// The watches are live again, and the lost site holds no host.
		s.service("notes", "subdomain: wiki")
		s.ready(services, "notes")
		s.remove(services, "notes")
		s.gone(virtualServices, "notes")
	}
}
