package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Package gateways holds these answers to what Istio and Envoy Gateway write.

type conditionsStatus struct {
	Conditions []Condition `json:"conditions"`
}

func (c *Cluster) answer(o *Object, given []Condition) (patch string, err error) {
	switch o.GetKind() {
	case "Certificate":
		return certificateAnswer(o, given), nil
	case "Gateway":
		return gatewayAnswer(o, given)
	case "HTTPRoute":
		return routeAnswer(o, given)
	case "BackendTLSPolicy":
		return c.policyAnswer(o, given)
	case "SecurityPolicy":
		return c.securityPolicyAnswer(o, given)
	case "Backend":
		return statusPatch(conditionsStatus{stamp(o, given, "Accepted")}), nil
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
		status.NotAfter = now.AddDate(0, 0, 90)
		status.RenewalTime = now.AddDate(0, 0, 60)
	}
	return statusPatch(status)
}

// gatewayReasons are said of a Gateway as a whole. Any other is said of its listeners.
var gatewayReasons = []string{"Pending", "NoResources", "AddressNotAssigned", "AddressNotUsable", "InvalidParameters", "ListenersNotValid"}

func gatewayAnswer(o *Object, given []Condition) (string, error) {
	type address struct {
		Value string `json:"value"`
	}
	var status struct {
		Addresses  []address   `json:"addresses"`
		Conditions []Condition `json:"conditions"`
		Listeners  []struct {
			Name           string      `json:"name"`
			AttachedRoutes int         `json:"attachedRoutes"`
			Conditions     []Condition `json:"conditions"`
		} `json:"listeners"`
	}
	if err := o.Decode("spec.listeners", &status.Listeners); err != nil {
		return "", err
	}
	var ofGateway, ofListeners []Condition
	for _, condition := range given {
		if slices.Contains(gatewayReasons, condition.Reason) {
			ofGateway = append(ofGateway, condition)
			continue
		}
		ofListeners = append(ofListeners, condition)
		if condition.Type == "Accepted" && condition.Status == "False" {
			ofGateway = append(ofGateway, Condition{Type: "Accepted", Status: "False", Reason: "ListenersNotValid", Message: "No listener is valid"})
		}
	}
	if !slices.ContainsFunc(given, func(c Condition) bool { return c.Reason == "AddressNotAssigned" }) {
		status.Addresses = []address{{Value: "192.0.2.1"}}
	}
	status.Conditions = stamp(o, ofGateway, "Accepted", "Programmed")
	for i := range status.Listeners {
		status.Listeners[i].Conditions = stamp(o, ofListeners, "Accepted", "Programmed", "ResolvedRefs")
	}
	return statusPatch(status), nil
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
	if err := o.Decode("spec.parentRefs", &refs); err != nil {
		return "", err
	}
	if len(refs) == 0 {
		return "", fmt.Errorf("HTTPRoute %s has no parent to answer for", o.Key())
	}
	for _, ref := range refs {
		status.Parents = append(status.Parents, parent{
			ParentRef:      ref,
			ControllerName: StandInController,
			Conditions:     stamp(o, given, "Accepted", "ResolvedRefs"),
		})
	}
	return statusPatch(status), nil
}

var errNoRoute = errors.New("no HTTPRoute of its namespace uses the policy")

// policyAnswer speaks for the parent of a route that uses the policy. Until there is one, a controller says nothing.
func (c *Cluster) policyAnswer(o *Object, given []Condition) (string, error) {
	routes, err := c.Dynamic.Resource(HTTPRoutes).Namespace(o.GetNamespace()).List(context.Background(), metav1.ListOptions{})
	if err != nil {
		return "", err
	}
	for _, item := range routes.Items {
		route := &Object{item}
		if route.Field("spec.rules.0.backendRefs.0.name") == o.Field("spec.targetRefs.0.name") {
			return ancestorPatch(route, stamp(o, given, "Accepted", "ResolvedRefs")), nil
		}
	}
	return "", errNoRoute
}

// securityPolicyAnswer says nothing until the rule exists that the policy is for.
func (c *Cluster) securityPolicyAnswer(o *Object, given []Condition) (string, error) {
	item, err := c.Dynamic.Resource(HTTPRoutes).Namespace(o.GetNamespace()).Get(context.Background(), o.Field("spec.targetRefs.0.name"), metav1.GetOptions{})
	if err != nil {
		return "", errors.Join(errNoRoute, err)
	}
	route := &Object{*item}
	var rules []struct{ Name string }
	if err := route.Decode("spec.rules", &rules); err != nil {
		return "", err
	}
	for _, rule := range rules {
		if rule.Name == o.Field("spec.targetRefs.0.sectionName") {
			return ancestorPatch(route, stamp(o, given, "Accepted")), nil
		}
	}
	return "", errNoRoute
}

func ancestorPatch(route *Object, conditions []Condition) string {
	type ancestor struct {
		AncestorRef    json.RawMessage `json:"ancestorRef"`
		ControllerName string          `json:"controllerName"`
		Conditions     []Condition     `json:"conditions"`
	}
	var status struct {
		Ancestors []ancestor `json:"ancestors"`
	}
	status.Ancestors = []ancestor{{AncestorRef: json.RawMessage(route.Field("spec.parentRefs.0")), ControllerName: StandInController, Conditions: conditions}}
	return statusPatch(status)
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
