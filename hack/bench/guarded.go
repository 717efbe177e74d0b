package main

import (
	"fmt"
	"net/url"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// guarded is the layout that most users have: Gateway API on Traefik, with every site behind sign-in.
const guarded layout = "guarded"

// prepareGuarded has a stand-in accept the routes, and makes the Services that they lead to.
func prepareGuarded(c *cluster.Cluster, a api, n int) error {
	c.PrepareTraefik(true)
	c.Patch(cluster.GatewayClasses, "", cluster.TraefikClass,
		`status: {conditions: [{type: Accepted, status: "True", reason: Handled, message: "", observedGeneration: 1, lastTransitionTime: "2020-01-01T00:00:00Z"}]}`, "status")
	c.AcceptRoutes()
	c.Service(namespace, "authelia", 80)
	return each(n, func(i int) error {
		return a.create(cluster.Services, namespace, fmt.Sprintf(`{"metadata":{"name":%q},"spec":{"clusterIP":"None","ports":[{"port":80}]}}`, serviceName(i)))
	})
}

const guardedDomainFields = `,"gatewayClass":"` + cluster.TraefikClass + `","signIn":{"provider":"Authelia","destination":{"host":"authelia"}},"access":{"signIn":true}`

// verifyGuarded fails a run that left a site without the Middleware that asks the sign-in service.
func (r *run) verifyGuarded() {
	var children struct {
		Items []struct {
			Spec struct {
				ForwardAuth *struct{} `json:"forwardAuth"`
			} `json:"spec"`
		} `json:"items"`
	}
	get(r.t, r.api, pathOf(cluster.Middlewares, namespace)+"?labelSelector="+url.QueryEscape(controlledLabel+"=true"), &children)
	guards := 0
	for _, child := range children.Items {
		if child.Spec.ForwardAuth != nil {
			guards++
		}
	}
	if guards != r.created {
		r.t.Fatalf("%d of %d sites have a guard", guards, r.created)
	}
}

func (b *bench) guarded() {
	var sizes [2]results
	for i, n := range []int{smallInstall, b.n} {
		sizes[i] = b.interleave([]side{ours}, guarded, n, (*run).backlog)
	}
	printTable(fmt.Sprintf("Guarded sites on Traefik, median of %d (range)", b.rounds), []string{fmt.Sprint(smallInstall), fmt.Sprint(b.n)}, func() {
		row := func(label string, f figure) {
			verdict{}.print(label, spread(sizes[0].values(ours, f)), spread(sizes[1].values(ours, f)))
		}
		row("Writes per new site", backlogWrites)
		row("CPU for the backlog (s)", backlogCPU)
		row("Peak resident memory (MiB)", peak)
	})
}
