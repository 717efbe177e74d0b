package kinds_test

import (
	"fmt"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

const (
	ownersDomain  = "Domain owner/home"
	ownersSite    = "DomainService owner/photos"
	tenantsDomain = "Domain tenant/mine"
	tenantsSite   = "DomainService tenant/mine"
)

func (w *world) publishPhotos(fields string) {
	w.t.Helper()
	w.domain("owner/home", "home.example.com", fields)
	w.site("owner/photos", "home", "photos", "/")
	w.expect(ownersSite, "served")
}

// missing returns the fields for a gateway of the same family that does not exist.
func missing(on string) string {
	return strings.NewReplacer("edge", "nowhere", "traefik", "nowhere").Replace(on)
}

func TestANestedDomainNeedsPermissionAndAFreeName(t *testing.T) {
	onEachFamily(t, func(w *world, on string) {
		w.publishPhotos(on + ", allowedNamespaces: []")
		w.domain("tenant/mine", "photos.home.example.com", on)
		w.site("tenant/mine", "mine", "@", "/login")
		w.expect(tenantsDomain, crds.NotAllowed)
		w.expect(tenantsSite, crds.NotAllowed)

		w.domain("owner/home", "home.example.com", on)
		w.expect(tenantsDomain, crds.HostConflict)
		w.expect(tenantsSite, crds.HostConflict)

		w.domain("tenant/mine", "team.home.example.com", on)
		w.expect(tenantsSite, "served")
		w.site("owner/late", "home", "team", "/")
		w.expect("DomainService owner/late", crds.HostConflict)

		w.domain("owner/home", "home.example.com", on+", allowedNamespaces: []")
		w.expect(tenantsDomain, crds.NotAllowed)
		w.expect(tenantsSite, crds.NotAllowed)
		w.expect("DomainService owner/late", "served")
		w.expect(ownersSite, "served")
	})
}

func TestAnEnclosingDomainHasNoSayInWhatCameFirst(t *testing.T) {
	onEachFamily(t, func(w *world, on string) {
		w.domain("tenant/mine", "elsewhere.test", on) // the older of the two
		w.publishPhotos(on)
		w.domain("tenant/mine", "example.com", on+", allowedNamespaces: []")
		w.site("tenant/mine", "mine", "photos.home", "/login")
		w.expect(tenantsDomain, "served")
		w.expect(tenantsSite, crds.HostConflict)
		w.site("owner/wiki", "home", "wiki", "/")
		w.expect(ownersDomain, "served")
		w.expect("DomainService owner/wiki", "served")
	})
}

func TestAnEnclosingDomainGainsNothingFromATypoInWhatCameFirst(t *testing.T) {
	onEachFamily(t, func(w *world, on string) {
		w.publishPhotos(on)
		w.domain("tenant/mine", "example.com", on+", allowedNamespaces: []")
		w.site("tenant/mine", "mine", "photos.home", "/login")
		for _, typo := range []string{missing(on), on + `, gatewayAnnotations: {"not a key": x}`} {
			w.domain("owner/home", "home.example.com", typo)
			w.expect(tenantsSite, crds.HostConflict)
			if len(w.served()["https://photos.home.example.com"]) != 1 {
				w.t.Errorf("with %s, the owner has lost its route: %s", typo, w.ready[ownersSite].Message)
			}
		}
	})
}

func TestUnderGatewayRefTheRoutesShowWhoCameFirst(t *testing.T) {
	w := newWorld(t)
	w.domain("tenant/mine", "elsewhere.test", onTraefik)
	w.put(domains, "owner/home", "{hostname: home.example.com, gatewayRef: gateways/public}")
	w.site("owner/photos", "home", "photos", "/")
	w.expect(ownersSite, "served")

	// On Traefik a class's Gateways are one, whoever made them.
	w.domain("tenant/mine", "home.example.com", onTraefik)
	w.expect(tenantsDomain, crds.HostConflict)
	w.domain("tenant/mine", "example.com", onTraefik+", allowedNamespaces: []")
	w.expect(ownersSite, "served")

	w.domain("tenant/mine", "example.com", onTraefik)
	w.put(domains, "late/lab", "{hostname: lab.example.com, gatewayRef: gateways/public}")
	w.site("late/app", "lab", "app", "/")
	w.expect("DomainService late/app", "served")
	w.domain("tenant/mine", "example.com", onTraefik+", allowedNamespaces: []")
	w.expect("DomainService late/app", crds.NotAllowed)
	w.expect(ownersSite, "served")
}

func TestAnOlderSiteThatChangesGatewaysIsANewcomer(t *testing.T) {
	onEachFamily(t, func(w *world, on string) {
		w.domain("owner/inner", "photos.home.example.com", missing(on))
		w.site("owner/elder", "inner", "@", "/")
		w.settle()
		w.publishPhotos(on)
		w.domain("owner/inner", "photos.home.example.com", on)
		w.reconcile(siteKind, key("owner/photos"))
		if got := w.ready[ownersSite]; got.Reason == crds.HostConflict {
			w.t.Errorf("the site that served first was displaced: %s", got.Message)
		}
		w.expect("DomainService owner/elder", crds.HostConflict)
	})
}

func TestASiteGetsNoHostWhereItsDomainsGatewayHasStayedBehind(t *testing.T) {
	onEachFamily(t, func(w *world, on string) {
		w.publishPhotos(on)
		w.domain("tenant/mine", "example.com", on)
		w.expect(tenantsDomain, "served")
		w.domain("tenant/mine", "example.com", missing(on))
		w.expect(tenantsDomain, crds.MissingGatewayController)
		w.site("tenant/mine", "mine", "photos.home", "/login")
		w.expect(tenantsSite, crds.HostConflict)
		w.site("tenant/mine", "mine", "blog", "/")
		w.expect(tenantsSite, "served")
	})
}

func TestPodsThatATenantLabelsMoveNobody(t *testing.T) {
	w := newWorld(t)
	w.put("deployments.apps", "tenant/decoy", "{template: {metadata: {labels: {mine: x}}}}")
	w.domain("tenant/mine", "home.example.com", "gatewaySelector: {mine: x}")
	w.expect(tenantsDomain, "served")
	w.publishPhotos(onIstio)

	w.put("deployments.apps", "tenant/decoy", "{template: {metadata: {labels: {mine: x, istio: edge}}}}")
	w.expect(ownersDomain, "served")
	// Istio would apply this selector to the real gateway too.
	w.domain("tenant/mine", "home.example.com", onIstio+", gatewayNamespace: tenant")
	w.expect(tenantsDomain, crds.HostConflict)
	w.expect(ownersSite, "served")
}

func TestADomainOnAnotherGatewayIsNoShieldForItsNamespace(t *testing.T) {
	t.Run("a Gateway that changes its class", func(t *testing.T) {
		w := newWorld(t)
		w.put("gatewayclasses.gateway.networking.k8s.io", "/other", "{controllerName: example.com/other}")
		w.domain("tenant/outer", "example.com", "gatewayClass: other")
		w.put(domains, "tenant/mine", "{hostname: home.example.com, gatewayRef: outer}")
		w.site("tenant/first", "mine", "app", "/")
		w.site("tenant/mine", "outer", "photos.home", "/login")
		w.expect(tenantsSite, "served")
		w.publishPhotos(onTraefik)

		w.domain("tenant/outer", "example.com", onTraefik)
		w.reconcile(siteKind, key("tenant/mine")) // before the Gateway has moved
		w.expect(tenantsSite, crds.HostConflict)
	})
	t.Run("pods with two labels", func(t *testing.T) {
		w := newWorld(t)
		w.put("deployments.apps", "tenant/decoy", "{template: {metadata: {labels: {mine: x}}}}")
		w.domain("tenant/outer", "home.example.com", "gatewaySelector: {mine: x}")
		w.expect("Domain tenant/outer", "served")
		w.publishPhotos(onIstio + ", allowedNamespaces: []")

		w.put("deployments.apps", "tenant/decoy", "{template: {metadata: {labels: {mine: x, istio: edge}}}}")
		w.domain("tenant/mine", "photos.home.example.com", onIstio+", gatewayNamespace: tenant")
		w.expect(tenantsDomain, crds.NotAllowed)
	})
}

func TestARouteWithOurMarksCountsOnlyFromAnAdmittedNamespace(t *testing.T) {
	onEachFamily(t, func(w *world, on string) {
		w.domain("owner/home", "home.example.com", on+", allowedNamespaces: []")
		d, _ := env.Domain(w.objects[domains][key("owner/home")])
		record := route.Record{
			Site:     route.Ref(key("tenant/forged")),
			Domain:   route.Ref(d.Key),
			Gateways: []route.Attachment{{Domain: route.Ref(d.Key), Hostname: d.Spec.Hostname, Choice: d.Choice()}},
			Hosts:    []string{"photos.home.example.com"},
			Paths:    []string{"/"},
		}
		forged := &resources.Object{Key: record.Site.Key(), Labels: resources.Pairs{{Key: env.Group + "/controlled", Value: "true"}}}
		for name, value := range route.Annotate(env.Group, nil, record) {
			forged.Annotations = append(forged.Annotations, resources.Pair{Key: name, Value: value})
		}
		w.store(env.Families.For(d.Choice()).Traits().Route.String(), forged)
		w.site("owner/photos", "home", "photos", "/")
		w.expect(ownersSite, "served")

		// Admitted, it keeps a newcomer out, as an orphan does, but displaces nobody.
		w.domain("owner/home", "home.example.com", on)
		w.expect(ownersSite, "served")
		w.removeChildren(env.DomainServices.Type, key("owner/photos"))
		w.expect(ownersSite, crds.HostConflict)
	})
}

func TestAPathThatAnIstioRouteCannotExcludeIsRefused(t *testing.T) {
	w := newWorld(t)
	w.domain("owner/home", "home.example.com", onIstio)
	w.put(sites, "owner/photos", "{domain: home, subdomain: photos, path: /api, allowedNamespaces: [tenant], destination: {host: app, port: {number: 80}}}")
	w.site("tenant/first", "owner/home", "photos", "/api/"+strings.Repeat("a", 130))
	w.expect("DomainService tenant/first", "served")
	w.site("tenant/second", "owner/home", "photos", "/api/"+strings.Repeat("b", 130))
	w.expect("DomainService tenant/second", crds.HostConflict)
	w.expect("DomainService tenant/first", "served")
	w.expect(ownersSite, "served")
}

func TestATakenNameIsLeftOutAndTheOthersAreGranted(t *testing.T) {
	w := newWorld(t)
	w.publishPhotos(onIstio)
	w.put(sites, "tenant/pics", `{domain: owner/home, subdomain: pics, aliases: [photos, "@"], destination: {host: app, port: {number: 80}}}`)
	w.expect("DomainService tenant/pics", crds.HostConflict)
	record, _ := route.RecordOf(env.Group, w.objects["virtualservices.networking.istio.io"][key("tenant/pics")])
	if got := fmt.Sprint(record.Hosts); got != "[pics.home.example.com home.example.com]" {
		t.Errorf("granted %s", got)
	}
	// Whoever reads this may have no right to see, let alone delete, the holder.
	refusal := w.ready["DomainService tenant/pics"]
	if refusal.Field != "spec.aliases" || strings.Contains(refusal.Message, "owner/photos") || strings.Contains(refusal.Fix, "delete") {
		t.Errorf("the refusal is %+v", refusal)
	}
}
