package traffic

import (
	"errors"
	"slices"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// The objects are those that test/compat has recorded.
func TestNoRequestFailsOrLeaksDuringAnUpgrade(t *testing.T) {
	t.Parallel()
	needSignIn(t)
	const release = "00e1493"
	l := newOwnCluster(t, "on-traefik.test")
	l.ns = l.Namespace("on-traefik")
	l.Cluster = l.In(l.ns)
	l.InstallCRDs(cluster.CertManager)
	l.InstallCRDsOf(release)
	l.Restore(slices.DeleteFunc(cluster.Stored(t, release, "objects"), func(o *cluster.Object) bool { return o.GetNamespace() != l.ns }))
	for _, certificate := range l.List(cluster.Certificates, l.ns) {
		if name := certificate.Field("spec.dnsNames.0"); name[0] == '*' {
			l.secret(certificate.Field("spec.secretName"), name[2:])
		} else {
			l.secret(certificate.Field("spec.secretName"), name)
		}
	}
	s := newStranger(t)
	l.backend(l.ns, "app", s.app())
	l.Endpoint(l.ns, "oauth2-proxy", signInAddress)

	const wiki = "https://wiki.office-on-traefik.test/"
	const files = "https://files.open-on-traefik.test/"
	guarded := map[string]string{
		l.url("photos", "/"): toSignIn, l.url("pics", "/"): toSignIn, l.url("empty", "/"): toSignIn, l.url("orphan", "/"): toSignIn,
		l.url("lan", "/"): forbidden, l.url("blog", "/admin"): forbidden, l.url("shop", "/admin"): forbidden, wiki: forbidden, files: forbidden,
	}
	awaitGuarded := func() {
		t.Helper()
		for url, want := range guarded {
			s.await(url, want)
		}
	}
	awaitGuarded()
	insider := newBrowserAt(t, "127.0.0.2")
	insider.signIn(l.url("photos", "/"))
	var visits []func()
	for _, url := range []string{l.url("photos", "/"), l.url("pics", "/api"), l.url("lan", "/"), l.url("blog", "/"), l.url("shop", "/"), l.url("shop", "/admin"), wiki} {
		visits = append(visits, insider.visit(url, "app"))
	}
	visits = append(visits, newBrowser(t).visit(files+"share", "app"))

	s.begin("the operator is upgraded")
	l.InstallCRDsOf("")
	l.startOperator()
	for _, site := range []string{"photos", "lan", "blog", "shop-admin", "empty-access", "wiki", "files"} {
		l.WaitFor(cluster.DomainServices, l.ns, site, hasGuardsInStatus)
		l.WaitReady(cluster.DomainServices, l.ns, site)
	}
	insider.await(l.url("blog", "/ADMIN"), closed) // which only today's route refuses
	// By the time that a newer site serves, Traefik has seen what was deleted.
	l.route(l.ns, "marker", `subdomain: marker, destination: {host: app}, access: {signIn: false}`)
	await(t, l.url("marker", "/"), "app")
	awaitGuarded()
	for _, more := range visits {
		more()
	}
}

func hasGuardsInStatus(site *cluster.Object) error {
	if site.Field("status.guards") == "" {
		return errors.New("today's operator has not written its status")
	}
	return nil
}
