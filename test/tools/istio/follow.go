package main

import (
	"cmp"
	"errors"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"time"

	listenerv3 "github.com/envoyproxy/go-control-plane/envoy/config/listener/v3"
	routev3 "github.com/envoyproxy/go-control-plane/envoy/config/route/v3"
	tlsv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/transport_sockets/tls/v3"
	matcherv3 "github.com/envoyproxy/go-control-plane/envoy/type/matcher/v3"
	"google.golang.org/protobuf/proto"

	"istio.io/istio/pilot/pkg/simulation"
	"istio.io/istio/pilot/test/xdstest"
	"istio.io/istio/pkg/test"
)

// outcome is where a request ends up: one of Error, Status, Redirect and Cluster is set.
type outcome struct {
	// Error says why the connection is not accepted.
	Error    string `json:"error,omitzero"`
	Status   int    `json:"status,omitzero"`
	Redirect string `json:"redirect,omitzero"`
	Cluster  string `json:"cluster,omitzero"`

	// Certificate and ALPN are the listener's.
	Certificate []byte   `json:"certificate,omitzero"`
	ALPN        []string `json:"alpn,omitzero"`

	// Endpoints is empty if the cluster has none, or does not exist.
	Endpoints []string `json:"endpoints,omitzero"`
	Upstream  upstream `json:"upstream,omitzero"`
	// Timeout is the route's, where "0s" is none.
	Timeout string `json:"timeout,omitzero"`
}

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// follow runs Istio's traffic simulation.
func (e envoy) follow(t test.Failer, r request) (o outcome) {
	target, err := url.Parse(r.URL)
	must(t, err)
	port, err := strconv.Atoi(cmp.Or(target.Port(), defaultPorts[target.Scheme]))
	must(t, err)
	call := simulation.Call{
		CallMode:   simulation.CallModeGateway,
		Protocol:   simulation.HTTP,
		Address:    r.Address,
		Port:       port,
		HostHeader: target.Host,
		Path:       target.EscapedPath(), // Envoy matches without the query.
		CustomListenerValidations: []simulation.CustomFilterChainValidation{func(chain *listenerv3.FilterChain) error {
			e.noteListener(t, &o, chain)
			return nil
		}},
	}
	if r.Proxy.Sidecar {
		call.CallMode = simulation.CallModeOutbound
	}
	if target.Scheme == "https" {
		call.TLS = simulation.TLS
		call.Sni = cmp.Or(r.SNI, target.Hostname())
	}

	routes, byName := exactRoutes(t, e.routes)
	result := (&simulation.Simulation{Listeners: e.listeners, Routes: routes}).Run(call)
	route := byName[result.RouteMatched]
	switch {
	case errors.Is(result.Error, simulation.ErrTLSRedirect):
		o.Redirect = "https://" + target.Host + target.RequestURI()
	case errors.Is(result.Error, simulation.ErrNoVirtualHost), errors.Is(result.Error, simulation.ErrNoRoute):
		o.Status = http.StatusNotFound
	case result.Error != nil:
		o.Error = result.Error.Error()
	case route.GetRedirect() != nil:
		o.Redirect = location(t, route.GetRedirect(), *target)
	case route.GetDirectResponse() != nil:
		o.Status = int(route.GetDirectResponse().Status)
	case route.GetRoute() != nil:
		e.noteAction(t, &o, route.GetRoute(), target.Hostname())
	case result.ClusterMatched != "": // A sidecar passes on TCP.
		e.noteCluster(t, &o, result.ClusterMatched, "")
	default:
		t.Fatalf("cannot follow the route %v", route)
	}
	return o
}

