// Package dnsserver is a small DNS server for tests and the demo.
// It answers from its own records and never forwards: any other name does not exist.
package dnsserver

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"syscall"

	"github.com/miekg/dns"
)

// Server answers over UDP and TCP on one port. It is safe for concurrent use.
// A name may be given in any case, with or without its last dot, and may start with "*.".
type Server struct {
	address   string
	listeners []*dns.Server

	mu       sync.Mutex
	records  map[string][]dns.RR
	failures map[string]Failure
	asked    map[string]int
}

// A Failure is a way to answer for a name, whatever its records.
type Failure int

// The failures. None undoes the others.
const (
	None     Failure = iota
	NXDomain         // the name does not exist
	Empty            // the name exists, with no record of the type asked for
	ServFail         // the server has failed
	Silence          // no answer at all
)

// Start listens at address, which is IP:PORT, or empty for a free port of 127.0.0.1.
func Start(address string) (*Server, error) {
	if address == "" {
		address = "127.0.0.1:0"
	}
	at, err := netip.ParseAddrPort(address)
	if err != nil {
		return nil, err
	}
	tcp, udp, err := listen(at)
	if err != nil {
		return nil, err
	}
	s := &Server{
		address:   tcp.Addr().String(),
		listeners: []*dns.Server{{Listener: tcp}, {PacketConn: udp}},
		records:   map[string][]dns.RR{},
		failures:  map[string]Failure{},
		asked:     map[string]int{},
	}
	for _, listener := range s.listeners {
		started := make(chan struct{})
		listener.NotifyStartedFunc = func() { close(started) }
		listener.Handler = dns.HandlerFunc(s.serve)
		listener.MsgAcceptFunc = accept
		go func() { _ = listener.ActivateAndServe() }() // It returns only once closed.
		<-started
	}
	return s, nil
}

// listen tries again if the kernel chose a TCP port whose UDP twin is taken.
func listen(at netip.AddrPort) (net.Listener, net.PacketConn, error) {
	for {
		tcp, err := net.Listen("tcp", at.String())
		if err != nil {
			return nil, nil, err
		}
		udp, err := net.ListenPacket("udp", tcp.Addr().String())
		if err == nil {
			return tcp, udp, nil
		}
		_ = tcp.Close()
		if at.Port() != 0 || !errors.Is(err, syscall.EADDRINUSE) {
			return nil, nil, err
		}
	}
}

// Address is the server's IP:PORT.
func (s *Server) Address() string { return s.address }

// Close stops the server.
func (s *Server) Close() {
	for _, listener := range s.listeners {
		_ = listener.Shutdown() // It fails only if closed already.
	}
}

// Resolver sends every query to this server.
func (s *Server) Resolver() *net.Resolver {
	return &net.Resolver{PreferGo: true, Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, s.address)
	}}
}

// SetAddresses replaces the A and AAAA records of a name, and removes its CNAME.
func (s *Server) SetAddresses(name string, addresses ...netip.Addr) {
	var records []dns.RR
	for _, address := range addresses {
		if address.Is4() {
			records = append(records, &dns.A{Hdr: header(name, dns.TypeA), A: address.AsSlice()})
		} else {
			records = append(records, &dns.AAAA{Hdr: header(name, dns.TypeAAAA), AAAA: address.AsSlice()})
		}
	}
	s.replace(name, records, dns.TypeA, dns.TypeAAAA, dns.TypeCNAME)
}

// SetCNAME makes a name an alias of target, in place of its addresses and texts.
func (s *Server) SetCNAME(name, target string) {
	alias := &dns.CNAME{Hdr: header(name, dns.TypeCNAME), Target: dns.CanonicalName(target)}
	s.replace(name, []dns.RR{alias}, dns.TypeA, dns.TypeAAAA, dns.TypeCNAME, dns.TypeTXT)
}

// SetTXT replaces the TXT records of a name, and removes its CNAME.
func (s *Server) SetTXT(name string, texts ...string) {
	var records []dns.RR
	for _, text := range texts {
		records = append(records, &dns.TXT{Hdr: header(name, dns.TypeTXT), Txt: []string{text}})
	}
	s.replace(name, records, dns.TypeTXT, dns.TypeCNAME)
}

// AddZone gives a name SOA and NS records. Only a name in a zone can be changed by an RFC 2136 update.
func (s *Server) AddZone(name string) {
	nameserver := "ns." + dns.CanonicalName(name)
	s.replace(name, []dns.RR{
		&dns.SOA{Hdr: header(name, dns.TypeSOA), Ns: nameserver, Mbox: "hostmaster." + dns.CanonicalName(name), Serial: 1},
		&dns.NS{Hdr: header(name, dns.TypeNS), Ns: nameserver},
	}, dns.TypeSOA, dns.TypeNS)
}

// Remove deletes a name's records and its Failure. A wildcard above it then answers for it.
func (s *Server) Remove(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.records, dns.CanonicalName(name))
	delete(s.failures, dns.CanonicalName(name))
}

// Fail sets how queries for a name fail. Its records are kept.
func (s *Server) Fail(name string, how Failure) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if how == None {
		delete(s.failures, dns.CanonicalName(name))
		return
	}
	s.failures[dns.CanonicalName(name)] = how
}

// Asked counts the queries for a name, of any type.
func (s *Server) Asked(name string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.asked[dns.CanonicalName(name)]
}

func (s *Server) replace(name string, records []dns.RR, types ...uint16) {
	s.mu.Lock()
	defer s.mu.Unlock()
	name = dns.CanonicalName(name)
	s.drop(name, func(r dns.RR) bool { return slices.Contains(types, r.Header().Rrtype) })
	s.records[name] = append(s.records[name], records...)
}

// drop forgets a name that is left with no record.
func (s *Server) drop(name string, unwanted func(dns.RR) bool) {
	s.records[name] = slices.DeleteFunc(s.records[name], unwanted)
	if len(s.records[name]) == 0 {
		delete(s.records, name)
	}
}

// header has no time to live, so that nothing remembers an answer after a test has changed it.
func header(name string, recordType uint16) dns.RR_Header {
	return dns.RR_Header{Name: dns.CanonicalName(name), Rrtype: recordType, Class: dns.ClassINET}
}
