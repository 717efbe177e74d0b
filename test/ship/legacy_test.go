package ship

import (
	"fmt"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const legacyGroup = "homelab.mortenolsen.pro"

var (
	legacyDomains  = cluster.Resource{Group: legacyGroup, Version: "v1", Resource: "domains"}
	legacyServices = cluster.Resource{Group: legacyGroup, Version: "v1", Resource: "domainservices"}
)

// legacy stores objects as the TypeScript operator left them.
type legacy struct{ *cluster.Cluster }

// Its owner references do not say controller.
func ownedBy(o *cluster.Object) string {
	return fmt.Sprintf("ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %q}]", o.GetAPIVersion(), o.GetKind(), o.GetName(), o.GetUID())
}

func legacySecret(namespace, name string) string { return "cert-secret-" + namespace + "-" + name }

// domain stores a Domain and its Gateway. The spec gets the extra fields.
func (l legacy) domain(namespace, name, hostname, extra string) {
	in := l.In(l.Namespace(namespace))
	domain := in.Applyf(`{apiVersion: %s/v1, kind: Domain, metadata: {name: %s}, spec: {hostname: %s, issuer: ca, %s}}`, legacyGroup, name, hostname, extra)[0]
	in.Applyf(`
apiVersion: networking.istio.io/v1
kind: Gateway
metadata: {name: %s, %s}
spec:
  selector: {istio: gateway-controller}
  servers:
    - {hosts: ["*.%s"], port: {name: http, number: 80, protocol: HTTP}, tls: {httpsRedirect: true}}
    - {hosts: ["*.%[3]s"], port: {name: https, number: 443, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: %s}}
`, name, ownedBy(domain), hostname, legacySecret(namespace, name))
}

// certificate stores the issued Certificate of a Domain.
func (l legacy) certificate(namespace, name, hostname string) *cluster.Object {
	l.Applyf(`
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {namespace: homelab, name: domain-%s}
spec: {dnsNames: ["*.%s"], secretName: %s, issuerRef: {kind: ClusterIssuer, name: ca}}
`, name, hostname, legacySecret(namespace, name))
	return l.Answer(cluster.Certificates, "homelab", "domain-"+name)
}

// service stores a DomainService of homelab/home in the namespace apps, with its two children.
func (l legacy) service(name, subdomain, host, port string) {
	in := l.In("apps")
	service := in.Applyf(`
apiVersion: %s/v1
kind: DomainService
metadata: {name: %s}
spec: {domain: homelab/home, subdomain: %q, destination: {host: %s, port: %s}}
`, legacyGroup, name, subdomain, host, port)[0]
	in.Applyf(`
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: %s, labels: {%s/controlled: "true"}, %s}
spec:
  gateways: [homelab/home]
  hosts: ["%s.example.com"]
  http: [{match: [{uri: {prefix: /}}], route: [{destination: {host: %s, port: {number: 80}}}]}]
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: %[1]s, labels: {%[2]s/controlled: "true"}}
spec: {host: %[5]s, trafficPolicy: {tls: {mode: DISABLE}}}
`, name, legacyGroup, ownedBy(service), subdomain, host)
}

// status gives every stored object conditions without reasons or messages, and Domains one that was never cleared.
func (l legacy) status() {
	const time = `lastTransitionTime: "2025-08-01T10:00:00.123Z"`
	step := func(name string) string {
		return fmt.Sprintf(`{type: %s, status: "True", resource: true, failed: false, observedGeneration: 1, %s}`, name, time)
	}
	for r, steps := range map[cluster.Resource]string{
		legacyDomains:  step("Gateway") + `, {type: CertificateReady, status: "False", reason: Changing, ` + time + `}, ` + step("Certificate"),
		legacyServices: step("VirtualService") + ", " + step("DestinationRule"),
	} {
		for _, o := range l.List(r, "") {
			l.Patch(r, o.GetNamespace(), o.GetName(),
				fmt.Sprintf(`status: {observedGeneration: 1, conditions: [%s, {type: Ready, status: "True", %s}]}`, steps, time), "status")
		}
	}
}
