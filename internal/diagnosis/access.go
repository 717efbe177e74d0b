package diagnosis

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/gatewayapi"
	"homelab.internal/homelab-operator/internal/gateway/istio"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// access returns the link of a guarded site, or none for an open one.
func (v view) access(o *resources.Object, spec *crds.DomainServiceSpec, status reported) []Link {
	step := status.condition(gateway.AccessStep)
	if step.Type == "" {
		return nil
	}
	l := Link{Name: accessLink}
	if step.Status != conditions.True {
		l = l.relay(step)
		if status.Access == crds.Closed {
			l.Message = "Closed. " + l.Message
		}
		return []Link{l}
	}
	d, err := v.env.FindDomain(v, crds.Reference(spec.Domain, o.Namespace))
	if err != nil {
		return []Link{l.is(Unknown, "Guarded by %s; its Domain cannot be read", status.Access)}
	}

	who, _ := access.ForPaths(d.Spec.Access, spec) // the step would have said
	signIn := strings.Contains(status.Access, "SignIn")
	l = l.is(OK, "%s", whoGetsIn(d, spec, who, signIn))
	if step.Message != "" {
		l.Notes = append(l.Notes, step.Message)
	}
	if slices.ContainsFunc(who, func(a route.Access) bool { return a.AllowFrom != nil }) {
		l.Notes = append(l.Notes, v.hiddenClientAddress(d)...)
	}
	if signIn {
		l = v.signInService(l, d)
	}
	return []Link{l}
}

// whoGetsIn names each path that differs from the site's own. signIn is false for the sign-in service's own site.
func whoGetsIn(d *route.Domain, spec *crds.DomainServiceSpec, who []route.Access, signIn bool) string {
	describe := func(a route.Access) string {
		words := "everyone"
		if a.SignIn && signIn {
			words = "those who sign in with " + d.Spec.SignIn.Provider
		}
		if a.AllowFrom != nil {
			words += " from " + strings.Join(a.AllowFrom, ", ")
		}
		return words
	}
	text := "Lets in " + describe(who[0])
	for i, p := range spec.Paths {
		if words := describe(who[i+1]); words != describe(who[0]) {
			text += "; at " + p.Path + ", " + words
		}
	}
	if middlewares := slices.Concat(d.Spec.Middlewares, spec.Middlewares); len(middlewares) > 0 {
		text += "; as far as the Middlewares " + strings.Join(middlewares, ", ") + " agree"
	}
	return text
}

// signInService follows it to its Pods. While it is down, the gateway lets nobody in.
func (v view) signInService(l Link, d *route.Domain) Link {
	links := v.backend(d.Object, d.Spec.SignIn.Destination)
	if len(links) == 0 {
		return l
	}
	l.Object = links[0].Object
	chain := Report{Links: links}
	chain.sumUp()
	i := slices.IndexFunc(links, func(link Link) bool { return link.State == chain.State })
	switch chain.State {
	case OK:
		return l
	case Unknown:
		return l.is(Unknown, "%s. The sign-in service is not checked: %s", l.Message, links[i].Message).fix("%s", links[i].Fix)
	}
	return l.is(chain.State, "Nobody can sign in. %s", links[i].Message).fix("%s", links[i].Fix)
}

// hiddenClientAddress notes a gateway whose every way in replaces the visitor's address with a node's.
func (v view) hiddenClientAddress(d *route.Domain) []string {
	g, _ := gateway.Identify(v, v.env.Families.For(d.Choice()), d.Key, d.Choice())
	services, _ := v.Lookup(exposedServices, "") // what cannot be read raises no alarm
	var hiding []string
	for _, o := range services {
		spec := specOf[backend.ServiceSpec](o)
		if !leadsTo(g, o, spec) {
			continue
		}
		if spec.ExternalTrafficPolicy == "Local" {
			return nil
		}
		hiding = append(hiding, o.String())
	}
	if len(hiding) == 0 {
		return nil
	}
	return []string{"The gateway's Service " + strings.Join(hiding, ", ") + " has externalTrafficPolicy: Cluster, so allowFrom may see a node's address, and not the visitor's. " +
		"Set it to Local, unless your load balancer passes the address on by other means"}
}

var exposedServices = &resources.Index{Type: backend.Services, Terms: func(o *resources.Object) []string {
	if specOf[backend.ServiceSpec](o).ExternalTrafficPolicy == "" {
		return nil
	}
	return []string{""}
}}

// leadsTo knows a gateway's Service by the labels that its controller or its chart gives it.
func leadsTo(g gateway.Gateway, service *resources.Object, spec backend.ServiceSpec) bool {
	label := service.Labels.Get
	switch {
	case g.PodLabels != "":
		return service.Namespace == g.SecretNamespace && istio.Selects(spec.Selector, g)
	case label("app.kubernetes.io/name") == "traefik":
		return g.Controller == gatewayapi.UsualController("traefik")
	case label("gateway.envoyproxy.io/owning-gateway-name") != "":
		return g.Object == resources.Key{Namespace: label("gateway.envoyproxy.io/owning-gateway-namespace"), Name: label("gateway.envoyproxy.io/owning-gateway-name")}
	}
	return g.Object == resources.Key{Namespace: service.Namespace, Name: label("gateway.networking.k8s.io/gateway-name")}
}
