package gatewayapi

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/route"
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

func (f *family) RenderGateway(d *route.Domain, g gateway.Gateway, record route.GatewayRecord, unissued error) gateway.Rendering {
	dialect := dialects[g.Controller]
	if choice := record.Choice; choice.IsRef() {
		verdict := func(live *resources.Object) error {
			if live == nil {
				return missingGateway(choice.Ref.Key())
			}
			return dialect.gatewayVerdict(live, nil, nil)
		}
		return gateway.Rendering{Parts: []gateway.Part{{Child: controller.Child{Type: Gateways, Key: choice.Ref.Key()}, Theirs: true, Verdict: verdict}}}
	}
	listeners := listenersOf(d, record.Hostname, record.Secret)
	own := gateway.Part{
		Child: controller.Child{
			Type:        Gateways,
			Key:         d.Key,
			Annotations: route.Annotate(f.group, d.Spec.GatewayAnnotations, record),
			SharedList:  "listeners",
			Body:        route.Body[gatewaySpec]{Spec: gatewaySpec{ClassName: record.Choice.Class, Listeners: listeners}},
		},
		Verdict: func(live *resources.Object) error { return dialect.gatewayVerdict(live, listeners, unissued) },
	}
	return gateway.Rendering{Parts: []gateway.Part{own, f.redirect(d)}}
}

func listenersOf(d *route.Domain, hostname, secret string) (all []listener) {
	plain := listener{Name: httpListener, Port: d.Spec.Ports.HTTP, Protocol: "HTTP"}
	plain.AllowedRoutes.Namespaces.From = "Same"

	secure := listener{Name: httpsListener, Port: d.Spec.Ports.HTTPS, Protocol: "HTTPS"}
	secure.TLS = listenerTLS{CertificateRefs: []reference{{Kind: "Secret", Name: secret}}, Mode: "Terminate"}
	publishers := &secure.AllowedRoutes.Namespaces
	publishers.From = "All"
	if names := d.Publishers(); names != nil {
		publishers.From = "Selector"
		publishers.Selector.MatchExpressions = []expression{{Key: "kubernetes.io/metadata.name", Operator: "In", Values: names}}
	}

	for _, wildcard := range []listener{plain, secure} {
		apex := wildcard
		apex.Name += apexSuffix
		apex.Hostname = hostname
		wildcard.Hostname = "*." + hostname
		all = append(all, wildcard, apex)
	}
	return all
}

// redirect names no port, which means 443: a listener's own port is mostly behind a Service's.
func (f *family) redirect(d *route.Domain) gateway.Part {
	toHTTPS := filter{Type: "RequestRedirect"}
	toHTTPS.RequestRedirect.Scheme = "https"
	toHTTPS.RequestRedirect.StatusCode = 301
	spec := routeSpec{
		ParentRefs: parents(d.Key, httpListener, httpListener+apexSuffix),
		Rules:      []routeRule{{Filters: []filter{toHTTPS}, Matches: prefix("/")}},
	}
	key := resources.Key{Namespace: d.Namespace, Name: route.Name(f.group, d.Key, "redirect")}
	return gateway.Part{Child: controller.Child{Type: f.routes, Key: key, Body: route.Body[routeSpec]{Spec: spec}}}
}
