package faults

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"homelab.internal/homelab-operator/test/cluster"
)

// How the tests read objects. They use none of the operator's types, so that they cannot share its mistakes.

const (
	domains          = "domains"
	services         = "domainservices"
	certificates     = "certificates"
	deployments      = "deployments"
	istioGateways    = "istio-gateways"
	virtualServices  = "virtualservices"
	destinationRules = "destinationrules"
	serviceEntries   = "serviceentries"
	gateways         = "gateways"
	httpRoutes       = "httproutes"
	coreServices     = "services"
	endpointSlices   = "endpointslices"

	gatewayClass = "stand-in"
)

var recorded = map[string]cluster.Resource{
	domains: cluster.Domains, services: cluster.DomainServices, certificates: cluster.Certificates, deployments: cluster.Deployments,
	istioGateways: cluster.IstioGateways, virtualServices: cluster.VirtualServices,
	destinationRules: cluster.DestinationRules, serviceEntries: cluster.ServiceEntries,
	gateways: cluster.Gateways, httpRoutes: cluster.HTTPRoutes, coreServices: cluster.Services, endpointSlices: cluster.EndpointSlices,
}

var childResources = []string{certificates, istioGateways, virtualServices, destinationRules, serviceEntries, gateways, httpRoutes, coreServices, endpointSlices}

func qualify(plural, group string) string {
	if plural == gateways && group == cluster.IstioGateways.Group {
		return istioGateways
	}
	return plural
}

// A target is a family of gateway kinds.
type target = *targetKinds

type targetKinds struct {
	name, gateways, routes, routeKind string
	// The children of a Domain and of a site, and those that an external destination adds.
	ofDomain, ofSite, external []string
	// watches is all that the operator reads for this target alone.
	watches []string
}

var (
	istio = &targetKinds{"istio", istioGateways, virtualServices, "VirtualService",
		[]string{certificates, istioGateways}, []string{destinationRules, virtualServices}, []string{serviceEntries},
		[]string{istioGateways, virtualServices, destinationRules, deployments}}
	gatewayAPI = &targetKinds{"gateway-api", gateways, httpRoutes, "HTTPRoute",
		[]string{certificates, gateways, httpRoutes}, []string{httpRoutes}, []string{coreServices, endpointSlices},
		[]string{gateways, httpRoutes, "gatewayclasses"}}
	targets = []target{istio, gatewayAPI}
)

func (t *targetKinds) other() target {
	return map[target]target{istio: gatewayAPI, gatewayAPI: istio}[t]
}

type id struct{ resource, namespace, name string }

func (i id) String() string { return i.resource + " " + i.namespace + "/" + i.name }

type object struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              json.RawMessage `json:"spec"`
	Status            struct {
		ObservedGeneration int64               `json:"observedGeneration"`
		URL                string              `json:"url"`
		Certificate        string              `json:"certificate"`
		Conditions         []cluster.Condition `json:"conditions"`
	} `json:"status"`
	resource string
}

func (o *object) id() id { return id{o.resource, o.Namespace, o.Name} }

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

func (o *object) controlled() bool { return o.Labels[cluster.Group+"/controlled"] == "true" }

// owner is zero for an object that has none. Across namespaces there is no UID.
func (o *object) owner() (id, types.UID) {
	plural := map[string]string{"Domain": domains, "DomainService": services}
	if ref := metav1.GetControllerOfNoCopy(o); ref != nil {
		return id{plural[ref.Kind], o.Namespace, ref.Name}, ref.UID
	}
	if parts := strings.Split(o.Annotations[cluster.Group+"/owner"], "/"); len(parts) == 3 {
		return id{plural[parts[0]], parts[1], parts[2]}, ""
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
	Issuer            string   `json:"issuer"`
	GatewayClass      string   `json:"gatewayClass,omitempty"`
	AllowedNamespaces []string `json:"allowedNamespaces,omitempty"`
	AllowExternal     bool     `json:"allowExternal"`
}

func (o *object) domain() domainSpec { return specOf[domainSpec](o) }

func (d domainSpec) target() target {
	if d.GatewayClass != "" {
		return gatewayAPI
	}
	return istio
}

type serviceSpec struct {
	Domain      string `json:"domain"`
	Subdomain   string `json:"subdomain"`
	Path        string `json:"path"`
	Destination struct {
		Host     string `json:"host"`
		External bool   `json:"external,omitempty"`
		Port     struct {
			Number int `json:"number"`
		} `json:"port"`
	} `json:"destination"`
	RouteAnnotations map[string]string `json:"routeAnnotations,omitempty"`
}

func (o *object) service() serviceSpec { return specOf[serviceSpec](o) }

func domainAt(reference string) id {
	namespace, name, _ := strings.Cut(reference, "/")
	return id{domains, namespace, name}
}

// A route is what a VirtualService or an HTTPRoute serves.
type route struct {
	domain              id
	host, path, backend string
	port                int
}

func (r route) url() string { return "https://" + r.host + strings.TrimSuffix(r.path, "/") }

// route is zero for all but the operator's routes to a site.
func (o *object) route() route {
	if !o.controlled() || o.resource != virtualServices && o.resource != httpRoutes {
		return route{}
	}
	s := specOf[struct {
		Gateways, Hosts []string
		HTTP            []struct {
			Match []struct{ URI struct{ Exact string } }
			Route []struct {
				Destination struct {
					Host string
					Port struct{ Number int }
				}
			}
		}
		Hostnames  []string
		ParentRefs []struct{ Namespace, Name string }
		Rules      []struct {
			Matches     []struct{ Path struct{ Value string } }
			BackendRefs []struct {
				Name string
				Port int
			}
		}
	}](o)
	switch {
	case len(s.Hosts) > 0:
		to := s.HTTP[0].Route[0].Destination
		return route{domainAt(s.Gateways[0]), s.Hosts[0], cmp.Or(s.HTTP[0].Match[0].URI.Exact, "/"), to.Host, to.Port.Number}
	case len(s.Hostnames) > 0:
		parent, to := s.ParentRefs[0], s.Rules[0].BackendRefs[0]
		return route{id{domains, cmp.Or(parent.Namespace, o.Namespace), parent.Name}, s.Hostnames[0], s.Rules[0].Matches[0].Path.Value, to.Name, to.Port}
	}
	return route{}
}

// gatewayOf names the Gateway that a route object needs.
func gatewayOf(o *object) id {
	domain := o.route().domain
	return id{map[string]string{virtualServices: istioGateways, httpRoutes: gateways}[o.resource], domain.namespace, domain.name}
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
		name = s.Servers[0].Hosts[0]
	case len(s.Listeners) > 0:
		name = s.Listeners[0].Hostname
	}
	return strings.TrimPrefix(name, "*.")
}
