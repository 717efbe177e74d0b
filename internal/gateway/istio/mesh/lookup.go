package mesh

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

// ruleSpec is what we write of a DestinationRule, and what we need of another's.
type ruleSpec struct {
	ExportTo         []string          `json:"exportTo,omitzero"`
	Host             string            `json:"host"`
	Subsets          []struct{}        `json:"subsets,omitzero"`
	TrafficPolicy    *trafficPolicy    `json:"trafficPolicy,omitzero"`
	WorkloadSelector *workloadSelector `json:"workloadSelector,omitzero"`
}

type workloadSelector struct {
	MatchLabels labels.Set `json:"matchLabels,omitzero"`
}

type trafficPolicy struct {
	Ports []portPolicy `json:"portLevelSettings,omitzero"`
	TLS   clientTLS    `json:"tls,omitzero"`
}

type portPolicy struct {
	Port port      `json:"port"`
	TLS  clientTLS `json:"tls,omitzero"`
}

type port struct {
	Number int32 `json:"number"`
}

type clientTLS struct {
	CredentialName     string   `json:"credentialName,omitzero"`
	InsecureSkipVerify bool     `json:"insecureSkipVerify,omitzero"`
	Mode               string   `json:"mode,omitzero"`
	SNI                string   `json:"sni,omitzero"`
	SubjectAltNames    []string `json:"subjectAltNames,omitzero"`
}

// A rule is a DestinationRule, with its host in full.
type rule struct {
	*resources.Object
	ruleSpec
}

func (m *Mesh) parse(o *resources.Object) rule {
	spec, _ := resources.Spec[ruleSpec](o) // unreadable matches no host
	if spec.Host != "*" && !strings.Contains(spec.Host, ".") {
		spec.Host = m.serviceHost(resources.Key{Namespace: o.Namespace, Name: spec.Host})
	}
	return rule{Object: o, ruleSpec: spec}
}

func (r rule) matches(host string) bool {
	suffix, isWildcard := strings.CutPrefix(r.Host, "*")
	return r.Host == host || isWildcard && strings.HasSuffix(host, suffix)
}

// ofSite is also true under another API group, whose operator follows the same rules.
func (r rule) ofSite() bool {
	return slices.ContainsFunc(r.Owners, func(o resources.Owner) bool { return o.Kind == "DomainService" })
}

// isPlaceholder is true of the rule of a site with tls: Auto. Placeholders give way to all other rules, but not to each other:
// they would all go, and all come back.
func (m *Mesh) isPlaceholder(r rule) bool {
	if len(r.Subsets) > 0 || r.WorkloadSelector != nil {
		return false
	}
	labelled := r.Labels.Get(m.group+"/controlled") == "true"
	if r.TrafficPolicy == nil {
		return labelled || r.ofSite()
	}
	// An inherited rule loses this policy when its site adopts it.
	inherited := labelled && len(r.Owners) == 0
	return inherited && reflect.DeepEqual(r.TrafficPolicy, &trafficPolicy{TLS: clientTLS{Mode: "DISABLE"}})
}

// Wildcards are few, so they share a term. Placeholders have their own, so that the plain sites of a Service do not wake each other.
const (
	wildcardTerm    = "wildcard rules"
	placeholderTerm = "placeholders for "
)

func (m *Mesh) terms(o *resources.Object) []string {
	r := m.parse(o)
	switch {
	case strings.HasPrefix(r.Host, "*"):
		return []string{wildcardTerm}
	case m.isPlaceholder(r):
		return []string{placeholderTerm + r.Host}
	}
	return []string{r.Host}
}

// rulesFor returns the rules that match a host, oldest first, without the site's own.
func (m *Mesh) rulesFor(c controller.Cache, host string, site resources.Key, withPlaceholders bool) ([]rule, error) {
	terms := []string{host, wildcardTerm}
	if withPlaceholders {
		terms = append(terms, placeholderTerm+host)
	}
	var rules []rule
	for _, index := range []*resources.Index{m.ownRules, m.otherRules} {
		for _, term := range terms {
			found, err := c.Lookup(index, term)
			if err != nil {
				return nil, err
			}
			for _, o := range found {
				r := m.parse(o)
				// One that only has the site's name is left to Apply, which says NotOwned.
				if r.Key != site && r.matches(host) {
					rules = append(rules, r)
				}
			}
		}
	}
	slices.SortFunc(rules, func(a, b rule) int { return resources.ByAge(a.Object, b.Object) })
	return rules, nil
}
