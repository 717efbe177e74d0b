package mesh

import (
	"cmp"

	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/sourceip"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

var advice = sourceip.Advice{Trust: "gatewayTopology.numTrustedProxies: 1 in the gateway Pods' annotation proxy.istio.io/config"}

// checkAddresses returns a problem if the route's guards go by an address that is not the visitor's.
func checkAddresses(c controller.Cache, r route.Route, place Place, configs []Config) (refused, err error) {
	if !r.HasAllowList() && !r.TellsSignInTheAddress() {
		return nil, nil
	}
	found, err := workload.WithPodLabels(c, place.Namespace, place.podSelector())
	if err != nil {
		return nil, err
	}
	var proxies []sourceip.Proxy
	for _, o := range found {
		proxies = append(proxies, proxyOf(o.Key, workload.SpecOf(o).Template, place.Ports, configs))
	}
	if len(proxies) == 0 { // the tunnels can be judged all the same
		proxies = []sourceip.Proxy{{Workload: resources.Key{Namespace: place.Namespace, Name: place.Gateway}, Advice: advice}}
	}
	fronts, err := sourceip.Read(c, proxies, nil, r.Hosts)
	return sourceip.CheckEnvoy(r, fronts), err
}

// proxyOf takes the Pods' own gatewayTopology, and else the mesh's.
func proxyOf(key resources.Key, pods workload.Template, ports []int32, configs []Config) sourceip.Proxy {
	var settings proxyConfig
	_ = yaml.Unmarshal([]byte(pods.Metadata.Annotations.IstioProxyConfig), &settings) // such Pods would not start
	for _, config := range configs {
		settings.Topology = cmp.Or(settings.Topology, config.Defaults.Topology)
	}
	p := sourceip.Proxy{Workload: key, Pods: pods, Ports: ports, Advice: advice}
	p.Trust.Known = len(configs) > 0 || settings.Topology != nil
	if settings.Topology != nil {
		p.Trust.Hops = settings.Topology.Hops
		p.ProxyProtocol = settings.Topology.ProxyProtocol != nil
	}
	return p
}
