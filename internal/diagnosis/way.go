package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
	"homelab.internal/homelab-operator/resources"
)

// A way is one listener by which requests for a site's host can come in.
type way struct {
	model.Listener
	// gateway says how the listener and all before it stand. reason is its controller's word for what is wrong.
	gateway Link
	reason  string
	// refusal is the site's Route link, if the listener is not for it.
	refusal Link
	// verdict is what the controller says of the route.
	verdict error

	// id is equal for listeners of one proxy, as far as that is known.
	id    string
	proxy *proxy
	// port is the listener's own, and publicPort the one that visitors use. Either is 0 where it is not known.
	port, publicPort int32
	secure           bool
	secrets          []resources.Key
	// object is the Gateway, or whatever else has the listener.
	object    resources.Key
	addresses []string
	service   *resources.Object
}

// ways returns all that a site has for a host, and at least one.
func (v view) ways(s model.Site, host string) []way {
	switch s.Kind {
	case model.HTTPRoute:
		return v.gatewayWays(s, host)
	case model.VirtualService:
		return v.istioWays(s, host)
	case model.Ingress:
		return v.ingressWays(s, host)
	}
	return v.traefikWays(s, host, nil)
}

// noWay is for a gateway that is not there, or cannot be seen.
func noWay(gateway Link) way {
	return way{gateway: gateway, refusal: Link{Name: routeLink}.is(Unknown, "Not checked, for lack of the Gateway")}
}

// refuses returns the way with a Route link that is broken.
func (w way) refuses(fix, format string, args ...any) way {
	w.refusal = Link{Name: routeLink}.is(Broken, format, args...).fix("%s", fix)
	return w
}

func (w way) isAttached() bool { return w.refusal.State == "" }

// meets reports whether the two are one port of one proxy.
func (w way) meets(other way) bool {
	return w.id != "" && w.id == other.id && w.secure == other.secure && (w.port == other.port || w.port == 0 || other.port == 0)
}

func (w way) settings() traefik.Settings {
	if w.proxy == nil || w.Product != model.Traefik {
		return nil
	}
	return w.proxy.settings
}

func (w way) ruleSyntax() string {
	if w.proxy == nil {
		return ""
	}
	return w.settings().RuleSyntax(w.proxy.image)
}

// bestWay returns the one that a visitor is most likely to take.
func bestWay(ways []way, wantsTLS bool) way {
	rank := func(w way) []int {
		soundness := slices.Index([]State{Broken, Pending, Unknown, OK}, w.gateway.State)
		return []int{one(w.isAttached()), one(w.secure == wantsTLS), one(w.verdict == nil), soundness, one(w.hasUsualPort()), model.Specificity(w.Hostname)}
	}
	return slices.MaxFunc(ways, func(a, b way) int { return slices.Compare(rank(a), rank(b)) })
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (w way) usualPort() int32 {
	if w.secure {
		return 443
	}
	return 80
}

func (w way) hasUsualPort() bool { return cmp.Or(w.publicPort, w.usualPort()) == w.usualPort() }

func (w way) url(host, path string) string {
	scheme := "http://"
	if w.secure {
		scheme = "https://"
	}
	if !w.hasUsualPort() {
		host += fmt.Sprint(":", w.publicPort)
	}
	if path == "/" {
		path = ""
	}
	return scheme + host + path
}

// through returns the way once for each proxy that may serve it. Its Gateway link is in order so far, or stays as it is.
func (v view) through(w way, among candidates) (all []way) {
	if len(among.proxies) == 0 {
		if p := v.proxyAt(w.addresses, w.port); p != nil {
			among.proxies = []*proxy{p}
		}
	}
	for _, p := range among.proxies {
		all = append(all, v.follow(w, p))
	}
	if len(all) > 0 {
		return all
	}
	if w.Product != model.Traefik {
		w.publicPort = w.port // Traefik's is its container's
	}
	switch {
	case w.gateway.State != OK:
	case w.Product != "" && among.unread.State != "":
		w.gateway = w.gateway.is(Unknown, "%s, so the gateway's Pods are not checked", among.unread.Message).fix("%s", among.unread.Fix).unproven()
	case w.Product != "":
		w.gateway = w.gateway.is(Unknown, "No Deployment or DaemonSet of %s is among those that can be read%s", w.Product, at(w.addresses)).
			fix("Check that it is installed").unproven()
	case len(w.addresses) == 0:
		w.gateway = w.gateway.is(Unknown, "The gateway of %s reports no address", w.gateway.Object).fix("Check that its controller is running").unproven()
	default:
		w.gateway.Message = cmp.Or(w.gateway.Message, "Its controller has taken the route") + at(w.addresses)
	}
	return []way{w}
}

func at(addresses []string) string {
	if len(addresses) == 0 {
		return ""
	}
	return "; its address is " + strings.Join(addresses, ", ")
}

// follow goes on from a listener to a proxy's Pods, Service and address.
func (v view) follow(w way, p *proxy) way {
	type key struct {
		proxy  *proxy
		port   int32
		secure bool
	}
	e := once(v, key{proxy: p, port: w.port, secure: w.secure}, func() exposed { return p.expose(w) })
	w.proxy = p
	w.id = p.String()
	w.service = e.service
	w.publicPort = e.port
	w.addresses = slices.Compact(slices.Sorted(slices.Values(slices.Concat(w.addresses, e.addresses))))

	own := w.gateway
	switch {
	case p.link.State == Broken || p.link.State != OK && own.State != Broken:
		w.gateway = p.link // what a controller says is stale, or follows from this
		w.reason = ""
	case own.State == Broken:
	case e.link.State != OK && (e.link.State != Pending || len(w.addresses) == 0):
		w.gateway = e.link
	case own.State == OK:
		w.gateway.Message = strings.Join(slices.DeleteFunc([]string{own.Message, p.link.Message, e.says}, func(s string) bool { return s == "" }), ". ") + at(w.addresses)
		w.gateway.Notes = slices.Concat(own.Notes, e.link.Notes)
	}
	w.gateway.Object = own.Object
	return w
}
