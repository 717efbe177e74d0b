package backend

import (
	"fmt"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

func (p Port) String() string {
	if p.Name == "" {
		return fmt.Sprint(p.Port)
	}
	return fmt.Sprintf("%d (%s)", p.Port, p.Name)
}

// TCP returns the ports that can carry HTTP.
func TCP(ports []Port) []Port {
	return slices.DeleteFunc(slices.Clone(ports), func(p Port) bool { return p.Protocol != "" && p.Protocol != "TCP" })
}

// ChoosePort returns the port of a Service that a destination means. With listPorts, a refusal says which there are.
func ChoosePort(service resources.Key, field string, ports []Port, want crds.Port, listPorts bool) (Port, error) {
	portField := field + ".port"
	ports = TCP(ports)
	if len(ports) == 0 {
		return Port{}, conditions.Because(crds.MissingPort, "Service %s has no TCP port", service).
			Blocked(portField, "add one to the Service")
	}

	var chosen int
	var cause conditions.Cause
	switch {
	case want.Number != 0:
		chosen = slices.IndexFunc(ports, func(p Port) bool { return p.Port == want.Number })
		cause = conditions.Because(crds.MissingPort, "Service %s has no TCP port %d", service, want.Number)
	case want.Name != "":
		chosen = slices.IndexFunc(ports, func(p Port) bool { return strings.EqualFold(p.Name, want.Name) })
		cause = conditions.Because(crds.MissingPort, "Service %s has no port named %q", service, want.Name)
	case len(ports) > 1:
		chosen = -1
		cause = conditions.Because(crds.MissingPort, "Service %s has several ports", service)
	}
	if chosen >= 0 {
		return ports[chosen], nil
	}

	if !listPorts {
		return Port{}, cause.Blocked(portField, "ask its owners which port to use, and set destination.port to that")
	}
	var choices []string
	for _, p := range ports {
		choices = append(choices, p.String())
	}
	return Port{}, cause.Blocked(portField, "set destination.port to one of %s", strings.Join(choices, ", "))
}

// usualSignInPort tells a sign-in service's own port from that for its metrics, by the names that their charts give them.
func usualSignInPort(ports []Port, to crds.Destination) crds.Port {
	name := "http"
	if to.TLS == crds.TLSVerify || to.TLS == crds.TLSSkipVerify {
		name = "https"
	}
	if to.Port == (crds.Port{}) && slices.ContainsFunc(ports, func(p Port) bool { return p.Name == name }) {
		return crds.Port{Name: name}
	}
	return to.Port
}
