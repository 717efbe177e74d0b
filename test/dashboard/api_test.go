package dashboard

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/scene"
)

type list struct{ Items []*cluster.Object }

func keys(objects []*cluster.Object) string {
	var all []string
	for _, o := range objects {
		all = append(all, o.Key())
	}
	return strings.Join(all, " ")
}

func TestApplyReadAndRemove(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.await("/api/v1/domainservices", `{"items":[]}`)

	h.put(h.path("wiki")+"?dryRun=true", site("wiki")).want(200, `"subdomain":"wiki"`)
	h.get(h.path("wiki")).want(404, `"reason":"NotFound"`, "get DomainService "+h.namespace+"/wiki: ", "not found")

	h.put(h.path("wiki"), site("wiki")).want(200)
	h.get(h.path("wiki")+"/diagnosis").want(200, `"name":"wiki"`)
	h.WaitReady(cluster.DomainServices, h.namespace, "wiki")
	url := `"url":"https://wiki.` + h.hostname + `"`
	h.get(h.path("wiki")+"/status").want(200, url).lacks(`"spec"`)
	h.get(h.path("wiki")).want(200, url, `"manager":"homelab-dashboard","operation":"Apply"`)
	equal(t, "the list", keys(decode[list](h.await("/api/v1/domainservices", url)).Items), h.namespace+"/wiki")
	equal(t, "the Domains", keys(decode[list](h.get("/api/v1/domains?namespace="+h.namespace).want(200)).Items), h.namespace+"/home")

	h.Patch(cluster.DomainServices, h.namespace, "wiki", `{metadata: {labels: {team: docs}}, spec: {subdomain: other}}`)
	h.put(h.path("wiki"), site("wiki")).want(200)
	equal(t, "the subdomain taken back", h.stored("wiki").Field("spec.subdomain"), "wiki")
	equal(t, "another's label", h.stored("wiki").Field("metadata.labels.team"), "docs")

	h.do("DELETE", h.path("wiki"), "").want(204)
	h.WaitGone(cluster.DomainServices, h.namespace, "wiki")
	for _, under := range []string{"", "/status", "/related", "/diagnosis"} {
		h.get(h.path("wiki") + under).want(404)
	}
	h.do("DELETE", h.path("wiki"), "").want(404, "delete DomainService")
}

func TestCreateAndEditOverwriteNothing(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.put(h.path("new"), site("new"), "If-None-Match: *").want(200)
	h.Apply(site("wiki") + "  path: /docs\n")
	h.put(h.path("wiki"), site("wiki"), "If-None-Match: *").want(412, "exists already")

	opened := h.get(h.path("wiki"), "Accept: application/yaml").want(200, "path: /docs").lacks("status", "managedFields", "uid")
	version := "If-Match: " + opened.header.Get("ETag")
	h.WaitReady(cluster.DomainServices, h.namespace, "wiki")
	h.Patch(cluster.DomainServices, h.namespace, "wiki", `{status: {url: "https://status.example.com"}}`, "status")

	// Another manager set both fields, so server-side apply alone would keep them.
	edited := strings.NewReplacer("  path: /docs\n", "", "number: 80", "name: http").Replace(opened.body)
	h.put(h.path("wiki"), edited+"  pth: /typo\n", version).want(400, "spec.pth").lacks("managedFields")
	h.put(h.path("wiki")+"?dryRun=true", edited, version).want(200).lacks(`"path":"/docs"`)
	equal(t, "the path after a dry run", h.stored("wiki").Field("spec.path"), "/docs")
	h.put(h.path("wiki"), edited, version).want(200)
	equal(t, "the port", h.stored("wiki").Field("spec.destination.port"), `{"name":"http"}`)
	equal(t, "the path kept", h.stored("wiki").Field("spec.path") == "/docs", false)

	h.put(h.path("wiki"), opened.body, version).want(412, "someone changed it")
	equal(t, "the port after a stale edit", h.stored("wiki").Field("spec.destination.port"), `{"name":"http"}`)
}

func TestBodiesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	clean := site("wiki")
	h.put(h.path("wiki"), clean).want(200)
	want := h.WaitReady(cluster.DomainServices, h.namespace, "wiki").Field("spec")
	for name, body := range map[string]string{
		"from Windows":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"empty documents": "# my wiki\n---\n---\n" + clean + "---\n",
		"no metadata":     strings.Replace(clean, "metadata:\n  name: wiki\n", "", 1),
		"as GET gave it":  h.get(h.path("wiki")).body,
		"JSON with tabs":  "{\n\t\"apiVersion\": \"homelab.internal/v1\",\n\t\"kind\": \"DomainService\",\n\t\"spec\": " + want + "\n}",
	} {
		got := decode[cluster.Object](h.put(h.path("wiki")+"?dryRun=true", body).want(200))
		equal(t, name, got.Field("spec"), want)
	}
}

