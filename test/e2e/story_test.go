package e2e_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var (
	domains  = cluster.Domains
	services = cluster.DomainServices

	istioGateways    = cluster.IstioGateways
	virtualServices  = cluster.VirtualServices
	destinationRules = cluster.DestinationRules
	gateways         = cluster.Gateways
	httpRoutes       = cluster.HTTPRoutes
	certificates     = cluster.Certificates
)

// A story is one test's corner of a cluster. In all that it is given, $NS stands for its namespace, which
// also names its Istio gateway and its GatewayClass, and $GW for the namespace of that gateway's pods.
// A key is a name in $NS, or namespace/name.
type story struct {
	*cluster.Cluster
	t      *testing.T
	ns, gw string
	op     *cluster.Operator
}

// Fields that put a Domain on each target.
const (
	onIstio = `gatewaySelector: {istio: $NS}, gatewayClass: null`
	onClass = `gatewaySelector: null, gatewayClass: $NS`
	onRef   = `gatewaySelector: null, issuer: null, gatewayRef: $GW/public`
)

var gatewaysOn = map[string]cluster.Resource{onIstio: istioGateways, onClass: gateways}

func storyIn(t *testing.T, c *cluster.Cluster) *story {
	ns := c.For(t).NewNamespace()
	return &story{Cluster: c.For(t).In(ns), t: t, ns: ns, gw: ns + "-gw"}
}

// newStory runs beside the others, under the shared operator. No other controller answers yet.
func newStory(t *testing.T) *story {
	t.Parallel()
	s := storyIn(t, shared.Cluster)
	s.op = sharedOperator()
	s.IstioGateway(s.gw, "ingress", s.ns)
	s.GatewayClass(s.ns)
	return s
}

// newSoloStory has the shared cluster to itself, and no operator until it starts one.
func newSoloStory(t *testing.T) *story {
	stopSharedOperator(t)
	s := storyIn(t, shared.Cluster)
	s.IstioGateway(s.gw, "ingress", s.ns)
	s.GatewayClass(s.ns)
	return s
}

func (s *story) start(args ...string) {
	s.t.Helper()
	s.op = s.StartOperator(cluster.OperatorOptions{Args: args})
}

func (s *story) stop() {
	s.t.Helper()
	if code := s.op.Stop(); code != 0 {
		s.t.Fatalf("SIGTERM gives the exit code %d", code)
	}
}

// standIns has certificates issued, and Gateway API's objects accepted, without more ado.
func (s *story) standIns() *story {
	s.In(s.gw).IssueCertificates()
	s.IssueCertificates()
	s.AcceptRoutes()
	return s
}

// onBothTargets tells a story once on Istio and once on Gateway API.
func onBothTargets(t *testing.T, tell func(s *story, target string, routes cluster.Resource)) {
	t.Parallel()
	t.Run("Istio", func(t *testing.T) { tell(newStory(t).standIns(), onIstio, virtualServices) })
	t.Run("GatewayAPI", func(t *testing.T) { tell(newStory(t).standIns(), onClass, httpRoutes) })
}

// guest makes the namespace $NS-guest.
func (s *story) guest() { s.In(s.Namespace(s.ns + "-guest")).AcceptRoutes() }

func (s *story) expand(text string) string {
	return strings.NewReplacer("$NS", s.ns, "$GW", s.gw).Replace(text)
}

func (s *story) split(key string) (namespace, name string) {
	if namespace, name, ok := strings.Cut(s.expand(key), "/"); ok {
		return namespace, name
	}
	return s.ns, s.expand(key)
}

func (s *story) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// manifest takes the spec as runs of YAML fields. A later field replaces an earlier one, and null removes it.
func (s *story) manifest(kind, key string, fields ...string) string {
	s.t.Helper()
	spec := map[string]json.RawMessage{}
	for _, run := range fields {
		s.must(yaml.Unmarshal([]byte("{"+s.expand(run)+"}"), &spec))
	}
	maps.DeleteFunc(spec, func(_ string, value json.RawMessage) bool { return string(value) == "null" })
	text, err := json.Marshal(spec)
	s.must(err)
	namespace, name := s.split(key)
	return fmt.Sprintf(`{"apiVersion": "homelab.internal/v1", "kind": %q, "metadata": {"namespace": %q, "name": %q}, "spec": %s}`, kind, namespace, name, text)
}

const (
	usualDomain  = `hostname: home.$NS.test, issuer: letsencrypt, ` + onIstio
	usualService = `domain: $NS/home, subdomain: photos, destination: {host: immich, port: {number: 2283}}`
)

// domain applies the usual Domain with other fields.
func (s *story) domain(key string, fields ...string) *cluster.Object {
	s.t.Helper()
	return s.Apply(s.manifest("Domain", key, append([]string{usualDomain}, fields...)...))[0]
}

// service applies the usual DomainService with other fields.
func (s *story) service(key string, fields ...string) *cluster.Object {
	s.t.Helper()
	return s.Apply(s.manifest("DomainService", key, append([]string{usualService}, fields...)...))[0]
}

// publish makes the Domain home with other fields and the DomainService photos, and waits until both are Ready.
func (s *story) publish(fields ...string) {
	s.t.Helper()
	s.domain("home", fields...)
	s.ready(domains, "home")
	s.service("photos")
	s.ready(services, "photos")
}

func (s *story) apply(manifest string) *cluster.Object {
	s.t.Helper()
	return s.Apply(s.expand(manifest))[0]
}

func (s *story) patch(r cluster.Resource, key, patch string, subresource ...string) *cluster.Object {
	s.t.Helper()
	namespace, name := s.split(key)
	return s.Patch(r, namespace, name, s.expand(patch), subresource...)
}

func (s *story) remove(r cluster.Resource, key string, policy ...metav1.DeletionPropagation) {
	s.t.Helper()
	namespace, name := s.split(key)
	s.Delete(r, namespace, name, policy...)
}

func (s *story) answer(r cluster.Resource, key string, conditions ...cluster.Condition) {
	s.t.Helper()
	namespace, name := s.split(key)
	s.Answer(r, namespace, name, conditions...)
}

func refusal(conditionType, reason, message string) cluster.Condition {
	return cluster.Condition{Type: conditionType, Status: "False", Reason: reason, Message: message}
}

// outlive waits until a new object would be younger than o, which timestamps tell only to the second.
func outlive(o *cluster.Object) { time.Sleep(time.Until(o.GetCreationTimestamp().Add(time.Second))) }
