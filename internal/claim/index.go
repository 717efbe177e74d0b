package claim

import (
	"fmt"
	"strings"

	"k8s.io/utils/lru"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Claims gathers the claims of one API group. An index is built on first use, so those for a contest cost nothing without one.
type Claims struct {
	specs    *read.Specs
	families gateway.Families

	domainsByHostname *resources.Index
	sitesByName       *resources.Index
	sitesByZone       *resources.Index
	byFamily          map[gateway.Family]familyIndexes
	lastHolders       *lru.Cache // see addGrace
}

type familyIndexes struct {
	gatewaysByHostname *resources.Index
	routesByName       *resources.Index
	routesByZone       *resources.Index
	routesByDomain     *resources.Index
	guardedRoutes      *resources.Index
}

// New returns the Claims of an API group.
func New(specs *read.Specs, families gateway.Families) *Claims {
	c := &Claims{specs: specs, families: families, byFamily: map[gateway.Family]familyIndexes{}, lastHolders: lru.New(maxContests)}
	c.domainsByHostname = &resources.Index{Type: specs.Domains.Type, Terms: c.domainTerms}
	c.sitesByName = &resources.Index{Type: specs.DomainServices.Type, Terms: siteTerms}
	c.sitesByZone = &resources.Index{Type: specs.DomainServices.Type, Terms: c.siteZoneTerms}
	for _, family := range families.All {
		routes := func(terms func(route.Record) []string) *resources.Index {
			return &resources.Index{Type: family.Traits().Route, Terms: func(o *resources.Object) []string {
				if record, ok := route.RecordOf(families.Group, o); ok {
					return terms(record)
				}
				return nil
			}}
		}
		c.byFamily[family] = familyIndexes{
			gatewaysByHostname: &resources.Index{Type: family.Traits().Gateway, Terms: c.gatewayTerms},
			routesByName:       routes(nameTerms),
			routesByZone:       routes(zoneTerms),
			routesByDomain:     routes(routeDomainTerms),
			guardedRoutes:      routes(guardedTerms),
		}
	}
	return c
}

func (c *Claims) domainTerms(o *resources.Object) []string {
	d, err := c.specs.Domain(o)
	if err != nil || o.Deleting {
		return nil
	}
	return []string{d.Spec.Hostname}
}

func (c *Claims) gatewayTerms(o *resources.Object) []string {
	if record, ok := route.GatewayRecordOf(c.families.Group, o); ok {
		return []string{record.Hostname}
	}
	return nil
}

// siteTerms leaves the schema's checks to whoever finds the site, since most are never looked for.
func siteTerms(o *resources.Object) (terms []string) {
	spec, err := resources.Spec[crds.DomainServiceSpec](o)
	if err != nil || o.Deleting || spec.Normalize() != nil {
		return nil
	}
	domain := crds.Reference(spec.Domain, o.Namespace)
	paths := spec.Prefixes()
	for _, subdomain := range spec.Subdomains() {
		for _, path := range paths {
			terms = append(terms, askTerm(domain, subdomain, path))
		}
		for _, parent := range pathsAbove(paths[0]) {
			terms = append(terms, askBelowTerm(domain, o.Namespace, subdomain, parent))
		}
	}
	return terms
}

// siteZoneTerms gives zoneTerm a subdomain in place of a hostname, since a site does not know its Domain's.
func (c *Claims) siteZoneTerms(o *resources.Object) (terms []string) {
	spec, err := c.specs.Site(o)
	if err != nil || o.Deleting {
		return nil
	}
	for _, subdomain := range spec.Subdomains() {
		for _, within := range address.Suffixes(subdomain) {
			terms = append(terms, zoneTerm(crds.Reference(spec.Domain, o.Namespace), within))
		}
	}
	return terms
}

// subdomainOf is the reverse of DomainServiceSpec.Host.
func subdomainOf(host, hostname string) (string, bool) {
	if host == hostname {
		return crds.Apex, true
	}
	return strings.CutSuffix(host, "."+hostname)
}

func askTerm(domain resources.Key, subdomain, path string) string {
	return domain.String() + " " + subdomain + path
}

// askBelowTerm finds the sites of a namespace whose own path is below another.
func askBelowTerm(domain resources.Key, namespace, subdomain, path string) string {
	return namespacedTerm("below "+askTerm(domain, subdomain, path), namespace)
}

func nameTerm(host, path string) string   { return host + path }
func nestedTerm(host, path string) string { return "below " + host + path }

func guardedOnTerm(host string) string { return "guarded on " + host }

func nameTerms(record route.Record) (terms []string) {
	for _, host := range record.Hosts {
		if record.Guarded {
			terms = append(terms, guardedOnTerm(host))
		}
		for _, path := range record.Paths {
			terms = append(terms, nameTerm(host, path))
			for _, parent := range pathsAbove(path) {
				terms = append(terms, nestedTerm(host, parent))
			}
		}
	}
	return terms
}

// zoneTerm finds the routes of a Domain whose hosts a Domain for the hostname zone would cover.
func zoneTerm(domain resources.Key, zone string) string { return domain.String() + " within " + zone }

func zoneTerms(record route.Record) (terms []string) {
	for _, attachment := range record.Gateways {
		for _, host := range record.Hosts {
			for _, zone := range address.Suffixes(host) {
				if len(zone) > len(attachment.Hostname) {
					terms = append(terms, zoneTerm(attachment.Domain.Key(), zone))
				}
			}
		}
	}
	return countable(record, terms)
}

// hostnameTerm finds the routes that a Domain has for a hostname, on the gateway of one choice.
func hostnameTerm(domain resources.Key, hostname string, choice route.Choice) string {
	return fmt.Sprintf("%s has %s on %v", domain, hostname, choice)
}

// foundTerm narrows a hostnameTerm to the routes that were granted on one outcome of the choice.
func foundTerm(term, found string) string { return term + " found " + found }

// underTerm narrows a hostnameTerm to the routes that came after the Domains of a namespace.
func underTerm(term, namespace string) string { return term + " under " + namespace }

// format1 stands in for what a route does not say.
const format1 = "?"

// ownGatewayTerm finds the routes that are attached to the gateway object that a Domain made.
func ownGatewayTerm(domain resources.Key) string { return domain.String() + " carries" }

func routeDomainTerms(record route.Record) (terms []string) {
	under := record.Gateways[0].Under
	found := record.Gateways[0].Found
	if record.Format1 {
		under = []string{format1}
		found = format1
	}
	for _, hostname := range record.Hostnames() {
		term := hostnameTerm(record.Domain.Key(), hostname, record.Gateways[0].Choice)
		if !record.Format1 {
			terms = append(terms, term)
		}
		if found != "" {
			terms = append(terms, foundTerm(term, found))
		}
	}
	for _, term := range terms {
		for _, namespace := range under {
			terms = append(terms, underTerm(term, namespace))
		}
	}
	for _, attachment := range record.Gateways {
		if !attachment.IsRef() {
			terms = append(terms, ownGatewayTerm(attachment.Domain.Key()))
		}
	}
	return countable(record, terms)
}

// guardedTerms finds the guarded routes that serve on the gateway object that a Domain made.
func guardedTerms(record route.Record) (terms []string) {
	for _, attachment := range record.Gateways {
		if record.Guarded && !attachment.IsRef() {
			terms = append(terms, ownGatewayTerm(attachment.Domain.Key()))
		}
	}
	return terms
}

// countable adds each term once more with the route's namespace, so that a count can leave out those that are not admitted.
func countable(record route.Record, terms []string) []string {
	for _, term := range terms {
		terms = append(terms, namespacedTerm(term, record.Site.Namespace))
	}
	return terms
}

func namespacedTerm(term, namespace string) string { return term + " from " + namespace }
