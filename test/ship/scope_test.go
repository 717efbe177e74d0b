package ship

import (
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestWatchNamespacesNeedsRightsOnlyInThem(t *testing.T) {
	t.Parallel()
	home := newSite(t)
	outside := newSite(t)
	apps := home.NewNamespace()
	account := home.ServiceAccount(home.ns, "operator")
	home.Grant("homelab-operator-discovery", "", home.ns, "operator")
	home.Grant("homelab-operator", home.ns, home.ns, "operator")
	home.Grant("homelab-operator", apps, home.ns, "operator")
	home.IssueCertificates()
	outside.publish("photos")

	op := home.StartOperator(cluster.OperatorOptions{Config: account, Args: []string{"--watch-namespaces", home.ns + "," + apps}})
	publish := func(name, domainNamespace string) {
		home.In(apps).Applyf(`
apiVersion: homelab.internal/v1
kind: DomainService
metadata: {name: %s}
spec: {domain: %s/home, subdomain: %[1]s, destination: {host: app, port: {number: 80}}}`, name, domainNamespace)
	}
	publish("photos", home.ns)
	home.WaitReady(cluster.DomainServices, apps, "photos")
	home.WaitReady(cluster.Domains, home.ns, "home")

	publish("elsewhere", outside.ns)
	elsewhere := home.WaitCondition(cluster.DomainServices, apps, "elsewhere", "Ready", "False", "")
	if message := elsewhere.Condition("Ready").Message; !strings.Contains(message, "not watched") {
		t.Errorf("a Domain out of scope is reported as %q, which hides the cause", message)
	}
	if err := untouched(outside, "photos"); err != nil {
		t.Error(err)
	}
	expectNone(t, "refused", op.Requests().Where(forbidden))
}

func TestInstancesShareAClusterBySelector(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	label := func(shard string) string { return s.ns + ": " + shard }
	start := func(shard string) *cluster.Operator {
		return s.StartOperator(cluster.OperatorOptions{Args: []string{"--selector", s.ns + "=" + shard, "--leader-elect"}})
	}
	// A gateway in another namespace makes the Certificate a child that only sweeping removes.
	edge := s.NewNamespace()
	s.IstioGateway(edge, "gateway", edge)
	s.In(edge).IssueCertificates()
	s.Patch(cluster.Domains, s.ns, "home", "{metadata: {labels: {"+label("a")+"}}, spec: {gatewaySelector: {istio: "+edge+"}}}")
	s.publish("nobodys")
	s.publishAs("a-holder", "contested", label("a"))

	a := start("a")
	s.ready("a-holder")
	certificate := s.WaitChild(cluster.Certificates, s.WaitReady(cluster.Domains, s.ns, "home"))
	b := start("b") // Both lead, so their Leases differ.

	s.publishAs("b-own", "own", label("b"))
	s.ready("b-own")
	s.publishAs("b-claimant", "contested", label("b"))
	conflict := s.WaitReason(cluster.DomainServices, s.ns, "b-claimant", "HostConflict")
	if message := conflict.Condition("Ready").Message; !strings.Contains(message, "a-holder") {
		t.Errorf("the conflict does not name the other instance's holder: %s", message)
	}
	s.Delete(cluster.DomainServices, s.ns, "a-holder")
	s.ready("b-claimant")

	for op, names := range map[*cluster.Operator][]string{
		a: {"a-holder", "home", certificate.GetName(), ""},
		b: {"b-own", "b-claimant", ""},
	} {
		expectNone(t, "an instance wrote what is not its own", op.Writes().Where(func(r cluster.Request) bool {
			return (r.Namespace == s.ns || r.Namespace == edge) && !slices.Contains(names, r.Name)
		}))
	}

	// Moving an object to another instance keeps its route.
	route := s.Get(cluster.VirtualServices, s.ns, "b-own")
	s.publishAs("b-own", "moved", label("a"))
	s.ready("b-own")
	if now := s.Get(cluster.VirtualServices, s.ns, "b-own"); now.Field("metadata.uid") != string(route.GetUID()) {
		t.Errorf("the route was made anew:\n%v", now)
	}
	if err := untouched(s, "nobodys"); err != nil {
		t.Error(err)
	}

	s.Delete(cluster.Domains, s.ns, "home")
	s.WaitGone(cluster.Certificates, edge, certificate.GetName())
}
