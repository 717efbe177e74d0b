package istio

import (
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

type gatewaySpec struct {
	Selector labels.Set `json:"selector"`
	Servers  []server   `json:"servers"`
}

type server struct {
	Hosts []string  `json:"hosts"`
	Port  port      `json:"port"`
	TLS   serverTLS `json:"tls"`
}

type serverTLS struct {
	CredentialName string `json:"credentialName,omitzero"`
	HTTPSRedirect  bool   `json:"httpsRedirect,omitzero"`
	Mode           string `json:"mode,omitzero"`
}

// Gateway has one HTTPS server for both names. With two, a browser that reuses
// its connection for the other name would reach the wrong one, and get a 404.
func (*target) Gateway(r *controller.Run, d *site.Domain, place site.Place, tls site.TLS) error {
	selector, err := labels.ConvertSelectorToLabelsMap(place.Binding)
	if err != nil {
		return err
	}
	hosts := []string{d.Spec.Hostname, "*." + d.Spec.Hostname}
	_, err = r.Apply(controller.Child{Type: Gateways, Key: d.Key, Annotations: d.Spec.GatewayAnnotations,
		Inherited: `{"spec":{"selector":{"istio":""}}}`,
		Body: site.Body[gatewaySpec]{Spec: gatewaySpec{selector, []server{
			{hosts, port{"http", d.Spec.Ports.HTTP, "HTTP"}, serverTLS{HTTPSRedirect: true}},
			{hosts, port{"https", d.Spec.Ports.HTTPS, "HTTPS"}, serverTLS{CredentialName: tls.Secret, Mode: "SIMPLE"}},
		}}}})
	return err
}

func (t *target) Listening(gateway *resources.Object) site.Listening {
	spec := applied[gatewaySpec](t, gateway)
	for _, s := range spec.Servers {
		if s.TLS.CredentialName != "" && len(s.Hosts) > 0 {
			return site.Listening{Hostname: strings.TrimPrefix(s.Hosts[0], "*."), Secret: s.TLS.CredentialName, Binding: spec.Selector.String()}
		}
	}
	return site.Listening{}
}
