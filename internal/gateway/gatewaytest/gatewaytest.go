// Package gatewaytest is what the families' table tests share.
package gatewaytest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/visitors"
	"homelab.internal/homelab-operator/resources"
)

// Domain returns infra/home for example.com, with more fields for its spec.
func Domain(t *testing.T, fields string) *route.Domain {
	t.Helper()
	spec := Decode[crds.DomainSpec](t, "{hostname: example.com, "+fields+"}")
	if err := spec.Normalize(); err != nil {
		t.Fatal(err)
	}
	return &route.Domain{Object: &resources.Object{Key: resources.Key{Namespace: "infra", Name: "home"}}, Spec: &spec}
}

// Route returns apps/photos on that Domain, with a destination whose port is 80.
func Route(t *testing.T, d *route.Domain, destination string) route.Route {
	t.Helper()
	to := Decode[crds.Destination](t, "{tls: Auto, "+destination+"}")
	backend := route.Backend{Destination: to, Field: route.MainField, Number: 80, Address: to.Host, AddressPort: 80}
	if service, ok := to.Service("apps", "cluster.local"); ok {
		backend.Service = service
		backend.Address = service.Name + "." + service.Namespace + ".svc.cluster.local"
	}
	return route.Route{
		Site:     resources.Key{Namespace: "apps", Name: "photos"},
		Domain:   d,
		Gateways: []route.Attachment{{Domain: route.Ref(d.Key), Choice: d.Choice()}},
		Hosts:    []string{"photos.example.com"},
		Rules:    []route.Rule{{Path: "/", Backend: backend}},
	}
}

// Decode reads YAML. Of a field that is given twice, the later wins.
func Decode[T any](t *testing.T, text string) (v T) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &v); err != nil {
		t.Fatal(err)
	}
	return v
}

// Expect checks the kinds of a rendering's parts, in order, and that their bodies have each piece of JSON, with ' for ".
func Expect(t *testing.T, got gateway.Rendering, kinds string, pieces ...string) {
	t.Helper()
	var names []string
	var bodies strings.Builder
	for _, part := range got.Parts {
		names = append(names, part.Child.Type.Kind)
		if err := json.MarshalWrite(&bodies, part.Child.Body); err != nil {
			t.Fatal(err)
		}
	}
	if got.Refused != nil {
		names = append(names, "refused")
		fmt.Fprint(&bodies, got.Refused)
	}
	if strings.Join(names, " ") != kinds {
		t.Errorf("want %s, got %v: %s", kinds, names, &bodies)
	}
	for _, piece := range pieces {
		piece = strings.ReplaceAll(piece, "'", `"`)
		if !strings.Contains(bodies.String(), piece) {
			t.Errorf("want %s in %s", piece, &bodies)
		}
	}
}

// SignInService is infra/auth, which sends the header Remote-User.
var SignInService = route.SignIn{
	Backend: route.Backend{
		Destination: crds.Destination{Host: "auth", TLS: crds.TLSAuto},
		Field:       route.SignInField,
		Service:     resources.Key{Namespace: "infra", Name: "auth"},
		Number:      80,
		Address:     "auth.infra.svc.cluster.local",
	},
	EnvoyPrefix:     "/verify",
	RequestHeaders:  []string{"cookie"},
	IdentityHeaders: []string{"Remote-User"},
	IstioProvider:   "auth",
}

// WithPath adds a rule that has the site's destination.
func WithPath(r *route.Route, path string, access visitors.Access) {
	r.Rules = append(r.Rules, route.Rule{Path: path, Backend: r.Rules[0].Backend, Access: access})
}

// MeshConfig returns Istio's ConfigMap with one entry of extensionProviders.
func MeshConfig(entry string) string {
	return fmt.Sprintf(`{kind: ConfigMap, metadata: {namespace: istio-system, name: istio}, data: {mesh: %q}}`, "extensionProviders: ["+entry+"]")
}
