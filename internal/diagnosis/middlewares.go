package diagnosis

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// This file reads the Middlewares of others' routes.

// maxChain bounds how deep chains are followed, since one can contain itself.
const maxChain = 4

// middlewareSpec is what is cached of a Middleware: what sort it is, and none of its settings.
type middlewareSpec struct {
	ForwardAuth *struct {
		Address hostOnly `json:"address"`
	} `json:"forwardAuth"`
	BasicAuth   *struct{} `json:"basicAuth"`
	DigestAuth  *struct{} `json:"digestAuth"`
	IPAllowList *struct{} `json:"ipAllowList"`
	IPWhiteList *struct{} `json:"ipWhiteList"`
	Chain       struct {
		Middlewares []struct {
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
		} `json:"middlewares"`
	} `json:"chain"`
}

// hostOnly is a URL without all that could be a secret.
type hostOnly string

func (h *hostOnly) UnmarshalJSON(data []byte) error {
	var text string
	err := json.Unmarshal(data, &text)
	if address, invalid := url.Parse(text); invalid == nil {
		*h = hostOnly(address.Scheme + "://" + address.Host)
	}
	return err
}

var (
	middlewares = func() resources.Type {
		t := resources.Custom("traefik.io", "v1alpha1", "middlewares", "Middleware")
		t.Transform = resources.Only[route.Body[middlewareSpec], struct{}]{}
		return t
	}()
	// middlewaresByName also has the name that Traefik knows each by.
	middlewaresByName = &resources.Index{Type: middlewares, Terms: func(o *resources.Object) []string {
		return []string{"named " + o.Name, model.Qualified(o.Key)}
	}}
)

// findMiddleware returns none and no error for one that is known to be missing.
func (v view) findMiddleware(m model.Middleware) (*resources.Object, error) {
	name, provider, _ := strings.Cut(m.Qualified, "@")
	switch {
	case m.Qualified == "":
		return v.Get(middlewares, m.Key)
	case provider != "" && "@"+provider != model.CRDProvider || strings.Contains(name, "_"):
		return nil, errors.New("it is not an object") // such as one in a file, or under safeNaming
	}
	found, err := v.lookupIn(middlewaresByName, "", m.Qualified)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// eachMiddleware calls visit for each, and for those in its chain. The Object is nil for one that is missing, or cannot be seen.
func (v view) eachMiddleware(list []model.Middleware, depth int, visit func(model.Middleware, *resources.Object, error)) {
	for _, m := range list {
		o, err := v.findMiddleware(m)
		visit(m, o, err)
		if o == nil || depth == maxChain {
			continue
		}
		var chain []model.Middleware
		for _, ref := range specOf[middlewareSpec](o).Chain.Middlewares {
			inner := model.Middleware{Field: "the chain of Middleware " + o.String(), Key: resources.Key{Namespace: cmp.Or(ref.Namespace, o.Namespace), Name: ref.Name}}
			if strings.Contains(ref.Name, "@") {
				inner.Qualified = ref.Name
			}
			chain = append(chain, inner)
		}
		v.eachMiddleware(chain[:min(len(chain), maxPaths)], depth+1, visit)
	}
}

// checkMiddlewares returns a broken Route link, or none. Traefik drops a rule whose Middleware it cannot have.
func (v view) checkMiddlewares(s model.Site, rule model.Rule, w way) (l Link) {
	v.eachMiddleware(rule.Middlewares, 0, func(m model.Middleware, o *resources.Object, err error) {
		isAcross := m.Qualified == "" && m.Key.Namespace != s.Namespace || strings.HasSuffix(m.Qualified, model.CRDProvider)
		switch {
		case l.State != "":
		case o == nil && (err == nil || errors.Is(err, resources.ErrNotInstalled)):
			l = Link{Name: routeLink}.is(Broken, "Middleware %s does not exist, so Traefik drops the route", cmp.Or(m.Qualified, m.Key.String())).
				fix("%s", v.nameAMiddleware(s, rule, m, w))
		case isAcross && s.Kind == model.IngressRoute && w.settings().Forbids(providerOf[s.Kind], "allowCrossNamespace"):
			l = Link{Name: routeLink}.is(Broken, "Middleware %s is named across namespaces, which Traefik does not allow, so it drops the route", cmp.Or(m.Qualified, m.Key.String())).
				fix("Put a copy in the namespace %s, or start Traefik with --providers.kubernetescrd.allowCrossNamespace", s.Namespace)
		}
	})
	return l
}

// nameAMiddleware advises on one that does not exist, from the one that has its name.
func (v view) nameAMiddleware(s model.Site, rule model.Rule, m model.Middleware, w way) string {
	named, _ := v.Lookup(middlewaresByName, "named "+cmp.Or(strings.TrimSuffix(m.Qualified, model.CRDProvider), m.Key.Name))
	switch {
	case len(named) != 1 || !slices.Contains(rule.Middlewares, m):
	case s.Kind == model.Ingress:
		var names []string
		for _, each := range rule.Middlewares {
			if each == m {
				each.Qualified = model.Qualified(named[0].Key)
			}
			names = append(names, each.Qualified)
		}
		return annotate("middlewares", strings.Join(names, ","))
	case s.Kind == model.IngressRoute && m.Qualified == "" && !w.settings().Forbids(providerOf[s.Kind], "allowCrossNamespace"):
		return fmt.Sprintf("Set %s.namespace to %s", m.Field, named[0].Namespace)
	}
	return "Create it, or correct " + m.Field
}

// signInBackend returns the Service behind a forwardAuth address such as http://authelia.auth.svc:9091, or false.
func (v view) signInBackend(o *resources.Object, address hostOnly) (model.Backend, bool) {
	parsed, err := url.Parse(string(address))
	if err != nil || !strings.Contains(parsed.Hostname(), ".svc") {
		return model.Backend{}, false
	}
	port, _ := strconv.ParseInt(cmp.Or(parsed.Port(), map[string]string{"https": "443"}[parsed.Scheme], "80"), 10, 32) // it has parsed as one
	key, isService := crds.Destination{Host: strings.TrimSuffix(parsed.Hostname(), ".")}.Service(o.Namespace, v.env.ClusterDomain)
	field := "the address in Middleware " + o.String()
	return model.Backend{NameField: field, PortField: "the port of " + field, Service: key, Port: crds.Port{Number: int32(port)}, SaysProtocol: true}, isService
}
