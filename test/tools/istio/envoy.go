package main

import (
	"fmt"
	"testing"

	clusterv3 "github.com/envoyproxy/go-control-plane/envoy/config/cluster/v3"
	endpointv3 "github.com/envoyproxy/go-control-plane/envoy/config/endpoint/v3"
	listenerv3 "github.com/envoyproxy/go-control-plane/envoy/config/listener/v3"
	routev3 "github.com/envoyproxy/go-control-plane/envoy/config/route/v3"
	tlsv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/transport_sockets/tls/v3"
	"google.golang.org/protobuf/proto"

	istioroute "istio.io/istio/pilot/pkg/networking/core/route"
	xdsv3 "istio.io/istio/pilot/pkg/xds/v3"
	"istio.io/istio/pilot/test/xdstest"
	"istio.io/istio/pkg/test"
)

// envoy is the configuration of one proxy.
type envoy struct {
	listeners []*listenerv3.Listener
	routes    []*routev3.RouteConfiguration
	clusters  []*clusterv3.Cluster
	endpoints []*endpointv3.ClusterLoadAssignment
	// secret returns nil for one that the proxy is not sent.
	secret func(name string) *tlsv3.Secret
}

func decodeEnvoy(t test.Failer, wire map[string][][]byte) envoy {
	e := envoy{
		listeners: decodeAll[listenerv3.Listener](t, wire[xdsv3.ListenerType]),
		routes:    decodeAll[routev3.RouteConfiguration](t, wire[xdsv3.RouteType]),
		clusters:  decodeAll[clusterv3.Cluster](t, wire[xdsv3.ClusterType]),
		endpoints: decodeAll[endpointv3.ClusterLoadAssignment](t, wire[xdsv3.EndpointType]),
	}
	secrets := map[string]*tlsv3.Secret{}
	for _, secret := range decodeAll[tlsv3.Secret](t, wire[xdsv3.SecretType]) {
		secrets[secret.Name] = secret
	}
	e.secret = func(name string) *tlsv3.Secret { return secrets[name] }
	for _, cluster := range e.clusters {
		// Envoy Gateway adds a default socket that no endpoint uses. Envoy allows both, but Istio's checks do not.
		if len(cluster.TransportSocketMatches) > 0 {
			cluster.TransportSocket = nil
		}
	}
	for _, routes := range e.routes {
		// Istio's checks insist on its own value, which has no part in routing.
		routes.MaxDirectResponseBodySizeBytes = istioroute.DefaultMaxDirectResponseBodySizeBytes
	}
	return e
}

func decodeAll[T any, M interface {
	*T
	proto.Message
}](t test.Failer, wire [][]byte) (messages []M) {
	for _, bytes := range wire {
		message := M(new(T))
		must(t, proto.Unmarshal(bytes, message))
		messages = append(messages, message)
	}
	return messages
}

// rejections says why Envoy would refuse the configuration, and go on with the one that it had.
func (e envoy) rejections() []string {
	var found complaints
	xdstest.ValidateListeners(&found, e.listeners)
	xdstest.ValidateRouteConfigurations(&found, e.routes)
	xdstest.ValidateClusters(&found, e.clusters)
	xdstest.ValidateClusterLoadAssignments(&found, e.endpoints)
	for _, l := range e.listeners {
		checkServerNames(&found, l)
	}
	return found.all
}

// checkServerNames adds to Istio's check, which finds only filter chains whose matches are wholly equal.
// For Envoy one shared name is enough.
func checkServerNames(found *complaints, l *listenerv3.Listener) {
	taken := map[string]bool{}
	for _, chain := range l.FilterChains {
		for _, name := range chain.GetFilterChainMatch().GetServerNames() {
			match := proto.CloneOf(chain.FilterChainMatch)
			match.ServerNames = []string{name}
			if taken[match.String()] {
				found.Errorf("two filter chains of listener %s match the server name %s", l.Name, name)
			}
			taken[match.String()] = true
		}
	}
}

// complaints collects what Istio's checks would report to a test.
type complaints struct {
	testing.TB
	all []string
}

func (*complaints) Helper() {}

func (c *complaints) Errorf(format string, args ...any) {
	// Some end in a dump of the whole listener.
	c.all = append(c.all, fmt.Sprintf("Envoy would reject: %.200s", fmt.Sprintf(format, args...)))
}
