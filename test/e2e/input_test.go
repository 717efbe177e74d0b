package e2e_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/needs"
)

// refused checks that the API server turns the usual object down with these fields, in these words.
func (s *story) refused(kind, fields, words string) {
	s.t.Helper()
	usual := map[string]string{"Domain": usualDomain, "DomainService": usualService}[kind]
	if _, err := s.TryApply(s.manifest(kind, "bad", usual, fields)); err == nil || !strings.Contains(err.Error(), words) {
		s.t.Errorf("%s with %s: want a refusal with %q, got %v", kind, fields, words, err)
	}
}

func TestTheSchemaSaysWhatToType(t *testing.T) {
	s := newStory(t)
	for _, hostname := range []string{"https://home.example.com", "*.example.com", "example.com:443", "my home.com", "example.com/", "", "a..b", "-a.com", "192.0.2.1"} {
		s.refused("Domain", `hostname: "`+hostname+`"`, "such as home.example.com")
	}
	for _, c := range [][3]string{
		{"Domain", "hostname: " + strings.Repeat("a", 64) + ".com", "63"},
		{"Domain", "issuer: null", "exactly one of issuer and tlsSecret"},
		{"Domain", "tlsSecret: mine", "exactly one of issuer and tlsSecret"},
		{"Domain", "gatewayClass: traefik", "at most one of"},
		{"Domain", "gatewaySelector: null, gatewayRef: infra/public", "remove issuer"},
		{"Domain", "ports: {http: 443}", "different ports"},
		{"Domain", `allowedNamespaces: ["*"]`, "leave allowedNamespaces out"},
		{"DomainService", `subdomain: "*"`, "such as photos"},
		{"DomainService", `subdomain: ""`, `"@"`},
		{"DomainService", "domain: a/b/c", "namespace/name"},
		{"DomainService", "path: api", "such as /api"},
		{"DomainService", "path: /api/*", "such as /api"},
		{"DomainService", "path: /a/../b", ".."},
		{"DomainService", `destination: {host: "immich:2283"}`, "a port"},
		{"DomainService", `destination: {host: "http://immich"}`, "http://"},
		{"DomainService", "destination: {host: immich, port: {number: 65536}}", "65535"},
		{"DomainService", "destination: {host: immich, tls: Yes please}", "SkipVerify"},
	} {
		s.refused(c[0], c[1], c[2])
	}
}

func TestOddSpellingsGiveTheCleanHost(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		hosts := map[string]string{onIstio: "spec.hosts", onClass: "spec.hostnames"}[target]
		for _, c := range [][3]string{
			{"Example.COM.", "Photos", "photos.example.com"},
			{"Bücher.example", "Größe", "xn--gre-6ka8i.xn--bcher-kva.example"},
			{"XN--BCHER-KVA.example", `"cafe\u0301"`, "xn--caf-dma.xn--bcher-kva.example"},
			{"lan", `"3d"`, "3d.lan"},
		} {
			s.domain("home", target, "hostname: "+c[0])
			s.service("photos", "subdomain: "+c[1])
			s.field(routes, "photos", hosts, "["+c[2]+"]")
			s.field(services, "photos", "status.url", "https://"+c[2])
			s.ready(domains, "home")
		}
		route := s.get(routes, "photos")
		s.service("photos", `subdomain: "my\u00a0photos"`)
		s.reason(services, "photos", "InvalidSpec", "spec.subdomain")
		s.kept(routes, route)
	})
}

func TestTheLongestNamesWork(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		name := "0" + strings.Repeat("a.b-", 62) + "long"
		hostname := strings.Repeat(strings.Repeat("h", 60)+".", 4) + "example"
		s.domain(name, target, "allowExternal: true, hostname: "+hostname)
		s.service(name, "domain: $NS/"+name, "subdomain: a", `destination: {external: true, host: 192.0.2.20, port: {number: 80}}`)
		s.ready(domains, name)
		s.ready(services, name)
		s.get(routes, name)
		s.service(name, "domain: "+name, "subdomain: ab")
		s.reason(services, name, "InvalidSpec", "253")
	})
}

func TestKubectlShowsAndExplainsTheKinds(t *testing.T) {
	needs.Programs(t, "kubectl")
	s := newStory(t).standIns()
	s.publish()
	s.service("second")
	s.reason(services, "second", "HostConflict")
	cache := t.TempDir()
	for command, want := range map[string]string{
		"get dsvc":    `NAME +URL +READY +REASON +AGE +ACCESS\nphotos +https://photos.home.$NS.test +True +Ready +\d+\w+ *\nsecond +False +HostConflict `,
		"get dom":     `NAME +HOSTNAME +READY +REASON +AGE\nhome +home.$NS.test +True `,
		"get homelab": `(?s)domain.homelab.internal/home .*domainservice.homelab.internal/photos `,
		"explain domainservice.spec.destination.tls": `How the gateway speaks`,
	} {
		out, err := exec.Command("kubectl", append(strings.Fields(command), "--kubeconfig", s.Kubeconfig, "--cache-dir", cache, "-n", s.ns)...).CombinedOutput()
		if err != nil || !regexp.MustCompile(s.expand(want)).Match(out) {
			t.Errorf("kubectl %s: %v, want %s in:\n%s", command, err, want, out)
		}
	}
}
