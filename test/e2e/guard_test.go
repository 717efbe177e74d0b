package e2e_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A vendor is a gateway that can guard a site. Istio's own kinds have no controller.
type vendor struct {
	name, controller, component string
	routes, guards              cluster.Resource
}

var (
	traefik = vendor{name: "Traefik", controller: "traefik.io/gateway-controller", component: "traefik",
		routes: httpRoutes, guards: cluster.Middlewares}
	envoyGateway = vendor{name: "EnvoyGateway", controller: "gateway.envoyproxy.io/gatewayclass-controller", component: "envoy-gateway",
		routes: httpRoutes, guards: cluster.SecurityPolicies}
	istioClass = vendor{name: "IstioClass", controller: "istio.io/gateway-controller", component: "istio",
		routes: httpRoutes, guards: cluster.AuthorizationPolicies}
	istioKinds = vendor{name: "IstioKinds", component: "istio",
		routes: virtualServices, guards: cluster.AuthorizationPolicies}

	vendors = []vendor{traefik, envoyGateway, istioClass, istioKinds}
)

const (
	authelia = `signIn: {provider: Authelia, istioProvider: authelia, destination: {host: auth, port: {number: 9091}}}`
	signIn   = `access: {signIn: true}`
	noSignIn = `access: {signIn: false}`
	wideOpen = `access: {signIn: false, allowFrom: [0.0.0.0/0, "::/0"]}`
	onlyLAN  = `access: {allowFrom: [192.0.2.0/24]}`
)

// A guardStory is a story on one vendor's gateway, with a sign-in service.
type guardStory struct {
	*story
	vendor vendor
}

func (v vendor) storyIn(t *testing.T, c *cluster.Cluster) guardStory {
	s := storyIn(t, c)
	if v.controller == "" {
		s.IstioGateway(s.gw, "ingress", s.ns)
	} else {
		s.GatewayClassOf(s.ns, v.controller)
	}
	s.Service(s.ns, "auth", 9091)
	for _, gatewayNamespace := range []string{s.ns, s.Namespace(s.gw)} {
		s.MeshAsksAuthelia(gatewayNamespace, s.ns, "auth", 9091)
	}
	return guardStory{story: s, vendor: v}
}

// home applies the Domain home on the vendor's gateway.
func (s guardStory) home(fields ...string) {
	s.t.Helper()
	s.domain("home", append([]string{s.target(), authelia}, fields...)...)
}

func (s guardStory) target() string {
	if s.vendor.controller == "" {
		return onIstio
	}
	return onClass
}

func hasBackEnd(route *cluster.Object) bool {
	return strings.Contains(route.Field("spec"), "immich")
}

// closed waits until a site gives the reason, and has a route without a back end.
func (s *story) closed(routes cluster.Resource, key, reason string, words ...string) {
	s.t.Helper()
	s.reason(services, key, reason, words...)
	s.field(services, key, "status.access", "Closed")
	if site := s.reason(services, key, reason, words...); site.Field("status.access") != "Closed" || site.Condition("Access").Reason != reason {
		s.t.Errorf("want the access Closed, and %s in the step Access:\n%v", reason, site)
	}
	if route := s.get(routes, key); hasBackEnd(route) {
		s.t.Errorf("this is not closed:\n%v", route)
	}
}

// serves waits until a site is Ready, with that access in its status.
func (s *story) serves(routes cluster.Resource, key, access string) *cluster.Object {
	s.t.Helper()
	s.ready(services, key)
	s.field(services, key, "status.access", access)
	route := s.get(routes, key)
	if !hasBackEnd(route) {
		s.t.Errorf("this has no back end:\n%v", route)
	}
	return route
}

func TestAGuardedSiteIsClosedUntilItsGuardCanBeWritten(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: cluster.AllCRDs, NoAudit: true})
	c.IssueCertificates()
	c.AcceptRoutes()
	c.StartOperator(cluster.OperatorOptions{})
	var stories []guardStory
	for _, v := range vendors {
		s := v.storyIn(t, c)
		s.home()
		s.service("photos")
		stories = append(stories, s)
	}
	for _, s := range stories {
		s.serves(s.vendor.routes, "photos", "")
		s.service("photos", signIn)
		s.closed(s.vendor.routes, "photos", "MissingCRD", s.vendor.guards.Group)
	}

	c.InstallCRDs(cluster.GuardCRDs...)
	c.AcceptSecurityPolicies()
	for _, s := range stories {
		s.closed(s.vendor.routes, "photos", "Failed", "components/"+s.vendor.component)
	}

	c.Deploy("traefik", "envoy-gateway", "istio")
	for _, s := range stories {
		s.serves(s.vendor.routes, "photos", "SignIn")
	}

	c.RemoveCRDs(cluster.GuardCRDs...)
	for _, s := range stories {
		s.closed(s.vendor.routes, "photos", "MissingCRD", s.vendor.guards.Group)
	}
}

