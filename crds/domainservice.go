package crds

import (
	"cmp"
	"slices"
)

// DomainServices returns the definition of DomainService in an API group.
func DomainServices(group string) Definition {
	return Define[DomainServiceSpec, DomainServiceStatus](Definition{
		Type:        boundedType(group, "domainservices", "DomainService"),
		Description: "A DomainService publishes a Service, or a machine outside the cluster, at https://subdomain.hostname of a Domain.",
		Revision:    revision,
		NewestField: "allowedNamespaces",
		ShortNames:  []string{"dsvc"},
		Categories:  []string{"homelab"},
		Columns:     []Column{{Name: "URL", JSONPath: ".status.url"}},
		LastColumns: []Column{{Name: "Access", JSONPath: ".status.access"}},
	})
}

// Apex is the subdomain that stands for the Domain's hostname itself.
const Apex = "@"

// DomainServiceSpec is the spec of a DomainService.
type DomainServiceSpec struct {
	Domain            string            `json:"domain" schema:"required,max=317" doc:"The Domain, as name (in this namespace) or namespace/name."`
	Subdomain         string            `json:"subdomain" schema:"required,max=253" doc:"The name before the Domain's hostname, or \"@\" for the hostname itself."`
	Path              string            `json:"path,omitzero" schema:"max=256" doc:"A prefix of whole path segments: /api matches /api/x, not /apiary. The default is /."`
	Destination       Destination       `json:"destination,omitzero" doc:"Where requests go. Set this or redirect."`
	RouteAnnotations  map[string]string `json:"routeAnnotations,omitzero" schema:"max=64,itemMax=16384,ratchet" doc:"Annotations for the route, for external-dns and start pages. At most 16384 characters in all."`
	RouteLabels       map[string]string `json:"routeLabels,omitzero" schema:"max=64,itemMax=63" doc:"Labels for the route, for tools that select by them."`
	AllowedNamespaces []string          `json:"allowedNamespaces,omitzero" schema:"max=64,itemMax=63" doc:"The other namespaces that may publish a path below this site. By default none may."`

	Aliases         []string          `json:"aliases,omitzero" schema:"max=15,itemMax=253" doc:"More subdomains of the same Domain."`
	Paths           []PathSpec        `json:"paths,omitzero" schema:"max=12" doc:"Exceptions for parts of the site."`
	StripPrefix     bool              `json:"stripPrefix,omitzero" doc:"The app gets /x for <path>/x."`
	Redirect        Redirect          `json:"redirect,omitzero" doc:"Send visitors elsewhere, in place of destination."`
	Timeout         string            `json:"timeout,omitzero" schema:"max=28" doc:"The longest that a whole request may take, such as 90s or 10m. The default is no limit."`
	RequestHeaders  map[string]string `json:"requestHeaders,omitzero" schema:"max=16,itemMax=4096" doc:"Headers to set on each request. An empty value removes the header."`
	ResponseHeaders map[string]string `json:"responseHeaders,omitzero" schema:"max=16,itemMax=4096" doc:"Headers to set on each answer, over the Domain's. An empty value removes the header."`
	Access          Access            `json:"access,omitzero" notNull:"{signIn: true}" doc:"Who gets in. Each field replaces the Domain's."`
	Middlewares     []string          `json:"middlewares,omitzero" schema:"max=16,itemMax=317" notNull:"[]" doc:"Traefik: your own Middlewares, as name or namespace/name. They run after the Domain's, and after sign-in."`
}

// DomainServiceStatus is what a DomainService's status has beside Status.
type DomainServiceStatus struct {
	URL    string  `json:"url,omitzero" doc:"Where the service is published, while it has a route."`
	Access string  `json:"access,omitzero" doc:"Its guards; Pending until they hold; Closed while they cannot be applied. It is empty for a site that is open to all."`
	Guards []Guard `json:"guards,omitempty" doc:"The guards that it was last given. One comes off only where the spec says so."`
}

