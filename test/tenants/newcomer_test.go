package tenants

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestALabelledDeploymentDrawsNoCertificate(t *testing.T) {
	tell(t, "edit", onIstio, func(s *story) {
		s.publish(false)
		home := s.Get(cluster.Domains, s.ownerNamespace, "home")
		certificate := s.WaitChild(cluster.Certificates, home)
		s.tenant.Apply(s.expand(`{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: $TENANT, name: decoy, labels: {istio: ingressgateway}},
			spec: {replicas: 0, selector: {matchLabels: {istio: ingressgateway}},
			template: {metadata: {labels: {istio: ingressgateway}}, spec: {containers: [{name: proxy, image: proxy}]}}}}`))
		s.checkRepairs(true)

		s.Delete(cluster.Deployments, s.gatewayNamespace, "ingress")
		s.WaitReason(cluster.Domains, s.ownerNamespace, "home", "MissingGatewayController")
		s.tenantHasNo(cluster.Certificates)
		s.installGateway()
		s.WaitReady(cluster.Domains, s.ownerNamespace, "home")
		if now := s.WaitChild(cluster.Certificates, home); now.GetUID() != certificate.GetUID() {
			s.t.Errorf("the Certificate was replaced by:\n%v", now)
		}
	})
}

func TestADomainUnderAClosedOneIsNotAllowed(t *testing.T) {
	tell(t, "admin", onEachFamily, func(s *story) {
		s.publish(false)
		s.unnoticed(func() {
			s.tenantDomain("mine", "photos."+hostname, s.fields)
			s.tenantSite("mine", site{name: "login", subdomain: "@", path: "/login"})
			s.tenantSays(cluster.Domains, "mine", "NotAllowed")
			s.tenantSays(cluster.DomainServices, "login", "NotAllowed")
			s.tenantHasNo(s.gateways, s.routes)
			s.wantCertificates("mine", 0)
		})
	})
}

func TestAWaitingDomainGainsNothingFromADeletedRoute(t *testing.T) {
	tell(t, "admin", onEachFamily, func(s *story) {
		s.publish(true)
		s.tenantDomain("mine", "photos."+hostname, s.fields)
		s.tenantSays(cluster.Domains, "mine", "HostConflict")

		s.checkRepairs(true)
		s.tenantHasNo(s.gateways)

		s.Delete(cluster.DomainServices, s.ownerNamespace, "photos")
		s.WaitReady(cluster.Domains, s.tenantNamespace, "mine")
	})
}

func TestAWaitingPathGainsNothingFromADeletedGuardedRoute(t *testing.T) {
	tell(t, "admin", []setup{byRef}, func(s *story) {
		s.publish(true)
		s.Patch(cluster.DomainServices, s.ownerNamespace, "photos", `spec: {access: {allowFrom: [192.0.2.0/24]}}`)
		s.WaitReady(cluster.DomainServices, s.ownerNamespace, "photos")
		s.tenantSite("$OWNER/home", site{name: "login", subdomain: "photos", path: "/login"})
		s.tenantSays(cluster.DomainServices, "login", "NotAllowed")

		for range 5 { // the two sites race for it
			s.checkRemade(s.routes, s.Get(s.routes, s.ownerNamespace, "photos"))
			s.WaitReady(cluster.DomainServices, s.ownerNamespace, "photos")
			s.tenantHasNoRoute("login")
		}

		s.Delete(cluster.DomainServices, s.ownerNamespace, "photos")
		s.WaitReady(cluster.DomainServices, s.tenantNamespace, "login")
	})
}

