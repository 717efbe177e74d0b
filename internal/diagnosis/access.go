package diagnosis

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/visitors"
	"homelab.internal/homelab-operator/resources"
)

// access returns the link of a guarded site, or none for an open one, and who gets in at its own path.
func (v view) access(o *resources.Object, spec *crds.DomainServiceSpec, status reported) ([]Link, visitors.Access) {
	step := status.condition(gateway.AccessStep)
	if step.Type == "" {
		return nil, visitors.Access{}
	}
	l := Link{Name: accessLink}
	if step.Status != conditions.True {
		l = l.relay(step)
		if status.Access == crds.Closed {
			l.Message = "Closed. " + l.Message
		}
		return []Link{l}, visitors.Access{}
	}
	d, err := v.env.FindDomain(v, crds.Reference(spec.Domain, o.Namespace))
	if err != nil {
		return []Link{l.is(Unknown, "Guarded by %s; its Domain cannot be read", status.Access)}, visitors.Access{}
	}

	who, _ := access.ForPaths(d.Spec.Access, spec) // the step would have said
	signIn := strings.Contains(status.Access, "SignIn")
	l = l.is(OK, "%s", whoGetsIn(d, spec, who, signIn))
	if step.Message != "" {
		l = l.note("%s", step.Message)
	}
	if signIn {
		domain := model.Site{Object: d.Object, Kind: model.DomainService}
		l = signInService(l, v.backend(domain, model.OfDestination("signIn.destination", d.Spec.SignIn.Destination), way{}))
	}
	return []Link{l}, visitors.Access{SignIn: signIn && who[0].SignIn, AllowFrom: who[0].AllowFrom}
}

// whoGetsIn names each path that differs from the site's own. signIn is false for the sign-in service's own site.
func whoGetsIn(d *route.Domain, spec *crds.DomainServiceSpec, who []visitors.Access, signIn bool) string {
	describe := func(a visitors.Access) string {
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

// signInService adds what the links of that service say. While it is down, the gateway lets nobody in.
func signInService(l Link, links []Link) Link {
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
