package faults

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The workloads with guards. A step edits a site or its Domain at most once, so that any write for the site shows that the operator has seen the edit.

// A vendor is a gateway that can guard a site. Istio's own kinds have no class.
type vendor struct {
	name, class string
	target      target
	guards      string // the resource
}

const (
	traefikClass = "traefik"
	envoyClass   = "envoy-gateway"
	istioClass   = "istio"

	signInService = "auth"
	// Nothing connects to these ranges.
	lan = "192.0.2.0/24"
	vpn = "198.51.100.0/24"
)

var (
	onTraefik    = vendor{name: "traefik", class: traefikClass, target: gatewayAPI, guards: middlewares}
	onEnvoy      = vendor{name: "envoy-gateway", class: envoyClass, target: gatewayAPI, guards: securityPolicies}
	onIstioClass = vendor{name: "istio-class", class: istioClass, target: gatewayAPI, guards: authorizationPolicies}
	onIstioKinds = vendor{name: "istio-kinds", target: istio, guards: authorizationPolicies}
	onUnknown    = vendor{name: "unknown", class: gatewayClass, target: gatewayAPI}

	vendors = []vendor{onTraefik, onEnvoy, onIstioClass, onIstioKinds}
)

var guardedScenarios = func() (all []*scenario) {
	for _, v := range vendors {
		for _, workload := range v.workloads() {
			all = append(all, &scenario{workload: workload, target: v.target, vendor: v})
		}
	}
	return all
}()

// domain applies a Domain with a sign-in service.
func (v vendor) domain(w *world, name string, edits ...func(*domainSpec)) {
	w.t.Helper()
	usual := func(d *domainSpec) {
		d.GatewayClass = v.class
		d.SignIn = &signIn{Provider: "Authelia", IstioProvider: "authelia"}
		d.SignIn.Destination.Host = signInService
		d.SignIn.Destination.Port.Number = 9091
	}
	w.domain(name, append([]func(*domainSpec){usual}, edits...)...)
}

// signInService is in the Domains' namespace, which lets the other's SecurityPolicies refer to it.
func (w *world) signInService() {
	w.t.Helper()
	w.Applyf(`{apiVersion: gateway.networking.k8s.io/v1, kind: ReferenceGrant, metadata: {namespace: %q, name: sign-in},
		spec: {from: [{group: gateway.envoyproxy.io, kind: SecurityPolicy, namespace: %q}], to: [{group: "", kind: Service}]}}`, w.home, w.apps)
	w.service(w.home, signInService, 9091)
	for _, gatewayNamespace := range []string{w.home, w.apps} {
		w.MeshAsksAuthelia(gatewayNamespace, w.home, signInService, 9091)
	}
}

var (
	signedIn   = access{SignIn: new(true)}
	anyone     = access{SignIn: new(false)}
	everywhere = []string{"0.0.0.0/0", "::/0"}
	wideOpen   = access{SignIn: new(false), AllowFrom: everywhere}
)

const mistake = "example.com/mistake"

// byMistake tells the oracle that an edit leaves a guard out without meaning to. The site goes on demanding what it did.
func byMistake(s *siteSpec) { s.RouteAnnotations = map[string]string{mistake: "true"} }

func (s siteSpec) isMistake() bool { return s.RouteAnnotations[mistake] != "" }

func from(ranges ...string) access { return access{AllowFrom: ranges} }

func only(a access) func(*siteSpec)        { return func(s *siteSpec) { s.Access = a } }
func byDefault(a access) func(*domainSpec) { return func(d *domainSpec) { d.Access = a } }

func except(path string, a access) func(*siteSpec) {
	return func(s *siteSpec) { s.Paths = append(s.Paths, pathSpec{Path: path, Access: a}) }
}

func alias(subdomain string) func(*siteSpec) {
	return func(s *siteSpec) { s.Aliases = []string{subdomain} }
}

