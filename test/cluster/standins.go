package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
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

// Answer waits for a Certificate, Gateway or HTTPRoute, and sets the status of its current generation as its
// controller would. All is well except for the conditions given. A running stand-in leaves that answer alone.
func (c *Cluster) Answer(r Resource, namespace, name string, conditions ...Condition) *Object {
	c.t.Helper()
	o := c.WaitFor(r, namespace, name, nil)
	patch, err := answer(o, conditions)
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
		generation := o.Field("metadata.generation")
		if o.Field("status.conditions.0.observedGeneration") == generation || o.Field("status.parents.0.conditions.0.observedGeneration") == generation {
			continue
		}
		patch, err := answer(o, nil)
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

type conditionsStatus struct {
	Conditions []Condition `json:"conditions"`
}

func answer(o *Object, given []Condition) (patch string, err error) {
	switch o.GetKind() {
	case "Certificate":
		return certificateAnswer(o, given), nil
	case "Gateway":
		return gatewayAnswer(o, given)
	case "HTTPRoute":
		return routeAnswer(o, given)
	}
	return "", fmt.Errorf("no stand-in answers for a %s", o.GetKind())
}

func certificateAnswer(o *Object, given []Condition) string {
	status := struct {
		Conditions  []Condition `json:"conditions"`
		NotAfter    time.Time   `json:"notAfter,omitzero"`
		RenewalTime time.Time   `json:"renewalTime,omitzero"`
	}{Conditions: stamp(o, given, "Ready")}
	if status.Conditions[0].Status == "True" {
		now := time.Now().UTC().Truncate(time.Second)
		status.NotAfter, status.RenewalTime = now.AddDate(0, 0, 90), now.AddDate(0, 0, 60)
	}
	return statusPatch(status)
}

func gatewayAnswer(o *Object, given []Condition) (string, error) {
	var status struct {
		Conditions []Condition `json:"conditions"`
		Listeners  []struct {
			Name           string      `json:"name"`
			AttachedRoutes int         `json:"attachedRoutes"`
			Conditions     []Condition `json:"conditions"`
		} `json:"listeners"`
	}
	err := o.Decode("spec.listeners", &status.Listeners)
	status.Conditions = stamp(o, given, "Accepted", "Programmed")
	for i := range status.Listeners {
		status.Listeners[i].Conditions = stamp(o, given, "Accepted", "Programmed", "ResolvedRefs")
	}
	return statusPatch(status), err
}

func routeAnswer(o *Object, given []Condition) (string, error) {
	type parent struct {
		ParentRef      json.RawMessage `json:"parentRef"`
		ControllerName string          `json:"controllerName"`
		Conditions     []Condition     `json:"conditions"`
	}
	var status struct {
		Parents []parent `json:"parents"`
	}
	var refs []json.RawMessage
	err := o.Decode("spec.parentRefs", &refs)
	for _, ref := range refs {
		status.Parents = append(status.Parents, parent{ref, StandInController, stamp(o, given, "Accepted", "ResolvedRefs")})
	}
	if err == nil && len(refs) == 0 {
		err = fmt.Errorf("HTTPRoute %s has no parent to answer for", o.Key())
	}
	return statusPatch(status), err
}

// stamp returns the usual conditions as True, replaced or extended by those given, for o's generation.
func stamp(o *Object, given []Condition, usual ...string) (conditions []Condition) {
	for _, conditionType := range usual {
		conditions = append(conditions, Condition{Type: conditionType, Status: "True", Reason: conditionType, Message: "Set by a stand-in"})
	}
	for _, condition := range given {
		if i := slices.Index(usual, condition.Type); i >= 0 {
			conditions[i] = condition
		} else {
			conditions = append(conditions, condition)
		}
	}
	for i := range conditions {
		conditions[i].ObservedGeneration = o.GetGeneration()
		conditions[i].LastTransitionTime = time.Now().UTC().Format(time.RFC3339)
	}
	return conditions
}

func statusPatch(status any) string { return `{"status":` + string(toJSON(status)) + `}` }
