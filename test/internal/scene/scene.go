// Package scene fills a cluster with something to look at. No node runs the Pods: it writes their status itself.
package scene

import (
	"fmt"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Password is in the environment of every Pod and Deployment.
const Password = "correct-horse-battery"

// Class is a GatewayClass whose controller accepts everything, and takes guards as Traefik does.
const Class = cluster.TraefikClass

// Start brings up a cluster with an Istio gateway and Class, where the ClusterIssuer letsencrypt issues certificates.
func Start(t cluster.T) *cluster.Cluster {
	t.Helper()
	c := cluster.Start(t, cluster.Options{CRDs: cluster.AllCRDs})
	c.IstioGateway("istio-system", "istio-ingressgateway", "ingressgateway")
	c.Patch(cluster.Deployments, "istio-system", "istio-ingressgateway", available(1), "status")
	c.InstallCRDs(cluster.Issuing, cluster.IstioGuards)
	c.PrepareTraefik(true)
	c.AcceptRoutes()
	c.Apply(`{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: letsencrypt}, spec: {selfSigned: {}}}`)
	c.Patch(cluster.ClusterIssuers, "", "letsencrypt", `status: {conditions: [{type: Ready, status: "True"}]}`, "status")
	c.IssueCertificates()
	return c
}

// Dashboard runs the dashboard command, and returns its address and token.
func Dashboard(c *cluster.Cluster, options cluster.OperatorOptions) (process *cluster.Operator, address, token string) {
	options.Args = append([]string{"dashboard"}, options.Args...)
	options.NoWait = true
	process = c.StartOperator(options)
	link := process.WaitLog(`(http://127\.0\.0\.1:\d+)/\?token=(\w+)\s`)
	return process, link[1], link[2]
}

// Domain makes a Domain on Istio.
func Domain(c *cluster.Cluster, namespace, name, hostname string) {
	c.Applyf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {namespace: %q, name: %q}, spec: {hostname: %q, issuer: letsencrypt}}`,
		namespace, name, hostname)
}

// Ingress makes another's route from a host to port 80 of a Service, with a controller that has given it an address.
func Ingress(c *cluster.Cluster, namespace, name, host, service string) {
	c.Apply(`{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: other}, spec: {controller: example.com/ingress}}`)
	c.In(namespace).Applyf(`{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: %s}, spec: {ingressClassName: other, tls: [{hosts: [%s]}],
  rules: [{host: %[2]s, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: %s, port: {number: 80}}}}]}}]}}`, name, host, service)
	c.Patch(cluster.Ingresses, namespace, name, `status: {loadBalancer: {ingress: [{ip: 192.0.2.2}]}}`, "status")
}

// App makes a Deployment, its ready Pod, and a Service that leads from port to the container's 8080.
func App(c *cluster.Cluster, namespace, name string, port int) {
	pod := fmt.Sprintf(`{containers: [{name: %[1]s, image: %[1]s, ports: [{containerPort: 8080}], env: [{name: PASSWORD, value: %s}]}]}`, name, Password)
	c.In(namespace).Applyf(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: %[1]s, annotations: {kubectl.kubernetes.io/last-applied-configuration: %[4]q, note: %[4]q}}
spec:
  selector: {matchLabels: {app: %[1]s}}
  template: {metadata: {labels: {app: %[1]s}}, spec: %[4]s}
---
apiVersion: v1
kind: Pod
metadata: {name: %[2]s, labels: {app: %[1]s}, annotations: {note: %[4]q}}
spec: %[4]s
---
apiVersion: v1
kind: Service
metadata: {name: %[1]s}
spec: {selector: {app: %[1]s}, ports: [{name: http, port: %[3]d, targetPort: 8080}]}
`, name, Pod(name), port, pod)
	report(c, namespace, name, true, `restartCount: 0, state: {running: {}}`)
}

// Pod names an App's Pod.
func Pod(app string) string { return app + "-7d9c6b5f4-x2k8q" }

// Crash puts an App's Pod into a crash loop.
func Crash(c *cluster.Cluster, namespace, name string) {
	report(c, namespace, name, false,
		`restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error}}`)
}

// report says what the kubelet and the controllers would.
func report(c *cluster.Cluster, namespace, name string, ready bool, container string) {
	condition := "False"
	replicas := 0
	if ready {
		condition = "True"
		replicas = 1
	}
	c.Patch(cluster.Pods, namespace, Pod(name), fmt.Sprintf(`{status: {phase: Running, conditions: [{type: Ready, status: %q}],
  containerStatuses: [{name: %s, image: %[2]s, imageID: "", ready: %t, %s}]}}`, condition, name, ready, container), "status")
	c.Patch(cluster.Deployments, namespace, name, available(replicas), "status")
	c.In(namespace).Applyf(`
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: %[1]s, labels: {kubernetes.io/service-name: %[1]s}}
addressType: IPv4
ports: [{name: http, port: 8080}]
endpoints: [{addresses: [192.0.2.10], conditions: {ready: %t}, targetRef: {kind: Pod, name: %s}}]
`, name, ready, Pod(name))
}

func available(n int) string {
	return fmt.Sprintf(`{status: {replicas: 1, updatedReplicas: 1, readyReplicas: %d, availableReplicas: %[1]d}}`, n)
}
