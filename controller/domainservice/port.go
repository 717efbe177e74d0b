package domainservice

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

type servicePort struct {
	Name     string `json:"name"`
	Port     int32  `json:"port"`
	Protocol string `json:"protocol"`
}

type serviceSpec struct {
	Ports []servicePort `json:"ports"`
}

type onlyPorts struct{}

func (onlyPorts) Transform(o *resources.Object) {
	resources.Only[site.Body[serviceSpec], struct{}]{}.Transform(o)
	o.UID, o.Labels, o.Owners = "", nil, nil
}

var services = resources.Type{Version: "v1", Resource: "services", Kind: "Service", Transform: onlyPorts{}}

// port returns the destination's port number. Only a name, or no port, makes it read the Service.
func port(c controller.Cache, service resources.Key, to crds.Destination) (int32, error) {
	if to.Port.Number != 0 {
		return to.Port.Number, nil
	}
	if service.Name == "" {
		return 0, conditions.Stuck(crds.MissingPort, "%s is not a Service, so its port cannot be looked up: set destination.port.number, or write the host as name.namespace.svc", to.Host)
	}
	o, err := c.GetSpec(services, service)
	switch {
	case errors.Is(err, resources.ErrNotWatched):
		return 0, conditions.Blocked(crds.MissingService, "%v, or set destination.port.number", err)
	case err != nil:
		return 0, err
	case o == nil:
		return 0, conditions.Blocked(crds.MissingService, "Service %s does not exist: create it, or correct destination.host", service)
	}
	spec, err := resources.Spec[serviceSpec](o)
	if err != nil {
		return 0, err
	}
	ports := slices.DeleteFunc(spec.Ports, func(p servicePort) bool { return p.Protocol != "" && p.Protocol != "TCP" })
	var choices []string
	for _, p := range ports {
		if to.Port.Name == "" && len(ports) == 1 || to.Port.Name != "" && strings.EqualFold(p.Name, to.Port.Name) {
			return p.Port, nil
		}
		choices = append(choices, strings.TrimSpace(fmt.Sprintf("%s (%d)", p.Name, p.Port)))
	}
	switch list := strings.Join(choices, ", "); {
	case len(ports) == 0:
		return 0, conditions.Blocked(crds.MissingPort, "Service %s has no TCP port: add one, or set destination.port.number", service)
	case to.Port.Name == "":
		return 0, conditions.Blocked(crds.MissingPort, "Service %s has several ports: set destination.port to one of %s", service, list)
	default:
		return 0, conditions.Blocked(crds.MissingPort, "Service %s has no port named %q: set destination.port to one of %s", service, to.Port.Name, list)
	}
}
