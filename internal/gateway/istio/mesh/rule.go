package mesh

import (
	"fmt"
	"reflect"
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/takeover"
	"homelab.internal/homelab-operator/resources"
)

// Rule returns the site's DestinationRule, as one part. That is Absent where there must be none. Only the site's own back end has an empty one.
func (b Backend) Rule(step string) []gateway.Part {
	if b.to.For != "" && b.to.TLS == crds.TLSAuto {
		return nil
	}
	part := b.placeholder()
	if b.to.TLS != crds.TLSAuto {
		part = b.tlsRule()
	}
	part.Step = step
	return []gateway.Part{part}
}

func (b Backend) present(spec ruleSpec) gateway.Part {
	return gateway.Part{Child: controller.Child{
		Type:      b.mesh.rules,
		Key:       b.site,
		Inherited: takeover.DestinationRuleFields,
		Body:      route.Body[ruleSpec]{Spec: spec},
	}}
}

func (b Backend) absent() gateway.Part {
	return gateway.Part{Absent: true, Child: controller.Child{Type: b.mesh.rules, Key: b.site}}
}

// placeholder is the rule for tls: Auto, which says nothing. Istio uses one rule for a host, so even that would hide others.
func (b Backend) placeholder() gateway.Part {
	if len(b.others) == 0 {
		return b.present(ruleSpec{Host: b.Host()})
	}
	other := b.others[0]
	if b.hasAdditions() {
		part := b.present(ruleSpec{Host: b.Host()})
		part.Note = fmt.Sprintf("This rule stays for what was added to it, and may hide DestinationRule %s, which also matches %s", other.Key, b.Host())
		return part
	}
	part := b.absent()
	part.Note = fmt.Sprintf("The site has no rule of its own: it gives way to DestinationRule %s, which also matches %s", other.Key, b.Host())
	return part
}

// Hiding returns the site's rule if that is empty, and has to give way. It needs nothing of the site, which may be invalid or gone.
func (m *Mesh) Hiding(c controller.Cache, site resources.Key) ([]controller.Owned, error) {
	o, err := read.Optional(c.GetSpec(m.rules, site))
	if o == nil || o.Deleting {
		return nil, err
	}
	own := m.parse(o)
	if own.TrafficPolicy != nil || !m.isPlaceholder(own) {
		return nil, nil
	}
	others, err := read.Optional(m.rulesFor(c, own.Host, site, false))
	if len(others) == 0 {
		return nil, err
	}
	return []controller.Owned{{Type: m.rules, Object: o}}, nil
}

// hasAdditions reports whether someone has put settings of their own into the site's rule, which would go with it.
func (b Backend) hasAdditions() bool {
	if b.stored == nil {
		return false
	}
	type settings struct {
		Subsets       any `json:"subsets"`
		TrafficPolicy any `json:"trafficPolicy"`
	}
	live, _ := resources.Spec[settings](b.stored) // any JSON fits
	applied, _ := resources.Decode[route.Body[settings]](controller.Applied(b.mesh.group, b.stored))
	return live.Subsets != nil || live.TrafficPolicy != nil && !reflect.DeepEqual(live.TrafficPolicy, applied.Spec.TrafficPolicy)
}

// applied returns what was last written to a rule of ours, whatever has been done to it since.
func (m *Mesh) applied(o *resources.Object) ruleSpec {
	body, _ := resources.Decode[route.Body[ruleSpec]](controller.Applied(m.group, o)) // unreadable is empty
	return body.Spec
}

// tlsRule is for one port, and for the gateways' namespaces alone.
func (b Backend) tlsRule() gateway.Part {
	spec := ruleSpec{
		ExportTo:      b.gatewayNamespaces,
		Host:          b.Host(),
		TrafficPolicy: &trafficPolicy{Ports: []portPolicy{{Port: port{Number: b.to.Number}, TLS: b.tls()}}},
	}
	if len(spec.ExportTo) == 0 {
		return b.withoutGateway(spec)
	}
	if other, ok := b.mergedWith(); ok {
		part := b.present(ruleSpec{Host: b.Host(), TrafficPolicy: &trafficPolicy{TLS: b.tls()}})
		part.Note = fmt.Sprintf("This rule stays one for all ports and clients, since Istio has merged it with DestinationRule %s", other)
		return part
	}
	part := b.present(b.withSiblings(spec))
	part.Verdict = b.checkEffect
	part.Note = b.note()
	return part
}

