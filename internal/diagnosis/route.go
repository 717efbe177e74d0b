package diagnosis

import (
	"net"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/istio"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

func (v view) route(o *resources.Object, spec *crds.DomainServiceSpec, status reported) Link {
	l := Link{Name: routeLink}
	// The steps tell the family, also to someone who may not read the Domain.
	i := slices.IndexFunc(v.env.Families.All, func(f gateway.Family) bool { return status.condition(f.Traits().Steps[0]).Type != "" })
	ready := status.condition(conditions.Ready)
	switch {
	case o.Deleting:
		return l.is(Broken, "DomainService %s is being deleted", o.Key).fix("Create it again once it is gone")
	case !status.current:
		return l.awaitsOperator("DomainService", o.Key)
	case i < 0:
		return l.relay(ready)
	}
	index := v.routes[v.env.Families.All[i]]
	l.Object = index.Type.Kind + " " + o.String()
	for _, name := range v.env.Families.All[i].Traits().Steps {
		step := status.condition(name)
		if step.Status != conditions.True {
			return l.relay(step)
		}
		if step.Message != "" {
			l.Notes = append(l.Notes, step.Message)
		}
	}
	own, err := v.Get(index.Type, o.Key)
	if err != nil {
		return l.unread(index.Type, o.Namespace, err)
	}
	if own == nil {
		return l.lost(index.Type, o.Key)
	}

	l = l.is(OK, "Serves %s", status.URL)
	if spec.Redirect.To != "" {
		l.Message = "Redirects " + status.URL + " to " + spec.Redirect.To
	}
	if to := spec.Destination; to.External {
		l.Message += " from " + net.JoinHostPort(to.Host, strconv.Itoa(int(to.Port.Number))) + ", which is outside the cluster and is not probed"
	}
	return v.rivals(l, index, own, spec.Path)
}

// rivals looks for routes that the operator did not make, and so could not refuse, on the same host and gateway.
func (v view) rivals(l Link, index *resources.Index, own *resources.Object, path string) Link {
	ours := decode[routeView](own.Body)
	for _, host := range ours.Hosts {
		found, err := v.Lookup(index, host)
		if apierrors.IsForbidden(err) {
			found, _ = v.Lookup(v.narrow(index, own.Namespace), host) // own came from there
			l.Message += "; other namespaces were not searched for routes to this host"
		}
		for _, o := range found {
			if o.Key == own.Key || o.Labels.Get(v.env.Group+"/controlled") == "true" {
				continue
			}
			switch theirs := decode[routeView](o.Body); {
			case !v.shareGateway(ours, theirs):
			case theirs.takes(path):
				return l.is(Broken, "%s %s, which the operator did not make, also routes %s, so requests may go there", index.Type.Kind, o.Key, route.URL(host, path)).
					fix("Delete that %s, or choose another subdomain or path", index.Type.Kind)
			default:
				l.Message += "; " + index.Type.Kind + " " + o.String() + " routes other requests for this host"
			}
		}
	}
	return l
}

func (v view) shareGateway(ours, theirs routeView) bool {
	for _, a := range ours.Parents {
		for _, b := range theirs.Parents {
			if a.key() == b.key() && (a.SectionName == b.SectionName || a.SectionName == "" || b.SectionName == "") {
				return true
			}
			// Istio merges the Gateways that select the same Pods.
			if ours.Istio && a.key() != b.key() && v.istioGateway(b).Reaches(v.istioGateway(a)) {
				return true
			}
		}
	}
	return false
}

// istioGateway identifies the pods that an Istio Gateway selects, as the operator does. It is empty unless that serves HTTPS.
func (v view) istioGateway(p parent) gateway.Gateway {
	o, _ := v.Get(istio.Gateways, p.key())
	if o == nil {
		return gateway.Gateway{}
	}
	choice, servesHTTPS := istio.ChoiceOf(o)
	if !servesHTTPS {
		return gateway.Gateway{}
	}
	g, _ := gateway.Identify(v, v.env.Families.For(choice), p.key(), choice)
	g.Choice = choice // where the workloads may not be read, the selectors still tell
	g.IDs = append(g.IDs, choice.Selector)
	return g
}
