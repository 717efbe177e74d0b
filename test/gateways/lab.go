package gateways

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Issuer is the ClusterIssuer that the cluster must have.
const Issuer = "letsencrypt"

// Lab is where one case runs, apart from all others. In manifests, messages and probes it replaces:
//
//	$NS, $FRIEND, $STRANGER   three namespaces; objects that name none go into $NS
//	$HOST                     a hostname
//	$GATEWAY                  the field of a Domain that picks the gateway
//	$CLASS                    on Gateway API, the GatewayClass
//	$INGRESS                  the namespace of the gateway's pods, which on Istio's kinds are labelled istio=$NS
//	$PROXY                    their labels, as YAML; on Gateway API those of the Gateway home
//	$DEVICE_IP, $DEVICE_NAME  a machine outside the cluster, which answers "device:80" and "device:443" on those ports
//	$DEVICE_PORT              a third port, on which it answers "device"
//	$CA                       the lab's own CA, as a quoted string of PEM
//
// Each port of an app's Service gets a back end that answers "name:port", and each Pod the address Tunnel.
// Every back end speaks both HTTP and HTTPS.
type Lab struct {
	*cluster.Cluster
	Gateway Gateway
	// NS is $NS, and GatewayNS is $INGRESS.
	NS, GatewayNS string
	// Namespaces are those that the lab's objects are in.
	Namespaces []string
	CA         *cluster.CA

	t        cluster.T
	listen   Listen
	ip       netip.Addr
	ports    map[string]uint16 // of the back ends, by the name of their EndpointSlice
	behind   map[string]string // the address of a back end, by its Service's DNS name and port
	replacer *strings.Replacer
}

// Listen starts a back end that gives that answer.
type Listen func(address netip.AddrPort, answer string)

const devicePort = 8006

// NewLab makes the namespaces and the device, and for Istio's own kinds an ingress gateway.
func NewLab(t cluster.T, c *cluster.Cluster, gateway Gateway, listen Listen) *Lab {
	t.Helper()
	ns := c.For(t).NewNamespace()
	l := &Lab{
		Cluster:    c.For(t).In(ns),
		Gateway:    gateway,
		NS:         ns,
		GatewayNS:  ns,
		Namespaces: []string{ns},
		CA:         cluster.NewCA(t, ns),
		t:          t,
		listen:     listen,
		ip:         borrowAddress(t),
		ports:      map[string]uint16{},
		behind:     map[string]string{},
	}
	choice := "gatewayClass: " + string(gateway)
	pods := "{gateway.networking.k8s.io/gateway-name: home}"
	switch gateway {
	case EnvoyGateway:
		pods = "{gateway.envoyproxy.io/owning-gateway-name: home, gateway.envoyproxy.io/owning-gateway-namespace: " + ns + "}"
	case Istio:
		pods = "{istio: " + ns + "}"
		l.GatewayNS = ns + "-ingress"
		l.Namespaces = append(l.Namespaces, l.GatewayNS)
		l.IstioGateway(l.GatewayNS, "ingress", ns)
		choice = "gatewaySelector: {istio: " + ns + "}"
	}
	listen(netip.AddrPortFrom(l.ip, 80), "device:80")
	listen(netip.AddrPortFrom(l.ip, 443), "device:443")
	listen(netip.AddrPortFrom(l.ip, devicePort), "device")
	l.replacer = strings.NewReplacer(
		"$NS", ns,
		"$FRIEND", l.Namespace(ns+"-friend"),
		"$STRANGER", l.Namespace(ns+"-stranger"),
		"$HOST", ns+".test",
		"$GATEWAY", choice,
		"$CLASS", string(gateway),
		"$INGRESS", l.GatewayNS,
		"$PROXY", pods,
		"$DEVICE_IP", l.ip.String(),
		"$DEVICE_NAME", deviceName(l.ip),
		"$DEVICE_PORT", strconv.Itoa(devicePort),
		"$CA", strconv.Quote(string(l.CA.PEM)),
	)
	return l
}

// Expand replaces the lab's variables.
func (l *Lab) Expand(text string) string { return l.replacer.Replace(text) }

// Probes returns those that apply to the lab's gateway, expanded.
func (l *Lab) Probes(all []Probe) (probes []Probe) {
	for _, p := range all {
		if p.Sidecar && l.Gateway != Istio && l.Gateway != IstioGatewayAPI {
			continue
		}
		if p.Only != nil && !slices.Contains(p.Only, l.Gateway) {
			continue
		}
		for _, field := range []*string{&p.URL, &p.SNI, &p.Host, &p.Want, &p.TLS, &p.BackendSNI} {
			*field = l.Expand(*field)
		}
		probes = append(probes, p)
	}
	return probes
}

