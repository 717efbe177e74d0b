package e2e_test

import (
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestTwoInstancesWithOtherFlagsBackOffAndSayWhy(t *testing.T) {
	s := newSoloStory(t).standIns()
	const why = "another instance of this operator"
	only := "--watch-namespaces=" + s.ns + "," + s.gw
	s.start(only)
	s.publish()
	route := s.get(virtualServices, "photos")

	other := s.StartOperator(cluster.OperatorOptions{Args: []string{only, "--cluster-domain=other.example"}})
	s.op.WaitLog(why)
	other.WaitLog(why)
	s.reason(services, "photos", "ManifestNeedsPatching", why)

	writes := func() cluster.Requests { return append(s.op.Writes(), other.Writes()...) }
	before := len(writes())
	time.Sleep(3 * time.Second)
	s.reason(services, "photos", "ManifestNeedsPatching", why)
	// Each instance has time for three repairs of each of two children.
	if got := writes(); len(got)-before > 16 {
		t.Errorf("%d more writes, of:%.5000v", len(got)-before, got)
	}
	statuses := writes().Where(func(r cluster.Request) bool { return r.Resource == services.Resource })
	t.Logf("%d writes in all, %d of them to the site's status", len(writes()), len(statuses))
	if len(statuses) > 12 {
		t.Errorf("the status is not steady:%v", statuses)
	}

	other.Stop()
	s.ready(services, "photos")
	s.field(virtualServices, "photos", "spec", route.Field("spec"))
}
