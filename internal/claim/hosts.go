package claim

import (
	"cmp"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

const subdomainField = "spec.subdomain"

// Request is what the running DomainService asks for: each of the paths on each of the hosts.
type Request struct {
	Domain *route.Domain
	Hosts  []string
	// Paths starts with the site's own, without which a host is of no use to it.
	Paths []string
	// Callback is one more path, which it can leave to another site. It may be empty.
	Callback string
	Guarded  bool
	// Stored are the routes that it has.
	Stored []gateway.StoredRoute
}

func (r Request) fieldOf(host, path string) string {
	switch {
	case path != r.Paths[0]:
		return "spec.paths"
	case host != r.Hosts[0]:
		return "spec.aliases"
	}
	return subdomainField
}

// Hosts is what a DomainService has been granted.
type Hosts struct {
	Hosts []string
	// LeftOut says why for each path that it does not get.
	LeftOut map[string]error
	// Refused is the first reason for which a host, or a path of its own, is left out.
	Refused error
	// Waiting means that its route has to stay closed for now.
	Waiting error
	// Under is for its route.
	Under []string
	Surroundings
	// Also are other Domains of its Domain's namespace, whose gateways may get its requests.
	Also []*route.Domain
}

// Names returns what to pass to Run.Hold for a route that has been written.
func Names(hosts, paths []string) (names []string) {
	for _, host := range hosts {
		for _, path := range paths {
			names = append(names, nameTerm(host, path))
		}
	}
	return names
}

func isRefusal(err error) bool { return conditions.HasReason(err, crds.NotAllowed, crds.HostConflict) }

// Hosts leaves out each name that the running DomainService may not serve. If that leaves no host, it returns NotAllowed or HostConflict.
// A route has the same paths on all its hosts. So the first host that it gets says which those are, and a later one must have them all.
func (c *Claims) Hosts(r *controller.Run, request Request) (Hosts, error) {
	q := c.inquire(r, request.Domain.Key, request.Domain.Choice(), "spec.domain")
	var granted Hosts
	var inquiries []hostInquiry
	for _, host := range request.Hosts {
		h, err := q.grantHost(request, host, &granted)
		switch {
		case isRefusal(err):
			granted.Refused = cmp.Or(granted.Refused, err)
		case err != nil:
			return Hosts{}, err
		default:
			inquiries = append(inquiries, h)
		}
	}
	if len(granted.Hosts) == 0 {
		return Hosts{}, granted.Refused
	}
	if err := q.takeTurn(request, inquiries, &granted); err != nil {
		return Hosts{}, err
	}
	if request.Callback == "" {
		return granted, nil
	}
	for _, h := range inquiries {
		around, err := h.grantPath(request, request.Callback)
		if isRefusal(err) {
			granted.leaveOut(request.Callback, err)
			break
		}
		if err != nil {
			return Hosts{}, err
		}
		granted.add(around)
	}
	return granted, nil
}

func (h *Hosts) leaveOut(path string, refusal error) {
	if h.LeftOut == nil {
		h.LeftOut = map[string]error{}
	}
	h.LeftOut[path] = refusal
}

// grantHost adds a host to what has been granted, or returns why not.
func (q *inquiry) grantHost(request Request, host string, granted *Hosts) (hostInquiry, error) {
	d := request.Domain
	h := hostInquiry{inquiry: q, own: d, host: host}
	var err error
	h.zones, err = q.zonesOver(d, host)
	if err != nil {
		return h, err
	}
	h.Hostname, err = q.grantHostname(d, h.zones, domainsServing(request.Stored, host, d.Spec.Hostname))
	if err != nil {
		return h, err
	}
	inner, err := q.innerDomains(request, host, h.zones)
	if err != nil {
		return h, err
	}

	var all Surroundings
	all.GuardedNearby, err = h.guardedNearby(request.Paths[0])
	if err != nil {
		return h, err
	}
	for i, path := range request.Paths {
		if granted.LeftOut[path] != nil {
			continue
		}
		around, err := h.grantPath(request, path)
		switch {
		case isRefusal(err) && i > 0 && len(granted.Hosts) == 0:
			granted.leaveOut(path, err)
			granted.Refused = cmp.Or(granted.Refused, err)
		case err != nil:
			return h, err
		default:
			all.add(around)
		}
	}
	granted.Hosts = append(granted.Hosts, host)
	granted.Under = h.Under
	granted.Also = slices.Concat(granted.Also, h.Twins, inner)
	granted.add(all)
	return h, nil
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
		if serving || !s.Record.Has(host, request.Paths[0]) || s.Record.Domain.Key() != d.Key {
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
				Blocked(request.fieldOf(host, request.Paths[0]), "publish on that Domain, or choose another subdomain")
		case z.holder.Claimant.Namespace == d.Namespace && z.holder.domain != nil:
			inner = append(inner, z.holder.domain)
		}
	}
	return inner, nil
}
