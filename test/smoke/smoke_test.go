// Package smoke publishes a site on each family of gateways. CI also runs it on the oldest Kubernetes that is supported.
package smoke

import (
	"encoding/json"
	"flag"
	"net/http"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/version"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var kubernetes = flag.String("kubernetes", "", "the version that the API server must have, such as 1.31")

func TestASiteIsPublishedOnEachFamily(t *testing.T) {
	c := cluster.Start(t, cluster.Options{CRDs: cluster.AllCRDs, ControllerManager: true})
	checkVersion(t, c)
	c.IstioGateway("istio-system", "gateway", "ingressgateway")
	c.GatewayClass("shared")
	c.IssueCertificates()
	c.AcceptRoutes()
	operator := c.StartOperator(cluster.OperatorOptions{Args: []string{"--leader-elect"}})

	for _, family := range []struct {
		name, choice     string
		gateways, routes cluster.Resource
		hostsField       string
	}{
		{name: "istio", gateways: cluster.IstioGateways, routes: cluster.VirtualServices, hostsField: "spec.hosts"},
		{name: "gateway-api", choice: "gatewayClass: shared", gateways: cluster.Gateways, routes: cluster.HTTPRoutes, hostsField: "spec.hostnames"},
	} {
		t.Run(family.name, func(t *testing.T) {
			ns := c.For(t).Namespace(family.name)
			c := c.For(t).In(ns)
			const domain = `{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: home}, spec: {hostname: %s.example.com, issuer: ca, %s}}`
			c.Service(ns, "immich", 2283)
			c.Applyf(domain, ns, family.choice)
			c.Apply(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {name: photos}, spec: {domain: home, subdomain: photos, destination: {host: immich}}}`)
			c.WaitReady(cluster.Domains, ns, "home")
			c.WaitReady(cluster.DomainServices, ns, "photos")
			c.WaitField(family.routes, ns, "photos", family.hostsField, `["photos.`+ns+`.example.com"]`)

			c.Patch(cluster.DomainServices, ns, "photos", `spec: {subdomain: pictures}`)
			c.WaitField(family.routes, ns, "photos", family.hostsField, `["pictures.`+ns+`.example.com"]`)

			_, err := c.TryPatch(cluster.Domains, ns, "home", `spec: {tlsSecret: mine}`)
			if err == nil || !strings.Contains(err.Error(), "exactly one of issuer and tlsSecret") {
				t.Errorf("the CRD's rules did not refuse a Domain with both an issuer and a Secret: %v", err)
			}

			c.Delete(cluster.DomainServices, ns, "photos")
			c.WaitGone(family.routes, ns, "photos")
			c.Delete(cluster.Domains, ns, "home")
			c.WaitGone(family.gateways, ns, "home")
		})
	}
	if code := operator.Stop(); code != 0 {
		t.Errorf("the operator exited with %d", code)
	}
}

func checkVersion(t *testing.T, c *cluster.Cluster) {
	t.Helper()
	reply, err := c.Raw(http.MethodGet, "/version")
	if err != nil {
		t.Fatal(err)
	}
	var server version.Info
	if err := json.Unmarshal(reply, &server); err != nil {
		t.Fatal(err)
	}
	t.Log("Kubernetes", server.GitVersion)
	if *kubernetes != "" && !strings.HasPrefix(server.GitVersion, "v"+*kubernetes+".") {
		t.Fatalf("the API server is %s, want %s", server.GitVersion, *kubernetes)
	}
}
