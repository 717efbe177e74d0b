package diagnosis

import (
	"net"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/internal/target/istio"
	"homelab.internal/homelab-operator/resources"
)

func (v view) route(o *resources.Object, spec *crds.DomainServiceSpec, status reported) Link {
	l := Link{Name: routeLink}
	// The steps tell the target, also to someone who may not read the Domain.
	i := slices.IndexFunc(v.sites.Targets, func(t site.Target) bool { return status.condition(t.Steps()[0]).Type != "" })
	ready := status.condition(conditions.Ready)
	switch {
	case o.Deleting:
		return l.is(Broken, "DomainService %s is being deleted", o.Key).fix("Create it again once it is gone")
	case !status.current:
		return l.awaitsOperator("DomainService", o.Key)
	case i < 0:
		return l.relay(ready)
	}
	index := v.routes[v.sites.Targets[i]]
	l.Object = index.Type.Kind + " " + o.String()
	if ready.Status != conditions.True {
		return l.relay(ready)
	}
	own, err := v.Get(index.Type, o.Key)
	if err != nil {
		return l.unread(index.Type, o.Namespace, err)
	}
	if own == nil {
		return l.lost(index.Type, o.Key)
	}

	l = l.is(OK, "Serves %s", status.URL)
	if to := spec.Destination; to.External {
		l.Message += " from " + net.JoinHostPort(to.Host, strconv.Itoa(int(to.Port.Number))) + ", which is outside the cluster and is not probed"
	}
	return v.rivals(l, index, own, spec.Path)
}

// rivals looks for routes that the operator did not make, and so could not refuse, on the same host and gateway.
func (v view) rivals(l Link, index *resources.Index, own *resources.Object, path string) Link {
	ours := decode[claim](own.Body)
	for _, host := range ours.Hosts {
		found, err := v.Lookup(index, host)
		if apierrors.IsForbidden(err) {
			found, _ = v.Lookup(v.narrow(index, own.Namespace), host) // own came from there
			l.Message += "; other namespaces were not searched for routes to this host"
		}
		for _, o := range found {
			if o.Key == own.Key || o.Labels.Get(v.sites.Group+"/controlled") == "true" {
				continue
			}
			switch theirs := decode[claim](o.Body); {
			case !v.shareGateway(ours, theirs):
			case theirs.takes(path):
				return l.is(Broken, "%s %s, which the operator did not make, also routes %s, so requests may go there", index.Type.Kind, o.Key, site.URL(host, path)).
					fix("Delete that %s, or choose another subdomain or path", index.Type.Kind)
			default:
				l.Message += "; " + index.Type.Kind + " " + o.String() + " routes other requests for this host"
			}
		}
	}
	return l
}

func (v view) shareGateway(ours, theirs claim) bool {
	for _, a := range ours.Parents {
		for _, b := range theirs.Parents {
			if a.key() == b.key() && (a.SectionName == b.SectionName || a.SectionName == "" || b.SectionName == "") {
				return true
			}
			// Istio merges the Gateways that select the same Pods.
			if ours.Istio && v.binding(a) != "" && v.binding(a) == v.binding(b) {
				return true
			}
		}
	}
	return false
}

// binding returns the selector of an Istio Gateway that serves HTTPS, or "".
func (v view) binding(gateway parent) string {
	o, _ := v.Get(istio.Gateways, gateway.key())
	if o == nil {
		return ""
	}
	return v.sites.Targets[0].Listening(o).Binding
}