func TestBadRequestsNameTheCauseAndStoreNothing(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	good := site("wiki")
	path := h.path("wiki")
	with := func(old, instead string) string { return strings.Replace(good, old, instead, 1) }
	bomb := "a0: &a0 [x, x]\n"
	for i := range 30 {
		bomb += fmt.Sprintf("a%[1]d: &a%[1]d [*a%[2]d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	for _, bad := range []struct {
		method, path, body string
		code               int
		says               string
	}{
		{"PUT", path, "", 400, "holds 0"},
		{"PUT", path, good + "---\n" + site("other"), 400, "holds 2"},
		{"PUT", path, "spec: [", 400, "line"},
		{"PUT", path, good + "  subdomain: twice\n", 400, "subdomain"},
		{"PUT", path, good + bomb, 400, "alias"},
		{"PUT", path, strings.Repeat("[", 500_000), 400, "cannot be read"},
		{"PUT", path, site("other"), 400, "metadata.name"},
		{"PUT", path, with("name: wiki", "namespace: kube-system"), 400, "metadata.namespace"},
		{"PUT", path, with("kind: DomainService", "kind: Secret"), 400, "kind must be"},
		{"PUT", path, with("homelab.internal/v1", "v1"), 400, "apiVersion must be"},
		{"PUT", path, with("subdomain: wiki", "subdomain: a b"), 422, "spec.subdomain"},
		{"PUT", path, good + "  pth: /typo\n", 400, "pth"},
		{"PUT", path, with("number: 80", "number: eighty"), 400, "port.number"},
		{"PUT", path, with("port:\n      number: 80", "port: 8080"), 400, "line 10: spec.destination.port: must be of type object, not integer: write {number: ...}"},
		{"PUT", path, with("subdomain: wiki", "subdomain: @"), 400, "line 7"},
		{"GET", "/api/v1/diagnoses?routes=some", "", 400, "all"},
		{"GET", "/api/v1/namespaces/" + h.namespace + "/ingresses/wiki", "", 404, "no resource"},
		{"PUT", path, good + strings.Repeat("#", 1<<20), 413, "1 MiB"},
		{"PUT", path + "?dryrun=true", good, 400, "dryRun"},
		{"PUT", path + "?dryRun=maybe", good, 400, "dryRun"},
		{"PUT", h.path("Wiki"), good, 400, "lower-case"},
		{"GET", h.path("..%2Fsecrets"), "", 400, "cannot be a name"},
		{"GET", "/api/v1/domains?namespace=a/b", "", 400, "cannot be a namespace"},
		{"GET", "/api/v1/secrets", "", 404, "domainservices"},
		{"GET", "/api/v2", "", 404, "openapi.yaml"},
		{"POST", path, good, 405, "DELETE, GET, PUT"},
		{"DELETE", "/api/v1/namespaces/" + h.namespace + "/domains/home?dryRun=true", "", 400, "no dry run"},
	} {
		if err := h.do(bad.method, bad.path, bad.body).check(bad.code, bad.says, `"reason":`); err != nil {
			t.Error(err)
		}
	}

	// A reader of unknown length makes the client send chunks and no Content-Length.
	chunked := h.send("PUT", path, io.MultiReader(strings.NewReader(good+strings.Repeat("#", 1<<20))))
	must(t, chunked.Body.Close())
	equal(t, "the code for a large chunked body", chunked.StatusCode, http.StatusRequestEntityTooLarge)

	equal(t, "what was stored", keys(h.List(cluster.DomainServices, h.namespace)), "")
	equal(t, "the Domains", keys(h.List(cluster.Domains, h.namespace)), h.namespace+"/home")
}

func TestRelatedAndDiagnosis(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	scene.App(h.Cluster, h.namespace, "database", 5432)
	scene.App(h.Cluster, h.namespace, "stranger", 80)
	h.Patch(cluster.Services, h.namespace, "database", `{metadata: {labels: {homelab.internal/name: wiki}}}`)

	related := h.await(h.path("wiki")+"/related", `"database"`, scene.Pod("wiki"), `"readyReplicas":1`).lacks(scene.Password, "stranger")
	type named []struct{ Metadata struct{ Name string } }
	got := decode[struct{ Deployments, Pods, Services named }](related)
	equal(t, "the counts of Deployments, Pods and Services", [3]int{len(got.Deployments), len(got.Pods), len(got.Services)}, [3]int{1, 1, 2})
	h.await("/api/v1/services", `"database"`, `"port":5432`)

	scene.Crash(h.Cluster, h.namespace, "wiki")
	h.await(h.path("wiki")+"/diagnosis", `"state":"broken"`, "CrashLoopBackOff").lacks(scene.Password)
	h.await("/api/v1/diagnoses", `"name":"wiki","state":"broken"`)
}
