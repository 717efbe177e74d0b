package diagnosis

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// serviceChain blames each problem on one link, so that the first broken one is the cause.
func (v view) serviceChain(o *resources.Object, status reported, asked string) ([]Link, entrance) {
	spec, err := v.env.Site(o)
	if err != nil {
		links := unchecked("a valid spec", domainLink, certificateLink, gatewayLink, routeLink, serviceLink)
		links[3] = Link{Name: routeLink}.invalid(err)
		return v.stillServed(links, o, func(route.Record) bool { return false }), entrance{}
	}
	f, s := v.front(o, spec, asked)
	back := v.backends(s, f.way, s.Choices(s.Hosts[0], model.Listener{}))
	guard, who := v.access(o, spec, status)
	middle := v.route(o, spec, status, s, f.way, len(guard) > 0)
	if f.hostname != "" && slices.ContainsFunc(spec.Subdomains(), func(name string) bool { return name == f.hostname || strings.HasSuffix(name, "."+f.hostname) }) {
		middle = middle.note("The address has %s twice: a subdomain is only what comes before the Domain's hostname, or @ for that alone", f.hostname)
	}

	var elsewhere []Link
	ready := status.condition(conditions.Ready)
	switch ready.Reason {
	case crds.MissingDomain, crds.NotAllowed, crds.HostConflict:
		elsewhere = f.links[:1]
	case crds.MissingService:
		elsewhere = back
	case crds.MissingPort:
		elsewhere = back[min(1, len(back)):]
	}
	cause := blame(elsewhere, ready)
	if cause != "" && len(guard) > 0 && status.Access == crds.Closed {
		guard[0] = Link{Name: accessLink}.is(Pending, "Closed, and waits for the %s", cause)
	}
	if cause == "" && status.condition(gateway.AccessStep).Status == conditions.False && status.Access == crds.Closed {
		cause = accessLink
	}
	if cause != "" {
		middle = Link{Name: routeLink, Object: middle.Object}.is(Pending, "Waits for the %s", cause)
	}

	e := v.entranceOf(s, s.Rules[0], nil, f.way)
	e.url = status.URL
	if e.url != "" && asked == s.Hosts[0] {
		e.url = address.URL(asked, spec.Path)
	}
	e.signIn = who.SignIn
	e.allowList = who.AllowFrom != nil
	isAsAsked := func(r route.Record) bool {
		return f.links[0].State != Broken && r.Domain.Key() == crds.Reference(spec.Domain, o.Namespace) && slices.Contains(s.Hosts, r.Hosts[0])
	}
	return v.stillServed(slices.Concat(f.links, guard, []Link{middle}, back), o, isAsAsked), e
}

// blame returns the link that explains why a route waits. One that could not be read gets the operator's word.
func blame(links []Link, ready conditions.Condition) string {
	for _, l := range links {
		if l.State == Broken {
			return l.Name
		}
	}
	if len(links) == 0 || links[0].State != Unknown || ready.Reason == crds.NotAllowed || ready.Reason == crds.HostConflict {
		return ""
	}
	links[0] = links[0].relay(ready)
	return links[0].Name
}

// stillServed tells at the cause where the route of an earlier spec goes on serving, since a site that was to be made private is not.
func (v view) stillServed(links []Link, o *resources.Object, isAsAsked func(route.Record) bool) []Link {
	cause := slices.IndexFunc(links, func(l Link) bool { return l.State == Broken })
	if cause < 0 {
		return links
	}
	stored, _ := v.env.Families.RoutesOf(v, o.Key) // what cannot be read is not told
	for _, r := range stored {
		if r.Record.Guard.Closed || isAsAsked(r.Record) {
			continue
		}
		on := r.Record.Gateways[0].Gateway()
		if there, err := v.Get(r.Family.Traits().Gateway, on); there != nil || err != nil {
			links[cause].Message += ". Meanwhile its old route still serves " + address.URL(r.Record.Hosts[0], r.Record.Paths[0]) + " on Gateway " + on.String()
		}
	}
	return links
}