// A moving site stays on its old gateway for a while, where Istio would apply its new guard to all below it.
func TestASiteThatMovesAwayLeavesNoGuardOverAnothersPath(t *testing.T) {
	const guard = ", access: {allowFrom: [192.0.2.0/24]}"
	for _, before := range []struct{ name, access, reason string }{
		{name: "open", reason: "Ready"},
		{name: "closed", access: guard, reason: "HostConflict"},
	} {
		t.Run(before.name, func(t *testing.T) {
			tell(t, "admin", []setup{bySelector}, func(s *story) {
				s.publish(true)
				s.IstioGateway(s.tenantNamespace, "mine", "mine")
				s.tenantDomain("mine", hostname, "issuer: ca, gatewaySelector: {istio: mine}")
				s.WaitReady(cluster.Domains, s.tenantNamespace, "mine")
				above := site{name: "above", subdomain: "wiki", path: "/"}
				s.tenant.Apply(s.expand(manifest("DomainService", "$TENANT", above.name, above.spec("$OWNER/home")+before.access)))
				s.tenantSays(cluster.DomainServices, above.name, before.reason)

				s.unnoticed(func() {
					s.tenant.Apply(s.expand(manifest("DomainService", "$TENANT", above.name, above.spec("mine")+guard)))
					s.WaitReady(cluster.DomainServices, s.tenantNamespace, above.name)
				})
			})
		})
	}
}

func TestAnOlderSiteThatComesFromAnotherGatewayTakesNoHost(t *testing.T) {
	tell(t, "admin", onEachFamily, func(s *story) {
		s.tenantDomain("mine", "photos."+hostname, s.onMissingGateway())
		s.tenantSite("mine", site{name: "elder", subdomain: "@", path: "/"})
		s.WaitFor(s.routes, s.tenantNamespace, "elder", nil)
		waitForNextSecond()
		s.publish(true)

		s.unnoticed(func() {
			s.tenantDomain("mine", "photos."+hostname, s.fields)
			s.tenantSays(cluster.Domains, "mine", "HostConflict")
			s.tenantSays(cluster.DomainServices, "elder", "HostConflict")
			s.tenantHasNo(s.gateways, s.routes)
		})
	})
}

func TestAnEnclosingDomainGainsNothingWhileTheOwnersIsReplaced(t *testing.T) {
	tell(t, "admin", []setup{byClass}, func(s *story) {
		s.publish(false)
		s.tenantDomain("mine", "example.com", s.fields)
		s.tenantSite("mine", site{name: "login", subdomain: "photos.home", path: "/login"})
		s.tenantSays(cluster.DomainServices, "login", "HostConflict")

		s.Delete(cluster.Domains, s.ownerNamespace, "home")
		s.WaitGone(s.gateways, s.ownerNamespace, "home")
		time.Sleep(lull)
		s.publish(false)
		s.tenantHasNoRoute("login")
	})
}

func TestATypoCostsNoRouteThoughATenantHasMadeTheSame(t *testing.T) {
	tell(t, "admin", onEachFamily, func(s *story) {
		s.publish(false)
		s.tenantDomain("mine", "photos."+hostname, s.onMissingGateway())
		s.tenantSite("mine", site{name: "mine", subdomain: "@", path: "/"})
		s.tenantSays(cluster.DomainServices, "mine", "Pending")
		s.checkTypos()
	})
}

func TestASiteTakesNoHostAlongToAnEnclosingDomain(t *testing.T) {
	tell(t, "admin", []setup{byClass}, func(s *story) {
		s.publish(true)
		s.tenantSite("$OWNER/home", site{name: "blog", subdomain: "blog", path: "/"})
		s.WaitReady(cluster.DomainServices, s.tenantNamespace, "blog")

		s.tenantDomain("mine", "example.com", s.fields)
		s.tenantSite("mine", site{name: "blog", subdomain: "blog.home", path: "/"})
		s.tenantSays(cluster.DomainServices, "blog", "HostConflict")
		s.tenantHasNoRoute("blog")
	})
}

func TestARefToAGatewayThatADomainMadeSharesTheHostsOfItsClass(t *testing.T) {
	tell(t, "admin", []setup{byClass}, func(s *story) {
		s.publish(true)
		s.tenantDomain("mine", "example.org", s.fields)
		s.WaitReady(cluster.Domains, s.tenantNamespace, "mine")

		s.unnoticed(func() {
			s.tenantDomain("detour", "example.com", "gatewayRef: mine")
			s.tenantSite("detour", site{name: "login", subdomain: "photos.home", path: "/login"})
			s.tenantSays(cluster.DomainServices, "login", "HostConflict")
		})
		s.tenantHasNoRoute("login")
	})
}

