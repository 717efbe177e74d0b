package diagnosis

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A service is a Service, and the Pods that it selects.
type service struct {
	resources.Key
	backend.ServiceSpec
	pods    []*resources.Object
	podsErr error
}

// backend returns the links from the Service on. An external destination has none.
func (v view) backend(o *resources.Object, to crds.Destination) []Link {
	key, isService := to.Service(o.Namespace, v.env.ClusterDomain)
	l := Link{Name: serviceLink, Object: key.String()}
	if to.External {
		return nil
	}
	if !isService {
		l.Object = to.Host
		return []Link{l.is(Unknown, "%s does not name a Service, so it works only if the mesh knows that host", to.Host).
			fix("For a Service in another namespace, write name.namespace.svc; for a machine outside the cluster, set external: true")}
	}
	found, err := v.Get(backend.Services, key)
	if found == nil {
		l = l.refused(backend.NoService(key, route.MainField))
		if err != nil {
			l = l.unread(backend.Services, key.Namespace, err)
		}
		return append([]Link{l}, unchecked("the Service", portLink, endpointsLink, podsLink)...)
	}
	b := service{Key: key, ServiceSpec: specOf[backend.ServiceSpec](found)}
	if b.Type == "ExternalName" {
		return []Link{l.is(OK, "Another name for %s, which is not probed", b.ExternalName)}
	}
	l = l.is(OK, "Selects Pods with %s", b.Selector)
	if len(b.Selector) == 0 {
		l.Message = "Has no selector, so its endpoints are kept by other means"
	}
	b.pods, b.podsErr = v.selected(podsByLabel, key.Namespace, b.Selector)
	b.pods = slices.DeleteFunc(b.pods, func(pod *resources.Object) bool { return pod.Deleting })
	port, chosen := b.port(to.Port)
	return append([]Link{l, port}, v.endpoints(b, chosen)...)
}

// port also returns the Service's port, if the destination names one.
func (b service) port(want crds.Port) (Link, *backend.Port) {
	l := Link{Name: portLink}
	chosen, problem := backend.ChoosePort(b.Key, route.MainField, b.Ports, want, true)
	if problem == nil {
		l.Object = chosen.String()
		return b.targetPort(l, chosen), &chosen
	}
	for _, p := range backend.TCP(b.Ports) {
		if want.Number != 0 && b.containerPort(p) == want.Number {
			return l.is(Broken, "%d is the container's port; Service %s offers it as port %d", want.Number, b.Key, p.Port).
				fix("Set destination.port.number to %d", p.Port), nil
		}
	}
	return l.refused(problem), nil
}

// targetPort finds no fault with a number that no container declares, since none has to.
func (b service) targetPort(l Link, p backend.Port) Link {
	switch number := b.containerPort(p); {
	case len(b.Selector) == 0:
		return l.is(OK, "A port of the Service")
	case number != 0:
		return l.is(OK, "Leads to the container's port %d", number)
	case len(b.pods) == 0:
		return l.is(OK, "Leads to the container's port named %q", p.TargetPort.StrVal)
	}
	return l.is(Broken, "Port %d of Service %s leads to a container port named %q, which none of its Pods has", p.Port, b.Key, p.TargetPort.StrVal).
		fix("Correct the Service's targetPort, or give the container's port that name")
}

// containerPort returns 0 for a name that no Pod is seen to have.
func (b service) containerPort(p backend.Port) int32 {
	if p.TargetPort.Type == intstr.Int {
		return p.TargetPort.IntVal
	}
	for _, pod := range b.pods {
		spec := specOf[podSpec](pod)
		for _, c := range append(spec.Containers, spec.InitContainers...) {
			for _, declared := range c.Ports {
				if declared.Name == p.TargetPort.StrVal {
					return declared.ContainerPort
				}
			}
		}
	}
	return 0
}

// endpoints returns the last two links. Endpoints that only follow from the Pods' trouble wait for them.
func (v view) endpoints(b service, port *backend.Port) []Link {
	l := Link{Name: endpointsLink}
	found, err := v.selected(slicesByLabel, b.Namespace, labels.Set{"kubernetes.io/service-name": b.Name})
	ready, ofPods := readyEndpoints(found, port)
	switch {
	case err != nil:
		l = l.unread(endpointSlices, b.Namespace, err)
	case ready > 0:
		l = l.is(OK, "%s", count(ready, "ready endpoint"))
	case len(b.Selector) == 0:
		l = l.is(Broken, "Service %s has no selector, and no ready endpoint for this port", b.Key).fix("Give it a selector, or an EndpointSlice whose port has the same name as its own")
	default:
		l = l.is(Broken, "Service %s has no ready endpoint", b.Key).fix("See why with: kubectl describe pods -n %s -l %s", b.Namespace, b.Selector)
	}
	if len(b.Selector) == 0 || b.podsErr == nil && len(b.pods) == 0 && ready > ofPods {
		return []Link{l}
	}
	behind, matched := v.pods(b)
	switch {
	case !matched:
		l = l.is(Broken, "The selector of Service %s, %s, matches no Pod", b.Key, b.Selector).fix("%s", v.nearMiss(b))
	case l.State != Broken || behind.State == Unknown:
	case behind.State == OK:
		l = l.is(Pending, "Service %s has a ready Pod, but no ready endpoint yet", b.Key).fix("If this lasts, check that kube-controller-manager is running")
	default:
		l = l.is(Pending, "Service %s has no ready endpoint until a Pod is ready", b.Key).fix("")
	}
	return []Link{l, behind}
}

// readyEndpoints counts those for a port, or for any if that is nil, and how many of them are Pods.
func readyEndpoints(found []*resources.Object, port *backend.Port) (ready, ofPods int) {
	seen := map[string]bool{} // a Pod with two addresses is in two slices
	for _, o := range found {
		slice := decode[endpointSlice](o.Body)
		offered := port == nil
		for _, p := range slice.Ports {
			offered = offered || p.Name == port.Name
		}
		for _, e := range slice.Endpoints {
			// An endpoint that does not say counts as ready.
			if !offered || e.Conditions.Ready != nil && !*e.Conditions.Ready || seen[e.TargetRef.Name] {
				continue
			}
			ready++
			if e.TargetRef.Kind == "Pod" {
				seen[e.TargetRef.Name] = true
				ofPods++
			}
		}
	}
	return ready, ofPods
}
