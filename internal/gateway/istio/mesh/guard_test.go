package mesh

import (
	"testing"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/visitors"
)

func TestGuards(t *testing.T) {
	const policy = "AuthorizationPolicy"
	pods := labels.Set{"istio": "edge"}
	place := Place{Namespace: "edge", Selector: pods, Pods: []labels.Set{pods}, TCPPorts: []int32{2222}}
	lan := visitors.Access{AllowFrom: []string{"10.0.0.0/8"}}
	asks := func(provider, label string) []string {
		return []string{`{kind: AuthorizationPolicy, metadata: {namespace: edge, name: theirs}, spec: {
			provider: {name: ` + provider + `}, selector: {matchLabels: {istio: ` + label + `}}}}`}
	}
	for name, c := range map[string]struct {
		edit    func(*route.Route)
		cluster []string
		kinds   string
		pieces  []string
	}{
		"sign-in": {kinds: policy, pieces: []string{
			`'action':'CUSTOM','provider':{'name':'auth'}`, `{'hosts':['photos.example.com','photos.example.com:*']}`, `'matchLabels':{'istio':'edge'}`,
		}},
		"an open path": {
			edit:   func(r *route.Route) { gatewaytest.WithPath(r, "/api", visitors.Access{}) },
			kinds:  policy,
			pieces: []string{`'notPaths':['/api','/api/*']`},
		},
		"a path with a list": {
			edit:   func(r *route.Route) { gatewaytest.WithPath(r, "/a/b", lan) },
			kinds:  policy + " " + policy,
			pieces: []string{`'action':'DENY'`, `'notRemoteIpBlocks':['10.0.0.0/8']`, `'notPorts':['15021','2222']`, `'paths':['/a/b','/a/b/*'`, `'/a//*'`, `'//*'`, `'/a%2f*'`, `'/a/b%3B*'`},
		},
		"no provider":                  {edit: func(r *route.Route) { r.SignIn.IstioProvider = "" }, kinds: "refused", pieces: []string{"istioProvider"}},
		"another's path below":         {edit: func(r *route.Route) { r.Foreign = "/theirs" }, kinds: "refused", pieces: []string{"/theirs"}},
		"the same provider":            {cluster: asks("auth", "edge"), kinds: policy},
		"a second provider":            {cluster: asks("other", "edge"), kinds: "refused", pieces: []string{"provider other"}},
		"a second, on another gateway": {cluster: asks("other", "inner"), kinds: policy},
	} {
		t.Run(name, func(t *testing.T) {
			granted := gatewaytest.Route(t, gatewaytest.Domain(t, ""), "host: app")
			granted.SignIn = gatewaytest.SignInService
			granted.Rules[0].Access.SignIn = true
			if c.edit != nil {
				c.edit(&granted)
			}
			// A Domain that moves can have one place twice.
			parts, refused, err := New("example.org", "cluster.local").Guards(gatewaytest.Cache(t, append(c.cluster, gatewaytest.MeshConfig(Entry(gatewaytest.SignInService)))...), granted, []Place{place, place})
			if err != nil {
				t.Fatal(err)
			}
			gatewaytest.Expect(t, gateway.Rendering{Parts: parts, Refused: refused}, c.kinds, c.pieces...)
		})
	}
}
