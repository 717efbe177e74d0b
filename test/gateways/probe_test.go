package gateways

import (
	"net/http"
	"strings"
	"testing"
)

func TestAProbeNoticesEachDifference(t *testing.T) {
	probe := Probe{Want: "nas:443", TLS: OwnCATLS + "nas", BackendSNI: "nas", HTTP2: true, Timeout: NoTimeout}
	good := Result{Answer: "nas:443", TLS: OwnCATLS + "nas", BackendSNI: "nas", HTTP2: true, Timeout: NoTimeout}
	probe.Path = "/a"
	good.Path = "/a"
	probe.AppGets = Headers{"X-A": "1"}
	good.AppGets = http.Header{"X-A": {"1"}}
	probe.VisitorGets = Headers{"X-B": ""}
	if err := probe.Check(good); err != nil {
		t.Error(err)
	}
	for complaint, spoil := range map[string]func(*Result){
		`"a server error", want`:    func(r *Result) { r.Answer = StatusAnswer(502) },
		`gets "unverified TLS"`:     func(r *Result) { r.TLS = UnverifiedTLS },
		`gets ""`:                   func(r *Result) { r.TLS = "" },
		`is asked for "elsewhere"`:  func(r *Result) { r.BackendSNI = "elsewhere" },
		`HTTP/2 is not offered`:     func(r *Result) { r.HTTP2 = false },
		`the timeout is "15s"`:      func(r *Result) { r.Timeout = "15s" },
		`sign-in is at "auth"`:      func(r *Result) { r.SignIn = "auth" },
		`the path "/b"`:             func(r *Result) { r.Path = "/b" },
		`the app gets X-A: "1, 2"`:  func(r *Result) { r.AppGets = http.Header{"X-A": {"1", "2"}} },
		`the visitor gets X-B: "1"`: func(r *Result) { r.VisitorGets = http.Header{"X-B": {"1"}} },
	} {
		result := good
		spoil(&result)
		if err := probe.Check(result); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("got %v, want %s", err, complaint)
		}
	}
	if (Probe{Want: "nas:443"}).Check(good) == nil {
		t.Error("a probe that asks for no TLS took it")
	}
}
