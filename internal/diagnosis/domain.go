package diagnosis

import (
	"errors"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/internal/target/istio"
	"homelab.internal/homelab-operator/resources"
)

func withoutDomain(l Link) []Link {
	return append([]Link{l}, unchecked("the Domain", certificateLink, gatewayLink)...)
}

// front returns the links that a DomainService has from its Domain.
func (v view) front(service *resources.Object, spec *crds.DomainServiceSpec) []Link {
	key := crds.Reference(spec.Domain, service.Namespace)
	l := Link{Name: domainLink, Object: key.String()}
	o, err := v.Get(v.sites.Domains.Type, key)
	if err != nil {
		return withoutDomain(l.unread(v.sites.Domains.Type, key.Namespace, err))
	}
	if o == nil {
		return withoutDomain(l.is(Broken, "Domain %s does not exist", key).fix("Create it, or correct spec.domain"))
	}
	links := v.domainChain(o, statusOf(o))
	if d, invalid := v.sites.Parse(o); invalid == nil {
		if err := d.Admit(service.Namespace, spec.Destination.External); err != nil {
			links[0] = l.refused(err)
		}
	}
	return links
}

func (v view) domainChain(o *resources.Object, status reported) []Link {
	l := Link{Name: domainLink, Object: o.String()}
	d, invalid := v.sites.Parse(o)
	gateway := status.condition(gatewayLink)
	switch {
	case o.Deleting:
		return withoutDomain(l.is(Broken, "Domain %s is being deleted", o.Key).fix("Create it again once it is gone"))
	case invalid != nil:
		return withoutDomain(l.is(Broken, "Domain %s has an invalid spec: %v", o.Key, invalid).fix("Correct the Domain's spec"))
	case !status.current:
		return withoutDomain(l.awaitsOperator("Domain", o.Key))
	case gateway.Reason == crds.HostConflict && status.URL == "":
		return withoutDomain(l.relay(gateway))
	}
	links := []Link{l.is(OK, "%s and its subdomains", d.Spec.Hostname)}
	place, placeErr := d.Target.Place(v, d)
	front := v.gateway(d, gateway, place, placeErr)
	if certificate, ok := v.certificate(d, status, place); ok {
		links = append(links, certificate)
	} else if front.State == OK {
		front.Message += "; its certificate is your own, and is not checked"
	}
	return append(links, front)
}

func (v view) gateway(d *site.Domain, step conditions.Condition, place site.Place, placeErr error) Link {
	t, key := d.Target.DomainChildren()[0], d.Gateway()
	l := Link{Name: gatewayLink, Object: key.String()}
	if step.Status != conditions.True {
		return l.relay(step)
	}
	switch o, err := v.Get(t, key); {
	case err != nil:
		return l.unread(t, key.Namespace, err)
	case o == nil:
		return l.lost(t, key)
	case t != istio.Gateways:
		return l.is(OK, "Programmed by its controller")
	}
	// Istio reports nothing on a Gateway, so its Pods have to tell.
	if _, hidden := errors.AsType[*conditions.Problem](placeErr); hidden {
		return l.is(Unknown, "The gateway's Deployment or DaemonSet is not among those that can be read")
	} else if placeErr != nil {
		return l.is(Unknown, "The gateway's Pods are not checked: %v", placeErr)
	}
	return v.gatewayPods(l, place)
}

func (v view) gatewayPods(l Link, place site.Place) Link {
	selector, _ := labels.ConvertSelectorToLabelsMap(place.Binding) // made from a valid set
	ready, reports := 0, false
	var unread Link
	for _, index := range []labelIndex{deploymentsByPodLabel, daemonSetsByPodLabel} {
		found, err := v.selected(index, place.Namespace, selector)
		if err != nil {
			unread = l.unread(index.Type, place.Namespace, err)
		}
		for _, o := range found {
			status := decode[workloadStatus](o.Status)
			ready, reports = ready+int(status.ReadyReplicas+status.NumberReady), reports || o.Status != ""
		}
		if ready > 0 {
			return l.is(OK, "Served by %s, with %s", place.ID, count(ready, "ready Pod"))
		}
	}
	switch {
	case unread.State != "":
		return unread
	case !reports:
		return l.is(Unknown, "Kubernetes has yet to report on the gateway %s", place.ID)
	}
	return l.is(Broken, "The gateway %s has no ready Pod", place.ID).
		fix("See why with: kubectl describe pods -n %s -l %s", place.Namespace, place.Binding)
}
