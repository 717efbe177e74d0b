package domainservice

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/access"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A grant is what the DomainService may serve.
type grant struct {
	route.Route
	// leaving counts the last of the route's Gateways, which go once the others carry it.
	leaving int
	// controller is that of a guarded route's own gateway.
	controller string
	// blocked says why it has its names, and yet cannot be served.
	blocked error
	// shortfall is to be reported once the route is written, and loosened once its guards hold.
	shortfall, loosened error
	// wantsGuard is set where a site is to be closed although the paths that it gets may have no guard.
	wantsGuard bool
	// accessNote is the message of the step Access.
	accessNote string
}

func (g grant) needsGuard() bool { return g.wantsGuard || g.IsGuarded() }

// close keeps the site from being served, whether or not its paths have a guard.
func (g *grant) close(problem error) {
	g.blocked = cmp.Or(g.blocked, problem)
	g.wantsGuard = true
}

// isLost is true of the only problems that take a route away.
func isLost(err error) bool {
	return conditions.HasReason(err, crds.NotAllowed, crds.HostConflict) && !errors.Is(err, claim.ErrMoving)
}

// isLostOnMissingGateway is true where others keep the site off a gateway that does not exist, as after a typo. That takes no route from where it serves.
func (s *reconciler) isLostOnMissingGateway(family gateway.Family, domain *route.Domain, spec *crds.DomainServiceSpec) bool {
	if domain.Permit(s.key.Namespace, spec.IsExternal()) != nil {
		return false
	}
	_, err := family.Resolve(s.run, domain.Key, domain.Choice())
	return conditions.HasReason(err, crds.MissingGatewayController)
}

// findDomain also keeps the Domain from moving its gateway under a closed route, which this run may open.
func (s *reconciler) findDomain(spec *crds.DomainServiceSpec) (*route.Domain, error) {
	if err := s.run.Claim(claim.Opening(s.key)); err != nil {
		return nil, err
	}
	return s.FindDomain(s.run, crds.Reference(spec.Domain, s.key.Namespace))
}

func (s *reconciler) grant(family gateway.Family, domain *route.Domain, spec *crds.DomainServiceSpec) (grant, error) {
	if err := domain.Permit(s.key.Namespace, spec.IsExternal()); err != nil {
		return grant{}, err
	}
	hosts, err := hostsOf(domain, spec)
	if err != nil {
		return grant{}, err
	}
	stored, err := s.storedRoutes()
	if err != nil {
		return grant{}, err
	}
	g := grant{Route: s.routeAsAsked(domain, spec)}
	if err := s.findRules(&g, spec, hosts[0]); err != nil {
		return grant{}, err
	}

	request := claim.Request{Domain: domain, Hosts: hosts, Paths: spec.Prefixes(), Guarded: g.IsGuarded(), Stored: stored}
	if i := slices.IndexFunc(g.Rules, func(r route.Rule) bool { return r.Callback }); i >= 0 {
		request.Callback = g.Rules[i].Path
	}
	names, err := s.Claims.Hosts(s.run, request)
	if err != nil {
		return grant{}, err
	}
	g.keepTo(names)
	if err := s.keepGuards(&g, spec, stored); err != nil {
		return grant{}, err
	}
	if err := s.checkEnforced(&g); err != nil {
		return grant{}, err
	}
	if g.IsGuarded() {
		g.blocked = cmp.Or(g.blocked, g.nobodyGetsIn())
	}
	g.shortfall = cmp.Or(g.shortfall, names.Refused, uncovered(domain, g.Hosts))
	err = s.attach(&g, family, names, stored)
	return g, err
}

func hostsOf(domain *route.Domain, spec *crds.DomainServiceSpec) (hosts []string, err error) {
	field := "spec.subdomain"
	for _, subdomain := range spec.Subdomains() {
		host := (&crds.DomainServiceSpec{Subdomain: subdomain}).Host(domain.Spec.Hostname)
		if len(host) > validation.DNS1123SubdomainMaxLength {
			return nil, conditions.Because(conditions.InvalidSpec, "With %s, %s makes a name of over 253 characters", domain.Spec.Hostname, field).
				Stuck(field, "shorten it")
		}
		// Its path is kept, so it would come back for ever.
		if spec.Redirect.To == "https://"+host || spec.Redirect.To == "http://"+host {
			return nil, conditions.Because(conditions.InvalidSpec, "The site would redirect %s to itself", host).
				Stuck("spec.redirect.to", "write another host there, such as https://www.%s", host)
		}
		hosts = append(hosts, host)
		field = "spec.aliases"
	}
	return hosts, nil
}