// exactRoutes copies the routes, with matches that the simulation takes as Envoy takes the originals,
// and with names that tell them apart.
func exactRoutes(t test.Failer, all []*routev3.RouteConfiguration) (copies []*routev3.RouteConfiguration, byName map[string]*routev3.Route) {
	byName = map[string]*routev3.Route{}
	for _, original := range all {
		config := proto.CloneOf(original)
		for _, host := range config.VirtualHosts {
			for _, route := range host.Routes {
				route.Name = strconv.Itoa(len(byName))
				byName[route.Name] = route
				makeExact(t, route.Match)
			}
		}
		copies = append(copies, config)
	}
	return copies, byName
}

func makeExact(t test.Failer, match *routev3.RouteMatch) {
	if len(match.Headers) > 0 || len(match.QueryParameters) > 0 {
		t.Fatalf("the simulation looks only at the path, and so cannot judge %v", match)
	}
	var pattern string
	switch path := match.PathSpecifier.(type) {
	case *routev3.RouteMatch_SafeRegex:
		pattern = path.SafeRegex.Regex
	case *routev3.RouteMatch_PathSeparatedPrefix:
		pattern = regexp.QuoteMeta(path.PathSeparatedPrefix) + "(/.*)?"
	default:
		return
	}
	match.PathSpecifier = &routev3.RouteMatch_SafeRegex{SafeRegex: &matcherv3.RegexMatcher{Regex: "^(?:" + pattern + ")$"}}
}

func location(t test.Failer, redirect *routev3.RedirectAction, to url.URL) string {
	permanent := []routev3.RedirectAction_RedirectResponseCode{routev3.RedirectAction_MOVED_PERMANENTLY, routev3.RedirectAction_PERMANENT_REDIRECT}
	rewrites := redirect.GetPathRedirect() != "" || redirect.GetPrefixRewrite() != "" || redirect.GetRegexRewrite() != nil
	if rewrites || redirect.StripQuery || !slices.Contains(permanent, redirect.ResponseCode) {
		t.Fatalf("cannot follow the redirect %v", redirect)
	}
	to.Scheme = cmp.Or(redirect.GetSchemeRedirect(), to.Scheme)
	to.Host = cmp.Or(redirect.HostRedirect, to.Host)
	if redirect.PortRedirect != 0 {
		to.Host = net.JoinHostPort(to.Hostname(), strconv.Itoa(int(redirect.PortRedirect)))
	}
	return to.String()
}

func (e envoy) noteListener(t test.Failer, o *outcome, chain *listenerv3.FilterChain) {
	if chain.TransportSocket == nil {
		return
	}
	context := xdstest.UnmarshalAny[tlsv3.DownstreamTlsContext](t, chain.TransportSocket.GetTypedConfig()).CommonTlsContext
	name := context.TlsCertificateSdsSecretConfigs[0].Name
	o.Certificate = e.secret(name).GetTlsCertificate().GetCertificateChain().GetInlineBytes()
	o.ALPN = context.AlpnProtocols
}

// defaultTimeout is Envoy's, for a route that names none.
const defaultTimeout = 15 * time.Second

func (e envoy) noteAction(t test.Failer, o *outcome, action *routev3.RouteAction, host string) {
	name := action.GetCluster()
	if weighted := action.GetWeightedClusters().GetClusters(); len(weighted) == 1 {
		name = weighted[0].Name
	}
	if name == "" {
		t.Fatalf("cannot follow %v to one cluster", action)
	}
	o.Timeout = defaultTimeout.String()
	if action.Timeout != nil {
		o.Timeout = action.Timeout.AsDuration().String()
	}
	e.noteCluster(t, o, name, cmp.Or(action.GetHostRewriteLiteral(), host))
}

func (e envoy) noteCluster(t test.Failer, o *outcome, name, host string) {
	o.Cluster = name
	cluster := xdstest.ExtractCluster(name, e.clusters)
	if cluster == nil {
		return
	}
	o.Upstream = e.upstream(t, cluster, host)
	o.Endpoints = append(xdstest.ExtractEndpoints(cluster.LoadAssignment), xdstest.ExtractLoadAssignments(e.endpoints)[name]...)
}
