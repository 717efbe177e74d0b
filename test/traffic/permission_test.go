package traffic

import (
	"fmt"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestSecondClaimantGetsNoTrafficUntilTheFirstIsDeleted(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.publish(l.ns, "first", "app", "/")
	await(t, l.url("app", "/"), "first")

	// Its namespace and name sort first, and so would win a tie in the gateway.
	other := l.Namespace(cluster.UniqueName("a"))
	l.publish(other, "a-second", "app", "/")
	l.WaitReason(cluster.DomainServices, other, "a-second", "HostConflict")
	l.settle()
	expect(t, l.url("app", "/"), "first")
	if routes := l.List(cluster.HTTPRoutes, other); len(routes) != 0 {
		t.Errorf("the second claimant has a route:\n%v", routes)
	}

	l.Delete(cluster.DomainServices, l.ns, "first")
	await(t, l.url("app", "/"), "a-second")
	l.WaitReady(cluster.DomainServices, other, "a-second")
}

func TestNamespaceThatIsNotAllowedGetsNoTraffic(t *testing.T) {
	t.Parallel()
	friend := shared.For(t).NewNamespace()
	stranger := shared.For(t).NewNamespace()
	l := newLab(t, fmt.Sprintf("allowedNamespaces: [%s]", friend))
	l.publish(friend, "friend", "friend", "/")
	l.publish(stranger, "stranger", "stranger", "/")
	// The Gateway itself has to refuse a route that someone writes by hand.
	l.In(stranger).Applyf(`
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: by-hand}
spec:
  parentRefs: [{namespace: %s, name: home}]
  hostnames: [by-hand.%s]
  rules: [{backendRefs: [{name: stranger, port: 80}]}]
`, l.ns, l.hostname)
	l.WaitReason(cluster.DomainServices, stranger, "stranger", "NotAllowed")
	await(t, l.url("friend", "/"), "friend")
	l.settle()
	expect(t, l.url("stranger", "/"), notFound)
	expect(t, l.url("by-hand", "/"), notFound)

	l.Patch(cluster.Domains, l.ns, "home", fmt.Sprintf(`spec: {allowedNamespaces: [%s]}`, stranger))
	await(t, l.url("stranger", "/"), "stranger")
	await(t, l.url("by-hand", "/"), "stranger")
	await(t, l.url("friend", "/"), notFound)
}

func TestBackEndInAnotherNamespaceNeedsAReferenceGrant(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.WaitReady(cluster.Domains, l.ns, "home")
	media := l.NewNamespace()
	l.backend(media, "films", says("films"))
	l.route(l.ns, "films", fmt.Sprintf(`subdomain: films, destination: {host: films.%s.svc}`, media))
	message := l.WaitReason(cluster.DomainServices, l.ns, "films", "NotAllowed").Condition("Ready").Message
	if !strings.Contains(message, "ReferenceGrant") || !strings.Contains(message, media) {
		t.Errorf("the message does not say which grant is missing: %s", message)
	}
	l.settle()
	if fetch(transport(), l.url("films", "/")) == "films" {
		t.Error("the back end is reached without a grant")
	}

	l.In(media).Applyf(`
apiVersion: gateway.networking.k8s.io/v1
kind: ReferenceGrant
metadata: {name: films}
spec:
  from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: %s}]
  to: [{group: "", kind: Service, name: films}]
`, l.ns)
	l.WaitReady(cluster.DomainServices, l.ns, "films")
	await(t, l.url("films", "/"), "films")
}
