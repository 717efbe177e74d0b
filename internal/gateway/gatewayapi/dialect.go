package gatewayapi

import (
	"cmp"
	"strings"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway/istio/mesh"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A dialect is how one implementation differs from the standard. The zero dialect knows only the standard.
type dialect struct {
	// name stands for it in messages.
	name    string
	proxies proxies
	// reasons are looked up before the standard's.
	reasons map[string]meaning
	// takesName reports whether a Gateway of a class can work under a name.
	takesName func(name, class string) bool
	// noTimeout is the timeout that stands for none, where there is one by default.
	noTimeout string
	// timeoutSetting is where to set a timeout, for one that ignores a route's.
	timeoutSetting string
	isEnvoy        bool
	// namesRules is for one whose guards are tied to a rule, and guardsByPath for one whose guards know nothing of routes.
	namesRules, guardsByPath bool
	// checkRules refuses what the standard allows and this one gets wrong.
	checkRules func(route.Route) error
	// guard reads what bears on a route's guards, and returns them or a problem. It is nil where we know of none.
	guard func(resolvedRoute, controller.Cache) (guarding, error)
	// lag is set for one that accepts a route before it serves it.
	lag func(controller.Cache, *resources.Object, []int32) (time.Duration, error)
	// asMatched gives a path as a regular expression sees it. It is nil where we do not know that.
	asMatched func(path string) string
	// matchPath is for a dialect that does not match every prefix as it is written.
	matchPath func(path string) (pathMatch, error)
	// reach returns how a route gets to a back end, or nil to leave that to the standard.
	reach func(resolvedRoute, backend) *target
}

// proxies says which Gateways of a class are served on one address.
type proxies int

const (
	// Those that we make count as one, as they may well be.
	unknownProxies proxies = iota
	sharedProxy
	proxyPerGateway
)

// The controllerNames of a GatewayClass that have a dialect.
const (
	traefikController      = "traefik.io/gateway-controller"
	envoyGatewayController = "gateway.envoyproxy.io/gatewayclass-controller"
	istioController        = "istio.io/gateway-controller"
)

var dialects = map[string]dialect{
	traefikController:      traefikDialect,
	envoyGatewayController: envoyGatewayDialect,
	istioController:        istioDialect,
}

// UsualController guesses from a class's name, for when there is no cluster to ask. It is "" if the name does not tell.
func UsualController(class string) string {
	switch {
	case strings.Contains(class, "traefik"):
		return traefikController
	case strings.Contains(class, "envoy") || class == "eg":
		return envoyGatewayController
	case strings.Contains(class, "istio"):
		return istioController
	}
	return ""
}

func (d dialect) match(path string) (pathMatch, error) {
	if d.matchPath != nil {
		return d.matchPath(path)
	}
	return prefix(path), nil
}

func (d dialect) ruleName(path string) string {
	if !d.namesRules {
		return ""
	}
	return nameByPath(path)
}

func (d dialect) timeout(asked string) string {
	if d.timeoutSetting != "" {
		return ""
	}
	return cmp.Or(asked, d.noTimeout)
}

// timeoutProblem leaves the site served.
func (d dialect) timeoutProblem(asked string) error {
	if limit, _ := time.ParseDuration(asked); limit == 0 || d.timeoutSetting == "" { // the schema lets in nothing else but ""
		return nil
	}
	return conditions.Because(crds.Unsupported, "%s ignores a route's timeout, so the site is served without one", d.name).
		Stuck("spec.timeout", "remove it, and set %s", d.timeoutSetting)
}

// A backend is a route's, with what was read for it.
type backend struct {
	route.Backend
	// lacksGrant means that the Service is in another namespace, which does not let the route in.
	lacksGrant bool
	// isLetIn means that it is known to need no grant, or to have one.
	isLetIn bool
	// twinPolicy means that an older site's BackendTLSPolicy says the same of the same port.
	twinPolicy bool
	// inMesh is set where Istio's own kinds have to say how to reach it.
	inMesh *mesh.Backend
}