// familyOf goes by the steps, which tell the family also to someone who may not read the Domain.
func (v view) familyOf(status reported) gateway.Family {
	for _, f := range v.env.Families.All {
		if status.condition(f.Traits().Steps[0]).Type != "" {
			return f
		}
	}
	return nil
}

// storedRoute returns a DomainService's route in either family.
func (v view) storedRoute(site resources.Key) (model.Site, bool) {
	for _, kind := range []string{model.HTTPRoute, model.VirtualService} {
		if own, _ := v.Get(model.TypeOf(kind), site); own != nil && v.isOurs(own) {
			return model.Of(own), true
		}
	}
	return model.Site{}, false
}

func (v view) route(o *resources.Object, spec *crds.DomainServiceSpec, status reported, asked model.Site, w way, isGuarded bool) Link {
	l := Link{Name: routeLink}
	family := v.familyOf(status)
	switch {
	case o.Deleting:
		return l.is(Broken, "DomainService %s is being deleted", o.Key).fix("Create it again once it is gone")
	case !status.current:
		return l.awaitsOperator("DomainService", o.Key)
	case family == nil:
		return l.relay(status.condition(conditions.Ready))
	}
	t := model.TypeOf(family.Traits().Route.Kind)
	l.Object = t.Kind + " " + o.String()
	for _, name := range family.Traits().Steps {
		step := status.condition(name)
		if step.Status != conditions.True {
			return l.relay(step)
		}
		// On Traefik the note is about a setting, which the operator cannot see.
		if step.Message != "" && w.settings() == nil {
			l = l.note("%s", step.Message)
		}
	}
	if name := externalDNSName(asked); name != "" && w.settings().Forbids(traefik.CRDProvider, "allowExternalNameServices") {
		return l.is(Broken, "Traefik is not allowed to reach the DNS name %s, so it drops the route", name).
			fix("Give the machine's IP address, or start Traefik with --providers.kubernetescrd.allowExternalNameServices")
	}
	own, err := v.Get(t, o.Key)
	if err != nil {
		return l.unread(t, o.Namespace, err)
	}
	if own == nil {
		return l.lost(t, o.Key)
	}

	l = l.is(OK, "Serves %s", status.URL)
	if spec.Redirect.To != "" {
		l.Message = "Redirects " + status.URL + " to " + spec.Redirect.To
	}
	if to := spec.Destination; to.External {
		l.Message += " from " + net.JoinHostPort(to.Host, strconv.Itoa(int(to.Port.Number))) + ", which is outside the cluster and is not probed without --probe"
	}
	return v.ownRivals(l, model.Of(own), asked.Hosts[0], spec.Path, isGuarded)
}

// externalDNSName returns the first destination outside the cluster that is no IP address, or "".
func externalDNSName(s model.Site) string {
	for _, rule := range s.Rules {
		for _, b := range rule.Backends {
			if b.External && net.ParseIP(b.Host) == nil {
				return b.Host
			}
		}
	}
	return ""
}

// ownRivals looks on each of the route's hosts for what the operator did not make, and so could not refuse.
func (v view) ownRivals(l Link, s model.Site, first, path string, isGuarded bool) Link {
	hosts := s.AllHosts()
	slices.SortStableFunc(hosts, func(a, b string) int { return cmp.Compare(one(b == first), one(a == first)) })
	for i, host := range hosts {
		w := bestWay(v.ways(s, host), true)
		if i == 0 {
			l = idleAnnotations(l, s, w, ". Use access, or middlewares")
		}
		if main, takes := s.Pick(host, strings.TrimSuffix(path, "/")+"/\x00", w.Listener); takes && l.State == OK {
			l = v.rivals(l, s, host, w, main, isGuarded)
		}
	}
	return l
}
