package e2e_test

import (
	"strconv"
	"testing"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

const (
	serviceCRD = "/domainservices.homelab.internal"
	specSchema = "spec.versions.0.schema.openAPIV3Schema.properties.spec"
)

// setLaxSchema leaves a DomainService's spec unchecked, as a release of that revision might have.
func (s *story) setLaxSchema(revision string) *cluster.Object {
	s.t.Helper()
	return s.patch(cluster.CRDs, serviceCRD, `[
		{op: add, path: /metadata/annotations/homelab.internal~1schema-revision, value: "`+revision+`"},
		{op: replace, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec, value: {type: object, x-kubernetes-preserve-unknown-fields: true}}]`)
}

// The steps share a cluster, and each builds on the one before.
func TestTheOperatorLooksAfterItsCRDs(t *testing.T) {
	t.Parallel()
	s := storyIn(t, cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.GatewayAPI}}))
	restart := func(args ...string) {
		t.Helper()
		s.stop()
		s.start(args...)
	}
	untouched := func(why string) {
		t.Helper()
		if got := s.op.Writes().Where(func(r cluster.Request) bool { return r.Resource == cluster.CRDs.Resource }); len(got) > 0 {
			t.Errorf("%s, yet:%v", why, got)
		}
	}

	install := cluster.OperatorOptions{Args: []string{"--install-crds"}, NoWait: true}
	first := s.OperatorConfig(install)
	second := s.OperatorConfig(install)
	install.Config = first
	twin := s.StartOperator(install)
	install.Config = second
	s.op = s.StartOperator(install)
	twin.WaitRunning()
	s.op.WaitRunning()
	twin.Stop()
	s.WaitServed("domains.homelab.internal")
	s.WaitServed("domainservices.homelab.internal")
	strict := s.get(cluster.CRDs, serviceCRD).Field(specSchema)

	// Gateway API with a certificate of one's own needs neither Istio nor cert-manager.
	s.GatewayClass(s.ns)
	s.AcceptRoutes()
	s.publish(onClass, "issuer: null, tlsSecret: mine")
	s.unaware("level=ERROR", "istio", "cert-manager", "deployments", "daemonsets")
	route := s.get(httpRoutes, "photos")

	restart("--install-crds")
	untouched("the CRDs are up to date")
	s.setLaxSchema("999")
	restart("--install-crds")
	untouched("the schema is of a later release")
	s.setLaxSchema(strconv.Itoa(crds.Domains(cluster.Group).Revision))
	restart("--install-crds", "--replace-crds=false")
	untouched("replacing is turned off")

	for _, c := range [][2]string{
		{"subdomain: 7", "spec.subdomain"},
		{"destination: null", "one of destination and redirect"},
		{"destination: {host: immich, port: 2283}", "spec.destination.port"},
		{external("127.0.0.1", ""), "loopback"},
		{`subdomain: "https://photos"`, "such as photos"},
	} {
		cluster.Eventually(t, func() error {
			_, err := s.TryApply(s.manifest("DomainService", "photos", usualService, c[0]))
			return err
		})
		s.reason(services, "photos", "InvalidSpec", c[1])
		s.kept(httpRoutes, route)
	}

	s.patch(cluster.CRDs, serviceCRD, `metadata: {labels: {team: platform}}`)
	restart("--install-crds")
	s.field(cluster.CRDs, serviceCRD, specSchema, strict)
	s.field(cluster.CRDs, serviceCRD, "metadata.labels.team", "platform")
	s.patch(services, "photos", `status: {conditions: null}`, "status")
	s.reason(services, "photos", "InvalidSpec")
	s.service("photos")
	s.ready(services, "photos")
	s.kept(httpRoutes, route)
}

func TestDeletedCRDsAreLoggedAndInstalledAgain(t *testing.T) {
	t.Parallel()
	s := storyIn(t, cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.GatewayAPI}}))
	s.start("--install-crds")
	s.GatewayClass(s.ns)
	s.AcceptRoutes()
	for _, name := range []string{"domains.homelab.internal", "domainservices.homelab.internal"} {
		was := s.get(cluster.CRDs, "/"+name)
		s.remove(cluster.CRDs, "/"+name)
		s.op.WaitLog(`level=INFO msg="the CRD was deleted.*installing it again" crd=` + name)
		s.remade(cluster.CRDs, was)
		s.WaitServed(name)
	}
	s.publish(onClass, "issuer: null, tlsSecret: mine")

	s.stop()
	s.start()
	s.remove(cluster.CRDs, serviceCRD)
	s.op.WaitLog(`level=INFO msg="the CRD was deleted.*start with --install-crds.* crd=domainservices`)
	s.op.Stop()
	s.absent(cluster.CRDs, serviceCRD)
}
