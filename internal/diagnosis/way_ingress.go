package diagnosis

import (
	"fmt"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
	"homelab.internal/homelab-operator/resources"
)

// This file finds the ways of an Ingress and of an IngressRoute.

var allIngressClasses = &resources.Index{
	Type:  resources.Type{Group: "networking.k8s.io", Version: "v1", Resource: "ingressclasses", Kind: "IngressClass", ClusterScoped: true},
	Terms: func(*resources.Object) []string { return []string{""} },
}

func (v view) ingressWays(s model.Site, host string) []way {
	addresses := decode[backend.Published](s.Status).Addresses()
	class, missing := v.ingressClass(s, addresses)
	if missing.State != "" {
		return []way{noWay(missing)}
	}
	product := model.Traefik // it needs no IngressClass
	name := s.Class
	if class != nil {
		product = model.IngressProduct(class)
		name = class.Name
	} else if !v.isForTraefik(s) {
		product = ""
	}
	if product == model.Traefik {
		return v.traefikWays(s, host, addresses)
	}

	w := way{id: "IngressClass " + name, addresses: addresses, port: 80}
	w.Product = product
	w.gateway = Link{Name: gatewayLink, Object: strings.TrimSpace("IngressClass " + name), State: OK}
	among := v.proxies("", chartLabels[product]...).at(addresses)
	if product == model.Nginx && len(among.proxies) == 0 {
		w.Product = "" // Traefik can serve this class too
	}
	all := v.through(w, among)
	if entry, ok := s.TLSFor(host); ok {
		w.port = 443
		w.secure = true
		w.secrets = secretOf(s, entry)
		all = append(all, v.through(w, among)...)
	}
	return all
}

func secretOf(s model.Site, entry model.TLS) []resources.Key {
	if entry.Secret == "" {
		return nil
	}
	return []resources.Key{{Namespace: s.Namespace, Name: entry.Secret}}
}

// ingressClass returns none for an Ingress that a controller may take without one. The link is set if none will.
func (v view) ingressClass(s model.Site, addresses []string) (*resources.Object, Link) {
	l := Link{Name: gatewayLink}
	classes, err := v.lookupIn(allIngressClasses, "", "")
	if err != nil {
		return nil, Link{}
	}
	var names []string
	for _, o := range classes {
		if o.Name == s.Class || s.Class == "" && o.Annotations.Get("ingressclass.kubernetes.io/is-default-class") == "true" {
			return o, Link{}
		}
		names = append(names, o.Name)
	}
	// Some controllers take a class by its name alone. An address in the status shows that, unless it is left from one that does not.
	needsClass := func(product model.Product) bool {
		return slices.ContainsFunc(v.proxies("", chartLabels[product]...).proxies, func(p *proxy) bool { return p.hasAddress(addresses) })
	}
	switch {
	case s.ClassIsAnnotation && (len(addresses) > 0 || v.isForTraefik(s)):
		return nil, Link{}
	case len(addresses) > 0 && !needsClass(model.Traefik) && !needsClass(model.Nginx):
		return nil, Link{}
	case s.Class == "":
		l = l.is(Broken, "%s names no IngressClass, none is the default, and no controller has given it an address", s.Name())
	default:
		l = l.is(Broken, "IngressClass %s does not exist", s.Class)
	}
	if len(names) == 1 && (s.Class == "" || !s.ClassIsAnnotation) {
		return nil, l.fix("Set spec.ingressClassName to %s", names[0]).unproven()
	}
	return nil, l.fix("Install its controller, or name a class from `kubectl get ingressclasses`").unproven()
}

// isForTraefik is for an Ingress whose class has no object, or cannot be read.
func (v view) isForTraefik(s model.Site) bool {
	return slices.ContainsFunc(v.proxies("", chartLabels[model.Traefik]...).proxies, func(p *proxy) bool {
		why, _ := traefikIgnores(p.settings, s)
		return s.Class == "traefik" || why == "" && s.ClassIsAnnotation && (s.Class == "" || p.settings != nil)
	})
}