// mergedWith is for a working rule of an earlier release, which has no exportTo. It returns another's rule that Istio merges
// with that. With an exportTo it would merge them no more, and the gateway would lose one of the two.
func (b Backend) mergedWith() (resources.Key, bool) {
	i := slices.IndexFunc(b.others, func(r rule) bool {
		return r.Namespace == b.site.Namespace && r.Host == b.Host() && r.ExportTo == nil && !r.ofSite() && !b.mesh.isPlaceholder(r)
	})
	if i < 0 || b.stored == nil {
		return resources.Key{}, false
	}
	unchanged := reflect.DeepEqual(b.mesh.applied(b.stored), ruleSpec{Host: b.Host(), TrafficPolicy: &trafficPolicy{TLS: b.tls()}})
	return b.others[i].Key, unchanged && b.checkEffect(b.stored) == nil
}

// withoutGateway leaves a rule for those that it had: a gateway that we cannot find may still serve.
func (b Backend) withoutGateway(spec ruleSpec) gateway.Part {
	if b.stored != nil && b.mesh.applied(b.stored).TrafficPolicy != nil {
		spec.ExportTo = b.mesh.applied(b.stored).ExportTo
		return b.present(b.withSiblings(spec))
	}
	part := b.absent()
	part.Verdict = func(*resources.Object) error {
		return conditions.Because(conditions.Pending, "The setting tls: %s is for the Domain's gateway alone, which has not been found yet", b.to.TLS).
			Syncing("if this lasts, see the Domain's status")
	}
	return part
}

// maxPorts bounds a rule, and so how often a new site has all its siblings written.
const maxPorts = 16

// withSiblings adds the ports and gateways of the namespace's other sites on this host. Istio uses only one of their rules,
// so each has to speak for all. A rule starts with its own port and gateway, and only those are taken from it.
func (b Backend) withSiblings(spec ruleSpec) ruleSpec {
	exportTo := slices.Clone(spec.ExportTo)
	ports := slices.Clone(spec.TrafficPolicy.Ports)
	for _, other := range b.others {
		if !b.isSibling(other) || other.Deleting {
			continue
		}
		theirs := b.mesh.applied(other.Object)
		if theirs.TrafficPolicy == nil || len(theirs.TrafficPolicy.Ports) == 0 || len(theirs.ExportTo) == 0 {
			continue
		}
		if len(exportTo) > 0 && !slices.Contains(exportTo, theirs.ExportTo[0]) {
			exportTo = append(exportTo, theirs.ExportTo[0])
		}
		own := theirs.TrafficPolicy.Ports[0]
		if len(ports) < maxPorts && !slices.ContainsFunc(ports, func(p portPolicy) bool { return p.Port == own.Port }) {
			ports = append(ports, own)
		}
	}
	return ruleSpec{ExportTo: exportTo, Host: spec.Host, TrafficPolicy: &trafficPolicy{Ports: ports}}
}

func (b Backend) isSibling(r rule) bool {
	return r.Namespace == b.site.Namespace && r.ofSite() && r.Labels.Get(b.mesh.group+"/controlled") == "true"
}

// tls names the back end, since Istio would otherwise send and verify the name that the browser asked for.
func (b Backend) tls() clientTLS {
	if b.to.TLS == crds.TLSDisable {
		return clientTLS{Mode: "DISABLE"}
	}
	name := b.to.NameToVerify()
	tls := clientTLS{Mode: "SIMPLE"}
	if !isAddress(name) {
		tls.SNI = name
	}
	if b.to.TLS == crds.TLSSkipVerify {
		tls.InsecureSkipVerify = true
		return tls
	}
	if b.to.CAConfigMap != "" {
		tls.CredentialName = "configmap://" + b.site.Namespace + "/" + b.to.CAConfigMap
	}
	tls.SubjectAltNames = []string{name} // with an SNI and none of these, Istio checks no name
	return tls
}
