//go:build gateways

package gateways

import (
	"bytes"
	"cmp"
	"errors"
	"net"
	"net/url"
	"slices"
	"strings"

	"k8s.io/client-go/util/cert"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func (j *judge) url(p Probe) *url.URL {
	j.t.Helper()
	target, err := url.Parse(p.URL)
	j.must(err)
	return target
}

// alice is how the sign-in service answers. It says nothing of groups, so a forged group would get through.
var alice = Headers{"Remote-User": "alice", "X-Auth-Request-User": "alice", "X-Authentik-Username": "alice", "X-User": "alice",
	"Authorization": "Bearer alice", "Set-Cookie": "session=renewed"}

// request does for a probe what DNS would: it picks the proxy.
func (j *judge) request(objects []*cluster.Object, p Probe) request {
	r := request{URL: p.URL, SNI: p.SNI, Host: p.Host, Headers: p.Headers, From: cmp.Or(p.From, Outsider), Identity: alice, AppHeaders: AppHeaders}
	switch {
	case p.Sidecar:
		r.Proxy = proxy{Namespace: j.Expand("$FRIEND"), Sidecar: true}
		r.Address = resolve(objects, j.url(p).Hostname())
	case j.Gateway == Istio:
		r.Proxy = proxy{Namespace: j.GatewayNS, Ingress: j.NS}
	default:
		r.Proxy = gatewayFor(objects, p)
	}
	return r
}

func resolve(objects []*cluster.Object, host string) string {
	if net.ParseIP(host) != nil {
		return host
	}
	for _, o := range objects {
		if o.GetKind() == "Service" && host == o.GetName()+"."+o.GetNamespace()+".svc.cluster.local" {
			return o.Field("spec.clusterIP")
		}
	}
	return ""
}

func gatewayFor(objects []*cluster.Object, p Probe) proxy {
	var all []proxy
	for _, o := range objects {
		if o.GetKind() == "Gateway" && o.GroupVersionKind().Group == cluster.Gateways.Group {
			all = append(all, proxy{Namespace: o.GetNamespace(), Gateway: o.GetName()})
		}
	}
	if len(all) == 1 && p.Via == "" {
		return all[0]
	}
	name := cmp.Or(p.Via, "home")
	if i := slices.IndexFunc(all, func(p proxy) bool { return p.Gateway == name }); i >= 0 {
		return all[i]
	}
	return proxy{Namespace: "nowhere", Gateway: name}
}

// result puts an outcome in a probe's words. An endpoint that is no back end of the lab stands for itself.
func (j *judge) result(p Probe, o outcome) Result {
	if o.Error != "" {
		return Result{Answer: Refused, Detail: o.Error}
	}
	if target := j.url(p); target.Scheme == "https" && !p.Sidecar {
		if err := covers(o.Certificate, cmp.Or(p.SNI, target.Hostname()), target.Hostname()); err != nil {
			return Result{Answer: Refused, Detail: err.Error()}
		}
	}
	r := Result{HTTP2: slices.Contains(o.ALPN, "h2"), Timeout: o.Timeout, Path: o.Path, AppGets: o.Headers, VisitorGets: o.ResponseHeaders}
	u := o.Upstream
	switch {
	case o.Location != "":
		r.Answer = RedirectAnswer(o.Status, o.Location)
		r.SignIn = j.describeSignIns(o.SignIns)
	case o.Status != 0:
		r.Answer = StatusAnswer(o.Status)
	case len(o.Endpoints) == 0:
		r.Answer = ServerError
		r.Detail = "no endpoint in the cluster " + o.Cluster
	case u.Verified && !u.Mutual && !u.SystemRoots && len(u.CA) == 0:
		r.Answer = ServerError
		r.Detail = "the proxy is not sent the CA for " + o.Cluster
	default:
		r.Answer = j.answerOf(o.Endpoints)
		r.SignIn = j.describeSignIns(o.SignIns)
		for _, s := range o.SignIns {
			r.SignInSees = s.Address
		}
		r.TLS = j.describe(u)
		r.BackendSNI = u.SNI
	}
	return r
}

func (j *judge) answerOf(endpoints []string) string {
	var answers []string
	for _, endpoint := range endpoints {
		answers = append(answers, cmp.Or(j.answers[endpoint], j.answers[j.behind[endpoint]], endpoint))
	}
	return strings.Join(answers, " or ")
}

func (j *judge) describeSignIns(all []signIn) string {
	var texts []string
	for _, s := range all {
		text := j.answerOf(s.Endpoints) + s.Path
		if s.FailsOpen {
			text += ", failing open"
		}
		if !s.GetsCookies {
			text += ", without cookies"
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, " and ")
}

func covers(chain []byte, names ...string) error {
	if len(chain) == 0 {
		return errors.New("the proxy is not sent the listener's certificate")
	}
	certificates, err := cert.ParseCertsPEM(chain)
	if err != nil {
		return err
	}
	for _, name := range names {
		if err := certificates[0].VerifyHostname(name); err != nil {
			return err
		}
	}
	return nil
}

func (j *judge) describe(u upstream) string {
	names := cmp.Or(strings.Join(u.Names, ", "), "any name")
	switch {
	case u.Mesh:
		return MeshTLS
	case !u.TLS:
		return NoTLS
	case u.Mutual:
		return "mutual TLS"
	case !u.Verified:
		return UnverifiedTLS
	case u.SystemRoots:
		return VerifiedTLS + names
	case bytes.Equal(bytes.TrimSpace(u.CA), bytes.TrimSpace(j.CA.PEM)):
		return OwnCATLS + names
	}
	return "TLS verified by another CA for " + names
}
