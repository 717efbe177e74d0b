package cluster

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
)

// StandInController is the controller name under which the stand-in answers for Gateway API.
const StandInController = "example.com/stand-in"

// IssueCertificates stands in for cert-manager: it marks each new generation of a Certificate issued,
// and makes no Secret. It covers the view's namespace after In, else all, until stop or the test's end.
func (c *Cluster) IssueCertificates() (stop func()) {
	return c.standIn(Certificates)
}

// AcceptRoutes is IssueCertificates for a Gateway API controller: it accepts every Gateway and HTTPRoute.
func (c *Cluster) AcceptRoutes() (stop func()) {
	return c.standIn(Gateways, HTTPRoutes)
}

// AcceptBackends is AcceptRoutes for BackendTLSPolicies and Envoy Gateway's Backends.
func (c *Cluster) AcceptBackends() (stop func()) {
	return c.standIn(BackendTLSPolicies, EnvoyBackends)
}

// AcceptSecurityPolicies is AcceptRoutes for Envoy Gateway's guards.
func (c *Cluster) AcceptSecurityPolicies() (stop func()) {
	return c.standIn(SecurityPolicies)
}

// Answer waits for an object of a kind above, and sets the status of its current generation as its
// controller would. All is well except for the conditions given. A running stand-in leaves that answer alone.
func (c *Cluster) Answer(r Resource, namespace, name string, conditions ...Condition) *Object {
	c.t.Helper()
	o := c.WaitFor(r, namespace, name, nil)
	patch, err := c.answer(o, conditions)
	must(c.t, err)
	return c.Patch(r, namespace, name, patch, "status")
}

func (c *Cluster) standIn(resources ...Resource) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, r := range resources {
		running.Go(func() {
			// Watching anew replays every object, which covers failed writes, restarts and CRDs that come later.
			for ctx.Err() == nil {
				c.answerAll(ctx, r)
				select {
				case <-ctx.Done():
				case <-time.After(100 * time.Millisecond):
				}
			}
		})
	}
	stop = func() {
		cancel()
		running.Wait()
	}
	c.t.Cleanup(stop)
	return stop
}

func (c *Cluster) answerAll(ctx context.Context, r Resource) {
	namespace := c.namespace
	if namespace == "default" {
		namespace = metav1.NamespaceAll
	}
	w, err := c.Dynamic.Resource(r).Namespace(namespace).Watch(ctx, metav1.ListOptions{})
	if err != nil {
		return
	}
	defer w.Stop()
	for event := range w.ResultChan() {
		u, ok := event.Object.(*unstructured.Unstructured)
		if !ok || event.Type != watch.Added && event.Type != watch.Modified {
			continue
		}
		o := &Object{*u}
		if isAnswered(o) {
			continue
		}
		patch, err := c.answer(o, nil)
		if errors.Is(err, errNoRoute) {
			// Watch anew soon, for the route's arrival changes nothing here.
			time.AfterFunc(100*time.Millisecond, w.Stop)
		}
		if err != nil {
			continue
		}
		// With the version as a precondition, a late answer overwrites no newer one.
		patch = fmt.Sprintf(`{"metadata":{"resourceVersion":%q},%s`, o.GetResourceVersion(), patch[1:])
		_, err = c.TryPatch(r, o.GetNamespace(), o.GetName(), patch, "status")
		if err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			return
		}
	}
}

func isAnswered(o *Object) bool {
	for _, part := range []string{"status", "status.parents.0", "status.ancestors.0"} {
		if o.Field(part+".conditions.0.observedGeneration") == o.Field("metadata.generation") {
			return true
		}
	}
	return false
}
