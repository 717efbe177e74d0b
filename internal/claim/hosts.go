package claim

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

const subdomainField = "spec.subdomain"

// Request is what the running DomainService asks for.
type Request struct {
	Domain *route.Domain
	Hosts  []string
	Path   string
	// Stored are the routes that it has.
	Stored []gateway.StoredRoute
}

// Hosts is what a DomainService has been granted.
type Hosts struct {
	Hosts []string
	// Refused says why one of the hosts is left out, or is nil.
	Refused error
	// Under and Nested are for its route.
	Under, Nested []string
	// Also are other Domains of its Domain's namespace, whose gateways may get its requests.
	Also []*route.Domain
}

// Names returns what to pass to Run.Hold for a route that has been written.
func Names(hosts []string, path string) (names []string) {
	for _, host := range hosts {
		names = append(names, nameTerm(host, path))
	}
	return names
}

// Hosts leaves out each host that the running DomainService may not serve. If that is all of them, it returns NotAllowed or HostConflict.
func (c *Claims) Hosts(r *controller.Run, request Request) (Hosts, error) {
	q := c.inquire(r, request.Domain.Key, request.Domain.Choice(), "spec.domain")
	var granted Hosts
	for _, host := range request.Hosts {
		one, err := q.grantHost(request, host)
		switch {
		case conditions.HasReason(err, crds.NotAllowed, crds.HostConflict):
			if granted.Refused == nil {
				granted.Refused = err
			}
		case err != nil:
			return Hosts{}, err
		default:
			granted.Hosts = append(granted.Hosts, host)
			granted.Under = one.Under
			granted.Nested = append(granted.Nested, one.Nested...)
			granted.Also = append(granted.Also, one.Also...)
		}
	}
	if len(granted.Hosts) == 0 {
		return Hosts{}, granted.Refused
	}
	return granted, nil
}

func (q *inquiry) grantHost(request Request, host string) (Hosts, error) {
	d := request.Domain
	rivalAtWork := q.run.Claim(nameTerm(host, request.Path))
	zones, err := q.zonesOver(d, host)
	if err != nil {
		return Hosts{}, err
	}
	hostname, err := q.grantHostname(d, zones, domainsServing(request.Stored, host, d.Spec.Hostname))
	if err != nil {
		return Hosts{}, err
	}
	inner, err := q.innerDomains(request, host, zones)
	if err != nil {
		return Hosts{}, err
	}
	granted := Hosts{Under: hostname.Under, Also: slices.Concat(hostname.Twins, inner)}

	h := hostInquiry{inquiry: q, own: d, host: host, zones: zones, Hostname: hostname}
	holder, err := h.holderOf(request.Path)
	if err != nil {
		return Hosts{}, err
	}
	if holder.Claimant != q.run.Object.Key {
		return Hosts{}, h.heldBy(holder, request.Path)
	}
	if holder.Standing < Occupies && rivalAtWork != nil {
		return Hosts{}, rivalAtWork
	}
	granted.Nested, err = h.checkNesting(request.Path)
	return granted, err
}

// domainsServing returns the Domains on which a site serves a host under a hostname.
func domainsServing(stored []gateway.StoredRoute, host, hostname string) (domains []resources.Key) {
	for _, s := range stored {
		if slices.Contains(s.Record.Hosts, host) && slices.Contains(s.Record.Hostnames(), hostname) {
			for _, attachment := range s.Record.Gateways {
				domains = append(domains, attachment.Domain.Key())
			}
		}
	}
	return domains
}

// innerDomains returns the more specific Domains that have the host too. Another namespace's keeps a newcomer out: its certificate would be served.
func (q *inquiry) innerDomains(request Request, host string, zones []zone) (inner []*route.Domain, err error) {
	d := request.Domain
	serving := false
	for _, s := range request.Stored {
		if serving || !s.Record.Has(host, request.Path) || s.Record.Domain.Key() != d.Key {
			continue
		}
		serving, err = q.isOnGatewayOf(d, s.Record)
		if err != nil {
			return nil, err
		}
	}
	for _, z := range zones {
		switch {
		case len(z.hostname) <= len(d.Spec.Hostname) || z.holder == nil:
		case z.holder.Claimant.Namespace != d.Namespace && !serving:
			return nil, conditions.Because(crds.HostConflict, "The host %s belongs to Domain %s on this gateway", host, z.holder.Claimant).
				Blocked(subdomainField, "publish on that Domain, or choose another subdomain")
		case z.holder.Claimant.Namespace == d.Namespace && z.holder.domain != nil:
			inner = append(inner, z.holder.domain)
		}
	}
	return inner, nil
}

// heldBy names the holder only to its own namespace: whoever reads this status may have no right to read another.
func (h hostInquiry) heldBy(holder Claim, path string) error {
	url := route.URL(h.host, path)
	if holder.Claimant.Namespace != h.run.Object.Namespace {
		return conditions.Because(crds.HostConflict, "A site in the namespace %s holds %s", holder.Claimant.Namespace, url).
			Blocked(subdomainField, "choose another subdomain or path, or ask there to give it up")
	}
	site, err := h.run.GetSpec(h.specs.DomainServices.Type, holder.Claimant)
	if err != nil {
		return err
	}
	cause := conditions.Because(crds.HostConflict, "DomainService %s holds %s", holder.Claimant, url)
	if site == nil {
		cause = conditions.Because(crds.HostConflict, "The route %s, which its DomainService left behind, holds %s", holder.Claimant, url)
	}
	return cause.Blocked(subdomainField, "delete it, or choose another subdomain or path")
}
