package render

import (
	"fmt"
	"strings"
	"testing"
)

const signIn = "signIn: {provider: OAuth2Proxy, destination: {host: proxy.auth.svc}, istioProvider: proxy}"

func guardedSite(more string) string {
	return object("DomainService", "wiki", "{domain: home, subdomain: wiki, destination: {host: wiki}, access: {signIn: true, allowFrom: [10.0.0.1]}, "+more+"}")
}

func TestRenderShowsARouteOnceItsGuardsHold(t *testing.T) {
	for gateway, guard := range map[string]string{"": "AuthorizationPolicy", "gatewayClass: istio": "AuthorizationPolicy", "gatewayClass: eg": "SecurityPolicy", "gatewayClass: traefik": "Middleware"} {
		out, err := render(home(signIn+", "+gateway) + guardedSite("aliases: [docs], paths: [{path: /ws, destination: {host: hub}}]"))
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range []string{"kind: " + guard, "10.0.0.1/32", "docs.example.com", "/oauth2", ": hub"} {
			if !strings.Contains(out, part) {
				t.Errorf("with %q there is no %q in:\n%s", gateway, part, out)
			}
		}
		if strings.Contains(out, `"closed"`) {
			t.Errorf("with %q the route is closed:\n%s", gateway, out)
		}
	}
}

func TestRenderRefusesASiteThatWouldBeClosed(t *testing.T) {
	var paths []string
	for i := range 12 {
		paths = append(paths, fmt.Sprintf("{path: /%d}", i))
	}
	header := "{A: " + strings.Repeat("x", 4000) + "}"
	large := "requestHeaders: " + header + ", responseHeaders: " + header + ", paths: [" + strings.Join(paths, ", ") + "]"
	for input, want := range map[string]string{
		home("gatewayClass: traefik") + guardedSite(""):                                                                                     "spec.access.signIn: The site asks for sign-in, and Domain default/home has no sign-in service",
		home(signIn+", gatewayClass: cilium") + guardedSite(""):                                                                             "knows no guard for this gateway",
		home(signIn+", gatewayClass: eg") + guardedSite("middlewares: [a]"):                                                                 "Only Traefik has Middlewares",
		home(signIn+", gatewayClass: traefik") + guardedSite(large):                                                                         "the limit is 64",
		home("access: {allowFrom: [192.0.2.0/24], enforced: true}, "+signIn) + guardedSite(""):                                              "None of the site's allowFrom",
		home("") + object("DomainService", "www", `{domain: home, subdomain: www, aliases: ["@"], redirect: {to: "https://Example.com/"}}`): "spec.redirect.to: The site would redirect example.com to itself",
	} {
		if _, err := render(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v for:\n%.600s", want, err, input)
		}
	}
}
