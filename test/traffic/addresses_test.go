package traffic

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// No kube-proxy and no tunnel runs here. A client connects from the address that they would give it.
const (
	// privateRange holds a node, a tunnel's Pod and insideIP, as 10.0.0.0/8 does in a homelab.
	privateRange = "192.0.2.0/24"
	nodeIP       = "192.0.2.200"
	tunnelIP     = "192.0.2.201"
	internetIP   = "203.0.113.7"
)

func (l *lab) setTrafficPolicy(policy string) {
	l.t.Helper()
	l.Patch(cluster.Services, "traefik", "traefik", "spec: {externalTrafficPolicy: "+policy+"}")
}

// runTunnel makes cloudflared's workload. Without rules, Cloudflare keeps them.
func (l *lab) runTunnel(rules string) {
	l.t.Helper()
	const pod = `{containers: [{name: tunnel, image: "cloudflare/cloudflared:2026.1.1"}], volumes: [{name: rules, configMap: {name: rules}}]}`
	l.In(l.Namespace("tunnel")).Applyf(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: rules}, data: {config.yaml: "ingress: [%s]"}}
---
{apiVersion: v1, kind: Pod, metadata: {name: cloudflared, labels: {app: tunnel}}, spec: %s}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cloudflared}
spec: {selector: {matchLabels: {app: tunnel}}, template: {metadata: {labels: {app: tunnel}}, spec: %[2]s}}`, rules, pod)
	l.Patch(cluster.Pods, "tunnel", "cloudflared", `status: {phase: Running, podIP: `+tunnelIP+`, podIPs: [{ip: `+tunnelIP+`}]}`, "status")
}

// privateSite makes the site app, and returns its address.
func (l *lab) privateSite(s *stranger, ranges string) string {
	l.t.Helper()
	l.backend(l.ns, "app", s.app())
	s.visit(l.url("app", "/"))
	l.route(l.ns, "app", `subdomain: app, destination: {host: app}, access: {allowFrom: [`+ranges+`]}`)
	return l.url("app", "/")
}

func TestAnAllowListBehindAServiceThatHidesTheVisitor(t *testing.T) {
	t.Parallel()
	l := newOwnLab(t).below(t, "")
	l.setTrafficPolicy("Cluster")
	s := newBrowserAt(t, nodeIP).asStranger()
	page := l.privateSite(s, privateRange)
	awaitHidden := func() {
		t.Helper()
		l.awaitClosed("app", "AddressHidden", "traefik/traefik", "Local", "PROXY protocol", "visitorAddress: Connection")
		newBrowserAt(t, nodeIP).await(page, closed)
	}
	awaitHidden()
	l.allowList(l.ns, "lan", privateRange)
	l.route(l.ns, "own", `subdomain: own, destination: {host: app}, middlewares: [lan]`)
	s.await(l.url("own", "/"), closed)
	l.awaitClosed("own", "AddressHidden", "Middleware "+l.ns+"/lan")
	l.settle() // a site with no list serves
	s.leave(page)
	s.leave(l.url("own", "/"))

	awaitServing := func() {
		t.Helper()
		l.WaitReady(cluster.DomainServices, l.ns, "app")
		newBrowserAt(t, insideIP).await(page, "app")
		newBrowser(t).expect(page, forbidden)
	}
	l.setTrafficPolicy("Local")
	awaitServing()
	l.setTrafficPolicy("Cluster")
	awaitHidden()

	l.edit(edit{domain: "visitorAddress: Connection"})
	awaitServing()
	l.edit(edit{domain: "visitorAddress: null"})
	awaitHidden()

	const cilium = `{apiVersion: v1, kind: ConfigMap, metadata: {namespace: kube-system, name: cilium-config}, data: {kube-proxy-replacement: "true", bpf-lb-mode: %s}}`
	l.Applyf(cilium, "dsr")
	awaitServing()
	l.Applyf(cilium, "snat")
	awaitHidden()
}

func TestAnAllowListBehindThePROXYProtocol(t *testing.T) {
	t.Parallel()
	l := newOwnLab(t, "--entryPoints.port443.proxyProtocol.trustedIPs="+nodeIP).below(t, "")
	l.setTrafficPolicy("Cluster")
	s := newBrowserAt(t, nodeIP).proxied(internetIP).asStranger()
	page := l.privateSite(s, privateRange)
	l.WaitReady(cluster.DomainServices, l.ns, "app")
	s.await(page, forbidden)
	newBrowserAt(t, nodeIP).proxied(insideIP).expect(page, "app")
}

func TestAnAllowListThatAdmitsATunnel(t *testing.T) {
	t.Parallel()
	l := newOwnLab(t).below(t, "")
	l.runTunnel("")
	s := newBrowserAt(t, tunnelIP).through(internetIP).asStranger()
	page := l.privateSite(s, privateRange)
	l.awaitClosed("app", "AddressHidden", "tunnel/cloudflared", "forwardedHeaders.trustedIPs", "visitorAddress: Forwarded")
	s.await(page, closed)

	s.begin("the Domain goes by a header that Traefik believes from nobody")
	l.edit(edit{domain: "visitorAddress: Forwarded"})
	l.awaitClosed("app", "AddressHidden", "believes from nobody")

	s.begin("the list admits no Pod")
	l.edit(edit{domain: "visitorAddress: null", site: onlyLAN})
	l.WaitReady(cluster.DomainServices, l.ns, "app")
	s.await(page, forbidden)
	newBrowserAt(t, insideIP).expect(page, "app")

	s.begin("the tunnel's rules lead here")
	l.runTunnel("{hostname: '*." + l.hostname + "', service: 'https://traefik.traefik.svc'}, {service: 'http_status:404'}")
	l.edit(edit{site: "access: {allowFrom: [" + privateRange + "]}"})
	l.awaitClosed("app", "AddressHidden", "tunnel/cloudflared")
	s.await(page, closed)

	s.leave(page)
	l.runTunnel("{hostname: other.example.com, service: 'https://traefik.traefik.svc'}, {service: 'http_status:404'}")
	l.WaitReady(cluster.DomainServices, l.ns, "app")
	newBrowserAt(t, insideIP).await(page, "app")
}

func TestAnAllowListGoesByTheAddressThatATunnelForwards(t *testing.T) {
	t.Parallel()
	l := newOwnLab(t, "--entryPoints.port443.forwardedHeaders.trustedIPs="+tunnelIP).below(t, "visitorAddress: Forwarded")
	l.runTunnel("")
	// The tunnel appends the visitor's address to what they sent.
	s := newBrowserAt(t, tunnelIP).through(insideIP + ", " + internetIP).asStranger()
	page := l.privateSite(s, privateRange)
	l.WaitReady(cluster.DomainServices, l.ns, "app")
	s.await(page, forbidden)
	newBrowserAt(t, tunnelIP).through(insideIP).expect(page, "app")
	newBrowserAt(t, tunnelIP).expect(page, forbidden)
	newBrowser(t).through(insideIP).expect(page, forbidden)
	newBrowserAt(t, insideIP).expect(page, forbidden) // direct visitors need a Domain of their own

	s.begin("visitorAddress is lost, with a proxy that is outside the cluster")
	l.Delete(cluster.Deployments, "tunnel", "cloudflared")
	l.edit(edit{domain: "visitorAddress: null"})
	l.awaitClosed("app", "AddressHidden", tunnelIP, "knows as a proxy")
	l.edit(edit{domain: "visitorAddress: Forwarded"})
	l.WaitReady(cluster.DomainServices, l.ns, "app")

	s.begin("the Service gives direct visitors an address of the cluster")
	l.setTrafficPolicy("Cluster")
	l.awaitClosed("app", "AddressHidden", "could choose")
}

func TestAnAllowListNeverGoesByAHeaderThatAnyoneCanSend(t *testing.T) {
	t.Parallel()
	l := newOwnLab(t, "--entryPoints.port443.forwardedHeaders.insecure").below(t, "visitorAddress: Forwarded")
	s := newBrowser(t).through(insideIP).asStranger()
	page := l.privateSite(s, privateRange)
	l.awaitClosed("app", "AddressHidden", "Service traefik/traefik", "ClusterIP")
	s.await(page, closed)

	s.leave(page)
	l.Patch(cluster.Services, "traefik", "traefik", "spec: {type: ClusterIP, externalTrafficPolicy: null}")
	l.WaitReady(cluster.DomainServices, l.ns, "app")
	newBrowserAt(t, tunnelIP).through(insideIP).await(page, "app")
	newBrowserAt(t, tunnelIP).through(internetIP).expect(page, forbidden)
}
