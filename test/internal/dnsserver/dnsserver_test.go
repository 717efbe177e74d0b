package dnsserver_test

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/miekg/dns"

	"homelab.internal/homelab-operator/test/internal/dnsserver"
)

func start(t *testing.T) *dnsserver.Server {
	t.Helper()
	s, err := dnsserver.Start("")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// exchange returns the reply's code, and the data of each record in its answer.
func exchange(s *dnsserver.Server, network string, request *dns.Msg) string {
	client := dns.Client{Net: network, Timeout: time.Second}
	reply, _, err := client.Exchange(request, s.Address())
	if err != nil {
		return "no reply"
	}
	words := []string{dns.RcodeToString[reply.Rcode]}
	for _, record := range reply.Answer {
		words = append(words, dns.Field(record, 1))
	}
	return strings.Join(words, " ")
}

func query(name string, recordType uint16) *dns.Msg {
	return new(dns.Msg).SetQuestion(name+".", recordType)
}

func TestAnswers(t *testing.T) {
	s := start(t)
	s.AddZone("home.test")
	s.SetAddresses("*.home.test", netip.MustParseAddr("127.0.0.2"))
	s.SetAddresses("NAS.home.test.", netip.MustParseAddr("127.0.0.3"), netip.MustParseAddr("::1"))
	s.SetCNAME("files.home.test", "nas.home.test")
	s.SetCNAME("dangling.home.test", "elsewhere.test")
	s.SetCNAME("loop.home.test", "loop.home.test")
	s.SetTXT("text.home.test", "one", "two")
	s.SetTXT("removed.home.test", "one")
	s.Remove("removed.home.test")
	s.Fail("gone.home.test", dnsserver.NXDomain)
	s.Fail("empty.home.test", dnsserver.Empty)
	s.Fail("*.failing.home.test", dnsserver.ServFail)
	s.Fail("silent.home.test", dnsserver.Silence)
	s.Fail("healed.home.test", dnsserver.ServFail)
	s.Fail("healed.home.test", dnsserver.None)

	for _, c := range []struct {
		request *dns.Msg
		want    string
	}{
		{request: query("nas.HOME.test", dns.TypeA), want: "NOERROR 127.0.0.3"},
		{request: query("nas.home.test", dns.TypeAAAA), want: "NOERROR ::1"},
		{request: query("nas.home.test", dns.TypeTXT), want: "NOERROR"},
		{request: query("a.b.home.test", dns.TypeA), want: "NOERROR 127.0.0.2"},
		{request: query("home.test", dns.TypeA), want: "NOERROR"},
		{request: query("home.test", dns.TypeSOA), want: "NOERROR ns.home.test."},
		{request: query("home.test", dns.TypeNS), want: "NOERROR ns.home.test."},
		{request: query("files.home.test", dns.TypeA), want: "NOERROR nas.home.test. 127.0.0.3"},
		{request: query("files.home.test", dns.TypeCNAME), want: "NOERROR nas.home.test."},
		{request: query("dangling.home.test", dns.TypeA), want: "NXDOMAIN elsewhere.test."},
		{request: query("loop.home.test", dns.TypeA), want: "SERVFAIL"},
		{request: query("text.home.test", dns.TypeTXT), want: "NOERROR one two"},
		{request: query("removed.home.test", dns.TypeA), want: "NOERROR 127.0.0.2"},
		{request: query("gone.home.test", dns.TypeA), want: "NXDOMAIN"},
		{request: query("empty.home.test", dns.TypeA), want: "NOERROR"},
		{request: query("a.failing.home.test", dns.TypeA), want: "SERVFAIL"},
		{request: query("healed.home.test", dns.TypeA), want: "NOERROR 127.0.0.2"},
		{request: query("other.test", dns.TypeA), want: "NXDOMAIN"},
	} {
		for _, network := range []string{"udp", "tcp"} {
			if got := exchange(s, network, c.request); got != c.want {
				t.Errorf("%v over %s: got %q, want %q", c.request.Question, network, got, c.want)
			}
		}
	}
	if got := exchange(s, "udp", query("silent.home.test", dns.TypeA)); got != "no reply" {
		t.Errorf("a silent name got %q", got)
	}
	if got := s.Asked("silent.home.test"); got != 1 {
		t.Errorf("counted %d queries, want 1", got)
	}
}

func TestAnAnswerTooLongForUDPArrivesOverTCP(t *testing.T) {
	s := start(t)
	var texts []string
	for i := range 100 {
		texts = append(texts, fmt.Sprint("text number ", i))
	}
	s.SetTXT("long.home.test", texts...)
	got, err := s.Resolver().LookupTXT(t.Context(), "long.home.test.")
	if err != nil || len(got) != len(texts) {
		t.Errorf("got %d of %d texts: %v", len(got), len(texts), err)
	}
}

func TestUpdates(t *testing.T) {
	s := start(t)
	s.AddZone("home.test")
	const name = "_acme-challenge.home.test"
	for _, step := range []struct {
		zone   string
		change func(*dns.Msg, []dns.RR)
		text   string
		want   string
	}{
		{zone: "other.test.", change: (*dns.Msg).Insert, text: "a", want: "NOTAUTH, then NXDOMAIN"},
		{zone: "home.test.", change: (*dns.Msg).Insert, text: "a", want: "NOERROR, then NOERROR a"},
		{zone: "home.test.", change: (*dns.Msg).Insert, text: "a", want: "NOERROR, then NOERROR a"},
		{zone: "home.test.", change: (*dns.Msg).Insert, text: "b", want: "NOERROR, then NOERROR a b"},
		{zone: "home.test.", change: (*dns.Msg).Remove, text: "a", want: "NOERROR, then NOERROR b"},
		{zone: "home.test.", change: (*dns.Msg).RemoveRRset, text: "c", want: "NOERROR, then NXDOMAIN"},
	} {
		record, err := dns.NewRR(name + ". 60 IN TXT " + step.text)
		if err != nil {
			t.Fatal(err)
		}
		update := new(dns.Msg).SetUpdate(step.zone)
		step.change(update, []dns.RR{record})
		got := exchange(s, "udp", update) + ", then " + exchange(s, "udp", query(name, dns.TypeTXT))
		if got != step.want {
			t.Errorf("%v: got %q, want %q", update.Ns, got, step.want)
		}
	}
}
