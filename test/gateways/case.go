package gateways

import "slices"

// Gateway is an implementation. Except for Istio, the value is also the name of its GatewayClass.
type Gateway string

// The gateways that the table runs on.
const (
	Istio           Gateway = "istio-kinds"
	IstioGatewayAPI Gateway = "istio"
	EnvoyGateway    Gateway = "envoy-gateway"
	Traefik         Gateway = "traefik"
)

var (
	onlyIstio           = []Gateway{Istio}
	onlyTraefik         = []Gateway{Traefik}
	onlyEnvoyGateway    = []Gateway{EnvoyGateway}
	onlyEnvoyBased      = []Gateway{Istio, IstioGatewayAPI, EnvoyGateway}
	bothIstios          = []Gateway{Istio, IstioGatewayAPI}
	onlyIstioGatewayAPI = []Gateway{IstioGatewayAPI}
	onlyGatewayAPI      = []Gateway{IstioGatewayAPI, EnvoyGateway, Traefik}
)

// Components are those of deploy/components whose rights the operator has.
var Components = []string{"external", "backend-tls", "envoy-gateway", "istio", "traefik"}

// Case is a row of the table.
type Case struct {
	Name string
	// Only limits the case to these gateways.
	Only []Gateway
	// NoBackendAPI leaves Envoy Gateway's extensionApis.enableBackend off.
	NoBackendAPI bool

	Manifests []string
	// Reasons has the reason of Ready, by name, for each Domain and DomainService that is not to be Ready.
	Reasons map[string]string
	// Messages has, by name, words that the message of one of its conditions must contain.
	Messages map[string]string
	// Tolerated is a reason with which the gateway may refuse one of our objects.
	Tolerated string
	Probes    []Probe

	// Then goes on in the same lab once all of the above holds. Its objects are younger, and may replace earlier ones.
	Then *Case
}

// For returns the cases that run on a gateway.
func For(gateway Gateway) []Case {
	return slices.DeleteFunc(slices.Concat(commonCases, routeCases, allowListCases, signInCases, identityCases, addressCases, backendCases, istioCases, meshCases, gatewayAPICases, byHandCases), func(c Case) bool {
		return c.Only != nil && !slices.Contains(c.Only, gateway)
	})
}
