package cluster

// Namespace makes sure that the namespace exists, and returns its name.
func (c *Cluster) Namespace(name string) string {
	c.t.Helper()
	c.Applyf(`{apiVersion: v1, kind: Namespace, metadata: {name: %q}}`, name)
	return name
}

// NewNamespace makes a namespace with a name of its own.
func (c *Cluster) NewNamespace() string {
	c.t.Helper()
	return c.Namespace(UniqueName("test"))
}

// IstioGateway makes a Deployment labelled istio=label, where Istio's ingress gateway would be. No node runs it.
func (c *Cluster) IstioGateway(namespace, name, label string) {
	c.t.Helper()
	c.Applyf(`
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: %q, name: %q, labels: {istio: %[3]q}}
spec:
  selector: {matchLabels: {istio: %[3]q}}
  template:
    metadata: {labels: {istio: %[3]q}}
    spec: {containers: [{name: proxy, image: proxy}]}
`, c.Namespace(namespace), name, label)
}

// GatewayClass makes a class that the stand-in controller has accepted.
func (c *Cluster) GatewayClass(name string) {
	c.t.Helper()
	c.GatewayClassOf(name, StandInController)
}

// GatewayClassOf is GatewayClass with another controller's name, for which the stand-in answers all the same.
func (c *Cluster) GatewayClassOf(name, controller string) {
	c.t.Helper()
	class := c.Applyf(`{apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: %q}, spec: {controllerName: %q}}`,
		name, controller)[0]
	c.Patch(GatewayClasses, "", name, statusPatch(conditionsStatus{stamp(class, nil, "Accepted")}), "status")
}

// Service makes a Service with one port, named http, that selects app=name.
func (c *Cluster) Service(namespace, name string, port int) {
	c.t.Helper()
	c.Applyf(`{apiVersion: v1, kind: Service, metadata: {namespace: %q, name: %q}, spec: {selector: {app: %[2]q}, ports: [{name: http, port: %d}]}}`,
		namespace, name, port)
}

// MeshAsksAuthelia gives the mesh the provider authelia, for a Service's port, in a ConfigMap beside a gateway.
func (c *Cluster) MeshAsksAuthelia(gatewayNamespace, namespace, service string, port int) {
	c.t.Helper()
	c.Applyf(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %q, name: istio}, data: {mesh: "extensionProviders: [{name: authelia, envoyExtAuthzHttp: {
		service: %s.%s.svc.cluster.local, port: %d, pathPrefix: /api/authz/ext-authz/, includeRequestHeadersInCheck: [cookie]}}]"}}`,
		gatewayNamespace, service, namespace, port)
}
