package ship

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var (
	clusterRoles        = cluster.Resource{Group: "rbac.authorization.k8s.io", Version: "v1", Resource: "clusterroles"}
	clusterRoleBindings = cluster.Resource{Group: "rbac.authorization.k8s.io", Version: "v1", Resource: "clusterrolebindings"}
)

// These change the operator's roles or stop the API server, so they take turns on a cluster of their own.
func TestInstall(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Istio, cluster.CertManager}})
	c.IssueCertificates()
	for _, step := range []struct {
		name string
		run  func(*testing.T, *cluster.Cluster)
	}{
		{name: "base", run: installBase},
		{name: "external", run: installExternal},
		{name: "forbidden watch", run: forbidWatch},
		{name: "API server down", run: stopAPIServer},
		{name: "GitOps CRDs", run: installGitOpsCRDs},
		{name: "one namespace", run: installOneNamespace},
	} {
		if !t.Run(step.name, func(t *testing.T) { step.run(t, c.For(t)) }) {
			return
		}
	}
}

// serve checks that op publishes a new site with the rights that it has.
func serve(t *testing.T, c *cluster.Cluster, op *cluster.Operator, ns string) {
	t.Helper()
	s := siteIn(c, ns)
	s.publish("photos")
	s.ready("photos")
	s.WaitReady(cluster.Domains, ns, "home")
	waitReadyz(op)
	if code := op.Stop(); code != 0 {
		t.Errorf("exit code %d after SIGTERM", code)
	}
	expectNone(t, "refused", op.Requests().Where(forbidden))
}

func installBase(t *testing.T, c *cluster.Cluster) {
	op := runDeployment(c, cluster.Kustomize(t, "deploy"))
	c.WaitServed("domains." + cluster.Group)
	c.WaitServed("domainservices." + cluster.Group)
	serve(t, c, op, "base")
}

func installExternal(t *testing.T, c *cluster.Cluster) {
	op := runDeployment(c, cluster.Kustomize(t, "deploy"))
	s := siteIn(c, "base")
	s.publishExternal("nas")
	waitFailed(s, "nas", "serviceentries")
	c.Deploy("external")
	s.ready("nas")
	op.Stop()
}

func waitFailed(s site, name, resource string) {
	s.WaitFor(cluster.DomainServices, s.ns, name, func(o *cluster.Object) error {
		if ready := o.Condition("Ready"); ready.Reason != "Failed" || !strings.Contains(strings.ToLower(ready.Message), resource) {
			return errors.New("want Failed, with a message that names " + resource)
		}
		return nil
	})
}

func forbidWatch(t *testing.T, c *cluster.Cluster) {
	s := siteIn(c, "base")
	route := c.Get(cluster.VirtualServices, s.ns, "photos")
	rules := c.Get(clusterRoles, "", "homelab-operator").Field("rules")
	c.Patch(clusterRoles, "", "homelab-operator", `{"rules":`+strings.Replace(rules, `["services"]`, `["limitranges"]`, 1)+`}`)
	c.SyncRBAC()
	op := c.StartOperator(cluster.OperatorOptions{Args: []string{"--metrics-address", anyPort}})

	// Its port must be looked up in the Service.
	waitFailed(s, "photos", "services")
	s.Apply(`
apiVersion: homelab.internal/v1
kind: DomainService
metadata: {name: numbered}
spec: {domain: home, subdomain: numbered, destination: {host: app, port: {number: 80}}}`)
	s.ready("numbered")
	if now := c.Get(cluster.VirtualServices, s.ns, "photos"); now.Field("metadata.resourceVersion") != route.GetResourceVersion() {
		t.Errorf("the route changed while its Service could not be read:\n%v", now)
	}
	if err := probe(op, "/healthz", http.StatusOK); err != nil {
		t.Error(err)
	}

	c.Deploy("external")
	s.ready("photos")
}

func stopAPIServer(t *testing.T, c *cluster.Cluster) {
	options := cluster.OperatorOptions{Args: []string{"--metrics-address", anyPort}}
	op := c.StartOperator(options)
	waitReadyz(op)

	c.StopAPIServer()
	// Until the operator has certainly noticed.
	op.Await(func() error {
		if err := probe(op, "/healthz", http.StatusOK); err != nil {
			t.Fatal(err)
		}
		if scrape(op).sum("rest_client_requests_total", "code", "<error>") < 3 {
			return errors.New("few requests have failed")
		}
		return nil
	})

	c.StartAPIServer()
	s := siteIn(c, "base")
	s.publish("afterwards")
	s.ready("afterwards")
	waitReadyz(op)
}

func installGitOpsCRDs(t *testing.T, c *cluster.Cluster) {
	c.RemoveCRDs(cluster.Ours)
	c.Delete(clusterRoleBindings, "", "homelab-operator-crds")
	c.SyncRBAC()

	waiting := c.StartOperator(cluster.OperatorOptions{Args: []string{"--metrics-address", anyPort}, NoWait: true})
	waiting.WaitLog("--install-crds")
	if err := errors.Join(probe(waiting, "/healthz", http.StatusOK), probe(waiting, "/readyz", http.StatusServiceUnavailable)); err != nil {
		t.Errorf("without CRDs: %v", err)
	}
	waiting.Stop()

	op := runDeployment(c, cluster.Kustomize(t, "deploy", "gitops-crds"))
	for _, name := range []string{"domains." + cluster.Group, "domainservices." + cluster.Group} {
		c.WaitServed(name)
		if annotations := c.Get(cluster.CRDs, "", name).GetAnnotations(); annotations["kustomize.toolkit.fluxcd.io/prune"] != "disabled" {
			t.Errorf("Flux would prune %s: %v", name, annotations)
		}
	}
	if err := checkAccess(t, op.Config, "", map[string]bool{"create customresourcedefinitions.apiextensions.k8s.io": false}); err != nil {
		t.Error(err)
	}
	serve(t, c, op, "gitops")
}

func installOneNamespace(t *testing.T, c *cluster.Cluster) {
	other := siteIn(c, "other")
	other.publish("photos")
	manifest := cluster.Kustomize(t, "deploy/overlays/one-namespace")
	if strings.Contains(manifest, "kind: Namespace") {
		t.Error("uninstalling would delete a namespace of the user's")
	}

	op := runDeployment(c.In(c.Namespace("homelab")), manifest)
	if err := checkAccess(t, op.Config, other.ns, map[string]bool{"list services": false, "list domains.homelab.internal": false}); err != nil {
		t.Error(err)
	}
	serve(t, c, op, "homelab")
	if err := untouched(other, "photos"); err != nil {
		t.Error(err)
	}
}

// untouched says whether no operator has reconciled a DomainService.
func untouched(s site, name string) error {
	if o := s.Get(cluster.DomainServices, s.ns, name); len(o.Conditions()) > 0 || s.Get(cluster.VirtualServices, s.ns, name) != nil {
		return fmt.Errorf("it was reconciled:\n%v", o)
	}
	return nil
}
