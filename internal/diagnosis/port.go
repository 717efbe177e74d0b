package diagnosis

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"

	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/workload"
)

// port also returns the Service's port, if the back end names one.
func (b service) port(s model.Site, to model.Backend, w way) (Link, *backend.Port) {
	l := Link{Name: portLink}
	ports := backend.TCP(b.Ports)
	want := to.Port
	if s.Kind == model.VirtualService && want.Number == 0 && len(ports) > 1 && slices.ContainsFunc(ports, func(p backend.Port) bool { return p.Port == w.port }) {
		want.Number = w.port // as Istio has it
	}
	chosen, problem := backend.ChoosePort(b.Key, route.MainField, b.Ports, want, true)
	if problem == nil {
		l.Object = chosen.String()
		return protocolNotes(b.targetPort(l, chosen), s, to, chosen, w), &chosen
	}
	for _, p := range ports {
		if want.Number != 0 && b.containerPort(p) == want.Number {
			return l.is(Broken, "%d is the container's port; Service %s offers it as port %d", want.Number, b.Key, p.Port).fix("%s", setPort(to, p)), nil
		}
	}
	l = l.refused(problem)
	if len(ports) == 0 || s.Kind == model.DomainService && to.PortField == "destination.port" {
		return l, nil
	}
	if len(ports) == 1 {
		return l.fix("%s", setPort(to, ports[0])), nil
	}
	var choices []string
	for _, p := range ports {
		choices = append(choices, p.String())
	}
	return l.fix("Set %s to one of %s", to.PortField, strings.Join(choices, ", ")), nil
}

func setPort(to model.Backend, p backend.Port) string {
	switch {
	case !to.PortIsObject:
		return fmt.Sprintf("Set %s to %d", to.PortField, p.Port)
	case to.Port.Number != 0 || to.Port.Name == "":
		return fmt.Sprintf("Set %s.number to %d", to.PortField, p.Port)
	case p.Name != "":
		return fmt.Sprintf("Set %s.name to %s", to.PortField, p.Name)
	}
	return fmt.Sprintf("Set %s to {number: %d}", to.PortField, p.Port)
}

// protocolNotes are for the names from which Traefik guesses how to speak to a port.
func protocolNotes(l Link, s model.Site, to model.Backend, p backend.Port, w way) Link {
	if w.Product != model.Traefik || to.SaysProtocol || p.AppProtocol != "" || l.State != OK {
		return l
	}
	cure := map[string]string{
		model.DomainService: "set " + strings.TrimSuffix(to.PortField, "port") + "tls to SkipVerify, or to Verify with its CA",
		model.HTTPRoute:     "add a BackendTLSPolicy with its CA",
		model.IngressRoute:  "give the service a serversTransport",
	}
	switch {
	case (p.Port == 443 || strings.HasPrefix(p.Name, "https")) && !w.settings().SkipsVerify():
		return l.note("Traefik speaks HTTPS to port %s, and answers 500 unless the certificate there is valid for the Pod's address. If it is self-signed, %s", p, cure[s.Kind])
	case strings.HasPrefix(p.Name, "grpc") && s.Kind == model.IngressRoute:
		return l.note("Traefik speaks HTTP/1.1 to port %s, which gRPC refuses. Give the service the scheme h2c", p)
	case strings.HasPrefix(p.Name, "grpc"):
		return l.note("Traefik speaks HTTP/1.1 to port %s, which gRPC refuses. Give the Service's port appProtocol: kubernetes.io/h2c", p)
	}
	return l
}

// targetPort only notes a number that no container declares, since none has to.
func (b service) targetPort(l Link, p backend.Port) Link {
	switch number := b.containerPort(p); {
	case len(b.Selector) == 0:
		return l.is(OK, "A port of the Service")
	case number != 0:
		return b.noteUndeclared(l.is(OK, "Leads to the container's port %d", number), number)
	case len(b.pods) == 0:
		return l.is(OK, "Leads to the container's port named %q", p.TargetPort.StrVal)
	}
	l = l.is(Broken, "Port %d of Service %s leads to a container port named %q, which none of its Pods has", p.Port, b.Key, p.TargetPort.StrVal)
	if declared := b.declaredNumbers(); len(declared) == 1 {
		return l.fix("Set spec.ports[%d].targetPort to %s in Service %s", slices.Index(b.Ports, p), declared[0], b.Key)
	}
	return l.fix("Correct the Service's targetPort, or give the container's port that name")
}

func (b service) noteUndeclared(l Link, number int32) Link {
	declared := b.declaredNumbers()
	if len(declared) == 0 || slices.Contains(declared, fmt.Sprint(number)) {
		return l
	}
	return l.note("The Pods declare only port %s. Unless the app also listens on %d, correct the targetPort of Service %s", strings.Join(declared, " and "), number, b.Key)
}

// declaredPorts are those of all containers of all Pods.
func (b service) declaredPorts() (all []workload.Port) {
	for _, pod := range b.pods {
		spec := specOf[podSpec](pod)
		for _, c := range append(spec.Containers, spec.InitContainers...) {
			all = append(all, c.Ports...)
		}
	}
	return all
}

// declaredNumbers leaves out those that are plainly not for visitors.
func (b service) declaredNumbers() (numbers []string) {
	for _, p := range b.declaredPorts() {
		isUsed := slices.ContainsFunc(b.Ports, func(offered backend.Port) bool { return offered.TargetPort.IntVal == p.ContainerPort })
		isAside := strings.Contains(p.Name, "metrics") || strings.Contains(p.Name, "envoy") || strings.HasPrefix(p.Name, "linkerd")
		if number := fmt.Sprint(p.ContainerPort); p.Protocol == "TCP" && (isUsed || !isAside) && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// containerPort returns 0 for a name that no Pod is seen to have.
func (b service) containerPort(p backend.Port) int32 {
	if p.TargetPort.Type == intstr.Int {
		return p.TargetPort.IntVal
	}
	for _, declared := range b.declaredPorts() {
		if declared.Name == p.TargetPort.StrVal {
			return declared.ContainerPort
		}
	}
	return 0
}
