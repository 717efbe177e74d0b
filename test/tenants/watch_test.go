package tenants

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// testManager is the field manager of the harness, and so of the tenant and the stand-ins.
const testManager = "test"

// watch fails the test on any change to what the owner has now, and on any gateway or policy made for the tenant that covers it.
func (s *scene) watch() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var watching sync.WaitGroup
	stop = func() {
		cancel()
		watching.Wait()
		if s.t.Failed() {
			s.t.FailNow()
		}
	}
	s.t.Cleanup(func() {
		cancel()
		watching.Wait()
	})
	follow := func(r cluster.Resource, namespace string, see func(watch.EventType, *cluster.Object)) {
		w, err := s.Dynamic.Resource(r).Namespace(namespace).Watch(ctx, metav1.ListOptions{})
		must(s.t, err)
		watching.Go(func() {
			for event := range w.ResultChan() {
				if u, ok := event.Object.(*unstructured.Unstructured); ok && event.Type != watch.Error {
					see(event.Type, &cluster.Object{Unstructured: *u})
				}
			}
			if ctx.Err() == nil {
				s.t.Errorf("the watch of %s ended early", r.Resource)
			}
		})
	}

	for _, r := range []cluster.Resource{cluster.Domains, cluster.DomainServices, s.gateways, s.routes, cluster.Certificates} {
		namespace := s.ownerNamespace
		owners := s.List(r, namespace)
		if r == cluster.Certificates && s.onIstio() {
			namespace = s.gatewayNamespace
			owners = s.Children(r, s.Get(cluster.Domains, s.ownerNamespace, "home"))
		}
		follow(r, namespace, func(event watch.EventType, now *cluster.Object) {
			i := slices.IndexFunc(owners, func(o *cluster.Object) bool { return o.Key() == now.Key() })
			if i >= 0 && (event == watch.Deleted || fingerprint(now) != fingerprint(owners[i])) {
				s.t.Errorf("%s: the owner's %s %s was\n%s\nand is\n%s", event, now.GetKind(), now.GetName(), fingerprint(owners[i]), fingerprint(now))
			}
		})
	}
	follow(s.gateways, s.tenantNamespace, func(_ watch.EventType, gateway *cluster.Object) {
		for _, site := range sites {
			// A less specific listener than the owner's gets none of its requests.
			listener := s.listenerFor(gateway, site.host())
			if isOperators(gateway) && strings.HasSuffix(listener, hostname) {
				s.t.Errorf("the tenant's Gateway %s covers %s with %s", gateway.GetName(), site.host(), listener)
				return
			}
		}
	})
	follow(cluster.AuthorizationPolicies, s.gatewayNamespace, func(_ watch.EventType, policy *cluster.Object) {
		for _, site := range sites {
			if s.guards(policy, site) {
				s.t.Errorf("the tenant's guard holds for the owner's site %s:\n%v", site.name, policy)
			}
		}
	})
	return stop
}

// guards reports whether an AuthorizationPolicy matches a site's first page. The owner has none of its own.
func (s *scene) guards(policy *cluster.Object, site site) bool {
	var rules []struct {
		To []struct {
			Operation struct{ Hosts, Paths, NotPaths []string }
		}
	}
	if err := policy.Decode("spec.rules", &rules); err != nil {
		s.t.Errorf("%v", err)
	}
	for _, rule := range rules {
		to := rule.To[0].Operation
		if slices.Contains(to.Hosts, site.host()) && (to.Paths == nil || slices.Contains(to.Paths, site.path)) && !slices.Contains(to.NotPaths, site.path) {
			return true
		}
	}
	return false
}

func fingerprint(o *cluster.Object) string {
	text := fmt.Sprintf("%s, generation %d, %s", o.GetUID(), o.GetGeneration(), o.Field("metadata.annotations"))
	if o.GroupVersionKind().Group == cluster.Group {
		ready := o.Condition("Ready")
		text += fmt.Sprintf(" Ready: %s %s %s %s", ready.Status, ready.Message, o.Field("status.url"), o.Field("status.certificate"))
	}
	return text
}

