package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway/gatewayapi"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// What a plain install of Istio has, and what most Services do.
const (
	istioNamespace = "istio-system"
	istioGateway   = "istio-ingressgateway"
	usualPort      = 80
)

var (
	services        = groupKind{"", "Service"}
	deployments     = groupKind{"apps", "Deployment"}
	gatewayClasses  = groupKind{gatewayapi.Gateways.Group, "GatewayClass"}
	referenceGrants = groupKind{gatewayapi.Gateways.Group, "ReferenceGrant"}
)

// assume makes up whatever the operator would look for and the input lacks, and takes note of it.
func (w *world) assume() {
	granting := map[string]bool{}
	for key := range w.objects[referenceGrants] {
		granting[key.Namespace] = true
	}
	for _, e := range w.all(w.DomainServices.Type) {
		spec, _ := resources.Spec[crds.DomainServiceSpec](e.Object) // validated
		_ = spec.Normalize()
		domain := w.assumeDomain(crds.Reference(spec.Domain, e.Namespace))
		service, ok := spec.Destination.Service(e.Namespace, w.ClusterDomain)
		if ok && spec.Destination.Port.Number == 0 && w.objects[services][service] == nil {
			w.note("Assumed the port %d for DomainService %s: add Service %s to the input for the real one.", usualPort, e.Key, service)
			spec.Destination.Port.Number = usualPort
			e.Body = body(spec)
		}
		if ok && service.Namespace != e.Namespace && domain.Spec.GatewayClass+domain.Spec.GatewayRef != "" && !granting[service.Namespace] {
			w.note("Assumed a ReferenceGrant in %s from HTTPRoutes in %s to its Services.", service.Namespace, e.Namespace)
			w.makeUp(referenceGrants, resources.Key{Namespace: service.Namespace, Name: e.Namespace}, fmt.Sprintf(
				`{"spec":{"from":[{"group":%q,"kind":"HTTPRoute","namespace":%q}],"to":[{"group":"","kind":"Service"}]}}`, referenceGrants.group, e.Namespace))
		}
	}

	var domains []*route.Domain
	for _, e := range w.all(w.Domains.Type) {
		d, _ := w.Domain(e.Object) // validated
		domains = append(domains, d)
	}
	// The usual gateway first, since a selector may well mean that one.
	slices.SortStableFunc(domains, func(a, b *route.Domain) int { return len(a.Spec.GatewaySelector) - len(b.Spec.GatewaySelector) })
	placed := map[route.Choice]bool{}
	for _, d := range domains {
		switch {
		case d.Spec.GatewayRef != "":
			if w.objects[kindOf(gatewayapi.Gateways)][d.Choice().Ref.Key()] == nil {
				w.note("Assumed that Gateway %s exists and admits the routes: add it to the input to see which listener each attaches to.", d.Choice().Ref.Key())
				w.makeUp(kindOf(gatewayapi.Gateways), d.Choice().Ref.Key(), "")
			}
		case d.Spec.GatewayClass != "":
			if key := (resources.Key{Namespace: w.namespace, Name: d.Spec.GatewayClass}); w.objects[gatewayClasses][key] == nil {
				w.note("Assumed that GatewayClass %s exists.", key.Name)
				w.makeUp(gatewayClasses, key, "")
			}
		case !placed[d.Choice()]:
			placed[d.Choice()] = true
			w.assumeIstioGateway(d)
		}
	}
}

// assumeDomain makes up one that refuses as little as a Domain can, under a name that can never be real.
func (w *world) assumeDomain(key resources.Key) *route.Domain {
	e := w.objects[kindOf(w.Domains.Type)][key]
	if e == nil {
		spec := crds.DomainSpec{Hostname: key.Name + "." + key.Namespace + ".invalid", TLSSecret: "assumed", AllowExternal: true}
		if spec.Normalize() != nil {
			spec.Hostname = route.Name(w.Group, key, "domain") + ".invalid"
		}
		w.note("Assumed that Domain %s is %s on Istio, and admits everything: add it to the input for the real one.", key, spec.Hostname)
		e = w.makeUp(kindOf(w.Domains.Type), key, body(spec))
	}
	d, _ := w.Domain(e.Object)
	return d
}

func (w *world) assumeIstioGateway(d *route.Domain) {
	reader := w.registry(nil).NewReader(func() {})
	reader.Begin()
	defer reader.End()
	_, err := w.Families.For(d.Choice()).Resolve(reader, d.Key, d.Choice())
	if !conditions.HasReason(err, crds.MissingGatewayController) {
		return
	}
	key := resources.Key{Namespace: cmp.Or(d.Spec.GatewayNamespace, istioNamespace), Name: istioGateway}
	pods := labels.Set(d.Spec.GatewaySelector)
	var own resources.Pairs
	if len(pods) == 0 {
		pods = labels.Set{"istio": "ingressgateway"}
		own = resources.Pairs{{Key: "istio", Value: "ingressgateway"}}
	} else {
		key.Name = route.Name(w.Group, d.Key, "gateway")
	}
	w.note("Assumed an Istio gateway in the namespace %s whose Pods have %s: add its Deployment to the input for the real one.", key.Namespace, pods)
	podLabels, _ := json.Marshal(pods) // valid labels
	w.makeUp(deployments, key, `{"spec":{"template":{"metadata":{"labels":`+string(podLabels)+`}}}}`).Labels = own
}

func (w *world) makeUp(kind groupKind, key resources.Key, body string) *entry {
	e := &entry{Object: &resources.Object{Key: key, Body: body}}
	w.add(kind, e)
	return e
}

func body[S any](spec S) string {
	data, _ := json.Marshal(route.Body[S]{Spec: spec}) // of what was JSON before
	return string(data)
}
