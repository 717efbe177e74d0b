package tenants

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// leaveIn puts one of the tenant's objects into the state that it is named after. Its children serve on.
func (s *story) leaveIn(r cluster.Resource, state string) {
	s.t.Helper()
	switch state {
	case "invalid":
		s.tenant.Patch(r, s.tenantNamespace, state, fmt.Sprintf(`spec: {%s: {"not a key": x}}`, annotationsField(r)))
		s.tenantSays(r, state, "InvalidSpec")
	case "blocked":
		s.tenantDomain(state, state+"."+hostname, s.onMissingGateway())
		s.tenantSays(r, state, "MissingGatewayController")
	case "deleting":
		s.tenant.Patch(r, s.tenantNamespace, state, `metadata: {finalizers: [example.com/hold]}`)
		s.tenant.Delete(r, s.tenantNamespace, state)
	case "orphaned":
		s.tenant.Delete(r, s.tenantNamespace, state, metav1.DeletePropagationOrphan)
		s.WaitGone(r, s.tenantNamespace, state)
	}
}

func TestAWithdrawnPermissionRemovesTheRouteInEveryState(t *testing.T) {
	tell(t, "edit", onEachFamily, func(s *story) {
		s.applyHome(true)
		states := []string{"valid", "invalid", "deleting", "orphaned"}
		for _, state := range states {
			s.tenantSite("$OWNER/home", site{name: state, subdomain: state, path: "/"})
			s.WaitReady(cluster.DomainServices, s.tenantNamespace, state)
			s.leaveIn(cluster.DomainServices, state)
		}
		s.addSite("later")
		if routes := s.List(s.routes, s.tenantNamespace); len(routes) != len(states) {
			s.t.Fatalf("while it is admitted, the tenant has only these routes:\n%v", routes)
		}

		s.applyHome(false)
		for _, state := range states {
			s.WaitGone(s.routes, s.tenantNamespace, state)
		}
	})
}

func TestAWithdrawnPermissionRemovesANestedDomainsChildrenInEveryState(t *testing.T) {
	tell(t, "admin", onEachFamily, func(s *story) {
		s.applyHome(true)
		states := []string{"valid", "invalid", "blocked", "deleting", "orphaned"}
		for _, state := range states {
			s.tenantDomain(state, state+"."+hostname, s.fields)
			s.tenantSite(state, site{name: state, subdomain: "app", path: "/"})
			s.WaitReady(cluster.Domains, s.tenantNamespace, state)
			s.WaitReady(cluster.DomainServices, s.tenantNamespace, state)
			s.wantCertificates(state, 1)
			s.leaveIn(cluster.Domains, state)
		}
		s.addSite("later")
		if gateways := s.List(s.gateways, s.tenantNamespace); len(gateways) != len(states) {
			s.t.Fatalf("while it is admitted, the tenant has only these Gateways:\n%v", gateways)
		}

		s.applyHome(false)
		for _, state := range states {
			if state != "blocked" { // its site waits for the gateway that it now asks for, where the host is free
				s.WaitGone(s.routes, s.tenantNamespace, state)
			}
			s.WaitGone(s.gateways, s.tenantNamespace, state)
			s.wantCertificates(state, 0)
		}
		s.tenantSays(cluster.Domains, "valid", "NotAllowed")
		s.WaitField(cluster.Domains, s.tenantNamespace, "valid", "status.certificate", "")
	})
}

// Istio takes a VirtualService for a server's host only from the namespace before the slash.
func TestAnIstioGatewayNamesTheNamespacesThatItAdmits(t *testing.T) {
	tell(t, "edit", onIstio, func(s *story) {
		const hosts = "spec.servers.1.hosts"
		owners := s.expand(`"$OWNER/home.example.com","$OWNER/*.home.example.com"`)
		tenants := s.expand(`"$TENANT/home.example.com","$TENANT/*.home.example.com"`)
		s.applyHome(false)
		s.WaitField(s.gateways, s.ownerNamespace, "home", hosts, "["+owners+"]")
		s.Patch(cluster.Domains, s.ownerNamespace, "home", s.expand(`spec: {allowedNamespaces: [$TENANT]}`))
		s.WaitField(s.gateways, s.ownerNamespace, "home", hosts, "["+tenants+","+owners+"]")
	})
}

func TestAnExternalNameServiceNeedsAllowExternal(t *testing.T) {
	tell(t, "edit", onEachFamily, func(s *story) {
		s.applyHome(true)
		s.tenant.Apply(s.expand(`{apiVersion: v1, kind: Service, metadata: {namespace: $TENANT, name: app}, spec: {type: ExternalName, externalName: router.test}}`))
		s.tenantSite("$OWNER/home", site{name: "router", subdomain: "router", path: "/"})
		if message := s.tenantSays(cluster.DomainServices, "router", "NotAllowed"); !strings.Contains(message, "external: true") {
			s.t.Errorf("want a pointer to external: true in: %s", message)
		}
		s.WaitGone(s.routes, s.tenantNamespace, "router")
	})
}