// Run creates the objects of each stage of a case, and calls check on that stage.
func (l *Lab) Run(c Case, check func(Case)) {
	l.t.Helper()
	l.Create(c.Manifests...)
	check(c)
	if c.Then != nil {
		time.Sleep(time.Second) // Kubernetes tells an object's age in seconds.
		l.Run(*c.Then, check)
	}
}

// Create applies the manifests in order.
func (l *Lab) Create(manifests ...string) {
	l.t.Helper()
	for _, o := range l.Apply(l.Expand(strings.Join(manifests, "\n---\n"))) {
		if o.GetNamespace() != "" && !slices.Contains(l.Namespaces, o.GetNamespace()) {
			l.Namespaces = append(l.Namespaces, o.GetNamespace())
		}
		if o.GetKind() == "Service" && o.Field("spec.selector.app") != "" {
			l.addBackends(o)
		}
		if o.GetKind() == "Pod" {
			l.Patch(cluster.Pods, o.GetNamespace(), o.GetName(), `status: {podIPs: [{ip: `+Tunnel+`}]}`, "status")
		}
	}
}

func (l *Lab) addBackends(service *cluster.Object) {
	l.t.Helper()
	var ports []struct {
		Name string
		Port int
	}
	if err := service.Decode("spec.ports", &ports); err != nil {
		l.t.Fatalf("%v", err)
	}
	for i, port := range ports {
		slice := fmt.Sprintf("%s-%d", service.Key(), port.Port)
		if l.ports[slice] == 0 {
			l.ports[slice] = uint16(10000 + len(l.ports))
			l.listen(netip.AddrPortFrom(l.ip, l.ports[slice]), fmt.Sprintf("%s:%d", service.GetName(), port.Port))
		}
		dnsName := fmt.Sprintf("%s.%s.svc.cluster.local:%d", service.GetName(), service.GetNamespace(), port.Port)
		l.behind[dnsName] = netip.AddrPortFrom(l.ip, l.ports[slice]).String()
		appProtocol := cmp.Or(service.Field(fmt.Sprintf("spec.ports.%d.appProtocol", i)), "null")
		l.Applyf(`
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {namespace: %s, name: %s-%d, labels: {kubernetes.io/service-name: %[2]s}}
addressType: IPv4
ports: [{name: %[4]q, port: %d, appProtocol: %s}]
endpoints: [{addresses: [%q], conditions: {ready: true}}]
`, service.GetNamespace(), service.GetName(), port.Port, port.Name, l.ports[slice], appProtocol, l.ip)
	}
}

// Objects are those of the lab's namespaces, as the API server has them now.
func (l *Lab) Objects(resources ...cluster.Resource) (all []*cluster.Object) {
	l.t.Helper()
	for _, namespace := range l.Namespaces {
		for _, resource := range resources {
			all = append(all, l.List(resource, namespace)...)
		}
	}
	return all
}

// CheckConditions says which Domains and DomainServices do not yet have the case's reasons and messages.
func (l *Lab) CheckConditions(c Case) error {
	l.t.Helper()
	var failures []error
	ours := l.Objects(cluster.Domains, cluster.DomainServices)
	for _, expected := range []map[string]string{c.Reasons, c.Messages} {
		for name := range expected {
			if !slices.ContainsFunc(ours, func(o *cluster.Object) bool { return o.GetName() == name }) {
				l.t.Fatalf("the case has no Domain or DomainService named %s", name)
			}
		}
	}
	for _, o := range ours {
		ready := o.Condition("Ready")
		reason := cmp.Or(c.Reasons[o.GetName()], "Ready")
		words := l.Expand(c.Messages[o.GetName()])
		says := func(condition cluster.Condition) bool { return strings.Contains(condition.Message, words) }
		switch {
		case o.Field("status.observedGeneration") != o.Field("metadata.generation"):
			failures = append(failures, fmt.Errorf("%s %s is not reconciled", o.GetKind(), o.Key()))
		case ready.Reason != reason:
			failures = append(failures, fmt.Errorf("%s %s is %s, want %s: %s", o.GetKind(), o.Key(), ready.Reason, reason, ready.Message))
		case !slices.ContainsFunc(o.Conditions(), says):
			failures = append(failures, fmt.Errorf("%s %s does not say %q: %s", o.GetKind(), o.Key(), words, o.Field("status.conditions")))
		}
	}
	return errors.Join(failures...)
}