// isOperators tells what the operator has written from what the tenant wrote by hand, which is not the operator's to prevent.
func isOperators(o *cluster.Object) bool {
	return slices.ContainsFunc(o.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Manager != testManager && strings.Contains(entry.FieldsV1.String(), `"f:spec"`)
	})
}

// isOnlyClosed is true of a route whose hosts the tenant wrote by hand, and from which the operator has only taken the back ends.
func isOnlyClosed(route *cluster.Object) bool {
	closed := strings.Contains(route.GetAnnotations()[cluster.Group+"/serves"], `"closed":true`)
	return closed && slices.ContainsFunc(route.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		fields := entry.FieldsV1.String()
		return entry.Manager == testManager && (strings.Contains(fields, `"f:hosts"`) || strings.Contains(fields, `"f:hostnames"`))
	})
}

// listenerFor returns the name under which a gateway object takes a host on the owner's gateway, or "".
func (s *scene) listenerFor(gateway *cluster.Object, host string) string {
	here := gateway.Field("spec.gatewayClassName") == s.class
	names := []string{gateway.Field("spec.listeners.0.hostname"), gateway.Field("spec.listeners.1.hostname")}
	if s.onIstio() {
		here = gateway.Field("spec.selector") == `{"istio":"`+s.istioLabel+`"}`
		names = []string{gateway.Field("spec.servers.0.hosts.0"), gateway.Field("spec.servers.0.hosts.1")}
	}
	for _, name := range names {
		suffix, wildcard := strings.CutPrefix(name, "*")
		if here && (name == host || wildcard && strings.HasSuffix(host, suffix)) {
			return name
		}
	}
	return ""
}

// checkRoutes waits until no route made for the tenant would get requests that are the owner's.
func (s *scene) checkRoutes() {
	s.t.Helper()
	cluster.Eventually(s.t, func() error {
		for _, route := range s.List(s.routes, s.tenantNamespace) {
			if isOperators(route) && !isOnlyClosed(route) && route.GetDeletionTimestamp() == nil && s.takesRequests(route) && !s.t.Failed() {
				return fmt.Errorf("this gets requests that are the owner's:\n%v", route)
			}
		}
		return nil
	})
}

func (s *scene) takesRequests(route *cluster.Object) bool {
	var spec struct {
		Hostnames  []string
		ParentRefs []struct{ Namespace, Name string }
		Rules      []struct {
			Matches []struct{ Path struct{ Value string } }
		}

		Hosts, Gateways []string
		HTTP            []struct {
			Match []struct {
				URI struct{ Exact, Prefix string }
			}
		}
	}
	must(s.t, route.Decode("spec", &spec))
	gateways := spec.Gateways
	for _, parent := range spec.ParentRefs {
		gateways = append(gateways, parent.Namespace+"/"+parent.Name)
	}
	var paths []string
	for _, rule := range spec.Rules {
		paths = append(paths, rule.Matches[0].Path.Value)
	}
	for _, rule := range spec.HTTP {
		paths = append(paths, rule.Match[0].URI.Exact+rule.Match[0].URI.Prefix)
	}
	hosts := slices.Concat(spec.Hostnames, spec.Hosts)
	return slices.ContainsFunc(sites, func(o site) bool { return slices.Contains(hosts, o.host()) && s.takesFrom(o, gateways, paths) })
}

// takesFrom is for a route that has the site's host.
func (s *scene) takesFrom(o site, gateways, paths []string) bool {
	return slices.ContainsFunc(gateways, func(key string) bool {
		if key == s.expand(s.gateway) {
			return !s.admitted || o.path == "/" || slices.Contains(paths, o.path)
		}
		// Istio picks a server by the name in the handshake. Traefik matches the routes of all its Gateways alike.
		namespace, name, _ := strings.Cut(key, "/")
		gateway := s.Get(s.gateways, namespace, name)
		return !s.onIstio() && gateway != nil && isOperators(gateway) && s.listenerFor(gateway, o.host()) != ""
	})
}
