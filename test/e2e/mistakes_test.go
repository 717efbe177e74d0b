package e2e_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Ordinary mistakes around guards. On Traefik, test/traffic has them with requests.

func aDroppedGuardCloses(s guardStory) {
	routes := s.vendor.routes
	s.home()
	s.service("photos", signIn)
	s.serves(routes, "photos", "SignIn")
	s.service("photos")
	s.closed(routes, "photos", "GuardDropped", "signIn: false")

	// The status remembers while the route is gone.
	route := s.get(routes, "photos")
	s.remove(routes, "photos")
	s.remade(routes, route)
	s.closed(routes, "photos", "GuardDropped")

	s.service("photos", noSignIn)
	s.serves(routes, "photos", "")
	s.service("photos")
	s.serves(routes, "photos", "")
}

func aSiteMadeAnewFollowsItsSpec(s guardStory) {
	s.home()
	s.service("photos", signIn)
	s.serves(s.vendor.routes, "photos", "SignIn")
	s.remove(services, "photos", metav1.DeletePropagationOrphan)
	s.gone(services, "photos")
	s.service("photos")
	s.serves(s.vendor.routes, "photos", "")
}

func aHiddenAddressCloses(s guardStory) {
	s.apply(`{apiVersion: v1, kind: Service, metadata: {namespace: $GW, name: ingress}, spec: {type: LoadBalancer, selector: {istio: $NS}, ports: [{name: https, port: 443}]}}`)
	s.home()
	s.service("photos", onlyLAN)
	s.closed(virtualServices, "photos", "AddressHidden", "$GW/ingress", "Local")
	s.patch(cluster.Services, "$GW/ingress", `spec: {externalTrafficPolicy: Local}`)
	s.serves(virtualServices, "photos", "AllowList")
}

func theMeshMustAskWhereThePresetDoes(s guardStory) {
	setEntry := func(entry string) {
		for _, namespace := range []string{"$NS", "$GW"} {
			s.patch(cluster.ConfigMaps, namespace+"/istio", fmt.Sprintf("data: {mesh: %q}", "extensionProviders: ["+entry+"]"))
		}
	}
	s.home(signIn)
	s.service("photos")
	s.serves(s.vendor.routes, "photos", "SignIn")
	setEntry("")
	s.closed(s.vendor.routes, "photos", "Unsupported", "authelia does not exist")
	setEntry("{name: authelia, envoyExtAuthzHttp: {service: auth.$NS.svc.cluster.local, port: 9091, includeRequestHeadersInCheck: [cookie]}}")
	s.closed(s.vendor.routes, "photos", "Unsupported", "pathPrefix")

	message := s.get(services, "photos").Condition("Ready").Message
	setEntry(message[strings.Index(message, "{name:") : strings.LastIndex(message, "}")+1])
	s.serves(s.vendor.routes, "photos", "SignIn")
}

func aPathOfTheSignInServiceCannotBeGuarded(s guardStory) {
	s.home(`signIn: {provider: OAuth2Proxy, destination: {host: auth}}`)
	s.service("photos", `paths: [{path: /oauth2/static, `+signIn+`}]`)
	s.closed(s.vendor.routes, "photos", "InvalidSpec", "/oauth2")
}

func aLookAlikeGatewayGetsTheGuardToo(s guardStory) {
	s.IstioGateway(s.ns+"-other", "ingress", s.ns)
	s.home(`issuer: null, tlsSecret: copied, gatewayNamespace: $GW`)
	s.service("photos", onlyLAN)
	s.serves(virtualServices, "photos", "AllowList")
	for _, namespace := range []string{"$GW", "$NS-other"} {
		if policy := s.only(cluster.AuthorizationPolicies, namespace); !strings.Contains(policy.Field("spec"), "192.0.2.0/24") {
			s.t.Errorf("this has no allow-list:\n%v", policy)
		}
	}
}

func TestGuardsOnAnOlderEnvoyGateway(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: append(slices.Clone(cluster.AllCRDs), cluster.EnvoyGuards12), NoAudit: true})
	c.IssueCertificates()
	c.AcceptRoutes()
	c.StartOperator(cluster.OperatorOptions{Components: []string{"envoy-gateway"}})
	s := envoyGateway.storyIn(t, c)
	s.home()
	s.service("photos", signIn)
	s.closed(httpRoutes, "photos", "Unsupported", "1.5")

	c.RemoveCRDs(cluster.EnvoyGuards12)
	c.InstallCRDs(cluster.EnvoyGuards17)
	c.AcceptSecurityPolicies()
	s.serves(httpRoutes, "photos", "SignIn")
}

// These gateways serve a route whose policy is gone.
func TestUnderOlderCRDsARouteThatLosesItsGuardIsClosed(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: slices.Concat(cluster.AllCRDs, cluster.GuardCRDs), NoAudit: true})
	c.IssueCertificates()
	c.AcceptRoutes()
	c.AcceptSecurityPolicies()
	operator := c.StartOperator(cluster.OperatorOptions{Components: []string{"envoy-gateway", "istio"}})
	var stories []guardStory
	for _, v := range []vendor{envoyGateway, istioClass, istioKinds} {
		s := v.storyIn(t, c)
		s.home()
		s.service("photos", onlyLAN)
		s.serves(v.routes, "photos", "AllowList")
		stories = append(stories, s)
	}
	c.InstallCRDsOf("c4b0fe5")
	operator.WaitLog("msg=suspended")
	for _, kind := range []cluster.Resource{cluster.SecurityPolicies, cluster.AuthorizationPolicies} {
		for _, guard := range c.List(kind, "") {
			c.Delete(kind, guard.GetNamespace(), guard.GetName())
		}
	}
	for _, s := range stories {
		s.awaitBackEnd(false)
	}
	c.InstallCRDsOf("")
	for _, s := range stories {
		s.awaitBackEnd(true)
		s.serves(s.vendor.routes, "photos", "AllowList")
	}
}

func (s guardStory) awaitBackEnd(want bool) {
	s.t.Helper()
	s.WaitFor(s.vendor.routes, s.ns, "photos", func(route *cluster.Object) error {
		if hasBackEnd(route) != want {
			return fmt.Errorf("whether it has a back end is not %v", want)
		}
		return nil
	})
}

func TestAGuardThatWentWhileItCouldNotBeWatchedIsMadeAgain(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: append(slices.Clone(cluster.AllCRDs), cluster.TraefikGuards), NoAudit: true})
	stopCertificates := c.IssueCertificates()
	stopRoutes := c.AcceptRoutes()
	operator := c.StartOperator(cluster.OperatorOptions{Components: []string{"traefik"}})
	s := traefik.storyIn(t, c)
	s.domain("home", onClass)
	s.service("photos", onlyLAN)
	s.serves(httpRoutes, "photos", "AllowList")
	guard := s.only(cluster.Middlewares, "$NS")

	stopCertificates()
	stopRoutes()
	c.Deploy()
	c.RestartAPIServer() // which ends the watch
	s.reason(services, "photos", "Failed", "middlewares")
	s.remove(cluster.Middlewares, guard.GetName())
	c.Deploy("traefik")
	s.remade(cluster.Middlewares, guard)
	if operator.Exited() {
		t.Error("the operator has ended")
	}
}
