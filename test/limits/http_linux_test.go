package limits

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// served is an operator with both of its ports open, for one namespace.
type served struct {
	*cluster.Cluster
	t                  *testing.T
	namespace          string
	dashboard, metrics string
}

func serve(t *testing.T) served {
	namespace := shared.For(t).NewNamespace()
	c := shared.For(t).In(namespace)
	c.Apply(domain)
	op := startOperator(t, c, "--dashboard-address=127.0.0.1:0", "--metrics-address=127.0.0.1:0", "--watch-namespaces", namespace)
	return served{Cluster: c, t: t, namespace: namespace, dashboard: op.Address("dashboard"), metrics: op.Address("metrics")}
}

// stranger returns the token of an account with no rights.
func (s served) stranger() string { return s.ServiceAccount(s.NewNamespace(), "stranger").BearerToken }

// editor returns the token of an account of some namespace, with every right in that of the operator.
func (s served) editor(namespace, name string) string {
	token := s.ServiceAccount(namespace, name).BearerToken
	s.Grant("cluster-admin", s.namespace, namespace, name)
	return token
}

// client makes a new connection for each request, as the kubelet does.
var client = http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: cluster.Patience}

// send returns the code and the body, or 0 and an error. It takes headers as "Name: value", and leaves an event stream open.
func (s served) send(method, url, token, body string, headers ...string) (int, string) {
	request, err := http.NewRequestWithContext(s.t.Context(), method, "http://"+url, strings.NewReader(body))
	if err != nil {
		return 0, err.Error()
	}
	request.Header.Set("Authorization", "Bearer "+token)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	s.t.Cleanup(func() { _ = response.Body.Close() })
	if response.Header.Get("Content-Type") == "text/event-stream" {
		return response.StatusCode, ""
	}
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func (s served) want(code int, says, method, url, token, body string, headers ...string) {
	s.t.Helper()
	if got, text := s.send(method, url, token, body, headers...); got != code || !strings.Contains(text, says) {
		s.t.Errorf("%s %s: want %d and %q, got %d and %.300q", method, url, code, says, got, text)
	}
}

func atOnce(n int, f func()) {
	var all sync.WaitGroup
	for range n {
		all.Go(f)
	}
	all.Wait()
}

func TestHostileBodies(t *testing.T) {
	t.Parallel()
	s := serve(t)
	url := s.dashboard + "/api/v1/namespaces/" + s.namespace + "/domainservices/a?dryRun=true"
	stranger := s.stranger()
	atOnce(4, func() { s.want(403, "may not patch", "PUT", url, stranger, aliasBomb()) })

	editor := s.editor(s.namespace, "editor")
	atOnce(40, func() { s.want(400, "aliases", "PUT", url, editor, aliasBomb()) })
	atOnce(20, func() { s.want(400, "10000 values", "PUT", url, editor, "a: ["+strings.Repeat("a,", 500_000)+"]") })
	atOnce(8, func() {
		s.want(422, "16384", "PUT", url, editor, site("a", "", routeAnnotation(strings.Repeat("x", 1_000_000))))
	})
	s.want(200, `"subdomain":"a"`, "PUT", url, editor, site("a", "", routeAnnotation(strings.Repeat(`\u0001`, 16383))))
}

// No schema can bound labels, and only etcd's limit on an object stops them.
func TestAnObjectWithManyLabels(t *testing.T) {
	t.Parallel()
	s := serve(t)
	labels := repeat(mebibyte/4, func(i int) string { return `"` + strconv.FormatInt(int64(i), 36) + `":"",` })
	must(t, sitesIn(t, s.Cluster, s.namespace).create("a", `,"labels":{`+labels+`"the-last":""}`, ""))
	url := s.dashboard + "/api/v1/namespaces/" + s.namespace + "/domainservices/a"
	var all sync.WaitGroup
	for range 4 {
		editor := s.editor(s.NewNamespace(), "editor")
		all.Go(func() { s.want(200, "", "GET", url+"/status", editor, "") })
		all.Go(func() { s.want(413, "use kubectl", "GET", url, editor, "", "Accept: application/yaml") })
		all.Go(func() { s.want(413, "use kubectl", "PUT", url, editor, site("a", "", ""), `If-Match: "any"`) })
	}
	all.Wait()
}

// hold opens connections, sends a text on each, and leaves them open. The server may close them at any time.
func hold(t *testing.T, address string, n int, text string) (last net.Conn) {
	for range n {
		connection, err := net.Dial("tcp", address)
		must(t, err)
		t.Cleanup(func() { _ = connection.Close() })
		must(t, connection.SetDeadline(time.Now().Add(cluster.Patience)))
		_, _ = io.WriteString(connection, text)
		last = connection
	}
	return last
}

func TestUnfinishedRequests(t *testing.T) {
	t.Parallel()
	s := serve(t)
	token := s.editor(s.namespace, "editor")
	stream := hold(t, s.dashboard, 1, "GET /api/v1/events HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer "+token+"\r\n\r\n")
	events := bufio.NewScanner(stream)
	await := func(line string) {
		t.Helper()
		for events.Scan() {
			if events.Text() == line {
				return
			}
		}
		t.Fatalf("the stream ended before %q: %v", line, events.Err())
	}
	await("event: synced")

	const start = "GET /healthz HTTP/1.1\r\nHost: a\r\n"
	// Short headers take the most memory for their size.
	short := repeat(16_000, func(i int) string { return strconv.FormatInt(int64(i), 36) + ":\n" })
	for _, text := range []string{start + "A: " + strings.Repeat("x", 1_000_000), start + short, start + "Content-Length: 9\r\n\r\n", start + "\r\n", ""} {
		hold(t, s.dashboard, 150, text)
		hold(t, s.metrics, 150, text)
		s.want(200, "ok", "GET", s.metrics+"/healthz", "", "")
		s.want(200, "editor", "GET", s.dashboard+"/api/v1/session", token, "")
	}
	s.Apply(site("later", "", ""))
	await("event: added")

	s.want(401, "not valid", "GET", s.dashboard+"/api/v1/session", strings.Repeat("x", 16_000), "")
	s.want(431, "Too Large", "GET", s.dashboard+"/api/v1/session", strings.Repeat("x", 17_000), "")
	s.want(431, "Too Large", "GET", s.metrics+"/metrics", strings.Repeat("x", 17_000), "")
}

func TestStreamsCannotBeUsedUp(t *testing.T) {
	t.Parallel()
	s := serve(t)
	url := s.dashboard + "/api/v1/events"
	for range 4 {
		stranger := s.stranger()
		atOnce(16, func() { s.want(403, "may not watch", "GET", url, stranger, "") })
	}
	// A tenant can make as many service accounts as it likes.
	tenant := s.NewNamespace()
	first := s.editor(tenant, "first")
	atOnce(16, func() { s.want(200, "", "GET", url, first, "") })
	s.want(429, "16 for a user", "GET", url, s.editor(tenant, "second"), "")
	s.want(200, "", "GET", url, s.editor(s.namespace, "admin"), "")
}

// refusedByTheServer counts the tokens that the API server has refused.
func (s served) refusedByTheServer() (n int) {
	text, err := s.Raw("GET", "/metrics")
	must(s.t, err)
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(bytes.NewReader(text))
	must(s.t, err)
	for _, metric := range families["authentication_attempts"].GetMetric() {
		if metric.GetLabel()[0].GetValue() != "success" {
			n += int(metric.GetCounter().GetValue())
		}
	}
	return n
}

// It is not parallel, since it counts all that the shared API server refuses.
func TestRefusedTokensReachTheServerAtABoundedRate(t *testing.T) {
	s := serve(t)
	url := s.dashboard + "/api/v1/session"
	s.want(200, "editor", "GET", url, s.editor(s.namespace, "editor"), "")
	// flood returns how many of 600 tokens the API server was asked about, and how many seconds that took.
	flood := func(token func(i int) string) (asked, seconds int) {
		before := s.refusedByTheServer()
		began := time.Now()
		for i := range 600 {
			if code, text := s.send("GET", url, token(i), ""); code != 401 && code != 429 {
				t.Fatalf("a made-up token gave %d and %q", code, text)
			}
		}
		return s.refusedByTheServer() - before, 1 + int(time.Since(began).Seconds())
	}
	if asked, seconds := flood(func(int) string { return "wrong" }); asked < 1 || asked > 1+seconds/10 {
		t.Errorf("one token was checked %d times in %d s", asked, seconds)
	}
	if asked, seconds := flood(func(i int) string { return fmt.Sprint("wrong-", i) }); asked > 100+10*seconds {
		t.Errorf("%d tokens were checked in %d s", asked, seconds)
	}
}
