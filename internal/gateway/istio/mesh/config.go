package mesh

import (
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/memo"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

// Config is what we read of the mesh's configuration.
type Config struct {
	Providers []provider  `json:"extensionProviders,omitempty"`
	Defaults  proxyConfig `json:"defaultConfig,omitzero"`
}

type provider struct {
	Name string    `json:"name"`
	HTTP *extAuthz `json:"envoyExtAuthzHttp,omitzero"`
	GRPC *extAuthz `json:"envoyExtAuthzGrpc,omitzero"`
}

type extAuthz struct {
	Service    string             `json:"service"`
	Port       intstr.IntOrString `json:"port"`
	PathPrefix string             `json:"pathPrefix,omitzero"`
	FailOpen   bool               `json:"failOpen,omitzero"`
	Headers    []string           `json:"includeRequestHeadersInCheck,omitempty"`
	OldHeaders []string           `json:"includeHeadersInCheck,omitempty"`
	Added      addedHeaders       `json:"includeAdditionalHeadersInCheck,omitempty"`
}

// addedHeaders keeps only X-Forwarded-For: another may be a secret.
type addedHeaders map[string]string

func (a *addedHeaders) UnmarshalJSON(data []byte) error {
	var all map[string]any
	err := json.Unmarshal(data, &all)
	for name, value := range all {
		if strings.EqualFold(name, forwardedFor) {
			*a = addedHeaders{forwardedFor: fmt.Sprint(value)}
		}
	}
	return err
}

type proxyConfig struct {
	Topology *struct {
		Hops          int       `json:"numTrustedProxies,omitzero"`
		ProxyProtocol *struct{} `json:"proxyProtocol,omitzero"`
	} `json:"gatewayTopology,omitzero"`
}

// configMap is one of istiod's, and then what is cached of it.
type configMap struct {
	Data struct {
		Mesh string `json:"mesh"`
	} `json:"data,omitzero"`
	Config *Config `json:"config,omitzero"`
}

type onlyMeshConfig struct{}

func (onlyMeshConfig) Transform(o *resources.Object) {
	body, _ := resources.Decode[configMap](o.Body) // unreadable has none
	if body.Data.Mesh != "" && (o.Name == "istio" || strings.HasPrefix(o.Name, "istio-")) {
		body.Config = &Config{}
		_ = yaml.Unmarshal([]byte(body.Data.Mesh), body.Config) // what cannot be read has no provider
	}
	o.Body = ""
	if body.Config != nil {
		text, _ := json.Marshal(configMap{Config: body.Config}) // of what was JSON
		o.Body = string(text)
	}
	o.Labels = nil
	o.Annotations = nil
}

var configIndexes memo.Of[*resources.Index]

// configsIn returns those of a namespace: one for each revision of Istio, and any that they share.
func configsIn(c controller.Cache, namespace string) (configs []Config, err error) {
	term := "the mesh's configuration in " + namespace
	index := configIndexes.Get(namespace, func() *resources.Index {
		t := resources.Type{Version: "v1", Resource: "configmaps", Kind: "ConfigMap", Namespace: namespace, Transform: onlyMeshConfig{}}
		return &resources.Index{Type: t, Terms: func(o *resources.Object) []string {
			if o.Body == "" {
				return nil
			}
			return []string{term}
		}}
	})
	found, err := read.Optional(c.Lookup(index, term))
	for _, o := range found {
		body, _ := resources.Decode[configMap](o.Body) // as Transform wrote it
		configs = append(configs, *body.Config)
	}
	return configs, err
}

// readConfigs looks in the usual place, beside the gateway, and then beside istiod. It returns none if it can see none.
func readConfigs(c controller.Cache, gatewayNamespace string) ([]Config, error) {
	for _, namespace := range []string{rootNamespace, gatewayNamespace} {
		if configs, err := configsIn(c, namespace); len(configs) > 0 || err != nil {
			return configs, err
		}
	}
	istiods, err := workload.WithPodLabels(c, "", labels.Set{"app": "istiod"})
	if len(istiods) == 0 || err != nil {
		return nil, err
	}
	return configsIn(c, istiods[0].Namespace)
}