func TestAGuardOnAnUnknownGatewayClosesTheSite(t *testing.T) {
	s := newStory(t).standIns()
	s.publish(onClass)
	for _, guard := range []string{onlyLAN, `middlewares: [rate-limit]`, `paths: [{path: /admin, ` + onlyLAN + `}]`} {
		s.service("photos", guard)
		s.closed(httpRoutes, "photos", "Unsupported", "knows no guard")
		s.service("photos", wideOpen)
		s.serves(httpRoutes, "photos", "")
	}
}

// These share a cluster that has every vendor's guards, and an operator with the rights to them.
func TestGuards(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: slices.Concat(cluster.AllCRDs, cluster.GuardCRDs), ControllerManager: true, NoAudit: true})
	c.IssueCertificates()
	c.AcceptRoutes()
	c.AcceptSecurityPolicies()
	c.StartOperator(cluster.OperatorOptions{Components: []string{"traefik", "envoy-gateway", "istio", "external"}})
	stories := []struct {
		name string
		on   []vendor
		tell func(guardStory)
	}{
		{name: "AMissingGrantCloses", on: []vendor{envoyGateway}, tell: aMissingGrantCloses},
		{name: "AMissingMiddlewareCloses", on: []vendor{traefik}, tell: aMissingMiddlewareCloses},
		{name: "AnInvalidSpecCloses", on: []vendor{traefik, istioKinds}, tell: anInvalidSpecCloses},
		{name: "TheSignInServiceStaysOpen", on: []vendor{traefik}, tell: theSignInServiceStaysOpen},
		{name: "TheStatusNamesTheGuards", on: []vendor{traefik}, tell: theStatusNamesTheGuards},
		{name: "EnforcedIsNotLoosened", on: []vendor{envoyGateway}, tell: enforcedIsNotLoosened},
		{name: "EnforcedRemovesWhatCannotBeClosed", on: []vendor{traefik, istioKinds}, tell: enforcedRemovesWhatCannotBeClosed},
		{name: "EnforcedAdmitsNoNestedDomain", on: []vendor{traefik, istioKinds}, tell: enforcedAdmitsNoNestedDomain},
		{name: "AWeakerPathSaysSo", on: []vendor{traefik, envoyGateway}, tell: aWeakerPathSaysSo},
		{name: "AGuardedPathIsClosedAndNotRemoved", on: vendors, tell: aGuardedPathIsClosedAndNotRemoved},
		{name: "AClosedPathWithoutAGuardFollowsItsDomain", on: []vendor{traefik, istioKinds}, tell: aClosedPathWithoutAGuardFollowsItsDomain},
		{name: "ClosedIsSaidOnlyOfARoute", on: []vendor{traefik, istioKinds}, tell: closedIsSaidOnlyOfARoute},
		{name: "AReplacedGuardedSiteKeepsItsHost", on: []vendor{traefik, istioKinds}, tell: aReplacedGuardedSiteKeepsItsHost},
		{name: "APathThatCameFirstStays", on: vendors, tell: aPathThatCameFirstStays},
		{name: "AGuardedPathThatIsTakenCloses", on: []vendor{traefik}, tell: aGuardedPathThatIsTakenCloses},
		{name: "ADroppedGuardCloses", on: vendors, tell: aDroppedGuardCloses},
		{name: "ASiteMadeAnewFollowsItsSpec", on: vendors, tell: aSiteMadeAnewFollowsItsSpec},
		{name: "AHiddenAddressCloses", on: []vendor{istioKinds}, tell: aHiddenAddressCloses},
		{name: "TheMeshMustAskWhereThePresetDoes", on: []vendor{istioClass, istioKinds}, tell: theMeshMustAskWhereThePresetDoes},
		{name: "APathOfTheSignInServiceCannotBeGuarded", on: []vendor{traefik, envoyGateway}, tell: aPathOfTheSignInServiceCannotBeGuarded},
		{name: "ALookAlikeGatewayGetsTheGuardToo", on: []vendor{istioKinds}, tell: aLookAlikeGatewayGetsTheGuardToo},
		{name: "ASiblingCanHoldTheCallback", on: []vendor{traefik, istioKinds}, tell: aSiblingCanHoldTheCallback},
	}
	for _, story := range stories {
		for _, v := range story.on {
			t.Run(fmt.Sprintf("%s/%s", story.name, v.name), func(t *testing.T) {
				t.Parallel()
				story.tell(v.storyIn(t, c))
			})
		}
	}
}

