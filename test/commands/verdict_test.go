package commands

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A subject is a kind, a valid spec of it by field, and other values for each field, all as JSON. "" leaves a field out.
type subject struct {
	crds.Definition
	valid  map[string]string
	values map[string][]string
}

func texts(values ...string) (quoted []string) {
	for _, value := range values {
		data, _ := json.Marshal(value)
		quoted = append(quoted, string(data))
	}
	return quoted
}

func lists(items []string) (each []string) {
	for _, item := range items {
		each = append(each, "["+item+"]")
	}
	return each
}

func entries(n int) string {
	m := map[int]string{}
	for i := range n {
		m[i] = "v"
	}
	data, _ := json.Marshal(m)
	return string(data)
}

func subjects() []subject {
	long := func(n int) string { return strings.Repeat("abcdefghi.", 40)[:n-1] + "z" }
	hosts := texts("a", "Home.Example.COM.", "bücher.example", "xn--bcher-kva.example", "例え。jp", "a..b", ".a", "-a.b", "a-.b", "a_b", "a b", "a\n", "*.a.b", "@", "https://a.b", "a.b:80", "a.b/",
		"1.2.3.4", "127.1", "0x7f", "a.1", "1a", "localhost", "a.LOCALHOST.", strings.Repeat("a", 63), strings.Repeat("a", 64), strings.Repeat("ü", 200), long(252), long(253), long(254), long(255))
	addresses := texts("192.0.2.1", "10.0.0.1", "127.0.0.1", "0.0.0.0", "169.254.0.1", "224.0.0.1", "255.255.255.255", "01.2.3.4", "::1", "::", "fd00::1", "2001:DB8::1", "fe80::1", "fe80::1%eth0", "::ffff:192.0.2.1", "[fd00::1]")
	names := texts("a", "a.b", "a/b", "a/b/c", "a.b/c", "A", "a-", "/a", "a/", long(253), long(254), long(317), long(318))
	// Not 80.0, which kubectl and render both send on as 80.
	ports := []string{"0", "1", "80", "443", "65535", "65536", "-1", "80.5", "4294967376", "1e30", `"80"`}
	stringMaps := []string{`{"a":"b"}`, `{"a":""}`, `{"a":1}`, `{"a":null}`, `{"not a key":"b"}`, entries(16), entries(17), entries(64), entries(65)}
	for _, n := range []int{63, 64, 317, 318, 16383, 16384, 16385} {
		text := texts(strings.Repeat("ü", n))[0]
		stringMaps = append(stringMaps, `{"a":`+text+`}`, `{`+text+`:"a"}`, `{"a":`+text+`,"b":`+text+`}`)
	}
	ranges := lists(append(texts("10.0.0.0/8", "10.1.2.3/8", "10.0.0.0/33", "10.0.0.0/08", "10.0.0.0/", "::/0", "::ffff:10.0.0.0/104", "fe80::%eth0/64", " 10.0.0.1"), addresses...))
	headers := append([]string{`{"a":"b\nc"}`, `{"a":"b\n"}`, `{"a":"\t"}`, `{"a":"100% ~"}`}, stringMaps...)
	return []subject{
		{Definition: crds.Domains(cluster.Group), valid: map[string]string{"hostname": `"example.com"`, "issuer": `"a"`}, values: map[string][]string{
			"hostname": hosts, "issuer": names, "tlsSecret": names, "gatewayClass": names, "gatewayRef": names, "gatewayNamespace": append(texts(strings.Repeat("a", 63), strings.Repeat("a", 64)), names...), "issuerKind": texts("Issuer", "ClusterIssuer", "issuer", "StepIssuer"),
			"issuerGroup": texts("cert-manager.io", "certmanager.step.sm", "a/v1"), "infrastructureAnnotations": stringMaps,
			"gatewaySelector": stringMaps, "gatewayAnnotations": stringMaps, "ports.http": ports, "ports.https": ports, "ports.typo": nil, "allowExternal": nil, "typo": nil,
			"allowedNamespaces": {`["a","a"]`, `["*"]`, `[""]`, `[null]`, `[1]`, `["a.b"]`, `["` + strings.Repeat("a", 64) + `"]`, `[` + strings.Repeat(`"a",`, 1024) + `"a"]`},
		}},
		{Definition: crds.DomainServices(cluster.Group), valid: map[string]string{"domain": `"a"`, "subdomain": `"a"`, "destination.host": `"a"`}, values: map[string][]string{
			"domain": names, "subdomain": hosts, "routeAnnotations": stringMaps, "destination.host": append(addresses, hosts...), "destination.external": nil,
			"destination.port.number": ports, "destination.port.name": texts("http", "HTTP", strings.Repeat("a", 64)), "destination.tls": texts("Auto", "Verify", "verify"),
			"path": texts("/", "/a", "/a/", "a", "//", "/a//b", "/a/*", "/a?b", "/%41", "/%4", "/%2f", "/.", "/a/../b", "/.a", "/ü", "/a'b", "/"+strings.Repeat("a", 255), "/"+strings.Repeat("a", 256)),
		}},
		{Definition: crds.Domains(cluster.Group), valid: map[string]string{"hostname": `"example.com"`, "issuer": `"a"`, "issuerKind": `"StepIssuer"`, "issuerGroup": `"a.b"`, "gatewayClass": `"a"`},
			values: map[string][]string{"issuer": names, "issuerKind": texts("Issuer", "a"), "issuerGroup": append(texts("cert-manager.io"), names...), "infrastructureAnnotations": stringMaps}},
		{Definition: crds.Domains(cluster.Group), valid: map[string]string{"hostname": `"example.com"`, "issuer": `"a"`, "signIn.provider": `"Authelia"`, "signIn.destination.host": `"a"`},
			values: map[string][]string{
				"signIn.provider": texts("Custom", "custom"), "signIn.path": texts("/a?b=", "a", "/a b", "/%41"), "signIn.istioProvider": names, "signIn.destination.host": addresses,
				"signIn.identityHeaders": lists(texts("A", "A-b_c", "A b", "A-", "a-b-c-d-e-f", "HOST")), "access.signIn": nil, "access.enforced": nil,
				"access.allowFrom": ranges, "middlewares": lists(names), "responseHeaders": headers,
			}},
		{Definition: crds.DomainServices(cluster.Group), valid: map[string]string{"domain": `"a"`, "subdomain": `"a"`, "redirect.to": `"https://a.b"`},
			values: map[string][]string{
				"redirect.to": texts("HTTP://a.b:8080/", "a.b", "https://a.b/c", "https://", "ftp://a.b", "https://a.b:123456", "https://u@a.b"), "redirect.permanent": nil,
				"destination.host": texts("a"), "aliases": lists(hosts), "stripPrefix": nil, "timeout": texts("1h30m", "500ms", "0s", "10", "1.5h", "1d", "-1s", "123456s", "1s1s1s1s1s"),
				"requestHeaders": headers, "access.allowFrom": ranges, "access.enforced": nil, "middlewares": lists(names),
				"paths": {`[{"path":"/a"}]`, `[{"path":"a"}]`, `[{}]`, `[{"path":"/a","destination":{"host":"10.0.0.1"}}]`, `[{"path":"/a","stripPrefix":false,"access":{"signIn":false}}]`},
			}},
		{Definition: crds.DomainServices(cluster.Group), valid: map[string]string{"domain": `"a"`, "subdomain": `"a"`, "destination.host": `"a"`, "destination.tls": `"Verify"`},
			values: map[string][]string{"destination.caConfigMap": names, "destination.serverName": hosts, "destination.tls": texts("SkipVerify")}},
		{Definition: crds.DomainServices(cluster.Group), valid: map[string]string{"domain": `"a"`, "subdomain": `"a"`, "destination.host": `"a"`, "destination.external": "true", "destination.port.number": "80"},
			values: map[string][]string{"destination.host": append(addresses, hosts...), "destination.port.number": nil}},
	}
}

