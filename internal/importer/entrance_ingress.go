package importer

import (
	"cmp"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// This file finds the gateway for an Ingress or an IngressRoute. A class is often all that keeps a site private, so nothing is guessed.

var (
	plainEntryPoints  = []string{"web", "http"}
	secureEntryPoints = []string{"websecure", "https"}
	// chartPorts are where Traefik's chart listens.
	chartPorts = crds.Ports{HTTP: 8000, HTTPS: 8443}
)

func (c *conversion) ingressEntrance(s *source, host string) (e entrance) {
	class, product := c.classOf(s.Site)
	target, isGiven := c.Gateways[class]
	if !isGiven && product == model.Traefik {
		target = c.traefikFor(s, host)
	}
	switch {
	case strings.Contains(target, "/"):
		e = c.gatewayEntrance(model.Parent{Gateway: crds.Reference(target, "")}, host)
	case target != "":
		e = entrance{choice: route.Choice{Class: target}, target: c.productOf(target)}
	default:
		e.choice.Class = "in-place-of-" + c.variables.slug(class)
		e.endanger("It is not known which gateway is for the ingress class %s: say so with --gateway %[1]s=NAMESPACE/GATEWAY, or --gateway %[1]s=GATEWAYCLASS", class)
	}
	e.product = product
	if e.choice.Class != "" && e.target == model.Traefik {
		e.ports = chartPorts
	}
	if entry, ok := s.TLSFor(host); ok && entry.Secret != "" {
		e.secret = resources.Key{Namespace: s.Namespace, Name: entry.Secret}
	}
	if product != model.Traefik || len(s.EntryPoints) == 0 {
		return e
	}
	isAmong := func(names []string) func(string) bool {
		return func(name string) bool { return slices.Contains(names, strings.ToLower(name)) }
	}
	e.isPlain = !slices.ContainsFunc(s.EntryPoints, isAmong(secureEntryPoints))
	if e.isPlain && !slices.ContainsFunc(s.EntryPoints, isAmong(plainEntryPoints)) {
		e.isPlain = false
		e.endanger("%s is only on the entry point %s, and a site is on the gateway's HTTPS listener", s.Name(), strings.Join(s.EntryPoints, " and "))
	}
	return e
}

// classOf returns the class that --gateway knows a route by, and what serves it.
func (c *conversion) classOf(s model.Site) (class string, product model.Product) {
	class = cmp.Or(s.Class, c.defaultClass())
	if s.Kind == model.IngressRoute {
		return cmp.Or(s.Class, "traefik"), model.Traefik
	}
	if o := c.get(ingressClasses, resources.Key{Name: class}); o != nil {
		return class, model.IngressProduct(o)
	}
	hasAnnotation := func(prefix string) bool {
		return slices.ContainsFunc(s.Annotations, func(a resources.Pair) bool { return strings.HasPrefix(a.Key, prefix) })
	}
	switch {
	case hasAnnotation(nginxPrefix) && !strings.Contains(class, "traefik"), strings.Contains(class, "nginx"):
		return cmp.Or(class, "default"), model.Nginx
	case hasAnnotation(traefikPrefix), strings.Contains(class, "traefik"):
		return cmp.Or(class, "traefik"), model.Traefik
	}
	return cmp.Or(class, "default"), ""
}

func (c *conversion) defaultClass() string {
	return once(c, "default class", func() string {
		for _, o := range c.all(ingressClasses) {
			if o.Annotations.Get("ingressclass.kubernetes.io/is-default-class") == "true" {
				return o.Name
			}
		}
		return ""
	})
}

// traefikFor returns a Gateway of the one Traefik that is there, or else its class. It is empty where there may be two.
func (c *conversion) traefikFor(s *source, host string) string {
	class := once(c, "Traefik's class", c.onlyTraefikClass)
	if class == "" {
		return ""
	}
	for _, o := range c.all(gateways) {
		spec := once(c, "Gateway "+o.String(), func() gatewaySpec { return specOf[gatewaySpec](o) })
		admits := func(l listener) bool {
			from := l.AllowedRoutes.Namespaces.From
			return l.Protocol == "HTTPS" && l.takes(host) && (from == "All" || from != "Selector" && o.Namespace == s.Namespace)
		}
		if spec.ClassName == class && slices.ContainsFunc(spec.Listeners, admits) {
			return o.String()
		}
	}
	return class
}

func (c *conversion) onlyTraefikClass() string {
	var ingress, gateway []string
	for _, o := range c.all(ingressClasses) {
		if model.IngressProduct(o) == model.Traefik {
			ingress = appendNew(ingress, o.Name)
		}
	}
	for _, s := range c.sources {
		if s.Class == "" {
			continue
		}
		if _, product := c.classOf(s.Site); product == model.Traefik {
			ingress = appendNew(ingress, s.Class)
		}
	}
	addClass := func(name string) {
		if c.productOf(name) == model.Traefik {
			gateway = appendNew(gateway, name)
		}
	}
	for _, o := range c.all(gatewayClasses) {
		addClass(o.Name)
	}
	for _, o := range c.all(gateways) {
		addClass(specOf[gatewaySpec](o).ClassName)
	}
	if len(ingress) > 1 || len(gateway) > 1 {
		return ""
	}
	return append(gateway, "traefik")[0]
}
