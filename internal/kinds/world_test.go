package kinds_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/kinds/domain"
	"homelab.internal/homelab-operator/internal/kinds/domainservice"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// A world runs the two kinds over objects in memory, one reconcile at a time, as an operator with no memory would.
type world struct {
	t       *testing.T
	objects map[string]map[resources.Key]*resources.Object // by resource
	ready   map[string]conditions.Condition                // by kind and key
	clock   int64
}

var (
	env        = site.NewEnv(crds.DefaultGroup, "cluster.local")
	domains    = env.Domains.Type.String()
	sites      = env.DomainServices.Type.String()
	domainKind = domain.Kind(env)
	siteKind   = domainservice.Kind(env)
)

const (
	onIstio   = "gatewaySelector: {istio: edge}"
	onTraefik = "gatewayClass: traefik"
)

func newWorld(t *testing.T) *world {
	w := &world{t: t, objects: map[string]map[resources.Key]*resources.Object{}, ready: map[string]conditions.Condition{}}
	w.put("deployments.apps", "gateways/edge", "{template: {metadata: {labels: {istio: edge}}}}")
	w.put("gatewayclasses.gateway.networking.k8s.io", "/traefik", "{controllerName: traefik.io/gateway-controller}")
	w.put("gateways.gateway.networking.k8s.io", "gateways/public", "{gatewayClassName: traefik}")
	return w
}

func key(name string) resources.Key { return crds.Reference(name, "") }

func (w *world) put(resource, name, spec string) {
	body, err := yaml.YAMLToJSON([]byte("spec: " + spec))
	if err != nil {
		w.t.Fatal(err)
	}
	w.store(resource, &resources.Object{Key: key(name), Body: string(body)})
}

func (w *world) store(resource string, o *resources.Object) {
	if w.objects[resource] == nil {
		w.objects[resource] = map[resources.Key]*resources.Object{}
	}
	w.clock++
	o.Created = w.clock
	if old := w.objects[resource][o.Key]; old != nil {
		o.Created = old.Created
	}
	o.UID = fmt.Sprint(o.Created)
	o.Generation = 1
	w.objects[resource][o.Key] = o
}

func (w *world) domain(name, hostname, fields string) {
	w.put(domains, name, fmt.Sprintf("{hostname: %s, tlsSecret: mine, %s}", hostname, fields))
}

func (w *world) site(name, domain, subdomain, path string) {
	w.put(sites, name, fmt.Sprintf("{domain: %s, subdomain: %q, path: %s, destination: {host: app, port: {number: 80}}}", domain, subdomain, path))
}

func (w *world) reconcile(kind controller.AnyKind, k resources.Key) {
	t := controller.DefinitionOf(kind).Type
	o := w.objects[t.String()][k]
	if o == nil {
		w.removeChildren(t, k)
		return
	}
	registry := resources.NewOffline(func(t resources.Type) ([]*resources.Object, error) {
		return slices.Collect(maps.Values(w.objects[t.String()])), nil
	})
	planned, err := controller.Plan(registry, kind, o)
	if err != nil {
		w.t.Fatal(err)
	}
	ready := conditions.Find(planned.Conditions, conditions.Ready)
	w.ready[t.Kind+" "+k.String()] = ready
	for _, child := range planned.Removed {
		delete(w.objects[child.Type.String()], child.Key)
	}
	for _, child := range planned.Children {
		parsed, err := resources.Parse(child.JSON)
		if err != nil {
			w.t.Fatal(err)
		}
		w.store(child.Type.String(), parsed)
	}
}

func (w *world) removeChildren(t resources.Type, owner resources.Key) {
	for _, objects := range w.objects {
		maps.DeleteFunc(objects, func(_ resources.Key, o *resources.Object) bool {
			k, _, owned := controller.Owner(o, t)
			return owned && k == owner
		})
	}
}

func (w *world) keys(resource string) []resources.Key {
	return slices.SortedFunc(maps.Keys(w.objects[resource]), func(a, b resources.Key) int { return cmp.Compare(a.String(), b.String()) })
}

// settle runs everything until it has had time to see everything else's outcome.
func (w *world) settle() {
	for range 3 {
		for _, k := range w.keys(domains) {
			w.reconcile(domainKind, k)
		}
		for _, k := range w.keys(sites) {
			w.reconcile(siteKind, k)
		}
	}
}

// served returns the sites that have a route for each address.
func (w *world) served() map[string][]resources.Key {
	all := map[string][]resources.Key{}
	for _, family := range env.Families.All {
		for _, o := range w.objects[family.Traits().Route.String()] {
			if record, ok := route.RecordOf(env.Group, o); ok {
				url := address.URL(record.Hosts[0], record.Paths[0])
				all[url] = append(all[url], o.Key)
			}
		}
	}
	return all
}

// expect settles, and checks an object's reason. No gateway answers here, so "served" is Ready or Pending.
func (w *world) expect(object, want string) {
	w.t.Helper()
	w.settle()
	ready := w.ready[object]
	got := ready.Reason
	if got == conditions.Ready || got == conditions.Pending {
		got = "served"
	}
	if got != want {
		w.t.Errorf("%s is %s, want %s: %s", object, got, want, ready.Message)
	}
}

func onEachFamily(t *testing.T, story func(w *world, on string)) {
	t.Run("Istio", func(t *testing.T) { story(newWorld(t), onIstio) })
	t.Run("GatewayAPI", func(t *testing.T) { story(newWorld(t), onTraefik) })
}
