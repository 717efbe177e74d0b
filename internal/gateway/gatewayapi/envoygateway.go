package gatewayapi

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/envoygateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Envoy Gateway runs a Deployment and a Service for each Gateway, unless the class has it merge them.
var envoyGatewayDialect = dialect{
	name:    "Envoy Gateway",
	proxies: proxyPerGateway,
	reasons: map[string]meaning{
		"NoResources":       {reason: conditions.Pending, fix: "if this lasts, see why the Gateway's Envoy Pods are not ready"},
		"EndpointsNotFound": {reason: conditions.Pending, fix: "if this lasts, see why the Service has no ready Pod"},
		"PortNotFound":      {reason: crds.MissingPort, field: "spec.destination.port", fix: "set destination.port to a port of the Service"},
		"InvalidBackendTLS": {reason: conditions.Failed, field: "spec.destination.caConfigMap", fix: "check the ConfigMap's ca.crt"},
		"HostnameConflict": {reason: crds.HostConflict, field: "spec.hostname",
			fix: "remove the other listener; if Gateways are merged, set mergeGateways in the EnvoyProxy that the class's parametersRef names"},
	},
	// It puts the name into a label.
	takesName:  func(name, _ string) bool { return len(name) <= validation.LabelValueMaxLength },
	noTimeout:  "0s", // Envoy's own default ends every request after 15 s
	reach:      reachOnEnvoyGateway,
	guard:      guardOnEnvoyGateway,
	asMatched:  gateway.AsWritten,
	checkRules: checkOnEnvoyGateway,
	isEnvoy:    true,
	namesRules: true,
}

func checkOnEnvoyGateway(r route.Route) error {
	if err := checkSpaces("spec.requestHeaders", r.RequestHeaders); err != nil {
		return err
	}
	if err := checkSpaces("spec.responseHeaders", r.ResponseHeaders); err != nil {
		return err
	}
	// A redirect names its port only if that is not its scheme's own.
	if _, _, port := r.Rules[0].Redirect.Target(); port == 80 || port == 443 {
		return conditions.Because(crds.Unsupported, "Envoy Gateway leaves port %d out of a redirect, whatever its scheme", port).
			Stuck("spec.redirect.to", "use another port")
	}
	return nil
}

func checkSpaces(field string, headers map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		if strings.Contains(headers[name], "  ") {
			return conditions.Because(crds.Unsupported, "Envoy Gateway takes no header with two spaces in a row, as %s has", name).
				Stuck(field, "write one space")
		}
	}
	return nil
}

type envoyProxySpec struct {
	MergeGateways bool `json:"mergeGateways"`
}

var envoyProxies = func() resources.Type {
	t := envoygateway.Kind("envoyproxies", "EnvoyProxy")
	t.Transform = resources.Only[route.Body[envoyProxySpec], struct{}]{}
	return t
}()

// envoyProxiesOf reads whether a class merges its Gateways.
func envoyProxiesOf(c controller.Cache, class classSpec) (proxies, error) {
	if class.ParametersRef.Kind != envoyProxies.Kind {
		return proxyPerGateway, nil
	}
	o, err := read.Optional(c.GetSpec(envoyProxies, class.ParametersRef.key()))
	if o == nil {
		return unknownProxies, err
	}
	spec, err := resources.Spec[envoyProxySpec](o)
	if spec.MergeGateways {
		return sharedProxy, err
	}
	return proxyPerGateway, err
}

type envoyBackendSpec struct {
	Endpoints []envoyEndpoint `json:"endpoints"`
	TLS       envoyTLS        `json:"tls,omitzero"`
}

type envoyEndpoint struct {
	FQDN struct {
		Hostname string `json:"hostname"`
		Port     int32  `json:"port"`
	} `json:"fqdn,omitzero"`
	IP struct {
		Address string `json:"address"`
		Port    int32  `json:"port"`
	} `json:"ip,omitzero"`
}

type envoyTLS struct {
	trust
	InsecureSkipVerify bool   `json:"insecureSkipVerify,omitzero"`
	SNI                string `json:"sni,omitzero"`
}

// reachOnEnvoyGateway makes a Backend for what the standard cannot say.
func reachOnEnvoyGateway(r resolvedRoute, to backend) *target {
	if to.TLS != crds.TLSSkipVerify && !to.IsExternalName() {
		return nil
	}
	var endpoint envoyEndpoint
	var tls envoyTLS
	if address, err := netip.ParseAddr(to.Address); err == nil {
		endpoint.IP.Address = address.StringExpanded() // its schema refuses some short forms of IPv6
		endpoint.IP.Port = to.AddressPort
	} else {
		endpoint.FQDN.Hostname = to.Address
		endpoint.FQDN.Port = to.AddressPort
	}
	switch to.TLS {
	case crds.TLSSkipVerify:
		tls = envoyTLS{InsecureSkipVerify: true, SNI: endpoint.FQDN.Hostname}
	case crds.TLSVerify:
		tls = envoyTLS{trust: trustFor(to.Backend), SNI: to.NameToVerify()}
	}

	key := to.ChildKey(r.group, r.Site, "backend")
	spec := envoyBackendSpec{Endpoints: []envoyEndpoint{endpoint}, TLS: tls}
	part := gateway.Part{Component: envoygateway.Component, Child: controller.Child{Type: r.envoyBackends, Key: key, Body: route.Body[envoyBackendSpec]{Spec: spec}}}
	return &target{
		ref:      reference{Group: envoygateway.Group, Kind: "Backend", Name: key.Name, Weight: 1},
		parts:    []gateway.Part{part},
		indirect: true,
		reasons: map[string]meaning{
			"UnsupportedValue": {reason: crds.Unsupported, field: "spec.destination", fix: "set extensionApis.enableBackend: true in Envoy Gateway's configuration"},
			"BackendNotFound":  {reason: conditions.Pending, fix: "if this lasts, check extensionApis.enableBackend in Envoy Gateway's configuration"},
			"InvalidAddress":   {reason: crds.Unsupported, field: "spec.destination.host", fix: "give the machine's full name, or its IP address"},
		},
	}
}