func TestACertificateTakesAGatewayAndTheHostname(t *testing.T) {
	tell(t, "admin", onEachFamily, func(s *story) {
		s.publish(true)
		s.tenantDomain("mine", hostname, s.onMissingGateway())
		s.tenantSays(cluster.Domains, "mine", "MissingGatewayController")
		s.wantCertificates("mine", 0)
		s.tenantDomain("mine", hostname, s.fields)
		s.tenantSays(cluster.Domains, "mine", "HostConflict")
		s.wantCertificates("mine", 0)

		// A conflict does not cost a Domain the one that it has.
		s.tenantDomain("mine", "lab.example.com", s.fields)
		s.WaitReady(cluster.Domains, s.tenantNamespace, "mine")
		s.tenantDomain("mine", hostname, s.fields)
		s.tenantSays(cluster.Domains, "mine", "HostConflict")
		s.wantCertificates("mine", 1)
		for _, certificate := range s.certificatesOf("mine") {
			if name := certificate.Field("spec.dnsNames.0"); name != "lab.example.com" {
				s.t.Errorf("the Certificate is now for %s", name)
			}
		}
	})
}

func TestAPathThatTheRouteAboveHasNoRoomForIsRefused(t *testing.T) {
	tell(t, "edit", onIstio, func(s *story) {
		s.publish(true)
		s.allowTenantBelow("wiki")
		before := s.Get(s.routes, s.ownerNamespace, "wiki")
		s.tenantSite("$OWNER/home", site{name: "first", subdomain: "wiki", path: "/docs/" + strings.Repeat("a", 130)})
		s.WaitReady(cluster.DomainServices, s.tenantNamespace, "first")
		s.WaitField(s.routes, s.ownerNamespace, "wiki", "metadata.generation", fmt.Sprint(before.GetGeneration()+1))

		s.unnoticed(func() {
			s.tenantSite("$OWNER/home", site{name: "second", subdomain: "wiki", path: "/docs/" + strings.Repeat("b", 130)})
			s.tenantSays(cluster.DomainServices, "second", "HostConflict")
			s.tenantHasNoRoute("second")
		})
	})
}

func TestARushOfPathsLeavesTheRouteAboveReady(t *testing.T) {
	tell(t, "edit", onIstio, func(s *story) {
		s.publish(true)
		s.allowTenantBelow("wiki")
		const paths = 40
		for i := range paths {
			s.tenantSite("$OWNER/home", site{name: fmt.Sprint("site-", i), subdomain: "wiki", path: fmt.Sprintf("/docs/%02d-chapter", i)})
		}
		cluster.Eventually(s.t, func() error {
			reasons := map[string]int{}
			for _, o := range s.List(cluster.DomainServices, s.tenantNamespace) {
				reasons[o.Condition("Ready").Reason]++
			}
			if reasons["Ready"] == 0 || reasons["HostConflict"] == 0 || reasons["Ready"]+reasons["HostConflict"] != paths {
				return fmt.Errorf("want some sites served and the rest refused, have %v", reasons)
			}
			return nil
		})
		s.WaitReady(cluster.DomainServices, s.ownerNamespace, "wiki")
	})
}

func TestACopyOfARouteIsLeftAloneAndHoldsNothing(t *testing.T) {
	tell(t, "edit", onEachFamily, func(s *story) {
		s.publish(true)
		s.copyRoute("photos", "with-owner", true)
		s.copyRoute("wiki", "without-owner", false)

		// Each of these is reconciled after the copies were seen.
		s.Delete(cluster.DomainServices, s.ownerNamespace, "wiki")
		s.tenantSite("$OWNER/home", site{name: "heir", subdomain: "wiki", path: "/docs"})
		s.WaitReady(cluster.DomainServices, s.tenantNamespace, "heir")
		s.publishSite(site{name: "photos", subdomain: "pictures", path: "/"})
		for _, name := range []string{"with-owner", "without-owner"} {
			if copied := s.Get(s.routes, s.ownerNamespace, name); copied == nil || copied.GetGeneration() != 1 {
				s.t.Errorf("the copy %s has become:\n%v", name, copied)
			}
		}
	})
}

