package faults

import (
	"encoding/json"
	"fmt"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// What users do. Each action returns once the recorder has seen it.

// domain applies a Domain in the home namespace, on the world's target unless an edit says otherwise.
func (w *world) domain(name string, edits ...func(*domainSpec)) {
	w.t.Helper()
	spec := domainSpec{Hostname: name + ".example.com", AllowExternal: true}
	w.on(w.target)(&spec)
	for _, edit := range edits {
		edit(&spec)
	}
	if spec.GatewayRef != "" {
		w.sharedGateway()
	}
	w.put(cluster.Group+"/v1", "Domain", idOf(domains, w.home, name), spec)
}

func (w *world) on(t target) func(*domainSpec) {
	return func(d *domainSpec) {
		d.Issuer = map[target]string{istio: "letsencrypt", gatewayAPI: "letsencrypt"}[t]
		d.GatewayClass = map[target]string{gatewayAPI: gatewayClass}[t]
		d.GatewayRef = map[target]string{gatewayRef: w.apps + "/" + sharedGateway}[t]
	}
}

// sharedGateway makes the user's own Gateway, unless it is there.
func (w *world) sharedGateway() {
	w.t.Helper()
	gateway := idOf(gateways, w.apps, sharedGateway)
	if w.now()[gateway] != nil {
		return
	}
	spec := fmt.Sprintf(`{"gatewayClassName": %q, "listeners": [{"name": "secure", "protocol": "HTTPS", "port": 443,
		"tls": {"certificateRefs": [{"name": "tls"}]}, "allowedRoutes": {"namespaces": {"from": "All"}}}]}`, sharedClass)
	o := w.put(cluster.Gateways.GroupVersion().String(), "Gateway", gateway, json.RawMessage(spec))
	w.oracle.foreign[o.GetUID()] = true
}

func hostname(name string) func(*domainSpec) { return func(d *domainSpec) { d.Hostname = name } }

func allowing(namespaces ...string) func(*domainSpec) {
	return func(d *domainSpec) { d.AllowedNamespaces = namespaces }
}

// site applies a DomainService, by default under its own name on the Domain "home".
func (w *world) site(namespace, name string, edits ...func(*siteSpec)) {
	w.t.Helper()
	spec := siteSpec{Domain: "home", Subdomain: name, Path: "/", AllowedNamespaces: []string{w.home, w.apps}}
	spec.Destination.Host = name
	spec.Destination.Port.Number = 8080
	for _, edit := range edits {
		edit(&spec)
	}
	spec.Domain = w.home + "/" + spec.Domain
	w.put(cluster.Group+"/v1", "DomainService", idOf(domainServices, namespace, name), spec)
}

func under(domain string) func(*siteSpec) { return func(s *siteSpec) { s.Domain = domain } }
func port(n int) func(*siteSpec)          { return func(s *siteSpec) { s.Destination.Port.Number = n } }

func at(subdomain, path string) func(*siteSpec) {
	return func(s *siteSpec) {
		s.Subdomain = subdomain
		s.Path = path
	}
}

func annotated(s *siteSpec) { s.RouteAnnotations = map[string]string{"example.com/icon": "camera"} }

// external names an address that is reserved for documentation. Nothing connects to it.
func external(s *siteSpec) {
	s.Destination.Host = "192.0.2.10"
	s.Destination.External = true
}

// lookedUpIn leaves the port out, for the operator to find in a Service.
func lookedUpIn(service string) func(*siteSpec) {
	return func(s *siteSpec) {
		s.Destination.Host = service
		s.Destination.Port.Number = 0
	}
}

// service applies a Service of the user's own, with one port.
func (w *world) service(namespace, name string, port int) {
	w.t.Helper()
	spec := fmt.Sprintf(`{"ports": [{"name": "http", "port": %d}]}`, port)
	o := w.put("v1", "Service", idOf(services, namespace, name), json.RawMessage(spec))
	w.oracle.foreign[o.GetUID()] = true
}

// foreignRoute makes a route of the user's own, which the operator must never touch.
func (w *world) foreignRoute(namespace, name string) {
	w.t.Helper()
	gvr := recorded[w.target.routes]
	spec := map[string]string{
		virtualServices: `{"hosts": ["mine.example.org"], "http": [{"route": [{"destination": {"host": "mine"}}]}]}`,
		httpRoutes:      `{"hostnames": ["mine.example.org"], "parentRefs": [{"name": "mine"}]}`,
	}[w.target.routes]
	o := w.put(gvr.GroupVersion().String(), w.target.routeKind, idOf(w.target.routes, namespace, name), json.RawMessage(spec))
	w.oracle.foreign[o.GetUID()] = true
}

func (w *world) put(apiVersion, kind string, id id, spec any) *cluster.Object {
	w.t.Helper()
	text, err := json.Marshal(spec)
	must(w.t, err)
	w.note("the user applies %s %s", id, text)
	o := w.Applyf(`{"apiVersion": %q, "kind": %q, "metadata": {"namespace": %q, "name": %q}, "spec": %s}`,
		apiVersion, kind, id.namespace, id.name, text)[0]
	w.awaitRecord(id, o)
	return o
}

func (w *world) awaitRecord(id id, o *cluster.Object) {
	w.t.Helper()
	version, err := strconv.ParseUint(o.GetResourceVersion(), 10, 64)
	must(w.t, err)
	w.eventually(func() error {
		if !w.history.hasSeen(id, version) {
			return fmt.Errorf("the recorder has yet to see %s", id)
		}
		return nil
	})
}

// patch edits any object, if it is there.
func (w *world) patch(id id, patch string) {
	w.t.Helper()
	w.note("the user patches %s: %s", id, patch)
	o, err := w.TryPatch(recorded[id.resource], id.namespace, id.name, patch)
	if apierrors.IsNotFound(err) {
		return
	}
	must(w.t, err)
	w.awaitRecord(id, o)
}

// remove deletes any object, if it is there.
func (w *world) remove(id id, policy ...metav1.DeletionPropagation) {
	w.t.Helper()
	o := w.Get(recorded[id.resource], id.namespace, id.name)
	if o == nil {
		return
	}
	w.note("the user deletes %s %v", id, policy)
	w.awaitRecord(id, o)
	uid := o.GetUID()
	w.oracle.removed[uid] = true
	options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &uid}}
	if len(policy) > 0 {
		options.PropagationPolicy = &policy[0]
	}
	err := w.Dynamic.Resource(recorded[id.resource]).Namespace(id.namespace).Delete(w.t.Context(), id.name, options)
	if !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
		must(w.t, err)
	}
	w.eventually(func() error {
		if now := w.now()[id]; now != nil && now.UID == uid && now.DeletionTimestamp == nil {
			return fmt.Errorf("the recorder has yet to see %s go", id)
		}
		return nil
	})
}

// misroute points a route at another port.
func (w *world) misroute(route id) {
	w.t.Helper()
	w.patch(route, misrouting(route.resource))
}

func misrouting(resource string) string {
	path := map[string]string{virtualServices: "/spec/http/0/route/0/destination/port/number", httpRoutes: "/spec/rules/0/backendRefs/0/port"}[resource]
	return fmt.Sprintf(`[{"op": "replace", "path": %q, "value": 1}]`, path)
}

func (w *world) domainID(name string) id           { return idOf(domains, w.home, name) }
func (w *world) siteID(namespace, name string) id  { return idOf(domainServices, namespace, name) }
func (w *world) routeID(namespace, name string) id { return idOf(w.target.routes, namespace, name) }

// removeNamespace does not wait for it to go.
func (w *world) removeNamespace(name string) {
	w.t.Helper()
	w.note("the user deletes the namespace %s", name)
	for _, o := range w.now() {
		if o.Namespace == name {
			w.oracle.removed[o.UID] = true
		}
	}
	w.Delete(cluster.Namespaces, "", name)
}
