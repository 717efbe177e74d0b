package tenants

import (
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A story is a scene in which the tenant's moves are written out.
type story struct {
	*scene
	tenant *cluster.Cluster
}

// tell runs a story once on each setup, with a tenant that has the role.
func tell(t *testing.T, role string, on []setup, body func(s *story)) {
	t.Parallel()
	for _, setup := range on {
		t.Run(setup.name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, setup)
			body(&story{scene: s, tenant: s.Tenant(s.tenantNamespace, role)})
		})
	}
}

var (
	onIstio      = []setup{byDiscovery}
	onEachFamily = []setup{bySelector, byClass}
)

func (s *story) tenantDomain(name, hostname, fields string) {
	s.t.Helper()
	s.tenant.Apply(s.expand(manifest("Domain", "$TENANT", name, "hostname: "+hostname+", "+fields)))
}

func (s *story) tenantSite(domain string, site site) {
	s.t.Helper()
	s.tenant.Apply(s.expand(manifest("DomainService", "$TENANT", site.name, site.spec(domain))))
}

// unnoticed fails the test if anything of the owner's changes during the moves.
func (s *story) unnoticed(moves func()) {
	s.t.Helper()
	stopWatching := s.watch()
	moves()
	s.addSite("later") // what the moves have queued runs first
	stopWatching()
}

// tenantSays waits for a reason on one of the tenant's objects, and returns its message.
func (s *story) tenantSays(r cluster.Resource, name, reason string) string {
	s.t.Helper()
	return s.WaitReason(r, s.tenantNamespace, name, reason).Condition("Ready").Message
}

// tenantHasNo is for after a status has been seen, which is written last.
func (s *story) tenantHasNo(kinds ...cluster.Resource) {
	s.t.Helper()
	for _, r := range kinds {
		for _, o := range s.List(r, s.tenantNamespace) {
			s.t.Errorf("the tenant has:\n%v", o)
		}
	}
}

func (s *story) tenantHasNoRoute(name string) {
	s.t.Helper()
	if route := s.Get(s.routes, s.tenantNamespace, name); route != nil {
		s.t.Errorf("the tenant has:\n%v", route)
	}
}

// certificatesOf returns those that are made for one of the tenant's Domains, in whichever namespace.
func (s *story) certificatesOf(name string) []*cluster.Object {
	all := slices.Concat(s.List(cluster.Certificates, s.tenantNamespace), s.List(cluster.Certificates, s.gatewayNamespace))
	return slices.DeleteFunc(all, func(o *cluster.Object) bool {
		return !strings.HasPrefix(o.GetName(), name+"-tls-")
	})
}

func (s *story) wantCertificates(domain string, want int) {
	s.t.Helper()
	if have := s.certificatesOf(domain); len(have) != want {
		s.t.Errorf("want %d Certificates for the Domain %s, have:\n%v", want, domain, have)
	}
}

func (s *story) allowTenantBelow(site string) {
	s.t.Helper()
	s.Patch(cluster.DomainServices, s.ownerNamespace, site, s.expand("spec: {allowedNamespaces: [$TENANT]}"))
	s.WaitReady(cluster.DomainServices, s.ownerNamespace, site)
}
