package tenants

import (
	"errors"
	"fmt"

	"homelab.internal/homelab-operator/test/cluster"
)

const (
	hostname   = "home.example.com"
	plainClass = "plain"
	otherClass = "other"
)

// A setup is the owner's gateway.
type setup struct {
	name string
	// fields put the owner's Domain there.
	fields string
	// istioLabel is that of the gateway's pods; class is set in its place on Gateway API.
	istioLabel, class string
	// gateway is the object that the owner's routes attach to.
	gateway          string
	gateways, routes cluster.Resource
}

var setups = []setup{
	{name: "Istio, by discovery", fields: "issuer: ca", istioLabel: "ingressgateway",
		gateway: "$OWNER/home", gateways: cluster.IstioGateways, routes: cluster.VirtualServices},
	{name: "Istio, by selector", fields: "issuer: ca, gatewaySelector: {istio: edge}", istioLabel: "edge",
		gateway: "$OWNER/home", gateways: cluster.IstioGateways, routes: cluster.VirtualServices},
	{name: "a class", fields: "issuer: ca, gatewayClass: " + plainClass, class: plainClass,
		gateway: "$OWNER/home", gateways: cluster.Gateways, routes: cluster.HTTPRoutes},
	{name: "a Gateway of Traefik's", fields: "gatewayRef: $GW/public", class: cluster.TraefikClass,
		gateway: "$GW/public", gateways: cluster.Gateways, routes: cluster.HTTPRoutes},
}

func (s setup) onIstio() bool    { return s.class == "" }
func (s setup) hasGateway() bool { return s.gateway == "$OWNER/home" }

// A site is one of the owner's.
type site struct{ name, subdomain, path string }

var sites = []site{
	{name: "photos", subdomain: "photos", path: "/"},
	{name: "wiki", subdomain: "wiki", path: "/docs"},
	{name: "start", subdomain: "@", path: "/"},
}

func (s site) host() string {
	if s.subdomain == "@" {
		return hostname
	}
	return s.subdomain + "." + hostname
}

func (h *history) installGateway() {
	switch {
	case h.onIstio():
		h.IstioGateway(h.gatewayNamespace, "ingress", h.istioLabel)
	case !h.hasGateway():
		h.Apply(h.expand(`{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {namespace: $GW, name: public}, spec: {gatewayClassName: traefik,
			listeners: [{name: https, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: tls}]}, allowedRoutes: {namespaces: {from: All}}}]}}`))
	}
}

func manifest(kind, namespace, name, spec string) string {
	return fmt.Sprintf(`{apiVersion: homelab.internal/v1, kind: %s, metadata: {namespace: %s, name: %s}, spec: {%s}}`, kind, namespace, name, spec)
}

func (s site) spec(domain string) string {
	return fmt.Sprintf(`domain: %s, subdomain: %q, path: %s, destination: {host: app, port: {number: 80}}`, domain, s.subdomain, s.path)
}

func (h *history) publish() {
	spec := "hostname: " + hostname + ", " + h.fields
	if !h.admitted {
		spec += ", allowedNamespaces: []"
	}
	h.Apply(h.expand(manifest("Domain", "$OWNER", "home", spec)))
	h.WaitReady(cluster.Domains, h.ownerNamespace, "home")
	for _, s := range sites {
		h.publishSite(s)
	}
}

func (h *history) publishSite(s site) {
	h.t.Helper()
	h.Apply(manifest("DomainService", h.ownerNamespace, s.name, s.spec("home")))
	h.WaitReady(cluster.DomainServices, h.ownerNamespace, s.name)
}

// addSite takes a subdomain that the tenant never asks for, since an admitted one may take any that is free.
func (h *history) addSite(name string) {
	h.t.Helper()
	h.publishSite(site{name: name, subdomain: name, path: "/"})
}

// checkRepairs has the owner spoil a route and delete children, which must all come back.
func (h *history) checkRepairs() {
	h.t.Helper()
	route := h.Get(h.routes, h.ownerNamespace, "photos")
	hosts := "hostnames"
	if h.onIstio() {
		hosts = "hosts"
	}
	h.Patch(h.routes, h.ownerNamespace, "photos", fmt.Sprintf(`spec: {%s: [spoilt.test]}`, hosts))
	h.WaitField(h.routes, h.ownerNamespace, "photos", "spec", route.Field("spec"))

	// A route written by hand in an admitted namespace gets a host that falls free.
	if !h.admitted || !h.tenant.writesDirectly {
		h.checkRemade(h.routes, route)
	}
	if h.hasGateway() {
		h.checkRemade(h.gateways, h.Get(h.gateways, h.ownerNamespace, "home"))
	}
	h.WaitReady(cluster.Domains, h.ownerNamespace, "home")
	for _, s := range sites {
		h.WaitReady(cluster.DomainServices, h.ownerNamespace, s.name)
	}
}

func (h *history) checkRemade(r cluster.Resource, was *cluster.Object) {
	h.t.Helper()
	h.tenant.note("-- the owner deletes its " + was.GetKind())
	h.Delete(r, was.GetNamespace(), was.GetName())
	h.WaitFor(r, was.GetNamespace(), was.GetName(), func(o *cluster.Object) error {
		if o.GetUID() == was.GetUID() || o.Field("spec") != was.Field("spec") {
			return errors.New("want a new object with the spec " + was.Field("spec"))
		}
		return nil
	})
}
