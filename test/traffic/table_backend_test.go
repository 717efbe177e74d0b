package traffic

import (
	"bufio"
	"crypto/tls"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"sync/atomic"
	"testing"

	"homelab.internal/homelab-operator/test/gateways"
)

// In these headers a back end says how it was reached.
const (
	tlsHeader  = "Backend-Tls"
	sniHeader  = "Backend-Sni"
	pathHeader = "Backend-Path"
	// gotPrefix comes before the name of each header that it got.
	gotPrefix = "Backend-Got-"
)

// backends are those of one case. Each speaks HTTP and HTTPS on one port.
type backends struct {
	t           *testing.T
	certificate atomic.Pointer[tls.Certificate]
}

func (b *backends) listen(address netip.AddrPort, answer string) {
	b.t.Helper()
	listener, err := net.Listen("tcp", address.String())
	if err != nil {
		b.t.Fatal(err)
	}
	server := &http.Server{
		ErrorLog: log.New(io.Discard, "", 0), // Handshakes are meant to fail.
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set(tlsHeader, gateways.NoTLS)
			if r.TLS != nil {
				w.Header().Set(tlsHeader, gateways.UnverifiedTLS)
				w.Header().Set(sniHeader, r.TLS.ServerName)
			}
			w.Header().Set(pathHeader, r.RequestURI)
			for name, values := range r.Header {
				w.Header()[gotPrefix+name] = values
			}
			for name, value := range gateways.AppHeaders {
				w.Header().Set(name, value)
			}
			_, _ = io.WriteString(w, answer)
		}),
	}
	// So each request meets the certificate of the moment.
	server.SetKeepAlivesEnabled(false)
	config := &tls.Config{
		SessionTicketsDisabled: true,
		GetCertificate:         func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return b.certificate.Load(), nil },
	}
	go func() { _ = server.Serve(eitherListener{Listener: listener, config: config}) }() // It returns only once closed.
	b.t.Cleanup(func() { _ = server.Close() })
}

// eitherListener tells TLS from plain HTTP by a connection's first byte.
type eitherListener struct {
	net.Listener
	config *tls.Config
}

func (l eitherListener) Accept() (net.Conn, error) {
	const tlsHandshake = 0x16
	raw, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	conn := peekedConn{Conn: raw, reader: bufio.NewReader(raw)}
	first, err := conn.reader.Peek(1)
	if err == nil && first[0] == tlsHandshake {
		return tls.Server(conn, l.config), nil
	}
	return conn, nil
}

type peekedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c peekedConn) Read(into []byte) (int, error) { return c.reader.Read(into) }
