package e2e_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestASiteWithoutGuardsCostsTheSameWithEveryVendorsKinds(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: cluster.AllCRDs})
	without := costOfPlainSites(t, c)
	c.InstallCRDs(append([]cluster.CRDSet{cluster.BackendTLS, cluster.EnvoyGateway, cluster.Traefik}, cluster.GuardCRDs...)...)
	if diff := cmp.Diff(without, costOfPlainSites(t, c)); diff != "" {
		t.Errorf("the CRDs make a difference:\n%s", diff)
	}
	c.Deploy("traefik", "envoy-gateway", "istio", "backend-tls")
	if diff := cmp.Diff(without, costOfPlainSites(t, c)); diff != "" {
		t.Errorf("the rights make a difference:\n%s", diff)
	}
}

// costOfPlainSites returns what a new operator watches, and what it writes, for a site on each vendor's gateway.
func costOfPlainSites(t *testing.T, c *cluster.Cluster) (cost []string) {
	var stories []guardStory
	var namespaces []string
	for _, v := range vendors {
		s := v.storyIn(t, c)
		s.domain("home", s.target(), `issuer: null, tlsSecret: mine`)
		stories = append(stories, s)
		namespaces = append(namespaces, s.ns, s.gw)
	}
	op := c.StartOperator(cluster.OperatorOptions{Args: []string{"--watch-namespaces=" + strings.Join(namespaces, ",")}})
	defer op.Stop()
	for _, s := range stories {
		s.op = op
		if s.vendor.routes == virtualServices {
			s.ready(domains, "home")
			s.costs(3, func() { // the route, its DestinationRule and a status
				s.service("photos")
				s.ready(services, "photos")
			})
			continue
		}
		stop := s.AcceptRoutes()
		s.ready(domains, "home")
		stop()
		s.costs(3, func() { // the route, and a status before and after the gateway's answer
			s.service("photos")
			s.reason(services, "photos", "Pending")
			s.answer(httpRoutes, "photos")
			s.ready(services, "photos")
		})
	}

	for _, r := range op.Requests() {
		if r.BeyondRights() {
			t.Errorf("the operator went beyond its rights: %s %s", r.Verb, r.URI)
		}
		uri, err := url.Parse(r.URI)
		if err != nil {
			t.Fatal(err)
		}
		if r.Verb == "watch" || r.Verb == "create" && r.Resource != "events" {
			cost = append(cost, fmt.Sprint(r.Verb, " ", r.Resource, ".", r.Group, " ", uri.Query().Get("labelSelector")))
		}
	}
	slices.Sort(cost)
	return slices.Compact(cost)
}