func aMissingGrantCloses(s guardStory) {
	s.Namespace(s.ns + "-guest")
	s.home(signIn)
	s.service("$NS-guest/photos")
	s.closed(httpRoutes, "$NS-guest/photos", "NotAllowed", "ReferenceGrant in $NS from SecurityPolicy")
	s.apply(`{apiVersion: gateway.networking.k8s.io/v1, kind: ReferenceGrant, metadata: {name: sign-in},
		spec: {from: [{group: gateway.envoyproxy.io, kind: SecurityPolicy, namespace: $NS-guest}], to: [{group: "", kind: Service}]}}`)
	s.serves(httpRoutes, "$NS-guest/photos", "SignIn")
	s.remove(cluster.ReferenceGrants, "sign-in")
	s.closed(httpRoutes, "$NS-guest/photos", "NotAllowed", "ReferenceGrant")
}

func aMissingMiddlewareCloses(s guardStory) {
	s.home()
	s.service("photos", `middlewares: [rate-limit]`)
	s.closed(httpRoutes, "photos", "Failed", "Middleware $NS/rate-limit does not exist")
	s.apply(`{apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {name: rate-limit}, spec: {rateLimit: {average: 10}}}`)
	s.serves(httpRoutes, "photos", "Middlewares")
	s.remove(cluster.Middlewares, "rate-limit")
	s.closed(httpRoutes, "photos", "Failed", "does not exist")
}

func anInvalidSpecCloses(s guardStory) {
	routes := s.vendor.routes
	s.home()
	s.service("photos")
	s.service("blog", "subdomain: blog", noSignIn)
	s.serves(routes, "photos", "")
	blog := s.serves(routes, "blog", "")

	s.service("photos", signIn, `routeAnnotations: {"not a key": x}`)
	s.closed(routes, "photos", "InvalidSpec", "routeAnnotations")
	s.service("photos")
	s.serves(routes, "photos", "")

	s.home(signIn, `gatewayAnnotations: {"not a key": x}`)
	s.closed(routes, "photos", "MissingDomain")
	s.reason(services, "blog", "MissingDomain")
	s.kept(routes, blog)
	s.home(signIn)
	s.serves(routes, "photos", "SignIn")
	s.serves(routes, "blog", "")
}

func theSignInServiceStaysOpen(s guardStory) {
	s.home(enforcedSignIn)
	s.service("auth", `subdomain: auth, destination: {host: auth, port: {number: 9091}}`)
	s.service("photos")
	s.serves(httpRoutes, "photos", "SignIn")
	if site := s.ready(services, "auth"); site.Field("status.access") != "" {
		s.t.Errorf("nobody could sign in:\n%v", site)
	}
}

func theStatusNamesTheGuards(s guardStory) {
	s.home()
	for _, c := range []struct{ fields, access string }{
		{fields: signIn, access: "SignIn"},
		{fields: `access: {signIn: true, allowFrom: [192.0.2.1]}`, access: "SignIn,AllowList"},
		{fields: `access: {signIn: true, allowFrom: [0.0.0.0/0, "::/0"]}, paths: [{path: /api, ` + noSignIn + `}]`, access: "SignIn(partly)"},
		{fields: noSignIn + `, paths: [{path: /admin, ` + onlyLAN + `}]`, access: "AllowList(partly)"},
	} {
		s.service("photos", c.fields)
		s.serves(httpRoutes, "photos", c.access)
		s.steps(s.get(services, "photos"), "Access", "HTTPRoute")
		if got := s.column("photos", "Access"); got != c.access {
			s.t.Errorf("kubectl get shows %q, want %q", got, c.access)
		}
	}
	s.service("photos", wideOpen)
	s.serves(httpRoutes, "photos", "")
	s.steps(s.get(services, "photos"), "HTTPRoute")
	s.count(cluster.Middlewares, "$NS", 0)
}

// column is what the API server gives kubectl get to print for a DomainService.
func (s *story) column(name, heading string) string {
	s.t.Helper()
	client, err := discovery.NewDiscoveryClientForConfig(s.Config)
	s.must(err)
	text, err := client.RESTClient().Get().AbsPath("/apis", cluster.Group, "v1/namespaces", s.ns, "domainservices", name).
		SetHeader("Accept", "application/json;as=Table;v=v1;g=meta.k8s.io").DoRaw(s.t.Context())
	s.must(err)
	var table metav1.Table
	s.must(json.Unmarshal(text, &table))
	i := slices.IndexFunc(table.ColumnDefinitions, func(c metav1.TableColumnDefinition) bool { return c.Name == heading })
	if i < 0 {
		s.t.Fatalf("there is no column %s", heading)
	}
	return fmt.Sprint(table.Rows[0].Cells[i])
}
