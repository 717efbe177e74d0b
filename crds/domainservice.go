package crds

import (
	"cmp"
	"strings"

	"homelab.internal/homelab-operator/resources"
)

// DomainServices returns the definition of DomainService in an API group.
func DomainServices(group string) Definition {
	return Define[DomainServiceSpec, DomainServiceStatus](Definition{
		Type:        boundedType(group, "domainservices", "DomainService"),
		Description: "A DomainService publishes a Service, or a machine outside the cluster, at https://subdomain.hostname of a Domain.",
		Revision:    revision,
		ShortNames:  []string{"dsvc"},
		Categories:  []string{"homelab"},
		Columns:     []Column{{Name: "URL", JSONPath: ".status.url"}},
	})
}

// Apex is the subdomain that stands for the Domain's hostname itself.
const Apex = "@"

// The values of Destination.TLS.
const (
	TLSAuto       = "Auto"
	TLSDisable    = "Disable"
	TLSVerify     = "Verify"
	TLSSkipVerify = "SkipVerify"
)

// DomainServiceSpec is the spec of a DomainService.
type DomainServiceSpec struct {
	Domain           string            `json:"domain" schema:"required,max=317" doc:"The Domain, as name (in this namespace) or namespace/name."`
	Subdomain        string            `json:"subdomain" schema:"required,max=253" doc:"The name before the Domain's hostname, or \"@\" for the hostname itself."`
	Path             string            `json:"path,omitzero" schema:"max=256" doc:"A prefix of whole path segments: /api matches /api/x, not /apiary. The default is /. The path is passed on unchanged."`
	Destination      Destination       `json:"destination" schema:"required" doc:"Where requests go."`
	RouteAnnotations map[string]string `json:"routeAnnotations,omitzero" schema:"max=64,itemMax=16384,ratchet" doc:"Annotations for the route, for external-dns and start pages. At most 16384 characters in all."`
}

// Destination is where a DomainService sends requests.
type Destination struct {
	Host     string `json:"host" schema:"required,max=254" doc:"A Service, as name, name.namespace.svc or name.namespace.svc.<cluster domain>; with external, an IP address or DNS name."`
	External bool   `json:"external,omitzero" doc:"The host is outside the cluster. The Domain must have allowExternal."`
	Port     Port   `json:"port,omitzero" doc:"The Service's port, not the container's. It can be left out where the Service has only one."`
	TLS      string `json:"tls,omitzero" schema:"enum=Auto|Disable|Verify|SkipVerify" doc:"How the gateway speaks to the destination: Auto (the default; the mesh decides), Disable (plain HTTP), Verify or SkipVerify (HTTPS)."`

	CAConfigMap string `json:"caConfigMap,omitzero" schema:"max=253" doc:"With tls: Verify, a ConfigMap in this namespace whose ca.crt is to be trusted. The default is the gateway's system roots."`
	ServerName  string `json:"serverName,omitzero" schema:"max=254" doc:"With tls: Verify, the name that the destination's certificate must have. The default is its DNS name or, for an address, the site's own."`
}

// Port picks a port of a Service.
type Port struct {
	Number int32  `json:"number,omitzero" schema:"min=1,max=65535" doc:"The port's number. It wins over name."`
	Name   string `json:"name,omitzero" schema:"max=63" doc:"The port's name in the Service."`
}

// DomainServiceStatus is what a DomainService's status has beside Status.
type DomainServiceStatus struct {
	URL string `json:"url,omitzero" doc:"Where the service is published, while it has a route."`
}

// Rules implements Ruled.
func (DomainServiceSpec) Rules() map[string][]Rule {
	return map[string][]Rule{
		"domain": {Matches(`^`+referencePattern+`$`, "must name a Domain object as name or namespace/name, in lower case")},
		"subdomain": {
			Matches(`^(@|`+hostPattern+`)$`, `must be a name such as photos, or "@" for the hostname itself, without https://, *, a port, a path or spaces`),
			shortLabels,
		},
		"routeAnnotations": {annotationsFit()},
		// What both Istio and Gateway API take literally.
		"path": {
			Matches(`^(/([-A-Za-z0-9._~!$&'()+,;=:@]|%[0-9a-fA-F]{2})+)*/?$`, "must be a prefix such as /api: start with /, percent-encode other characters, and leave out *, ?, # and //"),
			Avoids(`/\.\.?(/|$)|%2[fF]`, "must not have . or .. as a segment, or an encoded slash"),
		},
	}
}

