package istio

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

const (
	gatewayLabel  = "istio"
	gatewayValues = "gateway-controller, ingressgateway, ingress, gateway"
)

type workloadSpec struct {
	Selector struct {
		MatchLabels labels.Set `json:"matchLabels"`
	} `json:"selector"`
	Template struct {
		Metadata struct {
			Labels labels.Set `json:"labels"`
		} `json:"metadata"`
	} `json:"template"`
}

var (
	// The server picks the usual gateways. It cannot select by pod labels, so only a gatewaySelector makes us watch all workloads.
	usualGateways = workloads(gatewayLabel+" in ("+gatewayValues+")", func(*resources.Object) []string { return []string{""} })
	byPodLabel    = workloads("", func(o *resources.Object) (terms []string) {
		spec, _ := resources.Spec[workloadSpec](o)
		for key, value := range spec.Template.Metadata.Labels {
			terms = append(terms, key+"="+value)
		}
		return terms
	})
)

func workloads(selector string, terms func(*resources.Object) []string) (indexes []*resources.Index) {
	for _, name := range []string{"Deployment", "DaemonSet"} {
		indexes = append(indexes, &resources.Index{Terms: terms, Type: resources.Type{Group: "apps", Version: "v1",
			Resource: strings.ToLower(name) + "s", Kind: name, Selector: selector, Transform: resources.Only[site.Body[workloadSpec], struct{}]{}}})
	}
	return indexes
}

// Place finds the gateway's pods, since Istio reads a gateway's Secret from their namespace.
func (t *target) Place(c controller.Cache, d *site.Domain) (site.Place, error) {
	place, problem := onePlace(c, d.Spec.GatewaySelector)
	if !site.Is(problem, crds.MissingGatewayController, crds.AmbiguousGatewayController) {
		return place, problem
	}
	gateway, err := site.Optional(c.GetSpec(Gateways, d.Key))
	if gateway != nil {
		place, err = t.Bound(c, t.Listening(gateway).Binding)
	}
	return place, cmp.Or(err, problem)
}

func (*target) Bound(c controller.Cache, binding string) (site.Place, error) {
	selector, err := labels.ConvertSelectorToLabelsMap(binding)
	if err != nil || len(selector) == 0 {
		return site.Place{}, nil // not a selector that we wrote
	}
	// The usual gateways are watched anyway, and mostly have the answer.
	places, err := site.Optional(findPlaces(c, usualGateways, "", selector))
	if len(places) == 0 && err == nil {
		places, err = site.Optional(placesWith(c, selector))
	}
	if len(places) == 0 {
		return site.Place{Binding: binding}, err
	}
	return places[0], err
}

func onePlace(c controller.Cache, wanted labels.Set) (site.Place, error) {
	places, err := placesWith(c, wanted)
	switch {
	case err != nil:
		return site.Place{}, err
	case len(places) == 1:
		return places[0], nil
	case len(places) > 1:
		var names []string
		for _, p := range places {
			names = append(names, p.ID+" ("+p.Binding+")")
		}
		return site.Place{}, conditions.Blocked(crds.AmbiguousGatewayController,
			"there are several Istio gateways, %s: set gatewaySelector to pod labels that only one of them has", strings.Join(names, " and "))
	}
	if err := c.Check(Gateways); errors.Is(err, resources.ErrNotInstalled) {
		return site.Place{}, conditions.Blocked(conditions.MissingCRD, "%v: install Istio, or set gatewayClass or gatewayRef to use Gateway API", err)
	} else if err != nil {
		return site.Place{}, err
	}
	if len(wanted) > 0 {
		return site.Place{}, conditions.Blocked(crds.MissingGatewayController,
			"no Deployment or DaemonSet in a watched namespace has pods with the labels %s: install the gateway, or correct gatewaySelector", wanted)
	}
	return site.Place{}, conditions.Blocked(crds.MissingGatewayController,
		"no Deployment or DaemonSet in a watched namespace has the label istio with one of the values %s: install Istio's ingress gateway, or set gatewaySelector or gatewayClass", gatewayValues)
}

func placesWith(c controller.Cache, wanted labels.Set) ([]site.Place, error) {
	if len(wanted) == 0 {
		return findPlaces(c, usualGateways, "", nil)
	}
	key := slices.Min(slices.Collect(maps.Keys(wanted)))
	return findPlaces(c, byPodLabel, key+"="+wanted[key], wanted)
}

// findPlaces counts workloads in one namespace under one selector, such as two revisions, as one gateway.
func findPlaces(c controller.Cache, indexes []*resources.Index, term string, wanted labels.Set) (places []site.Place, err error) {
	for _, index := range indexes {
		found, lookupErr := c.Lookup(index, term)
		if err == nil { // go on, so that both watches start together
			err = lookupErr
		}
		for _, o := range found {
			spec, _ := resources.Spec[workloadSpec](o)
			pods, selector := spec.Template.Metadata.Labels, wanted
			if o.Deleting || !labels.SelectorFromValidatedSet(wanted).Matches(pods) {
				continue
			}
			if len(selector) == 0 {
				if selector = spec.Selector.MatchLabels; pods.Has(gatewayLabel) {
					selector = labels.Set{gatewayLabel: pods[gatewayLabel]}
				} else if len(selector) == 0 {
					selector = pods
				}
			}
			places = append(places, site.Place{ID: o.String(), Namespace: o.Namespace, Binding: selector.String()})
		}
	}
	slices.SortFunc(places, func(a, b site.Place) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Binding, b.Binding), cmp.Compare(a.ID, b.ID))
	})
	return slices.CompactFunc(places, func(a, b site.Place) bool { return a.Namespace == b.Namespace && a.Binding == b.Binding }), err
}
