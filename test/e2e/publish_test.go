package e2e_test

import (
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestAServiceOutlivesItsDomain(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.service("photos", "domain: home")
		s.reason(services, "photos", "MissingDomain", "$NS/home")
		s.field(services, "photos", "status.url", "")
		s.domain("home", target)
		s.ready(services, "photos")
		route := s.get(routes, "photos")

		s.remove(domains, "home")
		s.reason(services, "photos", "MissingDomain")
		s.kept(routes, route)
		s.domain("home", target, `gatewayAnnotations: {"not a key": x}`)
		s.reason(domains, "home", "InvalidSpec", "gatewayAnnotations")
		s.reason(services, "photos", "MissingDomain", "invalid")
		s.domain("home", target)
		s.ready(domains, "home")
		s.ready(services, "photos")
		s.kept(routes, route)
	})
}

func TestAServiceMovesToAnotherDomain(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.publish(target)
		route := s.get(routes, "photos")
		s.service("photos", "domain: lab")
		s.reason(services, "photos", "MissingDomain", "$NS/lab")
		s.kept(routes, route)

		s.domain("lab", target, "hostname: lab.$NS.test")
		s.ready(services, "photos")
		s.field(services, "photos", "status.url", "https://photos.lab.$NS.test")
		s.domain("lab", target, "hostname: lab.$NS.example")
		s.field(services, "photos", "status.url", "https://photos.lab.$NS.example")

		s.service("successor")
		s.ready(services, "successor")
	})
}

func TestADomainAdmitsNamespaces(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		const wiki = "$NS-guest/wiki"
		s.guest()
		s.publish(target, `allowedNamespaces: []`)
		s.service(wiki, "subdomain: wiki")
		s.reason(services, wiki, "NotAllowed", "$NS-guest", "allowedNamespaces")
		s.absent(routes, wiki)
		s.domain("home", target)
		s.ready(services, wiki)
		s.domain("home", target, `allowedNamespaces: [other]`)
		s.reason(services, wiki, "NotAllowed")
		s.absent(routes, wiki)
		s.absent(destinationRules, wiki)
		s.field(services, wiki, "status.url", "")

		// Neither a broken spec nor a missing Domain is a way to keep a route.
		for _, evasion := range [][2]string{{`routeAnnotations: {"not a key": x}`, "InvalidSpec"}, {`domain: nowhere`, "MissingDomain"}} {
			s.service(wiki, "subdomain: wiki")
			s.domain("home", target, `allowedNamespaces: [$NS-guest]`)
			s.ready(services, wiki)
			s.service(wiki, "subdomain: wiki", evasion[0])
			s.reason(services, wiki, evasion[1])
			s.get(routes, wiki)
			s.domain("home", target, `allowedNamespaces: []`)
			s.gone(routes, wiki)
		}
		s.ready(services, "photos")
	})
}

func TestADottedSubdomainIsRoutedButNotCovered(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.domain("home", target)
		s.service("photos", "subdomain: old.photos")
		s.reason(services, "photos", "HostNotCovered", "old.photos.home.$NS.test")
		s.get(routes, "photos")
		s.service("photos")
		s.ready(services, "photos")
	})
}

func TestAnnotationsArePassedOnAndLabelsAreNot(t *testing.T) {
	onBothTargets(t, func(s *story, target string, routes cluster.Resource) {
		s.publish(target)
		for _, c := range []struct {
			owner, child cluster.Resource
			name, field  string
		}{{owner: domains, child: gatewaysOn[target], name: "home", field: "gatewayAnnotations"}, {owner: services, child: routes, name: "photos", field: "routeAnnotations"}} {
			s.patch(c.child, c.name, `metadata: {annotations: {theirs: stays}}`)
			s.patch(c.owner, c.name, `{metadata: {labels: {app.kubernetes.io/instance: argo}, annotations: {private: x}},
				spec: {`+c.field+`: {first: "<a> & \"b\"", second: "", homelab.internal/owner: Domain/other/name}}}`)
			child := s.field(c.child, c.name, "metadata.annotations.first", `<a> & "b"`)
			s.field(c.child, c.name, "metadata.labels", `{homelab.internal/controlled: "true"}`)
			for key, want := range map[string]bool{"second": true, "private": false, "homelab.internal/owner": false} {
				if _, ok := child.GetAnnotations()[key]; ok != want {
					s.t.Errorf("has the annotation %s: %v, want %v, in:\n%v", key, ok, want, child)
				}
			}
			s.patch(c.owner, c.name, `spec: {`+c.field+`: null}`)
			child = s.field(c.child, c.name, "metadata.annotations.first", "")
			if _, stale := child.GetAnnotations()["second"]; stale || child.GetAnnotations()["theirs"] != "stays" {
				s.t.Errorf("want only others' annotations left, in:\n%v", child)
			}
		}
	})
}
