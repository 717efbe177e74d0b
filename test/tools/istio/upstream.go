package main

import (
	"strings"

	clusterv3 "github.com/envoyproxy/go-control-plane/envoy/config/cluster/v3"
	tlsv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/transport_sockets/tls/v3"
	httpv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/upstreams/http/v3"

	xdsv3 "istio.io/istio/pilot/pkg/xds/v3"
	"istio.io/istio/pilot/test/xdstest"
	"istio.io/istio/pkg/test"
)

// upstream is how a proxy connects to a back end.
type upstream struct {
	// Mesh is Istio's mutual TLS to a back end with a sidecar, and no TLS to any other.
	Mesh   bool   `json:"mesh,omitzero"`
	TLS    bool   `json:"tls,omitzero"`
	Mutual bool   `json:"mutual,omitzero"`
	SNI    string `json:"sni,omitzero"`

	// Verified TLS trusts SystemRoots or CA. With neither, the proxy waits for a CA that it is not sent.
	Verified    bool   `json:"verified,omitzero"`
	SystemRoots bool   `json:"systemRoots,omitzero"`
	CA          []byte `json:"ca,omitzero"`
	// Names are those of which the certificate must have one.
	Names []string `json:"names,omitzero"`
}

// upstream takes the request's host, from which Envoy may be told to take the SNI.
func (e envoy) upstream(t test.Failer, cluster *clusterv3.Cluster, host string) upstream {
	socket := cluster.TransportSocket
	switch matches := cluster.TransportSocketMatches; {
	case len(matches) == 0:
	case matches[0].Name == "tlsMode-istio":
		return upstream{Mesh: true}
	case len(matches) == 1: // Envoy Gateway has one for each backendRef.
		socket = matches[0].TransportSocket
	default:
		t.Fatalf("cannot tell which transport socket of %s is used", cluster.Name)
	}
	if socket == nil {
		return upstream{}
	}
	context := xdstest.UnmarshalAny[tlsv3.UpstreamTlsContext](t, socket.GetTypedConfig())
	var options httpv3.HttpProtocolOptions
	if packed := cluster.TypedExtensionProtocolOptions[xdsv3.HttpProtocolOptionsType]; packed != nil {
		must(t, packed.UnmarshalTo(&options))
	}
	u := upstream{TLS: true, SNI: context.Sni, Mutual: len(context.CommonTlsContext.TlsCertificateSdsSecretConfigs) > 0}
	if options.GetUpstreamHttpProtocolOptions().GetAutoSni() {
		u.SNI = host
	}
	if context.AutoHostSni {
		u.SNI = e.endpointHostname(cluster)
	}

	validation := context.CommonTlsContext.GetCombinedValidationContext()
	if validation == nil {
		return u
	}
	u.Verified = true
	secret := validation.ValidationContextSdsSecretConfig.GetName()
	trusted := e.secret(secret).GetValidationContext().GetTrustedCa()
	u.CA = trusted.GetInlineBytes()
	// Istio's agent serves the first; Envoy Gateway names the file.
	u.SystemRoots = secret == "file-root:system" || strings.HasPrefix(trusted.GetFilename(), "/etc/ssl/")
	for _, name := range validation.DefaultValidationContext.GetMatchSubjectAltNames() { //nolint:staticcheck // Istio sets this field.
		u.Names = append(u.Names, name.GetExact())
	}
	for _, name := range validation.DefaultValidationContext.GetMatchTypedSubjectAltNames() {
		u.Names = append(u.Names, name.Matcher.GetExact())
	}
	if options.GetUpstreamHttpProtocolOptions().GetAutoSanValidation() {
		u.Names = []string{host}
	}
	if context.AutoSniSanValidation {
		u.Names = []string{u.SNI}
	}
	return u
}

func (e envoy) endpointHostname(cluster *clusterv3.Cluster) string {
	assignment := cluster.LoadAssignment
	for _, candidate := range e.endpoints {
		if candidate.ClusterName == cluster.Name {
			assignment = candidate
		}
	}
	for _, locality := range assignment.GetEndpoints() {
		for _, endpoint := range locality.LbEndpoints {
			return endpoint.GetEndpoint().GetHostname()
		}
	}
	return ""
}
