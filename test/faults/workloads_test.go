package faults

// A workload is a user's story. Each step has one right outcome, however its actions race with the operator.
// Objects are made in the order of their namespaces and names, since creation times tie within a second.
type workload struct {
	name    string
	targets []target
	// setup is done before the operator starts, and without faults.
	setup func(*world)
	steps []func(*world)
	// reads is what the operator's decisions rest on, beside what they do in every story on the target.
	reads func(target) []string
}

func steps(all ...func(*world)) []func(*world) { return all }

// twoSites is a Domain with a site in another namespace and one in its own.
func twoSites(w *world) {
	w.domain("home")
	w.site(w.apps, "photos")
	w.site(w.home, "wiki")
}

func readsOfOther(t target) []string { return t.other().watches }

var workloads = []workload{
	{name: "create", targets: allTargets, setup: func(*world) {}, steps: steps(
		func(w *world) { w.site(w.apps, "photos") },
		func(w *world) {
			w.domain("home")
			w.site(w.home, "wiki", at("@", "/"))
		},
	)},
	{name: "edit", targets: families, setup: twoSites, steps: steps(
		func(w *world) { w.site(w.apps, "photos", port(9090), annotated) },
		func(w *world) {
			w.site(w.apps, "photos", at("photos", "/api"))
			w.site(w.home, "wiki", at("photos", "/api/v2"))
		},
	)},
	{name: "rename", targets: allTargets, setup: twoSites, steps: steps(
		func(w *world) { w.site(w.apps, "photos", at("pictures", "/")) },
		func(w *world) { w.domain("home", hostname("house.example.com")) },
	)},
	{name: "move", targets: allTargets, setup: twoSites, steps: steps(
		func(w *world) {
			w.domain("lab")
			w.site(w.apps, "photos", under("lab"))
		},
		func(w *world) {
			w.site(w.home, "wiki", under("lab"))
			w.remove(w.domainID("home"))
		},
	)},
	{name: "switch", targets: families, setup: twoSites, reads: readsOfOther, steps: steps(
		func(w *world) { w.domain("home", w.on(w.target.other())) },
	)},
	{name: "to-ref-and-back", targets: families, setup: twoSites, reads: func(target) []string { return gatewayRef.watches }, steps: steps(
		func(w *world) { w.domain("home", w.on(gatewayRef)) },
		func(w *world) { w.domain("home") },
	)},
	{name: "conflict", targets: allTargets, setup: twoSites, steps: steps(
		func(w *world) { w.site(w.home, "yours", at("wiki", "/")) },
		func(w *world) { w.site(w.apps, "photos", at("wiki", "/")) }, // older than the holder
		func(w *world) { w.remove(w.siteID(w.home, "wiki")) },
	)},
	{name: "swap", targets: families, setup: twoSites, steps: steps(
		func(w *world) {
			w.site(w.apps, "photos", at("wiki", "/"))
			w.site(w.home, "wiki", at("photos", "/"))
		},
	)},
	{name: "rival-domain", targets: families, setup: twoSites, steps: steps(
		func(w *world) { w.domain("twin", hostname("home.example.com")) },
		func(w *world) { w.remove(w.domainID("home")) },
	)},
	{name: "older-rival-domain", targets: []target{gatewayRef}, setup: func(w *world) {
		w.domain("elder")
		twoSites(w)
	}, steps: steps(
		func(w *world) {
			w.domain("elder", hostname("home.example.com"))
			w.site(w.home, "yours", under("elder"))
		},
		func(w *world) { w.remove(w.domainID("home")) },
	)},
	{name: "nested-domain", targets: allTargets, setup: twoSites, steps: steps(
		func(w *world) {
			w.domain("nested", hostname("photos.home.example.com"))
			w.site(w.home, "yours", under("nested"), at("@", "/"))
		},
		func(w *world) { w.site(w.apps, "photos", at("pictures", "/")) },
		func(w *world) { w.site(w.apps, "photos") }, // older than the holder
	)},
	{name: "hand-over", targets: allTargets, setup: twoSites, steps: steps(
		func(w *world) {
			w.domain("twin", hostname("home.example.com"))
			w.site(w.home, "yours", under("twin"), at("wiki", "/"))
		},
		func(w *world) { w.domain("home", hostname("house.example.com")) },
	)},
	{name: "vacate", targets: families, setup: twoSites, reads: readsOfOther, steps: steps(
		func(w *world) { w.domain("twin", hostname("home.example.com")) },
		func(w *world) { w.domain("home", w.on(w.target.other())) },
	)},
	{name: "revoke", targets: allTargets, setup: twoSites, steps: steps(
		func(w *world) { w.domain("home", allowing("elsewhere")) },
		func(w *world) { w.domain("home", allowing(w.apps)) },
	)},
	{name: "delete", targets: families, setup: twoSites, steps: steps(
		func(w *world) { w.remove(w.siteID(w.apps, "photos")) },
		func(w *world) { w.remove(w.domainID("home")) },
	)},
	{name: "recreate", targets: families, setup: twoSites, steps: steps(
		func(w *world) {
			w.remove(w.siteID(w.apps, "photos"))
			w.site(w.apps, "photos", port(9090))
		},
		func(w *world) {
			w.remove(w.domainID("home"))
			w.domain("home")
		},
	)},
	{name: "repair", targets: families, setup: twoSites, steps: steps(
		func(w *world) {
			w.misroute(w.routeID(w.apps, "photos"))
			w.remove(w.routeID(w.home, "wiki"))
		},
		func(w *world) { w.remove(idOf(w.target.gateways, w.home, "home")) },
	)},
	{name: "external", targets: families, setup: twoSites, reads: func(t target) []string { return t.external }, steps: steps(
		func(w *world) { w.site(w.apps, "photos", external) },
		func(w *world) { w.site(w.apps, "photos") },
	)},
	{name: "port-lookup", targets: families, setup: twoSites, reads: func(target) []string { return []string{services} }, steps: steps(
		func(w *world) { w.site(w.apps, "photos", lookedUpIn("app")) },
		func(w *world) { w.service(w.apps, "app", 81) },
		func(w *world) { w.service(w.apps, "app", 82) },
		func(w *world) { w.remove(idOf(services, w.apps, "app")) },
	)},
	{name: "name-taken", targets: families, setup: namesTaken, steps: steps(
		func(w *world) {
			w.site(w.apps, "photos")
			w.site(w.home, "wiki")
		},
		func(w *world) {
			w.remove(w.routeID(w.apps, "photos"))
			w.remove(w.siteID(w.home, "wiki"))
		},
	)},
}

func namesTaken(w *world) {
	w.domain("home")
	w.foreignRoute(w.apps, "photos")
	w.foreignRoute(w.home, "wiki")
}
