package istio

import (
	"testing"

	"homelab.internal/homelab-operator/resources"
)

func TestEffectiveRule(t *testing.T) {
	in := func(namespace, name string, created int64, policy bool, exportTo ...string) rule {
		r := rule{&resources.Object{Key: resources.Key{Namespace: namespace, Name: name}, Created: created}, ruleSpec{ExportTo: exportTo}}
		if policy {
			r.TrafficPolicy = &trafficPolicy{}
		}
		return r
	}
	ours := in("app", "ours", 2, true)
	for name, c := range map[string]struct {
		exact, wildcard []rule
		gateway, want   string
	}{
		"an older policy wins":              {[]rule{ours, in("app", "old", 1, true)}, nil, "gw", "old"},
		"an older rule without one doesn't": {[]rule{ours, in("app", "old", 1, false)}, nil, "gw", "ours"},
		"nor one that is not exported":      {[]rule{ours, in("app", "old", 1, true, ".")}, nil, "gw", "ours"},
		"nor a wildcard beside ours":        {[]rule{ours}, []rule{in("app", "all", 1, true)}, "gw", "ours"},
		"the gateway's namespace is first":  {[]rule{ours}, []rule{in("gw", "all", 3, false)}, "gw", "all"},
		"unless it is the root":             {[]rule{ours, in(rootNamespace, "mesh", 1, true)}, nil, rootNamespace, "ours"},
		"where only private rules are":      {[]rule{ours, in(rootNamespace, "own", 3, true, ".")}, nil, rootNamespace, "own"},
		"other namespaces are not read":     {[]rule{in("other", "ours", 1, true)}, nil, "gw", ""},
	} {
		got := ""
		if used := effective([][]rule{c.exact, c.wildcard}, c.gateway, "app"); used != nil {
			got = used.Name
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
