package sourceip

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

func serviceWith(fields string) string {
	return `{kind: Service, metadata: {namespace: edge, name: proxy}, spec: {selector: {app: proxy}, ports: [{port: 443, targetPort: tls}], ` + fields + `}}`
}

func tunnelOf(kind, image, more string) string {
	return `{kind: ` + kind + `, metadata: {namespace: net, name: tunnel}, spec: {` + more + `template: {metadata: {labels: {app: tunnel}}, spec: {
		containers: [{image: "` + image + `"}], volumes: [{configMap: {name: rules}}]}}}}`
}

func podAt(namespace, app, address string) string {
	return `{kind: Pod, metadata: {namespace: ` + namespace + `, name: p, labels: {app: ` + app + `}}, status: {podIPs: [{ip: ` + address + `}]}}`
}

func rulesOf(ingress string) string {
	return `{kind: ConfigMap, metadata: {namespace: net, name: rules}, data: {config.yaml: 'ingress: [` + ingress + `, {service: "http_status:404"}]'}}`
}

func ciliumIn(namespace, mode string) string {
	return `{kind: ConfigMap, metadata: {namespace: ` + namespace + `, name: cilium-config}, data: {kube-proxy-replacement: "true", bpf-lb-mode: ` + mode + `}}`
}

func TestAListThatCannotSeeTheVisitorIsRefused(t *testing.T) {
	var (
		hiding      = serviceWith("type: LoadBalancer, externalTrafficPolicy: Cluster")
		local       = serviceWith("type: LoadBalancer, externalTrafficPolicy: Local")
		inner       = serviceWith("type: ClusterIP")
		cloudflared = tunnelOf("Deployment", "example.org/cloudflare/cloudflared:2026.10@sha256:00", "")
		tunnelPod   = podAt("net", "tunnel", "10.9.0.7")
		otherApp    = `{kind: Service, metadata: {namespace: net, name: app}, spec: {selector: {app: app}}}`

		none = Trust{Known: true}
		hop  = Trust{Known: true, Hops: 1}
		pods = Trust{Known: true, Peers: []string{"10.9.0.0/16"}}
	)
	const (
		hidden    = "externalTrafficPolicy: Cluster"
		viaTunnel = "Pods of the tunnel net/tunnel"
		forgeable = "could choose"
	)
	for name, c := range map[string]struct {
		cluster       []string
		mode, ranges  string
		trust         Trust
		proxyProtocol bool
		onNode        bool
		want          string
	}{
		"a load balancer that hides":       {cluster: []string{hiding}, want: hidden},
		"a node port that hides":           {cluster: []string{serviceWith("type: NodePort")}, want: hidden},
		"an external address that hides":   {cluster: []string{serviceWith("externalIPs: [192.0.2.1]")}, want: hidden},
		"one that keeps":                   {cluster: []string{local}},
		"one for another port":             {cluster: []string{strings.Replace(hiding, "port: 443, targetPort: tls", "port: 22, targetPort: 2222", 1)}},
		"one for other Pods":               {cluster: []string{strings.Replace(hiding, "app: proxy", "app: other", 1)}},
		"the PROXY protocol":               {cluster: []string{hiding}, proxyProtocol: true},
		"the owner's word":                 {cluster: []string{hiding, cloudflared, tunnelPod}, mode: "Connection"},
		"Cilium's direct server return":    {cluster: []string{hiding, ciliumIn("kube-system", "dsr")}},
		"Cilium's source NAT":              {cluster: []string{hiding, ciliumIn("kube-system", "snat")}, want: hidden},
		"a tenant's claim about Cilium":    {cluster: []string{hiding, ciliumIn("tenant", "dsr")}, want: hidden},
		"a tunnel":                         {cluster: []string{local, cloudflared, tunnelPod}, want: viaTunnel},
		"a tunnel in a StatefulSet":        {cluster: []string{local, tunnelOf("StatefulSet", "fosrl/newt", ""), tunnelPod}, want: viaTunnel},
		"a list that admits no Pod":        {cluster: []string{local, cloudflared, tunnelPod}, ranges: "192.168.0.0/16"},
		"a tunnel between two Pods":        {cluster: []string{local, cloudflared, podAt("edge", "proxy", "192.168.9.1")}, ranges: "192.168.0.0/16", want: viaTunnel},
		"a tunnel whose Pods are unknown":  {cluster: []string{local, cloudflared}, want: viaTunnel},
		"a tunnel that is scaled to zero":  {cluster: []string{local, tunnelOf("Deployment", "cloudflared", "replicas: 0, ")}},
		"a rule for this gateway":          {cluster: []string{local, cloudflared, tunnelPod, rulesOf(`{hostname: "*.com", service: "https://proxy.edge.svc:443"}`)}, want: viaTunnel},
		"a rule for an address":            {cluster: []string{local, cloudflared, tunnelPod, rulesOf(`{service: "https://192.0.2.1"}`)}, want: viaTunnel},
		"a rule for a name of two labels":  {cluster: []string{local, cloudflared, tunnelPod, rulesOf(`{service: "https://edge.lan"}`)}, want: viaTunnel},
		"a rule that sets the Host":        {cluster: []string{local, cloudflared, tunnelPod, rulesOf(`{hostname: a.org, service: "https://proxy.edge", originRequest: {httpHostHeader: lan.example.com}}`)}, want: viaTunnel},
		"a rule for other hosts":           {cluster: []string{local, cloudflared, tunnelPod, rulesOf(`{hostname: "*.example.org", service: "https://proxy.edge"}`)}},
		"a rule for another Service":       {cluster: []string{local, cloudflared, tunnelPod, otherApp, rulesOf(`{service: "http://app"}`)}},
		"forwarded from trusted Pods":      {cluster: []string{local, cloudflared, tunnelPod}, mode: "Forwarded", trust: pods},
		"forwarded, and nobody is trusted": {cluster: []string{local}, mode: "Forwarded", trust: none, want: "believes from nobody"},
		"forwarded by unknown settings":    {cluster: []string{hiding, cloudflared}, mode: "Forwarded"},
		"an untrusted tunnel":              {cluster: []string{local, cloudflared, podAt("net", "tunnel", "10.8.0.7")}, mode: "Forwarded", trust: pods, want: viaTunnel},
		"trusted Pods behind a hiding one": {cluster: []string{hiding}, mode: "Forwarded", trust: pods, want: forgeable},
		"trusted everywhere":               {cluster: []string{local}, mode: "Forwarded", trust: Trust{Known: true, Peers: []string{"0.0.0.0/0"}}, want: forgeable},
		"counted hops, reached directly":   {cluster: []string{local}, mode: "Forwarded", trust: hop, want: forgeable},
		"counted hops, on a node's port":   {cluster: []string{inner}, mode: "Forwarded", trust: hop, onNode: true, want: forgeable},
		"counted hops, behind a tunnel":    {cluster: []string{inner, cloudflared, tunnelPod}, mode: "Forwarded", trust: hop},
		"counted hops, for one proxy":      {cluster: []string{serviceWith("type: LoadBalancer, loadBalancerSourceRanges: [192.0.2.7/32]")}, mode: "Forwarded", trust: hop},
	} {
		proxy := Proxy{Workload: resources.Key{Namespace: "edge", Name: "proxy"}, Ports: []int32{8443}, Trust: c.trust, ProxyProtocol: c.proxyProtocol}
		proxy.Pods = gatewaytest.Decode[workload.Template](t, `{metadata: {labels: {app: proxy}}, spec: {containers: [{ports: [{name: tls, containerPort: 8443}]}]}}`)
		proxy.Pods.Spec.HostNetwork = c.onNode
		fronts, err := Read(gatewaytest.Cache(t, c.cluster...), []Proxy{proxy}, nil, []string{"lan.example.com"})
		if err != nil {
			t.Fatal(err)
		}
		list := List{Name: "allowFrom", Ranges: []string{cmp.Or(c.ranges, "10.0.0.0/8")}, Forwarded: c.mode == "Forwarded"}
		err = fronts[0].Check(gatewaytest.Domain(t, "visitorAddress: "+cmp.Or(c.mode, "Auto")), []List{list})
		if c.want == "" && err != nil || c.want != "" && !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestALookAlikeWithoutTheGatewaysAddressClosesNothing(t *testing.T) {
	real := serviceWith("type: LoadBalancer, externalTrafficPolicy: Local, externalIPs: [192.0.2.1]")
	forged := strings.Replace(serviceWith("type: NodePort"), "namespace: edge", "namespace: tenant", 1)
	var proxies []Proxy
	for _, namespace := range []string{"tenant", "edge"} {
		p := Proxy{Workload: resources.Key{Namespace: namespace, Name: "proxy"}, Ports: []int32{443}}
		p.Pods.Metadata.Labels = labels.Set{"app": "proxy"}
		proxies = append(proxies, p)
	}
	fronts, err := Read(gatewaytest.Cache(t, real, forged), proxies, []string{"192.0.2.1"}, nil)
	if err != nil || len(fronts) != 1 || fronts[0].Hiding != "" {
		t.Errorf("got %+v, %v", fronts, err)
	}
}
