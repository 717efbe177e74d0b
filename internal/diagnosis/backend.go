package diagnosis

import (
	"cmp"
	"fmt"
	"net"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/resources"
)

// maxBackends bounds how many are followed for one site.
const maxBackends = 32

// A service is a Service, and the Pods that it selects.
type service struct {
	resources.Key
	backend.ServiceSpec
	pods    []*resources.Object
	podsErr error
}

// backends returns the links of the first match's back end or, if those are in order, of the first other that is not.
func (v view) backends(s model.Site, w way, choices []model.Choice) (shown []Link) {
	inOrder := func(links []Link) bool {
		return !slices.ContainsFunc(links, func(l Link) bool { return l.State != OK })
	}
	var unknown []Link
	seen := map[model.Backend]bool{}
	for _, c := range choices {
		for _, b := range c.Rule.Backends {
			same := model.Backend{Service: b.Service, Host: b.Host, Port: b.Port}
			if seen[same] || len(seen) == maxBackends {
				continue
			}
			seen[same] = true
			links := v.backend(s, b, w)
			if inOrder(links) && shown != nil {
				continue
			}
			if c.Rule.Field != choices[0].Rule.Field {
				for i := range links {
					links[i].Message = "For " + cmp.Or(c.Match.Path.Value, "/") + ": " + links[i].Message
				}
			}
			switch {
			case slices.ContainsFunc(links, func(l Link) bool { return l.State == Broken || l.State == Pending }):
				return links
			case inOrder(links):
				shown = append([]Link{}, links...)
			case unknown == nil:
				unknown = links
			}
		}
	}
	if unknown != nil {
		return unknown
	}
	return shown
}

// serviceOf is false for a back end that is no Service.
func (v view) serviceOf(s model.Site, b model.Backend) (resources.Key, bool) {
	if b.Host == "" || b.Kind != "" {
		return b.Service, b.Kind == ""
	}
	return crds.Destination{Host: b.Host, External: b.External}.Service(s.Namespace, v.env.ClusterDomain)
}

func (v view) nameBackend(s model.Site, b model.Backend) string {
	if key, isService := v.serviceOf(s, b); isService {
		return "Service " + key.String()
	}
	if b.Kind != "" {
		return b.Kind + " " + b.Host
	}
	return net.JoinHostPort(b.Host, fmt.Sprint(b.Port.Number))
}

// backend returns the links from the Service on. An external destination has none.
func (v view) backend(s model.Site, to model.Backend, w way) []Link {
	key, isService := v.serviceOf(s, to)
	l := Link{Name: serviceLink, Object: key.String()}
	if to.External {
		return nil
	}
	if !isService || s.Kind == model.VirtualService && strings.HasSuffix(to.Host, ".svc") {
		return []Link{v.noService(s, to, key)}
	}
	found, err := v.Get(backend.Services, key)
	if found == nil {
		l = l.is(Broken, "Service %s does not exist", key).fix("Create it, or correct %s", to.NameField)
		if err != nil {
			l = l.unread(backend.Services, key.Namespace, err)
		}
		return append([]Link{l}, unchecked("the Service", portLink, endpointsLink, podsLink)...)
	}
	b := service{Key: key, ServiceSpec: specOf[backend.ServiceSpec](found)}
	if b.Type == "ExternalName" {
		return []Link{externalName(l, s, b, w)}
	}
	l = l.is(OK, "Selects Pods with %s", b.Selector)
	if len(b.Selector) == 0 {
		l.Message = "Has no selector, so its endpoints are kept by other means"
	}
	if to.Subset != "" {
		l = l.is(Unknown, "The route asks for the subset %s of Service %s, and subsets are not followed", to.Subset, key).unproven()
	}
	v.findPods(&b)
	port, chosen := b.port(s, to, w)
	return append([]Link{l, port}, v.endpoints(b, chosen, w)...)
}

func (v view) findPods(b *service) {
	b.pods, b.podsErr = v.selected(podsByLabel, b.Namespace, b.Selector)
	b.pods = slices.DeleteFunc(b.pods, func(pod *resources.Object) bool { return pod.Deleting })
}

// noService is for a back end that does not name one. near is the Service that it would name, were it written in full.
func (v view) noService(s model.Site, to model.Backend, near resources.Key) Link {
	l := Link{Name: serviceLink, Object: to.Host}
	switch {
	case to.Kind != "":
		return l.is(Unknown, "The back end is %s %s, a kind that is not followed", to.Kind, to.Host).unproven()
	case s.Kind == model.DomainService:
		return l.is(Unknown, "%s does not name a Service, so it works only if the mesh knows that host", to.Host).
			fix("For a Service in another namespace, write name.namespace.svc; for a machine outside the cluster, set external: true").unproven()
	}
	if meant, _ := v.Get(backend.Services, near); meant != nil && strings.TrimSuffix(to.Host, ".svc") == near.Name+"."+near.Namespace {
		return l.is(Broken, "Istio takes %s for a whole name, and not for Service %s", to.Host, near).
			fix("Set %s to %s.%s.svc.%s", to.NameField, near.Name, near.Namespace, v.env.ClusterDomain).unproven()
	}
	return l.is(Unknown, "%s does not name a Service, so it works only if the mesh knows that host", to.Host).unproven()
}

func externalName(l Link, s model.Site, b service, w way) Link {
	l = l.is(OK, "Another name for %s", b.ExternalName)
	switch {
	case w.Product != model.Traefik || s.Kind == model.DomainService:
	case s.Kind == model.HTTPRoute:
		return l.is(Broken, "Service %s is of the type ExternalName, which Traefik does not take from an HTTPRoute", b.Key).
			fix("Use a Service without a selector and an EndpointSlice, or a TraefikService").unproven()
	case w.settings().Forbids(providerOf[s.Kind], "allowExternalNameServices"):
		return l.is(Broken, "Service %s is of the type ExternalName, which Traefik is not allowed to use", b.Key).
			fix("Start Traefik with --providers.%s.allowExternalNameServices", providerOf[s.Kind])
	}
	return l
}
