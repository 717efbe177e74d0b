package istio

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/memo"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

const (
	gatewayLabel  = "istio"
	gatewayValues = "gateway-controller, ingressgateway, ingress, gateway"
	selectorField = "spec.gatewaySelector"
)

var (
	// The server picks the usual gateways. It cannot select by pod labels, so only a gatewaySelector makes us watch all workloads.
	usualGateways = workload.Indexes(func(*resources.Object) []string { return []string{""} }, labelled(workload.Deployments), labelled(workload.DaemonSets))
	workloadSpecs memo.Of[workload.Spec]
)

func labelled(t resources.Type) resources.Type {
	t.Selector = gatewayLabel + " in (" + gatewayValues + ")"
	return t
}

// A candidate is a workload that may be the gateway, and the labels that would select its pods.
type candidate struct {
	resources.Key
	pods, selector labels.Set
}

// Resolve finds the gateway's pods, since Istio reads a gateway's Secret from their namespace.
func (f *family) Resolve(c controller.Cache, domain resources.Key, choice route.Choice) (gateway.Gateway, error) {
	candidates, err := findCandidates(c, choice)
	if err != nil {
		return gateway.Gateway{Object: f.gatewayKey(domain)}, err
	}
	before, err := f.placedBefore(c, domain, choice, candidates)
	if err != nil {
		return gateway.Gateway{}, err
	}
	g, problem := choose(choice, before, candidates)
	g.Object = f.gatewayKey(domain)
	if choice.Selector == "" {
		g = discovered(g, before)
	}
	if len(candidates) > 0 {
		return g, problem
	}
	switch err := c.Check(Gateways); {
	case errors.Is(err, resources.ErrNotInstalled):
		return g, conditions.Because(conditions.MissingCRD, "%v", err).
			Blocked("spec.gatewayClass", "install Istio, or set gatewayClass or gatewayRef to use Gateway API")
	case err != nil:
		return g, err
	}
	return g, problem
}

// gatewayKey derives a name where Istio would refuse a VirtualService that refers to the Domain's own.
func (f *family) gatewayKey(domain resources.Key) resources.Key {
	if len(domain.Name) > validation.DNS1123LabelMaxLength || strings.Contains(domain.Name, ".") {
		domain.Name = route.GatewayName(f.group, domain)
	}
	return domain
}

func findCandidates(c controller.Cache, choice route.Choice) (candidates []candidate, err error) {
	wanted, _ := labels.ConvertSelectorToLabelsMap(choice.Selector) // one that is spoilt is as good as none
	indexes := usualGateways
	term := ""
	if len(wanted) > 0 {
		key := slices.Min(slices.Collect(maps.Keys(wanted)))
		indexes = workload.ByPodLabel
		term = key + "=" + wanted[key]
	}
	for _, index := range indexes {
		found, lookupErr := c.Lookup(index, term)
		if err == nil { // go on, so that both watches start together
			err = lookupErr
		}
		for _, o := range found {
			spec := workloadSpecs.Get(o.Body, func() workload.Spec { return workload.SpecOf(o) })
			if pods := spec.Template.Metadata.Labels; !o.Deleting && selects(wanted, pods) {
				candidates = append(candidates, candidate{Key: o.Key, pods: pods, selector: selectorFor(spec, wanted)})
			}
		}
	}
	return candidates, err
}

func selects(selector, pods labels.Set) bool {
	return labels.SelectorFromValidatedSet(selector).Matches(pods)
}

func selectorFor(spec workload.Spec, wanted labels.Set) labels.Set {
	pods := spec.Template.Metadata.Labels
	switch {
	case len(wanted) > 0:
		return wanted
	case pods.Has(gatewayLabel):
		return labels.Set{gatewayLabel: pods[gatewayLabel]}
	case len(spec.Selector.MatchLabels) > 0:
		return spec.Selector.MatchLabels
	}
	return pods
}

