package domainservice

import (
	"cmp"
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/backend"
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
	to, err := s.findBackend(domain, route.MainField, spec.Destination, host)
	if err != nil {
		return grant{}, err
	}

	g := grant{shortfall: cmp.Or(to.Broken, names.Refused)}
	g.Route = route.Route{
		Site:        s.key,
		Domain:      domain,
		Hosts:       names.Hosts,
		Path:        spec.Path,
		Nested:      names.Nested,
		Backend:     to,
		Annotations: spec.RouteAnnotations,
	}
	if domain.Spec.Issuer != "" && strings.Contains(spec.Subdomain, ".") {
		g.shortfall = conditions.Because(crds.HostNotCovered, "The host %s is routed, but the certificate for *.%s covers only one more label", host, domain.Spec.Hostname).
			Stuck("spec.subdomain", "choose a subdomain without a dot")
	}
	err = s.attach(&g, family, names, stored)
	return g, err
}

func (s *reconciler) findBackend(domain *route.Domain, field string, destination crds.Destination, host string) (route.Backend, error) {
	to, err := s.Backends.Find(s.run, s.key.Namespace, field, destination)
	if refused := backend.Permit(domain, to); refused != nil {
		return to, refused
	}
	// An address has no name. A machine that has the Domain's certificate has the site's.
	if to.TLS == crds.TLSVerify && to.External && !to.IsExternalName() {
		to.ServerName = cmp.Or(to.ServerName, host)
	}
	return to, err
}

// waitForDomain is Pending while the Domain is not Ready. The route is written all the same, and its own refusals mostly follow from that.
func (s *reconciler) waitForDomain(domain *route.Domain) error {
	ready, err := s.ReadyOf(s.run, domain)
	if err != nil || ready.Status == conditions.True {
		return err
	}
	// Its first status is about to be written, and brings another run. Until then the site writes none, which spares a write.
	s.awaitsDomain = ready.Type == "" && s.run.Reconciles(domain.Object)
	return conditions.Because(conditions.Pending, "The site waits for Domain %s, which is not Ready", domain.Key).
		Syncing("if this lasts, see the Domain's status")
}
