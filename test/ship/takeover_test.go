package ship

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const credential = "spec.servers.1.tls.credentialName"

func TestTakeover(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Istio, cluster.CertManager}})
	for _, crd := range c.ApplyFile("test/ship/testdata/typescript-crds.yaml") {
		c.WaitServed(crd.GetName())
	}
	c.IstioGateway("homelab", "gateway", "gateway-controller")
	c.IstioGateway("edge", "gateway", "edge")
	c.Service(c.Namespace("apps"), "app", 80)

	old := legacy{c}
	old.domain("homelab", "home", "example.com", "")
	adopted := old.certificate("homelab", "home", "example.com")
	// A second Domain of that name has no Certificate of its own: both were called domain-home.
	old.domain("family", "home", "example.org", "")
	// Where the gateway's pods are not in homelab, something else copied the Secret to them.
	old.domain("homelab", "far", "example.net", "gatewaySelector: {istio: edge}")
	old.certificate("homelab", "far", "example.net")
	old.service("number", "number", "app.apps.svc.cluster.local", "{number: 80}")
	old.service("name", "name", "app", "{name: http}")
	old.service("both", "both", "app", "{name: http, number: 80}")
	old.service("empty", "empty", "app", "{}")
	old.service("upper", "Upper", "app", "{number: 80}")
	old.service("unresolved", "unresolved", "absent", "{}")
	old.service("invalid", "*", "app", "{number: 80}")
	old.status()

	kinds := []cluster.Resource{cluster.CRDs, legacyDomains, legacyServices, cluster.IstioGateways, cluster.VirtualServices, cluster.DestinationRules, cluster.Certificates}
	before := map[cluster.Resource][]*cluster.Object{}
	for _, r := range kinds {
		before[r] = c.List(r, "")
	}
	manifest := cluster.Kustomize(t, "deploy", "takeover")
	op := runDeployment(c, manifest)

	t.Run("routes are adopted", func(t *testing.T) { expectAdoptedRoutes(t, c.For(t)) })

	t.Run("what cannot work keeps its route", func(t *testing.T) {
		c := c.For(t)
		for name, reason := range map[string]string{"unresolved": "MissingService", "invalid": "InvalidSpec"} {
			c.WaitReason(legacyServices, "apps", name, reason)
			i := slices.IndexFunc(before[cluster.VirtualServices], func(o *cluster.Object) bool { return o.GetName() == name })
			if now := c.Get(cluster.VirtualServices, "apps", name); now.Field("spec") != before[cluster.VirtualServices][i].Field("spec") {
				t.Errorf("the route of %s is now:\n%v", name, now)
			}
		}
	})

	t.Run("gateways keep an issued Secret", func(t *testing.T) {
		c := c.For(t)
		for _, gateway := range before[cluster.IstioGateways] {
			c.WaitReason(legacyDomains, gateway.GetNamespace(), gateway.GetName(), "Pending")
			for _, version := range versions(t, c, cluster.IstioGateways, gateway) {
				if version.Field(credential) != gateway.Field(credential) {
					t.Errorf("before any certificate was issued, the Gateway was:\n%v", version)
				}
			}
		}
		expectOneWriterPerSecret(t, c)
	})

	c.IssueCertificates()
	t.Run("certificates", func(t *testing.T) {
		c := c.For(t)
		for _, gateway := range before[cluster.IstioGateways] {
			domain := c.WaitReady(legacyDomains, gateway.GetNamespace(), gateway.GetName())
			expectOnlyOurConditions(t, domain, "Certificate", "Gateway", "Ready")
			namespace, name, _ := strings.Cut(domain.Field("status.certificate"), "/")
			certificate := c.WaitFor(cluster.Certificates, namespace, name, nil)
			c.WaitField(cluster.IstioGateways, gateway.GetNamespace(), gateway.GetName(), credential, certificate.Field("spec.secretName"))

			var names []string
			hostname := domain.Field("spec.hostname")
			if err := certificate.Decode("spec.dnsNames", &names); err != nil || !slices.Contains(names, hostname) || !slices.Contains(names, "*."+hostname) {
				t.Errorf("the Certificate of %s is for %v (%v)", hostname, names, err)
			}
			isAdopted := certificate.GetUID() == adopted.GetUID() && certificate.Field("spec.secretName") == adopted.Field("spec.secretName")
			if isAdopted != (domain.Key() == "homelab/home") || (namespace == "edge") != (domain.GetName() == "far") {
				t.Errorf("Domain %s has the wrong Certificate:\n%v", domain.Key(), certificate)
			}
		}
		expectOneWriterPerSecret(t, c)
	})

	t.Run("nothing is made anew", func(t *testing.T) {
		c := c.For(t)
		for _, r := range kinds {
			for _, was := range before[r] {
				// The Certificate that is in the wrong namespace has a successor.
				if now := c.Get(r, was.GetNamespace(), was.GetName()); now.Field("metadata.uid") != string(was.GetUID()) && was.GetName() != "domain-far" {
					t.Errorf("%s %s is now: %v", was.GetKind(), was.Key(), now)
				}
			}
		}
		expectNone(t, "wrote another's CRD", op.Writes().Where(func(r cluster.Request) bool {
			return r.Resource == cluster.CRDs.Resource && r.Name != "" && !strings.HasPrefix(r.Name, "domain")
		}))
		expectNone(t, "refused", op.Requests().Where(forbidden))
	})

	t.Run("our schema is in force", func(t *testing.T) {
		c := c.For(t)
		c.Patch(legacyServices, "apps", "invalid", "metadata: {labels: {still: editable}}")
		if _, err := c.TryPatch(legacyServices, "apps", "number", `spec: {subdomain: "https://x"}`); err == nil {
			t.Error("an invalid subdomain was stored")
		}
	})

	op.Stop()
	t.Run("a restart writes nothing", func(t *testing.T) {
		c := c.For(t)
		again := runDeployment(c, manifest)
		again.Await(func() error {
			all := scrape(again)
			if all.sum("homelab_operator_reconcile_total") < float64(len(before[legacyDomains])+len(before[legacyServices])) || all.sum("workqueue_depth") > 0 {
				return errors.New("it has not reconciled everything")
			}
			return nil
		})
		expectNone(t, "it wrote", again.Writes())

		// No collector runs here, and the old DestinationRule had no owner.
		c.Delete(legacyServices, "apps", "number")
		c.WaitGone(cluster.DestinationRules, "apps", "number")
		c.Delete(legacyDomains, "homelab", "home")
		c.WaitGone(cluster.Certificates, "homelab", adopted.GetName())
	})
}