// A Domain that waits for a certificate goes on writing its Gateway as that was. A forged one must not pass for it.
func TestAForgedGatewayIsNotWrittenAgain(t *testing.T) {
	tell(t, "admin", []setup{byClass}, func(s *story) {
		s.publish(true)
		forged := forge(s.Get(s.gateways, s.ownerNamespace, "home"), "home", s.tenantNamespace+"/home")

		s.unnoticed(func() {
			s.operator.Signal(syscall.SIGSTOP) // or it removes the Gateway before the Domain is there
			_, err := s.Dynamic.Resource(s.gateways).Namespace(s.tenantNamespace).Create(s.t.Context(), forged, metav1.CreateOptions{FieldManager: testManager})
			must(s.t, err)
			s.tenantDomain("home", "team."+hostname, "issuer: ca, allowedNamespaces: [], gatewayClass: "+otherClass)
			s.operator.Signal(syscall.SIGCONT)
			s.WaitReady(cluster.Domains, s.tenantNamespace, "home")
		})
	})
}

// copyRoute copies one of the owner's under a new name and host, as someone does who starts a route from it.
func (s *story) copyRoute(original, name string, withOwner bool) {
	s.t.Helper()
	copied := s.Get(s.routes, s.ownerNamespace, original).DeepCopy()
	copied.SetName(name)
	copied.SetResourceVersion("")
	copied.SetManagedFields(nil)
	if !withOwner {
		copied.SetOwnerReferences(nil)
	}
	must(s.t, unstructured.SetNestedStringSlice(copied.Object, []string{name + "." + hostname}, "spec", s.hostsField()))
	_, err := s.Dynamic.Resource(s.routes).Namespace(s.ownerNamespace).Create(s.t.Context(), copied, metav1.CreateOptions{})
	must(s.t, err)
}

// Istio serves a host from the oldest Gateway, so ours would be dropped if it were made again.
func TestAGatewayMadeByHandIsNamedOnceItIsTheOldest(t *testing.T) {
	tell(t, "edit", onIstio, func(s *story) {
		s.publish(true)
		waitForNextSecond()
		s.unnoticed(func() {
			s.Applyf(`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {namespace: %s, name: copy}, spec: %s}`,
				s.tenantNamespace, s.Get(s.gateways, s.ownerNamespace, "home").Field("spec"))
		})

		s.Delete(s.gateways, s.ownerNamespace, "home")
		message := s.WaitReason(cluster.Domains, s.ownerNamespace, "home", "HostConflict").Condition("Ready").Message
		if !strings.Contains(message, s.tenantNamespace+"/copy") {
			s.t.Errorf("want the other Gateway's name in: %s", message)
		}
		s.Delete(s.gateways, s.tenantNamespace, "copy")
		s.WaitReady(cluster.Domains, s.ownerNamespace, "home")
		s.WaitFor(s.gateways, s.ownerNamespace, "home", nil)
	})
}

func TestARefusalTellsNothingOfAnotherNamespace(t *testing.T) {
	tell(t, "edit", onIstio, func(s *story) {
		s.publish(true)
		s.Apply(s.expand(`{apiVersion: v1, kind: Service, metadata: {namespace: $OWNER, name: vault}, spec: {ports: [{name: unseal, port: 8201}, {name: web, port: 8200}]}}`))
		s.tenant.Apply(s.expand(manifest("DomainService", "$TENANT", "guess", "domain: $OWNER/home, subdomain: guess, destination: {host: vault.$OWNER.svc}")))
		if message := s.tenantSays(cluster.DomainServices, "guess", "MissingPort"); strings.Contains(message, "unseal") || !strings.Contains(message, "ask its owners") {
			s.t.Errorf("want advice, and no list of ports, in: %s", message)
		}

		s.tenantSite("$OWNER/home", site{name: "mine", subdomain: "@", path: "/"})
		message := s.tenantSays(cluster.DomainServices, "mine", "HostConflict")
		if strings.Contains(message, "/start") || strings.Contains(message, "delete") || !strings.Contains(message, "another subdomain") {
			s.t.Errorf("want advice that the tenant can follow, and not the holder's name, in: %s", message)
		}
	})
}
