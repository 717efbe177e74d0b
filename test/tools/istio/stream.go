package main

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	corev3 "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	hcmv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/filters/network/http_connection_manager/v3"
	"istio.io/istio/pkg/test"
)

// A stream is a request on its way through Envoy.
type stream struct {
	request
	t            test.Failer
	scheme, host string
	port         int
	// query is empty, or starts with its ?.
	path, query string
	headers     http.Header
	// metadata is what filters have noted for later ones, by key.
	metadata map[string]string
	// forVisitor are the headers of a sign-in service's answer that go on to the visitor.
	forVisitor http.Header
}

func newStream(t test.Failer, r request, target *url.URL, port int) *stream {
	s := &stream{
		request:    r,
		t:          t,
		scheme:     target.Scheme,
		host:       cmp.Or(r.Host, target.Host),
		port:       port,
		path:       cmp.Or(target.EscapedPath(), "/"),
		headers:    toHeader(r.Headers),
		metadata:   map[string]string{},
		forVisitor: http.Header{},
	}
	if target.RawQuery != "" {
		s.query = "?" + target.RawQuery
	}
	return s
}

func (s *stream) hostname() string { return (&url.URL{Host: s.host}).Hostname() }

func (s *stream) hasRefusedHeader(manager *hcmv3.HttpConnectionManager) bool {
	if manager.GetCommonHttpProtocolOptions().GetHeadersWithUnderscoresAction() != corev3.HttpProtocolOptions_REJECT_REQUEST {
		return false
	}
	for name := range s.headers {
		if strings.Contains(name, "_") {
			return true
		}
	}
	return false
}

var (
	escapedSlashes = strings.NewReplacer("%2f", "/", "%2F", "/", "%5c", `\`, "%5C", `\`)
	slashes        = regexp.MustCompile(`//+`)
	escape         = regexp.MustCompile(`%[[:xdigit:]]{2}`)
	unreserved     = regexp.MustCompile(`^[[:alnum:]._~-]$`)
)

// normalize applies the listener's settings to the path, and reports whether the client is redirected to the result.
func (s *stream) normalize(manager *hcmv3.HttpConnectionManager) (redirects bool) {
	switch action := manager.PathWithEscapedSlashesAction; action {
	case hcmv3.HttpConnectionManager_IMPLEMENTATION_SPECIFIC_DEFAULT, hcmv3.HttpConnectionManager_KEEP_UNCHANGED:
	case hcmv3.HttpConnectionManager_UNESCAPE_AND_FORWARD, hcmv3.HttpConnectionManager_UNESCAPE_AND_REDIRECT:
		unescaped := escapedSlashes.Replace(s.path)
		redirects = unescaped != s.path && action == hcmv3.HttpConnectionManager_UNESCAPE_AND_REDIRECT
		s.path = unescaped
	default:
		s.t.Fatalf("cannot follow %v", action)
	}
	if manager.GetNormalizePath().GetValue() {
		s.path = canonical(s.path)
	}
	if manager.MergeSlashes {
		s.path = slashes.ReplaceAllString(s.path, "/")
	}
	return redirects
}

// canonical is RFC 3986's normalisation as Envoy has it: escapes keep their case, and a backslash is a slash.
func canonical(path string) string {
	path = escape.ReplaceAllStringFunc(path, func(escaped string) string {
		plain, _ := url.PathUnescape(escaped) // the pattern lets in nothing else
		if unreserved.MatchString(plain) {
			return plain
		}
		return escaped
	})
	segments := strings.Split(strings.ReplaceAll(path, `\`, "/"), "/")[1:]
	var kept []string
	for i, segment := range segments {
		if segment == ".." && len(kept) > 0 {
			kept = kept[:len(kept)-1]
		}
		switch {
		case segment != "." && segment != "..":
			kept = append(kept, segment)
		case i == len(segments)-1:
			kept = append(kept, "")
		}
	}
	return "/" + strings.Join(kept, "/")
}
