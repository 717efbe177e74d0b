package gatewayapi

import (
	"cmp"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

type gatewayStatus struct {
	Conditions []conditions.Condition `json:"conditions"`
	Listeners  []struct {
		Name       string                 `json:"name"`
		Conditions []conditions.Condition `json:"conditions"`
	} `json:"listeners"`
}

type routeStatus struct {
	Parents []struct {
		ParentRef  reference              `json:"parentRef"`
		Conditions []conditions.Condition `json:"conditions"`
	} `json:"parents"`
}

// A meaning is a controller's reason in our terms, with what to do.
type meaning struct{ reason, field, fix string }

var standardReasons = map[string]meaning{
	"BackendNotFound":            {reason: crds.MissingService, field: "spec.destination", fix: "check destination.host and destination.port"},
	"RefNotPermitted":            {reason: crds.NotAllowed, field: "spec.destination.host", fix: "create a ReferenceGrant in the other namespace"},
	"NotAllowedByListeners":      {reason: crds.NotAllowed, field: "spec.domain", fix: "let this namespace in through the listener's allowedRoutes"},
	"NoMatchingListenerHostname": {reason: crds.HostNotCovered, field: "spec.subdomain", fix: "add a listener for this host to the Gateway"},
	"NoMatchingParent":           {reason: crds.MissingGatewayController, field: "spec.domain", fix: "check the Domain's status"},
	"HostnameConflict":           {reason: crds.HostConflict, field: "spec.hostname", fix: "remove the other listener for this hostname"},
	"PortUnavailable":            {reason: crds.Unsupported, field: "spec.ports", fix: "set the Domain's ports to those that the gateway has, such as 8000 and 8443"},
	"UnsupportedValue":           {reason: crds.Unsupported, fix: "change the spec, or use another gateway"},
	"UnsupportedProtocol":        {reason: crds.Unsupported, fix: "change the spec, or use another gateway"},
	"InvalidCertificateRef":      {reason: conditions.Failed, field: "spec.tlsSecret", fix: "check that the TLS Secret is in the Gateway's namespace"},
	"Pending":                    {reason: conditions.Pending, fix: "if this lasts, see its controller's log"},
	"AddressNotAssigned":         {reason: conditions.Pending, fix: "if this lasts, check the cluster's load balancer"},
}

func (d dialect) relay(what string, c conditions.Condition) error {
	m := cmp.Or(d.reasons[c.Reason], standardReasons[c.Reason], meaning{reason: conditions.Failed, fix: "see its log"})
	cause := conditions.Because(m.reason, "%s: %s says %s: %s", what, cmp.Or(d.name, "the gateway's controller"), c.Reason, c.Message)
	if m.reason == conditions.Pending {
		return cause.Syncing("%s", m.fix)
	}
	return cause.Blocked(m.field, "%s", m.fix)
}

// answer looks only at what was said of the present generation. It returns the first
// of the wanted conditions that is False, and whether all of them are True.
func answer(all []conditions.Condition, o *resources.Object, wanted ...string) (refusal *conditions.Condition, granted bool) {
	granted = true
	for _, name := range wanted {
		c := conditions.Find(all, name)
		current := c.ObservedGeneration == o.Generation
		if current && c.Status == conditions.False {
			return &c, false
		}
		granted = granted && current && c.Status == conditions.True
	}
	return nil, granted
}

// gatewayVerdict prefers a listener's complaint, which is the more precise. One that
// only follows from the certificate not being issued gives way to that cause.
func (d dialect) gatewayVerdict(gateway *resources.Object, ours []listener, unissued error) error {
	status, err := resources.Decode[gatewayStatus](gateway.Status)
	if err != nil {
		return err
	}
	what := "Gateway " + gateway.String()
	refusal, granted := answer(status.Conditions, gateway, "Accepted", "Programmed")
	for _, l := range status.Listeners {
		if !slices.ContainsFunc(ours, func(own listener) bool { return own.Name == l.Name }) {
			continue
		}
		if c, _ := answer(l.Conditions, gateway, "Accepted", "ResolvedRefs", "Programmed"); c != nil {
			what += ", listener " + l.Name
			refusal = c
			break
		}
	}
	switch {
	case refusal != nil && unissued != nil && slices.Contains([]string{"InvalidCertificateRef", "ListenersNotValid", "Invalid"}, refusal.Reason):
		return unissued
	case refusal != nil:
		return d.relay(what, *refusal)
	case !granted:
		return conditions.Because(conditions.Pending, "%s waits for its controller", what).
			Syncing("if this lasts, check that the controller is running")
	}
	return nil
}

func (d dialect) routeVerdict(route *resources.Object, parent reference) error {
	status, err := resources.Decode[routeStatus](route.Status)
	if err != nil {
		return err
	}
	verdict := conditions.Because(conditions.Pending, "HTTPRoute %s waits for Gateway %s to accept it", route.Key, parent.key()).
		Syncing("if this lasts, check the Domain's status")
	// After a change of class, two controllers may each have an entry for the parent.
	for _, p := range status.Parents {
		ref := p.ParentRef
		if ref.Name != parent.Name || cmp.Or(ref.Namespace, route.Namespace) != parent.Namespace || ref.SectionName != parent.SectionName && ref.SectionName != "" {
			continue
		}
		refusal, granted := answer(p.Conditions, route, "Accepted", "ResolvedRefs")
		if granted {
			return nil
		}
		if refusal != nil {
			verdict = d.relay("HTTPRoute "+route.String(), *refusal)
		}
	}
	return verdict
}