func expectAdoptedRoutes(t *testing.T, c *cluster.Cluster) {
	for _, name := range []string{"number", "name", "both", "empty", "upper"} {
		// It was Ready before, so only the URL shows that we have been here.
		c.WaitField(legacyServices, "apps", name, "status.url", "https://"+name+".example.com")
		service := c.WaitCondition(legacyServices, "apps", name, "DestinationRule", "True", "")
		expectOnlyOurConditions(t, service, "DestinationRule", "Ready", "VirtualService")
		route := c.Get(cluster.VirtualServices, "apps", name)
		rule := c.Get(cluster.DestinationRules, "apps", name)
		for _, child := range []*cluster.Object{route, rule} {
			if !metav1.IsControlledBy(child, service) || len(child.GetOwnerReferences()) != 1 {
				t.Errorf("want one owner, as controller, of:\n%v", child)
			}
		}
		got := fmt.Sprint(route.Field("spec.hosts"), route.Field("spec.gateways"), route.Field("spec.http.0.route.0.destination"))
		if want := `["` + name + `.example.com"]["homelab/home"]{"host":"app.apps.svc.cluster.local","port":{"number":80}}`; got != want {
			t.Errorf("the route has %s, want %s", got, want)
		}
		if tls := rule.Field("spec.trafficPolicy.tls"); tls != "" {
			t.Errorf("the DestinationRule of %s still has tls: %s", name, tls)
		}
	}
}

func expectOnlyOurConditions(t *testing.T, o *cluster.Object, want ...string) {
	t.Helper()
	var types []string
	for _, condition := range o.Conditions() {
		types = append(types, condition.Type)
		if condition.Reason == "" {
			t.Errorf("%s of %s has no reason", condition.Type, o.Key())
		}
	}
	slices.Sort(types)
	if !slices.Equal(types, want) {
		t.Errorf("%s has the conditions %v, want %v", o.Key(), types, want)
	}
}

func expectOneWriterPerSecret(t *testing.T, c *cluster.Cluster) {
	t.Helper()
	writers := map[string]string{}
	for _, certificate := range c.List(cluster.Certificates, "") {
		secret := certificate.GetNamespace() + "/" + certificate.Field("spec.secretName")
		if other, taken := writers[secret]; taken {
			t.Errorf("%s and %s both write the Secret %s", other, certificate.GetName(), secret)
		}
		writers[secret] = certificate.GetName()
	}
}

// versions returns every state that an object has had after the one given.
func versions(t *testing.T, c *cluster.Cluster, r cluster.Resource, since *cluster.Object) (all []*cluster.Object) {
	t.Helper()
	latest := c.WaitFor(r, since.GetNamespace(), since.GetName(), nil).GetResourceVersion()
	ctx, cancel := context.WithTimeout(t.Context(), cluster.Patience)
	defer cancel()
	w := must(c.Dynamic.Resource(r).Namespace(since.GetNamespace()).Watch(ctx,
		metav1.ListOptions{FieldSelector: "metadata.name=" + since.GetName(), ResourceVersion: since.GetResourceVersion()}))
	defer w.Stop()
	for last := since; last.GetResourceVersion() != latest; all = append(all, last) {
		event := <-w.ResultChan()
		u, ok := event.Object.(*unstructured.Unstructured)
		if !ok {
			t.Fatalf("the watch on %s ended: %v", since.Key(), event)
		}
		last = &cluster.Object{Unstructured: *u}
	}
	return all
}
