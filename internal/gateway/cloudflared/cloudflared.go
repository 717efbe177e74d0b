// Package cloudflared reads the rules of a Cloudflare tunnel, where they are in a ConfigMap.
package cloudflared

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

// Image is the last part of the name of its image.
const Image = "cloudflared"

// Rules say where a tunnel takes each request. The first that matches wins.
type Rules []Rule

// Rule is one entry of a configuration's ingress.
type Rule struct {
	Hostname      string `json:"hostname,omitzero"`
	Path          string `json:"path,omitzero"`
	Service       Origin `json:"service"`
	OriginRequest struct {
		HostHeader string `json:"httpHostHeader,omitzero"`
	} `json:"originRequest,omitzero"`
}

// Origin is a URL, or one of cloudflared's own answers such as http_status:404.
type Origin string

type config struct {
	Ingress       Rules `json:"ingress"`
	OriginRequest struct {
		HostHeader string `json:"httpHostHeader"`
	} `json:"originRequest"`
}

// configMap is what is cached of one: its rules, and no credentials.
type configMap struct {
	Data  map[string]string `json:"data,omitempty"`
	Rules Rules             `json:"rules,omitempty"`
}

type onlyRules struct{}

func (onlyRules) Transform(o *resources.Object) {
	body, _ := resources.Decode[configMap](o.Body) // unreadable has none
	for _, name := range slices.Sorted(maps.Keys(body.Data)) {
		var file config
		if yaml.Unmarshal([]byte(body.Data[name]), &file) != nil || len(body.Rules) > 0 {
			continue
		}
		body.Rules = file.Ingress
		for i, rule := range file.Ingress {
			body.Rules[i].OriginRequest.HostHeader = cmp.Or(rule.OriginRequest.HostHeader, file.OriginRequest.HostHeader)
		}
	}
	text, _ := json.Marshal(configMap{Rules: body.Rules}) // of what was JSON
	o.Body = string(text)
	o.Annotations = nil
}

// RulesOf returns the rules that a tunnel's Pods mount. They are nil where they cannot be read, as when Cloudflare keeps them.
func RulesOf(c controller.Cache, namespace string, pods workload.Template) (Rules, error) {
	for _, name := range pods.ConfigMaps() {
		t := resources.Type{Version: "v1", Resource: "configmaps", Kind: "ConfigMap", Namespace: namespace, Name: name, Transform: onlyRules{}}
		o, err := read.Optional(c.GetSpec(t, resources.Key{Namespace: namespace, Name: name}))
		if err != nil {
			return nil, err
		}
		if o == nil {
			continue
		}
		if body, _ := resources.Decode[configMap](o.Body); len(body.Rules) > 0 {
			return body.Rules, nil
		}
	}
	return nil, nil
}

// OriginsOf returns each that can get a request with this Host.
func (rules Rules) OriginsOf(host string) (origins []Origin) {
	taken := false
	for _, rule := range rules {
		matches := !taken && rule.matches(host)
		if (matches || strings.EqualFold(rule.OriginRequest.HostHeader, host)) && strings.Contains(string(rule.Service), "://") {
			origins = append(origins, rule.Service)
		}
		taken = taken || matches && rule.Path == ""
	}
	return origins
}

// matches takes a wildcard for any number of labels, and not for the name itself.
func (r Rule) matches(host string) bool {
	pattern := strings.ToLower(r.Hostname)
	suffix, isWildcard := strings.CutPrefix(pattern, "*")
	return pattern == "" || pattern == host || isWildcard && strings.HasSuffix(host, suffix)
}

// Service returns the one that the origin's host would name, from a Pod in a namespace.
func (o Origin) Service(namespace string) (resources.Key, bool) {
	address, err := url.Parse(string(o))
	if err != nil {
		return resources.Key{}, false
	}
	parts := strings.Split(strings.ToLower(address.Hostname()), ".")
	if len(parts) > 1 {
		namespace = parts[1]
	}
	return resources.Key{Namespace: namespace, Name: parts[0]}, len(parts) < 3 || parts[2] == "svc"
}