// routeAsAsked has what needs nothing from the cluster.
func (s *reconciler) routeAsAsked(domain *route.Domain, spec *crds.DomainServiceSpec) route.Route {
	r := route.Route{
		Site:            s.key,
		Domain:          domain,
		Annotations:     spec.RouteAnnotations,
		Timeout:         spec.Timeout,
		RequestHeaders:  spec.RequestHeaders,
		ResponseHeaders: spec.ResponseHeaders,
	}
	if len(domain.Spec.ResponseHeaders) > 0 {
		r.ResponseHeaders = maps.Clone(domain.Spec.ResponseHeaders)
		maps.Copy(r.ResponseHeaders, spec.ResponseHeaders)
	}
	r.DryRun = s.run.DryRun()
	r.SignIn = access.Provider(domain.Spec.SignIn)
	r.DomainMiddlewares = references(domain.Spec.Middlewares, domain.Namespace)
	r.SiteMiddlewares = references(spec.Middlewares, s.key.Namespace)
	return r
}

func references(names []string, namespace string) (keys []resources.Key) {
	for _, name := range names {
		keys = append(keys, crds.Reference(name, namespace))
	}
	return keys
}

// keepTo leaves out what others hold.
func (g *grant) keepTo(names claim.Hosts) {
	g.Hosts = names.Hosts
	g.Nested = names.Nested
	g.Above = names.Above
	g.Foreign = names.Foreign
	g.BelowGuard = names.BelowGuard
	g.GuardedNearby = names.GuardedNearby
	if names.Waiting != nil {
		g.close(names.Waiting)
	}
	g.Rules = slices.DeleteFunc(g.Rules, func(rule route.Rule) bool {
		refusal := names.LeftOut[rule.Path]
		switch {
		case refusal == nil:
		case rule.Callback:
			g.accessNote = "The site leaves " + rule.Path + " to another, which has to lead it to the sign-in service"
		case rule.Access.Restricts():
			// Should its holder go, its requests would fall to a path of ours that may be open. So the rest stays closed.
			g.close(refusal)
		}
		return refusal != nil
	})
}

func (g *grant) nobodyGetsIn() error {
	if !slices.ContainsFunc(g.Rules, func(r route.Rule) bool { return r.Access.AllowFrom != nil && len(r.Access.AllowFrom) == 0 }) {
		return nil
	}
	return conditions.Because(crds.NotAllowed, "None of the site's allowFrom lies within the ranges that Domain %s enforces", g.Domain.Key).
		Blocked("spec.access.allowFrom", "keep within the Domain's ranges, or publish on another Domain")
}

func uncovered(domain *route.Domain, hosts []string) error {
	field := "spec.subdomain"
	for _, host := range hosts {
		subdomain, _ := strings.CutSuffix(host, "."+domain.Spec.Hostname)
		if domain.Spec.Issuer != "" && host != domain.Spec.Hostname && strings.Contains(subdomain, ".") {
			return conditions.Because(crds.HostNotCovered, "The host %s is routed, but the certificate for *.%s covers only one more label", host, domain.Spec.Hostname).
				Stuck(field, "choose a subdomain without a dot")
		}
		field = "spec.aliases"
	}
	return nil
}

// waitForDomain is Pending while the Domain is not Ready. The route is written all the same, and its own refusals mostly follow from that.
func (s *reconciler) waitForDomain(domain *route.Domain) error {
	ready, err := s.ReadyOf(s.run, domain)
	// A status for its present spec is about to be written, and brings another run. Until then the site writes none, which may be wrong.
	s.awaitsDomain = ready.ObservedGeneration != domain.Generation && s.run.Reconciles(domain.Object)
	if err != nil || ready.Status == conditions.True {
		return err
	}
	return conditions.Because(conditions.Pending, "The site waits for Domain %s, which is not Ready", domain.Key).
		Syncing("if this lasts, see the Domain's status")
}
