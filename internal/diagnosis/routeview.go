package diagnosis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// A routeView is what a VirtualService or an HTTPRoute, of anyone's making, asks of a gateway. It is all that is cached of one.
type routeView struct {
	Istio   bool
	Hosts   []string
	Parents []parent
	// Prefixes are the paths under which it takes every request.
	Prefixes []string
}

type parent struct {
	Kind        string `json:"kind"`
	Namespace   string `json:"namespace"`
	Name        string `json:"name"`
	SectionName string `json:"sectionName"`
	Port        int32  `json:"port"`
}

func (p parent) key() resources.Key { return resources.Key{Namespace: p.Namespace, Name: p.Name} }

// takes reports whether the route competes for a path. The longer prefix wins on
// Gateway API. Istio only puts a catch-all last, and leaves the order of the rest open.
func (c routeView) takes(path string) bool {
	return slices.ContainsFunc(c.Prefixes, func(prefix string) bool {
		return cmp.Or(strings.TrimSuffix(prefix, "/"), "/") == path || c.Istio && prefix != "/" && strings.HasPrefix(path, prefix)
	})
}

func routesByHost(t resources.Type) *resources.Index {
	t.Selector = ""
	t.Transform = toRouteView{}
	return &resources.Index{Type: t, Terms: func(o *resources.Object) []string { return decode[routeView](o.Body).Hosts }}
}

// routeSpec has the fields of both kinds.
type routeSpec struct {
	Hosts    []string `json:"hosts"`
	Gateways []string `json:"gateways"`
	HTTP     []struct {
		Match []match `json:"match"`
	} `json:"http"`

	Hostnames  []string `json:"hostnames"`
	ParentRefs []parent `json:"parentRefs"`
	Rules      []struct {
		Matches []match `json:"matches"`
	} `json:"rules"`
}

type match struct {
	Name string `json:"name"`
	URI  *struct {
		Prefix string `json:"prefix"`
	} `json:"uri"`
	Path struct {
		Type  string `json:"type"`
		Value string `json:"value"`
	} `json:"path"`
	IgnoreURICase bool `json:"ignoreUriCase"`
	// Others, such as headers or a method, leave most requests alone.
	Others jsontext.Value `json:",embed"`
}

type toRouteView struct{}

func (toRouteView) Transform(o *resources.Object) {
	spec := specOf[routeSpec](o)
	c := routeView{Istio: len(spec.Hosts) > 0}
	for _, host := range append(spec.Hosts, spec.Hostnames...) {
		c.Hosts = append(c.Hosts, strings.ToLower(host))
	}
	for _, gateway := range spec.Gateways {
		key := crds.Reference(strings.TrimPrefix(gateway, "./"), o.Namespace)
		c.Parents = append(c.Parents, parent{Namespace: key.Namespace, Name: key.Name})
	}
	for _, p := range spec.ParentRefs {
		p.Namespace = cmp.Or(p.Namespace, o.Namespace)
		if cmp.Or(p.Kind, "Gateway") == "Gateway" && p.Port != 80 {
			c.Parents = append(c.Parents, p)
		}
	}
	for _, rule := range spec.HTTP {
		c.add(rule.Match)
	}
	for _, rule := range spec.Rules {
		c.add(rule.Matches)
	}
	body, _ := json.Marshal(c, json.OmitZeroStructFields(true)) // of strings that were JSON
	o.Body = string(body)
	o.Status = ""
	o.Annotations = nil
	o.Owners = nil
}

func (c *routeView) add(matches []match) {
	if len(matches) == 0 {
		matches = []match{{}}
	}
	for _, m := range matches {
		switch {
		case len(m.Others) > 0:
		case m.URI != nil && m.URI.Prefix != "":
			c.Prefixes = append(c.Prefixes, m.URI.Prefix)
		case m.URI == nil && cmp.Or(m.Path.Type, "PathPrefix") == "PathPrefix":
			c.Prefixes = append(c.Prefixes, cmp.Or(m.Path.Value, "/"))
		}
	}
}
