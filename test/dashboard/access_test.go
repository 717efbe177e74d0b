package dashboard

import (
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/scene"
)

func TestTenantsNeitherSeeNorChangeEachOther(t *testing.T) {
	t.Parallel()
	mine := newHome(t)
	theirs := newHome(t)
	mine.publish("wiki")
	before := theirs.publish("diary")
	// Once its owner sees it, the cache has it.
	theirs.await("/api/v1/domainservices", "diary")
	theirs.await("/api/v1/services", "diary")

	for _, path := range []string{"/api/v1/domains", "/api/v1/domainservices", "/api/v1/services", "/api/v1/diagnoses"} {
		mine.await(path, mine.namespace).lacks(theirs.namespace)
	}
	mine.get("/api/v1/domainservices?namespace="+theirs.namespace).want(403, "may not list")
	mine.get("/api/v1/diagnoses?namespace=" + theirs.namespace).lacks("diary")
	for _, name := range []string{"diary", "no-such-site"} {
		for _, under := range []string{"", "/status", "/related", "/diagnosis"} {
			mine.get(theirs.path(name)+under).want(403, `"reason":"Forbidden"`)
		}
		mine.put(theirs.path(name), site(name)+"  path: /taken\n").want(403, "system:serviceaccount:"+mine.namespace+":tenant")
		mine.put(theirs.path(name)+"?dryRun=true", site(name)).want(403)
		mine.do("DELETE", theirs.path(name), "").want(403)
	}
	mine.put(theirs.path("diary"), site("diary"), "If-Match: "+theirs.get(theirs.path("diary")).header.Get("ETag")).want(403)
	equal(t, "their spec", theirs.stored("diary").Field("spec"), before.Field("spec"))
	equal(t, "their sites", keys(theirs.List(cluster.DomainServices, theirs.namespace)), theirs.namespace+"/diary")

	myEvents := mine.follow()
	theirEvents := theirs.follow()
	equal(t, "my snapshot", myEvents.snapshot(), mine.namespace+"/home "+mine.namespace+"/wiki")
	theirEvents.snapshot()
	theirs.Delete(cluster.DomainServices, theirs.namespace, "diary")
	theirEvents.want("deleted", "diary")
	mine.Delete(cluster.DomainServices, mine.namespace, "wiki")
	for e := myEvents.next(); e.name != "deleted" || e.Name != "wiki"; e = myEvents.next() {
		equal(t, "the namespace of an event", e.Namespace, mine.namespace)
	}
}

func TestASiteIsNoWindowIntoAnotherNamespace(t *testing.T) {
	t.Parallel()
	mine := newHome(t)
	theirs := newHome(t)
	theirs.publish("diary")
	scene.Crash(theirs.Cluster, theirs.namespace, "diary")
	mine.put(mine.path("peek"), strings.Replace(site("peek"), "host: peek", "host: diary."+theirs.namespace+".svc", 1)).want(200)
	mine.WaitReady(cluster.DomainServices, mine.namespace, "peek")

	admin := mine.user("admin", "cluster-admin", "")
	admin.await(mine.path("peek")+"/related", scene.Pod("diary"))
	admin.await(mine.path("peek")+"/diagnosis", "CrashLoopBackOff")

	mine.get(mine.path("peek")+"/related").want(200, `"pods":[]`).lacks("diary")
	mine.get(mine.path("peek")+"/diagnosis").want(200, `"unknown"`).lacks(`"broken"`, "CrashLoopBackOff", scene.Pod("diary"))
	mine.get("/api/v1/diagnoses").want(200, "peek").lacks("CrashLoopBackOff", scene.Pod("diary"))
}

