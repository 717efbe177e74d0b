package mesh

import (
	"fmt"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
)

func TestTheMeshMustAskWhereTheProviderAnswers(t *testing.T) {
	granted := gatewaytest.Route(t, gatewaytest.Domain(t, "signIn: {provider: Authelia, destination: {host: auth}}"), "host: app")
	granted.SignIn = gatewaytest.SignInService
	granted.SignIn.ReadsAddress = true
	granted.SignIn.RequestHeaders = []string{"cookie", forwardedFor}
	printed := Entry(granted.SignIn)
	for _, c := range []struct{ from, to, want string }{
		{},
		{from: "service: auth", to: "service: infra/auth"},
		{from: `"/verify"`, to: `"/verify/"`},
		{from: "[cookie]", to: `["*"]`},
		{from: "{name: auth", to: "{name: other", want: "does not exist"},
		{from: "envoyExtAuthzHttp", to: "envoyExtAuthzGrpc", want: "is no envoyExtAuthzHttp"},
		{from: "auth.infra", to: "auth.other", want: "not the Domain's sign-in service"},
		{from: "port: 80", to: "port: 81", want: "not the Domain's sign-in service"},
		{from: `pathPrefix: "/verify", `, want: "any answer of 200"},
		{from: "port: 80", to: "port: 80, failOpen: true", want: "while the sign-in service is down"},
		{from: "[cookie]", to: "[accept]", want: "cookies"},
		{from: "[cookie], includeAdditionalHeadersInCheck: {x-forwarded-for", to: "[cookie, X-Forwarded-*], includeAdditionalHeadersInCheck: {x-other", want: "any address"},
		{from: visitorAddress, to: "%REQ(X-Real-IP)%", want: "any address"},
	} {
		configs, err := readConfigs(gatewaytest.Cache(t, gatewaytest.MeshConfig(strings.Replace(printed, c.from, c.to, 1))), "edge")
		if err != nil {
			t.Fatal(err)
		}
		err = checkEntry(configs, granted)
		if c.want == "" && err != nil || c.want != "" && (!strings.Contains(fmt.Sprint(err), c.want) || !strings.Contains(err.Error(), printed)) {
			t.Errorf("with %q for %q: got %v, want %q and the entry", c.to, c.from, err, c.want)
		}
	}
	if err := checkEntry(nil, granted); !strings.Contains(fmt.Sprint(err), "cannot be read") {
		t.Errorf("with no configuration to be seen: got %v", err)
	}
}
