package diagnosis

import (
	"cmp"
	"errors"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/istio"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

func withoutDomain(l Link) []Link {
	return append([]Link{l}, unchecked("the Domain", certificateLink, gatewayLink)...)
}

// front returns the links that a DomainService has from its Domain.
func (v view) front(service *resources.Object, spec *crds.DomainServiceSpec) []Link {
	key := crds.Reference(spec.Domain, service.Namespace)
	l := Link{Name: domainLink, Object: key.String()}
	o, err := v.Get(v.env.Domains.Type, key)
	if err != nil {
		return withoutDomain(l.unread(v.env.Domains.Type, key.Namespace, err))
	}
	if o == nil {
		return withoutDomain(l.refused(read.NoDomain(key)))
	}
	links := v.domainChain(o, statusOf(o))
	if d, invalid := v.env.Domain(o); invalid == nil {
		if err := d.Permit(service.Namespace, spec.IsExternal()); err != nil {
			links[0] = l.refused(err)
		}
	}
	return links
}

func (v view) domainChain(o *resources.Object, status reported) []Link {
	l := Link{Name: domainLink, Object: o.String()}
	d, invalid := v.env.Domain(o)
	step := status.condition(gatewayLink)
	switch {
	case o.Deleting:
		return withoutDomain(l.is(Broken, "Domain %s is being deleted", o.Key).fix("Create it again once it is gone"))
	case conditions.HasReason(invalid, conditions.Unsupported):
		return withoutDomain(l.refused(invalid))
	case invalid != nil:
		return withoutDomain(l.is(Broken, "Domain %s has an invalid spec: %v", o.Key, invalid).fix("Correct the Domain's spec"))
	case !status.current:
		return withoutDomain(l.awaitsOperator("Domain", o.Key))
	case (step.Reason == crds.HostConflict || step.Reason == crds.NotAllowed) && status.URL == "":
		return withoutDomain(l.relay(step))
	}
	links := []Link{l.is(OK, "%s and its subdomains", d.Spec.Hostname)}
	g, unresolved := v.env.Families.For(d.Choice()).Resolve(v, d.Key, d.Choice())
	front := v.gateway(d, step, g, unresolved)
	if issuance, ok := v.certificate(d, status, g); ok {
		links = append(links, issuance)
	} else if front.State == OK {
		front.Message += "; its certificate is your own, and is not checked"
	}
	return append(links, front)
}

func (v view) gateway(d *route.Domain, step conditions.Condition, g gateway.Gateway, unresolved error) Link {
	t := v.env.Families.For(d.Choice()).Traits().Gateway
	key := cmp.Or(g.Object, d.Choice().Gateway(d.Key))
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
	if _, hidden := errors.AsType[*conditions.Problem](unresolved); hidden {
		return l.is(Unknown, "The gateway's Deployment or DaemonSet is not among those that can be read")
	} else if unresolved != nil {
		return l.is(Unknown, "The gateway's Pods are not checked: %v", unresolved)
	}
	return v.gatewayPods(l, g)
}

func (v view) gatewayPods(l Link, g gateway.Gateway) Link {
	selector, _ := labels.ConvertSelectorToLabelsMap(g.PodLabels) // made from a valid set
	ready := 0
	reports := false
	var unread Link
	for _, index := range []labelIndex{deploymentsByPodLabel, daemonSetsByPodLabel} {
		found, err := v.selected(index, g.SecretNamespace, selector)
		if err != nil {
			unread = l.unread(index.Type, g.SecretNamespace, err)
		}
		for _, o := range found {
			status := decode[workload.Status](o.Status)
			ready += int(status.ReadyReplicas + status.NumberReady)
			reports = reports || o.Status != ""
		}
		if ready > 0 {
			return l.is(OK, "Served by %s, with %s", g.Name, count(ready, "ready Pod"))
		}
	}
	switch {
	case unread.State != "":
		return unread
	case !reports:
		return l.is(Unknown, "Kubernetes has yet to report on the gateway %s", g.Name)
	}
	return l.is(Broken, "The gateway %s has no ready Pod", g.Name).
		fix("See why with: kubectl describe pods -n %s -l %s", g.SecretNamespace, g.PodLabels)
}
