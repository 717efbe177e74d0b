package main

import (
	"net/http"
	"regexp"
	"strings"

	corev3 "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	routev3 "github.com/envoyproxy/go-control-plane/envoy/config/route/v3"
)

func toHeader(values map[string]string) http.Header {
	headers := http.Header{}
	for name, value := range values {
		headers.Set(name, value)
	}
	return headers
}

// A headerLevel is a part of a route's configuration that can change headers.
type headerLevel interface {
	GetRequestHeadersToRemove() []string
	GetRequestHeadersToAdd() []*corev3.HeaderValueOption
	GetResponseHeadersToRemove() []string
	GetResponseHeadersToAdd() []*corev3.HeaderValueOption
}

// headerLevels are in the order in which Envoy applies them.
func headerLevels(host *routev3.VirtualHost, route *routev3.Route) (levels []headerLevel) {
	for _, cluster := range route.GetRoute().GetWeightedClusters().GetClusters() {
		levels = append(levels, cluster)
	}
	return append(levels, route, host)
}

var variable = regexp.MustCompile(`%[^%]*%?`)

// expand fills in the variables that we know.
func (s *stream) expand(value string) string {
	return variable.ReplaceAllStringFunc(value, func(text string) string {
		name, isHeader := strings.CutPrefix(text, "%REQ(")
		switch {
		case text == "%%":
			return "%"
		case text == "%DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT%":
			return s.From.String()
		case isHeader:
			return s.headers.Get(strings.TrimSuffix(name, ")%"))
		}
		return "(a variable)"
	})
}

func (s *stream) changeHeaders(headers http.Header, remove []string, add []*corev3.HeaderValueOption) {
	for _, name := range remove {
		headers.Del(name)
	}
	for _, option := range add {
		value := s.expand(option.Header.Value)
		if value == "" && !option.KeepEmptyValue {
			continue
		}
		switch option.AppendAction {
		case corev3.HeaderValueOption_APPEND_IF_EXISTS_OR_ADD:
			headers.Add(option.Header.Key, value)
		case corev3.HeaderValueOption_OVERWRITE_IF_EXISTS_OR_ADD:
			headers.Set(option.Header.Key, value)
		default:
			s.t.Fatalf("cannot follow %v", option)
		}
	}
}
