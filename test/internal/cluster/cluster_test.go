package cluster_test

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Other suites conclude from "no request was recorded" and "it was allowed", so both must be able to fail.
func TestRightsAreEnforcedAndRequestsCountedPerToken(t *testing.T) {
	c := cluster.Start(t, cluster.Options{})
	ns := c.NewNamespace()
	busy := c.ServiceAccount(ns, "user")
	idle := c.ServiceAccount(ns, "user")
	c.Service(ns, "web", 80)
	remove := func() error {
		return dynamic.NewForConfigOrDie(busy).Resource(cluster.Services).Namespace(ns).Delete(t.Context(), "web", metav1.DeleteOptions{})
	}
	if err := remove(); !apierrors.IsForbidden(err) {
		t.Fatalf("without rights: %v, want Forbidden", err)
	}
	c.Grant("cluster-admin", ns, ns, "user")
	if err := remove(); err != nil {
		t.Fatal(err)
	}
	if writes := c.Requests(busy).Writes(); len(writes) != 2 || writes[0].Code != 403 || writes[1].Name != "web" {
		t.Errorf("want a refused and a second delete, got %v", writes)
	}
	if requests := c.Requests(idle); len(requests) != 0 {
		t.Errorf("the unused token made %v", requests)
	}
}

func TestStandInsAnswerEachGeneration(t *testing.T) {
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Istio, cluster.GatewayAPI}})
	c.IssueCertificates()
	c.AcceptRoutes()
	c.InstallCRDs(cluster.CertManager)
	c.GatewayClass("class")
	c.Apply(`
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: a}
spec: {secretName: a, dnsNames: [a.example.com], issuerRef: {name: ca}}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: a}
spec: {gatewayClassName: class, listeners: [{name: http, port: 80, protocol: HTTP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: a}
spec: {parentRefs: [{name: a}]}
`)
	c.WaitReady(cluster.Certificates, "default", "a")
	c.WaitCondition(cluster.Gateways, "default", "a", "Programmed", "True", "")
	c.WaitField(cluster.HTTPRoutes, "default", "a", "status.parents.0.conditions.0.status", "True")

	c.Answer(cluster.Certificates, "default", "a", cluster.Condition{Type: "Ready", Status: "False", Reason: "Failed"})
	c.RestartAPIServer()
	c.WaitReason(cluster.Certificates, "default", "a", "Failed")
	c.Patch(cluster.Certificates, "default", "a", `spec: {dnsNames: [b.example.com]}`)
	c.WaitReady(cluster.Certificates, "default", "a")
	c.RemoveCRDs(cluster.CertManager)
}
