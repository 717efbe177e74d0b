package traffic

import (
	"fmt"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// This test is not parallel: it replaces the operator that the others share.
func TestNoRequestFailsWhileTheOperatorIsKilledAndRestarted(t *testing.T) {
	l := newLab(t, "")
	l.publish(l.ns, "photos", "photos", "/")
	l.WaitReady(cluster.Domains, l.ns, "home")
	l.WaitReady(cluster.DomainServices, l.ns, "photos")
	await(t, l.url("photos", "/"), "photos")
	more := visit(t, l.url("photos", "/"), "photos")

	for _, name := range []string{"one", "two"} {
		more()
		operator.Kill()
		l.publish(l.ns, name, name, "/")
		more()
		expect(t, l.url(name, "/"), notFound)
		operator = shared.StartOperator(cluster.OperatorOptions{})
		await(t, l.url(name, "/"), name)
	}
	more()
	if writes := operator.Writes().Where(func(r cluster.Request) bool { return r.Name == "photos" || r.Name == "home" }); len(writes) != 0 {
		t.Errorf("the restart rewrote what was serving: %v", writes)
	}
}

func TestRenamedDomainServesItsNewNames(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.publish(l.ns, "photos", "photos", "/")
	l.publish(l.ns, "start", "@", "/")
	old := "photos." + l.hostname
	await(t, "https://"+old, "photos")

	l.hostname = "renamed-" + l.hostname
	l.Patch(cluster.Domains, l.ns, "home", `spec: {hostname: `+l.hostname+`}`)
	await(t, l.url("photos", "/"), "photos")
	await(t, l.url("@", "/"), "start")
	await(t, "http://photos."+l.hostname+"/", "-> "+l.url("photos", "/"))
	l.WaitReady(cluster.Domains, l.ns, "home")
	l.WaitField(cluster.DomainServices, l.ns, "photos", "status.url", l.url("photos", ""))

	// Ask for the old name under the new certificate, so that the route is tested and not the handshake.
	via := transport()
	via.TLSClientConfig.ServerName = l.hostname
	cluster.Eventually(t, func() error { return check(via, "https://"+old, notFound) })
}

func TestNoRequestFailsWhileADomainMovesToAnExistingGatewayAndBack(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	infra := l.NewNamespace()
	l.publish(l.ns, "photos", "photos", "/")
	l.ownGateway(infra, "public", l.hostname)
	l.WaitReady(cluster.Domains, l.ns, "home")
	await(t, l.url("photos", "/"), "photos")
	more := visit(t, l.url("photos", "/"), "photos")

	l.Patch(cluster.Domains, l.ns, "home", fmt.Sprintf(`spec: {gatewayRef: %s/public, gatewayClass: null, issuer: null}`, infra))
	l.WaitGone(cluster.Gateways, l.ns, "home")
	l.settle()
	more()

	l.Patch(cluster.Domains, l.ns, "home", fmt.Sprintf(`spec: {gatewayRef: null, gatewayClass: %s, issuer: %s}`, cluster.TraefikClass, issuer))
	l.WaitFor(cluster.HTTPRoutes, l.ns, "photos", func(route *cluster.Object) error {
		var parents []struct{ Name string }
		err := route.Decode("spec.parentRefs", &parents)
		for _, parent := range parents {
			if parent.Name != "home" {
				return fmt.Errorf("it is still on the Gateway %s", parent.Name)
			}
		}
		return err
	})
	l.WaitReady(cluster.Domains, l.ns, "home")
	l.Delete(cluster.Gateways, infra, "public")
	l.settle()
	more()
}

func TestNoRequestFailsWhileADomainTakesACertificateOfTheUsersOwn(t *testing.T) {
	t.Parallel()
	l := newLab(t, "")
	l.publish(l.ns, "photos", "photos", "/")
	l.certificate(l.ns, "mine", l.hostname)
	await(t, l.url("photos", "/"), "photos")
	issued := l.WaitChild(cluster.Certificates, l.WaitReady(cluster.Domains, l.ns, "home"))
	more := visit(t, l.url("photos", "/"), "photos")

	l.Patch(cluster.Domains, l.ns, "home", `spec: {tlsSecret: mine, issuer: null}`)
	l.WaitGone(cluster.Certificates, l.ns, issued.GetName())
	l.WaitReady(cluster.Domains, l.ns, "home")
	l.Delete(cluster.Secrets, l.ns, issued.Field("spec.secretName"))
	l.settle()
	more()
}
