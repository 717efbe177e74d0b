package gatewayapi

import (
	"cmp"
	"fmt"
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

// refusals puts the standard's reasons in our terms, with what to do.
var refusals = map[string]struct{ reason, advice string }{
	"BackendNotFound":            {crds.MissingService, "check destination.host and destination.port"},
	"RefNotPermitted":            {crds.NotAllowed, "create a ReferenceGrant in the other namespace"},
	"NotAllowedByListeners":      {crds.NotAllowed, "let this namespace in through the listener's allowedRoutes"},
	"NoMatchingListenerHostname": {crds.HostNotCovered, "add a listener for this host to the Gateway"},
	"NoMatchingParent":           {crds.MissingGatewayController, "check the Domain's status"},
	"HostnameConflict":           {crds.HostConflict, "remove the other listener for this hostname"},
	"PortUnavailable":            {crds.Unsupported, "set the Domain's ports to those that the gateway has; Traefik's chart has 8000 and 8443"},
	"UnsupportedValue":           {crds.Unsupported, "change the spec, or use another gateway"},
	"UnsupportedProtocol":        {crds.Unsupported, "change the spec, or use another gateway"},
	"InvalidCertificateRef":      {conditions.Failed, "check that the TLS Secret is in the Gateway's namespace"},
	"Pending":                    {conditions.Pending, "if this lasts, see its controller's log"},
	"AddressNotAssigned":         {conditions.Pending, "if this lasts, check the cluster's load balancer"},
}

func relay(what string, c conditions.Condition) error {
	known := refusals[c.Reason]
	reason, problem := cmp.Or(known.reason, conditions.Failed), conditions.Blocked
	if reason == conditions.Pending {
		problem = conditions.Syncing
	}
	return problem(reason, "%s: the gateway's controller says %s: %s; %s", what, c.Reason, c.Message, cmp.Or(known.advice, "see its log"))
}

// judge looks only at what was said of the present generation. It returns the first
// of the wanted conditions that is False, and whether all of them are True.
func judge(all []conditions.Condition, o *resources.Object, wanted ...string) (refusal *conditions.Condition, granted bool) {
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
func gatewayVerdict(gateway *resources.Object, ours []listener, unissued error) error {
	status, err := resources.Decode[gatewayStatus](gateway.Status)
	if err != nil {
		return err
	}
	what := "Gateway " + gateway.String()
	refusal, granted := judge(status.Conditions, gateway, "Accepted", "Programmed")
	for _, l := range status.Listeners {
		if !slices.ContainsFunc(ours, func(own listener) bool { return own.Name == l.Name }) {
			continue
		}
		if c, _ := judge(l.Conditions, gateway, "Accepted", "ResolvedRefs", "Programmed"); c != nil {
			what, refusal = fmt.Sprintf("%s, listener %s", what, l.Name), c
			break
		}
	}
	switch {
	case refusal != nil && unissued != nil && slices.Contains([]string{"InvalidCertificateRef", "ListenersNotValid", "Invalid"}, refusal.Reason):
		return unissued
	case refusal != nil:
		return relay(what, *refusal)
	case !granted:
		return conditions.Syncing(conditions.Pending, "%s waits for its controller: if this lasts, check that the controller is running", what)
	}
	return nil
}

func routeVerdict(route *resources.Object, parent reference) error {
	status, err := resources.Decode[routeStatus](route.Status)
	if err != nil {
		return err
	}
	verdict := conditions.Syncing(conditions.Pending, "HTTPRoute %s waits for Gateway %s to accept it: if this lasts, check the Domain's status", route.Key, parent.key())
	// After a change of class, two controllers may each have an entry for the parent.
	for _, p := range status.Parents {
		ref := p.ParentRef
		if ref.Name != parent.Name || cmp.Or(ref.Namespace, route.Namespace) != parent.Namespace || ref.SectionName != parent.SectionName && ref.SectionName != "" {
			continue
		}
		if refusal, granted := judge(p.Conditions, route, "Accepted", "ResolvedRefs"); granted {
			return nil
		} else if refusal != nil {
			verdict = relay("HTTPRoute "+route.String(), *refusal)
		}
	}
	return verdict
}
