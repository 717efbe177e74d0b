package commands

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/scene"
)

func TestStatusNeedsNothingOfOursAndOnlyTheRightsToRead(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{}) // No CRD at all.
	c.Namespace("media")
	scene.App(c, "media", "photos", 80)
	c.In("media").Apply(`
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: reader}
rules:
- {apiGroups: [""], resources: [services, pods], verbs: [list]}
- {apiGroups: [apps, discovery.k8s.io, networking.k8s.io], resources: ["*"], verbs: [list]}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: lan}
spec: {controller: example.com/ingress}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: photos}
spec:
  ingressClassName: lan
  tls: [{hosts: [photos.example.com], secretName: photos}]
  rules:
  - host: photos.example.com
    http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: photos, port: {number: 8080}}}}]}
`)
	c.Patch(ingresses, "media", "photos", `status: {loadBalancer: {ingress: [{ip: 192.0.2.2}]}}`, "status")
	reader := c.ServiceAccount("media", "reader")
	c.Grant("reader", "", "media", "reader")
	config := c.WriteKubeconfig(reader, "media")

	const field = "spec.rules[0].http.paths[0].backend.service.port.number"
	status(t, config, "-A").want(t, 1, "Ingress media/photos", "broken at Port", "Fix: Set "+field+" to 80")
	c.Patch(ingresses, "media", "photos", `[{op: replace, path: /spec/rules/0/http/paths/0/backend/service/port/number, value: 80}]`)
	status(t, config, "https://photos.example.com/albums").want(t, 0, "Ingress media/photos", "1 of 1 ready")

	requests := c.Requests(reader)
	if len(requests) == 0 {
		t.Fatal("the audit log has no request of the reader")
	}
	if writes := requests.Writes(); len(writes) > 0 {
		t.Errorf("status tried to write: %s", writes)
	}
	if watches := requests.Where(func(r cluster.Request) bool { return r.Verb == "watch" }); len(watches) > 0 {
		t.Errorf("status tried to watch: %s", watches)
	}
	if secrets := requests.Where(func(r cluster.Request) bool { return r.Resource == "secrets" }); len(secrets) > 0 {
		t.Errorf("status asked for Secrets: %s", secrets)
	}
}
