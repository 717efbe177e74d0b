// Package backend finds where a DomainService's requests go. The operator and the diagnosis share it.
package backend

import (
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Services is every Service, trimmed to ServiceSpec.
var Services = resources.Type{Version: "v1", Resource: "services", Kind: "Service",
	Transform: resources.Only[route.Body[ServiceSpec], struct{}]{}}

// ServiceSpec is what is cached of a Service.
type ServiceSpec struct {
	Type         string     `json:"type"`
	ExternalName string     `json:"externalName"`
	Selector     labels.Set `json:"selector"`
	Ports        []Port     `json:"ports"`
}

// Port is a port of a Service.
type Port struct {
	Name       string             `json:"name"`
	Port       int32              `json:"port"`
	Protocol   string             `json:"protocol"`
	TargetPort intstr.IntOrString `json:"targetPort"`
}

// Finder resolves destinations in one cluster.
type Finder struct {
	Group, ClusterDomain string
}

// Find resolves the destination of a site in a namespace. With a port number, its Service need not exist.
func (f Finder) Find(c controller.Cache, domain *route.Domain, namespace string, to crds.Destination) (route.Backend, error) {
	backend := route.Backend{Destination: to, Number: to.Port.Number, Outside: to.External}
	key, isService := to.Service(namespace, f.ClusterDomain)
	if !isService && backend.Number == 0 {
		return backend, conditions.Because(crds.MissingPort, "The host %s is not a Service, so its port cannot be looked up", to.Host).
			Stuck(portField, "set destination.port.number, or write the host as name.namespace.svc")
	}
	if !isService {
		return backend, nil
	}
	backend.Service = key

	o, err := c.GetSpec(Services, key)
	switch {
	case o == nil && backend.Number != 0:
		return read.Optional(backend, err)
	case errors.Is(err, resources.ErrNotWatched):
		return backend, conditions.Because(crds.MissingService, "Service %s is in a namespace that is not watched", key).
			Blocked(hostField, "add %s to the watched namespaces, or set destination.port.number", key.Namespace)
	case err != nil:
		return backend, err
	case o == nil:
		return backend, NoService(key)
	}
	service, err := resources.Spec[ServiceSpec](o)
	if err != nil {
		return backend, err
	}

	backend.Outside = f.LeadsOutside(o, service)
	if backend.Outside && !domain.Spec.AllowExternal {
		return backend, NotAllowed(key, domain.Key)
	}
	if backend.Number != 0 {
		return backend, nil
	}
	// Whoever reads the status may have no right to read a Service in another namespace.
	port, err := ChoosePort(key, service.Ports, to.Port, key.Namespace == namespace)
	backend.Number = port.Port
	return backend, err
}

// LeadsOutside is true of another name for a machine outside the cluster, and of a Service that we made for one.
func (f Finder) LeadsOutside(o *resources.Object, service ServiceSpec) bool {
	if service.Type == "ExternalName" {
		return !strings.HasSuffix(strings.TrimSuffix(service.ExternalName, "."), ".svc."+f.ClusterDomain)
	}
	return o.Labels.Get(f.Group+"/controlled") == "true"
}

// NoService is the problem of a site whose Service does not exist.
func NoService(service resources.Key) error {
	return conditions.Because(crds.MissingService, "Service %s does not exist", service).
		Blocked(hostField, "create it, or correct destination.host")
}

// NotAllowed is the problem of a site whose Service leads outside, on a Domain that does not admit that.
func NotAllowed(service, domain resources.Key) error {
	return conditions.Because(crds.NotAllowed, "Service %s leads outside the cluster, which Domain %s does not admit", service, domain).
		Blocked(hostField, "name the machine itself, with external: true, and set allowExternal on the Domain")
}
