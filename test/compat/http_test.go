package compat

import (
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"net/http"
	"runtime"
	"strings"
	"testing"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"sigs.k8s.io/yaml"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestRoutesAndMetricsAreServed(t *testing.T) {
	t.Parallel()
	s := startServing(t)
	t.Run("routes", func(t *testing.T) { expectKept(t, "routes.txt", routeFacts(t, s)) })
	t.Run("metrics", func(t *testing.T) {
		if runtime.GOOS != "linux" {
			t.Skip("the process's metrics differ between systems, and were recorded on Linux")
		}
		expectKept(t, "metrics.txt", metricFacts(t, s))
	})
}

// A server is an operator with both ports open, and a Domain and a DomainService named home/home.
type server struct {
	*cluster.Cluster
	dashboard, metrics string
}

var manifests = map[string]string{
	"domains": `{apiVersion: homelab.internal/v1, kind: Domain, metadata: {namespace: home, name: home},
  spec: {hostname: example.com, issuer: ca}}`,
	"domainservices": `{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {namespace: home, name: home},
  spec: {domain: home, subdomain: www, destination: {host: app, port: {number: 80}}}}`,
}

func startServing(t *testing.T) server {
	t.Helper()
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Ours, cluster.Istio, cluster.CertManager}, NoAudit: true})
	c.IstioGateway("home", "gateway", "ingressgateway")
	c.IssueCertificates()
	operator := c.StartOperator(cluster.OperatorOptions{
		Args:       []string{"--dashboard-address", anyPort, "--metrics-address", anyPort, "--pprof"},
		Components: []string{"dashboard"},
	})
	s := server{Cluster: c, dashboard: "http://" + operator.Address("dashboard"), metrics: "http://" + operator.Address("metrics")}
	s.publish()
	return s
}

func (s server) publish() {
	for _, manifest := range manifests {
		s.Apply(manifest)
	}
	s.WaitReady(cluster.Domains, "home", "home")
	s.WaitReady(cluster.DomainServices, "home", "home")
}

// routeFacts calls every route of the served OpenAPI file, and those that are outside it.
func routeFacts(t *testing.T, s server) (facts []string) {
	t.Helper()
	token := s.Config.BearerToken
	for _, path := range []string{"/metrics", "/healthz", "/readyz", "/debug/pprof/", "/debug/pprof/heap", "/debug/pprof/profile?seconds=1"} {
		facts = append(facts, send(t, http.MethodGet, s.metrics+path, "", "").facts("metrics GET "+path)...)
	}
	facts = append(facts, send(t, http.MethodGet, s.dashboard+"/", "", "").facts("dashboard GET /")...)

	var openAPI struct {
		Paths map[string]map[string]json.RawMessage
	}
	must(t, yaml.Unmarshal([]byte(get(t, s.dashboard+"/api/v1/openapi.yaml", token)), &openAPI))
	for _, method := range []string{http.MethodGet, http.MethodPut, http.MethodPost, http.MethodPatch, http.MethodDelete} {
		for pattern, operations := range openAPI.Paths {
			if operations[strings.ToLower(method)] == nil {
				continue
			}
			for resource, manifest := range manifests {
				path := strings.NewReplacer("{resource}", resource, "{namespace}", "home", "{name}", "home").Replace(pattern)
				body := ""
				if method == http.MethodPut {
					body = manifest
				}
				facts = append(facts, send(t, method, s.dashboard+path, token, body).facts("dashboard "+method+" "+path)...)
			}
		}
	}
	s.publish() // DELETE has removed them.
	return facts
}

func metricFacts(t *testing.T, s server) (facts []string) {
	t.Helper()
	for name, family := range scrape(t, s.metrics) {
		facts = append(facts, name+": "+strings.ToLower(family.GetType().String()))
		for _, metric := range family.GetMetric() {
			for _, label := range metric.GetLabel() {
				facts = append(facts, name+": by "+label.GetName())
			}
		}
	}
	return facts
}

func scrape(t *testing.T, address string) map[string]*dto.MetricFamily {
	t.Helper()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(get(t, address+"/metrics", "")))
	must(t, err)
	return families
}

type reply struct {
	code            int
	mediaType, body string
}

func (r reply) facts(request string) []string {
	facts := []string{strings.TrimSpace(fmt.Sprintf("%s: %d %s", request, r.code, r.mediaType))}
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(r.body), &fields) == nil {
		for name := range fields {
			facts = append(facts, request+": has "+name)
		}
	}
	return facts
}

func send(t *testing.T, method, url, token, body string) reply {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	must(t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type")) // A reply without a body has none.
	r := reply{code: response.StatusCode, mediaType: mediaType}
	if mediaType != "text/event-stream" { // which never ends
		content, err := io.ReadAll(response.Body)
		must(t, err)
		r.body = string(content)
	}
	return r
}

func get(t *testing.T, url, token string) string {
	t.Helper()
	r := send(t, http.MethodGet, url, token, "")
	if r.code != http.StatusOK {
		t.Fatalf("%s answers %d %s", url, r.code, r.body)
	}
	return r.body
}
