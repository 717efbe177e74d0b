package claim

import (
	"strings"

	"homelab.internal/homelab-operator/internal/address"
)

// Terms are what an Input is asked by.

// Terms finds a site by what it asks for.
func (s *Site) Terms() (terms []string) {
	for _, subdomain := range s.Subdomains {
		for _, path := range s.Paths {
			terms = append(terms, asking(s.Domain, subdomain, path))
		}
		for _, parent := range pathsAbove(s.Paths[0]) {
			terms = append(terms, askingBelow(s.Namespace, s.Domain, subdomain, parent))
		}
	}
	return terms
}

func asking(domain Key, subdomain, path string) string {
	return domain.Namespace + "/" + domain.Name + " " + subdomain + path
}

func askingBelow(namespace string, domain Key, subdomain, path string) string {
	return namespace + " below " + asking(domain, subdomain, path)
}

// NameTerms finds a route for RoutesByName.
func (r *Record) NameTerms() (terms []string) {
	for _, host := range r.Hosts {
		for _, path := range r.Paths {
			terms = append(terms, at(host, path))
			for _, parent := range pathsAbove(path) {
				terms = append(terms, below(host, parent))
			}
		}
	}
	return terms
}

// at has the path in lower case, so that it also finds those that differ only in that.
func at(host, path string) string    { return host + strings.ToLower(path) }
func below(host, path string) string { return "below " + at(host, path) }

// DomainTerms finds a route for RoutesByDomain. Of each attachment's Gateway it needs only Family and ByRef.
func (r *Record) DomainTerms() []string {
	own := r.On[0]
	terms := []string{under(own.Domain, own.Hostname)}
	for _, host := range r.Hosts {
		for _, zone := range address.Suffixes(host) {
			if len(zone) > len(own.Hostname) || r.Format1 { // which does not know its hostname
				terms = append(terms, under(own.Domain, zone))
			}
		}
	}
	for _, on := range r.On {
		if on.Gateway.ByRef {
			continue
		}
		terms = append(terms, AttachedTo(on.Domain, on.Gateway.Family))
		if r.GuardTarget != "" && !r.Closed && !r.Stray {
			terms = append(terms, guardedOn(on.Domain, on.Gateway.Family))
		}
	}
	return terms
}

// under finds a Domain's routes by its hostname, or by a longer one that would cover their hosts.
func under(domain Key, hostname string) string { return domain.String() + " under " + hostname }

// AttachedTo finds the routes on the gateway object that a Domain made.
func AttachedTo(domain Key, family string) string { return domain.String() + " on " + family }

func guardedOn(domain Key, family string) string { return "guarded " + AttachedTo(domain, family) }

// pathsAbove starts with the nearest, and includes the root.
func pathsAbove(path string) []string {
	if path == "/" {
		return nil
	}
	return append(address.ParentPaths(path), "/")
}
