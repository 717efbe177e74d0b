package commands

import (
	"net/http"
	"net/url"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// The operator has looked up a port and a gateway by its labels. A diagnosis needs both, and must not watch them again.
func TestTheDiagnosisSharesTheOperatorsWatchers(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Ours, cluster.Istio}}).In("default")
	c.IstioGateway("default", "edge", "edge")
	c.Service("default", "wiki", 80)
	c.Apply(object("Domain", "home", "{hostname: example.com, tlsSecret: mine, gatewaySelector: {istio: edge}}") +
		object("DomainService", "wiki", "{domain: home, subdomain: wiki, destination: {host: wiki}}"))
	operator := c.StartOperator(cluster.OperatorOptions{Admin: true, Args: []string{"--dashboard-address", "127.0.0.1:0"}})
	c.WaitReady(cluster.Domains, "default", "home")
	c.WaitReady(cluster.DomainServices, "default", "wiki")

	for _, path := range []string{"diagnoses", "services", "namespaces/default/domainservices/wiki/related"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+operator.Address("dashboard")+"/api/v1/"+path, nil)
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("Authorization", "Bearer "+c.Config.BearerToken)
		response, err := http.DefaultClient.Do(request)
		if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("GET %s: %v, %v", path, response, err)
		}
	}

	type view struct{ resource, selector string }
	watches := map[view]int{}
	for _, r := range operator.Requests() {
		uri, err := url.Parse(r.URI)
		if err != nil {
			t.Fatal(err)
		}
		if r.Verb == "watch" && r.Code == http.StatusOK && uri.Query().Has("sendInitialEvents") {
			watches[view{resource: r.Resource + "." + r.Group, selector: uri.Query().Get("labelSelector")}]++
		}
	}
	for v, n := range watches {
		if n != 1 {
			t.Errorf("%d watchers for %+v", n, v)
		}
	}
	for _, resource := range []string{"services.", "deployments.apps", "pods."} {
		if watches[view{resource: resource}] == 0 {
			t.Errorf("no watcher for %s among %v", resource, watches)
		}
	}
}