// traefikWays returns one for each entry point of each Traefik that takes the route.
func (v view) traefikWays(s model.Site, host string, addresses []string) (all []way) {
	base := way{id: string(model.Traefik), addresses: addresses}
	base.Product = model.Traefik
	if entry, ok := s.TLSFor(host); ok {
		base.secrets = secretOf(s, entry)
	}
	among := v.proxies("", chartLabels[model.Traefik]...).at(addresses)
	if len(among.proxies) == 0 {
		return v.entryPointWays(s, host, base, among, nil)
	}
	for _, p := range among.proxies {
		all = append(all, v.entryPointWays(s, host, base, candidates{proxies: []*proxy{p}}, p.settings)...)
	}
	return all
}

func (v view) entryPointWays(s model.Site, host string, base way, among candidates, settings traefik.Settings) (all []way) {
	points := entryPointsFor(s, settings)
	named := slices.DeleteFunc(slices.Clone(points), func(p traefik.EntryPoint) bool {
		if len(s.EntryPoints) == 0 {
			return !p.IsDefault
		}
		return !slices.ContainsFunc(s.EntryPoints, func(name string) bool { return strings.EqualFold(name, p.Name) })
	})
	_, wantsTLS := s.TLSFor(host)
	wayOf := func(p traefik.EntryPoint) way {
		w := base
		w.port = p.Port
		w.secure = p.HasTLS || s.AsksTLS
		w.gateway = Link{Name: gatewayLink, Object: "Traefik's entry point " + p.Name, State: OK}
		if !w.secure {
			w.secrets = nil
		}
		return v.through(w, among)[0]
	}

	if len(named) == 0 {
		usual := points[max(0, slices.IndexFunc(points, func(p traefik.EntryPoint) bool { return p.HasTLS }))]
		fix := "Set spec.entryPoints[0] to " + usual.Name
		if s.Kind == model.Ingress {
			fix = annotate("entrypoints", usual.Name)
		}
		return []way{wayOf(usual).refuses(fix, "Traefik has no entry point named %s", strings.Join(s.EntryPoints, " or "))}
	}
	why, fix := traefikIgnores(settings, s)
	hasTLS := s.AsksTLS || slices.ContainsFunc(named, func(p traefik.EntryPoint) bool { return p.HasTLS })
	for _, p := range named {
		w := wayOf(p)
		switch {
		case why != "":
			w = w.refuses(fix, "Traefik %s ignores %s, since it %s", w.proxy.Key, s.Name(), why)
		case p.RedirectsTo != "" && slices.ContainsFunc(s.Rules, func(r model.Rule) bool { return len(r.Backends) > 0 }):
			w = w.refuses("Put the route on that entry point", "The route is on the entry point %s, which redirects every request to %s", p.Name, p.RedirectsTo)
		case w.secure && w.publicPort == 80:
			w = w.refuses("Put the route on the entry point for HTTPS", "The route asks for TLS, and is on the entry point %s, which has port 80", p.Name)
		case wantsTLS && !hasTLS && settings != nil:
			w.secure = true
			w.publicPort = 0
			w = w.refuses("Put the route on an entry point that has TLS", "%s has a certificate for %s, but Traefik serves it only without TLS, on the entry point %s", s.Name(), host, p.Name)
		}
		all = append(all, w)
	}
	return all
}

// entryPointsFor guesses by their names where the settings are not known.
func entryPointsFor(s model.Site, settings traefik.Settings) (points []traefik.EntryPoint) {
	if settings != nil {
		return settings.EntryPoints()
	}
	if len(s.EntryPoints) == 0 {
		return traefik.ChartEntryPoints
	}
	for _, name := range s.EntryPoints {
		points = append(points, traefik.EntryPoint{Name: name, HasTLS: strings.Contains(name, "secure") || strings.Contains(name, "https")})
	}
	return points
}

// annotate is the fix that sets one of Traefik's annotations on an Ingress.
func annotate(name, value string) string {
	return fmt.Sprintf("Set metadata.annotations[%q] to %q", model.TraefikPrefix+name, value)
}
