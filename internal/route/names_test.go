package route

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/resources"
)

// A different name would have every certificate issued again on upgrade.
func TestNameIsStable(t *testing.T) {
	if got := Name("homelab.internal", resources.Key{Namespace: "homelab", Name: "home"}, "tls"); got != "home-tls-24qolzasdxfm" {
		t.Errorf("got %s", got)
	}
}

func TestNamesAreValidAndDistinct(t *testing.T) {
	long := strings.Repeat("a", 252)
	seen := map[string]string{}
	for _, owner := range [][2]string{
		{"a", "b-c"}, {"a-b", "c"}, {"a", "b.c"}, {"a", "1"}, {"a", "x1"}, {"a", long + "a"}, {"a", long + "b"}, {"a", long[:25] + ".b"},
	} {
		key := resources.Key{Namespace: owner[0], Name: owner[1]}
		name := Name("homelab.internal", key, "external")
		if faults := validation.IsDNS1035Label(name + "-ipv4"); faults != nil {
			t.Errorf("%s: %v", name, faults)
		}
		if other, taken := seen[name]; taken {
			t.Errorf("%s and %s both get %s", key, other, name)
		}
		seen[name] = key.String()
	}
}