// anyField are tried in every field.
var anyField = []string{"", "null", `""`, "true", "false", "1", "{}", "[]"}

// nest makes JSON of fields such as a.b.
func nest(fields map[string]string) string {
	inner := map[string]map[string]string{}
	var members []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		outer, rest, nested := strings.Cut(name, ".")
		if fields[name] != "" && !nested {
			members = append(members, fmt.Sprintf("%q:%s", name, fields[name]))
		} else if fields[name] != "" {
			if inner[outer] == nil {
				inner[outer] = map[string]string{}
			}
			inner[outer][rest] = fields[name]
		}
	}
	for _, name := range slices.Sorted(maps.Keys(inner)) {
		members = append(members, fmt.Sprintf("%q:%s", name, nest(inner[name])))
	}
	return "{" + strings.Join(members, ",") + "}"
}

// agree compares the two verdicts on a spec, and returns the server's.
func (s subject) agree(t *testing.T, fields map[string]string) (accepted bool) {
	t.Helper()
	manifest := []byte(fmt.Sprintf(`{"apiVersion":%q,"kind":%q,"metadata":{"name":"a"},"spec":%s}`, s.Type.APIVersion(), s.Type.Kind, nest(fields)))
	o, err := resources.Parse(manifest)
	if err != nil {
		t.Fatal(err)
	}
	theirs := server.Post().AbsPath("/apis", s.Type.APIVersion(), "namespaces/default", s.Type.Resource).SetHeader("Content-Type", "application/json").
		Param("dryRun", "All").Param("fieldValidation", "Strict").Body(manifest).Do(t.Context()).Error()
	if theirs != nil && !apierrors.IsInvalid(theirs) && !apierrors.IsBadRequest(theirs) {
		t.Fatal(theirs)
	}
	if ours := s.Validate(o); (ours == nil) != (theirs == nil) {
		t.Errorf("%.400s\nValidate: %v\nserver:   %.300v", nest(fields), ours, theirs)
	}
	return theirs == nil
}