func TestEachVerbNeedsItsRight(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	h.Applyf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: %s},
  rules: [{apiGroups: [homelab.internal], resources: [domainservices], verbs: [get, list]}]}`, h.namespace)
	reader := h.user("reader", h.namespace, h.namespace)

	h.await(h.path("wiki")+"/related", scene.Pod("wiki"))
	reader.await("/api/v1/domainservices", "wiki")
	reader.get("/api/v1/domains").want(200, `{"items":[]}`)
	reader.get("/api/v1/services").want(200, `{"items":[]}`)
	reader.get(h.path("wiki") + "/related").want(200).lacks("wiki")
	reader.put(h.path("wiki"), site("wiki")).want(403)
	reader.do("DELETE", h.path("wiki"), "").want(403)
	reader.get("/api/v1/events").want(403, "may not watch")
}

func TestARightToOneObjectLetsItBeEdited(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.Apply(site("wiki"))
	h.Applyf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: %s},
  rules: [{apiGroups: [homelab.internal], resources: [domainservices], resourceNames: [wiki], verbs: [patch]}]}`, h.namespace)
	editor := h.user("editor", h.namespace, h.namespace)
	editor.put(h.path("wiki"), site("wiki")+"  path: /docs\n").want(200)
	editor.put(h.path("other"), "not: [yaml").want(403, "may not patch")
}

func TestWritesAreMadeAsTheCaller(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.get("/api/v1/session").want(200, `"user":"system:serviceaccount:`+h.namespace+`:tenant"`)
	h.put(h.path("wiki"), site("wiki"), "Impersonate-User: admin").want(200)
	h.do("DELETE", h.path("wiki"), "").want(204)

	var verbs []string
	for _, write := range h.Requests(&rest.Config{BearerToken: h.token}).Writes() {
		verbs = append(verbs, write.Verb+" "+write.Name)
	}
	equal(t, "the caller's writes in the audit log", strings.Join(verbs, ", "), "patch wiki, delete wiki")

	h.get("/api/v1/nothing?token=" + h.token).want(404)
	h.get("/?token=" + h.token).want(200)
	operator.WaitLog(`deleted through the dashboard.*` + h.namespace + `:tenant`)
	equal(t, "a token in the log", strings.Contains(operator.Logs(), h.token), false)
}

func TestNobodyGetsInWithoutAValidToken(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	for _, op := range operations(h) {
		for _, header := range []string{"Accept: */*", "Authorization: Bearer", "Authorization: Bearer wrong", "Authorization: Basic " + h.token, "Cookie: token=" + h.token} {
			r := client{t: t, base: served}.do(op.method, op.path+"?token="+h.token, "", header).want(401).lacks("wiki", h.token)
			equal(t, "WWW-Authenticate", r.header.Get("WWW-Authenticate"), "Bearer")
		}
	}
}

func TestOtherSitesCannotUseTheBrowser(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.put(h.path("wiki"), site("wiki"), "Origin: "+served).want(200)
	for _, header := range []string{"Origin: https://elsewhere.example", "Sec-Fetch-Site: cross-site", "Sec-Fetch-Site: same-site"} {
		h.put(h.path("other"), site("other"), header).want(403, "cross-origin")
		h.do("DELETE", h.path("wiki"), "", header).want(403, "cross-origin")
		preflight := h.do("OPTIONS", h.path("wiki"), "", header, "Access-Control-Request-Method: PUT")
		equal(t, "Access-Control-Allow-Origin", preflight.header.Get("Access-Control-Allow-Origin"), "")
	}
	equal(t, "the sites", keys(h.List(cluster.DomainServices, h.namespace)), h.namespace+"/wiki")

	page := client{t: t, base: served}.get("/").want(200, "<title>")
	policy := page.header.Get("Content-Security-Policy")
	if !strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the content security policy is not strict: %s", policy)
	}
	equal(t, "Referrer-Policy", page.header.Get("Referrer-Policy"), "no-referrer")
}

func TestAProxyThatSignsRequestsLendsNoRights(t *testing.T) {
	t.Parallel()
	c := shared.For(t)
	target, err := url.Parse(c.Config.Host)
	must(t, err)
	signer, err := rest.TransportFor(c.Config)
	must(t, err)
	proxy := httptest.NewServer(&httputil.ReverseProxy{Transport: signer, Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.Out.Header.Del("Authorization")
	}})
	t.Cleanup(proxy.Close)
	behind := c.StartOperator(cluster.OperatorOptions{
		Config: &rest.Config{Host: proxy.URL},
		Args:   []string{"--dashboard-address=127.0.0.1:0", "--watch-namespaces", c.NewNamespace()},
	})
	client{t: t, base: "http://" + behind.Address("dashboard"), token: "anything"}.get("/api/v1/domains").want(502, "made-up token")
}
