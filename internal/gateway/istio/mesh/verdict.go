package mesh

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

const tlsField = "spec.destination.tls"

// clients are the pods of the Domain's own gateway.
func (b Backend) clients() []client {
	if len(b.pods) == 0 {
		return []client{{namespace: b.gatewayNamespaces[0]}}
	}
	var all []client
	for _, pods := range b.pods {
		all = append(all, client{namespace: b.gatewayNamespaces[0], labels: pods})
	}
	return all
}

// serviceNamespace is the site's for its own ServiceEntry, and a guess for a host that only the mesh knows.
func (b Backend) serviceNamespace() string { return cmp.Or(b.to.Service.Namespace, b.site.Namespace) }

// checkEffect reports a tls setting that the gateway will not use.
func (b Backend) checkEffect(live *resources.Object) error {
	rules := append(slices.Clone(b.others), b.mesh.parse(live))
	for _, from := range b.clients() {
		decisive, used := effective(rules, from, b.serviceNamespace())
		if !used || !b.isMetBy(decisive.tlsFor(b.to.Number)) {
			return b.noEffect(decisive, used, from)
		}
	}
	return nil
}

// isMetBy leaves the CA and the name to another's rule, unless the site has set them.
func (b Backend) isMetBy(got clientTLS) bool {
	want := b.tls()
	switch {
	case got.Mode != want.Mode || got.InsecureSkipVerify != want.InsecureSkipVerify:
		return false
	case b.to.CAConfigMap != "" && got.CredentialName != want.CredentialName:
		return false
	}
	return b.to.ServerName == "" || slices.Equal(got.SubjectAltNames, want.SubjectAltNames)
}

func (b Backend) noEffect(decisive *rule, used bool, from client) error {
	because := func(reason, format string, args ...any) conditions.Cause {
		return conditions.Because(reason, "The setting tls: %s has no effect, because %s", b.to.TLS, fmt.Sprintf(format, args...))
	}
	switch {
	case !slices.Contains([]string{from.namespace, b.serviceNamespace(), rootNamespace}, b.site.Namespace) || decisive == nil:
		return because(crds.Unsupported, "Istio does not look for DestinationRules for %s in the namespace %s", b.Host(), b.site.Namespace).
			Blocked(tlsField, "move this DomainService to %s", b.serviceNamespace())
	case !used:
		return because(crds.Unsupported, "DestinationRule %s has a workloadSelector, and hides other rules for %s from its whole namespace", decisive.Key, b.Host()).
			Blocked(tlsField, "narrow the host of that rule, or remove it")
	case decisive.TrafficPolicy == nil && b.mesh.isPlaceholder(*decisive):
		return because(conditions.Pending, "the empty DestinationRule %s has yet to give way", decisive.Key).
			Syncing("if this lasts, delete that rule")
	case b.willAddOurPort(*decisive):
		return because(conditions.Pending, "Istio uses DestinationRule %s, which has yet to add port %d", decisive.Key, b.to.Number).
			Syncing("if this lasts, see the status of DomainService %s", decisive.Key)
	}
	return because(crds.Unsupported, "Istio uses DestinationRule %s for %s", decisive.Key, b.Host()).
		Blocked(tlsField, "make the two agree on port %d, or remove one", b.to.Number)
}

func (b Backend) willAddOurPort(r rule) bool {
	if !b.isSibling(r) || r.tlsFor(b.to.Number).Mode != "" {
		return false
	}
	applied := b.mesh.applied(r.Object)
	return len(applied.ExportTo) > 0 && applied.TrafficPolicy != nil && len(applied.TrafficPolicy.Ports) < maxPorts
}

// note says what may be wrong with a tls setting that has its effect.
func (b Backend) note() string {
	var notes []string
	if b.to.TLS == crds.TLSVerify && b.to.Service.Name != "" && b.to.CAConfigMap == "" && b.to.ServerName == "" {
		notes = append(notes, fmt.Sprintf("No public CA signs %s: unless the gateway's system roots have your own, set caConfigMap or serverName", b.Host()))
	}
	theirs := slices.DeleteFunc(slices.Clone(b.others), rule.ofSite)
	if before, used := effective(theirs, b.clients()[0], b.serviceNamespace()); used {
		notes = append(notes, fmt.Sprintf("DestinationRule %s also matches %s, and the gateway uses only one of the two", before.Key, b.Host()))
	}
	return strings.Join(notes, ". ")
}
