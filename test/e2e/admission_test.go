package e2e_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// policy has the API server treat this story's VirtualServices as a webhook would, and returns a way to end that.
func (s *story) policy(kind, spec, binding string) (lift func()) {
	s.t.Helper()
	s.apply(fmt.Sprintf(`
{apiVersion: admissionregistration.k8s.io/v1, kind: %[1]sAdmissionPolicy, metadata: {name: $NS}, spec: {%[2]s, matchConstraints: {
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}},
  resourceRules: [{apiGroups: [networking.istio.io], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [virtualservices]}]}}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: %[1]sAdmissionPolicyBinding, metadata: {name: $NS}, spec: {policyName: $NS, %[3]s}}`, kind, spec, binding))

	probes, err := cluster.Parse(`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: probe}, spec: {hosts: [probe], http: [{}]}}`)
	s.must(err)
	cluster.Eventually(s.t, func() error {
		got, err := s.Dynamic.Resource(virtualServices).Namespace(s.ns).Create(s.t.Context(), &probes[0].Unstructured, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil && (&cluster.Object{Unstructured: *got}).Field("spec") == probes[0].Field("spec") {
			return errors.New("the policy is not in force yet")
		}
		if err != nil && !strings.Contains(err.Error(), "denied request") {
			return err
		}
		return nil
	})
	return func() {
		s.Delete(cluster.Resource{Group: "admissionregistration.k8s.io", Version: "v1", Resource: strings.ToLower(kind) + "admissionpolicybindings"}, "", s.ns)
	}
}

func (s *story) mutate(patches string) (lift func()) {
	s.t.Helper()
	return s.policy("Mutating", fmt.Sprintf(`reinvocationPolicy: Never, mutations: [{patchType: JSONPatch, jsonPatch: {expression: %q}}]`, patches), "")
}

func TestWhatAdmissionAddsStartsNoFight(t *testing.T) {
	s := newSoloStory(t).standIns()
	s.mutate(`[JSONPatch{op: "add", path: "/spec/http/0/timeout", value: "60s"}] +
		("alias.example.org" in object.spec.hosts ? [] : [JSONPatch{op: "add", path: "/spec/hosts/-", value: "alias.example.org"}])`)
	s.start()
	s.publish()
	s.field(virtualServices, "photos", "spec.hosts", `[photos.home.$NS.test, alias.example.org]`)
	s.costs(2, func() {
		s.service("photos", "subdomain: pictures")
		s.ready(services, "photos")
	})
	s.stop()
	s.start("--log-level=debug")
	s.op.WaitLog(`msg=reconciled kind=DomainService object=` + s.ns + `/photos .*retry=false`)
	time.Sleep(lull)
	if got := s.requests().Writes(); len(got) > 0 {
		t.Errorf("a restart wrote:%v", got)
	}
}

func TestAdmissionThatOverridesOurFieldIsReported(t *testing.T) {
	s := newStory(t).standIns()
	lift := s.mutate(`[JSONPatch{op: "add", path: "/spec/gateways", value: ["mesh"]}]`)
	s.domain("home")
	s.service("photos")
	s.reason(services, "photos", "ManifestNeedsPatching", "spec.gateways")
	lift()
	s.ready(services, "photos")
	s.field(virtualServices, "photos", "spec.gateways", `[$NS/home]`)
}

func TestARefusedWriteLeavesTheSiteUpAndIsRetried(t *testing.T) {
	s := newStory(t).standIns()
	s.publish()
	route := s.get(virtualServices, "photos")
	rule := s.get(destinationRules, "photos")
	lift := s.policy("Validating", `validations: [{expression: "false", message: routes are frozen}]`, `validationActions: [Deny]`)
	s.service("photos", `subdomain: pictures, destination: {host: other, port: {number: 80}}`)
	s.reason(services, "photos", "Failed", "routes are frozen")
	s.kept(virtualServices, route)
	s.kept(destinationRules, rule)
	s.field(services, "photos", "status.url", "https://photos.home.$NS.test")
	lift()
	s.ready(services, "photos")
	s.field(services, "photos", "status.url", "https://pictures.home.$NS.test")
}
