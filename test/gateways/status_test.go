//go:build gateways

package gateways

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// answered are the kinds whose status the gateway's controller writes.
var answered = map[string]cluster.Resource{
	"Gateway":          cluster.Gateways,
	"HTTPRoute":        cluster.HTTPRoutes,
	"BackendTLSPolicy": cluster.BackendTLSPolicies,
	"Backend":          cluster.EnvoyBackends,
	"SecurityPolicy":   cluster.SecurityPolicies,
}

// subject returns the object that the status is for, or nil if it is of no kind that is answered.
func (s objectStatus) subject(objects []*cluster.Object) *cluster.Object {
	for _, o := range objects {
		if o.GetKind() == s.Kind && o.GroupVersionKind().Group == answered[s.Kind].Group && o.Key() == s.Metadata.Namespace+"/"+s.Metadata.Name {
			return o
		}
	}
	return nil
}

// withoutStatus copies the objects for a controller to answer afresh.
func withoutStatus(objects []*cluster.Object) (copies []*cluster.Object) {
	for _, o := range objects {
		fresh := &cluster.Object{Unstructured: *o.DeepCopy()}
		delete(fresh.Object, "status")
		fresh.SetManagedFields(nil)
		copies = append(copies, fresh)
	}
	return copies
}

func (j *judge) writeStatuses(objects []*cluster.Object, statuses []objectStatus) {
	j.t.Helper()
	for _, s := range statuses {
		o := s.subject(objects)
		if o == nil {
			continue
		}
		// Envoy Gateway fills in the time only as it writes.
		status := strings.ReplaceAll(string(s.Status), `"lastTransitionTime":null`, `"lastTransitionTime":"2020-01-01T00:00:00Z"`)
		patch := `[{"op": "add", "path": "/status", "value": ` + status + `}]`
		_, err := j.TryPatch(answered[s.Kind], o.GetNamespace(), o.GetName(), patch, "status")
		if !apierrors.IsNotFound(err) {
			j.must(err)
		}
	}
}

// conditionsIn returns a status's conditions by where they are: "" for the top, else "listener", "parent" or "ancestor".
func (j *judge) conditionsIn(status []byte) map[string][]cluster.Condition {
	j.t.Helper()
	type part struct{ Conditions []cluster.Condition }
	var parsed struct {
		part
		Listeners, Parents, Ancestors []part
	}
	j.must(json.Unmarshal(status, &parsed))
	found := map[string][]cluster.Condition{"": parsed.Conditions}
	for where, parts := range map[string][]part{"listener": parsed.Listeners, "parent": parsed.Parents, "ancestor": parsed.Ancestors} {
		for _, p := range parts {
			found[where] = append(found[where], p.Conditions...)
		}
	}
	return found
}

// refusals are what the controller holds against the operator's objects.
func (j *judge) refusals(objects []*cluster.Object, statuses []objectStatus, tolerated string) (found []error) {
	j.t.Helper()
	for _, s := range statuses {
		o := s.subject(objects)
		if o == nil || o.GetLabels()[cluster.Group+"/controlled"] != "true" {
			continue
		}
		for _, conditions := range j.conditionsIn(s.Status) {
			for _, c := range conditions {
				if c.Status == "False" && c.Reason != tolerated && slices.Contains([]string{"Accepted", "Programmed", "ResolvedRefs"}, c.Type) {
					found = append(found, fmt.Errorf("%s %s: %s is False, %s: %s", s.Kind, o.Key(), c.Type, c.Reason, c.Message))
				}
			}
		}
	}
	return found
}
