package dnsserver

import (
	"slices"
	"strings"

	"github.com/miekg/dns"
)

// maxAliases ends a chain of CNAMEs that loops.
const maxAliases = 8

// accept lets updates in, which the library refuses by default.
func accept(h dns.Header) dns.MsgAcceptAction {
	opcode := int(h.Bits>>11) & 0xF
	if opcode == dns.OpcodeUpdate {
		return dns.MsgAccept
	}
	return dns.DefaultMsgAcceptFunc(h)
}

func (s *Server) serve(w dns.ResponseWriter, request *dns.Msg) {
	reply := s.replyTo(request)
	if reply == nil {
		return
	}
	if w.LocalAddr().Network() == "udp" {
		reply.Truncate(dns.MinMsgSize)
	}
	_ = w.WriteMsg(reply) // The client has gone.
}

// replyTo returns nil for silence.
func (s *Server) replyTo(request *dns.Msg) *dns.Msg {
	s.mu.Lock()
	defer s.mu.Unlock()
	reply := new(dns.Msg).SetReply(request)
	reply.Authoritative = true
	reply.RecursionAvailable = true
	switch {
	case len(request.Question) != 1:
		reply.Rcode = dns.RcodeFormatError
	case request.Opcode == dns.OpcodeUpdate:
		reply.Rcode = s.update(request)
	default:
		return s.answer(request.Question[0], reply)
	}
	return reply
}

// answer follows CNAMEs, as a recursive server does.
func (s *Server) answer(question dns.Question, reply *dns.Msg) *dns.Msg {
	name := dns.CanonicalName(question.Name)
	s.asked[name]++
	for range maxAliases {
		source := s.sourceOf(name)
		switch failure := s.failures[source]; {
		case failure == Silence:
			return nil
		case failure == Empty:
			return reply
		case failure == ServFail:
			reply.Rcode = dns.RcodeServerFailure
			return reply
		case failure == NXDomain || source == "":
			reply.Rcode = dns.RcodeNameError
			return reply
		}
		target := ""
		for _, stored := range s.records[source] {
			alias, isAlias := stored.(*dns.CNAME)
			if stored.Header().Rrtype != question.Qtype && !isAlias {
				continue
			}
			record := dns.Copy(stored)
			record.Header().Name = name
			reply.Answer = append(reply.Answer, record)
			if isAlias && question.Qtype != dns.TypeCNAME {
				target = alias.Target
			}
		}
		if target == "" {
			return reply
		}
		name = target
	}
	reply.Answer = nil
	reply.Rcode = dns.RcodeServerFailure
	return reply
}

// sourceOf returns the name itself if it is known, else the nearest wildcard above it, else nothing.
// As in DNS, and unlike in a certificate, a wildcard stands for any number of labels.
func (s *Server) sourceOf(name string) string {
	known := func(name string) bool { return len(s.records[name]) > 0 || s.failures[name] != None }
	if known(name) {
		return name
	}
	for name != "" {
		_, name, _ = strings.Cut(name, ".")
		if known("*." + name) {
			return "*." + name
		}
	}
	return ""
}

// update applies an RFC 2136 update, all of it or none. It asks for no signature, and knows no prerequisites.
func (s *Server) update(request *dns.Msg) (rcode int) {
	zone := dns.CanonicalName(request.Question[0].Name)
	switch {
	case !slices.ContainsFunc(s.records[zone], func(r dns.RR) bool { return r.Header().Rrtype == dns.TypeSOA }):
		return dns.RcodeNotAuth
	case len(request.Answer) > 0:
		return dns.RcodeNotImplemented
	case slices.ContainsFunc(request.Ns, func(r dns.RR) bool { return !dns.IsSubDomain(zone, r.Header().Name) }):
		return dns.RcodeNotZone
	}
	for _, record := range request.Ns {
		h := record.Header()
		h.Name = dns.CanonicalName(h.Name)
		// The class says what to do: ANY deletes by type, NONE deletes this record, and IN adds it.
		action := h.Class
		h.Class = dns.ClassINET
		s.drop(h.Name, func(stored dns.RR) bool {
			if action == dns.ClassANY {
				return h.Rrtype == dns.TypeANY || h.Rrtype == stored.Header().Rrtype
			}
			return dns.IsDuplicate(stored, record)
		})
		if action == dns.ClassINET {
			s.records[h.Name] = append(s.records[h.Name], record)
		}
	}
	return dns.RcodeSuccess
}
