package certificates

import (
	"fmt"
	"io"
	"net/http"
	"syscall"
	"testing"
	"time"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// shorten has the Domain's certificate issued again, for a few seconds and with a new key.
// Only cert-manager's webhook, which does not run, would object.
func (h *home) shorten() {
	h.t.Helper()
	h.ready()
	o := h.certificate()
	h.Patch(cluster.Certificates, o.GetNamespace(), o.GetName(), `spec: {duration: 10s, renewBefore: 2s, privateKey: {algorithm: ECDSA}}`)
	h.WaitFor(cluster.Certificates, o.GetNamespace(), o.GetName(), func(o *cluster.Object) error {
		if time.Until(h.notAfter(o)) > time.Minute || o.Condition("Ready").Status != "True" {
			return fmt.Errorf("it is not issued again")
		}
		return nil
	})
}

func (h *home) notAfter(o *cluster.Object) (end time.Time) {
	h.t.Helper()
	if err := o.Decode("status.notAfter", &end); err != nil {
		h.t.Fatal(err)
	}
	return end
}

// It is not parallel, since it stops what all share.
func TestACertificateThatExpiresWhileCertManagerIsStopped(t *testing.T) {
	h := newIdleHome(t)
	h.start(nil)
	h.domain(onIstio, "issuer: ca")
	h.shorten()
	certManager.Signal(syscall.SIGSTOP)
	defer certManager.Signal(syscall.SIGCONT)
	h.fails("expired on", "that cert-manager is running")

	certManager.Signal(syscall.SIGCONT)
	h.Patch(cluster.Certificates, h.gw, h.certificate().GetName(), `spec: {duration: null, renewBefore: null}`)
	h.ready()
}

func TestACertificateThatExpiresForLackOfItsIssuer(t *testing.T) {
	h := newHome(t)
	h.clusterIssuer(caSpec)
	h.domain(onClass, "issuer: $NS")
	h.shorten()
	h.Delete(cluster.ClusterIssuers, "", h.ns)
	h.fails("expired on", "ClusterIssuer $NS does not exist")
}

func TestARenewalThatFailsIsANoteWhileTheCertificateIsValid(t *testing.T) {
	h := newHome(t)
	h.clusterIssuer(caSpec)
	h.domain(onClass, "issuer: $NS")
	h.ready()
	h.Delete(cluster.ClusterIssuers, "", h.ns)
	// This is due a second after it was issued.
	h.Patch(cluster.Certificates, h.ns, h.certificate().GetName(), `spec: {renewBefore: 2159h59m59s}`)
	h.link(diagnosis.OK, "Valid until", "is not renewed: ClusterIssuer $NS does not exist")

	request := h.WaitFor(cluster.CertificateRequests, h.ns, h.certificate().GetName()+"-2", nil)
	h.Patch(cluster.CertificateRequests, h.ns, request.GetName(), `status: {conditions: [{type: Denied, status: "True", reason: policy}]}`, "status")
	h.condition("Certificate", conditions.Ready, "is not renewed")
	h.ready()
}

func TestTheExpiryOfACertificateThatOthersMadeIsAMetric(t *testing.T) {
	const certificate = `---
{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {namespace: %s, name: %s},
  spec: {secretName: %[2]s, dnsNames: [%q], duration: %s, issuerRef: {kind: ClusterIssuer, name: ca}, privateKey: {algorithm: ECDSA}}}
`
	for name, c := range map[string]struct{ fields, namespace string }{
		"tlsSecret on Istio":       {fields: onIstio + ", tlsSecret: first", namespace: "$GW"},
		"tlsSecret on Gateway API": {fields: onClass + ", tlsSecret: first", namespace: "$NS"},
		"gatewayRef":               {fields: "gatewayRef: public", namespace: "$NS"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			h.apply(fmt.Sprintf(certificate, c.namespace, "first", "*.$NS.test", "48h") +
				fmt.Sprintf(certificate, c.namespace, "later", "$NS.test", "72h") +
				fmt.Sprintf(certificate, c.namespace, "unrelated", "other.test", "24h"))
			h.apply(`{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: public}, spec: {gatewayClassName: $NS,
  listeners: [{name: https, port: 8443, protocol: HTTPS, tls: {certificateRefs: [{name: unrelated}, {name: later}, {name: first}]}}]}}`)
			h.domain(c.fields)
			h.WaitReady(cluster.Certificates, h.expand(c.namespace), "later")
			h.WaitReady(cluster.Certificates, h.expand(c.namespace), "unrelated")
			end := h.notAfter(h.WaitReady(cluster.Certificates, h.expand(c.namespace), "first"))
			want := fmt.Sprintf(`certificate_expiration_timestamp_seconds{namespace="$NS",domain="home"} %d`+"\n", end.Unix())
			h.op.Await(func() error { return h.contains(h.metrics(), []string{want}) })
		})
	}
}

func (h *home) metrics() string {
	h.t.Helper()
	response, err := http.Get("http://" + h.op.Address("metrics") + "/metrics")
	if err != nil {
		h.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		h.t.Fatal(err)
	}
	return string(body)
}
