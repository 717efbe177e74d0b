package istio

import (
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// This file finds the servers of anyone's Gateways. Istio merges all that select a pod, whatever their namespaces.

// A listing is one host of one server of a Gateway.
type listing struct {
	gateway  *resources.Object
	selector labels.Set
	// server is its index in the Gateway.
	server int
	port   int32
	// secure servers are told apart by the name that a client sends with TLS. The others have their whole port.
	secure, redirects bool
	// namespace is where VirtualServices may come from, or empty for anywhere.
	namespace, host string
}

func listingsOf(o *resources.Object) (all []listing) {
	spec, _ := resources.Spec[gatewaySpec](o) // unreadable serves nothing
	for i, s := range spec.Servers {
		if !slices.Contains([]string{"", "0.0.0.0", "::"}, s.Bind) {
			continue // it has a listener of its own
		}
		secure := slices.Contains([]string{"HTTPS", "TLS"}, strings.ToUpper(s.Port.Protocol))
		for _, host := range s.Hosts {
			l := listing{
				gateway:   o,
				selector:  spec.Selector,
				server:    i,
				port:      s.Port.Number,
				secure:    secure,
				redirects: s.TLS.HTTPSRedirect,
				host:      strings.ToLower(host),
			}
			if namespace, name, qualified := strings.Cut(l.host, "/"); qualified {
				l.host = name
				l.namespace = strings.TrimPrefix(namespace, "*")
			}
			if l.namespace == "." {
				l.namespace = o.Namespace
			}
			all = append(all, l)
		}
	}
	return all
}

func (l listing) isOn(pods []labels.Set) bool {
	return slices.ContainsFunc(pods, func(pod labels.Set) bool { return selects(l.selector, pod) })
}

// terms are where the listing is in gatewaysByServer.
func (l listing) terms() []string {
	if l.secure {
		return []string{hostTerm(l.host)}
	}
	return []string{hostTerm(l.host), plainTerm(l.port)}
}

func hostTerm(host string) string { return "server for " + host }
func plainTerm(port int32) string { return "server without TLS on " + strconv.Itoa(int(port)) }

var gatewaysByServer = &resources.Index{Type: Gateways, Terms: func(o *resources.Object) (terms []string) {
	for _, l := range listingsOf(o) {
		terms = append(terms, l.terms()...)
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}}

func findListings(c controller.Cache, terms []string) (all []listing, err error) {
	for _, term := range terms {
		found, err := c.Lookup(gatewaysByServer, term)
		if err != nil {
			return nil, err
		}
		for _, o := range found {
			all = append(all, slices.DeleteFunc(listingsOf(o), func(l listing) bool { return !slices.Contains(l.terms(), term) })...)
		}
	}
	return all, nil
}

// termsOver returns the terms of a name, and of each wildcard over it, from the name outwards.
func termsOver(name string) []string {
	terms := []string{hostTerm(name)}
	for _, suffix := range slices.Backward(address.Suffixes(name)) {
		if suffix != name {
			terms = append(terms, hostTerm("*."+suffix))
		}
	}
	return append(terms, hostTerm("*"))
}

// isDomains is true of a Gateway that a Domain made. Package claim settles what those may have.
func (f *family) isDomains(o *resources.Object) bool {
	_, ok := route.GatewayRecordOf(f.group, o)
	return ok
}

// A binding is what is cached of another's VirtualService.
type binding struct {
	Gateways []string `json:"gateways"`
	Hosts    []string `json:"hosts"`
}

// othersRoutesByGateway is watched only while another's Gateway has a server over a Domain's hostname.
func othersRoutesByGateway(group string) *resources.Index {
	t := virtualServices
	t.Selector = group + "/controlled!=true"
	t.Transform = resources.Only[route.Body[binding], struct{}]{}
	return &resources.Index{Type: t, Terms: gatewaysOf}
}

// gatewaysOf returns the Gateways of a VirtualService, each as namespace/name.
func gatewaysOf(o *resources.Object) (keys []string) {
	spec, _ := resources.Spec[binding](o) // unreadable serves nothing
	for _, name := range spec.Gateways {
		key := crds.Reference(strings.TrimPrefix(name, "./"), o.Namespace)
		if parts := strings.Split(name, "."); len(parts) > 1 && !strings.Contains(name, "/") {
			key = resources.Key{Namespace: parts[1], Name: parts[0]} // the old form, name.namespace.svc
		}
		keys = append(keys, key.String())
	}
	return keys
}