// placedBefore returns what the same choice came to last time, as far as the Domain's children show it.
func (f *family) placedBefore(c controller.Cache, domain resources.Key, choice route.Choice, candidates []candidate) (route.Placement, error) {
	stored, err := gateway.GatewayOf(c, f.group, Gateways, domain)
	if err != nil {
		return route.Placement{}, err
	}
	var before route.Placement
	if stored != nil && (stored.Record.Choice == choice || stored.Record.Format1 && choice == route.Choice{}) {
		before = stored.Record.Placement
	}
	if before.SecretNamespace != "" || len(candidates) < 2 || stored != nil && before == (route.Placement{}) {
		return before, nil
	}
	// The Gateway is gone, or does not say where its pods are. The Domain's oldest Certificate is beside them.
	var oldest *resources.Object
	for _, candidate := range candidates {
		key := resources.Key{Namespace: candidate.Namespace, Name: route.Name(f.group, domain, "tls")}
		o, err := read.Optional(c.GetSpec(certificate.Type, key))
		if err != nil {
			return before, err
		}
		if o != nil && (oldest == nil || resources.ByAge(o, oldest) < 0) {
			oldest = o
		}
	}
	if oldest != nil {
		before.SecretNamespace = oldest.Namespace
	}
	return before, nil
}

// choose keeps a Domain in the namespace that it has: anyone who can make a Deployment can make a candidate.
// Workloads in one namespace under one selector, such as two revisions, are one gateway.
func choose(choice route.Choice, before route.Placement, all []candidate) (gateway.Gateway, error) {
	namespace := cmp.Or(choice.Namespace, before.SecretNamespace)
	eligible := filter(all, func(c candidate) bool { return namespace == "" || c.Namespace == namespace })
	if same := filter(eligible, func(c candidate) bool { return c.selector.String() == before.PodLabels }); len(same) > 0 {
		eligible = same
	}

	g := gateway.Gateway{Placement: route.Placement{Choice: choice}, IDs: podLabels(eligible), HeardOn: podLabels(all)}
	if len(eligible) == 0 {
		// While the gateway is away, Domains that ask for it alike still share it.
		g.IDs = []string{cmp.Or(choice.Selector, "the usual gateway in "+choice.Namespace)}
		g.HeardOn = append(g.HeardOn, g.IDs...)
		return g, noGateway(choice, namespace)
	}
	first := slices.MinFunc(eligible, func(a, b candidate) int { return cmp.Compare(a.String(), b.String()) })
	if slices.ContainsFunc(eligible, func(c candidate) bool {
		return c.Namespace != first.Namespace || !maps.Equal(c.selector, first.selector)
	}) {
		return g, severalGateways(eligible)
	}
	g.Name = first.String()
	g.PodLabels = first.selector.String()
	g.SecretNamespace = first.Namespace
	g.GuardTarget = g.PodLabels + " in " + g.SecretNamespace
	g.GuardsByHost = true
	return g, nil
}

// discovered narrows a gateway that was found without a selector to the labels that it has or, while it is away, last had.
func discovered(g gateway.Gateway, before route.Placement) gateway.Gateway {
	if g.PodLabels == "" && before.PodLabels != "" {
		g.PodLabels = before.PodLabels
		g.IDs = append(g.IDs, before.PodLabels)
	}
	g.Resolved = g.PodLabels
	g.HeardOn = g.IDs
	if g.PodLabels != "" {
		g.HeardOn = []string{g.PodLabels} // any pod with these labels: we have not seen them all
	}
	return g
}

func podLabels(candidates []candidate) (ids []string) {
	for _, c := range candidates {
		ids = append(ids, c.pods.String())
	}
	return ids
}

func severalGateways(candidates []candidate) error {
	var names []string
	for _, c := range candidates {
		names = append(names, c.String()+" ("+c.selector.String()+")")
	}
	slices.Sort(names)
	return conditions.Because(crds.AmbiguousGatewayController, "There are several Istio gateways, %s", strings.Join(names, " and ")).
		Blocked(selectorField, "set gatewayNamespace, or gatewaySelector to pod labels that only one of them has")
}

func filter(all []candidate, keep func(candidate) bool) []candidate {
	return slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return !keep(c) })
}

func noGateway(choice route.Choice, namespace string) error {
	has := "the label istio with one of the values " + gatewayValues
	fix := "install Istio's ingress gateway, or set gatewaySelector or gatewayClass"
	if choice.Selector != "" {
		has = "pods with the labels " + choice.Selector
		fix = "install the gateway, or correct gatewaySelector"
	}
	where := "a watched namespace"
	if namespace != "" {
		where = "the namespace " + namespace
		fix += "; if it is in another namespace now, set gatewayNamespace to that"
	}
	return conditions.Because(crds.MissingGatewayController, "No Deployment or DaemonSet in %s has %s", where, has).
		Blocked(selectorField, "%s", fix)
}