// Rules implements Ruled.
func (Destination) Rules() map[string][]Rule {
	const external = "(has(self.external) && self.external)"
	return map[string][]Rule{
		"host":        {Holds("isIP(self) || ("+celMatches("self", `^`+hostPattern+`$`)+" && !"+celMatches("self", numericEnd)+")", hostMessage, wellFormed)},
		"caConfigMap": {Matches(`^(`+namePattern+`)?$`, "must be the name of a ConfigMap in this namespace, in lower case")},
		"serverName": {
			Matches(`^(`+hostPattern+`)?$`, "must be a plain DNS name such as nas.example.com, without https://, *., a port or spaces"),
			Avoids(numericEnd, "must be a DNS name from the destination's certificate, not an IP address"),
		},
		"": {
			Holds("(has(self.tls) && self.tls == 'Verify') || !("+set("caConfigMap")+" || "+set("serverName")+")", "caConfigMap and serverName are for tls: Verify: set that, or remove them",
				func(d Destination) bool { return d.TLS == TLSVerify || d.CAConfigMap+d.ServerName == "" }),
			Holds(external+" || !isIP(self.host)", addressMessage, Destination.declared),
			Holds("!"+external+" || (isIP(self.host) ? ip(self.host).isGlobalUnicast() : !"+celMatches("self.host", localhost)+")", localMessage, Destination.remote),
			Holds("!"+external+" || (has(self.port) && has(self.port.number))", "an external destination needs port.number",
				func(d Destination) bool { return !d.External || d.Port.Number != 0 }),
		},
	}
}

const (
	hostMessage    = "must be a Service name, a DNS name or an IP address, without http://, brackets, a port, a path or spaces"
	addressMessage = "host is an IP address: set external: true, or name a Service"
	localMessage   = "host must not be a loopback, link-local, multicast or unspecified address: give the machine's address on your network"
)

func wellFormed(host string) bool {
	_, ok := address(host)
	return ok || isHost(host) && !endsInNumber(host)
}

func (d Destination) declared() bool {
	_, ok := address(d.Host)
	return d.External || !ok
}

func (d Destination) remote() bool {
	if ip, ok := address(d.Host); ok {
		return !d.External || ip.IsGlobalUnicast()
	}
	return !d.External || !isLocalhost(d.Host)
}

// Normalize puts a spec that the schema accepts in canonical form, with its
// defaults, and makes the checks that a schema cannot.
func (s *DomainServiceSpec) Normalize() (err error) {
	s.Path, err = canonicalPath("spec.path", s.Path)
	if err != nil {
		return err
	}
	if s.Subdomain != Apex {
		s.Subdomain, err = canonicalHost("spec.subdomain", s.Subdomain)
		if err != nil {
			return err
		}
	}
	if err := s.Destination.normalize(); err != nil {
		return err
	}
	return checkKeys("spec.routeAnnotations", s.RouteAnnotations)
}

func (d *Destination) normalize() (err error) {
	d.TLS = cmp.Or(d.TLS, TLSAuto)
	if d.ServerName != "" {
		d.ServerName, err = canonicalHost("spec.destination.serverName", d.ServerName)
		if err != nil {
			return err
		}
	}
	if ip, ok := address(d.Host); ok {
		d.Host = ip.String()
		return nil
	}
	typed := d.Host
	d.Host, err = canonicalHost("spec.destination.host", d.Host)
	if err != nil || d.Host == typed {
		return err
	}
	// Full-width letters and digits turn into plain ones, which must pass the same checks.
	switch {
	case !wellFormed(d.Host):
		return &FieldError{Field: "spec.destination.host", Message: hostMessage}
	case !d.declared():
		return &FieldError{Field: "spec.destination", Message: addressMessage}
	case !d.remote():
		return &FieldError{Field: "spec.destination", Message: localMessage}
	}
	return nil
}

// Host returns the name that a normalized spec asks for under a Domain's hostname.
func (s *DomainServiceSpec) Host(hostname string) string {
	if s.Subdomain == Apex {
		return hostname
	}
	return s.Subdomain + "." + hostname
}

// Service returns the Service that a normalized destination names, as written in the given namespace.
// It is false for an external destination, and for any other dotted host.
func (d Destination) Service(namespace, clusterDomain string) (resources.Key, bool) {
	name, rest, dotted := strings.Cut(d.Host, ".")
	if !dotted {
		return resources.Key{Namespace: namespace, Name: name}, !d.External
	}
	namespace, rest, _ = strings.Cut(rest, ".")
	return resources.Key{Namespace: namespace, Name: name}, !d.External && (rest == "svc" || rest == "svc."+clusterDomain)
}
