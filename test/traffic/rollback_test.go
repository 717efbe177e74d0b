package traffic

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestOlderCRDsOpenNoSiteAndCostNoField(t *testing.T) {
	t.Parallel()
	own := newOwnLab(t)
	l := own.below(t, signIn+", access: {signIn: true}, visitorAddress: Connection")
	s := newStranger(t)
	l.backend(l.ns, "app", s.app())
	l.route(l.ns, "photos", `subdomain: photos, aliases: [pics], destination: {host: app}, paths: [{path: /api, access: {signIn: false}}]`)
	l.route(l.ns, "nas", `subdomain: nas, destination: {host: app}, access: {signIn: false, allowFrom: [`+insideIP+`]}`)
	awaitGuarded := func() {
		t.Helper()
		l.WaitReady(cluster.DomainServices, l.ns, "photos")
		l.WaitReady(cluster.DomainServices, l.ns, "nas")
		s.await(l.url("photos", "/"), toSignIn)
		s.await(l.url("pics", "/"), toSignIn)
		s.await(l.url("nas", "/"), forbidden)
	}
	specs := func() (all []string) {
		for _, o := range append(l.List(cluster.Domains, l.ns), l.List(cluster.DomainServices, l.ns)...) {
			all = append(all, o.Field("spec"))
		}
		return all
	}
	awaitGuarded()
	written := specs()

	for _, release := range []string{"c4b0fe5", "00e1493"} {
		s.begin("the CRDs go back to " + release)
		l.InstallCRDsOf(release)
		cluster.Eventually(t, func() error {
			if slices.Equal(specs(), written) {
				return fmt.Errorf("the server still shows each field")
			}
			return nil
		})
		own.awaitReadiness(http.StatusServiceUnavailable)
		own.operator.WaitLog(`msg=suspended.*CRD`)

		s.begin("there is news for the status under " + release)
		l.Delete(cluster.Services, l.ns, "app")
		own.operator.Stop()
		own.startOperator()
		own.awaitReadiness(http.StatusServiceUnavailable)
		l.awaitEvent("photos", "crds")
		l.Service(l.ns, "app", 80)
		s.await(l.url("pics", "/"), toSignIn)
		await(t, l.url("photos", "/api"), "app")

		s.begin("a guard is deleted under " + release)
		l.Delete(cluster.Middlewares, l.ns, l.middlewaresOf("nas", "/")[0])
		s.await(l.url("nas", "/"), closed)
		if writes := own.operator.Writes().Where(func(r cluster.Request) bool { return r.Group == cluster.Group }); len(writes) > 0 {
			t.Errorf("under the CRDs of %s it wrote:%v", release, writes)
		}

		s.begin("today's CRDs return after " + release)
		l.InstallCRDsOf("")
		own.awaitReadiness(http.StatusOK)
		awaitGuarded()
		if now := specs(); !slices.Equal(now, written) {
			t.Fatalf("the specs were\n%v\nand are\n%v", written, now)
		}
	}
}

func (l *lab) awaitReadiness(code int) {
	l.t.Helper()
	url := "http://" + l.operator.Address("metrics") + "/readyz"
	cluster.Eventually(l.t, func() error {
		response, err := http.Get(url)
		if answer := answerOf(response, err); err != nil || response.StatusCode != code {
			return fmt.Errorf("/readyz: %s, want %d", answer, code)
		}
		return nil
	})
}

func (l *lab) awaitEvent(object, word string) {
	l.t.Helper()
	cluster.Eventually(l.t, func() error {
		for _, event := range l.List(cluster.Events, l.ns) {
			if event.Field("involvedObject.name") == object && event.Field("type") == "Warning" && strings.Contains(event.Field("message"), word) {
				return nil
			}
		}
		return fmt.Errorf("no warning for %s has %q", object, word)
	})
}
