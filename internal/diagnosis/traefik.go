package diagnosis

import (
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
)

// providerOf has the one of Traefik's providers that reads each kind of route.
var providerOf = map[string]string{model.HTTPRoute: traefik.GatewayProvider, model.Ingress: traefik.IngressProvider, model.IngressRoute: traefik.CRDProvider}

// traefikIgnores says why Traefik does not look at a route, and what to do. It is empty if it does, or may.
func traefikIgnores(s traefik.Settings, site model.Site) (why, fix string) {
	provider := providerOf[site.Kind]
	why, fix = s.IgnoresNamespace(provider, site.Namespace)
	if why != "" || s == nil || site.Kind == model.HTTPRoute { // whose class is the Gateway's
		return why, fix
	}
	if why, fix := s.IgnoresLabels(provider, site.Labels); why != "" {
		return why, fix
	}
	switch class := s.OfProvider(provider, "ingressClass"); {
	case site.Class == class:
	case class != "":
		return "takes only those of the class " + class, "Give it that class"
	case site.Class != "traefik" && (site.ClassIsAnnotation || site.Kind == model.IngressRoute):
		return "does not take the class " + site.Class, "Remove the class, or make it traefik"
	}
	return "", ""
}