func photos(edits ...func(*siteSpec)) func(*world) {
	return func(w *world) { w.site(w.apps, "photos", edits...) }
}

func deletePhotos(policy metav1.DeletionPropagation) func(*world) {
	return func(w *world) {
		w.remove(w.siteID(w.apps, "photos"), policy)
		w.awaitGone(w.siteID(w.apps, "photos"))
	}
}

func (v vendor) home(edits ...func(*domainSpec)) func(*world) {
	return func(w *world) { v.domain(w, "home", edits...) }
}

func inTurn(actions ...func(*world)) func(*world) {
	return func(w *world) {
		for _, act := range actions {
			act(w)
		}
	}
}

func (v vendor) workloads() []workload {
	next := vendors[(slices.Index(vendors, v)+1)%len(vendors)]
	withSite := func(edits ...func(*siteSpec)) func(*world) {
		return inTurn((*world).signInService, v.home(), photos(edits...))
	}
	guarded := withSite(only(signedIn), except("/admin", from(lan)))
	byDomain := inTurn((*world).signInService, v.home(byDefault(signedIn)), photos())
	removeHome := func(w *world) { w.remove(w.domainID("home")) }

	all := []workload{
		{name: "create-guarded", setup: (*world).signInService, steps: steps(
			photos(only(signedIn), except("/admin", from(lan))),
			v.home(),
		)},
		{name: "add-guard", setup: withSite(), steps: steps(
			photos(only(signedIn)),
			photos(only(anyone)),
			v.home(byDefault(from(lan))),
		)},
		{name: "drop-guard", setup: guarded, steps: steps(
			photos(byMistake, only(signedIn)),
			photos(byMistake, at("pictures", "/")),
			photos(at("pictures", "/"), only(wideOpen)),
		)},
		{name: "change-guard", setup: withSite(only(from(lan))), steps: steps(
			photos(only(from(vpn))),
			photos(only(access{SignIn: new(true), AllowFrom: everywhere})),
		)},
		{name: "exception", setup: byDomain, steps: steps(
			photos(except("/api", anyone)),
			photos(),
			photos(only(anyone), except("/admin", signedIn)),
		)},
		{name: "rename-guarded", setup: byDomain, steps: steps(
			photos(at("pictures", "/"), alias("pics")),
			v.home(byDefault(signedIn), hostname("house.example.com")),
		)},
		{name: "move-guarded", setup: inTurn(byDomain, func(w *world) {
			v.domain(w, "lab", byDefault(from(lan)))
			next.domain(w, "shed", byDefault(signedIn))
		}), steps: steps(
			photos(under("lab"), only(anyone)),
			photos(under("shed"), only(from(everywhere...))),
		)},
		{name: "lose-domain", setup: byDomain, steps: steps(
			photos(under("nowhere")),
			photos(),
			removeHome,
			next.home(byDefault(signedIn)),
		)},
		{name: "lose-sign-in", setup: guarded, steps: steps(
			func(w *world) { w.remove(idOf(services, w.home, signInService)) },
			(*world).signInService,
			v.home(func(d *domainSpec) { d.SignIn = nil }),
		)},
		{name: "delete-guarded", setup: guarded, steps: steps(
			deletePhotos(metav1.DeletePropagationBackground),
			photos(only(signedIn)),
			deletePhotos(metav1.DeletePropagationForeground),
		)},
		{name: "orphan-guarded", setup: guarded, steps: steps(
			deletePhotos(metav1.DeletePropagationOrphan),
			photos(only(from(vpn))),
			deletePhotos(metav1.DeletePropagationOrphan),
			next.home(),
		)},
		{name: "to-unknown-and-back", setup: guarded, steps: steps(onUnknown.home(), v.home())},
	}
	for _, other := range vendors {
		if other != v {
			all = append(all, workload{name: "to-" + other.name, setup: guarded, steps: steps(other.home())})
		}
	}
	return all
}