func TestValidateAndTheServerAgreeOnEachField(t *testing.T) {
	t.Parallel()
	for _, s := range subjects() {
		if !s.agree(t, s.valid) {
			t.Fatalf("%v is refused", s.valid)
		}
		for field, values := range s.values {
			for _, value := range slices.Concat(values, anyField) {
				fields := maps.Clone(s.valid)
				fields[field] = value
				s.agree(t, fields)
			}
		}
	}
}

func TestValidateAndTheServerAgreeOnRandomSpecs(t *testing.T) {
	t.Parallel()
	const rounds = 300
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "b", "Z", "0", "1", "0x", ".", ".", "-", "/", ":", "::", "%", "%2e", "@", "*", "ü", " ", "localhost", "10.0.0"}
	for _, s := range subjects() {
		names := slices.Sorted(maps.Keys(s.values))
		accepted := 0
		for range rounds {
			fields := maps.Clone(s.valid)
			for range 1 + random.IntN(3) {
				field := names[random.IntN(len(names))]
				values := slices.Concat(s.values[field], anyField)
				fields[field] = values[random.IntN(len(values))]
				if strings.HasPrefix(fields[field], `"`) && random.IntN(2) == 0 {
					var text string
					for range 1 + random.IntN(4) {
						text += pieces[random.IntN(len(pieces))]
					}
					fields[field] = texts(text)[0]
				}
			}
			if s.agree(t, fields) {
				accepted++
			}
		}
		if accepted < rounds/20 || accepted > rounds-rounds/20 {
			t.Errorf("the server accepts %d of %d %ss, which tests too little of one verdict", accepted, rounds, s.Type.Kind)
		}
	}
}
