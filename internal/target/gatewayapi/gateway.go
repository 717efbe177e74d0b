package gatewayapi

import (
	"errors"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// A wildcard listener does not match the hostname itself, so each port has two.
const (
	httpListener  = "http"
	httpsListener = "https"
	apexSuffix    = "-apex"
)

type gatewaySpec struct {
	ClassName string     `json:"gatewayClassName"`
	Listeners []listener `json:"listeners"`
}

type listener struct {
	AllowedRoutes struct {
		Namespaces namespaces `json:"namespaces"`
	} `json:"allowedRoutes"`
	Hostname string      `json:"hostname"`
	Name     string      `json:"name"`
	Port     int32       `json:"port"`
	Protocol string      `json:"protocol"`
	TLS      listenerTLS `json:"tls,omitzero"`
}

type listenerTLS struct {
	CertificateRefs []reference `json:"certificateRefs"`
	Mode            string      `json:"mode"`
}

type namespaces struct {
	From     string `json:"from"`
	Selector struct {
		MatchExpressions []expression `json:"matchExpressions"`
	} `json:"selector,omitzero"`
}

type expression struct {
	Key      string   `json:"key"`
	Operator string   `json:"operator"`
	Values   []string `json:"values"`
}

func (t *target) Gateway(r *controller.Run, d *site.Domain, place site.Place, tls site.TLS) error {
	if d.Spec.GatewayRef != "" {
		gateway, err := r.Get(Gateways, d.Gateway())
		if gateway == nil {
			return missingGateway(d.Gateway(), err)
		}
		return gatewayVerdict(gateway, nil, nil)
	}
	if err := r.Check(Gateways); err != nil {
		return err
	}
	// Roles alone cannot grant a cluster-wide read; the Gateway's status then has to tell.
	if class, err := r.GetSpec(classes, resources.Key{Name: place.Binding}); class == nil && err == nil {
		return conditions.Blocked(crds.MissingGatewayController, "GatewayClass %s does not exist: install its controller, or set gatewayClass to a name from `kubectl get gatewayclasses`", place.Binding)
	} else if _, err := site.Optional(class, err); err != nil {
		return err
	}
	listeners := listenersOf(d, tls.Secret)
	gateway, err := r.Apply(controller.Child{Type: Gateways, Key: d.Key, Annotations: d.Spec.GatewayAnnotations, SharedList: "listeners",
		Body: site.Body[gatewaySpec]{Spec: gatewaySpec{place.Binding, listeners}}})
	if err != nil {
		return err
	}
	if err := t.redirect(r, d); err != nil {
		return err
	}
	return gatewayVerdict(gateway, listeners, tls.Unissued)
}

func missingGateway(key resources.Key, err error) error {
	switch {
	case errors.Is(err, resources.ErrNotWatched):
		return conditions.Blocked(crds.MissingGatewayController, "%v", err)
	case err != nil:
		return err
	}
	return conditions.Blocked(crds.MissingGatewayController, "Gateway %s does not exist: create it, or correct the Domain's gatewayRef", key)
}

func listenersOf(d *site.Domain, secret string) (all []listener) {
	publishers := namespaces{From: "All"}
	if allowed := d.Spec.AllowedNamespaces; allowed != nil {
		publishers.From = "Selector"
		names := slices.Compact(slices.Sorted(slices.Values(append([]string{d.Namespace}, allowed...))))
		publishers.Selector.MatchExpressions = []expression{{"kubernetes.io/metadata.name", "In", names}}
	}
	plain := listener{Name: httpListener, Port: d.Spec.Ports.HTTP, Protocol: "HTTP"}
	secure := listener{Name: httpsListener, Port: d.Spec.Ports.HTTPS, Protocol: "HTTPS", TLS: listenerTLS{[]reference{{Kind: "Secret", Name: secret}}, "Terminate"}}
	plain.AllowedRoutes.Namespaces, secure.AllowedRoutes.Namespaces = namespaces{From: "Same"}, publishers
	for _, wildcard := range []listener{plain, secure} {
		apex := wildcard
		wildcard.Hostname, apex.Hostname, apex.Name = "*."+d.Spec.Hostname, d.Spec.Hostname, apex.Name+apexSuffix
		all = append(all, wildcard, apex)
	}
	return all
}

// redirect names no port, which means 443: a listener's own port is mostly behind a Service's.
func (t *target) redirect(r *controller.Run, d *site.Domain) error {
	toHTTPS := filter{Type: "RequestRedirect"}
	toHTTPS.RequestRedirect.Scheme, toHTTPS.RequestRedirect.StatusCode = "https", 301
	_, err := r.Apply(controller.Child{Type: t.routes, Key: resources.Key{Namespace: d.Namespace, Name: site.Name(t.group, d.Key, "redirect")},
		Body: site.Body[routeSpec]{Spec: routeSpec{
			ParentRefs: []reference{parent(d.Key, httpListener), parent(d.Key, httpListener+apexSuffix)},
			Rules:      []routeRule{{Filters: []filter{toHTTPS}, Matches: prefix("/")}},
		}}})
	return err
}

func (t *target) Listening(gateway *resources.Object) site.Listening {
	body, _ := resources.Decode[site.Body[gatewaySpec]](controller.Applied(t.group, gateway))
	for _, l := range body.Spec.Listeners {
		if l.Name == httpsListener && len(l.TLS.CertificateRefs) > 0 {
			return site.Listening{Hostname: strings.TrimPrefix(l.Hostname, "*."), Secret: l.TLS.CertificateRefs[0].Name, Binding: body.Spec.ClassName}
		}
	}
	return site.Listening{}
}
