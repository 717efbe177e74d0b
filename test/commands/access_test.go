package commands

import (
	"fmt"
	"slices"
	"testing"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/scene"
)

// guardedHome is on an Istio gateway of its own, whose Service hides the visitor's address.
func guardedHome(t *testing.T) *home {
	edge := shared.For(t).NewNamespace()
	shared.For(t).IstioGateway(edge, "edge", edge)
	shared.For(t).Patch(cluster.Deployments, edge, "edge", `{status: {replicas: 1, readyReplicas: 1}}`, "status")
	h := newHome(t, fmt.Sprintf("gatewaySelector: {istio: %s}, signIn: {provider: Authelia, destination: {host: auth}, istioProvider: authelia}", edge))
	h.MeshAsksAuthelia(edge, h.ns, "auth", 80)
	h.In(edge).Applyf(`{apiVersion: v1, kind: Service, metadata: {name: edge}, spec: {type: NodePort, selector: {istio: %s}, ports: [{port: 443}]}}`, edge)
	return h
}

func TestAccessFollowsTheSignInServiceToItsPods(t *testing.T) {
	t.Parallel()
	h := guardedHome(t)
	h.editSite(`{access: {signIn: true}, paths: [{path: /api, access: {signIn: false}}]}`)
	report := h.expect(nil, "broken Access", "Closed", "Service "+h.ns+"/auth does not exist")
	if route := report.Links[4]; route.Name != "Route" || route.Message != "Waits for the Access" {
		t.Errorf("the route's link is %+v", route)
	}
	scene.App(h.Cluster, h.ns, "auth", 80)
	h.expect(nil, "ok Access", "Lets in those who sign in with Authelia; at /api, everyone")
	scene.Crash(h.Cluster, h.ns, "auth")
	h.expect(nil, "broken Access", "Nobody can sign in", scene.Pod("auth"))
}

func TestAnAllowListBehindANodesAddressIsBroken(t *testing.T) {
	t.Parallel()
	h := guardedHome(t)
	config := h.WriteKubeconfig(h.Config, h.ns)
	h.editSite(`{access: {allowFrom: [192.168.0.0/16]}}`)
	h.expect(nil, "broken Access", "Closed")
	status(t, config, "wiki").want(t, 1, "externalTrafficPolicy: Cluster", "Fix: Set it to Local")

	edge := h.Get(cluster.Domains, h.ns, "home").Field("spec.gatewaySelector.istio")
	h.Patch(cluster.Services, edge, "edge", `spec: {externalTrafficPolicy: Local}`)
	cluster.Eventually(t, func() error {
		links := h.expect(nil, "ok Access", "Lets in everyone from 192.168.0.0/16").Links
		if slices.ContainsFunc(links, func(l diagnosis.Link) bool { return len(l.Notes) > 0 }) {
			return fmt.Errorf("a note is left: %+v", links)
		}
		return nil
	})
}

func TestTheChainOfARedirectAndOfAPath(t *testing.T) {
	t.Parallel()
	h := newHome(t, "")
	h.editSite(`{destination: null, redirect: {to: "https://example.org"}}`)
	if links := h.expect(nil, "ok Route", "Redirects https://"+h.host+" to https://example.org").Links; len(links) != 4 {
		t.Errorf("a redirect has no Service, got %+v", links)
	}
	h.editSite(`{paths: [{path: /ws, destination: {host: hub}}]}`)
	h.expect(nil, "broken Service", "For /ws: Service "+h.ns+"/hub does not exist")
}
