package e2e_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const ourLabel = `labels: {homelab.internal/controlled: "true"}`

// theirRoute makes a VirtualService as someone else would.
func (s *story) theirRoute(metadata string) *cluster.Object {
	s.t.Helper()
	return s.apply(`{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {` + metadata + `}, spec: {hosts: [theirs.example.org]}}`)
}

func referenceTo(o *cluster.Object) string {
	return `ownerReferences: [{apiVersion: ` + o.GetAPIVersion() + `, kind: ` + o.GetKind() + `, name: ` + o.GetName() + `, uid: "` + string(o.GetUID()) + `"}]`
}

func TestSomeoneElsesObjectIsLeftAlone(t *testing.T) {
	s := newStory(t).standIns()
	gateway := s.apply(`{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: home}, spec: {selector: {their: own}}}`)
	s.domain("home")
	s.reason(domains, "home", "NotOwned", "Gateway $NS/home")
	s.kept(istioGateways, gateway)
	s.remove(istioGateways, "home")
	s.ready(domains, "home")

	other := s.apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: other}}`)
	for name, metadata := range map[string]string{"plain": "", "owned": ourLabel + ", " + referenceTo(other)} {
		theirs := s.theirRoute("name: " + name + ", " + metadata)
		s.service(name, "subdomain: "+name, `destination: {host: immich, port: {number: 80}, tls: Disable}`)
		s.reason(services, name, "NotOwned", "VirtualService $NS/"+name)
		s.field(services, name, "status.url", "")
		s.absent(destinationRules, name)
		s.kept(virtualServices, theirs)
	}
	theirs := s.get(virtualServices, "owned")
	s.costs(0, func() { s.remove(services, "owned") })
	s.kept(virtualServices, theirs)
	s.remove(virtualServices, "plain")
	s.ready(services, "plain")
}

func TestAChildMarkedAsOursIsAdopted(t *testing.T) {
	s := newStory(t).standIns()
	labelled := s.theirRoute("name: labelled, " + ourLabel)
	s.service("labelled", "subdomain: labelled")
	referring := s.theirRoute("name: referring, " + referenceTo(s.service("referring", "subdomain: referring")))
	later := s.theirRoute("name: later")
	s.service("later", "subdomain: later")
	s.domain("home")
	s.reason(services, "later", "NotOwned")
	s.patch(virtualServices, "later", "metadata: {"+ourLabel+"}")
	for _, was := range []*cluster.Object{labelled, referring, later} {
		name := was.GetName()
		owner := s.ready(services, name)
		now := s.field(virtualServices, name, "spec.hosts", "["+name+".home.$NS.test]")
		if now.GetUID() != was.GetUID() || !metav1.IsControlledBy(now, owner) || len(now.GetOwnerReferences()) != 1 {
			t.Errorf("it was not adopted in place:\n%v", now)
		}
	}
}

func TestAChildThatIsBeingDeletedIsWaitedFor(t *testing.T) {
	s := newStory(t).standIns()
	s.publish()
	route := s.patch(virtualServices, "photos", `metadata: {finalizers: [example.com/hold]}`)
	s.remove(virtualServices, "photos")
	s.reason(services, "photos", "ManifestNeedsPatching", "being deleted")
	s.patch(virtualServices, "photos", `metadata: {finalizers: null}`)
	s.remade(virtualServices, route)
	s.ready(services, "photos")
}

func TestAnObjectBeingDeletedIsNotReconciled(t *testing.T) {
	s := newStory(t).standIns()
	s.publish()
	s.patch(services, "photos", `metadata: {finalizers: [example.com/hold]}`)
	s.costs(0, func() {
		s.remove(services, "photos", metav1.DeletePropagationForeground)
		s.gone(virtualServices, "photos")
		s.gone(destinationRules, "photos")
		s.patch(services, "photos", `spec: {subdomain: pictures}`)
	})
	s.service("next")
	s.ready(services, "next")

	s.remove(domains, "home", metav1.DeletePropagationForeground)
	s.gone(domains, "home")
	s.gone(istioGateways, "home")
	s.count(certificates, "$GW", 0)
}

func TestDomainsOfOneNameShareAGatewaysNamespace(t *testing.T) {
	s := newStory(t).standIns()
	s.guest()
	// Joined by a hyphen, both would be $NS-guest-home.
	s.domain("guest-home")
	s.domain("$NS-guest/home", "hostname: guest.$NS.test")
	s.ready(domains, "guest-home")
	s.ready(domains, "$NS-guest/home")
	both := s.count(certificates, "$GW", 2)
	if both[0].Field("spec.secretName") == both[1].Field("spec.secretName") {
		t.Errorf("they share a Secret:\n%v", both)
	}
	s.remove(domains, "guest-home")
	s.field(certificates, s.only(certificates, "$GW").Key(), "spec.dnsNames.0", "guest.$NS.test")
}

func TestADeleteNamesTheUID(t *testing.T) {
	s := newSoloStory(t).standIns()
	config := s.OperatorConfig(cluster.OperatorOptions{})
	server, err := url.Parse(config.Host)
	s.must(err)
	proxy := httputil.NewSingleHostReverseProxy(server)
	proxy.Transport, err = rest.TransportFor(config)
	s.must(err)
	var bodies sync.Map
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodDelete {
			body, _ := io.ReadAll(r.Body)
			bodies.Store(r.URL.Path[strings.LastIndex(r.URL.Path, "/")+1:], string(body))
			r.Body = io.NopCloser(strings.NewReader(string(body)))
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	s.StartOperator(cluster.OperatorOptions{Config: &rest.Config{Host: front.URL}})

	s.publish()
	certificate := s.only(certificates, "$GW")
	s.remove(domains, "home")
	s.gone(certificates, certificate.Key())
	body, _ := bodies.Load(certificate.GetName())
	if text, _ := body.(string); !strings.Contains(text, `"preconditions":{"uid":"`+string(certificate.GetUID())) {
		t.Errorf("the delete's options are %q", text)
	}
}
