package tenants

import (
	"errors"
	"fmt"

	"homelab.internal/homelab-operator/test/internal/cluster"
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

var (
	byDiscovery = setup{name: "Istio, by discovery", fields: "issuer: ca", istioLabel: "ingressgateway",
		gateway: "$OWNER/home", gateways: cluster.IstioGateways, routes: cluster.VirtualServices}
	bySelector = setup{name: "Istio, by selector", fields: "issuer: ca, gatewaySelector: {istio: edge}", istioLabel: "edge",
		gateway: "$OWNER/home", gateways: cluster.IstioGateways, routes: cluster.VirtualServices}
	byClass = setup{name: "a class", fields: "issuer: ca, gatewayClass: " + plainClass, class: plainClass,
		gateway: "$OWNER/home", gateways: cluster.Gateways, routes: cluster.HTTPRoutes}
	byRef = setup{name: "a Gateway of Traefik's", fields: "gatewayRef: $GW/public", class: cluster.TraefikClass,
		gateway: "$GW/public", gateways: cluster.Gateways, routes: cluster.HTTPRoutes}

	setups = []setup{byDiscovery, bySelector, byClass, byRef}
)

func (s setup) onIstio() bool    { return s.class == "" }
func (s setup) hasGateway() bool { return s.gateway == "$OWNER/home" }

// onMissingGateway is the fields of a Domain of the owner's family, whose gateway does not exist.
func (s setup) onMissingGateway() string {
	if s.onIstio() {
		return "issuer: ca, gatewaySelector: {istio: nowhere}"
	}
	return "issuer: ca, gatewayClass: nowhere"
}

func (s setup) hostsField() string {
	if s.onIstio() {
		return "hosts"
	}
	return "hostnames"
}

type site struct{ name, subdomain, path string }

// sites are the owner's.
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

func (s *scene) installGateway() {
	switch {
	case s.onIstio():
		s.IstioGateway(s.gatewayNamespace, "ingress", s.istioLabel)
	case !s.hasGateway():
		s.Apply(s.expand(`{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {namespace: $GW, name: public}, spec: {gatewayClassName: traefik,
			listeners: [{name: https, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: tls}]}, allowedRoutes: {namespaces: {from: All}}}]}}`))
	}
}

func manifest(kind, namespace, name, spec string) string {
	return fmt.Sprintf(`{apiVersion: homelab.internal/v1, kind: %s, metadata: {namespace: %s, name: %s}, spec: {%s}}`, kind, namespace, name, spec)
}

func (s site) spec(domain string) string {
	return fmt.Sprintf(`domain: %s, subdomain: %q, path: %s, destination: {host: app, port: {number: 80}}`, domain, s.subdomain, s.path)
}

func (s *scene) writeHome(fields string) {
	s.t.Helper()
	if !s.admitted {
		fields += ", allowedNamespaces: []"
	}
	s.Apply(s.expand(manifest("Domain", "$OWNER", "home", "hostname: "+hostname+", "+fields)))
}

// applyHome makes the owner's Domain serve, open to all namespaces or to none.
func (s *scene) applyHome(admitted bool) {
	s.t.Helper()
	s.admitted = admitted
	s.writeHome(s.fields)
	s.WaitReady(cluster.Domains, s.ownerNamespace, "home")
}

func (s *scene) publish(admitted bool) {
	s.t.Helper()
	s.applyHome(admitted)
	for _, site := range sites {
		s.publishSite(site)
	}
}

func (s *scene) publishSite(site site) {
	s.t.Helper()
	s.Apply(manifest("DomainService", s.ownerNamespace, site.name, site.spec("home")))
	s.WaitReady(cluster.DomainServices, s.ownerNamespace, site.name)
}

// addSite takes a subdomain that the tenant never asks for, since an admitted one may take any that is free.
func (s *scene) addSite(name string) {
	s.t.Helper()
	s.publishSite(site{name: name, subdomain: name, path: "/"})
}

// checkRepairs has the owner spoil a route and delete children, which must all come back.
func (s *scene) checkRepairs(deleteRoute bool) {
	s.t.Helper()
	route := s.Get(s.routes, s.ownerNamespace, "photos")
	s.Patch(s.routes, s.ownerNamespace, "photos", fmt.Sprintf(`spec: {%s: [spoilt.test]}`, s.hostsField()))
	s.WaitField(s.routes, s.ownerNamespace, "photos", "spec", route.Field("spec"))

	if deleteRoute {
		s.checkRemade(s.routes, route)
	}
	if s.hasGateway() {
		s.checkRemade(s.gateways, s.Get(s.gateways, s.ownerNamespace, "home"))
	}
	s.WaitReady(cluster.Domains, s.ownerNamespace, "home")
	for _, site := range sites {
		s.WaitReady(cluster.DomainServices, s.ownerNamespace, site.name)
	}
}

func (s *scene) checkRemade(r cluster.Resource, was *cluster.Object) {
	s.t.Helper()
	s.note("-- the owner deletes its " + was.GetKind())
	s.Delete(r, was.GetNamespace(), was.GetName())
	s.WaitFor(r, was.GetNamespace(), was.GetName(), func(o *cluster.Object) error {
		if o.GetUID() == was.GetUID() || o.Field("spec") != was.Field("spec") {
			return errors.New("want a new object with the spec " + was.Field("spec"))
		}
		return nil
	})
}