// Rules implements Ruled.
func (DomainServiceSpec) Rules() map[string][]Rule {
	subdomain := []Rule{
		Matches(`^(@|`+hostPattern+`)$`, `must be a name such as photos, or "@" for the hostname itself, without https://, *, a port, a path or spaces`),
		shortLabels,
	}
	return map[string][]Rule{
		"domain":            {Matches(`^`+referencePattern+`$`, "must name a Domain object as name or namespace/name, in lower case")},
		"subdomain":         subdomain,
		"aliases":           subdomain,
		"routeAnnotations":  {annotationsFit()},
		"routeLabels":       {keysFit()},
		"allowedNamespaces": {Matches(`^`+namespacePattern+`$`, "must be the name of a namespace")},
		"path":              pathRules(),
		"timeout":           {Matches(`^([0-9]{1,5}(h|ms|m|s)){0,4}$`, "must be a whole number with a unit, such as 90s, 10m or 1h30m")},
		"requestHeaders":    headerRules(),
		"responseHeaders":   headerRules(),
		"access":            {accessIsNotEmpty()},
		"paths":             {noPathHasEmptyAccess()},
		"middlewares":       middlewareRules(),
		"":                  {eitherOf("destination", "redirect")},
	}
}

// Normalize puts a spec that the schema accepts in canonical form, with its
// defaults, and makes the checks that a schema cannot.
func (s *DomainServiceSpec) Normalize() (err error) {
	s.Path, err = canonicalPath("spec.path", s.Path)
	if err != nil {
		return err
	}
	if err := s.normalizeNames(); err != nil {
		return err
	}
	if err := s.Destination.normalize("spec.destination"); err != nil {
		return err
	}
	if s.Redirect.To != "" {
		if err := s.Redirect.normalize(); err != nil {
			return err
		}
	}
	if err := s.normalizePaths(); err != nil {
		return err
	}
	if err := s.Access.normalize("spec.access"); err != nil {
		return err
	}
	s.RequestHeaders, err = canonicalHeaders("spec.requestHeaders", s.RequestHeaders)
	if err != nil {
		return err
	}
	s.ResponseHeaders, err = canonicalHeaders("spec.responseHeaders", s.ResponseHeaders)
	if err != nil {
		return err
	}
	return cmp.Or(checkKeys("spec.routeAnnotations", s.RouteAnnotations), checkLabels("spec.routeLabels", s.RouteLabels))
}

// normalizeNames drops an alias that says nothing new.
func (s *DomainServiceSpec) normalizeNames() (err error) {
	s.Subdomain, err = canonicalSubdomain("spec.subdomain", s.Subdomain)
	if err != nil {
		return err
	}
	typed := s.Aliases
	s.Aliases = nil
	for _, alias := range typed {
		alias, err = canonicalSubdomain("spec.aliases", alias)
		if err != nil {
			return err
		}
		if !slices.Contains(s.Subdomains(), alias) {
			s.Aliases = append(s.Aliases, alias)
		}
	}
	return nil
}

func canonicalSubdomain(field, name string) (string, error) {
	if name == Apex {
		return name, nil
	}
	return canonicalHost(field, name)
}

// Subdomains returns the subdomain, and then the aliases.
func (s *DomainServiceSpec) Subdomains() []string { return append([]string{s.Subdomain}, s.Aliases...) }

// Prefixes returns the site's path, and then those of its exceptions.
func (s *DomainServiceSpec) Prefixes() []string {
	all := []string{s.Path}
	for _, p := range s.Paths {
		all = append(all, p.Path)
	}
	return all
}

// IsExternal reports whether any of its destinations is declared to be outside the cluster.
func (s *DomainServiceSpec) IsExternal() bool {
	return s.Destination.External || slices.ContainsFunc(s.Paths, func(p PathSpec) bool { return p.Destination.External })
}

// Host returns the name that a normalized spec asks for under a Domain's hostname.
func (s *DomainServiceSpec) Host(hostname string) string {
	if s.Subdomain == Apex {
		return hostname
	}
	return s.Subdomain + "." + hostname
}
