package e2e_test

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// TestGuards tells these stories.

const enforcedSignIn = `access: {signIn: true, enforced: true}`

func enforcedIsNotLoosened(s guardStory) {
	const ranges = "spec.authorization.rules.0.principal.clientCIDRs"
	s.home(`access: {signIn: true, allowFrom: [192.0.2.0/24], enforced: true}`)
	for _, c := range []struct {
		fields, field, allowed string
		policies               int
	}{
		{fields: noSignIn, field: "spec.access.signIn", allowed: `["192.0.2.0/24"]`, policies: 1},
		{fields: `paths: [{path: /api, ` + noSignIn + `}]`, field: "spec.paths[0].access.signIn", allowed: `["192.0.2.0/24"]`, policies: 2},
		{fields: `access: {allowFrom: [192.0.2.0/25, 198.51.100.0/24]}`, field: "spec.access.allowFrom", allowed: `["192.0.2.0/25"]`, policies: 1},
	} {
		s.service("photos", c.fields)
		s.reason(services, "photos", "NotAllowed", "enforces")
		s.field(services, "photos", "status.conditions.0.field", c.field)
		s.field(services, "photos", "status.access", "SignIn,AllowList")
		for _, policy := range s.count(cluster.SecurityPolicies, "$NS", c.policies) {
			if policy.Field("spec.extAuth") == "" || policy.Field(ranges) != c.allowed {
				s.t.Errorf("with %s, want sign-in and %s:\n%v", c.fields, c.allowed, policy)
			}
		}
	}
	s.service("photos", `access: {allowFrom: [198.51.100.0/24]}`)
	s.closed(httpRoutes, "photos", "NotAllowed", "None of")
	s.service("photos", `access: {allowFrom: [192.0.2.7]}`)
	s.serves(httpRoutes, "photos", "SignIn,AllowList")
}

func enforcedRemovesWhatCannotBeClosed(s guardStory) {
	routes := s.vendor.routes
	s.home()
	for _, name := range []string{"orphaned", "held", "invalid"} {
		s.service(name, "subdomain: "+name, noSignIn)
		s.serves(routes, name, "")
	}
	s.remove(services, "orphaned", metav1.DeletePropagationOrphan)
	s.gone(services, "orphaned")
	s.patch(services, "held", `metadata: {finalizers: [example.com/hold]}`)
	s.remove(services, "held")
	s.service("invalid", "subdomain: invalid", noSignIn, `routeAnnotations: {"not a key": x}`)
	s.reason(services, "invalid", "InvalidSpec")
	s.get(routes, "orphaned")
	s.get(routes, "held")

	s.home(enforcedSignIn)
	s.gone(routes, "orphaned")
	s.gone(routes, "held")
	s.field(services, "invalid", "status.access", "Closed")
	s.closed(routes, "invalid", "InvalidSpec")
}

func enforcedAdmitsNoNestedDomain(s guardStory) {
	s.Namespace(s.ns + "-guest")
	s.home(signIn)
	s.ready(domains, "home")
	s.domain("own", s.target(), "hostname: own.home.$NS.test")
	s.domain("$NS-guest/team", s.target(), "hostname: team.home.$NS.test")
	s.service("$NS-guest/photos", "domain: team")
	s.serves(s.vendor.routes, "$NS-guest/photos", "")

	s.home(enforcedSignIn)
	s.reason(domains, "$NS-guest/team", "NotAllowed")
	s.gone(s.vendor.routes, "$NS-guest/photos")
	s.ready(domains, "own")
}
