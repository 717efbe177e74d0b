// Package gateways has one table of cases, which say where a request must end up on every gateway.
//
// Its own tests put the table to Istio's and Envoy Gateway's code. Those take minutes to build, so the tests have
// the build tag gateways. Package traffic puts the same table to Traefik.
//
// # Adding a case
//
// Add a [Case] to the file cases_*.go for its subject:
//
//	{
//		Name: "a self-signed back end",
//		Manifests: []string{
//			domain("home", "$HOST", ""),
//			service("$NS", "nas", `{name: https, port: 443}`),
//			site("$NS", "nas", `subdomain: nas, destination: {host: nas, tls: SkipVerify}`),
//		},
//		Probes: []Probe{{URL: "https://nas.$HOST/", Want: "nas:443", TLS: UnverifiedTLS}},
//	},
//
// A manifest is any YAML, also another owner's objects; manifests.go has shorthands, and [Lab] lists the variables.
// Every Domain and DomainService must become Ready, unless Reasons says otherwise. Run the case from test/:
//
//	go test -count=1 -tags gateways -run 'TestTable/./self-signed' ./gateways
//	go test -count=1 -run 'TestTable/self-signed' ./traffic
//
// The first . stands for every [Gateway]. A kind that the operator newly writes goes into resources in judge_test.go,
// and the component with its rights into [Components].
package gateways
