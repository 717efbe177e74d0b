package gatewayapi

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Traefik runs no proxy for a Gateway: each listener is matched to one of its entry points, by port.
var traefikDialect = dialect{
	name:    "Traefik",
	proxies: sharedProxy,
	reasons: map[string]meaning{
		"PortUnavailable": {reason: crds.Unsupported, field: "spec.ports", fix: "set the Domain's ports to those of Traefik's entry points; its chart has 8000 and 8443"},
		"InvalidKind":     {reason: crds.Unsupported, field: "spec.destination", fix: "turn on Traefik's providers.kubernetesCRD, for this namespace too"},
		"UnsupportedProtocol": {reason: crds.Unsupported, field: "spec.destination.port",
			fix: "give the Service's port no appProtocol, or http, https or kubernetes.io/h2c"},
	},
	takesName:      func(string, string) bool { return true },
	asMatched:      traefikPath,
	matchPath:      matchOnTraefik,
	reach:          reachOnTraefik,
	guard:          guardOnTraefik,
	lag:            traefik.Lag,
	timeoutSetting: "transport.respondingTimeouts on Traefik's entry point",
}

// traefikKeepsEscaped are the characters that it does not decode in a path before it matches.
const traefikKeepsEscaped = ":/?#[]@!$&'()*+,;=%"

var escape = regexp.MustCompile(`%[0-9A-F]{2}`)

// traefikPath returns a path as Traefik's rules see it.
func traefikPath(path string) string {
	return escape.ReplaceAllStringFunc(path, func(escaped string) string {
		decoded, _ := url.PathUnescape(escaped) // the pattern lets in nothing invalid
		if strings.Contains(traefikKeepsEscaped, decoded) {
			return escaped
		}
		return decoded
	})
}

// matchOnTraefik needs a regular expression for a decoded path, which Gateway API's schema refuses as a prefix.
// Traefik ranks both by their length, so the longest path still wins.
func matchOnTraefik(path string) (pathMatch, error) {
	decoded := traefikPath(path)
	switch {
	case decoded == path:
		return prefix(path), nil
	case !utf8.ValidString(decoded):
		return pathMatch{}, conditions.Because(crds.Unsupported, "Traefik cannot match the path %s, whose escapes are not UTF-8", path).
			Stuck("spec.path", "write them as UTF-8, such as %%C3%%A9 for é")
	}
	return pathMatch{Type: regularExpression, Value: "^" + regexp.QuoteMeta(decoded) + "(/|$)"}, nil
}

type traefikServiceSpec struct {
	Weighted struct {
		Services []traefikServer `json:"services"`
	} `json:"weighted"`
}

type traefikServer struct {
	Name             string `json:"name"`
	Port             int32  `json:"port"`
	Scheme           string `json:"scheme"`
	ServersTransport string `json:"serversTransport,omitzero"`
}

type transportSpec struct {
	InsecureSkipVerify bool     `json:"insecureSkipVerify,omitzero"`
	RootCAs            []rootCA `json:"rootCAs,omitzero"`
	ServerName         string   `json:"serverName,omitzero"`
}

type rootCA struct {
	ConfigMap string `json:"configMap"`
}

// reachOnTraefik makes a TraefikService for what the standard cannot say, and for Verify too. Given a BackendTLSPolicy and
// a Gateway with several listeners, Traefik 3.7.1 rewrites the policy's status for ever, and all its other work lags behind that.
func reachOnTraefik(r resolvedRoute, to backend) *target {
	plainOnTLSPort := to.TLS == crds.TLSDisable && !to.External && traefikDialsTLS(to.Backend)
	if !to.SpeaksTLS() && !to.IsExternalName() && !plainOnTLSPort {
		return nil
	}
	key := forTraefik(to.ChildKey(r.group, r.Site, "backend"))
	t := &target{ref: reference{Group: traefik.Group, Kind: "TraefikService", Name: key.Name, Weight: 1}, indirect: true}
	add := func(child controller.Child) {
		t.parts = append(t.parts, gateway.Part{Component: traefik.Component, Child: child})
	}

	server := traefikServer{Name: to.Service.Name, Port: to.Number, Scheme: "http"}
	if to.External {
		t.parts = r.externalService(to.Backend)
		server.Name = t.parts[0].Child.Key.Name
	}
	if to.IsExternalName() {
		t.parts[0].Note = "Traefik reaches a DNS name only with providers.kubernetesCRD.allowExternalNameServices, and does not say if that is off: the site then answers 404"
	}
	if to.SpeaksTLS() {
		server.Scheme = "https"
		server.ServersTransport = key.Name
		add(controller.Child{Type: r.serversTransports, Key: key, Body: route.Body[transportSpec]{Spec: transportFor(to.Backend)}})
	}
	var spec traefikServiceSpec
	spec.Weighted.Services = []traefikServer{server}
	add(controller.Child{Type: r.traefikServices, Key: key, Body: route.Body[traefikServiceSpec]{Spec: spec}})
	return t
}

func transportFor(to route.Backend) transportSpec {
	if to.TLS == crds.TLSSkipVerify {
		return transportSpec{InsecureSkipVerify: true}
	}
	spec := transportSpec{ServerName: to.NameToVerify()}
	if to.CAConfigMap != "" {
		spec.RootCAs = []rootCA{{ConfigMap: to.CAConfigMap}}
	}
	return spec
}

// traefikDialsTLS follows Traefik's guess from a Service's port.
func traefikDialsTLS(to route.Backend) bool {
	if to.AppProtocol != "" {
		return slices.Contains([]string{"https", "kubernetes.io/wss"}, strings.ToLower(to.AppProtocol))
	}
	return to.Number == 443 || strings.HasPrefix(to.PortName, "https")
}

// forTraefik names one of Traefik's own objects. It knows those as namespace-name,
// so with a hyphen in the name, an object in a namespace of a longer name could replace ours.
func forTraefik(key resources.Key) resources.Key {
	key.Name = strings.ReplaceAll(key.Name, "-", "")
	return key
}
