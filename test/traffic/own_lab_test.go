package traffic

import (
	"encoding/pem"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/util/keyutil"

	"homelab.internal/homelab-operator/test/gateways"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Some tests change what a whole cluster shares, or need Traefik as it comes, with two seconds between its reloads.

var ownClusters atomic.Int32

// newOwnCluster starts one with a Traefik for the names that end in suffix. Its lab has no Domain and no operator yet.
func newOwnCluster(t *testing.T, suffix string, traefikArgs ...string) *lab {
	t.Helper()
	address := fmt.Sprint("127.0.1.", ownClusters.Add(1))
	ownTraefiks.Store(suffix, address)
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Ours}})
	c.StartTraefik(cluster.TraefikOptions{Address: address, Ports: []int{80, 443}, CRDProvider: true, Throttled: true, Workload: true, Args: traefikArgs})
	c.Deploy(gateways.Components...)
	return &lab{Cluster: c, t: t, hostname: suffix}
}

// newOwnLab is newOwnCluster with an operator. Each Domain comes from below.
func newOwnLab(t *testing.T, traefikArgs ...string) *lab {
	t.Helper()
	l := newOwnCluster(t, cluster.UniqueName("own")+".test", traefikArgs...)
	l.startOperator()
	return l
}

func (l *lab) startOperator() {
	l.t.Helper()
	l.operator = l.StartOperator(cluster.OperatorOptions{Args: []string{"--metrics-address", "127.0.0.1:0"}})
}

// below returns a lab in a new namespace of the same cluster, with a Domain home that has these fields too.
func (l *lab) below(t *testing.T, fields string) *lab {
	t.Helper()
	ns := l.For(t).NewNamespace()
	inner := &lab{Cluster: l.For(t).In(ns), t: t, ns: ns, hostname: ns + "." + l.hostname, operator: l.operator}
	if strings.Contains(fields, signIn) {
		needSignIn(t)
		inner.signInService(authNamespace)
		inner.grantSignInService()
	}
	inner.domain("home", inner.hostname, fields)
	return inner
}

// domain makes or replaces one whose certificate is there already.
func (l *lab) domain(name, hostname, fields string) {
	l.t.Helper()
	l.secret(name, hostname)
	l.Applyf(`{apiVersion: homelab.internal/v1, kind: Domain, metadata: {name: %s}, spec: {hostname: %s, tlsSecret: %[1]s, gatewayClass: %[3]s, %s}}`,
		name, hostname, cluster.TraefikClass, fields)
}

// secret holds a certificate for the names below hostname.
func (l *lab) secret(name, hostname string) {
	l.t.Helper()
	issued := publicCA.Issue(l.t, "*."+hostname)
	key, err := keyutil.MarshalPrivateKeyToPEM(issued.PrivateKey)
	if err != nil {
		l.t.Fatal(err)
	}
	l.Applyf(`{apiVersion: v1, kind: Secret, metadata: {name: %s}, type: kubernetes.io/tls, stringData: {tls.crt: %q, tls.key: %q}}`,
		name, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: issued.Certificate[0]}), key)
}

// awaitClosed waits until a site is closed for a reason, in a message that has each of the words.
func (l *lab) awaitClosed(site, reason string, words ...string) {
	l.t.Helper()
	l.WaitFor(cluster.DomainServices, l.ns, site, func(o *cluster.Object) error {
		ready := o.Condition("Ready")
		if ready.Reason != reason || o.Field("status.access") != "Closed" {
			return fmt.Errorf("it is not closed with %s", reason)
		}
		for _, word := range words {
			if !strings.Contains(ready.Message, word) {
				return fmt.Errorf("its message lacks %q", word)
			}
		}
		return nil
	})
}
