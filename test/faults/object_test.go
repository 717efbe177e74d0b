package faults

import (
	"encoding/json"
	"path"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// How the tests read objects. They use none of the operator's types, so that they cannot share its mistakes.

const (
	domains          = "domains"
	domainServices   = "domainservices"
	certificates     = "certificates"
	deployments      = "deployments"
	istioGateways    = "istio-gateways"
	virtualServices  = "virtualservices"
	destinationRules = "destinationrules"
	serviceEntries   = "serviceentries"
	gateways         = "gateways"
	httpRoutes       = "httproutes"
	services         = "services"
	endpointSlices   = "endpointslices"

	routeFilters          = "httproutefilters"
	middlewares           = "middlewares"
	securityPolicies      = "securitypolicies"
	authorizationPolicies = "authorizationpolicies"
)

var recorded = map[string]cluster.Resource{
	domains: cluster.Domains, domainServices: cluster.DomainServices, certificates: cluster.Certificates, deployments: cluster.Deployments,
	istioGateways: cluster.IstioGateways, virtualServices: cluster.VirtualServices,
	destinationRules: cluster.DestinationRules, serviceEntries: cluster.ServiceEntries,
	gateways: cluster.Gateways, httpRoutes: cluster.HTTPRoutes, services: cluster.Services, endpointSlices: cluster.EndpointSlices,
	routeFilters: cluster.RouteFilters, middlewares: cluster.Middlewares, securityPolicies: cluster.SecurityPolicies, authorizationPolicies: cluster.AuthorizationPolicies,
}

var (
	guardResources = []string{middlewares, securityPolicies, authorizationPolicies}
	childResources = append([]string{certificates, istioGateways, virtualServices, destinationRules, serviceEntries, gateways, httpRoutes, services, endpointSlices, routeFilters}, guardResources...)
)

func qualify(plural, group string) string {
	if plural == gateways && group == cluster.IstioGateways.Group {
		return istioGateways
	}
	return plural
}

type id struct{ resource, namespace, name string }

func idOf(resource, namespace, name string) id {
	return id{resource: resource, namespace: namespace, name: name}
}

func (i id) String() string { return i.resource + " " + i.namespace + "/" + i.name }

type object struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              json.RawMessage `json:"spec"`
	Status            struct {
		ObservedGeneration int64                                      `json:"observedGeneration"`
		URL                string                                     `json:"url"`
		Certificate        string                                     `json:"certificate"`
		Conditions         []cluster.Condition                        `json:"conditions"`
		Access             string                                     `json:"access"`
		Ancestors          []struct{ Conditions []cluster.Condition } `json:"ancestors"`
	} `json:"status"`
	resource string
}

func (o *object) id() id { return idOf(o.resource, o.Namespace, o.Name) }

func (o *object) version() uint64 {
	n, _ := strconv.ParseUint(o.ResourceVersion, 10, 64) // etcd's revision
	return n
}

func (o *object) ready() cluster.Condition {
	for _, c := range o.Status.Conditions {
		if c.Type == "Ready" {
			return c
		}
	}
	return cluster.Condition{}
}

// isAccepted is true of a policy whose present generation a gateway has taken in.
func (o *object) isAccepted() bool {
	return len(o.Status.Ancestors) > 0 && o.Status.Ancestors[0].Conditions[0].ObservedGeneration == o.Generation
}

func (o *object) isGuard() bool { return slices.Contains(guardResources, o.resource) }

func (o *object) controlled() bool { return o.Labels[cluster.Group+"/controlled"] == "true" }

// owner is zero for an object that has none. Across namespaces there is no UID.
func (o *object) owner() (id, types.UID) {
	plural := map[string]string{"Domain": domains, "DomainService": domainServices}
	if ref := metav1.GetControllerOfNoCopy(o); ref != nil {
		return idOf(plural[ref.Kind], o.Namespace, ref.Name), ref.UID
	}
	if parts := strings.Split(o.Annotations[cluster.Group+"/owner"], "/"); len(parts) == 3 {
		return idOf(plural[parts[0]], parts[1], parts[2]), ""
	}
	return id{}, ""
}

func (o *object) belongsTo(owner *object) bool {
	id, uid := o.owner()
	return id == owner.id() && (uid == "" || uid == owner.UID)
}

func specOf[T any](o *object) (spec T) {
	_ = json.Unmarshal(o.Spec, &spec) // A schema has checked its types.
	return spec
}

type domainSpec struct {
	Hostname          string   `json:"hostname"`
	Issuer            string   `json:"issuer,omitempty"`
	GatewayClass      string   `json:"gatewayClass,omitempty"`
	GatewayRef        string   `json:"gatewayRef,omitempty"`
	AllowedNamespaces []string `json:"allowedNamespaces,omitempty"`
	AllowExternal     bool     `json:"allowExternal"`
	SignIn            *signIn  `json:"signIn,omitempty"`
	Access            access   `json:"access,omitzero"`
}

type signIn struct {
	Provider      string      `json:"provider"`
	IstioProvider string      `json:"istioProvider"`
	Destination   destination `json:"destination"`
}

type access struct {
	SignIn    *bool    `json:"signIn,omitempty"`
	AllowFrom []string `json:"allowFrom,omitempty"`
}

func (o *object) domain() domainSpec { return specOf[domainSpec](o) }

func (d domainSpec) target() target {
	switch {
	case d.GatewayClass != "":
		return gatewayAPI
	case d.GatewayRef != "":
		return gatewayRef
	}
	return istio
}

type siteSpec struct {
	Domain            string            `json:"domain"`
	Subdomain         string            `json:"subdomain"`
	Path              string            `json:"path"`
	Destination       destination       `json:"destination"`
	RouteAnnotations  map[string]string `json:"routeAnnotations,omitempty"`
	Aliases           []string          `json:"aliases,omitempty"`
	Access            access            `json:"access,omitzero"`
	Paths             []pathSpec        `json:"paths,omitempty"`
	AllowedNamespaces []string          `json:"allowedNamespaces,omitempty"`
}

type destination struct {
	Host     string `json:"host"`
	External bool   `json:"external,omitempty"`
	Port     struct {
		Number int `json:"number"`
	} `json:"port,omitzero"`
}

type pathSpec struct {
	Path   string `json:"path"`
	Access access `json:"access"`
}

func (o *object) site() siteSpec { return specOf[siteSpec](o) }

func domainAt(reference string) id {
	namespace, name, _ := strings.Cut(reference, "/")
	return idOf(domains, namespace, name)
}

// servicePort is the only port of a Service.
func (o *object) servicePort() int {
	return specOf[struct{ Ports []struct{ Port int } }](o).Ports[0].Port
}

// hostname is what a Gateway or a Certificate is for, and else empty.
func (o *object) hostname() string {
	s := specOf[struct {
		DNSNames  []string
		Servers   []struct{ Hosts []string }
		Listeners []struct{ Hostname string }
	}](o)
	name := ""
	switch {
	case len(s.DNSNames) > 0:
		name = s.DNSNames[0]
	case len(s.Servers) > 0:
		name = path.Base(s.Servers[0].Hosts[0]) // A namespace may come first.
	case len(s.Listeners) > 0:
		name = s.Listeners[0].Hostname
	}
	return strings.TrimPrefix(name, "*.")
}
