package backend

import (
	"crypto/x509"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

const caKey = "ca.crt"

// ConfigMaps is watched only while a site names a caConfigMap. All that is cached of one is whether it has a CA.
var ConfigMaps = resources.Type{Version: "v1", Resource: "configmaps", Kind: "ConfigMap", Transform: onlyHasCA{}}

type onlyHasCA struct{}

// HasCA is the cached body of a ConfigMap that has one.
const HasCA = `{"hasCA":true}`

func (onlyHasCA) Transform(o *resources.Object) {
	body, _ := resources.Decode[struct {
		Data map[string]string `json:"data"`
	}](o.Body) // unreadable has none
	if x509.NewCertPool().AppendCertsFromPEM([]byte(body.Data[caKey])) {
		o.Body = HasCA
	} else if o.Body != HasCA {
		o.Body = ""
	}
	o.Labels = nil
	o.Annotations = nil
}

// checkCA returns what is wrong with a destination's caConfigMap. Not every gateway says.
func checkCA(c controller.Cache, namespace string, to route.Backend) (problem, err error) {
	if to.CAConfigMap == "" {
		return nil, nil
	}
	key := resources.Key{Namespace: namespace, Name: to.CAConfigMap}
	field := to.Field + ".caConfigMap"
	o, err := c.GetSpec(ConfigMaps, key)
	switch {
	case read.Unseen(err):
		return conditions.Because(conditions.Failed, "ConfigMap %s cannot be checked: %v", key, err).
			Blocked(field, "install the operator with components/backend-tls"), nil
	case err != nil:
		return nil, err
	case o == nil:
		return conditions.Because(conditions.Failed, "ConfigMap %s does not exist", key).
			Blocked(field, "create it: kubectl create configmap -n %s %s --from-file=%s=your-ca.pem", key.Namespace, key.Name, caKey), nil
	case o.Body != HasCA:
		return conditions.Because(conditions.Failed, "ConfigMap %s has no PEM certificate under the key %s", key, caKey).
			Blocked(field, "put the CA's certificate there, from -----BEGIN CERTIFICATE----- on"), nil
	}
	return nil, nil
}
