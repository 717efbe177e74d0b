package cluster

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"

	"k8s.io/client-go/util/keyutil"
)

// SelfSigned returns, as PEM, a certificate and key that serve both as a CA and for a server on 127.0.0.1.
func SelfSigned(t T, name string) (certificate, key []byte) {
	t.Helper()
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{
		Subject:     pkix.Name{CommonName: name},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore:   time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(1, 0, 0),
		KeyUsage: x509.KeyUsageDigitalSignature | x509.KeyUsageCertSign,
		IsCA:     true, BasicConstraintsValid: true,
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	must(t, err)
	key, err = keyutil.MarshalPrivateKeyToPEM(private)
	must(t, err)
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), key
}

// CA issues certificates for servers.
type CA struct {
	// PEM is the CA's own certificate.
	PEM []byte

	pair tls.Certificate
}

// NewCA makes a CA that nobody trusts yet.
func NewCA(t T, name string) *CA {
	t.Helper()
	certificate, key := SelfSigned(t, name)
	pair, err := tls.X509KeyPair(certificate, key)
	must(t, err)
	return &CA{PEM: certificate, pair: pair}
}

// Issue returns a certificate for a DNS name or an IP address.
func (ca *CA) Issue(t T, name string) *tls.Certificate {
	t.Helper()
	return ca.IssueUntil(t, name, ca.pair.Leaf.NotAfter)
}

// IssueUntil is Issue for a certificate that expires then. It is valid from an hour before the CA was made.
func (ca *CA) IssueUntil(t T, name string, notAfter time.Time) *tls.Certificate {
	t.Helper()
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{NotBefore: ca.pair.Leaf.NotBefore, NotAfter: notAfter}
	if ip := net.ParseIP(name); ip != nil {
		template.IPAddresses = []net.IP{ip}
	} else {
		template.DNSNames = []string{name}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, ca.pair.Leaf, private.Public(), ca.pair.PrivateKey)
	must(t, err)
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}
}
