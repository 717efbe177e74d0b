package domainservice

import (
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/claim"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
)

// A grant is what the DomainService may serve.
type grant struct {
	route.Route
	// leaving counts the last of the route's Gateways, which go once the others carry it.
	leaving int
	// shortfall is to be reported once the route works.
	shortfall error
}

// isLost is true of the only problems that take a route away.
func isLost(err error) bool {
	return conditions.HasReason(err, crds.NotAllowed, crds.HostConflict) && !errors.Is(err, claim.ErrMoving)
}

func (s *reconciler) grant(family gateway.Family, domain *route.Domain, spec *crds.DomainServiceSpec) (grant, error) {
	if err := domain.Permit(s.key.Namespace, spec.Destination.External); err != nil {
		return grant{}, err
	}
	host := spec.Host(domain.Spec.Hostname)
	if len(host) > validation.DNS1123SubdomainMaxLength {
		return grant{}, conditions.Because(conditions.InvalidSpec, "With %s, spec.subdomain makes a name of over 253 characters", domain.Spec.Hostname).
			Stuck("spec.subdomain", "shorten it")
	}
	stored, err := s.storedRoutes()
	if err != nil {
		return grant{}, err
	}
	names, err := s.Claims.Hosts(s.run, claim.Request{Domain: domain, Hosts: []string{host}, Path: spec.Path, Stored: stored})
	if err != nil {
		return grant{}, err
	}
	backend, err := s.Backends.Find(s.run, domain, s.key.Namespace, spec.Destination)
	if err != nil {
		return grant{}, err
	}

	g := grant{shortfall: names.Refused}
	g.Route = route.Route{
		Site:        s.key,
		Domain:      domain,
		Hosts:       names.Hosts,
		Path:        spec.Path,
		Nested:      names.Nested,
		Backend:     backend,
		Annotations: spec.RouteAnnotations,
	}
	if domain.Spec.Issuer != "" && strings.Contains(spec.Subdomain, ".") {
		g.shortfall = conditions.Because(crds.HostNotCovered, "The host %s is routed, but the certificate for *.%s covers only one more label", host, domain.Spec.Hostname).
			Stuck("spec.subdomain", "choose a subdomain without a dot")
	}
	err = s.attach(&g, family, names, stored)
	return g, err
}
