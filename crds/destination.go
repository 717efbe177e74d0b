package crds

import (
	"cmp"
	"strings"

	"homelab.internal/homelab-operator/resources"
)

// The values of Destination.TLS.
const (
	TLSAuto       = "Auto"
	TLSDisable    = "Disable"
	TLSVerify     = "Verify"
	TLSSkipVerify = "SkipVerify"
)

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

// normalize leaves alone a destination that was left out.
func (d *Destination) normalize(field string) (err error) {
	if d.Host == "" {
		return nil
	}
	d.TLS = cmp.Or(d.TLS, TLSAuto)
	if d.ServerName != "" {
		d.ServerName, err = canonicalHost(field+".serverName", d.ServerName)
		if err != nil {
			return err
		}
	}
	if ip, ok := address(d.Host); ok {
		d.Host = ip.String()
		return nil
	}
	typed := d.Host
	d.Host, err = canonicalHost(field+".host", d.Host)
	if err != nil || d.Host == typed {
		return err
	}
	// Full-width letters and digits turn into plain ones, which must pass the same checks.
	switch {
	case !wellFormed(d.Host):
		return &FieldError{Field: field + ".host", Message: hostMessage}
	case !d.declared():
		return &FieldError{Field: field, Message: addressMessage}
	case !d.remote():
		return &FieldError{Field: field, Message: localMessage}
	}
	return nil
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
